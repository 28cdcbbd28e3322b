"""Choosing an asset for each role."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from msgspec import Struct, field

from scenec.assets.reader import CutoutAsset, Entry, Pack, SolidAsset
from scenec.assets.records import Cutout, Solid
from scenec.base.chance import chance
from scenec.base.diagnostics import SceneError, did_you_mean, error
from scenec.base.records import replace
from scenec.knowledge import lexicon
from scenec.knowledge.arrangements import is_laid_flat
from scenec.knowledge.paintwork import ALL_SCREEN, TAKES_PAINT_BADLY
from scenec.knowledge.stand_ins import is_typical
from scenec.knowledge.states import DARK_MARKING, SIGNPOSTED
from scenec.knowledge.surroundings import least_in_frame
from scenec.knowledge.things import DARK_COLOURS, DISPLAYED, DRESSED, SMALL, is_driven
from scenec.select.cast import Role
from scenec.select.catalogue import Catalogue, Shelf
from scenec.select.demands import Demand
from scenec.select.figures import SPACE_OF
from scenec.select.licensing import passed_over_among
from scenec.select.locked import locked_asset
from scenec.select.matching import anchor_fit, plain_words, shown_words, size_of, telling_words, wanted_looks, word_fit
from scenec.select.memory import Memory
from scenec.select.paints import can_paint, paints_needed
from scenec.select.print_size import softness_of
from scenec.select.states import looks_shown, state_fit
from scenec.select.training_use import asks_for_any, lottery, merit_for, scar_fit
from scenec.select.withholding import Withheld

_SHORTLIST = 40  # records opened for one kind of role, however large the pack
_MOST_OPENED = 4 * _SHORTLIST
_EQUAL_FIT = 0.35
_CANNOT_SERVE = 3.0  # the cost of a missing seat or surface
_BETTER_POSE = 1.6  # a cat that is moved under the table stays the same cat, though another would lie down
_MERIT_SPREAD = 1.7  # for variety's sake, a cut-out may be this much worse than the best
_FIT_FOR_VARIETY = 0.6  # in quality; a second copy of a good picture is better than a poor one
_PACK_ORDER = 1.3  # the merit lost for each pack that is tried earlier
_LARGEST_HOST = 6  # in widths of the thing that it is seen with
_A_SMALL_KIND = 6.0  # a small plane is a light aircraft, and no shrunken airliner
_UNTYPICAL = 4.0
_LOST_IN_SHADE = 0.6
_MOST_FOR_SIZE = 1.2
_SURPASSED = 2.5  # the fit lost by a rendered cut-out, where there is a good solid
_LARGEST_CARD = 0.7  # metres; in a larger thing, the perspective of another camera shows
_PAINTED_SOLID, _PAINTED_OWN_CARD, _PAINTED_CARD = 0.95, 0.88, 0.82  # of the worth of a colour
_SEEN_FROM_BELOW, _LARGEST_ALIKE_ALL_ROUND = 1.5, 0.5  # the second is in metres
_HARD_TO_PAINT = 0.5
_WRONG_COLOUR = 7.0  # the fit lost by a solid that cannot be painted as asked
_WRONG_PROP = 8.0  # in a data set, it would be inside the thing's box and mask
_UPRIGHT = 0.6  # its height, in depths
_PLAIN_SOLID = 0.68  # the quality of one that is for holding or filling, and looks plainer than a card
_FINE_SOLID = 0.88  # the quality of one that bears a closer look than a rendered card does
_NEEDLESSLY_PLAIN = 4.2  # the fit lost by such a solid where a card would do, even a repainted one
# A photograph looks more real than a solid, but a solid gives true contact and shade to what is on, in or behind it.
_SOLID_ALONE, _SOLID_AS_SUPPORT = -0.6, 0.7
_BEARS_A_CLOSE_UP = 2.2  # a tree beside a child is seen from so near that a photograph of it would be soft
_ASKS_MORE_THAN_CREDIT = 1.6  # the fit lost for such a licence, which is less than any asked look is worth

_Row = tuple[float, float, str, Shelf]
_Opened = tuple[float, CutoutAsset | SolidAsset, Shelf]


class Candidate(Struct, frozen=True):
    asset: CutoutAsset | SolidAsset
    fit: float  # how much of what was asked it shows
    merit: float  # quality, typicality and the order of packs
    general: bool = False
    reason: str = ""
    anchors: float = 0.0  # the part of the fit that is about its place in the scene

    @property
    def words(self) -> list[str]:
        return shown_words(self.asset.record)


class Casting(Struct):
    catalogue: Catalogue
    memory: Memory
    seed: int
    withheld: Withheld | None = None
    topics: frozenset[str] = frozenset()  # first words of the scene's compounds: the ball of a "tennis player"
    misfit: Callable[[CutoutAsset], float] | None = None  # how badly a cut-out suits the likeliest background
    figures: frozenset[str] = frozenset()  # the ids of people who are cast elsewhere
    prefers_credit: bool = True  # assets that ask for no more
    is_flat: bool = False  # the view
    subject_pixels: float = 0.0  # that each thing will span, if the canvas is of print size
    _uses: Counter[str] = field(default_factory=Counter)
    _sets: dict[str, str] = field(default_factory=dict)  # the asset of each group's first member
    _shortlists: dict[tuple[object, ...], list[Candidate]] = field(default_factory=dict)

    def choose_all(self, roles: list[Role], demands: dict[str, Demand]) -> dict[str, Candidate]:
        roles = [role for role in roles if role.thing.id not in self.figures]
        # Kept choices come first, so that a newcomer differs from them and never the reverse.
        settled = {role.name: self._pinned(role) or self._kept(role, demands[role.name]) for role in roles}
        self._uses.update(choice.asset.name for choice in settled.values() if choice)
        self._sets |= {role.set_name: choice.asset.name for role in roles if (choice := settled[role.name])}
        return {role.name: settled[role.name] or self._fresh(role, demands[role.name]) for role in roles}

    def _pinned(self, role: Role) -> Candidate | None:
        name = role.thing.asset
        if name is None:
            return None
        locked = self.memory.objects.get(role.name)
        if locked and locked.asset == name and role.name not in self.memory.rerolled:
            assets = [
                locked_asset(self.catalogue.library.things_named(name), locked, role.name, self.catalogue.library)
            ]
        else:
            assets = self.catalogue.library.things_named(name)
        if not assets:
            shelves = self.catalogue.shelves(role.noun.word)
            names = [f"{shelf.pack.name}/{entry.id}" for shelf in shelves for entry in shelf.entries[:20]]
            listing = (f"assets of {role.noun.word}: {', '.join(names[:8])}",) if names else ()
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
        same_noun = locked.noun == role.noun.word
        copies = self.catalogue.library.things_named(locked.asset)
        if not same_noun and not any(self._is_a(asset, role) for asset in copies):
            return None
        asset = locked_asset(copies, locked, role.name, self.catalogue.library)
        if not self.catalogue.library.allows(asset):
            return None
        kept = self._candidate(role, demand, asset, 0, not self._is_a(asset, role), 0.0)
        shortlist = self._shortlist(role, demand)
        shortfall = shortlist[0].fit - kept.fit
        is_asked_alike = locked.asked == role.asked or (same_noun and _can_become(asset, locked.asked, role.asked))
        suits_its_footing = locked.is_for(locked.asked, role.footing) or shortfall < _BETTER_POSE
        valid = shortfall <= _EQUAL_FIT or (
            is_asked_alike and suits_its_footing and _still_serves(kept, role, demand, shortlist)
        )
        return replace(kept, reason="kept from the lock") if valid else None

    def _fresh(self, role: Role, demand: Demand) -> Candidate:
        shortlist = self._shortlist(role, demand)
        equals = [c for c in shortlist if c.fit >= shortlist[0].fit - _EQUAL_FIT]
        best = max(c.merit for c in equals)
        equals = [c for c in equals if c.merit >= best - _MERIT_SPREAD]
        if not self.catalogue.library.for_training:
            equals = [c for c in equals if c.merit == best or c.asset.record.quality >= _FIT_FOR_VARIETY]
        if _is_plainly(max(equals, key=lambda c: c.merit), role):  # variety is no reason to draw a box as a sandbox
            equals = [c for c in equals if _is_plainly(c, role)]
        locked = self.memory.objects.get(role.name)
        if locked and role.name in self.memory.rerolled:
            equals = [c for c in equals if c.asset.name != locked.asset] or equals
        shuffled = 1.2 * bool(self.seed or role.name in self.memory.rerolled)

        def appeal(c: Candidate) -> float:
            luck = shuffled * chance(self.seed, self.memory.salt, role.name, c.asset.name)
            return (
                c.merit + 9 * (c.asset.name == self._sets.get(role.set_name)) + luck
                if role.is_one_of_a_set
                else c.merit - 2 * self._uses[c.asset.name] + luck
            )

        choice = max(equals, key=appeal)
        self._uses[choice.asset.name] += 1
        self._sets.setdefault(role.set_name, choice.asset.name)
        shown = ", ".join(word for word in wanted_looks(role) if word in choice.words)
        reason = f"best of {len(shortlist)}: fit {choice.fit:.1f}, quality {choice.asset.record.quality:.2f}"
        return replace(choice, reason=f"{reason}; it is {shown}" if shown else reason)

    def _shortlist(self, role: Role, demand: Demand) -> list[Candidate]:
        shelves = self.catalogue.shelves(role.noun.word)
        # With a seed, "an animal" is any animal, not always the most typical one.
        drawn_for = role.name if self.seed and _is_general(role, shelves) else ""
        key: tuple[object, ...] = (
            role.asked,
            role.thing.text,
            role.stance,
            role.medium,
            role.thing.facing,
            demand,
            drawn_for,
        )
        key += (role.name,) if self.withheld else ()  # there its pins count too
        if key not in self._shortlists:
            found: dict[str, Candidate] = {}
            nearest = min(shelf.distance for shelf in shelves)
            near = (shelf for shelf in shelves if shelf.holds_solids and shelf.distance < nearest + 1)
            best_solid = max((entry.quality for shelf in near for entry in shelf.entries), default=0.0)
            rows = self._index_rows(role, demand, drawn_for)
            for merit, asset, shelf in self._first_usable(self._opened(rows), role, demand):
                found.setdefault(asset.name, self._candidate(role, demand, asset, merit, shelf.general, best_solid))
            if not found:
                raise SceneError(self.catalogue.cannot_draw(role.thing))
            ranked = self._with_licences_weighed(list(found.values()), role) if self.prefers_credit else found.values()
            self._shortlists[key] = sorted(ranked, key=lambda c: (-c.fit, -c.merit, c.asset.name))
        return self._shortlists[key]

    def _first_usable(self, opened: Iterator[_Opened], role: Role, demand: Demand) -> list[_Opened]:
        """The first few, passing over those whose scar would show unless there are no others."""
        usable: list[_Opened] = []
        scarred: list[_Opened] = []
        for merit, asset, shelf in islice(opened, _MOST_OPENED):
            record = asset.record
            shows = isinstance(record, Cutout) and scar_fit(role, demand, record, self.withheld, self.is_flat) < 0
            (scarred if shows else usable).append((merit, asset, shelf))
            if len(usable) == _SHORTLIST:
                break
        return usable or scarred[:_SHORTLIST]

    @staticmethod
    def _with_licences_weighed(rivals: list[Candidate], role: Role) -> list[Candidate]:
        best = max(c.fit for c in rivals)
        rivals = sorted(rivals, key=lambda c: (c.fit < best - _EQUAL_FIT, -c.merit))
        worse = passed_over_among([c.asset for c in rivals], role.noun.word)
        return [replace(c, fit=c.fit - _ASKS_MORE_THAN_CREDIT * (c.asset.name in worse)) for c in rivals]

    def _opened(self, rows: Iterable[_Row]) -> Iterator[_Opened]:
        """The assets that may be used, the likeliest first, each with its merit and its shelf."""
        for _, merit, asset_id, shelf in sorted(rows, key=lambda row: row[:3], reverse=True):
            asset = shelf.asset(asset_id)
            is_withheld = isinstance(asset, CutoutAsset) and (
                asset.record.retired or (self.withheld and asset.record.parts)
            )
            if asset and not is_withheld and self.catalogue.library.allows(asset):
                yield merit, asset, shelf

    def _index_rows(self, role: Role, demand: Demand, drawn_for: str) -> Iterator[_Row]:
        """For each likely asset: its worth as far as the index can tell, its merit, its id and its shelf."""
        wanted, telling = wanted_looks(role), telling_words(role, demand)
        for shelf in self.catalogue.shelves(role.noun.word):
            implied, handicap = lexicon.noun(shelf.noun).implies, self._handicap(role, shelf, drawn_for)
            fits: dict[tuple[str, ...], float] = {}
            for entry in shelf.likely_entries(telling, self.seed, self._is_for_training(shelf.pack)):
                if self.withheld and f"{shelf.pack.name}/{entry.id}" in self.withheld.names:
                    continue
                if entry.words not in fits:
                    words = plain_words((*entry.words, *implied))
                    painted = self._worth_of_paint(role, shelf.holds_solids, shelf.pack)
                    fits[entry.words] = word_fit(role, wanted, demand, words, shelf.holds_solids, painted)
                merit = self._worth(role, shelf, entry) - handicap
                yield fits[entry.words] + merit, merit, entry.id, shelf

    def _worth(self, role: Role, shelf: Shelf, entry: Entry) -> float:
        if self._is_for_training(shelf.pack):
            return lottery(entry.quality, chance(self.seed, "lottery", role.name, entry.id))
        return 2 * entry.quality

    def _is_for_training(self, pack: Pack) -> bool:
        """Whether it is the user's, in a data set. That should use all of their pictures, not only the finest."""
        return self.catalogue.library.for_training and pack in self.catalogue.library.own_packs

    def _handicap(self, role: Role, shelf: Shelf, drawn_for: str) -> float:
        category = lexicon.noun(shelf.noun).category
        distance = 12 * chance(self.seed, self.memory.salt, drawn_for, category) if drawn_for else shelf.distance
        distance += 3 * (category != role.noun.category in lexicon.COCO_CLASSES)  # a balloon for an aircraft
        distance -= 2.5 * (shelf.noun != role.noun.word and shelf.noun.split()[0] in self.topics)
        return distance + _PACK_ORDER * self.catalogue.library.rank(shelf.pack)

    def _worth_of_paint(self, role: Role, is_solid: bool, pack: Pack) -> float:
        """The share of a colour's worth that it has when painted on. An animal's own coat is worth looking for."""
        of_a_card = _PAINTED_OWN_CARD if pack in self.catalogue.library.own_packs else _PAINTED_CARD
        return _PAINTED_SOLID if is_solid else of_a_card * (not role.is_alive)

    def _candidate(
        self,
        role: Role,
        demand: Demand,
        asset: CutoutAsset | SolidAsset,
        merit: float,
        general: bool,
        best_solid: float,
    ) -> Candidate:
        if isinstance(asset, CutoutAsset) and self._is_for_training(asset.pack):
            merit += merit_for(role, asset.record)
            if asks_for_any(role, demand):
                fit = scar_fit(role, demand, asset.record, self.withheld, self.is_flat)
                return Candidate(asset, fit, merit, general)
        wanted, words = wanted_looks(role), shown_words(asset.record)
        anchors = anchor_fit(role, wanted, demand, asset.record)
        merit += 3 * min(0.0, math.log(max(size_of(asset.record)) / max(demand.least_extent, 1e-3)))
        merit -= _too_large(role, demand, asset.record)
        if role.noun.word in asset.record.also and role.noun.word in (own := lexicon.noun(asset.record.noun)).broader:
            merit -= abs(math.log(own.size / role.noun.size))  # a baseball is a ball, but not of a ball's size
        asked = lexicon.noun(role.noun.broader[0]) if general and role.noun.broader else role.noun
        merit -= _UNTYPICAL * (not is_typical(asset.record.noun, asked))  # its `also` put it on this shelf
        is_shaded = role.is_alive and (role.is_behind or role.stance in ("in", "under"))
        merit -= _LOST_IN_SHADE * bool(is_shaded and DARK_COLOURS.intersection(words[:1]))
        is_needed = demand.carries or demand.overlaps or role.is_propped or SIGNPOSTED in role.looks
        painted = self._worth_of_paint(role, isinstance(asset, SolidAsset), asset.pack) * asset.record.recolor
        if isinstance(asset, SolidAsset):
            merit += _SOLID_AS_SUPPORT if is_needed else _SOLID_ALONE
            merit += _BEARS_A_CLOSE_UP * bool(demand.company and least_in_frame(role.noun))
            flaws = _NEEDLESSLY_PLAIN * (asset.record.quality <= _PLAIN_SOLID and not is_needed and not role.support)
            flaws -= _A_SMALL_KIND * (is_driven(role.noun) and SMALL in role.looks and SMALL in words)
            flaws += _SEEN_FROM_BELOW * (_hovers_on_show(role, demand) and not _faces_the_viewer(asset.record))
            is_named = role.noun.word in (asset.record.noun, *asset.record.also)  # not every table is laid for dinner
            flaws += _WRONG_PROP * (DRESSED in words and (self.catalogue.library.for_training or not is_named))
            flaws += _WRONG_COLOUR * _lacks_its_colour(role, asset.record, words)
            flaws += _HARD_TO_PAINT * (
                ALL_SCREEN in words and any(can_paint(look, role.noun) for look in role.looks - {*words})
            )
        else:
            words += [*asset.record.wears, *(part.noun for part in asset.record.parts)]
            merit -= self.misfit(asset) if self.misfit else 0
            merit -= softness_of(asset.record, self.subject_pixels, asset.pack in self.catalogue.library.own_packs)
            is_finer = not is_needed and best_solid < _FINE_SOLID and _is_finer_as_a_card(role, asset.record)
            is_finer |= _hovers_on_show(role, demand)
            is_surpassed = best_solid > _PLAIN_SOLID and asset.record.rendered and not is_finer
            flaws = _flaws(role, asset.record, general) + _SURPASSED * is_surpassed
            flaws *= not self._is_for_training(asset.pack)
            flaws -= scar_fit(role, demand, asset.record, self.withheld, self.is_flat)
        fit = (
            word_fit(role, wanted, demand, words, isinstance(asset, SolidAsset), painted)
            + anchors
            + state_fit(role, asset.record)
            - flaws
        )
        return Candidate(asset, fit, merit, general, anchors=anchors)

    def _is_a(self, asset: CutoutAsset | SolidAsset, role: Role) -> bool:
        names = {asset.record.noun, *asset.record.also}
        is_a_kind = role.noun.word in lexicon.noun(asset.record.noun).broader  # if an untypical one
        return is_a_kind or any(
            shelf.noun in names and not shelf.general for shelf in self.catalogue.shelves(role.noun.word)
        )


