"""Where a thing may be in the spaces of a solid, so that the camera sees plainly that it is there."""

from __future__ import annotations

import math
from statistics import fmean
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from scenec.assets.records import Space, Triple
from scenec.base.records import replace
from scenec.knowledge.arrangements import arrangement_of
from scenec.knowledge.things import HUNG_FROM, is_a_flower, is_driven
from scenec.knowledge.ways import CROSSING, way_for
from scenec.layout.mounts.mount import Mount, Seating, inset
from scenec.layout.orientations import SIDE_ON, crosswise_turn
from scenec.select.figures import Figure
from scenec.stage.states.lining import LINING

_SUNK_IN_A_BOX = 0.14  # of a lying animal's height: with less it seems to float, and with more its face is hidden
_HIDDEN_BY_RIM = 0.33  # of the height of a thing in a container
_HEAP_STEP = 0.45  # how far each row of a heap shows over the one before it
_STEP_ON_A_LINING = 0.12  # the same, too little to be seen as hovering
_APART = 0.75  # the least distance between two things in a heap, in their widths
_TWO_ABREAST = 1.7  # widths; a little overlap is less odd than a tower
_STACKABLE = 0.4  # the greatest height, in widths, of what lies in a stack
_LYING = 0.55  # the greatest height, in widths, of an animal that lies with its head down
_JUMP = 0.16  # of the jumper's height
_FROM_THE_EDGE = 0.14  # metres from a seat's edge to where one sits
_DEEPEST_SEAT = 0.6  # metres; on anything deeper one sits at the edge
_GRAZING = 0.16  # the slope of a line of sight
_STEM_SUNK, _STEM_TURNS = 0.8, (0.0, 25.0, -25.0)  # in widths of the neck; degrees, so that they fan out in depth
_CHEST, _CHEST_BAND = 0.58, 0.1  # of the height of an upright creature
_UNDER_A_BRIDGE = 20.0  # degrees from head-on, for a boat or a train
_CROWD = 24
_BLOOM, _OVERLAP = 0.14, 0.35  # of the height of a flower, and of what is on it
_LOW_CLEARANCE = 0.3  # metres
_HUNG_AT = 0.97  # of a thing's height
_RING_PITCH = 2.0  # in widths
_ROUND = 0.72  # the square within a circle
_SLEEPING_HEAD = 0.33  # metres from the mattress to the top of a head on the pillow
_PILLOW = 0.07  # metres thick
_SITTING_UP, _LOOKING_OUT = 0.4, 0.44  # metres from the bed's head
_LEAST_CABIN_AREA = 2.0  # square metres; a smaller glazed thing is a jar or a tank


class _Room(Struct, frozen=True):
    """A space as the camera meets it: `across` runs over the picture, and `deep` away from its near edge."""

    space: Space
    is_side_on: bool

    @property
    def across(self) -> float:
        return self._extent(2 if self.is_side_on else 0)

    @property
    def deep(self) -> float:
        return self._extent(0 if self.is_side_on else 2)

    @property
    def floor(self) -> float:
        return self.space.low[1]

    @property
    def roof(self) -> float:
        return self.space.high[1]

    def _extent(self, axis: int) -> float:
        return self.space.high[axis] - self.space.low[axis]

    def mount(self, across: tuple[float, float], back: tuple[float, float], y: float, contact: Triple) -> Mount:
        """`across` is from its middle, and `back` from its near edge."""
        near, far = (self.deep / 2 - distance for distance in back)
        low, high = (
            ((-near, y, across[0]), (-far, y, across[1]))
            if self.is_side_on
            else ((across[0], y, far), (across[1], y, near))
        )
        origin = (self.space.low[0] + self.space.high[0]) / 2, (self.space.low[2] + self.space.high[2]) / 2
        return Mount(low, high, origin, contact)

    def play(self, margin: float) -> tuple[float, float]:
        half = self.across / 2 * (_ROUND if self.space.round else 1)
        return inset(-half, half, margin + 1e-9, margin + 1e-9)


