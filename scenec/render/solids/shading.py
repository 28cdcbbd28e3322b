"""The light that leaves a surface: Lambert's law, a highlight, and a reflection by Schlick's (1994) Fresnel term."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from scenec.render.patch import LUMA
from scenec.render.solids.environment import mirrored
from scenec.render.solids.lighting import Lighting
from scenec.render.solids.materials import Material
from scenec.render.solids.surface import Surface
from scenec.render.sun import penumbra_of
from scenec.render.vectors import dot, unit

_VARNISH = 0.04  # what any smooth surface that is not metal reflects, seen head-on
_GLASS = 0.07  # two faces
_CHALKY = 0.35  # what is left of that on the roughest surface, whose pits hide most of it
_GRAZING = 0.5  # what the smoothest surface reflects edge-on
# A camera's curve crushes the faint sheen that would turn black to grey: what is left, and its rise with the colour.
_ON_BLACK, _PAST_BLACK = 0.38, 12.0
_METAL_FORM = 0.4  # the share of a metal's light that is Lambert's, so that a flat sheet still shows how it lies
_LIFTED_VIEW = 0.8  # the mirrored horizon is where a level camera would see it, across the doors of a car
_IN_GLASS, _GLASS_RIM = 0.6, 0.75  # how bright its own colour is, and how much more it hides edge-on
_MOST_GLARE = 0.2  # what is behind glass must stay easy to see
_WALL_SKY = 0.56  # of the light on an upright surface, the share that is from above
_SUNNY_SIDE = 0.3  # how much brighter the sky is on the sun's side
_FILL = 0.2  # the light from behind the camera, as a share of the sky's, which parts the faces that the sun misses
_DEEPEST_HOLLOW = {True: 0.14, False: 0.36}  # the light that bounces into a closed place, in photos and in clip art
_DRAWN_RIM = 0.75  # clip art deepens its colours where they turn away, and so looks plump
_WHITEST = {True: 0.95, False: 1.05}  # what matt light rolls off to, so that gloss shows even on white china
_GLOW = (0.95, 0.35)  # how bright a lit part is edge-on, and how much more head-on
_SHOULDER = 0.85  # above this, all light rolls off toward white
_SEEPING, _SEEPING_REACH = np.array([0.11, 0.03, 0.01], np.float32), 0.5  # of the sun; as a cosine
_STEPS, _BRIGHTEST = 4096, 3.0


class Exposure(NamedTuple):
    """For each fragment: the way to the camera, and the shares of the sun and of the sky that reach it."""

    to_eye: np.ndarray
    sun: np.ndarray
    sky: np.ndarray


class Shaded(NamedTuple):
    pixels: np.ndarray  # [fragment, 4]: premultiplied sRGB bytes
    sun_share: np.ndarray  # of each fragment's light, what comes straight from the sun


def shaded(surface: Surface, material: Material, lighting: Lighting, exposure: Exposure, is_fleshy: bool) -> Shaded:
    """The fragments are all of glass, or none is."""
    facing, incidence = dot(surface.normals, exposure.to_eye).clip(0, 1), dot(surface.normals, lighting.toward_sun)
    direct = np.maximum(incidence + lighting.wrap, 0) * exposure.sun / (1 + lighting.wrap)
    sunlight = lighting.sun[:, None] * direct
    seeped = _seeped(incidence, exposure.sun, lighting) if is_fleshy else np.float32(0)
    ambient = _ambient(surface, material, lighting, facing, incidence) * exposure.sky
    sun_share = direct * float(dot(lighting.sun, LUMA))
    sun_share /= sun_share + dot(ambient, LUMA)

    colour = material.colour if lighting.lifelike else _deepened(material.colour, facing, surface.normals[1])
    diffuse = colour * (sunlight + ambient + seeped) * (1 - np.float32(1 - _METAL_FORM) * material.metallic)
    diffuse /= np.sqrt(np.sqrt(1 + np.square(np.square(diffuse * np.float32(1 / _WHITEST[lighting.lifelike])))))
    if material.glow.any():
        diffuse += (material.colour * (np.float32(_GLOW[0]) + np.float32(_GLOW[1]) * facing) - diffuse) * material.glow
        sun_share *= 1 - material.glow
    reflected = _reflected(surface, material, lighting, exposure.to_eye, facing, sunlight)
    if material.opacity[0] == 1:
        reflected *= np.minimum(np.float32(_ON_BLACK) + np.float32(_PAST_BLACK) * material.colour.max(axis=0), 1)
        return Shaded(_encoded(diffuse + reflected, None), sun_share)
    reflected = np.float32(_MOST_GLARE) * reflected / (np.float32(_MOST_GLARE) + 0.7 * dot(reflected, LUMA))
    body = material.opacity + (1 - material.opacity) * np.float32(_GLASS_RIM) * (1 - facing) ** 3
    alpha = np.minimum(body + np.float32(0.5) * dot(reflected, LUMA), 1) + np.float32(1e-4)
    return Shaded(_encoded((diffuse * (_IN_GLASS * material.opacity) + reflected) / alpha, alpha), sun_share)


def _seeped(incidence: np.ndarray, sun: np.ndarray, lighting: Lighting) -> np.ndarray:
    """Return the red light that comes out of flesh at the edge of its lit side and of a shadow (Penner 2011)."""
    edge = np.maximum(1 - np.abs(incidence) * np.float32(1 / _SEEPING_REACH), 0) * (0.3 + 0.7 * sun)
    return np.asarray((lighting.sun * _SEEPING)[:, None] * np.maximum(edge, 2 * sun * (1 - sun) * (incidence > 0)))


def _ambient(
    surface: Surface, material: Material, lighting: Lighting, facing: np.ndarray, incidence: np.ndarray
) -> np.ndarray:
    """From the sky and the ground. A light surface bounces its own colour into its hollows (Jimenez et al. 2016)."""
    up = surface.normals[1]
    from_above = np.float32(_WALL_SKY) + up * (np.float32(0.5) + np.float32(0.5 - _WALL_SKY) * up)
    light = lighting.bounce[:, None] + (lighting.sky - lighting.bounce)[:, None] * from_above
    aside = incidence - up * lighting.toward_sun[1]
    light *= 1 + np.float32(_SUNNY_SIDE) * aside + np.float32(_FILL) * (facing - np.float32(0.4))
    deepest = _DEEPEST_HOLLOW[lighting.lifelike]
    open_share = deepest + np.float32(1 - deepest) * surface.openness
    return np.asarray(light * (open_share + material.colour * (open_share * (1 - open_share))))


def _deepened(colour: np.ndarray, facing: np.ndarray, up: np.ndarray) -> np.ndarray:
    """A top is seen nearly edge-on all over, and is left light."""
    rim = np.float32(_DRAWN_RIM) * np.square(1 - facing) * (1 - np.square(np.maximum(up, 0)))
    return np.asarray(colour * (1 - rim * (1 - np.float32(0.6) * colour)))


def _reflected(
    surface: Surface, material: Material, lighting: Lighting, to_eye: np.ndarray, facing: np.ndarray, sun: np.ndarray
) -> np.ndarray:
    gloss, slant = 1 - material.roughness, 1 - facing
    base = (_VARNISH if material.opacity[0] == 1 else _GLASS) * (_CHALKY + np.float32(1 - _CHALKY) * gloss)
    head_on = base + material.metallic * (np.float32(1 - _METAL_FORM) * material.colour - base * 0.5)
    fresnel = head_on + (1 - head_on) * (np.square(np.square(slant)) * slant * gloss**3 * np.float32(_GRAZING))
    directions = 2 * facing * surface.normals - to_eye
    directions[1] = (directions[1] + np.float32(_LIFTED_VIEW) * to_eye[1]).clip(-1, 1)
    world = mirrored(lighting, directions, material.roughness) * np.minimum(0.1 + 1.3 * surface.openness, 1)
    halfway = unit(to_eye + lighting.toward_sun[:, None])
    return np.asarray(
        fresnel * world + head_on * _highlight(surface.normals, halfway, material.roughness, lighting) * sun
    )


def _highlight(normals: np.ndarray, halfway: np.ndarray, roughness: np.ndarray, lighting: Lighting) -> np.ndarray:
    """Trowbridge and Reitz's distribution, widened by the size of the light."""
    spread = np.square(np.square(roughness)) + np.float32(0.002 + 0.3 * penumbra_of(lighting.light) ** 2)
    spread += np.float32(0 if lighting.lifelike else 0.02)
    return np.asarray(spread / (3 * np.square(np.square(dot(normals, halfway)) * (spread - 1) + 1)))


def _encoded(light: np.ndarray, alpha: np.ndarray | None) -> np.ndarray:
    levels = _TONE_CURVE.take((light * np.float32(_STEPS / _BRIGHTEST)).astype(np.int32), mode="clip")
    pixels = np.full((light.shape[1], 4), 255, dtype=np.uint16)
    for channel in range(3):
        pixels[:, channel] = levels[channel]
    return pixels if alpha is None else (pixels * alpha[:, None] + 0.5).astype(np.uint16)


def _tone_curve() -> np.ndarray:
    light = (np.arange(_STEPS) + 0.5) * _BRIGHTEST / _STEPS
    over = np.maximum(light - _SHOULDER, 0)
    light = light - over + (1 - _SHOULDER) * np.tanh(over / (1 - _SHOULDER))
    encoded = np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return np.asarray(np.rint(255 * encoded), dtype=np.uint8)


_TONE_CURVE = _tone_curve()
