"""Ships, rafts and kayaks."""

from __future__ import annotations

import numpy as np

from tools.solids.clay import limb, trunk
from tools.solids.containers.forms import BROWN, ORANGE, SLATE, WHITE, YELLOW, either, surface
from tools.solids.declaring import thing
from tools.solids.kit import Kit
from tools.solids.vehicles.boats import Hull


def _decked(kit: Kit, hull: Hull, looks: dict[float, str], deck: str) -> None:
    """A hull painted in bands, each up to its share of the side, under a deck."""
    for low, (high, look) in zip((0, *looks), looks.items(), strict=False):
        kit.skin(look, [hull.ring(share) for share in np.linspace(low, high, 3)])
    edge = hull.strake(0.93)
    kit.skin(deck, [edge, edge * (-1, 1, 1)], closed=False)


@thing("ship", "white blue", also="ferry, cruise ship, ocean liner", turn=66, scales=(0.6, 1.5), quality=0.74)
@thing("ship", "", "white blue", "ferry, cruise ship, ocean liner", turn=66, drawn=0.32, quality=0.9)
def liner(kit: Kit) -> None:
    white, glass = f"cabins {either(kit, '#efeeea', WHITE)} satin", f"windows {either(kit, '#1c2c3c', '#4ab0f0')} gloss"
    keel, hull = either(kit, ("#8f201c", "#1a2f58"), ("#f8312f", "#2f6fdc"))
    _decked(
        kit,
        Hull(44, 4.6, 5.2, 1.4, 0),
        {0.28: f"keel {keel} satin", 0.8: f"hull {hull} satin recolor", 1.0: white},
        "deck #a88c64 matte",
    )
    for level, (half, back, front) in enumerate(((3.5, -18, 10), (3.3, -15.5, 8.5), (3.0, -12.5, 7), (2.6, 1.5, 6))):
        y = 4.8 + 2.2 * level
        kit.block(white, (-half, y, back), (half, y + 2.2, front), 0.15, 1)
        kit.block(white, (-half - 0.5, y + 2.1, back - 1.2), (half + 0.5, y + 2.25, front + 0.6))
        kit.box(glass, (0, y + 1.4, front), (1.7 * half, 0.8, 0.06))
        for z in np.arange(back + 1.2, front - 0.6, 1.5):
            kit.box(glass, (0, y + 1.35, z), (2 * half + 0.06, 0.75, 0.95))
    for z in (-8.5, -2.5):
        with kit.placed((0, 11.3, z), (-7, 0, 0), (1, 1, 1.4)):
            kit.lathe(
                lambda at: "tops #1a1a1c satin" if at[1] > 3.2 else "funnels #c4281e satin",
                [(1.2, 0), (1.15, 3.2), (1.13, 4.1), (0, 4.1)],
                18,
            )
    kit.tube(white, [(0, 13.5, 4), (0, 18, 3.6)], (0.16, 0.06), 6)
    for _ in kit.both_sides():
        for z in (-11, -6.5, -2):
            kit.ball("lifeboats #ea7418 satin", (3.9, 7.8, z), (0.65, 0.55, 1.7), 10)
        for x, y, z in Hull(44, 4.6, 5.2, 1.4, 0).strake(0.66, along=np.linspace(0.08, 0.8, 20)):
            kit.ball(white, (x, y, z), (0.08, 0.24, 0.24), 8)
    kit.fields["waterline"] = 1.0


