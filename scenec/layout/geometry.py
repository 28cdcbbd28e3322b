"""From an object's parameters to where it is on the stage and in the picture, for many candidates at once.

Each object has four parameters. For one that rests on no other, the first two are the column and row of its foot, which
with the ground plane settle its place in metres; the third is the logarithm of its distance if it is aloft. For one
that is fixed to another, the three are its point of contact in that one's frame, so that a support's move carries
along all that rests on it. The last is the number of its orientation.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from scenec.knowledge.measures import Body
from scenec.layout.mounts.mount import Mount
from scenec.layout.orientations import OUTLINE_POINTS, Orientation, footprint_of, leg_of, outline_of, stem_of
from scenec.select.figures import Figure
from scenec.stage.camera import Camera
from scenec.stage.depth_buffer import NEAREST
from scenec.stage.solids import Pose

# The rows of a geometry array. The first are a Body.
X, Y, Z, WIDTH, HEIGHT, DEPTH, HEADING, COLUMN, FOOT, SPAN, RISE, ZOOM, STEM, GIRTH, LEG = range(
    BODY_ROWS := len(Body._fields)
)
COS, SIN, MIRROR, SIDE, FLIP, FRONT, TURN_COST, GAIN, ORIENTATION = range(BODY_ROWS, ROWS := BODY_ROWS + 9)
PARAMS = 4
_OF_ORIENTATION = [WIDTH, HEIGHT, DEPTH, HEADING, COS, SIN, MIRROR, SIDE, FLIP, FRONT, TURN_COST, STEM, GIRTH, LEG]
_LENGTHS = [WIDTH, HEIGHT, DEPTH, FRONT]
_CORRECTIONS = 3


class Rig:
    """The objects as a forest, with what each one's parameters mean."""

    def __init__(
        self,
        camera: Camera,
        figures: Sequence[Figure],
        orientations: Sequence[Sequence[Orientation]],
        parent: np.ndarray,
        mounts: Mapping[int, Mount],
        screens: Collection[int] = (),
    ) -> None:
        """`screens` are the things that are said to hide another."""
        self._screens = screens
        self.camera, self.figures, self.orientations = camera, figures, orientations
        self.parent, self.mounts, self.count = parent, mounts, len(figures)
        self.is_solid = np.array([figure.solid is not None for figure in figures], dtype=bool)
        self.aloft = np.zeros(self.count, dtype=bool)
        self.sunk = np.zeros(self.count)  # metres that its base is under the water
        self.pinned_rise = np.zeros(self.count)  # pixels, or 0
        self.is_exact = np.zeros(self.count, dtype=bool)  # whether its box's foot is to be at its very parameters
        self._tabulate_orientations()
        self._tabulate_mounts()
        self._trace_families()

    def _tabulate_orientations(self) -> None:
        most = max(map(len, self.orientations), default=1)
        points = OUTLINE_POINTS if self.is_solid.any() else 2
        self._facts = np.zeros((len(_OF_ORIENTATION), self.count, most))
        self._outlines = np.zeros((3, points, self.count, most))
        for i, figure in enumerate(self.figures):
            for k, way in enumerate(self.orientations[i]):
                (width, depth), angle = footprint_of(figure, way.turn), math.radians(way.turn)
                flip = way.side if figure.solid else way.mirror
                turned = math.cos(angle), math.sin(angle), way.mirror, way.side, flip
                self._facts[:, i, k] = (
                    width,
                    figure.height,
                    depth,
                    way.heading,
                    *turned,
                    depth / 2,
                    way.cost,
                    *stem_of(figure, way, i in self._screens),
                    leg_of(figure, way),
                )
                self._outlines[:, :, i, k] = outline_of(figure, way.turn)[:, :points]

    def _tabulate_mounts(self) -> None:
        self._mounting = np.zeros((10, self.count))
        self._by_side = np.full((self.count, 2), -1)  # the orientation for each side of its support, if it follows
        for i, mount in self.mounts.items():
            flags = mount.is_turned, mount.mirrors, mount.reaches_ground
            self._mounting[:, i] = *mount.origin, *mount.contact, *mount.recession, *flags
            sides = [way.side for way in self.orientations[i]]
            if mount.follows and {-1, 1} <= set(sides):
                self._by_side[i] = sides.index(-mount.follows), sides.index(mount.follows)
        self.follows = self._by_side[:, 0] >= 0

    def _trace_families(self) -> None:
        self.ancestors: list[list[int]] = []
        self.generations: list[list[list[int]]] = [[] for _ in range(self.count)]  # descendants, nearest first
        for i, parent in enumerate(self.parent.tolist()):
            self.ancestors.append([parent, *self.ancestors[parent]] if parent >= 0 else [])
            for step, elder in enumerate(self.ancestors[i]):
                if step == len(self.generations[elder]):
                    self.generations[elder].append([])
                self.generations[elder][step].append(i)
        self.family = [np.array([i, *(j for level in self.generations[i] for j in level)]) for i in range(self.count)]
        tiers = np.array([len(chain) for chain in self.ancestors], dtype=int)
        self._tiers = [np.flatnonzero(tiers == tier) for tier in range(tiers.max(initial=-1) + 1)]

    def pose_family(self, mover: int, candidates: np.ndarray, params: np.ndarray, geometry: np.ndarray) -> np.ndarray:
        """Geometry of the mover and all that rests on it, for each candidate: [row, member, candidate]."""
        family, parent = self.family[mover], self.parent[mover]
        own = self._posed(family[:1], candidates[:, None, :], geometry[:, parent, None, None] if parent >= 0 else None)
        if len(family) == 1:
            return own
        posed, start = np.empty((ROWS, len(family), candidates.shape[1])), 1
        posed[:, :1] = own
        for level in self.generations[mover]:
            children = family[start : start + len(level)]
            slots = (self.parent[children][:, None] == family[None, :start]).argmax(axis=1)
            posed[:, start : start + len(level)] = self._posed(children, params[:, children, None], posed[:, slots])
            start += len(level)
        return posed

    def pose_all(self, params: np.ndarray) -> np.ndarray:
        """From [parameter, object, candidate] to [row, object, candidate]."""
        geometry = np.zeros((ROWS, *params.shape[1:]))
        for tier, some in enumerate(self._tiers):
            geometry[:, some] = self._posed(some, params[:, some], geometry[:, self.parent[some]] if tier else None)
        return geometry

    def geometry_of(self, poses: Sequence[Pose], orientations: Sequence[int]) -> np.ndarray:
        """Of every object at a given place: [row, object, 1]."""
        everyone, table = np.arange(self.count), np.array(poses).reshape(-1, len(Pose._fields)).T[..., None]
        gains = table[4] / np.array([figure.scale for figure in self.figures])[:, None]
        out = self._oriented(everyone, np.array(orientations, dtype=int)[:, None], gains)
        out[[X, Y, Z]] = table[:3]
        self._project(everyone, out)
        return out

    def params_for(self, i: int, pose: Pose, orientation: int, geometry: np.ndarray) -> np.ndarray:
        """The inverse of posing, given the geometry of its support."""
        camera, way, figure = self.camera, self.orientations[i][orientation], self.figures[i]
        gain = pose.scale / figure.scale
        if self.parent[i] < 0:
            front = max(pose.z - gain * footprint_of(figure, way.turn)[1] / 2, NEAREST)
            column = camera.project(pose.x, 0, pose.z if figure.solid else front)[0]
            row = camera.project(0, pose.y if self.aloft[i] else 0.0, front)[1]
            return np.array([column, row, math.log(front), orientation])
        mount, above = self.mounts[i], geometry[:, self.parent[i]]
        x, y = pose.x + gain * mount.contact[0] * way.mirror, pose.y + gain * mount.contact[1]
        z = max(pose.z - gain * mount.contact[2], NEAREST)
        if mount.is_turned and not self.is_solid[self.parent[i]]:  # back along the line of sight to the card
            plane = above[Z] - above[FRONT]
            (x, y), z = camera.point_at(*camera.project(x, y, z), plane), plane
        cos, sin = above[[COS, SIN]] if mount.is_turned else (1, 0)
        x, y, z = (np.array([x, y, z]) - above[[X, Y, Z]]) / above[GAIN]
        across = (x * cos + z * sin - mount.origin[0]) * (above[FLIP] if mount.mirrors else 1)
        return np.array([across, y, x * sin - z * cos - mount.origin[1], orientation])

    def _posed(self, some: np.ndarray, params: np.ndarray, above: np.ndarray | None) -> np.ndarray:
        orientation = params[3].astype(int)
        if above is not None:
            followed = self._by_side[some[:, None], (above[SIDE] > 0).astype(int)]
            orientation = np.where(followed >= 0, followed, orientation)
        out = self._placed(some, params, above, orientation, None)
        rise, is_exact = self.pinned_rise[some, None], self.is_exact[some, None]
        if rise.any() or is_exact.any():  # pins are on the box, which perspective makes no linear function
            aim = params.copy()
            for _ in range(_CORRECTIONS):
                if above is None:
                    aim[:2] += is_exact * (params[:2] - out[[COLUMN, FOOT]])
                out = self._placed(some, aim, above, orientation, out[GAIN] * np.where(rise, rise / out[RISE], 1))
        return out

    def _placed(
        self,
        some: np.ndarray,
        params: np.ndarray,
        above: np.ndarray | None,
        orientation: np.ndarray,
        gain: np.ndarray | None,
    ) -> np.ndarray:
        out = self._oriented(some, orientation, gain)
        if above is None:
            self._locate_roots(some, params, out)
        else:
            self._locate_children(some, params, above, out)
        self._project(some, out)
        return out

    def _oriented(self, some: np.ndarray, orientation: np.ndarray, gain: np.ndarray | None) -> np.ndarray:
        out = np.empty((ROWS, *orientation.shape))
        out[_OF_ORIENTATION], out[ORIENTATION], out[GAIN] = self._facts[:, some[:, None], orientation], orientation, 1
        if gain is not None:
            out[_LENGTHS] *= gain
            out[GAIN] = gain
        return out

    def _locate_roots(self, some: np.ndarray, params: np.ndarray, out: np.ndarray) -> None:
        camera, drop = self.camera, params[1] - self.camera.horizon
        aloft = self.aloft[some, None]
        front, y = camera.height * camera.focal / np.maximum(drop, 1), 0.0 - self.sunk[some, None] * out[GAIN]
        if aloft.any():
            front = np.where(aloft, np.exp(params[2]), front)
            y = np.where(aloft, camera.height - drop * front / camera.focal, y)
        out[Y], out[Z] = y, front + out[FRONT]
        out[X] = (params[0] - camera.centre) * (front + self.is_solid[some, None] * out[FRONT]) / camera.focal

    def _locate_children(self, some: np.ndarray, params: np.ndarray, above: np.ndarray, out: np.ndarray) -> None:
        origin_x, origin_z, *contact, slope, front, is_turned, mirrors, reaches_ground = self._mounting[:, some, None]
        cos, sin = np.where(is_turned, above[COS], 1), is_turned * above[SIN]
        across = (origin_x + params[0] * np.where(mirrors, above[FLIP], 1)) * above[GAIN]
        forward = (origin_z + params[2]) * above[GAIN]
        x, y = above[X] + across * cos + forward * sin, above[Y] + params[1] * above[GAIN]
        z = np.maximum(above[Z] + across * sin - forward * cos, NEAREST)
        if slope.any() or reaches_ground.any():
            eye = self.camera.height
            to_ground = np.clip((eye - above[Y]) / np.maximum(eye - y, 1e-3), 0.8, 1.25)
            farther = np.where(reaches_ground, to_ground, 1 + slope * (params[1] - front) * above[GAIN] / z)
            x, y, z = x * farther, eye + (y - eye) * farther, z * farther
        out[X] = x - contact[0] * out[MIRROR] * out[GAIN]
        out[Y], out[Z] = y - contact[1] * out[GAIN], z + contact[2] * out[GAIN]

    def _project(self, some: np.ndarray, out: np.ndarray) -> None:
        camera = self.camera
        if not self.is_solid[some].any():  # the same as below, and several times quicker
            out[ZOOM] = zoom = camera.focal / np.maximum(out[Z] - out[FRONT], NEAREST)
            out[COLUMN], out[FOOT] = camera.centre + out[X] * zoom, camera.horizon + (camera.height - out[Y]) * zoom
            out[SPAN], out[RISE] = out[WIDTH] * zoom, out[HEIGHT] * zoom
            return
        x, y, z = self._outlines[:, :, some[:, None], out[ORIENTATION].astype(int)] * out[GAIN] + out[:3, None]
        columns, rows = camera.project(x, y, np.maximum(z, NEAREST))
        left, right, out[FOOT] = columns.min(axis=0), columns.max(axis=0), rows.max(axis=0)
        out[COLUMN], out[SPAN], out[RISE] = (left + right) / 2, right - left, out[FOOT] - rows.min(axis=0)
        out[ZOOM] = camera.focal / np.maximum(out[Z] - out[FRONT], NEAREST)
