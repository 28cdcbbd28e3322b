"""Dolls, soft toys and other toys with faces."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import BLUE, RED, YELLOW, arc, either, ring, tub
from tools.solids.furniture import shapes as s
from tools.solids.home.things import ROUND, thing
from tools.solids.kit import Kit, circle, rounded

_EYES = "eyes #1d1a1c gloss"


def _head(kit: Kit, skin: str, y: float, radius: float) -> None:
    """A round head with button eyes, red cheeks and a stitched smile."""

    def on_face(line: np.ndarray) -> np.ndarray:
        return np.asarray(np.c_[line, np.sqrt(1 - (line**2).sum(axis=1))])

    with kit.placed((0, y, 0), scale=radius):
        kit.ball(skin, (0, 0, 0), 1, 24)
        kit.tube("smile #b8323a matte", on_face(arc((0, -0.18), (0.3, 0.28), 205, 335, 9)), 0.035, 5)
        for _ in kit.both_sides():
            kit.ball(_EYES, on_face(np.array([(0.33, 0.08)]))[0], (0.12, 0.13, 0.07), 10)
            kit.ball("cheeks #ee9a98 matte", 0.85 * on_face(np.array([(0.56, -0.26)]))[0], 0.21, 12)


@thing("doll", "red sitting", turn=15)
def doll(kit: Kit) -> None:
    """A rag doll with woollen plaits."""
    skin, white = "skin #f2cfae cloth", "lace #f7f4ee cloth"
    dress = f"dress {either(kit, '#cf3a48 matte gingham tile=0.07', '#f0434f satin')} recolor"
    hair = f"hair {either(kit, '#b5651f', '#f7913a')} matte"
    _head(kit, skin, 0.235, 0.062)
    kit.lathe(
        dress, rounded([(0, 0.015), (0.095, 0.015), (0.08, 0.06), (0.04, 0.115), (0.045, 0.17), (0, 0.18)], 2), 24
    )
    for x, z in circle(20) * 0.083:
        kit.ball(white, (x, 0.02, z), 0.013, 6)
    ring(kit, white, 0.03, 0.175, 0.01, 16)
    for y in (0.145, 0.12):
        kit.ball(white, (0, y, 0.043), 0.006, 8)
    kit.ball(hair, (0, 0.245, -0.012), 0.064)
    for _ in kit.both_sides():
        for along in np.linspace(0.75, -0.8, 8):
            reach = 0.066 * np.sqrt(1 - along**2)
            strand = [(x, y, 0.063 * along - 0.004) for x, y in arc((0, 0.24), (reach, reach), 90, 40 * along, 6)]
            kit.tube(hair, strand, 0.009, 5)
        for n in range(5):
            kit.ball(hair, (0.066 + 0.005 * n + 0.003 * (n % 2), 0.23 - 0.018 * n, 0.005 * n), 0.016 - 0.001 * n, 8)
        kit.ball(f"ribbons {BLUE} satin", (0.087, 0.165, 0.02), (0.022, 0.008, 0.014), 8)
        kit.ball(dress, (0.048, 0.15, 0), 0.024, 10)
        s.rod(kit, skin, (0.05, 0.15, 0), (0.11, 0.06, 0.04), 0.014, 10)
        s.rod(kit, white, (0.03, 0.022, 0.03), (0.06, 0.022, 0.18), 0.02, 10)
        kit.ball(_EYES, (0.06, 0.036, 0.175), (0.023, 0.036, 0.021), 12)


@thing("jack-in-the-box", "blue", turn=22)
def jack_in_the_box(kit: Kit) -> None:
    box = f"box {either(kit, '#2c66bd', BLUE)} gloss recolor"
    tub(kit, box, (0.07, 0.07), 0.13, 0.006, 0.004)
    with kit.placed((0, 0.13, -0.07), (-15, 0, 0)):
        kit.box(box, (0, 0.07, 0), (0.14, 0.14, 0.006), 0.002)
    kit.prism(
        f"star {YELLOW} gloss",
        circle(10)[:, ::-1] * np.tile([[0.045], [0.02]], (5, 1)) + np.array([0, 0.062]),
        0.07,
        0.072,
    )
    kit.tube(
        f"spring {s.STEEL}",
        [(0.025 * np.cos(a), 0.09 + a / 250, 0.025 * np.sin(a)) for a in np.linspace(0, 31, 51)],
        0.003,
        5,
    )
    kit.tube(
        f"spring {s.STEEL}", rounded([(0.07, 0.07, 0), (0.09, 0.07, 0), (0.09, 0.04, 0), (0.12, 0.04, 0)], 1), 0.003, 5
    )
    kit.ball(f"hat {RED} gloss", (0.12, 0.04, 0), 0.01, 10)
    for x, z in circle(10) * 0.04:
        kit.ball(f"star {YELLOW} gloss", (x, 0.215, z), (0.017, 0.009, 0.017), 8)
    _head(kit, "skin #f6e6d6 satin", 0.26, 0.045)
    kit.ball(f"hat {RED} gloss", (0, 0.254, 0.046), 0.009, 10)
    kit.lathe(f"hat {RED} gloss", [(0.038, 0.288), (0, 0.365)], 18)
    kit.ball(f"star {YELLOW} gloss", (0, 0.365, 0), 0.011, 10)


@thing("puppet", "green wooden", turn=12)
def puppet(kit: Kit) -> None:
    """A marionette, under the cross that works its strings."""
    wood, coat = f"wood {either(kit, s.PINE, s.TOY_WOOD)}", f"coat {either(kit, '#358a4d', '#4fc46f')} satin recolor"
    _head(kit, wood, 0.33, 0.045)
    kit.tube(wood, [(0, 0.325, 0.04), (0, 0.33, 0.075)], [0.008, 0.004], 8)
    kit.lathe(f"hat {RED} satin", [(0.05, 0.358), (0.034, 0.365), (0, 0.43)], 16)
    kit.box(coat, (0, 0.225, 0), (0.085, 0.12, 0.05), 0.02)
    kit.box(wood, (0, 0.52, 0), (0.29, 0.012, 0.02), 0.003)
    kit.box(wood, (0, 0.53, 0), (0.02, 0.012, 0.2), 0.003)
    for side in kit.both_sides():
        lift = 0.04 * (1 + side)
        arm = [(0.04, 0.27, 0), (0.095, 0.23, 0), (0.135, 0.22 + lift, 0.01)]
        leg = [(0.022, 0.17, 0), (0.04, 0.095 + lift / 2, lift / 2), (0.04, 0.012 + lift / 2, 0)]
        for limb, look in ((arm, coat), (leg, f"trousers {BLUE} satin")):
            s.rod(kit, look, limb[0], limb[1], 0.015, 8)
            s.rod(kit, wood, limb[1], limb[2], 0.01, 8)
            kit.ball(wood, limb[1], 0.013, 8)
        kit.ball(wood, arm[2], 0.015, 8)
        kit.ball(f"hat {RED} satin", np.add(leg[2], (0, 0, 0.014)), (0.016, 0.013, 0.03), 10)
        for x, y, z in (arm[2], (0.065, 0.25, 0)):
            kit.tube("strings #55504a matte", [(x, y, z), (x, 0.52, 0)], 0.0012, 4)
    kit.grip((0, 0.53, 0))


@thing("toy-boat", "red", turn=70)
def toy_boat(kit: Kit) -> None:
    hull = [(0, 0, 0, 0), (0.03, 0.09, 0, 0), (0.055, 0.14, 0.03, 0), (0.058, 0.15, 0.055, 0)]
    s.loft(kit, f"hull {either(kit, '#c92a2c', RED)} gloss recolor", hull, 1.7, sides=28)
    s.loft(kit, f"deck {s.PINE}", [(0.057, 0.148, 0.052, 0), (0, 0, 0.052, 0)], 1.7, 0, 28)
    kit.tube(f"deck {s.PINE}", [(0, 0.05, 0.02), (0, 0.3, 0.02)], 0.004, 6)
    for colour, foot, top in (("#f6f4ee", (0.012, -0.13), 0.28), (BLUE, (0.028, 0.135), 0.25)):
        kit.add(f"sails {colour} matte", [(0, 0.075, foot[0]), (0, 0.075, foot[1]), (0, top, foot[0])], [range(3)])
    kit.add(f"flag {YELLOW} satin", [(0, 0.3, 0.02), (0, 0.28, 0.02), (0, 0.29, -0.025)], [range(3)])
    kit.fields["waterline"] = 0.02


@thing("domino", "white", turn=20, scales=(0.8, 2.0))
def domino(kit: Kit) -> None:
    kit.box("body #f4f0e4 gloss recolor", (0, 0, 0), (0.03, 0.06, 0.009), 0.002, 2)
    kit.box(_EYES, (0, 0, 0.0045), (0.024, 0.001, 0.0004))
    for x, y in ((-1, 1), (0, 2), (1, 3), (-1, -1), (1, -1), (0, -2), (-1, -3), (1, -3)):
        kit.ball(_EYES, (0.0075 * x, 0.0075 * y, 0.0045), (0.0027, 0.0027, 0.0003), 10)


@thing("chess-piece", "black", **ROUND)
def chess_piece(kit: Kit) -> None:
    """A king."""
    look = "body #2a2523 gloss recolor"
    foot = [(0, 0), (0.021, 0), (0.021, 0.006), (0.016, 0.01), (0.018, 0.014), (0.011, 0.022), (0.007, 0.055)]
    kit.lathe(look, [*foot, (0.015, 0.059), (0.008, 0.063), (0.014, 0.082), (0, 0.087)], 24, crease=60)
    for size in ((0.005, 0.022, 0.004), (0.016, 0.005, 0.004)):
        kit.box(look, (0, 0.096, 0), size, 0.001)


@thing("ornament", "red", also=("bauble",), **ROUND)
def bauble(kit: Kit) -> None:
    gold = "gold #e3b648 metal"
    kit.ball(f"ball {either(kit, '#c41a26', RED)} lacquer recolor", (0, 0, 0), 0.045, 32)
    for y in (-0.014, 0.014):
        ring(kit, gold, 0.0425, y, 0.0016, 32)
    for x, z in circle(14) * 0.044:
        kit.ball(gold, (x, 0, z), 0.0035, 6)
    kit.tube(gold, [(0, 0.042, 0), (0, 0.054, 0)], 0.009)
    kit.tube(gold, [(x, y, 0) for x, y in arc((0, 0.06), (0.007, 0.008), -90, 270)], 0.001, 5)
