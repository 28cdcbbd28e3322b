"""Choosing the background, its crop and the camera, so that the subject fills the frame."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from scenec.base.chance import chance
from scenec.knowledge.places import labels_of
from scenec.layout.geometry import COLUMN, FOOT, RISE, SPAN
from scenec.layout.needs import STEEP_VIEW, USUAL_NEARNESS, Needs, sharp_scale
from scenec.layout.view import View
from scenec.layout.zones import home_labels, usual_labels
from scenec.select.cast import BackdropOption, Cast

_MOST_ENLARGEMENT = 1.5
_SHORT_LENS = 0.75
_FILL = 0.8, 0.86  # of the canvas's width and height, that a scene should span in one of the two
_WORTH_CLOSING, _MOST_CLOSING = 1.12, 1.9


@dataclass(frozen=True)
class Frame:
    view: View
    foot_line: float  # the y at which the subjects should stand
    cost: float = 0.0

    @property
    def scale(self) -> float:
        return max(self.view.scale_at(self.foot_line), 1e-3)


def frame(cast: Cast, needs: Needs, option: BackdropOption, canvas: tuple[int, int], shrink: float) -> Frame:
    """Search a grid of zooms, vertical offsets and foot lines. `shrink` draws everything smaller, to make room."""
    record, (width, height) = option.backdrop.record, canvas
    cover = max(width / record.size[0], height / record.size[1])
    closest = max(cover, _MOST_ENLARGEMENT) if option.backdrop.asset else cover
    zoom = np.geomspace(cover, closest, 7)[:, None, None]
    top = (record.size[1] - height / zoom) * np.linspace(0, 1, 9)[None, :, None]
    pins = [a.role.thing.at[1] / 100 for a in needs.standing if a.role.thing.at]
    foot = height * np.array([max(pins)] if pins and max(pins) > 0.45 else np.linspace(0.5, 0.92, 15))[None, None, :]
    horizon = (record.horizon - top) * zoom
    lens = _SHORT_LENS if needs.view > STEEP_VIEW else 1.0
    rows = _Rows(option, top, zoom, height)

    cost = 0.45 * np.log(zoom / cover) + 1.2 * np.maximum(0, np.log(zoom)) * (closest > cover)
    cost = cost + _missing_regions(cast, needs, option, rows) + 0 * foot
    camera = np.full(cost.shape, record.camera_height)
    if needs.tallest:
        # Another seed frames a little differently, unless a pin has fixed the scale.
        seed = cast.scene.value("seed", 0) * all(a.role.thing.height is None for a in cast.actors)
        wanted = needs.scale * shrink * (1 - 0.22 * bool(seed) * chance(seed, "scale"))
        drop = np.maximum(foot - horizon, 1.0)
        camera = _camera_height(option, drop / wanted)
        scale = drop / camera
        cost = cost + _misfit(option, needs, camera, scale / wanted) + 50 * (foot - horizon < 0.04 * height)
        cost = cost + 0.05 * np.abs(np.degrees(np.arctan(drop / (record.focal * lens * zoom))) - needs.view)
        middle = (foot - 0.5 * needs.tallest * scale) / height
        cost = cost + 4 * np.abs(
            middle - (0.68 if needs.airborne else 0.6) - 0.14 * bool(seed) * (chance(seed, "height") - 0.5)
        )
        cost = cost + 30 * np.maximum(0, 0.06 - (foot - needs.tallest * scale) / height)
        if needs.nearness > USUAL_NEARNESS:
            room_in_front = np.maximum((0.96 * height - horizon) / drop, 1)
            cost = cost + 4.5 * np.maximum(0, np.log(needs.nearness / room_in_front))
        cost = cost + _lack_of_ground(needs, option, rows, foot, drop)

    z, t, f = np.unravel_index(int(np.argmin(cost.round(6))), cost.shape)
    crop_width, crop_height = (
        max(1, min(side, round(c / zoom[z, 0, 0]))) for side, c in zip(record.size, canvas, strict=True)
    )
    crop_top = min(round(top[z, t, 0]), record.size[1] - crop_height)
    crop = _crop_left(needs, option, crop_width, crop_top, crop_height), crop_top, crop_width, crop_height
    view = View(option, canvas, crop, max(0.001, round(float(camera[z, t, f]), 3)), lens)
    return Frame(
        view,
        float(foot[0, 0, f]) if needs.tallest else max(0.85 * height, view.horizon + 0.2 * height),
        float(cost[z, t, f]),
    )


def closer_framing(cast: Cast, framed: Frame, geometry: np.ndarray) -> float:
    """How many times larger a solved scene should be drawn, or 1. Cards alone are left room for one more."""
    things = [actor.role.thing for actor in cast.actors]
    is_tight = any(actor.figure.solid for actor in cast.actors) or any(
        link.kind.hides or link.kind.lifts for link in cast.links
    )
    if not is_tight or cast.scene.value("seed", 0) or any(thing.at or thing.height or thing.place for thing in things):
        return 1.0
    column, foot, span, rise = geometry[[COLUMN, FOOT, SPAN, RISE]]
    extents = (column + span / 2).max() - (column - span / 2).min(), foot.max() - (foot - rise).min()
    growth = min(fill * side / extent for fill, side, extent in zip(_FILL, framed.view.canvas, extents, strict=True))
    growth = min(growth, _MOST_CLOSING, 1.25 * sharp_scale(cast) / framed.scale)
    return float(growth) if growth > _WORTH_CLOSING else 1.0


class _Rows:
    """How much of each canvas row a set of regions covers, for every candidate crop at once."""

    def __init__(self, option: BackdropOption, top: np.ndarray, zoom: np.ndarray, height: int) -> None:
        self.option, self.top, self.zoom, self.height = option, top, zoom, height
        self._profiles: dict[tuple[str, ...], np.ndarray] = {}

    def cover(self, labels: tuple[str, ...], y: np.ndarray | float) -> np.ndarray:
        if labels not in self._profiles:
            self._profiles[labels] = self.option.backdrop.mask(labels, self.option.backdrop.labels[:, ::8]).mean(axis=1)
        profile = self._profiles[labels]
        row = (self.top + y / self.zoom) * len(profile) / self.option.backdrop.record.size[1]
        return np.asarray(profile[np.clip(row, 0, len(profile) - 1).astype(int)])

    def share(self, labels: tuple[str, ...]) -> np.ndarray:
        rows = np.linspace(0, self.height, 24)[None, None, :]
        return np.asarray(self.cover(labels, rows).mean(axis=2, keepdims=True))


def _camera_height(option: BackdropOption, ideal: np.ndarray) -> np.ndarray:
    """Within the background's range if that is nearly right. Past it the ground looks odd, but things still fit."""
    low, high = option.backdrop.record.camera_range
    return np.asarray(np.clip(np.clip(ideal, low, high), ideal / 1.08, ideal * 2.2))


