"""A pack's solid, with changes that are made at compile time."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from scenec.assets.reader import SolidAsset

if TYPE_CHECKING:
    from scenec.assets.mesh import Mesh
    from scenec.assets.pixels import Pixels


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
