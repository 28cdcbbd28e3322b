"""The rows that packs add to the table of actions."""

from __future__ import annotations

from functools import lru_cache

from scenec.assets.damage import damage_in
from scenec.assets.library import Library
from scenec.assets.reader import Pack
from scenec.knowledge.actions import Table, built_in, with_rows

_FOLDER = "actions"


def action_files(pack: Pack) -> list[str]:
    return [f"{_FOLDER}/{path.name}" for path in sorted((pack.folder / _FOLDER).glob("*.toml"))]


@lru_cache(maxsize=4)
def table_of(library: Library) -> Table:
    """An earlier pack's words win, and of two copies of one pack the earlier one's files are read."""
    files = {(pack.name, name): pack for pack in reversed(library.packs) for name in action_files(pack)}
    sources = {}
    for (_, name), pack in files.items():
        with damage_in(pack.folder / name):
            sources[pack.folder / name] = pack.read(name).decode()
    return with_rows(sources) if sources else built_in()
