"""Which objects are drawn, and which get no asset of their own because an owner or the background shows them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from msgspec import Struct, field

from scenec.assets.records import Background
from scenec.base.diagnostics import Diagnostic, warning
from scenec.base.records import replace
from scenec.ir import Object, Ref, Relation, Scene
from scenec.knowledge import lexicon, things
from scenec.knowledge.fittings import fitting_of
from scenec.knowledge.places import TABLE_TOP, is_table
from scenec.knowledge.relations import kind_of
from scenec.knowledge.surroundings import surrounds
from scenec.select.cast import ByFurniture
from scenec.select.catalogue import Catalogue
from scenec.select.landscape import (
    is_a_grove,
    is_all_in_the_room,
    is_entered,
    is_shown_by,
    is_the_place,
    is_the_rooms_own,
    is_the_surroundings,
    names_for,
)
from scenec.select.owners import owners_of
from scenec.select.room_furniture import fitted_to_a_room, placed_by_furniture
from scenec.select.table_tops import is_better_whole, is_laid_table, table_to_supply, would_dwarf


class DrawnObjects(Struct):
    objects: list[Object]  # to draw
    relations: list[Relation]  # among those and the places
    extras: dict[str, list[Object]] = field(default_factory=lambda: defaultdict(list))  # by their owner's id
    supplied: list[Object] = field(default_factory=list)  # the background must show them
    missing: list[Diagnostic] = field(default_factory=list)
    by_furniture: dict[str, ByFurniture] = field(default_factory=dict)  # by the id of a drawn object


def choose_drawn(
    scene: Scene,
    catalogue: Catalogue,
    drawn_before: Collection[tuple[str, str]] = (),
    compounds: bool = True,
    own_furniture: bool = True,
    background: str = "",
    said: Scene | None = None,
) -> DrawnObjects:
    """Sort the scene's objects by what shows them.

    `drawn_before` has the noun and footing of all that the lock draws, which stays drawn, and `background` is the
    lock's. `compounds` lets one asset show two things, and `own_furniture` lets a room's stand for what has an asset.
    With `said`, the scene with its actions, doors and the like are fitted to the room.
    """
    owners = owners_of(scene, catalogue, drawn_before, compounds)
    chosen = DrawnObjects([], [])
    for thing in (thing for thing in scene.objects if thing.id in owners):
        wearers = (r.subject.id for r in scene.relations if r.object.id == thing.id and _is_wearing(r))
        for owner in dict.fromkeys([owners[thing.id], *(name for name in wearers if name not in owners)]):
            chosen.extras[owner].append(thing)
    free = [thing for thing in scene.objects if thing.id not in owners]
    relations = list(_among(scene, {thing.id for thing in free}, owners))
    settled = _settled(free, catalogue, drawn_before, own_furniture, background)
    chosen.by_furniture = placed_by_furniture(scene, free, relations, catalogue, settled)
    pieces = {placing.piece for placing in chosen.by_furniture.values()}
    chosen.supplied += [thing for thing in free if thing in pieces]
    _sort_the_rest(
        chosen,
        [thing for thing in free if thing not in pieces],
        scene,
        catalogue,
        drawn_before,
        background,
        said or scene,
    )
    chosen.relations = list(_among(scene, {thing.id for thing in chosen.objects}, owners))
    if said and not any(is_table(thing.noun) for thing in chosen.supplied):
        is_kept = not {noun for noun, _ in drawn_before}.isdisjoint(
            t.noun for t in free if fitting_of(lexicon.noun(t.noun))
        )
        chosen.by_furniture = fitted_to_a_room(
            said, chosen.objects, catalogue, chosen.by_furniture, background * is_kept
        )
    return chosen


def _settled(
    objects: list[Object],
    catalogue: Catalogue,
    drawn_before: Collection[tuple[str, str]],
    own_furniture: bool,
    background: str,
) -> set[str]:
    """The ids of those that a room's furniture may not stand for, mostly since the lock shows them otherwise."""
    nouns = {noun for noun, _ in drawn_before}
    on_table_top = any(TABLE_TOP in asset.record.regions for asset in catalogue.library.backgrounds_named(background))
    return {
        thing.id
        for thing in objects
        if thing.noun in nouns
        or catalogue.library.is_own_class(thing.noun)
        or catalogue.withholds(thing.noun)
        or (on_table_top and is_table(thing.noun))
        or (not own_furniture and catalogue.can_draw(thing.noun))
    }


