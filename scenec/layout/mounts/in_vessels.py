"""Where things are in a vessel that is seen from above or through glass: standing, side by side, or heaped."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from scenec.base.records import replace
from scenec.knowledge.things import is_driven, is_openwork
from scenec.layout.mounts.mount import Mount, Seating
from scenec.layout.mounts.rooms import ROUND, Room, plane_of, rank_of, seat_of
from scenec.select.figures import Figure
from scenec.select.uprights import Upright
from scenec.stage.states.lining import LINING

_SUNK_IN_A_BOX = 0.14  # of a lying animal's height: with less it seems to float, and with more its face is hidden
_HIDDEN_BY_RIM = 0.33  # of the height of a thing in a container
_HEAP_STEP = 0.45  # how far each row of a heap shows over the one before it
_STEP_ON_A_LINING = 0.12  # the same, too little to be seen as hovering
_APART = 0.75  # the least distance between two things in a heap, in their widths
_TWO_ABREAST = 1.7  # widths; a little overlap is less odd than a tower
_STACKABLE = 0.4  # the greatest height, in widths, of what lies in a stack
_STEM_SUNK, _STEM_TURNS = 0.8, (0.0, 25.0, -25.0)  # in widths of the neck; degrees, so that they fan out in depth
_SHOWN_OVER_THE_RIM = 0.45  # of the length of what stands in a vessel that one cannot see into
_SHOWN_OF_A_FAN = (0.97, 0.8, 0.55)  # of the height of each, from the back
_SUNK_IN_A_BOWL = 0.45  # of its depth
_SHALLOW = 0.3  # the greatest depth of a pan or a tray, in its widths
_SQUEEZE, _LOOSE = 1.4, 1.35  # how far rows may be pressed together, and drawn apart
_NESTLED = 0.5  # of their height, from one long thing to that which lies on it
_BY_THE_WALL = 0.8  # of the way to it
_LONG = 1.8  # in its breadths: such things lie side by side, all one way


def in_vessel(seating: Seating, room: Room) -> Mount:
    figure = seating.child.figure
    if isinstance(figure.solid, Upright):
        return _filed(seating, room) if figure.solid.is_flat else _standing(seating, room)
    if figure.is_stem and (figure.anchors.grip or figure.solid):
        return _in_vase(seating, room)
    lying = tuple(each for each in seating.siblings if not each.figure.is_stem or each is seating.child)
    seating = seating._replace(
        siblings=lying, place=sum(not each.figure.is_stem for each in seating.siblings[: seating.place])
    )
    return _side_by_side(seating, room) or _in_heap(seating, room)


def _standing(seating: Seating, room: Room) -> Mount:
    """Leaning on the rim, each behind the last, and raised until enough of it shows."""
    figure, count, depth = seating.child.figure, len(seating.siblings), room.roof - room.floor
    slope, mouth = math.tan(math.radians(figure.lean)), seating.support.figure.mouth_of(room.space)
    sunk = depth if room.space.seen == "glass" else min(depth, (1 - _SHOWN_OVER_THE_RIM) * figure.height)
    sunk = min(sunk, _SUNK_IN_A_BOWL * depth) if abs(slope) > 1 else sunk
    at_the_rim = _BY_THE_WALL * mouth / 2 * min(1.0, 2 * abs(slope))
    x = math.copysign(1, slope) * max(at_the_rim - abs(slope) * sunk, -_BY_THE_WALL * room.across / 2)
    back = room.deep * (0.5 + ((seating.place + 0.5) / count - 0.5) * (ROUND if room.space.round else 1))
    mount = room.mount((x, x), (back, back), room.roof - sunk, (0.0, 0.0, 0.0))
    return replace(mount, mirrors=False, follows=1, turn=abs(seating.orientation.turn) + 90 * room.is_side_on)


def _filed(seating: Seating, room: Room) -> Mount:
    """Flat things along the length of the hollow, fanned out, with the upright one at the back and highest."""
    figure, count, is_lengthwise = seating.child.figure, len(seating.siblings), room.across >= room.deep
    away = (0.5 - (seating.place + 0.5) / count) * min(room.across, room.deep)
    x, back = (0.0, away) if is_lengthwise else (-away, 0.0)
    shown = _SHOWN_OF_A_FAN[max(seating.place - count, -len(_SHOWN_OF_A_FAN))]
    y = max(room.floor, room.roof - (1 - shown) * figure.height)
    mount = room.mount((x, x), (room.deep / 2 + back,) * 2, y, (0.0, 0.0, 0.0))
    return replace(mount, follows=1, turn=abs(seating.orientation.turn) + 90 * (is_lengthwise == room.is_side_on))


def _side_by_side(seating: Seating, room: Room) -> Mount | None:
    """On the bottom in rows, each lying across the picture. None for what is better heaped, or does not fit."""
    figure, figures = seating.child.figure, [other.figure for other in seating.siblings]
    sides = [(min(each.width, each.depth), max(each.width, each.depth)) for each in figures]
    lie_low = all(
        each.solid and (length > _LONG * breadth or each.height < _STACKABLE * breadth)
        for each, (breadth, length) in zip(figures, sides, strict=True)
    )
    if len(figures) == 1 or seating.child.role.is_alive or not (lie_low and _shows_its_bottom(room, figures)):
        return None
    rows = _rows_of([length for _, length in sides], room.across)
    breadths = [max(sides[i][0] for i in row) for row in rows]
    is_flared = room.space.round and room.space.name == LINING
    deep = (room.deep + seating.support.figure.mouth_of(room.space)) / 2 if is_flared else room.deep
    if sum(breadths) > _SQUEEZE * deep:
        return None
    number, row = next((number, row) for number, row in enumerate(rows) if seating.place in row)
    spread = min(_LOOSE, deep / sum(breadths))
    back = room.deep / 2 + spread * _middle_of(number, breadths)
    x = _middle_of(row.index(seating.place), [sides[i][1] for i in row])
    mount = replace(room.mount((x, x), (back, back), room.floor, plane_of(figure)), floor=room.floor)
    is_crosswise = (figure.depth > figure.width) != room.is_side_on
    return replace(mount, follows=1, turn=abs(seating.orientation.turn) + 90 * is_crosswise)


def _rows_of(lengths: Sequence[float], across: float) -> list[list[int]]:
    """The numbers of the things in each row, where a row takes as many as it has room for."""
    rows: list[list[int]] = [[]]
    for number, length in enumerate(lengths):
        if rows[-1] and length + sum(lengths[i] for i in rows[-1]) > across:
            rows.append([])
        rows[-1].append(number)
    return rows


def _middle_of(number: int, sizes: Sequence[float]) -> float:
    """How far that one of some that touch is from the middle of them all."""
    return sum(sizes[:number]) + (sizes[number] - sum(sizes)) / 2


def _shows_its_bottom(room: Room, figures: Sequence[Figure]) -> bool:
    """Whether the camera sees what the things lie on, so that none of them may be raised."""
    return room.space.name == LINING or room.roof - room.floor < min(
        _SHALLOW * room.deep, min(each.height for each in figures) + room.deep / 5
    )


def _in_vase(seating: Seating, room: Room) -> Mount:
    """The fullest flowers go at the back, where they hide least."""
    figure = seating.child.figure
    smaller = sum(_bulk(other.figure) < _bulk(figure) for other in seating.siblings)
    back = room.deep * (0.4 + 0.2 * smaller / len(seating.siblings))
    if figure.anchors.grip is None:  # a solid, whose origin is the foot of its stem
        y = room.roof - _STEM_SUNK * min(room.across, room.roof - room.floor)
        return replace(room.mount((0, 0), (back, back), y, (0.0, 0.0, 0.0)), turn=_STEM_TURNS[seating.place % 3])
    x, (grip_x, grip_y) = room.across * figure.lean / 110, figure.anchors.grip
    contact = (grip_x - 0.5) * figure.width, (1 - grip_y) * figure.height, figure.depth / 2
    mount = room.mount((x, x), (back, back), room.roof - 0.06 * (room.roof - room.floor), contact)
    return replace(mount, mirrors=False, turn=90.0 * (figure.heading or -1))


def _bulk(figure: Figure) -> float:
    return figure.width * figure.height * float((figure.pixels[::4, ::4, 3] > 127).mean() if figure.card else 1)


class _HeapPlace(NamedTuple):
    across: float
    back: float
    row: int
    pitch: float  # from one row to the next
    aside: float  # and how far across


def _heap_place(seating: Seating, room: Room, width: float, mouth: float) -> _HeapPlace:
    figure, count = seating.child.figure, len(seating.siblings)
    usable = (room.across + mouth) / 2 * 0.95 if room.space.round else room.across
    deep = usable if room.space.round else room.deep
    # Cards may overlap a little. Solids would pass through each other, and through the walls.
    closest = 1.0 if figure.solid else 0.85
    may_squeeze = count > 2 and usable > _TWO_ABREAST * width and figure.height >= _STACKABLE * width
    abreast = max(int(usable / (closest * width)), 1 + may_squeeze)
    rows = math.ceil(count / min(abreast, math.ceil(1.4 * math.sqrt(count))))
    per_row = math.ceil(count / rows)
    row, column = divmod(rank_of(seating) if rows > 1 else seating.place, per_row)
    slack = max(deep - width, 0.0) if figure.solid else deep
    pitch = min(0.9 * width, 0.7 * deep / rows, slack / max(rows - 1, 1))
    back = room.deep / 2 + pitch * (row - (rows - 1) / 2)
    if count == 1 and room.space.seen == "top":  # by the near wall, which then hides part of it from any height
        back = min(back, 0.1 * room.deep + 0.6 * max(figure.depth, 0.6 * figure.width))
    chord = usable * math.sqrt(max(1 - (2 * back - room.deep) ** 2 / usable**2 * room.space.round, 0.3))
    step = min(1.05 * width, max(chord - width, 0.7 * width * (per_row - 1)) / max(per_row - 1, 1))
    # Each row lies in the gaps of the one before it, as far as the walls allow.
    spare = max(chord - width - step * (per_row - 1), (mouth - usable) / 2, 0.0)
    aside = min(step / 2, spare) * (rows > 1 and per_row > 1)
    missing = per_row - min(per_row, count - row * per_row)  # a short row is in the middle
    first = -step * (per_row - 1) / 2 + aside * ((row + missing) % 2 - 0.5)
    return _HeapPlace(first + step * (column + missing / 2), back, row, pitch, aside)


def _girth(solid: Figure, room: Room) -> float:
    """In a round hollow it may be turned any way, and in a square one it lies square."""
    if not room.space.round or solid.solid is None:
        return max(solid.width, solid.depth)
    return 2 * solid.scale * float(np.hypot(*solid.solid.mesh.points.T[::2]).max())


def _in_heap(seating: Seating, room: Room) -> Mount:
    """In rows from the near wall back, each hidden a little by what is before it."""
    figure, figures = seating.child.figure, [other.figure for other in seating.siblings]
    width = fmean(
        other.width if other.card or seating.child.role.is_alive else _girth(other, room) for other in figures
    )
    height = fmean(other.height for other in figures)
    mouth = seating.support.figure.mouth_of(room.space)
    x, back, row, pitch, aside = _heap_place(seating, room, width, mouth)
    slope = max(seating.slope_to(room.roof), 0.0)
    if seat := seat_of(figure):
        y = max(room.floor + 0.05, room.roof - 0.22)
        return replace(room.mount((x, x), (back, back), y, seat), follows=1, floor=room.floor)
    is_one_layer = len(figures) == 1 or math.hypot(pitch, aside) >= _APART * width
    is_flat = height < _STACKABLE * width and room.space.name != LINING
    if _shows_its_bottom(room, figures) and (is_one_layer or is_flat) and not is_driven(seating.support.role.noun):
        y = room.floor + _STEP_ON_A_LINING * min(other.height for other in figures) * row
        return replace(room.mount((x, x), (back, back), y, plane_of(figure)), floor=room.floor)
    # What is too low to be seen over the rim lies on something that the near wall hides.
    is_seen_through = room.space.seen == "glass" or is_openwork(seating.support.role.noun)
    rim = room.floor if is_seen_through else room.roof - _HIDDEN_BY_RIM * figure.height
    is_posed = seating.child.role.is_alive and figure.solid is not None
    if is_posed and room.space.seen != "glass" and figure.lies_low:  # its head is low
        rim = room.roof - _SUNK_IN_A_BOX * figure.height * (not room.space.round)
    if room.space.seen == "glass" and "swims" in seating.child.role.noun.traits:
        rim, slope = (room.floor + room.roof - figure.height) / 2, 0.0
    # Rows that have no room behind each other are piled up instead.
    piled = height * math.sqrt(max(_APART**2 - (pitch**2 + aside**2) / width**2, 0.0)) + slope * pitch
    rise = max(_HEAP_STEP * height, piled)
    if figure.solid and pitch < _APART * width and height < _STACKABLE * width:
        rise = height + slope * pitch
    if all(max(each.width, each.depth) > _LONG * min(each.width, each.depth) for each in figures if each.solid):
        rise = min(rise, _NESTLED * height) if figure.solid and room.space.seen != "glass" else rise
    rise = (
        0.0 if is_posed or (is_openwork(seating.support.role.noun) and is_one_layer) else rise
    )  # animals do not lie on one another
    y = max(room.floor, rim - slope * (back + (mouth - room.across) / 2 * room.space.round) + rise * row)
    if figure.height > _LONG * (lowest := min(other.height for other in figures)):  # it would tower over a heap
        y = max(room.floor, min(y, room.roof + _HEAP_STEP * lowest * row - _HIDDEN_BY_RIM * figure.height))
    y = max(y, room.floor + (rise - slope * pitch) * row * (room.space.name == LINING))
    mount = replace(room.mount((x, x), (back, back), y, plane_of(figure)), floor=room.floor)
    is_squared = figure.solid and not room.space.round and len(figures) > 1
    return replace(mount, follows=1, turn=abs(seating.orientation.turn)) if is_squared else mount
