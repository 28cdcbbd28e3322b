"""Puts each of the other participants in its place by the actor, and clear of the actor's body."""

from __future__ import annotations

import math

import numpy as np

from scenec.knowledge.actions.anchors import split
from scenec.knowledge.actions.rows import Place
from scenec.knowledge.deeds import is_bed
from scenec.stage.acting.body import Body
from scenec.stage.acting.flesh import ARMS, flesh_of
from scenec.stage.acting.players import Asker, Player, Troupe, anchor
from scenec.stage.acting.rotations import Y, length, rotation, swing, unit

_SIDE_ON = 90  # degrees
_OFF_CENTRE = 0.5  # of a thing's half width, from which a grip is a handle at its side
_FLAT = 0.3  # its thickness over its length
_STOOD_UP, _ASLANT = 80, 12  # degrees, for a flat thing that is to face the camera
_DISC, _TIPPED = 0.16, 32  # its thickness over its breadth; degrees toward the camera
_LONG = 1.6  # times its breadth
_GRAZING = 0.001  # metres; a toe on the ground is level with the base of a box
_CLOTHED = 1.35  # times the radius of a body's balls: out to loose clothes, with room for a card's lean
_SQUEEZE = 0.85  # flesh and clothes give, so spheres are kept apart by this share of their radii


def orientation(player: Player, place: Place, view: float) -> np.ndarray:
    prop = player.prop
    if player.body:
        return rotation(place.turn)
    if prop.is_flat:  # a card always faces the camera, so its anchors must lie across the view
        facing = math.copysign(_SIDE_ON, math.sin(math.radians(place.turn + view)))
        return rotation((facing if prop.depth >= prop.width else 0) - view)
    turn = rotation(place.turn, place.pitch, place.roll) @ _laid(player, place)
    if place.upright and min(prop.height, prop.depth) < _FLAT * max(prop.width, prop.height, prop.depth):
        return rotation(_ASLANT - view, _STOOD_UP * (prop.height < prop.depth))
    if _is_a_held_disc(player, place):
        return np.asarray(rotation(-view) @ rotation(0, _TIPPED) @ rotation(view) @ turn)
    if place.broadside and max(prop.width, prop.depth) > _LONG * min(prop.width, prop.depth):
        return rotation(_SIDE_ON * (prop.depth > prop.width) - view)
    if place.upright:
        return rotation(_ASLANT - view)
    if place.lengthwise and prop.width > prop.depth:
        return np.asarray(turn @ rotation(-_SIDE_ON))
    if place.handle is not None and prop.grips:
        x, _, z = prop.grips[0]
        if math.hypot(x, z) > _OFF_CENTRE * min(prop.width, prop.depth) / 2:
            return np.asarray(turn @ rotation(place.handle - math.degrees(math.atan2(x, z))))
    return np.asarray(turn)


def _laid(player: Player, place: Place) -> np.ndarray:
    """The tilt that takes a flat thing's face upward, if the place asks for it."""
    if not (place.laid and player.prop.surface):
        return np.eye(3)
    variances, axes = np.linalg.eigh(np.cov(player.prop.surface.points.T))
    is_flat = variances[0] < _FLAT**2 * variances[1]
    return swing(axes[:, 0] * (np.sign(axes[1, 0]) or 1), Y) if is_flat else np.eye(3)


def _is_a_held_disc(player: Player, place: Place) -> bool:
    """Whether it is as flat as a pizza and held level, so that the camera would see only its edge."""
    is_level = not (place.grounded or place.pitch or place.roll) and split(place.at)[0] == "who"
    return is_level and player.prop.height < _DISC * min(player.prop.width, player.prop.depth)


