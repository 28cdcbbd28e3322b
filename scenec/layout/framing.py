"""Choosing the background, its crop and the camera, so that the subject fills the frame."""

from __future__ import annotations

import math
from collections import Counter

import numpy as np
from msgspec import Struct

from scenec.base.chance import chance
from scenec.knowledge.places import WALL, labels_of
from scenec.knowledge.things import can_span, is_planted
from scenec.layout.geometry import COLUMN, FOOT, RISE, SPAN
from scenec.layout.needs import STEEP_VIEW, Needs, seen_size, sharp_scale
from scenec.layout.perspective import LEVEL
from scenec.layout.portrait import LONG_LENS, cost_from_afar, is_a_portrait, is_leaping
from scenec.layout.view import View
from scenec.select.cast import BackdropOption, Cast, Role
from scenec.select.setting_off import is_a_still_life
from scenec.select.sites import best_place, home_labels, usual_labels
from scenec.stage.camera import Number

_MOST_ENLARGEMENT = 1.5
_SHORT_LENS = 0.75
_FILL = 0.8, 0.86  # of the canvas's width and height, that a scene should span in one of the two
_WORTH_CLOSING, _MOST_CLOSING = 1.12, 1.9
_CLOSING_ON_A_REGION, _CLOSING_ON_A_RING = 2.5, 20.0
_OFF_ITS_SITE, _SITE_PULL = 8.0, 0.1
_WIDEST_IN_A_RING, _WIDEST_SPAN = 0.17, 0.62  # of the canvas's width
_WIDEST = {"left": 0.28, "right": 0.28, "near": 0.45, "edge": 0.28, "farther": 0.42, "nearer": 0.42}
_HEADROOM = 0.08  # of the canvas's height
_HIGHEST_GROUND_PIN = 0.25  # of the canvas's height
_BENEATH_A_FLIER = 0.35  # of the canvas, for a region that something is said to be above

_PLACE_CUT_OFF, _SPARE_TOP = 4.0, 0.25
_NO_CLOSE_UP = 0.9  # metres; a smaller subject matters more than the whole of its place

_NEAREST_FOOT = 0.93  # of the canvas's height
_LEAST_DROP, _DROPS_OF_THE_FAR = 0.04, np.geomspace(0.02, 0.42, 15)  # from the horizon to the foot line, likewise
_LACK_OF_SKY, _CLEAR_OF_THE_HORIZON = 14.0, 1.35  # for the canvas's height; in heights of what hovers
_RESIZED = 20.0  # for each e-fold
_LEFT_A_SPECK = 3.6  # for each e-fold by which the nearest thing is smaller than it should be
# For each e-fold by which the camera leaves a background's range. Open ground tells little of its scale.
_STRETCH_INDOORS, _STRETCH_OUTDOORS, _STRETCH_IN_THE_OPEN = 7.0, 3.0, 1.5

_Sites = dict[str, np.ndarray]  # for each thing that is related to a region, a mask of where that shows best


class Frame(Struct, frozen=True):
    view: View
    foot_line: float  # the y at which the subjects should stand
    cost: float = 0.0

    @property
    def scale(self) -> float:
        return max(self.view.scale_at(self.foot_line), 1e-3)

    @property
    def room_in_front(self) -> float:
        """How many times nearer than the foot line a thing can stand."""
        return max(1.0, self.view.scale_at(_NEAREST_FOOT * self.view.canvas[1]) / self.scale)


