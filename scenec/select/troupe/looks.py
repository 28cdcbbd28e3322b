"""What each person looks like: all that the scene says, and the rest from a number that the lock keeps."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec import Struct

from scenec.assets.figures.records import Figure as FigureRecord
from scenec.assets.figures.records import Paint
from scenec.base.chance import chance, lucky_number
from scenec.base.records import replace
from scenec.ir import Object
from scenec.knowledge import lexicon, people
from scenec.knowledge.colours import PAINTS
from scenec.knowledge.parts import is_natural_part
from scenec.select.cast import Role
from scenec.select.lock_records import LockedObject
from scenec.select.memory import Memory
from scenec.select.paints import paint_of
from scenec.stage.figures.look import Look
from scenec.stage.figures.outfit import Worn
from scenec.stage.figures.variety import dressed_for, garment_words, hair_words, varied_look, work_clothes

NUMBERS, _MOST_TRIES = 1_000_000, 40
_LOOK = re.compile(r"\blook:(\d{1,9})\b")


class Character(Struct, frozen=True):
    number: int
    look: Look
    expression: str
    shown: frozenset[str]  # the values of the attributes that the look and the expression show
    worn: frozenset[Object]  # the clothes and parts that it shows just as they were described
    shows_noun: bool  # a uniform or an age tells what the person is

    @property
    def tag(self) -> str:
        """What the lock holds of it."""
        return f"look:{self.number}"


class _Described(NamedTuple):
    worn: Worn | None  # None if whatever they wear will do
    is_exact: bool  # it is all that was said of it


def locked_number(locked: LockedObject | None) -> int | None:
    """The number of a figure's look; None for any other line of a lock."""
    found = _LOOK.search(locked.state) if locked else None
    return int(found[1]) if found else None


def given_number(person: Object, member: int = 1) -> int | None:
    """A name gives the same person in every picture, unless a `look` says who. None if they have neither."""
    if person.look is not None:
        return (int(person.look) + member - 1) % NUMBERS
    return lucky_number(person.name, member) % NUMBERS if person.name else None


def number_of(role: Role, memory: Memory, seed: int) -> int:
    """The number of their look: as it is given, else as the lock or the other pages have it, else by chance."""
    if (given := given_number(role.thing, role.member)) is not None:
        return given
    is_rerolled = role.name in memory.rerolled
    known = locked_number(memory.objects.get(role.name)), memory.numbers.get(role.name)
    kept = (number for number in known if number is not None and not is_rerolled)
    return next(kept, lucky_number(seed, role.name, memory.salt * is_rerolled) % NUMBERS)


def plain_look(person: Object, record: FigureRecord, number: int) -> Look:
    """Their look with that number, in the clothes that they have when none are named."""
    noun, words = lexicon.noun(person.noun), [look.value for look in person.attributes]
    years, sex = people.years_of(noun, words)[0], people.sex_of(noun, words)[0]
    look = varied_look(record, number, years, round(chance(number, "sex")) if sex is None else sex)
    return _with_body(look, words)[0]


def unlike_others(role: Role, record: FigureRecord, number: int, others: Sequence[Role]) -> int:
    """The first number from this one whose clothes have no colour that another person is said to wear.

    The number changes, and not its colours, so that a look is the same whoever else is in the picture.
    """
    if not any(_paint(extra) for other in others if other is not role for extra in other.extras):
        return number
    tries = (each % NUMBERS for each in range(number, number + _MOST_TRIES))
    return next(
        (n for n in tries if character_of(role, record, n, others) == character_of(role, record, n, ())), number
    )


def garment_for(record: FigureRecord, word: str) -> str | None:
    """The garment of that name. No hat stands in for a kind of hat that the figure lacks."""
    noun, names = lexicon.noun(word), garment_words(record)
    plural = word if "container" in noun.traits else lexicon.plural(word)  # a glass is not one of a pair of glasses
    return next((names[name] for name in (word, plural, noun.word, *noun.synonyms) if name in names), None)


