"""A pack's solid, with changes that are made at compile time."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from scenec.assets.reader import SolidAsset

if TYPE_CHECKING:
    from scenec.assets.mesh import Mesh
    from scenec.assets.pixels import Pixels
    from scenec.assets.records import Solid


class AlteredSolid(SolidAsset, frozen=True, eq=False, dict=True):
    """Its name, credit, files and digest are the original's."""

    original: SolidAsset
    mesh: Mesh
    textures: Mapping[int, Callable[[], Pixels]]  # by number, those that are not the original's

    @property
    def pictures(self) -> tuple[str, ...]:
        return self.original.pictures

    @cached_property
    def digest(self) -> str:
        return self.original.digest


def altered(asset: SolidAsset, record: Solid, mesh: Mesh) -> AlteredSolid:
    """Return the solid, which may have been altered before, with another record and mesh."""
    original, textures = (asset.original, asset.textures) if isinstance(asset, AlteredSolid) else (asset, {})
    return AlteredSolid(asset.pack, record, original, mesh, textures)
