"""Giving an object's body another colour, and keeping its shading, its gloss and its other parts.

The body is the commonest material: one hue at any brightness, or one band of greys. Its pixels go through a gradient
map that takes the body's lit brightness to the paint, darker ones toward black and highlights toward white.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from scenec.knowledge.states import Pattern
from scenec.knowledge.substances import Covering
from scenec.render.noise import value_noise
from scenec.render.patch import LEVELS, LUMA, blurred, fitted, mixed, ramp, size_of, spread, through_curve
from scenec.stage.display import Paint

_SAMPLE_SIDE = 72
_ENOUGH_PAINTED = 0.6  # greys are painted until this much of the object is; other colours are, unless mere details
_SMALLEST_MATERIAL = 0.17  # a further material with a lower score than this is a detail
_MOST_MATERIALS = 4
_LIT_QUANTILE = 0.68  # the quantile of the body's brightness that becomes the paint itself
_NATURAL = ("fur", "peel", "crust", "petals")
_FOLIAGE = (62, 175)  # hues
_TOE = 0.07  # added to brightness before taking logs, so that the noise in black is not stretched
_SHADING_SPREAD = 0.36  # the most that log brightness may deviate over the new coat
_DARK = -1.1  # log brightness
_HUE_BINS = 36
_VIVID = (0.14, 0.3)  # the saturations between which a hue comes to be trusted
# Where a pixel stops belonging to a material, and where it belongs in full: for paint, and for peel, which varies more.
_HUE_APART, _HUE_APART_OF = (40, 22), {"peel": (75, 45), "crust": (23, 14)}  # degrees
_SATURATION_KEPT = {False: (0.12, 0.4), True: (0.05, 0.25)}  # as a share of the material's
_OFF_GREY = {False: (0.28, 0.14), True: (0.5, 0.3)}
_DARKER = {
    "natural": (1.7, 1.1),
    "bodywork": (0.9, 0.6),
    "plain": (1.25, 0.85),
    "lettering": (1.25, 0.85),
}  # in log brightness
_LIGHTER = (-1.5, -1.0)
_MARKINGS, _BLACK = (0.7, 1.2), (-1.3, -1.8)  # darker than the coat by this, and this dark themselves
_WHEELS = (0.68, 0.82)  # how far down a vehicle they begin
_TYRE_RANGE = 0.2  # log brightness on each side of `_DARK`, over which a low pixel becomes a tyre
_NOISY_VALUE, _FULL_SATURATION = 25, 230  # levels
_COLOURED_APPEAL, _DARK_APPEAL = 1.5, 0.55
_SOLID_ALPHA = 0.8  # of the highest; only such pixels are sampled
_MATERIAL_BLUR = 0.6  # pixels
_DIM_QUANTILE, _BRIGHT_QUANTILE = 0.16, 0.84  # one deviation each side of the median
# How much the darkest greys count toward the body, and the log brightnesses over which that rises to 1.
_BODYWORK_GREYS, _OTHER_GREYS = (0.12, (-0.7, -0.25)), (0.5, (-1.4, -0.8))
_HUE_VISIBLE = (-2.0, -1.0)  # the same rise, for a vivid colour
_HUE_REACH = 2  # bins on each side of the commonest that belong to it
_MOST_CONTRAST = {False: 1.3, True: 1.9}  # a white coat has little shading, and needs it once it is dark
_LEAST_DEVIATION = 0.01
_FLECKS_KEPT, _FLECK_SIZE = 0.55, 0.04  # the second is a share of the object's size
_BLACK_CONTRAST, _WHITE_FLATTENING = 1.3, 0.6  # the contrast of black paint, and how much less white has
_CREVICE_DEVIATIONS, _CREVICE_MARGIN = 1.6, 0.1  # a crevice is darker than the lit body by so many, plus so much
_CREVICE_DEPTH = 0.7
# How fast highlights go to white: by the channel's own level, in any case, and more for a light paint.
_GLOSS_BY_LEVEL, _LEAST_GLOSS, _GLOSS_BY_LIGHTNESS = 0.8, 0.14, 0.2
_PALER_DYE, _WHITE_IN_A_DYE = 0.45, 0.25
_TOO_PALE_FOR_WHITE, _INK, _WHITE = 180, 30, (-0.5, -0.3)  # two levels, and log brightnesses
_GLOSS_CEILING = 1.25  # above white, so that the rate is finite in a full channel
_PATCH_SIZE = 0.25  # of the root of the object's area
_PATCH_OCTAVES, _PATCH_ROUGHNESS, _PATCH_EDGE = 4, 0.35, 0.08
_PATTERN_PITCH, _SPOT_RADIUS, _PATTERN_EDGE = 0.13, 0.27, 0.04  # of the root of its area; of that pitch
_STAIN = 0.85  # how much of its ground a blotch covers
_WAVER = 0.3  # pitches by which the markings of a living thing stray


class _Tones(NamedTuple):
    hue: np.ndarray  # degrees
    vivid: np.ndarray  # 0 for greys, 1 where the hue can be trusted
    saturation: np.ndarray
    brightness: np.ndarray  # log

    @classmethod
    def of(cls, colour: np.ndarray) -> _Tones:
        hue, saturation, value = (p.astype(np.float32) for p in cv2.split(cv2.cvtColor(colour, cv2.COLOR_RGB2HSV)))
        # Near black, a level or two would be a strong colour.
        saturation *= value / (value + _NOISY_VALUE) / _FULL_SATURATION
        grey = cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY).astype(np.float32) / 255
        return cls(2 * hue, ramp(saturation, *_VIVID), saturation, np.log(grey + _TOE))


class _Material(NamedTuple):
    hue: float | None  # None for greys
    saturation: float
    brightness: float

    @property
    def is_dark(self) -> bool:
        """Return whether it is dark enough to be a window, a screen or a tyre beside a lighter body."""
        return self.brightness < _DARK

    @property
    def appeal(self) -> float:
        """Return a weight for how likely it is to be the body: more if coloured, and less if dark."""
        return (1.0 if self.hue is None else _COLOURED_APPEAL) * (_DARK_APPEAL if self.is_dark else 1.0)

    def share_of(self, tones: _Tones, covering: Covering) -> np.ndarray:
        """Return how much each pixel belongs to this material, from 0 to 1."""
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
        return np.asarray(ramp(apart, *_HUE_APART_OF.get(covering, _HUE_APART)) * strong)


def recoloured(
    colour: np.ndarray,
    alpha: np.ndarray,
    paints: Sequence[Paint | None],
    covering: Covering,
    sample: np.ndarray,
    pattern: Pattern | None = None,
) -> np.ndarray:
    """Return the colours with the body painted.

    `alpha` is 0 where nothing may be painted. `sample` is straight RGBA of the same object, at any size.

    The materials are found on the sample, so that they are the same at whatever size the object is drawn.
    """
    sample = cv2.resize(sample, fitted(size_of(sample), _SAMPLE_SIDE), interpolation=cv2.INTER_NEAREST)
    solid = sample[..., 3] >= _SOLID_ALPHA * sample[..., 3].max()
    sampled = _Tones.of(np.ascontiguousarray(sample[solid][None, :, :3]))
    tones, grey = _Tones.of(colour), cv2.cvtColor(cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    is_natural = covering in _NATURAL
    shares = _pattern_shares(pattern, alpha, is_natural) if pattern else _paint_shares(len(paints), alpha, is_natural)
    bare, result = (alpha > 0).astype(np.float32), colour
    if covering == "bodywork":  # black tyres can be told from a black body only by where they are
        low = ramp(np.linspace(0, 1, len(alpha)), *_WHEELS)[:, None]
        bare *= 1 - low * ramp(tones.brightness, _DARK + _TYRE_RANGE, _DARK - _TYRE_RANGE) * (1 - tones.vivid)
    bare *= _unless_foliage(tones, covering)
    for material, members in _materials(sampled, covering):
        belongs = blurred(material.share_of(tones, covering), _MATERIAL_BLUR, _MATERIAL_BLUR, cv2.BORDER_REPLICATE)
        fresh = np.minimum(belongs, bare)
        bare -= fresh
        dim, lit, bright = (
            _quantile(sampled.brightness, members, share) for share in (_DIM_QUANTILE, _LIT_QUANTILE, _BRIGHT_QUANTILE)
        )
        for paint, share in zip(paints, shares, strict=True):
            if paint is not None:
                coat = through_curve(grey, _gradient_map(paint, lit, (bright - dim) / 2, is_natural))
                change = cv2.subtract(coat, colour, dtype=cv2.CV_32F)
                if is_natural:
                    change += _flecks(colour, grey, fresh)
                change *= cv2.merge([fresh * share] * 3)
                result = cv2.add(result, change, dtype=cv2.CV_8U)
    return _with_legible_letters(result, bare, tones, paints[0]) if covering == "lettering" else result


def _with_legible_letters(painted: np.ndarray, bare: np.ndarray, tones: _Tones, paint: Paint | None) -> np.ndarray:
    """Return a sign whose white letters are black, if they would be lost in the paint."""
    if paint is None or float(np.dot(paint, LUMA)) < _TOO_PALE_FOR_WHITE:
        return painted
    return mixed(painted, np.full_like(painted, _INK), bare * (1 - tones.vivid) * ramp(tones.brightness, *_WHITE))


def _flecks(colour: np.ndarray, grey: np.ndarray, body: np.ndarray) -> np.ndarray:
    """Return part of each pixel's departure from the hue around it. Without that a dyed coat looks like plastic."""
    hue = cv2.subtract(colour, grey, dtype=cv2.CV_32F)
    return np.asarray(_FLECKS_KEPT * (hue - spread(hue, body, _FLECK_SIZE * max(body.shape))))


