"""A likeness between the members of a story's family, where the words leave their looks to chance."""

from __future__ import annotations

from collections.abc import Mapping

from scenec.base.diagnostics import SceneError
from scenec.driver.books.page import Page
from scenec.ir import Object, Scene
from scenec.knowledge import kinship, lexicon, things
from scenec.knowledge.relations import kind_of
from scenec.select.troupe.looks import skin_from_words
from scenec.stage.figures.variety import skin_of


def with_family_likeness(pages: Mapping[int, Page]) -> Mapping[int, Page]:
    """Return the pages, advised to give the story's first person and their kin one skin."""
    people = [(page, thing) for page in pages.values() for thing in _people(_scene_of(page))]
    family = {page.characters.get(thing.id) for page, thing in people if _is_kin(thing, _scene_of(page))} - {None}
    if not family:
        return pages
    first_page, first = people[0]
    family |= {first_page.characters.get(first.id, first.id)}
    said = (skin_from_words(thing) for page, thing in people if page.characters.get(thing.id) in family)
    seed = _scene_of(first_page).value("seed", 0)
    skin = next((skin for skin in said if skin is not None), skin_of(seed))
    return {
        number: page.advised(skins={own: skin for own, name in page.characters.items() if name in family})
        for number, page in pages.items()
    }


def _scene_of(page: Page) -> Scene:
    try:
        return page.scene
    except SceneError:  # it is reported when the page is cast
        return Scene(())


def _people(scene: Scene) -> list[Object]:
    return [thing for thing in scene.objects if thing.count == 1 and things.is_person(lexicon.noun(thing.noun))]


def _is_kin(person: Object, scene: Scene) -> bool:
    """Whether they are a mother or the like, or someone's own, as a brother is."""
    ties = (line for line in scene.relations if kind_of(line).owns and person.id in (ref.id for ref in line.refs))
    ids = {thing.id for thing in _people(scene)}
    return kinship.is_family(lexicon.noun(person.noun)) or any({ref.id for ref in line.refs} <= ids for line in ties)
