"""Shapes, spaces and colours that the containers and the buildings share."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import numpy as np

from scenec.importers.models.soup import unit
from tools.solids.kit import Kit, Look, circle
from tools.solids.recipes import Model, recipe

OPEN_AIR = 3.0  # metres of headroom over a surface that has nothing above it
_SPARE_TRIANGLES = 2000

# The clip art's palette.
RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE = "#f0434f", "#f7913a", "#ffc83d", "#4fc46f", "#3fa2f2", "#7a5ac8"
TAN, BROWN, DARK_BROWN = "#e6ab66", "#bd7a48", "#7f4c39"
WHITE, CREAM, GRAY, SLATE, SKY = "#f4f0fa", "#ffe6bd", "#b9b4c6", "#4d4560", "#7fd4fb"

T = TypeVar("T")


def either(kit: Kit, photo: T, clipart: T) -> T:
    return clipart if kit.is_clipart else photo


def in_both_styles(id: str, photo: str, clipart: str, larger: float = 1.0, **fields: Any) -> Callable[[Model], Model]:
    """A decorator that declares a solid in each style. `photo` and `clipart` are its attributes there.

    Clip art draws small things large and large things small, so there it is made `larger` times the size. `fields` are
    as for `recipe`.
    """

    fields = {"spare_triangles": _SPARE_TRIANGLES} | fields

    def declare(model: Model) -> Model:
        @functools.wraps(model)
        def enlarged(kit: Kit, **options: Any) -> None:
            with kit.placed(scale=larger):
                model(kit, **options)

        recipe("starter", id, attributes=tuple(photo.split()), **fields)(model)
        recipe("clipart", id, attributes=tuple(clipart.split()), **fields)(enlarged)
        return model

    return declare


def shut_and_open(kit: Kit, hinge: Any, turn: Any, moved: Any = (0, 0, 0)) -> Iterator[None]:
    """Loop over this to make a lid or door where it is when shut. Its open twin is turned about the hinge and moved."""
    with kit.only_when("shut"):
        yield
    with kit.only_when("open"), kit.placed(np.add(hinge, moved), turn), kit.placed(np.negative(hinge)):
        yield


def surface(kit: Kit, name: str, at: Any, half: tuple[float, float], headroom: float = OPEN_AIR, **more: Any) -> None:
    """A level patch about `at`, of that half width and half depth."""
    x, y, z = at
    kit.space("surface", (x - half[0], y, z - half[1]), (x + half[0], y + headroom, z + half[1]), name=name, **more)


def hollow(kit: Kit, floor: float, rim: float, half: tuple[float, float], **more: Any) -> None:
    """An inside about the y axis, of that half width and half depth."""
    kit.space("hollow", (-half[0], floor, -half[1]), (half[0], rim, half[1]), name="inside", **more)


def round_hollow(kit: Kit, floor: float, rim: float, radius: float, **more: Any) -> None:
    hollow(kit, floor, rim, (radius, radius), round=True, **more)


def walled(outside: Any, thickness: float) -> np.ndarray:
    """A vessel's whole profile, from that of its outside: on over a round lip and back down the inside."""
    line = np.asarray(outside, float)
    onward = unit(np.gradient(line, axis=0))
    inward = onward @ [[0, 1], [-1, 0]]
    angles = np.linspace(0, math.pi, 6)[1:-1, None]
    lip = line[-1] + thickness / 2 * ((1 - np.cos(angles)) * inward[-1] + np.sin(angles) * onward[-1])
    return np.vstack([line, lip, (line + thickness * inward)[::-1]])


def ring(kit: Kit, look: Look, radius: float, y: float, thickness: float, sides: int = 40) -> None:
    """A level hoop about the y axis; `thickness` is the radius of its wire."""
    section = (radius, y) + thickness * circle(8)
    kit.lathe(look, [*section, section[0]], sides, crease=60)


def disc(kit: Kit, look: Look, at: Any, radius: float, depth: float, sides: int = 20) -> None:
    """A coin that faces the front, with its back at `at`."""
    edge = min(depth, radius) / 2
    with kit.placed(at, (90, 0, 0)):
        kit.lathe(look, [(0, 0), (radius, 0), (radius, depth - edge), (radius - edge, depth), (0, depth)], sides)


def oblong(half: tuple[float, float], corner: float, steps: int = 5) -> np.ndarray:
    """The outline of a rectangle with round corners."""
    quarter = np.linspace(0, math.pi / 2, steps + 1)
    angles = np.concatenate([quarter + turn * math.pi / 2 for turn in range(4)])
    middles = np.repeat([(1, 1), (-1, 1), (-1, -1), (1, -1)], steps + 1, axis=0) * np.subtract(half, corner)
    return np.asarray(middles + corner * np.c_[np.cos(angles), np.sin(angles)])


def oblong_lathe(kit: Kit, look: Look, half: tuple[float, float], corner: float, profile: Any) -> None:
    """Run (outset, y) points round a rectangle with round corners, and close the first and last ring."""
    outlines = [(oblong((half[0] + out, half[1] + out), max(corner + out, 1e-4)), y) for out, y in profile]
    rows = [np.c_[line[:, 0], np.full(len(line), y), -line[:, 1]] for line, y in outlines]
    kit.skin(look, [rows[0] * (0, 1, 0), *rows, rows[-1] * (0, 1, 0)])


def tub(kit: Kit, look: Look, half: tuple[float, float], height: float, wall: float, corner: float) -> None:
    """A box with no top, standing on the origin, with soft edges."""
    soft, foot = wall / 3, min(corner, wall) * 0.7
    outside = [(-foot, 0), (-0.3 * foot, 0.3 * foot), (0, foot), (0, height - soft), (-soft, height)]
    oblong_lathe(kit, look, half, corner, [*outside, (soft - wall, height), (-wall, height - soft), (-wall, wall)])


def arc(middle: Any, radii: Any, start: float, end: float, count: int = 13) -> np.ndarray:
    """(x, y) points on an ellipse, from one angle to another in degrees."""
    angles = np.radians(np.linspace(start, end, count))
    return np.asarray(middle + np.c_[np.cos(angles), np.sin(angles)] * radii)


def upright(line: Any, z: float = 0.0) -> np.ndarray:
    """(x, y) points as points in space."""
    return np.asarray(np.c_[np.asarray(line, float), np.full(len(line), z)])


def patch(kit: Kit, look: Look, low: Any, high: Any, z: float) -> None:
    """A rectangle that faces the front, between two (x, y) corners."""
    kit.add(look, upright([low, (high[0], low[1]), high, (low[0], high[1])], z), [range(4)])


def wrapped_lathe(kit: Kit, look: str, profile: Any, repeats: tuple[float, float], sides: int = 48) -> None:
    """A lathed shape with its texture wrapped round it: `repeats` times round, and times for each metre of profile."""
    line = np.asarray(profile, float)
    along = np.r_[0, np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum()]
    x, z = np.vstack([circle(sides), circle(sides)[:1]]).T
    rows = [np.c_[radius * z, np.full(sides + 1, y), -radius * x] for radius, y in line]
    uvs = np.dstack(np.meshgrid(np.linspace(0, repeats[0], sides + 1), -along * repeats[1]))
    kit.skin(look, np.array(rows)[:, ::-1], closed=False, uvs=uvs.reshape(-1, 2))
