"""The cages of every age, sex and build, and the moves of features and expressions."""

from __future__ import annotations

import itertools
from collections.abc import Mapping

import numpy as np

from scenec.assets.figures.arrays import SITES
from tools.figures import drawn_head
from tools.figures.mannequin import ANCESTRIES, SEXES, SOLE, Mannequin, ancestral
from tools.figures.shells import Shell, ease

# Years: the mix of MakeHuman's stages, a female's and a male's height, and a drawn head's radius over the height.
AGES = {
    0.5: ({"baby": 1.0}, (0.67, 0.68), 0.17),
    3.0: ({"baby": 0.55, "child": 0.45}, (0.95, 0.96), 0.152),
    10.0: ({"child": 1.0}, (1.38, 1.38), 0.124),
    18.0: ({"young": 1.0}, (1.64, 1.77), 0.102),
    45.0: ({"young": 0.7, "old": 0.3}, (1.64, 1.77), 0.101),
    80.0: ({"old": 1.0}, (1.57, 1.69), 0.105),
}
_BUILDS = (
    {"averagemuscle-minweight": 1.0},
    {"averagemuscle-averageweight": 1.0},
    {"averagemuscle-maxweight": 1.1, "minmuscle-maxweight": 0.9},
)
_FAT = {"stomach/stomach-pregnant-incr": 0.2, "head/head-fat-incr": 0.6, "torso/torso-scale-horiz-incr": 0.3}
_BABY_FAT = 0.7
_OLD = {"head/head-age-incr": 0.6}
# Eyes and mouth are a little larger than life, so that a small face can be read.
_PLAIN_FACE = {"eyes/?-eye-scale-incr": 0.55, "eyes/?-eye-height2-incr": 0.35, "mouth/mouth-scale-horiz-incr": 0.2}
_FEMALE = {
    "torso/measure-shoulder-dist-decr": 0.45,
    "breast/breast-point-decr": 0.6,
    "neck/measure-neck-circ-decr": 0.3,
    "chin/chin-width-decr": 0.3,
    "nose/nose-scale-horiz-decr": 0.25,
    "eyes/?-eye-scale-incr": 0.2,
}
_FEATURES = (
    {"head/head-oval": 0.4, "head/head-round": -0.4},
    {"nose/nose-scale-vert-incr": 0.35, "nose/nose-scale-depth-incr": 0.25},
    {"nose/nose-scale-horiz-incr": 0.3, "cheek/?-cheek-volume-incr": 0.3},
    {"mouth/mouth-lowerlip-volume-incr": 0.35, "mouth/mouth-upperlip-volume-incr": 0.35},
    {"chin/chin-width-incr": 0.4, "chin/chin-prominent-incr": 0.25},
)
# Two more face units, which raise the brows' inner ends and the mouth's corners: where, how widely and how far.
_LIFTS = {
    "brows": ((0.01, 1.575, 0.142), (0.022, 0.016, 0.04), 0.011),
    "corners": ((0.027, 1.489, 0.135), (0.014, 0.018, 0.03), 0.007),
}
_CENTRE_MARKS = {
    "mouth": ("head", (0, 1.491, 0.153)),
    "nose": ("head", (0, 1.517, 0.17)),
    "crown": ("head", (0, 1.67, 0.045)),
    "chest": ("spine_03", (0, 1.25, 0.14)),
    "belly": ("spine_01", (0, 1.0, 0.13)),
    "back": ("spine_03", (0, 1.22, -0.09)),
    "seat": ("pelvis", (0.07, 0.785, -0.06)),
}
_LEFT_MARKS = {
    "eye": ("head", (0.029, 1.553, 0.14)),
    "ear": ("head", (0.085, 1.54, 0.045)),
    "palm": ("hand_l", (0.455, 0.975, 0.235)),
    "sole": ("foot_l", (0.185, 0, 0.07)),
    "heel": ("foot_l", (0.18, 0, -0.02)),
    "toe": ("ball_l", (0.175, 0, 0.2)),
    "knee": ("calf_l", (0.142, 0.475, 0.1)),
}
_ON_THE_GROUND = ("sole", "heel", "toe")
_PLUMPER = {"upperarm": 0.2, "lowerarm": 0.32, "thigh": 0.1, "calf": 0.22, "neck": -0.08}  # in clip art
_PLUMPER_FINGERS, _BROADER = 0.35, 1.1


