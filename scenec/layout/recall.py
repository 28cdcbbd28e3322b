"""What a lock says of each actor: where it stood on the stage, and whether it is still the same thing."""

from __future__ import annotations

from dataclasses import dataclass

from scenec.layout.orientations import footprint_of
from scenec.select.cast import Actor, Cast
from scenec.select.figures import Figure
from scenec.select.lock_records import LockedObject
from scenec.select.memory import Memory
from scenec.stage.camera import Camera
from scenec.stage.solids import Pose

_SAME_SIZE = 0.02
_OUTGROWN = 0.8  # a solid that is smaller than this, beside what its contents now need, is sized anew
_DEPTH_OF_A_STACK = (0.9, 1.15)  # of the support's distance


@dataclass(frozen=True)
class Recalled:
    locked: LockedObject
    pose: Pose
    is_alike: bool  # it has the shape and size that it had, so its very place may stand


def recall(cast: Cast, memory: Memory, camera: Camera) -> dict[str, Recalled]:
    """`camera` is that of the lock's own canvas."""
    found, distances = {}, _distances_of_boxes(cast, memory, camera)
    for actor in cast.actors:
        role, locked = actor.role, memory.objects.get(actor.role.name)
        if locked and role.name not in memory.rerolled and locked.is_for(locked.asked, role.footing):
            if locked.at and locked.scale:
                pose = Pose(*locked.at, locked.turn or 0.0, locked.scale)
            else:
                pose = _pose_of_box(locked, actor.figure, camera, distances[role.name])
            found[role.name] = Recalled(locked, pose, _is_alike(actor, locked, pose))
    return found


def _is_alike(actor: Actor, locked: LockedObject, pose: Pose) -> bool:
    figure, asset = actor.figure, actor.figure.asset
    is_same = (locked.asked, locked.asset) == (actor.role.asked, asset.name if asset else "")
    growth = pose.scale / figure.scale
    if figure.solid:
        is_same_model = locked.asset == figure.solid.asset.name and locked.state == state_of(figure)
        has_room = growth >= _OUTGROWN or actor.role.thing.height is not None
        return is_same_model and ((is_same and has_room) or abs(growth - 1) < _SAME_SIZE)
    has_its_shape = locked.turn is None and locked.box[2] == max(1, round(locked.box[3] * figure.width / figure.height))
    # Another colour of the same thing keeps its very place.
    return has_its_shape and (is_same or (abs(growth - 1) < _SAME_SIZE and not actor.role.thing.height))


def state_of(figure: Figure) -> str:
    solid = figure.solid
    return " ".join(["open"] * solid.is_open + ["leaning"] * bool(solid.lean)) if solid else ""


def _distances_of_boxes(cast: Cast, memory: Memory, camera: Camera) -> dict[str, float]:
    """For what is locked only by its box and the row of the ground beneath it, as everything is in format 1."""
    own = {
        name: old.at[2] if old.at else camera.ground_distance(max(old.depth, camera.horizon + 1))
        for name, old in memory.objects.items()
    }
    beneath = {
        a: b for link in cast.links if link.kind.lifts and not link.statement.negated for a, b, _ in link.triples
    }
    distances: dict[str, float] = {}
    for role in (actor.role for actor in cast.actors if actor.role.name in own):
        distances[role.name] = own[role.name]
        if role.support and role.support.parent in own:
            low, high = _DEPTH_OF_A_STACK
            distances[role.name] = distances[role.support.parent] * min(
                max(own[role.name] / own[role.support.parent], low), high
            )
        elif role.medium == "air" and beneath.get(role.name) in own:  # its box never told how far off it was
            distances[role.name] = own[beneath[role.name]]
    return distances


def _pose_of_box(locked: LockedObject, figure: Figure, camera: Camera, z: float) -> Pose:
    left, top, width, height = locked.box
    scale = locked.scale or figure.scale * height * z / camera.focal / figure.height
    depth = footprint_of(figure, locked.turn or 0.0)[1] * scale / figure.scale
    if figure.solid:  # its ground row is beneath its middle
        return Pose(camera.point_at(left + width / 2, 0, z)[0], 0.0, z, locked.turn or 0.0, scale)
    return Pose(*camera.point_at(left + width / 2, top + height, z), z + depth / 2, 0.0, scale)
