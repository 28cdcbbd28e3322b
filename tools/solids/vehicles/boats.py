"""Boats. Each has its floor above its waterline, so that no water shows inside it."""

from __future__ import annotations

import itertools
from typing import Any, NamedTuple

import numpy as np

from tools.solids.kit import Kit, rounded
from tools.solids.recipes import recipe
from tools.solids.vehicles.coachwork import GLASS, STEEL, TOY_GLASS, TOY_STEEL, TOY_TRIM, TRIM
from tools.solids.vehicles.fitting import hollow, surface

BOAT: dict[str, Any] = {"turn": 72, "scales": (0.85, 1.3), "spare_triangles": 2500}
SAILING_BOAT: dict[str, Any] = BOAT | {"turn": 76}
TOY_WOOD, TOY_WHITE = "#dc9a5c satin", "#f6f2fa satin"
_ALONG = np.sin(np.linspace(0, np.pi / 2, 26))  # stations from the stern, closer together at the bow


class Hull(NamedTuple):
    length: float
    half_beam: float
    side: float  # the height of its rim amidships
    sheer: float  # how much higher the bow is
    floor: float
    transom: float = 0.72  # the stern's share of the beam; 0 for a pointed one

    def strake(self, share: float, out: float = 0.0, along: np.ndarray = _ALONG) -> np.ndarray:
        """Points along the +x side, at that share of the way from the keel to the rim."""
        fore, aft = np.clip((along - 0.42) / 0.58, 0, 1), np.clip((0.42 - along) / 0.42, 0, 1)
        width = self.half_beam * (1 - fore**2.5) * (1 - (1 - self.transom) * aft**2.2)
        x = np.maximum(width * (0.42 + 0.58 * np.sqrt(1 - (1 - share) ** 2)) + out, 0)
        rim = self.side + self.sheer * (fore**2 + (1 - self.transom) * aft**2)
        rake = 0.12 * self.length * (1 - share) ** 1.6 * (fore**2 - 0.5 * aft**2)
        return np.asarray(np.c_[x, share * rim, self.length * (along - 0.5) - rake + out * (fore**2 - aft**2)])

    def ring(self, share: float, out: float = 0.0) -> np.ndarray:
        side = self.strake(share, out)
        return np.vstack([side, side[::-1] * (-1, 1, 1)])

    def half_width(self, y: float, z: float) -> float:
        side = self.strake(y / self.side)
        return float(np.interp(z, side[:, 2], side[:, 0]))


@recipe("starter", "boat-solid-1", {"paint": "#2f62a0 satin"}, also=("rowboat",), attributes=("blue", "wooden"), **BOAT)
@recipe("starter", "boat-solid-2", {"paint": "#8d5c34 wood"}, also=("rowboat",), attributes=("brown", "wooden"), **BOAT)
@recipe("clipart", "boat-solid-1", {"paint": "#f2493f satin"}, also=("rowboat",), attributes=("red",), **BOAT)
def rowing_boat(kit: Kit, paint: str) -> None:
    toy = kit.is_clipart
    hull = Hull(3.0, 0.72, 0.55, 0.2, 0.25) if toy else Hull(3.3, 0.68, 0.48, 0.2, 0.21)
    wood = TOY_WOOD if toy else "#b48654 wood"
    _add_hull(
        kit, hull, f"hull {paint} recolor", f"lining {wood}", f"rim {TOY_WHITE if toy else wood}", 3 if toy else 6
    )
    for z in (0.5, 0.24 - hull.length / 2):
        _add_thwart(kit, hull, f"thwarts {wood}", z)
    for z in () if toy else np.linspace(-1.0, 1.0, 7):
        rib = [(hull.half_width(y, z) - 0.035, y, z) for y in np.linspace(hull.floor, hull.side - 0.02, 4)]
        for _ in kit.both_sides():
            kit.tube("ribs #8f663c wood", rib, 0.016, 4)
    for _ in kit.both_sides():
        handle, blade = np.array([(0.42, hull.side + 0.16, 0.5), (1.12, 0.2, -0.85)])
        kit.tube(f"oars {wood}", [handle, blade], 0.034 if toy else 0.02)
        kit.beam(
            f"oars {wood}",
            blade + 0.2 * (handle - blade),
            blade - 0.08 * (handle - blade),
            (0.05 if toy else 0.02, 0.16),
            0.02,
        )
        kit.grip(handle)
    hollow(kit, "inside", 0.42, (hull.floor, hull.side), (0.42 - hull.length / 2, 0.33), seen="top")
    surface(kit, "seat", 0.34, (0.37, 0.63), below=hull.side)


