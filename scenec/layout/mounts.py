"""Where one figure may be fixed to another, from their anchors."""

from __future__ import annotations

from dataclasses import dataclass, replace

from scenec.assets.records import Point, Rect
from scenec.select.cast import Actor
from scenec.select.drawn_objects import is_eyewear, is_headwear
from scenec.select.figures import Figure, top_surface

ROW_PITCH = 1.18  # of the widest member
_HAND, _HEAD = (0.12, 0.52), (0.5, 0.0)
# Where clothes and parts go on a figure that has no anchor for them, by the start of the word or its category.
_WORN_AT = {
    "backpack": (0.8, 0.36),
    "handbag": (0.9, 0.58),
    "tie": (0.45, 0.3),
    "shoe": (0.5, 0.96),
    "boot": (0.5, 0.94),
}


@dataclass(frozen=True)
class Mount:
    """The child's `contact` point may be anywhere in `area`. Both are fractions of their own figure's box."""

    area: Rect
    contact: Point
    turns_with_parent: bool = False
    mirrors: bool = True  # whether the area flips with the parent


def mount_of(child: Actor, parent: Actor, place: int, siblings: int) -> Mount:
    """`place` numbers the child among the `siblings` that are fixed to the parent in the same way."""
    how = child.role.stance
    if how in ("held", "worn"):
        return _carried(child, parent.figure, place)
    if how == "in":
        mount = _inside(child.figure, parent.figure, siblings)
    elif how in ("under", "at"):
        mount = _beneath(child.figure, parent, how)
    else:
        mount = _on_top(child, parent, siblings)
    if child.role.thing.arrange == "row" and siblings > 1:
        left, top, right, bottom = mount.area
        x, y = left + (right - left) * place / (siblings - 1), (top + bottom) / 2
        return replace(mount, area=(x, y, x, y), mirrors=False)
    return mount


def row_mount(leader: Figure, widest: float, place: int) -> Mount:
    x = 0.5 + place * ROW_PITCH * widest / leader.width
    return Mount((x, 1.0, x, 1.0), (0.5, 1.0), turns_with_parent=True, mirrors=False)


def _inset(low: float, high: float, from_low: float, from_high: float) -> tuple[float, float]:
    """Shrink a range; when too little is left, it closes on the point between."""
    if low + from_low <= high - from_high:
        return low + from_low, high - from_high
    point = low + (high - low) * from_low / (from_low + from_high)
    return point, point


def _spread(left: float, right: float, half: float, across: float, siblings: int) -> tuple[float, float]:
    """Where the middles may be. Several things overhang their support a little before they are piled on one spot."""
    if siblings > 1:
        half = min(half, max(0.12 * (right - left), (right - left - 0.6 * across * (siblings - 1)) / 2))
    return _inset(left, right, half, half)


def _on_top(child: Actor, parent: Actor, siblings: int) -> Mount:
    figure, below = child.figure, parent.figure
    left, top, right, bottom = below.anchors.surface or _perch(parent)
    across, up = figure.width / below.width, figure.height / below.height
    if seat := figure.anchors.seat:
        left, right = _inset(left, right, 0.4 * across, 0.4 * across)
        y = top + 0.6 * (bottom - top)
        if parent.role.noun.kind == "furniture":
            # The feet stay out of the floor, and a child sits well back.
            y = max(top - 0.09, min(y, 1.06 - (1 - seat[1]) * up, 0.49 + (seat[1] - 0.5) * up))
        return Mount((left, y, right, y), seat, turns_with_parent=True)
    foot_left, foot_back, foot_right, _ = figure.footprint
    half = (foot_right - foot_left) * across * (0.5 if siblings == 1 else 0.3 if across > 0.3 else 0.6)
    left, right = _spread(left, right, half, across, siblings)
    spare, reach = (0.11, 1.0) if siblings == 1 else (0.04, 0.8)  # several things use the whole depth
    top, bottom = _inset(
        top, bottom, reach * (1 - foot_back) * up + spare * (bottom - top), spare * (bottom - top) + 1e-9
    )
    return Mount((left, top, right, bottom), ((foot_left + foot_right) / 2, 1.0), child.role.stance == "riding")


