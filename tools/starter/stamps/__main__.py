"""Build the starter pack's photo cut-outs.

Needs Debian's tuxpaint-stamps-default and gcompris-qt-data, both unpacked into one folder with `dpkg -x`. Cutting
out the GCompris photographs also needs torch and transformers, and downloads a model, unless the cache has the masks.
"""

from __future__ import annotations

import argparse
import json
from fnmatch import fnmatch
from pathlib import Path

from scenec.assets.writer import add_cutout, record_text, write_index
from scenec.base.files import write_whole
from tools.starter.stamps.build import build
from tools.starter.stamps.catalogue import load_catalogue

PACK = Path(__file__).parents[3] / "scenec" / "data" / "starter"
WEBP_QUALITY = 76


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.starter.stamps", description=__doc__)
    parser.add_argument("--sources", type=Path, required=True, help="the folder with the unpacked packages")
    parser.add_argument("--pack", type=Path, default=PACK, help="the pack to add to")
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache" / "scenec-stamps", help="keeps masks")
    parser.add_argument("ids", nargs="*", default=["*"], help="build only these, such as 'sheep-*'")
    options = parser.parse_args()
    catalogue = load_catalogue()
    mended = {entry.mends for entry in catalogue}
    entries = [e for e in catalogue if e.id not in mended and any(fnmatch(e.id, pattern) for pattern in options.ids)]
    if not entries:
        parser.error("no id in the catalogue matches")
    for entry in entries:
        record, picture = build(entry, options.sources, options.cache)
        add_cutout(options.pack, record, picture, quality=WEBP_QUALITY)
        if entry.mends and (old := options.pack / "cutouts" / f"{entry.mends}.json").exists():
            write_whole(old, record_text(json.loads(old.read_bytes()) | {"retired": True}))
    write_index(options.pack)
    print(f"Wrote {len(entries)} cut-outs.")


if __name__ == "__main__":
    main()