def _materials(tones: _Tones, covering: Covering) -> list[tuple[_Material, np.ndarray]]:
    """Return the materials to paint, the largest first, each with its share of every sampled pixel."""
    found: list[tuple[_Material, np.ndarray]] = []
    left = _unless_foliage(tones, covering)
    # Dark greys are mostly shadow, glass and rubber: they are the body only for want of another.
    dark, rise = _BODYWORK_GREYS if covering == "bodywork" else _OTHER_GREYS
    light = ramp(tones.brightness, *rise)
    worth = np.maximum(tones.vivid * ramp(tones.brightness, *_HUE_VISIBLE), dark + (1 - dark) * light)
    while len(found) < (1 if covering in ("fur", "petals") else _MOST_MATERIALS):
        too_little = (left * worth).sum() > (1 - _ENOUGH_PAINTED) * worth.sum()
        candidates = [_commonest_hue(tones, left), _commonest_grey(tones, left * worth) if too_little else None]
        rivals = [(c, c.share_of(tones, covering) * left) for c in candidates if c and not (found and c.is_dark)]
        scores = [(members * worth).sum() / worth.sum() * c.appeal for c, members in rivals]
        if not rivals or max(scores) < (_SMALLEST_MATERIAL if found else 1e-6):
            break
        if found and covering == "crust" and not too_little:
            break
        found.append(rivals[int(np.argmax(scores))])
        left = left - found[-1][1]
    return found


