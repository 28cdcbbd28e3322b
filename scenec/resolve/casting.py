"""Choosing a cut-out for each role."""

from __future__ import annotations

import heapq
from collections import Counter
from dataclasses import dataclass, field, replace

from scenec import lexicon
from scenec.chance import chance
from scenec.diagnostics import Diagnostic, SceneError, did_you_mean, error, warning
from scenec.lock.memory import Memory
from scenec.packs.reader import CutoutAsset
from scenec.paints import can_paint
from scenec.resolve.cast import Role
from scenec.resolve.catalogue import Catalogue
from scenec.resolve.locked import locked_asset
from scenec.resolve.matching import Demand, anchor_fit, is_shown, plain_words, shows_extra, wanted_looks, word_fit

_SHORTLIST = 40  # records opened for one kind of role, however large the pack
_EQUAL_FIT = 0.35
_MERIT_SPREAD = 1.7  # for variety's sake, a cut-out may be this much worse than the best


@dataclass(frozen=True)
class Candidate:
    asset: CutoutAsset
    fit: float  # how much of what was asked it shows
    merit: float  # quality, typicality and the order of packs
    general: bool = False
    reason: str = ""

    @property
    def words(self) -> list[str]:
        record = self.asset.record
        return plain_words((*record.attributes, *lexicon.noun(record.noun).implies))


