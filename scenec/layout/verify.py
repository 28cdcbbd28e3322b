"""Rounding a layout as the lock will hold it, and finding whatever is then untrue, in metres or from the camera."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from msgspec import Struct, field

from scenec.layout.chain import Chain
from scenec.layout.crowding import shared_space
from scenec.layout.energy import Energy
from scenec.layout.faults import Fault, fault_of_pair
from scenec.layout.geometry import COLUMN, FOOT, GAIN, ORIENTATION, ZOOM, X, Y, Z
from scenec.layout.orientations import Orientation
from scenec.layout.placing import placed_all
from scenec.layout.room import overlap_with_furniture
from scenec.layout.sight import too_hidden, unseen_relations
from scenec.layout.visibility import Sight, SilhouetteCache, sights
from scenec.layout.zones import Zones
from scenec.select.lock_records import DECIMALS, LockedObject
from scenec.stage.solids import Pose
from scenec.syntax.printer import print_statement

PLAY = 0.6  # pixels; a locked box was rounded
_MOST_FAULTS = 2000  # of one relation
_DEEPEST_COLLISION = 0.35  # a footprint is judged by its bounds, which a turned thing does not fill
_SOLID_SIGHT = 0.5  # solids are counted on a smaller copy of the canvas


class Kept(NamedTuple):
    """A place from the lock. It stands exactly, for as long as these are the object's parameters."""

    locked: LockedObject
    params: np.ndarray
    pose: Pose


class Verdict(Struct, frozen=True):
    poses: tuple[Pose, ...]  # by actor
    ways: tuple[Orientation, ...]
    unmoved: frozenset[int]  # those that stand exactly as they were kept
    geometry: np.ndarray
    faults: tuple[Fault, ...]
    unseen: tuple[Fault, ...]
    excused: tuple[Fault, ...]  # unseen when the lock was written too
    wishes: tuple[Fault, ...]  # `prefer` lines that are not true
    sights: dict[str, Sight]

    @property
    def troubles(self) -> tuple[Fault, ...]:
        return self.faults + self.unseen

    @property
    def badness(self) -> tuple[bool, int, int]:
        return any(fault.kind != "hidden" for fault in self.faults), len(self.faults), len(self.unseen)


class Verifier(Struct):
    energy: Energy
    kept: Mapping[int, Kept] = field(default_factory=dict)
    _silhouettes: SilhouetteCache = field(default_factory=dict)

    def verdict(self, chain: Chain) -> Verdict:
        energy, problem = self.energy, self.energy.problem
        poses, numbers, unmoved = self._rounded(chain)
        inherited = {i for i in unmoved if self.kept[i].locked.is_from_format_1}
        ways = tuple(problem.orientations[i][k] for i, k in enumerate(numbers))
        geometry = problem.rig.geometry_of(poses, numbers)
        broken, unseen = _broken_relations(energy, geometry)
        wishes = tuple(fault for fault in broken if energy.ties.soft[fault.pair])
        faults = [fault for fault in broken if not energy.ties.soft[fault.pair]]
        faults += [f for f in _misplaced(energy, geometry) if not _is_loosely_there(energy, geometry, f, inherited)]
        faults += _collisions(energy, geometry)
        unseen += [fault for fault in _over_furniture(energy, geometry) if fault.actors[0] not in inherited]
        seen: dict[str, Sight] = {}
        if not faults:  # counting pixels costs more than all else, so it waits until all else is right
            camera = problem.camera.scaled(_SOLID_SIGHT) if problem.rig.is_solid.any() else problem.camera
            seen = sights(placed_all(problem, poses, ways, camera), camera, self._silhouettes)
            faults = list(too_hidden(energy, seen, inherited))
            known = {fault.pair for fault in unseen}
            unseen += [fault for fault in unseen_relations(energy, seen) if fault.pair not in known]
        unseen = [fault for fault in unseen if not self._is_as_format_1_had_it(fault, inherited)]
        excused = [
            f for f in unseen if unmoved.issuperset(f.actors) and f.relation in self.kept[f.actors[0]].locked.unseen
        ]
        fresh = tuple(fault for fault in unseen if fault not in excused) if excused else tuple(unseen)
        return Verdict(tuple(poses), ways, unmoved, geometry, tuple(faults), fresh, tuple(excused), wishes, seen)

    def _is_as_format_1_had_it(self, fault: Fault, inherited: set[int]) -> bool:
        """That format knew no depths of things, so it is held only to the relations that have come to mean more."""
        if fault.pair < 0 or not inherited.issuperset(fault.actors):
            return False
        kind = self.energy.ties.links[fault.pair].kind
        return not (kind.lifts or kind.hides)

    def _rounded(self, chain: Chain) -> tuple[list[Pose], list[int], frozenset[int]]:
        problem, poses, numbers, unmoved = chain.problem, [], [], {-1}
        # A locked place may be a little off where the chain has it, and what rests on it must be off by the same.
        slips: dict[int, tuple[float, float, float]] = {}
        for i, (x, y, z, gain, number) in enumerate(chain.geometry[[X, Y, Z, GAIN, ORIENTATION]].T.tolist()):
            kept, slip = self.kept.get(i), slips.get(problem.parent[i], (0.0, 0.0, 0.0))
            if kept and problem.parent[i] in unmoved and (kept.params == chain.params[:, i]).all():
                unmoved.add(i)
                slips[i] = kept.pose.x - x, kept.pose.y - y, kept.pose.z - z
                poses.append(kept.pose)
                numbers.append(int(kept.params[3]))
                continue
            slips[i], (x, y, z) = slip, (x + slip[0], y + slip[1], z + slip[2])
            turn, scale = problem.orientations[i][int(number)].turn, gain * problem.actors[i].figure.scale
            poses.append(Pose(*(round(value, DECIMALS) + 0.0 for value in (x, y, z, turn, max(scale, 1e-3)))))
            numbers.append(int(number))
        return poses, numbers, frozenset(unmoved - {-1})


