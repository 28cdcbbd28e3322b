"""The lights, and the two exposures of each subject: its picture and its contact shadow."""

from __future__ import annotations

import tempfile
from math import radians
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix, Vector

from tools.starter.furniture import shader
from tools.starter.models.camera import Camera
from tools.starter.models.finishes import add_node

KEY = (-0.58, -0.58, 0.62)  # toward the key light: right, away from the camera, up
KEY_STRENGTH = 3.1
# Brightness against the sine of the elevation. The dark band is a skyline for paint and metal to reflect.
SKY = ((-1.0, 0.3), (0.0, 0.22), (0.09, 0.2), (0.13, 0.95), (0.5, 0.6), (1.0, 0.6))


def clear() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)


def photograph(camera: Camera, samples: int, stands: bool) -> Any:
    """Linear, premultiplied RGBA."""
    scene = _prepare(camera, samples)
    _set_sky(scene, SKY)
    sun = bpy.data.objects.new("key", bpy.data.lights.new("key", "SUN"))
    right, up = camera.axes[0], np.array([0, 0, 1])
    sun.rotation_euler = Vector(np.array(KEY) @ [right, np.cross(up, right), up]).to_track_quat("Z", "Y").to_euler()
    sun.data.energy, sun.data.angle = KEY_STRENGTH, radians(28)
    scene.collection.objects.link(sun)
    props = [sun]
    if stands:
        props.append(_ground(camera, 0.27))
        props[-1].visible_camera = False
    pixels = _render(scene)
    for prop in props:
        bpy.data.objects.remove(prop)
    return pixels


def occlusion(camera: Camera) -> Any:
    """The share of an even sky that the subject hides from each point of the ground."""
    scene = _prepare(camera, 40)
    _set_sky(scene, ((-1.0, 1.0), (1.0, 1.0)))
    scene.cycles.max_bounces = 0
    for thing in scene.objects:
        thing.visible_camera = False
        thing.hide_render = thing.type == "CURVES"
    _ground(camera, 1.0)
    pixels = _render(scene)
    return np.clip(pixels[..., 3] - pixels[..., 1], 0, 1)


def _prepare(camera: Camera, samples: int) -> Any:
    scene = bpy.context.scene
    render, cycles = scene.render, scene.cycles
    render.engine, render.film_transparent = "CYCLES", True
    render.resolution_x, render.resolution_y = width, height = camera.size
    render.image_settings.file_format = "OPEN_EXR"
    cycles.samples, cycles.use_adaptive_sampling, cycles.filter_width = samples, False, 1.3
    cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces, cycles.transparent_max_bounces = 4, 3, 3, 24
    cycles.caustics_reflective = cycles.caustics_refractive = cycles.use_light_tree = False
    cycles.use_denoising, cycles.denoising_prefilter, cycles.denoising_quality = True, "FAST", "BALANCED"

    lens, longest = bpy.data.cameras.new("camera"), max(camera.size)
    lens.lens = camera.focal * lens.sensor_width / longest
    lens.shift_x, lens.shift_y = (width / 2 - camera.centre[0]) / longest, (camera.centre[1] - height / 2) / longest
    lens.clip_start, lens.clip_end = camera.distance / 20, camera.distance * 50
    scene.camera = bpy.data.objects.new("camera", lens)
    scene.camera.matrix_world = Matrix.Translation(camera.position) @ Matrix(camera.axes.T.tolist()).to_4x4()
    scene.collection.objects.link(scene.camera)
    return scene


def _set_sky(scene: Any, stops: tuple[tuple[float, float], ...]) -> None:
    scene.world = bpy.data.worlds.new("sky")
    scene.world.cycles.sampling_method = "NONE"
    tree = scene.world.node_tree
    sine = add_node(tree, "SeparateXYZ", {0: add_node(tree, "TexCoord", {}).outputs["Generated"]}).outputs["Z"]
    ramp = add_node(tree, "ValToRGB", {0: add_node(tree, "MapRange", {0: sine, 1: -1.0}).outputs[0]})
    for place, _ in stops[1:-1]:
        ramp.color_ramp.elements.new((place + 1) / 2)
    for element, (_, brightness) in zip(ramp.color_ramp.elements, stops, strict=True):
        element.color = (brightness, brightness, brightness, 1)
    tree.links.new(ramp.outputs[0], tree.nodes["Background"].inputs["Color"])


def _ground(camera: Camera, albedo: float) -> Any:
    bpy.ops.mesh.primitive_plane_add(size=camera.distance * 20, location=(0, 0, -camera.distance * 1e-4))
    plane, matte = bpy.context.object, bpy.data.materials.new("ground")
    shader(matte).inputs["Base Color"].default_value = (albedo, albedo, albedo, 1)
    shader(matte).inputs["Specular IOR Level"].default_value = 0
    plane.data.materials.append(matte)
    return plane


def _render(scene: Any) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = f"{folder}/render.exr"
        bpy.ops.render.render(write_still=True)
        image = bpy.data.images.load(scene.render.filepath)
        pixels = np.empty(len(image.pixels), np.float32)
        image.pixels.foreach_get(pixels)
    return pixels.reshape(image.size[1], image.size[0], 4)[::-1]
