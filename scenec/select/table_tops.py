"""When a table is best shown by a background that is a close view of its top."""

from __future__ import annotations

from collections.abc import Sequence

from scenec.base.records import replace
from scenec.ir import DRAWN_STYLES, Object, Scene
from scenec.knowledge import lexicon, things
from scenec.knowledge.arrangements import is_laid_flat
from scenec.knowledge.group_sizes import group_sizes
from scenec.knowledge.places import TABLE_TOP_LOOKS, is_plain_table, is_table
from scenec.knowledge.relations import kind_of
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import is_implied

_LARGEST = 0.55  # metres: the largest thing that a close view of a table has room for
_LONGEST_ROW = 1.5  # metres: the summed widths
_LEGIBLE_ON_A_TABLE, _LEGIBLE_IF_FLAT = 0.075, 0.22  # metres, when the whole table is in view


def is_laid_table(thing: Object, scene: Scene) -> bool:
    """Whether it is a table or a counter with something on it, for which a table top may stand."""
    return is_table(thing.noun) and any(kind_of(r).fixes == "on" and r.object.id == thing.id for r in scene.relations)


def table_to_supply(scene: Scene, objects: Sequence[Object]) -> Object | None:
    """The one plain table, if all else is small and on it."""
    tables = [thing for thing in objects if is_plain_table(thing.noun)]
    is_indoors = all(place.kind != "region" and "indoor" in lexicon.noun(place.noun).traits for place in scene.places)
    if len(tables) != 1 or len(objects) == 1 or not is_indoors:
        return None
    (table,) = tables
    looks = {look.value for look in table.attributes}
    if replace(table, attributes=()) != Object(table.id, table.noun) or looks - TABLE_TOP_LOOKS:
        return None
    others = [thing for thing in objects if thing is not table]
    return table if _only_carries(table, scene) and _fit_a_close_view(others, scene) else None


def is_better_whole(table: Object, objects: Sequence[Object], scene: Scene, catalogue: Catalogue) -> bool:
    """A close view shows no legs, so in a drawing, or with only one thing on it, it could be any wooden surface.

    That is no loss where nobody asked for the table.
    """
    others, sizes = [thing for thing in objects if thing is not table], group_sizes(scene)
    is_bare = (sum(sizes[thing.id] for thing in others) == 1 and not is_implied(table)) or scene.value(
        "style"
    ) in DRAWN_STYLES
    nouns = (lexicon.noun(thing.noun) for thing in others)
    are_legible = all(things.extent(n) >= (_LEGIBLE_IF_FLAT if is_laid_flat(n) else _LEGIBLE_ON_A_TABLE) for n in nouns)
    return is_bare and are_legible and catalogue.can_draw(table.noun)


def would_dwarf(table: Object, objects: Sequence[Object]) -> bool:
    """Whether it is a table whose close view would have a person or some other large thing standing on it."""
    others = (lexicon.noun(thing.noun) for thing in objects if thing is not table)
    return is_table(table.noun) and any(things.extent(noun) > _LARGEST for noun in others)


def _only_carries(table: Object, scene: Scene) -> bool:
    about_it = [r for r in scene.relations if table.id in (ref.id for ref in r.refs)]
    about_it = [r for r in about_it if scene.by_id[r.object.id] not in scene.places]
    return bool(about_it) and all(
        not r.negated and (kind_of(r).owns if r.subject.id == table.id else kind_of(r).fixes == "on") for r in about_it
    )


def _fit_a_close_view(objects: Sequence[Object], scene: Scene) -> bool:
    sizes, involved = group_sizes(scene), {ref.id for r in scene.relations for ref in r.refs}
    nouns = {thing.id: lexicon.noun(thing.noun) for thing in objects}
    are_small = all(things.extent(noun) <= _LARGEST and not things.is_animal(noun) for noun in nouns.values())
    row = sum(noun.width * sizes[name] for name, noun in nouns.items())
    return are_small and involved.issuperset(nouns) and row <= _LONGEST_ROW
