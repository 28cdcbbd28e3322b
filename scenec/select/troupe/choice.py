"""Cards or figures? Cards stay wherever they show what was said. If one person needs a figure, all get one."""

from __future__ import annotations

from dataclasses import replace

from scenec.assets.library import CLIPART, STARTER, Library
from scenec.ir import Object, Relation, Scene
from scenec.ir.actions import in_pairs
from scenec.ir.groups import group_sizes
from scenec.knowledge import lexicon
from scenec.select.cast import Cast
from scenec.select.catalogue import Catalogue, catalogue_of
from scenec.select.locked import locked_asset
from scenec.select.memory import Memory
from scenec.select.selection import resolve
from scenec.select.withholding import Withheld

MOST_FIGURES = 24  # a larger crowd is of cards, since each figure is built and drawn by itself
KEPT_CARDS = "figure"  # among a lock's undrawn nouns: its people are cards because it is older than figures
_LOOK = "look:"


def resolve_people(
    scene: Scene,
    library: Library | None,
    memory: Memory,
    allow_missing: bool = False,
    withheld: Withheld | None = None,
    own_furniture: bool = True,
) -> tuple[Cast, Memory]:
    """As `resolve`, with figures for the people where cards would not show what the scene says."""
    people = _people(scene, catalogue_of(library)) if library else frozenset()
    figures = {name for name, old in memory.objects.items() if _LOOK in old.state}
    of_cards = replace(memory, objects={name: old for name, old in memory.objects.items() if name not in figures})
    asset = next(filter(None, (pack.figure() for pack in library.packs)), None) if library and people else None
    if asset is None:
        return resolve(in_pairs(scene), library, of_cards, allow_missing, withheld, own_furniture)
    assert library is not None
    from scenec.assets.actions import table_of
    from scenec.select.troupe.shortfalls import cards_fall_short
    from scenec.select.troupe.troupe import Troupe

    for name in sorted(figures - memory.rerolled) if memory.keeps_assets else ():
        if name.partition("[")[0] in people:
            asset = locked_asset(library.figures_named(memory.objects[name].asset), memory.objects[name], name, library)
    troupe = Troupe(scene, people, asset, table_of(library), memory)
    if not any(name.partition("[")[0] in people for name in figures):
        cards = resolve(in_pairs(scene), library, of_cards, allow_missing, withheld, own_furniture)
        if not cards_fall_short(cards[0], troupe, catalogue_of(library)):
            return cards
        if _is_from_before_figures(cards[0], cards[1]):
            return replace(cards[0], undrawn=tuple(sorted({*cards[0].undrawn, KEPT_CARDS}))), cards[1]
    cast, kept = resolve(troupe.scene, library, memory, allow_missing, withheld, own_furniture, troupe)
    return replace(cast, scene=in_pairs(scene)), kept


def _people(scene: Scene, catalogue: Catalogue) -> frozenset[str]:
    """The ids of those who may be figures: a pinned asset and a user's own pictures are never passed over."""

    def may_be_figure(thing: Object) -> bool:
        if lexicon.noun(thing.noun).kind != "person" or thing.asset:
            return False
        packs = {shelf.pack for shelf in catalogue.shelves(thing.noun) if not shelf.general}
        return all(pack.name in (STARTER, CLIPART) or pack.figure() for pack in packs) and catalogue.can_draw(
            thing.noun
        )

    ids, sizes = frozenset(thing.id for thing in scene.objects if may_be_figure(thing)), group_sizes(scene)
    return ids if sum(sizes[name] for name in ids) <= MOST_FIGURES else frozenset()


def _is_from_before_figures(cast: Cast, memory: Memory) -> bool:
    """Whether the lock is from a scenec that had no figures, and nothing has been said of its people since."""
    view = memory.view
    if view is None or not (view.lens is None or KEPT_CARDS in view.undrawn):
        return False
    people = {actor.role.thing.id for actor in cast.actors if actor.role.noun.kind == "person"}
    concerned = people | {r.object.id for r in cast.scene.relations if _is_done_by(r, people)}
    roles = [actor.role for actor in cast.actors if actor.role.thing.id in concerned]
    olds = [(role, memory.objects.get(role.name)) for role in roles]
    return all(old and old.asked == role.asked and role.name not in memory.rerolled for role, old in olds)


def _is_done_by(relation: Relation, people: set[str]) -> bool:
    return relation.quoted and relation.subject.id in people