def _sort_the_rest(
    chosen: DrawnObjects,
    objects: list[Object],
    scene: Scene,
    catalogue: Catalogue,
    drawn_before: Collection[tuple[str, str]],
    background: str,
    said: Scene,
) -> None:
    """Add each object to the drawn, the supplied or the missing."""
    undrawable = [thing for thing in objects if not thing.asset and not catalogue.can_draw(thing.noun)]
    locked = {noun for noun, _ in drawn_before}
    entered = [thing for thing in objects if thing.noun not in locked and is_entered(thing, said)]
    named = [place.noun for place in scene.places]
    around = [thing for thing in objects if thing.noun not in locked and surrounds(lexicon.noun(thing.noun))]
    scenery = (thing.noun for thing in (*undrawable, *entered, *around))
    words = sorted({name for word in (*named, *scenery) for name in names_for(word)})
    backgrounds = [asset.record for asset in catalogue.library.likely_backgrounds([*words, TABLE_TOP])]
    there = [record for record in backgrounds if is_the_place(record, named)]
    undrawable += [
        t
        for t in entered
        if is_shown_by(t, scene, [r for r in backgrounds if is_the_place(r, [t.noun, *_lacking(r, scene)])])
    ]
    is_furnished = not locked and is_all_in_the_room(objects, scene, there)
    undrawable += [t for t in objects if t.noun not in locked and is_the_rooms_own(t, scene, there, is_furnished)]
    if any(thing in undrawable for thing in entered):  # trees would stand on the track
        undrawable += [
            t for t in objects if t.noun not in locked and is_a_grove(t) and is_shown_by(t, said, backgrounds)
        ]
    around = [thing for thing in around if is_the_surroundings(thing, said, backgrounds)]
    chosen.supplied += around
    objects = [thing for thing in objects if thing not in around]
    as_locked = [asset.record for asset in catalogue.library.backgrounds_named(background)]
    had_table = any(lexicon.noun(noun).category == TABLE_TOP for noun, _ in drawn_before)
    table = None
    if not (had_table or chosen.by_furniture) and any(
        TABLE_TOP in r.regions for r in (there or backgrounds) + as_locked
    ):
        drawable = [thing for thing in objects if thing not in undrawable or is_laid_table(thing, scene)]
        table = table_to_supply(scene, drawable)
        if table and not drawn_before and is_better_whole(table, drawable, scene, catalogue):
            table = None
    drawn = [thing for thing in objects if thing not in undrawable]
    for thing in objects:
        if thing is not table and thing not in undrawable:
            chosen.objects.append(thing)
        elif thing is not table and (catalogue.library.is_own_class(thing.noun) or would_dwarf(thing, drawn)):
            chosen.missing.append(catalogue.cannot_draw(thing))  # no background's may stand in for it
        elif thing is table or is_shown_by(thing, scene, as_locked if catalogue.withholds(thing.noun) else backgrounds):
            chosen.supplied.append(thing)
        else:
            chosen.missing.append(_lack_of(thing, catalogue, is_alone=len(objects) == len(undrawable)))


def _lacking(record: Background, scene: Scene) -> list[str]:
    """The words for the scene's places, but for the regions that the background has."""
    return [place.noun for place in scene.places if place.kind != "region" or place.noun not in record.regions]


def _lack_of(thing: Object, catalogue: Catalogue, is_alone: bool) -> Diagnostic:
    """A stripe or a reflection whose owner is not known is no missing object, unless it is all that there is."""
    if is_alone or not things.is_a_marking(lexicon.noun(thing.noun)) or catalogue.withholds(thing.noun):
        return catalogue.cannot_draw(thing)
    return warning(
        thing.span, f"the {thing.noun} is not shown: it is a part, and nothing in the scene is said to have it"
    )


def _is_wearing(relation: Relation) -> bool:
    return kind_of(relation).fixes == "worn" and not relation.negated


def _among(scene: Scene, drawn: set[str], owners: Mapping[str, str]) -> Iterator[Relation]:
    """The relations among those objects and the places. "A bird on his hat" is on him; "his jacket" says no more."""
    present = drawn | {place.id for place in scene.places}
    for relation in scene.relations:
        ids = [owners.get(ref.id, ref.id) for ref in relation.refs]
        is_moved = any(ref.id in owners for ref in relation.refs)
        is_said_by_extras = ids[0] == ids[1] or (_is_wearing(relation) and relation.object.id in owners)
        if present.issuperset(ids) and not (is_moved and is_said_by_extras):
            subject, other, *second = (
                ref if ref.id == name else Ref(name, span=ref.span)
                for ref, name in zip(relation.refs, ids, strict=True)
            )
            yield replace(relation, subject=subject, object=other, second=next(iter(second), None))
