"""The light that leaves a surface: Lambert's law, a highlight, and a reflection by Schlick's (1994) Fresnel term."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from scenec.render.patch import LUMA
from scenec.render.solids.environment import mirrored
from scenec.render.solids.lighting import Lighting
from scenec.render.solids.materials import Material
from scenec.render.solids.surface import Surface
from scenec.render.sun import penumbra_of
from scenec.render.vectors import dot, unit

_VARNISH = 0.04  # what any smooth surface that is not metal reflects, seen head-on
_GLASS = 0.09  # two faces, and a little more so that it can be seen
_WALL_SKY = 0.62  # of the light on an upright surface, the share that is from above
_FILL = 0.14  # the light from behind the camera, as a share of the sky's, which parts the faces that the sun misses
_DEEPEST_HOLLOW = {True: 0.2, False: 0.45}  # the light that bounces into a closed place, in photos and in clip art
_SHOULDER = 0.72  # above this, light rolls off toward white
_STEPS, _BRIGHTEST = 4096, 3.0


@dataclass(frozen=True)
class Shaded:
    pixels: np.ndarray  # [fragment, 4]: premultiplied sRGB bytes
    sun_share: np.ndarray  # of each fragment's light, what comes straight from the sun


def shaded(surface: Surface, material: Material, lighting: Lighting, eye: float, sunlit: np.ndarray) -> Shaded:
    """`eye` is the camera's height, and `sunlit` the share of the sun that each fragment sees."""
    normals, to_sun = surface.normals, lighting.toward_sun
    to_eye = unit(np.array([[0], [eye], [0]], dtype=np.float32) - surface.points)
    facing, incidence = np.clip(dot(normals, to_eye), 0, 1), dot(normals, to_sun)
    direct = np.maximum(incidence + lighting.wrap, 0) * sunlit / (1 + lighting.wrap)
    ambient = _ambient(surface, material, lighting, facing)
    sunlight = lighting.sun[:, None] * direct
    diffuse = material.colour * (sunlight + ambient) * (1 - material.metallic)

    is_glass = bool(material.opacity[0] < 1)
    base = _GLASS if is_glass else _VARNISH
    head_on = base + material.metallic * (material.colour - np.float32(base))
    gloss, edge_on = 1 - material.roughness, np.square(np.square(1 - facing)) * (1 - facing)
    fresnel = head_on + (1 - head_on) * (edge_on * gloss * gloss * np.float32(0.8))
    world = mirrored(lighting, 2 * facing * normals - to_eye, material.roughness)
    world *= np.minimum(np.float32(0.15) + np.float32(1.3) * surface.openness, 1)
    world += material.metallic * np.float32(0.45) * (sunlight + ambient - world)  # a flat sheet still shows its form
    highlight = _highlight(normals, unit(to_eye + to_sun[:, None]), material.roughness, lighting)
    reflected = fresnel * world + head_on * highlight * sunlight

    sun_share = direct * float(dot(lighting.sun, LUMA))
    sun_share /= sun_share + dot(ambient, LUMA)
    if not is_glass:
        return Shaded(_encoded(diffuse + reflected, None), sun_share)
    alpha = np.minimum(material.opacity + np.float32(0.55) * dot(reflected, LUMA) + np.float32(0.4) * edge_on, 1)
    return Shaded(_encoded((diffuse * material.opacity + reflected) / (alpha + np.float32(1e-3)), alpha), sun_share)


def _ambient(surface: Surface, material: Material, lighting: Lighting, facing: np.ndarray) -> np.ndarray:
    """From the sky and the ground. A light surface bounces its own colour into its hollows (Jimenez et al. 2016)."""
    up = surface.normals[1]
    from_above = np.float32(_WALL_SKY) + up * (np.float32(0.5) + np.float32(0.5 - _WALL_SKY) * up)
    light = lighting.bounce[:, None] + (lighting.sky - lighting.bounce)[:, None] * from_above
    light += lighting.sky[:, None] * (np.float32(_FILL) * (facing - np.float32(0.3)))
    deepest = _DEEPEST_HOLLOW[lighting.lifelike]
    open_share = deepest + np.float32(1 - deepest) * surface.openness
    return np.asarray(light * (open_share + material.colour * (open_share * (1 - open_share))))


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
    light = light - over + (1 - _SHOULDER) * np.tanh(over / (1 - _SHOULDER) * 0.75)
    encoded = np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return np.asarray(np.rint(255 * encoded), dtype=np.uint8)


_TONE_CURVE = _tone_curve()
