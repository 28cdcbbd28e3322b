"""An animal while it is being built: its bones, marks and pieces, in centimetres."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from scenec.stage.acting.rotations import rotation
from tools.animals.field import Field, Station
from tools.animals.meshing import Piece, meshed, weights_of

COAT = "coat"
Numbers = Sequence[float]  # those of a Station
_HEAD_DETAIL = 1.3  # how much more of the triangles and the texture the head gets, at its middle


@dataclass(frozen=True)
class Finish:
    colour: str
    roughness: float = 0.6
    painted: bool = False  # it takes the coat's texture
    shown_when: str = ""  # a state
    hidden_when: str = ""


@dataclass
class Model:
    is_real: bool  # else it is clip art
    length: float  # of the trunk, which sets how fine the details are
    head_centre: np.ndarray
    head_pitch: float
    head_scale: float
    head_radius: float
    drop: float = 0.0  # how much lower the body is, on the short legs of clip art
    metres: float = 0.01  # in one of its units
    gape: float = 1.0  # the share of what a row asks by which the jaw opens
    bones: dict[str, tuple[str, Station]] = field(default_factory=dict)  # each one's parent and head
    marks: dict[str, tuple[str, np.ndarray]] = field(default_factory=dict)
    pieces: list[Piece] = field(default_factory=list)
    finishes: dict[str, Finish] = field(default_factory=dict)
    body: Field = field(default_factory=Field)
    jaw: Field = field(default_factory=Field)
    eye: np.ndarray = field(default_factory=lambda: np.zeros(4))  # its place and radius

    @property
    def head_turn(self) -> np.ndarray:
        return rotation(0, self.head_pitch)

    def on_head(self, *stations: Numbers) -> list[Station]:
        """Stations in the head's frame, whose z runs along the muzzle from the middle of the skull, in the body's."""
        found = []
        for station in (Station(*numbers) for numbers in stations):
            x, y, z = self.head_centre + self.head_turn @ station.point * self.head_scale
            found.append(Station(z, y, station.r * self.head_scale, station.width * self.head_scale, x))
        return found

    def in_head(self, points: np.ndarray) -> np.ndarray:
        return np.asarray((points - self.head_centre) @ self.head_turn / self.head_scale)

    def magnified(self, points: np.ndarray) -> np.ndarray:
        way = points - self.head_centre
        distance = np.linalg.norm(way, axis=1, keepdims=True) + 1e-6
        reach = 2.2 * self.head_radius
        return np.asarray(points + way * _HEAD_DETAIL * reach * np.tanh(distance / reach) / distance)

    def chain(self, parent: str, names: str, heads: Sequence[Station]) -> None:
        for name, head in zip(names.split(), heads, strict=True):
            self.bones[name], parent = (parent, head), name

    def add_field(self, part: str, flesh: Field, triangles: int, name: str = "", cell: float = 0) -> None:
        thinnest = min(min(end.r, end.width) for c in flesh.capsules for end in (c.start, c.end) if not c.carves)
        bounds = np.array([capsule.bounds for capsule in flesh.capsules])
        cell = cell or max(thinnest / 2, float(np.ptp(bounds, axis=(0, 1)).max()) / 130)
        points, normals, faces = meshed(flesh, cell, triangles, self.magnified)
        weights = weights_of(flesh, points, faces, list(self.bones))
        self.pieces.append(Piece(part, points, normals, faces, weights, name or part))

    def add_lump(
        self, part: str, bone: str, chains: Sequence[Sequence[Station]], triangles: int = 120, name: str = ""
    ) -> None:
        flesh = Field()
        for stations in chains:
            flesh.add(bone, stations, 0.15 * min(station.r for station in stations))
        self.add_field(part, flesh, triangles, name)

    def add_rigid(self, part: str, bone: str, mesh: tuple[np.ndarray, np.ndarray, np.ndarray], name: str = "") -> None:
        weights = np.tile(np.array(list(self.bones)) == bone, (len(mesh[0]), 1)).astype(float)
        self.pieces.append(Piece(part, *mesh, weights, name or part))


def stations(*numbers: Numbers) -> list[Station]:
    return [Station(*each) for each in numbers]


def curve(points: Sequence[Station], count: int) -> list[Station]:
    """That many stations along the Bezier curve which these control."""
    found = []
    for share in np.linspace(0, 1, count).tolist():
        left = list(points)
        while len(left) > 1:
            left = [a.toward(b, share) for a, b in pairwise(left)]
        found += left
    return found


def rounded(bones: str, joints: Sequence[Station]) -> tuple[str, list[Station]]:
    """A chain with its corners cut (Chaikin 1974), and the bone of each of its links."""
    cuts = [a.toward(b, share) for a, b in pairwise(joints) for share in (0.3, 0.7)]
    names = [name for name in bones.split() for _ in range(2)]
    return " ".join(names), [joints[0], *cuts, joints[-1]]
