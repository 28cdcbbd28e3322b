"""Every relation in one table: its words, its tests, its energy, and how it is staged and checked.

`margins` must hold, or there is no layout. `shows` are what a stranger needs in order to see it, and give way, with a
warning, only where the rest of the scene leaves no room. `tastes` are never required. The energy is the weighted sum of
their shortfalls, so it cannot drift from the tests. A relation that `fixes` one thing to another is true by
construction, and layout/sight.py tests that it can be seen.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from scenec.base.records import replace
from scenec.ir import Choice, Relation
from scenec.knowledge.measures import (
    Body,
    Number,
    Pair,
    abreast,
    alone,
    at_one_depth,
    depth_gap,
    ground_gap,
    in_line,
    least,
    looks_at,
    meeting,
    most,
    narrower,
    reach,
    seen_gap,
    side_gap,
    sideways,
    upright,
    upright_gap,
)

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


def _near(p: Pair) -> tuple[Number, ...]:
    return (0.42 * reach(p) * p.slack - seen_gap(p.a, p.b),)


def _near_on_the_stage(p: Pair) -> tuple[Number, ...]:
    return (p.pixels(0.75 * (p.a.size + p.b.size) * p.slack**2 - ground_gap(p.a, p.b)),)


def _far(p: Pair) -> tuple[Number, ...]:
    return (seen_gap(p.a, p.b) - 0.55 * (p.a.span + p.b.span),)


def _close_by(p: Pair) -> tuple[Number, ...]:
    return 0.15 * reach(p) - seen_gap(p.a, p.b), 0.5 * abreast(p)


def _side_by_side(p: Pair) -> tuple[Number, ...]:
    return at_one_depth(p), alone(p) * (side_gap(p.a, p.b) + 0.5)


def _neatly_side_by_side(p: Pair) -> tuple[Number, ...]:
    return abreast(p), 4 * sideways(p), 2 * (side_gap(p.a, p.b) - 0.2 * narrower(p))


def _by_the_flank(p: Pair) -> Number:
    """The smaller is by the side of the larger that can be seen. By its nose it would seem to be in front of it."""
    heading = p.b.heading * (p.b.span > 2 * p.a.span) - p.a.heading * (p.a.span > 2 * p.b.span)
    return 0.5 * heading * (p.b.column - p.a.column)


def _between(p: Pair) -> tuple[Number, ...]:
    clear = [side_gap(p.a, other) + 0.15 * least(p.a.span, other.span) for other in (p.b, p.c)]
    return most(p.b.column, p.c.column) - p.a.column, p.a.column - least(p.b.column, p.c.column), *clear


def _air_between(p: Pair) -> Number:
    return p.b.foot - p.b.rise - p.a.foot


def _straight_over(p: Pair) -> tuple[Number, ...]:
    higher = p.pixels(p.a.y - p.b.y - p.b.height)
    plumb = p.pixels(0.15 * (p.a.size + p.b.size) * p.slack**3 - depth_gap(p.a, p.b))
    off_the_ground = (1 - p.gauged) * (p.a.y * p.a.zoom - 0.25 * p.a.rise)  # and not merely farther back
    return higher, plumb, off_the_ground, _air_between(p) - 0.04 * least(p.a.rise, p.b.rise), in_line(p, 0.3)


def _well_over(p: Pair) -> tuple[Number, ...]:
    gap = p.degree * (0.9 * least(p.a.rise, p.b.rise) + 0.12 * most(p.a.rise, p.b.rise))
    no_higher = 1.5 * gap * p.slack**4 - _air_between(p)
    return upright(p), 2 * in_line(p, 0.03), 4 * (_air_between(p) - gap), 0.5 * no_higher, p.pixels(-abs(p.a.z - p.b.z))


def _overlapping(p: Pair) -> tuple[Number, ...]:
    sideways_overlap = -side_gap(p.a, p.b) - 0.15 * narrower(p)
    upright_overlap = -upright_gap(p.a, p.b) - 0.12 * least(p.a.rise, p.b.rise)
    return alone(p) * sideways_overlap, alone(p) * upright_overlap, p.pixels(p.a.z - p.b.z)


def _plainly_behind(p: Pair) -> tuple[Number, ...]:
    """What is the taller shows over the other. What is not looks out past its side, and so cannot seem to be on it."""
    peeks = (
        alone(p)
        * (p.degree < 1)
        * (p.a.rise < 1.3 * p.b.rise)
        * most(1.0 * (p.a.span < 1.5 * p.b.span), 1.0 * (p.b.girth < 1))
    )
    is_long = 1.0 * (p.a.span > 3 * p.b.span)
    overlap = -side_gap(p.a, p.b)
    outward = p.a.heading * (p.a.column - p.b.column)
    return (
        peeks * -5 * abs(overlap - p.degree * narrower(p)),
        peeks * 0.4 * outward,
        # What has a front and a back of its own agrees with the camera about which is which.
        peeks * 0.5 * p.b.heading * (p.b.column - p.a.column),
        is_long * (p.a.heading * (p.b.column - p.a.column) - 0.2 * p.a.span * abs(p.a.heading)),
        (1 - peeks) * 2 * in_line(p, 0.1 + 0.2 * is_long),
        alone(p) * 3 * (-upright_gap(p.a, p.b) - (0.45 + 0.4 * peeks) * least(p.a.rise, p.b.rise)),
        2 * p.pixels(depth_gap(p.a, p.b) - 0.2 * least(p.a.size, p.b.size)),
        0.8 * p.pixels(0.6 * least(p.a.size, p.b.size) * p.slack**3 - depth_gap(p.a, p.b)),
    )


def _left_of(p: Pair) -> tuple[Number, ...]:
    return (p.b.column - p.a.column - (p.a.span + p.b.span) / 2 + 0.1 * narrower(p),)


def _seen_measure(body: Body, measure: Measure) -> Number:
    if measure == "height":
        return body.rise
    return most(body.span, body.rise) if measure == "length" else (body.span * body.rise) ** 0.5


def _comparison(name: str, measure: Measure, converse: str | None, equates: bool = False) -> RelationKind:
    """Selection sizes the two. Layout stands them side by side, where their sizes in the picture say the same."""

    def lead(p: Pair, share: float) -> Number:
        a, b = _seen_measure(p.a, measure), _seen_measure(p.b, measure)
        return share * b - abs(a - b) if equates else a - (1 + share) * b

    return RelationKind(
        name,
        shows=lambda p: (lead(p, 0.08), *_side_by_side(p)),
        tastes=lambda p: (
            0.15 * reach(p) - seen_gap(p.a, p.b),
            2 * abreast(p),
            2 * (side_gap(p.a, p.b) - 0.15 * narrower(p)),
        ),
        converse=converse,
        alongside=True,
        compares=measure,
        equates=equates,
        mutual=equates,
        orders=() if equates else ((measure, True),),
    )


_RESTS: tuple[tuple[Axis, bool], ...] = (("stack", True), ("foot", False))
_KINDS = (
    RelationKind(
        "on",
        rests=True,
        fixes="on",
        places_subject=True,
        urgency=4,
        attaches=True,
        to_region="within",
        orders=_RESTS,
        other_words=("on top of", "upon"),
        to_furniture="within",
    ),
    RelationKind(
        "in",
        rests=True,
        encloses=True,
        fixes="in",
        places_subject=True,
        urgency=3,
        attaches=True,
        to_region="within",
        orders=_RESTS,
        other_words=("inside", "into"),
        suits_scenery=True,
    ),
    RelationKind(
        "under",
        shelters=True,
        margins=lambda p: (in_line(p, 0.5), p.a.row - p.b.row - 1, p.a.foot - (p.b.foot - 0.25 * p.b.rise)),
        shows=lambda p: (p.pixels(0.15 * p.a.size * p.slack**3 - depth_gap(p.a, p.b)),),
        tastes=lambda p: _well_over(p._replace(a=p.b, b=p.a)),
        denial=lambda p: (most(side_gap(p.a, p.b), p.b.row - p.a.row),),
        fixes="under",
        places_subject=True,
        urgency=5,
        to_region="nearer",
        from_region="within",
        object_orders=(("stack", True),),
        other_words=("beneath", "underneath"),
        to_furniture="under",
        suits_scenery=True,
    ),
    RelationKind(
        "left of",
        shares_ground=True,
        margins=_left_of,
        shows=_side_by_side,
        tastes=lambda p: (*_neatly_side_by_side(p), 0.3 * (0.3 * reach(p) * p.slack - side_gap(p.a, p.b))),
        denial=lambda p: (p.a.column - p.b.column,),
        converse="right of",
        alongside=True,
        to_region="left",
        denial_reverses=True,
        orders=(("x", True),),
        other_words=("to the left of", "on the left of", "left"),
        to_furniture="left",
    ),
    RelationKind(
        "right of",
        shares_ground=True,
        converse="left of",
        is_canonical=False,
        to_region="right",
        other_words=("to the right of", "on the right of", "right"),
        to_furniture="right",
    ),
    RelationKind(
        "above",
        margins=lambda p: (in_line(p, 0.45), p.b.row - p.a.foot - 1),
        shows=_straight_over,
        tastes=_well_over,
        denial=lambda p: (most(side_gap(p.a, p.b), p.a.row - p.b.row),),
        converse="below",
        lifts=True,
        to_region="over",
        orders=(("stack", True), ("foot", True)),
        other_words=("over",),
        to_furniture="over",
        suits_scenery=True,
    ),
    RelationKind(
        "below",
        converse="above",
        is_canonical=False,
        to_region="nearer",
        to_furniture="under",
        suits_scenery=True,
    ),
    RelationKind(
        "near",
        shares_ground=True,
        adjoins=True,
        margins=_near,
        shows=_near_on_the_stage,
        tastes=_close_by,
        denial=_far,
        converse="near",
        alongside=True,
        close=True,
        mutual=True,
        other_words=("by", "close to"),
        to_furniture="near",
        suits_scenery=True,
    ),
    RelationKind(
        "beside",
        shares_ground=True,
        adjoins=True,
        margins=lambda p: (*_near(p), side_gap(p.a, p.b) + 0.2 * narrower(p)),
        shows=_side_by_side,
        tastes=lambda p: (0.15 * reach(p) - seen_gap(p.a, p.b), *_neatly_side_by_side(p), _by_the_flank(p)),
        denial=_far,
        converse="beside",
        flanks=True,
        alongside=True,
        implies="near",
        mutual=True,
        other_words=("next to", "alongside"),
        to_furniture="near",
    ),
    RelationKind(
        "behind",
        shares_ground=True,
        margins=lambda p: ((p.a.front - p.b.front) * p.b.zoom - 1, in_line(p, 0.5)),
        shows=lambda p: _overlapping(meeting(p)),
        tastes=lambda p: _plainly_behind(meeting(p)),
        denial=lambda p: ((p.b.front - p.a.front) * p.b.zoom,),
        converse="in front of",
        alongside=True,
        hides=True,
        to_region="farther",
        denial_reverses=True,
        orders=(("depth", True),),
        suits_scenery=True,
    ),
    RelationKind(
        "in front of",
        shares_ground=True,
        converse="behind",
        is_canonical=False,
        to_region="nearer",
        other_words=("before", "front of"),
        to_furniture="nearer",
        suits_scenery=True,
    ),
    RelationKind(
        "between",
        shares_ground=True,
        takes_two=True,
        margins=_between,
        shows=lambda p: (
            at_one_depth(p._replace(slack=1.3 * p.slack)),
            at_one_depth(p._replace(b=p.c, slack=1.3 * p.slack)),
        ),
        tastes=lambda p: (*_close_by(p), *_close_by(p._replace(b=p.c))),
        denial=lambda p: (most(p.a.column - most(p.b.column, p.c.column), least(p.b.column, p.c.column) - p.a.column),),
        alongside=True,
    ),
    RelationKind(
        "followed by",
        margins=_left_of,
        shows=_side_by_side,
        tastes=lambda p: (*_neatly_side_by_side(p), 0.15 * reach(p) - side_gap(p.a, p.b)),
        denial=lambda p: (most(p.a.column - p.b.column, *_far(p)),),
        alongside=True,
        joins_row=True,
        orders=(("x", True),),
    ),
    _comparison("taller than", "height", "shorter than"),
    RelationKind("shorter than", converse="taller than", is_canonical=False),
    _comparison("bigger than", "size", "smaller than"),
    RelationKind("smaller than", converse="bigger than", is_canonical=False),
    _comparison("longer than", "length", None),
    _comparison("as tall as", "height", "as tall as", equates=True),
    _comparison("as big as", "size", "as big as", equates=True),
    RelationKind(
        "facing",
        shares_ground=True,
        margins=lambda p: (looks_at(p),),
        tastes=lambda p: (0.5 * abreast(p), 2 * alone(p) * side_gap(p.a, p.b)),
        denial=lambda p: (p.a.heading * (p.a.column - p.b.column),),
        turns=True,
        mutual=True,
        other_words=("faces",),
        suits_scenery=True,
    ),
    RelationKind(
        "around",
        margins=_near,
        tastes=_close_by,
        denial=_far,
        fixes="around",
        urgency=8,
        alongside=True,
        to_region="edge",
        other_words=("round", "surrounding"),
    ),
    RelationKind(
        "against",
        margins=_near,
        shows=lambda p: (at_one_depth(p), 0.02 * reach(p) - side_gap(p.a, p.b)),
        denial=lambda p: (seen_gap(p.a, p.b) - 0.1 * narrower(p),),
        fixes="against",
        urgency=8,
        alongside=True,
        to_region="edge",
    ),
    RelationKind(
        "through", margins=_near, tastes=_close_by, denial=_far, fixes="through", urgency=7, to_region="within"
    ),
    RelationKind(
        "across",
        stretches=True,
        margins=_near,
        tastes=_close_by,
        denial=_far,
        fixes="across",
        urgency=7,
        to_region="within",
    ),
    RelationKind(
        "along",
        margins=_near,
        tastes=_close_by,
        denial=_far,
        fixes="along",
        urgency=8,
        alongside=True,
        to_region="edge",
    ),
    RelationKind(
        "holding",
        in_hand=True,
        margins=_near,
        fixes="held",
        urgency=2,
        attaches=True,
        pairs_off=True,
        implies="has",
        other_words=("holds", "carrying"),
    ),
    RelationKind(
        "wearing",
        on_body=True,
        margins=_near,
        fixes="worn",
        urgency=1,
        attaches=True,
        pairs_off=True,
        implies="has",
        other_words=("wears",),
    ),
    RelationKind(
        "riding",
        as_mount=True,
        fixes="riding",
        rides=True,
        urgency=0,
        attaches=True,
        pairs_off=True,
        to_region="within",
        orders=(("stack", True),),
        implies="on",
        other_words=("rides",),
    ),
    RelationKind(
        "has",
        margins=_near,
        tastes=_close_by,
        urgency=6,
        attaches=True,
        pairs_off=True,
        close=True,
        owns=True,
        from_region="within",
        other_words=("have", "with"),
        suits_scenery=True,
    ),
)
RELATIONS = {kind.name: kind for kind in _KINDS}
SEATING = {kind.fixes: kind for kind in _KINDS if kind.seats}

# Any quoted verb: the subject is near the other and faces it.
VERB = RelationKind(
    "verb",
    margins=lambda p: (*_near(p), looks_at(p)),
    tastes=_close_by,
    close=True,
    turns=True,
    mutual=True,
    suits_scenery=True,
)


_NO_RELATION = RelationKind("")


def kind_named(name: str, quoted: bool = False) -> RelationKind:
    """The entry of a built-in relation. A quoted verb, or any other word, gets one that is true of nothing."""
    return _NO_RELATION if quoted else RELATIONS.get(name, _NO_RELATION)


def kind_of(relation: Relation) -> RelationKind:
    return VERB if relation.quoted or isinstance(relation.name, Choice) else RELATIONS[relation.name]


def is_holding(relation: Relation) -> bool:
    """Whether the subject only has the object in hand, said as a relation or as a quoted verb."""
    return isinstance(relation.name, str) and RELATIONS.get(relation.name, VERB).fixes == "held"


def converse(relation: Relation) -> Relation | None:
    """The same fact told from the other side, if there are words for that."""
    name = kind_of(relation).converse
    return None if name is None else replace(relation, subject=relation.object, name=name, object=relation.subject)


def canonical(relation: Relation) -> Relation:
    """One wording for each fact. Only this wording has margins: `b right of a` becomes `a left of b`."""
    first, second = ((ref.id, ref.members or (0, 0)) for ref in relation.refs[-2:])
    if relation.second:
        is_in_order = first <= second or relation.quoted
        return relation if is_in_order else replace(relation, object=relation.second, second=relation.object)
    other = converse(relation)
    turn = other is not None and (
        not kind_of(relation).is_canonical or (other.name == relation.name and second < first)
    )
    return other if other and turn else relation
