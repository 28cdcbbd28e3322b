"""A place under construction. Lengths are metres: x to the right, y up, and z toward the camera.

The wall or the row of buildings that the camera looks at is at z = 0. A `look` is as in looks.py.
"""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np

from scenec.assets.records import Credit
from tools.places import meshes
from tools.places.colours import colour_of
from tools.places.looks import Material, parsed
from tools.places.meshes import Patch, Shape
from tools.places.models import model_named
from tools.places.tracing.world import FIXED, LOOSE
from tools.places.views import View

Span = tuple[float, float]
Stay = Literal["fixed", "loose", "plenty"]
_FINEST_BEVEL = 0.004


@dataclass
class Thing:
    """Something that can be named in the picture. One that is not fixed can be left out of it."""

    nouns: tuple[str, ...]
    stay: Stay
    parent: int  # the number of the thing that it is on or in, or 0
    low: np.ndarray = field(default_factory=lambda: np.full(3, np.inf))
    high: np.ndarray = field(default_factory=lambda: np.full(3, -np.inf))
    surface: np.ndarray | None = None  # two corners of the clear space over its top


class Placed(NamedTuple):
    patch: Patch
    thing: int
    region: str
    mask: int


class Site:
    def __init__(self, name: str, view: View, is_clipart: bool, sources: Path) -> None:
        self.view, self.is_clipart, self.sources = view, is_clipart, sources
        self.rng = np.random.default_rng(zlib.crc32(name.encode()))  # every view finds the same things there
        self.placed: list[Placed] = []
        self.things = [Thing((), "fixed", 0)]  # number 0 is the place itself
        self.credits: list[Credit] = []
        self.lamps: list[tuple[float, ...]] = []
        self.ways: list[tuple[str, np.ndarray]] = []  # each with two points on it
        self.window: np.ndarray | None = None  # two corners of its glass
        self.has_lights_on = False  # in its buildings
        self._frame = np.eye(4, dtype=np.float32)
        self._thing, self._region, self._mask = 0, "", 0

    @contextmanager
    def at(self, x: float = 0, z: float = 0, y: float = 0, turn: Any = 0, scale: Any = 1) -> Iterator[None]:
        """Within this, shapes are scaled, turned and moved. `turn` is degrees about y, or about x, y and z."""
        outer, inner = self._frame, np.eye(4, dtype=np.float32)
        inner[:3, :3], inner[:3, 3] = _rotation(turn if np.ndim(turn) else (0, turn, 0)) * scale, (x, y, z)
        self._frame = outer @ inner
        yield
        self._frame = outer

    @contextmanager
    def thing(self, nouns: str, stay: Stay = "loose") -> Iterator[None]:
        """Within this, shapes make one thing, which shows those nouns, with commas between them.

        A loose thing is left out of a scene that has its own. One that comes in plenty, like the books of a library,
        is left out only if the scene counts or denies it.
        """
        outer = self._thing, self._region
        if nouns:
            is_on_loose = stay == "fixed" and self.things[self._thing].stay != "fixed"
            self.things.append(Thing(tuple(nouns.split(", ")), "loose" if is_on_loose else stay, self._thing))
            self._thing, self._region = len(self.things) - 1, ""
        yield
        self._thing, self._region = outer

    @contextmanager
    def region(self, name: str, mask: int = 0) -> Iterator[None]:
        """Within this, shapes are labelled as that region, and have that mask for the tracer."""
        outer = self._region, self._mask
        self._region, self._mask = name, mask
        yield
        self._region, self._mask = outer

    def shows(self, nouns: str) -> None:
        """Record nouns that the place as a whole shows."""
        self.things[0].nouns += tuple(nouns.split(", "))

    def surface(self, x: Span, y: Span, z: Span) -> None:
        """Record the clear space over the present thing."""
        self.things[self._thing].surface = self.moved(np.transpose([x, y, z]))

    def way(self, noun: str, z: float, y: float = 0.0) -> None:
        """Record a line that runs along the present x."""
        self.ways.append((noun, self.moved([(0, y, z), (1, y, z)])))

    def lamp(self, at: Any, strength: float, colour: str = "#ffd9a8") -> None:
        self.lamps.append((*self.moved(at), *(strength * colour_of(colour))))

    def moved(self, points: Any) -> np.ndarray:
        given = np.asarray(points, np.float32)
        return np.asarray(given.reshape(-1, 3) @ self._frame[:3, :3].T + self._frame[:3, 3]).reshape(given.shape)

    def pick(self, options: Sequence[str] | str) -> str:
        """Return one of the options, which may be one string with spaces between them."""
        choices = options.split() if isinstance(options, str) else options
        return choices[int(self.rng.integers(len(choices)))]

    def between(self, low: float, high: float) -> float:
        return float(self.rng.uniform(low, high))

    def add(self, patch: Patch) -> None:
        points, thing = self.moved(patch.shape.points), self.things[self._thing]
        normals = (patch.shape.normals.reshape(-1, 3) @ np.linalg.inv(self._frame[:3, :3])).reshape(points.shape)
        if self._thing:
            across = np.ascontiguousarray(points.reshape(-1, 3).T)
            thing.low, thing.high = (
                np.minimum(thing.low, across.min(axis=1)),
                np.maximum(thing.high, across.max(axis=1)),
            )
        mask = LOOSE if thing.stay != "fixed" else self._mask or FIXED
        self.placed.append(Placed(patch._replace(shape=Shape(points, normals)), self._thing, self._region, mask))

    def shape(self, look: str, shape: Shape, shades: Any = 1.0) -> None:
        """Add a shape. `shades` multiply the look's colour, and broadcast to [triangle, corner, 3]."""
        colour, material = parsed(look, self.is_clipart)
        self.add(Patch(shape, colour * shades, material))

    def copies(self, look: str, shape: Shape, places: Any, scales: Any = 1.0, shades: Any = 1.0) -> None:
        """Add a shape at each of many places. `scales` and `shades` broadcast to [place, 3]."""
        at = np.asarray(places, np.float32).reshape(-1, 1, 1, 3)
        scale, shade = (np.broadcast_to(np.float32(each), (len(at), 3))[:, None, None] for each in (scales, shades))
        many = Shape((shape.points * scale + at).reshape(-1, 3, 3), (shape.normals / scale).reshape(-1, 3, 3))
        self.shape(look, many, shade.repeat(len(shape.points), axis=1).reshape(-1, 1, 3))

    def box(self, look: str, x: Span, y: Span, z: Span, bevel: float = _FINEST_BEVEL) -> None:
        low, high = np.array([x, y, z], np.float32).T
        points, normals = meshes.block(abs(high - low) / 2, bevel)
        self.shape(look, Shape(points + (low + high) / 2, normals))

    def rod(self, look: str, start: Any, end: Any, radius: float, end_radius: float | None = None) -> None:
        x, y, z = np.subtract(end, start)
        turn = math.degrees(math.atan2(math.hypot(x, z), y)), math.degrees(math.atan2(x, z)), 0
        taper = 1.0 if end_radius is None else round(end_radius / radius, 2)
        with self.at(start[0], start[2], start[1], turn, (radius, math.hypot(x, y, z), radius)):
            self.shape(look, meshes.turned(((0, 0), (1, 0), (taper, 1), (0, 1)), 8 if radius < 0.03 else 20))

    def wire(self, look: str, points: Any, radius: float) -> None:
        for start, end in pairwise(points):
            self.rod(look, start, end, radius)

    def ball(self, look: str, at: Any, radii: Any, sides: int = 16) -> None:
        self.copies(look, meshes.sphere(sides), at, radii)

    def lathe(self, look: str, at: Any, *profile: Span, is_smooth: bool = False) -> None:
        self.copies(look, meshes.turned(profile, 24, is_smooth), at)

    def prism(self, look: str, outline: Any, z: Span) -> None:
        self.shape(look, meshes.extruded(outline, *z))

    def flat(self, look: str, x: Span, z: Span, y: float = 0.0) -> None:
        self.shape(look, meshes.sheet([[(across, y, away) for across in x] for away in z]))

    def panel(self, material: Material, x: Span, y: Span, z: float, shades: Any = 1.0, repeats: Any = 1.0) -> None:
        """Add an upright picture that faces the camera."""
        corners = [[(across, up, z) for across in x] for up in y[::-1]]
        uvs = meshes.triangles_of(np.array([[(0.002, 0.002), (0.998, 0.002)], [(0.002, 0.998), (0.998, 0.998)]]))
        self.add(Patch(meshes.sheet(corners), np.asarray(shades, np.float32), material, uvs * repeats))

    def put(
        self, name: str, x: float, z: float, nouns: str = "", y: float = 0, turn: float = 0, height: float = 0,
        paint: str = "", stay: Stay = "loose",
    ) -> None:  # fmt: skip
        """Add a model. With `nouns` it is a thing of its own. `paint` is a colour for the parts that take one."""
        model = model_named(name, self.sources, self.is_clipart)
        self.credits.append(model.credit)
        with self.thing(nouns, stay), self.at(x, z, y, turn, height / model.height if height else 1):
            for patch, is_painted in zip(model.patches, model.painted, strict=True):
                self.add(patch._replace(colours=colour_of(paint, self.is_clipart)) if paint and is_painted else patch)


def _rotation(degrees: Any) -> np.ndarray:
    """Return the matrix that turns about z, then x, then y."""
    (cx, cy, cz), (sx, sy, sz) = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    about_x, about_z = (
        np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]]),
        np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]]),
    )
    return np.asarray(np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]]) @ about_x @ about_z)
