"""What is built into or hung on the far wall of a room."""

from __future__ import annotations

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from tools.starter.backgrounds.materials import Color, Material
from tools.starter.backgrounds.stage import Span, Stage

WALL = 6.8  # the y of the far wall
CEILING = 2.8
_NARROWEST_SHELF = 0.15  # metres beside the books, for something to be put there
WHITE = (232, 230, 225)
SPINES = ((120, 48, 42), (46, 66, 92), (206, 196, 174), (60, 84, 68), (176, 134, 72), (52, 50, 52), (222, 220, 214))


def gloss(color: Color = WHITE) -> Material:
    return Material(color, 0.35)


def steel() -> Material:
    return Material((205, 205, 205), 0.28, 1)


def out(metres: float, start: float = 0) -> Span:
    """The span in y of something that stands out from the far wall."""
    return (WALL - metres, WALL - start)


def window(stage: Stage, x: Span, z: Span) -> None:
    """Glaze an opening, with an overexposed view behind it."""
    stage.frame(x, (WALL + 0.08, WALL + 0.13), z, 0.06, gloss(), (2, 3))
    stage.frame((x[0] - 0.07, x[1] + 0.07), out(0.018), (z[0] - 0.07, z[1] + 0.07), 0.072, gloss())
    stage.box((x[0] - 0.1, x[1] + 0.1), out(0.07, -0.1), (z[0] - 0.025, z[0] + 0.012), gloss(), 0.008)
    garden = Image.new("RGBA", (900, 600), (214, 230, 248))
    garden.paste((150, 176, 104), (0, 470, 900, 600))
    for name, left, size in (("green-tree", 420, 460), ("wide-tree2", -130, 600), ("thick-tree", 200, 400)) * 2:
        tree = stage.library.open(f"tree/{name}").resize((size, size))
        garden.paste(tree, (left + int(stage.rng.integers(200)), 530 - size), tree)
    view = garden.convert("RGB").filter(ImageFilter.GaussianBlur(2.2)).point(lambda v: 255 * (v / 255) ** 0.5)
    outside = Material((0, 0, 0)).pictured(view, 1.1)
    stage.card((x[0] - 0.5, x[1] + 0.5), WALL + 0.5, (z[0] - 0.3, z[1] + 0.3), outside)["distant"] = True
    between_curtains = (x[0] + 0.16, x[1] - 0.16), out(0.07, -0.08), (z[0] + 0.012, z[1])
    stage.note("window", (x[0] - 0.07, x[1] + 0.07), out(0.018, -0.13), (z[0] - 0.07, z[1] + 0.07))
    stage.note("windowsill", (x[0] - 0.1, x[1] + 0.1), out(0.07, -0.1), (z[0] - 0.025, z[0] + 0.012), between_curtains)
    middle = (x[0] + x[1]) / 2
    stage.light("AREA", (middle, WALL + 0.3, (z[0] + z[1]) / 2), (middle, 0, 0), 16, z[1] - z[0], (0.92, 0.97, 1))


def curtains(stage: Stage, x: Span, color: Color) -> None:
    cloth = Material(color, 0.95).mottled(0.08, (0.004, 0.004, 0.02), 1)
    t, drop = np.meshgrid(np.linspace(0, 1, 90), np.linspace(0, 1, 12))
    for left in (x[0] - 0.33, x[1] - 0.12):
        phase = 36 * t + 2.2 * drop * np.sin(9 * t + 3 * left) + left
        xs = left + 0.45 * t + 0.012 * np.cos(phase) + 0.04 * drop * (t - 0.5)
        ys = WALL - 0.14 + (0.025 + 0.02 * drop) * np.sin(phase)
        points = list(zip(xs.ravel(), ys.ravel(), (2.38 - 2.36 * drop).ravel(), strict=True))
        faces = [(i, i + 1, i + 91, i + 90) for i in range(90 * 11) if i % 90 < 89]
        stage.mesh(points, faces, cloth).data.shade_smooth()
        stage.note("curtain", (xs.min(), xs.max()), (ys.min(), ys.max()), (0.02, 2.38))
    rail = [(x[0] - 0.4, WALL - 0.14, 2.39), (x[1] + 0.4, WALL - 0.14, 2.39)]
    stage.tube(rail, 0.012, Material((50, 46, 42), 0.4, 1))


def radiator(stage: Stage, x: Span) -> None:
    ribs = [((at, at + 0.036), out(0.09, 0.02), (0.17, 0.68)) for at in np.arange(*x, 0.048)]
    stage.boxes(ribs, gloss(), 0.014)
    stage.note("radiator", (x[0], ribs[-1][0][1]), out(0.09), (0, 0.68))
    for at in x:
        stage.tube([(at, WALL - 0.055, 0), (at, WALL - 0.055, 0.22)], 0.008, steel())


