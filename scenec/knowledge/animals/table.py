"""Reads animals' rows from TOML, and finds the row for a verb. A pack's rows are not trusted."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

import msgspec

from scenec.base.sources import file_error
from scenec.knowledge.actions.table import Fields, plain_words, rows_in
from scenec.knowledge.animals.rows import Row, Variant

_LONGEST_CHAIN = 12  # of `like`, and of `instead`
_NOT_INHERITED = ("words", "undergoes", "instead")
_PAIRS = {"fore": ("near_fore", "far_fore"), "hind": ("near_hind", "far_hind")}


class AnimalTable:
    """Rows by name and by words. A later file's words win."""

    def __init__(self, sources: Mapping[Path, str]) -> None:
        self._written: dict[str, tuple[Path, Fields]] = {}
        self._rows: dict[str, Row] = {}
        self.names_by_words: dict[str, str] = {}
        for path, text in sources.items():
            for name, fields in rows_in(path, text):
                if name in self._written:
                    raise file_error(path, f"there is already an action named {name!r}", "give this one another name")
                self._written[name] = path, fields
                self.names_by_words.update(dict.fromkeys(map(plain_words, fields.get("words", ())), name))

    @property
    def names(self) -> list[str]:
        return list(self._written)

    def __getitem__(self, name: str) -> Row:
        if name not in self._rows:
            try:
                row = msgspec.convert({**self._fields(name, _LONGEST_CHAIN), "name": name}, Row)
                for use in filter(None, (row.receiver, *(variant.use for variant in row.instead))):
                    self._own_fields(use)
            except ValueError as problem:
                raise file_error(self._written[name][0], f"the action {name!r} is wrong: {problem}") from None
            self._rows[name] = row
        return self._rows[name]

    def row_for(self, *words: str) -> Row | None:
        """The row of the first of these words that has one."""
        return next((self[name] for each in words if (name := self.names_by_words.get(plain_words(each)))), None)

    def undergoing(self, verb: str) -> Row | None:
        """The pose of an animal to which another does this."""
        lists = ((name, fields.get("undergoes")) for name, (_, fields) in reversed(self._written.items()))
        return next((self[name] for name, verbs in lists if isinstance(verbs, list) and verb in verbs), None)

    def suited(self, row: Row, animal: Collection[str], other: Collection[str] = (), ratio: float = 0) -> Row | None:
        """The variant for an animal and another that have these names and this ratio of sizes, if any."""
        for _ in range(_LONGEST_CHAIN):
            variant = next((each for each in row.instead if _applies(each, animal, other, ratio)), None)
            if variant is None:
                return row
            if not variant.use:
                break
            row = self[variant.use]
        return None

    def _own_fields(self, name: object) -> Fields:
        if not isinstance(name, str) or name not in self._written:
            raise ValueError(f"no action is named {name!r}")
        return dict(self._written[name][1])

    def _fields(self, name: object, likenesses_left: int) -> Fields:
        own = self._own_fields(name)
        if not likenesses_left:
            raise ValueError("its chain of `like` goes round in a circle, or is too long")
        inherited = self._fields(own.pop("like"), likenesses_left - 1) if "like" in own else {}
        fields = {key: value for key, value in inherited.items() if key not in _NOT_INHERITED} | own
        if isinstance(body := own.get("body"), dict):
            both = {side: body[pair] for pair, sides in _PAIRS.items() if pair in body for side in sides}
            before = inherited["body"] if isinstance(inherited.get("body"), dict) else {}
            fields["body"] = before | both | {key: value for key, value in body.items() if key not in _PAIRS}
        return fields


def _applies(variant: Variant, animal: Collection[str], other: Collection[str], ratio: float) -> bool:
    tests = (variant.animals, animal), (variant.nouns, other)
    return ratio >= variant.larger and all(not wanted or not set(wanted).isdisjoint(names) for wanted, names in tests)


def _built_in_sources() -> dict[Path, str]:
    return {path: path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.toml"))}


@cache
def built_in_table() -> AnimalTable:
    return AnimalTable(_built_in_sources())


def with_rows(sources: Mapping[Path, str]) -> AnimalTable:
    """The built-in table with a pack's files of rows. Raises the file's error for a wrong row."""
    table = AnimalTable(_built_in_sources() | dict(sources))
    for name in table.names:
        table[name]
    return table
