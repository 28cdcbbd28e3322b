"""Measure the rooms and streets: write each one's depth map, wall and furniture. Needs the `bpy` package.

It builds only their geometry, so it needs no sources, and leaves their pictures and labels as they are.
"""

from __future__ import annotations

import argparse
from itertools import product
from pathlib import Path
from typing import Any

import bpy
import mathutils.bvhtree
import numpy as np
from PIL import Image

from scenec.assets.reader import Pack
from scenec.assets.records import Furniture, Triple
from scenec.assets.writer import add_depth, write_index
from scenec.base.records import replace
from tools.starter.backgrounds.library import Library
from tools.starter.backgrounds.plate import PACK, Array, label
from tools.starter.backgrounds.rendered import SETS
from tools.starter.backgrounds.stage import Box, Fitting, Stage

_SHRINK = 2  # a depth map is this many times smaller than its picture


class _BlankLibrary(Library):
    """Textures have no bearing on geometry."""

    def open(self, name: str) -> Image.Image:
        return Image.new("RGBA", (4, 4))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SETS, default=SETS, metavar="ID", help="measure just these")
    backgrounds = Pack(PACK).backgrounds
    for name in parser.parse_args().only:
        build, about = SETS[name]
        stage = Stage(about.view, _BlankLibrary(Path()))
        build(stage)
        bpy.context.view_layer.update()
        pieces = (_furniture(stage, fitting) for fitting in stage.fittings)
        furniture = tuple(piece for piece in pieces if _is_in_view(stage, piece))
        add_depth(PACK, replace(backgrounds[name].record, wall=_wall(stage), furniture=furniture), _depth(stage))
    write_index(PACK)


def _depth(stage: Stage) -> Array:
    """Return the metres along the camera's axis to what each ray meets first; infinite where it meets nothing near."""
    view, camera, (tree, is_distant) = stage.view, stage.scene.camera.matrix_world, _ray_tree(stage)
    columns, rows = np.meshgrid(*((np.arange(side // _SHRINK) + 0.5) * _SHRINK for side in (view.width, view.height)))
    drops = (rows - view.horizon) / view.focal
    rays = np.dstack([(columns - view.width / 2) / view.focal, -drops, -np.ones_like(drops)])
    hits = (tree.ray_cast(camera.translation, ray) for ray in (rays @ np.array(camera.to_3x3()).T).reshape(-1, 3))
    lengths = [np.inf if face is None or is_distant[face] else length for _, _, face, length in hits]
    depth: Array = np.reshape(lengths, drops.shape) / np.linalg.norm(rays, axis=2)
    if np.isclose(camera.translation.z, view.eye):  # and not over a table, where the room goes on below the plane
        sunken = np.isfinite(depth) & (drops * depth > view.eye)
        depth[sunken] = view.eye / drops[sunken]  # a road lies a kerb's height lower, but things stand on the plane
    return depth


def _ray_tree(stage: Stage) -> tuple[Any, list[bool]]:
    """Return a tree of all faces as they are rendered, and whether each only pictures something far off."""
    graph = bpy.context.evaluated_depsgraph_get()
    points: list[Any] = []
    faces: list[list[int]] = []
    is_distant: list[bool] = []
    for thing in (thing for thing in stage.scene.objects if thing.type in ("MESH", "CURVE")):
        mesh = thing.evaluated_get(graph).to_mesh()
        faces += [[len(points) + index for index in face.vertices] for face in mesh.polygons]
        points += [thing.matrix_world @ vertex.co for vertex in mesh.vertices]
        is_distant += [thing.get("label") == label("sky") or "distant" in thing] * len(mesh.polygons)
    return mathutils.bvhtree.BVHTree.FromPolygons(points, faces), is_distant


def _wall(stage: Stage) -> float:
    """Return the metres to the far wall. Where the camera is turned, that is to the nearest part of it in view."""
    camera = stage.scene.camera
    turn, half_width = abs(camera.rotation_euler.z), stage.view.width / 2 / stage.view.focal
    return float((stage.wall - camera.location.y) / (np.cos(turn) + half_width * np.sin(turn)))


def _furniture(stage: Stage, fitting: Fitting) -> Furniture:
    # Under a turned camera the box round a top would reach past its edges.
    is_square = stage.scene.camera.rotation_euler.z == 0
    surface = _bounds(stage, fitting.clear) if fitting.clear and is_square else None
    return Furniture(fitting.noun, *_bounds(stage, fitting.box), surface)


def _bounds(stage: Stage, box: Box) -> tuple[Triple, Triple]:
    """Return the low and high corner round a box, on the camera's stage: x right, y up from the ground, z away."""
    seen = stage.scene.camera.matrix_world.inverted()
    corners = np.array([seen @ mathutils.Vector(corner) for corner in product(*box)], float)
    corners = (corners * (1, 1, -1) + (0, stage.view.eye, 0)).round(3) + 0.0  # adding 0 turns -0 into 0
    return tuple(corners.min(axis=0).tolist()), tuple(corners.max(axis=0).tolist())


def _is_in_view(stage: Stage, piece: Furniture) -> bool:
    view, (left, bottom, _), (right, top, far) = stage.view, piece.low, piece.high
    across, above, below = (pixels * far / view.focal for pixels in (view.width / 2, view.horizon, view.height))
    return left < across and right > -across and bottom < view.eye + above and top > view.eye + above - below


if __name__ == "__main__":
    main()
