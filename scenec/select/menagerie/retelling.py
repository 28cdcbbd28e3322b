"""What a scene says of an animal, said so that the people and things about it do their share."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Action, Attribute, Object, Ref, Relation, Scene, Statement
from scenec.ir.actions import with_third
from scenec.knowledge import lexicon
from scenec.knowledge.animals import habits
from scenec.knowledge.deeds import CARRYING
from scenec.knowledge.idioms import is_water
from scenec.knowledge.parts import is_natural_part
from scenec.knowledge.poses import JUMPING
from scenec.knowledge.relation_names import IN
from scenec.knowledge.relations import is_holding, kind_of
from scenec.select.menagerie.habits import with_habits_kept
from scenec.select.menagerie.lines import affirmed, kind_in, rewritten


def retold_for_animals(scene: Scene, keeps_customs: bool = True) -> Scene:
    """A lock from before figures gets no customs, which would change what it holds."""
    if not any(lexicon.noun(thing.noun).kind == "animal" for thing in scene.objects):
        return scene
    scene = with_habits_kept(scene) if keeps_customs else scene
    scene = _with_drivers_seated(_with_drinkers_wading(with_meals_served(scene)))
    scene = _with_fishers_wading(_with_catchers_aimed_at(scene))
    scene = _with_calls_aimed(_with_leaps_aimed(_with_riders_borne(scene)))
    return _with_mounts_leaping(scene) if keeps_customs else scene


def with_meals_served(scene: Scene) -> Scene:
    """Food that is eaten from a bowl is in the bowl, and whoever's hand it is eaten from feeds the animal."""
    lines = [line for line in scene.relations if line.quoted and not line.negated and not line.second]
    new: dict[Relation, Relation | None] = {}
    for source in (line for line in lines if line.name in habits.FED_FROM and kind_in(scene, line.subject) == "animal"):
        meals = (line for line in lines if line.subject == source.subject and line.name in habits.EATING)
        meal = next((line for line in meals if kind_in(scene, line.object)), None)
        if feeder := _feeder(scene, source.object):
            new[source] = _feeding(feeder, source, meal)
            new |= {meal: None} if meal else {}
        elif meal and kind_in(scene, source.object):
            new[meal] = _served(scene, meal, source.object)
    if not new:
        return scene
    statements = (new.get(line, line) if isinstance(line, Relation) else line for line in scene.statements)
    return replace(scene, statements=tuple(dict.fromkeys(filter(None, statements))))


def _with_drinkers_wading(scene: Scene) -> Scene:
    """An animal that drinks from a river, or by one, stands in its shallows, so that its muzzle meets the water."""
    drinkers = {each.id for each in scene.objects if any(look.value in habits.DRINKING for look in each.attributes)}
    lines = [line for line in scene.relations if not line.negated and kind_in(scene, line.subject) == "animal"]
    settled = {line.subject for line in lines if kind_of(line).rests}
    new: dict[Statement, list[Statement]] = {}
    for line in (line for line in lines if line.subject not in settled and not kind_in(scene, line.object)):
        is_at_it = line.name in habits.DRINKING or (kind_of(line).close and line.subject.id in drinkers)
        if is_at_it and is_water(lexicon.noun(scene.by_id[line.object.id].noun)):
            new[line] = [replace(line, name=IN, quoted=False), *[line] * line.quoted]
    return rewritten(scene, new)


def _with_drivers_seated(scene: Scene) -> Scene:
    """An animal that drives a car is in it."""
    new: dict[Statement, Statement] = {}
    for line in (r for r in scene.relations if r.name == habits.DRIVING and not r.negated):
        if (kind_in(scene, line.subject), kind_in(scene, line.object)) == ("animal", "vehicle"):
            animal, look = scene.by_id[line.subject.id], Attribute("action", line.name, span=line.span)
            new[line] = replace(line, name=IN, quoted=False)
            new[animal] = replace(animal, attributes=(*animal.attributes, look))
    return replace(scene, statements=tuple(new.get(s, s) for s in scene.statements)) if new else scene


def _with_riders_borne(scene: Scene) -> Scene:
    """A person whom an animal carries rides it, and what is on its back is not in its mouth as well."""
    carriers = {each.id for each in scene.objects if any(look.value == CARRYING for look in each.attributes)}
    aboard = {(r.object, r.subject): r for r in affirmed(scene) if kind_of(r).rests_on_top}
    new: dict[Statement, Statement] = {}
    for line in (r for r in scene.relations if not r.negated and not r.second):
        is_carried = line.name == CARRYING or (is_holding(line) and line.subject.id in carriers)
        seated = aboard.get((line.subject, line.object))
        if (
            is_carried
            and kind_in(scene, line.subject) == "animal"
            and (seated or kind_in(scene, line.object) == "person")
        ):
            animal = scene.by_id[line.subject.id]
            new[line] = seated or Relation(line.object, habits.RIDING, line.subject, span=line.span)
            new[animal] = replace(animal, attributes=tuple(a for a in animal.attributes if a.value != CARRYING))
    return rewritten(scene, {old: [told] for old, told in new.items()})