def _unless_foliage(tones: _Tones, covering: Covering) -> np.ndarray:
    """Return 1 for each pixel, but 0 for the leaves and stem of a flower."""
    if covering != "petals":
        return np.ones_like(tones.hue)
    return np.asarray(1 - ((tones.hue > _FOLIAGE[0]) & (tones.hue < _FOLIAGE[1]) & (tones.vivid > 0)), np.float32)


def _commonest_hue(tones: _Tones, weights: np.ndarray) -> _Material | None:
    weights = weights * tones.vivid
    bins = (tones.hue * _HUE_BINS / 360).astype(int) % _HUE_BINS
    counts = np.bincount(bins.ravel(), weights.ravel(), _HUE_BINS)
    peak = int(np.argmax(2 * counts + np.roll(counts, 1) + np.roll(counts, -1)))
    weights = weights * ((bins - peak + _HUE_REACH) % _HUE_BINS <= 2 * _HUE_REACH)
    if weights.sum() < 0.5:
        return None
    return _Material(
        (peak + 0.5) * 360 / _HUE_BINS, _quantile(tones.saturation, weights), _quantile(tones.brightness, weights)
    )


def _commonest_grey(tones: _Tones, weights: np.ndarray) -> _Material | None:
    weights = weights * (1 - tones.vivid)
    if weights.sum() < 0.5:
        return None
    return _Material(None, _quantile(tones.saturation, weights), _quantile(tones.brightness, weights, _LIT_QUANTILE))


