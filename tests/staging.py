"""Display lists made by hand, and a pack of plain shapes to put in them."""

import cv2
import numpy as np
from PIL import Image
from toys import CREDIT

from scenec.assets import writer
from scenec.assets.mesh import Mesh
from scenec.assets.pixels import cutout_pixels, region_labels
from scenec.assets.reader import Pack
from scenec.assets.records import Background, Cutout, Light, Solid, SolidPart
from scenec.base.records import replace
from scenec.render import render
from scenec.render.layers import Layer, layers_of
from scenec.stage.camera import Camera
from scenec.stage.display import Card, CastShadow, Conditions, DisplayList, Item, Picture, Plate
from scenec.stage.solids import Pose, PosedSolid, SolidState


class Staging:
    """Things are added from far to near, each after what it rests on."""

    def __init__(self, background, width=None, crop=None, style="photo", **conditions):
        record = background.record
        crop = crop or (0, 0, *record.size)
        zoom = (width or crop[2]) / crop[2]
        canvas = round(crop[2] * zoom), round(crop[3] * zoom)
        centre, horizon = (record.size[0] / 2 - crop[0]) * zoom, (record.horizon - crop[1]) * zoom
        self.camera = Camera(canvas, record.focal * zoom, centre, horizon, record.camera_height)
        labels, cell = region_labels(background), canvas[0] / 256
        whole = cv2.resize(labels, record.size, interpolation=cv2.INTER_NEAREST)[crop[1] :, crop[0] :]
        size = 256, round(canvas[1] / cell)
        grid = cv2.resize(whole[: crop[3], : crop[2]], size, interpolation=cv2.INTER_NEAREST)
        plate = Plate(self.camera, record, background, crop, labels, grid, cell, "indoor" in record.attributes)
        self.display = DisplayList(plate, (), style, Conditions(**conditions, graded=frozenset(conditions.values())))

    def solid(self, asset, x, y, z, turn=0, scale=1, is_open=False, **facts):
        pose = Pose(x, y, z, turn, scale)
        return self._add(PosedSolid(SolidState(asset, is_open), pose), pose, z, facts)

    def card(self, asset, x, y, z, height=None, card=None, **facts):
        record, height = asset.record, height or asset.record.height
        column, foot = self.camera.project(x, y, z)
        rows = max(1, round(height * self.camera.focal / z))
        columns = max(1, round(rows * record.size[0] / record.size[1]))
        box = round(column - columns / 2), round(foot) - rows, columns, rows
        shape = Card(
            Picture(asset, None, lambda: cutout_pixels(asset)), box, height, (0.15, 0.9, 0.85, 1), **card or {}
        )
        return self._add(shape, Pose(x, y, z), z - 0.15 * height, facts)

    def _add(self, shape, pose, distance, facts):
        row, name = self.camera.ground_row(pose.z), f"thing{len(self.display.items)}"
        if pose.y <= 0:
            usual = {"footing": "ground", "region": "floor", "on_backdrop": CastShadow()}
        else:
            usual = {"on_backdrop": CastShadow(row), "on_support": CastShadow() if "support" in facts else None}
        item = replace(Item(name, shape, pose, distance, row), **usual | facts)
        self.display = replace(self.display, items=(*self.display.items, item))
        return item.name

    def picture(self):
        return render(self.display).astype(int)

    def layers(self):
        return {layer.name: layer.patch for layer in layers_of(self.display) if isinstance(layer, Layer)}

    def spot(self, x, y, z):
        """The index in a picture of where a point is seen."""
        column, row = self.camera.project(x, y, z)
        return int(row), int(column)


def block(low, high):
    """The points and normals, [triangle, corner, axis], of a box with sharp edges."""
    points, normals = [], []
    for axis in range(3):
        for side in (0, 1):
            corners = np.roll([[side, 0, 0], [side, 1, 0], [side, 1, 1], [side, 0, 1]], axis, axis=1)
            points += [np.where(corners[some], high, low) for some in ([0, 1, 2], [0, 2, 3])]
            normals += [np.tile(np.eye(3)[axis] * (2 * side - 1), (3, 1))] * 2
    return np.array(points, float), np.array(normals)


def sphere(radius=0.5, steps=12):
    """As `block`, standing on the origin."""
    up, around = np.meshgrid(np.linspace(-np.pi / 2, np.pi / 2, steps + 1), np.linspace(0, 2 * np.pi, 2 * steps + 1))
    grid = np.dstack([np.cos(up) * np.cos(around), np.sin(up), np.cos(up) * np.sin(around)])
    a, b, c, d = grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]
    normals = np.concatenate([np.stack(corners, axis=2).reshape(-1, 3, 3) for corners in ((a, b, c), (a, c, d))])
    return radius * (normals + np.array([0, 1, 0])), normals


class Lab:
    """A pack that is written as its assets are asked for."""

    def __init__(self, folder):
        self.folder, self._count = folder, 0
        writer.create_pack(folder, "lab")

    def _id(self):
        self._count += 1
        return f"asset-{self._count}"

    def solid(self, *shapes, parts=None, textures=(), openness=1.0, uvs=lambda points: points[:, :2], **material):
        """`parts` has one for each shape; otherwise all are of the `material`."""
        name, parts = self._id(), parts or [SolidPart("body", **material)] * len(shapes)
        points, normals = (np.concatenate(arrays).reshape(-1, 3) for arrays in zip(*shapes, strict=True))
        numbers = np.repeat(np.arange(len(shapes)), [len(shape[0]) for shape in shapes])
        triangles = np.arange(len(points)).reshape(-1, 3)
        mesh = Mesh(points, normals, uvs(points), np.full((2, len(points)), openness), triangles, numbers)
        record = Solid(name, "block", tuple((np.ptp(points, axis=0) + 0.001).tolist()), CREDIT, tuple(parts))
        writer.add_solid(self.folder, record, mesh, [Image.fromarray(texture) for texture in textures], 100)
        return Pack(self.folder).solid(name)

    def cutout(self, pixels, baked=None, **fields):
        record = Cutout(self._id(), "ball", pixels.shape[1::-1], 1, CREDIT, **fields)
        writer.add_cutout(
            self.folder, record, Image.fromarray(pixels), None if baked is None else Image.fromarray(baked), 100
        )
        return Pack(self.folder).cutout(record.id)

    def disc(self, colour=(200, 20, 20), **fields):
        rows, columns = np.mgrid[:100, :100] - 49.5
        alpha = 255 * np.clip(50.5 - np.hypot(rows, columns), 0, 1)
        return self.cutout(np.dstack([np.broadcast_to(colour, (100, 100, 3)), alpha]).astype(np.uint8), **fields)

    def background(self, pixels=(200, 200, 200), regions=("floor",), split=0, light=None, depths=None, **fields):
        """320 x 240, seen from 2 m up. The rows above `split` are the last of the regions, and the rest the first."""
        light, name = light or Light(-60, 45, 0.6), self._id()
        record = Background(name, (320, 240), regions, 40, 2, (1, 3), 400, CREDIT, light=light, **fields)
        labels = np.ones((240, 320), np.uint8)
        labels[:split] = len(regions)
        picture = np.broadcast_to(pixels, (240, 320, 3)).astype(np.uint8)
        if depths is not None:
            record = replace(record, depth=True)
        writer.add_background(self.folder, record, Image.fromarray(picture), Image.fromarray(labels), 100)
        if depths is not None:
            Image.fromarray((1000 * depths).astype(np.uint16)).save(self.folder / f"backgrounds/{name}.depth.png")
        writer.write_index(self.folder)
        return Pack(self.folder).background(name)
