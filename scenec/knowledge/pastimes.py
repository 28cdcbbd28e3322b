"""Where a doing that names no thing takes place, and what it brings: "camping" needs a tent."""

from __future__ import annotations

from typing import NamedTuple

from scenec.knowledge import relation_names as rel


class Pastime(NamedTuple):
    setting: str = ""  # where no place is said
    gear: tuple[tuple[str, str], ...] = ()  # the doer's relation to each thing, for one who rests on nothing
    is_shown_by_gear: bool = False  # the doer needs no pose for it


_ON_THE_RINK = Pastime("ice rink")
PASTIMES = {
    "camping": Pastime("campsite", ((rel.BESIDE, "tent"), (rel.NEAR, "campfire")), is_shown_by_gear=True),
    "sunbathing": Pastime("beach"),
    "skating": _ON_THE_RINK,
    "ice skating": _ON_THE_RINK,
    "playing ice hockey": _ON_THE_RINK,
    "roller skating": Pastime("schoolyard"),
    "rollerblading": Pastime("schoolyard"),
    "getting dressed": Pastime("bedroom"),
    "getting changed": Pastime("bedroom"),
    "playing badminton": Pastime("sports hall"),
    "lifting weights": Pastime("fitness room"),
    "playing table tennis": Pastime("sports hall"),
    "playing ping pong": Pastime("sports hall"),
    "playing hide and seek": Pastime("park"),
    "playing hide-and-seek": Pastime("park"),
}
