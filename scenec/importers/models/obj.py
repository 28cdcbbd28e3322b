"""Reading a Wavefront OBJ file and its materials, through trimesh."""

from __future__ import annotations

import io
import re
from functools import cache
from typing import Any

import numpy as np
from trimesh.exchange.obj import load_obj
from trimesh.geometry import triangulate_quads

from scenec.assets.records import Json, SolidPart
from scenec.importers.models.assembly import Piece
from scenec.importers.models.model_files import ModelFiles, check_triangles
from scenec.importers.models.primitives import pieces_of

_LIBRARY = re.compile(r"^mtllib (.+)$", re.MULTILINE)
_COMMENT = re.compile(r"^#.*$", re.MULTILINE)
_MAP_OPTION = re.compile(r"-\w+(?: (?:-?[\d.]+|on|off)(?= ))* ")
_SHINIEST = 0.25  # the least roughness; OBJ's highlights were made for viewers that reflect nothing else


def read_obj(files: ModelFiles) -> list[Piece]:
    content = files.read(files.model)
    check_triangles(content.count(b"\nf "))
    text = _tidied(content)
    # trimesh is given the materials as one text, with their pictures under a key that it will not try to open.
    library = re.sub(r"(?im)^map_kd ", "picture ", "\n".join(_library(name, files) for name in _LIBRARY.findall(text)))
    named: Any = {"materials": library}
    loaded = load_obj(io.StringIO(f"mtllib materials\n{text}"), resolver=named)
    texture = cache(lambda name: files.texture(name, files.named(name)))
    pieces = []
    for shape in loaded.get("geometry", {}).values():
        visual, colours = shape["visual"], shape.get("vertex_colors")
        settings = {} if visual is None else visual.material.kwargs | {"name": visual.material.name}
        image = texture(_MAP_OPTION.sub("", " ".join(settings["picture"]))) if "picture" in settings else None
        look = Piece(_part(settings, image is not None or colours is not None), np.zeros((0, 3, 3)), texture=image)
        uvs = None if visual is None or visual.uv is None else visual.uv[:, :2] * (1, -1) + (0, 1)
        if colours is not None and colours.max() > 1:
            colours = colours / 255
        if len(faces := triangulate_quads(shape["faces"])):
            pieces += pieces_of(look, faces, shape["vertices"], shape.get("vertex_normals"), uvs, colours)
    check_triangles(sum(len(piece.points) for piece in pieces))
    return pieces


def _tidied(content: bytes) -> str:
    """The text with one space between words, and no comments."""
    lines = content.decode("utf-8-sig", errors="replace").splitlines()
    return _COMMENT.sub("", "\n".join(" ".join(line.split()) for line in lines))


def _library(name: str, files: ModelFiles) -> str:
    content = files.named(name)
    if content is None:
        files.notes.append(f"its materials are left out, since {name!r} is not there")
    return _tidied(content or b"")


def _part(settings: Json, has_own_colours: bool) -> SolidPart:
    def number(key: str, usual: float) -> float:
        return float(np.ravel(settings.get(key, usual))[-1])

    colour = 1.0 if has_own_colours else settings.get("kd", 0.8)
    red, green, blue = np.clip(np.resize(colour, 3), 0, 1).tolist()
    roughness = (2 / (max(number("ns", 0), 0) + 2)) ** 0.25 if number("ks", 0) > 0.1 else 0.8
    opacity = float(np.clip(number("d", 1), 0, 1))
    return SolidPart(settings.get("name") or "body", (red, green, blue), None, max(roughness, _SHINIEST), 0, opacity)