def _hovers_on_show(role: Role, demand: Demand) -> bool:
    """Whether a solid of it would be seen from below, where a card still shows the side that it is known by."""
    has_a_top = role.extent > _LARGEST_ALIKE_ALL_ROUND or is_laid_flat(role.noun)
    return role.lifted and demand.is_on_show and has_a_top and not role.is_alive


def _faces_the_viewer(solid: Solid) -> bool:
    """Whether it is posed so that it is known from any height."""
    return DISPLAYED in solid.attributes and solid.size[1] > _UPRIGHT * solid.size[2]


def _is_finer_as_a_card(role: Role, render: Cutout) -> bool:
    """Whether nothing touches it, and it is small, or so flat that a level camera would see a solid of it edge-on."""
    is_a_kind_of_it = role.noun.word in lexicon.noun(render.noun).broader  # a soccer ball is no better ball
    is_flat = is_laid_flat(role.noun) and role.noun.kind == "thing"
    return not (role.support or role.is_alive or is_a_kind_of_it) and (role.extent <= _LARGEST_CARD or is_flat)


def _lacks_its_colour(role: Role, record: Solid, words: list[str]) -> bool:
    """Whether it is not of an asked colour, and has no part to paint. A card can always be painted."""
    asked = {lexicon.same_attribute(look.value) for look in role.thing.attributes if look.key == "color"}
    return bool(asked - {*words, *looks_shown(role, record)}) and not record.recolor


