"""Pillows, blankets, towels and mats."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import BLUE, GREEN, ORANGE, RED, WHITE, either
from tools.solids.furniture import shapes as s
from tools.solids.home.things import PHOTO, ROUND, thing
from tools.solids.kit import Kit, circle, rounded
from tools.solids.textures import noise, texture


@texture("terry", tile=0.16)
def _terry() -> np.ndarray:
    return np.asarray(0.86 + 0.05 * noise(128, 55, 55, 60) + 0.012 * noise(128, 6, 6, 61))


@texture("patchwork", tile=0.6)
def _patchwork() -> np.ndarray:
    dyes = np.array([(0.8, 0.25, 0.25), (0.95, 0.9, 0.78), (0.3, 0.5, 0.75), (0.92, 0.72, 0.3), (0.45, 0.65, 0.45)])
    squares = np.arange(160) // 32
    return np.asarray(dyes[(squares + 2 * squares[:, None]) % 5] * (0.95 + 0.03 * noise(160, 40, 40, 62))[..., None])


@thing("pillow", "white", turn=20, large=True, scales=(0.7, 1.3), **ROUND)
def pillow(kit: Kit) -> None:
    s.pillow(kit, f"cover {either(kit, '#eeede9', WHITE)} cloth recolor", (0, 0, 0), (0.7, 0.2, 0.5))
    along = np.sin(np.linspace(-1, 1, 13) * np.pi / 2)
    bowed = along**2
    edges = (
        np.c_[0.35 * along, 0 * along, 0.25 * (0.92 + 0.08 * bowed)],
        np.c_[0.35 * (0.94 + 0.06 * bowed), 0 * along, 0.25 * along],
    )
    for edge in edges:
        for side in (1, -1):
            kit.tube("piping #7fa8d6 satin", edge * side, 0.006, 5)
    s.surface(kit, "top", 0.092, 0.17, 0.12)
    kit.grip((0.3, 0, 0))


@thing("cushion", "orange", turn=15, large=True, scales=(0.7, 1.3), quality=0.7)
def cushion(kit: Kit) -> None:
    with kit.placed(turn=(62, 0, 0)):
        s.pillow(kit, f"cover {either(kit, '#cf7a32', ORANGE)} cloth recolor", (0, 0, 0), (0.46, 0.17, 0.46))
        kit.ball("button #f1e4c8 cloth", (0, 0.082, 0), (0.024, 0.01, 0.024), 10)
        for _ in s.corners(kit, 0.23, 0.23):
            kit.ball("button #f1e4c8 cloth", (0, 0, 0), 0.022, 8)
    kit.grip((0.2, 0, 0))


@thing("cushion", "orange", number=2, turn=15, large=True, scales=(0.8, 1.8), quality=0.69, spare_triangles=300)
def flat_cushion(kit: Kit) -> None:
    s.pillow(kit, f"cover {either(kit, '#cf7a32', ORANGE)} cloth recolor", (0, 0, 0), (0.55, 0.16, 0.55))
    for _ in s.corners(kit, 0.275, 0.275):
        kit.ball("button #f1e4c8 cloth", (0, 0, 0), 0.022, 8)
    s.surface(kit, "top", 0.06, 0.2, 0.2)


def _folded(kit: Kit, look: str, half: tuple[float, float], layer: float, layers: int = 4) -> None:
    """Cloth that runs to and fro along x, with a surface on top."""
    turns = [
        (x * side, layer * (n + 0.5)) for n in range(layers) for side in [(-1) ** n] for x in np.linspace(-1, 1, 6)
    ]
    path = rounded(np.multiply(turns, (half[0], 1)), 2)
    way = np.gradient(path, axis=0)
    normal = way[:, ::-1] * (-1, 1) / np.linalg.norm(way, axis=1, keepdims=True)
    section = s.ring(0.48 * layer, half[1], 0, power=7, sides=16)
    rows = [np.c_[at + np.outer(section[:, 0], out), section[:, 2]] for at, out in zip(path, normal, strict=True)]
    rows = [rows[0].mean(axis=0) + 0 * rows[0], *rows, rows[-1].mean(axis=0) + 0 * rows[0]]
    kit.skin(look, rows, crease=80)
    s.surface(kit, "top", layer * layers, 0.75 * half[0], 0.75 * half[1])


@thing("towel", "blue folded", turn=25, **ROUND)
def towel(kit: Kit) -> None:
    _folded(kit, f"cloth {either(kit, '#4f93c9 matte terry', BLUE + ' matte')} recolor", (0.19, 0.14), 0.028, 3)
    for x in (0.1, 0.135):
        kit.box("bands #f4f4f2 matte", (x, 0.0705, 0), (0.018, 0.028, 0.283), 0.012)


@thing("towel", "blue hanging", number=3, turn=10)
def hanging_towel(kit: Kit) -> None:
    """Doubled over, as it is on an arm, a hook or a line."""
    cloth = f"cloth {either(kit, '#4f93c9 matte terry', BLUE + ' matte')} recolor"
    fold = [(0, 0.022), (0.05, 0.022), (0.08, 0.022), (0.11, 0.022), (0.14, 0.022), (0.3, 0.02), (0.48, 0.018)]
    fold += [(0.51, 0.012), (0.52, 0), (0.51, -0.012), (0.48, -0.018), (0.2, -0.02), (-0.06, -0.02)]
    across = np.linspace(-0.19, 0.19, 21)
    rows = [
        np.c_[across * (1.04 - y / 6), y + 0 * across, z + 0.022 * (0.52 - y) * np.sin(42 * across)] for y, z in fold
    ]

    def look(at: np.ndarray) -> str:
        return "bands #f4f4f2 matte" if at[2] > 0 and (0.05 < at[1] < 0.08 or 0.11 < at[1] < 0.14) else cloth

    kit.skin(look, rows, closed=False, crease=100)
    kit.grip((0, 0.48, 0))


def _spread(kit: Kit, look: str, half: tuple[float, float], ripple: float) -> np.ndarray:
    """Cloth that lies loosely, flat in the middle. Returns its grid of points."""
    x, z = np.meshgrid(np.linspace(-1, 1, 33), np.linspace(-1, 1, 23))
    edge = np.clip(np.maximum(np.abs(x), np.abs(z)) * 2 - 1, 0, 1)
    y = 0.015 + ripple * edge * (1 + np.sin(9 * x + 3 * np.sin(3 * z)) * np.cos(5 * z + 2 * x))
    points = np.dstack([half[0] * (x + 0.02 * np.sin(4 * z)), y, half[1] * (z + 0.03 * np.sin(5 * x))])
    kit.skin(look, points, closed=False, crease=100, uvs=points[..., ::2].reshape(-1, 2) / 0.6)
    s.surface(kit, "top", 0.015, 0.75 * half[0], 0.7 * half[1])
    return points


@thing("blanket", "red plaid", turn=14, large=True, scales=(0.5, 1.5), options={"colours": ("#b53434", RED)}, **ROUND)
@thing("quilt", "colorful", turn=14, large=True, scales=(0.5, 1.5), quality=0.7, options={"colours": None}, **ROUND)
def blanket(kit: Kit, colours: tuple[str, str] | None) -> None:
    """It is spread out, with its far end still rolled."""
    look = f"cloth {either(kit, *colours)} matte gingham recolor" if colours else "cloth #ffffff matte patchwork"
    points = _spread(kit, look, (0.7, 0.52), 0.02)
    turns = np.linspace(0, 4.6 * np.pi, 40)
    radius = 0.1 - 0.0052 * turns
    roll = [np.c_[[x] * 40, 0.11 - radius * np.cos(turns), -0.52 - radius * np.sin(turns)] for x in (-0.7, 0, 0.7)]
    kit.skin(look, roll, closed=False, uvs=[(x / 0.6, turn / 6) for x in (-0.7, 0, 0.7) for turn in turns])
    for at in points[-1]:
        kit.tube("fringe #efe3cc matte", [at, (at[0] + 0.01, 0.008, at[2] + 0.07)], 0.007, 4)
    kit.grip((0, 0.11, -0.52))


@thing("beach-towel", "blue striped", turn=10, large=True, scales=(0.7, 1.2), **ROUND)
def beach_towel(kit: Kit) -> None:
    for number, x in enumerate(np.linspace(-0.95, 0.95, 12)[:-1]):
        look = "bands #f6f3ea matte" if number % 2 else f"cloth {either(kit, '#2f86c8 matte terry', BLUE)} recolor"
        kit.block(look, (x, 0, -0.48), (x + 1.9 / 11, 0.015, 0.48), 0.003)
    s.surface(kit, "top", 0.015, 0.9, 0.42)


@thing("sheet", "white folded", turn=25, options={"colours": ("#eeeeec", WHITE), "half": (0.22, 0.17)}, **ROUND)
@thing("cloth", "yellow folded", turn=25, options={"colours": ("#e3c04a", "#ffc83d"), "half": (0.11, 0.09)}, **ROUND)
def folded_cloth(kit: Kit, colours: tuple[str, str], half: tuple[float, float]) -> None:
    _folded(kit, f"cloth {either(kit, *colours)} cloth recolor", half, half[0] / 10, 3)


@thing("napkin", "red folded", turn=30, **ROUND)
def napkin(kit: Kit) -> None:
    """It is gathered in a ring."""
    across = np.linspace(-1, 1, 25)
    rows = [
        np.c_[
            x + np.sign(x) * 0.25 * abs(x) * (1 - np.abs(across)),
            0.02 + (0.008 + 0.07 * abs(x)) * np.cos(across * 4 * np.pi) + 0.12 * abs(x) * (1 - across),
            (0.012 + 0.62 * abs(x)) * across,
        ]
        for x in np.linspace(-0.08, 0.12, 11)
    ]
    kit.skin(f"cloth {either(kit, '#bd3434', RED)} cloth recolor", rows, closed=False, crease=100)
    kit.tube(f"ring {s.STEEL}", [(-0.014, 0.022, 0), (0.014, 0.022, 0)], 0.023, 18)


@thing("mat", "green round", turn=8, large=True, scales=(0.6, 1.8), quality=0.82, **ROUND)
def mat(kit: Kit) -> None:
    """An oval of braided rings."""
    looks = (f"braid {either(kit, '#4f8a5c', GREEN)} cloth recolor", "bands #e9dcb8 cloth")
    edges = np.linspace(0, 0.36, 10)
    profile = [point for r in edges[:-1] for point in ((r, 0.012), (r + 0.012, 0.018), (r + 0.028, 0.018))]
    with kit.placed(scale=(1.4, 1, 1)):
        kit.lathe(
            lambda at: looks[int(np.hypot(at[0], at[2]) / 0.04) % 3 == 1], [*profile, (0.36, 0.01), (0.355, 0)], 36
        )
    s.surface(kit, "top", 0.018, 0.42, 0.3, round=True)


@thing("mattress", "white", turn=60, large=True)
def mattress(kit: Kit) -> None:
    s.cushion(
        kit, f"ticking {either(kit, '#e6e6e4', WHITE)} cloth recolor", (0, 0.11, 0), (1.0, 0.22, 1.95), 0.05, 0.08
    )
    for y in (0.035, 0.185):
        loop = s.ring(0.5, 0.975, y, power=22, sides=48)
        kit.tube("piping #6f93c4 satin", [*loop, *loop[:2]], 0.01, 5)
    for x in (-0.28, 0, 0.28):
        for z in np.linspace(-0.75, 0.75, 6):
            kit.ball("piping #6f93c4 satin", (x, 0.215, z), (0.022, 0.008, 0.022), 6)
    s.surface(kit, "top", 0.218, 0.42, 0.88)


@thing("yarn", "red", only=PHOTO, **ROUND)
def yarn(kit: Kit) -> None:
    wool = "wool #c23440 matte recolor"
    kit.ball(wool, (0, 0.05, 0), 0.046)
    for layer, turn in enumerate(((80, 0, 20), (10, 30, 75), (25, 0, -35))):
        with kit.placed((0, 0.05, 0), turn):
            for y in np.linspace(-0.022, 0.022, 9 - layer) * (1.3 - 0.25 * layer):
                loop = np.insert(circle(18) * np.sqrt((0.047 + 0.002 * layer) ** 2 - y**2), 1, y, axis=1)
                kit.tube(wool, [*loop, loop[0]], 0.0028, 4)
    kit.tube(wool, rounded([(0.02, 0.01, 0.02), (0.07, 0, 0.05), (0.1, 0, -0.01), (0.15, 0, 0.04)]), 0.0028, 5)


@thing("blanket", "red plaid", number=2, turn=10, large=True, scales=(0.7, 1.8), quality=0.6)
def raised_blanket(kit: Kit) -> None:
    """It is humped over whatever lies under it, and open toward the front."""
    x, z = np.meshgrid(np.linspace(-0.62, 0.62, 35), np.linspace(-0.5, 0.2, 17))
    hump = np.exp(-((x / 0.36) ** 4) - (np.minimum(z, 0) / 0.36) ** 4)
    y = 0.012 + 0.36 * hump + 0.012 * (1 - hump) * (1 + np.sin(22 * np.arctan2(x, z - 0.4)))
    points = np.dstack([x, y, z + 0.22 * (1 - hump) * (z + 0.5)])
    look = f"cloth {either(kit, '#b53434', RED)} matte gingham recolor"
    along = np.cumsum(np.linalg.norm(np.gradient(points, axis=1), axis=2), axis=1)
    kit.skin(look, points, closed=False, crease=100, uvs=np.dstack([along - along[:, 17:18], z]).reshape(-1, 2) / 0.6)
    kit.tube("fringe #efe3cc matte", points[-1], 0.014, 6)
    s.clearance(kit, 0.28, 0.24, (-0.15, 0.2))


@thing("table", "red tablecloth", number=4, turn=12, large=True, quality=0.55, **ROUND)
def laid_table(kit: Kit) -> None:
    top, wood = either(kit, 0.76, 0.82), f"legs {either(kit, s.WALNUT, s.TOY_DARK_WOOD)}"
    for _ in s.corners(kit, 0.64, 0.33):
        s.turned_leg(kit, wood, top - 0.03, either(kit, 0.04, 0.052))
    edge = s.ring(0.76, 0.44, top, power=14, sides=120)
    out = edge * (1, 0, 1) / np.linalg.norm(edge[:, ::2], axis=1, keepdims=True)
    folds = 1.2 + np.sin(14 * edge[:, :1] + 19 * edge[:, 2:])
    drops = (0, 0.015, 0.1, 0.2)
    rows = np.array(
        [edge * (0, 1, 0), *(edge + out * (0.08 * folds * drop + 0.01 * (drop > 0)) - (0, drop, 0) for drop in drops)]
    )
    uvs = np.array([0 * edge, *(edge + out * drop for drop in drops)])[..., ::2].reshape(-1, 2) / 0.36
    kit.skin(f"tablecloth {either(kit, '#cf4a48', RED)} matte gingham recolor", rows, uvs=uvs, crease=35)
    s.surface(kit, "top", top, 0.7, 0.39)
    s.clearance(kit, top - 0.2, 0.58, 0.4)
