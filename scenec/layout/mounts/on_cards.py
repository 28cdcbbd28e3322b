"""Where a thing may be fixed to a card or a plain box, from its anchors."""

from __future__ import annotations

import math

from msgspec import Struct

from scenec.assets.records import Point, Rect
from scenec.base.records import replace
from scenec.knowledge import things
from scenec.knowledge.arrangements import arrangement_of
from scenec.knowledge.things import is_eyewear, is_headwear
from scenec.layout.mounts.mount import Mount, Seating, inset
from scenec.select.cast import Actor
from scenec.select.figures import Figure, top_surface

_HAND, _HEAD = (0.12, 0.52), (0.5, 0.0)
_PILLION = 0.68  # of a rider's width
_JUMP = 0.16  # of the jumper's height
_SOLID_FOOT = 0.3  # how far before a solid's middle, in its depths, its picture seems to touch


class _Spot(Struct, frozen=True):
    """The child's `contact` point may be anywhere in `area`. Both are fractions of their own figure's box."""

    area: Rect
    contact: Point
    turns_with_parent: bool = False
    mirrors: bool = True  # whether the area flips with the parent


def mount_on_card(seating: Seating) -> Mount:
    spot, figure, support = _spot_of(seating), seating.child.figure, seating.support.figure
    (left, top, right, bottom), (x, y), stance = spot.area, spot.contact, seating.child.role.stance
    jump = _JUMP * figure.height * (stance == "on" and "jumping" in seating.child.role.looks)
    low = (left - 0.5) * support.width, (1 - bottom) * support.height, 0.0
    high = (right - 0.5) * support.width, (1 - top) * support.height, 0.0
    ahead = figure.depth * (_SOLID_FOOT if figure.solid else 0.5)
    seen_from = math.radians(min(max(support.card.record.view if support.card else 0, 15), 60))
    slope = min(1 / math.sin(seen_from), support.depth / max(high[1] - low[1], 1e-6))
    return Mount(
        low,
        high,
        origin=(0.0, support.depth / 2),
        contact=((x - 0.5) * figure.width * (figure.solid is None), (1 - y) * figure.height - jump, ahead),
        mirrors=spot.mirrors,
        follows=int(spot.turns_with_parent),
        recession=(slope, low[1]),
        reaches_ground=stance in ("under", "at"),
    )


def _spot_of(seating: Seating) -> _Spot:
    child, parent, place, siblings = seating.child, seating.support, seating.place, len(seating.siblings)
    how = child.role.stance
    if how in ("held", "worn"):
        return (_held if how == "held" else _worn)(child, parent.figure, place)
    if how == "in":
        spot = _inside(child.figure, parent.figure, siblings)
    elif how in ("under", "at"):
        spot = _beneath(child.figure, parent, how)
    else:
        spot = _on_top(child, parent, place, siblings)
    if (kind := arrangement_of(child.role.thing)) and kind.is_fixed and siblings > 1:
        left, top, right, bottom = spot.area
        x, y = left + (right - left) * place / (siblings - 1), (top + bottom) / 2
        return replace(spot, area=(x, y, x, y), mirrors=False)
    return spot


def _spread(left: float, right: float, half: float, across: float, siblings: int) -> tuple[float, float]:
    """Where the middles may be. Several things overhang their support a little before they are piled on one spot."""
    if siblings > 1:
        half = min(half, max(0.12 * (right - left), (right - left - 0.6 * across * (siblings - 1)) / 2))
    return inset(left, right, half, half)


def _on_top(child: Actor, parent: Actor, place: int, siblings: int) -> _Spot:
    figure, below = child.figure, parent.figure
    left, top, right, bottom = below.anchors.surface or _perch(parent)
    across, up = figure.width / below.width, figure.height / below.height
    if seat := figure.anchors.seat:
        left, right = inset(left, right, 0.4 * across, 0.4 * across)
        if (right - left) < _PILLION * across * (siblings - 1):  # one sits close behind the other
            left = right = (left + right) / 2 + _PILLION * across * (place - (siblings - 1) / 2)
        y = top + 0.6 * (bottom - top)
        if parent.role.noun.kind == "furniture":
            # The feet stay out of the floor, and a child sits well back.
            y = max(top - 0.09, min(y, 1.06 - (1 - seat[1]) * up, 0.49 + (seat[1] - 0.5) * up))
        return _Spot((left, y, right, y), seat, turns_with_parent=True)
    foot_left, foot_back, foot_right, _ = figure.footprint
    half = (foot_right - foot_left) * across * (0.5 if siblings == 1 else 0.3 if across > 0.3 else 0.6)
    left, right = _spread(left, right, half, across, siblings)
    spare, reach = (0.11, 1.0) if siblings == 1 else (0.04, 0.8)  # several things use the whole depth
    top, bottom = inset(
        top, bottom, reach * (1 - foot_back) * up + spare * (bottom - top), spare * (bottom - top) + 1e-9
    )
    return _Spot((left, top, right, bottom), ((foot_left + foot_right) / 2, 1.0), child.role.stance == "riding")


