"""The small ways in which two people who do the same thing differ."""

from __future__ import annotations

from scenec.base.chance import chance
from scenec.base.records import replace
from scenec.knowledge.actions.contacts import hands_in_use
from scenec.knowledge.actions.rows import Action, Hand

_DEGREES = {"head_turn": 16, "head_tilt": 6, "nod": 5, "twist": 6, "bend": 3}  # the most, either way
_VIEW = 12  # degrees
_HAND = 0.07  # arm lengths


def varied(action: Action, seed: int) -> Action:
    """The row, with the actor's head, trunk, turn and free hands a little changed. No contact is moved."""

    def amount(*trait: object) -> float:
        return 2 * chance(seed, "manner", *trait) - 1

    def moved(side: str, hand: Hand | None) -> Hand | None:
        if hand is None or hand.at != "shoulder" or (len(action.parts) > 1 and side in hands_in_use(action, "who")):
            return hand
        x, y, z = (step + _HAND * amount(side, axis) for axis, step in enumerate(hand.by))
        return replace(hand, by=(x, y, z))

    who = action.who
    angles = {name: getattr(who, name) + most * amount(name) for name, most in _DEGREES.items() if not who.touch}
    who = replace(who, left_hand=moved("l", who.left_hand), right_hand=moved("r", who.right_hand), **angles)
    return replace(action, who=who, view=action.view + _VIEW * amount("view") * (action.bearer == "who"))
