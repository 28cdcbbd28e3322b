"""What a lock says of each actor: where it stood on the stage, and how much of that still applies."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping

from msgspec import Struct

from scenec.base.records import replace
from scenec.knowledge import lexicon
from scenec.knowledge.states import UPTURNED
from scenec.layout.mounts.arrangements import is_set_out
from scenec.layout.orientations import footprint_of, orientations_of
from scenec.select.cast import Actor, Cast, Role
from scenec.select.figures import Figure
from scenec.select.lock_records import DECIMALS, LockedObject
from scenec.select.memory import Memory
from scenec.stage.camera import Camera
from scenec.stage.solids import Pose

_SAME_SIZE = 0.02
_OUTGROWN = 0.87  # of the size that suits its new contents; a smaller solid may not hold them
_DEPTH_OF_A_STACK = (0.9, 1.15)  # of the support's distance


class Recalled(Struct, frozen=True):
    locked: LockedObject
    pose: Pose
    has_its_asset: bool
    is_same: bool  # the same asset in the same state, asked for in the same words
    is_mounted: bool  # the lock says that it was fixed in this very way to the support that it has now
    keeps_size: bool = True  # so its very place may stand
    keeps_turn: bool = False


def recall(cast: Cast, memory: Memory, camera: Camera) -> dict[str, Recalled]:
    """Those that stand or rest as they did. `camera` is that of the lock's own canvas."""
    parents, distances = _parents(cast), _distances_of_boxes(cast, memory, camera)
    found: dict[str, Recalled] = {}
    new_guests = defaultdict(set)  # for each support, how new or changed things are fixed to it
    for actor in cast.actors:
        role, locked, parent = actor.role, memory.objects.get(actor.role.name), parents.get(actor.role.name)
        is_there = locked and role.name not in memory.rerolled and _has_its_footing(role, locked)
        if locked and is_there and (parent is None or parent in found):
            mount = mount_key(role, found[parent].locked) if parent else locked.mount
            if not locked.mount or locked.mount.split()[:2] == mount.split()[:2]:
                found[role.name] = _recalled(actor, locked, camera, distances[role.name], locked.mount == mount)
        if role.support and not (role.name in found and found[role.name].is_same):
            new_guests[role.support.parent].add(role.support.how)
    return _with_sizes_and_turns(cast, found, new_guests)


def locked_scales(cast: Cast, recalled: Mapping[str, Recalled], canvas_height: int) -> dict[str, float]:
    """The scales to start from. A pinned height is met exactly wherever its thing goes, so that is only a guess."""
    supports = {actor.role.support.parent for actor in cast.actors if actor.role.support}
    scales: dict[str, float] = {}
    for role, old in ((a.role, recalled[a.role.name]) for a in cast.actors if a.role.name in recalled):
        if not role.thing.height:
            scales |= {role.name: old.pose.scale} if old.keeps_size else {}
        elif old.has_its_asset and (role.support or role.name in supports) and role.group_size == 1:
            growth = 1.0 if old.keeps_size else role.thing.height / 100 * canvas_height / old.locked.box[3]
            scales[role.name] = old.pose.scale * growth  # so that mounts are made for the size that it will have
    return scales


def mount_key(role: Role, support: LockedObject) -> str:
    """How a thing is fixed, and to a support in which place. A merge of two locks may part the one from the other."""
    words = [role.support.how if role.support else role.thing.arrange or "", support.place_digest]
    return " ".join(words + [role.thing.arrange or ""] * bool(role.support and role.thing.arrange))


def state_of(figure: Figure) -> str:
    solid = figure.solid
    words = ["open"] * solid.is_open + ["leaning"] * bool(solid.lean) if solid else []
    words += [UPTURNED] * any(space.name == UPTURNED for space in figure.spaces_for("on"))
    return " ".join([*words, *figure.part.split()])


def _parents(cast: Cast) -> dict[str, str]:
    """What each actor is fixed to: its support, or the first of its row."""
    parents: dict[str, str] = {}
    leaders: dict[str, str] = {}
    for role in (actor.role for actor in cast.actors):
        if role.support:
            parents[role.name] = role.support.parent
        elif is_set_out(role) and leaders.setdefault(role.row.name, role.name) != role.name:
            parents[role.name] = leaders[role.row.name]
    return parents


def _has_its_footing(role: Role, locked: LockedObject) -> bool:
    """A chair that is no longer said to be around a table is on the ground already."""
    was_grounded = locked.footing == "on" and locked.at is not None and locked.at[1] == 0
    return locked.is_for(locked.asked, role.footing) or (was_grounded and role.footing == "land")


