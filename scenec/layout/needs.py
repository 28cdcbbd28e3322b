"""How large the cast should be drawn, and what it asks of the camera."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from statistics import median_low

import numpy as np
from msgspec import Struct

from scenec.knowledge.arrangements import arrangement_of, grid_shape
from scenec.knowledge.places import region_name
from scenec.knowledge.states import EMPTY
from scenec.knowledge.things import has_a_backrest
from scenec.layout.mounts.arrangements import ROW_PITCH, in_a_heap, width_of
from scenec.layout.mounts.grids import GRID_PITCH, is_in_a_grid
from scenec.layout.orientations import outline_of
from scenec.layout.perspective import LEVEL, nearness_of
from scenec.layout.portrait import is_a_lone_animal
from scenec.select.cast import Actor, Cast, Link
from scenec.select.figures import Figure
from scenec.select.setting_off import is_a_still_life
from scenec.select.states import filling_of

_MOST_ENLARGEMENT = 1.5  # beyond this a cut-out looks soft
_SOFT, _SOFT_ON_SHOW = 0.7, 0.92  # of the size that would fit: the least that a cut-out has, however soft
_SPARE_ROOM, _SPARE_IN_A_STILL_LIFE = 1.25, 0.7  # of a usual thing's width
# So many long, low things are set out in two rows, as wide as this many of them. The last is a height, in widths.
_IN_TWO_ROWS, _ABREAST, _LOW_ENOUGH_FOR_ROWS = (3, 4), 1.8, 0.62
_MOST_OF_THE_FRAME = 0.84
_CROWD_COVER = 0.2  # of the canvas
_HEIGHT_UNDER_A_BUBBLE, _HEIGHT_UNDER_THE_SUN, _HEIGHT_UNDER_FLIERS = 0.62, 0.56, 0.42
_USUAL_HEIGHT, _HEIGHT_FROM_CLOSE = 0.66, 0.78  # of the canvas; an action is told by hands and faces, which are small
_HEIGHT_OF_THE_FAR, _WIDTH_OF_THE_FAR = 0.56, 0.64  # of the canvas, for what stands behind a small thing
_USUAL_SLOPE = 0.2  # of the line of sight
_OVER_A_GRID = 2.6  # the camera's height in that of a grid as it is seen, so that the back row is not much smaller
_OVER_TWO_ROWS, _LARGEST_FROM_ABOVE = 1.2, 1.2  # likewise, in widths of a thing; metres
_CROWD_ON_A_TOP = 40
_HIGHEST_TOP = 1.1  # metres; what is higher is seen from below, as in life
_FLAT, _OVER_A_FLAT_THING = 0.35, 1.9  # its height in its lengths; the camera's height in that of its top
_OVER_A_VESSEL = 2.0  # the camera's height in that of the rim of a vessel on a table
_OVER_A_RING = 3.0  # the camera's height, in sizes of a member
_SOLID_VIEW, _LEVEL_VIEW = 15.0, 9.0  # degrees
STEEP_VIEW = 22.0
_VIEW_OF_A_TOP, _OVER_A_TOP = 26.0, 2.0  # degrees; the camera's height in that of the thing
_LONG, _HIGHEST_TOLD = 1.5, 1.3  # in its heights; metres
INTO_A_VESSEL = 27.0  # degrees
_VIEW_OF_SPACE = {("hollow", "top"): INTO_A_VESSEL, ("hollow", "covers"): 20.0, ("surface", "top"): 17.0}

_Sizes = dict[str, tuple[float, float]]


class Needs(Struct, frozen=True, dict=True):
    scale: float  # pixels a metre where the subjects stand
    tallest: float  # metres, with whatever is stacked on it
    view: float  # degrees that the camera should look down
    camera_height: float  # the least that keeps things from hiding each other
    standing: tuple[Actor, ...]  # what rests directly on land or water
    airborne: tuple[Actor, ...]
    regions: tuple[str, ...]  # that the scene names
    nearness: tuple[tuple[str, float], ...] = ()  # how many times nearer than the foot line things should be
    carriers: frozenset[str] = frozenset()  # of the airborne things, those that something rests on or in
    below_frame: float = 0.0  # metres of height that a close-up of something in a tree leaves out at the bottom
    pinned: frozenset[str] = frozenset()  # those whose distance a pinned height settles
    far_aloft: float = (
        0.0  # the height, in metres at the foot line, of what hovers far off and so must clear the horizon
    )

    @cached_property
    def largest(self) -> float:
        """The longest side, in metres, of what stands on the ground."""
        return max((max(a.figure.width, a.figure.height) for a in self.standing), default=math.inf)

    @cached_property
    def nearest(self) -> float:
        """The greatest nearness of what stands on the ground."""
        nearness = dict(self.nearness)
        return max((nearness.get(actor.role.name, 1.0) for actor in self.standing), default=1.0)


def root_names(cast: Cast) -> dict[str, str]:
    roots: dict[str, str] = {}
    for actor in cast.actors:
        role = actor.role
        roots[role.name] = roots[role.support.parent] if role.support else role.name
    return roots


def room_either_side(cast: Cast, widths: dict[str, float]) -> dict[str, tuple[float, float]]:
    """For each thing in a sideways chain, the width that must fit to its left and to its right."""
    roots = root_names(cast)
    before: dict[str, set[str]] = defaultdict(set)
    after: dict[str, set[str]] = defaultdict(set)
    for number, link in enumerate(cast.links):
        if link.kind.orders_sideways and not link.statement.negated and not link.statement.soft:
            for left, right in _steps_of(link, roots, junction=str(number)):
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
            room[name] = max((room[other] + widths.get(other, 0) for other in neighbours[name]), default=0.0)
    return {name: (to_left[name], to_right[name]) for name in sorted(order) if name in widths}


def _steps_of(link: Link, roots: dict[str, str], junction: str) -> set[tuple[str, str]]:
    """Return each thing with one that is to its right. Two crowds meet at a junction, and not pair by pair."""
    lefts, rights, _ = (set(names) for names in zip(*link.triples, strict=True))
    is_every_pair = len(link.triples) == len(lefts) * len(rights)
    lefts, rights = {roots[name] for name in lefts}, {roots[name] for name in rights}
    if is_every_pair and lefts.isdisjoint(rights):
        return {(left, junction) for left in lefts} | {(junction, right) for right in rights}
    return {(roots[a], roots[b]) for a, b, _ in link.triples if roots[a] != roots[b]}


def seen_size(figure: Figure) -> tuple[float, float]:
    """Metres across and up that it spans in a picture, when it is turned as it usually is."""
    if figure.solid is None:
        return figure.width, figure.height
    x, y, z = outline_of(figure, figure.solid.asset.record.turn)
    return float(np.ptp(x)), float(np.ptp(y + _USUAL_SLOPE * z))


def needs_of(cast: Cast, canvas: tuple[int, int]) -> Needs:
    lifted = {actor.role.name for actor in cast.actors if actor.role.lifted}
    roots = [actor for actor in cast.actors if not actor.role.support]
    standing = tuple(a for a in roots if a.role.medium in ("land", "water") and a.role.name not in lifted)
    airborne = tuple(actor for actor in roots if actor.role.medium == "air")
    airborne += tuple(actor for actor in roots if actor.role.lifted and airborne and not standing)
    # What is lifted over a flying thing takes its distance from that, and so does not set the scale.
    subjects = standing or tuple(a for a in roots if a.role.medium != "air" and not (airborne and a.role.lifted))
    regions = tuple(sorted({region_name(place) for place in cast.scene.places if place.kind == "region"}))
    carriers = frozenset(a.role.support.parent for a in cast.actors if a.role.support and a.role.medium == "air")
    if not subjects:
        return Needs(0.2 * canvas[1], 0.0, 8.0, 0.0, (), airborne, regions, carriers=carriers)
    sizes = _stack_sizes(cast)
    nearness = {} if any(is_in_a_grid(actor.role) for actor in subjects) else nearness_of(cast, sizes)
    sizes = _with_what_hovers(cast, sizes, nearness)
    subjects = tuple(actor for actor in subjects if actor.role.member == 1 or not is_in_a_grid(actor.role))
    grids = {a.role.name: _grid_size(a, sizes) for a in subjects if is_in_a_grid(a.role)}
    sizes |= grids
    heights = [sizes[actor.role.name][1] for actor in subjects]
    # In a crowd the camera must be high, or all but the front row are hidden.
    crowding = median_low(heights) * min(12.0, max(1.7, 0.35 * math.sqrt(len(subjects)))) if len(subjects) > 5 else 0.0
    over_grids = [_OVER_A_GRID * height for _, height in grids.values()]
    is_staggered = _is_in_two_rows(cast, subjects, sizes) and all(a.role.extent < _LARGEST_FROM_ABOVE for a in subjects)
    over_grids += [_OVER_TWO_ROWS * sizes[subjects[0].role.name][0]] * is_staggered
    if pinned := _pinned_scales(cast, canvas):
        scale = _scale_among_pins(pinned, subjects, sizes, canvas)
        nearness |= {
            a.role.name: pinned[a.role.name] / scale for a in roots if a.role.name in pinned and a.role.medium != "wall"
        }
    else:
        scale = min(_scale_limits(cast, subjects, sizes, nearness, canvas, bool(airborne)))
    too_tall = [sizes[name][1] - _MOST_OF_THE_FRAME * canvas[1] / scale for name in bearers_of_heights(cast)]
    return Needs(
        scale,
        max(heights),
        max(_best_view(cast, subjects), _VIEW_OF_A_TOP * is_staggered),
        max([crowding, *over_grids, *_heights_to_look_from(cast), *_heights_over_lifted(cast, sizes)]),
        standing,
        airborne,
        regions,
        tuple(nearness.items()),
        carriers,
        max([0.0, *too_tall]),
        frozenset(pinned),
        max((sizes[name][1] * nearness[name] for name in lifted if nearness.get(name, 1.0) < 1 / LEVEL), default=0.0),
    )


def bearers_of_heights(cast: Cast) -> frozenset[str]:
    """The solids on the ground that bear a thing of pinned height. To give it that, they may run out of the frame."""
    roots = root_names(cast)
    names = {roots[a.role.name] for a in cast.actors if a.role.thing.height and a.role.stance in ("on", "in")}
    solids = (a.role for a in cast.actors if a.figure.solid and a.role.stance == "land" and not a.role.is_alive)
    return frozenset(role.name for role in solids if role.name in names and not role.thing.is_pinned)


def _grid_size(first: Actor, sizes: _Sizes) -> tuple[float, float]:
    (columns, rows), (width, height) = grid_shape(first.role.group_size), sizes[first.role.name]
    return GRID_PITCH * columns * width, GRID_PITCH * rows * height


def sharp_scale(cast: Cast, nearness: Mapping[str, float] | None = None) -> float:
    """The most pixels a metre, at the foot line, at which every card on the ground stays sharp."""
    cards = (actor for actor in cast.actors if actor.figure.card and actor.role.medium != "air")
    scales = (a.figure.pixel_height / a.figure.height / (nearness or {}).get(a.role.name, 1.0) for a in cards)
    return _MOST_ENLARGEMENT * min(scales, default=math.inf)


def _pinned_scales(cast: Cast, canvas: tuple[int, int]) -> dict[str, float]:
    """The pixels a metre at which things have their pinned heights, by the names of what they rest on in the end."""
    roots, scales = root_names(cast), defaultdict(list)
    for role, figure in ((actor.role, actor.figure) for actor in cast.actors):
        if role.thing.height and role.medium != "air":
            scales[roots[role.name]].append(role.thing.height / 100 * canvas[1] / seen_size(figure)[1])
    return {name: min(each) for name, each in scales.items()}  # where they disagree, nothing is shrunk


def _scale_among_pins(
    pinned: Mapping[str, float], subjects: Sequence[Actor], sizes: _Sizes, canvas: tuple[int, int]
) -> float:
    """That of the farthest pinned thing, or less if another would not fit there. The pinned ones then stand nearer."""
    free = (sizes[actor.role.name] for actor in subjects if actor.role.name not in pinned)
    fitting = [_MOST_OF_THE_FRAME * min(canvas[0] / width, canvas[1] / height) for width, height in free]
    on_the_ground = [pinned[actor.role.name] for actor in subjects if actor.role.name in pinned]
    return min([*(on_the_ground or pinned.values()), *fitting])


def _scale_limits(
    cast: Cast,
    subjects: Sequence[Actor],
    sizes: _Sizes,
    nearness: Mapping[str, float],
    canvas: tuple[int, int],
    has_sky: bool,
) -> list[float]:
    """Pixels a metre that must not be passed, if all is to fit."""
    is_deep = any(nearness.get(actor.role.name, 1.0) > LEVEL for actor in subjects)
    seen = {name: (w * nearness.get(name, 1.0), h) for name, (w, h) in sizes.items()}
    (width, height), (widths, heights) = canvas, zip(*(sizes[actor.role.name] for actor in subjects), strict=True)
    # Room is left for one more thing of the usual size, so that adding it moves nothing.
    is_lifeless = is_a_still_life(cast.scene) and not any(actor.role.is_alive for actor in subjects)
    spare = _SPARE_IN_A_STILL_LIFE if is_lifeless or is_a_lone_animal(cast) else _SPARE_ROOM
    spare *= median_low(seen_size(actor.figure)[0] for actor in cast.actors if actor.role.medium != "air")
    is_staggered = _is_in_two_rows(cast, subjects, sizes)
    in_a_row = 0.9 * width / ((_ABREAST * max(widths) if is_staggered else sum(widths)) + spare)
    in_a_crowd = math.sqrt(_CROWD_COVER * width * height / sum(w * h for w, h in zip(widths, heights, strict=True)))
    tallest = _greatest_height(cast, subjects)
    if is_deep:
        tallest, in_a_row = _HEIGHT_OF_THE_FAR, min(in_a_row, _WIDTH_OF_THE_FAR * width / max(widths))
    limits = [
        max(in_a_row, min(in_a_crowd, 0.3 * width / max(widths)) if len(subjects) > 3 else 0),
        (_height_under_what_flies(cast, tallest) if has_sky else tallest) * height / max(heights),
        0.94 * width / max(_longest_line(cast, subjects, seen), 1e-6),
    ]
    is_on_show = is_a_lone_animal(cast) or is_a_still_life(cast.scene)
    limits.append(max((_SOFT_ON_SHOW if is_on_show else _SOFT) * min(limits), sharp_scale(cast, nearness)))
    roots = root_names(cast)
    for actor in cast.actors:
        if (at := actor.role.thing.at) and actor.role.group_size == 1 and actor.role.medium != "air":
            w, h = sizes[roots[actor.role.name]]
            room = max(98 - at[1], 12) * 2 if actor.role.support else 0.95 * max(at[1], 10)
            limits += [room / 100 * height / h, 1.9 * max(min(at[0], 100 - at[0]), 8) / 100 * width / w]
    return limits


def _is_in_two_rows(cast: Cast, subjects: Sequence[Actor], sizes: _Sizes) -> bool:
    """Whether it is a still life of a few long, low things, which would be small if they were all abreast."""
    widths, heights = zip(*(sizes[actor.role.name] for actor in subjects), strict=True)
    is_lifeless = is_a_still_life(cast.scene) and not any(actor.role.is_alive for actor in subjects)
    return is_lifeless and len(widths) in _IN_TWO_ROWS and max(heights) < _LOW_ENOUGH_FOR_ROWS * min(widths)


def _greatest_height(cast: Cast, subjects: Sequence[Actor]) -> float:
    """The share of the canvas's height that the tallest thing may take."""
    if any(lettering.kind == "bubble" for lettering in cast.scene.letterings):
        return _HEIGHT_UNDER_A_BUBBLE
    is_close = any(actor.blocking for actor in subjects) or is_a_still_life(cast.scene) or is_a_lone_animal(cast)
    return _HEIGHT_FROM_CLOSE if is_close else _USUAL_HEIGHT


