"""Rows that are made from others, for what a scene says at once: sitting and reading, kicking a ball to someone."""

from __future__ import annotations

from typing import Any

import msgspec

from scenec.base.records import replace
from scenec.knowledge.actions.contacts import hands_in_use, hands_of, stays_down, touches
from scenec.knowledge.actions.rows import Action, Foot, Part, Place, Role

_OF_THE_FACE = ("look", "expression", "touch")
_OF_THE_HEAD = (*_OF_THE_FACE, "nod", "head_turn", "head_tilt", "shrug")
_HANDS = {"l": "left_hand", "r": "right_hand"}
_ABREAST_TURN = 22  # degrees more from the camera for those who move side by side; any more would hide one of them
_GESTURE_VIEW = 45  # degrees; from farther round, a wave is seen end-on
_SLIGHT_LEAN = 8  # degrees
_ARMS_LENGTH = 0.2  # of the actor's height
_SIDE_ON = -90  # degrees
_BEDSIDE = Place(put="head", by=(-0.25, 0, 0.3), grounded=True, turn=90)  # clear of the headboard


def while_resting(action: Action, resting: Action) -> Action | None:
    """One row for both, in which the resting row's `what` is `seat`. None if the action needs the legs."""
    if not action.seated or not (resting.who.rests or resting.bearer == "what"):
        return None
    below = msgspec.convert(_reseated(msgspec.to_builtins(resting)), Action)
    return replace(
        action,
        name=f"{action.name}+{resting.name}",
        who=_upper_body(action.who, below.who, _OF_THE_HEAD),
        seat=below.what,
        seats=below.seats,
        site=below.site or action.site,
        bearer="seat" if below.bearer == "what" else below.bearer,
        view=min(below.view, _GESTURE_VIEW) if len(action.parts) == 1 else below.view,
    )


def while_moving(action: Action, moving: Action, role: Role = "who") -> Action:
    """The row, with the trunk and legs of another for one of its people."""
    part, needed = action.parts[role], hands_in_use(action, role)
    idle = {_HANDS[side]: None for side in hands_of(part).keys() - needed}
    own = {name: getattr(part, name) for name in ("place", "kind", "optional")}
    merged = replace(_upper_body(replace(part, **idle), moving.who, _OF_THE_FACE), **own)
    parts = action.parts.values()
    is_abreast = any(touches(each, "between") or (each.place and each.place.put == "side") for each in parts)
    view = min(moving.view, action.view + _ABREAST_TURN) if is_abreast else moving.view
    if role != "who":
        return replace(action, **{role: merged})
    return replace(action, name=f"{action.name}+{moving.name}", who=merged, view=view)


def on_the_knees(action: Action, kneeling: Action) -> Action:
    """The row, with the actor's legs as in the other."""
    legs = {name: getattr(kneeling.who, name) for name in ("left_foot", "right_foot", "crouch")}
    return replace(action, who=replace(action.who, **legs, also=(*action.who.also, *kneeling.who.also)))


def on_all_fours(action: Action, crawling: Action, role: Role) -> Action:
    """The row, with one of its people crawling to where they would have walked or run."""
    own = {name: getattr(action.parts[role], name) for name in ("place", "kind", "optional", "expression")}
    return replace(action, **{role: replace(crawling.who, **own)}, lines=() if role == "who" else action.lines)


def with_receiver(action: Action, receiving: Action) -> Action:
    """The row, with another's part for someone ahead to whom it is done."""
    return replace(action, to=receiving.to)


def on_a_site(action: Action, is_high: bool) -> Action | None:
    """The row with its `what` raised from the ground onto a `site`. None if the row takes it up, or rests on it."""
    what = action.what
    if not (what and what.place and stays_down(what)) or action.bearer != "who" or action.site:
        return None
    x, y, z = what.place.by
    site = Part(Place(put="near", by=(x, y, min(z, _ARMS_LENGTH)), grounded=True, turn=_SIDE_ON))
    raised = replace(what, place=Place(at="site.handy", apart=False, turn=what.place.turn))
    upright = replace(
        action.who, lean=min(action.who.lean, _SLIGHT_LEAN), crouch=0, left_foot=Foot(), right_foot=Foot()
    )
    return replace(action, who=upright if is_high else action.who, what=raised, site=site, bearer="site")


def on_the_wall(action: Action) -> Action:
    """The row with a `what` that it would stand on the ground hung before the actor's face."""
    what = action.what
    if not (what and what.place and what.place.grounded) or action.bearer != "who":
        return action
    place = replace(what.place, put="near", grounded=False, level="who.neck")
    return replace(action, what=replace(what, place=place))


def at_the_bedside(action: Action, role: Role) -> Action:
    """The row, with the actor by the head of one who lies on something long."""
    return replace(action, **{role: replace(action.parts[role], place=_BEDSIDE)})


def _upper_body(above: Part, below: Part, of_the_head: tuple[str, ...]) -> Part:
    fields = (*_HANDS.values(), *of_the_head)
    return replace(below, **{name: value for name in fields if (value := getattr(above, name))})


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
