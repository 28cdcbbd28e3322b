"""Walls, windows, doors and roofs. A wall's outer face is the plane z = 0 of the frame that it is made in."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from scenec.base.records import replace
from scenec.importers.models.soup import area_vectors, unit
from tools.solids.containers.forms import SKY, WHITE, YELLOW, arc, either, patch, shut_and_open, surface, upright
from tools.solids.kit import Kit
from tools.solids.looks import material


class Opening(NamedTuple):
    x: float  # of its middle
    sill: float
    width: float
    height: float

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    @property
    def top(self) -> float:
        return self.sill + self.height


@contextmanager
def in_courses(kit: Kit, look: str) -> Iterator[None]:
    """Within this, the look's texture runs level on every face, and on from one shape to the next."""
    first, made = len(kit.pieces), material(look, kit.is_clipart)
    yield
    for number, piece in enumerate(kit.pieces[first:], first):
        if piece.texture is not None and piece.texture is made.texture:
            facing = unit(area_vectors(piece.points))
            steepness = np.hypot(facing[:, 0], facing[:, 2])[:, None]
            level = unit(np.cross((0, 1, 0), facing))[:, None]
            sloping = np.dstack([(piece.points * level).sum(axis=2), -piece.points[..., 1] / steepness.clip(0.2)])
            uvs = np.where(steepness[..., None] > 0.2, sloping, piece.points[..., ::2])
            kit.pieces[number] = replace(piece, uvs=uvs / made.tile)


def four_faces(kit: Kit, x: float, z: float) -> Iterator[tuple[int, float]]:
    """Loop over this to work on the front, right, back and left wall. It gives each one's number and half width."""
    for quarter in range(4):
        along, out = (x, z) if quarter % 2 == 0 else (z, x)
        with kit.placed(turn=(0, 90 * quarter, 0)), kit.placed((0, 0, out)):
            yield quarter, along


def wall(
    kit: Kit,
    look: str,
    half: float,
    height: float,
    holes: Sequence[Opening] = (),
    inside: str = "",
    thick: float = 0.15,
) -> None:
    """A wall with holes through it. It has an inner face only if that is given a look."""
    xs = sorted({-half, half, *(x for hole in holes for x in (hole.left, hole.right))})
    ys = sorted({0.0, height, *(y for hole in holes for y in (hole.sill, hole.top))})
    ids = np.arange(len(xs) * len(ys)).reshape(len(xs), -1)
    faces = [
        (ids[i, j], ids[i + 1, j], ids[i + 1, j + 1], ids[i, j + 1])
        for i, j in itertools.product(range(len(xs) - 1), range(len(ys) - 1))
        if not any(hole.left <= xs[i] < hole.right and hole.sill <= ys[j] < hole.top for hole in holes)
    ]
    grid = np.array(list(itertools.product(xs, ys)))
    with in_courses(kit, look):
        kit.add(look, upright(grid), faces)
        for hole in holes:
            rim = square_line(hole)
            kit.skin(look, [upright(rim), upright(rim, -thick)], closed=hole.sill > 0)
    if inside:
        kit.add(
            inside,
            upright(grid.clip((thick - half, 0), (half - thick, height)), -thick),
            [face[::-1] for face in faces],
        )


def trim_look(kit: Kit) -> str:
    return either(kit, "trim #ebe9e2 satin", f"trim {WHITE} satin")


def pane_look(kit: Kit) -> str:
    """For a window with no room behind it."""
    return either(kit, "panes #3b4a58 gloss roughness=0.06", f"panes {SKY} gloss")


def glass_look(kit: Kit) -> str:
    return either(kit, "glass #a9c2d0 glass opacity=0.18", f"glass {SKY} glass opacity=0.3")


def casing(kit: Kit, look: str, hole: Opening, width: float, depth: tuple[float, float] = (-0.06, 0.04)) -> None:
    """Boards round the sides and top of an opening."""
    soft = either(kit, 0.0, width * 0.3)
    lap = 0.004  # over the reveal, so that the two do not share a plane
    for low, high in ((hole.left - width, hole.left + lap), (hole.right - lap, hole.right + width)):
        kit.block(look, (low, hole.sill, depth[0]), (high, hole.top + soft, depth[1]), soft, 1)
    kit.block(
        look,
        (hole.left - width - lap, hole.top - lap, depth[0]),
        (hole.right + width + lap, hole.top + width, depth[1] + lap),
        soft,
        1,
    )


