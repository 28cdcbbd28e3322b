"""Where a thing may be in the spaces of a solid, so that the camera sees plainly that it is there."""

from __future__ import annotations

import math

import numpy as np

from scenec.assets.records import Space, Triple
from scenec.base.records import replace
from scenec.knowledge.arrangements import arrangement_of
from scenec.knowledge.things import HUNG_FROM, goes_at_the_head, is_a_dish, is_a_flower, is_driven
from scenec.knowledge.ways import CROSSING, way_for
from scenec.layout.mounts.in_vessels import in_vessel
from scenec.layout.mounts.mount import Mount, Seating, inset
from scenec.layout.mounts.rooms import ROUND, Room, plane_of, rank_of, seat_of
from scenec.layout.orientations import SIDE_ON, crosswise_turn
from scenec.select.figures import Figure

_JUMP = 0.16  # of the jumper's height
_FROM_THE_EDGE = 0.14  # metres from a seat's edge to where one sits
_DEEPEST_SEAT = 0.6  # metres; on anything deeper one sits at the edge
_GRAZING = 0.16  # the slope of a line of sight
_CHEST, _CHEST_BAND = 0.58, 0.1  # of the height of an upright creature
_UNDER_A_BRIDGE = 20.0  # degrees from head-on, for a boat or a train
_CROWD = 24
_BLOOM, _OVERLAP = 0.14, 0.35  # of the height of a flower, and of what is on it
_CROWDED = 1.4  # widths of a clearance
_HERD_PITCH, _HERD_STAGGER = 1.1, 0.4  # widths of an animal
_LOW_CLEARANCE = 0.3  # metres
_HUNG_AT = 0.97  # of a thing's height
_CLOSET_MARGIN = 1.05  # of the width of what hangs there
_CARD_APART = 0.02  # metres
_LOW_DISH = 0.1  # the greatest height of a plate, in its widths
_SLENDER, _ON_BY = 2.5, 0.4  # a length in widths; of that length, from its middle to the edge
_LAPPED = 0.8  # of a pillow, from one to the next
_RING_PITCH = 2.0  # in widths
_SLEEPING_HEAD = 0.33  # metres from the mattress to the top of a head on the pillow
_SUNK_IN_A_BED = 0.1  # of the height of an animal that lies there
_PILLOW = 0.07  # metres thick
_SITTING_UP, _LOOKING_OUT = 0.4, 0.44  # metres from the bed's head
_SILL, _BELOW_THE_SILL = 0.33, 0.35  # of the height of a room, and of one who is at its window
_LEAST_CABIN_AREA = 2.0  # square metres; a smaller glazed thing is a jar or a tank


