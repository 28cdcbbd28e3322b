"""The skin, eyes, mouth and expressions of the lifelike figure."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.base.records import replace
from tools.figures.binding import LEFT_EYE, RIGHT_EYE, SKIN, Model, Patch
from tools.figures.decimation import decimated
from tools.figures.mannequin import Mannequin
from tools.figures.shells import Shell, curve, ease, joined, lathe, onto_front, pair, sheet, tube
from tools.figures.stuffs import HAIR_STUFF, TEAR, USUAL_LEVEL, blurred, grey, noise, stuff
from tools.figures.tailoring import above, before

SKINS = ((250, 204, 180), (236, 182, 148), (208, 152, 114), (164, 110, 76), (104, 68, 50))
# Face units, past their usual ends, so that an expression shows on a face 60 pixels high. * is Left and Right.
EXPRESSIONS = {
    "": "mouthSmile* 0.5 cheekSquint* 0.15 eyeBlink* 0.08",
    "happy": "mouthSmile* 1.15 corners 0.5 jawOpen 0.2 mouthUpperUp* 0.4 cheekSquint* 0.5 browOuterUp* 0.3 brows 0.2",
    "laughing": "mouthSmile* 1.25 corners 0.5 jawOpen 0.55 mouthUpperUp* 0.5 cheekSquint* 0.9 eyeBlink* 0.45 brows 0.5",
    "sad": "mouthFrown* 1.4 corners -0.5 brows 1.1 browInnerUp 0.8 browDown* 0.4 mouthShrugLower 0.5 eyeBlink* 0.2",
    "crying": "mouthFrown* 1.4 corners -0.6 brows 1.3 browDown* 0.5 jawOpen 0.35 mouthStretch* 0.6 eyeBlink* 0.85",
    "angry": "brows -0.9 browDown* 0.6 browOuterUp* 0.6 noseSneer* 0.6 corners -0.7 mouthUpperUp* 0.7 jawOpen 0.1",
    "afraid": "brows 1.1 browInnerUp 1 eyeWide* 1.4 mouthStretch* 1.1 jawOpen 0.35 mouthFrown* 0.6",
    "surprised": "browInnerUp 1.4 browOuterUp* 1.5 brows 0.5 eyeWide* 1.3 jawOpen 0.7 mouthFunnel 0.2",
    "asleep": "eyeBlink* 1.12 mouthSmile* 0.15",
    "talking": "jawOpen 0.3 mouthSmile* 0.5 mouthUpperUp* 0.2 browOuterUp* 0.4",
    "eating": "jawOpen 0.45 mouthSmile* 0.4",
    "kissing": "mouthPucker 1.2 eyeBlink* 1.1",
    "effort": "browDown* 0.6 eyeSquint* 0.7 mouthStretch* 0.7 mouthUpperUp* 0.4 mouthLowerDown* 0.5",
}
_FACES = (
    ("young_caucasian_female", None, (0, 15)),
    ("young_caucasian_female", 0, (15, 58)),
    ("young_caucasian_male", 1, (15, 58)),
    ("old_caucasian_female", 0, (58, 1000)),
    ("old_caucasian_male", 1, (58, 1000)),
)
_FACE_WINDOW = np.array([[0.75, 0.375], [1.0, 0.625]])  # of the skin's texture
_PLAIN_SKIN = stuff("skin", [255 * USUAL_LEVEL] * 3, tint="skin", roughness=0.62)
_EYE_RADIUS = 0.0146


def limbs(body: Mannequin) -> Shell:
    """The skin below the head, less the trunk and hips, which are always clothed and so are not shipped."""
    whole = body.skin.islands(by_texture=True)
    skin = joined(*(island for island in whole if island.points[:, 1].min() < 1.37))
    x, y, _ = skin.points.T
    hidden = (y > 0.72) & (y < 1.31) & (body.share(skin.points, "pelvis", "spine", "thigh", "clavicle") > 0.6)
    skin = skin.only(~hidden[skin.triangles].any(axis=1))
    x, y, _ = skin.points.T
    return decimated(skin, 4300, np.where(y < 0.1, 0.1, np.where(np.abs(x) > 0.43, 2.0, 1.0)))


def skin(body: Mannequin) -> Model:
    islands = [island for island in body.skin.islands(by_texture=True) if island.points[:, 1].min() >= 1.37]
    head, inner = islands[0], joined(*islands[1:])
    x, y, z = head.points.T
    head = decimated(head, 3700, np.where((z > 0.11) & (y < 1.59), 12.0, np.where(np.abs(x) > 0.068, 0.4, 1.0)))
    in_window = ((head.uvs > _FACE_WINDOW[0]) & (head.uvs < _FACE_WINDOW[1])).all(axis=1)[head.triangles].all(axis=1)
    face = head.only(in_window)
    face = replace(face, uvs=(face.uvs - _FACE_WINDOW[0]) / np.ptp(_FACE_WINDOW, axis=0))
    is_mouth = inner.points[inner.triangles[:, 0], 1] < 1.53
    patches = [
        Patch(joined(limbs(body), head.only(~in_window)), _PLAIN_SKIN, SKIN),
        Patch(decimated(inner.only(is_mouth), 160), stuff("mouth", (84, 22, 26)), SKIN, least_open=0.2),
        Patch(decimated(inner.only(~is_mouth), 160), stuff("sockets", (190, 130, 130), tint="skin"), SKIN),
    ]
    for name, sex, ages in _FACES:
        part = stuff("face", tint="skin", roughness=0.58, sex=sex, ages=ages)
        patches.append(Patch(face, part, SKIN, _face_texture(body, name, lips=0.3 if sex == 0 else 0.16)))
    return Model(patches, layer=0)


def eyes() -> Model:
    bands = (
        (stuff("pupil", (10, 8, 8), roughness=0.2), (0, 11)),
        (stuff("iris", tint="iris", roughness=0.2), (11, 23)),
        (stuff("iris rim", (120, 120, 120), tint="iris", roughness=0.2), (23, 27)),
        (stuff("white", (236, 230, 224), roughness=0.3), (27, 45, 70, 110)),
    )
    patches = []
    for part, degrees in bands:
        band = lathe(_EYE_RADIUS * np.transpose([np.sin(np.radians(degrees)), np.cos(np.radians(degrees))]), 12)
        forward = band.at(band.points[:, [0, 2, 1]] * (-1, 1, 1))
        patches += [Patch(forward, part, eye, least_open=0.8) for eye in (LEFT_EYE, RIGHT_EYE)]
    return Model(patches)


def features(body: Mannequin) -> Model:
    """Brows, lashes, teeth and tongue."""
    face, patches = _front(body), []
    for sex, thickness in ((0, 0.0024), (1, 0.0032)):
        line = curve([(0.009, 1.571), (0.024, 1.573), (0.041, 1.5745), (0.055, 1.568)], 9)
        half = thickness * np.array([0.7, 1.1, 1.15, 1.1, 1.05, 1, 0.85, 0.6, 0.15])[:, None] * (0, 1)
        brow = sheet(onto_front(face, np.vstack([line + half, line, line - half])).reshape(3, -1, 3))
        patches.append(Patch(pair(brow.lifted(0.0011)), stuff("brows", tint="brow", sex=sex), SKIN, least_open=0.8))
    for side in "lr":
        group = f"helper-{side}-eyelashes-2"
        lashes = body.surface(group)
        depth = np.linalg.norm(
            lashes.points - body.shape[body.sources.group(f"helper-{side}-eye")].mean(axis=0), axis=1
        )
        patches += [
            Patch(lashes.cut(reach - depth), stuff("lashes", (30, 22, 20), sex=sex), group)
            for sex, reach in ((0, 0.0205), (1, 0.0188))
        ]
    for group, shift, colour in (("upper", -0.001, (250, 246, 236)), ("lower", -0.002, (214, 206, 196))):
        teeth = body.surface(f"helper-{group}-teeth").where(before(0.118), above(1.483)).placed(1, (0, shift, 0))
        patches.append(Patch(teeth, stuff("teeth", colour, roughness=0.4), f"helper-{group}-teeth", least_open=0.8))
    tongue = decimated(body.surface("helper-tongue"), 100)
    return Model([*patches, Patch(tongue, stuff("tongue", (170, 70, 76)), "helper-tongue", least_open=0.1)])


def tears(body: Mannequin) -> Model:
    path = onto_front(_front(body), curve([(0.034, 1.544), (0.039, 1.53), (0.041, 1.508)], 8))
    radii = 0.001 * np.array([1.2, 1.6, 1.8, 2, 2.2, 3, 3.6, 0])
    return Model([Patch(pair(tube(path, radii)), TEAR, SKIN, least_open=1)])


def beard(body: Mannequin, is_full: bool) -> Model:
    head = body.skin.islands(by_texture=True)
    face = next(island for island in head if island.points[:, 1].min() >= 1.37)

    def inside(points: np.ndarray) -> np.ndarray:
        x, y, z = np.abs(points[:, 0]), points[:, 1], points[:, 2]
        lips = (np.hypot(x / 0.028, (y - 1.4875) / 0.0105) - 1) * 0.012
        if not is_full:
            return np.asarray(np.min([lips, 1.507 - 9 * x**2 - y, y - 1.486, 0.033 - x, z - 0.12], axis=0))
        top = np.interp(x, (0, 0.018, 0.04, 0.06, 0.07), (1.507, 1.506, 1.497, 1.512, 1.55))
        return np.asarray(np.min([lips, top - y, y - np.interp(z, (0.06, 0.09), (1.47, 1.432)), z - 0.062], axis=0))

    shell = decimated(face.where(inside), 800 if is_full else 200)
    x, y, _ = shell.points.T
    chin = ease(y, 1.478, 1.45) * ease(np.abs(x), 0.06, 0.01)
    shell = shell.lifted(0.001 + ease(inside(shell.points), 0, 0.006) * (0.0035 + 0.011 * chin))
    shell = replace(shell, uvs=shell.points[:, :2] * 5)
    return Model([Patch(shell, replace(HAIR_STUFF, roughness=0.9), SKIN, grey(noise(0.8, 3, 0.14)), least_open=0.5)])


def _front(body: Mannequin) -> Shell:
    return body.skin.only((body.skin.points[body.skin.triangles[:, 0]] > (-1, 1.43, 0.06)).all(axis=1))


def _face_texture(body: Mannequin, name: str, lips: float) -> np.ndarray:
    """A face's marks as shares of its usual colour, so that any skin tints it. They fade toward the hair."""
    side = 256
    picture, lip_mask = body.sources.picture(f"skins/{name}", "diffuse")[..., :3], body.sources.mask("lips")
    picture, lip_mask = (
        cv2.resize(_window(p), (side, side), interpolation=cv2.INTER_CUBIC) for p in (picture, lip_mask)
    )
    marks = np.minimum(picture / blurred(picture, 26), 1.06)
    from_edge = 0.5 - np.abs(np.linspace(-0.5, 0.5, side))
    marks = 1 + (marks - 1) * (ease(from_edge, 0.06, 0.2)[:, None] * ease(from_edge, 0.06, 0.2))[..., None]
    marks *= 1 - blurred(lip_mask, 0.7)[..., None] * lips * np.array([0.25, 0.9, 0.7])
    return np.asarray(np.clip(marks * USUAL_LEVEL, 0, 1))


def _window(picture: np.ndarray) -> np.ndarray:
    (left, top), (right, bottom) = np.rint(_FACE_WINDOW * len(picture)).astype(int)
    return picture[top:bottom, left:right]
