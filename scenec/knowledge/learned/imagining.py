"""--imagine: adding the things that a description implies, each on a marked line."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from scenec.base.records import replace
from scenec.ir import Object, Ref, Relation, Scene, Statement, options_of
from scenec.knowledge import lexicon
from scenec.knowledge import relation_names as rel
from scenec.knowledge.lexicon.nouns import BOARDS
from scenec.knowledge.places import TABLE_TOP
from scenec.knowledge.relations import kind_named

MARK = "# imagined"
_MOST_IMAGINED = 3
_GEAR = {
    rel.HOLDING: ("tennis racket", "baseball bat", "baseball glove", "umbrella", "handbag", "cell phone", "remote"),
    rel.WEARING: ("tie", "backpack"),
    rel.RIDING: tuple(BOARDS),
}


def marked(scene: Scene) -> set[Statement]:
    """The statements that carry the mark of an imagined line."""
    return {statement for statement in scene.statements if statement.remark == MARK}


def imagined(scene: Scene, text: str, model_file: Path | None) -> Scene:
    """The scene with the things that the model expects from its text, each on a marked line."""
    from scenec.knowledge.learned.model import load_model
    from scenec.knowledge.learned.words import CLASSES, Description

    said = [lexicon.noun(noun) for thing in scene.objects for noun in options_of(thing.noun)]
    there = {name for noun in said for name in (noun.category, *noun.broader)}
    denied = {name for absent in scene.absences for name in (absent.noun, lexicon.noun(absent.noun).category)}
    nouns = (lexicon.noun(CLASSES[kind]) for kind in load_model(model_file).implied(Description.of(text)))
    things: list[Object] = []
    for noun in [n for n in nouns if n.word not in there and not denied & {n.word, *n.broader}][:_MOST_IMAGINED]:
        name = next(name for n in count(1) if (name := f"{noun.word.replace(' ', '_')}{n}") not in scene.by_id)
        things.append(Object(name, noun.word, remark=MARK, span=scene.span))
    return replace(
        scene, statements=(*scene.statements, *things, *_give_gear(things, scene), *_put_on_table(things, scene))
    )


def _put_on_table(things: list[Object], scene: Scene) -> list[Statement]:
    """Relations that put what belongs on a table on the scene's first table."""
    nouns = {thing.id: lexicon.noun(thing.noun) for thing in (*scene.objects, *things)}
    table = next((name for name, noun in nouns.items() if TABLE_TOP in (noun.category, *noun.broader)), None)
    gear = {name for names in _GEAR.values() for name in names}
    small = (thing for thing in things if nouns[thing.id].places[0] == TABLE_TOP and thing.noun not in gear)
    return [Relation(Ref(thing.id), rel.ON, Ref(table), remark=MARK, span=scene.span) for thing in small if table]


def _give_gear(things: list[Object], scene: Scene) -> list[Statement]:
    """Relations that give gear to the first person, if one of the two is imagined and neither is placed already."""
    everything = [thing for thing in (*scene.objects, *things) if thing.count == 1]
    person = next((thing for thing in everything if lexicon.noun(thing.noun).kind == "person"), None)
    if person is None:
        return []
    with_things = (r for r in scene.relations if isinstance(scene.by_id.get(r.object.id), Object))
    busy = {(r.subject.id, rel.RIDING if kind_named(r.name, r.quoted).rests else r.name) for r in with_things}
    placed = {ref.id for relation in scene.relations for ref in relation.refs}
    relations: list[Statement] = []
    for how, gear in _GEAR.items():
        free = (t for t in everything if lexicon.noun(t.noun).category in gear and t.id not in placed)
        thing = next((t for t in free if t in things or person in things), None)
        if thing and (person.id, how) not in busy:
            relations.append(Relation(Ref(person.id), how, Ref(thing.id), remark=MARK, span=scene.span))
    return relations