def window(
    kit: Kit, hole: Opening, panes: tuple[int, int] = (2, 2), is_clear: bool = False, curtains: str = ""
) -> None:
    """A clear window fills a hole in the wall. Any other lies on the wall's face."""
    trim, bar = trim_look(kit), either(kit, 0.035, 0.055)
    z, back = (-0.03, -0.06) if is_clear else (0.012, -0.02)
    patch(kit, glass_look(kit) if is_clear else pane_look(kit), (hole.left, hole.sill), (hole.right, hole.top), z)
    casing(kit, trim, hole, either(kit, 0.08, 0.1), (back, 0.05))
    soft = either(kit, 0.0, 0.035)
    kit.block(
        trim,
        (hole.left - 0.14, hole.sill - 0.09, back),
        (hole.right + 0.14, hole.sill + 0.004, 0.11),
        soft,
        1,
    )
    for x in np.linspace(hole.left, hole.right, panes[0] + 1)[1:-1]:
        kit.block(trim, (x - bar / 2, hole.sill, z - 0.01), (x + bar / 2, hole.top, z + 0.025))
    for y in np.linspace(hole.sill, hole.top, panes[1] + 1)[1:-1]:
        kit.block(trim, (hole.left, y - bar / 2, z - 0.01), (hole.right, y + bar / 2, z + 0.022))
    if curtains:
        drape = np.array([(0, 0), (0.1, 0), (0.08, 0.3), (0.19, 0.6), (0.24, 1), (0, 1)]) * (hole.width, hole.height)
        for edge, inward in ((hole.left, 1), (hole.right, -1)):
            points = upright(drape * (inward, 1) + (edge, hole.sill), z - 0.04 if is_clear else z + 0.006)
            kit.add(curtains, points[::inward], [range(len(drape))])


def shaded(look: str, share: float) -> str:
    """The same look with its colour made that share as bright."""
    colour = next(word for word in look.split() if word.startswith("#"))
    return look.replace(colour, "#" + bytes(round(value * share) for value in bytes.fromhex(colour[1:])).hex())


def door_leaf(kit: Kit, look: str, hole: Opening, z: float = -0.05) -> None:
    """A panelled door, with its knob at the right."""
    soft = either(kit, 0.005, 0.018)
    moulding = shaded(look, 0.72)
    kit.block(
        look,
        (hole.left + 0.006, hole.sill + 0.005, z - 0.018),
        (hole.right - 0.006, hole.top - 0.005, z + 0.018),
        0.004,
    )
    stile = hole.width * 0.14
    for left, right in ((hole.left + stile, hole.x - stile / 3), (hole.x + stile / 3, hole.right - stile)):
        for low, high in ((0.1, 0.4), (0.5, 0.92)):
            corners = (
                (left, hole.sill + low * hole.height, z - 0.034),
                (right, hole.sill + high * hole.height, z + 0.034),
            )
            kit.block(look, *corners, soft * 2, 1)
            margin = np.array([0.014, 0.014, -0.013])
            kit.block(moulding, corners[0] - margin, corners[1] + margin)
    for out in (-0.06, 0.06):
        knob = (hole.right - stile * 0.6, hole.sill + 0.45 * hole.height, z + out)
        kit.ball(either(kit, "knob #c4a555 metal", f"knob {YELLOW} satin"), knob, either(kit, 0.034, 0.052), 10)


def front_door(kit: Kit, look: str, hole: Opening, inside: float) -> None:
    """A door that opens inward, with the hollow that it shows, which is `inside` metres deep."""
    casing(kit, trim_look(kit), hole, 0.11, (-0.16, 0.05))
    for _ in shut_and_open(kit, (hole.left, 0, -0.05), (0, 93, 0), (-0.03, 0, -0.1)):
        door_leaf(kit, look, hole)
    doorway(kit, hole._replace(width=hole.width - 0.06), inside, "open")
    kit.grip((hole.right - 0.08, hole.sill + 0.45 * hole.height, 0.02))


