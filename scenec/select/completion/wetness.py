"""One who is wet, or who splashes in a puddle, stands among drops."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Scene
from scenec.knowledge import lexicon
from scenec.knowledge import relation_names as rel
from scenec.knowledge.mishaps import PUDDLE, SPLASH, SPLASHING, WET
from scenec.knowledge.places import WATER
from scenec.knowledge.relations import kind_of
from scenec.knowledge.things import is_alive
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import implied_by, related


def with_drops_shed(scene: Scene, catalogue: Catalogue) -> Scene:
    for who in [t for t in scene.objects if any(look.value in WET | SPLASHING for look in t.attributes)]:
        if who.count == 1 and not who.is_pinned and is_alive(lexicon.noun(who.noun)) and catalogue.can_draw(SPLASH):
            scene = _among_drops(who, scene)
    return scene


def _among_drops(who: Object, scene: Scene) -> Scene:
    below = [scene.by_id[r.object.id] for r in scene.relations if r.subject.id == who.id and kind_of(r).rests]
    puddle = next((thing for thing in below if isinstance(thing, Object) and thing.noun == PUDDLE), None)
    is_on_the_ground = not any(isinstance(each, Object) or lexicon.noun(each.noun).category in WATER for each in below)
    told = replace(who, attributes=tuple(look for look in who.attributes if look.value not in WET))
    if puddle and puddle.count == 1 and not puddle.asset:
        others = (line for line in scene.statements if line not in (who, puddle))
        return replace(scene, statements=(*others, told, replace(puddle, noun=SPLASH)))
    if told == who or not is_on_the_ground:
        return scene
    drops = implied_by(who, SPLASH)
    kept = (line for line in scene.statements if line != who)
    return replace(scene, statements=(*kept, told, drops, related(who, rel.ON, drops)))