def put_in_place(troupe: Troupe, player: Player, place: Place, actor: Body) -> None:
    # Two who stand together keep a distance that suits them both.
    statures = [body.anatomy.stature for body in (actor, player.body if place.grounded else None) if body]
    asker = Asker(troupe["who"], actor.anatomy, max(statures))
    if not isinstance(place.put, str):
        own = player.outward(player.on_box(place.put))
    elif place.put == "grip" and not player.prop.grips:
        own = anchor(player, "centre", asker)
    else:
        side = "r" if place.by[0] > 0 else "l"  # the one that faces the actor
        own = anchor(player, split(place.put)[1], Asker(asker.player, asker.anatomy, asker.unit, side))
    player.origin = player.origin + troupe.locate(place, asker) + player.nudge - own
    if place.laid and player.prop.surface and not player.prop.is_flat:
        level = 0 if place.grounded else troupe.locate(place, asker)[1]
        player.origin[1] = level - (player.prop.surface.points @ player.turn[1]).min()
    elif place.grounded:
        player.origin[1] = 0
    elif not player.body:
        middle = player.outward(player.on_box((0, 0.5, 0)))
        player.origin[1] += max(np.abs(player.turn[1]) @ _half_sizes(player) - middle[1], 0)


def keep_clear(player: Player, actor: Body, is_grounded: bool) -> None:
    """Moves a player straight away from the actor until the two do not pass through each other."""
    middle = player.outward(player.on_box((0, 0.5, 0)))
    way, spheres = unit(middle * (1, 0, 1)), actor.spheres(whole=is_grounded) * (1, 1, 1, _SQUEEZE)
    if player.prop.is_flat:  # its box is mostly air, so the toes, which have no radius, may enter it
        spheres = spheres[spheres[:, 3] > 0]
    push = _out_of_spheres(player, player.body, spheres, way) if player.body else _out_of_box(player, spheres, way)
    if seat := player.seat_as_a_player():
        standing = spheres[spheres[:, 3] > 0]  # toes go under a chair
        # A bed's box is as high as its headboard, so it would stop whoever leans over it.
        is_leant_over = is_bed(seat.prop.nouns) & (standing[:, 2] > actor.anatomy.half_depth)
        push = max(push, _out_of_box(seat, standing[~is_leant_over], way))
    player.origin = player.origin + way * push
    player.nudge = player.nudge + way * push


def bring_before(card: Player, actor: Body, camera: np.ndarray) -> None:
    """Moves a held card toward the camera until the body behind it no longer comes through."""
    if not (sheet := card.prop.surface) or (card.origin - actor.joint("spine_02")) @ camera < 0:
        return
    flesh = flesh_of(actor.anatomy)
    is_core = ~flesh.of(*ARMS)
    radii = flesh.radii[is_core] * _CLOTHED
    apart = flesh.centres(actor.heads, actor.turns)[is_core] - (sheet.points[::4] @ card.turn.T + card.origin)[:, None]
    nearer = apart @ camera
    room = radii**2 - (apart**2).sum(axis=2) + nearer**2
    card.origin = card.origin + camera * (nearer[room > 0] + np.sqrt(room[room > 0])).max(initial=0)


def _half_sizes(player: Player) -> np.ndarray:
    return player.on_box((1, 0.5, 1))


def _out_of_box(player: Player, spheres: np.ndarray, way: np.ndarray) -> float:
    centres = (spheres[:, :3] - player.outward(player.on_box((0, 0.5, 0)))) @ player.turn
    halves, back = _half_sizes(player) + spheres[:, 3:], -way @ player.turn
    is_inside = (np.abs(centres) < halves + _GRAZING).all(axis=1)
    exits = ((halves - centres * np.sign(back)) / np.maximum(np.abs(back), 1e-9)).min(axis=1)
    return float(exits[is_inside].max(initial=0))


def _out_of_spheres(player: Player, body: Body, spheres: np.ndarray, way: np.ndarray) -> float:
    own = body.spheres(whole=True)
    apart = (own[:, :3] @ player.turn.T + player.origin)[:, None] - spheres[:, :3]
    overlap = (own[:, 3:] * _SQUEEZE + spheres[:, 3]) ** 2 - (apart**2).sum(axis=2)
    along = apart @ way / length(way)
    return float((np.sqrt(along**2 + np.maximum(overlap, 0)) - along)[overlap > 0].max(initial=0))
