"""Reading a glTF 2 or GLB file. trimesh reads the geometry; materials are read here, where pictures are vetted."""

from __future__ import annotations

import base64
import io
import json
import struct
from functools import cache
from typing import Any
from urllib.parse import unquote

import numpy as np
from PIL import Image
from trimesh.exchange.gltf import load_gltf

from scenec.assets.records import Json, SolidPart
from scenec.base import limits
from scenec.base.records import replace
from scenec.importers.models.assembly import Piece
from scenec.importers.models.model_files import ModelFiles, check_triangles
from scenec.importers.models.primitives import moved, pieces_of, shares, to_srgb
from scenec.importers.unusable import Unusable

_COMPRESSIONS = {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"}
_CLEAREST_GLASS = 0.2  # the opacity of a material that transmits all light
_MOST_VALUES = 12 * limits.MODEL_TRIANGLES  # in all accessors: a triangle's corners, with normals, uvs and colours
_NO_TRIANGLES = np.zeros((0, 3, 3))


def read_gltf(files: ModelFiles) -> list[Piece]:
    header, binary = _chunks(files.read(files.model))
    _check(header)
    buffers = [_content(entry["uri"], files) if "uri" in entry else binary for entry in header.get("buffers", [])]
    if None in buffers:
        raise Unusable("glTF model whose .bin file is missing")
    materials = _Materials(header, buffers, files)
    bare = header | {
        "buffers": [{"uri": str(number)} for number in range(len(buffers))],
        "materials": [{"name": str(number)} for number in range(len(header.get("materials", [])))],
        "images": [],
    }
    named: Any = {str(number): buffer for number, buffer in enumerate(buffers)}
    loaded = load_gltf(io.BytesIO(json.dumps(bare).encode()), resolver=named)
    shapes = {name: shape for name, shape in loaded["geometry"].items() if len(shape.get("faces", ()))}
    drawn = [edge for edge in loaded["graph"] if edge.get("geometry") in shapes]
    check_triangles(sum(len(shapes[edge["geometry"]]["faces"]) for edge in drawn))
    frames = {loaded["base_frame"]: np.eye(4)}
    for edge in loaded["graph"]:  # parents come first
        frames[edge["frame_to"]] = frames[edge["frame_from"]] @ edge["matrix"]
    pieces = cache(lambda name: _pieces(shapes[name], materials))
    placed = ((piece, frames[edge["frame_to"]]) for edge in drawn for piece in pieces(edge["geometry"]))
    return [moved(piece, frame[:3, :3], frame[:3, 3]) for piece, frame in placed]


def _chunks(content: bytes) -> tuple[Json, bytes]:
    """The JSON, and a GLB's binary chunk."""
    if not content.startswith(b"glTF"):
        return json.loads(content), b""
    end = 20 + struct.unpack_from("<I", content, 12)[0]
    return json.loads(content[20:end]), content[end + 8 :]


def _check(header: Json) -> None:
    if _COMPRESSIONS & {*header.get("extensionsRequired", ())}:
        raise Unusable("compressed glTF model, which must be exported without Draco or meshopt first")
    if not str(header["asset"]["version"]).startswith("2"):
        raise Unusable("glTF model that is not of version 2")
    viewed = sum(abs(view["byteLength"]) for view in header.get("bufferViews", ()))
    counts = [abs(entry["count"]) for entry in header.get("accessors", ())]
    primitives = (primitive for mesh in header.get("meshes", ()) for primitive in mesh["primitives"])
    used = sum(counts[number] for primitive in primitives for number in primitive["attributes"].values())
    if max(sum(counts), used / 4) > _MOST_VALUES or viewed > limits.MODEL_BYTES:
        raise Unusable(f"model over {limits.MODEL_TRIANGLES:,} triangles")


def _content(uri: str, files: ModelFiles) -> bytes | None:
    return base64.b64decode(uri.partition(",")[2]) if uri.startswith("data:") else files.named(unquote(uri))


def _pieces(shape: Json, materials: _Materials) -> list[Piece]:
    visual, colours, uvs = shape.get("visual"), shape.get("vertex_colors"), None
    if visual is None:
        look = Piece(SolidPart("body", (0.8, 0.8, 0.8) if colours is None else (1, 1, 1)), _NO_TRIANGLES)
    else:
        number, colours = int(visual.material.name), visual.vertex_attributes.get("color")
        look = materials.look(number)
        uvs = None if visual.uv is None else materials.mapped(number, visual.uv * (1, -1) + (0, 1))
    colours = None if colours is None else to_srgb(shares(colours))
    return pieces_of(look, shape["faces"], shape["vertices"], shape.get("vertex_normals"), uvs, colours)


class _Materials:
    def __init__(self, header: Json, buffers: list[Any], files: ModelFiles) -> None:
        self._header, self._buffers, self._files = header, buffers, files
        self._image = cache(self._read_image)

    def look(self, number: int) -> Piece:
        material, pbr = self._header["materials"][number], self._pbr(number)
        *colour, alpha = pbr.get("baseColorFactor", (1, 1, 1, 1))
        mode = material.get("alphaMode", "OPAQUE")
        clear = material.get("extensions", {}).get("KHR_materials_transmission", {}).get("transmissionFactor", 0)
        opacity = (alpha if mode == "BLEND" else 1) * (1 - clear * (1 - _CLEAREST_GLASS))
        finish = np.array([1, pbr.get("roughnessFactor", 1), pbr.get("metallicFactor", 1)], float)
        if finishes := self._texture(pbr.get("metallicRoughnessTexture"), is_cut=False):
            finish *= np.asarray(finishes)[..., :3].mean(axis=(0, 1)) / 255
        red, green, blue, roughness, metallic, opacity = np.clip(
            [*to_srgb(colour), *finish[1:], opacity], 0, 1
        ).tolist()
        part = SolidPart(str(material.get("name") or "body"), (red, green, blue), None, roughness, metallic, opacity)
        if roughness == metallic == 1:  # the format's defaults, left by exporters that know of no metals
            part = replace(part, roughness=0.7, metallic=0)
        return Piece(part, _NO_TRIANGLES, texture=self._texture(pbr.get("baseColorTexture"), mode != "OPAQUE"))

    def mapped(self, number: int, uvs: np.ndarray) -> np.ndarray:
        change = self._pbr(number).get("baseColorTexture", {}).get("extensions", {}).get("KHR_texture_transform", {})
        cos, sin = np.cos(change.get("rotation", 0)), np.sin(change.get("rotation", 0))
        return np.asarray(uvs * change.get("scale", 1) @ [[cos, -sin], [sin, cos]] + change.get("offset", 0))

    def _pbr(self, number: int) -> Json:
        material = self._header["materials"][number]
        older = material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness", {})
        names = {"diffuseFactor": "baseColorFactor", "diffuseTexture": "baseColorTexture"}
        return {new: older[old] for old, new in names.items() if old in older} | dict(
            material.get("pbrMetallicRoughness", {})
        )

    def _texture(self, reference: Json | None, is_cut: bool) -> Image.Image | None:
        if reference is None:
            return None
        texture = self._header["textures"][reference["index"]]
        sources = [each["source"] for each in (texture, *texture.get("extensions", {}).values()) if "source" in each]
        return self._image(sources[0], is_cut) if sources else None

    def _read_image(self, number: int, is_cut: bool) -> Image.Image | None:
        entry = self._header["images"][number]
        if "uri" in entry:
            content = _content(entry["uri"], self._files)
        else:
            view = self._header["bufferViews"][entry["bufferView"]]
            content = self._buffers[view["buffer"]][view.get("byteOffset", 0) :][: view["byteLength"]]
        image = self._files.texture(str(entry.get("name") or entry.get("uri") or number)[:60], content)
        return image if is_cut or image is None else image.convert("RGB")