def _quantile(values: np.ndarray, weights: np.ndarray, share: float = 0.5) -> float:
    order = np.argsort(values, axis=None, kind="stable")
    total = np.cumsum(weights.ravel()[order])
    return float(values.ravel()[order[np.searchsorted(total, share * total[-1])]])


def _gradient_map(paint: Paint, lit_at: float, deviation: float, is_natural: bool) -> np.ndarray:
    """Return the tone curve from grey to the paint, for a body of that log brightness and deviation."""
    colour = np.array(paint, dtype=np.float32) / 255
    if is_natural:  # a dye is paler than a paint
        colour += _PALER_DYE * np.ptp(colour) * (1 - colour.max()) * (colour / colour.max() + _WHITE_IN_A_DYE)
    lightness = float((colour * LUMA).sum())
    # A light coat bounces light into its own shadows, and a dark one shows mostly its gloss.
    contrast = min(_MOST_CONTRAST[is_natural], _SHADING_SPREAD / max(deviation, _LEAST_DEVIATION))
    contrast *= _BLACK_CONTRAST - _WHITE_FLATTENING * lightness
    tone = np.log(LEVELS + _TOE) - lit_at
    # Seams and hollows stay dark under any coat.
    crevice = np.minimum(tone + _CREVICE_DEVIATIONS * deviation + _CREVICE_MARGIN, 0)
    gain = np.exp(contrast * tone + _CREVICE_DEPTH * crevice)
    lit = np.maximum(gain - 1, 0)
    gloss = _GLOSS_BY_LEVEL * colour + _LEAST_GLOSS + _GLOSS_BY_LIGHTNESS * lightness * lit
    brighter = 1 - (1 - colour) * np.exp(-lit * gloss / (_GLOSS_CEILING - colour))
    return np.asarray(np.where(gain < 1, colour * gain, brighter))


def _pattern_shares(pattern: Pattern, alpha: np.ndarray, natural: bool) -> list[np.ndarray]:
    """Return the shares of the ground colour and of the marking."""
    pitch = _PATTERN_PITCH * alpha.size**0.5
    y, x = (np.mgrid[: alpha.shape[0], : alpha.shape[1]] / pitch).astype(np.float32)
    if pattern == "blotches":
        marked = _STAIN * ramp(value_noise("stains", x / 2, y / 2, _PATCH_OCTAVES, 0.6), 0, 1)
        return [1 - marked, marked]
    if natural:
        x, y = x + _WAVER * value_noise("across", x, y, 2, 0.4), y + _WAVER * value_noise("down", x, y, 2, 0.4)
    if pattern == "spots":
        inside = _SPOT_RADIUS - np.hypot((x + np.floor(y) / 2) % 1 - 0.5, y % 1 - 0.5)
    elif pattern == "stripes":
        inside = np.abs((1.5 * x if natural else y) % 1 - 0.5) - _SPOT_RADIUS
    else:
        inside = np.sin(np.pi * x) * np.sin(np.pi * y)
    marked = ramp(inside, -_PATTERN_EDGE, _PATTERN_EDGE).astype(np.float32)
    return [1 - marked, marked]


def _paint_shares(count: int, alpha: np.ndarray, natural: bool) -> list[np.ndarray]:
    """Return each of several colours' share of the body: patches on an animal, bands on anything made."""
    height, width = alpha.shape
    if count == 1:
        return [np.ones((1, 1), dtype=np.float32)]
    rows, columns = np.arange(height, dtype=np.float32)[:, None], np.arange(width, dtype=np.float32)[None]
    size = _PATCH_SIZE * (height * width) ** 0.5
    field = (
        value_noise("patches", columns / size, rows / size, _PATCH_OCTAVES, _PATCH_ROUGHNESS)
        if natural
        else rows / height + 0 * columns
    )
    borders = np.quantile(field[alpha >= alpha.max()], np.arange(1, count) / count)
    edge = _PATCH_EDGE if natural else 1 / height
    past = [np.ones_like(field), *(ramp(field, at - edge, at + edge) for at in borders), np.zeros_like(field)]
    return [past[i] - past[i + 1] for i in range(count)]
