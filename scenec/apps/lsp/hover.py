"""What to say about the word under the pointer. It is plain text, since it quotes the user's."""

from __future__ import annotations

from typing import NamedTuple

from scenec.apps.lsp import glossary
from scenec.apps.lsp.analysis import Analysis
from scenec.apps.lsp.names import mention_at
from scenec.ir import ATTRIBUTE_KEYS, Object, Relation, Scene
from scenec.knowledge import lexicon
from scenec.knowledge.actions import action_for
from scenec.knowledge.animals.table import built_in_table
from scenec.knowledge.relations import RELATIONS
from scenec.syntax.editing.tokens import Token, TokenLine, key_of, line_at, phrase
from scenec.syntax.statements import CHOICES

_MOST_LISTED = 8


class Note(NamedTuple):
    start: int
    end: int
    text: str


def hover(analysis: Analysis, offset: int) -> Note | None:
    if mention := mention_at(analysis, offset):
        text = _about_name(analysis, mention.name)
        return Note(mention.start, mention.end, text) if text else None
    line = line_at(analysis.source, offset)
    for relation in analysis.scene.relations:
        if relation.subject.span.end <= offset < relation.object.span.start:
            words = [t for t in line.code if relation.subject.span.end <= t.start < relation.object.span.start]
            words = [token for token in words if token.kind != "mark"]
            return Note(words[0].start, words[-1].end, _about_relation(relation, analysis.scene))
    if _covers(line.code[:1], offset) and (text := _about_keyword(line.keyword)):
        return Note(line.code[0].start, line.code[0].end, text)
    for noun in line.nouns:
        if _covers(noun, offset):
            return Note(noun[0].start, noun[-1].end, _about_noun(analysis, line, phrase(noun)))
    for item in line.attributes:
        if _covers(item, offset) and (text := _about_attribute(analysis, line, item)):
            return Note(item[0].start, item[-1].end, text)
    return None


def _covers(tokens: list[Token], offset: int) -> bool:
    return bool(tokens) and tokens[0].start <= offset <= tokens[-1].end


def _about_keyword(keyword: str) -> str:
    choices = f" One of: {', '.join(CHOICES[keyword])}." if keyword in CHOICES else ""
    return glossary.STATEMENTS.get(keyword, "") + choices


def _about_name(analysis: Analysis, name: str) -> str:
    item = analysis.scene.by_id.get(name)
    if item is None:
        return f"{name}: a region, which needs no declaration." if name in lexicon.REGIONS else ""
    line = line_at(analysis.source, item.span.start)
    nouns = [_about_noun(analysis, line, phrase(noun)) for noun in line.nouns] if isinstance(item, Object) else []
    facts = [r.span.text for r in analysis.scene.relations if any(ref.id == name for ref in r.refs)]
    more = [f"and {len(facts) - _MOST_LISTED} more"] * (len(facts) > _MOST_LISTED)
    return "\n\n".join(filter(None, [item.span.text, *nouns, "\n".join([*facts[:_MOST_LISTED], *more])]))


def _about_relation(relation: Relation, scene: Scene) -> str:
    if relation.quoted:
        doer = scene.by_id.get(relation.subject.id)
        is_an_animal = doer is not None and lexicon.noun(doer.noun).kind == "animal"
        return f"{glossary.VERB}\n{(_about_animals_action if is_an_animal else _about_action)(relation.name)}"
    others = RELATIONS[relation.name].other_words
    also = f"\nAlso written: {', '.join(others)}." if others else ""
    return f"{relation.name}: {glossary.RELATIONS.get(relation.name, 'A relation.')}{also}"


def _about_animals_action(verb: str) -> str:
    row = built_in_table().row_for(verb)
    return (
        f"An animal shows it by the action '{row.name}'." if row else "No built-in action shows an animal doing this."
    )


def _about_action(verb: str) -> str:
    row = action_for(verb)
    if row is None:
        return "No built-in action shows a person doing this."
    roles = [f"{glossary.ROLES[role]}" for role in row.parts if role in glossary.ROLES]
    return f"A figure shows it by the action '{row.name}'. Its roles: {', '.join(roles)}."


def _about_noun(analysis: Analysis, line: TokenLine, written: str) -> str:
    word = written if lexicon.noun(written).known else lexicon.singular(written)
    noun = lexicon.noun(word)
    if not noun.known:
        about = f"{word}: not in the lexicon."
    elif line.keyword in ("region", "setting"):
        about = f"{word}: {noun.kind}, category {noun.category}."
    else:
        about = f"{word}: {noun.kind}, category {noun.category}, about {noun.height:g} m high."
    if line.keyword != "object":
        return about
    shelves = analysis.catalogue.shelves(word)
    count = len({(shelf.pack.name, entry.id) for shelf in shelves for entry in shelf.entries})
    if not count:
        return f"{about}\nNo pack in use has a cut-out of it."
    packs = ", ".join(dict.fromkeys(shelf.pack.name for shelf in shelves))
    general = " of something more general" * shelves[0].general
    return f"{about}\n{count} cut-out{'s' * (count != 1)}{general} in: {packs}."


def _about_attribute(analysis: Analysis, line: TokenLine, item: list[Token]) -> str:
    key = key_of(item)
    value = phrase(item[2:] if key else item)
    if key == "asset" and (assets := analysis.catalogue.library.things_named(item[-1].text[1:-1])):
        record = assets[0].record
        looks = ", ".join((record.noun, *record.attributes))
        return f"{assets[0].name}: {looks}.\nBy {record.credit.author}; {record.credit.licence}."
    if key in glossary.PINS:
        return glossary.PINS[key]
    if key not in ("", *ATTRIBUTE_KEYS) or line.keyword != "object" or not line.nouns or "|" in value:
        return ""
    noun, word = lexicon.singular(phrase(line.nouns[0])), lexicon.same_attribute(value)
    looks_by_id = {(s.pack.name, e.id): e.words for s in analysis.catalogue.shelves(noun) for e in s.entries}
    showing = sum(word in map(lexicon.same_attribute, words) for words in looks_by_id.values())
    return f"{value}: shown by {showing} of the {len(looks_by_id)} cut-outs of {noun}."
