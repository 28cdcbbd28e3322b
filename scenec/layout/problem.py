"""The layout as arrays: what is free to vary, and the geometry that follows from it.

Each object has three parameters. The first two are its foot point or, if it rests on another object, the point of
contact in fractions of that object's box, so that a support's move carries along all that rests on it. The third is 1,
or -1 when it is mirrored.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from scenec.knowledge.relations import Number
from scenec.layout.framing import Frame
from scenec.layout.mounts import ROW_PITCH, Mount, mount_of, row_mount
from scenec.layout.needs import Needs
from scenec.layout.sizing import enlargement, fixed_scale
from scenec.layout.zones import Zones
from scenec.select.cast import Actor, Cast

# The rows of a geometry array. The first six are a relations.Body.
X, FOOT, WIDTH, HEIGHT, DEPTH, HEADING, SCALE, ORDER, MIRROR = range(9)
_FARTHEST = 0.28  # of the scale at the foot line
DEFAULT_VISIBLE = 0.6


@dataclass(frozen=True)
class Concessions:
    """What has been given up after attempts that failed."""

    shrink: float = 1.0
    floating: frozenset[str] = frozenset()
    squeeze: dict[str, float] = field(default_factory=dict)  # support -> the scale of what crowds on it


class Problem:
    def __init__(self, cast: Cast, needs: Needs, frame: Frame, concessions: Concessions) -> None:
        self.cast, self.needs, self.frame, self.view = cast, needs, frame, frame.view
        self.actors, self.count = cast.actors, len(cast.actors)
        self.index = {actor.role.name: i for i, actor in enumerate(cast.actors)}
        self.floating = set(concessions.floating)
        self.metres = np.array([(a.figure.width, a.figure.height) for a in cast.actors]).reshape(-1, 2)
        self.heading = np.array([a.figure.heading for a in cast.actors], dtype=float)
        self._mount_all()
        self._place_zones()
        self._size_all(concessions)
        self._turn_all()
        self.least_visible = np.array([_least_visible(actor) for actor in cast.actors])

    def _mount_all(self) -> None:
        self.parent = np.full(self.count, -1)
        self.mounts: dict[int, Mount] = {}
        self.follows_row = np.zeros(self.count, dtype=bool)
        self.row_width = np.zeros(self.count)  # metres from a row's first member to its last
        families, rows = defaultdict(list), defaultdict(list)
        for i, actor in enumerate(self.actors):
            role = actor.role
            if role.support:
                families[self.index[role.support.parent], role.stance, role.thing.arrange and role.thing.id].append(i)
            elif role.thing.arrange == "row":
                rows[role.thing.id].append(i)
        for (parent, _, _), children in families.items():
            for place, i in enumerate(children):
                self.parent[i] = parent
                self.mounts[i] = mount_of(self.actors[i], self.actors[parent], place, len(children))
        for leader, *others in rows.values():
            widest = self.metres[[leader, *others], 0].max()
            self.row_width[leader] = len(others) * ROW_PITCH * widest
            for place, i in enumerate(others, 1):
                self.parent[i], self.follows_row[i] = leader, True
                self.mounts[i] = row_mount(self.actors[leader].figure, widest, place)

        self.low, self.high = (
            np.zeros((self.count, 2)),
            np.tile(np.array(self.view.canvas, dtype=float), (self.count, 1)),
        )
        self.contact = np.tile([0.5, 1.0], (self.count, 1))
        self.area_mirrors = np.zeros(self.count)
        for i, mount in self.mounts.items():
            self.low[i], self.high[i], self.contact[i] = mount.area[:2], mount.area[2:], mount.contact
            self.area_mirrors[i] = mount.mirrors
        self.front = self.high[:, 1].copy()
        self.on_ground = (self.parent < 0) | self.follows_row
        for i, actor in enumerate(self.actors):
            if actor.role.stance in ("under", "at"):
                self.front[i] = 1.0
        self.ancestors: list[list[int]] = []
        self.generations: list[list[list[int]]] = [[] for _ in self.actors]  # descendants, nearest first
        for i in range(self.count):
            self.ancestors.append([int(self.parent[i]), *self.ancestors[self.parent[i]]] if self.parent[i] >= 0 else [])
            for step, elder in enumerate(self.ancestors[i]):
                if step == len(self.generations[elder]):
                    self.generations[elder].append([])
                self.generations[elder][step].append(i)
        self.family = [np.array([i, *(j for level in self.generations[i] for j in level)]) for i in range(self.count)]

    def _place_zones(self) -> None:
        zones, (width, height) = Zones(self.view, self.needs.regions), self.view.canvas
        self.zone, self.liked_zone = np.zeros((2, self.count), dtype=int)
        for i in np.flatnonzero(self.on_ground):
            role = self.actors[i].role
            self.zone[i], self.liked_zone[i] = zones.of(role, role.name in self.floating)
            if role.thing.at and role.medium in ("land", "water") and not role.zones:
                x, y = role.thing.at[0] / 100 * width, role.thing.at[1] / 100 * height
                if zones.maps[self.zone[i]][int(max(y - 1, 0) / self.view.cell), int(x / self.view.cell)] > 0:
                    self.floating.add(role.name)
                    self.zone[i], self.liked_zone[i] = zones.of(role, floating=True)
        self.zone_maps = np.array(zones.maps or [np.zeros(self.view.labels.shape)])
        self.aloft = np.array(
            [a.role.medium in ("air", "wall") or a.role.name in self.floating for a in self.actors], dtype=bool
        )
        rows = [np.flatnonzero(distances.min(axis=1) == 0) * self.view.cell for distances in self.zone_maps]
        for i in np.flatnonzero(self.parent < 0):
            if (within := rows[self.zone[i]]).size:
                self.low[i, 1], self.high[i, 1] = within[0], min(height, within[-1] + self.view.cell)
            if not self.aloft[i]:  # near the horizon there is room for any number of specks
                farthest = self.view.horizon + _FARTHEST * (self.frame.foot_line - self.view.horizon)
                self.low[i, 1] = max(self.low[i, 1], min(farthest, (self.low[i, 1] + self.high[i, 1]) / 2))

    def _size_all(self, concessions: Concessions) -> None:
        self.fixed, self.gain, self.nominal = np.zeros(self.count), np.ones(self.count), np.zeros(self.count)
        for i, actor in enumerate(self.actors):
            role, parent = actor.role, self.parent[i]
            base = self.nominal[parent] if parent >= 0 else self.frame.scale
            if not self.follows_row[i]:
                self.fixed[i] = fixed_scale(
                    actor, self.needs, self.frame, role.name in self.floating, concessions.shrink
                )
                self.gain[i] = enlargement(actor, self.needs, base, self.view.canvas)
            if role.support and role.stance in ("on", "in"):
                self.gain[i] *= concessions.squeeze.get(role.support.parent, 1.0)
            if self.follows_row[i] and role.thing.height:
                self.fixed[i] = fixed_scale(actor, self.needs, self.frame, False, 1.0)
            self.nominal[i] = self.fixed[i] or base * self.gain[i]
        self.air_depth = np.where(
            self.aloft, self.view.horizon + 0.8 * self.frame.scale * self.view.camera_height, np.nan
        )
        self._order_the_air()

    def _order_the_air(self) -> None:
        """Nothing shows how far off a flying thing is, so `behind` simply sets it."""
        pairs = [
            (self.index[a], self.index[b])
            for link in self.cast.links
            if link.kind.name == "behind" and not link.statement.negated
            for a, b, _ in link.triples
            if self.aloft[self.index[a]] or self.aloft[self.index[b]]
        ]
        step = 0.05 * self.view.canvas[1]
        for rear, front in pairs:
            if not self.aloft[front]:
                self.air_depth[rear] = self.view.horizon
            elif not self.aloft[rear]:
                self.air_depth[front] = self.view.canvas[1] + step
        for _ in range(min(len(pairs), 20)):
            for rear, front in pairs:
                if self.aloft[rear] and self.aloft[front]:
                    self.air_depth[rear] = min(self.air_depth[rear], self.air_depth[front] - step)

    def _turn_all(self) -> None:
        """`mirror` is 0 where the sampler chooses. `turn` ties a mirror to its parent's, so both look one way."""
        self.mirror, self.turn = np.zeros(self.count), np.zeros(self.count)
        turning = {a for link in self.cast.links if link.kind.name in ("facing", "verb") for a, _, _ in link.triples}
        for i, actor in reversed(list(enumerate(self.actors))):
            wanted = {"left": -1, "right": 1}.get(actor.role.thing.facing or "", 0) * self.heading[i]
            self.mirror[i] = 1 if not actor.figure.can_mirror else wanted or self.mirror[i]
            if i in self.mounts and self.mounts[i].turns_with_parent and actor.figure.can_mirror:
                parent = self.parent[i]
                if self.follows_row[i] and (actor.role.name in turning or self.mirror[i]):
                    continue
                self.turn[i] = self.heading[i] * self.heading[parent] or 1
                if self.mirror[i]:  # a rider's pin turns the horse
                    self.mirror[parent] = self.mirror[parent] or self.mirror[i] * self.turn[i]
                    self.turn[i] = 0
                elif actor.role.name in turning and not self.heading[parent]:
                    self.turn[i] = 0

    def pose_family(self, mover: int, candidates: np.ndarray, params: np.ndarray, geometry: np.ndarray) -> np.ndarray:
        """Geometry of the mover and all that rests on it, for each candidate: [row, member, candidate]."""
        family = self.family[mover]
        posed = np.empty((9, len(family), candidates.shape[1]))
        own, parent = family[:1], self.parent[mover]
        if parent < 0:
            self._pose_roots(own, candidates[:, None, :], posed[:, :1])
        else:
            self._pose_children(own, candidates[:, None, :], geometry[:, parent, None, None], posed[:, :1])
        start = 1
        for level in self.generations[mover]:
            children = family[start : start + len(level)]
            slots = (self.parent[children][:, None] == family[None, :start]).argmax(axis=1)
            self._pose_children(
                children, params[:, children, None], posed[:, slots], posed[:, start : start + len(level)]
            )
            start += len(level)
        return posed

    def pose_all(self, params: np.ndarray) -> np.ndarray:
        geometry = np.zeros((9, self.count))
        levels = np.array([len(chain) for chain in self.ancestors], dtype=int)
        for level in range(levels.max(initial=-1) + 1):
            some = np.flatnonzero(levels == level)
            posed = np.empty((9, len(some), 1))
            if level:
                self._pose_children(some, params[:, some, None], geometry[:, self.parent[some], None], posed)
            else:
                self._pose_roots(some, params[:, some, None], posed)
            geometry[:, some] = posed[..., 0]
        return geometry

    def params_for(self, i: int, x: Number, foot: Number, mirror: float, geometry: np.ndarray) -> tuple[Number, Number]:
        """The inverse of posing: the parameters that put an object's foot point here."""
        if self.parent[i] < 0:
            return x, foot
        above = geometry[:, self.parent[i]]
        width, height = (self.fixed[i] or above[SCALE] * self.gain[i]) * self.metres[i]
        across = (x + width * (self.contact[i, 0] - 0.5) * mirror - above[X]) / above[WIDTH]
        down = (foot - height * (1 - self.contact[i, 1]) - above[FOOT]) / above[HEIGHT]
        return 0.5 + across * (above[MIRROR] if self.area_mirrors[i] else 1), 1 + down

    def _pose_roots(self, some: np.ndarray, params: np.ndarray, out: np.ndarray) -> None:
        out[X], out[FOOT], out[MIRROR] = params
        depth = self.air_depth[some, None]
        out[DEPTH] = out[ORDER] = np.where(self.aloft[some, None], depth, params[1])
        self._size(some, np.maximum(params[1] - self.view.horizon, 1) / self.view.camera_height, out)

    def _pose_children(self, some: np.ndarray, params: np.ndarray, above: np.ndarray, out: np.ndarray) -> None:
        turn, contact = self.turn[some, None], self.contact[some, :, None]
        out[MIRROR] = np.where(turn, turn * above[MIRROR], params[2])
        self._size(some, above[SCALE], out)
        across = (params[0] - 0.5) * np.where(self.area_mirrors[some, None], above[MIRROR], 1)
        out[X] = above[X] + above[WIDTH] * across - out[WIDTH] * (contact[:, 0] - 0.5) * out[MIRROR]
        out[FOOT] = above[FOOT] + above[HEIGHT] * (params[1] - 1) + out[HEIGHT] * (1 - contact[:, 1])
        out[DEPTH] = above[DEPTH] + above[HEIGHT] * (params[1] - self.front[some, None])
        out[ORDER] = above[ORDER] + 0.01 * (1 + params[1])

    def _size(self, some: np.ndarray, base: np.ndarray, out: np.ndarray) -> None:
        fixed = self.fixed[some, None]
        out[SCALE] = np.where(fixed, fixed, base * self.gain[some, None])
        out[WIDTH], out[HEIGHT] = out[SCALE] * self.metres[some, :1], out[SCALE] * self.metres[some, 1:]
        out[HEADING] = out[MIRROR] * self.heading[some, None]


def _least_visible(actor: Actor) -> float:
    role = actor.role
    if role.thing.visible is not None:
        return role.thing.visible / 100
    if role.stance in ("held", "worn") and actor.figure.asset is None:
        return 0.0
    if role.stance == "held" and role.group_size > 1:  # a bunch
        return 0.3
    return 0.52 if role.stance in ("on", "in") else DEFAULT_VISIBLE
