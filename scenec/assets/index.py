"""Reading a pack's index, and noticing that it is damaged, in a time that does not follow the size of the pack."""

from __future__ import annotations

import glob
import json
import os
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from urllib.parse import quote_plus, unquote_plus

from scenec.assets.damage import BUILT_IN_FOLDER, damage_in, damaged
from scenec.assets.folders import FIRST_PICTURES, INDEX, SHELVES
from scenec.assets.records import ASSET_ID

BACKGROUND_INDEX = f"{INDEX}/backgrounds.jsonl"
_MOST_LISTED = 3000  # files on a shelf; a longer one is only sampled
_MOST_SAMPLED = 100


def index_file(noun: str, shelf: str = "cutouts") -> str:
    """`shelf` is `cutouts` or `solids`."""
    return f"{INDEX}/{shelf}/{quote_plus(noun)}.tsv"


def checksum(content: bytes) -> str:
    plain = content.replace(b"\r\n", b"\n") if b"\r" in content else content  # as git may check it out
    return f"{zlib.crc32(plain):08x}"


class Index:
    """An imported pack has a checksum for each index file. Any other index is compared with the records."""

    def __init__(self, folder: Path, read: Callable[[str], bytes], checksums: Mapping[str, str] | None) -> None:
        self._folder, self._read, self._checksums = folder, read, checksums
        self._lines: dict[str, list[str]] = {}

    def nouns(self, shelf: str) -> frozenset[str]:
        names = (name.rpartition("/") for name in self._files)
        return frozenset(unquote_plus(name[: -len(".tsv")]) for up, _, name in names if up == f"{INDEX}/{shelf}")

    def lines(self, relative: str) -> list[str]:
        return self._checked_lines(relative) if relative in self._files else []

    @cached_property
    def _files(self) -> frozenset[str]:
        if self._checksums is not None:
            return frozenset(self._checksums)
        # Strings, since a Path for each of a thousand nouns would slow every compile.
        found = (
            *glob.glob(f"{INDEX}/*/*.tsv", root_dir=self._folder, include_hidden=True),  # noqa: PTH207
            *glob.glob(BACKGROUND_INDEX, root_dir=self._folder),  # noqa: PTH207
        )
        names = frozenset(name.replace(os.sep, "/") for name in found)
        if not self._folder.is_relative_to(BUILT_IN_FOLDER):  # the tests vouch for those
            if not names:
                raise damaged(self._folder / INDEX, "the pack has no index")
            for shelf in SHELVES:
                self._compare(shelf, sorted(name for name in names if name.startswith(f"{INDEX}/{shelf}")))
        return names

    def _checked_lines(self, relative: str) -> list[str]:
        if relative not in self._lines:
            with damage_in(self._folder / relative):
                content = self._read(relative)
                if self._checksums is not None and checksum(content) != self._checksums[relative]:
                    raise ValueError("it has changed since the index was written" if content else "it is empty")
                if not content.endswith(b"\n") and (content or relative != BACKGROUND_INDEX):
                    raise ValueError("it is cut short" if content else "it is empty")
                self._lines[relative] = content.decode().splitlines()
        return self._lines[relative]

    def _compare(self, shelf: str, index_files: list[str]) -> None:
        """Raise if a record is not in the index, or the index names a record that is not there."""
        names: list[str] = []
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(self._folder / shelf) as found:
            names = [entry.name for entry in islice(found, _MOST_LISTED + 1)]
        records = {name.removesuffix(".json") for name in names if name.endswith(".json")}
        if len(names) > _MOST_LISTED:
            self._compare_sample(shelf, records)
            return
        listed = {asset_id for relative in index_files for asset_id in self._ids(relative)}
        for asset_id in sorted(listed - records):
            raise damaged(self._folder / shelf / f"{asset_id}.json", "the index names it, but it is not there")
        for asset_id in sorted(records - listed):
            if relative := self._home_of(shelf, asset_id):
                raise damaged(self._folder / relative, f"{asset_id} is not in it")

    def _compare_sample(self, shelf: str, records: set[str]) -> None:
        """An id mostly begins with its noun, so one record is tried for each beginning."""
        sample = {asset_id.partition("-")[0]: asset_id for asset_id in sorted(records)}
        for asset_id in islice(sample.values(), _MOST_SAMPLED):
            if relative := self._home_of(shelf, asset_id):
                with damage_in(self._folder / relative):
                    if not (self._folder / relative).stat().st_size:
                        raise ValueError("it is empty")

    def _ids(self, relative: str) -> list[str]:
        lines = self._checked_lines(relative)
        with damage_in(self._folder / relative):
            return [json.loads(line)["id"] if relative == BACKGROUND_INDEX else line.split("\t")[0] for line in lines]

    def _home_of(self, shelf: str, asset_id: str) -> str | None:
        """Return the index file that should name a record, or None if this file is no record, but the user's own."""
        content = self._read(f"{shelf}/{asset_id}.json")
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            record = json.loads(content)
            if record["id"] == asset_id and "credit" in record:
                return BACKGROUND_INDEX if shelf == "backgrounds" else index_file(record["noun"], shelf)
        if ASSET_ID.fullmatch(asset_id) and (self._folder / shelf / f"{asset_id}{FIRST_PICTURES[shelf]}").exists():
            raise damaged(self._folder / shelf / f"{asset_id}.json", "it is not the record of its picture")
        return None
