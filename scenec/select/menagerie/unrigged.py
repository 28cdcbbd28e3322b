"""An animal with no rig, tilted as a whole and brought to what it acts on, as `knacks.py` has it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from msgspec import Struct

from scenec.assets.mesh import Mesh
from scenec.base.records import replace
from scenec.ir import Attribute, Relation
from scenec.knowledge import lexicon
from scenec.knowledge.animals import habits
from scenec.knowledge.animals.knacks import Knack, knack_for
from scenec.knowledge.animals.rows import Other
from scenec.knowledge.places import WATERS
from scenec.knowledge.poses import FLYING
from scenec.select.cast import Actor, Role
from scenec.select.figures import Figure, cutout_figure, solid_figure
from scenec.select.menagerie.deeds import Script
from scenec.select.menagerie.meeting import as_high_as, point_on, skin_of, turn_of
from scenec.select.troupe.floor_plan import FloorPlan, on_stage
from scenec.select.troupe.props import Tilted
from scenec.select.troupe.sites import fellows_of
from scenec.stage.figures.state import PosedAsset

_SIDE_ON, _BACK_ON = 90.0, 178.0
_UPRIGHT = 0.85  # the least height of an upright animal, in lengths
_TOPMOST = 0.96  # of its height; its crown is the foremost point above this
_HIGH_HEAD = 0.45  # what a metre up counts toward being its mouth, against one forward
_LOWEST_REACHED = 0.6  # of the height of a mouth that cannot be lowered: the least height of food on the ground
_CLIMBED, _HIGHEST_CLIMB = 0.5, 4.0  # of the other's height, and of its own
_LEAST_IN_A_SWARM = 0.15  # of the height of what is flown round
_ARCHED = 0.8  # the least height, in widths, of a picture of a swimmer that is not level
_LOWEST_CLIMBED = 1.6  # lengths of the animal
_CLEAR_OF_WATER = 0.1  # of its height


@dataclass(frozen=True)
class _Pitched(Tilted):
    """Tilted, and then stood on its lowest point, or that share of its height over it."""

    rise: float = 0.0

    @cached_property
    def mesh(self) -> Mesh:
        tilted = Tilted(self.asset, self.is_open, pitch=self.pitch).mesh
        (_, low, back), (_, high, front) = tilted.points.min(axis=0), tilted.points.max(axis=0)
        base = np.array([0, low - self.rise * (high - low), (back + front) / 2], dtype=np.float32)
        return replace(tilted, points=tilted.points - base)


class Puppeteer(Struct):
    plan: FloorPlan
    script: Script
    usual_side: int
    prop_for: Callable[[str, str], Actor | None]  # from its owner's name and its noun

    def enact(self, names: Sequence[str]) -> None:
        """Sizes each, shows the first of its doings that it can, and records that in the actors of its group."""
        for who in names:
            self._shrink_if_young(who)
            self._enlarge_in_a_swarm(who)
        for who in names:
            self._act(who)

    def _record(self, who: str, shown: Iterable[Relation | Attribute]) -> None:
        said = frozenset(shown)
        for name in fellows_of(self.plan, who):
            self.plan.actors[name] = replace(self.plan.actors[name], shows=self.plan.actors[name].shows | said)

    def _shrink_if_young(self, who: str) -> None:
        """Beside a grown one of its kind, a small one is taken for its young."""
        actor = self.plan.actors[who]
        youth = [look for look in actor.role.thing.attributes if lexicon.same_attribute(look.value) == habits.YOUNG]
        kin = (each for each in self.script.roles.values() if each.noun == actor.role.noun)
        if youth and any(habits.YOUNG not in each.looks for each in kin):
            self.plan.actors[who] = replace(actor, figure=actor.figure.scaled(habits.YOUNG_SIZE))
            self._record(who, youth)

    def _act(self, who: str) -> None:
        role = self.plan.actors[who].role
        for said, other, knack in self._wishes(role):
            if who not in self.plan.turns and self._shows(who, other, knack):
                alike = (look for look in role.thing.attributes if look.value in knack.words | {_verb_of(said)})
                self._record(who, [said, *alike])
                return

    def _enlarge_in_a_swarm(self, who: str) -> None:
        """At their own size, the bees round a hive would be specks."""
        actor, host = self.plan.actors[who], self.plan.parent(who)
        if host and actor.role.stance == "at" and FLYING in actor.role.looks:
            length = max(actor.figure.width, actor.figure.depth)
            growth = max(_LEAST_IN_A_SWARM * self.plan.actors[host].figure.height / length, 1.0)
            self.plan.actors[who] = replace(actor, figure=actor.figure.scaled(growth), strain=growth)

    def _wishes(self, role: Role) -> Iterator[tuple[Relation | Attribute, str | None, Knack]]:
        doings: list[tuple[Relation | Attribute, str, str | None]] = [
            (line, line.name, self.script.other_in(role, line)) for line in self.script.verbs_said_of(role)
        ]
        doings += [(look, look.value, None) for look in role.thing.attributes]
        is_wet = role.medium == "water" or any(zone.region in WATERS for zone in role.zones)
        own = (*habits.names_of(role.noun), *[role.medium] * habits.is_always_winged(role.noun))
        for said, words, name in doings:
            other = self.script.roles[name] if name else None
            names = habits.names_of(other.noun) if other else (habits.WATER if is_wet else habits.ABSENT,)
            knack = knack_for(words, own, names, other.extent / role.extent if other else 0)
            if knack and (other or not knack.what or knack.what.implied):
                yield said, name, knack

    def _shows(self, who: str, other: str | None, knack: Knack) -> bool:
        plan, actor = self.plan, self.plan.actors[who]
        is_sided = bool(actor.figure.solid or actor.figure.heading)
        if (knack.is_sided and not is_sided) or (not other and (actor.role.support or actor.role.lifted)):
            return False
        if not (knack.tips_cards or actor.figure.solid):
            return False
        figure = _pitched(actor.figure, knack) if is_sided or not knack.what else actor.figure
        if knack.what and not other:
            other = self._brought(who, knack.what)
        if knack.what and not (other and self._are_free(who, other, knack)):
            return False
        if other and knack.what and not _can_reach(figure, plan.actors[other].figure, knack.what):
            return False
        plan.actors[who] = replace(actor, figure=figure)
        turn = plan.side_for([who, *filter(None, [other])], self.usual_side) * (
            knack.view if figure.solid else _SIDE_ON
        )
        if knack.what and other:
            is_on_its_face = knack.what.at == "belly" and not is_sided  # seen from above, as the ladybird's emoji is
            turn = _BACK_ON if is_on_its_face else turn
            self._join(who, other, knack, turn)
        elif knack.pitch:
            plan.turns[who] = turn
        return True

    def _brought(self, who: str, what: Other) -> str | None:
        prop = self.prop_for(who, what.implied)
        if prop:
            figure = as_high_as(prop.figure, what.tall * self.plan.actors[who].figure.height)
            self.plan.actors[prop.role.name] = replace(prop, figure=figure)
            self.plan.implied.add(prop.role.name)
        return prop.role.name if prop else None

    def _are_free(self, who: str, other: str, knack: Knack) -> bool:
        plan, moved = self.plan, who if knack.is_borne else other
        assert knack.what is not None
        may_meet = other not in plan.line_of(who) and plan.can_meet(who, other, not knack.what.grounded)
        return may_meet and not plan.is_committed(moved, [who, other]) and not plan.actors[moved].role.thing.at

    def _join(self, who: str, other: str, knack: Knack, turn: float) -> None:
        plan, what = self.plan, knack.what
        assert what is not None
        animal, thing = plan.actors[who].figure, plan.actors[other].figure
        side = math.copysign(1, turn)
        is_square = knack.is_borne and not plan.actors[other].role.is_alive
        aside = plan.turns.get(other, 0.0) - turn if is_square else side * turn_of(thing, what)
        mark = _mark_on(animal, what.at) + np.multiply(what.by, (side, 1, 1)) * max(animal.width, animal.height)
        bare = next((space.high[1] for space in thing.spaces_for("under")), thing.height)  # a trunk, under its crown
        climbed = min(_CLIMBED * bare, _HIGHEST_CLIMB * animal.height)
        place = mark - point_on(thing, aside, what.put, height=climbed if knack.is_borne else mark[1])
        if knack.is_borne:
            plan.turns.setdefault(other, turn + aside)
            plan.fix(who, other, on_stage(-place, turn), turn, "held" if what.at == "ground" else "with")
            return
        is_aloft = plan.actors[who].role.medium == "air"
        level = (animal.height - thing.height) / 2 * is_aloft
        place[1] = level if what.grounded else place[1] if is_aloft else max(place[1], 0)
        plan.turns[who] = turn
        plan.fix(other, who, on_stage(place, turn), turn + aside, "with" if what.grounded else "held")


def _can_reach(animal: Figure, other: Figure, what: Other) -> bool:
    if what.at == "belly":  # what is climbed needs a side
        return other.solid is not None and other.height > _LOWEST_CLIMBED * max(animal.width, animal.height)
    is_grazed = what.at == "mouth" and what.grounded and what.put != "mouth"
    return not is_grazed or other.height > _LOWEST_REACHED * float(_mark_on(animal, "mouth")[1])


def _verb_of(said: Relation | Attribute) -> str:
    return (said.name if isinstance(said, Relation) else said.value).partition(" ")[0]


def _pitched(figure: Figure, knack: Knack) -> Figure:
    if not knack.pitch:
        return figure
    if figure.solid is None:
        assert figure.card is not None
        width, height = figure.card.record.size
        is_so = knack.leaves_water and knack.pitch < 0 and height > _ARCHED * width  # it is pictured in a leap
        return cutout_figure(figure.card, lean=knack.pitch * (figure.heading or 1) * (not is_so)).scaled(figure.scale)
    asset = figure.solid.asset
    if knack.leaves_water:
        asset = PosedAsset(asset.pack, replace(asset.record, waterline=0.0), asset)
    state = _Pitched(asset, figure.solid.is_open, pitch=knack.pitch, rise=_CLEAR_OF_WATER * knack.leaves_water)
    return solid_figure(state).scaled(figure.scale)


def _mark_on(animal: Figure, name: str) -> np.ndarray:
    """A point of its outline, for one that looks along z. Its mouth is the foremost point of its head."""
    _, y, z = skin_of(animal, 0).T
    is_middle = np.abs(z - np.median(z)) < np.ptp(z) / 8
    mouth = np.argmax(z + _HIGH_HEAD * y * (np.ptp(y) > _UPRIGHT * np.ptp(z)))
    crown = np.argmax(np.where(y > _TOPMOST * y.max(), z, -np.inf))
    marks = {
        "mouth": (y[mouth], z[mouth]),
        "crown": (y[crown], z[crown]),
        "back": (y[is_middle].max(), 0),
        "belly": (y.mean(), z.max() if animal.solid or animal.heading else animal.depth),  # of one that climbs
        "front": (y[mouth], z.max()),
        "ground": (0, 0),
    }
    return np.array([0, *marks[name]], dtype=float)
