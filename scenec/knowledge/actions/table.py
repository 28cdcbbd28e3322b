"""Reads rows from TOML, and finds the row for a verb. A pack's rows are not trusted."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from scenec.base.sources import file_error
from scenec.knowledge.actions.anchors import check_anchors
from scenec.knowledge.actions.rows import ROLES, Action

FORMAT_VERSION = 1
_MOST_LIKENESSES = 12  # rows in a chain of `like`
_NOT_INHERITED = ("words", "instead", "varies", "seats", "mutual", "joint", "after", "afar", "aloft", "together")
_PAIRS = {"hands": ("left_hand", "right_hand"), "feet": ("left_foot", "right_foot")}
_ROW_HEAD = re.compile(r"\n\[([\w-]+)\](?=\n)")  # a row runs to the next, with the tables of its parts
_WORDS, _QUOTED = re.compile(r"\nwords = \[([^]]*)"), re.compile(r'"([^"]*)"')

Fields = dict[str, Any]


class Written(NamedTuple):
    path: Path
    name: str
    words: Sequence[str]
    fields: Callable[[], Fields]


class Table:
    """Rows by name and by words. A row is put together when it is first asked for."""

    def __init__(self, rows: Iterable[Written], base: Table | None = None) -> None:
        self._written: dict[str, Written] = dict(base._written) if base else {}
        self._rows: dict[str, Action] = {}
        self._merged: dict[str, Fields] = {}  # or else a chain of `like` could take exponential time
        self.names_by_words: dict[str, str] = dict(base.names_by_words) if base else {}
        self.added: list[str] = []
        for row in rows:
            if row.name in self._written:
                raise file_error(
                    row.path, f"there is already an action named {row.name!r}", "give this one another name"
                )
            self._written[row.name] = row
            self.names_by_words.update(dict.fromkeys(map(plain_words, row.words), row.name))
            self.added.append(row.name)

    def __contains__(self, name: str) -> bool:
        return name in self._written

    def __getitem__(self, name: str) -> Action:
        if name not in self._rows:
            try:
                row = msgspec.convert({**self._fields(name, _MOST_LIKENESSES), "name": name}, Action)
                check_anchors(row)
                others = (
                    *(variant.use for variant in row.instead),
                    *row.varies,
                    *row.seats,
                    row.mutual,
                    row.joint,
                    row.after,
                    row.afar,
                    row.aloft,
                    row.together,
                )
                for use in filter(None, others):
                    self._require(use)
            except ValueError as problem:
                raise file_error(self._written[name].path, f"the action {name!r} is wrong: {problem}") from None
            self._rows[name] = row
        return self._rows[name]

    def _require(self, name: object) -> None:
        if not isinstance(name, str) or name not in self:
            raise ValueError(f"no action is named {name!r}")

    def _fields(self, name: str, likenesses_left: int) -> Fields:
        self._require(name)
        if name in self._merged:
            return self._merged[name]
        if not likenesses_left:
            raise ValueError("its chain of `like` goes round in a circle, or is too long")
        own = {key: _paired(value) if key in ROLES else value for key, value in self._written[name].fields().items()}
        inherited = self._fields(own.pop("like"), likenesses_left - 1) if "like" in own else {}
        fields = {key: value for key, value in inherited.items() if key not in _NOT_INHERITED}
        for key, value in own.items():
            is_part = key in ROLES and isinstance(value, dict)
            if is_part and "like" in value:
                fields[key] = self._fields(value.pop("like"), likenesses_left - 1).get("who", {})
            fields[key] = {**fields[key], **value} if is_part and isinstance(fields.get(key), dict) else value
        self._merged[name] = fields
        return fields


@cache
def built_in() -> Table:
    return Table(row for path in sorted(Path(__file__).parent.glob("*.toml")) for row in _skimmed(path))


def with_rows(sources: Mapping[Path, str]) -> Table:
    """The built-in table with a pack's files of rows, whose words win. Raises the file's error for a wrong row."""
    rows = ((path, name, fields) for path, text in sources.items() for name, fields in rows_in(path, text))
    table = Table((Written(path, name, row.get("words", ()), row.copy) for path, name, row in rows), built_in())
    for name in table.added:
        table[name]
    return table


def action_for(words: str, table: Table | None = None) -> Action | None:
    """The row that lists these words, as a .scene writes them: "kicking", "sitting on", "running after"."""
    table = table or built_in()
    name = table.names_by_words.get(plain_words(words))
    return table[name] if name else None


def plain_words(words: str) -> str:
    return " ".join(words.lower().split())


def rows_in(path: Path, text: str) -> Iterator[tuple[str, Fields]]:
    try:
        rows = tomllib.loads(text.removeprefix("\ufeff"))
    except (tomllib.TOMLDecodeError, RecursionError) as problem:
        raise file_error(path, f"this is not TOML: {problem}") from None
    if (version := rows.pop("format", FORMAT_VERSION)) != FORMAT_VERSION:
        raise file_error(path, f"these actions are in format {version}, but this scenec reads format {FORMAT_VERSION}")
    for name, fields in rows.items():
        words = fields.get("words", []) if isinstance(fields, dict) else None
        if not isinstance(words, list) or not all(isinstance(each, str) for each in words):
            raise file_error(path, f"the action {name!r} must be a table, and its words a list of strings")
        yield name, fields


def _skimmed(path: Path) -> Iterator[Written]:
    """The rows of a built-in file, each to be parsed only if it is needed. To parse them all takes 0.1 s."""

    def fields(name: str, text: str) -> Fields:
        return dict(tomllib.loads(f"[{name}]{text}")[name])

    _, *parts = _ROW_HEAD.split("\n" + path.read_text("utf-8"))
    for name, text in zip(parts[::2], parts[1::2], strict=True):
        words = _WORDS.search(text)
        yield Written(path, name, _QUOTED.findall(words[1]) if words else (), partial(fields, name, text))


def _paired(part: Any) -> Any:
    """A copy of a part, with `hands` and `feet` written out for each side."""
    if not isinstance(part, dict):
        return part
    both = {side: part[pair] for pair, sides in _PAIRS.items() if pair in part for side in sides}
    return both | {key: value for key, value in part.items() if key not in _PAIRS}
