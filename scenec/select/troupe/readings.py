"""The rows by which one deed might be shown, given where the actor rests and what else they do."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from scenec.base.records import replace
from scenec.knowledge import deeds as words
from scenec.knowledge.actions import ROLES, Action, Table, action_for
from scenec.knowledge.actions import Role as Part
from scenec.knowledge.actions.combining import (
    on_a_site,
    on_all_fours,
    on_the_wall,
    while_moving,
    while_resting,
    with_receiver,
)
from scenec.knowledge.actions.contacts import hands_in_use, has_contact, stays_down
from scenec.knowledge.poses import KNEELING
from scenec.select.troupe import sites
from scenec.select.troupe.deeds import Deed, Players
from scenec.select.troupe.props import nouns_of
from scenec.select.troupe.stagehand import Stagehand
from scenec.stage.acting.enact import suited

_KNEE_HIGH = 0.45  # metres


class Reading(NamedTuple):
    row: Action
    players: Players
    also: tuple[Deed, ...] = ()  # the other deeds that it shows


class Reader(Struct, frozen=True):
    stagehand: Stagehand
    table: Table
    poses: Sequence[Deed]  # the deeds of the whole body alone, such as running
    rests: Mapping[str, Deed]

    def readings(self, deed: Deed) -> Iterator[Reading]:
        """The best first."""
        company, plan = self.stagehand.company, self.stagehand.company.plan
        is_in_the_air = "what" in deed.players and plan.actors[deed.players["what"]].role.medium == "air"
        way = (is_in_the_air and self._suited(deed.action, dict(deed.players))) or deed.action
        lifts = bool(way.what and way.what.place and not way.what.place.grounded)
        players = {
            part: name for part, name in deed.players.items() if plan.can_meet(deed.who, name, lifts and part == "what")
        }
        if what := deed.players.get("what"):
            is_far = plan.actors[what].role.medium == "wall" and (deed.action.afar or deed.is_a_look)
            is_far = is_far or (is_in_the_air and deed.action.aloft and (way.aloft or not lifts))
            if "what" not in players or is_far:
                return
        players = self._with_its_tool(deed.action, players)
        resting = None if company.keeps_posture(deed.who) else self.rests.get(deed.who)
        if resting is deed:
            found = [Reading(row, players)] if (row := self._suited(deed.action, players)) else []
        else:
            found = list(self._at_each_site(deed.action, players, resting))
        for reading in found:
            seated = self._seated(reading, resting) if resting and resting is not deed else reading
            if seated and (seated.row.seated or not company.keeps_posture(deed.who)):
                whole = self._moving(self._crawling(self._received(seated), deed), deed, is_resting=resting is not None)
                yield whole
                yield from self._lowered(whole)

    def _with_its_tool(self, action: Action, players: Players) -> Players:
        """The players, with a thing that one of them has as the tool, if the row is done another way with that."""
        plan, who = self.stagehand.company.plan, players["who"]
        wanted = {noun for variant in action.instead if variant.role == "tool" for noun in variant.nouns}
        own = (
            *(name for name in plan.actors if plan.parent(name) in players.values()),
            *sites.things_at_hand(plan, who),
        )
        free = (name for name in own if name not in players.values() and name not in plan.turns)
        tool = next((name for name in free if not wanted.isdisjoint(nouns_of(plan.actors[name]))), None)
        return {"tool": tool, **players} if tool else players

    def _lowered(self, reading: Reading) -> Iterator[Reading]:
        """The same with the other person kneeling, and then sitting, so that a child can reach them."""
        company, row, other = self.stagehand.company, reading.row, reading.players.get("what", "")
        is_free = other in company.characters and not company.keeps_posture(other) and other not in self.rests
        if is_free and row.what and _is_only_standing(row, "what") and has_contact(row, "what"):
            for pose in filter(None, (action_for(KNEELING, self.table), self.table[words.SITTING_LOW])):
                yield reading._replace(row=while_moving(row, pose, "what"))

    def _suited(self, row: Action, players: Players) -> Action | None:
        company = self.stagehand.company
        given = company.participants(players)
        what, to, tool, seat, site = (given.get(part) for part in ROLES[1:])
        found = suited(row, company.performer(players["who"]), what, to, tool, self.table, seat, site)
        return self._in_own_seat(found, players) if found and found.seats and "what" in players else found

    def _in_own_seat(self, row: Action, players: Players) -> Action | None:
        """The first seat is for one who is said to ride, and else for the tallest. None if no seat is left."""
        company, plan = self.stagehand.company, self.stagehand.company.plan
        aboard = [plan.actors[name].role for name in company.characters if plan.parent(name) == players["what"]]
        names = [role.name for role in sorted(aboard, key=lambda role: (role.stance != "riding", -role.extent))]
        number = names.index(players["who"]) if players["who"] in names else 0
        return replace(self.table[row.seats[number]], seats=row.seats) if number < len(row.seats) else None

    def _at_each_site(self, action: Action, players: Players, resting: Deed | None) -> Iterator[Reading]:
        plan = self.stagehand.company.plan
        seat: Players = {"seat": resting.players["what"]} if resting and "what" in resting.players else {}
        takes_any_site = any(each.role == "site" and each.kind == "thing" for each in action.instead)
        vessel = sites.beneath(plan, players)
        takes_any_site &= not (vessel and plan.actors[vessel].role.stance == "on")  # one stands at the table under it
        for cast in _unique(players if takes_any_site else sites.with_its_dish(plan, players), players):
            for site in sites.sites_for(plan, cast):
                if reading := self._at(action, {**seat, **cast, "site": site}):
                    yield reading
            elsewhere = _without(cast, "site")
            if row := self._suited(action, seat | elsewhere):
                is_hung = "what" in cast and plan.actors[cast["what"]].role.stance == "wall"
                yield Reading(on_the_wall(row) if is_hung else row, elsewhere)

    def _at(self, action: Action, players: Players) -> Reading | None:
        company, site = self.stagehand.company, players["site"]
        row, cast = self._suited(action, players), _without(players, "seat")
        is_beneath = sites.beneath(company.plan, cast) == site
        if row and row.site and sites.will_do(company.plan, site, row.site):
            is_shared = is_beneath and cast["what"] in company.plan.turns and "what" in row.implied
            return Reading(row, _without(cast, "what") if is_shared else cast)
        if row is None or not is_beneath:
            return None
        if cast["what"] in company.characters:  # they are seated first, and come at where they sit
            return Reading(row, _without(cast, "site"))
        if (
            row.what and stays_down(row.what) and not has_contact(row, "what")
        ):  # to point at a cat in a tree is to point at the tree
            whole: Players = {**_without(cast, "site"), "what": site}
            return Reading(self._suited(action, whole) or row, whole)
        raised = on_a_site(row, company.plan.actors[site].figure.height > _KNEE_HIGH)
        return Reading(raised, cast) if raised else None

    def _seated(self, reading: Reading, resting: Deed) -> Reading | None:
        """The reading, done where the actor rests."""
        row, (seat, site) = reading.row, (resting.players.get("what"), resting.players.get("site"))
        players = self.stagehand.with_own_props(row, reading.players)
        if row.seat and "seat" not in reading.players and seat not in reading.players.values():
            fits = seat is None or sites.will_do(self.stagehand.company.plan, seat, row.seat)
            return Reading(row, {**reading.players, **({"seat": seat} if seat else {})}, (resting,)) if fits else None
        if seat and seat in players.values():
            return Reading(row, players, (resting,))
        below = self._suited(resting.action, dict(resting.players))
        both = while_resting(row, below) if below else None
        beneath: dict[Part, str | None] = {"seat": seat, "site": site}
        taken = {part: name for part, name in beneath.items() if name}
        return Reading(both, {**reading.players, **taken}, (resting,)) if both else None

    def _received(self, reading: Reading) -> Reading:
        if "to" not in reading.players or reading.row.to:
            return reading
        return reading._replace(row=with_receiver(reading.row, self.table[words.RECEIVING]))

    def _crawling(self, reading: Reading, deed: Deed) -> Reading:
        """The reading with each baby on all fours who would be on foot, unless it is said to walk or run."""
        row, actors = reading.row, self.stagehand.company.plan.actors
        for part, name in reading.players.items():
            role = actors[name].role
            if part in row.parts and role.noun.kind == "person" and words.cannot_stand(role.noun):
                said = role.looks | (deed.words if part == "who" else set())
                goes = words.ON_FOOT.intersection(row.parts[part].also) and words.ON_FOOT.isdisjoint(said)
                if goes and not hands_in_use(row, part) and (crawl := action_for(words.CRAWLING, self.table)):
                    row = on_all_fours(row, crawl, part)
        return reading._replace(row=row)

    def _moving(self, reading: Reading, deed: Deed, is_resting: bool) -> Reading:
        """The reading, with each of its people in the pose that is said of them, as far as the row allows."""
        company, row, also = self.stagehand.company, reading.row, list(reading.also)
        for part, name in reading.players.items():
            pose = next((pose for pose in self.poses if pose.who == name and pose is not deed), None)
            if pose is None or part not in row.parts or company.keeps_posture(name):
                continue
            is_free = row.seated and not is_resting if part == "who" else _is_only_standing(row, part)
            if not pose.words.isdisjoint(row.parts[part].also):
                also.append(pose)
            elif is_free and (below := self._suited(pose.action, {"who": name})):
                row = while_moving(row, below, part)
                also.append(pose)
        return Reading(row, reading.players, tuple(also))


def _is_only_standing(row: Action, part: Part) -> bool:
    own = row.parts[part]
    is_upright = not (own.pitch or own.rests) and own.left_foot.at == own.right_foot.at == "ground"
    return is_upright and own.place is not None and own.place.grounded


def _without(players: Players, part: Part) -> Players:
    return {each: name for each, name in players.items() if each != part}


def _unique(first: Players, second: Players) -> list[Players]:
    return [first] if first == second else [first, second]
