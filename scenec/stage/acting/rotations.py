"""Small vectors and rotations. A matrix acts on column vectors."""

from __future__ import annotations

import math

import numpy as np

X, Y, Z = np.eye(3)
_TINY = 1e-9


def rotation(turn: float = 0, pitch: float = 0, roll: float = 0) -> np.ndarray:
    """In degrees: roll takes +y toward +x, then pitch takes +y toward +z, then turn takes +z toward +x."""
    (ct, st), (cp, sp), (cr, sr) = ((math.cos(a), math.sin(a)) for a in map(math.radians, (turn, pitch, roll)))
    return np.array(
        [
            [ct * cr - st * sp * sr, ct * sr + st * sp * cr, st * cp],
            [-cp * sr, cp * cr, -sp],
            [-st * cr - ct * sp * sr, ct * sp * cr - st * sr, ct * cp],
        ]
    )


def about(axis: np.ndarray, degrees: float) -> np.ndarray:
    """The rotation about a unit axis (Rodrigues' formula)."""
    x, y, z = axis.tolist()
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    k = 1 - c
    return np.array(
        [
            [c + x * x * k, x * y * k - z * s, x * z * k + y * s],
            [x * y * k + z * s, c + y * y * k, y * z * k - x * s],
            [x * z * k - y * s, y * z * k + x * s, c + z * z * k],
        ]
    )


def length(vector: np.ndarray) -> float:
    return math.sqrt(vector @ vector)


def unit(vector: np.ndarray) -> np.ndarray:
    size = length(vector)
    return vector / size if size > _TINY else Z


def cross(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """As np.cross, which is ten times as slow for one pair."""
    (a, b, c), (d, e, f) = first.tolist(), second.tolist()
    return np.array([b * f - c * e, c * d - a * f, a * e - b * d])


def square_to(axis: np.ndarray, hint: np.ndarray) -> np.ndarray:
    """The unit vector at right angles to a unit axis that is nearest to the hint."""
    for way in (hint, Z):
        across = way - axis * (way @ axis)
        if length(across) > _TINY:
            return unit(across)
    return Y


def frame(along: np.ndarray, hint: np.ndarray) -> np.ndarray:
    """The rotation whose first column is along a vector, and whose second is as near as it can be to the hint."""
    first = unit(along)
    second = square_to(first, hint)
    return np.array([first, second, cross(first, second)]).T


def angle_about(axis: np.ndarray, start: np.ndarray, end: np.ndarray) -> float:
    """The degrees about a unit axis from one direction to another."""
    return math.degrees(math.atan2(axis @ cross(start, end), start @ end - (start @ axis) * (end @ axis)))


def swing(start: np.ndarray, end: np.ndarray, most: float = 180) -> np.ndarray:
    """The least rotation that takes one direction toward another, by at most so many degrees."""
    axis = unit(cross(start, end))
    return about(axis, min(angle_about(axis, start, end), most))


def angles_of(matrix: np.ndarray) -> tuple[float, float, float]:
    """The turn, pitch and roll that `rotation` takes to give this matrix."""
    level = math.hypot(matrix[0, 2], matrix[2, 2])
    pitch = math.degrees(math.atan2(-matrix[1, 2], level))
    if level < _TINY:
        return math.degrees(math.atan2(-matrix[2, 0], matrix[0, 0])), pitch, 0.0
    turn, roll = math.atan2(matrix[0, 2], matrix[2, 2]), math.atan2(-matrix[1, 0], matrix[1, 1])
    return math.degrees(turn), pitch, math.degrees(roll)
