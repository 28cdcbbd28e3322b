"""A scene as immutable values, one for each line of a .scene file.

Equality is meaning: spans and comments take no part in it.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from scenec.base.diagnostics import NOWHERE, Span

DEFAULT_CANVAS = (1024, 768)
STYLES = ("photo", "clipart", "lines", "boxes")
DRAWN_STYLES = ("clipart", "lines")  # they show the same assets in the same places
BLENDS = ("auto", "alpha", "poisson", "relight")
PERMISSIVE = "permissive"
LICENCES = ("any", PERMISSIVE)
TIMES = ("dawn", "day", "dusk", "night")
WEATHERS = ("clear", "overcast", "fog", "rain", "snow")
SEASONS = ("spring", "summer", "autumn", "winter")
WHITE_BACKGROUND, NO_BACKGROUND = PLAIN_BACKGROUNDS = ("white", "none")
FACINGS = ("left", "right", "front", "back")
FRAME_PLACES = ("left", "right", "far left", "far right", "center", "top", "bottom", "foreground", "background")
# Keys of the attributes that describe a look. An attribute that fits none is written bare, with the key "".
ATTRIBUTE_KEYS = ("color", "size", "age", "material", "pattern", "shape", "pose", "action", "expression")

ARRANGEMENTS = ("row", "grid", "queue", "stack", "pile", "bunch", "ring")

PINS: tuple[str, ...] = (
    "count",
    "name",
    "text",
    "time",
    "arrange",
    "place",
    "facing",
    "at",
    "height",
    "visible",
    "asset",
    "blend",
)
PINS += ("turn", "look")
PINS += ("rotate", "cut", "overlap", "role")  # for data sets
MEMBERS_AT = "members_at"  # the field that holds the pins `at[1]`, `at[2]` and so on
USUAL_ZOOM = 100.0
FLAT, DISTRACTOR = "flat", "distractor"
VIEWS, ROLES = ("level", FLAT), ("labelled", DISTRACTOR)


class Amount(NamedTuple):
    """The limits of a number that may be given as a range."""

    least: float
    most: float
    unit: str = ""


AMOUNTS = {"empty": Amount(0, 100, "%"), "blur": Amount(0, 20), "exposure": Amount(-4, 4), "noise": Amount(0, 100)}
AMOUNTS |= {"greyscale": Amount(0, 100, "%"), "zoom": Amount(25, 400, "%")}
PIN_AMOUNTS = {
    "turn": Amount(-180, 180),
    "look": Amount(0, 999_999),
    "height": Amount(0, 100, "%"),
    "visible": Amount(0, 100, "%"),
    "rotate": Amount(-360, 360),
    "cut": Amount(0, 80, "%"),
    "overlap": Amount(0, 80, "%"),
}


class Choice(str):
    """`dog | cat`. It may stand wherever a word does, until `variation.sample` picks one."""

    options: tuple[str, ...]


@dataclass(frozen=True)
class Between:
    """`2..5`."""

    low: int
    high: int

    def __str__(self) -> str:
        return f"{self.low}..{self.high}"


class Spread(float):
    """`0.5..2`: any number between. It may stand for an amount, until `variation.sample` picks one."""

    high: float

    def __new__(cls, low: float, high: float = 0.0) -> Spread:
        spread = super().__new__(cls, low)
        spread.high = high
        return spread

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Spread) and (float(self), self.high) == (float(other), other.high)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((float(self), self.high))

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return f"{float(self):g}..{self.high:g}"


def ends_of(amount: float) -> tuple[float, float]:
    return float(amount), amount.high if isinstance(amount, Spread) else amount


def one_of(words: Iterable[str]) -> str:
    options = tuple(words)
    if len(options) == 1:
        return options[0]
    choice = Choice(" | ".join(options))
    choice.options = options
    return choice


def options_of(word: str) -> tuple[str, ...]:
    return word.options if isinstance(word, Choice) else (word,)


Count = int | Between | Literal["some", "many"]
OptionKey = Literal[
    "based on", "canvas", "style", "seed", "use", "background", "blend", "licence", "time", "weather", "season",
    "view", "empty", "blur", "exposure", "noise", "greyscale", "zoom",
]  # fmt: skip
OptionValue = float | str | tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Node:
    span: Span = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class Line(Node):
    """A statement. It owns the comment lines above it and the comment at its end."""

    comments: tuple[str, ...] = field(default=(), compare=False, repr=False)
    remark: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True)
class Attribute(Node):
    key: str
    value: str


@dataclass(frozen=True)
class Described(Line):
    """A declaration. Its attributes are a set, kept sorted so that equal declarations compare equal."""

    def __post_init__(self) -> None:
        ordered = tuple(sorted(set(vars(self)["attributes"]), key=lambda look: (look.key, look.value)))
        object.__setattr__(self, "attributes", ordered)


@dataclass(frozen=True)
class Option(Line):
    """`canvas 800 x 600`, `seed 7`, `use "farm"`, `time dusk` and their like."""

    key: OptionKey
    value: OptionValue


@dataclass(frozen=True)
class Place(Described):
    """`region grass: lawn` or `setting kitchen`. A place's id may be several words."""

    kind: Literal["region", "setting"]
    id: str
    noun: str
    attributes: tuple[Attribute, ...] = ()


