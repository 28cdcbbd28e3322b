"""Playthings of paper."""

from __future__ import annotations

import numpy as np

from tools.solids.containers.forms import BLUE, RED, YELLOW, patch
from tools.solids.declaring import thing
from tools.solids.kit import Kit, circle
from tools.solids.lettering import lettering

_PAPER = "paper #f6f5f0 matte recolor"


@thing("paper airplane", "white", "white", "paper plane", turn=65, spare_triangles=0)
def paper_airplane(kit: Kit) -> None:
    for _ in kit.both_sides():
        corners = [(0, 0.045, 0.16), (0, 0, -0.13), (0.012, 0.045, -0.13), (0.1, 0.085, -0.13)]
        kit.add(_PAPER, corners, [(0, 1, 2), (0, 2, 3)], crease=5)
    kit.grip((0, 0.02, -0.02))


@thing("paper boat", "white", "white", turn=70, spare_triangles=0)
def paper_boat(kit: Kit) -> None:
    for _ in kit.both_sides():
        for end in (1, -1):
            hull = [(0.02, 0, 0), (0, 0, 0.07 * end), (0, 0.062, 0.125 * end), (0.04, 0.04, 0)]
            kit.add(_PAPER, hull, [(0, 1, 2), (0, 2, 3)], crease=5)
            kit.add(_PAPER, [(0.018, 0.01, 0), (0, 0.025, 0.065 * end), (0, 0.115, 0)], [range(3)])
    kit.fields["waterline"] = 0.008
    kit.grip((0, 0.1, 0))


@thing("comic", "yellow", "yellow", "comic book", turn=15, spare_triangles=0)
def comic(kit: Kit) -> None:
    kit.box(_PAPER.removesuffix(" recolor"), (0, 0.003, 0), (0.19, 0.006, 0.26))
    for y, roll in ((0.0062, 0), (-0.0002, 180)):
        with kit.placed((0, y, 0), (-90, 0, roll)):
            patch(kit, f"cover {YELLOW} satin recolor", (-0.095, -0.13), (0.095, 0.13), 0)
            lettering(kit, f"title {RED} satin", "COMIC", (0, 0.095, 0.0006), 0.056)
            patch(kit, f"panel {BLUE} satin", (-0.083, -0.118), (0.083, 0.06), 0.0004)
            burst = circle(22) * np.tile((0.08, 0.052), 11)[:, None]
            kit.prism(f"title {RED} satin", burst - (0, 0.03), 0.0004, 0.0008)
            lettering(kit, "words #ffffff satin", "POW!", (0, -0.03, 0.0012), 0.042)
    kit.grip((0.09, 0.003, 0))
