"""What food is made of: a mushroom pizza has mushrooms on it, and food that includes fries is those fries."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.base.records import replace
from scenec.ir import Object, Place, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.meals import is_any_food
from scenec.knowledge.parts import is_natural_part
from scenec.knowledge.relation_names import HAS
from scenec.knowledge.relations import kind_of
from scenec.knowledge.toppings import topping_on
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import implied_by, related, relations_of


def with_flavours_as_toppings(scene: Scene, catalogue: Catalogue) -> Scene:
    lines = tuple(told for line in scene.statements for told in _told_apart(line, catalogue))
    return scene if len(lines) == len(scene.statements) else replace(scene, statements=lines)


def with_food_told_by_its_parts(scene: Scene) -> Scene:
    """Return the scene with what some "food" is said to have in its place, where that is on a dish."""
    for food in [thing for thing in scene.objects if is_any_food(lexicon.noun(thing.noun))]:
        lines = relations_of(food, scene)
        own = [r for r in lines if r.subject.id == food.id and kind_of(r).owns and _is_food(scene.by_id[r.object.id])]
        rest = [line for line in lines if line not in own]
        if own and len(rest) == 1 and (kind_of(rest[0]).owns or kind_of(rest[0]).rests):
            end = "subject" if rest[0].subject.id == food.id else "object"
            served = (replace(rest[0], **{end: line.object}) for line in own)
            scene = replace(scene, statements=(*(s for s in scene.statements if s not in (food, *lines)), *served))
    return scene


def _is_food(thing: Object | Place) -> bool:
    return lexicon.noun(thing.noun).kind == "food"


def _told_apart(line: Statement, catalogue: Catalogue) -> Iterator[Statement]:
    if isinstance(line, Object) and not line.asset and lexicon.noun(line.noun).kind == "food":
        flavour, _, rest = line.noun.partition(" ")
        dish = lexicon.noun(rest or flavour)
        is_topped = rest and (topping_on(dish, flavour) or is_natural_part(flavour, dish))
        if is_topped and all(shelf.general for shelf in catalogue.shelves(line.noun)):
            topping = implied_by(line, flavour)
            yield from (replace(line, noun=rest), topping, related(line, HAS, topping))
            return
    yield line
