"""Reads `everyday.txt`, the tree of nouns whose sizes and places are tabled."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from scenec.base.records import replace
from scenec.knowledge.lexicon.nouns import COCO_CLASSES, REGIONS

SOURCE = Path(__file__).with_name("everyday.txt")
_INDENT = 2


@dataclass(frozen=True)
class Entry:
    label: str = ""  # the first name on its line. It identifies the entry whatever else is added to the file
    names: tuple[str, ...] = ()
    senses: tuple[str, ...] | None = None  # None: the first sense of this kind
    category: str = ""
    kind: str = "thing"
    broader: tuple[str, ...] = ()
    implies: tuple[str, ...] = ()
    height: float = 0.5
    width: float = 0.5
    places: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    traits: frozenset[str] = frozenset()

    def child(self, label: str, names: tuple[str, ...] = ()) -> Entry:
        """An entry that inherits all but the names and the sense."""
        # The members of an abstract line are only listed together; they are not synonyms.
        broader = () if self.kind == "abstract" else self.names + self.broader
        return replace(self, label=label, names=names, senses=None, broader=broader)

    def untabled_kind(self, synonyms: tuple[str, ...] = ()) -> Entry:
        """The entry for a noun that only WordNet has, and that hangs under this one."""
        broader = self.child("").broader
        names = tuple(name for name in synonyms if name not in broader)
        return self.child(f"{self.label}>{''.join(names[:1])}", names)


def read_entries(text: str) -> list[Entry]:
    """One entry for each line of the tree, in order."""
    entries, ancestors = [], [Entry()]
    for line in text.splitlines():
        if not line or line.startswith("#"):
            continue
        del ancestors[(len(line) - len(line.lstrip())) // _INDENT + 1 :]
        listed, *fields = line.split()
        names = () if listed.startswith("(") else _words(listed)
        entry = ancestors[-1].child(listed.partition(",")[0], names)
        entry = replace(entry, category=next((n for n in names if n in COCO_CLASSES + REGIONS), entry.category))
        for field in fields:
            entry = _with_field(entry, field)
        ancestors.append(entry)
        entries.append(entry)
    return entries


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.replace("_", " ").split(",")) if text not in ("", "-") else ()


def _with_field(entry: Entry, field: str) -> Entry:
    """The entry with one field of its line applied; the file's head lists the marks."""
    words = _words(field[1:])
    match field[0]:
        case "@":
            return replace(entry, senses=tuple(word.replace(" ", "_") for word in words))
        case ":":
            return replace(entry, kind=words[0])
        case "#":
            return replace(entry, category="".join(words))
        case ">":
            return replace(entry, places=words)
        case "~":
            return replace(entry, settings=words)
        case "=":
            inherited = tuple(word for word in entry.implies if word != "adult" or "old" not in words)
            return replace(entry, implies=words + inherited)
        case "+":
            return replace(entry, traits=entry.traits.union(words))
        case "-":
            return replace(entry, traits=entry.traits.difference(words))
    height, width = field.split("x")
    return replace(entry, height=float(height), width=float(width))
