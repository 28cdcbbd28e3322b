"""A solid that is broken, spilled, falling, smoking or firing its engine."""

from __future__ import annotations

import numpy as np

from scenec.assets.altered import AlteredSolid, altered
from scenec.assets.mesh import Mesh
from scenec.assets.records import SolidPart
from scenec.base.records import replace
from scenec.knowledge.mishaps import Break, Fume
from scenec.stage.solids import SolidState, rolling
from scenec.stage.states import additions, breaking, fumes
from scenec.stage.toppled import Toppled

_HOLE = SolidPart("cracks", (0.1, 0.11, 0.16), roughness=0.9)
_CRAZING = SolidPart("cracks", (0.92, 0.94, 0.97), roughness=0.9, glow=0.5)  # on a screen, which may be dark
_SMOKE = SolidPart("smoke", (0.66, 0.66, 0.69), roughness=1.0, glow=0.45)
_STEAM = SolidPart("steam", (1.0, 1.0, 1.0), roughness=1.0, opacity=0.8, glow=1.0)
_WHITE_SMOKE = replace(_SMOKE, name="steam", color=(0.95, 0.95, 0.97))
_SOOT = replace(_SMOKE, color=(0.26, 0.25, 0.27))
_FLAME = SolidPart("flame", (1.0, 0.36, 0.02), roughness=1.0, opacity=0.62, glow=1.0)
_CORE = SolidPart("flame", (1.0, 0.95, 0.55), roughness=1.0, glow=1.0)
_TUMBLE, _STREAK = -40.0, 0.06  # degrees; half its width, in the size of what falls
_STREAKS = ((-0.32, 0.1, 1.1), (0.0, 0.2, 1.6), (0.32, 0.1, 1.2))  # x, foot and tip, likewise
_LARGEST_WITH_WISPS = 2.0  # metres; an engine's steam comes in puffs
_POOL, _UNDER_THE_RIM = 0.62, 0.7  # its radius, of the vessel's length; and how far out its middle is, in radii


def broken(solid: AlteredSolid, how: Break) -> AlteredSolid:
    if how != "cracks":
        return _remade(solid, breaking.in_pieces(SolidState(solid, solid.record.usually_open).mesh, how == "shards"))
    is_a_screen = any(part.use == "screen" for part in solid.record.parts)
    return _with(solid, breaking.cracks(_pane(solid), len(solid.record.parts)), _CRAZING if is_a_screen else _HOLE)


def spilled(vessel: AlteredSolid, stuff: SolidPart, topples: bool) -> AlteredSolid:
    """Return the vessel with a pool toward -x, which is where its mouth is once it has toppled."""
    vessel = _remade(vessel, Toppled(vessel, vessel.record.usually_open).mesh) if topples else vessel
    low, high = vessel.mesh.points.min(axis=0), vessel.mesh.points.max(axis=0)
    radius = _POOL * float((high - low).max())
    pool = additions.pool(np.array([low[0] - _UNDER_THE_RIM * radius, 0.0]), radius, len(vessel.record.parts))
    whole = _with(vessel, pool, stuff)
    return _remade(whole, whole.mesh)


def fuming(solid: AlteredSolid, fume: Fume) -> AlteredSolid:
    mesh, record = solid.mesh, solid.record
    if fume == "fire":
        for part, share in ((_FLAME, 1.0), (_CORE, 0.55)):
            solid = _with(solid, fumes.flames(mesh, record, share, len(solid.record.parts)), part)
        return _with(solid, fumes.smoke(mesh, record, len(solid.record.parts)), _SOOT)
    if fume == "steam" and max(record.size) < _LARGEST_WITH_WISPS:
        return _with(solid, fumes.steam(mesh, record, len(record.parts)), _STEAM)
    return _with(solid, fumes.smoke(mesh, record, len(record.parts)), _SMOKE if fume == "smoke" else _WHITE_SMOKE)


def firing(rocket: AlteredSolid) -> AlteredSolid:
    """Return it on its flame, whose tip is then its lowest point."""
    for part, share in ((_FLAME, 1.0), (_CORE, 0.55)):
        rocket = _with(rocket, fumes.exhaust(rocket.record, share, len(rocket.record.parts)), part)
    points = rocket.mesh.points - np.array([0, rocket.mesh.points[:, 1].min(), 0], np.float32)
    return _remade(rocket, replace(rocket.mesh, points=points))


def falling(solid: AlteredSolid) -> AlteredSolid:
    """Return it tipped over, under the streaks of its fall."""
    upright = SolidState(solid, solid.record.usually_open).mesh
    tipped = additions.turned(upright, rolling(_TUMBLE))
    points = tipped.points - np.array([0, tipped.points[:, 1].min(), 0], np.float32)
    solid = _remade(solid, replace(tipped, points=points))
    size, top = max(solid.record.size), solid.record.size[1]
    streaks = [[(x - _STREAK, low, 0), (x + _STREAK, low, 0), (x, high, 0)] for x, low, high in _STREAKS]
    corners = size * np.array(streaks) + (0, top, 0)
    return _with(solid, additions.flat_triangles(corners, len(solid.record.parts)), _STEAM)


def _pane(solid: AlteredSolid) -> np.ndarray:
    """Return the points of its glass, screen or dial, or else all of them."""
    mesh = SolidState(solid, solid.record.usually_open).mesh
    is_pane = np.array([part.opacity < 1 or part.use in ("screen", "dial") for part in solid.record.parts])[mesh.parts]
    return np.asarray(mesh.points[mesh.triangles[is_pane].ravel()] if is_pane.any() else mesh.points)


def _with(solid: AlteredSolid, more: Mesh, part: SolidPart) -> AlteredSolid:
    record = replace(solid.record, parts=(*solid.record.parts, part))
    return altered(solid, record, additions.joined(solid.mesh, more))


def _remade(solid: AlteredSolid, mesh: Mesh) -> AlteredSolid:
    """Return the solid with a mesh of one state, about its middle. Its spaces and its lid's other state are gone."""
    low, high = mesh.points.min(axis=0), mesh.points.max(axis=0)
    points = mesh.points - ((low + high) / 2 * (1, 0, 1)).astype(np.float32)
    width, height, depth = (high - low).tolist()
    parts = tuple(replace(part, only_when=None) for part in solid.record.parts)
    record = replace(solid.record, parts=parts, size=(width, height, depth), spaces=())
    mesh = replace(mesh, points=points, openness=np.tile(mesh.openness[:1], (2, 1)))
    return altered(solid, record, mesh)