def mount_on_solid(seating: Seating) -> Mount:
    role, support = seating.child.role, seating.support.figure
    assert role.support is not None
    how = role.support.how
    if how == "held" and seating.support.role.is_alive:
        return _held(seating)
    if how == "on" and is_a_flower(seating.support.role.noun) and not support.offers(how):
        return _on_a_bloom(seating)
    spaces = support.spaces_for(how) or [_outside(support, how)]
    if len(spaces) > 1:  # each branch or row of seats takes its share
        turn = seating.place % len(spaces)
        seating = seating._replace(siblings=seating.siblings[turn :: len(spaces)], place=seating.place // len(spaces))
        spaces = spaces[turn:]
    room = _Room(spaces[0], SIDE_ON < abs(seating.orientation.turn) < 180 - SIDE_ON)
    mounts = {"surface": _on_surface, "hollow": _in_hollow, "clearance": _in_clearance, "passage": _in_passage}
    mount = mounts[room.space.kind](seating, room)
    if seating.child.figure.solid and is_driven(role.noun) and way_for(seating.support.role.noun) == CROSSING:
        aside = (1 if role.thing.facing == "right" else -1) * (_UNDER_A_BRIDGE if how == "under" else 90)
        return replace(mount, follows=0, turn=seating.orientation.turn + aside)
    return mount


def _held(seating: Seating) -> Mount:
    """Before the chest of one who is upright, and else at the very front, where the mouth is."""
    owner, thing = seating.support.figure, seating.child.figure
    assert owner.solid is not None
    points = owner.solid.mesh.points * owner.scale
    if owner.height > owner.depth:
        points = points[np.abs(points[:, 1] / owner.height - _CHEST) < _CHEST_BAND]
    x, y, z = points[points[:, 2].argmax()].tolist() if len(points) else (0.0, _CHEST * owner.height, 0.0)
    at = x, max(y, thing.height / 2), z + thing.depth / 2
    return Mount(at, at, contact=(0.0, thing.height / 2, 0.0))


def _on_a_bloom(seating: Seating) -> Mount:
    """Against its face, above the middle. On the very top it would seem to hover."""
    flower, visitor = seating.support.figure, seating.child.figure
    assert flower.solid is not None
    points = flower.solid.mesh.points * flower.scale
    bloom = points[points[:, 1] > (1 - _BLOOM) * flower.height]
    across = (seating.place - (len(seating.siblings) - 1) / 2) * visitor.width
    y = flower.height - max(_BLOOM * flower.height / 2, _OVERLAP * visitor.height)
    at = float(bloom[:, 0].mean()) + across, y, float(bloom[:, 2].max()) + visitor.depth / 2
    return Mount(at, at, contact=_plane(visitor))


def _outside(support: Figure, how: str) -> Space:
    """For a solid that has no such space: the ground before it, or its very top."""
    assert support.solid is not None
    if how in ("under", "at"):
        x, z = support.width / 2, support.depth / 2
        return Space("clearance", (-x, 0, -z), (x, 0, z))
    points = support.solid.mesh.points * support.scale
    central = points[np.abs(points[:, ::2]).max(axis=1) <= 0.25 * max(support.width, support.depth)]
    top = central if len(central) else points
    top = top[top[:, 1] >= top[:, 1].max() - 0.02 * support.height]
    (left, y, back), (right, _, front) = top.min(axis=0).tolist(), top.max(axis=0).tolist()
    return Space("surface", (left, y, back), (right, y + support.height, front))


def _plane(figure: Figure, y: float = 0.0) -> Triple:
    """The contact that puts a card's picture, or a solid's middle, at the point."""
    return 0.0, y, 0.0 if figure.solid else figure.depth / 2


def _seat(figure: Figure) -> Triple | None:
    seat = figure.anchors.seat
    return seat and ((seat[0] - 0.5) * figure.width, (1 - seat[1]) * figure.height, figure.depth / 2)


def _head_first(figure: Figure) -> int:
    """1 if its head is at the end that it looks toward, and -1 for one who lies on their back."""
    head = figure.anchors.head
    return -1 if head and (head[0] - 0.5) * (figure.heading or -1) < -0.2 else 1


def _on_surface(seating: Seating, room: _Room) -> Mount:
    child, figure, count = seating.child, seating.child.figure, len(seating.siblings)
    assert child.role.support is not None
    if seat := _seat(figure):
        return _sitting(seating, room, seat)
    if room.space.name in HUNG_FROM and not child.role.is_alive:
        return _hanging(seating, room)
    reach = min(figure.depth / 2, 0.3 * room.deep)
    margin = (0.5 * (figure.footprint[2] - figure.footprint[0]) if count == 1 else 0.25) * figure.width
    edge = max(reach, room.deep * (1 - _ROUND) / 2 * room.space.round)
    back = inset(0, room.deep, edge + 1e-9, edge + 0.15 * room.deep * (count == 1))
    if seating.slope_to(room.floor) < _GRAZING * (count == 1):  # only near the edge can it be seen to touch
        back = back[0], back[0]
    lift = _JUMP * figure.height * ("jumping" in child.role.looks and not child.blocking)
    contact = (0.0, 0.0, 0.0 if figure.solid else figure.depth / 2 - reach)
    mount = room.mount(room.play(margin), back, room.floor + lift, contact)
    if count > _CROWD and not child.role.thing.arrange:
        return _in_grid(seating, room, contact)
    kind = arrangement_of(child.role.thing)
    if kind and kind.is_round and count > 1:
        return _in_ring(seating, room, contact)
    if kind and kind.is_fixed and count > 1:
        left, right = room.play(0.5 * figure.width)
        x, middle = left + (right - left) * seating.place / (count - 1), (back[0] + back[1]) / 2
        return replace(room.mount((x, x), (middle, middle), room.floor, contact), mirrors=room.is_side_on)
    if child.role.noun.kind == "person" and figure.width > figure.height:  # with the head at the bed's head
        return replace(mount, follows=-_head_first(figure))
    crosses = child.role.support.how == "across" and figure.solid and not child.role.is_on_the_move
    return replace(mount, follows=int(child.role.stance == "riding"), turn=-crosswise_turn(figure) if crosses else None)


def _hanging(seating: Seating, room: _Room) -> Mount:
    """Evenly along the line, or before the hook, each by its top."""
    figure, count = seating.child.figure, len(seating.siblings)
    x = room.across * ((seating.place + 0.5) / count - 0.5)
    back = room.deep / 2 - (figure.depth / 2 if figure.solid else 0.0) * (room.across < figure.width)
    mount = room.mount((x, x), (back, back), room.floor, _plane(figure, _HUNG_AT * figure.height))
    return replace(mount, turn=seating.orientation.turn)


def _in_ring(seating: Seating, room: _Room, contact: Triple) -> Mount:
    count, width = len(seating.siblings), seating.child.figure.width
    radius = max(width, min(_RING_PITCH * count * width / math.tau, min(room.across, room.deep) / 2 - width / 2))
    angle = math.tau * (seating.place + 0.25) / count
    x, back = radius * math.cos(angle), room.deep / 2 + radius * math.sin(angle)
    return room.mount((x, x), (back, back), room.floor, contact)


def _rank(seating: Seating) -> int:
    """Its place among its siblings from the lowest up, since the tall must go at the back."""
    heights = [other.figure.height for other in seating.siblings]
    return int(np.argsort(heights, kind="stable").tolist().index(seating.place))


def _in_grid(seating: Seating, room: _Room, contact: Triple) -> Mount:
    """In staggered rows. So many would never find places by chance where each can be seen."""
    count, widest = len(seating.siblings), max(other.figure.width for other in seating.siblings)
    left, right = room.play(0.4 * widest)
    rows = max(1, round(math.sqrt(count * room.deep / room.across / 1.5)))
    columns = math.ceil(count / rows)
    row, column = divmod(_rank(seating), columns)
    x = left + (right - left) * (column + 0.5 * (row % 2)) / (columns - 0.5)
    back = room.deep * (0.5 + (_ROUND if room.space.round else 1) * ((row + 0.5) / rows - 0.5))
    play = 0.2 * (right - left) / columns
    return room.mount((x - play, x + play), (back, back), room.floor, contact)


def _sitting(seating: Seating, room: _Room, seat: Triple) -> Mount:
    figure = seating.child.figure
    is_astride = "riding" in (figure.card.record.attributes if figure.card else ())
    back = room.deep / 2 if is_astride or room.deep < _DEEPEST_SEAT else _FROM_THE_EDGE
    y = max(room.floor, seat[1] - 0.1)  # the feet stay out of the floor
    across = room.play(0.4 * figure.width)
    if len(seating.siblings) > 1:
        pitch = max((across[1] - across[0]) / (len(seating.siblings) - 1), 0.5 * figure.width)
        x = min(pitch, 1.5 * figure.width) * (seating.place - (len(seating.siblings) - 1) / 2)
        across = x, x
    mount = room.mount(across, (back, back), y, seat)
    return replace(mount, follows=1, drawn_nearer=back + 0.35 * figure.width + 0.15 * is_astride)


def _in_clearance(seating: Seating, room: _Room) -> Mount:
    """As far in as it can be with its head still in view beneath the near edge."""
    figure, slope = seating.child.figure, max(seating.slope_to(room.roof), 0.02)
    if room.roof == 0:
        before = -0.6 * figure.depth
        return room.mount(room.play(figure.width / 2), (before, before), 0.0, (0.0, 0.0, 0.0))
    deepest = min(max((room.roof - 0.8 * figure.height) / slope, 0.05), 0.5 * room.deep)
    if room.roof < _LOW_CLEARANCE:  # a sill or a skirt may hang lower than the space says
        deepest = min(deepest, max(figure.height, 0.05))
    nearest = 0.7 * deepest if len(seating.siblings) == 1 else 0.0
    own = figure.depth / 2 if figure.solid else 0.0
    back = min(nearest + own, room.deep / 2), min(deepest + own, 0.8 * room.deep)
    too_long = max(0.0, figure.width - 0.92 * room.across) / 2  # then its head is in the clear, and the rest may not be
    contact = too_long * _head_first(figure) * figure.heading, 0.0, _plane(figure)[2]
    mount = room.mount(room.play(0.45 * figure.width), (back[0], max(back)), room.floor, contact)
    # Its head goes at the end where the turned edge is farthest back, and hides least.
    is_tight = figure.solid is None and figure.height > 0.6 * room.roof
    return replace(mount, follows=is_tight * _head_first(figure) * (-1 if room.is_side_on else 1))


def _in_passage(seating: Seating, room: _Room) -> Mount:
    """Half-way through a hoop or a door, and half out of the mouth of a tunnel."""
    figure, (_, low, back), (_, _, front) = seating.child.figure, room.space.low, room.space.high
    length = figure.depth if figure.solid else figure.width
    out = (
        (front - back) / 2 + (0.1 - 1.1 * seating.place) * length
        if front - back > length / 2
        else -1.1 * length * seating.place
    )
    is_raised = low > 0.1 * (room.roof - low)
    y = max(0.0, (low + room.roof - figure.height) / 2) if is_raised else low
    mount = room.mount((0, 0), (0, 0), y, _plane(figure))
    return replace(mount, low=(0, y, out), high=(0, y, out), follows=1, turn=abs(seating.orientation.turn))


def _in_hollow(seating: Seating, room: _Room) -> Mount:
    figure, support, seen = seating.child.figure, seating.support.figure, room.space.seen
    middle, is_alone = (room.deep / 2, room.deep / 2), len(seating.siblings) == 1
    across = (0.0, 0.0) if is_alone else room.play(0.4 * figure.width)
    if seen == "covers":
        return _under_covers(seating, room)
    if seen == "glass" and support.width * support.depth > _LEAST_CABIN_AREA:
        return _in_cabin(seating, room)
    if seen == "leaves":
        return room.mount(across, middle, room.floor, _seat(figure) or _plane(figure))
    if seen == "front":
        back = min(room.deep / 2, 0.05 + (figure.depth / 2 if figure.solid else 0.15 * figure.width))
        mount = replace(room.mount(across, (back, back), room.floor, _plane(figure)), floor=room.floor)
        return replace(mount, follows=1, turn=abs(seating.orientation.turn)) if figure.solid else mount
    if figure.is_stem and (figure.anchors.grip or figure.solid):
        return _in_vase(seating, room)
    return _in_heap(seating, room)


def _in_vase(seating: Seating, room: _Room) -> Mount:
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


def _heap_place(seating: Seating, room: _Room, width: float, mouth: float) -> _HeapPlace:
    figure, count = seating.child.figure, len(seating.siblings)
    usable = (room.across + mouth) / 2 * 0.95 if room.space.round else room.across
    deep = usable if room.space.round else room.deep
    # Cards may overlap a little. Solids would pass through each other, and through the walls.
    closest = 1.0 if figure.solid else 0.85
    may_squeeze = count > 2 and usable > _TWO_ABREAST * width and figure.height >= _STACKABLE * width
    abreast = max(int(usable / (closest * width)), 1 + may_squeeze)
    rows = math.ceil(count / min(abreast, math.ceil(1.4 * math.sqrt(count))))
    per_row = math.ceil(count / rows)
    row, column = divmod(_rank(seating) if rows > 1 else seating.place, per_row)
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


def _girth(solid: Figure, room: _Room) -> float:
    """In a round hollow it may be turned any way, and in a square one it lies square."""
    if not room.space.round or solid.solid is None:
        return max(solid.width, solid.depth)
    return 2 * solid.scale * float(np.hypot(*solid.solid.mesh.points.T[::2]).max())


def _in_heap(seating: Seating, room: _Room) -> Mount:
    """In rows from the near wall back, each hidden a little by what is before it."""
    figure, figures = seating.child.figure, [other.figure for other in seating.siblings]
    width = fmean(
        other.width if other.card or seating.child.role.is_alive else _girth(other, room) for other in figures
    )
    height = fmean(other.height for other in figures)
    mouth = seating.support.figure.mouth_of(room.space)
    x, back, row, pitch, aside = _heap_place(seating, room, width, mouth)
    slope = max(seating.slope_to(room.roof), 0.0)
    if seat := _seat(figure):
        y = max(room.floor + 0.05, room.roof - 0.22)
        return replace(room.mount((x, x), (back, back), y, seat), follows=1, floor=room.floor)
    if room.space.name == LINING and (len(figures) == 1 or math.hypot(pitch, aside) >= _APART * width):
        y = room.floor + _STEP_ON_A_LINING * min(other.height for other in figures) * row
        return replace(room.mount((x, x), (back, back), y, _plane(figure)), floor=room.floor)
    # What is too low to be seen over the rim lies on something that the near wall hides.
    rim = room.floor if room.space.seen == "glass" else room.roof - _HIDDEN_BY_RIM * figure.height
    is_posed = seating.child.role.is_alive and figure.solid is not None
    if is_posed and room.space.seen != "glass" and figure.height < _LYING * figure.width:  # its head is low
        rim = room.roof - _SUNK_IN_A_BOX * figure.height * (not room.space.round)
    if room.space.seen == "glass" and "swims" in seating.child.role.noun.traits:
        rim, slope = (room.floor + room.roof - figure.height) / 2, 0.0
    # Rows that have no room behind each other are piled up instead.
    piled = height * math.sqrt(max(_APART**2 - (pitch**2 + aside**2) / width**2, 0.0)) + slope * pitch
    rise = max(_HEAP_STEP * height, piled)
    if figure.solid and pitch < _APART * width and height < _STACKABLE * width:
        rise = height + slope * pitch
    rise = 0.0 if is_posed else rise  # animals do not lie on one another
    y = max(room.floor, rim - slope * (back + (mouth - room.across) / 2 * room.space.round) + rise * row)
    y = max(y, room.floor + (rise - slope * pitch) * row * (room.space.name == LINING))
    mount = replace(room.mount((x, x), (back, back), y, _plane(figure)), floor=room.floor)
    is_squared = figure.solid and not room.space.round and len(figures) > 1
    return replace(mount, follows=1, turn=abs(seating.orientation.turn)) if is_squared else mount


def _in_cabin(seating: Seating, room: _Room) -> Mount:
    """By the near window, with its head as high as the roof lets it be seen."""
    figure, count = seating.child.figure, len(seating.siblings)
    back = min(0.2 + 0.15 * figure.width + 0.35 * seating.place, 0.8 * room.deep)
    headroom = 0.05 + back * max(seating.slope_to(room.roof), 0.0)
    x = (seating.place - (count - 1) / 2) * min(1.1 * figure.width, room.across / count)
    head = figure.anchors.head[0] - 0.5 if figure.anchors.head else 0.3 * figure.heading
    contact = head * figure.width, 0.0, _plane(figure)[2]
    mount = room.mount((x, x), (back, back), room.roof - headroom - figure.height, contact)
    return replace(mount, follows=1, floor=room.floor)


def _under_covers(seating: Seating, room: _Room) -> Mount:
    """With the head on the pillow, which is at the back of the bed."""
    figure, count = seating.child.figure, len(seating.siblings)
    length, width = room.space.high[2] - room.space.low[2], room.space.high[0] - room.space.low[0]
    x, seat = width * ((seating.place + 0.45) / count - 0.5), _seat(figure)
    if figure.lean:  # a sleeper: all but the head is sunk into the bed
        head = _SLEEPING_HEAD if figure.shown == 1 else 0.1 + 0.62 * figure.height
        y, z, follows = room.floor + head - figure.height, 0.08 + figure.width / 2, -_head_first(figure)
    elif figure.solid and figure.height < _SLEEPING_HEAD:  # so small a sleeper lies on the pillow
        y, z, follows = room.floor + _PILLOW, 0.08 + figure.width / 2, -1
    else:
        y, z, follows = room.floor, _SITTING_UP if seat else _LOOKING_OUT, 1 if seat else -1
    mount = room.mount((0, 0), (0, 0), y, seat or _plane(figure))
    return replace(mount, low=(x, y, z - length / 2), high=(x, y, z - length / 2), follows=follows, floor=room.floor)
