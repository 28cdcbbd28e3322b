"""How old each person is, and of which sex, by what the text says of them and of their kin."""

from scenec.english.interpret.memory import RECENT
from scenec.english.interpret.world import Thing, World
from scenec.knowledge import kinship, lexicon


def infer(world: World) -> None:
    """Set the `years` of the people whose age the text implies, and give an animal's kin its species."""
    everyone = [member for thing in world.things for member in (thing, *thing.parts) if member.is_animate]
    for thing in everyone:
        _match_species(thing)
    people = [thing for thing in everyone if thing.kind == "person" and not thing.is_absent]
    with_elders = {thing.owner for thing in people if kinship.is_elder(thing.entry)}
    is_family_tale = any(kinship.is_elder(thing.entry) and thing.is_called_so for thing in people)
    is_family_tale |= any(kinship.is_for_children(thing.entry) for thing in world.things)
    has_plaything = any(thing.noun in kinship.PLAYTHINGS for thing in world.things)
    for thing in people:
        thing.years = thing.years if (said := _said_years(thing)) is None else said
        is_young = world.is_story or is_family_tale or thing in with_elders or _has_young_peer(thing, people)
        is_young |= has_plaything and thing.name is not None
        if thing.years is None and (kinship.is_child(thing.entry) or (thing.is_guessed and is_young)):
            thing.years = kinship.USUAL_CHILD if kinship.takes_an_age(thing.entry) and not _is_told(thing) else None
    for thing in (thing for thing in people if thing.years is None and thing.noun in kinship.PEERS):
        is_a_persons = thing.owner is not None and thing.owner.kind == "person"
        if is_child(thing.owner) if thing.owner and is_a_persons else world.is_story or thing.is_speakers:
            thing.years = kinship.USUAL_CHILD
    for elder, younger in world.elders:
        _order_ages(elder, younger)


def _is_told(thing: Thing) -> bool:
    """Whether its noun already says that it is a child."""
    return "young" in thing.entry.implies


def is_child(thing: Thing) -> bool:
    return thing.kind == "person" and (_is_told(thing) or (thing.years or kinship.USUAL_ADULT) <= kinship.OLDEST_CHILD)


def _has_young_peer(thing: Thing, people: list[Thing]) -> bool:
    return thing.is_guessed and any(
        other.owner is thing and other.noun in kinship.PEERS and _age_words(other) for other in people[-RECENT:]
    )


def _age_words(thing: Thing) -> list[str]:
    """The attributes that give its age, though some look like sizes: a big sister, little Tom."""
    words = {*kinship.AGES_OF_KIN} if thing.noun in kinship.PEERS else {*kinship.LITTLE} if thing.is_guessed else set()
    words |= {kinship.YOUNG_ANIMAL} if thing.noun in kinship.PLAIN_PEOPLE else set()  # "a baby boy"
    return [value for value in thing.attributes if value in words or kinship.years_in(value) is not None]


def _said_years(thing: Thing) -> int | None:
    said = [kinship.AGES_OF_KIN.get(value, kinship.years_in(value)) for value in _age_words(thing)]
    return said[-1] if said else None


def _order_ages(elder: Thing, younger: Thing) -> None:
    """Set two people's ages apart, where only a comparison gives them."""
    if not all(kinship.takes_an_age(thing.entry) and not _age_words(thing) for thing in (elder, younger)):
        return
    if all(thing.is_guessed or is_child(thing) or thing.noun in kinship.PEERS for thing in (elder, younger)):
        elder.years, younger.years = kinship.AGES_OF_KIN["big"], kinship.AGES_OF_KIN["little"]
    elif not is_child(elder) and not is_child(younger):
        elder.years = kinship.OLD_AGE


def _match_species(thing: Thing) -> None:
    """Make the mother of an elephant an elephant, and a "mother duck" a duck."""
    role, _, animal = thing.noun.partition(" ")
    if thing.kind == "animal" and animal and kinship.is_elder(lexicon.noun(role)):
        thing.noun = animal
    elif thing.owner and thing.owner.kind == "animal" and kinship.is_blood_kin(thing.entry) and not thing.name:
        owner, is_young = thing.owner.entry, kinship.is_offspring(thing.entry)
        is_grown = kinship.is_elder(thing.entry) and "young" in owner.implies
        thing.noun = owner.broader[0] if is_grown else owner.word
        if is_young:
            thing.describe(kinship.YOUNG_ANIMAL, thing.span)
    elif kinship.is_any_young(thing.entry) and thing.owner and thing.owner.kind == "animal":
        parent = thing.owner.entry
        if parent.word not in thing.entry.broader and thing.entry.broader[0] not in parent.broader:
            thing.noun = parent.word
            thing.describe(kinship.YOUNG_ANIMAL, thing.span)


def show(world: World) -> None:
    """Put each person's age and sex into their noun, or else into their looks."""
    for thing in (member for group in world.things for member in (group, *group.parts) if member.is_animate):
        said, sex = _age_words(thing), kinship.sex_of(thing.entry) or thing.sex
        span = thing.attributes[said[0]].span if said else thing.span
        for value in said:
            del thing.attributes[value]
        looks: list[str] = []
        if thing.kind == "person" and thing.years is not None:
            noun, looks = kinship.person_of(thing.years, sex)
            if kinship.takes_an_age(thing.entry):
                thing.noun = noun
        elif thing.kind == "person" and sex:
            thing.noun = kinship.with_sex(thing.noun, sex)
        else:
            thing.noun = kinship.animal_of_sex(thing.noun, sex)
        if thing.kind == "person" and sex and not kinship.sex_of(thing.entry) and not kinship.is_offspring(thing.entry):
            looks.append(sex)
        for value in looks:
            thing.describe(value, span)
