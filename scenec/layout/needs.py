"""How large the cast should be drawn, and what it asks of the camera."""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from statistics import median_low

from scenec.knowledge.places import region_name
from scenec.layout.mounts import ROW_PITCH
from scenec.select.cast import Actor, Cast

_MOST_ENLARGEMENT = 1.5  # beyond this a cut-out looks soft
USUAL_NEARNESS, _NEAREST = 1.7, 4.0
_CROWD_COVER = 0.2  # of the canvas
_REFERENCE_AREA = 1024 * 768


@dataclass(frozen=True)
class Needs:
    scale: float  # pixels a metre where the subjects stand
    tallest: float  # metres, with whatever is stacked on it
    view: float  # degrees from which the cut-outs were seen
    camera_height: float  # the least that keeps things from hiding each other
    standing: tuple[Actor, ...]  # what rests directly on land or water
    airborne: tuple[Actor, ...]
    regions: tuple[str, ...]  # that the scene names
    nearness: float = 1.0  # how many times nearer than the subjects the smallest thing should stand, to be seen


def canvas_unit(canvas: tuple[int, int]) -> float:
    """1 on the default canvas. Limits in pixels are multiplied by it, so that every size shows the same picture."""
    return math.sqrt(canvas[0] * canvas[1] / _REFERENCE_AREA)


def root_names(cast: Cast) -> dict[str, str]:
    roots: dict[str, str] = {}
    for actor in cast.actors:
        role = actor.role
        roots[role.name] = roots[role.support.parent] if role.support else role.name
    return roots


def room_either_side(cast: Cast, widths: dict[str, float]) -> dict[str, tuple[float, float]]:
    """For each thing in a chain of `left of`, the width that must fit to its left and to its right."""
    roots = root_names(cast)
    before: dict[str, set[str]] = defaultdict(set)
    after: dict[str, set[str]] = defaultdict(set)
    for link in cast.links:
        if link.kind.name == "left of" and not link.statement.negated and not link.statement.soft:
            for left, right in {(roots[a], roots[b]) for a, b, _ in link.triples if roots[a] != roots[b]}:
                before[right].add(left)
                after[left].add(right)
    try:
        order = list(TopologicalSorter(before).static_order())
    except CycleError:  # a left of what is on b, b left of a: possible, and left to the sampler
        return {}
    to_left: dict[str, float] = {}
    to_right: dict[str, float] = {}
    for room, neighbours, names in ((to_left, before, order), (to_right, after, order[::-1])):
        for name in names:
            room[name] = max((room[other] + widths[other] for other in neighbours[name]), default=0.0)
    return {name: (to_left[name], to_right[name]) for name in sorted(order)}


def needs_of(cast: Cast, canvas: tuple[int, int]) -> Needs:
    width, height = canvas
    roots = [actor for actor in cast.actors if not actor.role.support]
    standing = tuple(actor for actor in roots if actor.role.medium in ("land", "water"))
    airborne = tuple(actor for actor in roots if actor.role.medium == "air")
    solid = standing or tuple(actor for actor in roots if actor.role.medium == "wall")
    regions = tuple(sorted({region_name(place) for place in cast.scene.places if place.kind == "region"}))
    if not solid:
        return Needs(0.2 * height, 0.0, 8.0, 0.0, (), airborne, regions)

    sizes = _stack_sizes(cast)
    widths = [sizes[actor.role.name][0] for actor in solid]
    heights = [sizes[actor.role.name][1] for actor in solid]
    lifts = _things_to_look_over(cast, sizes)
    grounded = [actor for actor in cast.actors if actor.role.medium != "air"]
    # Room is left for one more thing of the usual size, so that adding it moves nothing.
    spare = 1.25 * median_low(actor.figure.width for actor in grounded)
    in_a_row = 0.9 * width / (sum(widths) + spare)
    in_a_crowd = math.sqrt(_CROWD_COVER * width * height / sum(w * h for w, h in zip(widths, heights, strict=True)))
    limits = [
        max(in_a_row, min(in_a_crowd, 0.3 * width / max(widths)) if len(solid) > 3 else 0),
        (0.42 if airborne or lifts else 0.6) * height / max(heights),
        0.94 * width / max(_longest_line(cast, standing, sizes), 1e-6),
    ]
    limits.append(max(0.7 * min(limits), _sharp_scale(grounded) * canvas_unit(canvas)))
    for actor in standing:
        if (at := actor.role.thing.at) and actor.role.group_size == 1:
            w, h = sizes[actor.role.name]
            limits += [
                0.95 * max(at[1], 10) / 100 * height / h,
                1.9 * max(min(at[0], 100 - at[0]), 8) / 100 * width / w,
            ]
    pinned = [a.role.thing.height / 100 * height / a.figure.height for a in grounded if a.role.thing.height]
    crowding = median_low(heights) * min(12.0, max(1.7, 0.35 * math.sqrt(len(solid)))) if len(solid) > 5 else 0.0
    views = [(a.figure.asset.record.view, a.figure.width * a.figure.height) for a in solid if a.figure.asset] or [
        (14, 1)
    ]
    view = sum(angle * area for angle, area in views) / sum(area for _, area in views)
    return Needs(
        median_low(pinned) if pinned else min(limits),
        max(heights),
        view,
        max([crowding, *lifts]),
        standing,
        airborne,
        regions,
        max(nearness_of(cast, sizes).values(), default=1.0),
    )


