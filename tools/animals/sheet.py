"""Draw rigged animals: a cell for each species, pose and coat.

python -m tools.animals.sheet starter dog cat --poses stand sit run -o out.png
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from scenec.assets.library import CLIPART, STARTER, built_in
from scenec.assets.reader import Pack, SolidAsset
from scenec.assets.records import Light
from scenec.knowledge.animals.table import built_in_table
from scenec.render.solids.lighting import Lighting
from scenec.render.solids.portrait import DISTANCE, camera_on
from scenec.stage.animals.state import AnimalState, Looks
from scenec.stage.solids import Pose, PosedSolid
from tools.solids.sheet import draw, labelled

_GROUND = (176, 190, 168)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pack")
    parser.add_argument("names", nargs="+")
    parser.add_argument("-o", "--output", required=True)
    parser.add_argument("--poses", nargs="+", default=["stand"], help="names of rows; ROW@TURN sets the turn")
    parser.add_argument("--coats", action="store_true", help="a new coat in each cell")
    parser.add_argument("--young", action="store_true")
    parser.add_argument("--size", type=int, default=400, help="pixels a side of each cell")
    parser.add_argument("--columns", type=int, default=4)
    options = parser.parse_args()
    pack = built_in(options.pack) if options.pack in (STARTER, CLIPART) else Pack(Path(options.pack))
    assets = [pack.solid(f"{name}-figure-1") for name in options.names]
    cells = [cell for asset in assets if asset for cell in _cells(asset, options)]
    cells += [np.zeros_like(cells[0])] * (-len(cells) % options.columns)
    rows = [np.hstack(cells[start : start + options.columns]) for start in range(0, len(cells), options.columns)]
    cv2.imwrite(options.output, cv2.cvtColor(np.vstack(rows), cv2.COLOR_RGB2BGR))


def _cells(asset: SolidAsset, options: argparse.Namespace) -> Iterator[np.ndarray]:
    rig, lighting = asset.record.rig, Lighting(Light(), (0.6, 0.6, 0.58), lifelike=asset.pack.name != CLIPART)
    assert rig is not None
    for number, wish in enumerate(options.poses):
        name, _, turn = wish.partition("@")
        row = built_in_table().suited(built_in_table()[name], (asset.record.noun, rig.kind))
        if row is None:
            continue
        coat = rig.coats[number % len(rig.coats) * options.coats]
        state = AnimalState(asset, Looks(coat.texture, is_young=options.young), row)
        solid = PosedSolid(state, Pose(0, 0, DISTANCE * max(asset.record.size), float(turn or row.view)))
        cell = np.full((options.size, options.size, 3), _GROUND, dtype=np.uint8)
        draw(cell, solid, camera_on(solid, options.size, 10, 0.9), lighting, [])
        yield labelled(cell, f"{asset.record.noun} {row.name} {coat.name}")


if __name__ == "__main__":
    main()