def _misfit(option: BackdropOption, needs: Needs, camera: np.ndarray, scale_ratio: np.ndarray) -> np.ndarray:
    record = option.backdrop.record
    low, high = record.camera_range
    stretch = np.maximum(0, np.log(camera / high)) + np.maximum(0, np.log(low / camera))
    cost = 2.4 * np.abs(np.log(scale_ratio)) + (7 if "indoor" in record.attributes else 3) * stretch
    cost = cost + 0.45 * np.abs(np.log(camera / record.camera_height)) * bool(option.backdrop.asset)
    return np.asarray(cost + 2.5 * np.maximum(0, np.log(max(needs.camera_height, 1e-6) / camera)))


def _missing_regions(cast: Cast, needs: Needs, option: BackdropOption, rows: _Rows) -> np.ndarray:
    wanted: dict[tuple[str, ...], float] = {}
    for name in needs.regions:
        wanted[labels_of(option.stand_ins.get(name, name))] = 0.14
    airy, roomy = 0.38 if needs.standing else 0.7, min(0.8, 0.2 + 0.015 * len(needs.standing))
    for actor in (actor for actor in cast.actors if not actor.role.support):
        labels = home_labels(actor.role, option)
        wanted[labels] = max(wanted.get(labels, 0), airy if actor.role.medium == "air" else roomy)
    # A picture with some of what lies beyond the ground looks like a place, not like a texture.
    beyond = 1 - rows.share(
        tuple(name for name in option.backdrop.record.regions if name not in ("sky", "wall", "forest"))
    )
    cost = 1.0 * np.maximum(0, 1 - beyond / 0.25)
    for labels, share in wanted.items():
        seen = rows.share(labels)
        cost = cost + 3 * np.maximum(0, 1 - seen / share) + 6 * (seen < 0.02)
    return np.asarray(cost)


def _lack_of_ground(
    needs: Needs, option: BackdropOption, rows: _Rows, foot: np.ndarray, drop: np.ndarray
) -> np.ndarray:
    homes: Counter[tuple[str, ...]] = Counter()
    cost = np.zeros(drop.shape)
    for actor in needs.standing:
        homes[usual_labels(actor.role, option, needs.regions)] += math.ceil(100 * actor.figure.width)
        if at := actor.role.thing.at:
            cost = cost + 6 * (1 - rows.cover(home_labels(actor.role, option), at[1] / 100 * rows.height))
    if homes:
        main = homes.most_common(1)[0][0]
        for behind, weight in ((0, 4), (0.07, 3), (0.15, 1.5), (0.35, 0.5 + (len(needs.standing) > 4))):
            cost = cost + weight * (1 - rows.cover(main, foot - behind * drop))
    return cost


def _crop_left(needs: Needs, option: BackdropOption, width: int, top: int, height: int) -> int:
    """Slide the crop sideways to where the objects' ground is, staying near the middle."""
    backdrop, (full_width, full_height) = option.backdrop, option.backdrop.record.size
    rows, columns = backdrop.labels.shape
    band = backdrop.labels[top * rows // full_height : (top + height) * rows // full_height + 1 : 4]
    homes = {home_labels(actor.role, option) for actor in needs.standing}
    profiles = [backdrop.mask(labels, band).mean(axis=0) for labels in sorted(homes)]

    def appeal(left: int) -> float:
        window = slice(left * columns // full_width, (left + width) * columns // full_width + 1)
        off_centre = abs(left - (full_width - width) / 2) / full_width
        return sum(math.sqrt(profile[window].mean()) for profile in profiles) - 0.3 * off_centre

    return max((round((full_width - width) * step / 6) for step in range(7)), key=appeal)
