"""Which way a tableau faces, and how far it is turned toward the camera."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Sequence

from msgspec import Struct

from scenec.knowledge.actions import Role as Part
from scenec.select.cast import Actor
from scenec.select.troupe.deeds import Players
from scenec.select.troupe.floor_plan import FloorPlan
from scenec.select.troupe.props import is_side_on
from scenec.stage.acting.records import Tableau

_SIDE_ON_PLAY = 14.0  # degrees by which a tableau may be turned from a card's own plane
_NEAR_ENOUGH = 20.0  # degrees from a row's own view
_PINNED_TURNS = {"front": 12.0, "back": 160.0}


class Turning(Struct, frozen=True):
    plan: FloorPlan
    people: Collection[str]
    usual_side: int

    def _looks_alike_all_round(self, name: str) -> bool:
        figure = self.plan.actors[name].figure
        return name not in self.people and not (figure.solid or figure.heading)

    def solved(
        self, players: Players, anchor: Part, solve: Callable[[int], Tableau], sides: Sequence[int]
    ) -> tuple[Tableau, float, int]:
        """The tableau, the actor's turn on the stage, and which of the sides it was solved for: 1 is the right."""
        plan, name = self.plan, players[anchor]
        side = plan.side_for(list(players.values()), self.usual_side)
        is_turned = name in plan.turns and not self._looks_alike_all_round(name)
        if name in plan.turns and not is_turned:  # a second player comes from the other side
            side = -1 if plan.turns[plan.bearer(name)] > 0 else 1
        elif is_turned and anchor == "who":
            side = 1 if plan.turns[name] >= 0 else -1
        ways = []
        for each in sorted(sides, key=lambda each: each != side):
            tableau = solve(each)
            if is_turned:
                turn = plan.turns[name] - tableau.placements[anchor].turn
                miss = abs(math.remainder(turn - tableau.view, 360)) * (anchor != "who")
            else:
                turn = self._best_turn(tableau, players, each)
                miss = 180.0 * self._looks_the_wrong_way(tableau, players, turn)
            ways.append((miss, (tableau, turn, each)))
            if miss < _NEAR_ENOUGH:
                break
        return min(ways, key=lambda way: way[0])[1]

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
