"""The state that the scene asks of a thing, and how much of it an asset can show."""

from __future__ import annotations

from collections.abc import Iterator

from scenec.assets.records import Cutout, Solid
from scenec.base.diagnostics import Diagnostic, warning
from scenec.ir import Object
from scenec.knowledge import contents as vessels
from scenec.knowledge import lexicon
from scenec.knowledge.colours import PAINTS
from scenec.knowledge.contents import Contents
from scenec.knowledge.dimensions import Stretch, stretches_of
from scenec.knowledge.finishes import Finish, finish_for, stain_for
from scenec.knowledge.flight import has_an_exhaust
from scenec.knowledge.mishaps import break_of, fume_of, spilling_looks
from scenec.knowledge.paintwork import further_parts
from scenec.knowledge.states import (
    DROPPING,
    EMPTY,
    FULLNESS,
    LIT,
    PATTERN_OF_PART,
    PATTERNS,
    UNLIT,
    USUAL_FULLNESS,
    toppling_looks,
)
from scenec.knowledge.things import FALLEN, is_rooted
from scenec.knowledge.toppings import Colour, Topping, placard_on, topping_on
from scenec.knowledge.usual_looks import is_usual
from scenec.select.cast import Role
from scenec.select.paints import paint_of, paints_needed
from scenec.stage.states.altering import CONTENTS, HEAD_ON, State, hollow_of

_SHOWS_A_STATE = 7.0  # the fit that an asset gains for each
_ON_A_LABEL = 0.6  # of that, for writing that has no panel of its own
_TAKES_MARKINGS = 1.5  # less than a look that the asset has by itself
_LIGHTS = ("lamp", "flame", "screen", "signal")


def state_of(role: Role, record: Solid) -> State:
    """Return all that was said of the role that this solid can show."""
    looks, contents = role.looks, filling_of(role, record)
    colours = [look.value for look in role.thing.attributes if lexicon.same_attribute(look.value) in PAINTS]
    text = _printable(role.thing)[0] if _can_be_written_on(role, record) and not _says_it(role, record) else None
    words, placard = next(iter(_placards(role, record).values()), (None, None))
    return State(
        is_lit=(True if LIT in looks else False if UNLIT in looks else None) if _has(record, *_LIGHTS) else None,
        signals=frozenset(_signals(role, record)),
        text=text or words,
        placard=placard,
        is_falling=DROPPING in looks,
        toppings=tuple(_toppings(role, record).values()),
        time=role.thing.time if _has(record, "dial") else None,
        paper=paint_of(colours[0]) if colours and (text or _has(record, "dial")) else None,
        painted=further_parts(role.noun) if paints_needed(colours, role.noun, record) else frozenset(),
        paints=tuple(
            (name, paint_of(e.attributes[0].value)) for e in role.extras for name in _painted_parts(e, record)
        ),
        finish=finish[1] if (finish := finish_of(role, record)) else None,
        contents=contents,
        fullness=next((FULLNESS[word] for word in FULLNESS if word in looks), USUAL_FULLNESS) if contents else 0.0,
        broken=broken[1] if (broken := break_of(looks, role.noun)) else None,
        is_spilled=bool(contents and spilling_looks(_looks_with_contents(role))),
        has_exhaust=role.stance == "air" and has_an_exhaust(role.noun),
        fume=fume[1] if (fume := fume_of(_looks_with_contents(role), role.noun)) and not role.is_alive else None,
    )


def filling_of(role: Role, record: Cutout | Solid) -> Contents | None:
    """Return what is drawn in it: what was named, the noun itself for "some milk", or what a full one holds."""
    if not isinstance(record, Solid) or EMPTY in role.looks:
        return None
    if not (hollow_of(record.spaces) or any(part.name == CONTENTS for part in record.parts)):  # or a pool beside it
        return None
    if named := _named_contents(role):
        return None if _is_sold_so(role, named, record) else _coloured(named)
    vessel = lexicon.noun(record.noun)
    if vessels.contents_called(role.noun.word) and vessels.usual_contents(vessel):
        return _coloured(role.thing)
    return vessels.usual_contents(role.noun) if role.looks & FULLNESS.keys() or spilling_looks(role.looks) else None


