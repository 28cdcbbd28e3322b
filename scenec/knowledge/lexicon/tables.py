"""Look-ups in the sorted, tab-separated tables. Bisecting the raw bytes spares every run from parsing them."""

import zlib
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

DATA = Path(__file__).parent / "data"


@cache
def _contents(table: str) -> bytes:
    return (DATA / f"{table}.tsv").read_bytes().replace(b"\r", b"")


def checksum(*tables: str) -> int:
    return zlib.crc32(b"".join(map(_contents, tables)))


def row(table: str, key: str) -> list[str] | None:
    """The fields after the key, or None when the table lacks it."""
    data, wanted = _contents(table), key.encode(errors="replace")
    low, high = 0, len(data)
    while low < high:
        start = data.rfind(b"\n", 0, (low + high) // 2) + 1
        end = data.index(b"\n", start)
        found, _, fields = data[start:end].partition(b"\t")
        if found == wanted:
            return fields.decode().split("\t")
        low, high = (end + 1, high) if found < wanted else (low, start)
    return None


def rows(table: str) -> Iterator[list[str]]:
    """The fields of every row, with the key first."""
    return (line.split("\t") for line in _contents(table).decode().splitlines())


@lru_cache(maxsize=65536)
def word_classes(word: str) -> dict[str, int]:
    """How usual an uninflected word is, from 0 to 9, as a noun (n), verb (v), adjective (a) and adverb (r).

    The everyday nouns also have the mark `e`.
    """
    fields = row("words", word)
    classes = fields[0] if fields else ""
    return {name: int(level) for name, level in zip(classes[::2], classes[1::2], strict=True)}
