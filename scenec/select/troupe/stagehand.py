"""Putting one row on the stage: its props are brought, its people posed, and all are fixed to one another."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from msgspec import Struct, field

from scenec.assets.records import Triple
from scenec.base.records import replace
from scenec.knowledge.actions import ROLES, Action
from scenec.knowledge.actions import Role as Part
from scenec.knowledge.actions.contacts import hands_in_use, has_contact, is_tipped, stays_down
from scenec.knowledge.deeds import comes_in_childrens_sizes
from scenec.knowledge.relation_kinds import How
from scenec.knowledge.relations import SEATING
from scenec.select.cast import Actor
from scenec.select.troupe.company import Company, Played
from scenec.select.troupe.deeds import Players
from scenec.select.troupe.floor_plan import on_stage
from scenec.select.troupe.props import (
    as_acted_on,
    fit_for_hands,
    fit_for_user,
    furniture_scale,
    matching,
    nouns_of,
    opened,
    prop_name,
    prop_of,
)
from scenec.select.troupe.seating import place_on, step_to_the_wheel
from scenec.select.troupe.sites import fellows_of, things_at_hand, will_do
from scenec.select.troupe.turning import Turning
from scenec.stage.acting.anatomy import anatomy_of
from scenec.stage.acting.enact import enact, hands_moved
from scenec.stage.acting.records import Placement, Tableau

_WIDEST_MISS = 0.07  # of the actor's height; past this a contact is plainly not made
_DEEPEST_OVERLAP = 0.25  # metres, summed over the body; past this it is plain to see
_ELBOW_ROOM = 0.45  # metres between a newcomer and anyone else of a tableau
_KNEE_ROOM = 0.25  # the same, on or at one thing
_OTHER_APPROACHES = (150, -70, 70)  # degrees round a thing at which someone else is already busy
_OTHER_LANES = ((0.3, 0.5), (-0.3, 0.95), (0.2, 1.4), (-0.2, 1.85))  # aside and farther off, in body heights
_SIDE_ON = 90  # degrees
_HANDY = "site.handy"
_OTHER_SIDE = {"l": "r", "r": "l"}


class Stagehand(Struct):
    company: Company
    bring: Callable[[str, str, str, bool], Actor | None]  # a prop, from its name, noun, owner and whether it is tipped
    usual_side: int
    seated: Counter[str] = field(default_factory=Counter)  # how many sit on each seat so far
    cramped: list[tuple[str, str]] = field(
        default_factory=list
    )  # each actor, and what is passed through in their tableau

    def with_own_props(self, row: Action, players: Players) -> Players:
        """The players, with the scene's own thing for each implied part that has one at hand."""
        players, plan, who = dict(players), self.company.plan, players["who"]
        for part in (part for part in row.implied if part not in players):
            loads = [name for name in plan.actors if plan.parent(name) in players.values() and name not in plan.turns]
            near = [
                name
                for name in (*plan.handled[who], *things_at_hand(plan, who))
                if name not in plan.turns or part == "site"
            ]
            seats = map(plan.parent, players.values())
            fellows = [name for name in fellows_of(plan, players.get("what")) if name not in plan.turns]
            at_hand = (name for name in (*seats, *loads, *near, *fellows) if name and name not in players.values())
            alike = fellows if row.implied[part] == row.implied.get("what") else ()  # as the balls of a juggler are
            if own := next((name for name in at_hand if name in alike or will_do(plan, name, row.parts[part])), None):
                players[part] = own
        return players

    def stage(self, row: Action, players: Players, side: int = 0) -> Players | None:
        """Pose and place the players, and return those who have a part. None if the row would not show.

        `side` is 1 if the actor must face the right, and -1 if the left.
        """
        plan, before = self.company.plan, dict(self.company.plan.actors)
        players = {part: name for part, name in self._with_props(row, players).items() if part in row.parts}
        board = plan.parent(players["who"])
        if board and board == players.get("what") and not stays_down(row.parts["what"]) and board not in plan.turns:
            plan.take_up(players["who"], board)
        anchor, sides = self._anchor(row, players), self._sides(row, players, side)
        if anchor and sides and all(part in players or each.optional for part, each in row.parts.items()):
            self._open(row, players)
            for way in self._approaches(row, players, anchor):
                tableau, turn, faced = self._solved(way, players, anchor, sides)
                if self._is_sound(tableau, turn, players, anchor):
                    self._dress(way, tableau, players, faced)
                    self._fix(way, tableau, turn, players, anchor)
                    if tableau.overlap > _DEEPEST_OVERLAP:
                        self.cramped.append((players["who"], players.get(tableau.overlapped, players["who"])))
                    return players
        plan.actors, plan.implied = before, plan.implied & before.keys()
        return None

    def _with_props(self, row: Action, players: Players) -> Players:
        players, plan, who = self.with_own_props(row, players), self.company.plan, players["who"]
        for part in (part for part in row.implied if part not in players):
            nouns, tips = (row.implied[part], *row.parts[part].nouns), is_tipped(row.parts[part])
            props = (self.bring(prop_name(who, noun, plan.actors), noun, who, tips) for noun in nouns)
            if prop := next(filter(None, props), None):
                prop = replace(prop, figure=prop.figure.scaled(row.parts[part].size))
                if row.parts[part].matches and "what" in players:
                    prop = matching(prop, plan.actors[players["what"]])
                plan.actors[prop.role.name], players[part] = prop, prop.role.name
                plan.implied.add(prop.role.name)
        for name in (players[part] for part in ("what", "tool") if part in players and players[part] not in plan.turns):
            plan.actors[name] = fit_for_user(fit_for_hands(plan.actors[name]), self._stature(who), name in plan.implied)
        if "site" in players and players["site"] not in plan.turns:
            if players["site"] not in plan.implied:
                plan.actors[players["site"]] = fit_for_user(plan.actors[players["site"]], self._stature(who))
            self._size_for(who, [players[part] for part in ("site", "seat") if part in players])
        self._match_chairs(row, players)
        return players

    def _match_chairs(self, row: Action, players: Players) -> None:
        """A chair that is brought to a child's table is a child's too."""
        plan = self.company.plan
        share = min(plan.actors[players["site"]].figure.scale, 1.0) if "site" in players and row.who.rests else 1.0
        for name in (name for name in players.values() if name in plan.implied and name not in plan.turns):
            chair = plan.actors[name]
            if "seat" in chair.role.noun.traits and chair.figure.scale > share:
                plan.actors[name] = replace(chair, figure=chair.figure.scaled(share / chair.figure.scale))

    def _size_for(self, who: str, furniture: Sequence[str]) -> None:
        """A child is brought a child's table and chair, or only their head would show over it."""
        company, plan = self.company, self.company.plan
        is_brought = plan.implied.issuperset(furniture)
        if not (is_brought or all(_may_be_a_childs(plan.actors[name]) for name in furniture)):
            return
        users = [who] if is_brought else company.characters  # the scene's own suits the tallest
        share = furniture_scale(max(map(self._stature, users)))
        for name in furniture:
            plan.actors[name] = replace(plan.actors[name], figure=plan.actors[name].figure.scaled(share))

    def _stature(self, who: str) -> float:
        return anatomy_of(self.company.performer(who).skeleton).stature

    def _open(self, row: Action, players: Players) -> None:
        actors = self.company.plan.actors
        for part, name in players.items():
            if row.parts[part].opened and (figure := opened(actors[name].figure)):
                actors[name] = replace(actors[name], figure=figure)

    def _fixed(self, players: Players) -> dict[Part, Placement]:
        """Where those are who already share a tableau with the actor."""
        plan, who = self.company.plan, players["who"]
        others = {part: name for part, name in players.items() if part != "who" and name in plan.turns}
        return {
            part: plan.placement(name, who)
            for part, name in others.items()
            if who in plan.turns and plan.bearer(name) == plan.bearer(who)
        }

    def _anchor(self, row: Action, players: Players) -> Part | None:
        """The part to whose player the others are fixed; None if two of them already have their places."""
        plan, names, fixed = self.company.plan, set(players.values()), self._fixed(players)
        placed = [part for part, name in players.items() if plan.is_committed(name, names) and part not in fixed]
        anchor = placed[0] if placed else row.bearer
        if len(names) < len(players) or len(placed) > 1 or anchor not in players:
            return None
        if not all(stays_down(row.parts[part]) for part in fixed):
            return None
        name = players[anchor]
        is_a_seat = anchor == row.bearer != "who" and row.parts[anchor].implied
        if is_a_seat and name in self.company.characters:  # nobody is a bathtub
            return None
        if anchor == "site" and plan.actors[name].role.stance in (
            "on",
            "wall",
        ):  # the actor would stand up there with it
            return None
        is_on_the_ground = plan.actors[plan.bearer(name)].role.stance in ("land", "water", "at")
        if anchor not in ("who", row.bearer) and not (is_on_the_ground and stays_down(row.parts[anchor])):
            return None
        return None if (names - {players[part] for part in fixed}) & set(plan.line_of(name)[1:]) else anchor

    def _sides(self, row: Action, players: Players, side: int) -> list[int]:
        """The ways that the actor can face without taking a hand that an earlier action needs."""
        company = self.company

        def is_possible(each: int) -> bool:
            return all(
                company.hands[name].isdisjoint(_mirrored(hands_moved(row, part), each))
                for part, name in players.items()
                if company.keeps_posture(name)
            )

        return [each for each in ((side,) if side else (1, -1)) if is_possible(each)]

    def _approaches(self, row: Action, players: Players, anchor: Part) -> Iterator[Action]:
        """The row, and then the same from other sides of a thing that is already on the stage."""
        part, place = row.parts[anchor], row.parts[anchor].place
        yield row
        if anchor == "who" or not place or players[anchor] not in self.company.plan.turns:
            return
        x, y, z = place.by
        round_it = (replace(place, turn=place.turn + degrees) for degrees in _OTHER_APPROACHES)
        behind = (replace(place, by=(x + aside, y, z + back)) for aside, back in _OTHER_LANES)
        for other in round_it if anchor == row.bearer or has_contact(row, anchor) else behind:
            yield replace(row, **{anchor: replace(part, place=other)})

    def _solved(self, row: Action, players: Players, anchor: Part, sides: list[int]) -> tuple[Tableau, float, int]:
        company, fixed = self.company, self._fixed(players)
        who, given = company.performer(players["who"]), company.participants(players)

        def solve(side: int) -> Tableau:
            what, to, tool, seat, site = (given.get(part) for part in ROLES[1:])
            return enact(row, who, what, to, tool, seat, site, side < 0, fixed)

        return Turning(company.plan, company.characters.keys(), self.usual_side).solved(players, anchor, solve, sides)

    def _is_sound(self, tableau: Tableau, turn: float, players: Players, anchor: Part) -> bool:
        """Whether every contact is made, and nobody is put where someone else already stands."""
        company, plan, name = self.company, self.company.plan, players[anchor]
        if tableau.gap > _WIDEST_MISS * float(company.performer(players["who"]).skeleton.heads[:, 1].max()):
            return False
        is_borne = anchor == tableau.bearer != "who"
        if name not in plan.turns or (is_borne and plan.parent(players["who"]) == name and self._aboard(name) > 1):
            return True  # each is given a share of the seat
        there = (each for each in company.characters if each in plan.turns and each not in players.values())
        taken = [plan.position(each) for each in there if plan.bearer(each) == plan.bearer(name)]
        newcomers = [part for part in tableau.postures if players[part] not in plan.turns]
        places = [plan.position(name) + _step(tableau, anchor, part, turn) for part in newcomers]
        return all(
            math.dist(place, other) >= (_KNEE_ROOM if is_borne else _ELBOW_ROOM) for place in places for other in taken
        )

    def _dress(self, row: Action, tableau: Tableau, players: Players, side: int) -> None:
        """Give each player the posture or the tilt of its part."""
        company = self.company
        for part, name in players.items():
            actor, tag = company.plan.actors[name], f"{row.name}:{part}"
            if name in company.characters:
                needs = hands_moved if company.keeps_posture(name) else hands_in_use
                kept = company.hands[name] if company.keeps_posture(name) else frozenset()
                company.hands[name] = kept | _mirrored(needs(row, part), side)
                company.played.setdefault(name, []).append(Played(row, part, players))
                company.pose(name, tableau.postures[part], tag)
            elif not actor.figure.part:
                figure = replace(as_acted_on(actor, row.parts[part], tableau.placements[part], side), part=tag)
                company.plan.actors[name] = replace(actor, figure=figure)

    def _fix(self, row: Action, tableau: Tableau, turn: float, players: Players, anchor: Part) -> None:
        plan, name, settled = self.company.plan, players[anchor], {anchor, *self._fixed(players)}
        shift = self._share_of_seat(row, players, anchor, tableau.view)
        plan.turns.setdefault(name, turn + tableau.placements[anchor].turn)
        origin = plan.position(name) + on_stage(shift, plan.turns[name])
        supports = {part: self._support(row, players, part, anchor) for part in players if part not in settled}
        for part in sorted(supports, key=lambda part: supports[part][0] not in plan.turns):
            parent, how = supports[part]
            x, y, z = (origin + _step(tableau, anchor, part, turn) - plan.position(parent)).round(4).tolist()
            plan.fix(players[part], parent, (x, y, z), turn + tableau.placements[part].turn, how)
        if shift[2] >= 0:  # of two riders, the one in front has the reins
            cords = (cord._replace(end=(*cord.end[:2], cord.end[2] - shift[2])) for cord in tableau.lines)
            self.company.cords[players["who"]] += cords

    def _support(self, row: Action, players: Players, part: Part, anchor: Part) -> tuple[str, How | None]:
        """What a player is to be fixed to, and how, if not as its height says."""
        plan, name = self.company.plan, players[anchor]
        said = plan.actors[players[part]].role.support
        if part == "who" and row.bearer == anchor != "site":
            return name, said.how if said else _way_into(plan.actors[name])
        if said and said.parent == name and anchor in ("site", "seat") and said.how in SEATING:
            return name, said.how
        place = row.parts[part].place
        if anchor == "site" and part == "who" and stays_down(row.parts[anchor]):
            return name, "with"
        if anchor == "site" and place and place.at == _HANDY:
            return name, "on" if plan.actors[name].figure.offers("on") else None
        return plan.bearer(name) if stays_down(row.parts[part]) else name, None

    def _aboard(self, seat: str) -> int:
        """How many people are said to be on or in it."""
        plan = self.company.plan
        said = (name for name in self.company.characters if plan.parent(name) == seat)
        return sum(plan.actors[name].role.stance not in ("at", "with") for name in said)

    def _share_of_seat(self, row: Action, players: Players, anchor: Part, view: float) -> Triple:
        """The step from the middle of a seat to this one's place on it, in the seat's frame."""
        seat, plan, count = players[anchor], self.company.plan, self._aboard(players[anchor])
        if row.drives and (step := step_to_the_wheel(prop_of(plan.actors[seat]))):
            return step
        if anchor in ("who", "site") or plan.parent(players["who"]) != seat or count < 2:
            return 0.0, 0.0, 0.0
        self.seated[seat] += 1
        is_inside = plan.actors[players["who"]].role.stance == "in"
        is_sideways = bool((place := row.parts[anchor].place) and abs(place.turn) == _SIDE_ON)
        x, y, z = place_on(prop_of(plan.actors[seat]), self.seated[seat] - 1, count, is_inside, is_sideways)
        return (0.0, 0.0, 0.0) if row.seats else (x * math.copysign(1, view), y, z)


def _step(tableau: Tableau, start: Part, end: Part, turn: float) -> np.ndarray:
    """From one player to another, on the stage's axes."""
    return np.array(on_stage(np.subtract(tableau.placements[end][:3], tableau.placements[start][:3]), turn))


def _mirrored(hands: frozenset[str], side: int) -> frozenset[str]:
    return hands if side > 0 else frozenset(map(_OTHER_SIDE.__getitem__, hands))


def _may_be_a_childs(furniture: Actor) -> bool:
    is_sized = furniture.figure.scale != 1 or any(look.key == "size" for look in furniture.role.thing.attributes)
    return bool(furniture.figure.solid) and not is_sized and comes_in_childrens_sizes(nouns_of(furniture))


def _way_into(seat: Actor) -> How:
    return "in" if seat.role.noun.kind in ("vehicle", "structure") and seat.figure.offers("in") else "on"
