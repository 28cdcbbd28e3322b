"""Turning an animal's deed into a tableau, as far as the rest of the scene allows."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping

import numpy as np
from msgspec import Struct, field

from scenec.base.records import replace
from scenec.knowledge import things
from scenec.knowledge.animals.rows import Other, Row
from scenec.select.figures import Figure
from scenec.select.menagerie.meeting import (
    animal_figure,
    as_high_as,
    length_of,
    looming,
    mark_on,
    meeting,
    mouthful,
    point_on,
    presented,
    rump_of,
    skin_of,
    turn_of,
)
from scenec.select.troupe.cords import cord_actors
from scenec.select.troupe.floor_plan import FloorPlan, on_stage
from scenec.select.troupe.sites import fellows_of
from scenec.stage.acting.records import Cord
from scenec.stage.animals.posing import reaching
from scenec.stage.animals.state import AnimalState, animal_state

_ROUND_A_THING = (0.0, 180.0, -55.0, -110.0, 60.0, 120.0)  # degrees, for each animal that feeds from it in turn
_IN_A_HERD = ((1, 0), (-1, -8), (1, -14), (1, 8), (-1, 6))  # the way that each member looks, and degrees more
_HURDLE, _ACROSS = 3.0, 58.0  # its least width, in depths; its turn, at which it can still be seen
_SIDE_ON = 90.0
_IN_FILE = 1.1  # lengths between animals that follow one thing
_TUCKED = 0.25  # of the hips' height: the room under a jumper's belly for its folded legs
_WIDEST_MISS = 0.25  # of the animal's length; past this a contact is plainly not made
_WIDEST_GAP = 0.16  # the same, where it must touch the other
_JET, _ARC, _DRENCHED = 0.45, 0.35, 0.85  # of a jet: in lengths of the animal, in its own, and in the other's height
_HITCH = (1, 0.92, 0.9)  # the shares of a load's front point at which its traces end
_OUTSIDE, _SLACK = 1.05, 0.03  # of a trace: radii of the belly from the middle, and metres of sag
_HAT_WIDTH, _BRIM = 3.2, 0.2  # in radii of the head; of the hat's height
_SADDLE_HEIGHT, _CYCLE_SIZES = 1.15, (0.25, 2.0)  # of the rider's trunk; times the cycle's own size
_LOOKING_UP = -48.0  # degrees
_ARMFUL, _BURIED = 0.25, 0.14  # of the animal's length
_LEAST_MET = 0.12  # the same: a mouse before a lion is enlarged to this, or it would be a speck
_PINNED_TURNS = {"front": 12.0, "back": 160.0}


class Handler(Struct):
    plan: FloorPlan
    usual_side: int
    poses: Mapping[str, Row]  # of the animals that act on nothing, and so can be posed for whoever meets them
    _met: Counter[str] = field(default_factory=Counter)
    _pairs: set[tuple[str, str, str]] = field(default_factory=set)

    def pose_alone(self, who: str, row: Row) -> None:
        if who not in self.plan.turns:
            role = self.plan.actors[who].role
            way, aside = _IN_A_HERD[(role.member - 1) % len(_IN_A_HERD)]
            side = self.plan.side_for([who], self.usual_side * (1 if row.travels else way))
            self.plan.turns[who] = side * (self._view(who, row) + aside * (not role.thing.facing))
            self._pose(who, row, side)

    def mount(self, who: str, row: Row) -> None:
        """Seats it on what it rides, which is made to suit its size, with its paws at the handlebars."""
        plan, name = self.plan, self.plan.parent(who)
        cycle = plan.actors[name].figure if name else None
        saddle = next(iter(cycle.spaces_for("on")), None) if cycle else None
        if not (name and cycle and cycle.solid and cycle.solid.asset.record.grips and saddle) or who in plan.turns:
            return
        animal = plan.actors[who].figure
        assert isinstance(animal.solid, AnimalState)
        trunk = float(np.linalg.norm(mark_on(animal, "neck") - rump_of(animal)))
        share = float(np.clip(_SADDLE_HEIGHT * trunk / saddle.low[1], *_CYCLE_SIZES))
        seat = share * np.array([0, saddle.low[1], (saddle.low[2] + saddle.high[2]) / 2])
        bars = share * cycle.scale * np.mean(cycle.solid.asset.record.grips, axis=0)
        hips = seat + (mark_on(animal, "hip_l") - rump_of(animal)) * (0, 1, 0)
        body = reaching(animal.solid.anatomy, row.body, (bars - hips) / animal.scale)
        turn = plan.turns.setdefault(name, plan.side_for([who, name], self.usual_side) * row.view)
        animal = self._pose(who, replace(row, body=body), _side_of(turn))
        plan.actors[name] = replace(plan.actors[name], figure=cycle.scaled(share))
        plan.fix(who, name, on_stage(seat - rump_of(animal), turn), turn, "riding")

    def turn_hurdle(self, who: str) -> None:
        """A fence that an animal is in the air over lies across its way."""
        plan = self.plan
        for name in (b for link in plan.links if link.kind.lifts for a, b, _ in link.triples if a == who):
            figure = plan.actors[name].figure
            if figure.solid and figure.width > _HURDLE * figure.depth and not plan.is_committed(name, ()):
                plan.turns[name] = math.copysign(_ACROSS, plan.turns[who])

    def meet(self, who: str, other: str, row: Row) -> bool:
        """Fix one of the two to the other; False if they cannot be brought together."""
        plan, what = self.plan, row.what
        assert what is not None
        if abs(what.turn) > _SIDE_ON and (other, who, row.name) in self._pairs:  # each does it to the other
            return True
        other = self._vessel_of(other, who) if what.grounded else other
        if what.at == "front" and what.grounded and plan.actors[other].role.stance in ("in", "on"):
            other = plan.line_of(other)[-1]  # to bark at a cat in a tree is to bark up the tree
            row = replace(row, body=replace(row.body, nod=_LOOKING_UP, neck=0, shoulders=row.body.hips))
            if self._is_fixture(other):
                plan.turns.setdefault(other, 0.0)  # its crown is open only from the front
        if not self._may_meet(who, other, what):
            return False
        before, turn = dict(plan.actors), self._turn(who, other, row)
        side = _side_of(turn)
        aside = self._made_ready(other, who, what, turn)
        is_reached = who in plan.turns or self._reaches(who, other, row, side, aside)
        found = meeting(plan.actors[who].figure, plan.actors[other].figure, what, side, aside)
        if not is_reached or found.miss > _WIDEST_GAP:
            plan.actors.update(before)
            return False
        self._join(who, other, row, found.place, turn, aside)
        self._met[other] += 1
        self._pairs.add((who, other, row.name))
        if what.traces:
            self._harness(who, found.place + point_on(plan.actors[other].figure, aside, "far") * _HITCH)
        return True

    def line_up(self, who: str, first: str, row: Row) -> None:
        """The rest of a group that it leads or follows go in file with the first, and the rest of a litter abreast."""
        plan, what = self.plan, row.what
        is_a_file = what and what.grounded and not what.turn and row.travels
        way = {"front": 1, "rear": -1}.get(what.at) if what and is_a_file else None
        others = [name for name in fellows_of(plan, first) if name not in plan.turns]
        if not (what and (way or what.abreast)):
            return
        figure, (x, y, z) = plan.actors[first].figure, what.by
        file = _IN_FILE * max(figure.width, figure.depth) / length_of(plan.actors[who].figure)
        gap = way * file if way else what.abreast
        for number, name in enumerate(others, 1):
            self.meet(who, name, replace(row, what=replace(what, by=(x, y, z + number * gap))))

    def _may_meet(self, who: str, other: str, what: Other) -> bool:
        plan = self.plan
        if other in plan.line_of(who) or not plan.can_meet(who, other, not what.grounded):
            return False
        if what.grounded and plan.actors[other].role.is_alive and not self._is_level_with(who, other):
            return False
        is_approached = what.grounded and self._is_standing(other) and not plan.is_committed(who, [who, other])
        is_tugged = self._met[other] == 1 and what.put == "near" and what.at == "mouth" and who not in plan.turns
        return is_approached or is_tugged or not plan.is_committed(other, [who, other])

    def _made_ready(self, other: str, who: str, what: Other, turn: float) -> float:
        """Gives the other the size or the pose in which it is met, and returns its turn from the animal's."""
        plan, actor = self.plan, self.plan.actors[other]
        if other in plan.turns:
            return plan.turns[other] - turn
        is_a_thing = not actor.figure.part
        figure = presented(actor.figure, what) if is_a_thing else actor.figure
        aside = _side_of(turn) * turn_of(figure, what)
        if other in self.poses:
            figure = self._pose(other, self.poses[other], _side_of(turn + aside))
        if what.put == "bite" and (is_a_thing or other in self.poses):  # a person keeps their size
            figure = mouthful(plan.actors[who].figure, figure)
        elif what.at in ("paw", "mouth") and is_a_thing and not what.grounded:
            figure = mouthful(plan.actors[who].figure, figure, _ARMFUL)
        elif what.at == "nose" and is_a_thing and what.crosswise:
            figure = mouthful(plan.actors[who].figure, figure, _BURIED)
        elif what.tall and is_a_thing:
            figure = as_high_as(figure, what.tall * plan.actors[who].figure.height)
        elif what.looms and is_a_thing and things.is_planted(actor.role.noun):
            figure = looming(figure, float(skin_of(plan.actors[who].figure, 0)[:, 1].max()))
        length = max(figure.width, figure.depth, figure.height)
        least = _LEAST_MET * length_of(plan.actors[who].figure) * (actor.role.noun.kind == "animal" and what.grounded)
        growth = max(least / length, 1.0)
        plan.actors[other] = replace(actor, figure=figure.scaled(growth), strain=max(actor.strain, growth))
        return aside

    def _join(self, who: str, other: str, row: Row, place: np.ndarray, turn: float, aside: float) -> None:
        plan, what = self.plan, row.what
        assert what is not None
        is_placed = {name: plan.is_committed(name, [who, other]) for name in (who, other)}
        if is_placed[other] or (what.grounded and not is_placed[who] and self._is_fixture(other)):
            behind = row.travels * self._met[other] * _IN_FILE * plan.actors[who].figure.depth
            plan.turns.setdefault(other, turn + aside)
            step = -place[0], -plan.position(other)[1], -place[2] - behind
            plan.fix(who, other, on_stage(step, turn), turn, "with")
        else:
            plan.turns.setdefault(who, turn)
            plan.fix(other, who, on_stage(place, turn), turn + aside, "with" if what.grounded else "held")

    def put_on(self, name: str, who: str) -> None:
        """A hat goes on the head, a held thing in the mouth, and anything else round the neck."""
        plan, animal, actor = self.plan, self.plan.actors[who].figure, self.plan.actors[name]
        assert isinstance(animal.solid, AnimalState)
        assert actor.role.support is not None
        is_hat, is_worn = things.is_headwear(actor.role.noun.word), actor.role.stance == "worn"
        head = float(np.linalg.norm(mark_on(animal, "crown") - mark_on(animal, "head")))
        figure = actor.figure.scaled(_HAT_WIDTH * head / actor.figure.width) if is_worn else actor.figure
        mark = "crown" if is_hat else "nose" if things.is_eyewear(actor.role.noun.word) else "neck"
        place = mark_on(animal, mark if is_worn else "mouth") - (0, (_BRIM if is_hat else 0.5) * figure.height, 0)
        plan.actors[name] = replace(actor, figure=figure)
        plan.fix(name, who, on_stage(place, plan.turns[who]), plan.turns[who], actor.role.support.how)

    def _vessel_of(self, name: str, who: str) -> str:
        """To drink milk that is in a bowl is to drink from the bowl."""
        parent = self.plan.parent(name)
        is_served = (
            parent and parent != who and self.plan.actors[parent].role.extent < self.plan.actors[who].role.extent
        )
        return parent if parent and is_served and self.plan.actors[name].role.stance in ("in", "on") else name

    def _is_level_with(self, who: str, other: str) -> bool:
        """A cat on a wall does not have the duck that it watches up there too. Young go where their parent is."""
        role, others = self.plan.actors[who].role, self.plan.actors[other].role
        is_kin = others.noun.category == role.noun.category
        return role.stance not in ("on", "in") or is_kin or self.plan.parent(who) in self.plan.line_of(other)

    def _is_standing(self, name: str) -> bool:
        return self.plan.actors[name].role.stance in ("land", "water", "at")

    def _is_fixture(self, name: str) -> bool:
        role = self.plan.actors[name].role
        is_moored = role.medium == "water" and role.noun.kind == "plant"
        return self._is_standing(name) and (things.is_rooted(role.noun) or role.noun.kind == "furniture" or is_moored)

    def _view(self, who: str, row: Row) -> float:
        return _PINNED_TURNS.get(self.plan.actors[who].role.thing.facing or "", row.view)

    def _turn(self, who: str, other: str, row: Row) -> float:
        """The animal's, on the stage."""
        plan, what = self.plan, row.what
        assert what is not None
        if who in plan.turns:
            return plan.turns[who]
        if other not in plan.turns:
            return plan.side_for([who, other], self.usual_side) * self._view(who, row)
        if not plan.actors[other].role.is_alive or (not row.travels and self._met[other]):
            first = math.copysign(row.view, plan.turns[plan.bearer(other)])
            return first + (not row.travels) * _ROUND_A_THING[self._met[other] % len(_ROUND_A_THING)]
        is_facing = abs(what.turn) > _SIDE_ON  # and else it goes the same way
        return math.copysign(row.view, -plan.turns[other] if is_facing else plan.turns[other])

    def _reaches(self, who: str, other: str, row: Row, side: int, aside: float) -> bool:
        """Poses it, and returns whether its mouth is where the row asks."""
        what, animal, thing = row.what, self.plan.actors[who].figure, self.plan.actors[other].figure
        assert what is not None
        assert isinstance(animal.solid, AnimalState)
        body, height = row.body, float(point_on(thing, aside, what.put, height=mark_on(animal, "mouth")[1])[1])
        if what.hangs:
            below = height - mark_on(self._pose(who, row, side), what.at)[1]
            if below < 0:  # it would hang in the ground
                return False
            body = replace(body, rise=body.rise + below / animal.scale / animal.solid.anatomy.height)
        if what.clear:
            top = height if what.put == "perch" else thing.height
            below = (top - mark_on(self._pose(who, row, side), "belly")[1]) / animal.scale
            body = replace(body, rise=body.rise + max(0.0, below / animal.solid.anatomy.height + _TUCKED))
        posed = self._pose(who, replace(row, body=body), side, round(height / animal.scale, 3) if what.reach else None)
        return not what.reach or bool(abs(mark_on(posed, "mouth")[1] - height) < _WIDEST_MISS * posed.depth)

    def _pose(self, who: str, row: Row, side: int, mouth: float | None = None) -> Figure:
        actor = self.plan.actors[who]
        state = actor.figure.solid
        assert isinstance(state, AnimalState)
        posed = animal_state(state.rigged, state.looks, row, mouth, side < 0)
        figure = animal_figure(posed, actor.figure.scale, actor.figure.part)
        self.plan.actors[who] = replace(actor, figure=figure)
        return figure

    def _harness(self, who: str, end: np.ndarray) -> None:
        animal = self.plan.actors[who].figure
        assert isinstance(animal.solid, AnimalState)
        _, y, z = mark_on(animal, "neck").tolist()
        y = (y + float(mark_on(animal, "chest")[1])) / 2
        x = _OUTSIDE * float(animal.solid.anatomy.radii[animal.solid.anatomy.bones["spine"]]) * animal.scale
        cords = [Cord((way * x, y, z), (way * x, float(end[1]), float(end[2])), _SLACK, "rein") for way in (-1, 1)]
        cords += [Cord((-x, y, z), (x, y, z), 0.0, "rein")]
        self._fix_cords(who, f"{who}.traces", cords)

    def spout(self, who: str, other: str | None) -> None:
        """Water from the tip of its trunk, to the head of the other or else to the ground ahead."""
        plan, animal = self.plan, self.plan.actors[who].figure
        assert isinstance(animal.solid, AnimalState)
        x, y, z = mark_on(animal, "tip").tolist()
        end = x, 0.0, z + _JET * animal.depth
        if other in plan.turns and plan.bearer(other) == plan.bearer(who):
            there = plan.placement(other, who)
            end = there.x, _DRENCHED * plan.actors[other].figure.height, there.z
        self._fix_cords(who, f"{who}.water", [Cord((x, y, z), end, -_ARC * abs(end[2] - z), "jet")])

    def _fix_cords(self, who: str, name: str, cords: list[Cord]) -> None:
        plan, animal = self.plan, self.plan.actors[who].figure
        assert isinstance(animal.solid, AnimalState)
        for cord in cord_actors(plan.actors[who].role, cords, plan.turns[who], animal.solid.rigged):
            figure = replace(cord.figure, part=animal.part)
            plan.actors[name] = replace(cord, role=replace(cord.role, name=name), figure=figure)
            plan.implied.add(name)
            plan.fix(name, who, (0.0, 0.0, 0.0), plan.turns[who], "held")


def _side_of(turn: float) -> int:
    """1 for what faces the camera's right, and -1 for the left."""
    return 1 if math.remainder(turn, 360) >= 0 else -1
