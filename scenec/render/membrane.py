"""The least-squares problem behind Poisson blending, shape from contour and Retinex.

Over the pixels of a mask, find the u that minimises

    sum over neighbours (u_j - u_i - step_ij)^2  +  sum over pixels pull_i (u_i - target_i)^2

Its normal equations are a screened Poisson equation (Bhat et al. 2008) with a free boundary. They are solved by
conjugate gradients with a diagonal preconditioner, which needs far fewer sweeps than Gauss-Seidel.
"""

from __future__ import annotations

import cv2
import numpy as np

_NEIGHBOURS = np.array([[0, 1, 0], [1, 0, 1], [0, 1, 0]], dtype=np.float32)
_TOLERANCE = 5e-3  # of the first residual


def solve_membrane(
    mask: np.ndarray, pull: np.ndarray, target: np.ndarray, steps: tuple[np.ndarray, np.ndarray] | None = None
) -> np.ndarray:
    """Return u. `target` may have channels. `steps` are the wanted differences to the right and downward."""
    inside: np.ndarray = mask.astype(np.float32)
    diagonal = _neighbour_sum(inside) + pull.astype(np.float32) + 1e-6
    pulled: np.ndarray = (pull * inside).astype(np.float32)
    if target.ndim == 3:
        inside, diagonal, pulled = (cv2.merge([plane] * target.shape[2]) for plane in (inside, diagonal, pulled))
    residual = pulled * target.astype(np.float32)
    if steps is not None:
        across, down = steps[0] * inside[:, 1:] * inside[:, :-1], steps[1] * inside[1:] * inside[:-1]
        residual[:, 1:] += across
        residual[:, :-1] -= across
        residual[1:] += down
        residual[:-1] -= down

    inverse = inside / diagonal  # zero outside the mask, which keeps every search direction inside it
    solution, direction = np.zeros_like(residual), residual * inverse
    error = first_error = _dot(residual, direction)
    for _ in range(2 * max(mask.shape) + 4):
        if error <= _TOLERANCE**2 * first_error:
            break
        response = diagonal * direction - _neighbour_sum(direction)
        curvature = _dot(direction, response)
        if curvature <= 0:
            break
        solution += error / curvature * direction
        residual -= error / curvature * response
        eased = residual * inverse
        error, previous = _dot(residual, eased), error
        direction = eased + error / previous * direction
    return np.asarray(solution)


def _neighbour_sum(values: np.ndarray) -> np.ndarray:
    return cv2.filter2D(values, -1, _NEIGHBOURS, borderType=cv2.BORDER_CONSTANT)


def _dot(first: np.ndarray, second: np.ndarray) -> float:
    return float(np.einsum("i,i", first.ravel(), second.ravel()))  # BLAS's sum would depend on its thread count