def frame(cast: Cast, needs: Needs, option: BackdropOption, canvas: tuple[int, int], shrink: float) -> Frame:
    """Search a grid of zooms, vertical offsets and foot lines. `shrink` draws everything smaller, to make room."""
    if option.spots or option.berths:
        from scenec.layout.room_framing import room_view

        return Frame(*room_view(cast, needs, option, canvas, shrink))
    record, (width, height) = option.backdrop.record, canvas
    cover = max(width / record.size[0], height / record.size[1])
    closest = max(cover, _MOST_ENLARGEMENT) if option.backdrop.asset else cover
    zoom = np.geomspace(cover, closest, 7)[:, None, None]
    top = (record.size[1] - height / zoom) * np.linspace(0, 1, 9)[None, :, None]
    sites = _sites(needs, option)
    horizon = (record.horizon - top) * zoom
    foot = _foot_lines(needs, sites, horizon, height)
    is_from_afar = is_a_portrait(cast, option)
    lens = LONG_LENS if is_from_afar else _SHORT_LENS if needs.view > STEEP_VIEW else 1.0
    rows = _Rows(option, top, zoom, height)

    cost = 0.45 * np.log(zoom / cover) + 1.2 * np.maximum(0, np.log(zoom)) * (closest > cover)
    cost = cost_from_afar(zoom / closest, horizon / height) if is_from_afar else cost
    cost = cost + _missing_regions(cast, needs, option, rows) + 0 * foot
    cost = cost + _cost_of_closing(needs, sites) * np.log(zoom / cover)
    cost = cost + _loss_of_the_place(cast, needs, top / max(record.horizon, 1.0))
    camera = np.full(cost.shape, record.camera_height)
    if needs.tallest:
        # Another seed frames a little differently, unless a pin has fixed the scale.
        seed = cast.scene.value("seed", 0) * all(a.role.thing.height is None for a in cast.actors)
        wanted = needs.scale * shrink * (1 - 0.22 * bool(seed) * chance(seed, "scale"))
        wanted = _scale_by_regions(needs, sites, wanted, shrink, foot, canvas)
        drop = np.maximum(foot - horizon, 1.0)
        camera = (
            _camera_for_pins(needs, horizon, drop / wanted, height)
            if needs.pinned
            else _camera_height(option, drop / wanted)
        )
        scale = drop / camera
        cost = cost + _misfit(option, needs, camera, scale / wanted)
        cost = cost + _LACK_OF_SKY * np.maximum(
            0, (_CLEAR_OF_THE_HORIZON * needs.far_aloft * wanted - horizon) / height
        ) * bool(needs.far_aloft)
        cost = cost + _resizing(needs, horizon, camera, height)
        cost = cost + 30 * np.maximum(0, 0.06 - (foot - needs.tallest * scale) / height)
        if needs.nearest > LEVEL:
            near_drop = np.maximum(_NEAREST_FOOT * height - horizon, 1.0)
            cost = cost + _LEFT_A_SPECK * np.maximum(0, np.log(needs.nearest * wanted * camera / near_drop))
            cost = cost + 50 * (foot - horizon < 0.99 * _DROPS_OF_THE_FAR[0] * height)
        else:
            near_drop, middle = drop, (foot - 0.5 * (needs.tallest + needs.below_frame) * scale) / height
            best = (0.68 if needs.airborne else 0.6) + 0.14 * bool(seed) * (chance(seed, "height") - 0.5)
            cost = cost + 4 * np.abs(middle - best) + 50 * (foot - horizon < _LEAST_DROP * height)
        cost = cost + 0.05 * np.abs(np.degrees(np.arctan(near_drop / (record.focal * lens * zoom))) - needs.view)
        cost = cost + _lack_of_ground(needs, sites, rows, foot, drop) * (not needs.below_frame)

    z, t, f = np.unravel_index(int(np.argmin(cost.round(6))), cost.shape)
    crop_width, crop_height = (
        max(1, min(side, round(c / zoom[z, 0, 0]))) for side, c in zip(record.size, canvas, strict=True)
    )
    crop_top = min(round(top[z, t, 0]), record.size[1] - crop_height)
    crop = _crop_left(needs, option, sites, crop_width, crop_top, crop_height), crop_top, crop_width, crop_height
    view = View(option, canvas, crop, max(0.001, round(float(camera[z, t, f]), 3)), lens)
    return Frame(
        view,
        float(foot[z, t, f]) if needs.tallest else max(0.85 * height, view.horizon + 0.2 * height),
        float(cost[z, t, f]),
    )


