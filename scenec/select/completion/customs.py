"""Staging everyday doings as `knowledge/customs/` has them."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Option, Place, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.customs import IT, SEAT, WHO, Custom, is_one_of
from scenec.knowledge.customs.animals import ANIMAL_CUSTOMS
from scenec.knowledge.customs.doings import DOINGS
from scenec.knowledge.customs.household import HOUSEHOLD
from scenec.knowledge.customs.outings import OUTINGS
from scenec.knowledge.group_sizes import group_sizes
from scenec.knowledge.poses import SITTING
from scenec.knowledge.relations import RELATIONS, kind_of
from scenec.knowledge.things import is_driven
from scenec.select.catalogue import Catalogue
from scenec.select.completion.implied import implied_by, relations_of

_Parts = dict[str, Object]


def with_customs_kept(scene: Scene, catalogue: Catalogue) -> Scene:
    """Return the scene with each custom that suits it. Nothing is changed of what is pinned, or placed otherwise."""
    done = {line.name for line in scene.relations}
    customs = (*OUTINGS, *ANIMAL_CUSTOMS, *HOUSEHOLD, *DOINGS)
    for custom in (custom for custom in customs if _is_called_for(custom, done, scene)):
        things = (t for t in scene.objects if not custom.only_as or _is_heaped(t, custom.only_as))
        things = (t for t in things if not custom.thing_when or any(a.value in custom.thing_when for a in t.attributes))
        things = (t for t in things if not (custom.at_most and isinstance(t.count, int) and t.count > custom.at_most))
        for name in [thing.id for thing in things if custom.is_about(lexicon.noun(thing.noun))]:
            doers = _doers(custom, name, scene)
            if (doers or not custom.verbs) and _is_free(custom, name, doers, scene):
                for doer in doers or [""]:
                    scene = _kept(custom, _parts(custom, name, doer, scene), scene, catalogue)
    return scene


def _is_heaped(thing: Object, arrangement: str) -> bool:
    return thing.arrange == arrangement and isinstance(thing.count, str)


def _is_called_for(custom: Custom, done: set[str], scene: Scene) -> bool:
    is_ruled_out = any(custom.unless & {t.noun, t.noun.split()[-1]} for t in scene.by_id.values())
    is_ruled_out |= bool(custom.only_with) and custom.only_with.isdisjoint(thing.noun for thing in scene.objects)
    is_ruled_out |= custom.is_for_one_alone and sum(lexicon.noun(t.noun).kind == "person" for t in scene.objects) > 1
    is_ruled_out |= bool(custom.only_in) and custom.only_in.isdisjoint(p.noun.split()[0] for p in scene.places)
    return not is_ruled_out and (not custom.occasion or bool(custom.occasion & done))


def _doers(custom: Custom, name: str, scene: Scene) -> list[str]:
    lines = (r for r in scene.relations if r.object == Ref(name) and r.name in custom.verbs)
    keeps_its_verb = not (custom.facts or custom.is_implicit)  # and with that, a third role
    lines = (r for r in lines if not r.second or keeps_its_verb or (WHO, r.name, IT) in custom.facts)
    subjects = (
        scene.by_id[r.subject.id] for r in lines if not (r.negated or (r.soft and custom.facts) or r.subject.members)
    )
    return list(dict.fromkeys(who.id for who in subjects if isinstance(who, Object) and _suits(custom, who, scene)))


def _suits(custom: Custom, who: Object, scene: Scene) -> bool:
    seat = _seat_of(who, scene)
    if seat and not is_one_of(lexicon.noun(seat.noun), custom.things):
        fits = bool(custom.seat or custom.needs_a_seat or not custom.facts)
        fits &= not custom.seats or is_one_of(lexicon.noun(seat.noun), custom.seats)
    else:
        is_posed = any(look.key == "pose" and look.value != SITTING for look in who.attributes)
        is_placed = any(kind_of(line).rests_on_top for line in relations_of(who, scene) if line.subject.id == who.id)
        fits = not (custom.needs_a_seat or (custom.seat and (is_posed or is_placed)))
    fits &= not custom.when or any(look.value in custom.when for look in who.attributes)
    fits &= bool(who.text) or not custom.is_for_writing
    fits &= isinstance(who.count, str) or not custom.is_for_uncounted
    is_a_group = who.count != 1 or not custom.is_for_groups
    return fits and is_a_group and not _is_pinned(who) and custom.is_for(lexicon.noun(who.noun))


def _is_pinned(thing: Object) -> bool:
    is_set_out = thing.arrange and not is_driven(lexicon.noun(thing.noun))  # a queue of cars waits as one car does
    return bool(thing.is_pinned or thing.facing or thing.asset or is_set_out)


def _is_free(custom: Custom, name: str, doers: list[str], scene: Scene) -> bool:
    """Whether the thing rests on nothing and is no part of another, and there are as many as the custom is for."""
    thing = scene.by_id[name]
    assert isinstance(thing, Object)
    lines = [r for r in relations_of(thing, scene) if all(isinstance(scene.by_id[ref.id], Object) for ref in r.refs)]
    is_fixed = any(kind_of(r).rests if r.subject.id == name else kind_of(r).owns and r.subject.id not in doers
                   for r in lines)  # fmt: skip
    is_fixed &= not custom.is_anywhere
    is_as_many = thing.count != 1 if custom.pairs_off else thing.count == 1 or IT in custom.counts
    return (
        not (custom.verbs or custom.occasion)
        or not custom.facts
        or (is_as_many and not (is_fixed or _is_pinned(thing)))
    )


def _seat_of(who: Object, scene: Scene) -> Object | None:
    below = (scene.by_id[r.object.id] for r in scene.relations if r.subject.id == who.id and kind_of(r).rests)
    return next((thing for thing in below if isinstance(thing, Object)), None)


def _parts(custom: Custom, name: str, doer: str, scene: Scene) -> _Parts:
    """The object for each end of the custom's facts, as it was before."""
    objects = {thing.id: thing for thing in scene.objects}
    parts = {IT: objects[name]} | ({WHO: objects[doer]} if doer else {})
    for end in dict.fromkeys(end for fact in custom.facts for end in fact[::2] if end not in parts):
        at_hand = (t for t in scene.objects if t.id != doer and is_one_of(lexicon.noun(t.noun), custom.uses & {end}))
        found = _seat_of(parts[WHO], scene) if end == SEAT else next(at_hand, None)
        brought = implied_by(parts[IT], custom.seat if end == SEAT else end)
        parts[end] = found or objects.get(brought.id) or replace(brought, count=custom.counts.get(end, 1))
    return parts


