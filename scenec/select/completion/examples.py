"""A word as wide as "items" or "furniture" is shown by a few things that suit where it is."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.base.records import replace
from scenec.ir import Object, Place, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.examples import examples_of
from scenec.knowledge.relation_names import HAS
from scenec.knowledge.relations import kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import implied_by, relations_of

_MOST_KINDS = 3
_EACH_KIND_OF_FOOD: dict[object, int] = {"some": 2, "many": 3}


def with_examples_given(scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with several objects for each such word. The first keeps its id."""
    for thing in scene.objects:
        if (examples := _examples(thing, scene, catalogue)) and not catalogue.library.is_own_class(thing.noun):
            told = (new for line in scene.statements for new in _told_of(examples, thing, line, scene))
            scene = replace(scene, statements=tuple(told))
    return scene


def _examples(thing: Object, scene: Scene, catalogue: Catalogue) -> list[Object]:
    lines = relations_of(thing, scene)
    if thing.asset or thing.at or thing.height or any(ref.members for line in lines for ref in line.refs):
        return []
    if any(line.object.id == thing.id and (line.quoted or kind_of(line).in_hand) for line in lines):
        return []  # nobody has hands for them all
    others = (scene.by_id[ref.id] for line in lines for ref in line.refs if ref.id != thing.id)
    where = [lexicon.noun(other.noun) for other in others] or [lexicon.noun(place.noun) for place in scene.places]
    noun, named = lexicon.noun(thing.noun), {other.noun for other in scene.objects}
    nouns = [word for word in examples_of(noun, thing.count, where) if word not in named and catalogue.can_draw(word)]
    count = _EACH_KIND_OF_FOOD.get(thing.count, 1) if noun.kind == "food" else 1
    return [
        replace(thing, id=implied_by(thing, word).id if n else thing.id, noun=word, count=count, arrange=None)
        for n, word in enumerate(nouns[:_MOST_KINDS])
    ]


def _told_of(examples: list[Object], thing: Object, line: Statement, scene: Scene) -> Iterator[Statement]:
    if line is thing:
        yield from examples
    elif not isinstance(line, Relation) or thing.id not in (line.subject.id, line.object.id):
        yield line
    elif line.object.id == thing.id:
        bearers = examples[:1] if kind_of(line).rests else examples
        yield from (replace(line, object=Ref(each.id)) for each in bearers)
    elif isinstance(room := scene.by_id[line.object.id], Place) and room.kind == "setting":
        yield from (replace(line, subject=line.object, name=HAS, object=Ref(each.id)) for each in examples)
    else:
        yield from (replace(line, subject=Ref(each.id)) for each in examples)
