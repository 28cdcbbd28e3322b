"""Turning each person's deeds into a tableau, as far as one body and the rest of the scene allow."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from scenec.base.records import replace
from scenec.ir import Relation
from scenec.knowledge import deeds as words
from scenec.knowledge.actions import Action, Table, action_for
from scenec.knowledge.actions.combining import at_the_bedside
from scenec.knowledge.actions.contacts import has_contact, touches
from scenec.knowledge.actions.variety import varied
from scenec.knowledge.poses import SITTING, STANDING
from scenec.select.troupe import sites
from scenec.select.troupe.deeds import Deed, Players
from scenec.select.troupe.readings import Reader, Reading
from scenec.select.troupe.stagehand import Stagehand
from scenec.stage.acting.enact import enact


class Director:
    def __init__(self, stagehand: Stagehand, table: Table, deeds: Sequence[Deed], rests: Mapping[str, Deed]) -> None:
        self.company, self.plan = stagehand.company, stagehand.company.plan
        self.shown: list[Deed] = []
        self.from_afar: list[Deed] = []  # those of them whose actor has still to be turned toward the other
        self._stagehand, self._table, self._deeds = stagehand, table, deeds
        self._poses = [deed for deed in deeds if _is_of_the_body_alone(deed)]
        self._rests = {**rests, **self._seats_at_tables(rests)}
        self._reader = Reader(stagehand, table, self._poses, self._rests)
        for deed in deeds:
            self.plan.handled[deed.who] += [name for name in deed.players.values() if name != deed.who]
        self._at_hand = {who: sites.things_at_hand(self.plan, who) for who in self.company.characters}
        self._times_done: Counter[str] = Counter()
        self._sitters: dict[str, list[str]] = defaultdict(list)  # by their table

    def direct(self) -> None:
        """Enact the deeds, those that take the most first. Whoever is left rests, or stands at ease."""
        for deed in (deed for deed in self._rests.values() if deed.players.get("what") in self.company.characters):
            self._sit_on_lap(deed)
        self._perform_in_pairs()
        for deed in sorted(self._deeds, key=self._urgency):
            if self._is_already_shown(deed):
                self.shown.append(deed)
            elif not self._perform(deed):
                self._perform_from_afar(deed)
        for who in self.company.characters:
            self._settle(who)
        self.shown += [deed for deed in self._deeds if deed not in self.shown and self._is_already_shown(deed)]
        for who in self.company.characters.keys() - self.company.played.keys():
            self._stand_at_ease(who)
        self.company.make_room()

    def is_seated(self, resting: Deed) -> bool:
        """Whether the two are in one tableau, or the person only stands there, as was said."""
        who, seat, plan = resting.who, resting.players["what"], self.plan
        return STANDING in resting.words or (who in plan.turns and plan.bearer(who) == plan.bearer(seat))

    def _urgency(self, deed: Deed) -> tuple[bool, bool, bool, int, int]:
        """A look takes nothing from any other deed, and a pose is mostly shown along with one."""
        is_a_pose = deed in self._poses
        others = len(deed.action.who.also) * is_a_pose  # skipping with a rope shows skipping too
        return deed.is_a_reaction, deed.is_a_look, is_a_pose, -len(self.company.people_in(deed.players)), -others

    def _seats_at_tables(self, rests: Mapping[str, Deed]) -> dict[str, Deed]:
        """For those who sit by a table: a place at it, on their own chair or on one that is brought."""
        row, found = self._table[words.SITTING_AT], {}
        assert row.site
        assert row.what
        sitting = {pose.who for pose in self._poses if SITTING in pose.words and pose.who not in rests}
        for who in (who for who in self.company.characters if who in sitting or who in rests):
            seat = rests[who].players["what"] if who in rests else None
            tables = [name for name in sites.things_at_hand(self.plan, who) if sites.will_do(self.plan, name, row.site)]
            if tables and (seat is None or (sites.will_do(self.plan, seat, row.what) and _sits(rests[who]))):
                players: Players = {"who": who, "site": tables[0]}
                found[who] = Deed(row, players | {"what": seat} if seat else players, words=frozenset([SITTING]))
        return found

    def _sit_on_lap(self, deed: Deed) -> None:
        """The row poses both, so it comes before the bearer is seated alone."""
        if self._perform(deed):
            self.shown.append(Deed(deed.action, {"who": deed.players["what"]}, words=frozenset([SITTING])))

    def _perform_in_pairs(self) -> None:
        """Two who do the same to one thing, such as carrying a table, take one row between them."""
        shared: dict[tuple[str, str], list[Deed]] = defaultdict(list)
        for deed in (each for each in self._deeds if each.action.joint and each.players.keys() == {"who", "what"}):
            shared[deed.action.joint, deed.players["what"]] += [deed] * (deed.who not in self._rests)
        for (name, what), deeds in ((key, deeds) for key, deeds in shared.items() if len(deeds) > 1):
            if self._perform(Deed(self._table[name], {"who": deeds[0].who, "what": what, "to": deeds[1].who})):
                self.shown += deeds[:2]

    def _settle(self, who: str) -> None:
        if who in self._rests and not self.company.keeps_posture(who):
            self._perform(self._rests[who])

    def _is_already_shown(self, deed: Deed) -> bool:
        """Two who hug each other are one tableau, and one who holds what they read needs no second."""
        held = [name for role, name in deed.players.items() if role != "who"]
        is_in_hand = bool(held) and all(self.plan.actors[name].role.stance == "held" for name in held)
        for row, part, players in self.company.played.get(deed.who, ()):
            is_same = deed.action.name in row.name.split("+")
            is_mutual = row.name == deed.action.name and touches(row.parts[part], "who", "between")
            is_mutual |= bool(deed.action.mutual) and part == "what" and self._is_returned(deed)
            is_shown = is_same or deed.is_a_look or (deed.is_holding and is_in_hand) if part == "who" else is_mutual
            is_shown |= not deed.words.isdisjoint(row.parts[part].also)
            is_shown |= deed.is_a_reaction and deed.said is None and words.CRAWLING in row.parts[part].also
            if is_shown and set(deed.players.values()) <= set(players.values()):
                return True
        return deed in self.shown

    def _perform(self, deed: Deed) -> bool:
        if self._shares_a_seat(deed) and deed.action.seated:
            self._settle(deed.who)
        for reading in self._reader.readings(self._in_own_way(deed)):
            row, side = self._fitted(reading)
            if not self._would_intrude(deed, row) and (players := self._stagehand.stage(row, reading.players, side)):
                self._times_done[deed.action.name] += 1
                if row.site and row.who.rests:
                    self._sitters[players["site"]].append(deed.who)
                self.shown += [*reading.also, self._as_far_as_shown(deed, players)]
                return True
        return False

    def _shares_a_seat(self, deed: Deed) -> bool:
        """Whether it is done to someone on the same bench or at the same table, so that both must first sit down."""
        places = [
            rest.players.get("site", rest.players.get("what"))
            for name in self.company.people_in(deed.players)
            if (rest := self._rests.get(name))
        ]
        return deed.who in self._rests and places[0] in places[1:]

    def _in_own_way(self, deed: Deed) -> Deed:
        """Of several who do the same alone, each takes the next of the rows that it varies by."""
        if deed.action.mutual and "what" in deed.players and self._is_returned(deed):
            return replace(deed, action=self._table[deed.action.mutual])
        if deed.action.after and self._times_done[deed.action.name]:
            return replace(deed, action=self._table[deed.action.after]) if self._is_shared(deed) else deed
        ways = (deed.action.name, *deed.action.varies)
        way = ways[self._times_done[deed.action.name] % len(ways)]
        return deed if way == ways[0] or len(deed.players) > 1 else replace(deed, action=self._table[way])

    def _is_shared(self, deed: Deed) -> bool:
        """Whether someone is already shown doing the same to the same."""
        what = deed.players.get("what")
        return any(each.action is deed.action and each.players.get("what") == what for each in self.shown)

    def _is_returned(self, deed: Deed) -> bool:
        """Whether the other does the same to the actor."""
        if not isinstance(deed.said, Relation) or deed.said.subject == deed.said.object:
            return True
        back = {"who": deed.players.get("what"), "what": deed.who}
        return any(other.action is deed.action and other.players == back for other in self._deeds)

    def _fitted(self, reading: Reading) -> tuple[Action, int]:
        """The row for these very people, and the side that the actor must face, if any."""
        row, company = self._leaving_a_hand(reading), self.company
        players = self._stagehand.with_own_props(row, reading.players)
        for part, name in players.items():
            seat = self._rests[name].players.get("what") if name in self._rests else None
            if part != "who" and part in row.parts and name in company.characters and seat not in players.values():
                self._settle(name)
                below = company.performer(name).seat
                row = at_the_bedside(row, part) if below and words.is_bed(below[0].nouns) else row
        if any(each.row.name == row.name for played in company.played.values() for each in played):
            row = varied(row, company.characters[players["who"]].number)
        site = players.get("site")
        sitters = [who for who, things in self._at_hand.items() if site in things]
        if site and row.site and row.who.rests and len(sitters) > 1:
            return sites.at_a_place(row, len(self._sitters[site]), sitters)
        return row, int(row.one_way and not self.plan.actors[players["who"]].role.thing.facing)

    def _leaving_a_hand(self, reading: Reading) -> Action:
        """The row, or else one for a single hand, if the thing is small and the actor holds another too."""
        row, who = reading.row, reading.players["who"]
        held = {deed.players.get("what") for deed in self._deeds if deed.who == who and deed.is_holding}
        if row.name in words.IN_ONE_HAND and len(held) > 1 and self.plan.is_small(reading.players["what"]):
            return self._table[words.IN_ONE_HAND[row.name]]
        return row

    def _would_intrude(self, deed: Deed, row: Action) -> bool:
        """One who only looks or points is left to layout where the other is busy, so as not to stand in the way."""
        what = deed.players.get("what")
        if what not in self.plan.turns or "what" not in row.parts or has_contact(row, "what"):
            return False
        is_apart = deed.who not in self.plan.turns or self.plan.bearer(deed.who) != self.plan.bearer(what)
        return is_apart and bool(deed.is_a_look or deed.action.afar)

    def _as_far_as_shown(self, deed: Deed, players: Players) -> Deed:
        """The deed, less those who have no part. What is on a plate or in a pram goes along with it."""
        carriers = {name for part, name in players.items() if part != "who"}
        shown = {
            part: name
            for part, name in deed.players.items()
            if part == "who" or not carriers.isdisjoint(self.plan.line_of(name))
        }
        return deed if len(shown) == len(deed.players) else replace(deed, players=shown)

    def _perform_from_afar(self, deed: Deed) -> None:
        """Pose the actor alone, and leave it to layout to turn them toward the other."""
        if (what := deed.players.get("what")) is None:
            return
        action, is_aloft = deed.action, self.plan.actors[what].role.medium == "air"
        is_shared = self._is_shared(deed)
        name = (is_shared and action.together) or (is_aloft and action.aloft) or action.afar
        if not name:
            return
        row = self._table[name]
        if is_shared and row.what and row.what.implied:  # each has some of the same
            noun = self.plan.actors[what].role.thing.noun
            row = replace(row, what=replace(row.what, implied=noun, nouns=(row.what.implied,)))
        if self._perform(Deed(row, {"who": deed.who})):
            self.shown.append(deed)
            self.from_afar.append(deed)

    def _stand_at_ease(self, who: str) -> None:
        """Each person has their own way, which goes with their look."""
        role, number = self.plan.actors[who].role, self.company.characters[who].number
        row = action_for(SITTING if words.cannot_stand(role.noun) else STANDING, self._table)
        assert row
        is_laden = any(self.plan.parent(name) == who for name in self.plan.actors)
        row = self._table[row.varies[number % len(row.varies)]] if row.varies and not is_laden else row
        self.company.pose(who, enact(varied(row, number), self.company.performer(who)).postures["who"])


def _is_of_the_body_alone(deed: Deed) -> bool:
    return len(deed.players) == 1 and not deed.action.implied and not deed.action.seated


def _sits(resting: Deed) -> bool:
    return resting.words <= {SITTING}
