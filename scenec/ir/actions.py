"""An action with three roles, and the plain relations that say the same."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from scenec.ir import Action, Preposition, Ref, Relation, Scene, Statement


def with_third(verb: Relation, preposition: Preposition, third: Ref) -> Action:
    """The quoted verb, with someone to whom it is done or something with which."""
    return replace(Action(**vars(verb)), second=third, preposition=preposition)


def pairs_of(relation: Relation) -> list[Relation]:
    """`man1 "giving" book1 to girl1` as `man1 "giving" book1` and `man1 "giving to" girl1`. A tool is had."""
    if not isinstance(relation, Action) or relation.second is None:
        return [relation]
    verb = Relation(**{key: value for key, value in vars(relation).items() if key not in ("second", "preposition")})
    if relation.preposition == "to":
        return [verb, replace(verb, name=f"{verb.name} to", object=relation.second)]
    return [verb] if verb.negated else [verb, replace(verb, name="has", object=relation.second, quoted=False)]


def in_pairs(scene: Scene) -> Scene:
    """The scene with each action of three roles told as two relations."""
    if not any(isinstance(relation, Action) for relation in scene.relations):
        return scene
    lines: list[Statement] = []
    for line in scene.statements:
        lines += pairs_of(line) if isinstance(line, Relation) else [line]
    return replace(scene, statements=tuple(dict.fromkeys(lines)))


def with_receivers(relations: Sequence[Relation]) -> list[Relation]:
    """The relations, with each `"giving to"` taken into the same subject's `"giving"`, if it has just one."""
    plain = [relation for relation in relations if relation.quoted and not relation.second and not relation.negated]
    verbs: dict[tuple[Ref, str, bool], list[Relation]] = {}
    for relation in plain:
        verbs.setdefault((relation.subject, relation.name, relation.soft), []).append(relation)
    joined: dict[Relation, list[Relation]] = {}
    for aim in (relation for relation in plain if relation.name.endswith(" to")):
        done = verbs.get((aim.subject, aim.name.removesuffix(" to"), aim.soft), [])
        if len(done) == 1:
            joined.setdefault(done[0], []).append(with_third(done[0], "to", aim.object))
            joined[aim] = []
    return [line for relation in relations for line in joined.get(relation, [relation])]