@recipe("starter", "canoe-solid-1", {"paint": "#a82a20 gloss"}, attributes=("red",), **BOAT)
@recipe("clipart", "canoe-solid-1", {"paint": "#ff8a30 satin"}, attributes=("orange",), **BOAT)
def canoe(kit: Kit, paint: str) -> None:
    hull = Hull(3.6 if kit.is_clipart else 4.4, 0.48, 0.42, 0.24, 0.17, transom=0)
    wood = TOY_WOOD if kit.is_clipart else "#c09660 wood"
    _add_hull(kit, hull, f"hull {paint} recolor", f"lining {wood}", f"rim {wood}")
    for z in (-1.0, 0.8):
        _add_thwart(kit, hull, f"thwarts {wood}", z)
    hollow(kit, "inside", 0.3, (hull.floor, hull.side), (-0.82, 0.62), seen="top")
    surface(kit, "seat", 0.25, (-1.13, -0.87))


@recipe("starter", "motorboat-solid-1", also=("speedboat",), attributes=("white", "blue"), quality=0.74, **BOAT)
@recipe("clipart", "motorboat-solid-1", also=("speedboat",), attributes=("white", "blue"), **BOAT)
def motorboat(kit: Kit) -> None:
    toy = kit.is_clipart
    hull = Hull(4.0 if toy else 4.8, 0.92, 0.78, 0.16, 0.42, transom=0.88)
    white, blue = (TOY_WHITE, "#3f86ec satin") if toy else ("#ecedee gloss", "#1d4384 gloss")
    dark, steel, stern = (TOY_TRIM if toy else TRIM), (TOY_STEEL if toy else STEEL), -hull.length / 2
    _add_hull(kit, hull, f"hull {white} recolor", f"lining {white}", f"stripe {blue}")
    kit.skin(f"stripe {blue}", [hull.ring(share, 0.008) for share in (0.55, 0.65, 0.75)])
    _add_deck(kit, hull, f"hull {white} recolor", 0.58)
    foot = rounded([(-0.84, 0.8, -0.2), (-0.8, 0.82, 0.7), (0, 0.88, 0.9), (0.8, 0.82, 0.7), (0.84, 0.8, -0.2)], 2)
    top = foot * (0.9, 1, 0.75) + (0, 0.4, -0.1)
    kit.skin(TOY_GLASS if toy else GLASS, [foot, top], closed=False)
    kit.tube(steel, [foot[0], *top, foot[-1]], 0.035 if toy else 0.016, 8)
    kit.block(f"seats {blue}", (-0.7, 0.4, stern + 0.15), (0.7, 0.64, stern + 0.7), 0.07)
    kit.block(f"seats {blue}", (-0.7, 0.5, stern + 0.1), (0.7, 0.98, stern + 0.26), 0.07)
    kit.box(dark, (0, 1.02, stern - 0.17), (0.38, 0.42, 0.52), 0.13)
    kit.box(dark, (0, 0.48, stern - 0.16), (0.12, 0.85, 0.22), 0.05)
    hollow(kit, "cockpit", 0.62, (hull.floor, hull.side), (stern + 0.72, 0.25), seen="top")
    surface(kit, "deck", 0.25, (0.98, hull.length / 2 - 0.5))
    surface(kit, "seat", 0.6, (stern + 0.28, stern + 0.66))


