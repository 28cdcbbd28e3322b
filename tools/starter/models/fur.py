"""Growing hair on an animal."""

from __future__ import annotations

from typing import Any

import bpy
import numpy as np
from mathutils.kdtree import KDTree

from tools.starter.furniture import shader, vertices
from tools.starter.models import coat, finishes
from tools.starter.models.finishes import add_node
from tools.starter.models.recipes import read_table

HAIRS = 150_000
ALONG = np.array([0, 0.5, 1])[None, :, None]  # the points of a hair


def remember_rest(thing: Any) -> None:
    """Keep the unposed positions on the mesh, so that markings follow the skin through posing and subdivision."""
    rest = vertices(thing) * 100
    thing.data.attributes.new("rest", "FLOAT_VECTOR", "POINT").data.foreach_set("vector", rest.ravel())


def grow(thing: Any, model: str, name: str) -> None:
    coats, mesh = read_table("coats"), thing.data
    body, points = coats["bodies"][model], vertices(thing)
    rest = _read(mesh.attributes["rest"].data, "vector", 3)
    skin = next(material for material in mesh.materials if finishes.texture_of(material))
    slots = _read(mesh.loop_triangles, "material_index", 1, np.int32)[:, 0]
    triangles = _read(mesh.loop_triangles, "vertices", 3, np.int32)[slots == mesh.materials.find(skin.name)]
    pelt = coat.design(rest, _texture_colors(mesh, skin), body, coats[name])
    _tint(mesh, "POINT", skin, pelt.colors, pelt.wet)

    if len(triangles) < len(slots):
        pelt.lengths[:] *= _clear_of(points, np.setdiff1d(np.arange(len(points)), triangles))
    # Subdivision thins the limbs and shortens the ears. Give them back their bulk.
    points[:, 2] += pelt.rise
    points += 0.3 * pelt.lengths[:, None] * _read(mesh.vertex_normals, "vector", 3)
    mesh.vertices.foreach_set("co", points.ravel())
    mesh.update()

    random = np.random.default_rng(0)
    sides = points[triangles[:, 1:]] - points[triangles[:, :1]]
    lengths = pelt.lengths[triangles].mean(axis=1)
    # Short hair must be denser to cover the skin.
    density = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1) * (lengths > 6e-4) / (lengths + 0.004)
    chosen = random.choice(len(triangles), HAIRS, p=density / density.sum())
    corners, shares = triangles[chosen], random.dirichlet((1, 1, 1), HAIRS)

    def at_roots(values: Any) -> Any:
        return np.einsum("nk,nk...->n...", shares, values[corners])

    roots, normals = at_roots(rest), _unit(at_roots(_read(mesh.vertex_normals, "vector", 3)))
    comb = _comb(roots, rest[corners[:, 1:]] - rest[corners[:, :1]], sides[chosen], body["nose"])
    tufts = np.stack([coat.clouds(roots + shift, 0.9 * body["length"]) for shift in (0, 31, 67)], axis=1)
    way = _unit(comb + 0.32 * tufts + random.normal(0, 0.13, (HAIRS, 3)))
    lift = normals * body.get("lift", 0.42) * (1 + 0.35 * tufts[:, :1])
    length = (at_roots(pelt.lengths) * random.uniform(0.6, 1.25, HAIRS))[:, None, None]
    strands = at_roots(points)[:, None] + length * ALONG * (way[:, None] + lift[:, None] * (1.3 - 0.5 * ALONG))
    shade = random.uniform(0.75, 1.3, (HAIRS, 1)) * (1 + 0.16 * tufts[:, 1:2])
    _add_hair(strands, 1.7e-4 * body["length"] ** 0.7, np.minimum(at_roots(pelt.colors) * shade, 0.93))
    if "whiskers" in body:
        whiskers = _whiskers(points, rest, body, random)
        _add_hair(whiskers, 2.2e-4, np.full((len(whiskers), 3), 0.75))


