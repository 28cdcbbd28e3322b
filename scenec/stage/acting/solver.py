"""Solves a row by relaxation: place everyone, pose everyone, ease each strained contact, and repeat until still."""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from scenec.knowledge.actions import Action
from scenec.knowledge.actions.anchors import split, stem
from scenec.knowledge.actions.rows import Place
from scenec.stage.acting.body import Body
from scenec.stage.acting.placing import bring_before, keep_clear, orientation, put_in_place
from scenec.stage.acting.players import Player, Troupe
from scenec.stage.acting.posing import Miss, Poser
from scenec.stage.acting.rotations import Z, length, rotation
from scenec.stage.acting.untangling import Faults, untangle

_MOST_ROUNDS, _MOST_ROUNDS_AGAIN = 24, 9
_FIRST_EASED = 2  # before this round, the places come from bodies that were not yet posed
_WATCHED = ("head", "hand_l", "hand_r", "foot_l", "foot_r")
_AT_THE_TRUNK = ("who.belly", "who.chest")
_STILL = 0.002  # metres
_MOST_LEAN, _MOST_BEND, _MOST_CROUCH = 68, 22, 0.66
# The share of a strain that each remedy takes up in one round.
_BY_STEPPING, _BY_CROUCHING, _BY_LEANING, _BY_BENDING = 0.7, 0.8, 0.55, 0.4
_FULL_STRETCH = 0.08  # of stature
_LEAST_STOOP = 0.35  # of those shares, where a step would do better, or for the knees while the back is straight


def solve(action: Action, troupe: Troupe) -> Faults:
    """Moves and poses the players. Returns what could not be mended."""
    posers = {player: Poser(troupe, player, player.body) for player in troupe.values() if player.body}
    placed = [(player, place) for player in troupe.values() if (place := player.part.place) and not player.is_fixed]
    for player in posers:
        if player.part.rests and (role := split(player.part.rests.at)[0]) and role != player.role:
            troupe[role].is_ridden = True
        player.camera = rotation(-action.view) @ Z
    for player, place in placed:
        player.turn = orientation(player, place, action.view)

    relax = partial(_relaxed, action, troupe, posers, placed)
    return untangle(action, troupe, relax(range(_MOST_ROUNDS)), partial(relax, range(_FIRST_EASED, _MOST_ROUNDS_AGAIN)))


def _relaxed(
    action: Action, troupe: Troupe, posers: dict[Player, Poser], placed: list[tuple[Player, Place]], rounds: range
) -> dict[Player, list[Miss]]:
    """Each person's contacts, once nothing moves or the rounds are over."""
    before, actor = _state(troupe), troupe["who"].body
    assert actor
    misses: dict[Player, list[Miss]] = {}
    for number in rounds:
        for player, own in misses.items() if number > _FIRST_EASED else ():
            _ease(player, own, troupe, action)
        for player, place in placed:
            put_in_place(troupe, player, place, actor)
            if _is_kept_clear(player, place, troupe, action) and number >= _FIRST_EASED:
                keep_clear(player, actor, place.grounded)
            if player.prop.is_flat and place.at in _AT_THE_TRUNK:
                bring_before(player, actor, troupe["who"].camera)
        misses = {player: poser.pose() for player, poser in posers.items()}
        state = _state(troupe)
        is_settled = number > _FIRST_EASED or not (placed or any(misses.values()))
        if is_settled and np.abs(state - before).max() < _STILL:
            break
        before = state
    return misses


def _is_kept_clear(player: Player, place: Place, troupe: Troupe, action: Action) -> bool:
    is_apart = (place.apart and not player.is_met_closely) or player.seat is not None
    return is_apart and (player.role != action.bearer or _is_stood_at(player, troupe))


def _state(troupe: Troupe) -> np.ndarray:
    ends = [player.body.joint(bone) for player in troupe.values() if player.body for bone in _WATCHED]
    return np.array([*ends, *(player.origin for player in troupe.values())])


def _ease(player: Player, misses: list[Miss], troupe: Troupe, action: Action) -> None:
    """Brings the worst contact nearer: a held thing comes to the hand, and to any other one steps and stoops."""
    if not misses or not player.body:
        return
    other, strain, *_ = max(misses, key=lambda miss: length(miss.strain))
    other = _holder(other, troupe)
    mover, way = (other, -strain) if player.role == "who" or other.role != "who" else (player, strain)
    place = mover.part.place
    if mover.parted is not None:
        way = way - mover.parted * min(way @ mover.parted, 0)
    can_move = not mover.is_fixed and (mover.role != action.bearer or _is_stood_at(mover, troupe))
    if place and can_move and other is not player:
        if place.grounded:
            mover.nudge = mover.nudge + way * (_BY_STEPPING, 0, _BY_STEPPING)
            strain = strain * max((strain[1] / max(length(strain), _STILL)) ** 2, _LEAST_STOOP)
        elif mover.is_held and stem(split(place.at)[1]) != "palm":
            mover.nudge = mover.nudge + way
            return
    if player.only_hands is None:
        _stoop(player, player.body, player.turn.T @ strain)


def _is_stood_at(bearer: Player, troupe: Troupe) -> bool:
    """Whether the actor can step nearer to it, as to a shelf, and is not seated at it or on it."""
    return bearer.role == "site" and not troupe["who"].part.rests


def _holder(player: Player, troupe: Troupe) -> Player:
    """The one who must move to bring it nearer: for a knife on an apple on a table, the table."""
    for _ in troupe:
        place = player.part.place
        if not place or place.grounded or (role := split(place.at)[0]) is None or role == "who":
            break
        player = troupe[role]
    return player


def _stoop(player: Player, body: Body, strain: np.ndarray) -> None:
    part, (sideways, up, forward), anatomy = player.part, strain, body.anatomy
    down = max(-up, 0)
    lean = math.degrees(_BY_LEANING * max(down + forward - max(up, 0), 0) / anatomy.torso)
    bend = math.degrees(_BY_BENDING * sideways / anatomy.torso)
    crouch = _BY_CROUCHING * down / anatomy.leg * max((part.lean + player.stoop[0]) / _MOST_LEAN, _LEAST_STOOP)
    most = max(_MOST_LEAN - part.lean, 0), _MOST_BEND, max(_MOST_CROUCH - part.crouch, 0)
    player.stretch = min(max(player.stretch + up / (_FULL_STRETCH * anatomy.stature), 0), 1)
    stoop = np.clip(player.stoop + np.array([lean, bend, crouch]), (0, -_MOST_BEND, 0), most)
    player.stoop = np.r_[player.stoop[:2], stoop[2]] if player.has_recoiled else stoop
