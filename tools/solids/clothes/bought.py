"""Shoes and other things to wear, from ready-made models."""

from __future__ import annotations

from tools.solids.home.ready_made import ready_made
from tools.solids.home.things import PHOTO

_ONE_OF_THE_PAIR = {"keep": lambda middles: middles[:, 0] > 0}

ready_made(
    "high-heel", "scopia/woman_shoes", "red", choices=_ONE_OF_THE_PAIR, body="#b5182a gloss", only=PHOTO, turn=60
)
ready_made("sandal", "cc0/slippers", "blue", choices=_ONE_OF_THE_PAIR, body="#2f62a8 satin", only=PHOTO, turn=50)
ready_made("watch", "scopia/montre-with-pose", "brown", only=PHOTO, turned=(65, 0, 0), turn=15, body=None)
ready_made("clothes", "scopia/folded_clothes", "red folded", triangles=4000, turn=20)
