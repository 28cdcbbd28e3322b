"""One card, from its pack to the canvas: painted, lit, joined to the background, and cut by what it stands in."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from scenec.assets.records import Light
from scenec.render.exposure import STUDIO, matching_curve
from scenec.render.focus import defocus_of
from scenec.render.form import form_of_picture, source_for
from scenec.render.grain import add_grain, grain_of
from scenec.render.individual import own_tones
from scenec.render.matte import cut_by_holder
from scenec.render.patch import Patch, bands, fitted, size_of, through_curve
from scenec.render.plate import cropped
from scenec.render.poisson import hybrid_blend
from scenec.render.recolour import recoloured
from scenec.render.relight import reshading, shaded
from scenec.render.rim import clear_rim
from scenec.render.scenery import Scenery
from scenec.render.sharpness import match_sharpness
from scenec.render.shelter import sheltered
from scenec.render.sinking import sink_into_ground
from scenec.render.spill import without_spill
from scenec.render.waterline import cut_at_waterline
from scenec.stage.display import Card, Item, Picture
from scenec.stage.screen import overlap

_AUTO_STRENGTH = 0.65  # of re-shading in the auto blend, for a fully round thing
_GROUND_STEPS = 24  # the ground's colour is rounded to these, so that a crowd shares its shading
_TINY, _RIM_UNSEEN = 56, 0.2  # under these pixels and this scale, a rim or a green belly is too small to see
_BEHIND_SIDE = 256  # pixels; the background is read no larger for a Poisson blend


class Sprite(NamedTuple):
    patch: Patch
    glass: Patch | None = None  # alone, for what is later seen through it
    shadows: tuple[tuple[str, Patch], ...] = ()  # the darkness that each other item lays on it


def sprite_of(item: Item, card: Card, scenery: Scenery) -> Patch:
    """Return the card as premultiplied RGBA at its place on the canvas."""
    source, size, blend = card.picture.load(), card.box[2:], scenery.blend_of(item)
    # Colour is worked on at the smaller of the two sizes, since enlarging adds nothing to work on.
    enlarged = size[1] > len(source)
    sized = card.resampled(source_for(card.picture, size), size_of(source) if enlarged else size)
    straight = cv2.cvtColor(sized, cv2.COLOR_mRGBA2RGBA)
    colour, alpha = cv2.cvtColor(straight, cv2.COLOR_RGBA2RGB), cv2.extractChannel(straight, 3)
    zoom = size[1] / len(source)

    is_tiny = max(size) < _TINY and zoom < _RIM_UNSEEN
    if scenery.preset.lifelike and not is_tiny:
        clear_rim(colour, alpha, min(zoom, 1.0))
    if blend != "alpha" and card.substance.covering == "fur" and not is_tiny:
        colour = without_spill(colour, alpha)
    if item.paints:
        colour = _painted(colour, alpha, card, item)
    if blend != "alpha" and not item.shines:
        colour = _lit(colour, item, card, scenery)
        wanted, own = scenery.survey.grain * min(scenery.plate.zoom, 1.0), grain_of(colour, alpha)
        add_grain(colour, max(wanted**2 - own**2, 0) ** 0.5)
    if blend == "poisson" and item.support is None:  # what rests on something has that behind it
        _blend_into_background(colour, alpha, card, scenery)
    colour = scenery.seen(colour, item)

    pixels = cv2.cvtColor(cv2.merge([colour, alpha]), cv2.COLOR_RGBA2mRGBA)
    if blend != "alpha":
        pixels = match_sharpness(pixels, zoom, scenery.plate.zoom, defocus_of(item, max(size), scenery.plate))
    sprite = Patch(*card.box[:2], _enlarged(pixels, size) if enlarged else pixels)
    _cut_by_surroundings(sprite, item, card, scenery)
    return sprite


def _painted(colour: np.ndarray, alpha: np.ndarray, card: Card, item: Item) -> np.ndarray:
    sample = cv2.cvtColor(card.picture.load(), cv2.COLOR_mRGBA2RGBA)
    if card.paintable:
        sample, alpha = sample[_slices_of(card.paintable, size_of(sample), False)], alpha.copy()
        window = _slices_of(card.paintable, size_of(alpha), card.flip)
        body = alpha[window].copy()
        alpha[:] = 0
        alpha[window] = body
    return recoloured(colour, alpha, item.paints, card.substance.covering, sample, item.pattern)


def _slices_of(rect: tuple[float, ...], size: tuple[int, int], flip: bool) -> tuple[slice, slice]:
    """Return the rows and columns of a rectangle that is given in shares of a picture of that size."""
    left, right = (1 - rect[2], 1 - rect[0]) if flip else (rect[0], rect[2])
    x, y = min(int(left * size[0]), size[0] - 1), min(int(rect[1] * size[1]), size[1] - 1)
    return slice(y, max(y + 1, round(rect[3] * size[1]))), slice(x, max(x + 1, round(right * size[0])))


def _lit(colour: np.ndarray, item: Item, card: Card, scenery: Scenery) -> np.ndarray:
    """Return the colours with the background's exposure and shading."""
    asset, (x, _, width, _), blend = card.picture.asset, card.box, scenery.blend_of(item)
    colour = through_curve(colour, own_tones(item)) if item.member > 1 else colour
    colour = through_curve(colour, matching_curve(asset.record.light or STUDIO, scenery.light, scenery.survey.black))
    roundness = card.substance.roundness
    strength = {"auto": _AUTO_STRENGTH * roundness, "relight": 0.5 + 0.5 * roundness}.get(blend, 0.0)
    over_ground = item.footing and not scenery.is_snowed_over
    ground = scenery.ground_colour(x + width / 2, item.ground_row) if over_ground else None
    steps = None if ground is None else tuple(round(float(level) * _GROUND_STEPS) for level in ground)
    gains = _gains(card.picture, card.flip, scenery.light, steps, strength, blend == "relight")
    shelter = sheltered(item.shelter, (np.arange(len(gains)) + 0.5) / len(gains))
    return shaded(colour, gains + np.log(shelter)[:, None, None])


