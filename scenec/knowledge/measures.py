"""What relations are defined by: measures of two things, on the stage in metres and as the camera sees them.

A margin is positive where its condition holds. All margins are in pixels, with metres counted at the pair's distance,
so that they can be summed. They use only arithmetic and `abs`: the same function takes the floats of a finished layout
or the arrays of the sampler's candidates, and this module needs no NumPy.
"""

from __future__ import annotations

from typing import Any, NamedTuple

Number = Any  # a float or an array of them


class Body(NamedTuple):
    # On the stage: the middle of its base, and its extents along the stage's axes.
    x: Number
    y: Number
    z: Number
    width: Number
    height: Number
    depth: Number
    heading: Number  # -1 looks left, 1 right, 0 neither
    # In the picture: the middle and the bottom of its box, and that box's width and height.
    column: Number
    foot: Number
    span: Number
    rise: Number
    zoom: Number  # pixels a metre at its distance
    # Of a thing on a trunk or a post, that part's middle from the box's middle, and its width, in widths of the box.
    stem: Number = 0.0
    girth: Number = 1.0
    leg: Number = 0.0  # of a thing on legs, the same measure of its nearest leg

    @property
    def row(self) -> Number:
        return self.foot - self.rise / 2

    @property
    def front(self) -> Number:
        return self.z - self.depth / 2

    @property
    def size(self) -> Number:
        return most(self.width, self.height)


class Pair(NamedTuple):
    a: Body  # the subject
    b: Body
    c: Body  # the second object of `between`; otherwise b again
    slack: Number = 1.0  # more for groups, which need more room to be near or in line
    gauged: Number = 1.0  # 0 where nothing shows how far off one of them is, so that their distances are not compared
    degree: Number = 0.5  # how much of a thing behind is hidden (1: it shows through), or how high a thing is above

    def pixels(self, metres: Number) -> Number:
        return metres * self.gauged * least(self.a.zoom, self.b.zoom)


def least(p: Number, q: Number) -> Number:
    return (p + q - abs(p - q)) / 2


def most(p: Number, q: Number) -> Number:
    return (p + q + abs(p - q)) / 2


def level_with(body: Body, other: Body) -> Body:
    """As much of it as is level with the other: of a tree beside a rabbit, the trunk."""
    is_low = other.rise < 0.55 * body.rise
    return body._replace(
        column=body.column + is_low * body.stem * body.span, span=body.span * (1 + is_low * (body.girth - 1))
    )


def meeting(p: Pair) -> Pair:
    """The parts of the two that could hide each other."""
    far, near = level_with(p.a, p.b), level_with(p.b, p.a)
    # Between a table's legs, a low thing would hide nothing, and seem to be under it.
    on_leg = (far.leg != 0) * (near.rise < 0.6 * far.rise)
    far = far._replace(column=far.column + on_leg * far.leg * far.span, span=far.span * (1 - 0.9 * on_leg))
    return p._replace(a=far, b=near)


def side_gap(a: Body, b: Body) -> Number:
    """Between their boxes, sideways; negative where they overlap."""
    return abs(a.column - b.column) - (a.span + b.span) / 2


def upright_gap(a: Body, b: Body) -> Number:
    return abs(a.row - b.row) - (a.rise + b.rise) / 2


def seen_gap(a: Body, b: Body) -> Number:
    return most(side_gap(a, b), upright_gap(a, b))


def depth_gap(a: Body, b: Body) -> Number:
    """Metres from the back of the nearer to the front of the farther."""
    return abs(a.z - b.z) - (a.depth + b.depth) / 2


def ground_gap(a: Body, b: Body) -> Number:
    """Metres between their footprints."""
    return most(abs(a.x - b.x) - (a.width + b.width) / 2, depth_gap(a, b))


def reach(p: Pair) -> Number:
    return (p.a.span + p.b.span) * p.slack


def narrower(p: Pair) -> Number:
    return least(p.a.span, p.b.span)


def in_line(p: Pair, share: float) -> Number:
    """Their middles are no farther apart sideways than this share of their summed widths."""
    return share * (p.a.span + p.b.span) * p.slack**2 - abs(p.a.column - p.b.column)


def at_one_depth(p: Pair) -> Number:
    """Neither is plainly the nearer."""
    return p.pixels((0.3 * least(p.a.size, p.b.size) + 0.03 * p.a.z) * p.slack**3 - depth_gap(p.a, p.b))


def abreast(p: Pair) -> Number:
    """Stricter than `at_one_depth`: the smaller stands level with the front half of the larger."""
    a_row, b_row = (body.z - 0.2 * body.depth for body in (p.a, p.b))
    return 0.5 * p.pixels(0.1 * least(p.a.size, p.b.size) * p.slack**5 - abs(a_row - b_row))


def sideways(p: Pair) -> Number:
    """The line between their middles is nearer to level than to upright."""
    return 0.65 * abs(p.a.column - p.b.column) - abs(p.a.row - p.b.row)


def upright(p: Pair) -> Number:
    """The subject's middle is steeply over the other's."""
    return (p.b.row - p.a.row) * p.slack**2 - 2 * abs(p.a.column - p.b.column)


def looks_at(p: Pair) -> Number:
    return p.a.heading * (p.b.column - p.a.column - 0.1 * p.a.span * p.a.heading)


def alone(p: Pair) -> Number:
    """1 for two single things, 0 where either is one of a group."""
    return 1.0 * (p.slack <= 1)