def _broken_relations(energy: Energy, geometry: np.ndarray) -> tuple[list[Fault], list[Fault]]:
    """Those that are false, and those that are true but not plain."""
    ties, broken, unseen = energy.ties, [], []
    for bundle in ties.everything:
        pair = ties.pair(bundle, geometry)
        untrue = (np.array(bundle.margins(pair) or (0 * pair.a.x,)) < -PLAY).any(axis=(0, 2))
        broken += [fault_of_pair("relation", energy, n) for n in bundle.numbers[untrue][:_MOST_FAULTS].tolist()]
        if shows := bundle.kind.shows(pair):
            unclear = (np.array(shows) < -PLAY).any(axis=(0, 2)) & ties.must_show[bundle.numbers] & ~untrue
            unseen += [fault_of_pair("unseen", energy, n) for n in bundle.numbers[unclear][:_MOST_FAULTS].tolist()]
    return broken, unseen


def _misplaced(energy: Energy, geometry: np.ndarray) -> Iterator[Fault]:
    problem, everyone = energy.problem, np.arange(energy.problem.count)
    x, foot = geometry[[COLUMN, FOOT], :, 0]
    cut_off = (problem.beyond_frame(everyone, geometry)[:, 0] > PLAY) & ~energy.pins.may_leave_canvas
    unpinned = energy.pins.excess(everyone, geometry)[:, 0] > PLAY
    nearest = np.minimum(*(energy.zone_distance(problem.zone, x, foot - 1 + nudge) for nudge in (-0.01, 0.01)))
    nearest *= ~problem.is_cropped | (foot <= problem.view.canvas[1])
    astray = problem.on_ground & (
        (nearest > 0) | ((energy.past_wall(everyone, geometry) * geometry[ZOOM])[:, 0] > PLAY)
    )
    for i in np.flatnonzero(cut_off | unpinned | astray).tolist():
        role = problem.actors[i].role
        if cut_off[i]:
            yield Fault("frame", (i,), role.thing.span, f"{role.name} does not fit on the canvas")
        if unpinned[i]:
            yield Fault("pin", (i,), role.thing.span, f"{role.name} cannot be where its line puts it")
        if astray[i]:
            lines = [(z.statement.span, print_statement(z.statement)) for z in role.zones if not z.statement.soft]
            lines += [(by.statement.span, print_statement(by.statement))] if (by := role.by_furniture) else []
            for span_, text in lines or [(role.thing.span, f"{role.name} has no ground to stand on")]:
                yield Fault("region", (i,), span_, text)


def _is_loosely_there(energy: Energy, geometry: np.ndarray, fault: Fault, inherited: set[int]) -> bool:
    """Whether it is a place of format 1, in which a thing near a road could be on it."""
    problem, i = energy.problem, fault.actors[0]
    if fault.kind != "region" or i not in inherited:
        return False
    role, zones = problem.actors[i].role, Zones(problem.view, problem.needs.regions, is_strict=False)
    distances = zones.maps[zones.of(role, role.name in problem.floating)[0]]
    cell = np.clip((geometry[[FOOT, COLUMN], i, 0] - (1, 0)) // problem.view.cell, 0, np.subtract(distances.shape, 1))
    return bool(distances[tuple(cell.astype(int))] <= problem.view.cell)


def _over_furniture(energy: Energy, geometry: np.ndarray) -> Iterator[Fault]:
    """What hangs across the room's own window or cabinet."""
    view = energy.problem.view
    for i in np.flatnonzero(energy.hangs_freely).tolist():
        overlaps, role = overlap_with_furniture(view, geometry[:, i, 0]), energy.problem.actors[i].role
        if overlaps.max() > PLAY:
            text = f"{role.name} hangs over the background's {view.furniture[int(overlaps.argmax())].noun}"
            yield Fault("unseen", (i,), role.thing.span, text, relation=role.stance)


def _collisions(energy: Energy, geometry: np.ndarray) -> Iterator[Fault]:
    """A card may stand close behind another, but a solid that runs through a thing is seen to."""
    problem = energy.problem
    standing = np.flatnonzero(problem.on_ground & (problem.gauged > 0) | (problem.on_ground & ~problem.aloft))
    solids = standing[problem.rig.is_solid[standing]]
    shares = shared_space(geometry[:, solids], geometry[:, standing, 0][:, None])
    for row, column in zip(*np.nonzero(shares > _DEEPEST_COLLISION), strict=True):
        i, j = int(standing[column]), int(solids[row])
        roots = {[k, *problem.rig.ancestors[k]][-1] for k in (i, j)}
        if len(roots) > 1 and not roots <= energy.pins.exact.keys() and not (problem.rig.is_solid[i] and i < j):
            role, other = problem.actors[i].role, problem.actors[j].role
            yield Fault("collision", (i, j), role.thing.span, f"{role.name} runs into {other.name}")
