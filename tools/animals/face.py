"""A head: the skull and jaw, eyes that shut, ears, a nose and whiskers. Numbers are in the head's frame."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.animals.field import Field, Station, unit
from tools.animals.meshing import sheet
from tools.animals.model import COAT, Finish, Model, Numbers

Triple = tuple[float, float, float]
Chain = Sequence[Numbers]
_SLIGHT_GAPE = 0.3
_DRAWN_EYE = 1.08  # in clip art, of its true size
_LEAST_DRAWN_EYE = 0.19  # of the skull's radius


@dataclass(frozen=True)
class Eye:
    y: float
    z: float
    x: float
    aside: float  # degrees from straight ahead, at which it looks out from that point within the skull
    radius: float
    iris: str = "#3a200e"
    open: float = 0.75  # its height over its width
    slant: float = 10
    pupil: tuple[float, float] = (0.55, 0.55)  # across and up, in radii


@dataclass(frozen=True)
class Ear:
    base: Triple  # x, y, z
    tip: Triple
    width: float
    faces: Triple = (0.6, 0, 1)  # the way that its hollow looks
    widest: float = 0.3  # how far along it
    point: float = 0.75  # from 0.35 for a round tip to 1 for a sharp one
    root: float = 0.7  # its width at the base, as a share
    cup: float = 70  # degrees that each edge curls round
    bow: Triple = (0, 0, 0)  # the step by which its middle leaves the straight line
    moves: bool = True


@dataclass(frozen=True)
class Head:
    at: tuple[float, float]  # z and y of the middle of the skull, in the body's frame
    pitch: float
    flesh: Sequence[Chain]  # the first station is the skull
    jaw: Chain  # from the hinge to the chin
    eye: Eye
    ear: Ear | None = None
    nose: Sequence[Chain] = ()
    nose_colour: str = "#1b1716"
    nostril: Chain = ()
    whiskers: float = 0.0  # their length
    blend: float = 0.3  # in radii of the skull
    real: float = 1.0  # its scale in photos
    drawn: float = 1.42  # and in clip art
    gapes: bool = True  # it pants and barks; else its jaw opens only a little


def shape_head(model: Model, head: Head) -> None:
    """Adds its bones, and its flesh to the body's field."""
    blend, jaw = head.blend * model.head_radius, model.on_head(*head.jaw)
    for number, chain in enumerate(head.flesh):
        model.body.add("head", model.on_head(*chain), blend * (1 if number else 1.5))
    if head.nostril and not head.nose:
        nostril = model.on_head(*head.nostril)
        model.body.add("head", [station.sized(1.35).moved(x=-0.5 * station.r) for station in nostril], blend / 3)
        model.body.add("head", nostril, nostril[0].r / 2, carves=True)
    model.chain("head", "jaw", jaw[:1])
    model.jaw.add("jaw", jaw, blend / 4)
    if head.ear:
        x, y, z = head.ear.base
        model.chain("head", "ear_l", model.on_head((z, y, head.ear.width / 4, 0, x)))


def finish_head(model: Model, head: Head, jaw_part: str = COAT) -> None:
    """Adds all that sits on the finished flesh, and the marks."""
    model.add_field(jaw_part, model.jaw, 170, "jaw")
    _add_eye(model, head.eye)
    if head.ear:
        _add_ear(model, head.ear)
    if head.nose:
        _add_nose(model, head)
    hinge, chin = model.jaw.capsules[0].start, model.jaw.capsules[-1].end
    up, forward, reach = model.head_turn[:, 1], model.head_turn[:, 2], 8 * model.head_radius
    model.gape = 1.0 if head.gapes else _SLIGHT_GAPE
    if jaw_part == COAT and head.gapes:
        tongue = [hinge.toward(chin, 0.45), hinge.toward(chin, 0.9)]
        tongue = [s._replace(r=0.62 * chin.r, w=0.72 * chin.width).moved(y=0.6 * chin.r) for s in tongue]
        model.finishes["tongue"] = Finish("#d9707c", 0.35, shown_when="panting")
        model.add_lump("tongue", "jaw", [[*tongue, tongue[1].moved(z=2 * chin.r, y=-0.9 * chin.r)]], 50)
    if head.whiskers:
        _add_whiskers(model, chin, head.whiskers * model.head_scale)
    lips = hinge.toward(chin, 0.88).point + up * chin.r
    marks = {"mouth": lips, "nose": chin.point + (up + forward) * 1.5 * chin.r, "head": model.head_centre}
    marks["crown"] = model.body.hit(model.head_centre, unit(up + np.array([0, 1, 0])), reach)
    marks["cheek_l"] = model.body.hit(hinge.point, np.array([1.0, 0, 0]), reach)
    model.marks |= {name: ("head", point) for name, point in marks.items()}


