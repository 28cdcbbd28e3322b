"""Why a thing cannot be where it was put, in plain words, and which lines stand in the way."""

from __future__ import annotations

from dataclasses import dataclass

from scenec.apps.watch.picture import Picture
from scenec.base.diagnostics import SceneError, Span
from scenec.ir import Relation
from scenec.layout.faults import Fault
from scenec.layout.placed import Placed
from scenec.layout.search import Unmet
from scenec.syntax import parse_leniently
from scenec.syntax.printer import print_ref

_OF_FAULTS = {
    "frame": "{} would not fit in the picture",
    "pin": "{} has no place there",
    "region": "{} would have nothing to stand on",
    "collision": "{} would run into something",
    "hidden": "too much of {} would be hidden",
}
_MOST_NAMED = 3


@dataclass(frozen=True)
class Obstacle:
    reason: str
    lines: tuple[str, ...] = ()  # of the .scene, as they are written; without them it might do
    involves_others: bool = False


def obstacle_in(problem: SceneError, picture: Picture) -> Obstacle:
    errors = [diagnostic for diagnostic in problem.diagnostics if diagnostic.severity == "error"]
    faults = problem.faults if isinstance(problem, Unmet) else ()
    spans = [fault.span for fault in faults] or [span for found in errors for span in (found.span, *found.related)]
    involves_others = any(len(fault.actors) > 1 or fault.kind == "hidden" for fault in faults)
    if relations := _relations_at(spans, str(picture.compilation.scene_file)):
        return _untrue(relations, picture, involves_others)
    return Obstacle(_of_fault(faults[0], picture) if faults else errors[0].message, involves_others=involves_others)


def obstacle_of_leaving(placed: Placed, picture: Picture, written: list[Relation]) -> Obstacle:
    """Return the lines that keep a thing on its support."""
    assert placed.parent is not None
    pair = {each.actor.role.thing.id for each in (placed, placed.parent)}
    relations = [line for line in written if pair <= {ref.id for ref in line.refs} and not line.negated]
    reason = f"it belongs with {picture.label(placed.parent.name)}"
    return _untrue(relations, picture, False) if relations else Obstacle(reason)


def _relations_at(spans: list[Span], file: str) -> list[Relation]:
    own = [span for span in spans if span.source.name == file and span.end]
    lines = {span.line for span in own}
    return [line for line in parse_leniently(own[0].source)[0].relations if line.span.line in lines] if own else []


def _untrue(relations: list[Relation], picture: Picture, involves_others: bool) -> Obstacle:
    wording = " and ".join(f"“{_worded(relation, picture)}”" for relation in relations[:_MOST_NAMED])
    lines = tuple(relation.span.text for relation in relations[:_MOST_NAMED])
    return Obstacle(f"{wording} would no longer be true", lines, involves_others)


def _worded(relation: Relation, picture: Picture) -> str:
    subject, *others = (picture.label(print_ref(ref)) for ref in relation.refs)
    return f"{subject} {'not ' * relation.negated}{relation.name} " + f" {relation.joining_word} ".join(others)


def _of_fault(fault: Fault, picture: Picture) -> str:
    names = {placed.name for placed in picture.layout.placed}
    name = next((word for word in fault.text.split() if word in names), None)
    return _OF_FAULTS[fault.kind].format(picture.label(name)) if name and fault.kind in _OF_FAULTS else fault.text
