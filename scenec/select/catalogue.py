"""Which assets can stand for a noun."""

from __future__ import annotations

import copy
import math
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache

from msgspec import Struct

from scenec.assets.library import CLIPART, Library, built_in
from scenec.assets.reader import CutoutAsset, Entry, Pack, SolidAsset
from scenec.base.diagnostics import Diagnostic, did_you_mean, omission, respelling
from scenec.base.records import replace
from scenec.ir import Object
from scenec.knowledge import lexicon, stand_ins
from scenec.knowledge.contents import contents_called
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.things import extent
from scenec.select.kinds import kinds_among

_MOST_OPENED = 12
_AS_NEAR, _SYNONYM, _NARROWER = 1.0, 0.1, 0.5  # in a shelf's distance
_OTHER_KIND = 5  # in steps up the lexicon
_MOST_SUGGESTED = 4


class Shelf(Struct, frozen=True):
    """The cut-outs, or the solids, of one noun in one pack."""

    pack: Pack
    noun: str
    general: bool  # it is not the asked noun or a kind of it: a woman for a mother
    distance: float  # 0 for the very noun; more for an untypical kind
    holds_solids: bool = False
    is_exact: bool = True  # else it lacks something that the word says: a plain pizza for a pepperoni pizza

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.pack.solid_entries(self.noun) if self.holds_solids else self.pack.entries(self.noun)

    def likely_entries(self, words: Sequence[str], seed: int = 0, among_all: bool = False) -> tuple[Entry, ...]:
        return self.entries if self.holds_solids else self.pack.likely_entries(self.noun, words, seed, among_all)

    def asset(self, asset_id: str) -> CutoutAsset | SolidAsset | None:
        return self.pack.solid(asset_id) if self.holds_solids else self.pack.cutout(asset_id)