def finish_of(role: Role, record: Cutout | Solid) -> tuple[str, Finish] | None:
    """Return the material that a solid must be made over in, with the look that asks for it."""
    own = set(map(lexicon.same_attribute, record.attributes))
    lacking = (look for look in role.looks - own if not is_usual(look, role.noun))
    return finish_for(lacking, role.noun) if isinstance(record, Solid) and record.recolor else None


def is_own_filling(role: Role, record: Cutout | Solid) -> bool:
    """Return whether the role is a drink or the like, and the asset only the vessel that it comes in."""
    return not _named_contents(role) and bool(vessels.contents_called(role.noun.word) and filling_of(role, record))


def stretches_for(role: Role, record: Cutout | Solid) -> dict[str, Stretch]:
    """Return the words of size that a solid shows by one dimension, each with how. A comparison has its own sizes."""
    said = {look.value for look in role.thing.attributes}.difference(record.attributes)
    return stretches_of(said, role.noun) if isinstance(record, Solid) and not role.compared else {}


def toppling_of(role: Role) -> set[str]:
    """Return the looks by which the role is a thing on its side."""
    if role.noun.kind == "plant":  # only a tree falls, and one that is across a road has
        is_a_tree = is_rooted(role.noun)
        lies_across = is_a_tree and any(zone.crosses for zone in role.zones)
        return {FALLEN} if lies_across else toppling_looks(role.looks, role.noun) if is_a_tree else set()
    return set() if role.is_alive else toppling_looks(role.looks, role.noun)


def looks_shown(role: Role, record: Cutout | Solid) -> set[str]:
    """Return those of the role's looks, in their plain form, that the asset shows by its state."""
    if not isinstance(record, Solid):
        return set()
    shown = {LIT, UNLIT} if _has(record, *_LIGHTS) else set()
    shown |= set(map(lexicon.same_attribute, stretches_for(role, record)))
    if filling_of(role, record):
        shown |= {*FULLNESS, *spilling_looks(role.looks), *(PAINTS if is_own_filling(role, record) else ())}
    elif any(space.kind in ("hollow", "surface") for space in record.spaces):
        shown.add(EMPTY)
    if broken := break_of(role.looks, role.noun):
        shown |= broken[0]
    if (fume := fume_of(role.looks, role.noun)) and not role.is_alive:
        shown.add(fume[0])
    return role.looks & {
        *shown,
        DROPPING,
        *toppling_of(role),
        *_signals(role, record),
        *(finish_of(role, record) or ())[:1],
    }


def extras_shown(role: Role, record: Cutout | Solid) -> set[Object]:
    """Return those of the role's contents and coloured parts that the asset shows."""
    named = _named_contents(role)
    filled = {named} if named and (_is_sold_so(role, named, record) or filling_of(role, record)) else set()
    painted = {extra for extra in role.extras if _painted_parts(extra, record)}
    return {*filled, *painted, *_toppings(role, record), *_placards(role, record)}


def state_fit(role: Role, record: Cutout | Solid) -> float:
    """Return the fit that the asset gains by the states that it can show."""
    named = _named_contents(role)
    is_made_over = bool(finish_of(role, record))
    count = (
        len(looks_shown(role, record)) - is_made_over + len(extras_shown(role, record)) + is_own_filling(role, record)
    )
    gain = count + bool(role.thing.time and _has(record, "dial")) + bool(named and _is_sold_so(role, named, record)) / 2
    if _says_it(role, record):
        return _SHOWS_A_STATE * (gain + 2)
    writes = (1.0 if _has(record, "text") else _ON_A_LABEL) * _can_be_written_on(role, record)
    is_marked = (
        is_made_over
        or stain_for(role.looks, role.noun)
        or role.looks & PATTERNS.keys()
        or any(extra.noun in PATTERN_OF_PART for extra in role.extras)
    )
    return _SHOWS_A_STATE * (gain + writes) + _TAKES_MARKINGS * bool(
        is_marked and isinstance(record, Solid) and record.recolor
    )


def writing_lacking(role: Role, record: Cutout | Solid) -> Iterator[Diagnostic]:
    """Yield a warning for a time or a text that the asset cannot show."""
    thing = role.thing
    if thing.time and not _has(record, "dial"):
        yield warning(thing.span, f"no asset of '{thing.noun}' that fits here can show the time")
    if _can_be_written_on(role, record):
        yield from _printable(thing)[1]
    elif thing.text and not _says_it(role, record):
        yield warning(thing.span, f"no asset of '{thing.noun}' that fits here can be written on")


