"""Which assets can stand for a noun."""

from __future__ import annotations

import copy
import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from scenec.assets.library import CLIPART, Library, built_in
from scenec.assets.reader import CutoutAsset, Entry, Pack, SolidAsset
from scenec.base.diagnostics import Diagnostic, did_you_mean, omission, respelling
from scenec.ir import Object
from scenec.knowledge import lexicon
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.things import extent, is_occupation

_MOST_OPENED = 12
_AS_NEAR, _SYNONYM, _NARROWER = 1.0, 0.1, 0.5  # in a shelf's distance
_WIDEST_SIZE_GAP = 1.5  # the logarithm of the ratio of sizes, for a stand-in
_OTHER_KIND = 5  # in steps up the lexicon
_MOST_SUGGESTED = 4


@dataclass(frozen=True)
class Shelf:
    """The cut-outs, or the solids, of one noun in one pack."""

    pack: Pack
    noun: str
    general: bool  # it is not the asked noun or a kind of it: some bird for a duck
    distance: float  # 0 for the very noun; more for an untypical kind
    holds_solids: bool = False

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.pack.solid_entries(self.noun) if self.holds_solids else self.pack.entries(self.noun)

    def likely_entries(self, words: Sequence[str], seed: int = 0) -> tuple[Entry, ...]:
        return self.entries if self.holds_solids else self.pack.likely_entries(self.noun, words, seed)

    def asset(self, asset_id: str) -> CutoutAsset | SolidAsset | None:
        return self.pack.solid(asset_id) if self.holds_solids else self.pack.cutout(asset_id)


class Catalogue:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._withheld: frozenset[str] = frozenset()
        self._shelves: dict[str, tuple[Shelf, ...]] = {}

    @cached_property
    def nouns(self) -> list[str]:
        return sorted({noun for pack in self.library.packs for noun in pack.nouns | pack.solid_nouns})

    @cached_property
    def _kinds(self) -> dict[str, list[str]]:
        """A word, and the packs' nouns that are kinds of it."""
        kinds = defaultdict(list)
        for name in self.nouns:
            noun = lexicon.noun(name)
            for word in {noun.category, *noun.broader} - {name}:
                kinds[word].append(name)
        return kinds

    def shelves(self, word: str) -> tuple[Shelf, ...]:
        """Those of the noun and its kinds, in the packs' order, or failing that of something more general."""
        if word not in self._shelves:
            noun = lexicon.noun(word)
            names, general = self._same_or_narrower(noun), False
            if not names:
                names, general = self._more_general(noun), True
            self._shelves[word] = tuple(
                Shelf(pack, name, general, distance, holds_solids)
                for pack in self.library.packs
                for name, distance in sorted(names.items())
                for holds_solids, nouns in ((False, pack.nouns), (True, pack.solid_nouns))
                if name in nouns
            )
        return self._shelves[word]

    def can_draw(self, word: str) -> bool:
        """Quicker than `shelves` for a noun that a pack has under that very name."""
        return word not in self._withheld and (word in self.nouns or bool(self.shelves(word)))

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
        entries = (entry for s in self.shelves(word) for entry in s.likely_entries([attribute]))
        return [attribute in entry.words for entry in entries]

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
        noun = lexicon.noun(thing.noun)
        hints = list(did_you_mean(thing.noun, self.nouns) if not noun.known else ())
        if not noun.known and not hints:
            hints += [respelling(thing.noun, word) for word in lexicon.suggest(thing.noun)[:1]]
        clip_art = () if self.library.has_pack(CLIPART) else Catalogue(Library((built_in(CLIPART),))).shelves(noun.word)
        if clip_art and not clip_art[0].general:
            hints.append(f"the clip art has '{thing.noun}': use --style clipart")
        hints.append(f"the nearest things that can be drawn: {', '.join(self._nearest(noun))}")
        hints.append("add a pack that has it with --pack, leave it out with --allow-missing, or use --style boxes")
        return omission(thing.span, f"no pack has a cut-out or solid of '{thing.noun}'", *hints)

    def _same_or_narrower(self, noun: Noun) -> dict[str, float]:
        same = [name for name in (noun.word, *noun.synonyms) if name in self.nouns]
        kinds = [name for word in (noun.word, *noun.synonyms) for name in self._kinds.get(word, ())]
        found = {name: _NARROWER + _size_gap(noun, lexicon.noun(name)) for name in kinds if noun.kind != "abstract"}
        return found | {name: 0.0 if name == noun.word else _SYNONYM for name in same}

    def _more_general(self, noun: Noun) -> dict[str, float]:
        """Its stand-ins, with their distances: any bird for a duck, but no animal for a leopard."""
        for word in (*noun.broader, noun.category):
            broader = lexicon.noun(word)
            if word == noun.category != noun.word:
                return {name: _size_gap(noun, lexicon.noun(name)) for name in self._same_or_narrower(broader)}
            if (
                word in self.nouns
                and broader.kind == noun.kind
                and not is_occupation(broader)
                and _size_gap(noun, broader) < _WIDEST_SIZE_GAP
            ):
                return {word: 0.0}
        return {}

    def _nearest(self, noun: Noun) -> list[str]:
        def remoteness(name: str) -> float:
            other = lexicon.noun(name)
            shared = next((i for i, word in enumerate(noun.broader) if word in other.broader), len(noun.broader) + 1)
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
