"""The looks that a story leaves to chance, chosen so that kin are alike and no two people dress alike."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from scenec.assets.figures.records import Figure
from scenec.base.chance import lucky_number
from scenec.base.diagnostics import SceneError
from scenec.driver.books.page import Page
from scenec.ir import Object, Scene
from scenec.knowledge import kinship, lexicon, things
from scenec.knowledge.relations import kind_of
from scenec.select.troupe.looks import NUMBERS, given_number, plain_look
from scenec.stage.figures.look import Look
from scenec.stage.figures.variety import dress_alike, skin_of

_MOST_TRIES = 120
_LIKE_SKIN = 0.08


def with_first_looks(pages: Mapping[int, Page]) -> Mapping[int, Page]:
    """Return the pages, advised of a look for each person who has no name, for use where the lock has none."""
    people: dict[str, Object] = {}
    family: set[str] = set()
    figure, seed = None, 0
    for page in pages.values():
        with suppress(SceneError):  # it is reported when the page is cast
            for person in (person for person in _people(page.scene) if person.id in page.characters):
                people.setdefault(page.characters[person.id], person)
                family |= {page.characters[person.id]} if _is_kin(person, page.scene) else set()
                figure, seed = figure or _figure_of(page), page.scene.value("seed", 0)
    if figure is None or len(people) < 2:
        return pages
    numbers = _numbers(people, family and family | {next(iter(people))}, figure, seed)
    return {
        number: page.advised(numbers={own: numbers[name] for own, name in page.characters.items() if name in numbers})
        for number, page in pages.items()
    }


def _numbers(people: Mapping[str, Object], family: set[str], figure: Figure, seed: int) -> dict[str, int]:
    given = ((name, person, given_number(person)) for name, person in people.items())
    looks: dict[str, Look] = {name: plain_look(p, figure, number) for name, p, number in given if number is not None}
    numbers = {}
    for name, person in ((name, person) for name, person in people.items() if name not in looks):
        skin = next((look.skin for other, look in looks.items() if other in family and name in family), None)
        first = lucky_number(seed, name, "")
        tries = [each % NUMBERS for each in range(first, first + _MOST_TRIES)]
        kindred = [number for number in tries if skin is None or abs(skin_of(number) - skin) < _LIKE_SKIN] or tries
        candidates = ((number, plain_look(person, figure, number)) for number in kindred)
        distinct = (n for n, look in candidates if not any(dress_alike(figure, look, o) for o in looks.values()))
        numbers[name] = next(distinct, kindred[0])
        looks[name] = plain_look(person, figure, numbers[name])
    return numbers


def _figure_of(page: Page) -> Figure | None:
    figures = (pack.figure() for pack in (page.library.packs if page.library else ()))
    return next((asset.record for asset in figures if asset), None)


def _people(scene: Scene) -> list[Object]:
    return [thing for thing in scene.objects if thing.count == 1 and things.is_person(lexicon.noun(thing.noun))]


def _is_kin(person: Object, scene: Scene) -> bool:
    """Whether they are a mother or the like, or someone's own, as a brother is."""
    ties = (line for line in scene.relations if kind_of(line).owns and person.id in (ref.id for ref in line.refs))
    ids = {thing.id for thing in _people(scene)}
    return kinship.is_family(lexicon.noun(person.noun)) or any({ref.id for ref in line.refs} <= ids for line in ties)
