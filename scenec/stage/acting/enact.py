"""From a row and its participants to a tableau."""

from __future__ import annotations

from collections.abc import Collection, Mapping

import numpy as np

from scenec.assets.records import Triple
from scenec.base.records import replace
from scenec.knowledge.actions import ROLES, Action, Role, Table, built_in
from scenec.knowledge.actions.anchors import split
from scenec.knowledge.actions.combining import on_the_knees
from scenec.knowledge.actions.contacts import BETWEEN, hands_in_use, hands_of
from scenec.knowledge.actions.rows import Line, Part, Variant
from scenec.knowledge.deeds import BABY, KNEEL, SKIRTED
from scenec.stage.acting.anatomy import SPINE, anatomy_of
from scenec.stage.acting.body import Body
from scenec.stage.acting.mirror import mirrored_performer, mirrored_placement, mirrored_prop, mirrored_tableau
from scenec.stage.acting.players import Asker, Player, Troupe, space_for
from scenec.stage.acting.records import Cord, Participant, Performer, Placement, Prop, Tableau
from scenec.stage.acting.rotations import angles_of, length, rotation
from scenec.stage.acting.solver import solve
from scenec.stage.figures.skeleton import Posture

_MOST_VARIANTS = 6  # in a chain
_SMALL_ACTOR = 1.5  # metres; what someone of this height can handle, a child is not refused
_KNELT_TO = 0.72  # of the actor's height
_STAND_IN = 0.12  # the side of the box that takes an empty role, as a share of the actor's height


def suited(
    action: Action,
    who: Performer,
    what: Participant | None = None,
    to: Participant | None = None,
    tool: Participant | None = None,
    table: Table | None = None,
    seat: Participant | None = None,
    site: Participant | None = None,
) -> Action | None:
    """The row, or the variant of it, that fits these participants. None if they cannot do it.

    Its `implied` names the props to find before `enact`. A participant whose role is not in its `parts` is not shown.
    """
    given = dict(zip(ROLES, (who, what, to, tool, seat, site), strict=True))
    stature = anatomy_of(who.skeleton).stature
    for _ in range(_MOST_VARIANTS):
        variant = next((each for each in action.instead if _applies(each, given[each.role], stature)), None)
        if variant is None:
            is_a_tool_alive = isinstance(tool, Performer) and action.tool is not None
            if is_a_tool_alive or not all(_can_play(part, given[role]) for role, part in action.parts.items()):
                return None
            is_low = action.kneels and what and not site and _box_of(what).height < _KNELT_TO * stature
            return on_the_knees(action, (table or built_in())[KNEEL]) if is_low else action
        if not variant.use:
            break
        action = (table or built_in())[variant.use]
    return None


def enact(
    action: Action,
    who: Performer,
    what: Participant | None = None,
    to: Participant | None = None,
    tool: Participant | None = None,
    seat: Participant | None = None,
    site: Participant | None = None,
    mirrored: bool = False,
    fixed: Mapping[Role, Placement] | None = None,
) -> Tableau:
    """The tableau of a row that `suited` gave. It reads best facing the camera's right, or its left if mirrored.

    Those in `fixed` stay where it says, and not where the row would put them.
    """
    offered = dict(zip(ROLES, (who, what, to, tool, seat, site), strict=True))
    given = {role: each for role in action.parts if (each := offered[role])}
    side = _STAND_IN * anatomy_of(who.skeleton).stature
    stand_in = Prop(side, side, side)
    troupe = Troupe({role: _player(action, role, given.get(role, stand_in), mirrored) for role in action.parts})
    for role, place in {**(fixed or {}), "who": Placement()}.items():
        place = mirrored_placement(place) if mirrored else place
        troupe[role].origin, troupe[role].turn, troupe[role].is_fixed = np.array(place[:3]), rotation(place.turn), True
    actor = troupe["who"].body
    assert actor
    gap, overlap, overlapped = solve(action, troupe)
    performers = {role: each for role, each in given.items() if isinstance(each, Performer)}
    asker = Asker(troupe["who"], actor.anatomy, actor.anatomy.stature)
    tableau = Tableau(
        action=action.name,
        postures={role: _posture(troupe[role], each, troupe) for role, each in performers.items()},
        placements={role: Placement(*_triple(troupe[role].origin), *angles_of(troupe[role].turn)) for role in given},
        bearer=action.bearer,
        view=action.view,
        implied={role: noun for role, noun in action.implied.items() if role not in given},
        lines=tuple(_cord(line, troupe, asker) for line in action.lines if _has_both_ends(line, given)),
        opened=frozenset(role for role in given if action.parts[role].opened),
        gap=gap,
        overlap=overlap,
        overlapped=overlapped,
    )
    skeletons = {role: each.skeleton for role, each in performers.items()}
    return mirrored_tableau(tableau, skeletons) if mirrored else tableau


