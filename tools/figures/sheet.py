"""Draws figures side by side, to judge them by eye.

python -m tools.figures.sheet PACK bodies|crowd|faces|hair|clothes|work|hats -o out.png [--stance sit] [--turn 60]
"""

from __future__ import annotations

import argparse
import itertools
from collections.abc import Iterator

import cv2
import numpy as np

from scenec.assets.figures.records import BALD, Figure
from scenec.assets.library import CLIPART, built_in
from scenec.assets.records import Light
from scenec.base.records import replace
from scenec.render.solids.lighting import Lighting
from scenec.stage.camera import Camera
from scenec.stage.figures.body import skeleton_of
from scenec.stage.figures.look import Look
from scenec.stage.figures.outfit import HAT_SLOT
from scenec.stage.figures.skeleton import Posture, Skeleton, posed_marks
from scenec.stage.figures.state import FigureState
from scenec.stage.figures.variety import varied_look
from scenec.stage.solids import Pose, PosedSolid
from tools.solids.kit import rotation
from tools.solids.sheet import draw, labelled

_DISTANCE, _GROUND = 5.0, (196, 198, 192)
_ARMS = {"upperarm_l": (0, 0, -32), "upperarm_r": (0, 0, 32), "lowerarm_l": (28, 0, -32), "lowerarm_r": (28, 0, 32)}
_STANCES = {  # degrees about x, y and z in the figure's frame; a bone that is not named turns with its parent
    "rest": {},
    "stand": _ARMS | {"thigh_l": (0, 0, -5), "thigh_r": (0, 0, 5)},
    "sit": _ARMS | {"thigh_l": (-85, 0, 0), "thigh_r": (-85, 0, 0), "calf_l": (0, 0, 0), "calf_r": (0, 0, 0)},
    "stride": {"thigh_l": (-55, 0, 0), "calf_l": (10, 0, 0), "thigh_r": (25, 0, 0), "calf_r": (75, 0, 0)}
    | {"spine_01": (12, 0, 0), "clavicle_l": (0, 0, 20), "upperarm_l": (0, 0, 105), "upperarm_r": (-70, 0, 30)},
}
_CLOSE_UPS = ("faces", "hair", "hats")
_AGES = (0.6, 2, 6, 11, 15, 30, 50, 80)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pack")
    parser.add_argument("subject", choices=("bodies", "crowd", "clothes", "work", *_CLOSE_UPS))
    parser.add_argument("-o", "--output", required=True)
    parser.add_argument("--stance", choices=_STANCES, default="stand")
    parser.add_argument("--turn", type=float, default=20, help="degrees")
    parser.add_argument("--size", type=int, default=200, help="pixels across each cell")
    parser.add_argument("--columns", type=int, default=8)
    options = parser.parse_args()
    if (asset := built_in(options.pack).figure()) is None:
        parser.error("that pack has no figure")
    cells = []
    for label, look, expression in _people(asset.record, options.subject):
        state = FigureState(asset, look, _posture(skeleton_of(asset, look), options.stance, expression))
        cells.append(labelled(_cell(state, options), f"{label} {len(state.mesh.triangles) / 1000:.0f}k"))
    cells += [np.full_like(cells[0], _GROUND)] * (-len(cells) % options.columns)
    sheet = np.vstack([np.hstack(cells[at : at + options.columns]) for at in range(0, len(cells), options.columns)])
    cv2.imwrite(options.output, cv2.cvtColor(sheet, cv2.COLOR_RGB2BGR))


def _people(record: Figure, subject: str) -> Iterator[tuple[str, Look, str]]:
    """Labels, looks and expressions."""

    def someone(seed: int, *garments: str) -> Look:
        return varied_look(
            record, seed, (30, 7, 7, 35, 72, 30)[seed % 6], seed % 2, [(name, None) for name in garments]
        )

    if subject in ("bodies", "crowd"):
        for seed, (sex, age) in enumerate(itertools.product((0, 1), _AGES)):
            look = varied_look(record, seed, age, sex)
            yield f"{age}", replace(look, build=seed % 3 / 2) if subject == "bodies" else look, ""
    elif subject == "faces":
        yield from ((name, someone(seed), name) for seed in (2, 5) for name in list(record.expressions)[:12])
    elif subject == "hair":
        for name, age in itertools.product((*record.hairs, BALD), (6, 35)):
            is_male = name == BALD or record.hairs[name].usual[1] > 0
            yield name, replace(varied_look(record, len(name) + age, age, is_male), hair=name), ""
    else:
        names = [name for name in record.garments if _subject_of(record, name) == subject]
        yield from ((name, someone(seed, name), "") for seed, name in enumerate(names))


def _subject_of(record: Figure, name: str) -> str:
    garment = record.garments[name]
    return "work" if garment.worn_by else "hats" if {HAT_SLOT, "eyes", "chin"} & set(garment.slots) else "clothes"


def _posture(skeleton: Skeleton, stance: str, expression: str) -> Posture:
    turns: list[np.ndarray] = []
    for name, parent in zip(skeleton.names, skeleton.parents, strict=True):
        degrees = _STANCES[stance].get(name)
        turns.append(rotation(degrees) if degrees else turns[parent] if parent >= 0 else np.eye(3))
    posture = Posture(np.array(turns), skeleton.heads[0], expression)
    lowest = min(point[1] for point in posed_marks(skeleton, posture).values())
    return replace(posture, pelvis=posture.pelvis - (0, lowest, 0))


def _cell(state: FigureState, options: argparse.Namespace) -> np.ndarray:
    width, is_close = options.size, options.subject in _CLOSE_UPS
    height, middle, span = 2 * width, 0.98, 2.1
    if is_close:
        marks = posed_marks(skeleton_of(state.figure, state.look), state.posture)
        height, middle, span = width * 6 // 5, marks["eye_l"][1], 3.9 * (marks["crown"][1] - marks["eye_l"][1])
    elif options.subject not in ("bodies", "crowd"):
        span = 1.25 * state.asset.record.size[1]
        middle = 0.44 * span
    focal, eye = height * _DISTANCE / span, middle + 0.3
    camera = Camera((width, height), focal, width / 2, height / 2 - 0.3 * focal / _DISTANCE, eye)
    cell = np.full((height, width, 3), _GROUND, dtype=np.uint8)
    lighting = Lighting(Light(), (0.6, 0.6, 0.58), lifelike=options.pack != CLIPART)
    across = PosedSolid(state, Pose(0, 0, 0, -options.turn)).points[:, 0]
    x = 0 if is_close else -float(across.min() + across.max()) / 2
    draw(cell, PosedSolid(state, Pose(x, 0, _DISTANCE, -options.turn)), camera, lighting, [])
    return cell


if __name__ == "__main__":
    main()
