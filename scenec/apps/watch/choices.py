"""What could take the place of a thing or the background: other assets, looks, actions and expressions."""

from __future__ import annotations

import heapq
from collections.abc import Sequence
from typing import Any, NamedTuple

from scenec.apps.watch import thumbnails
from scenec.apps.watch.thumbnails import Asset
from scenec.assets.actions import animal_table_of, table_of
from scenec.assets.library import Library
from scenec.assets.reader import BackgroundAsset, CutoutAsset, SolidAsset
from scenec.driver.compiler import Compilation
from scenec.knowledge import lexicon, people
from scenec.knowledge.animals import habits
from scenec.layout.placed import Placed
from scenec.select.backgrounds import rank_backgrounds
from scenec.select.cast import BackdropOption, Role
from scenec.select.catalogue import catalogue_of
from scenec.select.menagerie.coats import wearable
from scenec.select.troupe.looks import locked_number
from scenec.syntax.editing.pins import BACKGROUND

_MOST, _LOOKS = 48, 16
_PAINTED = ("color", "pattern", "material")  # the keys of looks that an asset may be given


class Choice(NamedTuple):
    pins: dict[str, Any]  # that would choose it
    description: str
    is_drawn: bool
    asset: Asset | None = None  # None for a person's look


class Choices:
    """For one compiled picture. Each strip is worked out when first asked for, to keep it off the path of a save."""

    def __init__(self, compilation: Compilation) -> None:
        self._compilation, self._layout, self._library = compilation, compilation.placement, compilation.library
        self._strips: dict[str, dict[str, Choice]] = {}

    def offered_for(self, owner: str) -> dict[str, Choice]:
        """Return them by name, best first. What is drawn now is always among them."""
        members = self._members(owner)
        if self._library and owner not in self._strips and (members or owner == BACKGROUND):
            self._strips[owner] = self._for_thing(self._library, members) if members else self._for_background()
        return self._strips.get(owner, {})

    def thumbnail(self, owner: str, name: str) -> bytes | None:
        if (choice := self.offered_for(owner).get(name)) is None:
            return None
        things = [member.actor.role.thing for member in self._members(owner)]
        is_painted = any(look.key in _PAINTED for thing in things for look in thing.attributes)
        if choice.asset and not is_painted and "look" not in choice.pins:
            return thumbnails.of_asset(choice.asset)
        asset = {"asset": choice.asset.name} if choice.asset else {}
        return thumbnails.as_described(self._compilation, things[0], choice.pins | asset)

    def words_for(self, owner: str) -> dict[str, list[str]]:
        """Return the actions and expressions that it can be given."""
        members, library = self._members(owner), self._library
        kind = members[0].actor.role.noun.kind if members and library else ""
        if library and kind == "person":
            table = table_of(library)
            rows = (table[name] for name in dict.fromkeys(table.names_by_words.values()))
            alone = [row.words[0] for row in rows if row.parts.keys() - row.implied.keys() == {"who"}]
            return {"action": sorted(set(alone)), "expression": list(dict.fromkeys(people.EXPRESSIONS.values()))}
        if library and kind == "animal" and (rig := self._rigged(library, members[0].actor.role)):
            animals, noun = animal_table_of(library), members[0].actor.role.noun
            kinds = (noun.word, *noun.broader, rig.record.rig.kind if rig.record.rig else "")
            deeds = (animals[name] for name in animals.names)
            suited = (row for row in deeds if row.words and (not row.what or row.what.implied))
            return {"action": sorted({_plainest(row.words) for row in suited if animals.suited(row, kinds)})}
        return {}

    def backdrops(self) -> dict[str, BackdropOption]:
        """Return the backgrounds that show what the scene says as well as any does."""
        cast, library = self._layout.cast, self._library
        roles = [actor.role for actor in cast.actors]
        options = rank_backgrounds(cast.scene, roles, list(cast.supplied), library) if library else []
        options = [option for option in options if not any(note.severity == "error" for note in option.notes)]
        least = min((option.shortfall for option in options), default=0)
        best = [option for option in options if option.shortfall <= least + 1][:_MOST]
        return {asset.name: option for option in (*best, self._layout.view.option) if (asset := option.backdrop.asset)}

    def _members(self, owner: str) -> list[Placed]:
        return [placed for placed in self._layout.placed if placed.actor.role.thing.id == owner]

    def _for_background(self) -> dict[str, Choice]:
        assets = (option.backdrop.asset for option in self.backdrops().values())
        return _of_assets([asset for asset in assets if asset], {self._layout.lock.view.asset})

    def _for_thing(self, library: Library, members: list[Placed]) -> dict[str, Choice]:
        first = min(members, key=lambda placed: placed.actor.role.member)
        role, lines = first.actor.role, [self._layout.lock.objects[member.name] for member in members]
        if (number := locked_number(self._layout.lock.objects[first.name])) is not None:
            numbers = dict.fromkeys([number] * (number > _LOOKS or not number) + list(range(1, _LOOKS + 1)))
            return {f"look {n}": Choice({"look": n}, role.noun.word, n == number) for n in numbers}
        drawn = {line.asset for line in lines}
        assets = [*_ranked(library, role), *(asset for name in sorted(drawn) for asset in library.things_named(name))]
        return _coats(library, first) | _of_assets(assets, drawn)

    def _rigged(self, library: Library, role: Role) -> SolidAsset | None:
        return next((a for a in _ranked(library, role) if isinstance(a, SolidAsset) and a.record.rig), None)


def _plainest(words: Sequence[str]) -> str:
    """Return the first that is one word, since a longer one may call for an object."""
    return min(words, key=lambda word: " " in word)


def _coats(library: Library, placed: Placed) -> dict[str, Choice]:
    """Return the coats of a posed animal whose colour the scene leaves open."""
    role, figure = placed.actor.role, placed.actor.figure
    asset = next(iter(library.things_named(figure.asset.name)), None) if figure.asset else None
    if not (isinstance(asset, SolidAsset) and asset.record.rig) or any(
        a.key in _PAINTED for a in role.thing.attributes
    ):
        return {}
    coats = wearable(asset.record.rig, habits.is_young(role.noun, role.looks))
    return {
        f"{coat.name} coat": Choice({"look": number}, role.noun.word, f"coat:{coat.name}:" in figure.part, asset)
        for number, coat in enumerate(coats)
    }


def _ranked(library: Library, role: Role) -> list[CutoutAsset | SolidAsset]:
    wanted = {lexicon.same_attribute(look.value) for look in role.thing.attributes}
    ranked = (
        (
            (
                -len(wanted.intersection(entry.words)),
                shelf.distance,
                library.rank(shelf.pack),
                not shelf.holds_solids,
                -entry.quality,
            ),
            entry.id,
            shelf,
        )
        for shelf in catalogue_of(library).shelves(role.noun.word)
        for entry in shelf.entries
    )
    best = heapq.nsmallest(_MOST, ranked, key=lambda row: row[:2])
    return [asset for _, asset_id, shelf in best if (asset := shelf.asset(asset_id))]


def _of_assets(assets: list[Any], drawn: set[str]) -> dict[str, Choice]:
    return {
        asset.name: Choice({"asset": asset.name}, _described(asset), asset.name in drawn, asset) for asset in assets
    }


def _described(asset: Asset) -> str:
    subjects = asset.record.settings[:2] if isinstance(asset, BackgroundAsset) else (asset.record.noun,)
    return ", ".join((*subjects, *asset.record.attributes))
