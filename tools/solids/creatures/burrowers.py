"""Garden creatures that are not posed."""

from __future__ import annotations

import numpy as np

from tools.solids.clay import limb, lumpy, trunk
from tools.solids.containers.forms import DARK_BROWN, either
from tools.solids.creatures.features import SIDE_ON, eyes
from tools.solids.declaring import thing
from tools.solids.kit import Kit

_PINK = "paws #eaa79c satin"


@thing("mole", "black", "gray", turn=35, quality=0.7, spare_triangles=0, drawn=1.5)
def mole(kit: Kit) -> None:
    """It looks out of its hill."""
    with lumpy(kit, 0.035, 0.005):
        profile = np.c_[np.linspace(0.19, 0.03, 6), (0, 0.02, 0.05, 0.08, 0.092, 0.08)]
        kit.lathe(f"soil {either(kit, '#5a4030', DARK_BROWN)} roughness=1", profile, 26, crease=90)
    stations = [(0, 0.06, 0, 0.052), (0, 0.15, 0, 0.052), (0, 0.18, 0.03, 0.036), (0, 0.185, 0.07, 0.012)]
    limb(kit, f"fur {either(kit, '#38343a', '#5d566c')} matte", stations, 14)
    kit.ball(_PINK, (0, 0.186, 0.086), 0.012, 8)
    eyes(kit, (0.023, 0.203, 0.04), 0.006)
    for _ in kit.both_sides():
        kit.ball(_PINK, (0.055, 0.108, 0.045), (0.022, 0.018, 0.012), 8)
        for x in (0.042, 0.057, 0.072):
            limb(kit, _PINK, [(0.055, 0.108, 0.05, 0.005), (x, 0.088, 0.072, 0.003)], 4)


@thing("slug", "brown", "orange", **SIDE_ON, spare_triangles=0)
def slug(kit: Kit) -> None:
    skin = f"body {either(kit, '#8a5a2c', '#e59a4a')} roughness=0.25"
    with kit.placed(scale=0.01):
        trunk(kit, skin, [(-4.5, 0.1, 0.1, 0.08), (-2, 0.5, 0.9, 0.55), (1, 0.85, 1.05, 0.9), (3.6, 1.1, 0.5, 0.5)], 12)
        kit.ball(skin, (0, 1.1, 1.3), (1.0, 0.8, 1.5), 12)
        for _ in kit.both_sides():
            limb(kit, skin, [(0.2, 1.3, 3.2, 0.15), (0.6, 2.6, 3.9, 0.08)], 6)
        eyes(kit, (0.6, 2.7, 3.9), either(kit, 0.13, 0.26), "#ffffff" * kit.is_clipart)


@thing("tadpole", "black", "gray", **SIDE_ON, drawn=2.4, spare_triangles=0)
def tadpole(kit: Kit) -> None:
    skin = f"body {either(kit, '#34302a', '#5a6650')} roughness=0.25"
    with kit.placed(scale=0.01):
        kit.ball(skin, (0, 0.5, 0.8), (0.55, 0.5, 0.75), 14)
        tail = [(0.3, 0.5, 0.15, 0.3), (-0.5, 0.3, 0.08, 0.28), (-1.3, 0.8, 0.05, 0.22), (-2.3, 0.45, 0.01, 0.02)]
        trunk(kit, skin, tail, 8)
        eyes(kit, (0.36, 0.72, 1.15), 0.15, "#f4f0e0")
