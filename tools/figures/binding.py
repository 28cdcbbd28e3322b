"""Ties what is modelled on the mannequin to the cage and the bones, so that it fits every body."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import trimesh

from scenec.assets.figures.arrays import SITES, VERTEX, PieceMesh, Row
from scenec.assets.figures.records import FigurePart
from scenec.base.records import replace
from scenec.importers.models.sky import Sky
from tools.figures.mannequin import Mannequin, farthest_hits
from tools.figures.shells import Field, Shell, joined, nearest

HEAD, LEFT_EYE, RIGHT_EYE = "head", "left eye", "right eye"
SKIN, TIGHTS, SKIRT, HAIR = "body", "helper-tights", "helper-skirt", "helper-hair"
UNCOVERED = 9  # the layer of what nothing hides
_RIGID = {HEAD: (Row.HEAD_MIDDLE, 1), LEFT_EYE: (Row.LEFT_EYEBALL, 2), RIGHT_EYE: (Row.RIGHT_EYEBALL, 2)}
_OVERLAP = 0.022  # metres by which a lower layer runs on under a hem
_HIPS, _HEAD_FROM = 0.86, 1.44  # metres up the mannequin

Weights = Callable[[np.ndarray], Mapping[str, Any]]  # each bone's share of each point


@dataclass(frozen=True)
class Patch:
    """Triangles of one material. What is on the head or an eye is modelled about the middle of that."""

    shell: Shell
    part: FigurePart
    on: str = TIGHTS  # else it follows this group of the base mesh
    texture: np.ndarray | None = None  # sRGB from 0 to 1
    weights: Weights | None = None  # by default those of what it is on
    least_open: float = 0.3
    fallen: np.ndarray | None = None  # where its points are when the thighs are level
    under_hat: tuple[float, float, float] = (0, 0, 0)  # how a bun or a tail is moved to make room for one


@dataclass(frozen=True)
class Model:
    patches: list[Patch]
    layer: int = UNCOVERED
    hides: list[Shell | Field] = field(default_factory=list)  # the body beneath a shell, or where a field is above 0
    shaded_by: Shell | None = None
    is_patterned: bool = False  # its textures are a print, which clip art keeps

    def plain(self) -> Model:
        """As clip art has it: with no texture, and with light hollows."""
        patches = [replace(patch, least_open=max(patch.least_open, 0.6)) for patch in self.patches]
        return replace(self, patches=patches if self.is_patterned else [replace(p, texture=None) for p in patches])


def bound(model: Model, body: Mannequin) -> PieceMesh:
    """Its rows count from the first `Row`, with every vertex of the base mesh after the last."""
    whole = joined(*(patch.shell for patch in model.patches))
    vertices = np.concatenate([_vertices(patch, body) for patch in model.patches])
    vertices["weld"], vertices["uv"] = whole.welds, whole.uvs
    least = np.concatenate([np.full(len(patch.shell.points), patch.least_open) for patch in model.patches])
    vertices["openness"] = np.rint(255 * (least + (1 - least) * _openness(whole, model.shaded_by)))
    parts = np.repeat(np.arange(len(model.patches)), [len(patch.shell.triangles) for patch in model.patches])
    return PieceMesh(vertices, whole.triangles, parts, _covers(model, body))


def _vertices(patch: Patch, body: Mannequin) -> np.ndarray:
    points, bones = patch.shell.points, body.sources.bones
    vertices, weights = np.zeros(len(points), VERTEX), np.zeros((len(points), len(bones) + 2))
    if patch.on in _RIGID:
        vertices["rows"], vertices["gauge"] = _RIGID[patch.on]
        vertices["offset"] = points
        weights[:, [*bones, LEFT_EYE, RIGHT_EYE].index(patch.on)] = 1
    else:
        corners, shares = _closest(points, body.shape, _followed(body, patch.on))
        shares = shares.astype(np.float16).astype(float)
        shares[:, 0] = 1 - shares[:, 1:].sum(axis=1)
        vertices["rows"], vertices["shares"] = corners + len(Row), shares[:, 1:]
        vertices["offset"] = points - (body.shape[corners] * shares[..., None]).sum(axis=1)
        vertices["gauge"] = patch.on == HAIR or (patch.on != TIGHTS and points[:, 1].mean() > _HEAD_FROM)
        vertices["site"] = body.sites(points)
        weights[:, :-2] = (body.sources.weights[corners] * shares[..., None]).sum(axis=1)
    if patch.fallen is not None:
        vertices["slack"] = patch.fallen - points
    if patch.weights:
        weights[:] = 0
        for bone, share in patch.weights(points).items():
            weights[:, bones.index(bone)] = share
    vertices["bones"] = heaviest = np.argsort(-weights, axis=1, kind="stable")[:, :4]
    kept = np.take_along_axis(weights, heaviest, axis=1).clip(0)
    vertices["weights"] = np.rint(255 * kept / kept.sum(axis=1, keepdims=True))
    return vertices


def _followed(body: Mannequin, group: str) -> np.ndarray:
    """The triangles of a group. A skirt follows the tights at the waist, as the garments that meet it there do."""
    triangles = body.sources.triangles(group)
    if group != SKIRT:
        return triangles
    tights = body.sources.triangles(TIGHTS)
    is_low, is_high = body.shape[triangles[:, 0], 1] < _HIPS, body.shape[tights[:, 0], 1] >= _HIPS
    return np.vstack([triangles[is_low], tights[is_high]])


def _closest(points: np.ndarray, shape: np.ndarray, triangles: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each point, the corners of the closest triangle, and their shares of the closest point in it."""
    geometry: Any = trimesh.triangles  # it has no types
    tried = triangles[nearest(points, shape[triangles].mean(axis=1), 12)]
    scaled = shape[tried].reshape(-1, 3, 3) * 1000  # trimesh takes the smallest triangles of a face for points
    closest = geometry.closest_point(scaled, np.repeat(points * 1000, 12, axis=0)).reshape(-1, 12, 3) / 1000
    best = np.arange(len(points)), np.linalg.norm(closest - points[:, None], axis=2).argmin(axis=1)
    corners, shares = tried[best], geometry.points_to_barycentric(shape[tried[best]], closest[best]).clip(0, 1)
    # A corner with no share need not be in the cage.
    main = np.take_along_axis(corners, shares.argmax(axis=1)[:, None], axis=1)
    return np.where(shares < 1e-3, main, corners), shares


def _openness(shell: Shell, shade: Shell | None) -> np.ndarray:
    everything = joined(shell, shade) if shade else shell
    openness = Sky(everything.points[everything.triangles]).openness(shell.points, shell.normals)
    return shell.blurred(openness.astype(float), 1)


def _covers(model: Model, body: Mannequin) -> np.ndarray:
    sites, covered = body.shape[:SITES], np.zeros(SITES, dtype=bool)
    for hider in model.hides:
        if isinstance(hider, Shell):
            low, high = hider.points.min(axis=0) - 0.01, hider.points.max(axis=0) + 0.01
            within = ((sites > low) & (sites < high)).all(axis=1) & (sites[:, 1] < _HEAD_FROM)
            covered[within] |= farthest_hits(hider, sites[within], body.site_normals[within], (-0.02, 0.09)) > -1
        else:
            covered |= hider(sites) > 0
    if covered.any():
        bare = sites[~covered]
        covered[covered] = np.linalg.norm(sites[covered] - bare[nearest(sites[covered], bare)[:, 0]], axis=1) > _OVERLAP
    return covered
