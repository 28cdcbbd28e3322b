"""One background, camera and scale for a set of cards.

One card is laid out from far off, the others are laid out in its view with its things left standing, and the view is
then cropped to what they all show. Only cards that would be specks in it, as a cup would in a bus's, get another.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from scenec.assets.plain import FAR_DIGEST
from scenec.base.diagnostics import SceneError
from scenec.driver.books.page import Page
from scenec.driver.books.same_places import locked_background, suitable_backgrounds
from scenec.driver.books.shared_view import LOST_VIEW, SharedView
from scenec.layout.cropping import filling_crop, recropped
from scenec.layout.needs import Needs, needs_of, seen_size
from scenec.select.cast import Actor
from scenec.select.lock_records import Settings
from scenec.stage.camera import working_canvas

Cards = Mapping[int, Page]
_ROOMS = 0.92, 0.7, 0.5, 0.33  # how much smaller than usual the widest card is drawn, at each try
_SPECK, _MUCH_LARGER = 0.1, 2  # of the canvas's width, and times
_MOST_TRIED, _MOST_LEADERS = 12, 3


class _Trial(NamedTuple):
    cost: float
    view: SharedView
    cards: dict[int, Page]


def with_same_camera(cards: Cards, is_one_scale: bool = True) -> list[dict[int, Page]]:
    """Return the sets of cards that share a camera, each card advised of the lock to start from.

    Without `is_one_scale`, only cards that have a thing in common do.
    """
    sets = []
    backgrounds: list[str] = []
    for group, penalties in _by_background(cards):
        for family in _joined_by_scale(_linked(group)) if is_one_scale else _linked(group):
            is_apart = is_one_scale or not _shares_a_view(family, group)
            used = {name: 0.0 for name in backgrounds if name in penalties}
            family = _at_one_scale({n: card.advised(backgrounds=used or penalties) for n, card in family.items()})
            sets.append((is_apart and _joined(family)) or _afresh(family))
            backgrounds += [card.advice.start.view.asset for card in sets[-1].values() if card.advice.start][:1]
    return sets


def set_apart(sets: list[dict[int, Page]]) -> Iterator[int]:
    """Yield the first card of each set that has the background of an earlier one, but not its camera."""
    seen = set()
    for number, card in (next(iter(cards.items())) for cards in sets):
        place = Settings.of(card.scene), card.advice.start and card.advice.start.view.asset
        yield from [number] * (place in seen)
        seen.add(place)


def _by_background(cards: Cards) -> Iterator[tuple[Cards, dict[str, float]]]:
    """Yield as few groups as can share one, each with the mean penalty of the backgrounds that suit all its cards."""
    groups: list[tuple[Settings, dict[int, Page], set[str]]] = []
    suitable = {number: suitable_backgrounds(card) for number, card in cards.items()}
    for number, card in cards.items():
        settings, names = Settings.of(card.scene), set(suitable[number])
        if card.previous_lock and "background" in card.options.reroll:
            names = names - {card.previous_lock.view.asset} or names
        for group in groups:
            if group[0] == settings and group[2] & names:
                group[1][number] = card
                group[2].intersection_update(names)
                break
        else:
            groups.append((settings, {number: card}, names))
    for _, members, names in groups:
        locked = Counter(name for card in members.values() if (name := locked_background(card)) in names)
        names = {name for name, _ in locked.most_common(1)} or names
        yield members, {name: sum(suitable[n][name].penalty for n in members) / len(members) for name in sorted(names)}


def _needs(card: Page) -> Needs:
    return needs_of(card.cast, working_canvas(Settings.of(card.scene).canvas))


def _character(card: Page, actor: Actor) -> str:
    return card.character_of(actor.role.name, actor.role.thing.id.partition(".")[0])


def _linked(cards: Cards) -> list[Cards]:
    """Return the sets of cards that have a thing in common."""
    linked: list[tuple[set[str], list[int]]] = []
    for number, card in cards.items():
        things, numbers = {card.characters.get(thing.id, thing.id) for thing in card.scene.objects}, [number]
        for other in [other for other in linked if other[0] & things]:
            linked.remove(other)
            things, numbers = things | other[0], other[1] + numbers
        linked.append((things, numbers))
    return [{n: cards[n] for n in sorted(numbers)} for _, numbers in linked]


def _joined_by_scale(families: list[Cards]) -> list[Cards]:
    """Return as few sets as leave no card a speck, those of the largest things first."""
    scales = [min(_needs(card).scale for card in family.values()) for family in families]
    joined: list[tuple[float, dict[int, Page]]] = []
    for scale, family in sorted(zip(scales, families, strict=True), key=lambda pair: pair[0]):
        if not joined or any(_is_a_speck(card, joined[-1][0]) for card in family.values()):
            joined.append((scale, {}))
        joined[-1][1].update(family)
    return [dict(sorted(family.items())) for _, family in joined]


def _is_a_speck(card: Page, scale: float) -> bool:
    """Whether even its largest thing could hardly be named at that scale, and would be much larger alone."""
    largest = max((max(seen_size(actor.figure)) for actor in card.cast.actors), default=math.inf)
    width = working_canvas(Settings.of(card.scene).canvas)[0]
    return largest * scale < _SPECK * width and _needs(card).scale > _MUCH_LARGER * scale


def _locked_view(card: Page) -> Hashable:
    view = card.previous_lock and card.previous_lock.view
    return view and (view.asset, view.crop, view.camera_height)


def _shares_a_view(family: Cards, cards: Cards) -> bool:
    """Whether its locks have the camera of other cards too, from when all were at one scale."""
    others = {_locked_view(card) for number, card in cards.items() if number not in family}
    return not others.isdisjoint(filter(None, map(_locked_view, family.values())))


def _at_one_scale(cards: Cards) -> Cards:
    """Return the cards with one size for each thing: its largest if it holds something, and otherwise its smallest."""

    def key(card: Page, actor: Actor) -> Hashable:
        sizes = tuple(look for look in actor.role.thing.attributes if look.key == "size")
        return _character(card, actor), actor.figure.asset and actor.figure.asset.name, sizes

    def free(card: Page) -> list[Actor]:
        return [actor for actor in card.cast.actors if not (actor.blocking or actor.role.thing.height)]

    scales: dict[Hashable, list[float]] = defaultdict(list)
    as_host: dict[Hashable, list[float]] = defaultdict(list)
    for card in cards.values():
        hosts = {actor.role.support.parent for actor in card.cast.actors if actor.role.support}
        for actor in free(card):
            scales[key(card, actor)].append(actor.figure.scale)
            as_host[key(card, actor)] += [actor.figure.scale] * (actor.role.name in hosts)
    one = {name: max(as_host[name], default=min(found)) for name, found in scales.items()}
    return {n: c.advised(scales={a.role.name: one[key(c, a)] for a in free(c)}) for n, c in cards.items()}


def _joined(cards: Cards) -> dict[int, Page] | None:
    """Return the cards with the new and changed ones in the view of the others, or None if they do not fit in it."""
    kept = {number: card.advised(holds_view=True) for number, card in cards.items() if _is_settled(card)}
    views = Counter(map(_locked_view, kept.values()))
    if 2 * max(views.values(), default=0) <= len(kept):  # they agree on no view
        return None
    view = SharedView(*sorted(kept.values(), key=lambda card: -views[_locked_view(card)]))
    sizes = {name: old.scale for card in kept.values() for name, old in card.lock.objects.items() if old.scale}
    for number, card in cards.items():
        if number not in kept:
            old = {name: sizes.get(name, scale) for name, scale in card.advice.scales.items()}
            kept[number] = view.add(card.advised(scales=old))
            if not view.holds(kept[number]):
                return None
    return {number: kept[number].advised(start=kept[number].lock, holds_view=True) for number in cards}


def _is_settled(card: Page) -> bool:
    """Whether its own lock needs no change."""
    lock = card.previous_lock
    if lock is None or locked_background(card) is None or card.options.reroll:
        return False
    with suppress(SceneError):
        return card.advised(holds_view=True).lock == lock
    return False


def _afresh(cards: Cards) -> dict[int, Page]:
    best = min(_trials(cards), key=lambda trial: trial.cost, default=None) if len(cards) > 1 else None
    if best is None:
        return {number: _alone(card) for number, card in cards.items()}
    staged = {number: best.cards.get(number) or best.view.add(card) for number, card in cards.items()}
    held = {number: card.placement for number, card in staged.items() if best.view.holds(card)}
    crop = filling_crop(list(held.values())) if held else None
    locks = {number: recropped(layout, crop) if crop else layout.lock for number, layout in held.items()}
    return {n: card.advised(start=locks[n], holds_view=True) if n in locks else card for n, card in cards.items()}


def _alone(card: Page) -> Page:
    with suppress(SceneError):
        return card.advised(start=card.without_places().lock, holds_view=True)
    return card


def _is_seen_from_afar(card: Page) -> bool:
    asset = card.cast.backdrop_options[0].backdrop.asset
    return asset is not None and asset.digest == FAR_DIGEST


def _trials(cards: Cards) -> Iterator[_Trial]:
    """Yield some of the cards in ever wider views, until more room no longer helps.

    A few are tried as the first, since the camera looks down into a box but low under a table.
    """
    needs = {number: _needs(card) for number, card in cards.items()}
    widest_first = sorted(cards, key=lambda number: needs[number].scale)
    # Rows and grids on bare paper are seen only from far off, and the other cards can be too.
    far = [number for number in widest_first if _is_seen_from_afar(cards[number])]
    by_view = {round(needs[number].view): number for number in reversed(far or widest_first)}
    leaders = [by_view[view] for view in sorted(by_view, reverse=True)][:_MOST_LEADERS]
    sample = {number: cards[number] for number in dict.fromkeys((*leaders, *widest_first[:_MOST_TRIED]))}
    least = math.inf
    for room in _ROOMS:
        before = least
        for leader in leaders:
            with suppress(SceneError):
                shrink = room * needs[widest_first[0]].scale / needs[leader].scale
                first = cards[leader].without_places().advised(room=shrink)
                view = SharedView(first)
                staged = {number: first if number == leader else view.add(card) for number, card in sample.items()}
                trial = _Trial(round(sum(map(view.cost, staged.values())), 3), view, staged)
                yield trial
                least = min(least, trial.cost)
                if trial.cost < 1:
                    break
        if least == 0 or least == before < LOST_VIEW:
            return