def _toppings(role: Role, record: Cutout | Solid) -> dict[Object, Topping]:
    """Return those of its extras that are strewn on it, in the colours that are said of them."""
    found = {}
    for extra in role.extras if isinstance(record, Solid) else ():
        colours = tuple(paint_of(a.value) for a in extra.attributes if lexicon.same_attribute(a.value) in PAINTS)
        if topping := topping_on(role.noun, extra.noun):
            found[extra] = topping._replace(colours=colours or topping.colours)
    return found


def _placards(role: Role, record: Cutout | Solid) -> dict[Object, tuple[str, Colour]]:
    """Return the one extra that is pasted on its flank, if any, with its words and colour."""
    for extra in role.extras if isinstance(record, Solid) and not role.thing.text else ():
        if usual := placard_on(role.noun, extra.noun):
            colours = (paint_of(a.value) for a in extra.attributes if lexicon.same_attribute(a.value) in PAINTS)
            return {extra: (_printable(extra)[0] or usual[0], next(colours, usual[1]))}
    return {}


def _has(record: Cutout | Solid, *uses: str) -> bool:
    return isinstance(record, Solid) and any(part.use in uses for part in record.parts)


def _painted_parts(extra: Object, record: Cutout | Solid) -> list[str]:
    """Return the names of the solid's parts that are the extra, if all that is said of that is one colour."""
    if not isinstance(record, Solid) or [lexicon.same_attribute(a.value) in PAINTS for a in extra.attributes] != [True]:
        return []
    nouns = (extra.noun, *lexicon.noun(extra.noun).synonyms)
    return [part.name for part in record.parts if lexicon.singular(part.name) in nouns and part.opacity == 1]


def _signals(role: Role, record: Solid) -> set[str]:
    return role.looks & {word for part in record.parts if part.use == "signal" for word in part.name.split()}


def _can_be_written_on(role: Role, record: Cutout | Solid) -> bool:
    if not role.thing.text or not isinstance(record, Solid) or role.is_alive:
        return False
    return _has(record, "text") or role.noun.kind == "vehicle" or (record.turn <= HEAD_ON and role.noun.kind != "plant")


def _says_it(role: Role, record: Cutout | Solid) -> bool:
    """Return whether the text is what such a thing says anyway, as a stop sign does."""
    text = (role.thing.text or "").lower().strip("!.")
    return bool(text) and record.noun.startswith(f"{text} ") and record.noun.endswith(f" {role.noun.word.split()[-1]}")


def _printable(thing: Object) -> tuple[str, list[Diagnostic]]:
    from scenec.assets.fonts import printable

    return printable(thing.text or "", thing.span)


def _named_contents(role: Role) -> Object | None:
    return next((extra for extra in role.extras if vessels.can_fill(role.noun, extra.noun)), None)


def _looks_with_contents(role: Role) -> set[str]:
    """Return its looks and those of what is in it: a bowl of steaming soup steams."""
    named = _named_contents(role)
    return role.looks | {lexicon.same_attribute(look.value) for look in (named.attributes if named else ())}


def _is_sold_so(role: Role, contents: Object, record: Cutout | Solid) -> bool:
    """Return whether the asset tells its contents while it is shut: a wine bottle, a teapot."""
    is_opaque = not (isinstance(record, Solid) and hollow_of(record.spaces))
    is_named = not {contents.noun, f"{contents.noun} {role.noun.word}"}.isdisjoint((record.noun, *record.also))
    is_named &= not vessels.is_served_in(contents.noun, record.noun)  # a wine glass may well be empty
    return is_opaque and (is_named or vessels.holds_unseen(role.noun, contents.noun))


def _coloured(thing: Object) -> Contents | None:
    """Return the contents that the object names: "white wine", "orange juice" or "green paint"."""
    words = [look.value for look in thing.attributes]
    exact = (vessels.contents_called(f"{word} {thing.noun}") for word in words)
    plain = vessels.contents_called(thing.noun, is_in_a_vessel=True)
    contents = next((found for found in exact if found and found is not plain), None)
    if contents or plain is None:
        return contents
    colours = [word for word in words if lexicon.same_attribute(word) in PAINTS]
    is_said_already = not colours or vessels.is_listed(f"{colours[0]} {thing.noun}")
    return plain if is_said_already else plain._replace(colour=paint_of(colours[0]))
