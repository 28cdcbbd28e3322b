"""One Metropolis-Hastings step that tries many candidates at once.

This is Tjelmeland's multiple-proposal kernel (2004). A centre is drawn around the current point, the candidates are
drawn around the centre from the same symmetric distribution, and one of them or the current point is picked in
proportion to its density. Given the centre, all are exchangeable, so exp(-energy / temperature) stays invariant.
"""

from __future__ import annotations

import numpy as np


def propose(
    current: np.ndarray,
    low: np.ndarray,
    high: np.ndarray,
    spread: np.ndarray | None,
    count: int,
    rng: np.random.Generator,
) -> np.ndarray:
    """Return points between `low` and `high`, one a column, the current one first. No `spread` means uniform."""
    low, span = low[:, None], (high - low)[:, None]
    if spread is None:
        points = low + span * rng.random((len(current), count))
    else:
        steps = spread[:, None] * rng.standard_normal((len(current), count))
        # The first step leads to the centre. Folding at the walls keeps the proposal symmetric.
        points = current[:, None] + steps[:, :1] + steps
        points = low + span - np.abs((points - low) % np.maximum(2 * span, 1e-12) - span)
    points[:, 0] = current
    return np.asarray(points)


def choose(energies: np.ndarray, temperature: float, rng: np.random.Generator) -> int:
    """Draw an index in proportion to exp(-energy / temperature), by the Gumbel-max trick."""
    return int(np.argmin(energies - temperature * rng.gumbel(size=len(energies))))
