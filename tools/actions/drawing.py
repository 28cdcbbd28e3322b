"""A quick, plainly shaded picture of a tableau, in a parallel projection."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from scenec.assets.pixels import cutout_pixels
from scenec.assets.reader import CutoutAsset, SolidAsset
from scenec.knowledge.actions import Role
from scenec.knowledge.actions.lines import LINE_LOOKS
from scenec.render.solids.textures import rip_map
from scenec.stage.acting.records import Placement, Prop, Tableau
from scenec.stage.acting.rotations import rotation, unit
from scenec.stage.figures.look import Look
from scenec.stage.figures.state import FigureState
from scenec.stage.raster import rasterise
from scenec.stage.solids import SolidState
from tools.actions.examples import Member

_DOWN = 10  # degrees
_SUN = unit(np.array([-0.4, 0.7, 0.6]))
_SKY, _SHADOW = (0.9, 0.92, 0.94), (0.7, 0.72, 0.72)
_CARD_CELLS = 80
_MOST_AROUND = 0.9  # metres of a large thing that are shown about the people
_FILLED = 0.9


class Sheet(NamedTuple):
    points: np.ndarray
    triangles: np.ndarray
    colours: np.ndarray  # for each triangle


def drawn(tableau: Tableau, members: dict[Role, Member], turn: float, size: int) -> np.ndarray:
    sheets = {role: _sheet(tableau, role, members[role], turn) for role in tableau.placements}
    shadows = [
        Sheet(s.points * (1, 0, 1) - (0, 0.02, 0), s.triangles, s.colours * 0 + _SHADOW) for s in sheets.values()
    ]
    every, camera = [*sheets.values(), *shadows], rotation(0, _DOWN).T
    starts = np.cumsum([0] + [len(sheet.points) for sheet in every])
    points = np.vstack([sheet.points for sheet in every]) @ camera
    people = np.vstack([sheets[role].points for role in tableau.postures]) @ camera
    low = np.maximum(points.min(axis=0), people.min(axis=0) - _MOST_AROUND)
    high = np.minimum(points.max(axis=0), people.max(axis=0) + _MOST_AROUND)

    def pixels(seen: np.ndarray) -> np.ndarray:
        return np.asarray(
            size + (seen - (low + high) / 2)[:, :2] * (1, -1) * 2 * size * _FILLED / max((high - low)[:2])
        )

    triangles = np.vstack([sheet.triangles + start for sheet, start in zip(every, starts, strict=False)])
    columns, rows = pixels(points).T
    found = rasterise(columns, rows, points[:, 2], triangles, (2 * size, 2 * size)).triangles
    picture = (np.vstack([*(sheet.colours for sheet in every), _SKY]).clip(0, 1) * 255).astype(np.uint8)[found]
    for line in tableau.lines:
        shares = np.linspace(0, 1, 12)[:, None]
        curve = line.start + shares * np.subtract(line.end, line.start) - 4 * shares * (1 - shares) * (0, line.sag, 0)
        colour = [200 * level for level in LINE_LOOKS[line.kind].colour]
        cv2.polylines(picture, [pixels(curve @ rotation(turn).T @ camera).astype(np.int32)], False, colour, 2)
    return np.asarray(cv2.resize(picture, (size, size), interpolation=cv2.INTER_AREA))


def _sheet(tableau: Tableau, role: Role, member: Member, turn: float) -> Sheet:
    """In a frame whose z is toward the camera."""
    place, source = tableau.placements[role], member.source
    origin = rotation(turn) @ place[:3]
    if isinstance(source, Look):
        assert member.figure
        state: SolidState = FigureState(member.figure, source, tableau.postures[role])
    elif member.state:
        state = member.state
    else:
        assert isinstance(member.participant, Prop)
        assert not isinstance(source, SolidAsset)
        return _card(source, member.participant, origin, place._replace(turn=place.turn + turn))
    mesh, parts, matrix = state.mesh, state.asset.record.parts, rotation(turn + place.turn) @ place.tilt
    colours = np.array(
        [p.color * (np.ones(3) if p.texture is None else rip_map(state.asset, p.texture).mean) for p in parts]
    )
    normals = (mesh.normals @ matrix.T)[mesh.triangles].mean(axis=1)
    light = 0.55 + 0.55 * np.maximum(normals @ _SUN * np.sign(normals[:, 2] + 0.3), 0)
    is_solid = np.array([part.opacity == 1 for part in parts])[mesh.parts]
    return Sheet(
        member.scale * mesh.points @ matrix.T + origin,
        mesh.triangles[is_solid],
        (colours[mesh.parts] * light[:, None])[is_solid],
    )


def _card(card: CutoutAsset | None, prop: Prop, origin: np.ndarray, place: Placement) -> Sheet:
    cells = _CARD_CELLS
    whole = cutout_pixels(card) if card else np.full((2, 2, 4), (255, 0, 255, 255), np.uint8)
    pixels = cv2.resize(whole, (cells, cells), interpolation=cv2.INTER_AREA)[::-1]
    if card and (card.record.facing == "left") == (np.sin(np.radians(place.turn)) > 0):
        pixels = pixels[:, ::-1]
    x, y = np.meshgrid(np.linspace(-0.5, 0.5, cells + 1) * prop.depth, np.linspace(0, prop.height, cells + 1))
    rows, columns = np.nonzero(pixels[..., 3] > 127)
    first = rows * (cells + 1) + columns
    triangles = np.vstack([first[:, None] + (0, 1, cells + 1), first[:, None] + (1, cells + 2, cells + 1)])
    colours = pixels[rows, columns, :3] / pixels[rows, columns, 3:]
    return Sheet(np.stack([x, y, 0 * x], axis=2).reshape(-1, 3) + origin, triangles, np.vstack([colours, colours]))