def _recalled(actor: Actor, locked: LockedObject, camera: Camera, distance: float, is_mounted: bool) -> Recalled:
    figure = actor.figure
    if locked.at and locked.scale:
        pose = Pose(*locked.at, locked.turn or 0.0, locked.scale)
    else:
        pose = _pose_of_box(locked, figure, camera, distance)
    has_its_asset = locked.asset == figure.asset.name if figure.asset else locked.noun == actor.role.noun.word
    has_its_asset &= _has_its_shape(figure, locked)
    is_same = has_its_asset and (locked.asked, locked.state) == (actor.role.asked, state_of(figure))
    return Recalled(locked, pose, has_its_asset, is_same, is_mounted)


def _has_its_shape(figure: Figure, locked: LockedObject) -> bool:
    if (figure.part or ":" in locked.state) and locked.state != state_of(figure):  # it plays another part now
        return False
    if figure.solid:
        return locked.asset == figure.solid.asset.name
    width = max(1, locked.box[3] * figure.width / figure.height)
    return locked.turn is None and abs(locked.box[2] - width) < 0.501  # it was rounded


def _with_sizes_and_turns(
    cast: Cast, found: dict[str, Recalled], new_guests: Mapping[str, Collection[str]]
) -> dict[str, Recalled]:
    refitted = set()  # supports that are sized anew, or that are too tight for their guests to keep any size they had
    for actor in (actor for actor in cast.actors if actor.role.name in found):
        role, old = actor.role, found[actor.role.name]
        growth, has_newcomers = (
            old.pose.scale / actor.figure.scale,
            bool(actor.figure.solid) and role.name in new_guests,
        )
        is_tight = has_newcomers and actor.strain >= 1
        is_outgrown = has_newcomers and growth < (1 - _SAME_SIZE if is_tight else _OUTGROWN)
        may_differ = not (is_outgrown or (role.support and role.support.parent in refitted))
        is_sized_alike = old.has_its_asset and _size_words(old.locked.asked) == _size_words(role.asked)
        if role.thing.height:
            keeps_size = is_sized_alike
        else:  # another cut-out of the same shape and size takes the very place too
            is_as_large = _has_its_shape(actor.figure, old.locked) and abs(growth - 1) < _SAME_SIZE
            keeps_size = is_as_large or (is_sized_alike and may_differ)
        if is_tight or not keeps_size:
            refitted.add(role.name)
        keeps_turn = old.has_its_asset and _may_keep_turn(actor, old.pose.turn, new_guests.get(role.name, ()))
        found[role.name] = replace(old, keeps_size=keeps_size, keeps_turn=keeps_turn)
    return found


def _size_words(asked: str) -> set[str]:
    noun, *looks = asked.split(", ")
    return {noun, *(word for word in looks if word.endswith("% high") or lexicon.attribute_key(word) == "size")}


def _may_keep_turn(actor: Actor, turn: float, new_guests: Collection[str]) -> bool:
    """Whether it is a solid of which nothing new asks a particular turn."""
    role = actor.role
    is_pinned = role.thing.facing or role.thing.turn is not None
    if actor.blocking or actor.figure.solid is None or is_pinned or (new_guests and abs(turn) > 90):
        return False
    unasked = replace(actor, role=replace(role, zones=()))
    return orientations_of(actor, new_guests, False, False)[0] == orientations_of(unasked, (), False, False)[0]


def _distances_of_boxes(cast: Cast, memory: Memory, camera: Camera) -> dict[str, float]:
    """For what is locked only by its box and the row of the ground beneath it, as everything is in format 1."""
    own = {
        name: old.at[2] if old.at else camera.ground_distance(max(old.depth, camera.horizon + 1))
        for name, old in memory.objects.items()
    }
    roles = {actor.role.name: actor.role for actor in cast.actors if actor.role.name in own}
    beneath = {
        a: b for link in cast.links if link.kind.lifts and not link.statement.negated for a, b, _ in link.triples
    }

    def distance_of(name: str) -> float:
        role, is_old = roles[name], memory.objects[name].at is None
        if is_old and role.support and role.support.parent in roles:
            low, high = _DEPTH_OF_A_STACK
            return distance_of(role.support.parent) * min(max(own[name] / own[role.support.parent], low), high)
        if is_old and (role.medium == "air" or role.lifted) and beneath.get(name) in roles:
            below = beneath.pop(name)  # so that a ring of such relations ends
            own[name] = distance_of(below)  # the box of what is aloft never told how far off it was
        return float(own[name])

    return {name: distance_of(name) for name in roles}


def _pose_of_box(locked: LockedObject, figure: Figure, camera: Camera, z: float) -> Pose:
    left, top, width, height = locked.box
    scale = figure.scale * height * z / camera.focal / figure.height
    depth = footprint_of(figure, 0.0)[1] * scale / figure.scale
    pose = (*camera.point_at(left + width / 2, top + height, z), z + depth / 2, 0.0, max(scale, 10**-DECIMALS))
    return Pose(*(round(value, DECIMALS) + 0.0 for value in pose))
