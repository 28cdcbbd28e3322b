"""An actor's place in a tableau, which layout moves as one."""

from __future__ import annotations

from msgspec import Struct

from scenec.assets.records import Triple


class Blocking(Struct, frozen=True):
    tableau: str  # the name of the actor that bears the others
    turns: tuple[float, ...]  # on the stage, best first; a card is mirrored to look the same way
    offset: Triple | None = None  # from its support's origin, on the stage's axes; None for the bearer
    extent: tuple[float, float] | None = None  # of the bearer: the metres across and up that the whole tableau spans
    is_implied: bool = False  # an action brought it, and the scene does not name it
