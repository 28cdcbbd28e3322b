"""What one person's arms must not pass through: their own trunk, other people, and the bulk of things."""

from __future__ import annotations

import numpy as np

from scenec.knowledge.actions import Role
from scenec.stage.acting.players import Player, Troupe

_CORE = 0.85  # the share of a box that a thing is sure enough to fill


class Obstacles:
    """In the person's own frame. A card, and what is sat on or in, is mostly air within its box and is left out."""

    def __init__(self, troupe: Troupe, player: Player, bearer: Role) -> None:
        assert player.body
        others = [other for other in troupe.values() if other is not player]
        spheres = [player.body.spheres(whole=False)]
        for other in others:
            if other.body:
                rows = other.body.spheres(whole=True)
                centres = (rows[:, :3] @ other.turn.T + other.origin - player.origin) @ player.turn
                spheres.append(np.c_[centres, rows[:, 3]])
        self._spheres = np.vstack(spheres)
        seats = ("seat",) if bearer == "site" else ("seat", bearer)
        self._boxes = [
            (player.inward(other.outward(other.on_box((0, 0.5, 0)))), player.turn.T @ other.turn, halves)
            for other in others
            if not (other.body or other.prop.is_flat) and other.role not in seats
            for halves in [other.on_box((1, 0.5, 1)) * _CORE]
        ]

    def depth(self, points: np.ndarray, radius: float) -> float:
        """The metres by which balls of that radius at these points are inside the obstacles, summed over them."""
        distances = np.linalg.norm(points[:, None] - self._spheres[:, :3], axis=2)
        depths = [(self._spheres[:, 3] + radius - distances).max(axis=1)]
        depths += [(halves + radius - np.abs((points - at) @ turn)).min(axis=1) for at, turn, halves in self._boxes]
        return float(np.max(depths, axis=0).clip(0).sum())
