"""What some animals have besides a body: a mane, a switch of tail hair, horns, a collar, a saddle."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from scenec.base.records import replace
from tools.animals.face import Chain
from tools.animals.field import Field, Station, unit
from tools.animals.meshing import sheet
from tools.animals.model import COAT, Finish, Model, curve, rounded, stations

Trimming = Callable[[Model], None]


def mane(height: float, hang: float, start: int = 0) -> Trimming:
    """Along the crest of the neck. It stands up by `height`, and falls in locks of about `hang`.

    It begins `start` twelfths of the way up.
    """

    def add(model: Model) -> None:
        base, middle, poll = (model.bones[name][1] for name in ("neck_01", "neck_02", "head"))
        _, rise, run = unit(poll.point - base.point)
        up, hair = np.array([0, run, -rise]), Field()
        count = max(13, round(np.linalg.norm(poll.point - base.point).item() / (1.5 * height)))  # so that locks touch
        for place, root in enumerate(curve([base, middle, poll.moved(z=0.5 * poll.r, y=0.5 * poll.r)], count)):
            number = round(place * 12 / (count - 1))
            if number < start:
                continue
            bone = "chest" if number < 1 else "neck_01" if number < 6 else "neck_02" if number < 12 else "head"
            _, y, z = model.body.hit(root.point, up, 2.2 * root.r)
            taper = min(0.55 + 0.15 * number, 1)
            crest = Station(z, y, height * taper, max(0.45 * height, 0.2 * hang))
            hair.add(bone, [crest, crest.moved(z=run * height, y=rise * height)], 0.5 * height)
            if hang:
                fall = hang * taper * (1 + 0.1 * (-1) ** number)
                x, y, z = model.body.hit(np.array([0, y - fall, z - 0.1 * fall]), np.array([1.0, 0, 0]), 2 * root.r)
                hair.add(bone, [crest.moved(x=0.22 * hang), Station(z, y, 0.9 * height, 0.5 * height, x)], 0.6 * height)
        if hang:
            r = model.head_radius / model.head_scale
            hair.add(
                "head",
                model.on_head((-0.7 * r, 0.85 * r, height * 0.7), (0.45 * r, 0.98 * r, 0.4 * height, 0.7 * height)),
                1,
            )
        model.add_field(COAT, hair, 450, "mane")

    return add


def switch(*radii: float) -> Trimming:
    """Long hair on the last joints of the tail."""

    def add(model: Model) -> None:
        names = [f"tail_0{number}" for number in range(6 - len(radii), 6)]
        joints = [model.bones[name][1]._replace(r=r, w=0.75 * r) for name, r in zip(names, radii, strict=True)]
        bones, links = rounded(" ".join(names[:-1]), joints)
        model.add_lump(COAT, bones, [links], 160, "switch")

    return add


def horns(colour: str, *branches: Chain, part: str = "horn", triangles: int = 150) -> Trimming:
    """Curves in the head's frame. The young have none."""

    def add(model: Model) -> None:
        model.finishes[part] = Finish(colour, 0.55, hidden_when="young")
        model.add_lump(part, "head", [curve(model.on_head(*branch), 6) for branch in branches], triangles)

    return add


def lump(part: str, finish: Finish, bone: str, *chains: Chain, triangles: int = 150) -> Trimming:
    """Chains in the frame of the head, if that is the bone, and else of the body."""

    def add(model: Model) -> None:
        model.finishes[part] = finish
        lowered = [[station.moved(y=-model.drop) for station in stations(*chain)] for chain in chains]
        placed = [model.on_head(*chain) for chain in chains] if bone in ("head", "jaw") else lowered
        model.add_lump(part, bone, placed, triangles)

    return add


def collar(colour: str, width: float) -> Trimming:
    def add(model: Model) -> None:
        base, middle = model.bones["neck_01"][1], model.bones["neck_02"][1]
        model.finishes["collar"] = Finish(colour, 0.5, shown_when="collar")
        _band(model, "collar", base.toward(middle, 0.85), middle.point - base.point, width, 0.45 * width)

    return add


