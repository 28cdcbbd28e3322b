"""Where in the background each thing may be."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field

import cv2
import numpy as np

from scenec.knowledge.places import LAND, TABLE_TOP, WATER, labels_of
from scenec.layout.view import View
from scenec.select.cast import BackdropOption, Role, Zone

_GROUND = (*LAND, TABLE_TOP, "ground")
_EDGE = 0.045  # of the canvas's height
_NEAR = 0.1  # of the canvas's height


def home_labels(role: Role, option: BackdropOption) -> tuple[str, ...]:
    """The regions that the thing must be in, as far as whole regions can say it."""
    present = option.backdrop.record.regions
    stated = [_labels(zone, option) for zone in role.zones if zone.where == "within" and _is_binding(zone)]
    usual = {"land": _GROUND, "water": WATER, "air": ("sky",), "wall": ("wall",)}[role.medium]
    for labels in stated:
        if found := tuple(label for label in labels if label in present and label in usual):
            return found
    return tuple(label for label in usual if label in present) or tuple(
        g for g in (*_GROUND, *WATER) if g in present and role.medium != "air"
    )


def usual_labels(role: Role, option: BackdropOption, named: Collection[str]) -> tuple[str, ...]:
    """The part of its home that suits it best: the road for a bus, though it could stand on the pavement."""
    home, record = home_labels(role, option), option.backdrop.record
    areas = dict(zip(record.regions, record.areas or [1.0] * len(record.regions), strict=False))
    home = tuple(label for label in home if label in named) or home
    liked = [place for place in role.noun.places if place in home and areas.get(place, 0) > 0.03]
    if role.noun.kind == "vehicle" or (role.noun.places[0] == "pavement" and not role.is_alive):
        return tuple(liked[:1]) or home
    # A strip in the distance is no place for the subject.
    ample = sum(areas[place] for place in liked[:3]) > 0.4 * sum(areas.get(place, 0) for place in home)
    return tuple(liked[:3]) if ample else home


@dataclass
class Zones:
    """Distance maps over the view: how many pixels a point is from where it should be."""

    view: View
    named: Collection[str]  # the regions that the scene speaks of
    maps: list[np.ndarray] = field(default_factory=list)
    _known: dict[bytes, int] = field(default_factory=dict)
    _by_kind: dict[tuple[object, ...], tuple[int, int]] = field(default_factory=dict)

    def of(self, role: Role, floating: bool) -> tuple[int, int]:
        """The numbers of the maps that the thing must be in, and would like to be in."""
        key = role.noun.word, role.medium, role.zones, floating
        if key not in self._by_kind:
            self._by_kind[key] = self._find(role, floating)
        return self._by_kind[key]

    def _find(self, role: Role, floating: bool) -> tuple[int, int]:
        view, option = self.view, self.view.option
        anywhere: np.ndarray = np.ones(view.labels.shape, dtype=bool)
        home = view.mask(home_labels(role, option))
        if floating or (
            role.medium in ("air", "wall") and not any(z.where == "within" and _is_binding(z) for z in role.zones)
        ):
            must, liked = anywhere, anywhere if floating or not home.any() else home
        else:
            must, liked = home, view.mask(usual_labels(role, option, self.named))
        if role.medium in ("land", "water") and not floating:
            must = must & (np.arange(must.shape[0]) * view.cell > view.horizon + 0.01 * view.canvas[1])[:, None]
        for zone in role.zones:
            area = self._area(zone, role, home)
            if area is None:
                continue
            area = ~area if zone.statement.negated else area
            if zone.statement.soft:
                liked = area
            elif zone.where != "within" or zone.statement.negated:
                must = must & area
        return self._number(must), self._number(liked & must if (liked & must).any() else must)

    def _area(self, zone: Zone, role: Role, home: np.ndarray) -> np.ndarray | None:
        region = self.view.mask(_labels(zone, self.view.option))
        if not region.any() or (zone.region == "ground" and zone.where != "within"):
            return None
        if zone.where == "within":
            return region
        if zone.where in ("near", "edge"):
            # The sky and a far wall are near everything in view, as far as a picture can tell.
            return None if zone.region in ("sky", "forest", "wall") else self._border(zone, role, region, home)
        rows, columns = np.mgrid[: region.shape[0], : region.shape[1]]
        middle_row, middle_column = rows[region].mean(), columns[region].mean()
        sides: dict[str, np.ndarray] = {
            "left": columns < middle_column,
            "right": columns > middle_column,
            "over": region.any(axis=0) & (rows < middle_row),
            "farther": (rows < middle_row) & ~region,
            "nearer": (rows > middle_row) & ~region,
        }
        return sides[zone.where]

    def _border(self, zone: Zone, role: Role, region: np.ndarray, home: np.ndarray) -> np.ndarray:
        """What travels goes along a road on it, and what stands along it stands just off it."""
        pixels = _distances(region) * self.view.cell / self.view.canvas[1]
        can_be_on_it = bool((region & home).any()) and _is_water(zone) == (role.medium == "water")
        if zone.where == "near":
            return np.asarray((pixels < _NEAR) & (can_be_on_it | ~region))
        if can_be_on_it and (role.is_alive or role.noun.kind == "vehicle"):
            return region
        return np.asarray((pixels < _EDGE) & ~region)

    def _number(self, mask: np.ndarray) -> int:
        key = np.packbits(mask).tobytes()
        if key not in self._known:
            self._known[key] = len(self.maps)
            self.maps.append(_distances(mask) * self.view.cell)
        return self._known[key]


def _distances(mask: np.ndarray) -> np.ndarray:
    return np.minimum(cv2.distanceTransform((~mask).astype(np.uint8), cv2.DIST_L2, 3), 500)


def _labels(zone: Zone, option: BackdropOption) -> tuple[str, ...]:
    labels = labels_of(option.stand_ins.get(zone.region, zone.region))
    return (*labels, "ground") if zone.region == "ground" else labels


def _is_binding(zone: Zone) -> bool:
    return not (zone.statement.soft or zone.statement.negated)


def _is_water(zone: Zone) -> bool:
    return zone.region in (*WATER, "water")
