"""Bake the built-in places: python -m tools.places --sources SRC [NAME...]

SRC is a folder into which the Debian packages sweethome3d-furniture, trigger-rally-data and lomiri-wallpapers-16.04
are unpacked. It needs the `places` extra.
"""

from __future__ import annotations

import argparse
import time
from fnmatch import fnmatchcase
from pathlib import Path

from scenec.assets import writer
from scenec.assets.damage import BUILT_IN_FOLDER
from scenec.assets.library import CLIPART, STARTER
from tools.places import catalogue  # noqa: F401  (it declares the places)
from tools.places.baking import bake, id_of
from tools.places.recipes import RECIPES
from tools.places.retiring import retire


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", default=["*"], help="places or the ids of views; wildcards are allowed")
    parser.add_argument("--sources", type=Path, required=True)
    parser.add_argument("--pack", choices=(STARTER, CLIPART), action="append", help="by default, both")
    parser.add_argument("--out", type=Path, default=BUILT_IN_FOLDER, help="a folder of packs")
    parser.add_argument("--width", type=int, default=0, help="pixels, as a multiple of 16, for a quick trial")
    options = parser.parse_args()
    for pack in options.pack or (STARTER, CLIPART):
        folder = (options.out / pack).resolve()
        (folder / "backgrounds").mkdir(parents=True, exist_ok=True)
        for recipe, view in ((r, view) for r in RECIPES.values() if r.is_drawn or pack == STARTER for view in r.views):
            if any(fnmatchcase(name, asked) for name in (recipe.name, id_of(recipe, view)) for asked in options.names):
                start = time.process_time()
                record = bake(recipe, view, pack == CLIPART, options.sources, folder, options.width)
                size = sum(file.stat().st_size for file in folder.glob(f"backgrounds/{record.id}.*"))
                print(f"{pack}/{record.id}: {size // 1000} KB, {time.process_time() - start:.1f} s", flush=True)
        if options.out == BUILT_IN_FOLDER:
            retire(folder, pack)
            writer.write_index(folder)


if __name__ == "__main__":
    main()
