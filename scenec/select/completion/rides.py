"""Passengers who are busy with something are shown from within their train or bus, where that can be seen."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Place, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon, things
from scenec.knowledge.relation_names import ON
from scenec.knowledge.relations import kind_of
from scenec.knowledge.ways import CARRIAGE, CARRIAGE_SEAT, has_a_carriage, is_said_of_any_passenger, is_upright
from scenec.select.completion.implied import implied_by, relations_of

_MOST_ON_A_SEAT = 3


def with_carriages_entered(scene: Scene) -> Scene:
    """Return the scene with a plain train or bus as its setting, if all of it happens on board."""
    plain = (thing for thing in scene.objects if thing == Object(thing.id, thing.noun))
    vehicle = next((thing for thing in plain if has_a_carriage(lexicon.noun(thing.noun))), None)
    if vehicle is None or scene.places or scene.option("background"):
        return scene
    lines = relations_of(vehicle, scene)
    riders = [who for line in lines if (who := _rider(line, vehicle, scene))]
    aboard = {ref.id for who in riders for line in relations_of(who, scene) for ref in line.refs}
    is_all_aboard = len(riders) == len(lines) and aboard.issuperset(thing.id for thing in scene.objects)
    sitters = [who for who in riders if not any(is_upright(look.value) for look in who.attributes)]
    are_few = sum(who.count if isinstance(who.count, int) else _MOST_ON_A_SEAT for who in sitters) <= _MOST_ON_A_SEAT
    if not (is_all_aboard and are_few and any(_is_busy(who, scene) for who in riders)):
        return scene
    seat = implied_by(vehicle, CARRIAGE_SEAT)
    added: list[Statement] = [Place("setting", vehicle.id, CARRIAGE, span=vehicle.span), *[seat] * bool(sitters)]
    added += [Relation(Ref(who.id), ON, Ref(seat.id), span=who.span) for who in sitters]
    return replace(scene, statements=(*(s for s in scene.statements if s is not vehicle and s not in lines), *added))


def _rider(line: Relation, vehicle: Object, scene: Scene) -> Object | None:
    who = scene.by_id[line.subject.id]
    is_aboard = kind_of(line).seats and line.object.id == vehicle.id and not line.negated
    return who if is_aboard and isinstance(who, Object) and things.is_person(lexicon.noun(who.noun)) else None


def _is_busy(who: Object, scene: Scene) -> bool:
    doings = (look.value for look in who.attributes if look.key in ("action", "pose"))
    verbs = (line.name for line in relations_of(who, scene) if line.quoted)
    return not all(map(is_said_of_any_passenger, (*doings, *verbs)))
