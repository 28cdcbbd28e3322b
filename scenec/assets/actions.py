"""The rows that packs add to the table of actions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from scenec.assets.damage import damage_in
from scenec.assets.library import Library
from scenec.assets.reader import Pack
from scenec.knowledge.actions import Table, built_in, with_rows
from scenec.knowledge.animals import table as animals

_OF_PEOPLE, _OF_ANIMALS = "actions", "actions/animals"


def action_files(pack: Pack, folders: Sequence[str] = (_OF_PEOPLE, _OF_ANIMALS)) -> list[str]:
    return [f"{folder}/{path.name}" for folder in folders for path in sorted((pack.folder / folder).glob("*.toml"))]


@lru_cache(maxsize=4)
def table_of(library: Library) -> Table:
    sources = _sources(library, _OF_PEOPLE)
    return with_rows(sources) if sources else built_in()


@lru_cache(maxsize=4)
def animal_table_of(library: Library) -> animals.AnimalTable:
    sources = _sources(library, _OF_ANIMALS)
    return animals.with_rows(sources) if sources else animals.built_in_table()


def _sources(library: Library, folder: str) -> dict[Path, str]:
    """An earlier pack's words win, and of two copies of one pack the earlier one's files are read."""
    files = {(pack.name, name): pack for pack in reversed(library.packs) for name in action_files(pack, [folder])}
    sources = {}
    for (_, name), pack in files.items():
        with damage_in(pack.folder / name):
            sources[pack.folder / name] = pack.read(name).decode()
    return sources
