"""Toys and instruments from ready-made models."""

from __future__ import annotations

from tools.solids.home.ready_made import ready_made
from tools.solids.home.things import PHOTO, ROUND, level_at
from tools.solids.kit import Kit

_QUARTER = (0, 90, 0)


def _saddle(kit: Kit) -> None:
    y = level_at(kit, 0.001, -0.06) + 0.03
    kit.box("saddle #c42a2a satin", (0, y - 0.025, -0.06), (0.17, 0.05, 0.2), 0.02)
    kit.space("surface", (-0.06, y, -0.13), (0.06, y + 3, 0.01), name="seat")


ready_made("dollhouse", "scopia/doll-house", "blue", triangles=7000, large=True, turn=12)
ready_made(
    "rocking-horse",
    "cc0/caballito",
    "orange wooden",
    _saddle,
    turned=_QUARTER,
    scale=1.3,
    large=True,
    turn=70,
)
ready_made("toy-train", "ccby/toyTrain", "wooden", triangles=4500, turned=_QUARTER, scale=1.3, turn=70)
ready_made("toy-car", "ccby/carrito-de-madera", "brown wooden", triangles=4500, scale=0.8, turn=60)
ready_made("toy-plane", "cc0/cartoon_biplane", "yellow", triangles=4000, scale=1.8, turn=40)
ready_made("chessboard", "ccby/chessboard", "black white", triangles=7000, scale=1.3, body=None, **ROUND)
ready_made("playing-card", "cc0/cardGame", "white", turned=(60, 0, 0), turn=5, body=None, only=PHOTO)
ready_made("dartboard", "scopia/dart_game", "black", turn=10, body=None, triangles=4000, only=PHOTO)
ready_made("figurine", "cc0/woodToy", "brown wooden", triangles=1500, turn=15)
ready_made("electric-keyboard", "kator/MIDI-keyboard", "black", turned=(15, 0, 0), turn=15, triangles=3500)
