"""Which objects get no cut-out of their own, because an owner's cut-out or the background shows them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from scenec.base.diagnostics import Diagnostic
from scenec.ir import Object, Ref, Relation, Scene
from scenec.ir.groups import group_sizes
from scenec.knowledge import lexicon
from scenec.knowledge.lexicon.nouns import BOARDS
from scenec.knowledge.places import TABLE_TOP, is_table
from scenec.knowledge.things import is_eyewear, is_headwear
from scenec.select.catalogue import Catalogue

_ATTACHABLE = ("backpack", "handbag", "tie", "baseball glove")
_TABLE_TOP_METRES = 0.55  # the largest thing that a close view of a table has room for
_LEGIBLE_ON_A_TABLE = 0.075  # metres, when the whole table is in view
_TABLE_TOP_ROW = 1.5  # the summed widths


@dataclass
class DrawnObjects:
    objects: list[Object]  # to draw
    relations: list[Relation]  # among those and the places
    extras: dict[str, list[Object]] = field(default_factory=lambda: defaultdict(list))
    supplied: list[Object] = field(default_factory=list)
    missing: list[Diagnostic] = field(default_factory=list)


def choose_drawn(
    scene: Scene, catalogue: Catalogue, drawn_before: Collection[tuple[str, str]] = (), compounds: bool = True
) -> DrawnObjects:
    """What the lock shows as a cut-out of its own stays one."""
    sizes = group_sizes(scene)
    chosen = DrawnObjects([], [])
    owners: dict[str, str] = {}
    uses = Counter(ref.id for r in scene.relations if all(ref.id in sizes for ref in r.refs) for ref in r.refs)
    for relation in sorted(scene.relations, key=repr):
        owner, extra = _owner_and_extra(relation, scene)
        if owner and extra and extra.id not in owners and _final(owner.id, owners) != extra.id:
            whole = uses[extra.id] == 1 and not any(ref.members for ref in relation.refs)
            apart = (extra.noun, "held") in drawn_before or (owner.noun, "on") in drawn_before
            gear = (
                compounds
                and not apart
                and whole
                and sizes[owner.id] == sizes[extra.id]
                and _comes_as_compound(owner, extra, catalogue)
            )
            if gear or _is_part_of_owner(extra, owner, relation, catalogue):
                owners[extra.id] = owner.id

    undrawn = sorted({thing.noun for thing in scene.objects if not catalogue.can_draw(thing.noun)})
    backgrounds = [asset.record for asset in catalogue.library.likely_backgrounds(undrawn)]
    scenery = {word for record in backgrounds for word in record.shows}
    for thing in scene.objects:
        noun = lexicon.noun(thing.noun)
        if thing.id in owners:
            chosen.extras[_final(thing.id, owners)].append(thing)
        elif thing.asset or catalogue.can_draw(thing.noun) or _is_laid_counter(thing, scene):
            chosen.objects.append(thing)
        elif scenery & {noun.word, *noun.synonyms} and _may_be_scenery(thing, scene):
            chosen.supplied.append(thing)
        else:
            chosen.missing.append(catalogue.cannot_draw(thing))

    had_table = any(lexicon.noun(noun).category == TABLE_TOP for noun, _ in drawn_before)
    if not had_table and any(TABLE_TOP in record.regions for record in backgrounds):
        table = _table_to_supply(scene, chosen.objects, sizes)
        if table and (drawn_before or not _is_better_whole(table, chosen.objects, sizes, scene, catalogue)):
            chosen.objects.remove(table)
            chosen.supplied.append(table)
    for counter in [thing for thing in chosen.objects if not thing.asset and not catalogue.can_draw(thing.noun)]:
        chosen.objects.remove(counter)
        chosen.missing.append(catalogue.cannot_draw(counter))

    present = {thing.id for thing in chosen.objects} | {place.id for place in scene.places}
    for relation in scene.relations:
        ids = [_final(ref.id, owners) for ref in relation.refs]
        moved = any(ref.id in owners for ref in relation.refs)
        # "A bird on his hat" is a bird on him; "his jacket" says no more.
        if present.issuperset(ids) and not (moved and ids[0] == ids[1]):
            subject, other, *second = (
                r if r.id == i else Ref(i, span=r.span) for r, i in zip(relation.refs, ids, strict=True)
            )
            chosen.relations.append(replace(relation, subject=subject, object=other, second=next(iter(second), None)))
    return chosen


def _final(name: str, owners: dict[str, str]) -> str:
    while name in owners:
        name = owners[name]
    return name


def _owner_and_extra(relation: Relation, scene: Scene) -> tuple[Object | None, Object | None]:
    subject, other = scene.by_id[relation.subject.id], scene.by_id[relation.object.id]
    if relation.negated or not isinstance(subject, Object) or not isinstance(other, Object):
        return None, None
    kinds = lexicon.noun(subject.noun).kind, lexicon.noun(other.noun).kind
    if relation.name in ("wearing", "has", "holding", "riding") or kinds == ("person", "clothing"):
        return subject, other
    is_posed = any(look.key == "pose" and look.value != "standing" for look in subject.attributes)
    if relation.name == "on" and kinds[0] == "person" and lexicon.noun(other.noun).category in BOARDS and not is_posed:
        return subject, other
    if relation.name == "on" and (kinds == ("clothing", "person") or kinds[0] in ("part", "body part")):
        return other, subject
    if relation.name == "in" and _is_poured(subject.noun) and "container" in lexicon.noun(other.noun).traits:
        return other, subject
    return None, None


def _is_poured(word: str) -> bool:
    return bool({"drink", "soup", "sauce", "condiment", "mustard", "ketchup"} & {word, *lexicon.noun(word).broader})


def _is_part_of_owner(extra: Object, owner: Object, relation: Relation, catalogue: Catalogue) -> bool:
    kind, drawable = lexicon.noun(extra.noun).kind, bool(extra.asset or catalogue.can_draw(extra.noun))
    if kind in ("body part", "part"):
        return relation.name != "holding" or not drawable
    if _is_poured(extra.noun):  # the cut-out of "wine" is a bottle, which is not what a glass holds
        return relation.name == "in"
    worn = relation.name == "wearing" or (kind == "clothing" and relation.name != "holding")
    attachable = is_headwear(extra.noun) or lexicon.noun(extra.noun).category in _ATTACHABLE
    attachable |= is_eyewear(extra.noun) and any(catalogue.shows(owner.noun, "face"))
    return worn and not (drawable and attachable)


def _comes_as_compound(owner: Object, extra: Object, catalogue: Catalogue) -> bool:
    noun = lexicon.noun(extra.noun)
    particular = extra.attributes or extra.asset or extra.at or extra.height or owner.asset
    if particular and catalogue.can_draw(extra.noun):
        return False
    return any(any(catalogue.shows(owner.noun, word)) for word in {noun.word, noun.category, *noun.synonyms})


def _is_laid_counter(thing: Object, scene: Scene) -> bool:
    """With no cut-out of a counter, a table top in the background may still carry what is on it."""
    return is_table(thing.noun) and any(r.name == "on" and r.object.id == thing.id for r in scene.relations)


def _may_be_scenery(thing: Object, scene: Scene) -> bool:
    """Scenery cannot be counted, pinned, or have things put on or beside it."""
    loose = {"behind", "in front of", "near", "under", "below", "above", "has", "in", "facing"}
    if "surface" in lexicon.noun(thing.noun).traits and lexicon.noun(thing.noun).kind == "scenery":
        loose |= {"on", "riding"}  # a hill or a wave is the background's own ground
    return (
        (thing.count == 1 or isinstance(thing.count, str))
        and not (thing.at or thing.height)
        and all(
            r.quoted or r.name in loose or scene.by_id[r.object.id] in scene.places
            for r in scene.relations
            if thing.id in (ref.id for ref in r.refs)
        )
    )


def _is_better_whole(
    table: Object, objects: list[Object], sizes: dict[str, int], scene: Scene, catalogue: Catalogue
) -> bool:
    """A close view shows no legs, so in a drawing, or with only one thing on it, it could be any wooden surface."""
    others = [thing for thing in objects if thing is not table]
    is_bare = sum(sizes[thing.id] for thing in others) == 1 or scene.value("style") == "clipart"
    are_legible = all(
        max(lexicon.noun(t.noun).height, lexicon.noun(t.noun).width) >= _LEGIBLE_ON_A_TABLE for t in others
    )
    return is_bare and are_legible and catalogue.can_draw(table.noun)


def _table_to_supply(scene: Scene, objects: list[Object], sizes: dict[str, int]) -> Object | None:
    """When all else is small and on one plain table, a close view of a table top shows it best."""
    plain = ("table", TABLE_TOP, "kitchen table", "table top")
    tables = [
        t for t in objects if t.noun in plain or (is_table(t.noun) and "canopy" not in lexicon.noun(t.noun).traits)
    ]
    if len(tables) != 1 or len(objects) == 1 or any(place.kind == "region" for place in scene.places):
        return None
    (table,) = tables
    if replace(table, attributes=()) != Object(table.id, table.noun) or {a.value for a in table.attributes} - {
        "wooden"
    }:
        return None
    if any("indoor" not in lexicon.noun(place.noun).traits for place in scene.places):
        return None
    about_table = [r for r in scene.relations if table.id in (ref.id for ref in r.refs)]
    about_table = [r for r in about_table if scene.by_id[r.object.id] not in scene.places]
    rests = all(not r.negated and r.name == ("has" if r.subject.id == table.id else "on") for r in about_table)
    others = [(lexicon.noun(thing.noun), sizes[thing.id], thing.id) for thing in objects if thing is not table]
    involved = {ref.id for r in scene.relations for ref in r.refs}
    small = all(max(noun.height, noun.width) <= _TABLE_TOP_METRES and name in involved for noun, _, name in others)
    roomy = sum(noun.width * size for noun, size, _ in others) <= _TABLE_TOP_ROW
    lifeless = all(noun.kind != "animal" for noun, _, _ in others)
    return table if about_table and rests and small and roomy and lifeless else None
