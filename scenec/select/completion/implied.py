"""Adding objects and relations that the scene does not state."""

from __future__ import annotations

from collections.abc import Iterable

from scenec.base.records import replace
from scenec.ir import Object, Place, Ref, Relation, Scene, Statement


def implied_by(thing: Object, noun: str) -> Object:
    return Object(f"{thing.id}.{noun.replace(' ', '_')}", noun, span=thing.span)


def is_implied(thing: Object) -> bool:
    return "." in thing.id


def related(subject: Object | Place, name: str, other: Object) -> Relation:
    return Relation(Ref(subject.id), name, Ref(other.id), span=subject.span)


def extended(scene: Scene, more: Iterable[Statement]) -> Scene:
    added = tuple(more)
    return replace(scene, statements=(*scene.statements, *added)) if added else scene


def relations_of(thing: Object, scene: Scene) -> list[Relation]:
    return [line for line in scene.relations if any(ref.id == thing.id for ref in line.refs)]
