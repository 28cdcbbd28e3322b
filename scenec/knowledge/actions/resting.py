"""Doing something while sitting, lying or moving: the arms and head of one row on the trunk and legs of another."""

from __future__ import annotations

from typing import Any

import msgspec

from scenec.knowledge.actions.rows import Action

_OF_THE_ARMS_AND_FACE = ("left_hand", "right_hand", "look", "expression")
_OF_THE_ARMS_AND_HEAD = (*_OF_THE_ARMS_AND_FACE, "nod", "head_turn", "head_tilt", "shrug")


def while_resting(action: Action, resting: Action) -> Action | None:
    """One row for both, in which the resting row's `what` is `seat`. None if the action needs the legs."""
    if not action.seated or not resting.who.rests:
        return None
    below = msgspec.convert(_reseated(msgspec.to_builtins(resting)), Action)
    above = {name: value for name in _OF_THE_ARMS_AND_HEAD if (value := getattr(action.who, name))}
    return msgspec.structs.replace(
        action,
        name=f"{action.name}+{resting.name}",
        who=msgspec.structs.replace(below.who, **above),
        seat=below.what,
        bearer="seat" if below.bearer == "what" else "who",
        view=below.view,
    )


def while_moving(row: Action, moving: Action) -> Action:
    """The arms and face of one row on the trunk and legs of another."""
    above = {name: value for name in _OF_THE_ARMS_AND_FACE if (value := getattr(row.who, name))}
    who = msgspec.structs.replace(moving.who, **above)
    return msgspec.structs.replace(row, name=f"{row.name}+{moving.name}", who=who, view=moving.view)


def _reseated(fields: Any) -> Any:
    """A row's plain data, with its anchors on `what` moved to `seat`."""
    if not isinstance(fields, dict):
        return fields
    moved = {key: _reseated(value) for key, value in fields.items()}
    for key in ("at", "level"):
        role, _, name = moved.get(key, "").partition(".")
        if role == "what":
            moved[key] = f"seat.{name or 'centre'}"
    return moved
