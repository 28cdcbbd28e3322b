"""Which things are mirrored, and in what."""

from __future__ import annotations

from dataclasses import dataclass

from scenec.knowledge.places import WATER
from scenec.render.patch import Patch, fade
from scenec.render.scenery import Scenery
from scenec.render.seasons import PAVED
from scenec.render.shadows.sheet import cells_over
from scenec.render.water import reflection_of
from scenec.stage.display import Item, Plate

_WAVES = {"sea": (1.3, 0.4), "river": (1.0, 0.55), "lake": (0.8, 0.62)}  # roughness, and the reflection's strength
_WET_ROAD = 0.15, 0.36


@dataclass(frozen=True)
class Mirror:
    regions: tuple[str, ...]
    roughness: float
    strength: float

    def reflection(self, sprite: Patch, plate: Plate, surface: float | None = None) -> Patch:
        """`surface` is the row of the mirror, for something that is carried above it."""
        patch = reflection_of(sprite, self.roughness, self.strength, surface)
        fade(patch.pixels, cells_over(plate.mask(self.regions), patch.box, plate.cell))
        return patch


def mirror_under(item: Item, scenery: Scenery) -> Mirror | None:
    region = scenery.ground_under(item)
    if item.footing == "water":
        return Mirror(WATER, *_WAVES.get(region, _WAVES["lake"]))
    if item.footing == "ground" and region in PAVED and scenery.conditions.weather == "rain":
        return Mirror(PAVED, *_WET_ROAD)
    return None
