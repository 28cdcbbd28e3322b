"""Garments, cut from MakeHuman's or built on the mannequin. Heights are in metres on the mannequin."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from tools.figures.binding import SKIRT, Model, Patch
from tools.figures.decimation import decimated
from tools.figures.mannequin import SOLE, Mannequin, farthest_hits
from tools.figures.shells import Field, Shell, ball, curve, ease, joined, nearest, onto_front, pair, sheet, tube
from tools.figures.stuffs import BLACK, GOLD, SILVER, WHITE, creases, detail, dyed, grey, noise, stuff

_SHOES, _BOTTOMS, _BOOTS, _TOPS, _OVER = range(1, 6)  # layers
_GAP = 0.007  # between one layer and the next
_CLOTH, _TRIM = dyed("cloth"), dyed("trim", 0.8)
_REFLECTING = stuff("bands", (240, 240, 130), roughness=0.5)


def above(height: float) -> Field:
    return lambda points: points[:, 1] - height


def below(height: float) -> Field:
    return lambda points: height - points[:, 1]


class Tailor:
    def __init__(self, body: Mannequin) -> None:
        self._body = body
        self._weave = grey(noise(14, 30, 0.022) * noise(0.6, 0.6, 0.02))
        self._trousers = decimated(self._island("male_casualsuit04", 0), 1500)
        self._t_shirt = self._over(decimated(self._island("male_casualsuit06", 0), 2000), self._trousers)
        self._jumper = self._over(decimated(self._island("male_casualsuit02", 0), 2000), self._trousers)
        self._shirt = self._over(decimated(self._island("male_casualsuit03", 0), 2300), self._trousers)
        trunk = [
            top.where(below(1.36), lambda p: 0.2 - np.abs(p[:, 0]))
            for top in (self._t_shirt, self._jumper, self._shirt)
        ]
        self._jacket = self._over(decimated(self._island("male_casualsuit05", 0), 2500), *trunk)

    def pieces(self) -> dict[str, Model]:
        return self._tops() | self._bottoms() | self._outer() | self._feet() | self._extras()

    def _tops(self) -> dict[str, Model]:
        t_shirt, jumper, shirt = self._t_shirt, self._jumper, self._shirt
        folds = self._folds("male_casualsuit03")
        ribs = (
            jumper.where(below(0.875)),
            jumper.where(
                lambda p: self._body.along("lowerarm_l", p) - 0.93, above(0.9), lambda p: np.abs(p[:, 0]) - 0.35
            ),
        )
        buttons = self._buttons(shirt, np.linspace(0.93, 1.31, 6), 0.006)
        bodice = self._bodice()
        tie = self._strip(shirt, [(1.385, 0.012), (1.355, 0.008), (1.25, 0.019), (1.1, 0.026), (1.07, 0.001)], 0.006)
        return {
            "t-shirt": Model(
                [Patch(t_shirt, _CLOTH, texture=grey(self._folds("male_casualsuit06") * noise(9, 22, 0.018).mean()))],
                _TOPS,
                [t_shirt],
            ),
            "jumper": Model(
                [
                    Patch(jumper, _CLOTH, texture=grey(noise(0.7, 1.5, 0.05) * noise(9, 20, 0.025))),
                    Patch(joined(*ribs).lifted(0.002), _TRIM),
                ],
                _TOPS,
                [jumper],
            ),
            "shirt": Model(
                [Patch(shirt, _CLOTH, texture=grey(folds)), Patch(buttons, WHITE, least_open=0.8)], _TOPS, [shirt]
            ),
            "bodice": Model(
                [Patch(bodice, _CLOTH, texture=self._weave), Patch(bodice.where(below(1.06)).lifted(0.004), _TRIM)],
                _TOPS,
                [bodice],
            ),
            "stripes": Model([Patch(self._stripes(shirt, 0.87, 1.36), WHITE, least_open=0.6)], _TOPS),
            "tie": Model([Patch(tie, dyed("tie", roughness=0.6), least_open=0.8)]),
        }

    def _bottoms(self) -> dict[str, Model]:
        trousers, shorts = self._trousers, self._trousers.where(above(0.56))
        folds = self._folds("male_casualsuit04")
        denim = detail(self._body.sources.picture("proxies/clothes/male_casualsuit04", "diffuse"), 0.5)
        waist: Field = lambda p: np.min([p[:, 1] - 0.7, 0.97 - p[:, 1], 0.25 - np.abs(p[:, 0])], axis=0)  # noqa: E731
        return {
            "trousers": Model([Patch(trousers, _CLOTH, texture=grey(folds))], _BOTTOMS, [trousers, waist]),
            "jeans": Model([Patch(trousers, _CLOTH, texture=grey(folds * denim))], _BOTTOMS, [trousers, waist]),
            "shorts": Model([Patch(shorts, _CLOTH, texture=grey(folds))], _BOTTOMS, [shorts, waist]),
            "leg-stripes": Model([Patch(self._stripes(trousers, 0.1, 0.84), WHITE, least_open=0.6)], _BOTTOMS),
            "skirt": self._skirted(0.96, 0.5, 0.0),
            "dress": self._skirted(1.04, 0.47, 0.035),
            "gown": self._skirted(1.04, 0.09, 0.07),
        }

    def _outer(self) -> dict[str, Model]:
        jacket = self._jacket
        picture = self._body.sources.picture("proxies/clothes/male_casualsuit05", "diffuse")
        texture = grey(self._folds("male_casualsuit05") * np.maximum(detail(picture, 0.4), 0.8))
        cloth = Patch(jacket, _CLOTH, texture=texture)
        tails = self._flared(0.9, 0.46, 0.01, 0.0, wider=0.028).where(
            lambda p: np.maximum(np.abs(p[:, 0]) - 0.02, -p[:, 2])
        )
        short = replace(cloth, shell=self._over(jacket, tails))
        bands = joined(*(jacket.where(above(y), below(y + 0.045)) for y in (0.86, 1.14))).lifted(0.003)
        return {
            "jacket": Model([cloth], _OVER, [jacket]),
            "coat": Model([short, Patch(tails, _CLOTH, SKIRT, self._weave, _skirt_weights, 0.5)], _OVER, [jacket]),
            "bands": Model([Patch(bands, _REFLECTING, least_open=0.7)]),
        }

    def _feet(self) -> dict[str, Model]:
        shoes, trainers = (self._shoes(name) for name in ("shoes01", "shoes05"))
        leather = grey(detail(self._body.sources.picture("proxies/clothes/shoes01", "diffuse"), 0.6))
        shaft = self._over(self._body.tights.where(above(0.06), below(0.34)).lifted(0.007), self._trousers)
        shaft = decimated(shaft, 500)

        def shod(shell: Shell, sole: Any, texture: np.ndarray | None) -> list[Patch]:
            upper = Patch(shell.where(above(0.008)), dyed("shoes", roughness=0.55), texture=texture, least_open=0.5)
            return [upper, Patch(shell.where(below(0.008)), sole, least_open=0.5)]

        return {
            "shoes": Model(shod(shoes, BLACK, leather), _SHOES, [below(0.085)]),
            "trainers": Model(shod(trainers, WHITE, None), _SHOES, [below(0.085)]),
            "boots": Model(
                [*shod(shoes, BLACK, None), Patch(shaft, dyed("boots", roughness=0.55))], _BOOTS, [below(0.33)]
            ),
        }

    def _extras(self) -> dict[str, Model]:
        outer = self._over(self._jumper, self._t_shirt, self._shirt, gap=0.001).lifted(0.006)
        trunk = outer.where(lambda p: np.interp(p[:, 1], (1.1, 1.2, 1.3), (0.24, 0.165, 0.135)) - np.abs(p[:, 0]))
        vest = trunk.where(
            lambda p: (
                np.abs(p[:, 0])
                - np.interp(p[:, 1], (1.15, 1.36), (-0.01, 0.075)) * (p[:, 2] > 0)
                - 0.07 * ease(p[:, 1], 1.36, 1.39) * (p[:, 2] <= 0)
                + 0.001
            )
        )
        bands = joined(*(vest.where(above(y), below(y + 0.04)) for y in (0.95, 1.07))).lifted(0.002)
        bib = trunk.where(lambda p: np.interp(np.abs(p[:, 0]), (0.1, 0.105, 0.15), (1.24, 1.06, 1.02)) - p[:, 1])
        straps = trunk.where(above(1.22), lambda p: np.abs(p[:, 0]) - 0.072, lambda p: 0.104 - np.abs(p[:, 0]))
        lap = self._flared(0.93, 0.52, 0.0, 0.0, wider=0.03).where(lambda p: p[:, 2] - 0.05)
        chest = joined(self._jacket, self._shirt)
        hose = [(0.065, 1.4), (0.085, 1.33), (0.08, 1.25), (0.075, 1.17)]
        hoses = pair(tube(_hung(chest, curve(hose, 8), 0.012), 0.006))
        disc = ball(_hung(chest, np.array([(0.075, 1.16)]), 0.014), (0.022, 0.022, 0.008), 10)
        belt = self._shirt.where(above(0.93), below(0.975), lambda p: 0.25 - np.abs(p[:, 0])).lifted(0.005)
        badge = ball(_hung(self._shirt, np.array([(0.085, 1.27)]), 0.004), (0.022, 0.027, 0.006), 8)
        clasps = pair(ball(_hung(trunk, np.array([(0.086, 1.23)]), 0.003), (0.011, 0.011, 0.005), 6))
        angles = np.linspace(0, 2 * np.pi, 17)
        loop = np.transpose([0.068 * np.sin(angles), 1.405 - 0.018 * np.cos(angles), 0.025 + 0.072 * np.cos(angles)])
        scarf = joined(
            tube(loop, 0.027, 8), self._strip(chest, [(1.38, 0.03), (1.12, 0.036)], 0.018).placed(1, (0.04, 0, 0))
        )
        return {
            "vest": Model([Patch(vest, _CLOTH), Patch(bands, SILVER, least_open=0.8)]),
            "bib": Model(
                [Patch(joined(bib, straps), _CLOTH, texture=self._weave), Patch(clasps, GOLD, least_open=0.8)]
            ),
            "apron": Model(
                [
                    Patch(joined(bib.where(lambda p: p[:, 2] - 0.03, above(0.9)), straps), _CLOTH),
                    Patch(lap, _CLOTH, SKIRT, None, _skirt_weights, 0.6),
                ]
            ),
            "stethoscope": Model([Patch(hoses, BLACK, least_open=0.8), Patch(disc, SILVER, least_open=0.8)]),
            "badge": Model([Patch(belt, BLACK), Patch(badge, GOLD, least_open=0.8)], _TOPS),
            "scarf": Model([Patch(scarf, _CLOTH, least_open=0.5)]),
        }

    def _island(self, name: str, number: int) -> Shell:
        return self._body.fitted(f"clothes/{name}").islands()[number]

    def _folds(self, name: str) -> np.ndarray:
        return creases(self._body.sources.picture(f"proxies/clothes/{name}", "normal"), 0.7)

    def _over(self, shell: Shell, *lower: Shell, gap: float = _GAP) -> Shell:
        """The shell, let out wherever the others would come through it."""
        ways = self._body.outward(shell.points)
        needed = np.max(
            [farthest_hits(other, shell.points, ways, (-0.03, 0.04)) + gap for other in lower], axis=0
        ).clip(0)
        spread = needed[nearest(shell.points, shell.points, 6)].max(axis=1)
        return shell.at(shell.points + ways * np.maximum(shell.blurred(spread, 2), needed)[shell.welds, None])

    def _shoes(self, name: str) -> Shell:
        left = decimated(max(self._body.fitted(f"clothes/{name}").islands()[:2], key=lambda s: s.points[0, 0]), 480)
        y = left.points[:, 1]
        return pair(left.at(left.points + (ease(y, 0.03, y.min()) * (-SOLE - y.min()))[:, None] * (0, 1, 0)))

    def _bodice(self) -> Shell:
        """The T-shirt, taken in at the waist."""
        shell = self._t_shirt.where(above(1.0))
        ways = self._body.outward(shell.points)
        slack = -farthest_hits(self._body.tights, shell.points, ways, (-0.06, 0.0)).clip(-0.06)
        taken = (
            (shell.blurred(slack, 2) - 0.012).clip(0)
            * ease(shell.points[:, 1], 1.2, 1.06)
            * (np.abs(shell.points[:, 0]) < 0.2)
        )
        return shell.at(shell.points - ways * taken[:, None])

    def _flared(self, top: float, hem: float, flare: float, pleats: float, wider: float = 0.0) -> Shell:
        heights = np.linspace(top, hem, 12)[:, None]
        angles, fall = np.linspace(-np.pi, np.pi, 61), ease(heights, 0.95, hem - 0.25)
        levels = (0.0, 0.5, 0.78, 0.86, 0.96, 1.04)
        side = np.interp(heights, levels, (0.27, 0.235, 0.192, 0.176, 0.145, 0.118)) + wider + flare * 1.5 * fall
        front = np.interp(heights, levels, (0.15, 0.135, 0.125, 0.122, 0.12, 0.112)) + wider + flare * fall
        back = np.interp(heights, levels, (0.13, 0.12, 0.113, 0.105, 0.072, 0.05)) + wider + flare * fall
        across, deep = (np.sign(wave) * np.abs(wave) ** 0.85 for wave in (np.sin(angles), np.cos(angles)))
        waves = 1 + pleats * fall * np.cos(angles * 12)
        x, z = side * across * waves, (front - back) / 2 + (front + back) / 2 * deep * waves
        return sheet(np.stack(np.broadcast_arrays(x, heights, z), axis=-1))

    def _skirted(self, top: float, hem: float, flare: float) -> Model:
        """It has a lining of its own colour, which is all that a striding leg can push through it."""
        skirt = self._flared(top, hem, flare, 0.06)
        lining = self._body.tights.where(above(hem + 0.05), below(0.9), lambda p: 0.3 - np.abs(p[:, 0]))
        patches = [
            Patch(skirt, _CLOTH, SKIRT, self._weave, _skirt_weights, 0.4),
            Patch(decimated(lining, 450), dyed("lining", 0.85), least_open=0.8),
        ]
        return Model(
            patches, _BOTTOMS, [lambda p: np.min([p[:, 1] - hem - 0.05, top - p[:, 1], 0.3 - np.abs(p[:, 0])], axis=0)]
        )

    def _buttons(self, shell: Shell, heights: np.ndarray, radius: float) -> Shell:
        return joined(
            *(ball(at, (radius, radius, radius / 2), 6) for at in _hung(shell, heights[:, None] * (0, 1), 0.002))
        )

    def _strip(self, shell: Shell, half_widths: list[tuple[float, float]], lift: float) -> Shell:
        """It hangs down the middle of a shell's front. Its widths are given by height, from the top."""
        heights, widths = np.transpose(half_widths[::-1])
        steps = np.unique(np.concatenate([heights, np.linspace(heights[0], heights[-1], 8)]))[::-1]
        middle = _hung(shell, steps[:, None] * (0, 1), lift)
        across = np.interp(steps, heights, widths)[:, None] * (1, 0, 0)
        return sheet(np.stack([middle - across, middle + np.array([0, 0, 0.003]), middle + across], axis=1))

    def _stripes(self, shell: Shell, low: float, high: float) -> Shell:
        return joined(*(shell.where(above(y), below(y + 0.022)) for y in np.arange(low, high, 0.085))).lifted(0.002)


def _hung(shell: Shell, flat: np.ndarray, lift: float) -> np.ndarray:
    return np.asarray(onto_front(shell, flat) + np.array([0, 0, lift]))


def _skirt_weights(points: np.ndarray) -> dict[str, np.ndarray]:
    """The front goes with the thighs from higher up than the back, so that it lies on the lap of one who sits."""
    x, y, z = points.T
    legs, left = ease(y - 0.35 * z, 0.93, 0.72), ease(x, -0.11, 0.11)
    shins, waist = 0.85 * ease(y, 0.52, 0.36), ease(y, 0.92, 1.04)
    shares = {"pelvis": (1 - legs) * (1 - waist), "spine_01": (1 - legs) * waist}
    for side, share in (("l", left), ("r", 1 - left)):
        shares |= {f"thigh_{side}": legs * share * (1 - shins), f"calf_{side}": legs * share * shins}
    return shares
