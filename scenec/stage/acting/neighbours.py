"""Keeps apart people who were posed by different rows and then put close together, as on one sledge or bench."""

from __future__ import annotations

from collections.abc import Collection, Sequence

import numpy as np

from scenec.base.records import replace
from scenec.knowledge.actions.rows import Foot, Part, Spot
from scenec.stage.acting.anatomy import SIDES, anatomy_of
from scenec.stage.acting.body import Aim, Body
from scenec.stage.acting.flesh import flesh_of
from scenec.stage.acting.grasp import Hold
from scenec.stage.acting.limbs import clear_arm, clear_leg
from scenec.stage.acting.obstacles import balls_of, excess_in
from scenec.stage.acting.players import Player
from scenec.stage.acting.records import Performer, Placement, Prop
from scenec.stage.acting.rotations import rotation
from scenec.stage.figures.skeleton import Posture

_SEATED = Part(rests=Spot(), left_foot=Foot("hip"), right_foot=Foot("hip"))
_NO_BOX = Prop(0, 0, 0)


def making_room(
    person: Performer, neighbours: Sequence[tuple[Performer, Placement]], hands_in_use: Collection[str]
) -> Posture | None:
    """A sitter's posture with each limb taken out of the neighbours; None if none is in one.

    The neighbours are placed in the person's frame. A hand that is in use stays where it is.
    """
    player, others = _player(person, Placement()), [_player(*each) for each in neighbours]
    body, posture, seat = player.body, person.posture, player.seat_as_a_player()
    assert body
    assert posture
    flesh, is_in = flesh_of(body.anatomy), np.max([excess_in(other, balls_of(player)) for other in others], axis=0) > 0
    legs = [side for side in SIDES if is_in[flesh.of(f"leg_{side}", f"foot_{side}")].any()]
    arms = [side for side in SIDES if is_in[flesh.of(f"arm_{side}", f"hand_{side}")].any()]
    others += [seat] if seat else []
    for side in legs:
        clear_leg(player, body, side, others)
    for side in arms:
        _clear_keeping_the_fingers(player, body, side, others, Hold(is_fast=side in hands_in_use))
    return replace(posture, turns=body.turns) if legs or arms else None


def _player(person: Performer, place: Placement) -> Player:
    assert person.posture
    body = Body(anatomy_of(person.skeleton))
    body.take(person.posture)
    return Player("who", _SEATED, _NO_BOX, body, np.array(place[:3]), rotation(place.turn), seat=person.seat)


def _clear_keeping_the_fingers(player: Player, body: Body, side: str, others: Sequence[Player], hold: Hold) -> None:
    before, (fingers, out, _) = body.turn_of(f"hand_{side}").copy(), body.hand_frame(side).T
    elbow = body.joint(f"lowerarm_{side}") - body.joint(f"upperarm_{side}")
    body.aims[side] = Aim(body.mark(f"palm_{side}"), elbow, out, fingers)
    clear_arm(player, body, side, others, hold)
    digits = [
        bone for name, bone in body.anatomy.bones.items() if name.endswith((f"1_{side}", f"2_{side}", f"3_{side}"))
    ]
    body.turns[digits] = body.turn_of(f"hand_{side}") @ before.T @ body.turns[digits]