@thing("pirate ship", "brown", "brown", "galleon, sailing ship", turn=58, drawn=0.5, quality=0.72)
def pirate_ship(kit: Kit) -> None:
    wood = either(kit, "hull #5c3c22 timber boarding tile=3", f"hull {BROWN} satin")
    spars, sail = (
        either(kit, "spars #3f2c1c matte", "spars #7f4c39 satin"),
        either(kit, "sails #e6dcc2 matte recolor", f"sails {WHITE} matte recolor"),
    )
    _decked(
        kit,
        Hull(14, 2.2, 2.6, 1.1, 0),
        {0.7: wood, 0.78: f"stripe {either(kit, '#c29a34', YELLOW)} satin", 1.0: wood},
        "deck #b08c5c matte",
    )
    kit.block(wood, (-1.65, 2.3, -7), (1.65, 4.0, -4.2), 0.08)
    kit.tube(spars, [(0, 3.2, 6), (0, 4.6, 9.5)], (0.16, 0.07), 6)
    up, across = np.meshgrid(np.linspace(0, 1, 6), np.linspace(-1, 1, 7), indexing="ij")
    for z, size in ((-1.8, 1.0), (3.0, 0.85)):
        kit.tube(spars, [(0, 2.3, z), (0, 13 * size, z)], (0.19, 0.08), 8)
        for low, high, half in np.array([(4.6, 8.2, 3.0), (8.6, 11.2, 2.2)]) * size:
            belly = z + 0.2 + np.sin(2.6 * (1 - up)) * (1 - 0.5 * across**2)
            kit.skin(
                sail,
                np.dstack([half * across * (1 - 0.12 * up), low + (high - low) * up, belly]),
                closed=False,
                crease=100,
            )
            kit.tube(spars, [(-half, high, z + 0.15), (half, high, z + 0.15)], 0.08, 6)
    kit.box("flag #1a1a1c matte", (0, 12.4, -2.8), (0.04, 1.2, 2.0))
    kit.ball(sail, (0, 12.58, -2.8), (0.05, 0.26, 0.26), 10)
    for way in (1, -1):
        kit.beam(sail, (0, 12.1 - 0.17 * way, -3.25), (0, 12.1 + 0.17 * way, -2.35), (0.07, 0.09))
    surface(kit, "deck", (0, 2.42, -0.2), (1.4, 1.2), 2)
    kit.fields["waterline"] = 0.7


@thing("raft", "brown", "brown", turn=55, has_front=False, scales=(0.8, 1.4))
def raft(kit: Kit) -> None:
    look = either(kit, "logs #7c6244 furrowed-bark matte", f"logs {BROWN} satin")
    for number, x in enumerate(np.linspace(-0.84, 0.84, 14)):
        stagger = 0.06 * (number * 0.7 % 1)
        kit.tube(look, [(x, 0.1, -1.2 + stagger), (x, 0.1, 1.2 + stagger)], 0.068, 10)
    for z in (-0.95, 1.0):
        kit.tube(look, [(-0.95, 0.19, z), (0.95, 0.19, z)], 0.045, 8)
    surface(kit, "deck", (0, 0.15, 0), (0.75, 0.8))
    kit.fields["waterline"] = 0.08


@thing("kayak", "orange", "orange", turn=70)
def kayak(kit: Kit) -> None:
    trunk(
        kit,
        f"hull {either(kit, '#ea6414', ORANGE)} roughness=0.3 recolor",
        [
            (-1.8, 0.24, 0.01, 0.02),
            (-1.1, 0.17, 0.24, 0.13),
            (0, 0.16, 0.38, 0.17),
            (1.1, 0.17, 0.24, 0.14),
            (1.8, 0.26, 0.01, 0.02),
        ],
    )
    with kit.placed((0, 0, -0.1), scale=(1, 1, 1.8)):
        kit.lathe(
            f"cockpit {either(kit, '#1c1d20', SLATE)} matte",
            [(0.25, 0.24), (0.25, 0.345), (0.22, 0.345), (0.21, 0.325), (0, 0.325)],
            20,
        )
    with kit.only_when("shut"), kit.placed((0, 0.37, 0.45), (0, 35, 0)):  # until someone takes it up
        limb(kit, f"shaft {SLATE} satin", [(-0.8, 0, 0, 0.016), (0.8, 0, 0, 0.016)], 6)
        for x in (-0.9, 0.9):
            kit.ball(f"blades {either(kit, '#ecc21c', YELLOW)} satin", (x, 0, 0), (0.22, 0.012, 0.09), 12)
    surface(kit, "seat", (0, 0.325, -0.2), (0.14, 0.2))
    kit.fields["waterline"] = 0.13
