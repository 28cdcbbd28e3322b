"""Triples of numbers, in compiled code. A colour is one too."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Vector = tuple[float, float, float]
_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    """Compile it without reference counts, which would cost more than the rays. It can then make no arrays."""
    compiler = numba.njit(cache=True, fastmath=True, error_model="numpy", forceinline=True, _nrt=False)
    return cast("_Function", compiler(function))


@compiled
def triple(row: Any, start: int) -> Vector:
    return numba.float64(row[start]), numba.float64(row[start + 1]), numba.float64(row[start + 2])


@compiled
def store(row: Any, start: int, a: Vector) -> None:
    row[start], row[start + 1], row[start + 2] = a


@compiled
def along(a: Vector, b: Vector, share: float) -> Vector:
    """Return a + b x share."""
    return a[0] + b[0] * share, a[1] + b[1] * share, a[2] + b[2] * share


@compiled
def scaled(a: Vector, factor: float) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


@compiled
def times(a: Vector, b: Vector) -> Vector:
    return a[0] * b[0], a[1] * b[1], a[2] * b[2]


@compiled
def mixed(a: Vector, b: Vector, share: float) -> Vector:
    return along(scaled(a, 1 - share), b, share)


@compiled
def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@compiled
def unit(a: Vector) -> Vector:
    return scaled(a, 1 / math.sqrt(dot(a, a) + 1e-30))


@compiled
def mirrored(way: Vector, normal: Vector) -> Vector:
    return along(way, normal, -2 * dot(way, normal))


@compiled
def on_sphere(number: int) -> Vector:
    """Return the nth point of a sequence that covers the unit sphere evenly (Roberts's R2)."""
    height, angle = 2 * (number * 0.7548776662466927 % 1) - 1, math.tau * (number * 0.5698402909980532 % 1)
    radius = math.sqrt(1 - height * height)
    return radius * math.cos(angle), height, radius * math.sin(angle)