def _kept(custom: Custom, parts: _Parts, scene: Scene, catalogue: Catalogue) -> Scene:
    if not all(thing.id in scene.by_id or catalogue.can_draw(thing.noun) for thing in parts.values()):
        return scene
    if custom.shows_doer:
        return _merged(_changed(custom, WHO, parts[WHO], 0), _changed(custom, IT, parts[IT], 0), scene)
    ids = {thing.id for thing in parts.values()}
    pairs = [{parts[a].id, parts[b].id} for a, _, b in (*custom.facts, (WHO, "", IT)) if a in parts and custom.facts]

    def stays(line: Statement) -> bool:
        if isinstance(line, Relation):
            ends = {ref.id for ref in line.refs}
            return ends not in pairs and not (custom.is_implicit and parts[IT].id in ends)
        return not (isinstance(line, Object) and line.id in ids)

    size = group_sizes(scene)[parts[WHO].id] if custom.pairs_off else 0
    if custom.pairs_off and parts[IT].count not in (size, "some", "many"):
        return scene
    unsaid = (key for key in custom.conditions if not scene.option(key) and not scene.option("background"))
    options = [Option(key, custom.conditions[key], span=parts[IT].span) for key in unsaid]
    places = [Place("setting", f"{parts[IT].id}.place", custom.setting)] * bool(custom.setting and not scene.places)
    objects = (
        _changed(custom, end, thing, size) for end, thing in parts.items() if end != IT or not custom.is_implicit
    )
    said = {(line.subject, line.name, line.object) for line in scene.relations if line.second}
    facts = (fact for fact in _facts(custom, parts, size) if (fact.subject, fact.name, fact.object) not in said)
    return replace(scene, statements=(*filter(stays, scene.statements), *objects, *facts, *options, *places))


def _merged(gone: Object, kept: Object, scene: Scene) -> Scene:
    """Return the scene without the first, and with all that is done to it done to the second."""
    if gone.time or gone.count not in (1, 2, "some") or any(look.key != "size" for look in gone.attributes):
        return scene

    def retold(line: Statement) -> Statement:
        if isinstance(line, Object) and line.id == kept.id:
            return replace(kept, text=kept.text or gone.text)
        return replace(line, object=Ref(kept.id)) if isinstance(line, Relation) and line.object.id == gone.id else line

    own = {scene.by_id[gone.id], *(line for line in scene.relations if line.subject.id == gone.id)}
    return replace(scene, statements=tuple(retold(line) for line in scene.statements if line not in own))


def _changed(custom: Custom, end: str, thing: Object, size: int) -> Object:
    thing = replace(thing, facing=thing.facing or custom.facings.get(end))
    if end == IT:
        is_stuff = "mass" in lexicon.noun(thing.noun).traits and thing.count == 1
        usual = (size or custom.counts.get(IT, 0)) if isinstance(thing.count, str) or is_stuff else 0
        thing = replace(thing, noun=custom.drawn_as or thing.noun, count=custom.made_of or usual or thing.count)
        thing = replace(thing, arrange=thing.arrange or custom.arranged) if thing.count != 1 else thing
        thing = replace(thing, count=1, arrange=None) if custom.only_as else thing
    if end == (WHO if custom.verbs else IT):
        unshown = tuple(look for look in thing.attributes if look.value not in custom.shows)
        thing = replace(thing, noun=custom.doer_as or thing.noun, attributes=unshown)
    if custom.drops and end == (WHO if custom.verbs else IT):
        thing = replace(thing, attributes=tuple(look for look in thing.attributes if look.value not in custom.drops))
    said, wanted = {look.key for look in thing.attributes}, {WHO: custom.looks, IT: custom.thing_looks}.get(end, {})
    looks = (Attribute(key, value, span=thing.span) for key, value in wanted.items() if key not in said)
    return replace(thing, attributes=(*thing.attributes, *looks))


def _facts(custom: Custom, parts: _Parts, size: int) -> Iterator[Relation]:
    for members in ((n, n) if size else None for n in range(1, max(size, 1) + 1)):
        for subject, name, other in custom.facts:
            ends = Ref(parts[subject].id, members), Ref(parts[other].id, members)
            yield Relation(ends[0], name, ends[1], quoted=name not in RELATIONS, span=parts[IT].span)
