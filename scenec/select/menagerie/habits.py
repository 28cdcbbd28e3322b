"""What a scene leaves to be understood of its animals: that a dog with a ball has it in its mouth."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Place, Relation, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.animals import habits
from scenec.knowledge.idioms import is_water
from scenec.knowledge.places import UNDERWATER
from scenec.knowledge.poses import SWIMMING, WALKING
from scenec.knowledge.relation_names import HOLDING, IN, NEAR
from scenec.knowledge.relations import kind_of
from scenec.knowledge.things import is_found_underwater, lives_underwater
from scenec.select.menagerie.kinship import (
    with_heads_laid,
    with_hind_legs_stood_on,
    with_muzzles_dipped,
    with_parts_told_of_owners,
    with_young_nursed,
    with_young_of_their_kind,
)
from scenec.select.menagerie.lines import affirmed, kind_in, rewritten


def with_habits_kept(scene: Scene) -> Scene:
    """In order: who is who, what is said of parts, and last what follows from where they are."""
    for retold in (
        with_young_of_their_kind,
        with_young_nursed,
        with_hind_legs_stood_on,
        with_heads_laid,
        with_muzzles_dipped,
        with_parts_told_of_owners,
        _with_belongings_taken_up,
        _with_hiders_in_the_grass,
        _with_sprays_aimed,
        _with_shakers_wet,
        _with_fish_seen_underwater,
        _with_swimmers_near,
        _with_bathers_wading_out,
        _with_companions_keeping_up,
        _with_feeders_off_their_food,
    ):
        scene = retold(scene)
    return scene


def _with_belongings_taken_up(scene: Scene) -> Scene:
    """A dog with a ball has it in its mouth, unless more is said of the ball."""
    new: dict[Statement, list[Statement]] = {}
    for line in (r for r in affirmed(scene) if kind_of(r).owns and kind_in(scene, r.subject) == "animal"):
        animal, thing = (scene.by_id[ref.id] for ref in line.refs)
        others = [r for r in scene.relations if r != line and thing.id in (ref.id for ref in r.refs)]
        is_busy = any(r.quoted and r.subject == line.subject for r in scene.relations)
        is_busy |= any(look.value in habits.OF_THE_MOUTH for look in animal.attributes)
        is_loose = all(kind_of(r).close and line.subject in r.refs for r in others)
        is_one = isinstance(animal, Object) and isinstance(thing, Object) and animal.count == thing.count == 1
        if is_one and is_loose and not is_busy and habits.takes_up(lexicon.noun(animal.noun), lexicon.noun(thing.noun)):
            new[line] = [replace(line, name=HOLDING)]
            new |= {other: [] for other in others}
    return rewritten(scene, new)


def _with_companions_keeping_up(scene: Scene) -> Scene:
    """A jogger's dog, of which nothing else is said, runs beside her."""
    new: dict[Statement, list[Statement]] = {}
    for line in (r for r in affirmed(scene) if kind_of(r).owns and kind_in(scene, r.object) == "animal"):
        owner, pet = (scene.by_id[ref.id] for ref in line.refs)
        verb = next(filter(None, (habits.KEEPING_UP.get(look.value) for look in owner.attributes)), None)
        others = (r for r in scene.relations if r != line and pet.id in (ref.id for ref in r.refs))
        is_idle = not any(look.key in ("pose", "action") for look in pet.attributes)
        is_idle &= all(
            not r.quoted and (kind_of(r).close or not all(kind_in(scene, e) for e in r.refs)) for r in others
        )
        if verb and is_idle and habits.keeps_up(lexicon.noun(pet.noun)):
            new[line] = [line, Relation(line.object, verb, line.subject, quoted=True, span=line.span)]
    return rewritten(scene, new)


def _with_feeders_off_their_food(scene: Scene) -> Scene:
    """Cows that are feeding on hay do not stand on it, though a caterpillar may."""
    new: dict[Statement, list[Statement]] = {}
    for line in (r for r in affirmed(scene) if kind_of(r).rests_on_top and kind_in(scene, r.subject) == "animal"):
        animal, food = (scene.by_id[ref.id] for ref in line.refs)
        looks = tuple(look for look in animal.attributes if look.value not in habits.FEEDING_ON)
        is_fodder = kind_in(scene, line.object) and habits.is_fodder(lexicon.noun(food.noun), lexicon.noun(animal.noun))
        if is_fodder and looks != animal.attributes:
            new[line] = [replace(line, name=habits.FED_ON, quoted=True)]
            new[animal] = [replace(animal, attributes=looks)]
    return rewritten(scene, new)


