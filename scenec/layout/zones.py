"""Where in the view each thing may be."""

from __future__ import annotations

from collections.abc import Collection

import cv2
import numpy as np
from msgspec import Struct, field

from scenec.layout.view import View
from scenec.select.cast import Role, Zone
from scenec.select.sites import home_labels, site_of, usual_labels, zone_labels
from scenec.select.spots import Spot

_BELOW_HORIZON = 0.01  # of the canvas's height; nothing stands farther off
_DEEPEST_AT_THE_WALL, _DEEPEST_ON_THE_WALL = 2.6, 0.5  # metres
_PLAY_CELLS = 3
_FARTHEST_CELLS = 500


class Zones(Struct):
    """Distance maps over the view: how many pixels a point is from where it should be."""

    view: View
    named: Collection[str]  # the regions that the scene speaks of
    is_strict: bool = True  # whether a relation to a region must be plain to see, and not merely not false
    maps: list[np.ndarray] = field(default_factory=list)
    _known: dict[bytes, int] = field(default_factory=dict)
    _by_kind: dict[tuple[object, ...], tuple[int, int]] = field(default_factory=dict)

    def of(self, role: Role, floating: bool) -> tuple[int, int]:
        """The numbers of the maps that the thing must be in, and would like to be in."""
        if spot := self.view.spot_of(role):
            return self._number(self._along(spot)), self._number(np.ones(self.view.labels.shape, dtype=bool))
        place_in_ring = (role.member, role.group_size) if any(zone.rings for zone in role.zones) else None
        key = role.noun.word, role.medium, role.zones, floating, place_in_ring
        if key not in self._by_kind:
            must, liked = self._home(role, floating)
            for zone in role.zones:
                must, liked = self._narrowed(must, liked, zone, role)
            self._by_kind[key] = self._number(must), self._number(liked & must if (liked & must).any() else must)
        return self._by_kind[key]

    def _along(self, spot: Spot) -> np.ndarray:
        """Where the foot of a thing at that spot is seen."""
        view, (near, far) = self.view, spot.depths
        if spot.rests == "fitted":  # it cannot stray
            return np.ones(view.labels.shape, dtype=bool)
        near -= _DEEPEST_AT_THE_WALL * (spot.rests == "floor") + _DEEPEST_ON_THE_WALL * (spot.rests == "wall")
        left, top, width, height = view.box_around((spot.span[0], spot.y, near), (spot.span[1], spot.y, far))
        rows, columns = (
            (along + 0.5) * view.cell for along in np.ogrid[: view.labels.shape[0], : view.labels.shape[1]]
        )
        play = _PLAY_CELLS * view.cell
        is_level = (rows > top - play) & (rows < top + height + play)
        return np.asarray(is_level & (columns > left - play) & (columns < left + width + play))

    def _home(self, role: Role, floating: bool) -> tuple[np.ndarray, np.ndarray]:
        """Where it must be and would like to be, as far as whole regions say."""
        view = self.view
        anywhere: np.ndarray = np.ones(view.labels.shape, dtype=bool)
        home = view.mask(home_labels(role, view.option))
        is_aloft = role.medium in ("air", "wall")
        if floating or (is_aloft and not any(zone.where == "within" and zone.is_binding for zone in role.zones)):
            return anywhere, anywhere if floating or not home.any() else home
        if not is_aloft:
            home &= (np.arange(len(home)) * view.cell > view.horizon + _BELOW_HORIZON * view.canvas[1])[:, None]
        return home, view.mask(usual_labels(role, view.option, self.named))

    def _narrowed(self, must: np.ndarray, liked: np.ndarray, zone: Zone, role: Role) -> tuple[np.ndarray, np.ndarray]:
        """The two masks, with one more relation to a region taken in."""
        view, statement = self.view, zone.statement
        if site := site_of(zone, role, view.option):
            is_plain = site.is_plain and self.is_strict and not statement.negated
            if not (site.is_possible or statement.negated):  # the background's notes say so
                return must, liked
            area = view.sampled(site.plain if is_plain else site.loose)
            best = view.sampled(site.best) if is_plain and not zone.is_against_wall else None
        elif zone.where == "within" and not zone.is_binding:
            area, best = view.mask(zone_labels(zone, view.option)), None
            if not area.any():
                return must, liked
        else:
            return must, liked
        area = ~area if statement.negated else area
        if best is not None:
            keeps_its_home = zone.where != "over" or role.is_in_the_heavens
            liked = best & liked if (best & liked).any() and keeps_its_home else best
        elif statement.soft:
            liked = area
        return (must if statement.soft else must & area), liked

    def _number(self, mask: np.ndarray) -> int:
        key = np.packbits(mask).tobytes()
        if key not in self._known:
            self._known[key] = len(self.maps)
            cells = cv2.distanceTransform((~mask).astype(np.uint8), cv2.DIST_L2, 3)
            self.maps.append(np.minimum(cells, _FARTHEST_CELLS) * self.view.cell)
        return self._known[key]
