"""IR to .scene text, in the one canonical form."""

from __future__ import annotations

import re
from collections.abc import Hashable
from itertools import groupby
from typing import Any

from scenec.base.records import replace
from scenec.ir import (
    AMOUNTS,
    ATTRIBUTE_KEYS,
    PLAIN_BACKGROUNDS,
    Absence,
    Attribute,
    Lettering,
    Object,
    Option,
    Place,
    Ref,
    Relation,
    Scene,
    Statement,
    ends_of,
    options_of,
)
from scenec.knowledge import lexicon
from scenec.syntax.nouns import plain_noun
from scenec.syntax.record import CLOSING, OPENING, implied_noun, record_line
from scenec.syntax.statements import FORMAT_VERSION

_OPTIONS, _PLACES, _OBJECTS, _FACTS = range(4)  # the sections of a file
_OPTION_ORDER = (
    "based on",
    "canvas",
    "style",
    "seed",
    "use",
    "background",
    "blend",
    "licence",
    "time",
    "weather",
    "season",
    "view",
    *AMOUNTS,
)
_PLAIN_WORDS = re.compile(r"[^\W\d][\w'-]*( [^\W\d][\w'-]*)*")


def print_scene(scene: Scene) -> str:
    """Return the text of the .scene file."""
    scene, commented_out = _without_lines_commented_out(scene)
    paragraphs, own = _recorded_paragraphs(scene.record, sorted(_without_repeats(scene), key=_order))
    paragraphs = [[lines[0], *commented_out.get(lines[0], ()), *lines[1:]] for lines in paragraphs]
    sections = {
        section: [line for statement in statements for line in _with_comments(statement)]
        for section, statements in groupby(own, lambda statement: _order(statement)[0])
    }
    top = [*scene.header, f"scene {FORMAT_VERSION}", *sections.pop(_OPTIONS, ())]
    if paragraphs:
        top.insert(0, OPENING)
        paragraphs.append([CLOSING])  # or a paragraph added at the end would touch the last, and conflict with its edit
    blocks = [top, *paragraphs, *sections.values(), list(scene.footer)]
    return "\n\n".join("\n".join(lines) for lines in blocks if lines) + "\n"


def print_record(said: Statement) -> str:
    """Return the comment line which records that the English said this."""
    line = _short_declaration(said) if isinstance(said, Object) and not said.optional else print_statement(said)
    return record_line(f"{line} {said.remark}".rstrip(), quotes_keep_case=isinstance(said, Object | Option | Lettering))


def print_statement(statement: Statement) -> str:
    """Return one line, without its comments."""
    match statement:
        case Option(key, (width, height)):
            return f"{key} {width} x {height}"
        case Option("background", value) if value in PLAIN_BACKGROUNDS:
            return f"background {value}"
        case Option(key, float(value)):
            return f"{key} {_amount(value, AMOUNTS[key].unit)}"
        case Option(key, value):
            return f"{key} {quoted(str(value)) if key in ('use', 'background', 'based on') else value}"
        case Place(kind, name, noun, attributes):
            return f"{kind} {name}{'' if noun == name else ': ' + _words(noun)}{_brackets(_looks(attributes))}"
        case Object():
            declaration = f"object {statement.id}: {_noun(statement.noun)}{_brackets(print_attributes(statement))}"
            return "optional " * statement.optional + declaration
        case Relation():
            return f"{'prefer ' * statement.soft}{print_ref(statement.subject)} {print_predicate(statement)}"
        case Absence(noun):
            return f"no {_words(noun)}"
        case Lettering(kind, words, owner):
            return " ".join([kind, *([print_ref(owner)] if owner else []), quoted(words)])


def print_predicate(relation: Relation) -> str:
    """Return a relation without its subject, such as `not left of cow1`."""
    name = quoted(relation.name) if relation.quoted else relation.name
    objects = f" {relation.joining_word} ".join(map(print_ref, relation.refs[1:]))
    return f"{'not ' * relation.negated}{name} {objects}"


def print_ref(ref: Ref) -> str:
    """Return a name, with its members if it has any."""
    if ref.members is None:
        return ref.id
    low, high = ref.members
    return f"{ref.id}[{low}]" if low == high else f"{ref.id}[{low}..{high}]"


def print_attributes(thing: Object) -> list[str]:
    """Return the items in the brackets of a declaration, in their canonical order."""
    pins = {
        "name": thing.name is not None and " | ".join(map(quoted, options_of(thing.name))),
        "text": thing.text is not None and " | ".join(map(quoted, options_of(thing.text))),
        "time": thing.time is not None and " | ".join(map(quoted, options_of(thing.time))),
        "arrange": thing.arrange,
        "at": thing.at and " ".join(map(_amount, thing.at)),
        **{f"at[{member}]": " ".join(map(_amount, at)) for member, at in thing.members_at},
        "height": thing.height is not None and _amount(thing.height),
        "facing": thing.facing,
        "visible": thing.visible is not None and _amount(thing.visible),
        "asset": thing.asset is not None and " | ".join(map(quoted, options_of(thing.asset))),
        "blend": thing.blend,
        "turn": thing.turn is not None and _amount(thing.turn, ""),
        "look": thing.look is not None and _amount(thing.look, ""),
        "rotate": thing.rotate is not None and _amount(thing.rotate, ""),
        "cut": thing.cut is not None and _amount(thing.cut),
        "overlap": thing.overlap is not None and _amount(thing.overlap),
        "role": thing.role,
    }
    return [
        *([f"count: {thing.count}"] if thing.count != 1 else []),
        *_looks(thing.attributes),
        *(f"place: {place}" for place in sorted(thing.place)),
        *(f"{key}: {value}" for key, value in pins.items() if value),
    ]


