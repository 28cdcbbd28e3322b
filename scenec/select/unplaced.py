"""What is said of places, scenery and parts, and that no drawn thing is there to show."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.base.diagnostics import Diagnostic, warning
from scenec.ir import Object, Relation, Scene
from scenec.knowledge import lexicon
from scenec.knowledge.place_looks import unshown_modifier
from scenec.knowledge.relations import kind_of
from scenec.knowledge.staged_verbs import is_true_of_scenery
from scenec.select.drawn_objects import DrawnObjects
from scenec.syntax.printer import print_statement


def unplaced(scene: Scene, chosen: DrawnObjects) -> Iterator[Diagnostic]:
    """Yield a warning for each such line, and for each word before a place's noun that no background answers to."""
    scenery = {thing.id for thing in chosen.supplied} | {place.id for place in scene.places}
    owners = {extra.id: owner for owner, extras in chosen.extras.items() for extra in extras}
    for line in (line for line in scene.relations if not (line.negated or line.soft)):
        is_of_one_body = line.quoted and owners.get(line.subject.id, "") == owners.get(line.object.id)
        if is_of_one_body or (line.subject.id in scenery and _asks_too_much(line, scene, scenery)):
            yield warning(line.span, f"the picture cannot show this: {print_statement(line)}")
    for place in scene.places:
        if word := unshown_modifier(lexicon.noun(place.noun)):
            yield warning(place.span, f"the background does not show the '{word}' of '{place.noun}'")


def _asks_too_much(line: Relation, scene: Scene, scenery: set[str]) -> bool:
    """Whether the background would have to do something, or to be on or in a drawn thing."""
    if line.quoted:
        return not is_true_of_scenery(line.name)
    is_drawn = isinstance(scene.by_id[line.object.id], Object) and line.object.id not in scenery
    return kind_of(line).rests and is_drawn
