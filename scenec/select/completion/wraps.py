"""A blanket that is over or round someone is worn, so that it can be given their shape."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Relation, Scene
from scenec.knowledge import lexicon, wraps
from scenec.knowledge import relation_names as rel
from scenec.knowledge.customs import is_one_of
from scenec.knowledge.poses import SITTING
from scenec.knowledge.relations import kind_of
from scenec.knowledge.things import is_person
from scenec.select.completion.implied import related, relations_of

_LEFT_IN_VIEW = 15.0  # percent of the wearer


def with_wraps_worn(scene: Scene) -> Scene:
    for wrap in [t for t in scene.objects if wraps.is_a_wrap(lexicon.noun(t.noun)) and not (t.is_pinned or t.asset)]:
        for line in (line for line in relations_of(wrap, scene) if not line.negated):
            other = scene.by_id[line.object.id if line.subject.id == wrap.id else line.subject.id]
            who = _owner_of(other.id, scene) or other
            if isinstance(who, Object) and who.count == wrap.count == 1 and (way := _way(line, who, other.noun, scene)):
                scene = _worn(wrap, who, way, scene)
                break
    return scene


def _owner_of(name: str, scene: Scene) -> Object | None:
    """Return the person whose knees or shoulders these are."""
    owners = (scene.by_id[r.subject.id] for r in scene.relations if r.object.id == name and kind_of(r).owns)
    is_a_part = wraps.way_over(scene.by_id[name].noun)
    return next((owner for owner in owners if isinstance(owner, Object) and is_a_part), None)


def _way(line: Relation, who: Object, other: str, scene: Scene) -> str | None:
    """Return how the line has the wrap worn, if it does. `other` is the noun at its other end."""
    rests = (r for r in scene.relations if r.subject.id == who.id and kind_of(r).rests and r.object != line.object)
    seats = [lexicon.noun(seat.noun) for r in rests if isinstance(seat := scene.by_id[r.object.id], Object)]
    if not is_person(lexicon.noun(who.noun)) or any(is_one_of(seat, wraps.HAVE_COVERS) for seat in seats):
        return None
    if way := wraps.way_over(other) or wraps.way_called(line.name):
        return way
    is_at_rest = bool(seats or _seat_under(line.object.id, scene)) or any(a.value == SITTING for a in who.attributes)
    if line.subject.id != who.id:
        return wraps.DRAPED if kind_of(line).rests_on_top or kind_of(line).lifts else None
    if kind_of(line).encloses:
        return wraps.WRAPPED
    return wraps.DRAPED if is_at_rest and kind_of(line).shelters else None


def _seat_under(wrap: str, scene: Scene) -> Object | None:
    below = (scene.by_id[r.object.id] for r in scene.relations if r.subject.id == wrap and kind_of(r).rests_on_top)
    seats = (thing for thing in below if isinstance(thing, Object) and "seat" in lexicon.noun(thing.noun).traits)
    return next((seat for seat in seats if not is_one_of(lexicon.noun(seat.noun), wraps.HAVE_COVERS)), None)


def _worn(wrap: Object, who: Object, way: str, scene: Scene) -> Scene:
    looks = [look for look in who.attributes if look.value != way]
    if way == wraps.DRAPED and not any(look.value in wraps.AT_REST for look in looks):
        looks.append(Attribute("pose", SITTING, span=who.span))
    worn = replace(wrap, attributes=(*wrap.attributes, Attribute("", way, span=wrap.span)))
    kept = (line for line in scene.statements if line not in (who, wrap, *relations_of(wrap, scene)))
    seated = [related(who, rel.ON, seat)] if (seat := _seat_under(wrap.id, scene)) else []
    told = (
        replace(who, attributes=tuple(looks), visible=who.visible or _LEFT_IN_VIEW),
        worn,
        related(who, rel.WEARING, worn),
    )
    return replace(scene, statements=tuple(dict.fromkeys((*kept, *told, *seated))))
