"""Where in a whole background a thing can be: its usual ground, and the places that are left of or behind a region."""

from __future__ import annotations

import math
from collections.abc import Collection
from functools import cached_property, lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from scenec.knowledge import places, things
from scenec.knowledge.places import GROUND, MEDIUM_REGIONS, WATER, WATERS, labels_of
from scenec.knowledge.poses import AT_THE_BRINK
from scenec.knowledge.ways import is_a_motor
from scenec.select.backdrop import Backdrop
from scenec.select.cast import BackdropOption, Role, Zone

_WIDEST_GRID = 320
_LEAST_AREA = 0.003  # of the background; a smaller patch is no place to stand
_LEAST_VERGE = 0.01  # of the background
_LEAST_LIKED_AREA, _AMPLE = 0.03, 0.4  # of the background, and of the thing's whole ground
# Distances from a region, in heights of the background: what is allowed, and the range that shows the relation best.
_FARTHEST = {"near": 0.1, "edge": 0.07}
_BEST_GAPS = {
    "near": (0.035, 0.085),
    "edge": (0.025, 0.055),
    "farther": (0.008, 0.05),
    "nearer": (0.03, 0.2),
    "left": (0.04, 0.1),
    "right": (0.04, 0.1),
}
_FORESHORTENING = 3  # so many columns count as one row, since the ground is seen at a slant
_WALL_FOOT = 0.06  # of the background's height: the strip of floor on which things stand against the wall
_STRAIGHT, _SIDEWAYS = 2.5, 1.0  # how many times more a place must lie that way from the region than the other way
_SMOOTHING = 0.015  # of the background's height, so that a ragged shore has a direction
_NO_SCRAP = 0.4  # of the largest part
_NEAR_SIDE = 0.5
_MIDSTREAM = 0.08  # of a strip's width, either side of its middle
_MOST_ON_AN_ARC = 4  # more than these close the ring, and so stand before the region too
_ARC, _SECTOR = (-10.0, 190.0), 16.0  # degrees, anticlockwise from the right


class Site(NamedTuple):
    """Masks over the background, of where a thing's foot may be. Each is within the one before it."""

    loose: np.ndarray  # the relation is not false there
    plain: np.ndarray  # a stranger would agree with it
    best: np.ndarray

    @property
    def is_plain(self) -> bool:
        return _is_roomy(self.plain)

    @property
    def is_possible(self) -> bool:
        return _is_roomy(self.loose)


def home_labels(role: Role, option: BackdropOption) -> tuple[str, ...]:
    """The regions that the thing must be in, as far as whole regions can say it."""
    present, usual = option.backdrop.record.regions, MEDIUM_REGIONS[role.medium]
    for zone in (zone for zone in role.zones if zone.where == "within" and zone.is_binding):
        if found := tuple(label for label in zone_labels(zone, option) if label in present and label in usual):
            return found
    other_ground = () if role.medium == "air" else (*GROUND, *WATER)
    return tuple(label for label in usual if label in present) or tuple(g for g in other_ground if g in present)


def usual_labels(role: Role, option: BackdropOption, named: Collection[str]) -> tuple[str, ...]:
    """The part of its home that suits it best: the road for a bus, though it could stand on the pavement."""
    home, record = home_labels(role, option), option.backdrop.record
    areas = dict(zip(record.regions, record.areas or [1.0] * len(record.regions), strict=False))
    if things.stays_off_the_road(role.noun):
        home = tuple(label for label in home if label != places.ROAD and areas[label] > _LEAST_VERGE) or home
    home = tuple(label for label in home if label in named) or home
    liked = [place for place in role.noun.places if place in home and areas[place] > _LEAST_LIKED_AREA]
    if things.keeps_to_its_ground(role.noun):
        return tuple(liked[:1]) or home
    # A strip in the distance is no place for the subject.
    is_ample = sum(areas[place] for place in liked[:3]) > _AMPLE * sum(areas[place] for place in home)
    return tuple(liked[:3]) if is_ample else home


def zone_labels(zone: Zone, option: BackdropOption) -> tuple[str, ...]:
    """The background's labels that count as the zone's region."""
    labels = labels_of(option.stand_ins.get(zone.region, zone.region))
    return (*labels, *zone.verges, *[places.ANY_GROUND] * (zone.region == places.ANY_GROUND))


