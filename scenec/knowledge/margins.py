"""The geometry of the relations: by how much each test of a pair is met, in pixels. Below zero it fails."""

from __future__ import annotations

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
    most,
    narrower,
    reach,
    seen_gap,
    side_gap,
    sideways,
    upright,
    upright_gap,
)
from scenec.knowledge.relation_kinds import Measure


def near(p: Pair) -> tuple[Number, ...]:
    return (0.42 * reach(p) * p.slack - seen_gap(p.a, p.b),)


def near_on_the_stage(p: Pair) -> tuple[Number, ...]:
    return (p.pixels(0.75 * (p.a.size + p.b.size) * p.slack**2 - ground_gap(p.a, p.b)),)


def far(p: Pair) -> tuple[Number, ...]:
    return (seen_gap(p.a, p.b) - 0.55 * (p.a.span + p.b.span),)


def close_by(p: Pair) -> tuple[Number, ...]:
    return 0.15 * reach(p) - seen_gap(p.a, p.b), 0.5 * abreast(p)


def side_by_side(p: Pair) -> tuple[Number, ...]:
    return at_one_depth(p), alone(p) * (side_gap(p.a, p.b) + 0.5)


def neatly_side_by_side(p: Pair) -> tuple[Number, ...]:
    return abreast(p), 4 * sideways(p), 2 * (side_gap(p.a, p.b) - 0.2 * narrower(p))


def by_the_flank(p: Pair) -> Number:
    """The smaller is by the side of the larger that can be seen. By its nose it would seem to be in front of it."""
    heading = p.b.heading * (p.b.span > 2 * p.a.span) - p.a.heading * (p.a.span > 2 * p.b.span)
    return 0.5 * heading * (p.b.column - p.a.column)


def between(p: Pair) -> tuple[Number, ...]:
    clear = [side_gap(p.a, other) + 0.15 * least(p.a.span, other.span) for other in (p.b, p.c)]
    return most(p.b.column, p.c.column) - p.a.column, p.a.column - least(p.b.column, p.c.column), *clear


def _air_between(p: Pair) -> Number:
    return p.b.foot - p.b.rise - p.a.foot


def straight_over(p: Pair) -> tuple[Number, ...]:
    higher = p.pixels(p.a.y - p.b.y - p.b.height)
    plumb = p.pixels(0.15 * (p.a.size + p.b.size) * p.slack**3 - depth_gap(p.a, p.b))
    off_the_ground = (1 - p.gauged) * (p.a.y * p.a.zoom - 0.25 * p.a.rise)  # and not merely farther back
    return higher, plumb, off_the_ground, _air_between(p) - 0.04 * least(p.a.rise, p.b.rise), in_line(p, 0.3)


def well_over(p: Pair) -> tuple[Number, ...]:
    gap = p.degree * (0.9 * least(p.a.rise, p.b.rise) + 0.12 * most(p.a.rise, p.b.rise))
    no_higher = 1.5 * gap * p.slack**4 - _air_between(p)
    return upright(p), 2 * in_line(p, 0.03), 4 * (_air_between(p) - gap), 0.5 * no_higher, p.pixels(-abs(p.a.z - p.b.z))


def overlapping(p: Pair) -> tuple[Number, ...]:
    sideways_overlap = -side_gap(p.a, p.b) - 0.15 * narrower(p)
    upright_overlap = -upright_gap(p.a, p.b) - 0.12 * least(p.a.rise, p.b.rise)
    return alone(p) * sideways_overlap, alone(p) * upright_overlap, p.pixels(p.a.z - p.b.z)


def plainly_behind(p: Pair) -> tuple[Number, ...]:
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
        # But a teapot's back is its handle, through which one would see.
        peeks * 0.5 * p.b.heading * (p.b.column - p.a.column) * (1 - 2 * (p.b.girth < 1)),
        is_long * (p.a.heading * (p.b.column - p.a.column) - 0.2 * p.a.span * abs(p.a.heading)),
        (1 - peeks) * 2 * in_line(p, 0.1 + 0.2 * is_long),
        alone(p) * 3 * (-upright_gap(p.a, p.b) - (0.45 + 0.4 * peeks) * least(p.a.rise, p.b.rise)),
        2 * p.pixels(depth_gap(p.a, p.b) - 0.2 * least(p.a.size, p.b.size)),
        0.8 * p.pixels(0.6 * least(p.a.size, p.b.size) * p.slack**3 - depth_gap(p.a, p.b)),
    )


def left_of(p: Pair) -> tuple[Number, ...]:
    return (p.b.column - p.a.column - (p.a.span + p.b.span) / 2 + 0.1 * narrower(p),)


def seen_measure(body: Body, measure: Measure) -> Number:
    if measure == "height":
        return body.rise
    return most(body.span, body.rise) if measure == "length" else (body.span * body.rise) ** 0.5