@lru_cache(maxsize=128)
def _gains(
    picture: Picture, flip: bool, light: Light, steps: tuple[int, ...] | None, strength: float, from_albedo: bool
) -> np.ndarray:
    form = form_of_picture(picture)
    ground = None if steps is None else (steps[0] / _GROUND_STEPS, steps[1] / _GROUND_STEPS, steps[2] / _GROUND_STEPS)
    return reshading(form.mirrored() if flip else form, light, ground, strength, from_albedo)


def _blend_into_background(colour: np.ndarray, alpha: np.ndarray, card: Card, scenery: Scenery) -> None:
    meeting = overlap(card.box, (0, 0, *scenery.plate.canvas))
    if meeting is None:
        return
    (rows, columns), (_, _, width, height) = meeting[0], card.box
    shown = _slices_of(
        (columns.start / width, rows.start / height, columns.stop / width, rows.stop / height), size_of(alpha), False
    )
    box = meeting[1][1].start, meeting[1][0].start, columns.stop - columns.start, rows.stop - rows.start
    behind = cropped(scenery.plate, fitted(box[2:], _BEHIND_SIDE), box)
    colour[shown] = hybrid_blend(colour[shown], alpha[shown], behind)


def _enlarged(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    pixels = cv2.resize(pixels, size, interpolation=cv2.INTER_CUBIC)
    for rows in bands(pixels):  # cubic resampling overshoots, and colour above alpha would glow
        pixels[rows] = cv2.min(pixels[rows], cv2.merge([cv2.extractChannel(pixels[rows], 3)] * 4))
    return pixels


def _cut_by_surroundings(sprite: Patch, item: Item, card: Card, scenery: Scenery) -> None:
    cut_by_holder(sprite, item)
    if item.footing == "water":
        cut_at_waterline(sprite)
    elif item.footing == "ground":
        sink_into_ground(sprite, card, scenery.ground_under(item))