def _height_under_what_flies(cast: Cast, usual: float) -> float:
    """What is just above something is counted in that thing's height already, and the sun needs only a corner."""
    over = {a for link in cast.links if link.kind.lifts for a, _, _ in link.triples}
    free = [actor.role for actor in cast.actors if actor.role.stance == "air" and actor.role.name not in over]
    if not free:
        return usual
    return min(usual, _HEIGHT_UNDER_THE_SUN) if all(role.is_in_the_heavens for role in free) else _HEIGHT_UNDER_FLIERS


def _stack_sizes(cast: Cast) -> _Sizes:
    """Width and height in metres of each thing, with all that is fixed to it."""
    actors = {actor.role.name: actor for actor in cast.actors}
    sizes = {name: (a.blocking and a.blocking.extent) or seen_size(a.figure) for name, a in actors.items()}
    own = dict(sizes)
    for actor in reversed(cast.actors):
        if actor.role.is_on_its_heap:
            sizes |= _heap_size(actor, cast, sizes)
        elif (support := actor.role.support) and not (actor.blocking and actor.blocking.offset):
            (w, h), (width, height) = sizes[actor.role.name], sizes[support.parent]
            h *= actor.figure.anchors.seat[1] if actor.figure.anchors.seat else 1
            beside = {"around": 2.4, "against": 1.0, "through": 0.6}.get(support.how, 0) * w
            beside += (
                ROW_PITCH * w * max(0, actor.role.group_size - own[support.parent][0] / w) * (support.how == "along")
            )
            rests_at = _resting_height(actors[support.parent].figure, actor, support.how)
            sizes[support.parent] = max(width, w, own[support.parent][0] + beside), max(height, rests_at + h)
    return sizes


