"""Reading, writing and removing a pin, and adding a declaration. A tidy file stays as the formatter would have it."""

from __future__ import annotations

from scenec.base.diagnostics import Source
from scenec.ir import ATTRIBUTE_KEYS
from scenec.knowledge import lexicon
from scenec.syntax.editing.saved import Edit
from scenec.syntax.editing.tokens import Token, TokenLine, key_of, line_at, phrase, token_lines
from scenec.syntax.printer import natural_order

BACKGROUND = "background"  # as an owner it has one pin, "asset", which is a statement of its own
CAMERA = "camera view"  # the same, with the pin "zoom". No object's name has a space
_SETTINGS = {BACKGROUND: (BACKGROUND, "asset"), CAMERA: ("zoom", "zoom")}  # each one's keyword and pin
_PINS_IN_ORDER = ("count", "name", "text", "time", "arrange", "place", "at", "height", "facing", "visible", "asset")
_PRINTED_ORDER = (*ATTRIBUTE_KEYS, *_PINS_IN_ORDER, "blend", "turn", "look", "rotate", "cut", "overlap", "role")
_FIRST_SETTINGS = ("scene", "based", "canvas", "style", "seed", "use", BACKGROUND, "blend", "licence")
_SETTINGS_IN_ORDER = (*_FIRST_SETTINGS, "time", "weather", "season", "zoom")


class CannotEdit(Exception):
    """An edit was refused. The message says why, in words for the user."""


def pins_by_owner(source: Source) -> dict[str, dict[str, str]]:
    """Return the keyed attributes of each object, and the settings that count as pins, as they are written."""
    found: dict[str, dict[str, str]] = {owner: {} for owner in _SETTINGS}
    for line in token_lines(source):
        for owner, (keyword, key) in _SETTINGS.items():
            found[owner] |= {key: _written(source, line.code[1:])} if _sets(line, keyword) else {}
        if line.keyword == "object":
            keyed = ((*_key_and_start(item), item) for item in line.attributes)
            found[phrase(line.name)] = {key: _written(source, item[start:]) for key, start, item in keyed if key}
    return found


def pin_edits(source: Source, owner: str, key: str, value: str | None) -> list[Edit]:
    """Return the edits that set a pin. `value` is as written, such as `20% 85%`, and None removes the pin."""
    if owner in _SETTINGS:
        return _setting_edits(source, _SETTINGS[owner][0], value)
    line = _declaration(source, owner)
    items = line.attributes
    places = [i for i, item in enumerate(items) if _key_and_start(item)[0] == key]
    if len(places) > 1:
        raise CannotEdit(f"{owner} has '{key}' twice; keep one")
    if not places:
        return [] if value is None else [_insertion(line, key, value)]
    item = items[places[0]]
    return [_removal(line, places[0]) if value is None else _replacement(item, _key_and_start(item)[1], value)]


def statement_edits(source: Source, statement: str, is_wanted: bool) -> list[Edit]:
    """Return the edits that remove every line that says this, or that add it at the end if none does."""
    wording = phrase(TokenLine(0, statement).code)
    lines = [line for line in token_lines(source) if phrase(line.code) == wording]
    if not is_wanted:
        return [_statement_removal(source, line) for line in lines]
    end, gap = len(source.text), "" if source.text.endswith("\n") else "\n"
    return [] if lines else [Edit(end, end, f"{gap}{statement}\n")]


def declaration_edit(source: Source, name: str, statement: str, first_use: int) -> Edit:
    """Return the edit that adds a declaration in order among the others, or else above the name's first use."""
    objects = [line for line in token_lines(source) if line.keyword == "object"]
    earlier = [line for line in objects if natural_order(phrase(line.name)) < natural_order(name)]
    if earlier:
        return Edit(earlier[-1].end, earlier[-1].end, f"\n{statement}")
    start = _above_comments(source, objects[0] if objects else line_at(source, first_use))
    return Edit(start, start, f"{statement}\n")


