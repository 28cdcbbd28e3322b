"""A grown-up who sits in a room has a seat, and whoever eats in a restaurant has a table."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Scene, Statement
from scenec.knowledge import lexicon, meals, spares, things
from scenec.knowledge import relation_names as rel
from scenec.knowledge.poses import SITTING
from scenec.knowledge.relations import kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import extended, implied_by, related, relations_of


def with_sitters_seated(scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with a seat for each, unless it has furniture or names the floor."""
    places = [lexicon.noun(place.noun) for place in scene.places]
    if any(lexicon.noun(thing.noun).kind == "furniture" for thing in scene.objects):
        return scene
    if any(map(meals.is_for_dining, places)) and (diners := _diners(scene)) and catalogue.can_draw(meals.TABLE):
        return _at_one_table(diners, scene)
    added: list[Statement] = []
    for who in (thing for thing in scene.objects if any(look.value == SITTING for look in thing.attributes)):
        noun = spares.seat_for(lexicon.noun(who.noun), places)
        if noun and _is_unseated(who, scene) and catalogue.can_draw(noun):
            seat = replace(implied_by(who, noun), count=who.count)
            added += [seat, related(who, rel.ON, seat)]
    return extended(scene, added)


def _is_unseated(who: Object, scene: Scene) -> bool:
    lines = (line for line in relations_of(who, scene) if isinstance(scene.by_id[line.object.id], Object))
    return not (who.is_pinned or who.arrange or any(kind_of(line).seats or line.quoted for line in lines))


def _diners(scene: Scene) -> list[Object]:
    """The people who eat, drink or sit, and are in no other pose."""

    def dines(who: Object) -> bool:
        poses = {look.value for look in who.attributes if look.key == "pose"}
        doing = {look.value for look in who.attributes} | {r.name for r in scene.relations if r.subject.id == who.id}
        return poses <= {SITTING} and any(word == SITTING or meals.is_done_at_table(word) for word in doing)

    people = (thing for thing in scene.objects if things.is_person(lexicon.noun(thing.noun)))
    return [who for who in people if dines(who) and not (who.is_pinned or who.arrange or who.count == "many")]


def _at_one_table(diners: list[Object], scene: Scene) -> Scene:
    table, sitting = implied_by(diners[0], meals.TABLE), Attribute("pose", SITTING)
    seated: dict[Statement, Statement] = {
        who: replace(who, attributes=(*(look for look in who.attributes if look.key != "pose"), sitting))
        for who in diners
    }
    kept = (seated.get(line, line) for line in scene.statements)
    return replace(scene, statements=(*kept, table, *(related(who, rel.NEAR, table) for who in diners)))