def _with_leaps_aimed(scene: Scene) -> Scene:
    """A dog that is jumping, and is on someone, is jumping up at them. One that is above a fence just clears it."""
    new: dict[Statement, Statement] = {}
    for line in (r for r in affirmed(scene) if kind_of(r).rests_on_top or kind_of(r).lifts or kind_of(r).encloses):
        animal, other = scene.by_id[line.subject.id], scene.by_id[line.object.id]
        looks = tuple(look for look in animal.attributes if look.value != JUMPING)
        if kind_in(scene, line.subject) != "animal" or looks == animal.attributes or not isinstance(other, Object):
            continue
        verb = habits.way_of_leaping(lexicon.noun(animal.noun), lexicon.noun(other.noun), kind_of(line))
        is_a_greeting = kind_in(scene, line.object) == "person" and kind_of(line).rests_on_top
        if is_a_greeting or (verb and other.count == 1 and isinstance(animal, Object) and animal.count == 1):
            new[line] = replace(line, name=habits.JUMPING_AT if is_a_greeting else verb, quoted=True)
            new |= {animal: replace(animal, attributes=looks)} if is_a_greeting else {}
    return replace(scene, statements=tuple(new.get(each, each) for each in scene.statements)) if new else scene


def _with_mounts_leaping(scene: Scene) -> Scene:
    """One who rides a horse over a fence is over it because the horse jumps."""
    mounts = {r.subject: r.object for r in affirmed(scene) if kind_of(r).rides and kind_in(scene, r.object) == "animal"}
    new: dict[Statement, list[Statement]] = {}
    for line in (r for r in affirmed(scene) if kind_of(r).lifts and r.subject in mounts and kind_in(scene, r.object)):
        mount, hurdle = scene.by_id[mounts[line.subject].id], lexicon.noun(scene.by_id[line.object.id].noun)
        if habits.is_a_hurdle(hurdle):
            looks = (
                *(look for look in mount.attributes if look.key != "pose"),
                Attribute("pose", JUMPING, span=line.span),
            )
            new |= {line: [replace(line, subject=mounts[line.subject])], mount: [replace(mount, attributes=looks)]}
    return rewritten(scene, new)


def _with_catchers_aimed_at(scene: Scene) -> Scene:
    """What a person throws and an animal catches is thrown to it, and it leaps."""
    lines = [line for line in scene.relations if line.quoted and not line.negated and not line.second]
    throws = {r.object: r for r in lines if r.name in habits.THROWING and kind_in(scene, r.subject) == "person"}
    new: dict[Statement, Statement | None] = {}
    for catch in (r for r in lines if r.name in habits.CATCHING and r.object in throws):
        if kind_in(scene, catch.subject) == "animal":
            animal, leap = scene.by_id[catch.subject.id], Attribute("pose", JUMPING, span=catch.span)
            new |= {catch: None, throws[catch.object]: with_third(throws[catch.object], "to", catch.subject)}
            new[animal] = replace(animal, attributes=(*animal.attributes, leap))
    return replace(scene, statements=tuple(filter(None, (new.get(s, s) for s in scene.statements)))) if new else scene


def _with_fishers_wading(scene: Scene) -> Scene:
    """A bear that catches a fish in a river is in the river, and has taken the fish out."""
    lines = [line for line in scene.relations if not line.negated]
    settled = {line.subject for line in lines if kind_of(line).rests}
    catchers = {r.object: r.subject for r in lines if r.name in habits.CATCHING and r.subject not in settled}
    new: dict[Statement, Statement] = {}
    for line in (r for r in lines if kind_of(r).encloses and r.subject in catchers and not kind_in(scene, r.object)):
        is_wet = is_water(lexicon.noun(scene.by_id[line.object.id].noun))
        if is_wet and kind_in(scene, catchers[line.subject]) == "animal":
            new[line] = replace(line, subject=catchers[line.subject])
    return replace(scene, statements=tuple(new.get(each, each) for each in scene.statements)) if new else scene


def _with_calls_aimed(scene: Scene) -> Scene:
    """A lion that is roaring, and is near another, is roaring at them. So a dog is pulling at a rope."""
    busy = {line.subject.id for line in scene.relations if line.quoted}
    new: dict[Statement, Statement] = {}
    for line in (
        r for r in affirmed(scene) if (kind_of(r).close or r.name in habits.TOUCHING) and r.subject.id not in busy
    ):
        aimed = (
            habits.AIMED_AT_CREATURES if kind_in(scene, line.object) in ("animal", "person") else habits.AIMED_AT_THINGS
        )
        call = next((look.value for look in scene.by_id[line.subject.id].attributes if look.value in aimed), None)
        if call and kind_in(scene, line.subject) == "animal" and kind_in(scene, line.object):
            animal = scene.by_id[line.subject.id]
            new[line] = replace(line, name=aimed[call], quoted=True)
            new[animal] = replace(animal, attributes=tuple(look for look in animal.attributes if look.value != call))
    return replace(scene, statements=tuple(new.get(each, each) for each in scene.statements)) if new else scene


def _feeding(feeder: Ref, source: Relation, meal: Relation | None) -> Relation:
    if meal is None:
        return Relation(feeder, habits.FEEDING, source.subject, quoted=True, span=source.span)
    return Action(
        feeder, habits.FEEDING, source.subject, meal.object, quoted=True, preposition="with", span=source.span
    )


def _served(scene: Scene, meal: Relation, source: Ref) -> Relation:
    """Leaves are a part of their tree."""
    if is_natural_part(scene.by_id[meal.object.id].noun, lexicon.noun(scene.by_id[source.id].noun)):
        return Relation(source, habits.HAS, meal.object, span=meal.span)
    return Relation(meal.object, habits.SERVED_IN, source, span=meal.span)


def _feeder(scene: Scene, source: Ref) -> Ref | None:
    """The person that this is, or is a part of."""
    owners = [line.subject for line in scene.relations if kind_of(line).owns and line.object.id == source.id]
    part = scene.by_id[source.id].noun
    owners = [owner for owner in owners if is_natural_part(part, lexicon.noun(scene.by_id[owner.id].noun))]
    return next((ref for ref in (source, *owners) if kind_in(scene, ref) == "person"), None)
