"""Garments, cut from MakeHuman's or built on the mannequin. Heights are in metres on the mannequin."""

from __future__ import annotations

import cv2
import numpy as np

from scenec.assets.figures.records import FigurePart
from scenec.base.records import replace
from tools.figures.binding import SKIRT, Model, Patch
from tools.figures.decimation import decimated
from tools.figures.mannequin import SOLE, Mannequin
from tools.figures.shells import Field, Shell, ball, curve, ease, joined, pair, tube
from tools.figures.stuffs import BLACK, GOLD, SILVER, WHITE, creases, detail, dyed, grey, noise, stuff
from tools.figures.tailoring import (
    BOOTS,
    BOTTOMS,
    OVER,
    SHOES,
    TOPS,
    Skirt,
    above,
    all_of,
    before,
    below,
    beyond,
    hoops,
    hung,
    over,
    skirt_weights,
    strip,
    taken_in,
    within,
)

CLOTH, TRIM = dyed("cloth"), dyed("trim", 0.8)
_REFLECTING = stuff("bands", (240, 240, 130), roughness=0.5)
HIPS = all_of(above(0.62), below(0.97), within(0.25))


def _wrinkles(strength: float) -> np.ndarray:
    """Levels about 1: the light and dark sides of soft ridges."""
    slopes = np.gradient(np.abs(noise(5, 3, 1.0) - 1), axis=0)
    return np.asarray(1 + strength * slopes / slopes.std() * noise(12, 12, 0.6).clip(0.1, 1.6))


