"""One attempt at a layout: the cast at their sizes before one view, and the bounds within which each may move."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping

import numpy as np
from msgspec import Struct, field

from scenec.base.records import replace
from scenec.ir import USUAL_ZOOM
from scenec.knowledge.arrangements import arrangement_of
from scenec.knowledge.surroundings import Share
from scenec.layout.distances import enlargement, usual_distance
from scenec.layout.framing import Frame
from scenec.layout.geometry import COLUMN, FOOT, RISE, SPAN, Rig
from scenec.layout.mounts import mount_of
from scenec.layout.mounts.arrangements import QUEUE_TURN, Offset, fixed_mount, heap_turn, is_set_out, on_the_ground
from scenec.layout.mounts.grids import in_a_grid
from scenec.layout.mounts.mount import Mount, Seating
from scenec.layout.needs import Needs, bearers_of_heights, seen_size
from scenec.layout.orientations import card_orientation, footprint_of, orientations_of, solid_orientation, turned_to
from scenec.layout.perspective import LEVEL, is_level
from scenec.layout.room import bounds_on, scale_to_fit
from scenec.layout.zones import Zones
from scenec.select.cast import Cast, Role
from scenec.select.setting_off import is_a_still_life
from scenec.select.turned import in_berths

_FARTHEST = 0.28  # of the scale at the foot line
_DISTANCE_PLAY = math.log(2.5)  # either way from the usual distance of what is aloft
_PAST_THE_EDGE = 0.35  # of the canvas, for the support of a pinned thing
_BEYOND_ALL = 12.0  # times the distance of the foot line, for the sun and its like
_USUAL_FOOT_LINE = 0.8  # of the canvas's height
_CUT_PLAY = 0.05
_LOST_TO_A_ZOOM, _LOST_TO_A_PIN = 0.5, 0.9  # of a thing's box
_DWARFS = 2.0  # times the extent of the other
_SMALL_VESSEL = 0.3  # metres
_ELBOW_ROOM = 0.2  # of a thing's width
_ON_THE_SAME_GROUND = ("around", "along", "against", "with")


class Concessions(Struct, frozen=True):
    """What has been given up after attempts that failed."""

    shrink: float = 1.0  # of everything alike: the camera steps back
    floating: frozenset[str] = frozenset()
    growth: Mapping[str, float] = field(default_factory=dict)  # of supports that are too crowded
    cropped: Mapping[str, Share] = field(default_factory=dict)  # large things that may run out of the frame
    zoom: float | None = None  # the `zoom` that the view has been given


class Problem:
    def __init__(
        self,
        cast: Cast,
        needs: Needs,
        frame: Frame,
        concessions: Concessions,
        scales: Mapping[str, float] | None = None,
        turns: Mapping[str, float] | None = None,
    ) -> None:
        """`scales` and `turns` are those that a lock has settled."""
        cast = in_berths(cast, frame.view.option)
        self.cast, self.needs, self.frame, self.view = cast, needs, frame, frame.view
        self.count, self.camera, self.concessions = len(cast.actors), frame.view.camera, concessions
        self.index = {actor.role.name: i for i, actor in enumerate(cast.actors)}
        self.floating = {actor.role.name for actor in cast.actors if actor.role.lifted} | concessions.floating
        self.spots = {i: spot for i, actor in enumerate(cast.actors) if (spot := self.view.spot_of(actor.role))}
        self.berths = {i: spot.berth for i, spot in self.spots.items() if spot.berth}
        self._bearers = {a.blocking.tableau for a in cast.actors if a.blocking and a.blocking.offset}
        self._find_parents()
        self._place_zones()
        self._size_all(concessions, scales or {})
        self._mount_all(turns or {})
        figures = [actor.figure for actor in self.actors]
        hiding = (self.index[b] for link in self.cast.links if link.kind.hides for _, b, _ in link.triples)
        screens = {i for i in hiding if "container" in self.actors[i].role.noun.traits}
        self.rig = Rig(self.camera, figures, self.orientations, self.parent, self.mounts, screens)
        self._rig_roots()
        self._allow_cropping()
        self._bound_all()

    def _find_parents(self) -> None:
        self.parent = np.full(self.count, -1)
        self.follows_row, self.on_ground = np.zeros(self.count, dtype=bool), np.ones(self.count, dtype=bool)
        self._rows: dict[str, list[int]] = defaultdict(list)
        for i, role in enumerate(actor.role for actor in self.cast.actors):
            if role.support:
                self.parent[i] = parent = self.index[role.support.parent]
                self.on_ground[i] = role.support.how in _ON_THE_SAME_GROUND and self.on_ground[parent]
                is_at_the_wall = role.is_fitted or self.cast.actors[parent].role.is_fitted
                is_at_the_wall |= role.support.how == "with" and parent in self.berths
                self.on_ground[i] &= not is_at_the_wall
            elif i in self.berths and self.berths[i].alongside:  # within the bounds of a train that stands askew
                self.on_ground[i] = False
            elif is_set_out(role):
                row = self._rows[role.row.name]
                self.parent[i], self.follows_row[i] = row[0] if row else -1, bool(row)
                row.append(i)

    def _place_zones(self) -> None:
        zones, (width, height) = Zones(self.view, self.needs.regions), self.view.canvas
        nearness = dict(self.needs.nearness)
        self.zone, self.liked_zone = np.zeros((2, self.count), dtype=int)
        for i in np.flatnonzero(self.on_ground):
            role = self.cast.actors[i].role
            self.zone[i], self.liked_zone[i] = zones.of(role, role.name in self.floating)
            if (
                is_a_still_life(self.cast.scene) and nearness.get(role.name, 1.0) > LEVEL
            ):  # its usual ground may all be far off
                self.liked_zone[i] = self.zone[i]
            if role.thing.at and role.stance in ("land", "water") and not role.zones:
                x, y = role.thing.at[0] / 100 * width, role.thing.at[1] / 100 * height
                if zones.maps[self.zone[i]][int(max(y - 1, 0) / self.view.cell), int(x / self.view.cell)] > 0:
                    self.floating.add(role.name)
                    self.zone[i], self.liked_zone[i] = zones.of(role, floating=True)
        self.zone_maps = np.array(zones.maps or [np.zeros(self.view.labels.shape)])
        roles = [actor.role for actor in self.cast.actors]
        self.aloft = np.array(
            [role.medium in ("air", "wall") or role.name in self.floating for role in roles], dtype=bool
        )

    def _size_all(self, concessions: Concessions, scales: Mapping[str, float]) -> None:
        """`zoom` is the pixels a metre at which each would best be seen, and `gauged` whether that is the others'."""
        self.zoom, self.gauged, self.gain = np.zeros(self.count), np.ones(self.count), np.ones(self.count)
        nearness, actors = dict(self.needs.nearness), []
        for i, actor in enumerate(self.cast.actors):
            name, parent = actor.role.name, self.parent[i]
            if parent >= 0:
                self.zoom[i], self.gauged[i] = self.zoom[parent], self.gauged[parent]
            elif i in self.spots:
                self.zoom[i] = self.camera.focal / self.spots[i].front_of(actor.figure.depth)
            else:
                distance, is_gauged = usual_distance(actor, self.needs, self.frame, concessions.shrink)
                wanted = nearness.get(name, 1.0)
                reached = wanted if self.aloft[i] else min(wanted, self.frame.room_in_front)
                self.zoom[i], self.gauged[i] = self.camera.focal / distance * reached, is_gauged and is_level(wanted)
            self.gain[i] = scales[name] / actor.figure.scale if name in scales else self._fresh_gain(i)
            if self._is_far_off(actor.role):  # it seems as large as before, and is that much farther off
                self.zoom[i], self.gauged[i] = self.zoom[i] / self.gain[i], False
            actors.append(
                actor if self.gain[i] == 1 else replace(actor, figure=actor.figure.scaled(float(self.gain[i])))
            )
        self.actors = tuple(actors)

    def _fresh_gain(self, i: int) -> float:
        """How many times its own size it is drawn, where no lock says."""
        actor, parent, growth = self.cast.actors[i], self.parent[i], self.concessions.growth
        if i in self.spots:
            return scale_to_fit(actor, self.spots[i])
        if self._is_far_off(actor.role):
            return float(max(1.0, _BEYOND_ALL * self.zoom[i] / self.frame.scale))
        if actor.role.stance == "worn":
            return float(self.gain[parent])
        if actor.role.stance == "in" and self._is_in_a_small_vessel(i):  # not with it, where it grew to make room
            return float(self.gain[parent] / growth.get(self.cast.actors[parent].role.name, 1.0))
        if actor.role.thing.height or actor.blocking:
            return 1.0
        return growth.get(actor.role.name, 1.0) * enlargement(actor, self.needs, self.zoom[i])

    def _is_far_off(self, role: Role) -> bool:
        """A cloud that something sits on, or hides behind, is as near as that. A row of stars is one flat whole."""
        if not role.is_in_the_heavens or role.name in self.needs.carriers or is_set_out(role):
            return False
        return not any(role.name in triple for link in self.cast.links if link.kind.hides for triple in link.triples)

    def _is_in_a_small_vessel(self, i: int) -> bool:
        """Whether it would no longer fit there, if it alone were enlarged."""
        return self.cast.actors[self.parent[i]].role.extent < _SMALL_VESSEL and not self.cast.actors[i].blocking

    def _dwarfs(self, name: str, other: str) -> bool:
        large, small = (self.actors[self.index[each]].role.extent for each in (name, other))
        return large > _DWARFS * small

    def _mount_all(self, turns: Mapping[str, float]) -> None:
        families, carries = defaultdict(list), defaultdict(set)
        for i, role in enumerate(actor.role for actor in self.actors):
            if role.support:
                families[int(self.parent[i]), role.support.how, role.thing.arrange and role.row.name].append(i)
                carries[int(self.parent[i])].add(role.support.how)
        turning = {a for link in self.cast.links if link.kind.turns for a, _, _ in link.triples}
        flanked = {name for link in self.cast.links if link.kind.flanks for triple in link.triples for name in triple}
        flanked |= {  # what is in front of a car is before its bonnet, as well as nearer to the camera
            a for link in self.cast.links if link.kind.hides for a, b, _ in link.triples if self._dwarfs(a, b)
        }
        self.orientations = [
            orientations_of(a, carries[i], a.role.name in turning, a.role.name in flanked, self.view.option)
            for i, a in enumerate(self.actors)
        ]
        for i, turn in ((self.index[name], turn) for name, turn in turns.items() if name not in turning):
            self.orientations[i][:2] = [solid_orientation(self.actors[i].figure, side * turn) for side in (1, -1)]
        for i, turn in ((i, berth.turn) for i, berth in self.berths.items() if berth.turn is not None):
            self.orientations[i][:] = [turned_to(self.actors[i].figure, turn)]
        tied = {name for link in self.cast.links for triple in link.triples for name in triple}
        self.mounts: dict[int, Mount] = {}
        row = max(_USUAL_FOOT_LINE * self.view.canvas[1], self.view.horizon + 0.2 * self.view.canvas[1])
        heights = np.zeros(self.count)
        for (parent, how, _), children in families.items():
            is_heap = self.actors[children[0]].role.is_on_its_heap
            if how in ("along", "against") or is_heap:
                del self.orientations[parent][1:]
            if is_heap and (first_turn := heap_turn(self.actors[parent])) is not None:
                self.orientations[parent][:] = [solid_orientation(self.actors[parent].figure, first_turn)]
            siblings = tuple(self.actors[i] for i in children)
            eye = self.camera.height - heights[parent], self.camera.ground_distance(row)
            for place, i in enumerate(children):
                mount = mount_of(
                    Seating(self.actors[i], self.actors[parent], siblings, place, self.orientations[parent][0], eye)
                )
                heights[i] = heights[parent] + mount.low[1]
                self._fix(i, mount, self.actors[i].role.name in turning)
            self._share_places([i for i in children if self.actors[i].role.name in tied])
        self._mount_rows(turning)

    def _share_places(self, siblings: list[int]) -> None:
        """Let things that are related to each other swap the places that their support dealt them."""
        mounts = [self.mounts[i] for i in siblings]
        if (
            len(siblings) > 1
            and len({mount.origin for mount in mounts}) == 1
            and self.actors[self.parent[siblings[0]]].figure.solid
        ):
            low, high = (
                np.min([m.low for m in mounts], axis=0).tolist(),
                np.max([m.high for m in mounts], axis=0).tolist(),
            )
            aside = _ELBOW_ROOM * max(self.actors[i].figure.width for i in siblings) * (mounts[0].low == mounts[0].high)
            for i, mount in zip(siblings, mounts, strict=True):
                self.mounts[i] = replace(
                    mount, low=(low[0] - aside, mount.low[1], low[2]), high=(high[0] + aside, mount.high[1], high[2])
                )

    def _mount_rows(self, turning: set[str]) -> None:
        self.row_width = np.zeros(self.count)  # metres from a row's first member to its last
        for leader, *others in self._rows.values():
            members, kind = (leader, *others), arrangement_of(self.actors[leader].role.thing)
            assert kind is not None
            turns = [QUEUE_TURN if kind.is_in_file else self.orientations[i][0].turn for i in members]
            widest = max(footprint_of(self.actors[i].figure, turn)[0] for i, turn in zip(members, turns, strict=True))
            widest = max(widest, *(self.actors[i].figure.width * (not kind.is_in_file) for i in members))
            offsets = self._grid(members) if kind.has_rows else on_the_ground(kind, widest, len(members))
            self.row_width[leader] = max(offset.x for offset in offsets)
            for i, offset in zip(members, offsets, strict=True):
                actor = self.actors[i]
                is_free = actor.role.name not in turning
                is_turned = offset.turn is not None and is_free and not actor.role.thing.facing
                self.orientations[i][:] = (
                    [turned_to(actor.figure, offset.turn or 0.0)] if is_turned else self.orientations[i][:2]
                )
                if i != leader:
                    mount = fixed_mount(offset._replace(turn=None), self.actors[leader].figure, actor.figure)
                    self.mounts[i] = replace(mount, follows=int(is_free and not is_turned))

    def _grid(self, members: tuple[int, ...]) -> list[Offset]:
        widths, heights = zip(*(seen_size(self.actors[i].figure) for i in members), strict=True)
        eye = self.camera.height, self.camera.ground_distance(self.frame.foot_line)
        is_upright = self.actors[members[0]].role.medium in ("air", "wall")
        return in_a_grid(len(members), (max(widths), max(heights)), None if is_upright else eye)

    def _fix(self, i: int, mount: Mount, must_turn: bool) -> None:
        """Keep the mount, and settle who decides which way the child looks."""
        figure, own, above = self.actors[i].figure, self.orientations[i], self.orientations[self.parent[i]]
        if self.actors[i].role.is_alive and self.actors[i].role.name in self._bearers:  # its tableau has settled that
            mount = replace(mount, follows=0)
        elif mount.turn is not None and figure.solid:
            own[:] = [solid_orientation(figure, side * mount.turn) for side in ((-1, 1) if mount.follows else (1,))]
        elif (
            mount.turn is not None and not mount.follows and figure.can_mirror and not self.actors[i].role.thing.facing
        ):
            own[:] = [card_orientation(figure, (1 if mount.turn > 0 else -1) * (figure.heading or -1))]
        if mount.follows and len(own) == 1 and own[0].heading:  # a rider's pin turns the horse
            above[:] = [way for way in above if way.side == mount.follows * own[0].side] or above
        self.mounts[i] = replace(mount, follows=0) if must_turn and not above[0].heading else mount

    def _rig_roots(self) -> None:
        # A spot settles a thing's height and distance, as the parameters of what is aloft do.
        self.rig.aloft = self.aloft | np.isin(np.arange(self.count), list(self.spots))
        for i, actor in enumerate(self.actors):
            role, figure = actor.role, actor.figure
            if role.thing.height:
                self.rig.pinned_rise[i] = role.thing.height / 100 * self.view.canvas[1]
            if figure.solid and role.stance == "water" and not self.aloft[i]:
                waterline = figure.solid.asset.record.waterline
                self.rig.sunk[i] = waterline * figure.scale if waterline is not None else 0.2 * figure.height

    def _allow_cropping(self) -> None:
        """`may_lose` is the share of each one's box, across and up, that may be out of the frame."""
        self.may_lose = np.zeros((2, self.count))
        for name, share in self.concessions.cropped.items():
            self.may_lose[:, self.index[name]] = 1 - share.across, 1 - share.up
        for i in (self.index[name] for name in bearers_of_heights(self.cast) if self.needs.below_frame):
            self.may_lose[:, i] = _LOST_TO_A_PIN
        for i in (i for i, actor in enumerate(self.actors) if actor.role.thing.cut and self.parent[i] < 0):
            self.may_lose[:, self.rig.family[i]] = (self.actors[i].role.thing.cut or 0.0) / 100 + _CUT_PLAY
        for i, berth in ((self.index[berth.bulk], berth) for berth in self.berths.values()):
            self.may_lose[:, i] = np.maximum(self.may_lose[:, i], berth.may_lose)
        if (self.concessions.zoom or USUAL_ZOOM) > USUAL_ZOOM:
            self.may_lose = np.maximum(self.may_lose, _LOST_TO_A_ZOOM)
        self.is_cropped = np.asarray(self.may_lose.any(axis=0))

    def beyond_frame(self, some: np.ndarray, posed: np.ndarray) -> np.ndarray:
        """Pixels by which each candidate is farther out of the frame than it may be."""
        (width, height), (column, foot, span, rise) = self.view.canvas, posed[[COLUMN, FOOT, SPAN, RISE]]
        beyond = np.maximum(np.abs(column - width / 2) + (span - width) / 2, np.maximum(rise - foot, foot - height))
        if not self.is_cropped[some].any():
            return np.asarray(beyond)
        aside = np.maximum(span / 2 - column, 0) + np.maximum(column + span / 2 - width, 0)
        upright = np.maximum(rise - foot, 0) + np.maximum(foot - height, 0)
        lost = np.maximum(aside - self.may_lose[0, some, None] * span, upright - self.may_lose[1, some, None] * rise)
        return np.asarray(np.where(self.is_cropped[some, None], lost, beyond))

    def _bound_all(self) -> None:
        self.low, self.high = np.zeros((2, self.count, 3))
        for i, mount in self.mounts.items():
            self.low[i], self.high[i] = mount.low, mount.high
        rows = [np.flatnonzero(distances.min(axis=1) == 0) * self.view.cell for distances in self.zone_maps]
        pinned = [i for i, actor in enumerate(self.actors) if actor.role.thing.at and actor.role.support]
        self.carries_pin = np.zeros(self.count, dtype=bool)
        self.carries_pin[[j for i in pinned for j in self.rig.family[self.rig.ancestors[i][-1]]]] = True
        for i in np.flatnonzero(self.parent < 0).tolist():
            self._bound_root(i, rows[self.zone[i]])
        for i, spot in self.spots.items():
            width, depth = np.max(
                [footprint_of(self.actors[i].figure, way.turn) for way in self.orientations[i]], axis=0
            )
            self.low[i], self.high[i] = bounds_on(spot, (width, depth), int((self.parent < 0).sum()) == 1, self.camera)

    def _bound_root(self, i: int, rows: np.ndarray) -> None:
        (width, height), horizon = self.view.canvas, self.view.horizon
        top, bottom = (rows[0], min(height, rows[-1] + self.view.cell)) if rows.size else (0, height)
        if not self.aloft[i]:  # near the horizon there is room for any number of specks
            top = max(top, min(horizon + _FARTHEST * (self.frame.foot_line - horizon), (top + bottom) / 2))
        beyond = _PAST_THE_EDGE * self.carries_pin[i]
        distance = math.log(self.camera.focal / self.zoom[i])
        play = _DISTANCE_PLAY * (self.aloft[i] and self.actors[i].role.medium != "wall")
        self.low[i] = -beyond * width, top, distance - play
        self.high[i] = (1 + beyond) * width, bottom + beyond * height * (bottom == height), distance + play
        if self.is_cropped[i]:
            across, up = self.may_lose[:, i] * self.zoom[i] * np.array(seen_size(self.actors[i].figure))
            self.low[i, 0], self.high[i, 0] = -across / 2, width + across / 2
            if self.frame.foot_line > _USUAL_FOOT_LINE * height or self.actors[i].role.thing.cut:
                self.high[i, 1] = max(self.high[i, 1], height + up)
