"""The colours and the markings that are painted on a role's asset."""

from __future__ import annotations

from typing import NamedTuple

from scenec.assets.records import Cutout, Solid
from scenec.ir import Object
from scenec.knowledge import finishes, lexicon, states
from scenec.knowledge.states import PATTERN_OF_PART, PATTERNS, Pattern
from scenec.knowledge.usual_looks import is_usual
from scenec.select.cast import Role
from scenec.select.paints import can_paint, paint_of, paints_needed
from scenec.select.states import finish_of, looks_shown
from scenec.stage.display import Paint

_NATURAL_KINDS = ("animal", "plant", "food")


class Coat(NamedTuple):
    paints: tuple[Paint | None, ...]  # None is the asset's own colour
    pattern: Pattern | None = None  # of the second on the first
    shows: frozenset[str | Object] = frozenset()  # the look, or the part, that asked for the pattern


def coat_of(role: Role, record: Cutout | Solid) -> Coat:
    """Return what the asset needs in order to have the role's colours, pattern, material and wear."""
    by_state = looks_shown(role, record)  # a traffic light's green is no paint
    asked = [word for word in _colours(role.thing, role, record) if lexicon.same_attribute(word) not in by_state]
    own = [lexicon.same_attribute(word) for word in (*record.attributes, *lexicon.noun(record.noun).implies)]
    plain = Coat(tuple(paints_needed(asked, role.noun, record)))
    if not can_paint(states.LIGHT_MARKING, role.noun, record):
        return plain
    lacking = {look for look in role.looks.difference(own) if not is_usual(look, role.noun)}
    ground = plain.paints[0] if plain.paints else None
    if patterned := _patterned(role, record, asked, own, lacking):
        return patterned
    if stain := finishes.stain_for(lacking, role.noun):
        ground = ground or (paint_of(finishes.SHOWS_DIRT) if role.noun.is_traffic and not asked else None)
        return Coat((ground, stain[1]), "blotches", frozenset(stain[:1]))
    if asked:
        return plain
    if (finish := finish_of(role, record)) and finish[1].marks:
        return Coat((None, finish[1].marks[1]), finish[1].marks[0])
    is_plain = isinstance(record, Solid) and not (role.thing.attributes or role.thing.asset)
    if is_plain and (colour := finishes.colour_in_assortment(role.noun, role.member)):
        return Coat((paint_of(colour),))
    if finishes.COLOURFUL in lacking and role.noun.kind not in _NATURAL_KINDS:
        own_colour = finishes.MANY_COLOURS[(role.member - 1) % len(finishes.MANY_COLOURS)]
        colours = (own_colour,) if role.group_size > 2 else finishes.MANY_COLOURS
        return Coat(tuple(map(paint_of, colours)), shows=frozenset({finishes.COLOURFUL}))
    return (
        Coat((paint_of(finishes.DARK_PAINT),), shows=frozenset({finishes.DARK})) if finishes.DARK in lacking else plain
    )


def _patterned(role: Role, record: Cutout | Solid, asked: list[str], own: list[str], lacking: set[str]) -> Coat | None:
    parts = [extra for extra in role.extras if extra.noun in PATTERN_OF_PART and not _is_counted(extra)][:1]
    marks = [word for part in parts for word in _colours(part, role, record)]
    words = [*(PATTERN_OF_PART[part.noun] for part in parts), *sorted(lacking & PATTERNS.keys())]
    if not words or (role.is_alive and PATTERNS[words[0]] not in states.ON_ANIMALS):
        return None
    shows, pattern = frozenset[str | Object]([*parts, words[0]]), PATTERNS[words[0]]
    if words[0] in own or is_usual(words[0], role.noun):
        return Coat((), shows=shows if set(map(lexicon.same_attribute, marks)) <= set(own) else frozenset())
    # Markings are lost on a coat that has its own.
    ground = asked[0] if asked else states.LIGHT_MARKING if role.is_alive else None
    seen = lexicon.same_attribute(ground or next((word for word in own if can_paint(word, role.noun)), ""))
    mark = next(iter([*marks, *asked[1:]]), None) or _contrast(seen, pattern, role)
    if lexicon.same_attribute(mark) == seen:  # red spots on a red cup
        ground = _contrast(seen, pattern, role)
    return Coat((paint_of(ground) if ground else None, paint_of(mark)), pattern, shows)


def _is_counted(part: Object) -> bool:
    """A pattern has any number of spots, so it does not show three."""
    return isinstance(part.count, int) and part.count > 1


def _colours(thing: Object, role: Role, record: Cutout | Solid) -> list[str]:
    words = (look.value for look in thing.attributes)
    return [word for word in words if can_paint(lexicon.same_attribute(word), role.noun, record)]


def _contrast(colour: str, pattern: Pattern, role: Role) -> str:
    if colour == states.LIGHT_MARKING and not role.is_alive:
        return states.MARKING_ON_WHITE[pattern]
    is_light = colour in states.LIGHT_COLOURS or (role.is_alive and colour != states.DARK_MARKING)
    return states.DARK_MARKING if is_light else states.LIGHT_MARKING
