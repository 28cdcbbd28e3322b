"""A Blender scene built from boxes and tubes, and its level camera. x runs right, y away and z up."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from math import radians
from pathlib import Path
from typing import Any

import bpy
import mathutils.bvhtree
import numpy as np

from tools.starter.backgrounds.library import Library
from tools.starter.backgrounds.materials import Material, Vector
from tools.starter.backgrounds.plate import LABEL_WIDTH, Array, View, label

Span = tuple[float, float]
Box = tuple[Span, Span, Span]
HEADROOM = 1  # stops by which renders are underexposed, so that highlights survive 8 bits
BOX_FACES = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))


@dataclass
class Fitting:
    """A thing that is part of the set, and the clear space on it where something could be put."""

    noun: str
    box: Box
    clear: Box | None = None


class Stage:
    def __init__(self, view: View, library: Library) -> None:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        self.view, self.library = view, library
        self.fittings: list[Fitting] = []
        self.wall = 0.0  # the y of the wall that the camera looks at
        self.rng = np.random.default_rng(1)
        self.scene = bpy.context.scene
        self.scene.world = bpy.data.worlds.new("world")
        lens = bpy.data.cameras.new("camera")
        lens.lens = lens.sensor_width * view.focal_share
        lens.shift_y = (view.horizon - view.height / 2) / view.width
        self.scene.camera = self._add(lens)
        self.stand(0, 0)

    def stand(self, x: float, y: float, ground: float = 0, turn: float = 0) -> None:
        """Put the camera over a point of the plane at height `ground`, turned `turn` degrees to the left."""
        self.scene.camera.location = (x, y, ground + self.view.eye)
        self.scene.camera.rotation_euler = (radians(90), 0, radians(turn))

    def note(self, noun: str, x: Span, y: Span, z: Span, clear: Box | None = None) -> None:
        """List a thing among the set's furniture. This draws nothing."""
        self.fittings.append(Fitting(noun, (x, y, z), clear))

    def mesh(
        self, points: Sequence[Vector], faces: Sequence[Sequence[int]], material: Material, region: str | None = None
    ) -> Any:
        data = bpy.data.meshes.new("mesh")
        data.from_pydata(points, [], faces)
        data.materials.append(material.data)
        thing = self._add(data)
        thing["label"] = label(region)
        return thing

    def boxes(self, boxes: Iterable[Box], material: Material, bevel: float = 0, region: str | None = None) -> None:
        points = [corner for x, y, z in boxes for corner in product(sorted(x), sorted(y), sorted(z))]
        faces = [[first + corner for corner in face] for first in range(0, len(points), 8) for face in BOX_FACES]
        thing = self.mesh(points, faces, material, region)
        if bevel:
            modifier = thing.modifiers.new("bevel", "BEVEL")
            modifier.width, modifier.segments = bevel, 2

    def box(self, x: Span, y: Span, z: Span, material: Material, bevel: float = 0, region: str | None = None) -> None:
        self.boxes([(x, y, z)], material, bevel, region)

    def frame(self, x: Span, y: Span, z: Span, bar: float, material: Material, panes: tuple[int, int] = (1, 1)) -> None:
        """An upright frame with glazing bars, which differ in depth because coincident faces render black."""
        left, right, low, high = x[0] + bar, x[1] - bar, z[0] + bar, z[1] - bar
        parts = [((x[0], left), y, z), ((right, x[1]), y, z)]
        parts += [((left, right), y, (z[0], low)), ((left, right), y, (high, z[1]))]
        for at in np.linspace(left, right, panes[0] + 1)[1:-1]:
            parts.append(((at - 0.4 * bar, at + 0.4 * bar), (y[0] + 0.002, y[1]), (low, high)))
        for at in np.linspace(low, high, panes[1] + 1)[1:-1]:
            parts.append(((left, right), (y[0] + 0.004, y[1]), (at - 0.22 * bar, at + 0.22 * bar)))
        self.boxes(parts, material, 0.003)

    def card(self, x: Span, y: float, z: Span, material: Material, region: str | None = None) -> Any:
        return self.mesh(
            [(x[0], y, z[0]), (x[1], y, z[0]), (x[1], y, z[1]), (x[0], y, z[1])], [range(4)], material, region
        )

    def tube(self, points: Sequence[Vector], radius: float, material: Material) -> None:
        curve = bpy.data.curves.new("tube", "CURVE")
        curve.dimensions, curve.bevel_depth, curve.use_fill_caps = "3D", radius, True
        spline = curve.splines.new("POLY")
        spline.points.add(len(points) - 1)
        for point, place in zip(spline.points, points, strict=True):
            point.co = (*place, 1)
        curve.materials.append(material.data)
        self._add(curve)

    def pave(
        self, x: Span, y: Span, size: Span, joint: float, material: Material, region: str, stagger: float = 0
    ) -> None:
        """Planks, tiles or slabs whose tops are at z = 0; each row is shifted by `stagger` of a length."""
        pieces = []
        for row, near in enumerate(np.arange(*y, size[1])):
            for left in np.arange(x[0] - row * stagger % 1 * size[0], x[1], size[0]):
                pieces.append(((left, left + size[0] - joint), (near, near + size[1] - joint), (-0.02, 0.0)))
        self.boxes(pieces, material, 0, region)
        self.box(x, y, (-0.05, -0.0012), Material((104, 96, 86), 0.9), 0, region)

    def light(self, kind: str, place: Vector, target: Vector, power: float, size: float, color: Vector) -> None:
        """An `AREA` light `size` metres across, or a `SUN` `size` degrees across."""
        data = bpy.data.lights.new("light", kind)
        data.energy, data.color = power, color
        setattr(data, *(("angle", radians(size)) if kind == "SUN" else ("size", size)))
        lamp = self._add(data)
        lamp.location, lamp.visible_camera = place, False
        lamp.rotation_euler = (mathutils.Vector(place) - mathutils.Vector(target)).to_track_quat("Z", "Y").to_euler()

    def ambient(self, color: Vector) -> None:
        self.scene.world.node_tree.nodes["Background"].inputs[0].default_value = (*color, 1)

    def render(self, path: Path, width: int, samples: int) -> None:
        scene, cycles = self.scene, self.scene.cycles
        scene.render.engine, scene.render.film_transparent = "CYCLES", True
        scene.render.resolution_x, scene.render.resolution_y = width, width * 3 // 4
        scene.render.filepath, scene.render.dither_intensity = str(path), 0
        scene.view_settings.view_transform, scene.view_settings.exposure = "Standard", -HEADROOM
        cycles.samples, cycles.use_adaptive_sampling, cycles.use_denoising = samples, False, True
        cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces = 3, 2, 2
        cycles.caustics_reflective = cycles.caustics_refractive = cycles.use_light_tree = False
        cycles.sample_clamp_indirect, cycles.filter_width = 3, 1.2
        cycles.denoising_prefilter, cycles.denoising_quality = "FAST", "BALANCED"
        bpy.ops.render.render(write_still=True)

    def labels(self) -> Array:
        """The region that each ray from the camera meets first."""
        view, graph = self.view, bpy.context.evaluated_depsgraph_get()
        points: list[Any] = []
        faces: list[list[int]] = []
        owners: list[int] = []
        for thing in (thing for thing in self.scene.objects if thing.type == "MESH"):
            faces += [[len(points) + index for index in face.vertices] for face in thing.data.polygons]
            points += [thing.matrix_world @ vertex.co for vertex in thing.data.vertices]
            owners += [thing.get("label", 0)] * len(thing.data.polygons)
        tree = mathutils.bvhtree.BVHTree.FromPolygons(points, faces)
        camera = self.scene.camera.evaluated_get(graph).matrix_world
        turn, origin, step = camera.to_3x3(), camera.translation, view.width / LABEL_WIDTH
        result = np.zeros((LABEL_WIDTH * 3 // 4, LABEL_WIDTH), np.uint8)
        for row, column in np.ndindex(result.shape):
            ray = ((column + 0.5) * step - view.width / 2, view.horizon - (row + 0.5) * step, -view.focal)
            face = tree.ray_cast(origin, turn @ mathutils.Vector(ray))[2]
            result[row, column] = label("sky") if face is None else owners[face]
        return result

    def _add(self, data: Any) -> Any:
        thing = bpy.data.objects.new(data.name, data)
        self.scene.collection.objects.link(thing)
        return thing
