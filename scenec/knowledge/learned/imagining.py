"""--imagine: adding the things that a description implies, each on a marked line."""

from __future__ import annotations

from dataclasses import replace
from itertools import count
from pathlib import Path

from scenec.ir import Object, Ref, Relation, Scene, Statement, options_of
from scenec.knowledge import lexicon
from scenec.knowledge.lexicon.nouns import BOARDS
from scenec.knowledge.places import TABLE_TOP

MARK = "# imagined"
_MOST = 3
_GEAR = {
    "holding": ("tennis racket", "baseball bat", "baseball glove", "umbrella", "handbag", "cell phone", "remote"),
    "wearing": ("tie", "backpack"),
    "riding": tuple(BOARDS),
}


def marked(scene: Scene) -> set[Statement]:
    return {statement for statement in scene.statements if statement.remark == MARK}


def with_true_marks(scene: Scene, english: Scene) -> Scene:
    """What the English has come to say is no longer imagined."""
    said = {s.id if isinstance(s, Object) else s for s in english.statements if s.remark != MARK}
    stale = {s for s in scene.statements if s.remark == MARK and (s.id if isinstance(s, Object) else s) in said}
    return replace(scene, statements=tuple(replace(s, remark="") if s in stale else s for s in scene.statements))


def imagined(scene: Scene, text: str, model_file: Path | None) -> Scene:
    from scenec.knowledge.learned.model import load_model
    from scenec.knowledge.learned.words import CLASSES, Description

    said = [lexicon.noun(noun) for thing in scene.objects for noun in options_of(thing.noun)]
    there = {name for noun in said for name in (noun.category, *noun.broader)}
    denied = {name for absent in scene.absences for name in (absent.noun, lexicon.noun(absent.noun).category)}
    nouns = (lexicon.noun(CLASSES[kind]) for kind in load_model(model_file).implied(Description.of(text)))
    things: list[Object] = []
    for noun in [n for n in nouns if n.word not in there and not denied & {n.word, *n.broader}][:_MOST]:
        name = next(name for n in count(1) if (name := f"{noun.word.replace(' ', '_')}{n}") not in scene.by_id)
        things.append(Object(name, noun.word, remark=MARK, span=scene.span))
    return replace(
        scene, statements=(*scene.statements, *things, *_handed_out(things, scene), *_laid_out(things, scene))
    )


def _laid_out(things: list[Object], scene: Scene) -> list[Statement]:
    """What belongs on a table goes on the first one."""
    nouns = {thing.id: lexicon.noun(thing.noun) for thing in (*scene.objects, *things)}
    table = next((name for name, noun in nouns.items() if TABLE_TOP in (noun.category, *noun.broader)), None)
    gear = {name for names in _GEAR.values() for name in names}
    small = (thing for thing in things if nouns[thing.id].places[0] == TABLE_TOP and thing.noun not in gear)
    return [Relation(Ref(thing.id), "on", Ref(table), remark=MARK, span=scene.span) for thing in small if table]


def _handed_out(things: list[Object], scene: Scene) -> list[Statement]:
    """Gear goes to the first person, where one of the two is imagined and the text has not put either elsewhere."""
    everything = [thing for thing in (*scene.objects, *things) if thing.count == 1]
    person = next((thing for thing in everything if lexicon.noun(thing.noun).kind == "person"), None)
    if person is None:
        return []
    with_things = (r for r in scene.relations if isinstance(scene.by_id.get(r.object.id), Object))
    busy = {(r.subject.id, "riding" if r.name in ("on", "in") else r.name) for r in with_things}
    placed = {ref.id for relation in scene.relations for ref in relation.refs}
    relations: list[Statement] = []
    for how, gear in _GEAR.items():
        free = (t for t in everything if lexicon.noun(t.noun).category in gear and t.id not in placed)
        thing = next((t for t in free if t in things or person in things), None)
        if thing and (person.id, how) not in busy:
            relations.append(Relation(Ref(person.id), how, Ref(thing.id), remark=MARK, span=scene.span))
    return relations