def _with_fish_seen_underwater(scene: Scene) -> Scene:
    """Fish that are only in the sea are seen from beneath its surface, on which they would seem to float."""
    nouns = [lexicon.noun(thing.noun) for thing in scene.objects]
    is_submarine = any(map(lives_underwater, nouns)) and all(
        lives_underwater(n) or is_found_underwater(n) for n in nouns
    )
    is_open_water = bool(scene.places) and all(place.noun in habits.OPEN_WATER for place in scene.places)
    lines = [line for line in scene.relations if not all(kind_in(scene, ref) for ref in line.refs)]
    is_immersed = all(kind_of(line).encloses and not line.negated for line in lines)
    is_leaping = any(look.value in habits.LEAPING for thing in scene.objects for look in thing.attributes)
    is_set = bool(scene.option("background") or scene.option("time") or scene.option("weather"))
    is_set |= any(t.is_pinned for t in scene.objects)
    if not (is_submarine and is_open_water and is_immersed) or is_leaping or is_set:
        return scene
    first, *others = scene.places
    new: dict[Statement, list[Statement]] = {line: [] for line in lines}
    new |= {place: [] for place in others}
    return rewritten(scene, new | {first: [Place("setting", first.id, UNDERWATER, span=first.span)]})


def _with_swimmers_near(scene: Scene) -> Scene:
    """With both banks in view, one who swims across a river would be a speck, so it is only in the river."""
    lines = (r for r in affirmed(scene) if kind_of(r).fixes == "across" and not kind_in(scene, r.object))
    lines = (r for r in lines if kind_in(scene, r.subject) == "animal")
    swims = (r for r in lines if any(look.value == SWIMMING for look in scene.by_id[r.subject.id].attributes))
    return rewritten(scene, {line: [replace(line, name=IN)] for line in swims})


def _with_bathers_wading_out(scene: Scene) -> Scene:
    """One who comes out of the water is still in it, and comes toward the camera."""
    new: dict[Statement, list[Statement]] = {}
    for line in (r for r in affirmed(scene) if r.name in habits.EMERGING and kind_in(scene, r.subject) == "animal"):
        animal, place = (scene.by_id[ref.id] for ref in line.refs)
        if isinstance(animal, Object) and not kind_in(scene, line.object) and is_water(lexicon.noun(place.noun)):
            is_posed = any(look.key == "pose" for look in animal.attributes)
            looks = *animal.attributes, *[Attribute("pose", WALKING, span=line.span)] * (not is_posed)
            new[animal] = [replace(animal, attributes=looks, facing=animal.facing or "front")]
            new[line] = [replace(line, name=IN, quoted=False)]
    return rewritten(scene, new)


def _with_shakers_wet(scene: Scene) -> Scene:
    """One who shakes itself is wet, so that drops fly."""
    new: dict[Statement, list[Statement]] = {}
    for animal in (thing for thing in scene.objects if lexicon.noun(thing.noun).kind == "animal"):
        own = (r for r in affirmed(scene) if r.subject.id == animal.id and not kind_in(scene, r.object))
        lines = [line for line in own if line.name == habits.SHAKING_OFF]
        if lines or any(look.value == habits.SHAKING for look in animal.attributes):
            looks = [look for look in animal.attributes if look.value not in (habits.SHAKING, habits.WET)]
            looks += [
                Attribute("action", habits.SHAKING, span=animal.span),
                Attribute("", habits.WET, span=animal.span),
            ]
            new[animal] = [replace(animal, attributes=tuple(looks))]
            new |= {line: [replace(line, name=NEAR, quoted=False)] for line in lines}
    return rewritten(scene, new)


def _with_hiders_in_the_grass(scene: Scene) -> Scene:
    """A lawn hides nobody, so its row brings a tussock."""
    new: dict[Statement, list[Statement]] = {}
    for line in (r for r in affirmed(scene) if kind_of(r).encloses and kind_in(scene, r.subject) == "animal"):
        animal, place = (scene.by_id[ref.id] for ref in line.refs)
        looks = tuple(look for look in animal.attributes if look.value not in habits.CONCEALED)
        if looks != animal.attributes and place.noun == habits.GRASS:
            new[line] = [line, replace(line, name=habits.HIDING_IN, quoted=True)]
            new[animal] = [replace(animal, attributes=looks)]
    return rewritten(scene, new)


def _with_sprays_aimed(scene: Scene) -> Scene:
    """To spray water that is on someone is to spray them."""
    new: dict[Statement, list[Statement]] = {}
    for line in (r for r in affirmed(scene) if r.name in habits.SPRAYING and kind_in(scene, r.subject) == "animal"):
        wetting = next((r for r in affirmed(scene) if r.subject == line.object and kind_in(scene, r.object)), None)
        if wetting and not kind_in(scene, line.object):
            new |= {line: [replace(line, object=wetting.object)], wetting: []}
    return rewritten(scene, new)