@dataclass
class Casting:
    catalogue: Catalogue
    memory: Memory
    seed: int
    warnings: list[Diagnostic] = field(default_factory=list)
    _uses: Counter[str] = field(default_factory=Counter)
    _shortlists: dict[tuple[object, ...], list[Candidate]] = field(default_factory=dict)

    def choose_all(self, roles: list[Role], demands: dict[str, Demand]) -> dict[str, Candidate]:
        # Kept choices come first, so that a newcomer differs from them and never the reverse.
        settled = {role.name: self._pinned(role) or self._kept(role, demands[role.name]) for role in roles}
        self._uses.update(choice.asset.name for choice in settled.values() if choice)
        chosen = {role.name: settled[role.name] or self._fresh(role, demands[role.name]) for role in roles}
        for role in roles:
            self._report(role, chosen[role.name])
        return chosen

    def _pinned(self, role: Role) -> Candidate | None:
        name = role.thing.asset
        if name is None:
            return None
        locked = self.memory.objects.get(role.name)
        if locked and locked.asset == name and role.name not in self.memory.rerolled:
            assets = [
                locked_asset(self.catalogue.library.cutouts_named(name), locked, role.name, self.catalogue.library)
            ]
        else:
            assets = self.catalogue.library.cutouts_named(name)
        if not assets:
            shelves = self.catalogue.shelves(role.noun.word)
            names = [f"{shelf.pack.name}/{entry.id}" for shelf in shelves for entry in shelf.entries[:20]]
            listing = (f"cut-outs of {role.noun.word}: {', '.join(names[:8])}",) if names else ()
            raise SceneError(
                error(role.thing.span, f"no pack has the asset '{name}'", *did_you_mean(name, names), *listing)
            )
        return Candidate(
            assets[0], 0, 0, general=not self._is_a(assets[0], role), reason="pinned by its asset attribute"
        )

    def _kept(self, role: Role, demand: Demand) -> Candidate | None:
        locked = self.memory.objects.get(role.name)
        if not locked or not locked.asset or not self.memory.keeps_assets or role.name in self.memory.rerolled:
            return None
        same_noun = locked.asked.split(", ")[0] == role.noun.word
        copies = self.catalogue.library.cutouts_named(locked.asset)
        if not same_noun and not any(self._is_a(asset, role) for asset in copies):
            return None
        asset = locked_asset(copies, locked, role.name, self.catalogue.library)
        shelves = self.catalogue.shelves(role.noun.word)
        kept = self._candidate(role, demand, asset, 0, not self._is_a(asset, role) and shelves[0].general)
        if locked.is_for(role.asked, role.footing):
            # Newcomers that rest on it or turn it are served as well as it allows, unless it cannot serve at all.
            tolerance = 2.9 if demand != Demand() or role.thing.facing else float("inf")
        else:
            tolerance = _EQUAL_FIT
        kept = replace(kept, reason="kept from the lock")
        return kept if kept.fit >= self._shortlist(role, demand)[0].fit - tolerance else None

    def _fresh(self, role: Role, demand: Demand) -> Candidate:
        shortlist = self._shortlist(role, demand)
        equals = [c for c in shortlist if c.fit >= shortlist[0].fit - _EQUAL_FIT]
        best = max(c.merit for c in equals)
        equals = [c for c in equals if c.merit >= best - _MERIT_SPREAD]
        locked = self.memory.objects.get(role.name)
        if locked and role.name in self.memory.rerolled:
            equals = [c for c in equals if c.asset.name != locked.asset] or equals
        shuffled = 1.2 * bool(self.seed or role.name in self.memory.rerolled)

        def appeal(c: Candidate) -> float:
            luck = shuffled * chance(self.seed, self.memory.salt, role.name, c.asset.name)
            return c.merit - 2 * self._uses[c.asset.name] + luck

        choice = max(equals, key=appeal)
        self._uses[choice.asset.name] += 1
        shown = ", ".join(word for word in wanted_looks(role) if word in choice.words)
        reason = f"best of {len(shortlist)}: fit {choice.fit:.1f}, quality {choice.asset.record.quality:.2f}"
        return replace(choice, reason=f"{reason}; it is {shown}" if shown else reason)

    def _shortlist(self, role: Role, demand: Demand) -> list[Candidate]:
        key = role.asked, role.stance, role.medium, role.thing.facing, demand
        if key not in self._shortlists:
            wanted, fits = wanted_looks(role), {}
            ranked = []
            for shelf in self.catalogue.shelves(role.noun.word):
                implied = lexicon.noun(shelf.noun).implies
                handicap = shelf.distance + 1.3 * self.catalogue.library.rank(shelf.pack)
                for entry in shelf.entries:
                    if (entry.words, implied) not in fits:
                        fits[entry.words, implied] = word_fit(
                            role, wanted, demand, plain_words((*entry.words, *implied))
                        )
                    merit = 2 * entry.quality - handicap
                    ranked.append((fits[entry.words, implied] + merit, merit, entry.id, shelf))
            found: dict[str, Candidate] = {}
            for _, merit, asset_id, shelf in heapq.nlargest(_SHORTLIST, ranked, key=lambda row: row[:3]):
                if asset := shelf.pack.cutout(asset_id):
                    found.setdefault(asset.name, self._candidate(role, demand, asset, merit, shelf.general))
            if not found:
                raise SceneError(self.catalogue.cannot_draw(role.thing))
            self._shortlists[key] = sorted(found.values(), key=lambda c: (-c.fit, -c.merit, c.asset.name))
        return self._shortlists[key]

    def _candidate(self, role: Role, demand: Demand, asset: CutoutAsset, merit: float, general: bool) -> Candidate:
        record, wanted = asset.record, wanted_looks(role)
        candidate = Candidate(asset, 0, merit, general)
        words = [*candidate.words, *record.wears, *(part.noun for part in record.parts)]
        return replace(candidate, fit=word_fit(role, wanted, demand, words) + anchor_fit(role, wanted, demand, record))

    def _is_a(self, asset: CutoutAsset, role: Role) -> bool:
        names = {asset.record.noun, *asset.record.also}
        return any(shelf.noun in names and not shelf.general for shelf in self.catalogue.shelves(role.noun.word))

    def _report(self, role: Role, choice: Candidate) -> None:
        thing, record = role.thing, choice.asset.record
        if choice.general:
            why = f"{choice.asset.name} is not" if thing.asset else "no pack has"
            self.warnings.append(warning(thing.span, f"{why} a cut-out of '{thing.noun}'; drawing a {record.noun}"))
        wanted = wanted_looks(role)
        for look in thing.attributes:
            word = lexicon.same_attribute(look.value)
            if word in wanted and not is_shown(word, role, choice.words) and not can_paint(word, role.noun):
                message = f"no cut-out of '{thing.noun}' that fits here is {look.value}"
                self.warnings.append(warning(look.span if look.span.end else thing.span, message))
        if thing.facing and not _can_face(record.facing, record.mirror, thing.facing):
            self.warnings.append(
                warning(thing.span, f"no cut-out of '{thing.noun}' that fits here faces {thing.facing}")
            )
        for extra in role.extras:
            inborn = lexicon.noun(extra.noun).kind in ("body part", "part") and not extra.attributes
            if shows_extra(extra, (*record.wears, *(part.noun for part in record.parts))) < 1:
                what = " ".join([*(look.value for look in extra.attributes), extra.noun])
                message = f"no cut-out of '{thing.noun}' that fits here is known to show the {what}"
                self.warnings += [] if inborn and _is_usual(extra.noun) else [warning(extra.span, message)]


def _can_face(facing: str, mirror: bool, wanted: str) -> bool:
    return facing == wanted or (mirror and {facing, wanted} == {"left", "right"})


def _is_usual(part: str) -> bool:
    return part in (
        "head",
        "face",
        "hand",
        "arm",
        "leg",
        "foot",
        "eye",
        "ear",
        "nose",
        "mouth",
        "hair",
        "tail",
        "wheel",
    )
