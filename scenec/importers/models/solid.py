"""A user's model as a solid."""

from __future__ import annotations

import struct

import numpy as np

from scenec.assets.records import Credit, Json, Solid, SolidPart
from scenec.base import limits
from scenec.base.records import replace
from scenec.importers.analysis.colours import colour_shares, main_colours
from scenec.importers.models.assembly import MOST_PARTS, SPARE_TRIANGLES, Assembly, Piece, assemble
from scenec.importers.models.gltf import read_gltf
from scenec.importers.models.model_files import ModelFiles
from scenec.importers.models.obj import read_obj
from scenec.importers.models.placing import placed
from scenec.importers.models.soup import area_vectors
from scenec.importers.models.spaces import find_spaces
from scenec.importers.models.tidying import tidied
from scenec.importers.unusable import Unusable
from scenec.knowledge import lexicon

READERS = {".glb": read_gltf, ".gltf": read_gltf, ".obj": read_obj}
QUALITY = 0.8
_COLOUR_SAMPLES = 3000
# What a reader raises on a file whose numbers or structure are wrong.
_DAMAGE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    AssertionError,
    ArithmeticError,
    RecursionError,
    struct.error,
)


def own_solid(name: str, noun: str, files: ModelFiles, facts: Json, credit: Credit) -> tuple[Solid, Assembly]:
    """Raises Unusable. Of the sidecar's `facts`, only those that shape the mesh are applied."""
    try:
        with np.errstate(all="ignore"):  # numbers that are not finite are looked for, and refused
            pieces = _pieces(files, noun, facts)
        assembly = assemble(pieces)
    except _DAMAGE as problem:
        files.notes.append(" ".join(str(problem).split())[:100] or type(problem).__name__)
        raise Unusable("damaged model") from None
    colours, parts = _colours(assembly)
    spaces = find_spaces(assembly.mesh)
    also = tuple(word for word in lexicon.noun(noun).broader if noun.endswith(f" {word}"))  # a "red mug" is a mug
    return Solid(name, noun, assembly.size(False), credit, parts, also, colours, QUALITY, spaces=spaces), assembly


def _pieces(files: ModelFiles, noun: str, facts: Json) -> list[Piece]:
    reader = READERS[files.model.suffix.lower()]
    pieces = reader(files)
    pieces = pieces and tidied(placed(pieces, noun, facts, reader is read_gltf, files.notes))
    if not pieces:
        raise Unusable("model with no faces")
    if len(pieces) > MOST_PARTS:
        raise Unusable(f"model with over {MOST_PARTS} materials")
    if sum(len(piece.points) for piece in pieces) > limits.SOLID_TRIANGLES - 4 * SPARE_TRIANGLES:
        raise Unusable("model in too many small pieces to be thinned")
    return pieces


def _colours(assembly: Assembly) -> tuple[tuple[str, ...], tuple[SolidPart, ...]]:
    """The names of its main colours, and its parts with those of the first marked to take an asked colour."""
    mesh, parts = assembly.mesh, assembly.parts
    areas = np.linalg.norm(area_vectors(mesh.points[mesh.triangles]), axis=1)
    seen = (
        areas * mesh.openness[0][mesh.triangles].mean(axis=1) * np.array([p.opacity for p in parts])[mesh.parts] ** 2
    ).cumsum()
    chosen = np.searchsorted(seen, (np.arange(_COLOUR_SAMPLES) + 0.5) / _COLOUR_SAMPLES * seen[-1])
    weights = np.random.default_rng(0).dirichlet((1, 1, 1), _COLOUR_SAMPLES)[..., None]
    owners, uvs = mesh.parts[chosen], (mesh.uvs[mesh.triangles[chosen]] * weights).sum(axis=1)
    pixels = np.array([part.color for part in parts])[owners] * 255.0
    for number, part in enumerate(parts):
        if part.texture is not None:
            texture = assembly.textures[part.texture]
            column, row = (np.floor(uvs[owners == number] * texture.size).astype(int) % texture.size).T
            pixels[owners == number] *= np.asarray(texture)[row, column, :3] / 255
    names = main_colours(colour_shares(pixels), painted=True)
    shares = [colour_shares(pixels[owners == number]).get(names[0], 0) for number in range(len(parts))]
    marked = (replace(part, recolor=share >= max(shares) / 2) for part, share in zip(parts, shares, strict=True))
    return tuple(names), tuple(marked)
