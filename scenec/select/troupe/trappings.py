"""What a figure carries or wears that no action has placed: a second thing in the free hand, a bag on the back."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from scenec.assets.records import Triple
from scenec.base.records import replace
from scenec.knowledge import deeds, things
from scenec.knowledge.actions.lines import LINE_LOOKS
from scenec.knowledge.colours import PAINTS
from scenec.knowledge.contents import contents_called
from scenec.knowledge.wraps import DRAPED, WRAPPED
from scenec.select.cast import Actor
from scenec.select.figures import solid_figure
from scenec.select.troupe.company import Company
from scenec.select.troupe.cords import cord_actors
from scenec.select.troupe.deeds import Deed
from scenec.select.troupe.director import Director
from scenec.select.troupe.floor_plan import on_stage
from scenec.select.troupe.props import fit_for_hands, nouns_of
from scenec.select.troupe.sites import things_at_hand
from scenec.stage.display import Paint
from scenec.stage.figures.skeleton import posed_marks
from scenec.stage.figures.state import FigureState
from scenec.stage.figures.wraps import wrap_on
from scenec.stage.solids import SolidState

_AT_EASE = 20.0  # the turn of one who only stands
_LIGHT = 0.6  # metres across the largest thing that hangs from one hand
_LARGEST_WORN = 0.26  # of its wearer's height
_CLEAR = 0.35  # of a thing's width: how far behind the back its middle is
_LYING = 0.6  # the cosine of the hips' tilt
_ABOUT_THE_BELLY, _SUNK = 0.08, 0.03  # metres
_GRIPPED, _SPREAD = 0.6, 0.75  # of a held thing's height that is under the palm, and of a balloon's width
_NESTED = 0.88  # of its height: how far above another a thing is in a pile
_BRIM = 0.35  # of a hat's height, under the crown of the head


def fix_trappings(director: Director, holdings: Sequence[Deed], usual_side: int) -> None:
    company, plan = director.company, director.plan
    for owner in company.cords:
        _fix_cords(company, owner)
    for deed in (deed for deed in holdings if deed not in director.shown and "what" in deed.players):
        name = deed.players["what"]
        is_light = plan.actors[name].role.extent < _LIGHT and not plan.actors[name].role.is_alive
        if is_light and not plan.is_committed(name, [deed.who]) and plan.can_meet(deed.who, name):
            _fix(company, name, deed.who, usual_side)
            director.shown.append(deed)
    for name, actor in list(plan.actors.items()):
        support = actor.role.support
        is_loose = support and support.how in ("held", "worn") and name not in plan.offsets
        if support and is_loose and support.parent in company.characters:
            _fix(company, name, support.parent, usual_side)
        elif support and support.how == "on" and support.parent in company.characters and name not in plan.turns:
            _put_on_the_belly(company, name, support.parent)


def _fix_cords(company: Company, owner: str) -> None:
    """A rope that the scene gives the owner is the very one that the action stretches, and no coil beside it."""
    plan, turn = company.plan, company.plan.turns[owner]
    own = [*(name for name in plan.actors if plan.parent(name) == owner), *things_at_hand(plan, owner)]
    loose = [plan.actors[name] for name in own if name not in plan.turns and plan.parent(name) in (None, owner)]
    paints = _poured(company, owner), _dye(company, owner)
    for noun in dict.fromkeys(LINE_LOOKS[cord.kind].noun for cord in company.cords[owner]):
        cords = [cord for cord in company.cords[owner] if LINE_LOOKS[cord.kind].noun == noun]
        said = next((each for each in loose if each.figure.solid and noun in nouns_of(each)), None)
        asset = said.figure.solid.asset if said and said.figure.solid else company.asset
        for cord in cord_actors(plan.actors[owner].role, cords, turn, asset, *paints):
            actor = said or cord
            part = "" if said else plan.actors[owner].figure.part
            plan.actors[actor.role.name] = replace(actor, figure=replace(cord.figure, part=part))
            plan.implied.update([] if said else [cord.role.name])
            plan.fix(actor.role.name, owner, (0.0, 0.0, 0.0), turn, "held")


def _poured(company: Company, who: str) -> Paint | None:
    """The colour of what is in any vessel that they handle."""
    roles = [company.plan.actors[name].role for played in company.played[who] for name in played.players.values()]
    nouns = (thing.noun for role in roles for thing in (*role.extras, role.thing))
    return next((contents.colour for contents in map(contents_called, nouns) if contents), None)


def _dye(company: Company, who: str) -> Paint | None:
    """The colour that is said of anything that they act on."""
    things = (
        company.plan.actors[name].role.thing for played in company.played[who] for name in played.players.values()
    )
    looks = (look for thing in things if thing.id not in company.characters for look in thing.attributes)
    return next((PAINTS[look.value] for look in looks if look.key == "color" and look.value in PAINTS), None)


def _fix(company: Company, name: str, owner: str, usual_side: int) -> None:
    plan, state = company.plan, company.plan.actors[owner].figure.solid
    assert isinstance(state, FigureState)
    actor, marks = plan.actors[name], posed_marks(company.performer(owner).skeleton, state.posture)
    turn = plan.turns.setdefault(owner, usual_side * _AT_EASE)
    if actor.figure.solid and (ways := actor.role.looks & {DRAPED, WRAPPED}):
        cloth = wrap_on(state, actor.figure.solid.asset, WRAPPED in ways)
        plan.actors[name] = replace(actor, figure=solid_figure(SolidState(cloth)), lacks=frozenset())
        plan.fix(name, owner, (0.0, 0.0, 0.0), turn, "worn")
        return
    if actor.role.stance != "worn" and not (actor.role.support and deeds.is_worn_unless_held(actor.role.noun)):
        taken = [offset for each, offset in plan.offsets.items() if plan.parent(each) == owner]
        hands = [on_stage(marks[hand], turn) for hand in ("palm_r", "palm_l")]
        actor = plan.actors[name] = fit_for_hands(actor)
        plan.fix(name, owner, _in_a_hand(actor, hands, taken), turn, "held")
        return
    mark, share = _place_to_wear(actor)
    largest = _LARGEST_WORN * float(company.performer(owner).skeleton.marks["crown"][1][1])
    actor = plan.actors[name] = replace(actor, figure=actor.figure.scaled(min(1.0, largest / actor.figure.height)))
    x, y, z = on_stage(marks[mark] - (0, 0, (mark == deeds.BACK) * _CLEAR * actor.figure.width), turn)
    plan.fix(name, owner, (x, max(0.0, y - share * actor.figure.height), z), turn, "worn")


def _in_a_hand(actor: Actor, hands: Sequence[Triple], taken: Sequence[Triple]) -> Triple:
    """Its place in the emptier hand. Balloons spread out from there, and other things are piled up."""
    holders = [min(hands, key=partial(_distance, each)) for each in taken]
    x, y, z = hand = min(hands, key=holders.count)
    before, figure = holders.count(hand), actor.figure
    if "flies" in actor.role.noun.traits:
        return x + _SPREAD * figure.width * ((before + 1) // 2) * (-1) ** before, y, z
    return x, max(0.0, y + (_NESTED * before or -_GRIPPED) * figure.height), z


def _put_on_the_belly(company: Company, name: str, owner: str) -> None:
    """What is on someone who lies rests there, and not on the highest knee."""
    plan, state = company.plan, company.plan.actors[owner].figure.solid
    assert isinstance(state, FigureState)
    if owner in plan.turns and state.posture.turns[0, 1, 1] < _LYING:
        belly, points = posed_marks(company.performer(owner).skeleton, state.posture)["belly"], state.mesh.points
        top = points[np.linalg.norm((points - belly)[:, ::2], axis=1) < _ABOUT_THE_BELLY, 1].max(initial=belly[1])
        x, _, z = on_stage(belly, plan.turns[owner])
        plan.fix(name, owner, (x, round(float(top) - _SUNK, 4), z), -plan.turns[owner], "on")


def _place_to_wear(actor: Actor) -> tuple[str, float]:
    """The mark, and the share of the thing's height that is under it."""
    noun = actor.role.noun
    if things.is_headwear(noun.word):
        return "crown", _BRIM
    return "nose" if things.is_eyewear(noun.word) else deeds.worn_mark(noun), 0.5


def _distance(a: Sequence[float], b: Sequence[float]) -> float:
    return sum(abs(first - second) for first, second in zip(a, b, strict=True))
