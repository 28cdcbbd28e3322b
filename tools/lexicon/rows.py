"""The rows of the two main tables: `words`, and the `senses` that it points to."""

from collections.abc import Mapping

from tools.lexicon.everyday import Entry

Row = tuple[str, ...]


def word_rows(levels: Mapping[str, Mapping[str, int]], nouns: Mapping[str, Entry]) -> list[Row]:
    """For each word: its level in each word class and, for a noun, the id of its sense."""
    rows: list[Row] = []
    for word, classes in levels.items():
        row = word, "".join(f"{name}{classes[name]}" for name in "nvare" if name in classes)
        rows.append((*row, nouns[word].label) if word in nouns else row)
    return rows


def sense_rows(nouns: Mapping[str, Entry]) -> list[Row]:
    """One row for each sense. Its id is its label, not its position, so a new word moves no other."""
    rows: dict[str, Row] = {}
    for entry in nouns.values():
        row = entry.label, *_sense_fields(entry)
        if rows.setdefault(entry.label, row) != row:
            raise SystemExit(f"two lines of everyday.txt start with {entry.label.partition('>')[0]}")
    return list(rows.values())


def _sense_fields(entry: Entry) -> tuple[str, ...]:
    names = () if entry.kind == "abstract" else entry.names
    lists = (names, entry.broader, entry.implies, [f"{entry.height:g}"], [f"{entry.width:g}"], entry.places)
    return (entry.category, entry.kind, *map(",".join, (*lists, entry.settings, sorted(entry.traits))))
