"""Passengers who are busy with something are shown from within their train or bus, where that can be seen."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Place, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon, things
from scenec.knowledge.poses import SITTING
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
    is_all_said = len(riders) == len(lines)
    riders += _companions(riders, scene)
    aboard = {ref.id for who in riders for line in relations_of(who, scene) for ref in line.refs}
    is_all_aboard = is_all_said and aboard.issuperset(thing.id for thing in scene.objects)
    sitters = [who for who in riders if not any(is_upright(look.value) for look in who.attributes)]
    are_few = sum(who.count if isinstance(who.count, int) else _MOST_ON_A_SEAT for who in sitters) <= _MOST_ON_A_SEAT
    if not (is_all_aboard and are_few and (_are_several_sitting(riders) or any(_is_busy(w, scene) for w in riders))):
        return scene
    seat = implied_by(vehicle, CARRIAGE_SEAT)
    added: list[Statement] = [Place("setting", vehicle.id, CARRIAGE, span=vehicle.span), *[seat] * bool(sitters)]
    added += [Relation(Ref(who.id), ON, Ref(seat.id), span=who.span) for who in sitters]
    return replace(scene, statements=(*(s for s in scene.statements if s is not vehicle and s not in lines), *added))


def _rider(line: Relation, vehicle: Object, scene: Scene) -> Object | None:
    who = scene.by_id[line.subject.id]
    is_aboard = kind_of(line).seats and line.object.id == vehicle.id and not line.negated
    return who if is_aboard and isinstance(who, Object) and things.is_person(lexicon.noun(who.noun)) else None


def _companions(riders: list[Object], scene: Scene) -> list[Object]:
    """Whoever a passenger is next to is on board too."""
    ids = {who.id for who in riders}
    beside = (r for r in scene.relations if r.subject.id in ids and kind_of(r).adjoins and not r.negated)
    others = (scene.by_id[line.object.id] for line in beside if line.object.id not in ids)
    return [who for who in others if isinstance(who, Object) and things.is_person(lexicon.noun(who.noun))]


def _are_several_sitting(riders: list[Object]) -> bool:
    is_sitting = any(look.value == SITTING for who in riders for look in who.attributes)
    return is_sitting and (len(riders) > 1 or riders[0].count != 1)


def _is_busy(who: Object, scene: Scene) -> bool:
    doings = (look.value for look in who.attributes if look.key in ("action", "pose"))
    verbs = (line.name for line in relations_of(who, scene) if line.quoted)
    had = (scene.by_id[line.object.id] for line in relations_of(who, scene) if kind_of(line).owns)
    is_laden = any("container" in lexicon.noun(thing.noun).traits for thing in had)  # no window would show a case
    return is_laden or not all(map(is_said_of_any_passenger, (*doings, *verbs)))