def doorway(kit: Kit, hole: Opening, inside: float, only_when: str | None = None) -> None:
    low, high = (hole.left + 0.01, hole.sill, -inside), (hole.right - 0.01, hole.top - 0.01, 0)
    kit.space("hollow", low, high, name="doorway", seen="front", only_when=only_when)


def square_line(hole: Opening) -> np.ndarray:
    """The outline of an opening, from its left foot to its right."""
    return np.array([(hole.left, hole.sill), (hole.left, hole.top), (hole.right, hole.top), (hole.right, hole.sill)])


def arch_line(hole: Opening, count: int = 13) -> np.ndarray:
    """The outline of an opening with a round head, from its left foot to its right."""
    head = arc((hole.x, hole.top - hole.width / 2), hole.width / 2, 180, 0, count)
    return np.vstack([(hole.left, hole.sill), head, (hole.right, hole.sill)])


def arch_band(kit: Kit, look: str, hole: Opening, width: float, depth: tuple[float, float], bevel: float = 0.0) -> None:
    """A border round an opening with a round head."""
    inner = hole._replace(width=hole.width - 0.01, height=hole.height - 0.005)
    outer = hole._replace(width=hole.width + 2 * width, height=hole.height + width)
    kit.prism(look, np.vstack([arch_line(inner), arch_line(outer)[::-1]]), *depth, bevel)


class Roof(NamedTuple):
    """A pitched roof whose ridge runs along z, over walls at x = ±half that are `eave` high."""

    half: float
    depth: float  # half of the walls' length
    eave: float
    ridge: float
    overhang: float
    thick: float
    is_perch: bool = True  # whether its ridge is one of the solid's surfaces


def pitched_roof(kit: Kit, roof: Roof, look: str, edges: str, gables: str = "") -> None:
    """The roof, and the walls' gables if they are given a look."""
    rise = roof.ridge - roof.eave
    length, reach = math.hypot(roof.half, rise) + roof.overhang, roof.depth + roof.overhang
    soft, pitch = either(kit, 0.0, roof.thick * 0.42), math.atan2(rise, roof.half)
    for _ in kit.both_sides():
        with kit.placed((0, roof.ridge, 0), (0, 0, -math.degrees(pitch))):
            with in_courses(kit, look):
                kit.block(look, (-roof.thick * 0.3, 0, -reach), (length, roof.thick, reach), soft)
            if kit.is_clipart:
                for start in np.linspace(0, length, 5)[1:-1]:
                    kit.block(
                        look,
                        (0, 0, -reach + 0.01),
                        (start, roof.thick * (1.5 - 0.45 * start / length), reach - 0.01),
                        soft,
                    )
                continue
            for end in (-reach, reach):
                kit.box(
                    edges,
                    (length / 2 - roof.thick * 0.1, roof.thick * 0.1, end),
                    (length + roof.thick * 0.2, roof.thick * 1.4, roof.thick * 0.3),
                )
            kit.box(edges, (length, roof.thick * 0.1, 0), (roof.thick * 0.3, roof.thick * 1.2, 2 * reach))
    top = roof.ridge + roof.thick * (either(kit, 1.0, 1.4) / math.cos(pitch) + 0.15)
    cap = roof.thick * either(kit, 0.9, 1.1)
    kit.block(
        look if kit.is_clipart else f"{look} plain",
        (-cap, top - cap * 1.5, -reach - cap * 0.2),
        (cap, top, reach + cap * 0.2),
        cap * 0.45,
        2,
    )
    if roof.is_perch:
        surface(kit, "roof", (0, top, 0), (cap * 0.5, roof.depth * 0.7))
    if gables:
        for side in (1, -1):
            with kit.placed(turn=(0, 90 - 90 * side, 0)), in_courses(kit, gables):
                kit.add(
                    gables,
                    upright([(-roof.half, roof.eave), (roof.half, roof.eave), (0, roof.ridge)], roof.depth),
                    [range(3)],
                )


def floor(kit: Kit, look: str, half: tuple[float, float], y: float, bevel: float = 0.0) -> None:
    kit.block(look, (-half[0], 0, -half[1]), (half[0], y, half[1]), bevel)
