"""Choosing which sense of a word is meant, by the rest of the scene."""

from scenec.english.interpret.world import Thing, World
from scenec.knowledge import idioms, lexicon, senses, verbs
from scenec.knowledge import relation_names as rel
from scenec.knowledge.senses import SENSES, Sense


def labels_of(thing: Thing) -> set[str]:
    """Its noun, kind, category and broader nouns."""
    return {thing.noun, thing.kind, thing.entry.category, *thing.entry.broader}


def choose_senses(world: World) -> None:
    """Rename each thing whose noun has a second sense that the scene points to: a mouse with cheese is an animal."""
    _show_from_outside(world)
    doubtful = [thing for thing in world.things if thing.noun in SENSES]
    if not doubtful:
        return
    anywhere = {label for thing in world.things if thing.noun not in SENSES for label in labels_of(thing)}
    anywhere |= {thing.noun for thing in doubtful}
    _give_water_to_vessels(world)
    related, said = _clues(world, doubtful)
    done = {(fact.object, fact.name) for fact in world.facts if fact.subject.kind == "person"}
    placed = {(fact.object, fact.name) for fact in world.facts}
    worn = {fact.object for fact in world.facts if fact.kind.on_body} | {t for t in doubtful if t.is_a_pair}
    acting = {
        fact.subject for fact in world.facts if fact.quoted and fact.verb in verbs.DONE_BY_BEINGS - verbs.POSTURES
    }
    for thing in doubtful:
        for sense in SENSES[thing.noun]:
            is_pointed_to = sense.anywhere & anywhere or sense.related & related[thing] or sense.said & said[thing]
            is_handled = any((thing, verb) in done for verb in sense.done_by_people)
            is_handled |= any((thing, name) in placed for name in sense.object_of)
            is_ruled_out = sense.unless & anywhere or (sense.worn_is_other and thing in worn)
            is_ruled_out = is_ruled_out or (thing in acting and lexicon.noun(sense.compound).kind == "food")
            is_ruled_out = is_ruled_out or (sense.is_several and not isinstance(thing.count, str))
            is_meant = (is_pointed_to and is_handled) if sense.takes_both else (is_pointed_to or is_handled)
            if is_meant and not is_ruled_out:
                _rename(thing, sense)
                break
    if not world.is_story:  # its pages have already noted their things
        _merge_with_holders(world, {thing for thing in doubtful if not thing.parts})


def _show_from_outside(world: World) -> None:
    """Make buildings of the places in "the bakery is between the bank and the school", or of one with a roof."""
    apart = (f for f in world.facts if f.kind.shares_ground or f.kind.takes_two)
    has_a_roof = any(senses.is_seen_from_the_street(thing.entry) for thing in world.things)
    roofed = [(thing,) for thing in world.things if has_a_roof and thing.kind == "setting"]
    for things in [*(fact.things for fact in apart if not fact.negated), *roofed]:
        buildings = [senses.building_of(thing.entry) for thing in things]
        is_street = all(
            name or thing.kind in ("structure", "setting") for name, thing in zip(buildings, things, strict=True)
        )
        for name, thing in zip(buildings, things, strict=True) if is_street else ():
            if name:
                is_unlabelled = not (thing.text or name.startswith(thing.noun))
                thing.text, thing.noun = thing.noun.upper() if is_unlabelled else thing.text, name


def _give_water_to_vessels(world: World) -> None:
    """Put the water of "a vase of flowers with water" in the vase, so that it is no lake."""
    vessels = {fact.subject: fact.object for fact in world.facts if fact.kind.encloses and fact.object.kind == "thing"}
    for fact in world.facts:
        if fact.kind.owns and fact.subject in vessels and idioms.is_water(fact.object.entry):
            fact.subject, fact.name, fact.object = fact.object, rel.IN, vessels[fact.subject]


def _merge_with_holders(world: World, renamed: set[Thing]) -> None:
    """Make one thing of "a fire in the fireplace", where the first has turned out to be the second."""
    inside = (fact for fact in world.facts if fact.kind.encloses and fact.subject in renamed)
    same = {f.subject: f.object for f in inside if f.subject.noun == f.object.noun and f.subject.noun not in SENSES}
    for gone, kept in same.items():
        kept.attributes |= gone.attributes
    world.things[:] = [thing for thing in world.things if thing not in same]
    world.facts[:] = [fact for fact in world.facts if same.get(fact.subject) is not fact.object]
    for fact in world.facts:
        fact.subject, fact.object = same.get(fact.subject, fact.subject), same.get(fact.object, fact.object)


def _clues(world: World, doubtful: list[Thing]) -> tuple[dict[Thing, set[str]], dict[Thing, set[str]]]:
    """For each doubtful thing: the labels of the things related to it, and its own attributes and relations."""
    related = {thing: set[str]() for thing in doubtful}
    said = {thing: {look for member in (thing, *thing.parts) for look in member.attributes} for thing in doubtful}
    for fact in (
        fact for fact in world.facts if fact.quoted or (fact.kind.rests or fact.kind.owns or fact.kind.as_mount)
    ):
        for thing, other in ((fact.subject, fact.object), (fact.object, fact.subject)):
            is_only_where = thing is fact.object and thing.is_place and not fact.kind.owns  # a bottle in the water
            if thing in related and not is_only_where:
                related[thing] |= labels_of(other)
                said[thing].add(fact.name)
    return related, said


def _rename(thing: Thing, sense: Sense) -> None:
    if sense.is_plural and not thing.is_counted:
        thing.count = "some"
    elif sense.is_several:
        thing.count = 1
    for member in (thing, *thing.parts):
        member.noun = sense.compound
