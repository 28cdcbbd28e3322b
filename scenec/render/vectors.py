"""Arrays of vectors, with the axis first."""

from __future__ import annotations

import numpy as np


def unit(vectors: np.ndarray) -> np.ndarray:
    return np.asarray(vectors / np.sqrt(dot(vectors, vectors) + np.float32(1e-12)))


def dot(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return dot products along the first axis, written out because a BLAS may round differently on each machine."""
    return np.asarray(first[0] * second[0] + first[1] * second[1] + first[2] * second[2])