def _perch(parent: Actor) -> Rect:
    if parent.role.noun.kind == "plant":
        return 0.3, 0.25, 0.7, 0.5
    if parent.role.noun.kind == "person" and (head := parent.figure.anchors.head):
        return head[0], head[1] + 0.01, head[0], head[1] + 0.01
    if parent.role.noun.category in ("bicycle", "motorcycle"):  # the saddle is behind the middle
        return top_surface(parent.figure, 0.5 - 0.14 * parent.figure.heading, highest=True)
    left, top, right, _ = top_surface(parent.figure)
    if not parent.role.is_alive and parent.figure.asset:
        # The outline of a top that is seen from above is its far edge. That top is about as deep as the footprint.
        depth = 1 - parent.figure.footprint[1]
        top = min(0.85, top + 0.62 * depth * (depth > 0.45 or parent.figure.asset.record.view > 17))
    return left, top, right, top


def _inside(figure: Figure, container: Figure, siblings: int) -> Mount:
    assert container.anchors.opening is not None
    left, top, right, bottom = container.anchors.opening
    across, up = figure.width / container.width, figure.height / container.height
    if figure.lean and figure.anchors.grip:
        x, y = (left + right) / 2 + (right - left) * figure.lean / 130, bottom + 0.02
        return Mount((x, y, x, y), figure.anchors.grip, turns_with_parent=True)
    half, is_heaped = across * (0.5 if siblings == 1 else 0.44), siblings * across > 1.4 * (right - left) and up < 1
    left, right = _inset(left, right, half, half)  # nothing pokes through the side
    if seat := figure.anchors.seat:
        return Mount((left, bottom, right, bottom), seat, turns_with_parent=True)
    # Deep enough to be plainly inside, but never through the bottom. A heap rises towards the back.
    deepest = min(bottom + 0.28 * up, bottom + 0.7 * (1 - bottom))
    heap = 0.5 if is_heaped else 0.05
    shallowest = deepest if siblings == 1 else min(deepest, bottom - heap * (bottom - top) + 0.05 * up)
    return Mount((left, shallowest, right, deepest), (0.5, 1.0))


def _beneath(figure: Figure, parent: Actor, how: str) -> Mount:
    roof = parent.figure
    clearance = roof.anchors.clearance if how == "under" else None
    left, _, right, _ = clearance or (0.15, 0, 0.85, 0)
    half = 0.5 * figure.width / roof.width
    left, right = _inset(left, right, half, half)
    if clearance and parent.role.noun.kind == "furniture":
        back = max(roof.footprint[1], 0.8)
        return Mount((left, 1 - 0.35 * (1 - back), right, 1 - 0.1 * (1 - back)), (0.5, 1.0))
    return Mount((left, 1.005, right, 1.03), (0.5, 1.0))


def _carried(child: Actor, owner: Figure, place: int) -> Mount:
    noun, figure = child.role.noun, child.figure
    if child.role.stance == "worn":
        if is_headwear(noun.word):
            (x, y), contact = owner.anchors.head or _HEAD, (0.5, 0.55)
            if face := owner.anchors.face:  # its brim is on the brow
                y, contact = y + 0.62 * (face[1] - y), (0.5, 0.96)
        elif is_eyewear(noun.word) and (face := owner.anchors.face):
            (x, y), contact = ((face[0] + face[2]) / 2, face[1] + 0.4 * (face[3] - face[1])), (0.5, 0.5)
        elif noun.category == "baseball glove":
            (x, y), contact = owner.anchors.hand or _HAND, (0.5, 0.6)
        else:
            (x, y), contact = _WORN_AT.get(noun.category, (0.5, 0.4 + 0.2 * (place % 3))), (0.5, 0.5)
    else:
        mouth = (0.06, 0.3) if owner.heading < 0 else (0.94, 0.3)
        x, y = owner.anchors.hand or (mouth if owner.width > owner.height else _HAND)
        if noun.word == "balloon":  # a bunch fans out from one hand
            x, y = x + 0.62 * (0, -1, 1)[place % 3] * figure.width / owner.width, y - 0.06 * (place % 3 == 0)
        else:
            x, y = 1 - x if place % 2 else x, y + 0.6 * (place // 2) * figure.height / owner.height
        contact = figure.anchors.grip or (0.5, 0.95 if "canopy" in noun.traits else 0.5)
        if "canopy" in noun.traits:  # over the head, not before the face
            (head_x, head_y), rim = owner.anchors.head or _HEAD, (figure.anchors.clearance or (0, 0.4))[1]
            x, y = (x + head_x) / 2, min(y, head_y + 0.02 + (contact[1] - rim) * figure.height / owner.height)
        y = min(y, 1 - (1 - contact[1]) * figure.height / owner.height)  # nothing hangs through the ground
    return Mount((x, y, x, y), contact, turns_with_parent=True)