def runs_away(zone: Zone, option: BackdropOption) -> bool:
    """Whether the zone's region is a strip that leads into the distance, and not one that crosses the picture."""
    return _shape_of(option.backdrop, zone_labels(zone, option)).runs_away


def site_of(zone: Zone, role: Role, option: BackdropOption) -> Site | None:
    """None where the zone asks for no more than the thing's home gives."""
    if zone.is_against_wall and role.medium == "land":
        return _site_at_the_wall(_shape_of(option.backdrop, home_labels(role, option)).mask)
    is_anywhere = zone.region == places.ANY_GROUND or (zone.region in places.UPRIGHT and zone.where in _FARTHEST)
    if is_anywhere or (zone.where == "within" and not zone.crosses):
        return None
    shape = _shape_of(option.backdrop, zone_labels(zone, option))
    if not shape.mask.any():
        return None
    if zone.crosses:
        return Site(shape.mask, shape.mask, shape.midstream) if shape.runs_away else None
    if zone.where == "over":
        loose = shape.half(zone.where)
        return Site(loose, loose, loose & ~shape.mask)
    if role.medium in ("air", "wall"):
        loose = shape.distances < _FARTHEST[zone.where] if zone.where in _FARTHEST else shape.half(zone.where)
        return Site(loose, loose, loose)
    return _site_on_the_ground(zone, role, shape, _shape_of(option.backdrop, home_labels(role, option)).mask)


def best_place(role: Role, option: BackdropOption) -> np.ndarray | None:
    """The mask of where the thing's relations with regions show best, if it has any that can be shown."""
    sites = [site_of(zone, role, option) for zone in role.zones if zone.is_binding]
    masks = [site.best for site in sites if site and site.is_plain]
    shared = np.logical_and.reduce(masks) if masks else None
    return shared if shared is not None and shared.any() else next(iter(masks), None)


def _site_at_the_wall(home: np.ndarray) -> Site:
    """Layout holds it to the wall in metres. This only tells the framing where that is."""
    return Site(home, home, home & (home.cumsum(axis=0) < _WALL_FOOT * len(home)))


def _site_on_the_ground(zone: Zone, role: Role, shape: _Shape, home: np.ndarray) -> Site:
    on_it, off_it = shape.mask & home, home & ~shape.mask
    if zone.region in places.UPRIGHT:
        loose = shape.half(zone.where) & home
        return Site(loose, loose, loose)
    is_at_the_brink = zone.where == "near" and not role.looks.isdisjoint(AT_THE_BRINK)
    distances = shape.distances_by_land if zone.where == "near" and not is_at_the_brink else shape.distances
    if zone.where in _FARTHEST:
        loose = home & (distances < _FARTHEST["near"])
        is_afloat = role.medium == "water" and zone.region in WATERS
        travels = zone.where == "edge" and not zone.rings and (role.is_alive or things.is_driven(role.noun))
        travels |= zone.region == places.ROAD and is_a_motor(role.noun)  # it is parked at the kerb, not on the pavement
        if (is_afloat or travels) and on_it.any():  # what travels goes along a road on it
            return Site(loose, on_it, on_it)
        plain = off_it & (distances < _FARTHEST[zone.where])
    else:
        loose = shape.half(zone.where) & home
        plain = loose & shape.facing(zone.where) & off_it & (not shape.runs_off(zone.where))
    least, most = _BEST_GAPS["edge" if is_at_the_brink else zone.where]
    best = plain & (distances > least) & (distances < most)
    if zone.rings and shape.is_enclosed and role.group_size > 1:
        best &= shape.sector(_bearing(role.member, role.group_size))
    elif zone.where == "near" and shape.is_enclosed:
        best &= shape.sector(0) | shape.sector(180)
    elif zone.where in _FARTHEST and not (shape.runs_away or shape.is_enclosed):
        best = _nearest_part(best)  # one bank is enough
    return Site(loose, plain, best if best.any() else plain)


def is_enclosed(zone: Zone, option: BackdropOption) -> bool:
    """Whether the whole of the zone's region is in the background, so that things can be all around it."""
    return _shape_of(option.backdrop, zone_labels(zone, option)).is_enclosed


def commonest_region(mask: np.ndarray, backdrop: Backdrop) -> str:
    """The region that covers most of one of a site's masks."""
    return backdrop.record.regions[int(np.bincount(_grid_of(backdrop)[mask]).argmax()) - 1]


