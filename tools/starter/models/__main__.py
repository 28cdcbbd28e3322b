"""python -m tools.starter.models --sources DIR [--only ID...]"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from fnmatch import fnmatchcase
from pathlib import Path

from scenec.assets.writer import write_index
from scenec.base.records import replace
from tools.starter.models import cutout
from tools.starter.models.recipes import read_recipes
from tools.starter.models.sheet import write_sheet

STARTER = Path(__file__).parents[3] / "scenec" / "data" / "starter"


def main() -> int:
    parser = argparse.ArgumentParser(description="Render the starter pack's cut-outs from 3D models.")
    parser.add_argument("--sources", type=Path, required=True, help="where Debian's sweethome3d-furniture is unpacked")
    parser.add_argument("--only", nargs="+", default=["*"], metavar="ID", help="ids, or patterns such as 'cat-*'")
    parser.add_argument("--pack", type=Path, default=STARTER, help="the pack to write to")
    parser.add_argument("--cache", type=Path, help="keeps raw renders; empty it after changing lights or finishes")
    parser.add_argument("--draft", type=int, metavar="PIXELS", help="render small and fast; use with --pack")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet that shows the anchors")
    options = parser.parse_args()

    recipes = read_recipes()
    if unknown := [pattern for pattern in options.only if not any(fnmatchcase(name, pattern) for name in recipes)]:
        parser.error(f"the catalogue has no {', '.join(unknown)}")
    names = list(dict.fromkeys(name for pattern in options.only for name in recipes if fnmatchcase(name, pattern)))
    made = []
    with tempfile.TemporaryDirectory() as scratch:
        cache = options.cache or Path(scratch)
        cache.mkdir(parents=True, exist_ok=True)
        for name in names:
            recipe = replace(recipes[name], pixels=options.draft, samples=6) if options.draft else recipes[name]
            start = time.monotonic()
            try:
                cutout.make(recipe, options.sources, options.pack, cache)
            except ValueError as error:
                print(f"{name}: error: {error}", file=sys.stderr)
            else:
                print(f"{name}: {time.monotonic() - start:.1f} s", file=sys.stderr)
                made.append(name)
    write_index(options.pack)
    if options.sheet and made:
        write_sheet(options.pack, made, options.sheet)
    return int(made != names)


if __name__ == "__main__":
    sys.exit(main())
