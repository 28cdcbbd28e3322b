"""An animal's young and its parts, and the parts of those it touches, retold as whole creatures."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Ref, Relation, Scene, Statement
from scenec.knowledge import lexicon
from scenec.knowledge.animals import habits
from scenec.knowledge.parts import is_natural_part, plain_part
from scenec.knowledge.relations import kind_of
from scenec.select.menagerie.lines import affirmed, kind_in, rewritten


def with_young_of_their_kind(scene: Scene) -> Scene:
    """A cub beside a lion is a young lion, and no bear."""
    animals = [thing for thing in scene.objects if lexicon.noun(thing.noun).kind == "animal"]
    new: dict[Statement, list[Statement]] = {}
    for young in (thing for thing in animals if not thing.asset):
        if parent := habits.parent_of(young.noun, [lexicon.noun(each.noun) for each in animals]):
            looks = *young.attributes, Attribute("age", habits.YOUNG, span=young.span)
            new[young] = [replace(young, noun=parent, attributes=looks)]
    return rewritten(scene, new)


def with_young_nursed(scene: Scene) -> Scene:
    """A calf that drinks from a cow is nursed by her, and the milk is not seen."""
    lines = [line for line in affirmed(scene) if line.quoted and kind_in(scene, line.subject) == "animal"]
    new: dict[Statement, list[Statement]] = {}
    for line in (line for line in lines if line.name in habits.SUCKLING and kind_in(scene, line.object) == "animal"):
        new[line] = [replace(line, subject=line.object, name=habits.NURSING, object=line.subject)]
        for drink in (r for r in lines if r.subject == line.subject and r.name in habits.EATING):
            new |= {drink: [], scene.by_id[drink.object.id]: []} if _is_only_in(drink.object, scene, 1) else {}
    for line in (line for line in lines if line.name == habits.FEEDING and not line.second):
        mother, young = (scene.by_id[ref.id] for ref in line.refs)
        looks = [lexicon.same_attribute(look.value) for look in young.attributes]
        if habits.is_suckled_by(lexicon.noun(young.noun), looks, lexicon.noun(mother.noun)):
            new[line] = [replace(line, name=habits.NURSING)]
    return rewritten(scene, new)


def with_parts_told_of_owners(scene: Scene) -> Scene:
    """To lick a face is to lick its owner, and a butterfly on a dog's nose is balanced there by the dog."""
    new: dict[Statement, list[Statement]] = {}
    for owning in (line for line in affirmed(scene) if kind_of(line).owns and kind_in(scene, line.object)):
        part, owner = scene.by_id[owning.object.id], owning.subject
        if not is_natural_part(part.noun, lexicon.noun(scene.by_id[owner.id].noun)):
            continue
        own = (r for r in affirmed(scene) if (r.subject, r.object) == (owner, owning.object))
        new |= {r: [] for r in own if kind_of(r).turns and not r.quoted}  # one who chases its tail cannot face it
        for line in (r for r in affirmed(scene) if r.object == owning.object and r.subject != owner):
            told = _told(line, plain_part(part.noun).split()[-1], owner, scene)
            new |= {line: [told]} if told else {}
            if told and told.subject == owner:  # "balances a ball on its nose" says it twice
                new |= {r: [] for r in affirmed(scene) if r.quoted and (r.subject, r.object) == (owner, told.object)}
            if told and not part.attributes and _is_only_in(owning.object, scene, 2):
                new |= {owning: [], part: []}
    return rewritten(scene, new)


def with_hind_legs_stood_on(scene: Scene) -> Scene:
    """One with four legs that is on its legs is up on the hind ones."""
    new: dict[Statement, list[Statement]] = {}
    for line in (r for r in affirmed(scene) if kind_of(r).rests_on_top and kind_in(scene, r.subject) == "animal"):
        animal, legs = (scene.by_id[ref.id] for ref in line.refs)
        owning = [r for r in affirmed(scene) if kind_of(r).owns and r.refs == line.refs]
        is_up = habits.is_up_on(lexicon.noun(animal.noun), plain_part(legs.noun))
        if owning and is_up and _is_only_in(line.object, scene, 2):
            rearing = Attribute("action", habits.REARING, span=line.span)
            looks = *(look for look in animal.attributes if look.key != "pose"), rearing
            new |= {line: [], owning[0]: [], legs: [], animal: [replace(animal, attributes=looks)]}
    return rewritten(scene, new)


def with_heads_laid(scene: Scene) -> Scene:
    """A zebra that rests its head on another nuzzles it, and does not stand on it. Over a fence, it looks over."""
    owners = {r.object: r for r in affirmed(scene) if kind_of(r).owns}
    new: dict[Statement, list[Statement]] = {}
    for act in (r for r in affirmed(scene) if r.name in habits.PUTTING and kind_in(scene, r.subject) == "animal"):
        places = (r for r in affirmed(scene) if r.subject in act.refs and (kind_of(r).rests_on_top or kind_of(r).lifts))
        head, place = scene.by_id[act.object.id], next(places, None)
        if place is None or head.noun not in habits.HEADS or act.object not in owners:
            continue
        is_a_part = place.object in owners and kind_in(scene, place.object) == "body part"
        other = owners[place.object].subject if is_a_part else place.object
        if verb := habits.way_of_laying_head(kind_in(scene, other), kind_of(place).lifts):
            new[place] = [replace(act, name=verb, object=other)]
            if kind_of(place).lifts:  # a nuzzle is only the next best thing, and keeps its warning
                new |= {act: [], owners[act.object]: [], head: []}
    return rewritten(scene, new)


def with_muzzles_dipped(scene: Scene) -> Scene:
    """A pig whose nose is in a bucket feeds from it."""
    new: dict[Statement, list[Statement]] = {}
    for owning in (r for r in affirmed(scene) if kind_of(r).owns and kind_in(scene, r.subject) == "animal"):
        part = scene.by_id[owning.object.id]
        for line in (r for r in affirmed(scene) if r.subject == owning.object and kind_of(r).encloses):
            if (
                part.noun in habits.HEADS
                and kind_in(scene, line.object) == "thing"
                and _is_only_in(owning.object, scene, 2)
            ):
                new |= {owning: [], part: []}
                new[line] = [replace(line, subject=owning.subject, name=habits.EATING_FROM, quoted=True)]
    return rewritten(scene, new)


def _told(line: Relation, part: str, owner: Ref, scene: Scene) -> Relation | None:
    doer = scene.by_id[line.subject.id]
    if kind_in(scene, owner) == "animal" and kind_of(line).rests_on_top and part in habits.BALANCED_ON:
        is_one = isinstance(doer, Object) and doer.count == 1 and lexicon.noun(doer.noun).kind != "clothing"
        return Relation(owner, habits.BALANCED_ON[part], line.subject, quoted=True, span=line.span) if is_one else None
    if kind_in(scene, line.subject) != "animal":
        return None
    is_at_a_window = line.name in habits.LOOKING_OUT and kind_in(scene, owner) == "vehicle"
    is_tucked_in = kind_of(line).fixes == "under" and kind_in(scene, owner) == "animal"
    is_rubbing = any(look.value == habits.RUBBING for look in doer.attributes)
    return (
        replace(line, object=owner)
        if is_at_a_window or is_tucked_in or is_rubbing or line.name in habits.DONE_TO_THE_WHOLE
        else None
    )


def _is_only_in(ref: Ref, scene: Scene, lines: int) -> bool:
    return sum(any(each.id == ref.id for each in line.refs) for line in scene.relations) == lines
