"""Toys of folded paper."""

from __future__ import annotations

from tools.solids.declaring import thing
from tools.solids.kit import Kit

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
