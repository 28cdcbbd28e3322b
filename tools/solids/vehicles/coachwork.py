"""A motor vehicle's body from its measurements: a hollow cabin with windows and seats, wheels, lamps and bumpers."""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from typing import Any

import numpy as np

from scenec.base.records import replace
from scenec.importers.models.assembly import Piece
from scenec.importers.models.soup import unit
from tools.solids.kit import Kit, circle
from tools.solids.vehicles.carving import carved, filleted, slab
from tools.solids.vehicles.fitting import Span, clearance, hollow, surface
from tools.solids.vehicles.wheels import road_wheel

GLASS = "windows #3c525c glass opacity=0.26"
TRIM = "trim #1d1e20 satin"
CABIN = "cabin #9a968e matte"
SEATS = "seats #77736d matte"
STEEL = "steel #c3c6ca metal"
HEADLAMPS = "headlamps #eef1f2 gloss"
TAIL_LAMPS = "tail_lamps #b01414 gloss"
AMBER = "indicators #ee8a1a gloss"
TOY_GLASS = "windows #4cc8ff glass opacity=0.3"
TOY_TRIM = "trim #4a3d5e satin"
TOY_CABIN = "cabin #bfe9ff matte"
TOY_SEATS = "seats #7fb4e8 matte"
TOY_STEEL = "steel #d5cde2 satin"
TOY_HEADLAMPS = "headlamps #ffe14d gloss"
TOY_TAIL_LAMPS = "tail_lamps #e8174f gloss"
_WALL = 0.09
_SEAT_BACK = 0.14
_BUS_PILLARS = 4
_PARALLAX = 0.14  # a vehicle turned toward the camera shows its riders this much farther forward in its windows


@dataclass(frozen=True)
class Coach:
    """Heights are from the ground, and pairs along z go from the back to the front."""

    half_width: float
    ends: Span
    sill: float
    belt: float  # where the body ends and the cabin begins
    roof: float
    cabin: Span  # at the belt
    rake: Span  # how far the cabin's ends lean inward, by the roof
    pillars: tuple[float, ...]  # between the side windows
    axles: tuple[float, ...]
    wheel: float  # radius
    rounding: float
    droop: float = 0.08  # of the bonnet, by the nose
    lean: float = 0.1  # of the cabin's sides, as a share of its width for each metre up
    seat_drop: float = 0.24  # from the belt
    brow: float = 0.13  # from the roof to the windows
    bed: Span | None = None
    on_rails: bool = False  # then it has no steering wheel

    @property
    def seat(self) -> float:
        return self.belt - self.seat_drop

    @property
    def bed_floor(self) -> float:
        return self.belt - 0.3

    def cabin_ends(self, y: float) -> Span:
        share = (y - self.belt) / (self.roof - self.belt)
        return self.cabin[0] + self.rake[0] * share, self.cabin[1] - self.rake[1] * share

    def cabin_view(self, low: float, high: float, inset: float, between: Span = (-99, 99)) -> list[Span]:
        """The cabin's side view between two heights, drawn in at both ends, and cut off at two pillars."""
        (back, front), (top_back, top_front) = self.cabin_ends(low), self.cabin_ends(high)
        start, end = between
        bottom = [(max(back + inset, start), low), (min(front - inset, end), low)]
        return [*bottom, (min(top_front - inset, end), high), (max(top_back + inset, start), high)]

    def side_windows(self) -> list[list[Span]]:
        posts = itertools.pairwise((-99, *self.pillars, 99))
        low, high, inset = self.belt + 0.035, self.roof - self.brow, 0.05 + 0.75 * self.rounding
        return [self.cabin_view(low, high, inset, (back + 0.045, front - 0.045)) for back, front in posts]


def add_body(kit: Kit, coach: Coach, paint: str, top: str = "") -> None:
    """The body, the cabin (in the look `top`, if given) and its seats, with a hollow for each row."""
    first = len(kit.pieces)
    _add_cabin(kit, coach, top or paint)
    kit.pieces[first:] = [replace(piece, points=_leaning(piece.points, coach)) for piece in kit.pieces[first:]]
    _add_tub(kit, coach, paint)
    kit.pieces[first:] = [replace(piece, normals=_bulging(piece, coach)) for piece in kit.pieces[first:]]
    _add_seats(kit, coach)