def nearness_of(cast: Cast, sizes: dict[str, tuple[float, float]] | None = None) -> dict[str, float]:
    """As a photographer would, put a cup near the lens and the giraffe far off. Both keep their true sizes."""
    sizes = sizes or _stack_sizes(cast)
    roots = [actor.role for actor in cast.actors if actor.role.stance in ("land", "water")]
    largest = max((max(sizes[role.name]) for role in roots), default=0.0)
    held_back = {
        name
        for link in cast.links
        for a, b, c in link.triples
        for name in {"left of": (), "above": (a,), "behind": (a,)}.get(link.kind.name, (a, b, c))
    }
    nearness = {}
    for role in roots:
        ratio = largest / max(sizes[role.name])
        is_speck = ratio > 10 and role.name not in held_back and not role.is_alive and len(roots) <= 4
        nearness[role.name] = min(_NEAREST if is_speck else USUAL_NEARNESS, max(1.0, (0.3 * ratio) ** 0.75))
    return nearness


def _stack_sizes(cast: Cast) -> dict[str, tuple[float, float]]:
    """Width and height in metres of each thing with all that rests on it."""
    figures = {actor.role.name: actor.figure for actor in cast.actors}
    sizes = {name: (figure.width, figure.height) for name, figure in figures.items()}
    for actor in reversed(cast.actors):
        if support := actor.role.support:
            below, (w, h) = figures[support.parent], sizes[actor.role.name]
            rests_at = 1 - below.anchors.surface[3] if below.anchors.surface else 0.9
            rests_at = {"under": 0.0, "at": 0.0, "held": 0.45}.get(support.how, rests_at)
            h *= actor.figure.anchors.seat[1] if actor.figure.anchors.seat else 1
            sizes[support.parent] = (
                max(sizes[support.parent][0], w),
                max(sizes[support.parent][1], rests_at * below.height + h),
            )
    return sizes


def _things_to_look_over(cast: Cast, sizes: dict[str, tuple[float, float]]) -> list[float]:
    """For what cannot fly to be above another thing, the camera must see the ground past that thing."""
    media = {actor.role.name: actor.role.medium for actor in cast.actors}
    return [
        1.7 * sizes[b][1] * (0.6 if sizes[a][1] > sizes[b][1] else 1)
        for link in cast.links
        if link.kind.name == "above" and not link.statement.negated
        for a, b, _ in link.triples[:20]
        if media[a] in ("land", "water")
    ]


def _longest_line(cast: Cast, standing: tuple[Actor, ...], sizes: dict[str, tuple[float, float]]) -> float:
    widths = dict.fromkeys(sizes, 0.0) | {actor.role.name: sizes[actor.role.name][0] for actor in standing}
    chains = [left + widths[name] + right for name, (left, right) in room_either_side(cast, widths).items()]
    rows = [ROW_PITCH * widths[a.role.name] * a.role.group_size for a in standing if a.role.thing.arrange]
    return max([0.0, *chains, *rows])


def _sharp_scale(actors: list[Actor]) -> float:
    """The largest scale at which every cut-out stays sharp."""
    sharp = [actor.figure.pixel_height / actor.figure.height for actor in actors if actor.figure.asset]
    return _MOST_ENLARGEMENT * min(sharp, default=math.inf)
