"""Hats, helmets and crowns."""

from __future__ import annotations

from typing import Any

import numpy as np

from tools.solids.containers.forms import BLUE, PURPLE, RED, YELLOW, either, ring, wrapped_lathe
from tools.solids.furniture.shapes import loft
from tools.solids.home.things import PHOTO, ROUND, thing
from tools.solids.kit import Kit, circle, rounded

_GOLD = "gold #e0b040 metal"
_KIND: dict[str, Any] = {"quality": 0.65}  # so that a plain hat is the usual one


def _dome(radius: float, height: float, y: float = 0.0) -> np.ndarray:
    angles = np.linspace(0, np.pi / 2, 9)
    return np.asarray(np.c_[radius * np.cos(angles), y + height * np.sin(angles)])


@thing("top-hat", "black", only=PHOTO, **ROUND, **_KIND)
def top_hat(kit: Kit) -> None:
    crown = [(0, 0), (0.14, 0.004), (0.15, 0.016), (0.135, 0.012), (0.088, 0.012), (0.086, 0.08), (0.097, 0.18)]
    kit.lathe("felt #232326 satin recolor", [*crown, (0.093, 0.185), (0, 0.185)])
    kit.lathe("band #a3202a satin", [(0.09, 0.012), (0.0885, 0.05)])


@thing("cowboy-hat", "brown", only=PHOTO, turn=30, **_KIND)
def cowboy_hat(kit: Kit) -> None:
    felt = "felt #8a5a32 leather roughness=0.8 recolor"
    x, z = circle(36).T
    kit.skin(felt, [np.c_[r * x, 70 * (r - 0.08) ** 3 * x**2, 1.15 * r * z] for r in np.linspace(0.08, 0.185, 7)])
    crown = [(0.088, 0.103, 0), (0.08, 0.098, 0.08), (0.066, 0.088, 0.135), (0.035, 0.06, 0.115), (0, 0, 0.095)]
    loft(kit, felt, [(*each, 0) for each in crown], sides=28)
    loft(kit, "band #33200f leather", [(0.09, 0.105, 0.002, 0), (0.088, 0.104, 0.024, 0)], rounds=0, sides=28)


@thing("beanie", "blue", **ROUND, **_KIND)
def beanie(kit: Kit) -> None:
    wool = f"wool {either(kit, '#2f5ea8 matte knit tile=0.07', BLUE + ' satin')} recolor"
    white = f"bobble {either(kit, '#ece6d8 matte knit tile=0.07', '#f4f0fa satin')}"
    kit.lathe(wool, _dome(0.092, 0.13, 0.04))
    kit.lathe(white, rounded([(0.085, 0), (0.102, 0), (0.103, 0.055), (0.088, 0.055)], 2))
    kit.ball(white, (0, 0.19, 0), 0.032)


@thing("party-hat", "blue", only=PHOTO, **ROUND, **_KIND)
def party_hat(kit: Kit) -> None:
    bands = ("paper #2f7fd6 satin recolor", "stripes #f6cf3a satin")
    kit.lathe(lambda at: bands[int(at[1] / 0.03) % 2], np.linspace((0.07, 0), (0, 0.21), 8))
    kit.ball("bobble #d9364a cloth", (0, 0.21, 0), 0.018)
    ring(kit, "bobble #d9364a cloth", 0.07, 0.005, 0.007)


@thing("witch-hat", "black", "purple", **ROUND, **_KIND)
def witch_hat(kit: Kit) -> None:
    felt = f"felt {either(kit, '#26242b', PURPLE)} cloth recolor"
    kit.lathe(felt, [(0, 0), (0.21, 0), (0.21, 0.005), (0.09, 0.015)])
    path = rounded([(0, 0.005, 0), (0, 0.1, 0), (0, 0.24, 0), (0.07, 0.33, 0)], 2)
    kit.tube(felt, path, 0.095 * (1 - path[:, 1] / 0.335), 24)
    kit.lathe("band #e58a22 satin", [(0.095, 0.014), (0.084, 0.052)])
    kit.box(_GOLD, (0, 0.034, 0.09), (0.04, 0.04, 0.008), 0.003)


