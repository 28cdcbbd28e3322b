"""Small vectors and rotations. A matrix acts on column vectors."""

from __future__ import annotations

import math

import numpy as np

X, Y, Z = np.eye(3)
_TINY = 1e-9


def rotation(turn: float = 0, pitch: float = 0, roll: float = 0) -> np.ndarray:
    """In degrees: roll takes +y toward +x, then pitch takes +y toward +z, then turn takes +z toward +x."""
    t, p, r = math.radians(turn), math.radians(pitch), math.radians(roll)
    ct, st, cp, sp, cr, sr = math.cos(t), math.sin(t), math.cos(p), math.sin(p), math.cos(r), math.sin(r)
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
    return math.hypot(*vector.tolist())


def unit(vector: np.ndarray) -> np.ndarray:
    size = length(vector)
    return vector / size if size > _TINY else Z


def cross(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """As np.cross, which is ten times as slow for one pair."""
    (a, b, c), (d, e, f) = first.tolist(), second.tolist()
    return np.array([b * f - c * e, c * d - a * f, a * e - b * d])


def square_to(axis: np.ndarray, hint: np.ndarray) -> np.ndarray:
    """The unit vector at right angles to a unit axis that is nearest to the hint."""
    a, b, c = axis.tolist()
    return np.array(_square_to(a, b, c, hint))


def _square_to(a: float, b: float, c: float, hint: np.ndarray) -> tuple[float, float, float]:
    """In plain floats, which for one vector are several times as quick as arrays."""
    for x, y, z in (hint.tolist(), (0.0, 0.0, 1.0)):
        along = a * x + b * y + c * z
        x, y, z = x - a * along, y - b * along, z - c * along
        if (size := math.hypot(x, y, z)) > _TINY:
            return x / size, y / size, z / size
    return 0.0, 1.0, 0.0


def frame(along: np.ndarray, hint: np.ndarray) -> np.ndarray:
    """The rotation whose first column is along a vector, and whose second is as near as it can be to the hint."""
    a, b, c = along.tolist()
    a, b, c = (a / size, b / size, c / size) if (size := math.hypot(a, b, c)) > _TINY else (0.0, 0.0, 1.0)
    d, e, f = _square_to(a, b, c, hint)
    return np.array((a, d, b * f - c * e, b, e, c * d - a * f, c, f, a * e - b * d)).reshape(3, 3)


def angle_about(axis: np.ndarray, start: np.ndarray, end: np.ndarray) -> float:
    """The degrees about a unit axis from one direction to another."""
    (x, y, z), (a, b, c), (d, e, f) = axis.tolist(), start.tolist(), end.tolist()
    sine = x * (b * f - c * e) + y * (c * d - a * f) + z * (a * e - b * d)
    return math.degrees(math.atan2(sine, a * d + b * e + c * f - (a * x + b * y + c * z) * (d * x + e * y + f * z)))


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
