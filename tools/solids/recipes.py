"""Declaring recipes, finding them, and building one."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from scenec.assets.records import Credit, Solid
from scenec.importers.models.assembly import SPARE_TRIANGLES, Assembly, assemble
from tools.solids.kit import Kit

STYLES = ("starter", "clipart")
OWN_WORK = Credit("the scenec authors", "CC0-1.0", "modelled in tools/solids")
USUAL_QUALITY = 0.8
TEXTURE_QUALITY = 85  # WebP's

Model = Callable[..., None]


@dataclass(frozen=True)
class Recipe:
    style: str
    id: str
    model: Model
    options: dict[str, Any]
    spare_triangles: int
    texture_quality: int
    fields: dict[str, Any]

    @property
    def family(self) -> str:
        return self.model.__module__.split(".")[2]

    def build(self, sources: Path) -> tuple[Solid, Assembly]:
        kit = Kit(self.style, sources)
        self.model(kit, **self.options)
        assembly = assemble(kit.pieces, self.spare_triangles)
        fields: dict[str, Any] = {
            "noun": self.id.partition("-solid-")[0].replace("-", " "),
            "credit": _joined(kit.credits or [OWN_WORK]),
            "quality": USUAL_QUALITY,
            "size": assembly.size(self.fields.get("usually_open", False)),
            "spaces": tuple(kit.spaces),
            "grips": tuple(kit.grips),
        }
        return Solid(self.id, parts=assembly.parts, **fields | kit.fields | self.fields), assembly


_RECIPES: dict[tuple[str, str], Recipe] = {}


def recipe(
    style: str,
    id: str,
    options: dict[str, Any] | None = None,
    spare_triangles: int = SPARE_TRIANGLES,
    texture_quality: int = TEXTURE_QUALITY,
    **fields: Any,
) -> Callable[[Model], Model]:
    """A decorator that declares a solid, made by calling the function with a `Kit` and `options`.

    `style` is "starter", "clipart" or "both". `fields` are those of `Solid`. The noun comes from the id, and the size,
    spaces, grips and credit from the kit, unless they are given. Up to `spare_triangles` are added for the shading.
    """

    def declare(model: Model) -> Model:
        for each in STYLES if style == "both" else (STYLES[STYLES.index(style)],):
            if (each, id) in _RECIPES:
                raise ValueError(f"{each} has two recipes for {id}")
            _RECIPES[each, id] = Recipe(each, id, model, options or {}, spare_triangles, texture_quality, fields)
        return model

    return declare


def all_recipes() -> list[Recipe]:
    for path in sorted(Path(__file__).parent.glob("*/*.py")):
        importlib.import_module(f"{__package__}.{path.parent.name}.{path.stem}".removesuffix(".__init__"))
    return [_RECIPES[key] for key in sorted(_RECIPES)]


def _joined(credits: list[Credit]) -> Credit:
    return Credit(
        ", ".join(dict.fromkeys(credit.author for credit in credits)),
        " AND ".join(dict.fromkeys(credit.licence for credit in credits)),
        "; ".join(dict.fromkeys(credit.source for credit in credits)),
    )
