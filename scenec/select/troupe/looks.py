"""What each person looks like: all that the scene says, and the rest from a number that the lock keeps."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from scenec.assets.figures.records import Figure as FigureRecord
from scenec.assets.figures.records import Paint
from scenec.base.chance import chance, lucky_number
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
from scenec.stage.figures.variety import garment_words, hair_words, varied_look, work_clothes

_NUMBERS = 1_000_000
_LOOK = re.compile(r"\blook:(\d{1,9})\b")


@dataclass(frozen=True)
class Character:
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


def locked_number(locked: LockedObject | None) -> int | None:
    """The number of a figure's look; None for any other line of a lock."""
    found = _LOOK.search(locked.state) if locked else None
    return int(found[1]) if found else None


def number_of(role: Role, memory: Memory, seed: int) -> int:
    """A name gives the same person in every picture."""
    if role.thing.name:
        return lucky_number(role.thing.name, role.member) % _NUMBERS
    is_rerolled = role.name in memory.rerolled
    kept = None if is_rerolled else locked_number(memory.objects.get(role.name))
    return lucky_number(seed, role.name, memory.salt * is_rerolled) % _NUMBERS if kept is None else kept


def garment_for(record: FigureRecord, word: str) -> str | None:
    """The garment of that name. No hat stands in for a kind of hat that the figure lacks."""
    noun, names = lexicon.noun(word), garment_words(record)
    return next(
        (names[name] for name in (word, lexicon.plural(word), noun.word, *noun.synonyms) if name in names), None
    )


def character_of(role: Role, record: FigureRecord, number: int, others: Sequence[Role]) -> Character:
    words = [look.value for look in role.thing.attributes]
    (years, of_age), (sex, of_sex) = people.years_of(role.noun, words), people.sex_of(role.noun, words)
    sex = round(chance(number, "sex")) if sex is None else sex
    named = {extra: (name, _paint(extra)) for extra in role.extras if (name := garment_for(record, extra.noun))}
    implied = {
        word: name for word in words if (name := garment_for(record, people.GARMENTS_IN_ADJECTIVES.get(word, "")))
    }
    garments: list[Worn] = [*named.values(), *((name, None) for name in (*implied.values(), *_uniform(role, record)))]
    telling = [paint for other in others if other is not role for e in other.extras if (paint := _paint(e))]
    look = varied_look(record, number, years, sex, garments, telling)
    look, of_body = _with_body(look, [word for word in words if word not in of_age])
    look, of_hair = _with_hair(look, record, people.SAID_OF_HAIR_ALONE.intersection(words))
    worn = {extra for extra, (name, paint) in named.items() if _wears(look, name, paint) and _is_only_coloured(extra)}
    for extra in role.extras:
        said = {each.value for each in extra.attributes}
        look, shown = _with_hair(look, record, said) if extra.noun == people.HAIR else (look, set())
        worn |= {extra} if is_natural_part(extra.noun, role.noun) and shown == said else set()
    felt = [word for word in words if word in people.EXPRESSIONS][:1]
    expression = people.EXPRESSIONS[felt[0]] if felt else ""
    faces = {word for word in words if people.EXPRESSIONS.get(word) == expression and expression != "asleep"}
    shown = {*of_age, *of_sex, *of_body, *of_hair, *implied, *faces}
    shows_noun = bool(_uniform(role, record) or people.is_told_by_age(role.noun))
    return Character(number, look, expression, frozenset(shown), frozenset(worn), shows_noun)


def _uniform(role: Role, record: FigureRecord) -> list[str]:
    clothes = work_clothes(record)
    return [clothes[word] for word in (role.noun.word, *role.noun.synonyms, *role.noun.broader) if word in clothes][:1]


def _colours(thing: Object) -> list[str]:
    return [look.value for look in thing.attributes if lexicon.same_attribute(look.value) in PAINTS]


def _paint(thing: Object) -> Paint | None:
    return next(map(paint_of, _colours(thing)), None)


def _is_only_coloured(thing: Object) -> bool:
    return len(thing.attributes) == len(_colours(thing)) <= 1


def _wears(look: Look, garment: str, paint: Paint | None) -> bool:
    return any(name == garment and paint in (None, colour) for name, colour in look.garments)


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
