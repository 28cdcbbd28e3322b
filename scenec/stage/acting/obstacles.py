"""What one person's arms must not pass through: their own trunk, other people, things, cards and seats."""

from __future__ import annotations

import numpy as np

from scenec.stage.acting.players import Player, Troupe

_CORE = 0.85  # the share of a plain box that is sure enough to be filled


class Obstacles:
    """In the person's own frame."""

    def __init__(self, troupe: Troupe, player: Player) -> None:
        assert player.body
        self._player, others = player, [other for other in troupe.values() if other is not player]
        spheres = [player.body.spheres(whole=False)]
        for other in others:
            if other.body:
                rows = other.body.spheres(whole=True)
                centres = (rows[:, :3] @ other.turn.T + other.origin - player.origin) @ player.turn
                spheres.append(np.c_[centres, rows[:, 3]])
        self._spheres = np.vstack(spheres)
        seats = (each.seat_as_a_player() for each in troupe.values())
        self._things = [each for each in (*others, *seats) if each and not each.body]

    def depth(self, points: np.ndarray, radius: float) -> float:
        """The metres by which balls of that radius at these points are inside the obstacles, summed over them."""
        distances = np.linalg.norm(points[:, None] - self._spheres[:, :3], axis=2)
        depths = [(self._spheres[:, 3] + radius - distances).max(axis=1)]
        on_stage = points @ self._player.turn.T + self._player.origin
        depths += [_depths(thing, (on_stage - thing.origin) @ thing.turn, radius) for thing in self._things]
        depths.append(-on_stage[:, 1])  # the ground
        return float(np.max(depths, axis=0).clip(0).sum())


def _depths(thing: Player, points: np.ndarray, radius: float) -> np.ndarray:
    if thing.prop.surface:
        return thing.prop.surface.depths(points, radius)
    from_the_middle = np.abs(points - thing.on_box((0, 0.5, 0)))
    return np.asarray((thing.on_box((1, 0.5, 1)) * _CORE + radius - from_the_middle).min(axis=1))
