"""A blanket over someone's legs or round their shoulders, shaped by the parts that it covers."""

from __future__ import annotations

import math

import numpy as np

from scenec.assets.altered import altered
from scenec.assets.mesh import mesh_of
from scenec.assets.reader import SolidAsset
from scenec.assets.records import SolidPart
from scenec.base.records import replace
from scenec.stage.figures.state import FigureState
from scenec.stage.states.additions import sheet

_ROWS, _COLUMNS, _MOST_POINTS = 28, 72, 1500
_SOFTNESS, _THICKNESS, _FOLD = 0.012, 0.034, 0.009  # metres
_FOLDS, _WEAVE = 13, 2.2  # round it; and repeats of the texture in a metre
_HEAD, _SHOULDERS, _ELBOWS, _WRISTS = slice(0, 5), slice(5, 7), slice(7, 9), slice(9, 11)  # among the keypoints
_HIPS, _KNEES, _ANKLES = slice(11, 13), slice(13, 15), slice(15, 17)
_RESTS_AT, _SPREAD = 4, 0.1  # the percentile of the covered heights that it falls to; and how much wider it is there
_OPENING = (0.0, 0.25, 0.4, 1.0), (0.7, 0.0, 0.0, 0.4)  # shares of the way down, and half the gap there in radians
_HEM = SolidPart("hem", (0.95, 0.92, 0.85), roughness=0.95)
_LYING = 0.5  # the sine of the trunk's slope, below which one lies


def wrap_on(wearer: FigureState, cloth: SolidAsset, is_round_shoulders: bool) -> SolidAsset:
    """Return the cloth in the wearer's frame, in the stuff of its largest part and with a pale hem."""
    covered = _covered(wearer, is_round_shoulders)
    covered = covered[:: 1 + len(covered) // _MOST_POINTS]
    neck = wearer.keypoints[_SHOULDERS].mean(axis=0)
    rows = _cloak(covered, neck) if is_round_shoulders else _cover(covered)
    rows[..., 1] = np.maximum(rows[..., 1], wearer.mesh.points[:, 1].min())
    normals = np.cross(np.gradient(rows, axis=1), np.gradient(rows, axis=0)) + np.array([0, 1e-12, 0])
    uvs = _WEAVE * np.dstack([rows[..., 0] + 0.4 * rows[..., 2], rows[..., 2] - rows[..., 1]])
    mesh = sheet(rows, normals, uvs, np.ones(rows[..., 0].size), 0, is_closed=not is_round_shoulders)
    if is_round_shoulders:
        is_inner = np.pad(np.ones((_ROWS - 3, _COLUMNS - 5), dtype=bool), ((1, 1), (2, 2)))
        mesh = replace(mesh, parts=(~is_inner).ravel().repeat(2).astype(np.uint8))
    stuff = cloth.record.parts[int(np.bincount(mesh_of(cloth).parts).argmax())]
    width, height, depth = np.ptp(mesh.points, axis=0).tolist()
    record = replace(cloth.record, parts=(stuff, _HEM), size=(width, height, depth), spaces=(), grips=())
    return altered(cloth, record, mesh)


def _cover(covered: np.ndarray) -> np.ndarray:
    """Return rings on the rounded convex hull of the points and of their fall to the level of the lowest."""
    fallen = covered * (1, 0, 1) + (0, np.percentile(covered[:, 1], _RESTS_AT), 0)
    covered = np.concatenate([covered, fallen + _SPREAD * (fallen - fallen.mean(axis=0))])
    turn, rise = np.meshgrid(np.arange(_COLUMNS) * math.tau / _COLUMNS, np.linspace(0, math.pi, _ROWS))
    outward = np.dstack([np.sin(rise) * np.cos(turn), np.cos(rise), np.sin(rise) * np.sin(turn)])
    reach = outward @ covered.T
    weights = np.exp((reach - reach.max(axis=2, keepdims=True)) / _SOFTNESS)
    hull = weights @ covered / weights.sum(axis=2, keepdims=True)
    return np.asarray(hull + outward * (_THICKNESS + _FOLD * np.sin(_FOLDS * turn) * np.sin(rise) ** 2)[..., None])


def _cloak(covered: np.ndarray, neck: np.ndarray) -> np.ndarray:
    """Return rings from the neck down, each round all that is above it. They meet at the chest, and part below."""
    shares = np.linspace(0, 1, _ROWS) ** 1.4
    heights = np.interp(shares, (0, 1), (covered[:, 1].max() + _THICKNESS / 2, covered[:, 1].min()))
    gaps = np.interp(shares, *_OPENING)[:, None]
    angles = gaps + np.linspace(0, 1, _COLUMNS) * (math.tau - 2 * gaps)  # from the front
    sides = np.arange(_COLUMNS) * math.tau / _COLUMNS
    reach = (covered - neck)[:, ::2] @ np.array([np.sin(sides), np.cos(sides)])
    is_above = covered[:, 1] > heights[:, None] - _THICKNESS
    walls = np.maximum(np.where(is_above[..., None], reach, 0).max(axis=1), _SOFTNESS) + _THICKNESS / 2
    radii = (walls[:, None] / np.maximum(np.cos(angles[..., None] - sides), 1e-3)).min(axis=2)
    radii = radii * (1 + _SPREAD * shares[:, None]) + _FOLD * shares[:, None] * (1 + np.sin(_FOLDS * angles))
    return np.dstack([neck[0] + radii * np.sin(angles), 0 * radii + heights[:, None], neck[2] + radii * np.cos(angles)])


def _covered(wearer: FigureState, is_round_shoulders: bool) -> np.ndarray:
    """Return the wearer's points that are nearer to a covered joint than to a bare one."""
    at, points = wearer.keypoints, wearer.mesh.points
    shins, chest = 0.3 * at[_KNEES] + 0.7 * at[_ANKLES], (at[_SHOULDERS] + at[_HIPS]) / 2
    trunk = (at[_SHOULDERS] - at[_HIPS]).mean(axis=0)
    neck = at[_SHOULDERS].mean(axis=0, keepdims=True) + 0.22 * trunk
    if is_round_shoulders:
        under, bare = [at[_SHOULDERS], at[_ELBOWS], chest, at[_HIPS], at[_WRISTS]], [neck, at[_KNEES], shins]
    elif trunk[1] < _LYING * np.linalg.norm(trunk):
        under, bare = [chest, at[_HIPS], at[_KNEES], at[_ANKLES]], [at[_SHOULDERS], at[_ELBOWS], neck]
    else:
        under = [at[_HIPS], (at[_HIPS] + at[_KNEES]) / 2, at[_KNEES], shins]
        bare = [at[_SHOULDERS], at[_ELBOWS], at[_WRISTS], chest, at[_ANKLES]]
    joints = np.concatenate([*under, *bare, at[_HEAD]])
    nearest = np.linalg.norm(points[:, None] - joints, axis=2).argmin(axis=1)
    return np.asarray(points[nearest < sum(map(len, under))])