def tack(model: Model) -> None:
    """A saddle on its cloth, with a girth, and a halter."""
    belly, chest = model.bones["spine"][1], model.bones["chest"][1]
    middle, along = belly.toward(chest, 0.35), np.array([0.0, 0, 1])
    model.finishes["saddle cloth"] = Finish("#a8322e", 0.9, shown_when="saddle")
    model.finishes["saddle"] = Finish("#4a2a18", 0.45, shown_when="saddle")
    _band(model, "saddle cloth", middle, along, 1.7 * belly.r, 0.03 * belly.r, 78)
    _band(model, "saddle", middle, along, 1.25 * belly.r, 0.08 * belly.r, 55)
    _band(model, "saddle", belly.toward(chest, 0.5), along, 0.2 * belly.r, 0.045 * belly.r)
    model.finishes["halter"] = Finish("#3a2014", 0.5, shown_when="halter")
    hinge, chin, r = model.jaw.capsules[0].start, model.jaw.capsules[-1].end, model.head_radius
    up, forward = model.head_turn[:, 1], model.head_turn[:, 2]
    for share, tilt in ((0.72, 0), (0.0, 0.25)):
        _, y, z = hinge.toward(chin, share).point + 0.5 * r * up
        _band(model, "halter", Station(z, y, r), forward + tilt * up, 0.2 * r, 0.06 * r)


def _band(
    model: Model, part: str, middle: Station, axis: np.ndarray, width: float, off: float, arc: float = 180
) -> None:
    """A strap round the flesh, from the top down through so many degrees. It moves as the skin beneath does."""
    axis = unit(axis)
    up, flesh = np.cross(axis, (1, 0, 0)), Field([*model.body.capsules, *model.jaw.capsules])
    starts = middle.point + np.linspace(-0.5, 0.5, 2 if arc == 180 else 6)[:, None] * width * axis
    ways = [up * np.cos(angle) + np.array([np.sin(angle), 0, 0]) for angle in np.radians(np.linspace(0, arc, 13))]
    grid = np.array([flesh.hit(starts, way, 1.5 * middle.r) + off * way for way in ways])
    model.add_rigid(part, "pelvis", sheet(grid, np.array([1.0, 0, 0])))
    skin, band = next(piece for piece in model.pieces if piece.name == "body"), model.pieces[-1]
    band.weights = skin.weights[np.linalg.norm(band.points[:, None] - skin.points, axis=2).argmin(axis=1)]


def ruff(model: Model) -> None:
    """A lion's mane, in locks about the face and down the neck. The young have none."""
    r, hair = model.head_radius / model.head_scale, Field()
    base, middle = model.bones["neck_01"][1], model.bones["neck_02"][1]
    hair.add(
        "neck_01 neck_02",
        [base.sized(1.15, 1.25), middle.sized(1.65, 1.55), *model.on_head((-0.9 * r, -0.1 * r, 1.5 * r, 1.4 * r))],
        0.3 * r,
    )
    for angle in np.radians(np.linspace(0, 180, 7)).tolist():
        x, y = np.sin(angle) * r, np.cos(angle) * r
        hair.add(
            "head",
            model.on_head(
                (-0.35 * r, y - 0.2 * r, 0.5 * r, 0, 1.05 * x), (-0.8 * r, 1.5 * y - 0.35 * r, 0.42 * r, 0, 1.4 * x)
            ),
            0.12 * r,
        )
    model.finishes["mane"] = Finish("#ffffff", 0.8, painted=True, hidden_when="young")
    model.add_field("mane", hair, 600, cell=r / 10)


def fleece(depth: float, curl: float) -> Trimming:
    """Wool over the trunk, the neck and the tops of the legs, in curls of about that size."""

    def add(model: Model) -> None:
        woolly = ("pelvis", "spine", "chest", "neck", "upperarm", "thigh")
        wool = Field([capsule for capsule in model.body.capsules if capsule.bone.startswith(woolly)])
        r, size = model.head_radius / model.head_scale, curl * (1 if model.is_real else 1.9)
        wool.add("head", model.on_head((-0.5 * r, 0.55 * r, 0.5 * r - 0.4 * depth)), depth)
        wool.capsules[0] = replace(wool.capsules[0], blend=2.5 * depth)  # which leaves room on the grid
        face = model.on_head((0.9 * r, -0.4 * r, 1.45 * r))[0]

        def curled(distances: np.ndarray, points: np.ndarray) -> np.ndarray:
            cells = points / size + 0.3 * np.sin(points[..., [1, 2, 0]] / size * 2.1)
            bumps = np.linalg.norm(cells - np.rint(cells), axis=-1) ** 2
            bared = face.r - np.linalg.norm(points - face.point, axis=-1)
            return np.asarray(np.maximum(distances - depth + bumps * size * 0.55, bared))

        wool.finish = curled
        model.add_field(COAT, wool, 2200, "wool", model.length / 60)

    return add
