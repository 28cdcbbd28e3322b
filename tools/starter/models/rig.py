"""Posing a mesh that came without a skeleton. rigs.toml places the joints and poses.toml aims the bones."""

from __future__ import annotations

from math import radians
from typing import Any

import numpy as np
from mathutils import Matrix, Quaternion, Vector

from tools.starter.furniture import vertices
from tools.starter.models.finishes import matching
from tools.starter.models.recipes import read_table

MIRROR = np.array([-1, 1, 1])


class Rig:
    def __init__(self, model: str, thing: Any) -> None:
        rigs = read_table("rigs")
        self.thing, self.spec = thing, rigs["models"][model]
        if "upright" in self.spec:
            _stand_up(thing, self.spec["upright"])
        self.joints = {name: np.array(place) / 100 for name, place in self.spec["joints"].items()}
        across = np.array([2 * self.joints["pelvis"][0], 0, 0])
        for name, place in list(self.joints.items()):
            if name.endswith("_l"):
                self.joints.setdefault(f"{name[:-2]}_r", place * MIRROR + across)
        self.bones = _both_sides(rigs["skeletons"][self.spec["skeleton"]])
        self.posed = dict(self.joints)
        self.turns: dict[str, Any] = {}
        self.weights = self._weigh()

    def pose(self, name: str) -> None:
        poses = read_table("poses")
        aims = poses.get(poses[name].get("like"), {}) | poses[name]
        shifts = []
        for bone, (start, end, parent, _) in self.bones.items():
            turn = self.turns.get(parent, Quaternion())
            if parent:
                root = self.bones[parent][0]
                self.posed[start] = self.posed[root] + turn @ Vector(self.joints[start] - self.joints[root])
            along = Vector(self.joints[end] - self.joints[start])
            if aim := _aim(aims, bone):
                turn = (turn @ along).rotation_difference(Vector(aim[:3])) @ turn
                turn = Quaternion(aim[:3], radians(sum(aim[3:]))) @ turn
            self.turns[bone] = turn
            self.posed[end] = self.posed[start] + turn @ along
            shifts.append(self.posed[start] - turn @ Vector(self.joints[start]))
        points = rest = vertices(self.thing)
        for bone, weights in zip(self.bones, self.weights.T, strict=True):
            swell = aims.get("girth", {}).get(bone.split("_")[0], 1) - 1
            points = points + swell * weights[:, None] * self._outward(rest, bone)
        moved = _skin(points, self.weights, list(self.turns.values()), shifts)
        self.thing.data.vertices.foreach_set("co", moved.ravel())
        self.thing.data.update()
        if "fingers_r" in self.posed:
            for side in "lr":
                self.posed[f"palm_{side}"] = (self.posed[f"wrist_{side}"] + self.posed[f"fingers_{side}"]) / 2

    def marks(self, seated: bool) -> dict[str, Any]:
        if "crown" not in self.posed:
            return {}
        leading_hand = min(self.posed["palm_l"], self.posed["palm_r"], key=lambda palm: palm[1])
        marks = {"head": self.posed["crown"], "hand": leading_hand}
        if seated:
            marks["seat"] = (self.posed["hip_l"] + self.posed["hip_r"]) / 2 - (0, 0, 0.09)
        return marks

    def _outward(self, points: Any, bone: str) -> Any:
        """From the nearest point of the unposed bone to each of the points."""
        origin, end = (self.joints[joint] for joint in self.bones[bone][:2])
        along = end - origin
        return points - origin - np.clip((points - origin) @ along / (along @ along), 0, 1)[:, None] * along

    def _weigh(self) -> Any:
        """Each vertex follows the nearest bone under its skin; then the weights are blurred along the mesh."""
        mesh, points = self.thing.data, vertices(self.thing)
        normals = np.array([vertex.normal for vertex in mesh.vertices])
        ends = np.array([edge.vertices for edge in mesh.edges])
        shin_x = _lower_leg_x(points, ends, self.joints["knee_l"][2])
        costs = []
        for bone, (*_, radius) in self.bones.items():
            outward = self._outward(points, bone)
            distance = np.linalg.norm(outward, axis=1)
            faces_bone = np.clip(-(outward * normals).sum(axis=1) / np.maximum(distance, 1e-6), 0, 1)
            radius = self.spec.get("radii", {}).get(bone.split("_")[0], radius) / 100
            cost = distance - radius + 0.035 * faces_bone
            if self.spec.get("feet_touch") and bone.startswith(("thigh", "shin", "foot")):
                cost[(shin_x - self.joints["pelvis"][0]) * (1 if bone.endswith("_l") else -1) < 0] = np.inf
            costs.append(cost)
        for patterns, bones in self.spec.get("never", {}).items():
            slots = matching(self.thing, patterns)
            members = [index for face in mesh.polygons if face.material_index in slots for index in face.vertices]
            for cost, bone in zip(costs, self.bones, strict=True):
                if bone.split("_")[0] in bones.split():
                    cost[members] = np.inf
        weights = np.eye(len(costs))[np.argmin(costs, axis=0)]
        first, second = np.vstack([ends, ends[:, ::-1]]).T
        for _ in range(self.spec["blur"]):
            np.add.at(weights, first, weights[second])
            weights /= weights.sum(axis=1, keepdims=True)
        return weights


def _stand_up(thing: Any, angle: float) -> None:
    thing.data.transform(Matrix.Rotation(radians(angle), 4, "X"))
    _, y, z = vertices(thing).T
    thing.data.transform(Matrix.Translation((0, -(y.min() + y.max()) / 2, -z.min())))


def _lower_leg_x(points: Any, edges: Any, knee: float) -> Any:
    """For each vertex below the knee, the mean x of the connected piece that it is in; NaN for the others."""
    below = points[:, 2] < knee
    first, second = edges[below[edges].all(axis=1)].T
    pieces = np.arange(len(points))
    while (pieces[first] != pieces[second]).any():
        np.minimum.at(pieces, first, pieces[second])
        np.minimum.at(pieces, second, pieces[first])
    return np.where(below, np.bincount(pieces, points[:, 0])[pieces] / np.bincount(pieces)[pieces], np.nan)


def _both_sides(skeleton: dict[str, list[Any]]) -> dict[str, list[Any]]:
    """Write out each bone whose name ends in `_` for the left and the right."""
    bones = {}
    for name, (*links, radius) in skeleton.items():
        for side in "lr" if name.endswith("_") else [""]:
            bones[name + side] = [*(link + side if link.endswith("_") else link for link in links), radius]
    return bones


def _aim(aims: dict[str, list[float]], bone: str) -> list[float] | None:
    shared = aims.get(bone.split("_")[0])
    if shared and bone.endswith("_r"):
        shared = [-shared[0], *shared[1:3], -sum(shared[3:])]
    return aims.get(bone, shared)


def _skin(points: Any, weights: Any, turns: list[Any], shifts: list[Any]) -> Any:
    """Dual quaternion skinning, which keeps bent joints from collapsing."""
    reals = np.array(turns)
    duals = np.array([Quaternion((0, *shift)) @ turn for shift, turn in zip(shifts, turns, strict=True)]) / 2
    signed = weights * np.where(reals[weights.argmax(axis=1)] @ reals.T < 0, -1, 1)
    signed /= np.linalg.norm(signed @ reals, axis=1, keepdims=True)
    (w, v), (dual_w, dual_v) = (np.hsplit(signed @ part, [1]) for part in (reals, duals))
    return points + 2 * (np.cross(v, np.cross(v, points) + w * points) + w * dual_v - dual_w * v + np.cross(v, dual_v))