def _with_what_hovers(cast: Cast, sizes: _Sizes, nearness: Mapping[str, float]) -> _Sizes:
    """The sizes, each with that of what is over the thing, as it would seem at the thing's own distance."""
    actors, roots, sizes = {actor.role.name: actor for actor in cast.actors}, root_names(cast), dict(sizes)
    for link in (link for link in cast.links if link.kind.lifts and not link.statement.negated):
        for a, b, _ in link.triples[:1]:
            growth = nearness.get(a, 1.0) / nearness.get(roots[b], 1.0)
            (w, h), (width, height) = (growth * side for side in sizes[a]), sizes[roots[b]]
            w, h = (w, h) if actors[a].role.lifted else (0.0, min(max(h, 0.12 * height), 0.6 * height))
            sizes[roots[b]] = max(width, w), height + h + link.degree * (0.9 * min(h, height) + 0.12 * max(h, height))
    return sizes


def _heap_size(actor: Actor, cast: Cast, sizes: _Sizes) -> _Sizes:
    """The size of a stack or a pile, as that of its first member. It is worked out once, for the second."""
    if actor.role.member != 2:
        return {}
    members = [other for other in cast.actors if other.role.thing.id == actor.role.thing.id]
    places = [(offset, sizes[member.role.name]) for offset, member in zip(in_a_heap(members), members, strict=True)]
    across = max(at.x + w / 2 for at, (w, _) in places) - min(at.x - w / 2 for at, (w, _) in places)
    return {members[0].role.name: (across, max(at.y + h for at, (_, h) in places))}