def character_of(
    role: Role, record: FigureRecord, number: int, others: Sequence[Role], occasions: Sequence[str] = ()
) -> Character:
    """`occasions` are what they rest on and where they are, for which they may dress."""
    words = [look.value for look in role.thing.attributes]
    noun = people.member_of(role.noun, role.member, role.group_size) or role.noun
    (years, of_age), (sex, of_sex) = people.years_of(noun, words), people.sex_of(noun, words)
    sex = round(chance(number, "sex")) if sex is None else sex
    uniform = _uniform(role, record)
    named = {extra: found for extra in role.extras if (found := _described(record, extra, uniform))}
    implied = {
        word: name for word in words if (name := garment_for(record, people.GARMENTS_IN_ADJECTIVES.get(word, "")))
    }
    garments: list[Worn] = [*(each.worn for each in named.values() if each.worn)]
    garments += [(name, None) for name in (*implied.values(), *uniform)]
    garments += [] if uniform else dressed_for(record, [*words, *occasions], garments)
    telling = [paint for other in others if other is not role for e in other.extras if (paint := _paint(e))]
    look = varied_look(record, number, years, sex, garments, telling)
    look, of_body = _with_body(look, [word for word in words if word not in of_age])
    look, of_hair = _with_hair(look, record, people.SAID_OF_HAIR_ALONE.intersection(words))
    look, of_head = _with_parts(look, record, role)
    worn = {extra for extra, each in named.items() if each.is_exact and _wears(look, each.worn)}
    felt = [word for word in words if word in people.EXPRESSIONS][:1]
    expression = people.EXPRESSIONS[felt[0]] if felt else ""
    faces = {word for word in words if people.EXPRESSIONS.get(word) == expression and expression != "asleep"}
    shown = {*of_age, *of_sex, *of_body, *of_hair, *implied, *faces}
    shows_noun = bool(uniform or people.is_told_by_age(role.noun))
    return Character(number, look, expression, frozenset(shown), frozenset(worn | of_head), shows_noun)


def _uniform(role: Role, record: FigureRecord) -> list[str]:
    clothes = work_clothes(record)
    return [clothes[word] for word in people.callings_of(role.noun) if word in clothes][:1]


def _described(record: FigureRecord, extra: Object, uniform: Sequence[str]) -> _Described | None:
    """The garment for a thing that is worn. A word such as "striped" may choose one of its own."""
    colours = _colours(extra)
    others = [lexicon.same_attribute(look.value) for look in extra.attributes if look.value not in colours]
    if extra.noun in people.ANY_CLOTHES and not extra.attributes:
        return _Described(None, True)
    others += [people.STRIPED] * (not others and len(colours) == 2 and people.WHITE in colours)
    kinds = ((word, garment_for(record, f"{word} {extra.noun}")) for word in others)
    kind, name = next(((word, name) for word, name in kinds if name), ("", garment_for(record, extra.noun)))
    name = uniform[0] if uniform and extra.noun in people.WORK_CLOTHES else name
    if kind in people.PRINTED_IN_WHITE and len(colours) > 1:
        colours = [colour for colour in colours if colour != people.WHITE]
    is_exact = len(colours) <= 1 and set(others) <= {kind, *people.TRUE_OF_ANY_GARMENT}
    return _Described((name, next(map(paint_of, colours), None)), is_exact) if name else None


def _with_parts(look: Look, record: FigureRecord, role: Role) -> tuple[Look, set[Object]]:
    """The look with the hair that is described, and the parts of the body that it shows as they were said."""
    shown = set()
    for extra in role.extras:
        said = {each.value for each in extra.attributes}
        is_a_style = extra.noun in hair_words(record)  # "a ponytail"
        said |= {extra.noun} if is_a_style else set()
        look, told = _with_hair(look, record, said) if is_a_style or extra.noun == people.HAIR else (look, set())
        shown |= {extra} if (is_a_style or is_natural_part(extra.noun, role.noun)) and told == said else set()
    return look, shown


def _colours(thing: Object) -> list[str]:
    return [look.value for look in thing.attributes if lexicon.same_attribute(look.value) in PAINTS]


def _paint(thing: Object) -> Paint | None:
    return next(map(paint_of, _colours(thing)), None)


def _wears(look: Look, worn: Worn | None) -> bool:
    return worn is None or any(name == worn[0] and worn[1] in (None, colour) for name, colour in look.garments)


def _with_body(look: Look, words: Sequence[str]) -> tuple[Look, set[str]]:
    said = {people.BODY_WORDS[word][0]: word for word in words if word in people.BODY_WORDS}
    build, stature, skin = (
        people.BODY_WORDS[said[trait]][1] if trait in said else getattr(look, trait)
        for trait in ("build", "stature", "skin")
    )
    return replace(look, build=build, stature=stature, skin=skin), set(said.values())


def _with_hair(look: Look, record: FigureRecord, words: Collection[str]) -> tuple[Look, set[str]]:
    styles = hair_words(record)
    style = [word for word in sorted(words) if word in styles][:1]
    colour = [word for word in sorted(words) if word in people.HAIR_COLOURS or word in PAINTS][:1]
    look = replace(look, hair=styles[style[0]]) if style else look
    look = replace(look, hair_colour=people.HAIR_COLOURS.get(colour[0]) or PAINTS[colour[0]]) if colour else look
    return look, {*style, *colour}
