"""Build the rigged animals, in both styles. It needs scikit-image, scipy and xatlas.

    python -m tools.animals [--style starter|clipart] [--out FOLDER] [NAME...]

A species is a body and some coats, in species/. `python -m tools.animals.sheet` draws them.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from scenec.assets import writer
from scenec.assets.library import CLIPART, STARTER
from scenec.assets.rigs import skin_bytes
from scenec.base.files import write_whole
from tools.animals.assembly import Species, build
from tools.animals.species import SPECIES

DATA = Path(__file__).parents[2] / "scenec" / "data"
_TEXTURE_QUALITY = 62


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", default=list(SPECIES))
    parser.add_argument("--style", choices=(STARTER, CLIPART))
    parser.add_argument("--out", type=Path, default=DATA)
    options = parser.parse_args()
    if unknown := set(options.names) - SPECIES.keys():
        parser.error(f"no species is named {', '.join(sorted(unknown))}")
    for style in [options.style] if options.style else (STARTER, CLIPART):
        pack = options.out / style
        if not (pack / "pack.json").exists():
            writer.create_pack(pack, style)
        for name in options.names:
            _write(SPECIES[name], pack, style == STARTER)
        writer.write_index(pack)


def _write(species: Species, pack: Path, is_real: bool) -> None:
    record, mesh, skin, textures = build(species, is_real)
    for stale in pack.glob(f"solids/{record.id}.*.webp"):
        stale.unlink()
    writer.add_solid(pack, record, mesh, textures, _TEXTURE_QUALITY)
    write_whole(pack / f"solids/{record.id}.rig.npz", skin_bytes(skin))
    kilobytes = sum(path.stat().st_size for path in pack.glob(f"solids/{record.id}.*")) // 1000
    print(f"{pack.name} {record.id}: {len(mesh.triangles)} triangles, {kilobytes} KB", flush=True)


if __name__ == "__main__":
    main()
