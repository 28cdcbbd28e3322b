"""Draws built solids large, to judge them by eye.

    python -m tools.solids.sheet PACK ID... -o out.png [--spaces] [--cutout] [--paint red] [--turn 70] [--down 20]

PACK is `starter`, `clipart` or a pack's folder, and an ID may hold wildcards. One with a lid is drawn shut and open.
"""

from __future__ import annotations

import argparse
import itertools
import math
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from scenec.assets.library import CLIPART, STARTER, built_in
from scenec.assets.pixels import cutout_pixels
from scenec.assets.reader import Pack, SolidAsset
from scenec.assets.records import Light, Space
from scenec.render.contour import deepen_contour
from scenec.render.patch import Patch, fitted, paste, size_of
from scenec.render.shadows.casters import Caster
from scenec.render.shadows.on_backdrop import lit_share
from scenec.render.solids.drawing import Drawing
from scenec.render.solids.lighting import Lighting
from scenec.render.solids.materials import Materials
from scenec.render.solids.portrait import DISTANCE, camera_on
from scenec.render.solids.samples import Projection
from scenec.select.paints import paint_of
from scenec.stage.camera import Camera
from scenec.stage.display import Item, Paint, Shelter
from scenec.stage.screen import canvas_unit
from scenec.stage.solids import Pose, PosedSolid, SolidState, turning