class Catalogue:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._withheld: frozenset[str] = frozenset()
        self._shelves: dict[str, tuple[Shelf, ...]] = {}
        self._shown: dict[tuple[tuple[Shelf, ...], str], list[bool]] = {}
        self._locked: dict[str, tuple[Shelf, ...]] = {}

    @cached_property
    def nouns(self) -> list[str]:
        return sorted({noun for pack in self.library.packs for noun in pack.nouns | pack.solid_nouns})

    @cached_property
    def _kinds(self) -> dict[str, list[str]]:
        """A word, and the packs' nouns that are kinds of it."""
        return kinds_among(self.nouns)

    def shelves(self, word: str) -> tuple[Shelf, ...]:
        """Those of the noun and its kinds, in the packs' order, or failing that of what can be called by the word."""
        if word not in self._shelves:
            noun = lexicon.noun(word)
            found = self._shelves_of(self._same_or_narrower(noun))
            alone = self._users_alone(word, found)
            if (
                found
                and contents_called(word)
                and not any(s.holds_solids or s.pack in self.library.own_packs for s in found)
            ):
                found += tuple(shelf for shelf in self._stand_ins(noun) if shelf.holds_solids)  # a glass can be tipped
            self._shelves[word] = (found or self._stand_ins(noun)) if alone is None else alone
        return self._shelves[word] or self._locked.get(word, ())

    def _users_alone(self, word: str, shelves: Sequence[Shelf]) -> tuple[Shelf, ...] | None:
        """The user's shelves, where no others may serve. A class of their own takes in no other class either."""
        library = self.library
        own = tuple(shelf for shelf in shelves if shelf.pack in library.own_packs or library.mixes)
        if library.is_own_class(word):
            return tuple(shelf for shelf in own if shelf.noun == word)
        return own if own and library.for_training else None

    def with_locked(self, assets: Mapping[str, str]) -> Catalogue:
        """The same, but going on with the asset that a lock has for each of these nouns, where nothing else will do."""
        found = {word: self.library.things_named(name) for word, name in assets.items() if not self.can_draw(word)}
        if not any(found.values()):
            return self
        other = copy.copy(self)
        other._locked = {
            word: tuple(replace(shelf, general=True, is_exact=False) for shelf in self.shelves(copies[0].record.noun))
            for word, copies in found.items()
            if copies
        }
        return other

    def can_draw(self, word: str) -> bool:
        """Quicker than `shelves` for a noun that a pack has under that very name."""
        return word not in self._withheld and (
            (word in self.nouns and not (self.library.is_permissive or self.library.classes))
            or bool(self.shelves(word))
        )

    def is_called(self, noun: Noun, asset: CutoutAsset | SolidAsset, looks: Collection[str]) -> bool:
        """Whether an asset of something more general, with those looks, is all that the noun says."""
        names = {asset.record.noun, *asset.record.also}
        if not any(shelf.is_exact and shelf.noun in names for shelf in self.shelves(noun.word)):
            return False
        return noun.kind != "person" or stand_ins.passes_for(noun, lexicon.noun(asset.record.noun), looks)

    def withholds(self, word: str) -> bool:
        return word in self._withheld

    def without(self, words: Collection[str]) -> Catalogue:
        """The same, but saying that it cannot draw these."""
        if not words:
            return self
        other = copy.copy(self)
        other._withheld = self._withheld | frozenset(words)
        return other

    def shows(self, word: str, attribute: str) -> list[bool]:
        """For the likely assets of the noun, whether each has the attribute or part."""
        key = self.shelves(word), attribute
        if key not in self._shown:
            self._shown[key] = [attribute in entry.words for s in key[0] for entry in s.likely_entries([attribute])]
        return self._shown[key]

    def headroom_beneath(self, word: str) -> float | None:
        """The most metres clear beneath any of its assets. None if it has no solid, since few cards say."""
        shelves = [shelf for shelf in self.shelves(word) if shelf.distance <= self._nearest_distance(word)]
        if not any(shelf.holds_solids for shelf in shelves):
            return None
        assets = (shelf.asset(entry.id) for shelf in shelves for entry in shelf.likely_entries(())[:_MOST_OPENED])
        return max((_headroom(asset) for asset in assets if asset), default=0.0)

    def _nearest_distance(self, word: str) -> float:
        return min(shelf.distance for shelf in self.shelves(word)) + _AS_NEAR

    def cannot_draw(self, thing: Object) -> Diagnostic:
        """The error for an object that has no asset, with what to try."""
        if thing.noun in self._withheld:
            message = f"no pack had a cut-out or solid of '{thing.noun}' when the lock was written"
            return omission(thing.span, message, f"draw it now with --reroll {thing.id}", "or use --allow-missing")
        if self.library.is_permissive and catalogue_of(replace(self.library, is_permissive=False)).can_draw(thing.noun):
            message = f"every asset of '{thing.noun}' asks for more than credit"
            hint = "add a pack that has it with --pack, do without --licence permissive, or use --allow-missing"
            return omission(thing.span, message, hint)
        noun = lexicon.noun(thing.noun)
        hints = list(did_you_mean(thing.noun, self.nouns) if not noun.known else ())
        if not noun.known and not hints:
            hints += [respelling(thing.noun, word) for word in lexicon.suggest(thing.noun)[:1]]
        clip_art = () if self.library.has_pack(CLIPART) else Catalogue(Library((built_in(CLIPART),))).shelves(noun.word)
        if clip_art and clip_art[0].is_exact:
            hints.append(f"the clip art has '{thing.noun}': use --style clipart")
        hints.append(f"the nearest things that can be drawn: {', '.join(self._nearest(noun))}")
        hints.append("add a pack that has it with --pack, leave it out with --allow-missing, or use --style boxes")
        return omission(thing.span, f"no pack has a cut-out or solid of '{thing.noun}'", *hints)

    def _same_or_narrower(self, noun: Noun) -> dict[str, float]:
        same = [name for name in (noun.word, *noun.synonyms) if name in self.nouns]
        kinds = [name for word in (noun.word, *noun.synonyms) for name in self._kinds.get(word, ())]
        kinds = [name for name in kinds if noun.kind != "abstract" and stand_ins.is_typical(name, noun)]
        found = {name: _NARROWER + _size_gap(noun, lexicon.noun(name)) for name in kinds}
        return found | {name: 0.0 if name == noun.word else _SYNONYM for name in same}

    def _shelves_of(self, distances: Mapping[str, float]) -> tuple[Shelf, ...]:
        shelves = (
            Shelf(pack, name, False, distance, holds_solids)
            for pack in self.library.packs
            for name, distance in sorted(distances.items())
            for holds_solids, nouns in ((False, pack.nouns), (True, pack.solid_nouns))
            if name in nouns and (holds_solids or pack.can_show(name))
        )
        return tuple(filter(self._has_any_allowed, shelves) if self.library.is_permissive else shelves)

    def _has_any_allowed(self, shelf: Shelf) -> bool:
        assets = (shelf.asset(entry.id) for entry in shelf.likely_entries(()))
        return any(asset and self.library.allows(asset) for asset in assets)

    def _stand_ins(self, noun: Noun) -> tuple[Shelf, ...]:
        """The shelves of a woman for a mother, and of a bus for a city bus, but none of a house for a barn."""
        if stand_ins.needs_a_costume(noun) and not self._has_costume(noun):
            return ()
        self._shelves[noun.word] = ()  # a word that leads back to itself has none
        for other, is_exact in stand_ins.stand_ins_for(noun, self.library.has_pack(CLIPART)):
            # Any vehicle will do for a vehicle, but not for a police vehicle.
            if shelves := [s for s in self.shelves(other) if s.distance < _NARROWER or noun.kind == "person"]:
                return tuple(
                    replace(
                        shelf,
                        general=True,
                        is_exact=shelf.is_exact and is_exact,
                        distance=_size_gap(noun, lexicon.noun(shelf.noun)) if noun.is_animate else shelf.distance,
                    )
                    for shelf in shelves
                )
        return ()

    def _has_costume(self, noun: Noun) -> bool:
        figures = filter(None, (pack.figure() for pack in self.library.packs))
        wearers = {word for asset in figures for garment in asset.record.garments.values() for word in garment.worn_by}
        return not wearers.isdisjoint((noun.word, *noun.synonyms, *noun.broader))

    def _nearest(self, noun: Noun) -> list[str]:
        def remoteness(name: str) -> float:
            other = lexicon.noun(name)
            above = (other.word, *other.broader)
            shared = next((i for i, word in enumerate(noun.broader) if word in above), len(noun.broader) + 1)
            shared -= name in noun.broader[:_MOST_SUGGESTED]
            return shared + _OTHER_KIND * (other.kind != noun.kind) + _size_gap(noun, other)

        return sorted(self.nouns, key=remoteness)[:_MOST_SUGGESTED]


@lru_cache(maxsize=4)
def catalogue_of(library: Library) -> Catalogue:
    return Catalogue(library)


def _headroom(asset: CutoutAsset | SolidAsset) -> float:
    if isinstance(asset, SolidAsset):
        heights = (space.high[1] for space in asset.record.spaces if space.kind == "clearance")
        return max(heights, default=0.0) * asset.record.scales[1]
    clearance = asset.record.anchors.clearance or (0, 0, 0, 0)
    return (clearance[3] - clearance[1]) * asset.record.height / asset.record.size[1]


def _size_gap(a: Noun, b: Noun) -> float:
    return abs(math.log(extent(a) / extent(b)))