def _is_plainly(candidate: Candidate, role: Role) -> bool:
    return lexicon.noun(candidate.asset.record.noun).category == role.noun.category


def _can_become(asset: CutoutAsset | SolidAsset, asked_before: str, asked: str) -> bool:
    """Whether it is a solid that can be painted, sized, opened or shut to give all that is newly asked."""
    if not isinstance(asset, SolidAsset):
        return False
    has_states = any(part.only_when for part in asset.record.parts)
    keys = {"size", "color"} if asset.record.recolor else {"size"}
    return all(
        lexicon.attribute_key(word) in keys or word.endswith("% high") or (has_states and word in ("open", "closed"))
        for word in set(asked.split(", ")) - set(asked_before.split(", "))
    )


def _still_serves(kept: Candidate, role: Role, demand: Demand, shortlist: list[Candidate]) -> bool:
    """Newcomers that rest on it or turn it are served as well as it allows, unless it cannot serve at all."""
    if not (
        demand.carries
        or demand.seated
        or demand.turns
        or demand.abed
        or demand.headroom
        or demand.doing
        or role.thing.facing
    ):
        return True
    if isinstance(kept.asset, CutoutAsset) and _has_room_for(kept.asset.record, role, demand):
        shortlist = [rival for rival in shortlist if isinstance(rival.asset, CutoutAsset)]  # no solid ousts it
    return not shortlist or kept.anchors > shortlist[0].anchors - _CANNOT_SERVE