def _resting_height(support: Figure, guest: Actor, how: str) -> float:
    if spaces := support.spaces_for(how):
        space, sunk = spaces[0], 0.0 if guest.figure.is_stem else guest.figure.height / 3
        return (
            max(space.low[1], space.high[1] - sunk) if (space.kind, space.seen) == ("hollow", "top") else space.low[1]
        )
    on_top = 1 - support.anchors.surface[3] if support.anchors.surface else 0.9
    return support.height * {"under": 0.0, "at": 0.0, "held": 0.45}.get(guest.role.stance, on_top)


def _best_view(cast: Cast, subjects: Sequence[Actor]) -> float:
    """Degrees to look down: into containers, under furniture, and else as the cards themselves were seen."""
    by_name, wishes = {actor.role.name: actor for actor in cast.actors}, []
    for actor in (actor for actor in cast.actors if actor.role.support and not actor.role.is_on_its_heap):
        assert actor.role.support is not None
        below = by_name[actor.role.support.parent].figure
        for space in below.spaces_for(actor.role.support.how)[: not actor.figure.is_stem]:
            wishes.append(
                _VIEW_OF_SPACE.get((space.kind, space.seen), _LEVEL_VIEW if space.high[1] < 3 else _SOLID_VIEW)
            )
        if actor.figure.solid and not below.solid and actor.figure.width > below.width:  # it overhangs what it is on
            wishes.append(_LEVEL_VIEW)
    wishes += [_VIEW_OF_SPACE["hollow", "top"] for _ in _open_vessels(cast)]
    if wishes:
        return sum(wishes) / len(wishes)
    views = [
        (a.figure.card.record.view if a.figure.card else _view_of_solid(a), math.prod(seen_size(a.figure)))
        for a in subjects
    ]
    return sum(angle * area for angle, area in views) / sum(area for _, area in views)


