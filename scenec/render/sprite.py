"""One cut-out, from its pack to the canvas: painted, lit, joined to the background, and cut by what it stands in."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.layout.placed import Placed, overlap
from scenec.layout.visibility import covered_by_support
from scenec.render.contact import shelter, sink_into_ground
from scenec.render.exposure import STUDIO, matching_curve
from scenec.render.form import form_of
from scenec.render.optics import add_grain, grain_of, match_sharpness
from scenec.render.patch import LEVELS, Patch, bands, fade, fitted, size_of, through_curve
from scenec.render.plate import cropped
from scenec.render.poisson import hybrid_blend
from scenec.render.recolour import recoloured
from scenec.render.relight import reshading, shaded
from scenec.render.rim import clear_rim
from scenec.render.scenery import Scenery
from scenec.render.spill import without_spill
from scenec.render.water import cut_at_waterline
from scenec.select.paints import paints_needed

# The contour makes a pillow of everything, which suits a sheep far better than a bus.
_ROUNDNESS = {"animal": 1.0, "food": 0.9, "person": 0.9, "plant": 0.7, "vehicle": 0.35, "furniture": 0.3}
_USUAL_ROUNDNESS = 0.45
_AUTO_STRENGTH = 0.65
_ON_THE_GROUND = ("land", "under", "at")


def sprite_of(placed: Placed, scenery: Scenery, blend: str) -> Patch:
    source, size = placed.actor.figure.pixels, placed.box[2:]
    # Colour is worked on at the smaller of the two sizes, since enlarging adds nothing to work on.
    enlarged = size[1] > len(source)
    straight = cv2.cvtColor(placed.resampled(source, size_of(source) if enlarged else size), cv2.COLOR_mRGBA2RGBA)
    colour, alpha = cv2.cvtColor(straight, cv2.COLOR_RGBA2RGB), cv2.extractChannel(straight, 3)
    zoom = size[1] / len(source)

    if scenery.preset.lifelike:
        clear_rim(colour, alpha, min(zoom, 1.0))
    if blend != "alpha" and placed.actor.role.noun.kind == "animal":
        colour = without_spill(colour, alpha)
    colour = _painted(colour, alpha, placed)
    if blend != "alpha":
        colour = _lit(colour, placed, scenery, blend)
        wanted, own = scenery.survey.grain * min(scenery.view.zoom, 1.0), grain_of(colour, alpha)
        add_grain(colour, max(wanted**2 - own**2, 0) ** 0.5)
    if blend == "poisson" and placed.parent is None:  # what rests on something has that behind it
        _join(colour, alpha, placed, scenery)
    colour = _through_air(scenery.subject_grade.applied(colour), placed, scenery)

    pixels = cv2.cvtColor(cv2.merge([colour, alpha]), cv2.COLOR_RGBA2mRGBA)
    if blend != "alpha":
        pixels = match_sharpness(pixels, zoom, scenery.view.zoom)
    sprite = Patch(*placed.box[:2], _enlarged(pixels, size) if enlarged else pixels)
    _cut(sprite, placed, scenery)
    return sprite


def is_afloat(placed: Placed) -> bool:
    return placed.actor.role.stance == "water" and not placed.floating


def is_on_the_ground(placed: Placed) -> bool:
    role = placed.actor.role
    return role.stance in _ON_THE_GROUND and role.medium == "land" and not placed.floating


def _painted(colour: np.ndarray, alpha: np.ndarray, placed: Placed) -> np.ndarray:
    role, figure = placed.actor.role, placed.actor.figure
    assert figure.asset is not None
    paints = paints_needed([look.value for look in role.thing.attributes], role.noun, figure.asset.record)
    if not paints:
        return colour
    sample = cv2.cvtColor(figure.pixels, cv2.COLOR_mRGBA2RGBA)
    if figure.body:  # the rest of a compound is some other thing
        sample, alpha = sample[_window(figure.body, size_of(sample), False)], alpha.copy()
        window = _window(figure.body, size_of(alpha), placed.flip)
        body = alpha[window].copy()
        alpha[:] = 0
        alpha[window] = body
    return recoloured(colour, alpha, paints, role.noun.kind, sample)


def _window(rect: tuple[float, ...], size: tuple[int, int], flip: bool) -> tuple[slice, slice]:
    left, right = (1 - rect[2], 1 - rect[0]) if flip else (rect[0], rect[2])
    x, y = min(int(left * size[0]), size[0] - 1), min(int(rect[1] * size[1]), size[1] - 1)
    return slice(y, max(y + 1, round(rect[3] * size[1]))), slice(x, max(x + 1, round(right * size[0])))


def _lit(colour: np.ndarray, placed: Placed, scenery: Scenery, blend: str) -> np.ndarray:
    role, asset, (x, _, width, _) = placed.actor.role, placed.actor.figure.asset, placed.box
    assert asset is not None
    colour = through_curve(colour, matching_curve(asset.record.light or STUDIO, scenery.light, scenery.survey.black))
    roundness = _ROUNDNESS.get(role.noun.kind, _USUAL_ROUNDNESS)
    strength = {"auto": _AUTO_STRENGTH * roundness, "relight": 0.5 + 0.5 * roundness}.get(blend, 0.0)
    over_ground = (is_on_the_ground(placed) or is_afloat(placed)) and not scenery.is_snowed_over
    ground = scenery.ground_colour(x + width / 2, placed.depth) if over_ground else None
    gains = reshading(form_of(placed), scenery.light, ground, strength, from_albedo=blend == "relight")
    return shaded(colour, gains + shelter(placed, len(gains))[:, None, None])


def _join(colour: np.ndarray, alpha: np.ndarray, placed: Placed, scenery: Scenery) -> None:
    meeting = overlap(placed.box, (0, 0, *scenery.view.canvas))
    if meeting is None:
        return
    (rows, columns), (_, _, width, height) = meeting[0], placed.box
    shown = _window(
        (columns.start / width, rows.start / height, columns.stop / width, rows.stop / height), size_of(alpha), False
    )
    box = meeting[1][1].start, meeting[1][0].start, columns.stop - columns.start, rows.stop - rows.start
    colour[shown] = hybrid_blend(colour[shown], alpha[shown], cropped(scenery.view, fitted(box[2:], 256), box))


def _through_air(colour: np.ndarray, placed: Placed, scenery: Scenery) -> np.ndarray:
    clarity = scenery.clarity_of(placed)
    return colour if clarity > 0.99 else through_curve(colour, clarity * LEVELS + (1 - clarity) * scenery.air)


def _enlarged(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    pixels = cv2.resize(pixels, size, interpolation=cv2.INTER_CUBIC)
    for rows in bands(pixels):  # cubic resampling overshoots, and colour above alpha would glow
        pixels[rows] = cv2.min(pixels[rows], cv2.merge([cv2.extractChannel(pixels[rows], 3)] * 4))
    return pixels


def _cut(sprite: Patch, placed: Placed, scenery: Scenery) -> None:
    if (cover := covered_by_support(placed)) is not None:
        fade(sprite.pixels, 1 - cover)
    if is_afloat(placed):
        cut_at_waterline(sprite)
    elif is_on_the_ground(placed):
        sink_into_ground(sprite, placed, scenery.ground_under(placed))