def _foot_lines(needs: Needs, sites: _Sites, horizon: np.ndarray, height: int) -> np.ndarray:
    """The rows that are tried for the subjects' feet, in each crop."""
    pin = max((a.role.thing.at[1] / 100 for a in needs.standing if a.role.thing.at), default=0.0)
    if pin > 0.45 and not (needs.pinned and needs.nearest > 1):
        lines = np.array([pin])
    elif needs.nearest > LEVEL and not sites:
        lines = np.clip(horizon / height + _DROPS_OF_THE_FAR, 0.2, _NEAREST_FOOT)
    else:
        lines = np.linspace(0.42, 0.92, 26) if sites else np.linspace(0.5, 0.92, 15)
    return np.asarray(height * lines + needs.below_frame * needs.scale + 0 * horizon)


def closer_framing(cast: Cast, needs: Needs, framed: Frame, geometry: np.ndarray) -> float:
    """How many times larger a solved scene should be drawn, or 1. Cards alone are left room for one more."""
    things = [actor.role.thing for actor in cast.actors]
    is_tight = any(actor.figure.solid for actor in cast.actors) or any(
        link.kind.hides or link.kind.lifts for link in cast.links
    )
    if not is_tight or cast.scene.value("seed", 0) or any(thing.is_pinned for thing in things):
        return 1.0
    if needs.nearest > LEVEL and is_a_still_life(cast.scene):  # the small thing would lose its place near the lens
        return 1.0
    column, foot, span, rise = geometry[[COLUMN, FOOT, SPAN, RISE]]
    extents = (column + span / 2).max() - (column - span / 2).min(), foot.max() - (foot - rise).min()
    growth = min(fill * side / extent for fill, side, extent in zip(_FILL, framed.view.canvas, extents, strict=True))
    growth = min(growth, _MOST_CLOSING, 1.25 * sharp_scale(cast, dict(needs.nearness)) / framed.scale)
    if any(map(is_leaping, cast.actors)):  # the ground beneath it must show too
        growth = min(growth, _FILL[1] * framed.view.canvas[1] / (needs.tallest * framed.scale))
    return float(growth) if growth > _WORTH_CLOSING else 1.0


class _Rows:
    """How much of each canvas row a set of regions covers, for every candidate crop at once."""

    def __init__(self, option: BackdropOption, top: np.ndarray, zoom: np.ndarray, height: int) -> None:
        self.option, self.top, self.zoom, self.height = option, top, zoom, height
        self._profiles: dict[tuple[str, ...], np.ndarray] = {}

    def cover(self, labels: tuple[str, ...], y: np.ndarray | float) -> np.ndarray:
        if labels not in self._profiles:
            self._profiles[labels] = self.option.backdrop.mask(labels, self.option.backdrop.labels[:, ::8]).mean(axis=1)
        return self.at(self._profiles[labels], y)

    def at(self, profile: np.ndarray, y: np.ndarray | float) -> np.ndarray:
        """The values, at rows of the canvas, of a profile that runs down the whole background."""
        row = (self.top + y / self.zoom) * len(profile) / self.option.backdrop.record.size[1]
        return np.asarray(profile[np.clip(row, 0, len(profile) - 1).astype(int)])

    def share(self, labels: tuple[str, ...]) -> np.ndarray:
        rows = np.linspace(0, self.height, 24)[None, None, :]
        return np.asarray(self.cover(labels, rows).mean(axis=2, keepdims=True))


def _sites(needs: Needs, option: BackdropOption) -> _Sites:
    firsts = (actor.role for actor in needs.standing if actor.role.zones and actor.role.member == 1)
    return {role.name: mask for role in firsts if (mask := best_place(role, option)) is not None}


def _cost_of_closing(needs: Needs, sites: _Sites) -> float:
    """For each e-fold zoom, beyond the usual: the shape of a lake or a road must be seen, and all of it for a ring."""
    zones = [zone for a in needs.standing if a.role.name in sites for zone in a.role.zones if not zone.is_against_wall]
    zones += [zone for actor in needs.airborne for zone in actor.role.zones if zone.where == "over"]
    return max((_CLOSING_ON_A_RING if zone.rings else _CLOSING_ON_A_REGION for zone in zones), default=0.0)


