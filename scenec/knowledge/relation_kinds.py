"""What an entry in the table of relations says.

`margins` must hold, or there is no layout. `shows` are what a stranger needs in order to see it, and give way, with a
warning, only where the rest of the scene leaves no room. `tastes` are never required. The energy is the weighted sum of
their shortfalls, so it cannot drift from the tests. A relation that `fixes` one thing to another is true by
construction, and layout/sight.py tests that it can be seen.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from scenec.knowledge.measures import Number, Pair

Margins = Callable[[Pair], tuple[Number, ...]]
Measure = Literal["height", "size", "length"]
Axis = Literal["x", "foot", "depth", "stack"] | Measure
# How one thing is fixed to another. What is `with` another stands on the same ground, where an action puts it.
How = Literal[
    "on", "in", "under", "at", "riding", "held", "worn", "around", "against", "through", "across", "along", "with"
]
# Where a thing is, when the relation's object is a region.
Whereabouts = Literal["within", "near", "edge", "left", "right", "farther", "nearer", "over"]
# The same, when it is a piece of a background's own furniture. `within` is on its surface.
BesideFurniture = Literal["within", "near", "left", "right", "nearer", "over", "under", "instead"]


def _nothing(_: Pair) -> tuple[Number, ...]:
    return ()


class RelationKind(Struct, frozen=True):
    name: str
    margins: Margins = _nothing
    shows: Margins = _nothing
    tastes: Margins = _nothing
    denial: Margins = _nothing  # `not`: clearly false, not merely short of true
    other_words: tuple[str, ...] = ()  # what people write instead
    converse: str | None = None  # "b CONVERSE a" says the same
    is_canonical: bool = True  # false for the wording that is turned into its converse
    # Staging.
    fixes: How | None = None  # how one is fixed to the other, where their kinds and sizes allow
    urgency: int = 9  # of several ways to fix one thing, the lowest goes first
    attaches: bool = False  # it cannot be denied by keeping the two apart
    pairs_off: bool = False  # two groups pair off, member by member
    alongside: bool = False  # the two are on the same table, if either is on one
    close: bool = False  # it says only that the two are together, which is so of a thing and what it carries
    owns: bool = False  # the object goes with the subject, in whatever way suits the two
    lifts: bool = False  # the subject is off the ground
    flanks: bool = False  # each is at the other's own side, as well as the picture's
    hides: bool = False  # the object hides a clear part of the subject
    turns: bool = False  # the subject looks towards the object
    joins_row: bool = False  # the object comes next in the subject's row
    compares: Measure | None = None  # the two are sized so that the subject has more of this
    equates: bool = False  # or just as much
    to_region: Whereabouts = "near"
    from_region: Whereabouts | None = None  # where the object is, when the subject is a region
    to_furniture: BesideFurniture | None = None  # None if a background's own furniture cannot show it
    suits_scenery: bool = False  # it is true enough of whatever stands before a background that shows the other thing
    # Checking.
    orders: tuple[tuple[Axis, bool], ...] = ()  # axes on which the subject comes first, and whether strictly
    object_orders: tuple[tuple[Axis, bool], ...] = ()  # as `orders`, where the object comes first
    denial_reverses: bool = False  # `not` puts the object first on the first axis of `orders`
    implies: str | None = None  # a weaker relation that then holds too
    mutual: bool = False  # a group can be in this relation to itself: "next to each other"
    places_subject: bool = False  # says where the subject is kept, so a second such relation rivals the first
    takes_two: bool = False  # has two objects, with `and` between them
    # Reading and writing English.
    rests: bool = False  # the object bears the subject
    rides: bool = False  # the subject is borne in whatever way the object is made for
    encloses: bool = False  # the object is round the subject as well
    shelters: bool = False  # the object is over the subject
    shares_ground: bool = False  # the two stand apart on one ground
    adjoins: bool = False  # the two are close, in no stated direction
    stretches: bool = False  # the subject reaches from one side of the object to the other
    in_hand: bool = False  # the subject holds the object
    on_body: bool = False  # the subject wears the object
    as_mount: bool = False  # the subject rides the object

    @property
    def seats(self) -> bool:
        """Whether a person may sit, lie or ride so."""
        return self.rests or self.rides

    @property
    def rests_on_top(self) -> bool:
        return self.rests and not self.encloses

    @property
    def is_mere_nearness(self) -> bool:
        return self.close and self.adjoins

    def is_opposite_of(self, name: str) -> bool:
        """Whether the named relation puts its subject on the other side of the object."""
        return self.shares_ground and not self.adjoins and self.converse == name

    @property
    def orders_sideways(self) -> bool:
        return ("x", True) in self.orders
