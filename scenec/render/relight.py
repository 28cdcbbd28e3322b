"""Re-shading: albedo times the shading that the contour's normals get from the background's light.

Shading is Lambert's law with a wrapped terminator, plus a sky above and the ground's bounce below. Gains are applied to
sRGB values, where a gain g in light is g ** (1 / 2.2).
"""

from __future__ import annotations

import math

import cv2
import numpy as np

from scenec.assets.records import Light
from scenec.render.form import Form
from scenec.render.patch import LEVELS, LUMA, Colour, resized, size_of, spread, through_curve, to_bytes

_GAMMA = 2.2
_LARGEST_CHANGE = 0.45  # in log sRGB
_WRAP, _SUN = (0.6, -0.45), (0.3, 0.5)  # each in the softest light, and what the hardest adds
_FROM_ABOVE = 0.3  # how much more of the sky a top sees than a side
_STEEPEST, _RIDGE = 0.3, 0.02  # of the fit to the old shading
_BOUNCE_REACH = 0.35  # a face whose normal's y is below this sees the ground
_BOUNCE = 0.3  # how much of the ground's hue a downward face takes
_GLARE, _USUAL_GROUND = 1.0, 0.5  # sand and snow light a thing from below: the gain at its foot, for each level more
_GROUND_LIFT = 0.15  # added before taking logs, so that dark ground has a weak hue


def toward(light: Light) -> np.ndarray:
    """Return the unit vector to the light: x right, y up, z toward the camera."""
    azimuth, elevation = math.radians(light.azimuth), math.radians(light.elevation)
    level = math.cos(elevation)
    return np.array([math.sin(azimuth) * level, math.sin(elevation), math.cos(azimuth) * level], dtype=np.float32)


def shading_under(light: Light, form: Form) -> np.ndarray:
    """Return the log shading that the light gives. Its mean is 0, since exposure sets the brightness."""
    normals, wrap = form.shape.normals, _WRAP[0] + _WRAP[1] * light.hardness
    direct = np.maximum(((normals * toward(light)).sum(axis=2) + wrap) / (1 + wrap), 0)
    sun = _SUN[0] + _SUN[1] * light.hardness
    shading = np.log(sun * direct + (1 - sun) * (1 - _FROM_ABOVE + _FROM_ABOVE * normals[..., 1])) / _GAMMA
    return np.asarray(shading - shading[form.shape.mask].mean())


def directional_part(form: Form) -> np.ndarray:
    """Return the part of the old shading that one distant light explains: its ridge fit to the normals' x and y."""
    mask = form.shape.mask
    shading, explained = form.log_shading[mask], np.zeros(mask.shape, dtype=np.float32)
    for axis, least in enumerate((-_STEEPEST, 0)):
        lean = form.shape.normals[..., axis] - form.shape.normals[..., axis][mask].mean()
        inside = lean[mask]
        explained += lean * np.clip((inside * shading).mean() / ((inside**2).mean() + _RIDGE), least, _STEEPEST)
    return explained


def reshading(form: Form, light: Light, ground: Colour | None, strength: float, from_albedo: bool) -> np.ndarray:
    """Return the log gains that change the old shading to the light's, for each channel, on the form's grid.

    From the albedo, all the old shading goes. Otherwise only its direction does, and folds and hollows keep theirs.
    """
    mask = form.shape.mask
    if not mask.any():
        return np.zeros((*mask.shape, 3), dtype=np.float32)
    old = form.log_shading if from_albedo else directional_part(form)
    change = _LARGEST_CHANGE * np.tanh((shading_under(light, form) - old) / _LARGEST_CHANGE)
    gains = np.repeat(change[..., None], 3, axis=2)
    if ground is not None:
        hue = np.log(np.array(ground, dtype=np.float32) + _GROUND_LIFT)
        gains += _BOUNCE * np.clip(_BOUNCE_REACH - form.shape.normals[..., 1:2], 0, 1) * (hue - (hue * LUMA).sum())
        glare = _GLARE * max(float(np.dot(ground, LUMA)) - _USUAL_GROUND, 0)
        gains += (glare * np.linspace(0, 1, len(mask), dtype=np.float32))[:, None, None]
    return spread(np.float32(strength) * gains, mask, 1.0)


def shaded(colour: np.ndarray, log_gains: np.ndarray) -> np.ndarray:
    """Return the colours times the gains. Brightening eases off toward white, so that it clips nothing."""
    gains, size = np.exp(log_gains), size_of(colour)
    dimmed = cv2.multiply(colour, resized(to_bytes(gains), size), scale=1 / 255)
    headroom = through_curve(colour, LEVELS * (1 - LEVELS**3))
    return cv2.add(dimmed, cv2.multiply(headroom, resized(to_bytes(gains - 1), size), scale=1 / 255))