def _key_and_start(item: list[Token]) -> tuple[str, int]:
    """Return an attribute's key, as `at[2]` for a member's, and how many of its tokens come before its value."""
    if [token.text for token in item[1:5:2]] == ["[", "]"]:
        return "".join(token.word for token in item[:4]), 5
    return (key_of(item), 2) if key_of(item) else (lexicon.attribute_key(phrase(item)), 0)


def _sets(line: TokenLine, keyword: str) -> bool:
    """Whether it is that setting, and no relation of an object that is called so."""
    return line.keyword == keyword and (keyword == BACKGROUND or [token.kind for token in line.code[1:2]] == ["number"])


def _rank(key: str) -> tuple[int, int]:
    name, _, member = key.rstrip("]").partition("[")
    return _PRINTED_ORDER.index(name) if name in _PRINTED_ORDER else -1, int(member) if member.isdecimal() else 0


def _written(source: Source, tokens: list[Token]) -> str:
    return source.text[tokens[0].start : tokens[-1].end] if tokens else ""


def _declaration(source: Source, owner: str) -> TokenLine:
    lines = [line for line in token_lines(source) if line.keyword == "object" and phrase(line.name) == owner]
    if len(lines) != 1:
        raise CannotEdit(f"{owner} is declared twice" if lines else f"the file no longer declares {owner}")
    line = lines[0]
    brackets = [token.text for token in line.code if token.text in ("(", ")")]
    closed = not brackets or (brackets == ["(", ")"] and line.code[-1].text == ")")
    if not closed or not line.nouns or line.code[-1].kind == "unclosed":
        raise CannotEdit(f"the line that declares {owner} has a mistake; mend it first")
    return line


def _replacement(tokens: list[Token], kept: int, value: str) -> Edit:
    end = tokens[-1].end
    return Edit(tokens[kept].start, end, value) if len(tokens) > kept else Edit(end, end, f" {value}")


def _insertion(line: TokenLine, key: str, value: str) -> Edit:
    items, text = line.attributes, f"{key}: {value}"
    if follower := next((item for item in items if _rank(_key_and_start(item)[0]) > _rank(key)), None):
        return Edit(follower[0].start, follower[0].start, f"{text}, ")
    if items:
        return Edit(items[-1][-1].end, items[-1][-1].end, f", {text}")
    if line.opening is None:
        return Edit(line.code[-1].end, line.code[-1].end, f" ({text})")
    return Edit(line.code[line.opening].end, line.code[line.opening].end, text)


def _removal(line: TokenLine, place: int) -> Edit:
    items = line.attributes
    if place > 0:
        return Edit(items[place - 1][-1].end, items[place][-1].end, "")
    if len(items) > 1:
        return Edit(items[0][0].start, items[1][0].start, "")
    assert line.opening is not None
    return Edit(line.code[line.opening - 1].end, line.code[-1].end, "")


def _setting_edits(source: Source, keyword: str, value: str | None) -> list[Edit]:
    lines = [line for line in token_lines(source) if line.code]
    pinned = [line for line in lines if _sets(line, keyword)]
    if len(pinned) > 1:
        raise CannotEdit(f"the {keyword} is set twice; keep one")
    if pinned:
        return [_statement_removal(source, pinned[0]) if value is None else _replacement(pinned[0].code, 1, value)]
    if value is None:
        return []
    before = _SETTINGS_IN_ORDER[: _SETTINGS_IN_ORDER.index(keyword)]
    if earlier := [line for line in lines if line.keyword in before]:
        return [Edit(earlier[-1].end, earlier[-1].end, f"\n{keyword} {value}")]
    start = _above_comments(source, lines[0]) if lines else 0
    return [Edit(start, start, f"{keyword} {value}\n")]


def _statement_removal(source: Source, line: TokenLine) -> Edit:
    if line.tokens[-1].kind == "comment":
        return Edit(line.code[0].start, line.tokens[-1].start, "")
    return Edit(line.start - 1, line.end, "") if line.start else Edit(0, min(line.end + 1, len(source.text)), "")


def _above_comments(source: Source, line: TokenLine) -> int:
    """Return where a line's comments start. They belong to it, so nothing may come between."""
    while line.start and (above := line_at(source, line.start - 1)).tokens and not above.code:
        line = above
    return line.start
