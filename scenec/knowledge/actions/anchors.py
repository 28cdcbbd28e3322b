"""The names by which a row points at a body or a thing."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from scenec.knowledge.actions.rows import ROLES, Action, Part, Role, Spot
from scenec.knowledge.wordlists import wordset

SIDED = wordset("shoulder elbow palm hip knee sole heel toe eye ear cheek waist")  # these take _l or _r
ON_THE_HEAD = wordset("mouth nose eye ear cheek crown head")
OF_A_BODY = wordset("mouth nose crown head neck chest belly back seat lap paw tail ground between") | SIDED
OF_A_BOX = wordset("base centre top front rear side near nearest far over under")
OF_A_THING = wordset("grip rim surface hollow clearance passage edge handy door")
_KNOWN = OF_A_BODY | OF_A_BOX | OF_A_THING


@lru_cache(maxsize=512)
def split(anchor: str) -> tuple[Role | None, str]:
    """The role that an anchor names, if it names one, and the rest: "what.top", "what" or "mouth"."""
    first, _, rest = anchor.partition(".")
    return next(
        ((role, rest or "centre") for role in ROLES if role == first and (rest or role != "seat")), (None, anchor)
    )


def stem(name: str) -> str:
    return name[:-2] if name.endswith(("_l", "_r")) and name[:-2] in SIDED else name


def check_anchors(action: Action) -> None:
    """Raises ValueError for an anchor that is unknown, or that names a role which the row lacks."""
    parts = action.parts
    spots = [spot for part in parts.values() for spot in _spots(part)]
    spots += [spot for line in action.lines for spot in (line.start, line.end)]
    names = [name for spot in spots for name in (spot.at, spot.level or spot.at)]
    names += [part.touch.mark for part in parts.values() if part.touch]
    names += [part.place.put for part in parts.values() if part.place and isinstance(part.place.put, str)]
    for anchor in names:
        role, name = split(anchor)
        if stem(name) not in _KNOWN:
            raise ValueError(f"{anchor!r} is not an anchor")
        if role and role not in parts:
            raise ValueError(f"{anchor!r} names a role that the row lacks")
    if unsided := [part.touch.mark for part in parts.values() if part.touch and part.touch.mark in SIDED]:
        raise ValueError(f"the mark {unsided[0]!r} needs _l or _r")
    if action.bearer not in parts:
        raise ValueError("its bearer is a role that the row lacks")
    if unplaced := [role for role, part in parts.items() if role != "who" and not part.place]:
        raise ValueError(f"{unplaced[0]!r} needs a place")


def _spots(part: Part) -> Iterator[Spot]:
    return (value for field in part.__struct_fields__ if isinstance(value := getattr(part, field), Spot))