class Cages:
    """A cage here ends with every vertex of the base mesh. Those that no piece uses are dropped later."""

    def __init__(self, body: Mannequin, is_drawn: bool) -> None:
        self._body, self._sources, self._is_drawn = body, body.sources, is_drawn
        self._marks = {name: (bone, self._sites(at, (-at[0], *at[1:]))) for name, (bone, at) in _CENTRE_MARKS.items()}
        for name, (bone, (x, y, z)) in _LEFT_MARKS.items():
            self._marks[f"{name}_l"] = bone, self._sites((x, y, z))
            self._marks[f"{name}_r"] = bone.replace("_l", "_r"), self._sites((-x, y, z))
        self.marks = {name: self._sources.bones.index(bone) for name, (bone, _) in self._marks.items()}
        self.first_row = 2 * len(self._sources.bones) + len(self.marks)
        self._skull = np.flatnonzero(body.shape[:SITES, 1] > 1.572)
        self._sizes = self._measures(body.shape)
        self.reference = self._cage(body.shape)

    def shapes(self) -> dict[str, np.ndarray]:
        shapes = {}
        for (number, (stages, heights, radius)), sex, build in itertools.product(
            enumerate(AGES.values()), (0, 1), range(3)
        ):
            shape = sum(self._shape(stage, sex, build) * share for stage, share in stages.items())
            shape = self._grounded(np.asarray(shape), heights[sex])
            cage = self._drawn(shape, radius * heights[sex], heights[sex]) if self._is_drawn else self._cage(shape)
            shapes[f"shape.{number}.{sex}.{build}"] = cage
        return shapes

    def features(self) -> dict[str, np.ndarray]:
        if self._is_drawn:
            return {}
        african, asian, european = (ancestral(self._sources, name, "young") for name in ANCESTRIES)
        mixes = [0.5 * (african - (asian + european) / 2), 0.3 * (asian - european)]
        in_face = ease(self._body.shape[:, 1:2], 1.41, 1.45)
        moves = [(mix - mix[self._skull].mean(axis=0)) * in_face for mix in mixes] + list(map(self._mixed, _FEATURES))
        return {f"feature.{number}": self._moved(move) for number, move in enumerate(moves)}

    def expression(self, mix: str) -> np.ndarray:
        """The moves for face units, each followed by its amount."""
        words = mix.split()
        units = dict(zip(words[::2], map(float, words[1::2]), strict=True))
        folded = np.column_stack([np.abs(self._body.shape[:, 0]), self._body.shape[:, 1:]])
        moves = self._mixed({name: amount for name, amount in units.items() if name not in _LIFTS})
        for name, (middle, reach, lift) in _LIFTS.items():
            moves[:SITES, 1] += (
                units.get(name, 0) * lift * np.exp(-np.square((folded[:SITES] - middle) / reach).sum(axis=1))
            )
        return self._moved(moves)

    def _sites(self, *points: object) -> np.ndarray:
        return self._body.sites(points)

    def _moved(self, moves: np.ndarray) -> np.ndarray:
        return np.asarray(self._cage(self._body.shape + moves) - self.reference)

    def _mixed(self, targets: Mapping[str, float]) -> np.ndarray:
        moves = np.zeros_like(self._body.shape)
        for pattern, amount in targets.items():
            for name in sorted({pattern.replace("?", s[0].lower()).replace("*", s) for s in ("Left", "Right")}):
                moves += self._sources.target(name) * amount
        return np.asarray(moves)

    def _shape(self, stage: str, sex: int, build: int) -> np.ndarray:
        whose, grown = f"{SEXES[sex]}-{stage}", {"baby": 0.3, "child": 0.7}.get(stage, 1.0)
        targets = {f"macrodetails/{name}-{whose}": 1 / len(ANCESTRIES) for name in ANCESTRIES}
        targets |= {f"macrodetails/universal-{whose}-{name}": share for name, share in _BUILDS[build].items()}
        if stage == "baby":
            targets[f"macrodetails/universal-{whose}-minmuscle-maxweight"] = _BABY_FAT * (1 + build / 2)
        extras = [_PLAIN_FACE, *[_FAT] * (build == 2), *[_OLD] * (stage == "old"), *[_FEMALE] * (sex == 0)]
        return self._draped(self._sources.base + self._mixed(targets) + grown * sum(map(self._mixed, extras)))

    def _draped(self, shape: np.ndarray) -> np.ndarray:
        """The shape with its tights evened out over the chest, since cloth bridges what skin follows."""
        rest = self._body.shape
        tights = Shell(rest, rest[:, :2], self._sources.triangles("helper-tights"))
        chest = ease(rest[:, 1], 1.05, 1.13) * ease(rest[:, 1], 1.34, 1.28) * ease(rest[:, 2], 0.06, 0.1)
        chest *= ease(np.abs(rest[:, 0]), 0.17, 0.13) * np.isin(np.arange(len(rest)), tights.triangles)
        return np.asarray(shape + chest[:, None] * (tights.blurred(shape, 9 if self._is_drawn else 5) - shape))

    def _grounded(self, shape: np.ndarray, height: float) -> np.ndarray:
        low, high = shape[:SITES, 1].min(), shape[:SITES, 1].max()
        lift = SOLE * (high - low) / self._body.shape[:SITES, 1].max()
        pelvis = self._sources.joint("pelvis", "head", shape)
        return np.asarray((shape - (0, low - lift, pelvis[2])) * height / (high - low + lift))

    def _measures(self, shape: np.ndarray) -> np.ndarray:
        """The sizes of the trunk, the skull and an eye."""
        trunk = np.linalg.norm(
            self._sources.joint("neck_01", "head", shape) - self._sources.joint("pelvis", "head", shape)
        )
        width, _, depth = np.ptp(shape[self._skull], axis=0)
        eye = shape[self._sources.group("helper-l-eye")]
        return np.array([[trunk] * 3, [width, shape[:SITES, 1].max() - eye[:, 1].mean(), depth], np.ptp(eye, axis=0)])

    def _cage(self, shape: np.ndarray) -> np.ndarray:
        sources = self._sources
        ends = [sources.joint(bone, end, shape) for end in ("head", "tail") for bone in sources.bones]
        marks = [
            shape[sites].mean(axis=0) * (1, not name.startswith(_ON_THE_GROUND), 1)
            for name, (_, sites) in self._marks.items()
        ]
        eyeballs = [shape[sources.group(f"helper-{side}-eye")].mean(axis=0) for side in "lr"]
        skull = shape[self._skull]
        middle = (0, eyeballs[0][1], (skull[:, 2].min() + skull[:, 2].max()) / 2)
        return np.vstack([ends, marks, self._measures(shape) / self._sizes, eyeballs, middle, shape])

    def _drawn(self, shape: np.ndarray, radius: float, height: float) -> np.ndarray:
        """The cage of a plumper and shorter body, under a round head of that radius, which is the head's gauge."""
        sources = self._sources
        shape = shape + sum(self._plumping(shape, number) for number in range(len(sources.bones)))
        scale = (height - 2.12 * radius) / sources.joint("neck_01", "head", shape)[1]
        shape = shape * scale * (_BROADER, 1, _BROADER)
        cage = self._cage(shape)
        middle = sources.joint("neck_01", "head", shape) + radius * np.array([0, 1.08, 0.16])
        head = sources.bones.index("head")
        cage[[head, len(sources.bones) + sources.bones.index("neck_01")]] = middle + radius * np.array([0, -0.7, -0.1])
        cage[len(sources.bones) + head] = middle + radius * np.array([0, 1, 0])
        for name, at in drawn_head.MARKS.items():
            cage[2 * len(sources.bones) + list(self.marks).index(name)] = middle + radius * np.array(at)
        cage[self.first_row + 1 : self.first_row + 6] = [[radius] * 3] * 2 + [middle] * 3
        return cage

    def _plumping(self, shape: np.ndarray, number: int) -> np.ndarray:
        bone = self._sources.bones[number]
        is_finger = bone[-5:-3] == "_0" and bone.endswith(("_l", "_r"))
        amount = _PLUMPER_FINGERS if is_finger else _PLUMPER.get(bone.partition("_")[0], 0.0)
        head, tail = (self._sources.joint(bone, end, shape) for end in ("head", "tail"))
        along = np.clip((shape - head) @ (tail - head) / np.square(tail - head).sum(), 0, 1)
        return np.asarray(
            amount * self._sources.weights[:, number, None] * (shape - head - along[:, None] * (tail - head))
        )
