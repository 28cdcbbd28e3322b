"""The test from the camera: what is too hidden, and which relations are true but cannot be seen."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

import numpy as np

from scenec.base.records import replace
from scenec.layout.energy import Energy
from scenec.layout.faults import Fault, fault_of_pair
from scenec.layout.visibility import Sight
from scenec.select.cast import Actor

_LEAST_OF_A_SUPPORT = 0.2  # visible under what it carries
_ROUNDING = 0.06
# Of the smaller of two things, for the nearer to be seen to hide the farther. A leg or a rail can hide only a little.
_LEAST_OVERLAP, _LEAST_OVERLAP_OF_A_FRAME = 0.18, 0.06
# How much of a thing must show past the solid that it is in or under, by the way that one sees into it.
_LEAST_SHOWN = {"covers": 0.08, "glass": 0.1, "top": 0.3, "leaves": 0.3, "front": 0.25}
_FRAME_FILL = 0.5  # of its box
_LEAST_SHOWN_IN_A_HEAP = 0.1


def too_hidden(energy: Energy, seen: Mapping[str, Sight], counted_elsewhere: Collection[int] = ()) -> Iterator[Fault]:
    """`counted_elsewhere` were found visible enough on a canvas of another size, and so with other rounding."""
    problem = energy.problem
    for i, role in enumerate(actor.role for actor in problem.actors):
        sight, least, family = seen[role.name], energy.crowding.least_visible[i], problem.rig.family[i]
        if role.thing.visible is not None:
            is_hidden = sight.visible < least - 1e-9
        else:
            buried = len(family) > 1 and bool(sight.hidden_by) and sight.visible < _LEAST_OF_A_SUPPORT
            buried &= not (problem.is_cropped[i] or role.is_in_a_heap)
            is_hidden = sight.unblocked < least - _ROUNDING * (i in counted_elsewhere) or buried
        if is_hidden:
            blockers = [problem.index[name] for name in sight.hidden_by[:3]] or family[1:4].tolist()
            by = f" by {sight.hidden_by[0]}" if sight.hidden_by else ""
            text = f"{role.name} is {1 - sight.visible:.0%} hidden{by}, and must be {least:.0%} visible"
            yield Fault("hidden", (i, *blockers), role.thing.span, text)


def unseen_relations(energy: Energy, seen: Mapping[str, Sight]) -> Iterator[Fault]:
    problem, ties = energy.problem, energy.ties
    for number in np.flatnonzero(ties.hides & ties.must_show & (ties.slack <= 1)).tolist():
        far, near = ties.ends[:2, number].tolist()
        hiders = [problem.actors[j].role.name for j in problem.rig.family[near]]
        sight, other = seen[problem.actors[far].role.name], seen[hiders[0]]
        least = _LEAST_OVERLAP if min(sight.fill, other.fill) > _FRAME_FILL else _LEAST_OVERLAP_OF_A_FRAME
        if sum(sight.covered_by.get(name, 0) for name in hiders) < least * min(sight.area, other.area):
            yield fault_of_pair("unseen", energy, number)
        elif not sight.shows_face and ties.degree[number] < 1:  # it could not be named
            fault = fault_of_pair("unseen", energy, number)
            yield replace(fault, actors=(far, near), pair=-1)
    for i, actor in enumerate(problem.actors):
        role, support = actor.role, actor.role.support
        if support and seen[role.name].unsheltered < _least_shown(actor, problem.actors[problem.parent[i]]):
            text = f"{role.name} {support.how} {support.parent}"
            yield Fault("unseen", (i,), role.thing.span, text, relation=support.how)


def _least_shown(actor: Actor, support: Actor) -> float:
    assert actor.role.support is not None
    spaces = support.figure.spaces_for(actor.role.support.how)
    if not spaces or actor.role.thing.visible is not None or actor.role.is_on_its_heap:
        return 0.0
    return min(_LEAST_SHOWN[spaces[0].seen], _LEAST_SHOWN_IN_A_HEAP if actor.role.group_size > 1 else 1)
