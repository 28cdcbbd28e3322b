"""What nobody keeps on the floor is put where it is kept: food on a table, a television on a cabinet."""

from __future__ import annotations

from collections.abc import Sequence

from scenec.base.records import replace
from scenec.ir import DRAWN_STYLES, Object, Place, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon, spares, things
from scenec.knowledge import relation_names as rel
from scenec.knowledge.fittings import kept_on
from scenec.knowledge.mishaps import is_dropped
from scenec.knowledge.relations import kind_of
from scenec.knowledge.staged_verbs import leaves_in_place
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import extended, implied_by, related, relations_of
from scenec.select.setting_off import is_a_still_life

_MOST_APPLIANCES_ON_ONE = 4
_BULKY = 0.45  # metres; with its support, such a thing still reads as being beside another


def with_things_raised(scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with a support for each appliance or small thing that nothing else holds up."""
    scene = _with_edges_used(scene, catalogue)
    if scene.option("background") or scene.option("view") or catalogue.library.for_training:
        return scene
    for noun, appliances in _appliances_by_support(scene).items():
        named = (
            thing for thing in scene.objects if thing == Object(thing.id, thing.noun) and thing.noun.endswith(noun)
        )
        scene = _put_on(next(named, implied_by(appliances[0], noun)), appliances, scene, catalogue)
    loose, places = _loose_things(scene), [lexicon.noun(place.noun) for place in scene.places]
    if not loose or not (wanted := spares.table_for([lexicon.noun(thing.noun) for thing in loose], places)):
        return scene
    at_hand = (thing for thing in scene.objects if spares.is_a_counter(lexicon.noun(thing.noun)) and thing.count == 1)
    return _put_on(next(at_hand, implied_by(loose[0], wanted)), loose, scene, catalogue)


def _put_on(support: Object, loads: Sequence[Object], scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with the loads on the support, which is added if it is new and can be drawn."""
    is_new = support.id not in scene.by_id
    if is_new and not catalogue.can_draw(support.noun):
        return scene
    added: list[Statement] = [*[support] * is_new, *(related(thing, rel.ON, support) for thing in loads)]
    small = (thing for thing in loads if not kept_on(lexicon.noun(thing.noun)))
    retold = {line: _at(support, line, thing, scene) for thing in small for line in relations_of(thing, scene)}
    statements = (retold.get(line, line) if isinstance(line, Relation) else line for line in scene.statements)
    return replace(scene, statements=tuple(dict.fromkeys((*statements, *added))))


def _appliances_by_support(scene: Scene) -> dict[str, list[Object]]:
    if is_a_still_life(scene) or any("indoor" not in lexicon.noun(place.noun).traits for place in scene.places):
        return {}
    loads: dict[str, list[Object]] = {}
    for thing in scene.objects:
        if (support := kept_on(lexicon.noun(thing.noun))) and _is_unplaced(thing, scene):
            loads.setdefault(support, []).append(thing)
    return {support: load for support, load in loads.items() if len(load) <= _MOST_APPLIANCES_ON_ONE}


def _is_unplaced(thing: Object, scene: Scene) -> bool:
    """Whether all that is said of it is which room it is in."""
    is_free = not (thing.is_pinned or thing.asset or thing.arrange) and thing.count in (1, 2, 3, "some")
    for line in relations_of(thing, scene):
        ends = [scene.by_id[ref.id] for ref in line.refs if ref.id != thing.id]
        is_free &= all(not isinstance(end, Object) and end.kind == "setting" for end in ends) or (
            (kind_of(line).adjoins or _is_by_a_seat(thing, line, scene))
            and lexicon.noun(thing.noun).width > _BULKY
            and not line.negated
        )
    return is_free


def _is_by_a_seat(thing: Object, line: Relation, scene: Scene) -> bool:
    is_had = kind_of(line).owns and line.object.id == thing.id
    return is_had and "seat" in lexicon.noun(scene.by_id[line.subject.id].noun).traits


def _loose_things(scene: Scene) -> list[Object]:
    """Those that are only by a person, in a room, or full of food, and the unrelated ones that join them."""
    if scene.value("style") in DRAWN_STYLES and not scene.places and not any(map(_is_a_person, scene.objects)):
        return []  # a drawing's vessels are so large that one would dwarf its table
    loose = [thing for thing in scene.objects if _is_loose(thing, scene)]
    return [*loose, *(thing for thing in scene.objects if _is_unrelated(thing, scene))] if loose else []


def _with_edges_used(scene: Scene, catalogue: Catalogue) -> Scene:
    """What is by a sink is on its edge, and what is by a bed is on the bedside table."""
    for line in (line for line in scene.relations if kind_of(line).adjoins and not (line.negated or line.quoted)):
        thing, other = (scene.by_id[ref.id] for ref in line.refs[:2])
        if not (isinstance(thing, Object) and isinstance(other, Object)):
            continue
        is_a_sink, noun = spares.is_a_sink(lexicon.noun(other.noun)), spares.side_table_of(lexicon.noun(other.noun))
        if not (is_a_sink or (noun and catalogue.can_draw(noun))) or not (load := _load_by(other, thing, scene)):
            continue
        below = other if is_a_sink else implied_by(other, noun)
        scene = replace(scene, statements=tuple(each for each in scene.statements if each is not line))
        if below.id not in scene.by_id:
            name = line.name if kind_of(line).orders_sideways else rel.BESIDE
            scene = extended(scene, (below, replace(line, subject=Ref(below.id), name=name)))
        scene = extended(scene, {related(load, rel.ON, below)} - set(scene.relations))
    return scene


def _load_by(host: Object, thing: Object, scene: Scene) -> Object | None:
    """Return the small thing, or the cup that it is in, if nothing but being by the host says where that is."""
    ties = [r for r in scene.relations if all(isinstance(scene.by_id[ref.id], Object) for ref in r.refs)]
    holders = (scene.by_id[r.object.id] for r in ties if r.subject.id == thing.id and kind_of(r).encloses)
    load = next(holders, thing)
    assert isinstance(load, Object)
    own = (r for r in ties if load.id in (r.subject.id, r.object.id) and not _content(r, load, scene))
    is_free = all(r.object.id.partition(".")[0] == host.id and _leaves_it_free(r) for r in own) and not load.is_pinned
    return load if is_free and spares.belongs_on_a_table(lexicon.noun(load.noun), is_served=False) else None


def _leaves_it_free(line: Relation) -> bool:
    return not line.quoted and (kind_of(line).adjoins or kind_of(line).rests_on_top)


def _is_a_person(thing: Object) -> bool:
    return things.is_person(lexicon.noun(thing.noun))


def _at(table: Object, line: Relation, thing: Object, scene: Scene) -> Relation:
    """Whoever was by the thing is at its table."""
    who = line.object if line.subject.id == thing.id else line.subject
    is_by_it = kind_of(line).adjoins and isinstance(scene.by_id[who.id], Object)
    return Relation(who, rel.NEAR, Ref(table.id), span=line.span) if is_by_it else line


def _is_loose(thing: Object, scene: Scene) -> bool:
    lines = relations_of(thing, scene)
    contents = [other for line in lines if (other := _content(line, thing, scene))]
    is_served = bool(contents) and all(spares.is_set_out(lexicon.noun(other.noun)) for other in contents)
    if thing.is_pinned or not spares.belongs_on_a_table(lexicon.noun(thing.noun), is_served):
        return False
    if any(is_dropped(look.value) for look in thing.attributes):
        return False
    elsewhere = (line for other in contents for line in relations_of(other, scene) if line not in lines)
    if any(line.quoted or kind_of(line).in_hand or _rests_on_a_thing(line, scene) for line in elsewhere):
        return False  # it is in use, or goes where its contents are said to be
    others = [line for line in lines if not _content(line, thing, scene)]
    return all(_leaves_it_loose(line, thing, scene) for line in others) and (is_served or bool(others))


def _rests_on_a_thing(line: Relation, scene: Scene) -> bool:
    below = scene.by_id[line.object.id]
    return kind_of(line).rests and isinstance(below, Object) and lexicon.noun(below.noun).kind != "food"


def _is_unrelated(thing: Object, scene: Scene) -> bool:
    """Whether nothing is said of it, so that it joins the others on their table."""
    is_free = not (thing.is_pinned or relations_of(thing, scene))
    return is_free and spares.belongs_on_a_table(lexicon.noun(thing.noun), is_served=False)


def _content(line: Relation, thing: Object, scene: Scene) -> Object | None:
    """Return what the line puts on or in the thing."""
    kind = kind_of(line)
    holder, held = (line.subject, line.object) if kind.owns else (line.object, line.subject)
    other = scene.by_id[held.id]
    return other if holder.id == thing.id and (kind.owns or kind.rests) and isinstance(other, Object) else None


def _leaves_it_loose(line: Relation, thing: Object, scene: Scene) -> bool:
    other = scene.by_id[line.object.id if line.subject.id == thing.id else line.subject.id]
    if isinstance(other, Place):
        return not line.negated and (other.kind == "setting" or spares.is_for_sale(lexicon.noun(thing.noun)))
    is_low = any(kind_of(r).seats and isinstance(scene.by_id[r.object.id], Object) for r in relations_of(other, scene))
    is_by_a_person = things.is_person(lexicon.noun(other.noun)) and not (line.negated or is_low)
    return is_by_a_person and _is_only_by(line, lexicon.noun(thing.noun))


def _is_only_by(line: Relation, noun: lexicon.Noun) -> bool:
    """Whoever looks at food leaves it where it is, but a phone or a book is taken up."""
    is_looked_at = leaves_in_place(line.name) if line.quoted else kind_of(line).turns
    return spares.is_set_out(noun) if is_looked_at else kind_of(line).adjoins and not line.quoted