def natural_order(text: str) -> list[Any]:
    """Return a sort key that puts dog2 before dog10."""
    return [(len(part), part) if i % 2 else part for i, part in enumerate(re.split(r"([0-9]+)", text))]


def quoted(text: str) -> str:
    """Return the text as a string of the language."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _short_declaration(thing: Object) -> str:
    """Return a declaration without its keyword, nor the noun and the keys that its name and its words imply."""
    is_implied = thing.noun == implied_noun(thing.id) and _PLAIN_WORDS.fullmatch(thing.noun)
    bare = {
        f"{look.key}: {look.value}": look.value
        for look in thing.attributes
        if look.value.isalpha() and lexicon.attribute_key(look.value) == look.key
    }
    items = [bare.get(item, item) for item in print_attributes(thing)]
    return f"{thing.id}{'' if is_implied else ': ' + _words(thing.noun)}{_brackets(items)}"


def _without_lines_commented_out(scene: Scene) -> tuple[Scene, dict[str, list[str]]]:
    """Return the scene without the comments that were lines of its English, and those comments by their records."""
    written = set(map(_topic, scene.statements)) if scene.record else set()
    gone = {_opening_of(print_statement(s)): print_record(s) for s in scene.record if _topic(s) not in written}
    found: dict[str, list[str]] = {}

    def others(comments: tuple[str, ...]) -> tuple[str, ...]:
        for comment in (comment for comment in comments if _opening_of(comment) in gone):
            found.setdefault(gone[_opening_of(comment)], []).append(comment)
        return tuple(comment for comment in comments if _opening_of(comment) not in gone)

    if gone:
        statements = tuple(replace(statement, comments=others(statement.comments)) for statement in scene.statements)
        scene = replace(scene, statements=statements, footer=others(scene.footer))
    return scene, found


def _opening_of(line: str) -> str:
    """Return a statement, commented out or not, without its brackets and its remark."""
    return re.split(r"[(#]", line.lstrip("# "))[0].strip()


def _recorded_paragraphs(
    record: tuple[Statement, ...], statements: list[Statement]
) -> tuple[list[list[str]], list[Statement]]:
    """Return a paragraph for each record, with the statement that answers it, and the statements that answer none.

    The blank line and the record keep statements two lines apart, so git merges changes to neighbouring facts.
    """
    paragraphs = {said: [print_record(said)] for said in sorted(record, key=print_record)}
    own = [statement for statement in statements if statement not in paragraphs]
    for statement in (statement for statement in statements if statement in paragraphs):
        paragraphs[statement] += _with_comments(statement)
    unanswered = {_topic(said): lines for said, lines in paragraphs.items() if len(lines) == 1}
    left = []
    for statement in own:
        if lines := unanswered.pop(_topic(statement), None):
            lines += _with_comments(statement)
        else:
            left.append(statement)
    return [paragraphs[said] for said in sorted(paragraphs, key=_order)], left


def _topic(statement: Statement) -> Hashable:
    """Return what a statement and an edited version of it have in common."""
    match statement:
        case Option():
            return Option, statement.key
        case Relation():
            return frozenset(ref.id for ref in statement.refs)
        case Absence():
            return statement
        case Lettering():
            return statement.kind, statement.owner
    return statement.id


def _looks(attributes: tuple[Attribute, ...]) -> list[str]:
    ordered = sorted(attributes, key=lambda look: ((*ATTRIBUTE_KEYS, "").index(look.key), look.value))
    return [f"{look.key}: {_words(look.value)}" if look.key else _words(look.value) for look in ordered]


def _brackets(items: list[str]) -> str:
    return f" ({', '.join(items)})" if items else ""


def _words(text: str) -> str:
    return " | ".join(word if _PLAIN_WORDS.fullmatch(word) else quoted(word) for word in options_of(text))


def _noun(text: str) -> str:
    """Quotes keep a class's name from losing its capitals or its plural."""
    return " | ".join(_words(word) if plain_noun(word)[0] == word else quoted(word) for word in options_of(text))


def _amount(amount: float, unit: str = "%") -> str:
    return "..".join(f"{end:.10f}".rstrip("0").rstrip(".") + unit for end in dict.fromkeys(ends_of(amount)))


def _with_comments(statement: Statement) -> list[str]:
    return [*statement.comments, f"{print_statement(statement)}  {statement.remark}".rstrip()]


def _without_repeats(scene: Scene) -> list[Statement]:
    """Return each statement once, with the comments of all its repeats."""
    repeats: dict[Statement, list[Statement]] = {}
    for statement in scene.statements:
        repeats.setdefault(statement, []).append(statement)
    return [
        replace(first, comments=(*first.comments, *(c for s in rest for c in (*s.comments, s.remark) if c)))
        for first, *rest in repeats.values()
    ]


def _order(statement: Statement) -> tuple[Any, ...]:
    match statement:
        case Option():
            return _OPTIONS, _OPTION_ORDER.index(statement.key)  # `use` lines keep their order, which has meaning
        case Place():
            return _PLACES, statement.kind == "region", natural_order(statement.id)
        case Object():
            return _OBJECTS, natural_order(statement.id)
        case Relation():
            return _FACTS, statement.soft, natural_order(print_statement(statement))
        case Absence():
            return _FACTS, 2, natural_order(statement.noun)
        case Lettering():
            return _FACTS, 3, natural_order(print_statement(statement))
