"""What selection hands to layout: who is drawn, with which asset, resting on what, and before which backgrounds."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct, field

from scenec.base.diagnostics import Diagnostic
from scenec.ir import Attribute, Object, Relation, Scene
from scenec.ir.groups import group_name
from scenec.knowledge import lexicon, things
from scenec.knowledge.arrangements import arrangement_of
from scenec.knowledge.lexicon import Noun
from scenec.knowledge.places import WALL
from scenec.knowledge.relation_kinds import BesideFurniture, How, RelationKind, Whereabouts
from scenec.knowledge.relations import kind_of
from scenec.knowledge.terrain import RAILS
from scenec.knowledge.ways import way_for
from scenec.select.lock_records import FLOATING

if TYPE_CHECKING:
    from scenec.select.backdrop import Backdrop
    from scenec.select.blocking import Blocking
    from scenec.select.figures import Figure
    from scenec.select.spots import Spot

Medium = Literal["land", "water", "air", "wall"]
# The ways of being fixed that look the same as a plainer one. What is `at` a thing stands on the same ground.
_STANCES: dict[How, How] = {
    "around": "at",
    "along": "at",
    "against": "at",
    "through": "at",
    "with": "at",
    "across": "on",
}


class Support(Struct, frozen=True):
    how: How
    parent: str
    is_for_want_of_an_inside: bool = False  # it was said to be in the parent, and is only on top


class Row(Struct, frozen=True):
    """Things that are set out together: a group, or several objects that follow one another."""

    name: str
    size: int


class Zone(Struct, frozen=True):
    """A relation between an object and a region."""

    where: Whereabouts
    region: str
    statement: Relation
    verges: tuple[str, ...] = ()  # other regions that will do for this object
    spans: bool = False  # it is said to be over the region, and can be so only by reaching across it

    @property
    def is_binding(self) -> bool:
        return not (self.statement.soft or self.statement.negated)

    @property
    def is_against_wall(self) -> bool:
        return self.where == "edge" and self.region == WALL and not self.statement.negated

    @property
    def rings(self) -> bool:
        return kind_of(self.statement).fixes == "around" and not self.statement.negated

    @property
    def crosses(self) -> bool:
        return (self.spans or kind_of(self.statement).fixes == "across") and not self.statement.negated


class ByFurniture(Struct, frozen=True):
    """A relation between an object and another that the background's own furniture stands for."""

    where: BesideFurniture
    piece: Object
    statement: Relation | Object  # an object, where it is drawn `instead` of the piece
    noun: str  # of the object that it places
    count: int


class Role(Struct, frozen=True):
    """One thing to draw, before a cut-out is chosen: an object, or one member of a group."""

    name: str
    thing: Object
    noun: Noun
    member: int
    group_size: int
    extras: tuple[Object, ...] = ()  # clothes, parts and gear that its own cut-out should show
    support: Support | None = None
    medium: Medium = "land"  # of the thing at the bottom of its stack
    zones: tuple[Zone, ...] = ()
    tier: int = 0  # how many things are beneath it
    is_behind: bool = False  # something is said to hide part of it
    lifted: bool = False  # it cannot fly, but is said to be above something
    by_furniture: ByFurniture | None = None
    shared_row: Row | None = None
    compared: tuple[str, ...] = ()  # the comparisons that its size is chosen for

    @property
    def row(self) -> Row:
        return self.shared_row or Row(self.thing.id, self.group_size)

    @property
    def looks(self) -> set[str]:
        """Its attributes, each in its plain form."""
        return {lexicon.same_attribute(look.value) for look in self.thing.attributes}

    @property
    def is_on_furniture(self) -> bool:
        """Whether it rests on a surface of the background."""
        return self.by_furniture is not None and self.by_furniture.where == "within"

    @property
    def is_fitted(self) -> bool:
        """Whether it is drawn in the place of a piece of the background, or bears a tableau with such a thing."""
        return self.by_furniture is not None and self.by_furniture.where == "instead"

    @property
    def backs_on_wall(self) -> bool:
        return any(zone.is_against_wall for zone in self.zones)

    @property
    def is_propped(self) -> bool:
        """Whether it is against a thing or the wall, and has no legs to stand on by itself."""
        is_against = self.support.how == "against" if self.support else self.backs_on_wall
        return is_against and self.noun.kind not in ("furniture", "structure", "plant", "vehicle")

    @property
    def is_alive(self) -> bool:
        return self.noun.kind in ("person", "animal")

    @property
    def is_on_the_move(self) -> bool:
        moving = any(look.value in ("walking", "running", "flying") for look in self.thing.attributes)
        return moving or self.noun.kind == "vehicle" or self.is_half_of_pair

    @property
    def has_own_pin(self) -> bool:
        """Whether its `at` is its very foot point, and not one that its group gathers round."""
        return self.thing.at is not None and (self.group_size == 1 or self.member in dict(self.thing.members_at))

    @property
    def is_half_of_pair(self) -> bool:
        """Two shoes match, and stay together."""
        return self.thing.count == 2 and self.noun.kind == "clothing" and self.extent < 0.5

    @property
    def is_in_a_heap(self) -> bool:
        """Whether it is a member of a stack or a pile."""
        kind = arrangement_of(self.thing)
        return kind is not None and kind.is_heaped and self.group_size > 1

    @property
    def is_on_its_heap(self) -> bool:
        """Whether its place is counted from the first member of its stack or pile."""
        return self.is_in_a_heap and self.support is not None and group_name(self.support.parent) == self.thing.id

    @property
    def set_name(self) -> str:
        """What it shares with those that should look like it. Things that are compared differ in that alone."""
        return self.noun.word if self.compared or self.shared_row else self.thing.id

    @property
    def is_one_of_a_set(self) -> bool:
        """The chairs at a table match, as shoes do."""
        if (self.compared or self.shared_row) and self.noun.kind != "person":
            return True
        is_nested = self.is_in_a_heap and "container" in self.noun.traits
        kind = arrangement_of(self.thing)
        is_alike = self.noun.kind == "furniture" or way_for(self.noun) == RAILS
        is_alike |= kind is not None and kind.has_rows
        return self.is_half_of_pair or is_nested or (self.group_size > 1 and is_alike)

    @property
    def is_in_the_heavens(self) -> bool:
        """Whether it is as far off as the sun, and so leaves the size and nearness of all else alone."""
        return self.stance == "air" and things.is_in_the_heavens(self.noun)

    @property
    def extent(self) -> float:
        return max(self.noun.height, self.noun.width)

    @property
    def asked(self) -> str:
        """What its cut-out and size are chosen for. While this and `footing` stay, the lock's choice does."""
        thing = self.thing
        extras = (" ".join([*(look.value for look in extra.attributes), extra.noun]) for extra in self.extras)
        pins = [f"{thing.height:g}% high"] if thing.height else []
        pins += [f"{key} {amount:g}" for key in ("rotate", "cut", "overlap") if (amount := getattr(thing, key))]
        pins += ["with writing"] * bool(thing.text) + ["with a time"] * bool(thing.time)
        return ", ".join(
            [thing.noun, *(look.value for look in thing.attributes), *sorted(extras), *pins, *self.compared]
        )

    @property
    def stance(self) -> str:
        return _STANCES.get(self.support.how, self.support.how) if self.support else self.medium

    @property
    def footing(self) -> str:
        """The stance, less the differences that depend on which cut-out the support got."""
        if self.lifted:
            return FLOATING
        if self.is_on_furniture:
            return "on"
        return "on" if self.stance in ("in", "at", "riding") else self.stance


