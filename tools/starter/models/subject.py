"""Building what a recipe describes in the Blender scene."""

from __future__ import annotations

from dataclasses import dataclass
from math import radians
from pathlib import Path
from typing import Any

import bmesh
import bpy
import numpy as np
from mathutils import Euler, Matrix

from scenec.assets.records import Credit
from tools.starter import furniture
from tools.starter.furniture import vertices
from tools.starter.models import clothes, finishes, fur, shapes
from tools.starter.models.recipes import Piece, Prop, Recipe
from tools.starter.models.rig import Rig

OWN_WORK = Credit("the scenec authors", "CC0-1.0", "modelled in tools/starter/models/shapes")
PEOPLE = ("man", "woman", "boy", "girl")


@dataclass(frozen=True)
class Subject:
    body: Any
    props: list[tuple[Prop, Any]]
    marks: dict[str, Any]
    credit: Credit

    def points(self) -> Any:
        return np.vstack([vertices(self.body), *(vertices(thing) for _, thing in self.props)])


def build(recipe: Recipe, sources: Path) -> Subject:
    body = _make(recipe, sources)
    if recipe.coat:
        fur.remember_rest(body)
    marks = {name: np.array(mark) for name, mark in recipe.marks.items()}
    rig = Rig(recipe.model, body) if recipe.pose else None
    if rig:
        clothes.dye(body, rig, recipe.clothes)
        rig.pose(recipe.pose)
        marks = rig.marks(recipe.seated) | marks
    _subdivide(body, recipe.smooth)
    props = [(prop, _attach(prop, rig, sources)) for prop in recipe.props]

    things, placement = [body, *(thing for _, thing in props)], _placement(recipe)
    lowest = min((vertices(thing) @ np.array(placement)[2, :3]).min() for thing in things)
    placement = Matrix.Translation((0, 0, -lowest)) @ placement
    for thing in things:
        thing.data.transform(placement)
    if recipe.sink:
        _settle(body, recipe.sink)
    marks = {name: (np.array(placement) @ (*mark, 1))[:3] for name, mark in marks.items()}
    if recipe.noun in PEOPLE:
        marks = _body_marks(vertices(body), recipe.seated) | marks
    if recipe.coat:
        fur.grow(body, recipe.model, recipe.coat)
    return Subject(body, props, marks, _credit([recipe, *recipe.props], sources))


def _make(piece: Piece, sources: Path) -> Any:
    thing = furniture.load(sources, piece.model) if piece.model else shapes.make(piece.shape)
    if piece.drop or piece.half or piece.above:
        _trim(thing, piece)
    if piece.weld or piece.smooth is not None:
        _weld(thing)
    if piece.weld:
        thing.data.set_sharp_from_angle(angle=radians(35))
    finishes.paint(thing, piece.paint)
    return thing


def _attach(prop: Prop, rig: Rig | None, sources: Path) -> Any:
    thing = _make(prop, sources)
    _subdivide(thing, prop.smooth)
    placement = Matrix.Translation(prop.offset) @ _placement(prop)
    if rig and prop.follows:
        placement = rig.turns[prop.follows].to_matrix().to_4x4() @ placement
    if rig and prop.at:
        placement = Matrix.Translation(rig.posed[prop.at]) @ placement
    thing.data.transform(placement)
    return thing


def _placement(piece: Piece) -> Any:
    scale = np.broadcast_to(piece.scale, 3)
    return Euler([radians(angle) for angle in piece.turn]).to_matrix().to_4x4() @ Matrix.Diagonal((*scale, 1))


def _trim(thing: Any, piece: Piece) -> None:
    slots = finishes.matching(thing, piece.drop) if piece.drop else []

    def unwanted(face: Any) -> bool:
        x, _, z = face.calc_center_median()
        return bool(face.material_index in slots or (piece.half and x < 0) or (piece.above and z < piece.above))

    mesh = bmesh.new()
    mesh.from_mesh(thing.data)
    bmesh.ops.delete(mesh, geom=list(filter(unwanted, mesh.faces)), context="FACES")
    mesh.to_mesh(thing.data)


def _weld(thing: Any) -> None:
    """Replace the file's normals, which are often broken, and join its loose faces."""
    for name in ("custom_normal", "sharp_edge", "sharp_face"):
        if name in thing.data.attributes:
            thing.data.attributes.remove(thing.data.attributes[name])
    mesh = bmesh.new()
    mesh.from_mesh(thing.data)
    bmesh.ops.remove_doubles(mesh, verts=mesh.verts, dist=1e-4)
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces)
    limits = {"angle_face_threshold": 0.7, "angle_shape_threshold": 0.9}
    bmesh.ops.join_triangles(mesh, faces=mesh.faces, cmp_uvs=True, cmp_materials=True, **limits)
    mesh.to_mesh(thing.data)
    thing.data.shade_smooth()


def _subdivide(thing: Any, levels: int | None) -> None:
    if levels:
        modifier = thing.modifiers.new("round", "SUBSURF")
        modifier.levels, modifier.boundary_smooth = levels, "PRESERVE_CORNERS"
        thing.data = bpy.data.meshes.new_from_object(thing.evaluated_get(bpy.context.evaluated_depsgraph_get()))
        thing.modifiers.clear()


def _settle(thing: Any, depth: float) -> None:
    points = vertices(thing)
    softness = depth / 3
    heights = softness * np.logaddexp(0, (points[:, 2] - depth) / softness)
    points[:, 2] = heights - heights.min()
    thing.data.vertices.foreach_set("co", points.ravel())
    thing.data.update()


def _body_marks(points: Any, seated: bool) -> dict[str, Any]:
    height = points[:, 2].max()
    marks = {"head": np.append(points[points[:, 2] > height - 0.03, :2].mean(axis=0), height)}
    if seated:
        # The underside of the rearmost hand's breadth of the body is what meets the chair.
        trunk = points[(points[:, 2] > 0.2 * height) & (points[:, 2] < 0.5 * height)]
        rear = trunk[trunk[:, 1] > trunk[:, 1].max() - 0.2]
        lowest = rear[:, 2].min()
        marks["seat"] = np.append(rear[rear[:, 2] < lowest + 0.08, :2].mean(axis=0), lowest + 0.015)
    return marks


def _credit(pieces: list[Piece], sources: Path) -> Credit:
    credits = [furniture.credit(sources, piece.model) for piece in pieces if piece.model] or [OWN_WORK]
    return Credit(
        ", ".join(dict.fromkeys(credit.author for credit in credits)),
        " AND ".join(dict.fromkeys(credit.licence for credit in credits)),
        "; ".join(dict.fromkeys(credit.source for credit in credits)),
    )