def _view_of_solid(actor: Actor) -> float:
    return _VIEW_OF_A_TOP if _is_told_by_its_top(actor) else _SOLID_VIEW


def _is_told_by_its_top(actor: Actor) -> bool:
    """Whether it is a table, a bed, a basin or a board, of which a level camera would see only the edge."""
    figure = actor.figure
    if actor.role.noun.kind == "furniture" and any(space.seen == "top" for space in figure.spaces_for("in")):
        return True
    is_long = (
        max(figure.width, figure.depth) > _LONG * min(figure.height, actor.role.noun.height)
        and figure.height < _HIGHEST_TOLD
    )
    return (
        bool(figure.solid) and is_long and "surface" in actor.role.noun.traits and not has_a_backrest(actor.role.noun)
    )


def _open_vessels(cast: Cast) -> Iterator[Actor]:
    """Those that stand somewhere, and are seen to be full or empty only from above."""
    for actor in cast.actors:
        role, solid = actor.role, actor.figure.solid
        is_said = solid and role.stance != "held" and (EMPTY in role.looks or filling_of(role, solid.asset.record))
        if is_said and any(space.seen == "top" for space in actor.figure.spaces_for("in")):
            yield actor


def _heights_to_look_from(cast: Cast) -> Iterator[float]:
    """A table's top and a box's inside show only to a camera that is well above them."""
    by_name = {actor.role.name: actor for actor in cast.actors}
    rings = (a for a in cast.actors if (kind := arrangement_of(a.role.thing)) and kind.is_round and not a.role.support)
    yield from (_OVER_A_RING * max(a.figure.height, a.figure.width) for a in rings)
    carriers = {actor.role.support.parent for actor in cast.actors if actor.role.support}
    bare = (a for a in cast.actors if a.role.stance == "land" and not a.role.lifted and a.role.name not in carriers)
    yield from (_OVER_A_TOP * min(a.figure.height, a.role.noun.height) for a in bare if _is_told_by_its_top(a))
    yield from (2.6 * a.figure.height for a in _open_vessels(cast) if a.figure.height < _HIGHEST_TOP)
    raised = ((a, _height_of_its_table(a, by_name)) for a in _open_vessels(cast))
    yield from (_OVER_A_VESSEL * (base + a.figure.height) for a, base in raised if base and len(cast.actors) == 2)
    for support, count in Counter(
        actor.role.support for actor in cast.actors if actor.role.support and not actor.figure.is_stem
    ).items():
        for space in by_name[support.parent].figure.spaces_for(support.how)[:1]:
            if space.kind == "surface" and space.low[1] < _HIGHEST_TOP:
                yield 1.7 * space.low[1] + (space.high[0] - space.low[0]) * min(1.5, count / _CROWD_ON_A_TOP) * (
                    count > 6
                )
            elif space.kind == "hollow" and space.seen in ("top", "covers") and space.high[1] < _HIGHEST_TOP:
                yield (2.6 if space.seen == "top" else 1.5) * space.high[1]
                if base := _height_of_its_table(by_name[support.parent], by_name):
                    yield _OVER_A_VESSEL * (base + space.high[1])


