"""Forced perspective: a cup stands near the lens and the giraffe far off, so that both show at their real sizes."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping

from scenec.knowledge.relation_kinds import RelationKind
from scenec.knowledge.relations import VERB
from scenec.knowledge.surroundings import least_in_frame
from scenec.select.cast import Cast, Role
from scenec.select.setting_off import is_a_still_life

LEVEL = 1.75  # times nearer; up to this, two things still count as at one distance
_FEW = 4  # things; more are a crowd
# The least share of the largest thing's size that a small one should seem to have.
_IN_A_PAIR, _BY_AN_ANIMAL, _IN_A_SCENE, _IN_THE_AIR, _IN_A_CROWD = 0.7, 0.42, 0.34, 0.38, 0.2
_OF_A_POLE = 0.85  # of its height: what is tall and thin takes as much of the frame as what is bulky
# How many times smaller than the other a thing must be, before a relation lets it leave their one distance.
_SPECK, _LIVING_SPECK = 4.0, 9.0
_SOONER_A_SPECK = 1.3  # in a still life of two, where each is the subject
_SPECK_IN_THE_AIR, _SPECK_OVER_FURNITURE = 5.0, 7.0  # a table shows what is straight over it by its shadow
_SLIGHTLY_NEARER, _SMALLEST_TOY, _SMALLEST_TOY_IN_A_PAIR = 1.7, 7.0, 4.5
# What is said to be by a large thing leaves its side only if it could not be seen there, even from close by.
_INVISIBLE, _INVISIBLE_FROM_CLOSE, _JUST_VISIBLE = 22.0, 60.0, 0.075

Sizes = Mapping[str, tuple[float, float]]


def nearness_of(cast: Cast, sizes: Sizes) -> dict[str, float]:
    """Return how many times nearer than the foot line each thing on or over the ground should be."""
    roles = {a.role.name: a.role for a in cast.actors if a.role.stance in ("land", "water")}
    bulk = {name: _bulk(*sizes[name]) for name in roles}
    standing = [name for name, role in roles.items() if not role.lifted]
    if not standing:
        return {}
    largest, relations = max(standing, key=bulk.__getitem__), _relations_of_each(cast)
    is_a_pair = len(roles) == 2 and is_a_still_life(cast.scene)
    share = _IN_A_PAIR if is_a_pair else _IN_A_CROWD if len(roles) > _FEW else _IN_A_SCENE
    nearness, emphasis = {}, _SOONER_A_SPECK if is_a_pair else 1.0
    for name, role in roles.items():
        ratio = bulk[largest] / bulk[name]
        if role.lifted:
            nearness[name] = _aloft(ratio, share, relations[name], roles[largest])
        elif not relations[name] or (_is_a_speck(role, ratio * emphasis) and _show_at_any_distance(relations[name])):
            is_its_toy = roles[largest].is_alive and ratio < (_SMALLEST_TOY_IN_A_PAIR if is_a_pair else _SMALLEST_TOY)
            size = max(bulk[largest], _OF_A_POLE * sizes[largest][1] * _is_a_speck(role, ratio))
            nearness[name] = _on_the_ground(role, size / bulk[name], min(share, _BY_AN_ANIMAL if is_its_toy else 1))
        elif ratio > (_INVISIBLE_FROM_CLOSE if least_in_frame(roles[largest].noun) else _INVISIBLE):
            nearness[name] = max(LEVEL, _JUST_VISIBLE * ratio) if all(kind.adjoins for kind in relations[name]) else 1.0
    return nearness


def is_level(nearness: float) -> bool:
    """Return whether a thing of that nearness is still compared in metres with what stands at the foot line."""
    return 1 / LEVEL < nearness < LEVEL


def _bulk(width: float, height: float) -> float:
    """Return how large it seems: a knife is less than a plate of the same width."""
    return math.sqrt(max(width, height) * math.sqrt(width * height))


def _relations_of_each(cast: Cast) -> dict[str, set[RelationKind]]:
    """Return them by the names of the actors. What is said of a group ties all of it, and so does a staged verb."""
    kinds = defaultdict(set)
    verbs = ((fact, VERB) for fact in cast.scene.relations if fact.quoted)
    for fact, kind in (*((link.statement, link.kind) for link in cast.links), *verbs):
        for ref in fact.refs:
            kinds[ref.id].add(kind)
    return {actor.role.name: kinds[actor.role.thing.id] for actor in cast.actors}


def _is_a_speck(role: Role, ratio: float) -> bool:
    return ratio > (_LIVING_SPECK if role.is_alive else _SPECK)


def _on_the_ground(role: Role, ratio: float, share: float) -> float:
    """An animal is known for its size, so it is left to look small."""
    least = min(_IN_A_SCENE * ratio, _SLIGHTLY_NEARER)
    if role.is_alive:
        share = min(share, _IN_A_SCENE) * _is_a_speck(role, ratio)
    return max(1.0, least, share * ratio)


def _aloft(ratio: float, share: float, relations: set[RelationKind], largest: Role) -> float:
    """Nothing shows how far off it is, so a small thing comes less near than on the ground, or it would seem huge."""
    if not _show_at_any_distance(relations):
        return 1.0
    if ratio > (_SPECK_OVER_FURNITURE if largest.noun.kind == "furniture" else _SPECK_IN_THE_AIR):
        return min(share, _IN_THE_AIR) * ratio
    return min(1.0, ratio / share) if 1 / ratio > _SPECK else 1.0


def _show_at_any_distance(relations: set[RelationKind]) -> bool:
    return all(kind.orders_sideways or kind.lifts for kind in relations)
