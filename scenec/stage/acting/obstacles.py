"""What one person must not pass through: their own body, other people, things, cards, seats and the ground."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from scenec.stage.acting.flesh import ARMS, flesh_of
from scenec.stage.acting.players import Player, Troupe, space_for

_CORE = 0.85  # the share of a plain box that is sure enough to be filled


class Balls(NamedTuple):
    """In the actor's frame."""

    centres: np.ndarray
    radii: np.ndarray
    gives: np.ndarray
    stretches: np.ndarray

    def only(self, which: np.ndarray) -> Balls:
        return Balls(*(each[which] for each in self))

    def at(self, centres: np.ndarray, stretches: np.ndarray | None = None) -> Balls:
        """The same balls in each of many places, which are given as [..., ball, 3]."""
        count = centres.size // self.centres.size
        stretches = np.tile(self.stretches, (count, 1)) if stretches is None else stretches.reshape(-1, 3)
        return Balls(centres.reshape(-1, 3), np.tile(self.radii, count), np.tile(self.gives, count), stretches)


def balls_of(player: Player, share: float = 1.0) -> Balls:
    """Those that fill a person, with that share of their give."""
    assert player.body
    flesh = flesh_of(player.body.anatomy)
    centres = flesh.centres(player.body.heads, player.body.turns) @ player.turn.T + player.origin
    return Balls(centres, flesh.radii, flesh.gives * share, flesh.stretched(player.body.turns) @ player.turn.T)


def others_about(player: Player, troupe: Troupe) -> list[Player]:
    """Everyone and everything else, with the seats that earlier actions have put them on."""
    seats = (each.seat_as_a_player() for each in troupe.values())
    return [each for each in (*troupe.values(), *seats) if each and each is not player]


def is_a_cabin(other: Player, player: Player) -> bool:
    """Whether the player sits in it behind glass, so that its bodywork hides them from the chest down."""
    space = space_for(other.prop, "seat") if player.part.rests and not other.body else None
    return bool(space and space.seen == "glass")


def excess_in(other: Player, balls: Balls) -> np.ndarray:
    """The metres by which each ball is farther in a thing or a person than flesh and cloth give."""
    if other.body:
        return _among(balls_of(other), balls)
    centres = (balls.centres - other.origin) @ other.turn
    if other.prop.surface:
        return np.asarray(other.prop.surface.depths(centres, balls.radii, balls.stretches @ other.turn) - balls.gives)
    from_the_middle = np.abs(centres - other.on_box((0, 0.5, 0)))
    return np.asarray((other.on_box((1, 0.5, 1)) * _CORE - from_the_middle).min(axis=1) + balls.radii - balls.gives)


def excess_in_oneself(player: Player, balls: Balls) -> np.ndarray:
    """The same for the balls of an arm, against the trunk, head and legs."""
    assert player.body
    return _among(balls_of(player).only(~flesh_of(player.body.anatomy).of(*ARMS)), balls)


def excess_in_the_ground(balls: Balls) -> np.ndarray:
    return np.asarray(balls.radii - balls.gives - balls.centres[:, 1])


def _among(fixed: Balls, balls: Balls) -> np.ndarray:
    """A hand is given no room, since a body's balls are already within its clothes."""
    squares = (balls.centres**2).sum(axis=1)[:, None] + (fixed.centres**2).sum(axis=1)
    distances = np.sqrt((squares - 2 * balls.centres @ fixed.centres.T).clip(0))
    return np.asarray((fixed.radii - distances).max(axis=1) + (balls.radii - balls.gives).clip(0))
