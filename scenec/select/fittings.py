"""Setting a drawn door, window or fireplace flush with the wall, along with whoever acts on it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from scenec.assets.records import Furniture
from scenec.base.diagnostics import Diagnostic, warning
from scenec.base.records import replace
from scenec.ir import Scene
from scenec.knowledge.fittings import FITTED, fitting_of, takes_it_down
from scenec.knowledge.places import WALL
from scenec.knowledge.relations import kind_of
from scenec.select.cast import Actor, BackdropOption, Cast, Role
from scenec.select.spots import Spot
from scenec.select.turned import turned_by

_ALIKE = 0.08  # metres by which the pieces of two rooms may differ, and one fitting serve for both
_OVERLAP = 1.02


def with_fittings_flush(cast: Cast, locked: str) -> Cast:
    """Return the cast with each fitting sized to its place, and only rooms that have such a place.

    `locked` names the lock's background, which is preferred.
    """
    for name in [actor.role.name for actor in cast.actors if actor.role.is_fitted]:
        cast = _with_one_flush(cast, name, locked)
    return cast


def _with_one_flush(cast: Cast, name: str, locked: str) -> Cast:
    actors = {actor.role.name: actor for actor in cast.actors}
    key = actors[name].role.thing.id
    rooms = [option for option in cast.backdrop_options if key in option.spots]
    if not rooms:
        return cast
    spot = next((room for room in rooms if room.backdrop.asset and room.backdrop.asset.name == locked), rooms[0]).spots[
        key
    ]
    actors[name] = _covering(actors[name], spot.piece)
    if blocking := actors[name].blocking:
        actors = {each: turned_by(actor, {blocking.tableau: -blocking.turns[0]}) for each, actor in actors.items()}
    bearer, step = _borne(actors, name, spot.y)
    step[2] -= _behind_its_origin(actors[name])

    def with_spot_moved(room: BackdropOption) -> BackdropOption:
        own = room.spots[key]
        x, z = sum(own.span) / 2 - step[0], own.depths[1] + step[2]
        moved = Spot("fitted", own.piece, (x, x), own.y * (bearer == name), (z, z), own.headroom)
        return replace(room, spots={**room.spots, actors[bearer].role.thing.id: moved})

    options = tuple(with_spot_moved(room) for room in rooms if _are_alike(room.spots[key].piece, spot.piece))
    return replace(cast, actors=tuple(actors.values()), backdrop_options=options)


def _covering(actor: Actor, piece: Furniture) -> Actor:
    """Return it large enough to hide the room's own, where that cannot be left out."""
    solid = actor.figure.solid
    if (
        solid is None
        or FITTED not in solid.asset.record.attributes
        or piece.dressing
        or piece.noun != solid.asset.record.noun
    ):
        return actor
    sides = np.subtract(piece.high, np.maximum(piece.low, (-np.inf, 0, 0)))[:2]
    scale = round(_OVERLAP * float(max(sides / solid.asset.record.size[:2])), 2)
    return replace(actor, figure=actor.figure.scaled(scale / actor.figure.scale))


def _borne(actors: dict[str, Actor], name: str, height: float) -> tuple[str, np.ndarray]:
    """Hang it at that height in its tableau, whose bearer takes its place. Return the bearer, and the step to it.

    The step is from the bearer along x, and toward the bearer along z.
    """
    fitting, step, each = actors[name], np.zeros(3), name
    while (blocking := actors[each].blocking) and blocking.offset and (support := actors[each].role.support):
        step, each = step + blocking.offset, support.parent
    if fitting.blocking and fitting.blocking.offset:
        x, y, z = fitting.blocking.offset
        kind = fitting_of(fitting.role.noun)
        offset = x, y if kind and kind.suits_its_user else round(y + height - float(step[1]), 4), z
        actors[name] = replace(fitting, blocking=replace(fitting.blocking, offset=offset))
        actors[each] = replace(actors[each], role=replace(actors[each].role, by_furniture=fitting.role.by_furniture))
    return each, step * (1, 0, -1)


def _behind_its_origin(actor: Actor) -> float:
    """Return the metres from its origin back to the wall."""
    solid = actor.figure.solid
    if solid is None:
        return actor.figure.depth / 2
    return (
        0.0 if FITTED in solid.asset.record.attributes else -float(solid.mesh.points[:, 2].min()) * actor.figure.scale
    )


def _are_alike(one: Furniture, other: Furniture) -> bool:
    measures = [(piece.high[0] - piece.low[0], piece.low[1], piece.high[1]) for piece in (one, other)]
    return bool(np.abs(np.subtract(measures[0], measures[1])).max() < _ALIKE)


def taken_down(roles: list[Role], said: Scene) -> list[Role]:
    """Return the roles with each map or shirt that someone has in hand off the wall where it would hang."""
    lines = (line for line in said.relations if kind_of(line).in_hand or (line.quoted and takes_it_down(line.name)))
    handled = {ref.id for line in lines if not line.negated for ref in line.refs[1:]}
    off = {role.name for role in roles if role.stance == "wall" and role.thing.id in handled and not role.zones}
    return [replace(role, medium="land") if role.name in off and not role.by_furniture else role for role in roles]


def standing_free(actors: Sequence[Actor], option: BackdropOption) -> Iterator[Diagnostic]:
    """Yield a warning for each door, window or curtain that is in the middle of a room."""
    for role in (actor.role for actor in actors if WALL in option.backdrop.record.regions):
        fitting = fitting_of(role.noun)
        is_free = role.stance in ("land", "at") and not (
            role.by_furniture or role.backs_on_wall or role.thing.is_pinned or role.name in option.berths
        )
        if fitting and fitting.looks_wrong_alone and is_free:
            yield warning(role.thing.span, f"{role.thing.id} stands free, since it could not be set in the wall")