def _height_of_its_table(vessel: Actor, by_name: Mapping[str, Actor]) -> float:
    support = vessel.role.support
    tops = by_name[support.parent].figure.spaces_for("on") if support and support.how == "on" else []
    return tops[0].low[1] if tops and tops[0].low[1] < _HIGHEST_TOP else 0.0


def _heights_over_lifted(cast: Cast, sizes: _Sizes) -> Iterator[float]:
    """A flat solid in the air would be seen edge-on from its own height."""
    by_name, roots = {actor.role.name: actor for actor in cast.actors}, root_names(cast)
    for a, b, _ in (link.triples[0] for link in cast.links if link.kind.lifts and not link.statement.negated):
        figure, top = by_name[a].figure, sizes[roots[b]][1]
        if figure.solid and figure.height < _FLAT * max(figure.width, figure.depth) and top < _HIGHEST_TOP:
            yield _OVER_A_FLAT_THING * top


def _longest_line(cast: Cast, standing: Sequence[Actor], sizes: _Sizes) -> float:
    widths = dict.fromkeys(sizes, 0.0) | {actor.role.name: sizes[actor.role.name][0] for actor in standing}
    chains = [left + widths[name] + right for name, (left, right) in room_either_side(cast, widths).items()]
    rows = [width_of(actor, widths[actor.role.name]) for actor in standing]
    return max([0.0, *chains, *rows])
