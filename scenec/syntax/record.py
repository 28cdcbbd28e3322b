"""The comment lines in which a compiled .scene records what its English said: the common ancestor of every merge.

    #= DOG1 (BLACK) ~6660
    object dog1: dog (color: black, at: 20% 80%)

Each record stands over its statement, so whichever hunks git takes from two branches, the two come or go together.
It is in capitals, so that a search and replace over the statements passes it by. The checksum tells it from a person's
comment, and shows when a replace did reach it. A declaration leaves out whatever goes without saying.
"""

from __future__ import annotations

import re
import zlib

VERSION = 2
OPENING = f"# Compiled from English (record {VERSION}). Edit freely: the #= lines record it, so that edits merge."
CLOSING = "# The English ends here."
# The comment that opens the .scene of an export; see scenec.driver.exports.
EXPORT_STAMP = re.compile(r"# An export(?: with its own (?P<keys>[a-z, ]+))?\. .* ~(?P<checksum>[0-9a-f]{8})")
# The comment that opens the .scene of a page or card; see scenec.driver.books.page_files.
PAGE_MARK = re.compile(r'# The page: "(?P<words>.*)" ~(?P<digest>[0-9a-f]{16})')

_RECORD = re.compile(r"#=\s+(?P<said>\S.*)\s~(?P<checksum>[0-9a-f]{4})")
_OPENING = re.compile(r"# Compiled from English \(record ([0-9]{1,9})\)")
_SHORT_DECLARATION = re.compile(r"(?P<name>[^\W\d][\w-]*)(?P<noun>:)?(?(noun)|(?=\s+[(#]|$))")
_LETTERS = re.compile(r"(?P<letters>[a-z]+)")
_LETTERS_OUTSIDE_QUOTES = re.compile(r'"(?:\\.|[^"\\])*"|(?P<letters>[a-z]+)')


def record_line(statement: str, quotes_keep_case: bool) -> str:
    """Return the record of a printed statement. The parser ignores its capitals."""
    pattern = _LETTERS_OUTSIDE_QUOTES if quotes_keep_case else _LETTERS
    said = pattern.sub(lambda found: found[0].upper() if found["letters"] else found[0], statement)
    return f"#= {said} ~{_checksum(said)}"


def split_record(comment: str) -> tuple[str, str] | None:
    """Return the statement and checksum of a comment that has the form of a record, whether or not they agree."""
    found = _RECORD.fullmatch(comment)
    return (found["said"], found["checksum"]) if found else None


def is_record(comment: str) -> bool:
    """Return whether a comment is a record just as scenec wrote it."""
    parts = split_record(comment)
    return parts is not None and _checksum(parts[0]) == parts[1]


def records_in(text: str) -> frozenset[str]:
    """Return the records among the lines of a text."""
    return frozenset(filter(is_record, (_respaced(line) for line in text.splitlines() if "#=" in line)))


def implied_noun(name: str) -> str:
    """Return the noun of a declaration whose record gives only this name."""
    return name.rstrip("0123456789").replace("_", " ")


def in_full(said: str) -> str:
    """Return the text of a record as a statement of the language."""
    short = _SHORT_DECLARATION.match(said)
    if short is None:
        return said
    noun = "" if short["noun"] else f": {implied_noun(short['name'])}"
    return f"object {short[0]}{noun}{said[short.end() :]}"


def is_frame(comment: str) -> bool:
    """Return whether a comment is the line that opens or closes the record."""
    return _respaced(comment) in (OPENING, CLOSING)


def is_newer_opening(comment: str) -> bool:
    """Return whether a comment opens a record of a format that this scenec does not know."""
    found = _OPENING.match(comment)
    return found is not None and int(found[1]) > VERSION


def _checksum(said: str) -> str:
    return f"{zlib.crc32(_respaced(said).encode()) & 0xFFFF:04x}"


def _respaced(text: str) -> str:
    return " ".join(text.split())
