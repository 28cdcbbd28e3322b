"""Giving a verb its third role: to whom it is done, or with what."""

from collections.abc import Sequence
from itertools import chain

from scenec.ir import Object, Ref, Relation
from scenec.ir.actions import with_receivers, with_third
from scenec.knowledge import lexicon, verb_roles, verbs
from scenec.knowledge.lexicon.inflection import base_form
from scenec.knowledge.relations import kind_named


def with_roles(relations: Sequence[Relation], objects: Sequence[Object]) -> list[Relation]:
    """The relations, in the order of the text, with receivers and tools taken into their verbs."""
    nouns = {thing.id: lexicon.noun(thing.noun) for thing in objects}
    several = {thing.id for thing in objects if thing.count == "some" and not verb_roles.is_used_in_sets(thing.noun)}
    among_things = [r for r in relations if all(ref.id in nouns for ref in r.refs)]
    joined: list[Relation] = []
    for relation in chain.from_iterable(map(with_receivers, _one_gift_each(among_things))):
        if joined and relation.object.id not in several and _names_tool(relation, joined[-1], nouns):
            joined[-1] = with_third(joined[-1], "with", relation.object)
        else:
            joined.append(relation)
    kept, taken = set(joined), set(among_things)
    return [r for r in relations if r in kept or r not in taken] + [r for r in joined if r not in taken]


def _one_gift_each(relations: list[Relation]) -> list[list[Relation]]:
    """The relations, cut where a giver starts on a second gift, so that each goes to its own receiver."""
    runs: list[list[Relation]] = [[]]
    aimed: set[tuple[Ref, str]] = set()
    for relation in relations:
        if (relation.subject, f"{relation.name} to") in aimed:
            runs.append([])
            aimed = set()
        runs[-1].append(relation)
        aimed.add((relation.subject, relation.name))
    return runs


def _names_tool(relation: Relation, verb: Relation, nouns: dict[str, lexicon.Noun]) -> bool:
    """Whether it is the "with a knife" that follows "cuts an apple"."""
    if not kind_named(relation.name, relation.quoted).owns or relation.negated or relation.span.text.lower() != "with":
        return False
    if not verb.quoted or verb.second or verb.negated or not verb_roles.takes_a_tool(base_form(verb.name)):
        return False
    tool = nouns[relation.object.id]
    follows = relation.subject in verb.refs and "." not in verb.span.source.text[verb.span.end : relation.span.start]
    is_handy = tool.kind == "thing" and "handheld" in tool.traits
    is_handy |= tool.kind in ("food", "plant") and base_form(verb.name) in verbs.FEEDING
    return follows and nouns[verb.subject.id].kind == "person" and is_handy