@dataclass(frozen=True)
class Object(Described):
    id: str
    noun: str
    attributes: tuple[Attribute, ...] = ()
    count: Count = 1
    name: str | None = None  # a personal name
    arrange: str | None = None  # of ARRANGEMENTS
    place: tuple[str, ...] = ()  # of FRAME_PLACES; "top left" is ("left", "top")
    facing: str | None = None
    at: tuple[float, float] | None = None  # the foot point, in percent of the canvas
    height: float | None = None  # in percent of the canvas
    visible: float | None = None  # the least unhidden share, in percent
    asset: str | None = None
    blend: str | None = None
    optional: bool = False
    text: str | None = None  # what is written on it
    time: str | None = None  # that it shows, as "4:30"
    rotate: float | None = None  # degrees that a card is tilted clockwise, or a solid turned
    cut: float | None = None  # the share that is out of the frame, in percent
    overlap: float | None = None  # the share by which it overlaps another, in percent
    role: str | None = None  # of ROLES
    turn: float | None = None  # degrees from facing the viewer; more than 0 is towards the right
    look: float | None = None  # the number of a figure's look, or of an animal's coat
    members_at: tuple[tuple[int, tuple[float, float]], ...] = ()  # the foot points of single members, by number

    @property
    def is_pinned(self) -> bool:
        """Whether its place or size in the frame is given."""
        return bool(self.at or self.height or self.place)


@dataclass(frozen=True)
class Ref(Node):
    """An object or place by id; `members` are the first and last of a group, from 1."""

    id: str
    members: tuple[int, int] | None = None


@dataclass(frozen=True)
class Relation(Line):
    subject: Ref
    name: str  # a built-in relation, or any verb when `quoted`
    object: Ref
    second: Ref | None = None  # the other object of `between`
    quoted: bool = False
    negated: bool = False
    soft: bool = False

    @property
    def refs(self) -> tuple[Ref, ...]:
        return (self.subject, self.object, *([self.second] if self.second else []))

    @property
    def joining_word(self) -> str:
        """What stands before `second`."""
        return self.preposition if isinstance(self, Action) else "and"


Preposition = Literal["to", "with"]
PREPOSITIONS: tuple[Preposition, ...] = ("to", "with")


@dataclass(frozen=True)
class Action(Relation):
    """`man1 "giving" book1 to girl1`: a quoted verb whose `second` is to whom it is done, or with what."""

    preposition: Preposition = "to"


@dataclass(frozen=True)
class Absence(Line):
    """`no car`."""

    noun: str


LetteringKind = Literal["bubble", "caption", "label"]


@dataclass(frozen=True)
class Lettering(Line):
    """Words over the picture: `bubble girl1 "Hello!"`, `label cat1 "Tom"` or `caption "At home"`."""

    kind: LetteringKind
    words: str
    owner: Ref | None = None  # None for a caption


Statement = Option | Place | Object | Relation | Absence | Lettering


def refs_of(statement: Statement) -> tuple[Ref, ...]:
    """Return the names that a statement uses without declaring them."""
    if isinstance(statement, Lettering):
        return (statement.owner,) if statement.owner else ()
    return statement.refs if isinstance(statement, Relation) else ()


@dataclass(frozen=True, eq=False)
class Scene(Node):
    statements: tuple[Statement, ...]
    header: tuple[str, ...] = ()  # comment lines that open the file
    footer: tuple[str, ...] = ()  # comment lines after the last statement
    record: tuple[Statement, ...] = ()  # what the English said, if the file was compiled from English

    def __eq__(self, other: object) -> bool:
        # Only the order of packs matters.
        return isinstance(other, Scene) and (set(self.statements), self.packs) == (set(other.statements), other.packs)

    def __hash__(self) -> int:
        return hash(frozenset(self.statements))

    @cached_property
    def options(self) -> tuple[Option, ...]:
        return tuple(s for s in self.statements if isinstance(s, Option))

    @cached_property
    def places(self) -> tuple[Place, ...]:
        return tuple(s for s in self.statements if isinstance(s, Place))

    @cached_property
    def objects(self) -> tuple[Object, ...]:
        return tuple(s for s in self.statements if isinstance(s, Object))

    @cached_property
    def relations(self) -> tuple[Relation, ...]:
        return tuple(s for s in self.statements if isinstance(s, Relation))

    @cached_property
    def absences(self) -> tuple[Absence, ...]:
        return tuple(s for s in self.statements if isinstance(s, Absence))

    @cached_property
    def letterings(self) -> tuple[Lettering, ...]:
        return tuple(s for s in self.statements if isinstance(s, Lettering))

    @cached_property
    def by_id(self) -> dict[str, Object | Place]:
        return {s.id: s for s in self.statements if isinstance(s, Object | Place)}

    @property
    def packs(self) -> tuple[str, ...]:
        return tuple(str(option.value) for option in self.options if option.key == "use")

    def option(self, key: OptionKey) -> Option | None:
        return next((option for option in self.options if option.key == key), None)

    def value(self, key: OptionKey, default: Any = None) -> Any:
        option = self.option(key)
        return default if option is None else option.value
