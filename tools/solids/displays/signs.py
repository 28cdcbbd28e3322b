"""Signs and boards that can be written on."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import BLUE, BROWN, CREAM, GRAY, RED, TAN, WHITE, either, in_both_styles, oblong
from tools.solids.displays.panels import panel
from tools.solids.kit import Kit


@in_both_styles(
    "sign-solid-1", "white metal", "white", also=("street sign", "road sign"), scales=(0.75, 1.3), turn=6, quality=0.82
)
def road_sign(kit: Kit) -> None:
    half, middle, border = (0.48, 0.34), either(kit, 1.75, 1.4), either(kit, 0.03, 0.05)
    post = either(kit, "post #8f949a metal", f"post {GRAY} satin")
    kit.tube(post, [(0, 0, -0.045), (0, middle + 0.28, -0.045)], either(kit, 0.032, 0.045), 14)
    kit.lathe(post, [(0.08, 0), (0.075, 0.03), (0.04, 0.06)], 14, at=(0, 0, -0.045))
    edge = either(kit, "edge #1f4f9c satin", f"edge {BLUE} satin")
    outline = np.add(oblong((half[0] + border, half[1] + border), 0.06), (0, middle))
    kit.prism(edge, outline, -0.012, 0.012, either(kit, 0.003, 0.01))
    panel(kit, "board #f6f5f0 satin recolor", (0, middle, 0.0135), half, has_arrow=True)
    kit.grip((0, 0.9, -0.045))


@in_both_styles("sign-solid-2", "brown wooden", "brown wooden", scales=(0.7, 1.5), turn=8, quality=0.74)
def wooden_sign(kit: Kit) -> None:
    wood, soft = either(kit, ("posts #6f4d30 timber", 0.008), (f"posts {BROWN} satin", 0.025))
    for _ in kit.both_sides():
        kit.block(wood, (0.4, 0, -0.1), (0.49, 1.38, -0.01), soft)
    kit.block(wood, (-0.62, 0.6, -0.02), (0.62, 1.3, 0.025), soft)
    panel(
        kit,
        either(kit, "board #dcb985 matte recolor", f"board {CREAM} matte recolor"),
        (0, 0.95, 0.027),
        (0.57, 0.3),
        True,
    )


@in_both_styles("billboard-solid-1", "white", "white", 0.6, scales=(0.6, 1.3), turn=10)
def billboard(kit: Kit) -> None:
    steel = either(kit, "frame #4c5158 satin", f"frame {BLUE} satin")
    for _ in kit.both_sides():
        kit.block(steel, (1.6, 0, -0.4), (1.9, 5, -0.1), 0.04)
    kit.block(steel, (-3.15, 2.5, -0.12), (3.15, 5.7, 0.06), 0.05)
    kit.block(steel, (-3.15, 2.35, -0.12), (3.15, 2.45, 0.5), 0.03)
    panel(kit, "board #f4efdf matte recolor", (0, 4.1, 0.065), (3.0, 1.45), has_arrow=True)


@in_both_styles("banner-solid-1", "red fabric", "red", scales=(0.6, 1.8), turn=3)
def banner(kit: Kit) -> None:
    cord = either(kit, "cord #d9cfb4 matte", f"cord {TAN} satin")
    panel(kit, either(kit, "cloth #b3262a matte recolor", f"cloth {RED} matte recolor"), (0, 0.3, 0), (0.95, 0.3))
    for y in (0, 0.6):
        kit.tube(f"hem {either(kit, '#e8d9a8', WHITE)} matte", [(-0.96, y, 0), (0.96, y, 0)], 0.012, 8)
    for _ in kit.both_sides():
        kit.tube(cord, [(0.95, 0.6, 0), (1.12, 0.72, -0.01)], 0.007, 6)
        kit.ball(cord, (1.12, 0.72, -0.01), 0.018, 8)
        kit.grip((0.95, 0.58, 0))


def _board(kit: Kit, frame: str, face: str, sticks: tuple[str, ...]) -> None:
    half, bar, soft = (0.86, 0.5), either(kit, 0.04, 0.065), either(kit, 0.005, 0.02)
    middle = half[1] + bar
    kit.block(frame, (-half[0], bar, -0.02), (half[0], middle + half[1], -0.005))
    for side in (1, -1):
        kit.box(frame, (0, middle + side * (half[1] + bar / 2), 0), (2 * (half[0] + bar), bar, 0.04), soft)
        kit.box(frame, (side * (half[0] + bar / 2), middle, 0), (bar, 2 * half[1] + bar, 0.04), soft)
    panel(kit, face, (0, middle, 0), half)
    kit.block(frame, (-0.7, 0, 0), (0.7, 0.02, 0.09), soft)
    for number, colour in enumerate(sticks):
        x = 0.14 * number - 0.55
        kit.tube(f"chalk {colour} matte", [(x, 0.032, 0.06), (x + 0.1, 0.032, 0.065)], 0.011, 8)
    kit.box("duster #3c3f47 matte", (0.45, 0.04, 0.055), (0.15, 0.04, 0.055), 0.008)


@in_both_styles("blackboard-solid-1", "black green", "black green", scales=(0.6, 1.5), turn=3)
def blackboard(kit: Kit) -> None:
    frame = either(kit, "frame #a87a4a wood", f"frame {TAN} satin")
    _board(
        kit,
        frame,
        either(kit, "slate #26362f matte recolor", "slate #2c4a40 matte recolor"),
        (WHITE, "#f2d66b", "#f0a0b8"),
    )


@in_both_styles("whiteboard-solid-1", "white", "white", scales=(0.6, 1.5), turn=3)
def whiteboard(kit: Kit) -> None:
    _board(
        kit,
        either(kit, "frame #a9adb3 metal", f"frame {GRAY} satin"),
        "face #fafafa satin recolor",
        (BLUE, RED, "#26262a"),
    )