def _clear_of(points: Any, bare: Any) -> Any:
    """Falls to 0 near the `bare` vertices, such as modelled eyes, so that hair does not hide them."""
    tree = KDTree(len(bare))
    for index in bare:
        tree.insert(points[index], index)
    tree.balance()
    return np.clip(np.array([tree.find(point)[2] for point in points]) / 0.02 - 0.2, 0, 1)


def _comb(roots: Any, rest_sides: Any, posed_sides: Any, nose: Any) -> Any:
    """Hair lies away from the nose and downward on the unposed body; each triangle carries that into the pose."""
    flow = _unit(roots - nose) + np.array([0, 0.15, -0.35])
    in_triangle = np.einsum("ni,nik->nk", flow, np.linalg.pinv(rest_sides))
    return _unit(np.einsum("nk,nki->ni", in_triangle, posed_sides))


def _whiskers(points: Any, rest: Any, body: dict[str, Any], random: Any) -> Any:
    head = np.linalg.norm(rest - body["nose"], axis=1) < 4
    to_pose = np.linalg.lstsq(np.c_[rest[head], np.ones(head.sum())], points[head], rcond=None)[0]
    strands = []
    for side in (-1, 1):
        for fan in np.linspace(-0.35, 0.3, 7):
            root = np.add(body["nose"], (side * 1.1, 0.8, fan - 0.8))
            reach = np.array([side, 0.15, fan]) * body["whiskers"] * random.uniform(0.7, 1)
            strands.append(np.c_[root + ALONG[0] * reach - ALONG[0] ** 2 * (0, -0.5, 1), np.ones(3)] @ to_pose)
    return np.array(strands)


def _add_hair(strands: Any, radius: float, colors: Any) -> None:
    curves, material = bpy.data.hair_curves.new("fur"), bpy.data.materials.new("fur")
    curves.add_curves([3] * len(strands))
    curves.attributes["position"].data.foreach_set("vector", strands.ravel())
    radii = np.tile([radius, 0.75 * radius, 0.2 * radius], len(strands))
    curves.attributes.new("radius", "FLOAT", "POINT").data.foreach_set("value", radii)
    curves.materials.append(material)
    _tint(curves, "CURVE", material, colors, np.full(len(strands), 0.3))
    # Real hair passes light on; with few bounces a little glow stands in for that.
    inputs = shader(material).inputs
    material.node_tree.links.new(finishes.source_of(inputs["Base Color"]), inputs["Emission Color"])
    inputs["Emission Strength"].default_value, material.cycles.emission_sampling = 0.05, "NONE"
    bpy.context.scene.collection.objects.link(bpy.data.objects.new("fur", curves))


def _tint(data: Any, domain: str, material: Any, colors: Any, wet: Any) -> None:
    data.attributes.new("tint", "FLOAT_COLOR", domain).data.foreach_set("color", np.c_[colors, wet].ravel())
    tree, inputs = material.node_tree, shader(material).inputs
    tint = add_node(tree, "Attribute", {}, attribute_name="tint").outputs
    tree.links.new(tint["Color"], inputs["Base Color"])
    for name, dry, soaked in (("Roughness", 0.65, 0.06), ("Specular IOR Level", 0.05, 0.5)):
        tree.links.new(add_node(tree, "MapRange", {0: tint["Alpha"], 3: dry, 4: soaked}).outputs[0], inputs[name])


def _texture_colors(mesh: Any, material: Any) -> Any:
    texels = finishes.texels(finishes.texture_of(material))
    u, v = np.minimum(_read(mesh.uv_layers[0].data, "uv", 2).T % 1, 0.9999)
    colors = np.zeros((len(mesh.vertices), 3))
    owners = _read(mesh.loops, "vertex_index", 1, np.int32)[:, 0]
    colors[owners] = texels[(v * texels.shape[0]).astype(int), (u * texels.shape[1]).astype(int)]
    return colors


def _read(items: Any, field: str, width: int, kind: Any = np.float32) -> Any:
    values = np.empty(len(items) * width, kind)
    items.foreach_get(field, values)
    return values.reshape(-1, width)


def _unit(vectors: Any) -> Any:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
