"""Backgrounds for a story: a room stays the same room, and pages that name no place stay where they can."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import cache

from scenec.driver.books.page import Page, background_name
from scenec.layout.framing import frame
from scenec.layout.needs import needs_of
from scenec.select.cast import BackdropOption
from scenec.select.lock_records import Settings, place_words
from scenec.select.memory import BACKGROUND
from scenec.stage.camera import working_canvas

_AS_TRUE = 0.5  # of shortfall
_ODD = 3.5  # the penalty beyond the best at which a page that names no place goes elsewhere
_WORST, _FAMILIAR, _FRAMED, _PAGES_FRAMED = 6.0, 1.5, 4, 3


def suitable_backgrounds(page: Page, is_free: bool = False) -> dict[str, BackdropOption]:
    """Return, by name, those that show all that any can. A page that `is_free` must also look at home."""
    options = page.cast.backdrop_options
    least = min(option.shortfall for option in options)
    true = [option for option in options if option.shortfall <= least + _AS_TRUE]
    return {background_name(o): o for o in true if not is_free or o.penalty <= true[0].penalty + _ODD}


def locked_background(page: Page) -> str | None:
    """Return the background of the page's lock, unless it is to be chosen again."""
    lock, settings = page.previous_lock, Settings.of(page.scene)
    if lock is None or BACKGROUND in page.options.reroll:
        return None
    is_alike = lock.settings.chooses_like(settings) and lock.settings.packs == settings.packs
    return lock.view.asset if is_alike else None


def with_same_places(pages: Mapping[int, Page]) -> dict[int, Page]:
    """Return the pages, each advised of its background."""
    places = {number: _place_of(page) for number, page in pages.items()}
    suitable = {number: _rivals(page, is_free=not places[number]) for number, page in pages.items()}
    chosen = {number: name for number, page in pages.items() if (name := _kept(page)) is not None}

    @cache
    def framing(number: int, name: str) -> float:
        cast = pages[number].cast
        canvas = working_canvas(Settings.of(cast.scene).canvas)
        return frame(cast, needs_of(cast, canvas), suitable[number][name], canvas, 1.0).cost

    for number in (number for number in pages if number not in chosen):
        nearest = sorted(chosen, key=lambda other: (abs(other - number), other))
        # A page that names no place is wherever its neighbour is.
        used = [
            chosen[n] for n in nearest if places[n] == places[number] or (not places[number] and abs(n - number) == 1)
        ]
        if known := [name for name in used if name in suitable[number]]:
            chosen[number] = known[0]
            continue
        same = [other for other in pages if other not in chosen and places[other] == places[number]]
        costs = {
            name: _mean_penalty(name, [suitable[other] for other in same]) - _FAMILIAR * (name in chosen.values())
            for name in suitable[number]
        }
        best = {name: costs[name] for name in sorted(costs, key=costs.__getitem__)[:_FRAMED]}
        for name in best if len(best) > 1 else ():
            tried = [other for other in same if name in suitable[other]][:_PAGES_FRAMED]
            best[name] += sum(framing(other, name) for other in tried) / len(tried)
        chosen[number] = min(best, key=best.__getitem__)
    return {number: page.advised(backgrounds={chosen[number]: 0.0}) for number, page in pages.items()}


def _rivals(page: Page, is_free: bool) -> dict[str, BackdropOption]:
    suitable, lock = suitable_backgrounds(page, is_free), page.previous_lock
    unwanted = lock.view.asset if lock and BACKGROUND in page.options.reroll else None
    return {name: option for name, option in suitable.items() if name != unwanted} or suitable


def _kept(page: Page) -> str | None:
    """Return the lock's background if the page says the same of its place, or that background shows it too."""
    name, lock = locked_background(page), page.previous_lock
    if lock is None or name not in map(background_name, page.cast.backdrop_options):
        return None
    asked = {actor.role.name: actor.role.asked for actor in page.cast.actors}
    is_unchanged = asked == {key: old.asked for key, old in lock.objects.items()}
    is_unchanged &= place_words(page.scene) <= set(lock.view.asked.split(", "))
    return name if is_unchanged or name in suitable_backgrounds(page) else None


def _place_of(page: Page) -> Hashable:
    places = page.scene.places
    return frozenset([place.noun for place in places if place.kind == "setting"] or [place.noun for place in places])


def _mean_penalty(name: str, suitable: Sequence[Mapping[str, BackdropOption]]) -> float:
    """Return how much worse than its own best the background is, on average, for pages with these options."""
    least = [min(option.penalty for option in options.values()) for options in suitable]
    extra = (o[name].penalty - best if name in o else _WORST for o, best in zip(suitable, least, strict=True))
    return sum(min(each, _WORST) for each in extra) / len(suitable)
