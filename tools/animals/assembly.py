"""From a species to the files of a rigged solid: unwrapped, painted, shaded, and mirrored into a whole."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

import numpy as np
import xatlas
from PIL import Image
from scipy.ndimage import distance_transform_edt

from scenec.assets import records
from scenec.assets.mesh import Mesh
from scenec.assets.records import Bone, Change, Credit, Rig, Solid, SolidPart, Triple
from scenec.assets.rigs import INFLUENCES, Skin
from scenec.stage.raster import rasterise
from tools.animals.hide import Hide, Mask, rgb
from tools.animals.meshing import Piece
from tools.animals.model import COAT, Finish, Model

CREDIT = Credit("the scenec authors", "CC0-1.0", "modelled in tools/animals")
_QUALITY = 0.68
_TEXTURE_SIDE = {True: 512, False: 384}
_FLIP = np.array([-1, 1, 1])
_METRES = 0.01
_DRAWN_SIZES = (20, 45, 90), (1.3, 1.12, 0.88)  # by the height of its hips: clip art evens out sizes
_FORM = 0.3  # how much darker a photo's coat is in the hollows between muscles
_UV_STEPS = 2048


class Body(Protocol):
    def build(self, is_real: bool) -> Model: ...


class Coat(NamedTuple):
    name: str
    words: str  # with commas between
    paint: Callable[[Hide], None]
    usual: float = 1.0
    young: bool = False


@dataclass(frozen=True)
class Species:
    noun: str
    body: Body
    coats: Sequence[
        Coat
    ]  # the most usual first; one named "white" takes any other colour, or else a bleached copy of the first does
    fur: Callable[[Hide], Mask] | None = None  # its length in centimetres
    hairs: int = 9000
    grain: float = 0.06  # how much the streaks of hair show in a photo's texture
    roughness: float = 0.68
    also: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()
    kind: Literal["quadruped", "bird"] = "quadruped"
    size: float = 1.0  # by which its centimetres are multiplied, where it is modelled at the size of another
    name: str = ""  # for its id, if its noun has several


class Built(NamedTuple):
    record: Solid
    mesh: Mesh
    skin: Skin
    textures: list[Image.Image]


def build(species: Species, is_real: bool) -> Built:
    model = species.body.build(is_real)
    drawn = float(np.interp(species.size * model.bones["pelvis"][1].y, *_DRAWN_SIZES))
    model.metres = _METRES * species.size * (1 if is_real else drawn)
    model.finishes[COAT] = Finish("#ffffff", species.roughness if is_real else 0.7, painted=True)
    pieces, uvs = _unwrapped(model)
    starts = np.cumsum([0, *(len(piece.points) for piece in pieces)])
    triangles = np.vstack([piece.triangles + start for piece, start in zip(pieces, starts, strict=False)])
    parts = np.concatenate([[list(model.finishes).index(piece.part)] * len(piece.triangles) for piece in pieces])
    hide = _hide(model, pieces)
    hide.openness = _openness(hide)
    is_painted = np.array([finish.painted for finish in model.finishes.values()])[parts]
    textures = _painted(species, hide, uvs, triangles[is_painted])
    is_furred = np.concatenate([[model.finishes[piece.part].painted] * len(piece.points) for piece in pieces])
    lengths = species.fur(hide) * is_furred * hide.over(_from_the_eye(hide), 2.4, 1.5) if species.fur and is_real else 0
    fur = hide.lie * np.reshape(lengths, (-1, 1)) * model.metres
    bones = _bones(model)
    mesh = Mesh(
        _both(hide.points * model.metres),
        _both(hide.normals),
        np.tile(np.rint(uvs * _UV_STEPS) / _UV_STEPS, (2, 1)),
        np.tile(hide.openness, (2, 2)),
        np.vstack([triangles, triangles[:, ::-1] + len(uvs)]),
        np.tile(parts, 2),
    )
    return Built(_record(species, model, mesh, bones), mesh, _skin(model, bones, hide.weights, fur), textures)


def _both(vectors: np.ndarray) -> np.ndarray:
    return np.vstack([vectors, vectors * _FLIP])


def _from_the_eye(hide: Hide) -> np.ndarray:
    return np.asarray(np.linalg.norm(hide.points - hide.model.eye[:3], axis=1) / hide.model.eye[3])


def _unwrapped(model: Model) -> tuple[list[Piece], np.ndarray]:
    """The pieces, split along the seams of one atlas, and their places in it."""
    atlas, painted = xatlas.Atlas(), [piece for piece in model.pieces if model.finishes[piece.part].painted]
    for piece in painted:
        atlas.add_mesh(model.magnified(piece.points).astype(np.float32), piece.triangles.astype(np.uint32))
    charts, packing = xatlas.ChartOptions(), xatlas.PackOptions()
    charts.max_cost, charts.normal_deviation_weight = 6, 1
    packing.resolution, packing.padding = _TEXTURE_SIDE[model.is_real], 4
    atlas.generate(charts, packing)
    pieces, uvs = [], []
    for number, piece in enumerate(painted):
        kept, faces, places = atlas[number]
        edge = None if piece.edge is None else piece.edge[kept]
        points, normals, weights = piece.points[kept], piece.normals[kept], piece.weights[kept]
        pieces.append(Piece(piece.part, points, normals, faces.astype(int), weights, piece.name, edge))
        uvs.append(places)
    plain = [piece for piece in model.pieces if not model.finishes[piece.part].painted]
    return pieces + plain, np.vstack([*uvs, *(np.zeros((len(piece.points), 2)) for piece in plain)])


def _hide(model: Model, pieces: Sequence[Piece]) -> Hide:
    count = len(model.bones)
    return Hide(
        model,
        np.vstack([piece.points for piece in pieces]),
        np.vstack([piece.normals for piece in pieces]),
        np.vstack([np.pad(piece.weights, ((0, 0), (0, count - piece.weights.shape[1]))) for piece in pieces]),
        np.concatenate([[piece.name] * len(piece.points) for piece in pieces]),
        np.concatenate([np.zeros(len(piece.points)) if piece.edge is None else piece.edge for piece in pieces]),
    )


def _painted(species: Species, vertices: Hide, uvs: np.ndarray, triangles: np.ndarray) -> list[Image.Image]:
    model, side = vertices.model, _TEXTURE_SIDE[vertices.model.is_real]
    numbers = rasterise(uvs[:, 0] * side, uvs[:, 1] * side, np.ones(len(uvs)), triangles, (side, side)).triangles
    rows, columns = np.nonzero(numbers >= 0)
    corners = triangles[numbers[rows, columns]]
    matrices = np.concatenate([uvs[corners] * side, np.ones((*corners.shape, 1))], axis=2).transpose(0, 2, 1)
    places = np.c_[columns + 0.5, rows + 0.5, np.ones(len(rows))]
    shares = np.linalg.solve(matrices + 1e-7 * np.eye(3), places[..., None])[..., 0].clip(0, 1)
    points, normals, weights, edge, openness = (
        np.einsum("tc,tc...->t...", shares, values[corners])
        for values in (vertices.points, vertices.normals, vertices.weights, vertices.edge, vertices.openness)
    )
    hide = Hide(model, points, normals, weights, vertices.pieces[corners[:, 0]], edge, openness)
    nearest = tuple(distance_transform_edt(numbers < 0, return_distances=False, return_indices=True))
    mouth, lips = _mouth(hide) if species.kind == "quadruped" else (0.0, 0.0)
    shade = 1 + species.grain * (hide.grain + 0.6 * hide.noise(model.length / 9, 5) * model.is_real)
    shade *= 1 - _FORM * model.is_real * _hollowness(hide)
    textures = []
    for coat in species.coats:
        hide.colours = np.zeros((len(points), 3))
        coat.paint(hide)
        hide.paint("#2a1c1a", 0.8 * lips)
        hide.paint("#7a2f36", mouth)
        pixels = np.zeros((side, side, 3))
        pixels[rows, columns] = hide.colours * shade[:, None]
        textures.append(Image.fromarray(np.rint(pixels[nearest].clip(0, 1) * 255).astype(np.uint8)))
    return textures if _white(species) < len(textures) else [*textures, _bleached(textures[0])]


def _white(species: Species) -> int:
    """The number of the texture that takes a dye."""
    return next((number for number, coat in enumerate(species.coats) if coat.name == "white"), len(species.coats))


def _bleached(texture: Image.Image) -> Image.Image:
    greys = np.asarray(texture.convert("L").reduce(2), dtype=float)
    return Image.fromarray((235 * np.minimum(greys / np.percentile(greys, 65), 1) ** 0.6).astype(np.uint8))


def _hollowness(hide: Hide) -> np.ndarray:
    """From 0 where the skin faces up and is open to about 1 in a crease."""
    return np.asarray(1.3 * (1 - hide.openness) + 0.25 * (1 - hide.normals[:, 1]) * (1 - hide.on("head")) - 0.2)


def _mouth(hide: Hide) -> tuple[np.ndarray, np.ndarray]:
    """Where the head and the jaw are inside one another, and the line at which they meet."""
    model, apart = hide.model, np.full(len(hide.points), 1e3)
    hinge, chin = model.jaw.capsules[0].start, model.jaw.capsules[-1].end
    for name, other in (("body", model.jaw), ("jaw", model.body)):
        chosen = (hide.pieces == name) & (hide.on("head") > 0.5)
        apart[chosen] = other.distance(hide.points[chosen])
    way = chin.point - hinge.point
    forward = np.clip(((hide.points - hinge.point) @ way / (way @ way) - 0.4) / 0.12, 0, 1)
    width = 0.16 * chin.r
    return forward * np.clip(-apart / width - 0.6, 0, 1), forward * np.clip(1.6 - apart / width, 0, 1)


def _openness(hide: Hide) -> np.ndarray:
    """The share of the sky that each vertex sees, judged by how near the flesh is along its normal (Evans 2006)."""
    reaches = hide.model.length * np.array([0.03, 0.07, 0.15, 0.3])
    probes = hide.points[:, None] + hide.normals[:, None] * reaches[:, None]
    free = np.clip(hide.model.body.distance(probes) / reaches, 0, 1).mean(axis=1)
    return np.asarray(np.rint(np.clip(0.15 + 0.95 * free + 0.2 * hide.lining(), 0, 1) * 32) / 32)


def _triple(point: np.ndarray) -> Triple:
    x, y, z = point.tolist()
    return x, y, z


def _twin(name: str) -> str:
    return name[:-1] + "r" if name.endswith("_l") else name


def _bones(model: Model) -> dict[str, Bone]:
    both = {name: (parent, head.point, head.r) for name, (parent, head) in model.bones.items()}
    both |= {_twin(name): (_twin(parent), point * _FLIP, r) for name, (parent, point, r) in both.items()}
    names = ["", *both]
    return {
        n: Bone(n, names.index(parent) - 1, _triple(point * model.metres), r * model.metres)
        for n, (parent, point, r) in both.items()
    }


def _skin(model: Model, bones: dict[str, Bone], weights: np.ndarray, fur: np.ndarray) -> Skin:
    strongest = np.argsort(-weights, axis=1, kind="stable")[:, :INFLUENCES]
    kept = np.take_along_axis(weights, strongest, axis=1)
    kept = np.rint(kept / kept.sum(axis=1, keepdims=True) * 51) / 51  # coarse steps pack smaller
    strongest[kept == 0] = 0
    twins = np.array([list(bones).index(_twin(name)) for name in model.bones])
    return Skin(np.vstack([strongest, twins[strongest]]), np.tile(kept, (2, 1)), _both(fur))


def _record(species: Species, model: Model, mesh: Mesh, bones: dict[str, Bone]) -> Solid:
    names, finishes = list(bones), model.finishes
    marks = {name: (names.index(bone), _triple(point * model.metres)) for name, (bone, point) in model.marks.items()}
    sided = {name: mark for name, mark in model.marks.items() if name.endswith("_l")}
    marks |= {
        _twin(name): (names.index(bone), _triple(point * _FLIP * model.metres)) for name, (bone, point) in sided.items()
    }
    states = {
        state: Change(
            tuple(part for part, finish in finishes.items() if finish.shown_when == state),
            tuple(part for part, finish in finishes.items() if finish.hidden_when == state),
        )
        for state in sorted({s for finish in finishes.values() for s in (finish.shown_when, finish.hidden_when) if s})
    }
    coats = tuple(
        records.Coat(
            coat.name,
            number,
            tuple(filter(None, coat.words.split(", "))),
            coat.usual,
            coat.young,
            "patched" in coat.words or "spotted" in coat.words,
        )
        for number, coat in enumerate(species.coats)
    )
    dyed = _white(species)
    rig = Rig(
        species.kind,
        tuple(bones.values()),
        marks,
        coats,
        states,
        dyed,
        species.hairs * bool(species.fur and model.is_real),
        model.gape,
    )
    parts = tuple(_part(name, finish, model.is_real) for name, finish in finishes.items())
    is_shown = np.array([part.only_when != "open" for part in parts])[mesh.parts]
    size = _triple(np.ptp(mesh.points[mesh.triangles[is_shown].ravel()], axis=0))
    name = (species.name or species.noun).replace(" ", "-")
    attributes = (*species.attributes, "standing")
    return Solid(
        f"{name}-figure-1", species.noun, size, CREDIT, parts, species.also, attributes, _QUALITY, turn=60, rig=rig
    )


def _part(name: str, finish: Finish, is_real: bool) -> SolidPart:
    red, green, blue = rgb(finish.colour, is_real or name.startswith("eye")).tolist()
    texture = 0 if finish.painted else None
    return SolidPart(
        name, (red, green, blue), texture, finish.roughness, only_when="open" if finish.shown_when else None
    )
