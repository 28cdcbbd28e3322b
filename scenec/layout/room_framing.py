"""Framing a room around its own furniture: the closest crop that holds what is placed by it, and all the rest."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from scenec.layout.berth_framing import EITHER_SIDE, berthed_bounds, cut_across_ends, points_of_the_place, sides_of
from scenec.layout.needs import Needs, seen_size
from scenec.layout.view import View
from scenec.select.cast import Actor, BackdropOption, Cast, Support
from scenec.select.spots import Spot, room_height
from scenec.stage.camera import Box, Camera

_MOST_ENLARGEMENT = 2.0  # of the background's pixels
_MOST_FOR_SMALL_THINGS, _SMALL = 3.2, 0.35  # where all is under so many metres, and would be specks
_MARGIN = 1.3
_FOREGROUND = 0.16  # of the frame, before things that stand at the wall; more would be bare floor
_CONTEXT = 1.5  # metres: at most this much of a piece, about the things, need be seen for it to be named
_CONTEXT_OF_A_SURFACE = 0.7
_AIR = 0.4  # metres over what is on a surface
_OUT_FROM_THE_WALL = 1.0  # metres, besides their own depth, at which the other things stand
_LOWEST_FOOT = 0.9  # of the background's height
_ELBOW_ROOM = 1.3  # of their summed widths

_Point = tuple[float, float, float]


def room_view(
    cast: Cast, needs: Needs, option: BackdropOption, canvas: tuple[int, int], shrink: float
) -> tuple[View, float]:
    """The view, and the row on which the things that no furniture places should stand."""
    record, lens = option.backdrop.record, option.lens
    camera = Camera(record.size, record.focal * lens, record.size[0] / 2, record.horizon, room_height(record))
    placed = [(a, spot.scaled(1.0, lens)) for a in cast.actors if (spot := option.spot_of(a.role)) and not spot.berth]
    berthed = berthed_bounds(cast, needs, option)
    points = [point for actor, spot in placed for point in _points_to_show(actor, spot, cast)]
    points += [point for bounds in berthed.values() for point in bounds.shown]
    points += points_of_the_place(cast, option, points)
    free = [actor for actor in cast.actors if not actor.role.support and not option.spot_of(actor.role)]
    fronts = [spot.depths[0] for _, spot in placed] + [bounds.front for bounds in berthed.values()]
    distance = max([spot.piece.high[2] for _, spot in placed] or fronts)
    if free:
        sides = sides_of(free, cast) if berthed else {}
        distance = min(fronts) - _OUT_FROM_THE_WALL * (not sides) - max(a.figure.depth for a in free)
        distance = max(distance, camera.ground_distance(_LOWEST_FOOT * record.size[1]))
        points += _room_for(free, needs, points, distance, sides)
    columns, rows = camera.project(*np.array(points).T)
    are_small = not free and all(max(seen_size(actor.figure)) < _SMALL for actor, _ in placed)
    is_in_use = not free and any(actor.blocking for actor, _ in placed)  # hands and faces are small
    most = _MOST_FOR_SMALL_THINGS if are_small or berthed or is_in_use else _MOST_ENLARGEMENT
    crop = _crop_over(columns, rows, record.size, canvas, min(shrink, 1.0), most, _FOREGROUND if berthed else 1.0)
    crop = cut_across_ends(_shifted_over(crop, camera, placed, record.size), camera, berthed.values())
    view = View(option, canvas, crop, camera.height, lens)
    return view, float(view.camera.ground_row(distance))


def _points_to_show(actor: Actor, spot: Spot, cast: Cast) -> Iterator[_Point]:
    """The corners of the thing at the middle of its spot, and of as much of the piece as is near it."""
    if spot.rests == "fitted":
        yield from _points_of_a_fitting(actor, spot, cast)
        return
    row = sum(seen_size(other.figure)[0] for other in cast.actors if _shares(other, actor))
    middle, half, z = sum(spot.span) / 2, _ELBOW_ROOM * row / 2, spot.front_of(actor.figure.depth)
    top = spot.y + min(actor.figure.height, spot.headroom if spot.rests != "floor" else np.inf)
    yield from ((middle - half, spot.y, z), (middle + half, top + _AIR * (spot.rests == "surface"), z))
    (left, bottom, near), (right, piece_top, _) = spot.piece.low, spot.piece.high
    context = _CONTEXT_OF_A_SURFACE if spot.rests == "surface" else _CONTEXT
    x = np.clip([middle - half - context / 2, middle + half + context / 2], left, right)
    y = np.clip([spot.y - context / (2 if spot.rests == "surface" else 1), top + context], bottom, piece_top)
    yield from ((x[0], y[0], near), (x[1], y[1], near))


def _points_of_a_fitting(actor: Actor, spot: Spot, cast: Cast) -> Iterator[_Point]:
    """The corners of the fitting at the wall, and of whoever acts on it."""
    middle, wall = (spot.piece.low[0] + spot.piece.high[0]) / 2, spot.piece.high[2]
    fitting = next(other for other in reversed(cast.actors) if other.role.by_furniture == actor.role.by_furniture)
    is_hung = spot.y > 0 or (fitting is not actor and fitting.role.stance == "held")
    bottom, half = spot.piece.low[1] * is_hung, fitting.figure.width / 2
    if (
        is_hung
        and fitting.blocking
        and fitting.blocking.offset
        and fitting.role.support == Support("held", actor.role.name)
    ):
        bottom = fitting.blocking.offset[1]  # it hangs at the height of its user
    yield from (
        (middle - half, bottom - _AIR * is_hung, wall),
        (middle + half, max(bottom, spot.y) + fitting.figure.height, wall),
    )
    (x, _), (z, _), half = spot.span, spot.depths, actor.figure.width / 2
    yield from ((x - half, spot.y, z - actor.figure.depth / 2), (x + half, spot.y + actor.figure.height, z))


def _shares(one: Actor, other: Actor) -> bool:
    first, second = one.role.by_furniture, other.role.by_furniture
    return bool(first and second and (first.piece, first.where) == (second.piece, second.where))


def _room_for(
    free: Sequence[Actor], needs: Needs, points: Sequence[_Point], z: float, sides: Mapping[str, int]
) -> list[_Point]:
    """Floor and height for the other things: on their `sides` of those that are placed, or else toward the middle."""
    left, right = (bound(x * z / far for x, _, far in points) for bound in (min, max))
    widths = dict.fromkeys((-1, 0, 1), 0.0)
    for actor in free:
        side = sides.get(actor.role.name)
        inward = 1 if left + right < 0 else -1
        width = actor.blocking.extent[0] if actor.blocking and actor.blocking.extent else seen_size(actor.figure)[0]
        widths[inward if side in (None, EITHER_SIDE) else side or 0] += _ELBOW_ROOM * width
    spread = max(0.0, widths[0] - (right - left)) / 2
    tallest = max(needs.tallest, *(actor.figure.height for actor in free))
    return [(right + widths[1] + spread, 0.0, z), (left - widths[-1] - spread, tallest, z)]


def _crop_over(
    columns: np.ndarray,
    rows: np.ndarray,
    size: tuple[int, int],
    canvas: tuple[int, int],
    shrink: float,
    most: float,
    foreground: float,
) -> Box:
    """The smallest crop of the canvas's shape that holds those pixels with a margin, as far as the picture goes.

    At most the `foreground` share of it is below them.
    """
    wanted = _MARGIN * max(np.ptp(columns) / canvas[0], np.ptp(rows) / canvas[1])
    pixels = min(max(wanted, 1 / most) / shrink, size[0] / canvas[0], size[1] / canvas[1])
    width, height = (min(side, max(1, round(pixels * wide))) for side, wide in zip(size, canvas, strict=True))
    left = round(float(np.clip((columns.min() + columns.max() - width) / 2, 0, size[0] - width)))
    spare = height - np.ptp(rows)
    top = round(float(np.clip(rows.max() + min(spare / 2, foreground * height) - height, 0, size[1] - height)))
    return left, top, width, height


def _shifted_over(crop: Box, camera: Camera, placed: Sequence[tuple[Actor, Spot]], size: tuple[int, int]) -> Box:
    """The crop, slid sideways if it cuts into a short spot, whose thing cannot step aside as the rest can."""
    left, top, width, height = crop
    for actor, spot in placed:
        first, last = camera.project(np.array(spot.span), 0, spot.front_of(actor.figure.depth))[0]
        if last - first < width / _MARGIN:
            margin = (_MARGIN - 1) / 2 * (last - first)
            left = min(max(left, round(last + margin) - width), round(first - margin))
    return min(max(left, 0), size[0] - width), top, width, height
