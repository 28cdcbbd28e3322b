"""What is said of places, scenery and parts, and that no drawn thing is there to show."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from scenec.base.diagnostics import Diagnostic, warning
from scenec.ir import Object, Relation, Scene
from scenec.knowledge import lexicon
from scenec.knowledge.parts import is_off_the_top
from scenec.knowledge.place_looks import unshown_modifier
from scenec.knowledge.relations import kind_of
from scenec.knowledge.staged_verbs import is_true_of_scenery
from scenec.select.drawn_objects import DrawnObjects
from scenec.syntax.printer import print_statement


def unplaced(scene: Scene, chosen: DrawnObjects) -> Iterator[Diagnostic]:
    """Yield a warning for each such line, and for each word before a place's noun that no background answers to."""
    scenery = {thing.id for thing in chosen.supplied} | {place.id for place in scene.places}
    owners = {extra.id: owner for owner, extras in chosen.extras.items() for extra in extras}
    drawn = {thing.id for thing in chosen.objects}
    for line in (line for line in scene.relations if not (line.negated or line.soft)):
        is_of_one_body = line.quoted and owners.get(line.subject.id, "") == owners.get(line.object.id)
        is_misplaced = line.subject.id in drawn and _is_on_a_lesser_part(line, scene, owners)
        if is_of_one_body or is_misplaced or (line.subject.id in scenery and _asks_too_much(line, scene, scenery)):
            yield warning(line.span, f"the picture cannot show this: {print_statement(line)}")
    for place in scene.places:
        if word := unshown_modifier(lexicon.noun(place.noun)):
            yield warning(place.span, f"the background does not show the '{word}' of '{place.noun}'")


def _is_on_a_lesser_part(line: Relation, scene: Scene, owners: Mapping[str, str]) -> bool:
    """Whether it is said to be on a foot or a tail, and so would be drawn on the head or the back."""
    owner = owners.get(line.object.id)
    if owner is None or line.quoted or not kind_of(line).rests:
        return False
    if lexicon.noun(scene.by_id[line.subject.id].noun).kind in ("person", "clothing"):  # it sits there, or is worn
        return False
    return is_off_the_top(scene.by_id[line.object.id].noun, lexicon.noun(scene.by_id[owner].noun))


def _asks_too_much(line: Relation, scene: Scene, scenery: set[str]) -> bool:
    """Whether the background would have to do something, or to be on or in a drawn thing."""
    if line.quoted:
        return not is_true_of_scenery(line.name)
    is_drawn = isinstance(scene.by_id[line.object.id], Object) and line.object.id not in scenery
    return kind_of(line).rests and is_drawn
