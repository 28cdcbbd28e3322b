"""From poses on the stage to things on a canvas of any size."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from scenec.base.records import replace
from scenec.layout.orientations import Orientation
from scenec.layout.placed import Placed
from scenec.layout.problem import Problem
from scenec.stage.camera import Box, Camera
from scenec.stage.depth_buffer import NEAREST, box_of
from scenec.stage.solids import Pose, PosedSolid

_HAIR = 0.001  # of a card's distance: what is on it is drawn this much nearer


def placed_all(
    problem: Problem,
    poses: Sequence[Pose],
    ways: Sequence[Orientation],
    camera: Camera,
    boxes: Mapping[int, Box] | None = None,
) -> list[Placed]:
    """In the order of the actors. `boxes` are from a lock, and stand where they differ only by rounding."""
    placed: list[Placed] = []
    for i, (pose, way) in enumerate(zip(poses, ways, strict=True)):
        actor = problem.actors[i]
        if pose.scale != actor.figure.scale:
            actor = replace(actor, figure=actor.figure.scaled(pose.scale / actor.figure.scale))
        figure, parent = actor.figure, placed[problem.parent[i]] if actor.role.support else None
        solid = PosedSolid(figure.solid, pose) if figure.solid else None
        z = max(pose.z if solid else pose.z - figure.depth / 2, NEAREST)
        box = box_of(solid, camera) if solid else _card_box(camera, pose, z, figure.width, figure.height)
        if boxes and i in boxes and all(abs(old - new) <= 1 for old, new in zip(boxes[i], box, strict=True)):
            box = boxes[i]
        mount, distance, hidden_below = problem.mounts.get(i), z, None
        if parent and mount and mount.is_turned:
            distance = _drawn_distance(parent, z, figure.depth * bool(solid)) - mount.drawn_nearer
            if mount.floor is not None and not solid:
                floor = mount.floor * parent.pose.scale / problem.actors[problem.parent[i]].figure.scale
                hidden_below = camera.project(0, parent.pose.y + floor - 0.01, z)[1]
        floating = actor.role.name in problem.floating
        ground = round(camera.ground_row(z))
        placed.append(
            Placed(
                actor, box, ground, way.mirror < 0, floating, parent, pose, distance, solid, hidden_below, way.heading
            )
        )
    return placed


def _card_box(camera: Camera, pose: Pose, z: float, metres_wide: float, metres_high: float) -> Box:
    column, foot = camera.project(pose.x, pose.y, z)
    height = max(1, round(metres_high * camera.focal / z))
    width = max(1, round(height * metres_wide / metres_high))
    return round(column - width / 2), round(foot) - height, width, height


def _drawn_distance(support: Placed, z: float, depth: float) -> float:
    """A card is flat, so whatever is on it must be drawn before it, though in their true order."""
    if support.solid:
        return z + support.distance - support.pose.z
    farther = min(max(z / max(support.pose.z, NEAREST) - 1, -0.4), 0.4)
    return support.distance * (1 - _HAIR * (1 - 2 * farther)) - 0.75 * depth
