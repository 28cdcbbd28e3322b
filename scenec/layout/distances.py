"""The distance of what flies or hangs, which the ground does not settle, and the enlargement of tiny things."""

from __future__ import annotations

import math

from scenec.knowledge.places import SKY
from scenec.knowledge.things import spans_the_sky, twinkles
from scenec.layout.framing import Frame
from scenec.layout.needs import Needs
from scenec.select.cast import Actor

_LEAST_SIDE = 28  # pixels on the working canvas
_LEGIBLE_SIDE = 40
_WITH_A_RIDER = 1.8  # times nearer, so that whoever is in or on it can be seen
_ROOM_TO_NEAR = 0.45  # of the canvas's width
_MOST_ENLARGEMENT, _MOST_ENLARGEMENT_ALONE = 1.5, 2.1  # of a cut-out's own pixels
_FAR_WALL = 4  # times the distance of the other things
_HEIGHT_WEIGHT = 1.3  # a flying thing's height counts for more than its width, since the sky is wide and low
_NATURAL_EXCESS = 1.3  # a flying thing keeps its natural size up to this multiple of the size wanted
_MOST_OF_LARGEST = 0.4  # nothing is enlarged past this share of the largest standing thing
_ENLARGEMENT_POWER = 0.9  # under 1, so that the smaller thing stays the smaller
_LEAST_SKY = 0.25  # of the canvas's height
_SKY_WIDTH_USED, _SKY_AREA_USED, _SKY_HEIGHT_USED = 0.85, 0.35, 0.7  # by all that flies
_WIDTH_ALONE = 0.72  # of the canvas, for what has it all to itself
_SKY_SPANNED = 0.86  # of the sky's height, by a rainbow
_STARRY, _STAR_SIDE = 11, 0.03  # so many stars are not there to be counted; each takes this share of the width
_MOST_ABREAST, _AIR_ALONE = 3, 0.45  # the second is in widths of a flying thing
_SIZE_POWER, _LEAST_OF_LARGEST = 0.4, 0.55  # with nothing standing, sizes are evened out by this power, down to this
_ROOM_OVER_OTHERS = 0.8  # of the room in the sky, when things stand below
_LEAST_AIRBORNE_SIDE, _LEAST_OF_A_PAIR = 0.085, 0.34  # of the canvas's width


def usual_distance(actor: Actor, needs: Needs, frame: Frame, shrink: float) -> tuple[float, bool]:
    """Return metres from the camera, and whether they compare with the distances of things on the ground."""
    role, figure, view = actor.role, actor.figure, frame.view
    among_others = view.focal / frame.scale
    if role.thing.height and role.medium in ("air", "wall"):
        return view.focal * figure.height / (role.thing.height / 100 * view.canvas[1]), False
    if role.medium == "wall":
        wall = view.wall_distance or among_others
        is_alone = not needs.standing and wall > _FAR_WALL * among_others  # then nothing shows how large the room is
        return (among_others if is_alone else max(wall - figure.depth, 0.5 * wall)), False
    if role.medium != "air" and not (role.lifted and needs.airborne and not needs.standing):
        return among_others, True
    extent = max(figure.width, _HEIGHT_WEIGHT * figure.height, figure.depth)
    side, natural = _airborne_side(actor, needs, frame, shrink), extent * frame.scale
    side *= (
        _WITH_A_RIDER
        if role.name in needs.carriers and len(needs.airborne) == 1 and side < _ROOM_TO_NEAR * view.canvas[0]
        else 1
    )
    if needs.standing and min(_LEGIBLE_SIDE, side) <= natural <= _NATURAL_EXCESS * side:
        return among_others, True
    return view.focal * extent / side, False


def enlargement(actor: Actor, needs: Needs, zoom: float) -> float:
    """Return the factor that makes a toothbrush beside a bus just visible. It is 1 where all things are small."""
    extent = max(actor.figure.width, actor.figure.height, actor.figure.depth)
    shortfall = min(_LEAST_SIDE, _MOST_OF_LARGEST * needs.largest * zoom) / (extent * zoom)
    return float(max(1.0, shortfall) ** _ENLARGEMENT_POWER)


def _airborne_side(actor: Actor, needs: Needs, frame: Frame, shrink: float) -> float:
    """Return the pixels that a flying thing should span: a plane is far off, and a bird close by."""
    width, height = frame.view.canvas
    sky, figure = frame.view.box_of((SKY,)), actor.figure
    sky_height = max(sky[3] if sky else 0, _LEAST_SKY * height)
    count, extent = len(needs.airborne), max(figure.width, figure.height, figure.depth)
    largest = max(max(other.figure.width, other.figure.height, other.figure.depth) for other in needs.airborne)
    flatness = figure.height / max(extent, _HEIGHT_WEIGHT * figure.height)
    if spans_the_sky(actor.role.noun) and actor.role.group_size == 1:
        return shrink * min(_SKY_WIDTH_USED * width, _SKY_SPANNED * sky_height / flatness)
    if twinkles(actor.role.noun) and actor.role.group_size >= _STARRY and needs.standing:
        return shrink * _STAR_SIDE * width
    is_alone = count == 1 and not needs.standing
    abreast = _SKY_WIDTH_USED * width / (min(count, _MOST_ABREAST) + (1 if needs.standing else _AIR_ALONE))
    shared = _WIDTH_ALONE * width if is_alone else min(abreast, math.sqrt(_SKY_AREA_USED * width * sky_height / count))
    roomiest = shrink * min(shared, _SKY_HEIGHT_USED * sky_height / flatness)
    if figure.card:
        most = _MOST_ENLARGEMENT_ALONE if is_alone else _MOST_ENLARGEMENT
        roomiest = min(roomiest, most * max(figure.card.record.size))
    if not needs.standing:
        return roomiest * max(_LEAST_OF_LARGEST, (extent / largest) ** _SIZE_POWER)
    is_a_pair = count == len(needs.standing) == 1 and needs.standing[0].role.noun.kind != "person"
    least = _LEAST_OF_A_PAIR if is_a_pair and not actor.role.is_alive else _LEAST_AIRBORNE_SIDE
    return min(_ROOM_OVER_OTHERS * roomiest, max(extent * frame.scale, least * width * shrink))
