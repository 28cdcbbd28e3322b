"""Cards or figures? People are figures, so that each keeps one look whatever they do.

Cards stay while they show what was said, if they are a user's own pictures or a lock has them.
"""

from __future__ import annotations

from scenec.assets.library import Library
from scenec.base.diagnostics import Diagnostic, warning
from scenec.base.records import replace
from scenec.ir import Object, Place, Relation, Scene
from scenec.ir.actions import in_pairs
from scenec.ir.groups import group_name
from scenec.knowledge import lexicon
from scenec.knowledge.group_sizes import group_sizes
from scenec.knowledge.relations import kind_of
from scenec.select.cast import Cast
from scenec.select.catalogue import Catalogue, catalogue_of
from scenec.select.completion import completed
from scenec.select.locked import locked_asset
from scenec.select.memory import Memory
from scenec.select.menagerie.retelling import retold_for_animals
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
    """As `resolve`, with figures for the people."""
    options = allow_missing, withheld, own_furniture
    if library:
        is_old = _predates_figures(memory)
        scene = completed(retold_for_animals(scene, not is_old), catalogue_of(library), not is_old)
    figures = {name for name, old in memory.objects.items() if _LOOK in old.state}
    of_cards = replace(memory, objects={name: old for name, old in memory.objects.items() if name not in figures})
    people = _people(scene, catalogue_of(library)) if library else {}
    asset = next(filter(None, (pack.figure() for pack in library.packs)), None) if library and people else None
    if library is None or asset is None:
        return resolve(in_pairs(scene), library, of_cards, *options)
    were_figures = sorted(name for name in figures if group_name(name) in people)
    tries_cards = not were_figures and (any(people.values()) or _has_card_people(of_cards, scene))
    cards = resolve(in_pairs(scene), library, of_cards, *options) if tries_cards else None
    if cards and _only_stand(cards[0], frozenset(people)):
        return cards
    from scenec.assets.actions import table_of
    from scenec.select.troupe.shortfalls import cards_fall_short
    from scenec.select.troupe.troupe import Troupe

    for name in (name for name in were_figures if memory.keeps_assets and name not in memory.rerolled):
        asset = locked_asset(library.figures_named(memory.objects[name].asset), memory.objects[name], name, library)
    troupe = Troupe(scene, frozenset(people), asset, table_of(library), memory)
    if cards and not cards_fall_short(cards[0], troupe, catalogue_of(library)):
        return cards
    if cards and _is_from_before_figures(*cards):
        return replace(cards[0], undrawn=tuple(sorted({*cards[0].undrawn, KEPT_CARDS}))), cards[1]
    cast, kept = resolve(troupe.scene, library, memory, *options, troupe)
    notes = (_passed_over(scene.by_id[name], pack) for name, pack in people.items() if pack)
    return replace(cast, scene=in_pairs(scene), warnings=(*cast.warnings, *notes)), kept


def _has_card_people(memory: Memory, scene: Scene) -> bool:
    """Whether the lock draws someone as a card. A person who is pinned to one says nothing of the others."""
    pinned = {thing.id for thing in scene.objects if thing.asset}
    olds = (old for name, old in memory.objects.items() if old.asset and group_name(name) not in pinned)
    return any(lexicon.noun(old.noun).kind == "person" for old in olds)


def _passed_over(person: Object | Place, pack: str) -> Diagnostic:
    message = f"the pictures in '{pack}' do not show all that is said of the people, so {person.id} is a posed figure"
    return warning(person.span, message, "to keep one of those pictures, name it with asset:")


def _only_stand(cards: Cast, people: frozenset[str]) -> bool:
    """Whether so little is said of them that the table of actions, which is slow to read, need not be."""
    lines = (r for r in cards.scene.relations if not people.isdisjoint(ref.id for ref in r.refs))
    actors = (actor for actor in cards.actors if actor.role.thing.id in people)
    return not any(line.quoted or kind_of(line).pairs_off for line in lines) and not any(
        actor.role.thing.attributes or actor.role.extras or actor.role.support or actor.stands_in for actor in actors
    )


def _people(scene: Scene, catalogue: Catalogue) -> dict[str, str]:
    """The ids of those who may be figures, each with the user's pack that has pictures of them, or else ""."""
    people, keeps_own = {}, catalogue.library.for_training and not catalogue.library.mixes
    for thing in scene.objects:
        if lexicon.noun(thing.noun).kind == "person" and not thing.asset and catalogue.can_draw(thing.noun):
            packs = (shelf.pack for shelf in catalogue.shelves(thing.noun) if not shelf.general)
            own = next((pack.name for pack in packs if pack in catalogue.library.own_packs and not pack.figure()), "")
            if not (own and keeps_own):
                people[thing.id] = own
    sizes = group_sizes(scene)
    return people if sum(sizes[name] for name in people) <= MOST_FIGURES else {}


def _predates_figures(memory: Memory) -> bool:
    return memory.view is not None and (memory.view.lens is None or KEPT_CARDS in memory.view.undrawn)


def _is_from_before_figures(cast: Cast, memory: Memory) -> bool:
    """Whether the lock is from a scenec that had no figures, and nothing has been said of its people since."""
    if not _predates_figures(memory):
        return False
    people = {actor.role.thing.id for actor in cast.actors if actor.role.noun.kind == "person"}
    concerned = people | {r.object.id for r in cast.scene.relations if _is_done_by(r, people)}
    roles = [actor.role for actor in cast.actors if actor.role.thing.id in concerned]
    olds = [(role, memory.objects.get(role.name)) for role in roles]
    return all(old and old.asked == role.asked and role.name not in memory.rerolled for role, old in olds)


def _is_done_by(relation: Relation, people: set[str]) -> bool:
    return relation.quoted and relation.subject.id in people