def _leaning(points: np.ndarray, coach: Coach) -> np.ndarray:
    leaning = points.copy()
    leaning[..., 0] *= 1 - coach.lean * (points[..., 1] - coach.belt)
    return leaning


def _bulging(piece: Piece, coach: Coach) -> np.ndarray:
    """Normals that shade flat panels as if they were gently curved."""
    x, y, z = np.moveaxis(piece.points, -1, 0)
    up = (y - (coach.sill + coach.belt) / 2) / (coach.roof - coach.sill)
    along = (z - np.mean(coach.ends)) / np.ptp(coach.ends)
    return unit(piece.normals + np.dstack([0.16 * x / coach.half_width, 0.55 * up, 0.25 * along]))


def _add_cabin(kit: Kit, coach: Coach, paint: str) -> None:
    half, rounding = coach.half_width - 0.04, coach.rounding
    reveal, glass, lining = (paint, TOY_GLASS, TOY_CABIN) if kit.is_clipart else (TRIM, GLASS, CABIN)
    low, high, screen = coach.belt + 0.06, coach.roof - coach.brow, half - rounding - 0.02
    windows = [filleted(window, 0.7 * rounding) for window in coach.side_windows()]
    with carved(kit) as (stock, cutters):
        # The cabin starts low and is cut off, so that it meets the body without a rounded edge of its own.
        foot, radii = coach.belt - rounding, (0, 0, 1.9 * rounding, 1.9 * rounding)
        slab(stock, paint, filleted(coach.cabin_view(foot - 0.5, coach.roof, 0.015), radii, 5), half, rounding * 0.85)
        cutters.block(paint, (-9, -9, -99), (9, foot, 99))
        slab(cutters, lining, coach.cabin_view(foot - 0.1, high + 0.02, _WALL + 0.02), half - _WALL)
        for window in windows:
            slab(cutters, reveal, window, half + 0.1)
        for end in (0, 1):
            z = coach.cabin_ends(high)[end] + (0.5 - end) * 0.4
            opening = filleted([(-screen, low), (screen, low), (screen, high), (-screen, high)], 0.7 * rounding)
            cutters.prism(reveal, opening, *sorted((z, coach.cabin[end] + end - 0.5)))
    for end in (0, 1):
        rows = [[(x, y, coach.cabin_ends(y)[end] + (0.5 - end) * 0.09) for x in (-screen, screen)] for y in (low, high)]
        kit.skin(glass, rows, closed=False)
    for _ in kit.both_sides():
        # The front windows are wound down.
        for window in windows[:-1]:
            kit.add(glass, np.c_[np.full(len(window), half - 0.03), window[:, ::-1]], [range(len(window))])
        for window in [] if kit.is_clipart else windows:
            kit.tube(TRIM, np.c_[np.full(len(window) + 1, half), np.vstack([window, window[:1]])[:, ::-1]], 0.014, 4)


def _add_tub(kit: Kit, coach: Coach, paint: str) -> None:
    (tail, nose), half, rounding = coach.ends, coach.half_width, coach.rounding
    dark, lining = (TOY_TRIM, TOY_CABIN) if kit.is_clipart else (TRIM, CABIN)
    has_bonnet = nose - coach.cabin[1] > 0.4
    top = [(nose, coach.belt - coach.droop), (coach.cabin[1], coach.belt)] if has_bonnet else [(nose, coach.belt)]
    outline = [(tail, coach.sill), (nose, coach.sill), *top, (tail, coach.belt)]
    with carved(kit) as (stock, cutters):
        slab(stock, paint, filleted(outline, 1.5 * rounding, 5), half, rounding * 0.85)
        inner = half - _WALL - 0.045
        cutters.block(lining, (-inner, coach.seat - 0.08, coach.cabin[0] + 0.15), (inner, 9, coach.cabin[1] - 0.25))
        if coach.bed:
            cutters.block(dark, (-inner, coach.bed_floor, coach.bed[0]), (inner, 9, coach.bed[1]), 0.03, 1)
        for z, side in itertools.product(coach.axles, (-1, 1)):
            slab(
                cutters,
                dark,
                circle(28) * coach.wheel * 1.16 + (z, coach.wheel),
                sorted((side * (half - 0.115), side * 9)),
            )


