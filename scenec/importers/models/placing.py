"""Standing a model upright on the origin, facing +z, at its real size."""

from __future__ import annotations

import numpy as np

from scenec.assets.records import Json
from scenec.importers.models.assembly import Piece
from scenec.importers.models.primitives import moved
from scenec.importers.unusable import Unusable
from scenec.knowledge import lexicon

_LENGTHS = ("width", "height", "depth")
_USUAL_FRONTS = {"y": "z", "-y": "z", "z": "-y", "-z": "y", "x": "z", "-x": "z"}
_BELIEVABLE = 4.0  # how many times larger or smaller than is usual a model's own metres may make it
_UNKNOWN_SIZES = (0.005, 100.0)  # metres between which the size of an unknown thing is believed


def placed(pieces: list[Piece], noun: str, facts: Json, is_metric: bool, notes: list[str]) -> list[Piece]:
    """`facts` are the sidecar's. `is_metric` says whether the file's format promises metres."""
    points = np.concatenate([piece.points.reshape(-1, 3) for piece in pieces])
    if not np.abs(points).max() < 1e30:
        raise ValueError("a point is not a number")
    up_axis = facts.get("up", "y")
    up, front = _direction(up_axis), _direction(facts.get("front", _USUAL_FRONTS[up_axis]))
    if up @ front:
        raise Unusable("model whose sidecar gives one axis for both up and front")
    turn = np.array([np.cross(up, front), up, front])
    low, high = (points @ turn.T).min(axis=0), (points @ turn.T).max(axis=0)
    if np.sort(high - low)[1] <= 0:
        raise ValueError("it has no size")
    scale = _scale(high - low, noun, facts, is_metric, notes)
    base = np.array([(low[0] + high[0]) / 2, low[1], (low[2] + high[2]) / 2])
    return [moved(piece, turn * scale, -base * scale) for piece in pieces]


def _direction(axis: str) -> np.ndarray:
    return np.asarray(np.eye(3)["xyz".index(axis[-1])] * (-1 if axis.startswith("-") else 1))


def _scale(size: np.ndarray, noun: str, facts: Json, is_metric: bool, notes: list[str]) -> float:
    for name, length in zip(_LENGTHS, size, strict=True):
        if name in facts and length > 1e-4 * size.max():
            return float(facts[name] / length)
    usual, advice = lexicon.noun(noun), "a sidecar file can give its height"
    if not usual.known:
        if is_metric and _UNKNOWN_SIZES[0] <= size.max() <= _UNKNOWN_SIZES[1]:
            return 1.0
        notes.append(f"the size of a '{noun}' is not known, so it is made {usual.height:g} m long; {advice}")
        return float(usual.height / size.max())
    # A flat thing's height says little, and the model may lie another way than is usual.
    is_upright = usual.height >= 0.3 * usual.width and size[1] >= 0.2 * size.max()
    scale = float(usual.height / size[1] if is_upright else max(usual.height, usual.width) / size.max())
    if is_metric and 1 / _BELIEVABLE <= scale <= _BELIEVABLE:
        return 1.0
    if is_metric:
        notes.append(f"at {size[1]:.3g} m high it is no {noun}, so it is made {size[1] * scale:.2g} m high; {advice}")
    return scale
