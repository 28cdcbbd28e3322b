"""Reading and rewriting the lines of a scene, for those who retell it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from scenec.base.records import replace
from scenec.ir import Object, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon


def affirmed(scene: Scene) -> list[Relation]:
    return [line for line in scene.relations if not line.negated]


def kind_in(scene: Scene, ref: Ref) -> str:
    """The kind of its noun, or nothing for a region."""
    thing = scene.by_id[ref.id]
    return lexicon.noun(thing.noun).kind if isinstance(thing, Object) else ""


def rewritten(scene: Scene, new: Mapping[Statement, Sequence[Statement]]) -> Scene:
    """The scene with each of these statements replaced by none, one or several."""
    statements = (told for statement in scene.statements for told in new.get(statement, [statement]))
    return replace(scene, statements=tuple(dict.fromkeys(statements))) if new else scene
