"""Closing in on a small subject, so that the tree, house or train beside it runs out of the frame.

The scene is first solved whole. The window that a photographer would cut from that picture then says how close the
camera may come, and the scene is solved again from there.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import islice

import numpy as np

from scenec.assets.plain import PlainAsset
from scenec.base.records import replace
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.spares import is_a_sink
from scenec.knowledge.surroundings import Share, least_in_frame, telling_part
from scenec.knowledge.things import is_a_flower
from scenec.layout.cropping import runs_out
from scenec.layout.geometry import COLUMN, FOOT, RISE, SPAN, ZOOM, Y
from scenec.layout.medium_shot import cut_in_a_medium_shot
from scenec.layout.needs import INTO_A_VESSEL, Needs, sharp_scale
from scenec.layout.perspective import LEVEL
from scenec.layout.problem import Problem
from scenec.select.cast import Actor, Cast
from scenec.select.memory import Memory

_SUBJECT_FILL = np.array([0.8, 0.46])  # of the canvas's width and height, for all the subjects together
_MARGIN = np.array([0.07, 0.1])  # of the window, around them
_GROWTHS, _GROWTHS_FOR_A_SPECK = np.geomspace(4.5, 1.25, 12), np.geomspace(12, 1.25, 20)
_TRIED, _TRIED_FOR_A_SPECK = 5, 3  # of the growths that fit, every other one
_PLAINLY_SEEN = 0.1  # of the canvas's width; no more of a host is given up for a subject that is this large
_CONTENTS = 0.25  # of the size of their vessel
_WORTH_A_PART = 1.25  # times the growth that the usual share allows
_OVERHEAD, _OVER_ITS_TOP, _OVER_ITS_RIM = 1.2, 0.35, 0.75  # metres
_BEYOND_THE_RIM = 0.15  # metres: seen from above, the back of a stove or a sink is higher in the picture
_CROUCHING = 2.0  # degrees that the camera looks down
_SOFTEST = 1.3  # times the size at which a card is still sharp
_SPARE = 1.1  # the second solution is not quite the first
_POSITIONS = 7  # tried for the window, along each axis
_LOW = 0.22  # of the window's height; a subject that is no higher off the ground is shown with the ground


def close_ups(problem: Problem, geometry: np.ndarray) -> Iterator[tuple[Needs, Mapping[str, Share]]]:
    """What closer cameras need, and how much of each large thing must stay in the frame. The closest comes first."""
    extents = geometry[[SPAN, RISE]].max(axis=0)
    parts = {i: part for i, part in _hosts(problem, extents, telling_part).items() if _is_seen_in_part(problem, i)}
    hosts = _hosts(problem, extents, least_in_frame)
    usual = list(islice(_framings(problem, geometry, hosts, _GROWTHS), 0, _TRIED, 2))
    if parts:
        largest = _sizes_that_matter(problem, geometry)[_subjects(problem, hosts | parts)].max()
        enough = _PLAINLY_SEEN * problem.view.canvas[0] / largest
        least = _WORTH_A_PART * (usual[0][0].scale / problem.frame.scale if usual else 1.0)
        growths = _GROWTHS_FOR_A_SPECK[(least < _GROWTHS_FOR_A_SPECK) & (enough >= _GROWTHS_FOR_A_SPECK)]
        for needs, shares in islice(_framings(problem, geometry, hosts | parts, growths), 0, _TRIED_FOR_A_SPECK, 2):
            yield _at_eye_level(needs, problem, geometry), shares
    yield from usual


def _sizes_that_matter(problem: Problem, geometry: np.ndarray) -> np.ndarray:
    """The pixels that each thing spans. A pan is seen well only when what is in it is."""
    holders = {
        actor.role.support.parent for actor in problem.actors if actor.role.support and actor.role.stance == "in"
    }
    is_a_vessel = [a.role.name in holders or a.figure.is_filled or _is_in_a_basin(a, problem) for a in problem.actors]
    return np.asarray(geometry[[SPAN, RISE]].max(axis=0) / problem.gain * np.where(is_a_vessel, _CONTENTS, 1.0))


def _is_in_a_basin(actor: Actor, problem: Problem) -> bool:
    support = actor.role.support
    return bool(support and support.how == "in" and is_a_sink(problem.actors[problem.index[support.parent]].role.noun))


def _at_eye_level(needs: Needs, problem: Problem, geometry: np.ndarray) -> Needs:
    """The least edge hides a speck, so the camera rises over what it is on, and crouches to what it is under."""
    stances = np.array([actor.role.stance for actor in problem.actors])
    if "under" in stances:
        return replace(needs, view=_CROUCHING, camera_height=0.0)
    by_name = {actor.role.name: actor for actor in problem.actors}
    below = [by_name[actor.role.support.parent].figure if actor.role.support else None for actor in problem.actors]
    is_sunk = [bool(each and any(space.seen == "top" for space in each.spaces_for("in"))) for each in below]
    rims = np.array([actor.figure.height * actor.figure.is_filled for actor in problem.actors])
    is_looked_into = (stances == "in") & is_sunk | (rims > 0)
    heights = geometry[Y] + rims + np.where(is_looked_into, _OVER_ITS_RIM, _OVER_ITS_TOP)
    highest = max(needs.camera_height, *heights * (is_looked_into | (stances == "on")))
    if not is_looked_into.any():
        return replace(needs, camera_height=highest)
    tallest, lowest = needs.tallest + _BEYOND_THE_RIM, needs.below_frame + _BEYOND_THE_RIM * bool(needs.below_frame)
    return replace(
        needs, camera_height=highest, view=max(needs.view, INTO_A_VESSEL), tallest=tallest, below_frame=lowest
    )


def _framings(
    problem: Problem, geometry: np.ndarray, hosts: Mapping[int, Share], growths: np.ndarray
) -> Iterator[tuple[Needs, Mapping[str, Share]]]:
    if not hosts:
        return
    actors, canvas = problem.actors, np.array(problem.view.canvas, dtype=float)
    column, foot, span, rise = geometry[[COLUMN, FOOT, SPAN, RISE]]
    low, high = np.stack([column - span / 2, foot - rise], 1), np.stack([column + span / 2, foot], 1)
    subjects = _subjects(problem, hosts)
    first, last = low[subjects].min(axis=0), high[subjects].max(axis=0)
    largest = max(subjects, key=lambda i: rise[i])
    zoom = float(geometry[ZOOM, largest])
    most = min(*(_SUBJECT_FILL * canvas / (last - first)), _SOFTEST * sharp_scale(problem.cast) / zoom)
    ground = max(float((foot + geometry[Y] * geometry[ZOOM])[subjects].max()), last[1])
    leaps = any(actors[i].role.lifted for i in subjects)  # only the ground shows how high
    needs_ground = any(share.needs_ground for share in hosts.values())
    for growth in growths[most >= growths]:
        size = canvas / growth
        ground_fits = needs_ground and ground - first[1] < (1 - 2 * _MARGIN[1]) * size[1]
        is_low = leaps or ground_fits or ground - last[1] < _LOW * size[1]
        needed = first, np.array([last[0], ground if is_low else last[1]])
        corner = _window(needed, size, {i: (low[i], high[i], share) for i, share in hosts.items()})
        if corner is not None:
            bottom = 0.0 if is_low else (ground - corner[1] - (1 - _MARGIN[1]) * size[1]) / zoom
            top = (ground - corner[1] - _MARGIN[1] * size[1]) / zoom
            scale = problem.frame.scale * float(growth)
            needs = replace(problem.needs, scale=scale, tallest=top, below_frame=max(bottom, 0.0), nearness=())
            yield needs, {actors[i].role.name: share for i, share in hosts.items()}


def cropped_in_lock(cast: Cast, memory: Memory) -> dict[str, Share]:
    """Those that the locked picture shows only in part, and that still may be."""
    cut = {name for name, old in memory.objects.items() if runs_out(old.box, memory.canvas)}
    if not cut:
        return {}
    hosts = (actor.role for actor in cast.actors if _may_be_cut(actor))
    shares = {role.name: share for role in hosts if (share := telling_part(role.noun) or least_in_frame(role.noun))}
    shares = {name: share for name, share in (shares | cut_in_a_medium_shot(cast)).items() if name in cut}
    return shares if len(shares) < len(cast.actors) else {}


def _subjects(problem: Problem, hosts: Collection[int]) -> list[int]:
    return [i for i, actor in enumerate(problem.actors) if i not in hosts and not actor.role.is_in_the_heavens]


def _may_be_cut(actor: Actor) -> bool:
    """A group is there to be counted and a text to be read, and a card would be soft from close by."""
    role, thing = actor.role, actor.role.thing
    is_free = role.group_size == 1 and not (thing.is_pinned or thing.text or thing.visible is not None)
    is_grounded = (
        (not role.support or role.support.how == "with") and not role.lifted and role.medium in ("land", "water")
    )
    return bool(is_free and is_grounded and actor.figure.solid)


def _is_seen_in_part(problem: Problem, host: int) -> bool:
    """Whether a part shows how things are related to it: a bridge needs its water, and a tree's shade its crown."""
    actor = problem.actors[host]
    if actor.role.medium == "water":
        return False
    if is_a_flower(actor.role.noun):  # its foot tells nothing
        return all(problem.actors[i].role.stance == "on" for i in _subjects(problem, [host]))
    is_overhead = any(space.high[1] > _OVERHEAD for space in actor.figure.spaces_for("under")[:1])
    return not (is_overhead and any(problem.actors[i].role.stance == "under" for i in problem.rig.family[host]))


