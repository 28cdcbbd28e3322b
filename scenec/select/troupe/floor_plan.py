"""Who is fixed to whom by the actions so far, and which way each is turned on the stage."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Sequence

import numpy as np
from msgspec import Struct, field

from scenec.assets.records import Triple
from scenec.base.records import replace
from scenec.knowledge.relation_kinds import How
from scenec.select.blocking import Blocking
from scenec.select.cast import Actor, Link, Role, Support, Zone
from scenec.select.figures import Figure
from scenec.stage.acting.records import Placement
from scenec.stage.solids import turning

_OFF_THE_GROUND = 0.12  # metres
_LARGEST_DISH = 0.4  # metres
_USUAL_SLOPE = 0.2  # of the line of sight
_SIDES = {"left": -1, "right": 1}


class FloorPlan(Struct):
    actors: dict[str, Actor]
    links: Sequence[Link]
    turns: dict[str, float] = field(default_factory=dict)  # of all who are in a tableau
    offsets: dict[str, Triple] = field(default_factory=dict)  # of those who are fixed to another of it
    implied: set[str] = field(default_factory=set)
    handled: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # by who is said to act on them

    def parent(self, name: str) -> str | None:
        support = self.actors[name].role.support
        return support.parent if support else None

    def line_of(self, name: str) -> list[str]:
        """The actor, and all that is beneath it."""
        parent = self.parent(name)
        return [name, *(self.line_of(parent) if parent else ())]

    def bearer(self, name: str) -> str:
        return next(each for each in self.line_of(name) if each not in self.offsets)

    def position(self, name: str) -> np.ndarray:
        """From its tableau's bearer, on the stage's axes."""
        line = self.line_of(name)
        return sum((np.array(self.offsets[each]) for each in line[: line.index(self.bearer(name))]), np.zeros(3))

    def placement(self, name: str, origin: str) -> Placement:
        """Where one is in the frame of another of its tableau."""
        step = on_stage(self.position(name) - self.position(origin), self.turns[origin])
        return Placement(*step, _plain(self.turns[name] - self.turns[origin]))

    def is_small(self, name: str) -> bool:
        """Whether it is a thing such as a plate, which is taken up with all that is on it."""
        role = self.actors[name].role
        return role.extent < _LARGEST_DISH and not role.is_alive

    def is_committed(self, name: str, company: Collection[str]) -> bool:
        """Whether something other than this company already settles where it is."""
        return name in self.turns or self.parent(name) not in (None, *company)

    def can_meet(self, who: str, other: str, is_lifted: bool = False) -> bool:
        """Whether nothing that the scene says keeps the two apart. What is lifted can leave its water or air."""
        if other in self.line_of(who):
            return True
        first, second = (self.actors[self.line_of(name)[-1]].role for name in (who, other))
        is_pinned = all(role.thing.at or role.thing.place for role in (first, second)) and first is not second
        regions = [{zone.region for zone in self._zones_of(role)} for role in (first, second)]
        is_elsewhere = all(regions) and regions[0] != regions[1]
        is_landed = is_lifted and second.medium in ("water", "air") and not self._zones_of(second)
        is_elsewhere |= second.is_alive and first.medium != second.medium and not is_landed
        between = (link for link in self.links if any({a, b} == {who, other} for a, b, _ in link.triples))
        return not (is_pinned or is_elsewhere) and all(map(_is_settled_by_acting, between))

    def side_for(self, company: Sequence[str], usual: int) -> int:
        """1 if the first of the company should face the right, and -1 if the left. The others are before it."""
        who = company[0]
        if side := _SIDES.get(self.actors[who].role.thing.facing or ""):
            return side
        wanted = [link for link in self.links if not link.statement.negated]
        faced = {b for link in wanted if link.kind.turns for a, b, _ in link.triples if a == who}
        for a, b, _ in (triple for link in wanted if link.kind.orders_sideways for triple in link.triples):
            if who in (a, b) and {a, b} - {who} <= {*company, *faced}:
                return 1 if who == a else -1
        turned = [self.turns[name] for name in sorted(faced) if name in self.turns]
        places = " ".join(self.actors[who].role.thing.place)
        return -1 if "right" in places else (-1 if turned[0] > 0 else 1) if turned else usual

    def fix(self, name: str, anchor: str, offset: Triple, turn: float, how: How | None = None) -> None:
        """Fix an actor to another. With no `how`, it stands on the same ground or is held, as its height says."""
        actor, ground = self.actors[name], self.actors[self.line_of(anchor)[-1]]
        lowest = offset[1] + (_points(actor.figure, 0)[:, 1].min())
        is_standing = lowest < _OFF_THE_GROUND and self.actors[anchor].role.stance in ("land", "water", "at")
        zones = tuple(dict.fromkeys((*ground.role.zones, *self._zones_of(actor.role))))
        is_launched = actor.role.medium == "water" and "floats" in ground.role.noun.traits
        medium = actor.role.medium if is_launched else ground.role.medium
        self.actors[ground.role.name] = replace(ground, role=replace(ground.role, zones=zones, medium=medium))
        support = Support(how or ("with" if is_standing else "held"), anchor)
        role = replace(actor.role, support=support, zones=(), medium=medium, lifted=False)
        self.actors[name], self.offsets[name], self.turns[name] = replace(actor, role=role), offset, _plain(turn)

    def take_up(self, name: str, board: str) -> None:
        """Put someone where the thing that they are on is, so that it can go with them into the air."""
        person, thing = self.actors[name], self.actors[board]
        role = replace(person.role, support=thing.role.support, zones=thing.role.zones)
        self.actors[name] = replace(person, role=role)
        self.actors[board] = replace(thing, role=replace(thing.role, support=Support("held", name), zones=()))

    def blocked(self, either_way: Collection[str]) -> tuple[Actor, ...]:
        """The actors, each after what it is fixed to. Those of `either_way` that act alone may be turned round."""
        tableaux: dict[str, list[str]] = {}
        for name in self.turns:
            tableaux.setdefault(self.bearer(name), []).append(name)
        actors = dict(self.actors)
        for bearer, names in tableaux.items():
            for name in names:
                turn = _plain(self.turns[name])
                turns = (turn, -turn) if len(names) == 1 and name in either_way else (turn,)
                extent = self._extent(names) if name == bearer else None
                blocking = Blocking(bearer, turns, self.offsets.get(name), extent, name in self.implied)
                actors[name] = replace(actors[name], blocking=blocking)
        tiered = (replace(a, role=replace(a.role, tier=len(self.line_of(name)) - 1)) for name, a in actors.items())
        return tuple(sorted(tiered, key=lambda actor: actor.role.tier))

    def open_links(self) -> tuple[Link, ...]:
        """The links, less those that a tableau settles."""

        def is_open(link: Link, a: str, b: str) -> bool:
            is_met = self.bearer(a) == self.bearer(b) or (link.statement.quoted and self.bearer(a) in self.line_of(b))
            return not (_is_settled_by_acting(link) and a in self.turns and is_met)

        links = (replace(k, triples=tuple(t for t in k.triples if is_open(k, t[0], t[1]))) for k in self.links)
        return tuple(link for link in links if link.triples)

    def _zones_of(self, role: Role) -> list[Zone]:
        return [] if role.medium in ("air", "wall") else list(role.zones)

    def _extent(self, names: Sequence[str]) -> tuple[float, float]:
        clouds = [np.zeros((1, 3))]
        for name in names:
            clouds.append(_points(self.actors[name].figure, self.turns[name]) + self.position(name))
        x, y, z = np.concatenate(clouds).T
        return float(np.ptp(x)), float(np.ptp(y + _USUAL_SLOPE * z))


def on_stage(point: Sequence[float] | np.ndarray, turn: float) -> Triple:
    """A point in the frame of a thing that is turned so, on the stage's axes."""
    x, y, z = (round(value, 4) for value in (np.asarray(point, dtype=float) @ turning(turn)).tolist())
    return x, y, z


def _points(figure: Figure, turn: float) -> np.ndarray:
    if figure.solid:
        return np.asarray(figure.solid.mesh.points[::7] @ turning(turn) * figure.scale)
    return np.array([[-figure.width / 2, 0, 0], [figure.width / 2, figure.height, 0]])


def _plain(turn: float) -> float:
    return round(math.remainder(turn, 360), 1) + 0.0


def _is_settled_by_acting(link: Link) -> bool:
    kind, statement = link.kind, link.statement
    return statement.soft or (
        not statement.negated and (kind.close or kind.turns or kind.flanks or kind.orders_sideways or kind.in_hand)
    )
