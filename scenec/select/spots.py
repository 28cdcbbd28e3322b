"""Where, in metres, a thing goes when it is on, over, under or by a piece of a background's own furniture."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from scenec.assets.records import Background, Furniture, Triple
from scenec.base.records import replace
from scenec.knowledge import lexicon, things
from scenec.knowledge.fittings import fitting_of
from scenec.knowledge.places import FLOOR, can_play, surface_of
from scenec.select.cast import ByFurniture

_DRAWN_ROOM = 0.8  # a room that was drawn, and not measured, is taken to be this much smaller than its record says
# In metres.
_GAP = 0.08  # between a thing and the furniture that it is over or beside
_FRONT_EDGE = 0.02
_THIN = 0.25  # a thing may stand before furniture that is no deeper than this, and still be at the wall
_WIDE = 2.0  # to be by floor furniture that is wider than this is to be before it
_HANGING_HEIGHT = 1.45
_STEP_BACK = 0.35
_HIGHEST_IN_THE_WAY = 1.1
# In sizes of the thing.
_ROOMY = 1.35
_SEEN_OF_THE_FLOOR = 0.9  # of the wall's width
_UNDER_REACH = 0.3  # of the piece's height: how far up it a thing may reach, and still be under it

_Span = tuple[float, float]


class Berth(NamedTuple):
    """How a thing stands in the place that a background has for its kind."""

    turn: float | None = None  # None leaves it to the sampler
    setback: float = 0.0  # metres from the spot to its origin, toward the camera. No lens changes these
    bulk: str = ""  # the name of the thing that the berth is for, which may be fixed to the one that has it
    may_lose: tuple[float, float] = (0.0, 0.0)  # of that one's box, across and up, out of the frame
    alongside: str = ""  # the name of a long thing by whose near side it stands
    hidden_end: int = 0  # -1 or 1 for the side on which it must run out of the frame


class Spot(Struct, frozen=True):
    """A line on the stage, parallel to the wall, along which things stand or hang."""

    rests: Literal["surface", "floor", "wall", "fitted"]  # what is fitted has its origin at one point
    piece: Furniture
    span: _Span  # in x; whole things keep within it
    y: float
    depths: _Span  # the nearest and farthest z
    headroom: float
    berth: Berth | None = None  # of a fitted thing that the scene did not put there

    def scaled(self, factor: float, lens: float) -> Spot:
        """The same place in a room that is taken to be larger, and seen through another lens."""
        near, far = (z * factor * lens - (self.berth.setback if self.berth else 0.0) for z in self.depths)
        span, piece = (self.span[0] * factor, self.span[1] * factor), scaled_piece(self.piece, factor, lens)
        return Spot(self.rests, piece, span, self.y * factor, (near, far), self.headroom * factor, self.berth)

    def front_of(self, depth: float) -> float:
        """The z of the near side of a thing that deep."""
        near, far = self.depths
        if self.rests == "fitted":
            return far - depth / 2
        return max(near + _FRONT_EDGE, (near + far - depth) / 2) if self.rests == "surface" else far - depth


class _Room(NamedTuple):
    pieces: list[Furniture]
    wall: float
    span: _Span  # of the wall in the picture
    top: float  # of the picture, at the wall
    is_measured: bool


class _Guest(NamedTuple):
    width: float  # of all its members
    height: float
    least: float  # the share of that size at which small ones come
    hangs: bool


def is_slanted(record: Background) -> bool:
    """Whether its wall and furniture are not square to the camera, and so are only roughly where their boxes say."""
    return record.depth and not record.square and not any(piece.surface for piece in record.furniture)


def room_height(record: Background) -> float:
    """The camera's height at which the background's furniture has its true size. Spots are given for this height."""
    return round(max(record.camera_range[0], record.camera_height * (1 if record.depth else _DRAWN_ROOM)), 3)


def scaled_piece(piece: Furniture, factor: float, lens: float = 1.0) -> Furniture:
    def scaled(point: Triple) -> Triple:
        return point[0] * factor, point[1] * factor, point[2] * factor * lens

    surface = piece.surface and (scaled(piece.surface[0]), scaled(piece.surface[1]))
    return replace(piece, low=scaled(piece.low), high=scaled(piece.high), surface=surface)


def spot_for(placing: ByFurniture, record: Background) -> Spot | None:
    """None if the background lacks the piece, or has no room there."""
    if not record.wall or FLOOR not in record.regions or is_slanted(record):
        return None
    room, noun = _room_of(record, record.wall), lexicon.noun(placing.noun)
    if placing.where == "within" and not things.can_be_put_on_furniture(noun):
        return None
    if placing.where == "instead":
        return _in_its_place(noun, room, record)
    guest = _Guest(noun.width * placing.count, noun.height, things.smallest_scale(noun), things.hangs(noun))
    word = surface_of(placing.piece.noun) if placing.where == "within" else placing.piece.noun
    pieces = (piece for piece in room.pieces if can_play(piece.noun, word, record.settings))
    spots = [spot for piece in pieces for spot in _spots_by(piece, placing.where, guest, room)]
    fitting = [
        spot
        for spot in spots
        if min(spot.headroom / guest.height, (spot.span[1] - spot.span[0]) / guest.width) >= guest.least
    ]
    # A surface that is below the eye shows its top.
    return min(fitting, key=lambda spot: spot.y > room_height(record), default=None)


def in_the_way(spot: Spot, record: Background) -> list[Furniture]:
    """Return the furniture that stands where a fitting at the spot, or whoever uses it, would be."""
    (left, right), piece = spot.span, spot.piece
    near = (p for p in record.furniture if p.low[0] < right and p.high[0] > left and p.low[1] < _HIGHEST_IN_THE_WAY)
    return [p for p in near if p.high[1] > _GAP and (p.dressing or p.low[1] < _GAP) and p.noun != piece.noun]


def _in_its_place(noun: lexicon.Noun, room: _Room, record: Background) -> Spot | None:
    fitting = fitting_of(noun)
    pieces = (piece for piece in room.pieces if fitting and piece.noun == fitting.piece and room.is_measured)
    for piece in pieces:
        assert fitting
        middle, half = (piece.low[0] + piece.high[0]) / 2, max(noun.width, piece.high[0] - piece.low[0]) / 2
        y = piece.low[1] * fitting.is_hung + fitting.rise
        spot = Spot("fitted", piece, (middle - half, middle + half), y, (room.wall, room.wall), room.top - y)
        is_in_view = room.span[0] < middle - half < middle + half < room.span[1] and piece.high[1] < room.top
        if is_in_view and all(other.dressing or other.high[1] < y + _GAP for other in in_the_way(spot, record)):
            return spot
    return None


def _room_of(record: Background, wall: float) -> _Room:
    factor = room_height(record) / record.camera_height
    metres = wall * factor / record.focal  # for each pixel, at the wall
    pieces, half = [scaled_piece(piece, factor) for piece in record.furniture], record.size[0] / 2 * metres
    return _Room(pieces, wall * factor, (-half, half), room_height(record) + record.horizon * metres, record.depth)


def _spots_by(piece: Furniture, where: str, guest: _Guest, room: _Room) -> Iterable[Spot]:
    if where == "within":
        return _on(piece, room)
    if where == "over":
        return _hung(piece, (piece.low[0], piece.high[0]), piece.high[1] + _GAP, guest, room) if guest.hangs else ()
    if where == "under":
        return _under(piece, guest, room)
    is_wide = piece.high[0] - piece.low[0] > _WIDE and piece.low[1] < _GAP and not guest.hangs
    if where == "near" and is_wide:
        return [_standing(piece, (piece.low[0], piece.high[0]), guest, room, _GAP)]
    if where == "nearer":
        reaches_it = guest.height > piece.low[1] + _GAP and not guest.hangs  # or it would hide none of it
        return [_standing(piece, _about_middle(piece, guest), guest, room, _STEP_BACK)] * reaches_it
    sides = {"left": (-1,), "right": (1,)}.get(where) or ((1, -1) if piece.low[0] + piece.high[0] < 0 else (-1, 1))
    return (spot for side in sides for spot in _beside(piece, side, guest, room))


def _on(piece: Furniture, room: _Room) -> list[Spot]:
    if piece.surface is None:
        return []
    (left, y, near), (right, ceiling, far) = piece.surface
    span = max(left, room.span[0]), min(right, room.span[1])
    # A drawn surface is only its front edge.
    return [Spot("surface", piece, span, y, (near, far if room.is_measured else near), min(ceiling, room.top) - y)]


def _under(piece: Furniture, guest: _Guest, room: _Room) -> list[Spot]:
    if guest.hangs:
        y = piece.low[1] - _GAP - _ROOMY * guest.height
        return _hung(piece, (piece.low[0], piece.high[0]), y, guest, room) if y > 0 else []
    headroom = piece.low[1] + _UNDER_REACH * (piece.high[1] - piece.low[1])
    spot = _standing(piece, _about_middle(piece, guest), guest, room)
    is_at_the_wall = piece.low[1] > _GAP and spot.depths[1] > piece.low[2] - _THIN
    return [replace(spot, headroom=headroom)] * is_at_the_wall


def _beside(piece: Furniture, side: int, guest: _Guest, room: _Room) -> list[Spot]:
    """The first stretch of wall on that side, past the curtains and whatever else goes with the piece."""
    y = min(max(piece.low[1], _HANGING_HEIGHT), piece.high[1] - guest.height) if guest.hangs else 0.0
    whole = (piece.high[0] + _GAP, room.span[1]) if side > 0 else (room.span[0], piece.low[0] - _GAP)
    free = _free_spans(whole, (y, max(y + guest.height, piece.low[1])), room.pieces)[::side]
    wanted = _ROOMY * guest.width
    for left, right in (span for span in free[:1] if abs(span[side < 0] - whole[side < 0]) < 2 * _THIN):
        span = (left, min(right, left + wanted)) if side > 0 else (max(left, right - wanted), right)
        return _hung(piece, span, y, guest, room) if guest.hangs else [_standing(piece, span, guest, room)]
    return []


def _hung(piece: Furniture, span: _Span, y: float, guest: _Guest, room: _Room) -> list[Spot]:
    """The stretches of bare wall at that height, the nearest to the middle of the span first."""
    others = [other for other in room.pieces if other is not piece]
    found = []
    for left, right in _free_spans(_clipped(span, room.span), (y, y + guest.height), others):
        overhead = (p.low[1] for p in others if p.low[1] >= y and p.low[0] < right and p.high[0] > left)
        headroom = min(_ROOMY * guest.height, min([room.top, *overhead]) - y - _GAP / 2)
        found.append(Spot("wall", piece, (left, right), y, (room.wall, room.wall), headroom))
    return sorted(found, key=lambda spot: abs(sum(spot.span) - sum(span)))


def _standing(piece: Furniture, span: _Span, guest: _Guest, room: _Room, step: float = _FRONT_EDGE) -> Spot:
    """On the floor, as near the wall as the furniture allows."""
    # Nearer than the wall, the picture spans fewer metres.
    left, right = span = _clipped(span, (_SEEN_OF_THE_FLOOR * room.span[0], _SEEN_OF_THE_FLOOR * room.span[1]))
    fronts = [p.low[2] for p in room.pieces if p.low[0] < right and p.high[0] > left and p.low[1] < guest.height]
    back = min([room.wall, *fronts]) - step
    return Spot("floor", piece, span, 0.0, (back, back), room.top)


def _about_middle(piece: Furniture, guest: _Guest) -> _Span:
    middle = (piece.low[0] + piece.high[0]) / 2
    half = max(_ROOMY * guest.width, (piece.high[0] - piece.low[0]) / 2) / 2
    return middle - half, middle + half


def _free_spans(whole: _Span, heights: _Span, pieces: Iterable[Furniture]) -> list[_Span]:
    """What is left of a span, from left to right, without the furniture that reaches those heights."""
    spans = [whole]
    for piece in (p for p in pieces if p.low[1] < heights[1] and p.high[1] > heights[0]):
        start, end = piece.low[0] - _GAP / 2, piece.high[0] + _GAP / 2
        spans = [part for left, right in spans for part in ((left, min(right, start)), (max(left, end), right))]
        spans = [(left, right) for left, right in spans if right > left]
    return spans


def _clipped(span: _Span, bounds: _Span) -> _Span:
    return max(span[0], bounds[0]), min(span[1], bounds[1])
