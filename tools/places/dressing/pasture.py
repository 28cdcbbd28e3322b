"""Grass as it grows where it is grazed or walked on: in tussocks, with dry and bare patches, weeds and seed heads."""

from __future__ import annotations

import numpy as np

from tools.places import meshes
from tools.places.colours import colour_of
from tools.places.dressing.land import Field, eased, lawn, roots_in_view, rough
from tools.places.site import Site
from tools.places.tracing.world import BLADES

_BLADES, _TUSSOCKS, _IN_A_TUSSOCK, _WEEDS, _IN_A_WEED, _STALKS = 260_000, 420, 70, 260, 26, 900
_STRAW, _EARTH = "#a29868", "#75664e"
_LUSH = np.array([0.5, 0.66, 0.55])  # times the usual colour
_FROM_ROOT_TO_TIP = np.array([[0.3], [0.3], [1.65]])
_REACH = 50.0  # metres; beyond it the ground's own colour stands for the blades


def pasture(site: Site, height: float, colour: str, wildness: float = 1.0, bare: Field | None = None) -> None:
    """Cover the ground. A `wildness` of 0.5 is a park's lawn, and 1.5 is bush country. Clip art has a plain lawn."""
    if site.is_clipart:
        lawn(site, height, colour, bare)
        return
    sward = _Sward(site, colour, wildness, bare)
    sward.add_ground()
    sward.add_blades(height)
    sward.add_tussocks(height)
    sward.add_weeds(height)


class _Sward:
    def __init__(self, site: Site, colour: str, wildness: float, bare: Field | None) -> None:
        self.site, self.colour, self.wildness, self.bare = site, colour, wildness, bare
        self.rng, self.green = np.random.default_rng(3), colour_of(colour)

    def worn(self, x: np.ndarray, z: np.ndarray) -> np.ndarray:
        """Return how bare the earth is, from 0 to 1."""
        wear = 0.75 * rough(x, z, 5, 20, 1.3) + 0.65 * rough(x, z, 0.7, 21, 1.0)
        return eased(wear + 0.9 * self.wildness, 1.0, 2.3)

    def colours(self, x: np.ndarray, z: np.ndarray) -> np.ndarray:
        dry = 0.7 * rough(x, z, 11, 22, 1.3) + 0.5 * rough(x, z, 1.1, 23, 0.9) + 0.5 * rough(x, z, 70, 24, 1.5)
        lush = eased(0.7 * rough(x, z, 4, 25, 1.2) + 0.7 * rough(x, z, 0.6, 26, 1.0), 0.2, 1.8)[..., None]
        straw = np.minimum(0.25 + 0.35 * self.wildness, 0.7) * eased(dry + self.worn(x, z), -0.7, 2.2)[..., None]
        green = self.green * (1 + lush * (_LUSH - 1))
        return np.asarray(green + straw * (colour_of(_STRAW) - green))

    def add_ground(self) -> None:
        """The grid is fine near the camera and coarse far off, as the pixels are."""
        view = self.site.view
        away, aside = np.meshgrid(np.geomspace(0.6 * view.height, 3000, 420), np.linspace(-0.9, 0.9, 380))
        x, z = view.x + aside * away, view.z - away
        earth = np.maximum(self.worn(x, z), 0.3) * eased(away, _REACH, 0.4 * _REACH)
        colours = self.colours(x, z)
        colours += earth[..., None] * (colour_of(_EARTH) * (0.7 + 0.4 * self.wildness) - colours)
        grid = np.dstack([x, np.full(x.shape, -0.004), z])
        with self.site.region("grass"):
            self.site.flat(self.colour, (-3000, 3000), (-3000, 3000), -0.02)
            self.site.shape(f"{self.colour} turf", meshes.sheet(grid), meshes.triangles_of(colours / self.green))

    def add_blades(self, height: float) -> None:
        roots, away = self._roots(_BLADES)
        x, z = roots.T[::2]
        grows = self.rng.random(len(x)) > 0.96 * self.worn(x, z)
        tall = height * self.rng.uniform(0.35, 1.25, len(x)) * np.exp(0.34 * self.wildness * rough(x, z, 0.9, 26, 0.9))
        colours = self.colours(x, z)
        colours[self.rng.random(len(x)) < 0.07 * self.wildness] = 1.15 * colour_of(_STRAW)
        self._add(roots[grows], away[grows], (tall * (1 - 0.6 * self.worn(x, z)))[grows], colours[grows], 0.55)

    def add_tussocks(self, height: float) -> None:
        roots, away = self._roots(round(_TUSSOCKS * self.wildness**2))
        size = self.rng.uniform(0.5, 1.3, len(away))
        colours = self.colours(*roots.T[::2]) * _LUSH ** self.rng.uniform(-0.5, 1.3, (len(away), 1))
        roots, away, size, colours = (each.repeat(_IN_A_TUSSOCK, axis=0) for each in (roots, away, size, colours))
        roots += self.rng.normal(size=roots.shape) * (1, 0, 1) * (0.55 * height * size)[:, None]
        self._add(roots, away, 1.9 * height * size * self.rng.uniform(0.5, 1.1, len(size)), colours, 0.4)

    def add_weeds(self, height: float) -> None:
        """Add rosettes of broad leaves, and thin pale stalks."""
        roots, away = (each.repeat(_IN_A_WEED, axis=0) for each in self._roots(_WEEDS))
        roots += self.rng.normal(size=roots.shape) * (0.05, 0, 0.05) + (0, 0.3 * height, 0)
        colours = self.colours(*roots.T[::2]) * (0.6, 0.86, 0.75)
        self._add(roots, away, np.full(len(away), 0.6 * height), colours, 1.0, 0.009)
        roots, away = self._roots(round(_STALKS * self.wildness**3))
        tall = height * self.rng.uniform(1.8, 3.4, len(away))
        self._add(roots, away, tall, np.tile(1.2 * colour_of(_STRAW), (len(away), 1)), 0.2, 0.001)

    def _roots(self, count: int) -> tuple[np.ndarray, np.ndarray]:
        roots, away = roots_in_view(self.site.view, count, self.rng)
        grows = ~self.bare(*roots.T[::2]) if self.bare else np.ones(count, bool)
        return roots[grows], away[grows]

    def _add(
        self,
        roots: np.ndarray,
        away: np.ndarray,
        tall: np.ndarray,
        colours: np.ndarray,
        lean: float,
        half_width: float = 0.0017,
    ) -> None:
        side = np.maximum(half_width, 0.00055 * away)[:, None] * np.array(self.site.view.eye.right)
        ways = self.rng.normal(size=roots.shape) * (lean, 0, lean) + (0, 1, 0)
        tips = roots + ways * (tall * (1 - 0.5 * eased(away, 15, _REACH)))[:, None]
        shades = (colours / self.green * np.exp(0.22 * self.rng.normal(size=(len(away), 1))))[:, None]
        with self.site.region("", BLADES):
            blades = meshes.faceted(np.stack([roots - side, roots + side, tips], 1))
            self.site.shape(f"{self.colour} leafy", blades, shades * _FROM_ROOT_TO_TIP)