def _perch(parent: Actor) -> Rect:
    if parent.role.noun.kind == "plant":
        return 0.3, 0.25, 0.7, 0.5
    if parent.role.noun.kind == "person" and (head := parent.figure.anchors.head):
        return head[0], head[1] + 0.01, head[0], head[1] + 0.01
    if things.has_a_saddle(parent.role.noun):  # the saddle is behind the middle
        return top_surface(parent.figure, 0.5 - 0.14 * parent.figure.heading, highest=True)
    if parent.role.noun.kind == "animal":  # its back, which is lower than its head
        spots = [top_surface(parent.figure, x) for x in (0.5, 0.4, 0.6, 0.3, 0.7)]
        return max(spots, key=lambda spot: round(spot[1], 1) * (spot[1] < 0.55))
    left, top, right, _ = top_surface(parent.figure)
    if not parent.role.is_alive and parent.figure.card:
        # The outline of a top that is seen from above is its far edge. That top is about as deep as the footprint.
        depth = 1 - parent.figure.footprint[1]
        top = min(0.85, top + 0.62 * depth * (depth > 0.45 or parent.figure.card.record.view > 17))
    return left, top, right, top


def _inside(figure: Figure, container: Figure, siblings: int) -> _Spot:
    assert container.anchors.opening is not None
    left, top, right, bottom = container.anchors.opening
    across, up = figure.width / container.width, figure.height / container.height
    if figure.is_stem and figure.anchors.grip:
        x, y = (left + right) / 2 + (right - left) * figure.lean / 130, bottom + 0.02
        return _Spot((x, y, x, y), figure.anchors.grip, turns_with_parent=True)
    half, is_heaped = across * (0.5 if siblings == 1 else 0.44), siblings * across > 1.4 * (right - left) and up < 1
    left, right = inset(left, right, half, half)  # nothing pokes through the side
    if seat := figure.anchors.seat:
        return _Spot((left, bottom, right, bottom), seat, turns_with_parent=True)
    # Deep enough to be plainly inside, but never through the bottom. A heap rises towards the back.
    deepest = min(bottom + 0.28 * up, bottom + 0.7 * (1 - bottom))
    heap = 0.5 if is_heaped else 0.05
    shallowest = deepest if siblings == 1 else min(deepest, bottom - heap * (bottom - top) + 0.05 * up)
    return _Spot((left, shallowest, right, deepest), (0.5, 1.0))


def _beneath(figure: Figure, parent: Actor, how: str) -> _Spot:
    roof = parent.figure
    clearance = roof.anchors.clearance if how == "under" else None
    left, _, right, _ = clearance or (0.15, 0, 0.85, 0)
    half = 0.5 * figure.width / roof.width
    left, right = inset(left, right, half, half)
    if clearance and parent.role.noun.kind == "furniture":
        back = max(roof.footprint[1], 0.8)
        return _Spot((left, 1 - 0.35 * (1 - back), right, 1 - 0.1 * (1 - back)), (0.5, 1.0))
    return _Spot((left, 1.005, right, 1.03), (0.5, 1.0))


def _worn(child: Actor, owner: Figure, place: int) -> _Spot:
    noun, face = child.role.noun, owner.anchors.face
    if is_headwear(noun.word):
        (x, y), contact = owner.anchors.head or _HEAD, (0.5, 0.55)
        if face:  # its brim is on the brow
            y, contact = y + 0.62 * (face[1] - y), (0.5, 0.96)
    elif is_eyewear(noun.word) and face:
        (x, y), contact = ((face[0] + face[2]) / 2, face[1] + 0.4 * (face[3] - face[1])), (0.5, 0.5)
    elif things.is_worn_on_the_hand(noun):
        (x, y), contact = owner.anchors.hand or _HAND, (0.5, 0.6)
    else:
        (x, y), contact = things.worn_at(noun) or (0.5, 0.4 + 0.2 * (place % 3)), (0.5, 0.5)
    return _Spot((x, y, x, y), contact, turns_with_parent=True)


def _held(child: Actor, owner: Figure, place: int) -> _Spot:
    noun, figure = child.role.noun, child.figure
    mouth = (0.06, 0.3) if owner.heading < 0 else (0.94, 0.3)
    hand = (1 - _HAND[0], _HAND[1]) if owner.heading > 0 else _HAND  # before it, and not at its tail
    x, y = owner.anchors.hand or (mouth if owner.width > owner.height else hand)
    if things.is_held_by_a_string(noun):  # a bunch fans out from one hand
        x, y = x + 0.62 * (0, -1, 1)[place % 3] * figure.width / owner.width, y - 0.06 * (place % 3 == 0)
    else:
        x, y = 1 - x if place % 2 else x, y + 0.6 * (place // 2) * figure.height / owner.height
    contact = _grip(figure) or (0.5, 0.95 if "canopy" in noun.traits else 0.5)
    if "canopy" in noun.traits:  # over the head, not before the face
        (head_x, head_y), rim = owner.anchors.head or _HEAD, (figure.anchors.clearance or (0, 0.4))[1]
        x, y = (x + head_x) / 2, min(y, head_y + 0.02 + (contact[1] - rim) * figure.height / owner.height)
    y = min(y, 1 - (1 - contact[1]) * figure.height / owner.height)  # nothing hangs through the ground
    has_no_hand = place > 1 and not things.is_held_by_a_string(noun)  # then it is anywhere in the arms
    area = (min(x, 0.1), y - 0.25, max(x, 0.9), y) if has_no_hand else (x, y, x, y)
    return _Spot(area, contact, turns_with_parent=True)


def _grip(figure: Figure) -> Point | None:
    if figure.solid and figure.solid.asset.record.grips:
        return 0.5, 1 - figure.solid.asset.record.grips[0][1] * figure.scale / figure.height
    return figure.anchors.grip