@recipe("starter", "sailboat-solid-1", attributes=("white", "blue", "sailing"), quality=0.76, **SAILING_BOAT)
@recipe("clipart", "sailboat-solid-1", attributes=("red", "yellow", "sailing"), **SAILING_BOAT)
def sailing_boat(kit: Kit) -> None:
    toy = kit.is_clipart
    hull = Hull(3.8 if toy else 4.6, 0.85, 0.62, 0.18, 0.3)
    paint, wood = ("#f2493f satin", TOY_WOOD) if toy else ("#1f4278 gloss", "#b48654 wood")
    bar, peak, bow = (0.06, 4.2, 1.85) if toy else (0.035, 5.6, 2.25)
    _add_hull(kit, hull, f"hull {paint} recolor", f"lining {wood}", f"rim {TOY_WHITE if toy else wood}")
    _add_deck(kit, hull, f"deck {wood}", 0.58)
    _add_thwart(kit, hull, f"thwarts {wood}", 0.25 - hull.length / 2)
    spars = f"spars {TOY_WHITE if toy else wood}"
    kit.tube(spars, [(0, 0.3, 0.5), (0, peak + 0.25, 0.5)], bar)
    kit.tube(spars, [(0, 1.62, 0.5), (0, 1.7, -bow)], 0.85 * bar)
    kit.tube(TOY_STEEL if toy else STEEL, [(0, 0.78, bow), (0, peak - 0.4, 0.5)], 0.2 * bar, 4)
    main, jib = ("#ffcf45", "#ff9a3c") if toy else ("#efede6 cloth tile=0.35",) * 2
    _add_sail(kit, f"sails {main} roughness=0.8", (0, 1.7, 0.48), (0, 1.76, 0.06 - bow), (0, peak, 0.48))
    _add_sail(kit, f"sails {jib} roughness=0.8", (0, 1.0, bow - 0.08), (0.15, 1.15, 0.62), (0, peak - 0.55, 0.58))
    kit.add("flag #e8302f satin", [(0, peak + 0.24, 0.5), (0.04, peak + 0.13, 0), (0, peak + 0.02, 0.5)], [(0, 1, 2)])
    hollow(kit, "cockpit", 0.52, (hull.floor, hull.side), (0.45 - hull.length / 2, 0.25), seen="top")
    surface(kit, "seat", 0.45, (0.12 - hull.length / 2, 0.38 - hull.length / 2), below=1, room=1.05)


def _add_hull(kit: Kit, hull: Hull, paint: str, lining: str, rim: str, planks: int = 1) -> None:
    """With several planks, each laps over the one below."""
    thick, lap = (0.05, 0.022) if kit.is_clipart else (0.025, 0.014)
    for low, high in itertools.pairwise(np.linspace(0, 1, planks + 1)):
        steps = np.linspace(0, 1, max(2, 9 // planks))
        rows = [hull.ring(low + step * (high - low), lap * (1 - step) * (planks > 1)) for step in steps]
        kit.skin(paint, [hull.ring(low), *rows], crease=35)
    kit.skin(paint, [hull.ring(0) * (0, 1, 1), hull.ring(0)])
    inside = [hull.ring(share, -thick) for share in np.linspace(hull.floor / (hull.side + hull.sheer), 1, 5)]
    kit.skin(lining, inside)
    levels = np.array([hull.strake(share, -thick) for share in np.linspace(0, 1, 20)]).transpose(1, 0, 2)
    edge = np.array([[np.interp(hull.floor, line[:, 1], values) for values in line.T] for line in levels])
    boards = np.linspace(-1, 1, 7)
    kit.skin(lining, [edge * (share, 1, 1) for share in boards], closed=False)
    top = hull.strake(1, -thick / 2)
    for _ in kit.both_sides():
        kit.tube(rim, top, 1.2 * thick, 8)
    kit.tube(rim, [top[0], top[0] * (-1, 1, 1) - (0.001, 0, 0)], 1.2 * thick, 8)
    for corner in (top[0], top[-1], top[0] * (-1, 1, 1)):
        kit.ball(rim, corner, 1.3 * thick, 10)
    kit.fields["waterline"] = round(0.6 * hull.floor, 3)


def _add_thwart(kit: Kit, hull: Hull, look: str, z: float) -> None:
    y = hull.side - 0.1
    half = min(hull.half_width(y, z + reach) for reach in (-0.15, 0.15)) - 0.015
    kit.box(look, (0, y, z), (2 * half, 0.06 if kit.is_clipart else 0.035, 0.3), 0.012)


def _add_deck(kit: Kit, hull: Hull, look: str, start: float) -> None:
    """A cambered deck from that share of the length to the bow."""
    edge = hull.strake(1, -0.02, np.linspace(start, 1, 14))
    rows = [
        edge * (share, 1, 1) + np.outer(edge[:, 0], (0, 0.08 * (1 - share**2), 0)) for share in np.linspace(-1, 1, 9)
    ]
    kit.skin(look, rows, closed=False)


def _add_sail(kit: Kit, look: str, *corners: tuple[float, float, float]) -> None:
    """A triangle of cloth, from its tack, clew and head, with wind in it."""
    tack, clew, head = np.array(corners)
    aft, up = (grid[..., None] for grid in np.meshgrid(np.linspace(0, 1, 10), np.linspace(0, 1, 14)))
    belly = np.linalg.norm(clew - tack) * np.sin(np.pi * up**0.7)
    wind = belly * (np.sin(np.pi * aft**0.8) * (0.13, 0, 0) + aft * (0.04, 0, -0.07))
    kit.skin(look, (tack + aft * (clew - tack)) * (1 - up) + head * up + wind, closed=False)
