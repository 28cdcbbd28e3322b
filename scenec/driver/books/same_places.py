"""Backgrounds for a story: a room stays the same room, and pages that name no place stay where they can."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping, Sequence

from scenec.assets.records import Background
from scenec.base.records import replace
from scenec.driver.books.page import Page, background_name
from scenec.knowledge import conditions, lexicon, stories, things
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.places import ANY_GROUND, SKY, region_name
from scenec.layout.framing import frame
from scenec.layout.needs import needs_of
from scenec.select.cast import BackdropOption
from scenec.select.conditions import is_indoors
from scenec.select.lock_records import Settings, place_words
from scenec.select.memory import BACKGROUND
from scenec.select.strangeness import is_wrong_side_of_door
from scenec.stage.camera import working_canvas

_AS_TRUE = 0.5  # of shortfall
_CRAMPED = 2.5  # the penalty for running, or kicking a ball, in a room
_AWAY_FROM_HOME, _RAINED_OFF = 4.0, 8.0  # the penalties for a cow in a park, and for a room on a page with rain
_TELLS_THE_PLACE = 0.6  # metres
_WORST, _FAMILIAR, _A_MOVE, _FRAMING = 6.0, 1.5, 0.8, 0.5  # penalties, and the weight of the cost of framing
_FRAMED, _MOST_FRAMED = 4, 8  # backgrounds, and pages in each


def suitable_backgrounds(page: Page, is_free: bool = False) -> dict[str, BackdropOption]:
    """Return, by name, those that show all that any can. A page that `is_free` must also look at home."""
    options = page.cast.backdrop_options
    least = min(option.shortfall for option in options)
    true = [option for option in options if option.shortfall <= least + _AS_TRUE]
    return {background_name(option): option for option in (_at_home(page, true) if is_free else true)}


def _at_home(page: Page, options: list[BackdropOption]) -> list[BackdropOption]:
    """Return those with no cow indoors and no stove outside, if any. Those who move about would rather be outside."""
    roles = [actor.role for actor in page.cast.actors]
    large = {role.noun for role in roles if role.extent > _TELLS_THE_PLACE}
    strays = [sum(_stray(noun, option.backdrop.record) for noun in large) for option in options]
    homes = [option for option, count in zip(options, strays, strict=True) if count == min(strays)]
    cramped = _CRAMPED * any(role.is_on_the_move if role.is_alive else _is_used_outside(role.noun) for role in roles)
    cramped += _RAINED_OFF * (page.scene.value("weather", "") in conditions.FALLING)
    return [replace(home, penalty=home.penalty + cramped * is_indoors(home.backdrop.record)) for home in homes]


def _among_its_kind(page: Page, option: BackdropOption) -> BackdropOption:
    """Return it with a penalty if a cow or a car does not belong there. People can be on a farm just as well."""
    roles = (actor.role for actor in page.cast.actors)
    nouns = (role.noun for role in roles if role.extent > _TELLS_THE_PLACE and _has_a_home(role.noun))
    is_away = any(noun.settings and set(noun.settings).isdisjoint(option.backdrop.record.settings) for noun in nouns)
    return replace(option, penalty=option.penalty + _AWAY_FROM_HOME * is_away)


def _has_a_home(noun: Noun) -> bool:
    return things.is_animal(noun) or things.is_driven(noun)


def _is_used_outside(noun: Noun) -> bool:
    return any("outdoor" in lexicon.noun(setting).traits for setting in noun.settings[:1])


def _stray(noun: Noun, record: Background) -> float:
    """Return 1 for the wrong side of the door, and half of that for a bed in the kitchen."""
    is_misplaced = stories.stays_indoors(noun) and not any(stories.suits_room(noun, room) for room in record.settings)
    return max(is_wrong_side_of_door(noun, record), 0.5 * is_misplaced)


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

    def framing(number: int, name: str) -> float:
        cast = pages[number].cast
        canvas = working_canvas(Settings.of(cast.scene).canvas)
        return frame(cast, needs_of(cast, canvas), suitable[number][name], canvas, 1.0).cost

    # The pages that can be in fewest places settle where the story is.
    for number in sorted(pages.keys() - chosen.keys(), key=lambda number: (len(suitable[number]), number)):
        if (known := _known(number, places, chosen, suitable[number])) is not None:
            chosen[number] = known
            continue
        same = [other for other in pages if other not in chosen and places[other] == places[number]]
        seen = {name for other, name in chosen.items() if other < number or places[number]}
        # A named place must look the same on all its pages, so a background that one of them cannot have comes last.
        shared = [name for name in suitable[number] if places[number] and all(name in suitable[n] for n in same)]
        costs = {
            name: _mean_penalty(name, [suitable[other] for other in same], not shared) - _FAMILIAR * (name in seen)
            for name in shared or suitable[number]
        }
        best = {name: costs[name] for name in sorted(costs, key=costs.__getitem__)[:_FRAMED]}
        for name in best if len(best) > 1 else ():
            judged = same[:_MOST_FRAMED] if shared else [number]
            best[name] += _FRAMING * sum(framing(other, name) for other in judged) / len(judged)
        chosen[number] = min(best, key=best.__getitem__)
    return {number: page.advised(backgrounds={chosen[number]: 0.0}, fills_frame=True) for number, page in pages.items()}


def _known(
    number: int, places: Mapping[int, Hashable], chosen: Mapping[int, str], suitable: Mapping[str, BackdropOption]
) -> str | None:
    """Return the background of the same place on another page. One that names none may follow the page before."""
    is_free, costs = not places[number], []
    for other, name in chosen.items():
        distance = abs(other - number)
        if name in suitable and (places[other] == places[number] or (is_free and other == number - 1)):
            costs.append((suitable[name].penalty + _A_MOVE * math.log(distance) if is_free else distance, other, name))
    return min(costs)[2] if costs else None


def _rivals(page: Page, is_free: bool) -> dict[str, BackdropOption]:
    suitable, lock = suitable_backgrounds(page, is_free), page.previous_lock
    unwanted = lock.view.asset if lock and BACKGROUND in page.options.reroll else None
    suitable = {name: _among_its_kind(page, option) for name, option in suitable.items()}
    return {name: option for name, option in suitable.items() if name != unwanted} or suitable


def _kept(page: Page) -> str | None:
    """Return the lock's background if the page says the same of its place, or that background shows it too."""
    name, lock = locked_background(page), page.previous_lock
    if lock is None or name is None or name not in map(background_name, page.cast.backdrop_options):
        return None
    asked = {actor.role.name: actor.role.asked for actor in page.cast.actors}
    is_unchanged = asked == {key: old.asked for key, old in lock.objects.items()}
    is_unchanged &= place_words(page.scene) <= set(lock.view.asked.split(", "))
    return name if is_unchanged or name in suitable_backgrounds(page) else None


def _place_of(page: Page) -> Hashable:
    """Return the words for its place. The sky and the ground are everywhere, and so name none."""
    places = [place for place in page.scene.places if region_name(place) not in (SKY, ANY_GROUND)]
    return frozenset([place.noun for place in places if place.kind == "setting"] or [place.noun for place in places])


def _mean_penalty(name: str, suitable: Sequence[Mapping[str, BackdropOption]], can_leave: bool) -> float:
    """Return how much worse than its own best the background is, on average, for pages with these options."""
    least = [min(option.penalty for option in options.values()) for options in suitable]
    extra = [o[name].penalty - best if name in o else _WORST for o, best in zip(suitable, least, strict=True)]
    # A page that names no place can go elsewhere, so it counts against a background only so much.
    return sum(min(each, _WORST) if can_leave else each for each in extra) / len(suitable)
