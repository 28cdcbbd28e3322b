"""What belongs on a table is put on one, where it would otherwise lie on the floor."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import DRAWN_STYLES, Object, Place, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon, spares, things
from scenec.knowledge import relation_names as rel
from scenec.knowledge.mishaps import is_dropped
from scenec.knowledge.relations import kind_of
from scenec.knowledge.staged_verbs import leaves_in_place
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import implied_by, related, relations_of


def with_small_things_raised(scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with a table under each small thing that is only by a person, in a room, or full of food."""
    scene = replace(scene, statements=tuple(_on_the_sink(line, scene) for line in scene.statements))
    loose = [thing for thing in scene.objects if _is_loose(thing, scene)]
    if not loose or scene.option("background") or scene.option("view") or catalogue.library.for_training:
        return scene
    if scene.value("style") in DRAWN_STYLES and not scene.places and not any(map(_is_a_person, scene.objects)):
        return scene  # a drawing's vessels are so large that one would dwarf its table
    loose += [thing for thing in scene.objects if _is_unrelated(thing, scene)]
    places = [lexicon.noun(place.noun) for place in scene.places]
    noun = spares.table_for([lexicon.noun(thing.noun) for thing in loose], places)
    if noun is None or not catalogue.can_draw(noun):
        return scene
    at_hand = (thing for thing in scene.objects if spares.is_a_counter(lexicon.noun(thing.noun)) and thing.count == 1)
    table = next(at_hand, None) or implied_by(loose[0], noun)
    added: list[Statement] = [] if table in scene.objects else [table]
    added += [related(thing, rel.ON, table) for thing in loose]
    retold = {line: _at(table, line, thing, scene) for thing in loose for line in relations_of(thing, scene)}
    statements = (retold.get(line, line) if isinstance(line, Relation) else line for line in scene.statements)
    return replace(scene, statements=tuple(dict.fromkeys((*statements, *added))))


def _on_the_sink(line: Statement, scene: Scene) -> Statement:
    """What is by a sink is on its edge, and not on the floor at its foot."""
    if not isinstance(line, Relation) or line.negated or line.quoted or not kind_of(line).adjoins:
        return line
    thing, other = (scene.by_id[ref.id] for ref in line.refs[:2])
    if not (isinstance(thing, Object) and isinstance(other, Object) and spares.is_a_sink(lexicon.noun(other.noun))):
        return line
    is_small = spares.belongs_on_a_table(lexicon.noun(thing.noun), is_served=False) and not thing.is_pinned
    ties = [r for r in relations_of(thing, scene) if all(isinstance(scene.by_id[ref.id], Object) for ref in r.refs)]
    return replace(line, name=rel.ON) if is_small and len(ties) == 1 else line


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
    if any(line.quoted or kind_of(line).in_hand for other in contents for line in relations_of(other, scene)):
        return False  # it is in use
    others = [line for line in lines if not _content(line, thing, scene)]
    return all(_leaves_it_loose(line, thing, scene) for line in others) and (is_served or bool(others))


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
