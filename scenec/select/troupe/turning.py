"""Which way a tableau faces, and how far it is turned toward the camera."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass

from scenec.knowledge.actions import Role as Part
from scenec.select.cast import Actor
from scenec.select.troupe.deeds import Players
from scenec.select.troupe.floor_plan import FloorPlan
from scenec.select.troupe.props import is_side_on
from scenec.stage.acting.records import Tableau

_SIDE_ON_PLAY = 14.0  # degrees by which a tableau may be turned from a card's own plane
_PINNED_TURNS = {"front": 12.0, "back": 160.0}


@dataclass(frozen=True)
class Turning:
    plan: FloorPlan
    people: Collection[str]
    usual_side: int

    def _looks_alike_all_round(self, name: str) -> bool:
        figure = self.plan.actors[name].figure
        return name not in self.people and not (figure.solid or figure.heading)

    def solved(self, players: Players, anchor: Part, solve: Callable[[int], Tableau]) -> tuple[Tableau, float]:
        """The tableau, and the actor's turn on the stage. `solve` gives it facing the right (1) or the left (-1)."""
        plan, name = self.plan, players[anchor]
        side = plan.side_for(list(players.values()), self.usual_side)
        if name in plan.turns and self._looks_alike_all_round(name):  # a second player comes from the other side
            side = -1 if plan.turns[plan.bearer(name)] > 0 else 1
        tableau = solve(side)
        if name in plan.turns and not self._looks_alike_all_round(name):
            if math.remainder(plan.turns[name] - tableau.placements[anchor].turn, 360) * side < 0:
                tableau = solve(-side)
            return tableau, plan.turns[name] - tableau.placements[anchor].turn
        turn = self._best_turn(tableau, players, side)
        if self._looks_the_wrong_way(tableau, players, turn):
            tableau = solve(-side)
            turn = self._best_turn(tableau, players, -side)
        return tableau, turn

    def _best_turn(self, tableau: Tableau, players: Players, side: int) -> float:
        for part, name in players.items():
            actor = self.plan.actors[name]
            if name not in self.people and is_side_on(actor.figure) and _is_large(actor):
                own = tableau.view + tableau.placements[part].turn
                aside = math.remainder(own - 90, 180)
                return tableau.view - aside + max(-_SIDE_ON_PLAY, min(_SIDE_ON_PLAY, aside))
        pinned = _PINNED_TURNS.get(self.plan.actors[players["who"]].role.thing.facing or "")
        return side * pinned if pinned else tableau.view

    def _looks_the_wrong_way(self, tableau: Tableau, players: Players, turn: float) -> bool:
        """Whether one of the others would look away from its pin, or is a card that would have to be mirrored."""
        for part, name in ((part, name) for part, name in players.items() if part != "who"):
            actor = self.plan.actors[name]
            wanted = {"left": -1, "right": 1}.get(actor.role.thing.facing or "", 0)
            wanted = wanted if actor.figure.can_mirror else actor.figure.heading
            if wanted * math.sin(math.radians(turn + tableau.placements[part].turn)) < 0:
                return True
        return False


def _is_large(actor: Actor) -> bool:
    return actor.role.is_alive or actor.role.noun.kind in ("vehicle", "furniture")
