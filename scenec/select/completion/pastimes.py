"""Giving a pastime its place and its gear, as `knowledge/pastimes.py` has them."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.base.records import replace
from scenec.ir import Object, Option, Place, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon, things
from scenec.knowledge.customs import is_one_of
from scenec.knowledge.pastimes import PASTIMES, WORN, Pastime, meant_by
from scenec.knowledge.places import WATERS, region_name
from scenec.knowledge.relation_names import IN, NEAR
from scenec.knowledge.relations import RELATIONS, kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import implied_by, related, relations_of


def with_pastimes_set(scene: Scene, catalogue: Catalogue) -> Scene:
    scene = _with_vague_verbs_told(scene)
    people = (thing for thing in scene.objects if lexicon.noun(thing.noun).kind == "person")
    for who, words in [(one, look.value) for one in people for look in one.attributes if look.value in PASTIMES]:
        scene = _with_pastime(scene, who, words, catalogue)
    return scene


def _with_vague_verbs_told(scene: Scene) -> Scene:
    places, nouns = [place.noun for place in scene.places], [thing.noun for thing in scene.objects]

    def told(line: Statement) -> Statement:
        if not isinstance(line, Object) or lexicon.noun(line.noun).kind != "person":
            return line
        looks = tuple(replace(look, value=meant_by(look.value, places, nouns)) for look in line.attributes)
        return line if looks == line.attributes else replace(line, attributes=looks)

    lines = tuple(map(told, scene.statements))
    return scene if lines == scene.statements else replace(scene, statements=lines)


def _with_pastime(scene: Scene, who: Object, words: str, catalogue: Catalogue) -> Scene:
    pastime = PASTIMES[words]
    lines = [r for r in relations_of(who, scene) if isinstance(scene.by_id[r.object.id], Object)]
    is_busy = who.is_pinned or any(line.quoted or kind_of(line).rests for line in lines)
    is_unplaced = not (is_busy or scene.places or scene.option("background"))
    is_unplaced &= pastime.is_geared_anywhere or not pastime.gear or _is_alone(who, scene)
    added = list(_place_for(pastime, who)) if is_unplaced else []
    added += _shore_for(pastime, who, scene)
    lacking = [(name, noun) for name, noun in pastime.gear if not _has(scene, noun)]
    is_geared = not is_busy if pastime.is_geared_anywhere or _is_in_its_room(pastime, who, scene) else is_unplaced
    is_geared &= all(catalogue.can_draw(noun) for _, noun in lacking)
    for name, noun in lacking if is_geared else ():
        thing = replace(implied_by(who, noun), count=who.count if name in WORN else 1)
        added += [thing, replace(related(who, name, thing), quoted=name not in RELATIONS)]
    if pastime.time and not (scene.option("time") or scene.option("background")):
        added.append(Option("time", pastime.time, span=who.span))
    is_shown = pastime.is_shown_by_gear and is_geared
    shown = replace(who, attributes=tuple(look for look in who.attributes if not (is_shown and look.value == words)))
    return replace(scene, statements=(*(shown if line is who else line for line in scene.statements), *added))


def _is_in_its_room(pastime: Pastime, who: Object, scene: Scene) -> bool:
    """Whether the scene names the pastime's own room, or a piece of its furniture, and nobody else."""
    nouns = [lexicon.noun(thing.noun) for thing in scene.objects if thing.id != who.id]
    rooms = [place.noun for place in scene.places] or [
        n.settings[0] for n in nouns if n.kind == "furniture" and n.settings
    ]
    is_indoors = bool(pastime.setting) and "indoor" in lexicon.noun(pastime.setting).traits
    return is_indoors and set(rooms) == {pastime.setting} and not any(map(things.is_person, nouns))


def _is_alone(who: Object, scene: Scene) -> bool:
    return all(thing.id == who.id or things.is_clothing(lexicon.noun(thing.noun)) for thing in scene.objects)


def _has(scene: Scene, noun: str) -> bool:
    return any(is_one_of(lexicon.noun(thing.noun), {noun}) for thing in scene.objects)


def _place_for(pastime: Pastime, who: Object) -> Iterator[Statement]:
    if pastime.setting:
        yield Place("setting", f"{who.id}.place", pastime.setting)
    if pastime.water:
        yield (water := Place("region", f"{who.id}.water", pastime.water, span=who.span))
        yield Relation(Ref(who.id), IN, Ref(water.id), span=who.span)


def _shore_for(pastime: Pastime, who: Object, scene: Scene) -> Iterator[Statement]:
    """All who rest on nothing share one water."""
    name = f"shore.{pastime.shore}"
    said = (place for place in scene.places if place.id != name)
    is_placed = scene.option("background") or any(p.kind == "setting" or region_name(p) in WATERS for p in said)
    rests = any(line.subject.id == who.id and kind_of(line).rests for line in scene.relations)
    if pastime.shore and not (is_placed or rests):
        yield from [Place("region", name, pastime.shore, span=who.span)] * (name not in scene.by_id)
        yield Relation(Ref(who.id), NEAR, Ref(name), span=who.span)
