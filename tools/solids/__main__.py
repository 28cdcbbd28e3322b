"""Build the built-in solids, under a Python that has Blender's `bpy`:

    python -m tools.solids --sources SRC [--style starter|clipart] [--out FOLDER] [ID...]

SRC is where Debian's sweethome3d-furniture is unpacked. An ID may hold wildcards, or be a family's name. Solids go into
scenec/data/STYLE, or into the pack FOLDER/STYLE for a trial.

A family is a package in this folder, and every module in it is read. A recipe is a function that fills a `Kit`:

    @recipe("starter", "stool-solid-1", attributes=("brown", "wooden"), turn=20, options={"wood": "#a87a4a wood"})
    @recipe("clipart", "stool-solid-1", attributes=("red",), turn=20, options={"wood": "#e5484d satin"})
    def stool(kit: Kit, wood: str) -> None:
        kit.box(f"seat {wood} recolor", (0, 0.43, 0), (0.36, 0.04, 0.36), bevel=0.01)
        ...
        kit.space("surface", (-0.17, 0.45, -0.17), (0.17, 3.45, 0.17), name="seat")

recipes.py has the keywords, kit.py the shapes, looks.py the materials, and library.py starts from a ready-made model.
clay.py has soft and grown shapes, coats.py paints them, and declaring.py is a shorter way to declare one.
Faces that cannot be seen are dropped, and occlusion is baked, by scenec.importers.models.
"""

from __future__ import annotations

import argparse
from fnmatch import fnmatchcase
from pathlib import Path

from scenec.assets import writer
from tools.solids.recipes import STYLES, Recipe, all_recipes

DATA = Path(__file__).parents[2] / "scenec" / "data"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("ids", nargs="*", metavar="ID", default=["*"])
    parser.add_argument("--sources", type=Path, required=True)
    parser.add_argument("--style", choices=STYLES)
    parser.add_argument("--out", type=Path, default=DATA)
    options = parser.parse_args()
    chosen = [
        recipe
        for recipe in all_recipes()
        if options.style in (None, recipe.style)
        and any(fnmatchcase(recipe.id, pattern) or pattern == recipe.family for pattern in options.ids)
    ]
    if not chosen:
        parser.error("no recipe has such an id")
    for recipe in chosen:
        _write(recipe, options.sources, options.out / recipe.style)
    for style in {recipe.style for recipe in chosen}:
        writer.write_index(options.out / style)


def _write(recipe: Recipe, sources: Path, pack: Path) -> None:
    solid, assembly = recipe.build(sources)
    if not (pack / "pack.json").exists():
        writer.create_pack(pack, recipe.style)
    for stale in pack.glob(f"solids/{solid.id}.*.webp"):
        stale.unlink()
    writer.add_solid(pack, solid, assembly.mesh, assembly.textures, recipe.texture_quality)
    kilobytes = sum(path.stat().st_size for path in pack.glob(f"solids/{solid.id}.*")) // 1000
    size = " x ".join(f"{length:.2f}" for length in solid.size)
    print(f"{recipe.style} {solid.id}: {len(assembly.mesh.triangles)} triangles, {kilobytes} KB, {size} m", flush=True)


if __name__ == "__main__":
    main()