def _has_room_for(card: Cutout, role: Role, demand: Demand) -> bool:
    """Whether a stranger could see each thing on, in or under the card. Any outline will do as a perch."""
    anchors, is_leafy = card.anchors, role.noun.kind == "plant"
    offered = {
        "surface": anchors.surface or not anchors.opening or "surface" not in role.noun.traits,
        "hollow": anchors.opening or is_leafy,
        "clearance": anchors.clearance or is_leafy,
    }
    return all(offered.get(SPACE_OF[how]) for how in demand.carries & SPACE_OF.keys())


def _too_large(role: Role, demand: Demand, record: Cutout | Solid) -> float:
    """The merit lost for dwarfing what it is seen with. A small bus shows a passenger best, but is still a bus."""
    guest = demand.load or demand.company
    if not guest:
        return 0.0
    if role.noun.word not in (record.noun, *record.also) and role.extent > _LARGEST_HOST * guest:
        return _MOST_FOR_SIZE
    return min(_MOST_FOR_SIZE, max(0.0, 0.7 * math.log(max(size_of(record)) / (_LARGEST_HOST * guest))))


def _flaws(role: Role, record: Cutout, general: bool) -> float:
    """A poor cut-out, or one seen from above, is wrong in any picture, whichever pack it is from."""
    # A real animal or person is worth some faults; a render of a bench or a toaster is as good as a photo.
    good_enough = 0.76 if record.light and not role.is_alive else 0.6
    flaws = 8 * max(0.0, good_enough - record.quality) + max(0.0, record.view - 35) / 15
    flaws += _repainting(role, record)
    return flaws + 5 * (general and role.noun.kind == "person" and bool(record.also))  # no pitcher for a tennis player


def _repainting(role: Role, record: Cutout) -> float:
    """The fit lost where paint would take badly. It covers a card's commonest material, and leaves what is black."""
    asked = [look.value for look in role.thing.attributes]
    if not paints_needed(asked, role.noun, record) or not role.looks.isdisjoint(record.attributes[:1]):
        return 0.0
    if role.is_alive:
        return _HARD_TO_PAINT * (DARK_MARKING in record.attributes)
    is_motley = sum(lexicon.attribute_key(word) == "color" for word in record.attributes[:2]) == 2
    is_motley &= role.noun.kind == "vehicle"  # a livery
    return _HARD_TO_PAINT * bool(record.light or is_motley or not TAKES_PAINT_BADLY.isdisjoint(record.attributes))


def _is_general(role: Role, shelves: tuple[Shelf, ...]) -> bool:
    categories = {lexicon.noun(shelf.noun).category for shelf in shelves}
    return len(categories) > 1 and role.noun.category not in {*categories, *lexicon.COCO_CLASSES}
