"""The figures of a scene: who has which part so far, in what posture, and with which hands taken."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct, field

from scenec.assets.reader import FigureAsset
from scenec.base.records import replace
from scenec.knowledge.actions import Action
from scenec.knowledge.actions import Role as Part
from scenec.knowledge.actions.contacts import has_contact
from scenec.knowledge.arrangements import arrangement_of
from scenec.knowledge.deeds import cannot_stand
from scenec.select.figures import solid_figure
from scenec.select.troupe.deeds import Players
from scenec.select.troupe.floor_plan import FloorPlan
from scenec.select.troupe.looks import Character
from scenec.select.troupe.props import prop_of
from scenec.stage.acting.neighbours import making_room
from scenec.stage.acting.records import Cord, Participant, Performer, Prop
from scenec.stage.figures.body import skeleton_of
from scenec.stage.figures.skeleton import Posture
from scenec.stage.figures.skirts import wears_a_skirt
from scenec.stage.figures.state import FigureState


class Played(NamedTuple):
    row: Action
    part: Part
    players: Players


class Company(Struct):
    plan: FloorPlan
    asset: FigureAsset
    characters: Mapping[str, Character]
    played: dict[str, list[Played]] = field(default_factory=dict)
    hands: dict[str, frozenset[str]] = field(default_factory=lambda: defaultdict(frozenset))  # the sides in use
    cords: dict[str, list[Cord]] = field(default_factory=lambda: defaultdict(list))  # by whose frame they are in
    _postures: dict[str, Posture] = field(default_factory=dict)

    def people_in(self, players: Mapping[Part, str]) -> list[str]:
        return [name for name in players.values() if name in self.characters]

    def keeps_posture(self, name: str) -> bool:
        """Whether a new posture would spoil an earlier action. One who is chased may still kick a ball."""
        return any(part == "who" or has_contact(row, part) for row, part, _ in self.played.get(name, ()))

    def performer(self, name: str) -> Performer:
        character, plan = self.characters[name], self.plan
        is_skirted = wears_a_skirt(self.asset, character.look)
        performer = Performer(skeleton_of(self.asset, character.look), character.expression, wears_a_skirt=is_skirted)
        performer = replace(performer, is_a_baby=cannot_stand(plan.actors[name].role.noun))
        if not self.keeps_posture(name):
            return performer
        seat = plan.parent(name) if name in plan.offsets and plan.actors[name].role.stance != "at" else None
        if seat is None or seat in self.characters:
            return replace(performer, posture=self._postures[name])
        below = prop_of(plan.actors[seat]), plan.placement(seat, name)
        return replace(performer, posture=self._postures[name], seat=below)

    def participants(self, players: Mapping[Part, str]) -> dict[Part, Participant]:
        return {
            part: self.performer(name) if name in self.characters else self._prop(name, part)
            for part, name in players.items()
        }

    def pose(self, name: str, posture: Posture, tag: str = "") -> None:
        """`tag` is the row and the part, as in kick:who."""
        character, self._postures[name] = self.characters[name], posture
        is_in_water = self.plan.actors[name].role.stance == "water"
        figure = solid_figure(FigureState(self.asset, character.look, posture, is_in_water))
        reason = f"a figure, look {character.number}" + f", as {' of '.join(tag.split(':')[::-1])}" * bool(tag)
        figure = replace(figure, part=f"{character.tag} {tag}".strip())
        self.plan.actors[name] = replace(self.plan.actors[name], figure=figure, reason=reason, stands_in=False)

    def make_room(self) -> None:
        """Takes the limbs of those who share a seat out of one another. One row has already done so for its own."""
        plan = self.plan
        sitters = [name for name in self.played if name in plan.offsets and self.played[name][0].row.who.rests]
        for name in sitters:
            partners = {each for played in self.played[name] for each in played.players.values()}
            near = [each for each in sitters if each not in partners and plan.parent(each) == plan.parent(name)]
            if not near or not all(map(self.keeps_posture, (name, *near))):
                continue
            neighbours = [(self.performer(each), plan.placement(each, name)) for each in near]
            if posture := making_room(self.performer(name), neighbours, self.hands[name]):
                row, part, _ = self.played[name][-1]
                self.pose(name, posture, f"{row.name}:{part}")

    def _prop(self, name: str, part: Part) -> Prop:
        """A site with something in it has only its hollows, and a plate is as high as what is on it."""
        plan = self.plan
        actor, loads = plan.actors[name], [each for other, each in plan.actors.items() if plan.parent(other) == name]
        prop, stances = prop_of(actor), {load.role.stance for load in loads}
        if part == "site":
            hollows = tuple(space for space in prop.spaces if space.kind == "hollow")
            return replace(prop, spaces=hollows) if hollows and "in" in stances else prop
        is_a_dish = part == "what" and plan.is_small(name) and not any(load.role.is_alive for load in loads)
        heights = [load.figure.height for load in loads if load.role.stance == "on"]
        is_a_stack = (kind := arrangement_of(actor.role.thing)) and kind.is_single
        pile = sum(heights) if is_a_stack else max(heights, default=0.0)
        return replace(prop, height=prop.height + pile) if is_a_dish else prop
