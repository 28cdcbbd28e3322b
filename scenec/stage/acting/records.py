"""Who and what takes part in an action, and the tableau that they make.

Frames are those of solids: metres, y up, +z the way a thing faces, +x its own left, and the origin on the ground.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from msgspec import Struct, field

from scenec.assets.records import Space, Triple
from scenec.knowledge.actions import Role
from scenec.knowledge.actions.rows import LineKind
from scenec.stage.acting.rotations import rotation
from scenec.stage.acting.surfaces import Surface

if TYPE_CHECKING:
    from scenec.stage.figures.skeleton import Posture, Skeleton


class Performer(Struct, frozen=True, eq=False):
    skeleton: Skeleton
    expression: str = ""  # one that the scene asks for, which wins over the row's
    posture: Posture | None = None  # from an earlier action. It is kept, but for the hands that this one needs
    wears_a_skirt: bool = False
    seat: tuple[Prop, Placement] | None = None  # what they are on, in their own frame, for others to keep out of
    is_a_baby: bool = False


class Prop(Struct, frozen=True, eq=False):
    """A solid or a card, at the size at which it is staged. A card seen side-on has its length as its depth."""

    width: float
    height: float
    depth: float
    grips: tuple[Triple, ...] = ()
    spaces: tuple[Space, ...] = ()
    marks: Mapping[str, Triple] = field(default_factory=dict)  # mouth, head, back, seat: those that are known
    is_flat: bool = False  # a card, which is never tilted
    nouns: tuple[str, ...] = ()  # its noun, and those that it is a kind of
    is_animal: bool = False
    surface: Surface | None = None


Participant = Performer | Prop


class Placement(NamedTuple):
    """Where a participant's origin is in the actor's frame. It is rolled, pitched and then turned about it."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    turn: float = 0.0  # degrees; at 90 its front is toward the actor's +x, so it adds to the actor's turn on the stage
    pitch: float = 0.0  # its top tips toward its front
    roll: float = 0.0  # its top tips toward its +x

    @property
    def tilt(self) -> np.ndarray:
        """The pitch and roll alone: tilted = tilt @ point."""
        return rotation(0, self.pitch, self.roll)


class Cord(NamedTuple):
    """A lead or a string, in the actor's frame."""

    start: Triple
    end: Triple
    sag: float  # metres by which its middle hangs
    kind: LineKind = "rope"


class Tableau(Struct, frozen=True, eq=False):
    action: str  # the name of the row that was used
    postures: Mapping[Role, Posture]  # each in its performer's own frame; a person's placement is never tilted
    placements: Mapping[Role, Placement]  # the actor's own is zero
    bearer: Role  # the one that layout places; any other than the actor has its base at y = 0
    view: float  # the actor's turn on the stage from which it reads best; faces are turned toward that camera
    implied: Mapping[Role, str] = field(default_factory=dict)  # nouns for the roles that nobody filled
    lines: tuple[Cord, ...] = ()
    opened: frozenset[Role] = frozenset()
    gap: float = 0.0  # metres by which the worst contact is missed
    overlap: float = 0.0  # the same, by which a body is still in something
    overlapped: Role = "who"  # what that is
