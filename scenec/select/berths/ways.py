"""Standing a train on a background's rails, and a bridge across its river."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from scenec.assets.records import Background, Furniture, Way
from scenec.base.records import replace
from scenec.knowledge.places import WATERS
from scenec.knowledge.surroundings import least_in_frame
from scenec.knowledge.terrain import BALLAST, RAILS
from scenec.knowledge.ways import CROSSING, way_of
from scenec.select.berths.locked import Kept
from scenec.select.berths.units import Unit, ties_of
from scenec.select.cast import BackdropOption, Cast, Link
from scenec.select.setting_off import is_a_still_life
from scenec.select.spots import Berth, Spot, room_height

_SMALLEST_OTHER = 0.1  # of the height of a train or a bridge; beside it, a smaller thing would be a speck
_SMALLEST_ON_SHOW = 0.4  # likewise, in a still life
_MOST_OTHERS = 8
_EDGE, _ROOM_AHEAD, _ROOM_FOR_ANOTHER = 0.02, 0.2, 0.5  # of the picture's width
_SLIDES = np.arange(-60, 60, 0.5)  # metres along the line
_ON_THE_LINE, _NEAREST, _FROM_ITS_SIDE = 0.15, 3.0, 1.5  # metres
_FROM_ITS_NOSE = (1.2, -0.6, 2.6, -2.8, 3.7)  # metres ahead
_REGIONS = {RAILS: (BALLAST,), CROSSING: WATERS}  # that it may be said to be on


def on_the_ways(units: Sequence[Unit], cast: Cast, option: BackdropOption, kept: Kept | None) -> BackdropOption | None:
    """Return the option with a berth for each unit that one of its lines is free for, or None if there are none."""
    record, free = option.backdrop.record, list(option.backdrop.record.ways)
    is_true_to_scale = not kept or (kept.view.camera_height, kept.view.lens) == (room_height(record), 1.0)
    ties = list(ties_of({unit.name: unit for unit in units}, cast))
    hiding = {b for link, _, b, _ in ties if link.kind.hides} | {a for link, a, _, _ in ties if link.kind.lifts}
    berths: dict[str, Spot] = {}
    heights = []
    for place, unit in ((n, unit) for n, unit in enumerate(units) if is_true_to_scale and unit.name not in hiding):
        number, noun = _keeper_of(unit)
        way = next((way for way in free if way.noun == noun), None)
        later = sum(_keeper_of(other)[1] == noun for other in units[place + 1 :])
        ahead = _ROOM_FOR_ANOTHER if later else _EDGE if berths else _ROOM_AHEAD
        if way and (spot := _spot_on(way, unit, number, record, kept, ahead)):
            assert spot.berth is not None
            berths[unit.name] = replace(spot, berth=spot.berth._replace(alongside=next(iter(berths), "")))
            berths |= _alongside(unit, spot, way, ties, kept) if noun == RAILS and not number else {}
            free.remove(way)
            heights.append(unit.members[number].actor.figure.height)
    others = [unit for unit in units if unit.name not in berths or berths[unit.name].piece.noun != _keeper_of(unit)[1]]
    least = (_SMALLEST_ON_SHOW if is_a_still_life(cast.scene) else _SMALLEST_OTHER) * max(heights, default=0.0)
    if not berths or len(others) > _MOST_OTHERS or any(unit.extent < least for unit in others):
        return None
    return None if any(unit.is_pinned for unit in others) else replace(option, berths=berths)


def _alongside(
    train: Unit, spot: Spot, way: Way, ties: Sequence[tuple[Link, str, str, str]], kept: Kept | None
) -> dict[str, Spot]:
    """Return a place by the train's near side for each that is only said to be by it, if there are places for all."""
    by_it = [a if b == train.name else b for link, a, b, _ in ties if link.kind.adjoins and train.name in (a, b)]
    others = {name for link, *names in ties if not (link.kind.adjoins and train.name in names) for name in names}
    if len(by_it) > len(_FROM_ITS_NOSE) or others.intersection(by_it):
        return {}
    along, figure = _direction(way.turn), train.root.figure
    nose = np.array([spot.span[0], 0, spot.depths[0]]) + along * figure.depth / 2
    aside = _direction(way.turn - 90) * (figure.width / 2 + _FROM_ITS_SIDE)
    places = {name: nose + aside + along * ahead for name, ahead in zip(by_it, _FROM_ITS_NOSE, strict=False)}
    if not all(_is_as_kept(name, place, kept) for name, place in places.items()):
        return {}
    return {name: _spot_at(place, way, Berth(bulk=name, alongside=train.name)) for name, place in places.items()}


