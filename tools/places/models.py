"""What places borrow: the built-in solids, Sweet Home 3D's furniture, and photographs of plants and landscapes."""

from __future__ import annotations

import tempfile
import zipfile
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import numpy as np
from PIL import Image

from scenec.assets.library import CLIPART, STARTER, built_in
from scenec.assets.mesh import mesh_of
from scenec.assets.pixels import texture_pixels
from scenec.assets.records import Credit
from scenec.importers.models.assembly import Piece
from scenec.importers.models.model_files import ModelFiles
from scenec.importers.models.normals import creased_normals
from scenec.importers.models.obj import read_obj
from scenec.importers.models.soup import unit
from tools.places.colours import brightened, linear
from tools.places.looks import Material, drawn
from tools.places.meshes import Patch, Shape
from tools.places.tracing.atlas import add_texture
from tools.starter.furniture_catalogue import catalogue

_CLEAR = 0.6  # a part that is less opaque is left out
_LIGHTEST = 0.93


class Model(NamedTuple):
    """It stands on the origin, with its front toward +z."""

    patches: list[Patch]
    painted: list[bool]  # for each patch, whether it takes an asked colour
    height: float
    credit: Credit


@cache
def model_named(name: str, sources: Path, is_clipart: bool) -> Model:
    """Return a library's model, named as `scopia/ficus`, or a built-in solid, named as `sofa-1` for `sofa-solid-1`."""
    pieces, credit = library_pieces(name, sources) if "/" in name else _solid_pieces(name, is_clipart)
    pieces = [piece for piece in pieces if piece.part.opacity >= _CLEAR]
    brightens = is_clipart and "/" in name
    numbers: dict[int, int] = {}
    patches = []
    for piece in pieces:
        part, material = piece.part, Material(roughness=max(piece.part.roughness, 0.2), metal=piece.part.metallic)
        if piece.texture is not None and piece.uvs is not None:
            if id(piece.texture) not in numbers:
                numbers[id(piece.texture)] = picture_texture(piece.texture, brightens)
            has_holes = piece.texture.mode == "RGBA" and piece.texture.getchannel("A").getextrema() != (255, 255)
            material = material._replace(texture=numbers[id(piece.texture)], holes=has_holes)
        colour = linear(np.minimum(brightened(part.color) if brightens else part.color, _LIGHTEST))
        assert piece.normals is not None
        shape = Shape(piece.points.astype(np.float32), piece.normals.astype(np.float32))
        patches.append(Patch(shape, colour, drawn(material) if is_clipart else material, piece.uvs))
    height = max(float(piece.points[..., 1].max()) for piece in pieces)
    return Model(patches, [piece.part.recolor for piece in pieces], height, credit)


def picture_texture(image: Image.Image, brightens: bool = False) -> int:
    pixels = np.asarray(image.convert("RGBA"), np.float32) / 255
    return add_texture(linear(brightened(pixels[..., :3]) if brightens else pixels[..., :3]), pixels[..., 3])


@cache
def library_pieces(name: str, sources: Path) -> tuple[list[Piece], Credit]:
    entry = catalogue(sources)[name]
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(entry.archive) as files:
        prefix = f"{PurePosixPath(entry.member).parent}/"
        files.extractall(folder, [member for member in files.namelist() if member.startswith(prefix)])
        pieces = read_obj(ModelFiles(Path(folder, entry.member), Path(folder)))
    turn = np.reshape(entry.rotation, (3, 3)).T
    corners = np.concatenate([piece.points.reshape(-1, 3) for piece in pieces]) @ turn
    low, high = corners.min(axis=0), corners.max(axis=0)
    scale, base = np.take(entry.size, [0, 2, 1]) / np.maximum(high - low, 1e-9), (low + high) / 2
    base[1] = low[1]
    fitted = []
    for piece in pieces:
        points = (piece.points @ turn - base) * scale
        normals = creased_normals(points) if piece.normals is None else unit(piece.normals @ turn / scale)
        fitted.append(Piece(piece.part, points, normals, piece.uvs, piece.texture))
    return fitted, entry.credit


def _solid_pieces(name: str, is_clipart: bool) -> tuple[list[Piece], Credit]:
    asset_id = "-solid-".join(name.rsplit("-", 1))
    asset = built_in(CLIPART if is_clipart else STARTER).solid(asset_id) or built_in(STARTER).solid(asset_id)
    if asset is None:
        raise KeyError(f"there is no solid named {asset_id}")
    record, mesh, pieces = asset.record, mesh_of(asset), []
    images = {n: Image.fromarray(texture_pixels(asset, n)) for part in record.parts if (n := part.texture) is not None}
    for number, part in enumerate(record.parts):
        own = mesh.triangles[mesh.parts == number]
        if len(own) and part.only_when in (None, "open" if record.usually_open else "shut"):
            image = None if part.texture is None else images[part.texture]
            pieces.append(Piece(part, mesh.points[own], mesh.normals[own], mesh.uvs[own], image))
    return pieces, record.credit
