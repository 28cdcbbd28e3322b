"""Every relation in one table: its words, its tests, its energy, and how it is staged and checked."""

from __future__ import annotations

from scenec.base.records import replace
from scenec.ir import Choice, Relation
from scenec.knowledge.margins import (
    between,
    by_the_flank,
    close_by,
    far,
    left_of,
    near,
    near_on_the_stage,
    neatly_side_by_side,
    overlapping,
    plainly_behind,
    seen_measure,
    side_by_side,
    straight_over,
    well_over,
)
from scenec.knowledge.measures import (
    Number,
    Pair,
    abreast,
    alone,
    at_one_depth,
    depth_gap,
    in_line,
    least,
    looks_at,
    meeting,
    most,
    narrower,
    reach,
    seen_gap,
    side_gap,
)
from scenec.knowledge.relation_kinds import Axis, Measure, RelationKind


def _comparison(name: str, measure: Measure, converse: str | None, equates: bool = False) -> RelationKind:
    """Selection sizes the two. Layout stands them side by side, where their sizes in the picture say the same."""

    def lead(p: Pair, share: float) -> Number:
        a, b = seen_measure(p.a, measure), seen_measure(p.b, measure)
        return share * b - abs(a - b) if equates else a - (1 + share) * b

    return RelationKind(
        name,
        shows=lambda p: (lead(p, 0.08), *side_by_side(p)),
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
        tastes=lambda p: well_over(p._replace(a=p.b, b=p.a)),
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
        margins=left_of,
        shows=side_by_side,
        tastes=lambda p: (*neatly_side_by_side(p), 0.3 * (0.3 * reach(p) * p.slack - side_gap(p.a, p.b))),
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
        shows=straight_over,
        tastes=well_over,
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
        margins=near,
        shows=near_on_the_stage,
        tastes=close_by,
        denial=far,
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
        margins=lambda p: (*near(p), side_gap(p.a, p.b) + 0.2 * narrower(p)),
        shows=side_by_side,
        tastes=lambda p: (0.15 * reach(p) - seen_gap(p.a, p.b), *neatly_side_by_side(p), by_the_flank(p)),
        denial=far,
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
        shows=lambda p: overlapping(meeting(p)),
        tastes=lambda p: plainly_behind(meeting(p)),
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
        margins=between,
        shows=lambda p: (
            at_one_depth(p._replace(slack=1.3 * p.slack)),
            at_one_depth(p._replace(b=p.c, slack=1.3 * p.slack)),
        ),
        tastes=lambda p: (*close_by(p), *close_by(p._replace(b=p.c))),
        denial=lambda p: (most(p.a.column - most(p.b.column, p.c.column), least(p.b.column, p.c.column) - p.a.column),),
        alongside=True,
    ),
    RelationKind(
        "followed by",
        margins=left_of,
        shows=side_by_side,
        tastes=lambda p: (*neatly_side_by_side(p), 0.15 * reach(p) - side_gap(p.a, p.b)),
        denial=lambda p: (most(p.a.column - p.b.column, *far(p)),),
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
        margins=near,
        tastes=close_by,
        denial=far,
        fixes="around",
        urgency=8,
        alongside=True,
        to_region="edge",
        other_words=("round", "surrounding"),
    ),
    RelationKind(
        "against",
        margins=near,
        shows=lambda p: (at_one_depth(p), 0.02 * reach(p) - side_gap(p.a, p.b)),
        denial=lambda p: (seen_gap(p.a, p.b) - 0.1 * narrower(p),),
        fixes="against",
        urgency=8,
        alongside=True,
        to_region="edge",
    ),
    RelationKind("through", margins=near, tastes=close_by, denial=far, fixes="through", urgency=7, to_region="within"),
    RelationKind(
        "across",
        stretches=True,
        margins=near,
        tastes=close_by,
        denial=far,
        fixes="across",
        urgency=7,
        to_region="within",
    ),
    RelationKind(
        "along",
        margins=near,
        tastes=close_by,
        denial=far,
        fixes="along",
        urgency=8,
        alongside=True,
        to_region="edge",
    ),
    RelationKind(
        "holding",
        in_hand=True,
        margins=near,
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
        margins=near,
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
        margins=near,
        tastes=close_by,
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
    margins=lambda p: (*near(p), looks_at(p)),
    tastes=close_by,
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