class _Shape:
    """Some regions of a background, and how each place lies from them."""

    def __init__(self, mask: np.ndarray) -> None:
        self.mask = mask
        self._rows, self._columns = np.ogrid[: mask.shape[0], : mask.shape[1]]

    @cached_property
    def distances(self) -> np.ndarray:
        narrow = _distances(self.mask[:, ::_FORESHORTENING]) / len(self.mask)
        return np.asarray(narrow.repeat(_FORESHORTENING, axis=1)[:, : self.mask.shape[1]])

    @cached_property
    def distances_by_land(self) -> np.ndarray:
        """The same, but less before a strip that crosses the picture, where a row is less ground."""
        if self.runs_away or self.is_enclosed:
            return self.distances
        return np.asarray(np.where(self.half("nearer"), _NEAR_SIDE * self.distances, self.distances))

    @cached_property
    def is_enclosed(self) -> bool:
        return bool(self.mask.any() and not (self.mask[[0, -1]].any() or self.mask[:, [0, -1]].any()))

    @cached_property
    def runs_away(self) -> bool:
        return bool(self.mask[-1].any() and not self.mask[:, [0, -1]].any())

    @cached_property
    def midstream(self) -> np.ndarray:
        widths = self.mask.sum(axis=1, keepdims=True)
        middles = (self.mask * self._columns).sum(axis=1, keepdims=True) / np.maximum(widths, 1)
        return np.asarray(self.mask & (np.abs(self._columns - middles) <= _MIDSTREAM * widths))

    def runs_off(self, side: str) -> bool:
        """Whether it leaves the picture on the left or the right, and so has no such side."""
        return side in ("left", "right") and bool(self.mask[:, 0 if side == "left" else -1].any())

    def half(self, side: str) -> np.ndarray:
        """All that is to that side of the middle."""
        row, column = (float(along.mean()) for along in np.nonzero(self.mask))
        halves = {
            "left": self._columns < column,
            "right": self._columns > column,
            "over": self.mask.any(axis=0) & (self._rows < row),
            "farther": (self._rows < row) & ~self.mask,
            "nearer": (self._rows > row) & ~self.mask,
        }
        return np.broadcast_to(halves[side], self.mask.shape)

    def facing(self, side: str) -> np.ndarray:
        """The places that the nearest edge faces in that direction."""
        down, right = np.gradient(cv2.GaussianBlur(_distances(self.mask), (0, 0), _SMOOTHING * len(self.mask)))
        if side in ("left", "right"):
            return np.asarray((right if side == "right" else -right) > _SIDEWAYS * np.abs(down))
        return np.asarray((down if side == "nearer" else -down) > _STRAIGHT * np.abs(right))

    def sector(self, bearing: float) -> np.ndarray:
        """The places in about that direction from the middle, with the region taken as round."""
        rows, columns = np.nonzero(self.mask)
        across, away = (self._columns - columns.mean()) / columns.std(), (rows.mean() - self._rows) / rows.std()
        return np.asarray(np.cos(np.arctan2(away, across) - math.radians(bearing)) > math.cos(math.radians(_SECTOR)))


@lru_cache(maxsize=16)
def _shape_of(backdrop: Backdrop, labels: tuple[str, ...]) -> _Shape:
    return _Shape(backdrop.mask(labels, _grid_of(backdrop)))


def _grid_of(backdrop: Backdrop) -> np.ndarray:
    step = math.ceil(backdrop.labels.shape[1] / _WIDEST_GRID)
    return backdrop.labels[::step, ::step]


def _distances(mask: np.ndarray) -> np.ndarray:
    return cv2.distanceTransform((~mask).astype(np.uint8), cv2.DIST_L2, 5)


def _bearing(member: int, count: int) -> float:
    if count <= _MOST_ON_AN_ARC:
        return _ARC[0] + (_ARC[1] - _ARC[0]) * (member - 1) / (count - 1)
    return 90 + 360 * (member - 1) / count


def _nearest_part(mask: np.ndarray) -> np.ndarray:
    """Of its parts that are not mere scraps, the lowest in the picture, where a thing is largest."""
    count, parts, facts, middles = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    if count < 2:
        return mask
    areas = facts[1:, cv2.CC_STAT_AREA]
    return np.asarray(parts == 1 + (middles[1:, 1] * (areas >= _NO_SCRAP * areas.max())).argmax())


def _is_roomy(mask: np.ndarray) -> bool:
    return bool(mask.mean() >= _LEAST_AREA)
