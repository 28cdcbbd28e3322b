"""A mushroom pizza, of which no pack has a picture, is a pizza with mushrooms on it."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.base.records import replace
from scenec.ir import Object, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.parts import is_natural_part
from scenec.knowledge.relation_names import HAS
from scenec.knowledge.toppings import topping_on
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import implied_by, related


def with_flavours_as_toppings(scene: Scene, catalogue: Catalogue) -> Scene:
    lines = tuple(told for line in scene.statements for told in _told_apart(line, catalogue))
    return scene if len(lines) == len(scene.statements) else replace(scene, statements=lines)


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
