"""Turning each person's deeds into a tableau, as far as one body and the rest of the scene allow."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from scenec.assets.reader import FigureAsset
from scenec.knowledge.actions import Action, Table
from scenec.knowledge.actions import Role as Part
from scenec.knowledge.actions.resting import while_moving
from scenec.knowledge.actions.rows import Part as Directions
from scenec.knowledge.poses import SITTING, STANDING
from scenec.knowledge.relations import How
from scenec.select.cast import Actor
from scenec.select.figures import solid_figure
from scenec.select.troupe.deeds import Deed, Players, touches
from scenec.select.troupe.floor_plan import FloorPlan, on_stage
from scenec.select.troupe.looks import Character
from scenec.select.troupe.props import opened, prop_of, tilted
from scenec.select.troupe.turning import Turning
from scenec.stage.acting.enact import enact, rest, suited, while_resting
from scenec.stage.acting.records import Cord, Participant, Performer, Tableau
from scenec.stage.figures.body import skeleton_of
from scenec.stage.figures.skeleton import Posture
from scenec.stage.figures.state import FigureState

_WIDEST_MISS = 0.12  # of the actor's height; past this a contact is plainly not made
_ABREAST, _PILLION = 0.55, 0.33  # metres between two who share a seat


@dataclass
class Director:
    plan: FloorPlan
    asset: FigureAsset
    characters: Mapping[str, Character]
    table: Table
    bring: Callable[[str, str], Actor | None]  # an implied prop, from its owner's name and its noun
    usual_side: int
    shown: list[Deed] = field(default_factory=list)
    cords: dict[str, tuple[Cord, ...]] = field(default_factory=dict)  # by the one in whose frame they are
    _roles_played: dict[str, tuple[Action, Part, Players]] = field(default_factory=dict)
    _seated: dict[str, int] = field(default_factory=lambda: defaultdict(int))

    def direct(self, deeds: Sequence[Deed], rests: Mapping[str, Deed]) -> None:
        """Enact the deeds, the first said first. Whoever is left rests, or stands."""
        for deed in (deed for deed in rests.values() if deed.players["what"] in self.characters):
            self._sit_on_lap(deed)
        poses = [deed for deed in deeds if _is_of_the_body_alone(deed)]
        for deed in sorted(deeds, key=lambda deed: (deed in poses, -len(self._people_in(deed.players)))):
            if self._is_already_shown(deed):
                self.shown.append(deed)
            elif self._is_free(deed.who):
                bases = [pose for pose in poses if pose.who == deed.who and pose is not deed]
                self._perform(deed, rests.get(deed.who), bases)
        for who, deed in rests.items():
            if who not in self._roles_played:
                self._perform(deed, None, [])
        for who in self.characters.keys() - self._roles_played.keys():
            performer = self.performer(who)
            self._pose(who, rest(performer.skeleton, expression=performer.expression), "")

    def performer(self, name: str) -> Performer:
        character = self.characters[name]
        return Performer(skeleton_of(self.asset, character.look), character.expression)

    def is_seated(self, resting: Deed) -> bool:
        """Whether the two are in one tableau, or the person only stands there, as was said."""
        who, seat, plan = resting.who, resting.players["what"], self.plan
        return STANDING in resting.words or (who in plan.turns and plan.bearer(who) == plan.bearer(seat))

    def _sit_on_lap(self, deed: Deed) -> None:
        """The row poses both, so it comes before the bearer is seated alone."""
        self._perform(deed, None, [])
        if deed in self.shown:
            self.shown.append(Deed(deed.action, {"who": deed.players["what"]}, words=frozenset([SITTING])))

    def _people_in(self, players: Mapping[Part, str]) -> list[str]:
        return [name for name in players.values() if name in self.characters]

    def _is_free(self, name: str) -> bool:
        """Whether a new posture would break no contact: one who is chased may still kick a ball."""
        if name not in self._roles_played:
            return True
        row, part, _ = self._roles_played[name]
        return part != "who" and not _has_contact(row, part)

    def _is_already_shown(self, deed: Deed) -> bool:
        """Two who hug each other are one tableau, and one who holds what they read needs no second."""
        if deed in self.shown:
            return True
        if deed.who not in self._roles_played:
            return False
        row, part, players = self._roles_played[deed.who]
        if not set(deed.players.values()) <= set(players.values()):
            return False
        if part != "who":
            return row.name == deed.action.name and touches(row.parts[part], "who", "between")
        held = [name for role, name in deed.players.items() if role != "who"]
        is_in_hand = bool(held) and all(self.plan.actors[name].role.stance == "held" for name in held)
        return deed.action.name in row.name.split("+") or (deed.is_holding and is_in_hand)

    def _perform(self, deed: Deed, resting: Deed | None, bases: Sequence[Deed]) -> None:
        players = {part: name for part, name in deed.players.items() if self.plan.can_meet(deed.who, name)}
        row = self._suited(deed.action, players) if "what" in players or "what" not in deed.players else None
        if row is None:
            return
        also = []
        if resting and resting.players["what"] not in players.values():
            below = self._suited(resting.action, dict(resting.players))
            row, players["seat"], also = below and while_resting(row, below), resting.players["what"], [resting]
        elif bases and row.seated and (below := self._suited(bases[0].action, {"who": deed.who})):
            row, also = while_moving(row, below), [bases[0]]
        if row is None:
            return
        before = dict(self.plan.actors)
        players = {part: name for part, name in self._with_props(row, players).items() if part in row.parts}
        if self._stage(row, players):
            self.shown += [*also, deed if set(deed.players.values()) <= {*players.values()} else _less(deed, players)]
        else:
            self.plan.actors = before

    def _participants(self, players: Players) -> dict[Part, Participant]:
        return {
            part: self.performer(name) if name in self.characters else prop_of(self.plan.actors[name])
            for part, name in players.items()
        }

    def _suited(self, row: Action, players: Players) -> Action | None:
        given = self._participants(players)
        who = self.performer(players["who"])
        return suited(row, who, given.get("what"), given.get("to"), given.get("tool"), self.table)

    def _with_props(self, row: Action, players: Players) -> Players:
        """The players, with a prop for each implied part: the scene's own if it has one at hand, and else a new one."""
        players, plan = dict(players), self.plan
        for part, noun in ((part, noun) for part, noun in row.implied.items() if part not in players):
            at_hand = [plan.parent(name) for name in players.values()]
            at_hand += [name for name in plan.actors if plan.parent(name) == players["who"] and name not in plan.turns]
            own = [n for n in at_hand if n and n not in players.values() and noun in prop_of(plan.actors[n]).nouns]
            if own:
                players[part] = own[0]
            elif prop := self.bring(players["who"], noun):
                plan.actors[prop.role.name], players[part] = prop, prop.role.name
                plan.implied.add(prop.role.name)
        return players

    def _stage(self, row: Action, players: Players) -> bool:
        """Pose and place the players; False if they cannot be brought together, or the row would not show."""
        plan, anchor = self.plan, self._anchor(row, players)
        if anchor is None or any(part not in players and not each.optional for part, each in row.parts.items()):
            return False
        for part, name in players.items():
            if row.parts[part].opened and (figure := opened(plan.actors[name].figure)):
                plan.actors[name] = replace(plan.actors[name], figure=figure)
        tableau, turn = Turning(plan, self.characters.keys(), self.usual_side).solved(
            players, anchor, lambda side: self._enacted(row, players, side)
        )
        if tableau.gap > _WIDEST_MISS * float(self.performer(players["who"]).skeleton.heads[:, 1].max()):
            return False
        base, shift = tableau.placements[anchor], self._share_of_seat(players, anchor)
        plan.turns.setdefault(players[anchor], turn + base.turn)
        for part, name in players.items():
            self._dress(name, part, row, tableau, players)
            if part != anchor:
                place = tableau.placements[part]
                step = np.add(on_stage(np.subtract(place[:3], base[:3]), turn), on_stage(shift, turn + base.turn))
                support = plan.actors[name].role.support
                is_borne = part == "who" and row.bearer == anchor
                how = (support.how if support else _way_into(plan.actors[players[anchor]])) if is_borne else None
                plan.fix(
                    name, players[anchor], (step[0].item(), step[1].item(), step[2].item()), turn + place.turn, how
                )
        if tableau.lines and shift[2] >= 0:  # of two riders, the one in front has the reins
            self.cords[players["who"]] = tuple(c._replace(end=(*c.end[:2], c.end[2] - shift[2])) for c in tableau.lines)
        return True

    def _anchor(self, row: Action, players: Players) -> Part | None:
        """The part to whose player the others are fixed; None if two of them already have their places."""
        plan, company = self.plan, set(players.values())
        placed = [part for part, name in players.items() if plan.is_committed(name, company)]
        if len(company) < len(players) or len(placed) > 1:
            return None
        anchor = placed[0] if placed else row.bearer
        if anchor not in players:
            return None
        name = players[anchor]
        is_on_the_ground = plan.actors[name].role.stance in ("land", "water", "at")
        if anchor not in ("who", row.bearer) and not (is_on_the_ground and _stays_down(row.parts[anchor])):
            return None
        others = [part for part in players if part not in ("who", anchor) and players[part] in self.characters]
        if any(players[part] in self._roles_played for part in others) or company & set(plan.line_of(name)[1:]):
            return None
        is_busy = anchor != "who" and name in self._roles_played and _has_contact(row, anchor)
        return None if is_busy else anchor

    def _enacted(self, row: Action, players: Players, side: int) -> Tableau:
        given = self._participants(players)
        what, to, tool, seat = (given.get(part) for part in ("what", "to", "tool", "seat"))
        return enact(row, self.performer(players["who"]), what, to, tool, seat, mirrored=side < 0)

    def _share_of_seat(self, players: Players, anchor: Part) -> tuple[float, float, float]:
        """The step from the middle of a seat to this one's place on it, in the seat's frame."""
        seat, plan = players[anchor], self.plan
        count = sum(plan.parent(name) == seat and plan.actors[name].role.stance != "at" for name in self.characters)
        if anchor == "who" or plan.parent(players["who"]) != seat or count < 2:
            return 0.0, 0.0, 0.0
        place, prop = self._seated[seat] - (count - 1) / 2, prop_of(plan.actors[seat])
        self._seated[seat] += 1
        if prop.width < _ABREAST * (count - 0.5) and prop.depth > prop.width:
            return 0.0, 0.0, -place * _PILLION
        return place * min(_ABREAST, max(prop.width / count, _PILLION)), 0.0, 0.0

    def _dress(self, name: str, part: Part, row: Action, tableau: Tableau, players: Players) -> None:
        """Give a player the posture or the tilt of its part, unless it has one that an earlier action needs."""
        actor, tag = self.plan.actors[name], f"{row.name}:{part}"
        if name not in self.characters:
            figure = (
                actor.figure if actor.figure.part else replace(tilted(actor.figure, tableau.placements[part]), part=tag)
            )
            self.plan.actors[name] = replace(actor, figure=figure)
        elif part == "who" or name not in self._roles_played:
            self._roles_played[name] = row, part, players
            self._pose(name, tableau.postures[part], tag)

    def _pose(self, name: str, posture: Posture, tag: str) -> None:
        character = self.characters[name]
        figure = solid_figure(FigureState(self.asset, character.look, posture))
        reason = f"a figure, look {character.number}" + f", as {' of '.join(tag.split(':')[::-1])}" * bool(tag)
        figure = replace(figure, part=f"{character.tag} {tag}".strip())
        self.plan.actors[name] = replace(self.plan.actors[name], figure=figure, reason=reason, stands_in=False)


def _way_into(seat: Actor) -> How:
    return "in" if seat.role.noun.kind in ("vehicle", "structure") and seat.figure.offers("in") else "on"


def _is_of_the_body_alone(deed: Deed) -> bool:
    return len(deed.players) == 1 and not deed.action.implied and not deed.action.seated


def _less(deed: Deed, players: Players) -> Deed:
    return replace(deed, players={part: name for part, name in deed.players.items() if name in players.values()})


def _stays_down(directions: Directions) -> bool:
    return directions.place is None or directions.place.grounded or directions.place.at == "ground"


def _has_contact(row: Action, part: Part) -> bool:
    return touches(row.who, part, "between") or touches(row.parts[part], *row.parts, "between")