def picture(stage: Stage, name: str, x: Span, z: Span) -> None:
    stage.frame(x, out(0.03), z, 0.02, Material((58, 46, 38), 0.4))
    stage.note("picture", x, out(0.03), z)
    stage.card(x, WALL - 0.012, z, Material((238, 236, 230)))
    photo = ImageOps.fit(
        stage.library.open(name), (round(600 * (x[1] - x[0] - 0.14)), round(600 * (z[1] - z[0] - 0.14)))
    )
    print_ = Material((255, 255, 255)).pictured(photo)
    stage.card((x[0] + 0.07, x[1] - 0.07), WALL - 0.014, (z[0] + 0.07, z[1] - 0.07), print_)


def socket(stage: Stage, x: float, z: float) -> None:
    stage.box((x, x + 0.085), out(0.01), (z, z + 0.085), gloss(), 0.004)
    stage.box((x + 0.025, x + 0.06), out(0.015), (z + 0.02, z + 0.065), gloss((214, 212, 206)), 0.003)


def cupboards(stage: Stage, x: Span, depth: float, z: Span, doors: int, color: Color, handle: float) -> None:
    """A run of panelled doors, with handles at the height `handle`."""
    paint, metal, front = gloss(color), steel(), WALL - depth
    stage.box(x, out(depth - 0.02), z, paint)
    edges = np.linspace(*x, doors + 1)
    for index in range(doors):
        left, right = edges[index] + 0.003, edges[index + 1] - 0.003
        stage.frame((left, right), (front, front + 0.018), (z[0] + 0.003, z[1] - 0.003), 0.06, paint)
        at = left + 0.03 if index % 2 else right - 0.03
        bar = [
            (at, front - lift, handle + rise) for lift, rise in ((0, -0.06), (0.03, -0.055), (0.03, 0.055), (0, 0.06))
        ]
        stage.tube(bar, 0.006, metal)


def bookcase(stage: Stage, x: Span) -> None:
    rng, paint = stage.rng, gloss()
    stage.box(x, out(0.33), (0, 0.09), paint)
    cupboards(stage, x, 0.36, (0.09, 0.76), 2, WHITE, 0.6)
    stage.box((x[0] - 0.015, x[1] + 0.015), out(0.38), (0.76, 0.79), paint, 0.005)
    stage.frame(x, out(0.28), (0.77, 2.35), 0.045, paint, (1, 4))
    stage.note("bookcase", (x[0] - 0.015, x[1] + 0.015), out(0.38), (0, 2.35), (x, out(0.28), (2.35, CEILING)))
    covers = [Material(color, 0.55).varied(0.3) for color in SPINES]
    for shelf in np.linspace(0.815, 2.305, 5)[:-1]:
        at = x[0] + rng.choice([0.05, 0.3])
        gaps = [(x[0] + 0.045, at)]
        end = min(at + rng.uniform(0.5, 0.9), x[1] - 0.09)
        while at < end:
            thick, cover = rng.uniform(0.016, 0.042), covers[rng.integers(len(covers))]
            depth, top = rng.uniform(0.21, 0.25), shelf + rng.uniform(0.19, 0.28)
            stage.box((at, at + thick), out(depth, 0.04), (shelf, top), cover, 0.003)
            stage.card((at + 0.005, at + thick - 0.005), WALL - depth - 0.001, (top - 0.09, top - 0.04), covers[2])
            at += thick + 0.001
        gap = max([*gaps, (at, x[1] - 0.045)], key=lambda span: span[1] - span[0])
        top = shelf + 0.01  # of the board; the books' feet are sunk in it
        clear = (gap, out(0.27), (top, top + 0.35)) if gap[1] - gap[0] > _NARROWEST_SHELF else None
        stage.note("shelf", x, out(0.28), (shelf - 0.01, top), clear)


def door(stage: Stage, left: float) -> None:
    x, paint = (left, left + 0.84), gloss()
    stage.frame((x[0] - 0.08, x[1] + 0.08), out(0.035), (-0.08, 2.12), 0.076, paint)
    stage.box(x, out(0.02), (0.008, 2.04), paint)
    stage.note("door", (x[0] - 0.08, x[1] + 0.08), out(0.09), (0, 2.12))
    stage.frame(x, out(0.031, 0.02), (0.008, 2.04), 0.13, paint, (2, 2))
    lever = [(left + 0.06, WALL, 1.02), (left + 0.06, WALL - 0.08, 1.02), (left + 0.19, WALL - 0.08, 1.02)]
    stage.tube(lever, 0.011, steel())


def tap(stage: Stage, x: float, z: float, height: float) -> None:
    bend = [(0.08 - 0.08 * np.cos(angle), 0.08 * np.sin(angle)) for angle in np.linspace(0, 3.4, 10)]
    spout = [(x + 0.6 * reach, WALL - 0.12 - reach, z + height + rise) for reach, rise in bend]
    stage.tube([(x, WALL - 0.12, z), *spout], 0.012, steel())
    stage.note("faucet", (x - 0.012, x + 0.11), out(0.29, 0.108), (z, z + height + 0.092))
