"""Small pets and garden creatures that are not posed."""

from __future__ import annotations

import numpy as np

from tools.solids.clay import limb, lumpy, melted, trunk
from tools.solids.coats import coat, ramp
from tools.solids.containers.forms import DARK_BROWN, either
from tools.solids.creatures.features import SIDE_ON, eyes, fur
from tools.solids.declaring import thing
from tools.solids.kit import Kit

_PINK = "paws #eaa79c satin"


@thing("hamster", "orange white", "orange white", options={"size": 0.06, "length": 0.85, "pelt": "#d9974e"}, turn=50)
@thing("guinea pig", "brown white", "brown white", options={"size": 0.11, "length": 1.1, "pelt": "#9a5a2c"}, turn=55)
def cavy(kit: Kit, size: float, length: float, pelt: str) -> None:
    nose = length + 0.32
    with kit.placed(scale=size):
        with melted(kit, 1100, 50):
            kit.ball(f"fur {pelt} matte", (0, 0.55, -0.1), (0.58, 0.55, length))
            kit.ball("fur", (0, 0.68, length - 0.3), (0.46, 0.44, 0.5))
            kit.ball("fur", (0, 0.56, nose - 0.22), (0.24, 0.2, 0.22))
        for paint in coat(kit, "fur", 128, markings=True):
            paint.tint("#f6f0e6", ramp(paint.y - 0.12 * paint.z, 0.42, 0.3))
            paint.blob("#f6f0e6", (0, 0.8, nose - 0.1), (0.1, 0.5, 0.5))
            fur(paint, (0.03, 0.03, 0.15))
        eyes(kit, (0.27, 0.8, length + 0.04), either(kit, 0.07, 0.095), way=(0.7, 0.2, 0.7))
        kit.ball(_PINK, (0, 0.62, nose - 0.01), (0.06, 0.045, 0.04), 8)
        for _ in kit.both_sides():
            kit.ball(_PINK, (0.3, 1.1, length - 0.42), (0.15, 0.17, 0.06), 10)
            for z in (length - 0.5, 0.55 - length):
                kit.ball(_PINK, (0.26, 0.09, z), (0.12, 0.1, 0.22), 8)
            for y in (0.5, 0.62):
                kit.tube("whiskers #f4f0e8 matte", [(0.15, 0.56, nose - 0.12), (0.62, y, nose - 0.1)], 0.008, 3)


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