def _add_seats(kit: Kit, coach: Coach) -> None:
    seats, dark = (TOY_SEATS, TOY_TRIM) if kit.is_clipart else (SEATS, TRIM)
    half, lining = coach.half_width - 0.22, coach.roof - coach.brow
    for number, window in enumerate(reversed(coach.side_windows())):
        back, front = max(window[0][0], window[3][0] - 0.08), min(window[1][0], window[2][0] + 0.15)
        front = min(front, back + 0.75)
        if front - back < 0.45:
            continue
        kit.block(seats, (-half, coach.seat - 0.14, back - 0.05), (half, coach.seat, front), 0.04, 2)
        # Plain benches: seen through a window, head rests look like passengers.
        kit.box(seats, (0, coach.seat + 0.2, back - 0.02), (2 * half, 0.52, _SEAT_BACK), 0.06, 2)
        hollow(kit, f"row {number + 1}", half, (coach.seat, lining), (back + 0.04, front - _PARALLAX))
    if coach.on_rails:
        return
    with kit.placed((half * 0.55, coach.belt + 0.02, coach.cabin[1] - 0.4), (-62, 0, 0)):
        kit.lathe(dark, np.vstack([circle(6), circle(6)[:1]]) * 0.02 + (0.17, 0), 18, crease=70)
        kit.box(dark, (0, 0, 0), (0.32, 0.03, 0.06))
        kit.tube(dark, [(0, 0, 0), (0, -0.25, 0)], 0.03, 6)


def add_wheels(kit: Kit, coach: Coach, **style: Any) -> None:
    width = 0.72 * coach.wheel
    for _ in kit.both_sides():
        for z in coach.axles:
            road_wheel(kit, (coach.half_width + 0.06 - width / 2, coach.wheel, z), coach.wheel, width, **style)


def add_toy_fittings(kit: Kit, coach: Coach, mirrors: str = TOY_TRIM) -> None:
    """Clip art's wheels, lamps, bumpers, mirrors and door handles."""
    (tail, nose), half = coach.ends, coach.half_width
    lamps = min(coach.sill + 0.45, (coach.sill + coach.belt) / 2 + 0.04)
    add_wheels(kit, coach)
    for z in coach.ends:
        kit.box(
            TOY_STEEL,
            (0, coach.sill + 0.07, z - np.sign(z - np.mean(coach.ends)) * 0.07),
            (2 * half + 0.04, 0.18, 0.3),
            0.088,
        )
    for y in (-0.05, 0.05):
        kit.box(TOY_TRIM, (0, lamps + y, nose - 0.01), (0.75 * half, 0.055, 0.07), 0.026, 2)
    for _ in kit.both_sides():
        kit.ball(TOY_HEADLAMPS, (half - 0.2, lamps, nose - 0.08), (0.18, 0.14, 0.15))
        kit.ball(TOY_TAIL_LAMPS, (half - 0.16, lamps, tail + 0.04), (0.14, 0.12, 0.1))
        kit.box(mirrors, (half + 0.02, coach.belt + 0.07, coach.cabin[1] - 0.14), (0.26, 0.17, 0.1), 0.048)
        kit.box(
            TOY_STEEL, (half, coach.belt - 0.2, coach.side_windows()[-1][0][0] + 0.16), (0.07, 0.055, 0.2), 0.026, 2
        )


def declare_spaces(kit: Kit, coach: Coach, roof_ends: float = np.inf) -> None:
    """The roof, the bonnet, the bed and the room beneath, of those that it has. The bed comes before the seats."""
    half, (back, front) = coach.half_width, coach.cabin_ends(coach.roof)
    if len(coach.pillars) >= _BUS_PILLARS:
        kit.spaces.append(kit.spaces.pop(0))  # one who is in a bus is seldom its driver
    if coach.bed:
        seats, kit.spaces = kit.spaces, []
        along = (coach.bed[0] + 0.04, coach.bed[1] - 0.04)
        hollow(kit, "bed", half - 0.17, (coach.bed_floor, coach.belt), along, seen="top")
        kit.spaces += seats
    surface(
        kit, "roof", 0.85 * half - coach.rounding, (back + 0.2, min(front - 0.2, roof_ends)), below=coach.roof + 0.01
    )
    if coach.ends[1] - coach.cabin[1] > 0.6:
        surface(kit, "bonnet", half - 0.25, (coach.cabin[1] + 0.06, coach.ends[1] - 0.18))
    if len(coach.axles) > 1:
        clearance(
            kit, half - coach.rounding, (coach.axles[-2] + coach.wheel + 0.02, coach.axles[-1] - coach.wheel - 0.02)
        )