def _loss_of_the_place(cast: Cast, needs: Needs, cut: np.ndarray) -> Number:
    """A named place is told by what stands above the horizon, of which each crop cuts that share off."""
    is_named = cast.supplied or any(place.kind == "setting" for place in cast.scene.places)
    return _PLACE_CUT_OFF * np.maximum(0, cut - _SPARE_TOP) if is_named and needs.tallest > _NO_CLOSE_UP else 0.0


def _widest(role: Role) -> float:
    """The share of the canvas's width that it may take, and leave its relations with regions plain."""
    shares = [1.0]
    for zone in (zone for zone in role.zones if not zone.is_against_wall):
        if zone.crosses and (can_span(role.noun) or is_planted(role.noun)):  # a tree lies across it
            shares.append(_WIDEST_SPAN)
        else:
            shares.append(_WIDEST_IN_A_RING if zone.rings or zone.crosses else _WIDEST.get(zone.where, 1.0))
    return min(shares)


def _scale_by_regions(
    needs: Needs, sites: _Sites, wanted: float, shrink: float, foot: np.ndarray, canvas: tuple[int, int]
) -> Number:
    """The wanted scale, or less where a thing would dwarf the region that it is by, or not fit above its far side."""
    if not sites or any(actor.role.thing.height for actor in needs.standing):
        return wanted
    limits = [_widest(a.role) * canvas[0] / seen_size(a.figure)[0] for a in needs.standing if a.role.name in sites]
    room = np.minimum(min(limits), (foot - _HEADROOM * canvas[1]) / needs.tallest)
    return np.minimum(wanted, min(shrink, 1.0) * room)


def _camera_height(option: BackdropOption, ideal: np.ndarray) -> np.ndarray:
    """Within the background's range if that is nearly right. Past it the ground looks odd, but things still fit."""
    low, high = option.backdrop.record.camera_range
    return np.asarray(np.clip(np.clip(ideal, low, high), ideal / 1.08, ideal * 2.2))


def _doubly_pinned(needs: Needs, height: int) -> list[tuple[float, float]]:
    """The row and the pixels a metre of each thing on the ground whose foot and height are both pinned."""
    nearness, roles = dict(needs.nearness), (actor.role for actor in needs.standing)
    return [
        (role.thing.at[1] / 100 * height, needs.scale * nearness.get(role.name, 1.0))
        for role in roles
        if role.thing.at and role.name in needs.pinned
    ]


def _camera_for_pins(needs: Needs, horizon: np.ndarray, ideal: np.ndarray, height: int) -> np.ndarray:
    """The height that gives things their pinned heights at their real sizes, whatever the background's range.

    Where pins disagree, it is the one at which no thing is smaller than in life.
    """
    heights = [np.maximum(row - horizon, 1.0) / scale for row, scale in _doubly_pinned(needs, height)]
    return np.asarray(np.max(heights, axis=0) + 0 * ideal if heights else ideal)


def _resizing(needs: Needs, horizon: np.ndarray, camera: np.ndarray, height: int) -> Number:
    """The cost of a view in which pinned things would not have their real sizes."""
    gains = [scale * camera / np.maximum(row - horizon, 1.0) for row, scale in _doubly_pinned(needs, height)]
    if needs.pinned and needs.nearest > 1:
        gains.append(
            np.maximum(1, needs.scale * needs.nearest * camera / np.maximum(_NEAREST_FOOT * height - horizon, 1))
        )
    return _RESIZED * sum(np.abs(np.log(gain)) for gain in gains)


def _misfit(option: BackdropOption, needs: Needs, camera: np.ndarray, scale_ratio: np.ndarray) -> np.ndarray:
    record = option.backdrop.record
    low, high = record.camera_range
    stretch = np.maximum(0, np.log(camera / high)) + np.maximum(0, np.log(low / camera))
    is_open = needs.nearest > LEVEL and WALL not in record.regions
    weight = (
        _STRETCH_INDOORS if "indoor" in record.attributes else _STRETCH_IN_THE_OPEN if is_open else _STRETCH_OUTDOORS
    )
    cost = 2.4 * np.abs(np.log(scale_ratio)) + weight * stretch
    cost = cost + 0.45 * np.abs(np.log(camera / record.camera_height)) * bool(option.backdrop.asset)
    return np.asarray(cost + 2.5 * np.maximum(0, np.log(max(needs.camera_height, 1e-6) / camera)))


