"""Upright rays through triangles, worked out apart from the rasteriser."""

import numpy as np


def grid_over(low, high, is_round=False, count=5):
    steps = (np.arange(count) + 0.5) / count
    shares = np.dstack(np.meshgrid(steps, steps + 0.003)).reshape(-1, 2)
    if is_round:
        shares = shares[np.linalg.norm(shares - 0.5, axis=1) < 0.42]
    return low + shares * np.subtract(high, low)


def crossings(corners, places):
    """For each (x, z) place, the heights at which the [triangle, corner, 3] points pass over it."""
    x, z = corners[..., 0].T.copy(), corners[..., 2].T.copy()
    left, right, back, front = x.min(axis=0), x.max(axis=0), z.min(axis=0), z.max(axis=0)
    found = []
    for at_x, at_z in places:
        near = corners[(left <= at_x) & (at_x <= right) & (back <= at_z) & (at_z <= front)] - (at_x, 0, at_z)
        one, other = near[:, [1, 2, 0]], near[:, [2, 0, 1]]
        weights = one[..., 0] * other[..., 2] - one[..., 2] * other[..., 0]
        inside = ((weights >= 0).all(axis=1) | (weights <= 0).all(axis=1)) & weights.any(axis=1)
        found.append((weights * near[..., 1])[inside].sum(axis=1) / weights[inside].sum(axis=1))
    return found