class Actor(Struct, frozen=True):
    role: Role
    figure: Figure
    reason: str = ""  # why this cut-out, for --explain
    stands_in: bool = False  # its asset does not show all that the noun says
    strain: float = 1.0  # how many times larger than such things come it had to be made, for others to fit
    blocking: Blocking | None = None  # if it takes part in an action
    lacks: frozenset[Attribute | Object] | None = None  # of a person's figure: what was said and is not shown
    shows: frozenset[Attribute | Relation] = frozenset()  # what it is seen to do by its tilt and place, with no rig
    is_listed: bool = True  # false for what an action only draws, such as a stream or motion lines

    @property
    def is_outline(self) -> bool:
        """The box of a shirt or a hand marks part of its owner. It neither hides anything nor can be hidden."""
        return self.figure.asset is None and self.role.stance == "worn"


class Link(Struct, frozen=True):
    """A relation between objects that the sampler must make true."""

    statement: Relation
    kind: RelationKind
    triples: tuple[tuple[str, str, str], ...]  # subject, object, second object (or the object again)
    slack: float
    degree: float = 0.5  # as in a Pair


class BackdropOption(Struct, frozen=True):
    """A background that could serve."""

    backdrop: Backdrop
    penalty: float  # 0 suits the scene best
    shortfall: float  # the part of the penalty that is about what was said, not about taste
    stand_ins: dict[str, str]  # region asked for -> the region that plays it
    notes: tuple[Diagnostic, ...]  # to report if it is chosen
    unshown: frozenset[Relation] = frozenset()  # relations with regions that it has no place for
    spots: Mapping[str, Spot] = field(default_factory=dict)  # by id, for the objects that its furniture places
    berths: Mapping[str, Spot] = field(default_factory=dict)  # by name, for what it has a usual place for
    lens: float = 1.0  # that the berths were found for
    unberthed: BackdropOption | None = None  # the same with no berths, in case those leave no layout

    def spot_of(self, role: Role) -> Spot | None:
        if role.support:
            return None
        return self.spots.get(role.thing.id) if role.by_furniture else self.berths.get(role.name)


class Cast(Struct, frozen=True):
    scene: Scene
    actors: tuple[Actor, ...]  # each after what it rests on
    links: tuple[Link, ...]
    backdrop_options: tuple[BackdropOption, ...]  # best first
    supplied: tuple[Object, ...]  # objects that the background shows: a table top, mountains
    warnings: tuple[Diagnostic, ...]
    model: Path | None = None  # of what goes where, if not the shipped one
    undrawn: tuple[str, ...] = ()  # nouns that could be drawn, but that the lock was made without
    for_training: bool = False  # one of a data set, which must be true and varied but need not be polished
