"""The colour and length of an animal's coat at each vertex, worked out on its unposed body."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from mathutils import noise

from tools.starter.models.finishes import LUMA, color


@dataclass(frozen=True)
class Coat:
    colors: Any
    lengths: Any  # metres; 0 on the eyes and the nose
    rise: Any  # metres by which the ears are drawn up
    wet: Any  # 1 where the skin shines


def design(rest: Any, texture: Any, body: dict[str, Any], coat: dict[str, str]) -> Coat:
    """`rest` is in centimetres, and `texture` is the model's own colour at each vertex."""
    from_nose = np.linalg.norm(rest - body["nose"], axis=1)
    on_body = _ramp(from_nose, 0.45 * body["face"], 1.3 * body["face"])
    colors = _pattern(rest, texture, from_nose, on_body, body, coat) if "color" in coat else texture.copy()
    lengths = body["length"] / 100 * (0.14 + 0.86 * on_body) * (0.35 + 0.65 * _ramp(rest[:, 2], 2, 16))
    rise = wet = np.zeros(len(rest))
    if "ears" in body:
        up = (rest[:, 2] - body["ears"]) - 99 * (from_nose > 2 * body["face"])
        lengths *= 1 - 0.8 * _ramp(up, -3, 0)
        rise = 0.004 * np.maximum(up, 0)
    if "nose" in coat:
        nose = 1 - _ramp(from_nose, 0.8 * body["nose_size"], 1.1 * body["nose_size"])
        colors, lengths, wet = _mix(colors, color(coat["nose"])[:3], nose), lengths * (1 - nose), 0.5 * nose
    for eye in body.get("eyes", ()):
        x, y, z = ((rest - eye) / body["eye_size"]).T
        slant = body.get("slant", 0) * np.sign(eye[0] - body["nose"][0]) * x
        outline = np.sqrt(x**2 + ((z - slant) / 0.85) ** 2 + (y / 2.2) ** 2)
        iris = np.outer(1 - 0.7 * _ramp(z, -0.1, 0.7), color(coat["iris"])[:3])
        eyeball = _mix(iris, (0.003,) * 3, 1 - _ramp(np.hypot(x / 0.75, z), 0.45, 0.6))
        colors = _mix(colors, (0.012, 0.009, 0.007), 1 - _ramp(outline, 1.0, 1.4))
        colors = _mix(colors, eyeball, 1 - _ramp(outline, 0.8, 0.98))
        lengths *= _ramp(outline, 1.15, 2.2)
        wet = np.maximum(wet, 1 - _ramp(outline, 0.9, 1.1))
    return Coat(colors, lengths, rise, wet)


def clouds(points: Any, size: float) -> Any:
    """Smooth noise, about -1 to 1."""
    return np.array([noise.noise(point) for point in (points / size).tolist()]) * 1.6


def _pattern(rest: Any, texture: Any, from_nose: Any, on_body: Any, body: dict[str, Any], coat: dict[str, str]) -> Any:
    colors = np.outer(1 + 0.14 * clouds(rest, 5), color(coat["color"])[:3])
    if "saddle" in coat:
        reach = 1 - _ramp(np.linalg.norm(rest - body["back"], axis=1) + 3 * clouds(rest, 4), 6, 26)
        for ear in body["ear_tips"]:
            reach = np.maximum(reach, 1 - _ramp(np.linalg.norm((rest - ear) * (2, 1, 0.7), axis=1), 4, 8))
        colors = _mix(colors, color(coat["saddle"])[:3], reach)
    aside = np.abs(rest[:, 0] - body["nose"][0])
    if "stripes" in coat:
        # Rings round the nose make bands on the trunk, legs and tail; the forehead's run lengthwise.
        wobble = 2.4 * clouds(rest, 3.5) + clouds(rest, 1.1)
        wave = on_body * np.sin(from_nose * 1.9 + 0.8 * wobble) + (1 - on_body) * np.cos(aside * 5.5 + 0.6 * wobble)
        colors = _mix(colors, color(coat["stripes"])[:3], 0.9 * _ramp(wave, -0.2, 0.8) * _ramp(from_nose, 2.5, 4.5))
    if "bib" in coat:
        face, (_, nose_y, nose_z) = body["face"], body["nose"]
        below = _ramp(nose_z - rest[:, 2], -0.1 * face, 0.08 * face)
        front = 1 - _ramp(rest[:, 1] - nose_y + 2.2 * aside + clouds(rest, 2), 0.9 * face, 1.9 * face)
        socks = (1 - _ramp(rest[:, 2], 1.5, 5)) * (1 - _ramp(rest[:, 1] - nose_y, 1.5 * face, 1.8 * face))
        colors = _mix(colors, color(coat["bib"])[:3], np.maximum(below * front, socks))
    # The texture's own shading still draws the mouth and the folds of the face.
    brightness, muzzle = texture @ LUMA, 1 - _ramp(from_nose, 0.45 * body["face"], 0.65 * body["face"])
    if muzzle.any():
        shading = np.clip(brightness / np.median(brightness[muzzle > 0]), 0.25, 1.15)
        colors *= (1 + muzzle * (shading - 1))[:, None]
    return colors


def _ramp(values: Any, low: float, high: float) -> Any:
    share = np.clip((values - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def _mix(under: Any, over: Any, share: Any) -> Any:
    return under + (np.asarray(over) - under) * share[:, None]