def hands_moved(action: Action, role: Role) -> frozenset[str]:
    """The sides of the hands that a row takes from one who keeps an earlier posture."""
    if role == "who":
        return hands_in_use(action, role)
    return frozenset(side for side, hand in hands_of(action.parts[role]).items() if hand.at == BETWEEN)


def _can_play(part: Part, participant: Participant | None) -> bool:
    if participant is None:
        return part.optional or bool(part.implied)
    return part.kind == "any" or (part.kind == "person") == isinstance(participant, Performer)


def _applies(variant: Variant, participant: Participant | None, stature: float) -> bool:
    if participant is None:
        return variant.kind == "absent"
    prop = _box_of(participant)
    is_person = isinstance(participant, Performer)
    kinds = {"any": True, "person": is_person, "thing": not is_person, "animal": prop.is_animal, "card": prop.is_flat}
    yardstick = stature if variant.use or is_person else max(stature, _SMALL_ACTOR)
    size, has = max(prop.width, prop.height, prop.depth) / yardstick, variant.has
    return (
        kinds.get(variant.kind, False)
        and (not variant.nouns or not set(variant.nouns).isdisjoint(prop.nouns))
        and (not has or has in prop.marks or bool(prop.grips if has == "grip" else space_for(prop, has)))
        and size >= variant.larger
        and (variant.lower is None or prop.height / stature < variant.lower)
        and (variant.smaller is None or size < variant.smaller)
    )


def _box_of(participant: Participant) -> Prop:
    if isinstance(participant, Prop):
        return participant
    anatomy = anatomy_of(participant.skeleton)
    nouns = (SKIRTED,) * participant.wears_a_skirt + (BABY,) * participant.is_a_baby
    return Prop(2 * anatomy.half_width, anatomy.stature, 2 * anatomy.half_depth, nouns=nouns)


def _player(action: Action, role: Role, participant: Participant, mirrored: bool) -> Player:
    part = action.parts[role]
    if not isinstance(participant, Performer):
        return Player(role, part, mirrored_prop(participant) if mirrored else participant)
    performer = mirrored_performer(participant) if mirrored else participant
    body = Body(anatomy_of(performer.skeleton))
    player = Player(role, part, _box_of(performer), body, seat=performer.seat)
    if performer.posture:
        body.take(performer.posture)
        player.only_hands, player.may_look = hands_moved(action, role), performer.posture.gaze is None
        player.gaze = None if performer.posture.gaze is None else np.array(performer.posture.gaze)
    return player


def _posture(player: Player, performer: Performer, troupe: Troupe) -> Posture:
    assert player.body
    earlier = performer.posture.expression if performer.posture else ""
    expression = performer.expression or earlier or player.part.expression
    is_astride = _is_astride(player, player.body, troupe) or bool(performer.posture and performer.posture.is_astride)
    posture = Posture(player.body.turns, player.body.heads[0], expression, is_astride=is_astride)
    return posture if player.gaze is None else replace(posture, gaze=_triple(player.gaze))


def _is_astride(player: Player, body: Body, troupe: Troupe) -> bool:
    """Whether another person's trunk or head is between this one's thighs."""
    middle = player.outward(np.mean([body.joint(bone) for bone in ("thigh_l", "thigh_r", "calf_l", "calf_r")], axis=0))
    others = ((other, other.body) for other in troupe.values() if other.body and other is not player)
    spines = (other.outward(each.joint(bone)) for other, each in others for bone in (*SPINE, "neck_01", "head"))
    return any(length(point - middle) < body.anatomy.legs["l"].upper / 2 for point in spines)


def _has_both_ends(line: Line, given: Collection[Role]) -> bool:
    return all(split(spot.at)[0] in (None, *given) for spot in (line.start, line.end))


def _cord(line: Line, troupe: Troupe, asker: Asker) -> Cord:
    start, end = troupe.locate(line.start, asker), troupe.locate(line.end, asker)
    return Cord(_triple(start), _triple(end), line.sag * length(end - start), line.kind)


def _triple(point: np.ndarray) -> Triple:
    x, y, z = point.tolist()
    return x, y, z
