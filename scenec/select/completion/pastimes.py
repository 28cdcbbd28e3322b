"""Giving a pastime its place and its gear, as `knowledge/pastimes.py` has them."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Object, Place, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.customs import is_one_of
from scenec.knowledge.pastimes import PASTIMES, meant_by
from scenec.knowledge.relations import kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import implied_by, related, relations_of


def with_pastimes_set(scene: Scene, catalogue: Catalogue) -> Scene:
    scene = _with_vague_verbs_told(scene)
    people = (thing for thing in scene.objects if lexicon.noun(thing.noun).kind == "person")
    for who, words in [(one, look.value) for one in people for look in one.attributes if look.value in PASTIMES]:
        scene = _with_pastime(scene, who, words, catalogue)
    return scene


def _with_vague_verbs_told(scene: Scene) -> Scene:
    places, things = [place.noun for place in scene.places], [thing.noun for thing in scene.objects]

    def told(line: Statement) -> Statement:
        if not isinstance(line, Object) or lexicon.noun(line.noun).kind != "person":
            return line
        looks = tuple(replace(look, value=meant_by(look.value, places, things)) for look in line.attributes)
        return line if looks == line.attributes else replace(line, attributes=looks)

    lines = tuple(map(told, scene.statements))
    return scene if lines == scene.statements else replace(scene, statements=lines)


def _with_pastime(scene: Scene, who: Object, words: str, catalogue: Catalogue) -> Scene:
    pastime = PASTIMES[words]
    added: list[Statement] = []
    if pastime.setting and not (scene.places or scene.option("background")):
        added.append(Place("setting", f"{who.id}.place", pastime.setting))
    is_seated = any(
        kind_of(line).rests and isinstance(scene.by_id[line.object.id], Object) for line in relations_of(who, scene)
    )
    gear = () if is_seated or who.is_pinned else [each for each in pastime.gear if catalogue.can_draw(each[1])]
    for name, noun in gear:
        if not any(is_one_of(lexicon.noun(thing.noun), {noun}) for thing in scene.objects):
            added += [thing := implied_by(who, noun), related(who, name, thing)]
    is_shown = pastime.is_shown_by_gear and len(gear) == len(pastime.gear)
    shown = replace(who, attributes=tuple(look for look in who.attributes if not (is_shown and look.value == words)))
    return replace(scene, statements=(*(shown if line is who else line for line in scene.statements), *added))