def _hosts(problem: Problem, extents: np.ndarray, share_of: Callable[[Noun], Share | None]) -> dict[int, Share]:
    """The large things that are only the setting of something smaller, to which the text ties them."""
    actors, needs = problem.actors, problem.needs
    if isinstance(problem.view.option.backdrop.asset, PlainAsset):  # with no surroundings, a cut would look like one
        return {}
    has_fliers = not all(actor.role.is_in_the_heavens for actor in needs.airborne)
    if has_fliers or needs.nearest > LEVEL or any(a.role.thing.is_pinned for a in actors):
        return {}
    shares = {i: share for i, a in enumerate(actors) if _may_be_cut(a) and (share := share_of(a.role.noun))}
    others = _subjects(problem, shares)
    if not others:
        return {}
    tied = {name for link in problem.cast.links for triple in link.triples for name in triple}
    tied |= {name for a in actors if a.role.support for name in (a.role.support.parent, a.role.name)}
    return {
        i: share
        for i, share in shares.items()
        if extents[i] > share.dwarfs * extents[others].max() and actors[i].role.name in tied
    }


def _window(
    needed: tuple[np.ndarray, np.ndarray], size: np.ndarray, hosts: Mapping[int, tuple[np.ndarray, np.ndarray, Share]]
) -> np.ndarray | None:
    """The top left corner of a window that holds what is needed and enough of each host, or None."""
    corner = np.zeros(2)
    for axis in (0, 1):
        least = needed[1][axis] - (1 - _MARGIN[axis]) * size[axis]
        most = needed[0][axis] - _MARGIN[axis] * size[axis]
        starts = np.linspace(least, most, _POSITIONS)
        fits = np.full(_POSITIONS, least <= most)
        for low, high, share in hosts.values():
            inside = np.minimum(starts + size[axis], high[axis]) - np.maximum(starts, low[axis])
            fits &= inside >= min(_SPARE * share[axis], 1.0) * (high[axis] - low[axis]) - 1
        if not fits.any():
            return None
        corner[axis] = min(starts[fits], key=lambda start: abs(start - (least + most) / 2))
    return corner
