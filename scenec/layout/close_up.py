"""Closing in on a small subject, so that the tree, house or train beside it runs out of the frame.

The scene is first solved whole. The window that a photographer would cut from that picture then says how close the
camera may come, and the scene is solved again from there.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import numpy as np

from scenec.assets.plain import PlainAsset
from scenec.base.records import replace
from scenec.knowledge.surroundings import Share, least_in_frame
from scenec.layout.geometry import COLUMN, FOOT, RISE, SPAN, ZOOM, Y
from scenec.layout.needs import Needs, sharp_scale
from scenec.layout.perspective import LEVEL
from scenec.layout.problem import Problem
from scenec.select.cast import Actor, Cast
from scenec.select.memory import Memory

_SUBJECT_FILL = np.array([0.8, 0.46])  # of the canvas's width and height, for all the subjects together
_MARGIN = np.array([0.07, 0.1])  # of the window, around them
_GROWTHS = np.geomspace(4.5, 1.25, 12)
_SOFTEST = 1.3  # times the size at which a card is still sharp
_SPARE = 1.1  # the second solution is not quite the first
_POSITIONS = 7  # tried for the window, along each axis
_LOW = 0.22  # of the window's height; a subject that is no higher off the ground is shown with the ground


def close_ups(problem: Problem, geometry: np.ndarray) -> Iterator[tuple[Needs, frozenset[str]]]:
    """What closer cameras need, and who may then leave the frame. The closest comes first."""
    actors, canvas = problem.actors, np.array(problem.view.canvas, dtype=float)
    column, foot, span, rise = geometry[[COLUMN, FOOT, SPAN, RISE]]
    low, high = np.stack([column - span / 2, foot - rise], 1), np.stack([column + span / 2, foot], 1)
    hosts = _hosts(problem, np.maximum(span, rise))
    if not hosts:
        return
    subjects = [i for i in range(problem.count) if i not in hosts]
    first, last = low[subjects].min(axis=0), high[subjects].max(axis=0)
    largest = max(subjects, key=lambda i: rise[i])
    zoom = float(geometry[ZOOM, largest])
    most = min(*(_SUBJECT_FILL * canvas / (last - first)), _SOFTEST * sharp_scale(problem.cast) / zoom)
    ground = max(float((foot + geometry[Y] * geometry[ZOOM])[subjects].max()), last[1])
    leaps = any(actors[i].role.lifted for i in subjects)  # only the ground shows how high
    needs_ground = any(share.needs_ground for share in hosts.values())
    for growth in _GROWTHS[most >= _GROWTHS]:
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
            yield needs, frozenset(actors[i].role.name for i in hosts)


def cropped_in_lock(cast: Cast, memory: Memory) -> frozenset[str]:
    """Those that the locked picture shows only in part, and that still may be."""
    names = set()
    for actor in cast.actors:
        if (old := memory.objects.get(actor.role.name)) and share_in_frame(actor):
            left, top, width, height = old.box
            if min(left, top) < -1 or left + width > memory.canvas[0] + 1 or top + height > memory.canvas[1] + 1:
                names.add(actor.role.name)
    return frozenset(names) if len(names) < len(cast.actors) else frozenset()


def share_in_frame(actor: Actor) -> Share | None:
    """None if it must be whole: a group is there to be counted, and a card would be soft from close by."""
    role, thing = actor.role, actor.role.thing
    is_free = role.group_size == 1 and not (thing.is_pinned or thing.visible is not None)
    is_grounded = (
        (not role.support or role.support.how == "with") and not role.lifted and role.medium in ("land", "water")
    )
    return least_in_frame(role.noun) if is_free and is_grounded and actor.figure.solid else None


def _hosts(problem: Problem, extents: np.ndarray) -> dict[int, Share]:
    """The large things that are only the setting of something smaller, to which the text ties them."""
    actors, needs = problem.actors, problem.needs
    if isinstance(problem.view.option.backdrop.asset, PlainAsset):  # with no surroundings, a cut would look like one
        return {}
    if needs.airborne or needs.nearest > LEVEL or any(a.role.thing.is_pinned for a in actors):
        return {}
    shares = {i: share for i, actor in enumerate(actors) if (share := share_in_frame(actor))}
    others = [i for i in range(problem.count) if i not in shares]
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