_GROUND = (196, 198, 192)
_ON_THE_GROUND = Shelter(0.2, 0.22)
_FILLED = 0.84  # of a cell
_WIRES = {"surface": (0, 150, 0), "hollow": (230, 0, 0), "clearance": (0, 60, 255), "passage": (200, 0, 200)}
_GRIP = (255, 140, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pack")
    parser.add_argument("ids", nargs="+")
    parser.add_argument("-o", "--output", required=True)
    parser.add_argument("--spaces", action="store_true", help="draw the spaces as wire boxes, and the grips as dots")
    parser.add_argument("--cutout", action="store_true", help="put the best cut-out of the same noun beside each")
    parser.add_argument("--paint", action="append", default=[], help="an asked colour; give it twice for two")
    parser.add_argument("--turn", type=float, help="degrees; by default the record's own")
    parser.add_argument("--down", type=float, default=14, help="degrees by which the camera looks down")
    parser.add_argument("--size", type=int, default=480, help="pixels a side of each cell")
    parser.add_argument("--columns", type=int, default=4)
    parser.add_argument("--style", choices=("photo", "clipart"), help="by default the pack's own")
    options = parser.parse_args()
    pack = built_in(options.pack) if options.pack in (STARTER, CLIPART) else Pack(Path(options.pack))
    found = [path for pattern in options.ids for path in sorted((pack.folder / "solids").glob(f"{pattern}.json"))]
    cells = [cell for path in found if (asset := pack.solid(path.stem)) for cell in _cells(asset, options)]
    if not cells:
        parser.error("no solid in that pack has such an id")
    columns = min(options.columns, len(cells))
    cells += [_blank(options.size)] * (-len(cells) % columns)
    sheet = np.vstack([np.hstack(cells[start : start + columns]) for start in range(0, len(cells), columns)])
    cv2.imwrite(options.output, cv2.cvtColor(sheet, cv2.COLOR_RGB2BGR))


def _cells(asset: SolidAsset, options: argparse.Namespace) -> Iterator[np.ndarray]:
    record = asset.record
    lifelike = options.style == "photo" if options.style else asset.pack.name != CLIPART
    lighting = Lighting(Light(), (0.6, 0.6, 0.58), lifelike=lifelike)
    has_states = any(part.only_when for part in record.parts)
    for is_open in (False, True) if has_states else (record.usually_open,):
        pose = Pose(0, 0, DISTANCE * max(record.size), -record.turn if options.turn is None else options.turn)
        solid, cell = PosedSolid(SolidState(asset, is_open), pose), _blank(options.size)
        camera = camera_on(solid, options.size, options.down, _FILLED)
        draw(cell, solid, camera, lighting, [paint_of(word) for word in options.paint])
        if options.spaces:
            _draw_spaces(cell, solid, camera)
        state = (" open" if is_open else " shut") * has_states
        yield labelled(cell, f"{record.id}{state}, {len(solid.state.mesh.triangles):,} triangles")
    if options.cutout:
        yield _cutout_cell(asset, options.size)


def _blank(size: int) -> np.ndarray:
    return np.full((size, size, 3), _GROUND, dtype=np.uint8)


def labelled(cell: np.ndarray, text: str) -> np.ndarray:
    return cv2.putText(cell, text, (6, 16), cv2.FONT_HERSHEY_SIMPLEX, 0.45, (30, 30, 30), 1, cv2.LINE_AA)


def draw(cell: np.ndarray, solid: PosedSolid, camera: Camera, lighting: Lighting, paints: list[Paint]) -> None:
    caster = Caster(Item("", solid, solid.pose, solid.pose.z, 0), camera, lighting.light)
    columns, rows = (axis.ravel() + 0.5 for axis in np.meshgrid(*map(np.arange, camera.canvas)))
    z = camera.ground_distance(np.maximum(rows, camera.horizon + 1))
    hidden = caster.hidden(np.array([*camera.point_at(columns, rows, z), z], dtype=np.float32))
    cell[:] = cell * lit_share(hidden, lighting.light).reshape(*cell.shape[:2], 1)
    drawing = Drawing(Projection(solid, camera), Materials(solid, paints), lighting, caster.sun_map, _ON_THE_GROUND)
    patch = drawing.within((0, 0, *camera.canvas)).whole
    if not lighting.lifelike:
        deepen_contour(patch.pixels, canvas_unit(camera.canvas))
    paste(cell, patch)


def _draw_spaces(cell: np.ndarray, solid: PosedSolid, camera: Camera) -> None:
    def seen(points: np.ndarray) -> np.ndarray:
        on_stage = points @ turning(solid.pose.turn) + solid.pose[:3]
        return np.asarray(np.rint(np.transpose(camera.project(*on_stage.T))), dtype=np.int32)

    record = solid.state.asset.record
    for space in record.spaces:
        if space.only_when != ("shut" if solid.state.is_open else "open"):
            floor, roof = (seen(_outline(space, y)) for y in (space.low[1], min(space.high[1], record.size[1] * 1.15)))
            posts = np.stack([floor, roof], axis=1)[:: len(floor) // 4]
            cv2.polylines(cell, [floor], True, _WIRES[space.kind], 2, cv2.LINE_AA)
            cv2.polylines(cell, [roof, *posts], True, _WIRES[space.kind], 1, cv2.LINE_AA)
    for grip in seen(np.array(record.grips).reshape(-1, 3)).tolist():
        cv2.circle(cell, grip, 4, _GRIP, -1, cv2.LINE_AA)


def _outline(space: Space, y: float) -> np.ndarray:
    angles = np.linspace(0, 2 * math.pi, 24 if space.round else 4, endpoint=False) + math.pi / 4
    around = np.array([np.cos(angles), 0 * angles, np.sin(angles)]).T * (1 if space.round else math.sqrt(2))
    low, high = np.array([space.low[0], y, space.low[2]]), np.array([space.high[0], y, space.high[2]])
    return np.asarray((low + high) / 2 + around * (high - low) / 2)


def _cutout_cell(asset: SolidAsset, size: int) -> np.ndarray:
    packs = (asset.pack, built_in(CLIPART if asset.pack.name == CLIPART else STARTER))
    cutouts = (pack.cutout(entry.id) for pack in packs for entry in pack.entries(asset.record.noun))
    cutout, cell = next(itertools.chain(cutouts, [None])), _blank(size)
    if cutout is None:
        return labelled(cell, "no cut-out")
    pixels = cutout_pixels(cutout)
    width, height = fitted(size_of(pixels), _FILLED * size)
    sized = cv2.resize(pixels, (width, height), interpolation=cv2.INTER_AREA)
    paste(cell, Patch((size - width) // 2, (size - height) // 2, sized))
    return labelled(cell, f"cut-out {cutout.record.id}")


if __name__ == "__main__":
    main()
