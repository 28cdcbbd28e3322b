"""What is under the sea is underwater, and what is on a wave is in the sea."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Place, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon, things
from scenec.knowledge.places import SEA, UNDERWATER, WATERS, region_name
from scenec.knowledge.poses import AFLOAT
from scenec.knowledge.relation_names import IN
from scenec.knowledge.relations import kind_of
from scenec.select.completion.implied import extended


def with_waters_entered(scene: Scene) -> Scene:
    return _with_waves_at_sea(_submerged(scene))


def _submerged(scene: Scene) -> Scene:
    """Return the scene with its only place as a setting, if that is a water and all that is said of it is `under`."""
    if len(scene.places) != 1 or region_name(water := scene.places[0]) not in WATERS:
        return scene
    about_it = [line for line in scene.relations if water.id in (ref.id for ref in line.refs)]
    if not about_it or not all(kind_of(line).shelters and not line.negated for line in about_it):
        return scene

    def retold(statement: Statement) -> Statement:
        if statement is water:
            return replace(water, kind="setting", noun=UNDERWATER)
        return replace(statement, name=IN) if isinstance(statement, Relation) and statement in about_it else statement

    return replace(scene, statements=tuple(map(retold, scene.statements)))


def _with_waves_at_sea(scene: Scene) -> Scene:
    added: list[Statement] = []
    for line in scene.relations:
        wave, kind = scene.by_id[line.object.id], kind_of(line)
        is_in_it = (kind.seats or kind.encloses or line.name in AFLOAT) and not line.negated
        if is_in_it and isinstance(wave, Object) and things.is_a_wave(noun := lexicon.noun(wave.noun)):
            sea = Place("region", f"{wave.id}.{noun.places[0]}", noun.places[0], span=wave.span)
            added += [sea, Relation(line.subject, IN, Ref(sea.id), span=line.span)]
    return extended(scene, dict.fromkeys(added))


def with_surfers_at_sea(scene: Scene) -> Scene:
    """Return the scene with whoever is on a surfboard in the sea, unless either is said to be on or in some place."""
    placed = {line.subject.id for line in scene.relations if kind_of(line).rests and _is_a_place(line.object, scene)}
    water = next((place for place in scene.places if region_name(place) in WATERS), None)
    added: list[Statement] = []
    for line in (line for line in scene.relations if kind_of(line).seats and not line.negated):
        who, board = (lexicon.noun(scene.by_id[ref.id].noun) for ref in line.refs[:2])
        is_placed = not placed.isdisjoint(ref.id for ref in line.refs) or scene.option("background")
        if things.is_person(who) and things.is_surfed_on(board) and not is_placed:
            sea = water or Place("region", f"{line.object.id}.{SEA}", SEA, span=line.span)
            added += [sea] * (sea not in scene.places) + [Relation(line.subject, IN, Ref(sea.id), span=line.span)]
    return extended(scene, dict.fromkeys(added))


def _is_a_place(ref: Ref, scene: Scene) -> bool:
    return isinstance(scene.by_id[ref.id], Place)