class Tailor:
    def __init__(self, body: Mannequin) -> None:
        self.body = body
        self.weave = grey(noise(4, 120, 0.028) * noise(0.6, 0.6, 0.015))
        self.trousers = decimated(self._island("male_casualsuit04"), 1500)
        self.t_shirt, self.jumper, self.shirt = (self._top(f"male_casualsuit0{number}") for number in "623")
        tops = [top.where(below(1.38)) for top in (self.t_shirt, self.jumper, self.shirt)]
        self.jacket = over(body, decimated(self._island("male_casualsuit05"), 2500), *tops)

    def pieces(self) -> dict[str, Model]:
        return self._tops() | self._bottoms() | self._outer() | self._feet() | self._bibs() | self._trimmings()

    def _tops(self) -> dict[str, Model]:
        body, t_shirt, jumper, shirt = self.body, self.t_shirt, self.jumper, self.shirt
        cuffs = jumper.where(beyond(0.35), lambda p: body.along("lowerarm_l", p) - 0.93)
        ribs = joined(jumper.where(below(0.9)), cuffs).lifted(0.002)
        knit = grey(noise(0.5, 0.7, 0.025) * _wrinkles(0.028))
        buttons = (
            ball(at, (0.006, 0.006, 0.003), 6) for at in hung(shirt, np.linspace((0, 0.94), (0, 1.31), 6), 0.002)
        )
        bodice = t_shirt.where(above(1.02))
        self.bodice = bodice = taken_in(
            body, bodice, ease(bodice.points[:, 1], 1.22, 1.08) * (within(0.2)(bodice.points) > 0)
        )
        patches = {
            "t-shirt": [Patch(t_shirt, CLOTH, texture=grey(self.folds("male_casualsuit06")))],
            "jumper": [Patch(jumper, CLOTH, texture=knit), Patch(ribs, TRIM)],
            "shirt": [
                Patch(shirt, CLOTH, texture=grey(self.folds("male_casualsuit03"))),
                Patch(joined(*buttons), WHITE, least_open=0.8),
            ],
            "bodice": [Patch(bodice, CLOTH, texture=self.weave), Patch(hoops(bodice, (1.0,), 0.065), TRIM)],
        }
        sleeves = {"t-shirt": 0.36, "bodice": 0.36, "jumper": 1.6, "shirt": 1.6}
        return {
            name: Model(some, TOPS, [some[0].shell, self.shoulders(sleeves[name])]) for name, some in patches.items()
        }

    def _bottoms(self) -> dict[str, Model]:
        trousers, folds = self.trousers, self.folds("male_casualsuit04")
        denim = detail(self.body.sources.picture("proxies/clothes/male_casualsuit04", "diffuse"), 0.5)
        shorts = over(self.body, trousers.where(above(0.54)), self.body.tights)
        return {
            "trousers": Model([Patch(trousers, CLOTH, texture=grey(folds))], BOTTOMS, [trousers, HIPS]),
            "jeans": Model([Patch(trousers, CLOTH, texture=grey(folds * denim))], BOTTOMS, [trousers, HIPS]),
            "shorts": Model([Patch(shorts, CLOTH, texture=grey(folds))], BOTTOMS, [HIPS]),
            "skirt": self.skirted(0.96, 0.5, 0.02),
            "dress": self.skirted(1.06, 0.47, 0.045),
            "gown": self.skirted(1.06, 0.09, 0.08),
        }

    def _outer(self) -> dict[str, Model]:
        picture = self.body.sources.picture("proxies/clothes/male_casualsuit05", "diffuse")
        texture = grey(self.folds("male_casualsuit05") * np.maximum(detail(picture, 0.4), 0.8))
        jacket, hides = Patch(self.jacket, CLOTH, texture=texture), self.shoulders(1.7)
        tails = self.hanging(Skirt(0.9, 0.46, 0.05, wider=0.022), lambda p: np.maximum(beyond(0.02)(p), -p[:, 2]))
        coat = [replace(jacket, shell=over(self.body, self.jacket, tails.shell)), tails]
        return {
            "jacket": Model([jacket], OVER, [self.jacket, hides]),
            "blazer": Model([replace(jacket, texture=grey(_wrinkles(0.02)))], OVER, [self.jacket, hides]),
            "coat": Model(coat, OVER, [self.jacket, hides]),
        }

    def _feet(self) -> dict[str, Model]:
        shoes, trainers = (self._shoes(name) for name in ("shoes01", "shoes05"))
        leather = grey(detail(self.body.sources.picture("proxies/clothes/shoes01", "diffuse"), 0.6))
        shaft = over(self.body, self.body.tights.where(above(0.06), below(0.34)).lifted(0.007), self.trousers)
        upper = dyed("leather", roughness=0.55)

        def shod(shell: Shell, sole: FigurePart, texture: np.ndarray | None = None) -> list[Patch]:
            top = Patch(shell.where(above(0.008)), upper, texture=texture, least_open=0.5)
            return [top, Patch(shell.where(below(0.008)), sole, least_open=0.5)]

        return {
            "shoes": Model(shod(shoes, BLACK, leather), SHOES, [below(0.085)]),
            "trainers": Model(shod(trainers, WHITE), SHOES, [below(0.085)]),
            "boots": Model([*shod(shoes, BLACK), Patch(decimated(shaft, 500), upper)], BOOTS, [below(0.355)]),
        }

    def _bibs(self) -> dict[str, Model]:
        """What is worn over any top, and leaves the arms free."""

        def armholes(points: np.ndarray) -> np.ndarray:
            return np.asarray(np.interp(points[:, 1], (1.1, 1.2, 1.3), (0.24, 0.165, 0.135)) - np.abs(points[:, 0]))

        def neckline(points: np.ndarray) -> np.ndarray:
            lowest = np.where(points[:, 2] > 0, 1.17 + 2.6 * np.abs(points[:, 0]), 1.37)
            return np.asarray(np.maximum(lowest - points[:, 1], beyond(0.075)(points)))

        trunk = over(self.body, self.jumper, self.t_shirt, self.shirt, gap=0.001).lifted(0.007).where(armholes)
        vest = trunk.where(neckline)
        bib = trunk.where(lambda p: np.interp(np.abs(p[:, 0]), (0.1, 0.105, 0.15), (1.24, 1.06, 1.02)) - p[:, 1])
        straps = trunk.where(above(1.22), beyond(0.072), within(0.104))
        # A top's folds come through on the chest, and its slack leaves a gap at the back.
        straps = straps.lifted(
            ease(straps.points[:, 1], 1.22, 1.27) * (0.012 * ease(straps.points[:, 2], -0.04, 0.04) - 0.006)
        )
        clasps = pair(ball(hung(trunk, (0.086, 1.23), 0.003), (0.011, 0.011, 0.005), 6))
        lap = self.hanging(Skirt(0.93, 0.52, 0.04, wider=0.016), before(0.05))
        return {
            "vest": Model([Patch(vest, CLOTH, texture=self.weave)]),
            "vest-bands": Model([Patch(hoops(vest, (0.95, 1.07), 0.04), SILVER, least_open=0.8)]),
            "bib": Model([Patch(joined(bib, straps), CLOTH, texture=self.weave), Patch(clasps, GOLD, least_open=0.8)]),
            "apron": Model([Patch(joined(bib.where(before(0.03)), straps), CLOTH, texture=self.weave), lap]),
        }

    def _trimmings(self) -> dict[str, Model]:
        shirt, chest = self.shirt, joined(self.jacket, self.shirt)
        hoses = pair(tube(hung(chest, curve([(0.065, 1.4), (0.085, 1.33), (0.075, 1.17)], 8), 0.012), 0.006))
        disc = ball(hung(chest, (0.075, 1.16), 0.014), (0.022, 0.022, 0.008), 10)
        belt = hoops(shirt.where(within(0.25)), (0.93,), 0.045)
        badge = ball(hung(shirt, (0.085, 1.27), 0.004), (0.022, 0.027, 0.006), 8)
        angles = np.linspace(0, 2 * np.pi, 17)
        loop = np.transpose([0.068 * np.sin(angles), 1.405 - 0.018 * np.cos(angles), 0.025 + 0.072 * np.cos(angles)])
        scarf = joined(tube(loop, 0.027, 8), strip(chest, {1.12: 0.036, 1.38: 0.03}, 0.018).placed(1, (0.04, 0, 0)))
        tie = strip(shirt, {1.07: 0.001, 1.1: 0.026, 1.25: 0.019, 1.355: 0.008, 1.385: 0.012}, 0.006)
        return {
            "stethoscope": Model([Patch(hoses, BLACK, least_open=0.8), Patch(disc, SILVER, least_open=0.8)]),
            "badge": Model([Patch(belt, BLACK), Patch(badge, GOLD, least_open=0.8)], TOPS),
            "scarf": Model([Patch(scarf, CLOTH, least_open=0.5)]),
            "tie": Model([Patch(tie, dyed("tie", roughness=0.6), least_open=0.8)]),
            "stripes": Model([Patch(hoops(shirt, np.arange(0.91, 1.36, 0.085), 0.022), WHITE, least_open=0.6)], TOPS),
            "leg-stripes": Model(
                [Patch(hoops(self.trousers, np.arange(0.1, 0.84, 0.085), 0.022), WHITE, least_open=0.6)], BOTTOMS
            ),
            "bands": Model([Patch(hoops(self.jacket, (0.86, 1.14), 0.045), _REFLECTING, least_open=0.7)]),
        }

    def _island(self, name: str) -> Shell:
        return self.body.fitted(f"clothes/{name}").islands()[0]

    def _top(self, name: str) -> Shell:
        """These were cut for a man, and would square everyone's shoulders."""
        shell = decimated(self._island(name), 2200)
        x, y, _ = shell.points.T
        shell = taken_in(self.body, shell, 0.7 * ease(y, 1.1, 1.25) * ease(np.abs(x), 0.12, 0.16))
        hem = ease(y, 1.08, 0.84) * (np.abs(x) < 0.25)  # a long hem would hang through a seat
        shell = taken_in(self.body, shell.at(shell.points + hem[:, None] * (0, 0.03, 0)), 0.5 * hem)
        return over(self.body, shell, self.trousers, Skirt(0.96, 0.78).shell)

    def folds(self, name: str) -> np.ndarray:
        folds = creases(self.body.sources.picture(f"proxies/clothes/{name}", "normal"), 1.25)
        return np.asarray(folds * cv2.resize(_wrinkles(0.022), folds.shape[::-1], interpolation=cv2.INTER_CUBIC))

    def shoulders(self, sleeve: float) -> Field:
        """The shoulders, and so many lengths of the upper arm. Rays from an armpit can miss what covers it."""

        def down_the_arm(points: np.ndarray) -> np.ndarray:
            upper, lower = (self.body.along(bone, points) for bone in ("upperarm_l", "lowerarm_l"))
            return np.asarray(sleeve - np.where(upper < 1, upper, 1 + lower))

        return all_of(beyond(0.095), above(1.0), below(1.42), down_the_arm)

    def _shoes(self, name: str) -> Shell:
        left = decimated(max(self.body.fitted(f"clothes/{name}").islands()[:2], key=lambda s: s.points[0, 0]), 480)
        y = left.points[:, 1]
        return pair(left.at(left.points + (ease(y, 0.03, y.min()) * (-SOLE - y.min()))[:, None] * (0, 1, 0)))

    def hanging(self, skirt: Skirt, *fields: Field) -> Patch:
        shell = skirt.shell.where(*fields)
        return Patch(shell, CLOTH, SKIRT, self.weave, skirt_weights, least_open=0.45, fallen=skirt.fallen(shell.uvs))

    def skirted(self, top: float, hem: float, flare: float) -> Model:
        """It has a lining of its own colour, which is all that a striding leg can push through it."""
        lining = decimated(self.body.tights.where(above(hem + 0.04), below(0.9), within(0.3)), 500)
        lining = lining.lifted(0.004 - 0.028 * ease(lining.points[:, 1], hem + 0.1, hem + 0.22))
        patches = [self.hanging(Skirt(top, hem, flare, 0.06)), Patch(lining, CLOTH, texture=self.weave)]
        return Model(patches, BOTTOMS, [all_of(above(hem + 0.06), below(top), within(0.3))])
