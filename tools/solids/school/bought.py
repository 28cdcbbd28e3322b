"""Things of the desk and the workshop, from ready-made models."""

from __future__ import annotations

from tools.solids.home.ready_made import held_at, ready_made
from tools.solids.home.things import ROUND, SIDE_ON

_QUARTER = (0, 90, 0)
_BY_THE_HANDLE = held_at(0.5, 0.5, 0.2)

ready_made("stapler", "kator/stapler", "red", body="#c22a2a gloss", scale=1.2, triangles=1500, turn=60)
ready_made("pencil-holder", "scopia/penbox", "black", **ROUND)
ready_made("highlighter", "cc0/textMarker", "yellow", triangles=800, **SIDE_ON)
ready_made("tape", "scopia/rouleau-de-ruban-adhesif", "beige", scale=0.75, triangles=1000, turn=30, **ROUND)
ready_made("tape-measure", "kator/tape-measure", "black", triangles=1500, scale=1.4, turn=15)
ready_made("drill", "scopia/perceuse-electrique", "green", held_at(0.5, 0.45, 0.35), triangles=3500, turn=70)
ready_made("screwdriver", "scopia/tournevis", "red", _BY_THE_HANDLE, turned=_QUARTER, triangles=1000, **SIDE_ON)
ready_made("saw", "scopia/scie-egoine", "silver", held_at(0.5, 0.5, 0.1), turned=(90, 90, 0), triangles=1500, **SIDE_ON)