def _direction(turn: float) -> np.ndarray:
    return np.array([math.sin(math.radians(turn)), 0, -math.cos(math.radians(turn))])


def _is_as_kept(name: str, origin: np.ndarray, kept: Kept | None) -> bool:
    old = kept.objects.get(name) if kept else None
    return old is None or (old.at is not None and bool(np.abs(origin - old.at).max() < _ON_THE_LINE))


def _spot_at(origin: np.ndarray, way: Way, berth: Berth) -> Spot:
    x, y, z = origin.tolist()
    return Spot("fitted", Furniture(way.noun, (x, y, z), (x, y, z)), (x, x), y, (z, z), math.inf, berth)


def _keeper_of(unit: Unit) -> tuple[int, str]:
    """Return the number of its member that keeps to a line, and the line's noun; "" if it is to be elsewhere."""
    for number, member in enumerate(unit.members):
        solid = member.actor.figure.solid
        if solid and (noun := way_of(solid.asset.record)) in _REGIONS:
            zones = (zone for zone in unit.root.role.zones if zone.is_binding)
            is_there = all(zone.region in _REGIONS[noun] and zone.where == "within" for zone in zones)
            return number, noun * (is_there and unit.is_free)
    return 0, ""


def _spot_on(way: Way, unit: Unit, number: int, record: Background, kept: Kept | None, ahead: float) -> Spot | None:
    keeper = unit.members[number]
    turn = way.turn - 90 * (keeper.actor.figure.width > keeper.actor.figure.depth)
    turn += 180 * (len(unit.members) > 1 and abs(math.remainder(turn - keeper.turn, 360)) > 90)
    points = unit.turned(turn - keeper.turn)[number]
    along = _direction(way.turn)
    middle = (points.min(axis=0) + points.max(axis=0)) / 2 * (1, 0, 1) * bool(number)
    origins = way.through - middle + (_SLIDES[:, None] * along if way.noun == RAILS else np.zeros((1, 3)))
    origin = _nearest_in_view(origins, points, record, ahead) if way.noun == RAILS else origins[0]
    if origin is None or not _is_as_kept(unit.name, origin, kept):
        return None
    share = least_in_frame(keeper.actor.role.noun) if keeper.actor.role.thing.visible is None else None
    root_turn = round(math.remainder(unit.members[0].turn + turn - keeper.turn, 360), 1)
    berth = Berth(root_turn, 0.0, keeper.actor.role.name, (1 - share.across, 1 - share.up) if share else (0.0, 0.0))
    return _spot_at(origin, way, berth)


def _nearest_in_view(origins: np.ndarray, points: np.ndarray, record: Background, ahead: float) -> np.ndarray | None:
    """Return the origin at which the points are largest, and yet all in the picture with that share of it `ahead`."""
    x, y, z = (origins[:, None] + points).transpose(2, 0, 1)
    zoom = record.focal / np.maximum(z, _NEAREST)
    columns = 0.5 + x * zoom / record.size[0]
    rows = (record.horizon + (record.camera_height - y) * zoom) / record.size[1]
    is_in = (z > _NEAREST) & (columns > _EDGE) & (columns < 1 - ahead) & (np.abs(rows - 0.5) < 0.5 - _EDGE)
    fitting = origins[is_in.all(axis=1)]
    return np.asarray(fitting[fitting[:, 2].argmin()]) if len(fitting) else None
