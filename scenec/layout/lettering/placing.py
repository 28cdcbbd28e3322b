"""A search of places, widths and sizes for each bubble, caption and label, so that it covers little and no face."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from msgspec import Struct

from scenec.assets import fonts
from scenec.assets.records import Rect
from scenec.base.diagnostics import Diagnostic, warning
from scenec.base.records import replace
from scenec.ir import Lettering
from scenec.layout.lettering.faces import face_of
from scenec.layout.placed import Layout, Placed
from scenec.stage.display import Balloon, Point

# Lengths are in units of the root of the canvas's area, or where a comment says so in sizes of the font.
_SIZES = {"bubble": 0.044, "caption": 0.046, "label": 0.034}
_SHRINKS = 1.0, 0.82, 0.66, 0.5, 0.36
_WIDTHS = {"bubble": (0.28, 0.42, 0.62), "caption": (0.9,), "label": (0.3,)}  # of the canvas's width
_PADDING = {"bubble": (0.8, 0.5), "caption": (0.7, 0.25), "label": (0.45, 0.12)}  # in sizes
_RADIUS = {"bubble": 1.1, "caption": 0.25, "label": 0.25}  # in sizes
_GAP = {"bubble": 0.075, "label": 0.035}  # between the plate and what it points at
_MARGIN, _STROKE, _CLEAR_OF_FACE = 0.02, 0.0028, 0.008
_TAIL_WIDTH = 0.45  # in sizes, to each side
_STEPS, _TAIL_SAMPLES = (41, 31), np.linspace(0.05, 0.95, 12)
# Costs.
_FORBIDDEN, _PER_COVER, _PER_GAP, _PER_SHRINK, _PER_LINE, _BELOW, _CROSSING = 1e3, 6, 9, 4, 0.06, 4, 0.5
_OF_CAPTIONS = 0.0, 0.6, 0.8, 1.0, 0.9, 1.1  # at the bottom and the top of the middle, the left and the right


class _Plate(Struct, frozen=True):
    """The words, set in one way."""

    lines: list[str]
    size: float
    width: float
    height: float
    cost: float


def with_lettering(layout: Layout, letterings: Sequence[Lettering]) -> Layout:
    """Return the layout with a balloon for each statement, and warnings of those that could not be placed well."""
    in_order = sorted(letterings, key=lambda each: (each.kind != "caption", each.kind, each.words))
    # The first bubble may take the only room that there was for the second.
    others = [each for each in in_order if each.kind != "bubble"]
    bubbles = [each for each in in_order if each.kind == "bubble"]
    orders = [in_order, *([[*others, *bubbles[::-1]]] if len(bubbles) > 1 else [])]
    page = min((_lettered(layout, order) for order in orders), key=lambda page: page.cost)
    return replace(layout, balloons=tuple(page.balloons), warnings=(*layout.warnings, *page.notes))


def _lettered(layout: Layout, letterings: Sequence[Lettering]) -> _Page:
    page = _Page(layout)
    for lettering in letterings:
        words, unprintable = fonts.printable(lettering.words, lettering.span)
        page.notes += unprintable
        target = page.target_of(lettering)
        if lettering.owner and target is None:
            message = f"this {lettering.kind} is left out, since {lettering.owner.id} is not drawn by itself"
            page.notes.append(warning(lettering.span, message))
        elif not page.add(lettering, words, target):
            message = f"this {lettering.kind} is left out: there is no room for it clear of the faces and other words"
            page.notes.append(warning(lettering.span, message, "use fewer words, or a canvas of another shape"))
    return page


class _Page:
    def __init__(self, layout: Layout) -> None:
        self.placed, self.canvas = layout.placed, layout.view.canvas
        self.unit = float(np.sqrt(self.canvas[0] * self.canvas[1]))
        faces = {placed.name: face_of(placed, layout.view.camera) for placed in layout.placed}
        self.faces = {name: _grown(face, _CLEAR_OF_FACE * self.unit) for name, face in faces.items() if face}
        self.things = np.array([_rect(placed) for placed in layout.placed], dtype=float).reshape(-1, 4)
        self.taken: list[Rect] = []
        self.balloons: list[Balloon] = []
        self.notes: list[Diagnostic] = []
        self.cost = 0.0

    def target_of(self, lettering: Lettering) -> Rect | None:
        """Return what it points at: in a group, the member that is nearest to the camera."""
        owner = lettering.owner
        low, high = (owner and owner.members) or (1, len(self.placed))
        roles = ((placed, placed.actor.role) for placed in self.placed)
        members = [p for p, role in roles if owner and role.thing.id == owner.id and low <= role.member <= high]
        if not members:
            return None
        face = self.faces.get(members[-1].name) if lettering.kind == "bubble" else None
        return face or _rect(members[-1])

    def add(self, lettering: Lettering, words: str, target: Rect | None) -> bool:
        """Give it the best place that is left, and return whether there was one."""
        options = [(*self._best_place(lettering, p, target), p) for p in self._plates(lettering, words)]
        cost, (left, top), plate = min(options, key=lambda option: option[0], default=(_FORBIDDEN, (0, 0), None))
        self.cost += min(cost, _FORBIDDEN)
        if plate is None or cost >= _FORBIDDEN:
            return False
        kind, size, rect = lettering.kind, plate.size, (left, top, left + plate.width, top + plate.height)
        first = top + (_PADDING[kind][1] + fonts.ASCENT) * size
        lines = tuple(
            (line, (left + plate.width / 2, first + row * fonts.LINE_HEIGHT * size))
            for row, line in enumerate(plate.lines)
        )
        tail = _tail(kind, rect, target, size) if target else ()
        name, radius = f"{kind} {lettering.owner.id}" if lettering.owner else kind, _RADIUS[kind] * size
        box = left, top, plate.width, plate.height
        self.balloons.append(Balloon(name, box, min(radius, plate.height / 2), tail, lines, size, _STROKE * self.unit))
        along = (np.array(tail[0]) + share * np.subtract(tail[-1], tail[0]) for share in _TAIL_SAMPLES if tail)
        self.taken += [_grown(each, size / 4) for each in (rect, *((x, y, x, y) for x, y in along))]
        return True

    def _plates(self, lettering: Lettering, words: str) -> Iterator[_Plate]:
        kind, room = lettering.kind, np.array(self.canvas) - 2 * _MARGIN * self.unit
        across, down = _PADDING[kind]
        for shrink, share in product(_SHRINKS, _WIDTHS[kind]):
            size = _SIZES[kind] * shrink * self.unit
            lines = fonts.balanced(words, share * self.canvas[0] / size - 2 * across)
            width = (max(map(fonts.width_of, lines), default=0) + 2 * across) * size
            height = (len(lines) * fonts.LINE_HEIGHT + 2 * down) * size
            breaks_a_word = " ".join(lines) != words
            if width <= room[0] and height <= room[1]:
                cost = _PER_SHRINK * (1 - shrink + breaks_a_word) + _PER_LINE * len(lines)
                yield _Plate(lines, size, width, height, cost)

    def _best_place(self, lettering: Lettering, plate: _Plate, target: Rect | None) -> tuple[float, Point]:
        margin, size = _MARGIN * self.unit, np.array([plate.width, plate.height])
        last = np.array(self.canvas) - margin - size
        if target:
            corners = np.array(list(product(*(np.linspace(margin, last[axis], _STEPS[axis]) for axis in (0, 1)))))
        else:
            corners = np.array(list(product(((margin + last[0]) / 2, margin, last[0]), (last[1], margin))))
        rects = np.hstack([corners, corners + size])
        areas = np.prod(self.things[:, 2:] - self.things[:, :2], axis=1)
        cost = plate.cost + _PER_COVER * (_shared(rects, self.things) / np.minimum(areas, size.prod())).sum(axis=1)
        kept_clear = np.array([*self.faces.values(), *self.taken], dtype=float).reshape(-1, 4)
        cost += _FORBIDDEN * _shared(rects, kept_clear).any(axis=1)
        cost += self._cost_of_pointing(lettering, rects, target) if target else np.array(_OF_CAPTIONS)
        best = int(np.argmin(cost.round(4)))
        return float(cost[best]), (float(corners[best, 0]), float(corners[best, 1]))

    def _cost_of_pointing(self, lettering: Lettering, rects: np.ndarray, target: Rect) -> np.ndarray:
        middle = _middle(target)
        start = np.clip(middle, rects[:, :2], rects[:, 2:])
        tip = _edge_towards(target, start)
        gap = np.linalg.norm(start - tip, axis=1) / self.unit
        cost = _PER_GAP * np.abs(gap - _GAP[lettering.kind])
        cost += np.linalg.norm((rects[:, :2] + rects[:, 2:]) / 2 - middle, axis=1) / self.unit
        cost += _BELOW * np.maximum(0, rects[:, 3] - middle[1]) / self.unit * (lettering.kind == "bubble")
        points = start[:, None] + _TAIL_SAMPLES[:, None] * (tip - start)[:, None]
        # The box of a muzzle that the speaker is stroking may take in their own face.
        apart = (face for face in self.faces.values() if not _holds(np.array([face]), middle).any())
        others = np.array([*apart, *self.taken], dtype=float)
        cost += _FORBIDDEN * _holds(others.reshape(-1, 4), points).any(axis=(1, 2))
        return np.asarray(cost + _CROSSING * _holds(self.things, points).any(axis=2).mean(axis=1))


def _tail(kind: str, plate: Rect, target: Rect, size: float) -> tuple[Point, ...]:
    """Return a bubble's pointer, which starts inside the plate, or a label's leader, which ends inside its thing."""
    middle, inset = _middle(target), min(_RADIUS[kind] * size, (plate[3] - plate[1]) / 2)
    start = np.clip(middle, np.add(plate[:2], inset), np.subtract(plate[2:], inset))
    tip = _edge_towards(target, start[None])[0]
    if kind == "label":
        return tuple((float(x), float(y)) for x, y in (start, (tip + 2 * middle) / 3))
    way = (tip - start) / max(float(np.linalg.norm(tip - start)), 1e-6)
    aside = np.array([-way[1], way[0]]) * _TAIL_WIDTH * size * 1.4
    return tuple((float(x), float(y)) for x, y in (start - aside, start + aside, tip))


def _edge_towards(rect: Rect, points: np.ndarray) -> np.ndarray:
    """Return where the lines from the middle of a rectangle to the points leave it."""
    middle, half = _middle(rect), np.maximum(np.subtract(rect[2:], rect[:2]) / 2, 1e-6)
    return np.asarray(middle + (points - middle) / np.maximum(1, (np.abs(points - middle) / half).max(axis=1))[:, None])


def _shared(rects: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Return the area in common, as [rect, other]."""
    sides = np.minimum(rects[:, None, 2:], others[:, 2:]) - np.maximum(rects[:, None, :2], others[:, :2])
    return np.asarray(np.maximum(sides, 0).prod(axis=2))


def _holds(rects: np.ndarray, points: np.ndarray) -> np.ndarray:
    return np.asarray(((rects[:, :2] < points[..., None, :]) & (points[..., None, :] < rects[:, 2:])).all(axis=-1))


def _middle(rect: Rect) -> np.ndarray:
    return np.asarray(np.add(rect[:2], rect[2:]) / 2)


def _rect(placed: Placed) -> Rect:
    return placed.on_canvas((0, 0, 1, 1))


def _grown(rect: Rect, by: float) -> Rect:
    return rect[0] - by, rect[1] - by, rect[2] + by, rect[3] + by