def _missing_regions(cast: Cast, needs: Needs, option: BackdropOption, rows: _Rows) -> np.ndarray:
    wanted: dict[tuple[str, ...], float] = {}
    for name in needs.regions:
        wanted[labels_of(option.stand_ins.get(name, name))] = 0.14
    airy, roomy = 0.38 if needs.standing else 0.7, min(0.8, 0.2 + 0.015 * len(needs.standing))
    for zone in (zone for actor in needs.airborne for zone in actor.role.zones if zone.where == "over"):
        wanted[labels_of(option.stand_ins.get(zone.region, zone.region))], airy = _BENEATH_A_FLIER, _BENEATH_A_FLIER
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


def _lack_of_ground(needs: Needs, sites: _Sites, rows: _Rows, foot: np.ndarray, drop: np.ndarray) -> np.ndarray:
    homes: Counter[tuple[str, ...]] = Counter()
    cost, option = np.zeros(drop.shape), rows.option
    for mask in sites.values():
        profile = np.minimum(1, 3 * mask.mean(axis=1) / mask.mean(axis=1).max())
        in_view = rows.at(profile, np.linspace(0.2, 0.95, 40)[None, None, :] * rows.height).max(axis=2, keepdims=True)
        cost = cost + _OFF_ITS_SITE * (1 - in_view + (1 - rows.at(profile, foot)) / len(sites))
    placed = {actor.role.thing.id for actor in needs.standing if actor.role.name in sites}
    for actor in (actor for actor in needs.standing if actor.role.thing.id not in placed):
        homes[usual_labels(actor.role, option, needs.regions)] += math.ceil(100 * actor.figure.width)
        if at := actor.role.thing.at:
            is_grounded = rows.cover(home_labels(actor.role, option), at[1] / 100 * rows.height)
            # So near the top of the frame, a thing on the ground would be a speck. It had better float.
            is_lone_speck = len(needs.standing) == 1 and at[1] / 100 < _HIGHEST_GROUND_PIN
            cost = cost + 6 * (is_grounded if is_lone_speck else 1 - is_grounded)
    if homes:
        main = homes.most_common(1)[0][0]
        for behind, weight in ((0, 4), (0.07, 3), (0.15, 1.5), (0.35, 0.5 + (len(needs.standing) > 4))):
            cost = cost + weight / (1 + 2 * len(sites)) * (1 - rows.cover(main, foot - behind * drop))
    return cost


def _crop_left(needs: Needs, option: BackdropOption, sites: _Sites, width: int, top: int, height: int) -> int:
    """Slide the crop sideways to where the objects' ground is, staying near the middle."""
    backdrop, (full_width, full_height) = option.backdrop, option.backdrop.record.size
    rows, columns = backdrop.labels.shape
    band = backdrop.labels[top * rows // full_height : (top + height) * rows // full_height + 1 : 4]
    homes = {home_labels(actor.role, option) for actor in needs.standing}
    profiles = [backdrop.mask(labels, band).mean(axis=0) for labels in sorted(homes)]
    for mask in sites.values():
        profile = np.interp(np.linspace(0, mask.shape[1] - 1, columns), np.arange(mask.shape[1]), mask.any(axis=0))
        profiles += [np.minimum(profile, 1) * _SITE_PULL]

    def appeal(left: int) -> float:
        window = slice(left * columns // full_width, (left + width) * columns // full_width + 1)
        off_centre = abs(left - (full_width - width) / 2) / full_width
        return sum(math.sqrt(profile[window].mean()) for profile in profiles) - 0.3 * off_centre

    return max((round((full_width - width) * step / 6) for step in range(7)), key=appeal)
