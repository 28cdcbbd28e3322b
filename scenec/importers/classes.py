"""Giving each class of a data set a noun of its own, and keeping its name and id."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from scenec.assets.classes import PackClass
from scenec.importers.names import noun_of


class Classes:
    def __init__(self, earlier: Sequence[PackClass] = ()) -> None:
        """`earlier` are those of the pack that is being replaced. A class with no id of its own keeps that one's."""
        self._earlier = {known.name: known for known in earlier}
        self._by_name: dict[str, PackClass] = {}

    def __iter__(self) -> Iterator[PackClass]:
        return iter(sorted(self._by_name.values(), key=lambda known: known.id))

    def __getitem__(self, name: str) -> PackClass:
        return self._by_name[name]

    def add(self, named: Iterable[tuple[str, int | None]], is_coco: bool = False) -> None:
        """Add classes by name and id. Of those that would share a noun, the one that is spelt so gets it."""
        named = sorted(named, key=lambda pair: pair[1] is None)
        spelt_so = {name for name, _ in named if name == noun_of(name)}
        for name, number in named:
            if name not in self._by_name:
                number = self._free_id(name, number)
                noun, taken = noun_of(name), {known.noun for known in self._by_name.values()} | spelt_so - {name}
                noun = noun if noun and noun not in taken else f"class {number} {noun or 'thing'}"
                self._by_name[name] = PackClass(number, name, noun, is_coco)

    def _free_id(self, name: str, wanted: int | None) -> int:
        taken = {known.id for known in self._by_name.values()}
        if wanted is None and name in self._earlier:
            wanted = self._earlier[name].id
        if wanted is not None and wanted not in taken:
            return wanted
        return max([0, *taken, *(known.id for known in self._earlier.values() if wanted is None)]) + 1
