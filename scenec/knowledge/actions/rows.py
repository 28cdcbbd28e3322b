"""A row of the table of actions. docs/actions.md describes each field."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

Role = Literal["who", "what", "to", "tool", "seat", "site"]
ROLES: tuple[Role, ...] = ("who", "what", "to", "tool", "seat", "site")

Degrees = Annotated[float, Meta(ge=-180, le=180)]
Share = Annotated[float, Meta(ge=0, le=1)]
Amount = Annotated[float, Meta(ge=-10, le=10)]
Offset = tuple[Amount, Amount, Amount]
Shape = Literal["relaxed", "flat", "spread", "grip", "cup", "clasp", "pinch", "point", "fist", "thumb"]
LineKind = Literal[
    "rope", "lead", "rein", "string", "pole", "hose", "water", "drink", "milk", "bandage", "tape", "thread", "needle",
    "measure", "jet", "tube", "tears", "motion", "stroke", "scent", "grain", "chalk", "ink", "suds", "lather",
    "bubbles", "splash", "drops", "puddle", "soil", "steam", "smoke", "dust", "specks", "sprinkles", "beads", "scraps",
    "sand", "snow", "shiver", "foam", "clippings", "flame", "yolk", "paint", "notes", "snores", "thought",
    "fluff", "groove", "leaves", "question", "stars",
]  # fmt: skip
Expression = Literal[
    "", "happy", "laughing", "sad", "crying", "angry", "afraid", "surprised", "asleep", "talking", "eating", "kissing",
    "effort",
]  # fmt: skip


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Spot(Record, frozen=True):
    """A point: an anchor, and a step from it."""

    at: str = "ground"
    on: Offset | None = None  # where on the box of the role that `at` names
    by: Offset = (0, 0, 0)
    level: str = ""  # another anchor, whose height it takes


class Hand(Spot, frozen=True):
    at: str = "shoulder"
    shape: Shape = "relaxed"
    toward: Share = 0  # it only points that way, with the arm out by at most this share of its length
    palm: Offset | None = None  # the way that it faces
    fingers: Offset | None = None  # the way that they would point if straight
    elbow: Offset = (0.5, -0.6, -0.6)  # the way that it sticks out


class Foot(Spot, frozen=True):
    pitch: Degrees | None = None  # toes down; by default flat on what it touches, or square to the shin
    splay: Degrees = 8
    knee: Offset | None = None


class Place(Spot, frozen=True):
    """Where a participant is: its own point `put` goes to the spot."""

    put: str | Offset = "base"
    grounded: bool = False  # it stays on the ground, whatever the spot's height
    apart: bool = True  # it is moved out of the actor's body
    lengthwise: bool = False  # a thing that is wider than it is deep is first spun to lie along z
    laid: bool = False  # a flat thing that was modelled propped up lies flat
    broadside: bool = False  # a long thing lies across the view, whatever else is said of its turn
    upright: bool = False  # a flat thing is stood up to face the camera, whatever else is said of its turn
    handle: Degrees | None = None  # the way that a handle at its side is to point, before it is tilted and turned
    turn: Degrees = 0
    pitch: Degrees = 0
    roll: Degrees = 0


class Touch(Spot, frozen=True):
    mark: str = "mouth"


class Part(Record, frozen=True):
    """What one participant does. The fields from `pitch` on are for a person."""

    place: Place | None = None
    implied: str = ""  # the noun to bring when the scene names none
    nouns: tuple[str, ...] = ()  # others that will do as well, if the scene has one at hand
    size: Annotated[float, Meta(ge=0.25, le=2)] = 1  # of what is brought: large scissors are told more easily
    matches: bool = False  # what is brought takes the colour that is said of `what`
    optional: bool = False
    kind: Literal["any", "person", "thing"] = "any"
    opened: bool = False
    bitten: bool = False
    also: tuple[str, ...] = ()  # the poses that it shows as well: one who chases is running
    pitch: Degrees = 0
    roll: Degrees = 0
    hips: Degrees = 0
    lean: Degrees = 0
    bend: Degrees = 0
    twist: Degrees = 0
    nod: Degrees = 0
    head_turn: Degrees = 0
    head_tilt: Degrees = 0
    shrug: Share = 0
    crouch: Share = 0
    rise: Amount = 0
    rests: Spot | None = None
    left_hand: Hand | None = None
    right_hand: Hand | None = None
    left_foot: Foot = Foot()
    right_foot: Foot = Foot()
    touch: Touch | None = None
    look: Spot | None = None
    expression: Expression = ""


class Line(Record, frozen=True):
    """A lead, a string, a stream of water, or the lines that show motion."""

    start: Spot
    end: Spot
    sag: Amount = 0  # as a share of its length
    kind: LineKind = "rope"


class Variant(Record, frozen=True):
    """Another row, to use when the participant in `role` meets every condition that is given."""

    use: str  # empty if the action cannot be shown with such a participant
    role: Role = "what"
    kind: Literal["any", "person", "thing", "animal", "card", "absent"] = "any"
    nouns: tuple[str, ...] = ()
    has: str = ""  # an anchor of its own: a grip, a mark, or a space by kind or name
    larger: float = 0  # its longest side, as a share of the actor's height
    smaller: float | None = None
    lower: float | None = None  # its height, likewise


class Action(Record, frozen=True):
    name: str
    who: Part = Part()
    what: Part | None = None
    to: Part | None = None
    tool: Part | None = None
    seat: Part | None = None
    site: Part | None = None  # what the thing rests on or comes from, or where the work is done
    words: tuple[str, ...] = ()
    view: Degrees = 35  # the actor's turn from which it reads best
    bearer: Role = "who"
    source: Role = "site"  # the role of what it is done from, as in "pouring from"
    aims: bool = False  # what its `what` is said to be in or on is where that is going, and so is `to`
    seated: bool = False  # whether the arms and head alone show it, so that it can be done on a seat
    drives: bool = False  # the actor has the foremost seat of a cabin
    one_way: bool = False  # its thing has a hinge on one side, so the actor faces the right unless pinned
    kneels: bool = False  # the actor does it kneeling if the `what` is much smaller
    lines: tuple[Line, ...] = ()
    instead: tuple[Variant, ...] = ()
    varies: tuple[str, ...] = ()  # rows that the other members of a group take in turn
    seats: tuple[str, ...] = ()  # rows for each in turn of those who share a bearer with set places, as a seesaw
    mutual: str = ""  # a row for two who each do it to the other
    joint: str = ""  # a row for two who do it to one thing, of whom the second is `to`
    after: str = ""  # a row for those who do it to the same thing after the first, as in a queue
    afar: str = ""  # a row for the actor alone, who then only faces a `what` that cannot be brought near
    aloft: str = ""  # the same, where it is in the air
    together: str = ""  # the same, where someone else already has the `what` that they share
    examples: tuple[dict[Role, str], ...] = ()  # nouns with which the contact sheets and the tests try it

    @property
    def parts(self) -> dict[Role, Part]:
        """The roles that it shows."""
        return {role: part for role in ROLES if (part := getattr(self, role))}

    @property
    def implied(self) -> dict[Role, str]:
        """The noun to bring for each role that has one, should the scene leave the role empty."""
        return {role: part.implied for role, part in self.parts.items() if part.implied}