def mount_on_solid(seating: Seating) -> Mount:
    role, support = seating.child.role, seating.support.figure
    assert role.support is not None
    how = role.support.how
    if how == "held" and seating.support.role.is_alive:
        return _held(seating)
    if how == "on" and is_a_flower(seating.support.role.noun) and not support.offers(how):
        return _on_a_bloom(seating)
    spaces = support.spaces_for(how) or [_outside(support, how)]
    if how == "on" and sum(other.figure.width for other in seating.siblings) < _longest_side(spaces[0]):
        spaces = spaces[:1]  # birds that fit on one branch are seen best together
    if len(spaces) > 1:  # each branch or row of seats takes its share
        turn = seating.place % len(spaces)
        seating = seating._replace(siblings=seating.siblings[turn :: len(spaces)], place=seating.place // len(spaces))
        spaces = spaces[turn:]
    room = Room(spaces[0], SIDE_ON < abs(seating.orientation.turn) < 180 - SIDE_ON)
    mounts = {"surface": _on_surface, "hollow": _in_hollow, "clearance": _in_clearance, "passage": _in_passage}
    mount = mounts[room.space.kind](seating, room)
    if seating.child.figure.solid and is_driven(role.noun) and way_for(seating.support.role.noun) == CROSSING:
        aside = (1 if role.thing.facing == "right" else -1) * (_UNDER_A_BRIDGE if how == "under" else 90)
        return replace(mount, follows=0, turn=seating.orientation.turn + aside)
    return mount


def _longest_side(space: Space) -> float:
    return max(space.high[0] - space.low[0], space.high[2] - space.low[2])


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
    return Mount(at, at, contact=plane_of(visitor))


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


def _head_first(figure: Figure) -> int:
    """1 if its head is at the end that it looks toward, and -1 for one who lies on their back."""
    head = figure.anchors.head
    return -1 if head and (head[0] - 0.5) * (figure.heading or -1) < -0.2 else 1


def _on_surface(seating: Seating, room: Room) -> Mount:
    child, figure, count = seating.child, seating.child.figure, len(seating.siblings)
    assert child.role.support is not None
    if seat := seat_of(figure):
        return _sitting(seating, room, seat)
    if room.space.name in HUNG_FROM and not child.role.is_alive:
        return _hanging(seating, room)
    if figure.solid and goes_at_the_head(child.role.noun, seating.support.role.noun):
        return _at_the_head(seating, room)
    reach = min(figure.depth / 2, 0.3 * room.deep)
    margin = _margin_of(seating)
    edge = max(reach, room.deep * (1 - ROUND) / 2 * room.space.round)
    back = inset(0, room.deep, edge + 1e-9, edge + 0.15 * room.deep * (count == 1))
    if is_a_dish(seating.support.role.noun) and figure.solid:  # it must not pass through the rim
        margin, back = max(margin, 0.4 * figure.width), inset(0, room.deep, 0.45 * figure.depth, 0.45 * figure.depth)
    elif seating.slope_to(room.floor) < _GRAZING * (count == 1):  # only near the edge can it be seen to touch
        back = back[0], back[0]
    lift = _JUMP * figure.height * ("jumping" in child.role.looks and not child.blocking)
    contact = (0.0, 0.0, 0.0 if figure.solid else figure.depth / 2 - reach)
    mount = room.mount(room.play(margin), back, _resting_level(seating, room) + lift, contact)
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


def _margin_of(seating: Seating) -> float:
    """The least metres from its middle to the side of a surface. A knife lies across, and so needs more."""
    figure, is_alone = seating.child.figure, len(seating.siblings) == 1
    margin = (0.5 * (figure.footprint[2] - figure.footprint[0]) if is_alone else 0.25) * figure.width
    is_slender = figure.solid and not seating.child.role.is_alive and figure.depth > _SLENDER * figure.width
    return max(margin, _ON_BY * figure.depth) if is_slender else margin


def _at_the_head(seating: Seating, room: Room) -> Mount:
    """Pillows side by side, and any more lying partly on those."""
    figure, (left, _, head), (right, _, foot) = seating.child.figure, room.space.low, room.space.high
    pillows = [each for each in seating.siblings if each.role.noun == seating.child.role.noun]
    abreast = min(len(pillows), max(1, round((right - left) / figure.width)))
    row, column = divmod(next(n for n, each in enumerate(pillows) if each is seating.child), abreast)
    x, z = (
        (right - left) * ((column + 0.5) / abreast - 0.5),
        (head - foot + figure.depth) / 2 + row * _LAPPED * figure.depth,
    )
    at = x, room.floor + _LAPPED * figure.height / 2 * (row > 0), z
    return replace(
        room.mount((0, 0), (0, 0), 0, plane_of(figure)), low=at, high=at, follows=1, turn=abs(seating.orientation.turn)
    )


def _resting_level(seating: Seating, room: Room) -> float:
    """What is longer than the well of a plate lies on the slope of its rim, as far up as its underside reaches."""
    figure, dish = seating.child.figure, seating.support.figure
    if not (
        figure.solid and is_a_dish(seating.support.role.noun) and room.floor < dish.height < _LOW_DISH * dish.width
    ):
        return room.floor
    points = figure.solid.mesh.points * figure.scale
    length = float(np.ptp(points[points[:, 1] < (dish.height - room.floor) / 2][:, ::2], axis=0).max())
    return float(np.interp(length, (room.across, max(dish.width, room.across)), (room.floor, dish.height)))


def _hanging(seating: Seating, room: Room) -> Mount:
    """Evenly along the line, or before the hook, each by its top."""
    figure, count = seating.child.figure, len(seating.siblings)
    is_a_closet, pitch = room.space.kind == "hollow", room.across / count
    span = (
        max(room.across - _CLOSET_MARGIN * figure.width, 0.0) * count / max(count - 1, 1)
        if is_a_closet
        else room.across
    )
    x, own = span * ((seating.place + 0.5) / count - 0.5), figure.depth if figure.solid else _CARD_APART
    is_behind = abs(seating.orientation.turn) > 90
    out = own / 2 * (room.across < figure.width or not room.deep) + own * seating.place * (pitch < figure.width)
    back = room.deep / 2 + (out if is_behind else -out)
    y = room.roof if is_a_closet else room.floor
    mount = room.mount((x, x), (back, back), y, plane_of(figure, _HUNG_AT * figure.height))
    return replace(mount, turn=seating.orientation.turn + 180 * is_behind)


def _in_ring(seating: Seating, room: Room, contact: Triple) -> Mount:
    count, width = len(seating.siblings), seating.child.figure.width
    radius = max(width, min(_RING_PITCH * count * width / math.tau, min(room.across, room.deep) / 2 - width / 2))
    angle = math.tau * (seating.place + 0.25) / count
    x, back = radius * math.cos(angle), room.deep / 2 + radius * math.sin(angle)
    return room.mount((x, x), (back, back), room.floor, contact)


def _in_grid(seating: Seating, room: Room, contact: Triple) -> Mount:
    """In staggered rows. So many would never find places by chance where each can be seen."""
    count, widest = len(seating.siblings), max(other.figure.width for other in seating.siblings)
    left, right = room.play(0.4 * widest)
    rows = max(1, round(math.sqrt(count * room.deep / room.across / 1.5)))
    columns = math.ceil(count / rows)
    row, column = divmod(rank_of(seating), columns)
    x = left + (right - left) * (column + 0.5 * (row % 2)) / (columns - 0.5)
    back = room.deep * (0.5 + (ROUND if room.space.round else 1) * ((row + 0.5) / rows - 0.5))
    play = 0.2 * (right - left) / columns
    return room.mount((x - play, x + play), (back, back), room.floor, contact)


def _sitting(seating: Seating, room: Room, seat: Triple) -> Mount:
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


def _in_clearance(seating: Seating, room: Room) -> Mount:
    """As far in as it can be with its head still in view beneath the near edge."""
    figure, slope = seating.child.figure, max(seating.slope_to(room.roof), 0.02)
    if room.roof == 0:
        before = _under_a_raised_edge(seating, slope) or -0.6 * figure.depth
        return room.mount(room.play(figure.width / 2), (before, before), 0.0, (0.0, 0.0, 0.0))
    deepest = min(max((room.roof - 0.8 * figure.height) / slope, 0.05), 0.5 * room.deep)
    if room.roof < _LOW_CLEARANCE:  # a sill or a skirt may hang lower than the space says
        deepest = min(deepest, max(figure.height, 0.05))
    nearest = 0.7 * deepest if len(seating.siblings) == 1 else 0.0
    own = figure.depth / 2 if figure.solid else 0.0
    back = min(nearest + own, room.deep / 2), min(deepest + own, 0.8 * room.deep)
    is_crowded = len(seating.siblings) > 1 and len(seating.siblings) * figure.width > _CROWDED * room.across
    if is_crowded and seating.support.role.noun.kind == "plant":
        return _in_the_shade(seating, room)
    too_long = max(0.0, figure.width - 0.92 * room.across) / 2  # then its head is in the clear, and the rest may not be
    contact = too_long * _head_first(figure) * figure.heading, 0.0, plane_of(figure)[2]
    mount = room.mount(room.play(0.45 * figure.width), (back[0], max(back)), room.floor, contact)
    # Its head goes at the end where the turned edge is farthest back, and hides least.
    is_tight = figure.solid is None and figure.height > 0.6 * room.roof
    return replace(mount, follows=is_tight * _head_first(figure) * (-1 if room.is_side_on else 1))


def _in_the_shade(seating: Seating, room: Room) -> Mount:
    """A herd spreads out on both sides of a tree, which has no legs to keep within."""
    figure, (row, is_across) = seating.child.figure, divmod(seating.place, 2)
    back = room.deep / 2 + _HERD_PITCH * figure.width * (row - (len(seating.siblings) - 1) // 2 / 2)
    middle = (room.space.low[0] + room.space.high[0]) / 2
    out = middle + math.copysign((0.2 + (-1) ** row * _HERD_STAGGER) * figure.width, middle)
    x = (-out if is_across else out) - middle
    return replace(room.mount((x, x), (back, back), room.floor, plane_of(figure)), mirrors=False)


def _under_a_raised_edge(seating: Seating, slope: float) -> float:
    """Metres from the edge of a lifted mat at which it begins to hide the thing; 0 if it is not lifted."""
    cover, figure = seating.support.figure, seating.child.figure
    if not (cover.solid and cover.solid.lean):
        return 0.0
    _, y, z = (cover.solid.mesh.points * cover.scale).T
    reach = z.max() - z + (y - figure.height / 2) / slope  # where the line of sight past each point meets the thing
    return float(
        np.clip(
            reach[y > figure.height / 2].min(initial=np.inf) - max(figure.depth, figure.width) / 3,
            1e-3,
            cover.depth / 2,
        )
    )


def _in_passage(seating: Seating, room: Room) -> Mount:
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
    mount = room.mount((0, 0), (0, 0), y, plane_of(figure))
    return replace(mount, low=(0, y, out), high=(0, y, out), follows=1, turn=abs(seating.orientation.turn))


def _in_hollow(seating: Seating, room: Room) -> Mount:
    figure, support, seen = seating.child.figure, seating.support.figure, room.space.seen
    middle, is_alone = (room.deep / 2, room.deep / 2), len(seating.siblings) == 1
    across = (0.0, 0.0) if is_alone else room.play(0.4 * figure.width)
    if room.space.name in HUNG_FROM:
        return _hanging(seating, room)
    if seen == "covers":
        return _under_covers(seating, room)
    if seen == "glass" and support.width * support.depth > _LEAST_CABIN_AREA:
        return _in_cabin(seating, room)
    if seen == "leaves":
        return room.mount(across, middle, room.floor, seat_of(figure) or plane_of(figure))
    if seen == "front":
        back = min(room.deep / 2, 0.05 + (figure.depth / 2 if figure.solid else 0.15 * figure.width))
        mount = replace(room.mount(across, (back, back), room.floor, plane_of(figure)), floor=room.floor)
        return replace(mount, follows=1, turn=abs(seating.orientation.turn)) if figure.solid else mount
    return in_vessel(seating, room)


def _in_cabin(seating: Seating, room: Room) -> Mount:
    """By the near window, with its head as high as the roof lets it be seen."""
    figure, count = seating.child.figure, len(seating.siblings)
    back = min(0.2 + 0.15 * figure.width + 0.35 * seating.place, 0.8 * room.deep)
    headroom = 0.05 + back * max(seating.slope_to(room.roof), 0.0)
    x = (seating.place - (count - 1) / 2) * min(1.1 * figure.width, room.across / count)
    head = figure.anchors.head[0] - 0.5 if figure.anchors.head else 0.3 * figure.heading
    contact = head * figure.width, 0.0, plane_of(figure)[2]
    y = room.roof - headroom - figure.height
    if seating.support.role.noun.kind == "structure":
        y = min(y, room.floor + _SILL * (room.roof - room.floor) - _BELOW_THE_SILL * figure.height)
    mount = room.mount((x, x), (back, back), y, contact)
    return replace(mount, follows=1, floor=room.floor)


def _under_covers(seating: Seating, room: Room) -> Mount:
    """With the head on the pillow, which is at the back of the bed."""
    figure, count = seating.child.figure, len(seating.siblings)
    length, width = room.space.high[2] - room.space.low[2], room.space.high[0] - room.space.low[0]
    x, seat = width * ((seating.place + 0.45) / count - 0.5), seat_of(figure)
    if figure.lean:  # a sleeper: all but the head is sunk into the bed
        head = _SLEEPING_HEAD if figure.shown == 1 else 0.1 + 0.62 * figure.height
        y, z, follows = room.floor + head - figure.height, 0.08 + figure.width / 2, -_head_first(figure)
    elif figure.solid and figure.height < _SLEEPING_HEAD:  # so small a sleeper lies on the pillow
        y, z, follows = room.floor + _PILLOW, 0.08 + figure.width / 2, -1
    elif figure.lies_low and seating.child.role.is_alive:  # the covers are over its back
        y, z, follows = room.floor - _SUNK_IN_A_BED * figure.height, 0.08 + figure.depth / 2, -1
    else:
        y, z, follows = room.floor, _SITTING_UP if seat else _LOOKING_OUT, 1 if seat else -1
    mount = room.mount((0, 0), (0, 0), y, seat or plane_of(figure))
    return replace(mount, low=(x, y, z - length / 2), high=(x, y, z - length / 2), follows=follows, floor=room.floor)
