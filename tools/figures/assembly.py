"""Gathers one style's pieces and cages into a pack's figure."""

from __future__ import annotations

import json
from pathlib import Path

import msgspec
import numpy as np
from PIL import Image

from scenec.assets.figures.arrays import PieceMesh, Row, figure_bytes
from scenec.assets.figures.records import FIGURE_VERSION, Figure, FigurePart, Piece
from scenec.assets.folders import FIGURES
from scenec.assets.reader import PERSON
from scenec.assets.records import Credit
from scenec.base.records import replace
from tools.figures import drawn_hair, drawn_head, hats, lifelike_hair, lifelike_head
from tools.figures.binding import SKIN, Model, Patch, bound
from tools.figures.cages import AGES, Cages
from tools.figures.clothes import Tailor
from tools.figures.costumes import costumes
from tools.figures.decimation import decimated
from tools.figures.mannequin import Mannequin
from tools.figures.shells import joined
from tools.figures.tailoring import above, below
from tools.figures.wardrobe import BASICS, HAIRS, garments

_CREDIT = Credit(
    "the MakeHuman team (Manuel Bastioni, Jonas Hauquier and others), Mika Suominen, and scenec",
    "CC0-1.0",
    "https://github.com/makehumancommunity/mpfb2",
)
_DRAWN_GAZE = 0.13  # a drawn iris turns about the middle of the head, and must stay in the white of its eye


def build(body: Mannequin, pack: Path, is_drawn: bool) -> None:
    cages, models = Cages(body, is_drawn), _drawn(body) if is_drawn else _lifelike(body)
    units = {name: "" if is_drawn else mix for name, mix in lifelike_head.EXPRESSIONS.items()}
    features = cages.features()
    arrays = cages.shapes() | features | {f"expression.{name}": cages.expression(mix) for name, mix in units.items()}
    textures: list[np.ndarray] = []
    bones = body.sources.bones
    record = Figure(
        id=PERSON,
        version=FIGURE_VERSION,
        noun="person",
        credit=_CREDIT,
        bones={bone: bones.index(body.sources.rig[bone]["parent"]) if bone != bones[0] else -1 for bone in bones},
        marks=cages.marks,
        ages=tuple(AGES),
        features=len(features),
        skins=drawn_head.SKINS if is_drawn else lifelike_head.SKINS,
        gaze=_DRAWN_GAZE if is_drawn else 1.0,
        body=("skin", "head") if is_drawn else ("skin", "eyes", "features"),
        basics=BASICS,
        expressions={name: (f"face-{name}",) * (f"face-{name}" in models) for name in units},
        hairs=HAIRS,
        garments=garments(is_drawn),
        pieces={name: Piece(tuple(_part(p, textures) for p in m.patches), m.layer) for name, m in models.items()},
    )
    folder = pack / FIGURES
    folder.mkdir(exist_ok=True)
    for stale in folder.glob(f"{PERSON}.*.webp"):
        stale.unlink()
    meshes = {name: bound(model, body) for name, model in models.items()}
    (folder / f"{PERSON}.npz").write_bytes(_packed(arrays, meshes, cages.first_row))
    (folder / f"{PERSON}.json").write_text(_text(record))
    for number, texture in enumerate(textures):
        Image.fromarray(np.rint(texture * 255).astype(np.uint8)).save(folder / f"{PERSON}.{number}.webp", quality=88)


def _lifelike(body: Mannequin) -> dict[str, Model]:
    head = {
        "skin": lifelike_head.skin(body),
        "eyes": lifelike_head.eyes(),
        "features": lifelike_head.features(body),
        "face-crying": lifelike_head.tears(body),
        "beard": lifelike_head.beard(body, is_full=True),
        "moustache": lifelike_head.beard(body, is_full=False),
    }
    return head | _on_the_head(lifelike_hair.styles(body), hats.LIFELIKE) | _clothes(body)


def _drawn(body: Mannequin) -> dict[str, Model]:
    neck = body.skin.where(above(1.36), below(1.475), lambda points: 0.088 - points[:, 2])
    skin = joined(lifelike_head.limbs(body).where(below(1.365)), decimated(neck.islands()[0], 400))
    head = {
        "skin": Model([Patch(skin, drawn_head.SKIN_STUFF, SKIN, least_open=0.75)], layer=0),
        "head": drawn_head.head(),
    }
    head |= {"beard": drawn_head.beard(is_full=True), "moustache": drawn_head.beard(is_full=False)}
    head |= {f"face-{name}": drawn_head.face(name) for name in drawn_head.EXPRESSIONS}
    clothes = {name: model.plain() for name, model in _clothes(body).items()}
    return head | _on_the_head(drawn_hair.styles(), hats.DRAWN) | clothes


def _clothes(body: Mannequin) -> dict[str, Model]:
    tailor = Tailor(body)
    plain = tailor.pieces()
    return plain | costumes(tailor, plain)


def _on_the_head(hairs: dict[str, Model], fit: hats.HeadFit) -> dict[str, Model]:
    models = (
        hats.hats(fit)
        | hats.on_the_face(fit)
        | {
            "glasses": hats.glasses(fit, is_dark=False),
            "sunglasses": hats.glasses(fit, is_dark=True),
        }
    )
    for name, hair in HAIRS.items():
        models |= {hair.piece: hairs[name], hair.under_hat: hats.under_hat(hairs[name], fit)}
    return models


def _part(patch: Patch, textures: list[np.ndarray]) -> FigurePart:
    """The patch's part, with the number of its texture, which is added to the list if it is new."""
    if patch.texture is None:
        return patch.part
    same = [np.array_equal(patch.texture, texture) for texture in textures]
    if not any(same):
        textures.append(patch.texture)
    return replace(patch.part, texture=[*same, True].index(True))


def _packed(cages: dict[str, np.ndarray], meshes: dict[str, PieceMesh], first_row: int) -> bytes:
    """With only the points of the base mesh that some piece is bound to."""
    used = np.unique(
        np.concatenate([np.arange(len(Row)), *(mesh.vertices["rows"].ravel() for mesh in meshes.values())])
    )
    for mesh in meshes.values():
        mesh.vertices["rows"] = np.searchsorted(used, mesh.vertices["rows"]) + first_row
    rows = np.concatenate([np.arange(first_row), used + first_row])
    return figure_bytes({name: cage[rows] for name, cage in cages.items()}, meshes)


def _text(record: Figure) -> str:
    """JSON with a line for each field, and for each hair, garment and piece."""

    def text(key: str, value: object) -> str:
        if key in ("hairs", "garments", "pieces") and isinstance(value, dict):
            return (
                "{\n" + ",\n".join(f"  {json.dumps(name)}: {json.dumps(item)}" for name, item in value.items()) + "\n }"
            )
        return json.dumps(value)

    return (
        "{\n"
        + ",\n".join(f' "{key}": {text(key, value)}' for key, value in msgspec.to_builtins(record).items())
        + "\n}\n"
    )