@thing("chef-hat", "white", only=PHOTO, **ROUND, **_KIND)
def chef_hat(kit: Kit) -> None:
    linen = "linen #f1f0ec cloth recolor"
    wrapped_lathe(kit, linen, [(0.09, 0), (0.09, 0.07), (0.095, 0.13)], (2, 3), 24)
    for x, z in circle(8) * 0.075:
        kit.ball(linen, (x, 0.165, z), (0.06, 0.065, 0.06), 12)
    kit.ball(linen, (0, 0.19, 0), (0.09, 0.05, 0.09))


@thing("crown", "gold", only=PHOTO, **ROUND)
def crown(kit: Kit) -> None:
    x, z = circle(48).T
    peaks = 0.06 + 0.055 * np.abs(np.arange(48) % 6 - 3) / 3
    flare = 0.085 + 0.16 * peaks
    kit.skin(f"{_GOLD} recolor", [np.c_[0.085 * x, 0 * x, 0.085 * z], np.c_[flare * x, peaks, flare * z]])
    for y in (0.005, 0.045):
        ring(kit, f"{_GOLD} recolor", 0.087 + 0.16 * y, y, 0.005)
    for n, (across, along) in enumerate(circle(8)):
        kit.ball("pearls #f4efe2 gloss", (0.104 * across, 0.12, 0.104 * along), 0.008, 10)
        kit.ball(f"jewels {('#c4162c', '#1d55c4')[n % 2]} gloss", (0.088 * across, 0.025, 0.088 * along), 0.011, 8)


@thing("helmet", "red", turn=60)
def helmet(kit: Kit) -> None:
    """A cyclist's."""
    shell, black = f"shell {either(kit, '#c9282c', RED)} gloss recolor", "lining #232326 matte"
    with kit.placed((0, 0.07, 0), (-8, 0, 0), (0.8, 1, 1)):
        kit.lathe(shell, _dome(0.135, 0.115, 0.012))
        kit.lathe(black, [(0, 0.03), (0.115, -0.008), (0.132, -0.006), (0.135, 0.012)])
        kit.ball(black, (0, 0.016, 0.11), (0.09, 0.007, 0.065))
        for x in (-0.1, -0.055, 0, 0.055, 0.1):
            for start in (0.5, 1.25, 2.0):
                angles, size = np.linspace(start, start + 0.55, 5), np.sqrt(1 - (x / 0.135) ** 2)
                vent = np.c_[[x] * 5, 0.012 + 0.109 * size * np.sin(angles), 0.129 * size * np.cos(angles)]
                kit.tube(black, vent, [0.004, 0.009, 0.01, 0.009, 0.004], 6)
    for _ in kit.both_sides():
        kit.tube(black, [(0.095, 0.075, 0.05), (0.07, 0.012, 0), (0.095, 0.06, -0.07)], 0.005, 5)
        kit.tube(black, [(0.07, 0.012, 0), (0, 0.004, 0.02)], 0.005, 5)


@thing("hard-hat", "yellow", turn=50, **_KIND)
def hard_hat(kit: Kit) -> None:
    shell = f"shell {either(kit, '#eebb1e', YELLOW)} gloss recolor"
    kit.lathe(shell, _dome(0.108, 0.125, 0.008))
    loft(
        kit, shell, [(0, 0, 0, 0), (0.122, 0.148, 0, 0.025), (0.12, 0.145, 0.007, 0.025), (0.1, 0.1, 0.02, 0)], rounds=0
    )
    angles = np.linspace(0.2, np.pi - 0.2, 14)
    for x, size in ((0, 1), (-0.04, 0.91), (0.04, 0.91)):
        kit.tube(shell, np.c_[[x] * 14, 0.008 + 0.122 * size * np.sin(angles), 0.105 * size * np.cos(angles)], 0.011, 8)


@thing("beret", "red", **ROUND, **_KIND)
def beret(kit: Kit) -> None:
    felt = f"felt {either(kit, '#a8232c', RED)} cloth recolor"
    kit.lathe(felt, rounded([(0.085, 0), (0.085, 0.015), (0.15, 0.03), (0.11, 0.07), (0, 0.075)]))
    kit.tube(felt, [(0, 0.07, 0), (0.004, 0.095, 0)], 0.004, 6)
