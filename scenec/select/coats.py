"""The colours and the pattern that are painted on a role's asset."""

from __future__ import annotations

from typing import NamedTuple

from scenec.assets.records import Cutout, Solid
from scenec.ir import Object
from scenec.knowledge import lexicon, states
from scenec.knowledge.states import PATTERN_OF_PART, PATTERNS, Pattern
from scenec.select.cast import Role
from scenec.select.paints import can_paint, paint_of, paints_needed
from scenec.select.states import looks_shown
from scenec.stage.display import Paint


class Coat(NamedTuple):
    paints: tuple[Paint | None, ...]  # None is the asset's own colour
    pattern: Pattern | None = None  # of the second on the first
    shows: frozenset[str | Object] = frozenset()  # the look, or the part, that asked for the pattern


def coat_of(role: Role, record: Cutout | Solid) -> Coat:
    """Return what the asset needs in order to have the role's colours and pattern."""
    by_state = looks_shown(role, record)  # a traffic light's green is no paint
    asked = [word for word in _colours(role.thing, role, record) if lexicon.same_attribute(word) not in by_state]
    own = [lexicon.same_attribute(word) for word in (*record.attributes, *lexicon.noun(record.noun).implies)]
    parts = [extra for extra in role.extras if extra.noun in PATTERN_OF_PART][:1]
    marks = [word for part in parts for word in _colours(part, role, record)]
    words = [*(PATTERN_OF_PART[part.noun] for part in parts), *sorted(role.looks & PATTERNS.keys())]
    shows = frozenset([*parts, *words[:1]])
    if not words or not can_paint(states.LIGHT_MARKING, role.noun, record) or (words[0] in own and not marks):
        return Coat(
            tuple(paints_needed(asked, role.noun, record)),
            shows=shows if words[:1] and words[0] in own else frozenset(),
        )
    pattern, ground = PATTERNS[words[0]], asked[0] if asked else None
    if role.is_alive and not ground:  # markings are lost on a coat that has its own
        ground = states.LIGHT_MARKING
    seen = lexicon.same_attribute(ground or next((word for word in own if can_paint(word, role.noun)), ""))
    mark = next(iter([*marks, *asked[1:]]), None) or _contrast(seen, pattern, role)
    if lexicon.same_attribute(mark) == seen:  # red spots on a red cup
        ground = _contrast(seen, pattern, role)
    return Coat((paint_of(ground) if ground else None, paint_of(mark)), pattern, shows)


def _colours(thing: Object, role: Role, record: Cutout | Solid) -> list[str]:
    words = (look.value for look in thing.attributes)
    return [word for word in words if can_paint(lexicon.same_attribute(word), role.noun, record)]


def _contrast(colour: str, pattern: Pattern, role: Role) -> str:
    if colour == states.LIGHT_MARKING and not role.is_alive:
        return states.MARKING_ON_WHITE[pattern]
    is_light = colour in states.LIGHT_COLOURS or (role.is_alive and colour != states.DARK_MARKING)
    return states.DARK_MARKING if is_light else states.LIGHT_MARKING