def _add_eye(model: Model, eye: Eye) -> None:
    """Discs that lie one over another on a low dome, and a curved line for when it is shut."""
    radius, tall, slant = eye.radius * model.head_scale, eye.open, math.radians(eye.slant)
    if not model.is_real:
        radius, tall, slant = max(_DRAWN_EYE * radius, _LEAST_DRAWN_EYE * model.head_radius), 1.15, 0.0
    out = model.head_turn @ (math.sin(math.radians(eye.aside)), 0.08, math.cos(math.radians(eye.aside)))
    level = unit(np.cross((0, 1, 0) if abs(model.head_pitch) > 30 else model.head_turn[:, 1], out))
    upward = np.cross(out, level)
    across, up = level * math.cos(slant) + upward * math.sin(slant), upward * math.cos(slant) - level * math.sin(slant)
    inside, reach = model.on_head((eye.z, eye.y, 1, 1, eye.x))[0].point, 2 * model.head_radius
    model.eye = np.r_[model.body.hit(inside, out, reach), radius]
    model.marks["eye_l"] = "head", model.eye[:3]
    start = model.eye[:3] - out * 2.5 * radius

    def on_dome(u: np.ndarray, v: np.ndarray, layer: float, bulge: float = 0.2) -> np.ndarray:
        skin = model.body.hit(start + radius * (u[..., None] * across + v[..., None] * up), out, 5 * radius)
        height = bulge * np.maximum(1 - (u / 1.2) ** 2 - (v / (1.2 * tall)) ** 2, 0) + 0.05 + 0.03 * layer
        return np.asarray(skin + out * radius * height[..., None])

    rings, around = np.array([0.01, 0.6, 1])[:, None], np.linspace(0, 2 * np.pi, 15)
    pupil, glint = (eye.pupil, 0.13) if model.is_real else ((0.72, 0.85), 0.3)
    discs: dict[str, tuple[str, float, float, float, float] | None] = {
        "eye rim": ("#15100d", 0, 0, 1.2, 1.17 * tall) if model.is_real else None,
        "eye iris": (eye.iris, 0, 0, 0.88 if model.is_real else 1, 0.95 * tall),
        "eye pupil": ("#0b0908" if model.is_real else "#241a1e", 0, 0, pupil[0], min(pupil[1], 0.9 * tall)),
        "eye glint": ("#ffffff", 0.15, 0.38 * tall, glint, glint),
    }
    for layer, (part, disc) in enumerate(discs.items()):
        if disc:
            colour, right, above, wide, high = disc
            grid = on_dome(right + wide * rings * np.cos(around), above + high * rings * np.sin(around), layer)
            model.finishes[part] = Finish(colour, 0.25 if model.is_real else 0.7, hidden_when="asleep")
            model.add_rigid(part, "head", sheet(grid, out))
    u = np.tile(np.linspace(-1.2, 1.2, 9), (2, 1))
    v = 0.4 * u**2 - 0.35 + np.array([[-1], [1]]) * (0.2 - 0.07 * u**2)
    model.finishes["eyelid"] = Finish("#1c1412", 0.9, shown_when="asleep")
    model.add_rigid("eyelid", "head", sheet(on_dome(u, v, 3, 0), out))


def _add_ear(model: Model, ear: Ear) -> None:
    """A cupped leaf, with a back and a lining."""
    base, tip, faces, bow = (np.array(each, dtype=float) for each in (ear.base, ear.tip, ear.faces, ear.bow))
    shares = np.sin(np.linspace(0, np.pi / 2, 11))[:, None, None]
    spine = base + (tip - base) * shares + bow * 4 * shares * (1 - shares)
    along = unit(np.gradient(spine, axis=0))
    across = unit(np.cross(unit(tip - base), faces))
    hollow = unit(np.cross(across, along))
    rising = ear.root + (1 - ear.root) * np.sin(np.minimum(shares / ear.widest, 1) * np.pi / 2)
    falling = np.maximum(1 - (np.maximum(shares - ear.widest, 0) / (1 - ear.widest)) ** 2, 1e-4)
    half = ear.width / 2 * rising * falling ** (ear.point * (1 if model.is_real else 0.8))
    cup, side = math.radians(ear.cup), np.linspace(-1, 1, 9)[None, :, None]
    leaf = spine + half / math.sin(min(cup, np.pi / 2)) * (
        across * np.sin(side * cup) - hollow * (np.cos(side * cup) - 0.6)
    )
    thickness = (0.16 if model.is_real else 0.3) * half * np.sqrt(1 - side**2)
    for name, sign in (("ear", -1), ("lining", 1)):
        grid = (leaf + hollow * thickness * min(sign, 0.2)) * model.head_scale @ model.head_turn.T + model.head_centre
        model.add_rigid(
            COAT, "ear_l" if ear.moves else "head", sheet(grid, model.head_turn @ hollow[5, 0] * sign), name
        )
        model.pieces[-1].edge = np.maximum(np.abs(side), shares**3).reshape(-1)
    model.marks["ear_l"] = "head", model.bones["ear_l"][1].point


def _add_nose(model: Model, head: Head) -> None:
    nose = Field()
    for chain in head.nose:
        nose.add("head", model.on_head(*chain), 0.4 * chain[0][2])
    if head.nostril:
        nose.add("head", model.on_head(*head.nostril), 0.4 * head.nostril[0][2], carves=True)
    model.finishes["nose"] = Finish(head.nose_colour, 0.45)
    model.add_field("nose", nose, 110, cell=head.nose[0][0][2] / 7)


def _add_whiskers(model: Model, chin: Station, length: float) -> None:
    model.finishes["whisker"] = Finish("#e8e4dc" if model.is_real else "#5a4640", 0.8)
    root = chin.point + model.head_turn @ (0.9 * chin.width, 1.9 * chin.r, 0.4 * chin.r)
    shares, thickness = np.linspace(0, 1, 4)[:, None, None], length * (0.004 if model.is_real else 0.011)
    for rise in (0.28, 0.05, -0.18, -0.38)[: 4 if model.is_real else 3]:
        way = model.head_turn @ unit(np.array([1, rise, 0.1 - rise / 2])) * length * (1 if model.is_real else 0.6)
        line = root + way * shares - np.array([0, 0.12 * length, 0.1 * length]) * shares**2
        edges = np.array([[0, -1, 0], [0, 1, 0]]) * thickness * (1.3 - shares)
        model.add_rigid("whisker", "head", sheet(line + edges, np.array([0.3, 0.3, 1])))
