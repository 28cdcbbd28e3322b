"""What does not end in the picture: a fence goes on out of the frame, and so do the rails under a train."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from scenec.assets.plain import PlainAsset
from scenec.base.records import replace
from scenec.knowledge.places import LAND, ROAD
from scenec.knowledge.terrain import PAVED, RAILS
from scenec.knowledge.ways import goes_on, is_see_through, is_set_in_a_run, way_of
from scenec.layout.placed import Layout, Placed
from scenec.layout.view import View
from scenec.select.cast import Link
from scenec.stage.depth_buffer import box_of
from scenec.stage.display import Track
from scenec.stage.screen import intersection
from scenec.stage.solids import PosedSolid, turning

_MOST_LENGTHS = 5  # added on each side
_CLEARANCE = 0.1  # metres
_MOST_ASKEW = 40.0  # degrees
_ON_ITS_GROUND = 0.7  # of a length


def tracks_of(layout: Layout) -> tuple[Track, ...]:
    """Return a line under each train or tram that stands on open ground which has none of its own."""
    view = layout.view
    if RAILS in view.option.backdrop.record.shows or not _has_open_ground(view):
        return ()
    standing = (
        p for p in layout.placed if p.solid and p.actor.role.stance in ("land", "under", "at") and not p.floating
    )
    trains = [
        p for p in standing if p.solid and p.actor.role.medium == "land" and way_of(p.solid.state.asset.record) == RAILS
    ]
    grounds = (view.region_at(p.box[0] + p.box[2] / 2, p.depth) for p in trains)
    return tuple(Track(p.pose.x, p.pose.z, p.pose.turn, at in PAVED) for p, at in zip(trains, grounds, strict=True))


def with_fences_continued(placed: Sequence[Placed], links: Sequence[Link], view: View) -> list[Placed]:
    """Return the things, with each lone fence, wall or hedge lengthened on every side that nothing stands on."""
    if not _has_open_ground(view):
        return list(placed)
    return [_continued(item, placed, links, view) if _may_go_on(item) else item for item in placed]


def _has_open_ground(view: View) -> bool:
    backdrop = view.option.backdrop
    is_a_place = backdrop.asset is not None and not isinstance(backdrop.asset, PlainAsset)
    return is_a_place and "indoor" not in backdrop.record.attributes


def _may_go_on(item: Placed) -> bool:
    role = item.actor.role
    is_whole = role.group_size > 1 or role.compared or role.thing.is_pinned or role.thing.visible is not None
    is_across = abs(math.remainder(item.pose.turn, 180)) < _MOST_ASKEW
    is_a_run = item.solid is not None and goes_on(item.solid.state.asset.record.noun)
    return is_a_run and is_across and role.stance in ("land", "at") and not (is_whole or item.floating)


def _continued(item: Placed, placed: Sequence[Placed], links: Sequence[Link], view: View) -> Placed:
    from scenec.stage.states.lengthening import lengthened, with_wings

    assert item.solid is not None
    state = item.solid.state
    feet = state.mesh.points[state.mesh.points[:, 1] < _CLEARANCE]
    pitch = float(np.ptp(feet[:, 0]) - np.ptp(feet[:, 2]))  # so that two lengths share a post
    step = np.array([pitch * item.pose.scale, 0, 0]) @ turning(item.pose.turn)
    others = [other for other in placed if other is not item and other.parent is not item]
    others += [other for other in placed if other.parent is item and other.actor.role.stance == "at"]
    sideways = (link for link in links if link.kind.orders_sideways or link.kind.flanks or link.kind.takes_two)
    flanking = {name for link in sideways for triple in link.triples if item.name in triple for name in triple}
    asides = [other.pose.x - item.pose.x for other in others if other.name in flanking]  # these must stay past its end
    before, after = (
        0 if any(aside * way[0] > 0 for aside in asides) else _lengths_to_the_edge(item, way, others, view)
        for way in (-step, step)
    )
    if not before + after:
        return item
    longer = with_wings if is_set_in_a_run(state.asset.record.noun) else lengthened
    solid = PosedSolid(replace(state, asset=longer(state.asset, pitch, before, after)), item.pose)
    return replace(item, solid=solid, box=intersection(box_of(solid, view.camera), (0, 0, *view.canvas)) or item.box)


def _lengths_to_the_edge(item: Placed, step: np.ndarray, others: Sequence[Placed], view: View) -> int:
    """Return how many more it takes that way, or 0 if they would cross water or a road, or run into something."""
    origin, camera = np.array(item.pose[:3]), view.camera
    ends = origin + step * (np.arange(_MOST_LENGTHS + 1)[:, None] + 0.5)
    columns = camera.project(ends[:, 0], 0, np.maximum(ends[:, 2], origin[2] / 2))[0]
    count = min(int(((columns > 0) & (columns < view.canvas[0])).sum()), _MOST_LENGTHS)
    if not count or any(_is_in_the_way(other, item, step, columns[0]) for other in others):
        return 0
    x, _, z = np.linspace(ends[0], ends[count], 12 * count).T
    feet = (foot for foot in zip(*camera.project(x, 0, z), strict=True) if 0 <= foot[0] < view.canvas[0])
    home = view.region_at(*camera.project(origin[0], 0, origin[2]))
    is_sound = [(region := view.region_at(*foot)) == home or (region in LAND and region != ROAD) for foot in feet]
    return count * bool(np.mean(is_sound) >= _ON_ITS_GROUND)


def _is_in_the_way(other: Placed, fence: Placed, step: np.ndarray, end: float) -> bool:
    """Whether it is past that end, at that column, and the fence would run through it or hide it."""
    assert fence.solid is not None
    left, right = other.box[0], other.box[0] + other.box[2]
    if (right <= end if step[0] > 0 else left >= end) or other.pose.y > fence.actor.figure.height:
        return False
    line = fence.pose.z + (other.pose.x - fence.pose.x) * step[2] / step[0]
    half = other.actor.figure.depth / 2
    depths = other.solid.points[:, 2] if other.solid else np.array([other.pose.z - half, other.pose.z + half])
    near, far = depths.min(), depths.max()
    if far < line + _CLEARANCE:
        return False
    is_seen_past = is_see_through(fence.solid.state.asset.record.noun) and other.actor.role.is_behind
    return bool(near < line - _CLEARANCE or not (is_seen_past or other.box[1] < fence.box[1] - other.box[3] / 2))
