"""Giving an object's body another colour, and keeping its shading, its gloss and its other parts.

The body is the commonest material: one hue at any brightness, or one band of greys. Its pixels go through a gradient
map that takes the body's lit brightness to the paint, darker ones toward black and highlights toward white.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from scenec.knowledge.substances import Covering
from scenec.render.noise import value_noise
from scenec.render.patch import LEVELS, LUMA, blurred, fitted, ramp, size_of, through_curve
from scenec.stage.display import Paint

_SAMPLE_SIDE = 72
_ENOUGH = 0.6  # greys are painted until this much of the object is; other colours go unless they are mere details
_SMALLEST = 0.17
_LIT = 0.68  # the quantile of the body's brightness that becomes the paint itself
_NATURAL = ("fur", "peel")
_TOE = 0.07  # added to brightness before taking logs, so that the noise in black is not stretched
_SHADING_SPREAD = 0.36  # the most that log brightness may deviate over the new coat
_DARK = -1.1  # log brightness
_HUES = 36
_VIVID = (0.14, 0.3)  # the saturations between which a hue comes to be trusted
# Where a pixel stops belonging to a material, and where it belongs in full: for paint, and for peel, which varies more.
_HUE_APART = {False: (40, 22), True: (75, 45)}  # degrees
_SATURATION_KEPT = {False: (0.12, 0.4), True: (0.05, 0.25)}  # as a share of the material's
_OFF_GREY = {False: (0.28, 0.14), True: (0.5, 0.3)}
_DARKER = {"natural": (1.7, 1.1), "bodywork": (0.9, 0.6), "plain": (1.25, 0.85)}  # in log brightness
_LIGHTER = (-1.5, -1.0)
_MARKINGS, _BLACK = (0.7, 1.2), (-1.3, -1.8)  # darker than the coat by this, and this dark themselves
_WHEELS = (0.68, 0.82)  # how far down a vehicle they begin


@dataclass(frozen=True)
class _Tones:
    hue: np.ndarray  # degrees
    vivid: np.ndarray  # 0 for greys, 1 where the hue can be trusted
    saturation: np.ndarray
    brightness: np.ndarray  # log

    @classmethod
    def of(cls, colour: np.ndarray) -> _Tones:
        hue, saturation, value = (p.astype(np.float32) for p in cv2.split(cv2.cvtColor(colour, cv2.COLOR_RGB2HSV)))
        saturation *= value / (value + 25) / 230  # near black, a level or two would be a strong colour
        grey = cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY).astype(np.float32) / 255
        return cls(2 * hue, ramp(saturation, *_VIVID), saturation, np.log(grey + _TOE))


@dataclass(frozen=True)
class _Material:
    hue: float | None  # None for greys
    saturation: float
    brightness: float

    @property
    def is_dark(self) -> bool:
        """Beside a lighter body, that is a window, a screen or a tyre."""
        return self.brightness < _DARK

    @property
    def appeal(self) -> float:
        """Of two materials of one size, a coloured one is likelier to be the body, and a dark one less."""
        return (1.0 if self.hue is None else 1.5) * (0.55 if self.is_dark else 1.0)

    def share_of(self, tones: _Tones, covering: Covering) -> np.ndarray:
        darker = self.brightness - tones.brightness
        if covering == "fur":  # a coat is all one material, but for the eyes, the nose and black markings
            return np.asarray(1 - ramp(darker, *_MARKINGS) * ramp(tones.brightness, *_BLACK))
        varies = covering in _NATURAL  # peel and crust do, far more than paint
        if self.hue is None:
            grey = ramp(tones.saturation - self.saturation, *_OFF_GREY[varies])
            shade = _DARKER["natural" if varies or self.is_dark else covering]
            return np.asarray(grey * ramp(darker, *shade) * ramp(darker, *_LIGHTER))
        apart = np.abs((tones.hue - self.hue + 180) % 360 - 180)
        strong = ramp(tones.saturation / self.saturation, *_SATURATION_KEPT[varies])
        return np.asarray(ramp(apart, *_HUE_APART[varies]) * strong)


def recoloured(
    colour: np.ndarray, alpha: np.ndarray, paints: Sequence[Paint | None], covering: Covering, sample: np.ndarray
) -> np.ndarray:
    """`alpha` is 0 where nothing may be painted. `sample` is straight RGBA of the same object, at any size.

    The materials are found on the sample, so that they are the same at whatever size the object is drawn.
    """
    sample = cv2.resize(sample, fitted(size_of(sample), _SAMPLE_SIDE), interpolation=cv2.INTER_NEAREST)
    sampled = _Tones.of(np.ascontiguousarray(sample[sample[..., 3] >= 0.8 * sample[..., 3].max()][None, :, :3]))
    tones, grey = _Tones.of(colour), cv2.cvtColor(cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    shares = _shared_out(len(paints), alpha, covering in _NATURAL)
    bare, result = (alpha > 0).astype(np.float32), colour
    if covering == "bodywork":  # black tyres can be told from a black body only by where they are
        low = ramp(np.linspace(0, 1, len(alpha)), *_WHEELS)[:, None]
        bare *= 1 - low * ramp(tones.brightness, _DARK + 0.2, _DARK - 0.2) * (1 - tones.vivid)
    for material, members in _materials(sampled, covering):
        fresh = np.minimum(blurred(material.share_of(tones, covering), 0.6, 0.6, cv2.BORDER_REPLICATE), bare)
        bare -= fresh
        dim, lit, bright = (_quantile(sampled.brightness, members, share) for share in (0.16, _LIT, 0.84))
        for paint, share in zip(paints, shares, strict=True):
            if paint is not None:
                coat = through_curve(grey, _gradient_map(paint, lit, (bright - dim) / 2))
                change = cv2.subtract(coat, colour, dtype=cv2.CV_32F) * cv2.merge([fresh * share] * 3)
                result = cv2.add(result, change, dtype=cv2.CV_8U)
    return result


def _materials(tones: _Tones, covering: Covering) -> list[tuple[_Material, np.ndarray]]:
    """The largest first, each with its share of every sampled pixel."""
    found: list[tuple[_Material, np.ndarray]] = []
    left = np.ones_like(tones.hue)
    # Dark greys are mostly shadow, glass and rubber: they are the body only for want of another.
    dark, light = (
        (0.12, ramp(tones.brightness, -0.7, -0.25))
        if covering == "bodywork"
        else (0.5, ramp(tones.brightness, -1.4, -0.8))
    )
    worth = np.maximum(tones.vivid * ramp(tones.brightness, -2.0, -1.0), dark + (1 - dark) * light)
    while len(found) < (1 if covering == "fur" else 3):
        too_little = (left * worth).sum() > (1 - _ENOUGH) * worth.sum()
        candidates = [_commonest_hue(tones, left), _commonest_grey(tones, left * worth) if too_little else None]
        rivals = [(c, c.share_of(tones, covering) * left) for c in candidates if c and not (found and c.is_dark)]
        scores = [(members * worth).sum() / worth.sum() * c.appeal for c, members in rivals]
        if not rivals or max(scores) < (_SMALLEST if found else 1e-6):
            break
        found.append(rivals[int(np.argmax(scores))])
        left = left - found[-1][1]
    return found


def _commonest_hue(tones: _Tones, weights: np.ndarray) -> _Material | None:
    weights = weights * tones.vivid
    bins = (tones.hue * _HUES / 360).astype(int) % _HUES
    counts = np.bincount(bins.ravel(), weights.ravel(), _HUES)
    peak = int(np.argmax(2 * counts + np.roll(counts, 1) + np.roll(counts, -1)))
    weights = weights * ((bins - peak + 2) % _HUES <= 4)
    if weights.sum() < 0.5:
        return None
    return _Material(
        (peak + 0.5) * 360 / _HUES, _quantile(tones.saturation, weights), _quantile(tones.brightness, weights)
    )


def _commonest_grey(tones: _Tones, weights: np.ndarray) -> _Material | None:
    weights = weights * (1 - tones.vivid)
    if weights.sum() < 0.5:
        return None
    return _Material(None, _quantile(tones.saturation, weights), _quantile(tones.brightness, weights, _LIT))


def _quantile(values: np.ndarray, weights: np.ndarray, share: float = 0.5) -> float:
    order = np.argsort(values, axis=None, kind="stable")
    total = np.cumsum(weights.ravel()[order])
    return float(values.ravel()[order[np.searchsorted(total, share * total[-1])]])


def _gradient_map(paint: Paint, lit_at: float, deviation: float) -> np.ndarray:
    colour = np.array(paint, dtype=np.float32) / 255
    lightness = float((colour * LUMA).sum())
    # A light coat bounces light into its own shadows, and a dark one shows mostly its gloss.
    contrast = min(1.3, _SHADING_SPREAD / max(deviation, 0.01)) * (1.3 - 0.6 * lightness)
    tone = np.log(LEVELS + _TOE) - lit_at
    crevice = np.minimum(tone + 1.6 * deviation + 0.1, 0)  # seams and hollows stay dark under any coat
    gain = np.exp(contrast * tone + 0.7 * crevice)
    lit = np.maximum(gain - 1, 0)
    brighter = 1 - (1 - colour) * np.exp(-lit * (0.8 * colour + 0.14 + 0.2 * lightness * lit) / (1.25 - colour))
    return np.asarray(np.where(gain < 1, colour * gain, brighter))


def _shared_out(count: int, alpha: np.ndarray, natural: bool) -> list[np.ndarray]:
    """Each of several colours' share of the body: patches on an animal, bands on anything made."""
    height, width = alpha.shape
    if count == 1:
        return [np.ones((1, 1), dtype=np.float32)]
    rows, columns = np.arange(height, dtype=np.float32)[:, None], np.arange(width, dtype=np.float32)[None]
    size = 0.25 * (height * width) ** 0.5
    field = value_noise("patches", columns / size, rows / size, 4, 0.35) if natural else rows / height + 0 * columns
    borders = np.quantile(field[alpha >= alpha.max()], np.arange(1, count) / count)
    edge = 0.08 if natural else 1 / height
    past = [np.ones_like(field), *(ramp(field, at - edge, at + edge) for at in borders), np.zeros_like(field)]
    return [past[i] - past[i + 1] for i in range(count)]
