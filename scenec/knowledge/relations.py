"""Every relation in one place: its words, what it means for boxes, and what it implies for the checker.

A relation is a few margins, each positive where its condition holds. Truth is "no margin is negative" and energy is
the sum of the shortfalls, so the two cannot drift apart. Margins use only arithmetic and `abs`: the same function takes
the floats of a finished layout or the arrays of the sampler's candidates, and this module needs no NumPy.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from scenec.ir import Choice, Relation

Number = Any  # a float or an array of them


class Body(NamedTuple):
    """An object as relations see it, in pixels."""

    x: Number  # the middle of its box
    foot: Number  # the bottom of its box
    width: Number
    height: Number
    depth: Number  # y of the ground beneath it; larger is nearer
    heading: Number  # -1 looks left, 1 right, 0 neither

    @property
    def y(self) -> Number:
        return self.foot - self.height / 2


class Pair(NamedTuple):
    a: Body  # the subject
    b: Body
    c: Body  # the second object of `between`; otherwise b again
    slack: Number  # 1 for single objects; groups need more room to be "near" or "in line"


Margins = Callable[[Pair], tuple[Number, ...]]
Axis = Literal["x", "foot", "depth", "stack"]


def _nothing(_: Pair) -> tuple[Number, ...]:
    return ()


@dataclass(frozen=True)
class RelationKind:
    name: str
    margins: Margins = _nothing
    denial: Margins = _nothing  # `not`: clearly false, not merely short of true
    tastes: Margins = _nothing  # never required, but they make the relation easy to see
    converse: str | None = None  # "b CONVERSE a" says the same
    orders: tuple[tuple[Axis, bool], ...] = ()  # axes on which the subject comes first, and whether strictly
    attaches: bool = False  # made true by fixing one thing to the other, in layout/mounts.py
    pairs_off: bool = False  # two groups pair off, member by member
    implies: str | None = None  # a weaker relation that then holds too
    object_orders: tuple[tuple[Axis, bool], ...] = ()  # as `orders`, where the object comes first
    denial_reverses: bool = False  # `not` puts the object first on the first axis of `orders`
    lifts: bool = False  # the subject is off the ground
    turns: bool = False  # the subject looks towards the object
    mutual: bool = False  # a group can be in this relation to itself: "next to each other"
    places_subject: bool = False  # says where the subject is kept, so a second such relation rivals the first
    takes_two: bool = False  # has two objects, with `and` between them
    other_words: tuple[str, ...] = ()  # what people write instead


def _least(p: Number, q: Number) -> Number:
    return (p + q - abs(p - q)) / 2


def _most(p: Number, q: Number) -> Number:
    return (p + q + abs(p - q)) / 2


def _side_gap(a: Body, b: Body) -> Number:
    return abs(a.x - b.x) - (a.width + b.width) / 2


def _gap(a: Body, b: Body) -> Number:
    return _most(_side_gap(a, b), abs(a.y - b.y) - (a.height + b.height) / 2)


def _reach(p: Pair) -> Number:
    return (p.a.width + p.b.width) * p.slack


def _in_line(p: Pair, share: float) -> Number:
    return share * (p.a.width + p.b.width) * p.slack**2 - abs(p.a.x - p.b.x)


def _level(p: Pair) -> Number:
    """Side by side, neither much nearer than the other."""
    sizes = p.a.width + p.a.height, p.b.width + p.b.height
    disparity = 0.4 * _most(0, _most(*sizes) - 2.5 * _least(*sizes))  # a small thing may come forward to be seen
    return 0.12 * _least(p.a.height, p.b.height) * p.slack**3 + disparity - abs(p.a.depth - p.b.depth)


def _sideways(p: Pair) -> Number:
    return 0.65 * abs(p.a.x - p.b.x) - abs(p.a.y - p.b.y)


def _upright(p: Pair) -> Number:
    return (p.b.y - p.a.y) * p.slack**2 - 2 * abs(p.a.x - p.b.x)


def _over(p: Pair) -> Number:
    return 0.5 * (p.a.width + p.b.width) * p.slack**2 - abs(p.a.x - p.b.x)


def _near(p: Pair) -> tuple[Number, ...]:
    return (0.42 * _reach(p) - _gap(p.a, p.b),)


def _far(p: Pair) -> tuple[Number, ...]:
    return (_gap(p.a, p.b) - 0.55 * (p.a.width + p.b.width),)


def _close_by(p: Pair) -> tuple[Number, ...]:
    return 0.15 * _reach(p) - _gap(p.a, p.b), 0.5 * _level(p)


def _between(p: Pair) -> tuple[Number, ...]:
    clear = [_side_gap(p.a, other) + 0.15 * _least(p.a.width, other.width) for other in (p.b, p.c)]
    return _most(p.b.x, p.c.x) - p.a.x, p.a.x - _least(p.b.x, p.c.x), *clear


def _looks_at(p: Pair) -> Number:
    return p.a.heading * (p.b.x - p.a.x - 0.1 * p.a.width * p.a.heading)


_KINDS = (
    RelationKind(
        "on",
        places_subject=True,
        attaches=True,
        orders=(("stack", True), ("foot", False)),
        other_words=("on top of", "upon"),
    ),
    RelationKind(
        "in",
        places_subject=True,
        attaches=True,
        orders=(("stack", True), ("foot", False)),
        other_words=("inside", "into"),
    ),
    RelationKind(
        "under",
        places_subject=True,
        margins=lambda p: (_over(p), p.a.y - p.b.y - 1, p.a.foot - (p.b.foot - 0.25 * p.b.height)),
        denial=lambda p: (_most(_side_gap(p.a, p.b), p.b.y - p.a.y),),
        tastes=lambda p: (_upright(p._replace(a=p.b, b=p.a)),),
        object_orders=(("stack", True),),
        other_words=("beneath", "underneath"),
    ),
    RelationKind(
        "left of",
        margins=lambda p: (p.b.x - p.a.x - (p.a.width + p.b.width) / 2 + 0.1 * _least(p.a.width, p.b.width),),
        denial=lambda p: (p.a.x - p.b.x,),
        tastes=lambda p: (_level(p), 4 * _sideways(p), 0.3 * (0.3 * _reach(p) * p.slack - _side_gap(p.a, p.b))),
        converse="right of",
        denial_reverses=True,
        orders=(("x", True),),
        other_words=("to the left of", "on the left of", "left"),
    ),
    RelationKind("right of", converse="left of", other_words=("to the right of", "on the right of", "right")),
    RelationKind(
        "above",
        margins=lambda p: (_in_line(p, 0.45), p.b.y - p.a.foot - 1),
        denial=lambda p: (_most(_side_gap(p.a, p.b), p.a.y - p.b.y),),
        tastes=lambda p: (_upright(p), _in_line(p, 0.08), 1.5 * (p.b.foot - p.b.height - p.a.foot)),
        converse="below",
        lifts=True,
        orders=(("stack", True), ("foot", True)),
        other_words=("over",),
    ),
    RelationKind("below", converse="above"),
    RelationKind(
        "near",
        margins=_near,
        denial=_far,
        tastes=_close_by,
        converse="near",
        mutual=True,
        other_words=("by", "close to"),
    ),
    RelationKind(
        "beside",
        margins=lambda p: (*_near(p), _side_gap(p.a, p.b) + 0.2 * _least(p.a.width, p.b.width)),
        denial=_far,
        tastes=lambda p: (0.15 * _reach(p) - _gap(p.a, p.b), _level(p), _sideways(p)),
        converse="beside",
        implies="near",
        mutual=True,
        other_words=("next to", "alongside"),
    ),
    RelationKind(
        "behind",
        margins=lambda p: (p.b.depth - p.a.depth - 1 - 0.04 * _least(p.a.height, p.b.height), _in_line(p, 0.5)),
        denial=lambda p: (p.a.depth - p.b.depth,),
        tastes=lambda p: (2 * _in_line(p, 0.28), p.b.depth - p.a.depth - 0.25 * _least(p.a.height, p.b.height)),
        converse="in front of",
        denial_reverses=True,
        orders=(("depth", True),),
    ),
    RelationKind("in front of", converse="behind", other_words=("before", "front of")),
    RelationKind(
        "between",
        takes_two=True,
        margins=_between,
        denial=lambda p: (_most(p.a.x - _most(p.b.x, p.c.x), _least(p.b.x, p.c.x) - p.a.x),),
        tastes=lambda p: (*_close_by(p), *_close_by(p._replace(b=p.c))),
    ),
    RelationKind(
        "facing",
        margins=lambda p: (_looks_at(p),),
        denial=lambda p: (p.a.heading * (p.a.x - p.b.x),),
        tastes=lambda p: (0.5 * _level(p),),
        turns=True,
        mutual=True,
        other_words=("faces",),
    ),
    RelationKind("around", margins=_near, denial=_far, other_words=("round", "surrounding")),
    RelationKind("against", margins=_near, denial=_far),
    RelationKind("through", margins=_near, denial=_far),
    RelationKind("across", margins=_near, denial=_far),
    RelationKind("along", margins=_near, denial=_far),
    RelationKind(
        "holding", margins=_near, attaches=True, pairs_off=True, implies="has", other_words=("holds", "carrying")
    ),
    RelationKind("wearing", margins=_near, attaches=True, pairs_off=True, implies="has", other_words=("wears",)),
    RelationKind(
        "riding", attaches=True, pairs_off=True, orders=(("stack", True),), implies="on", other_words=("rides",)
    ),
    RelationKind("has", margins=_near, tastes=_close_by, attaches=True, pairs_off=True, other_words=("have", "with")),
)
RELATIONS = {kind.name: kind for kind in _KINDS}

# Any quoted verb: the subject is near the other and faces it.
VERB = RelationKind("verb", margins=lambda p: (*_near(p), _looks_at(p)), tastes=_close_by, turns=True, mutual=True)

_TURNED = ("right of", "below", "in front of")


def kind_of(relation: Relation) -> RelationKind:
    return VERB if relation.quoted or isinstance(relation.name, Choice) else RELATIONS[relation.name]


def converse(relation: Relation) -> Relation | None:
    """The same fact told from the other side, if there are words for that."""
    name = kind_of(relation).converse
    return None if name is None else replace(relation, subject=relation.object, name=name, object=relation.subject)


def canonical(relation: Relation) -> Relation:
    """One wording for each fact. Only this wording has margins: `b right of a` becomes `a left of b`."""
    first, second = ((ref.id, ref.members or (0, 0)) for ref in relation.refs[-2:])
    if relation.second:
        return relation if first <= second else replace(relation, object=relation.second, second=relation.object)
    other = converse(relation)
    turn = other is not None and (relation.name in _TURNED or (other.name == relation.name and second < first))
    return other if other and turn else relation
