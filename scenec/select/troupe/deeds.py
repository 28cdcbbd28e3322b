"""What each person is said to do, member by member: from verbs, poses, and what they hold or rest on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from scenec.ir import Action as ThreeRoles
from scenec.ir import Attribute, Object, Ref, Relation, Scene
from scenec.ir.actions import pairs_of, with_receivers
from scenec.ir.groups import member_name, members_of
from scenec.knowledge import deeds, lexicon
from scenec.knowledge.actions import Action, Table, action_for
from scenec.knowledge.actions import Role as Part
from scenec.knowledge.actions.rows import Part as Directions
from scenec.knowledge.group_sizes import group_sizes
from scenec.knowledge.poses import SITTING
from scenec.knowledge.relation_names import HOLDING
from scenec.knowledge.relations import SEATING, is_holding, kind_of
from scenec.select.cast import Role

Players = dict[Part, str]


@dataclass(frozen=True, eq=False)
class Deed:
    action: Action
    players: Mapping[Part, str]  # the name of the role that plays each part
    said: Relation | Attribute | None = None  # None for what follows from how one thing is fixed to another
    words: frozenset[str] = field(default_factory=frozenset)  # the attributes of `who` that it shows

    @property
    def who(self) -> str:
        return self.players["who"]

    @property
    def is_holding(self) -> bool:
        return is_holding(self.said) if isinstance(self.said, Relation) else self.said is None and not self.words


def first_row(table: Table, words: Sequence[str]) -> Action | None:
    return next(filter(None, (action_for(each, table) for each in words)), None)


def verbs_of(scene: Scene, performers: Collection[str], table: Table) -> dict[Relation, Action]:
    """The row for each line in which one of these objects does something that the table has."""
    found = {}
    for line in with_receivers(scene.relations):
        things = [scene.by_id[ref.id] for ref in line.refs]
        is_done = line.quoted and not line.negated and not deeds.is_no_action(line.name.split()[0])
        if is_done and line.subject.id in performers:
            words = deeds.verb_words(line.name, things[1].noun)
            words = [f"{line.name} {line.preposition}", *words] if isinstance(line, ThreeRoles) else words
            rows = filter(None, (action_for(each, table) for each in words))
            row = next((row for row in rows if not line.second or _third_part(line) in row.parts), None)
            row = row or first_row(table, deeds.verb_words(line.name, things[1].noun))
            if not all(isinstance(each, Object) for each in things):
                row = None if line.second else first_row(table, deeds.exact_words(line.name, things[1].noun))
            if row:
                found[line] = row
    return found


def spoken_for(verbs: Collection[Relation]) -> set[Relation]:
    """The plain relations that these lines stand for."""
    return {pair for line in verbs for pair in pairs_of(line)}


def deeds_of_verbs(scene: Scene, verbs: Mapping[Relation, Action], roles: Mapping[str, Role]) -> Iterator[Deed]:
    """Groups pair off. Of several who act on one thing each takes a turn; one who acts on several takes the first."""
    sizes = group_sizes(scene)

    def names(ref: Ref) -> list[str]:
        if ref.id not in sizes:  # a region, as in "sweeping the floor"
            return []
        members = (member_name(ref.id, member, sizes[ref.id]) for member in members_of(ref, sizes))
        return [name for name in members if name in roles]

    for line, row in verbs.items():
        subjects, *others = map(names, line.refs)
        if line.subject == line.object or (not others[0] and _needs_a_partner(row)):
            subjects, others[0] = subjects[::2], subjects[1::2]
        parts: list[Part] = ["what", _third_part(line)]
        for i, who in enumerate(subjects):
            players = {part: group[i % len(group)] for part, group in zip(parts, others, strict=False) if group}
            yield Deed(
                row, {"who": who, **_as_the_row_has_them(players, row, line)}, line, frozenset(line.name.split()[:1])
            )


def deeds_of_attributes(performers: Sequence[Role], table: Table) -> Iterator[Deed]:
    """People who are each said to do what takes two, such as hugging, do it with one another."""
    waiting: dict[str, list[Role]] = defaultdict(list)
    for role in performers:
        for look in sorted(role.thing.attributes, key=lambda look: look.key == "pose"):
            is_done = look.key in ("pose", "action", "expression", "") and not deeds.is_no_action(look.value)
            row = first_row(table, [look.value, lexicon.same_attribute(look.value)]) if is_done else None
            if row and _needs_a_partner(row):
                waiting[row.name].append(role)
                if len(waiting[row.name]) == 2:
                    first, second = waiting.pop(row.name)
                    yield Deed(row, {"who": first.name, "what": second.name}, look, frozenset([look.value]))
            elif row:
                yield Deed(row, {"who": role.name}, look, frozenset([look.value]))


def deeds_of_holding(roles: Mapping[str, Role], performers: Collection[str], table: Table) -> Iterator[Deed]:
    row = action_for(HOLDING, table)
    for role in roles.values():
        is_held = role.stance == "held" and not deeds.is_worn_unless_held(role.noun)
        if row and is_held and role.support and role.support.parent in performers:
            yield Deed(row, {"who": role.support.parent, "what": role.name})


def resting_deed(role: Role, roles: Mapping[str, Role], table: Table) -> Deed | None:
    """How a person sits, lies or rides on their support; None if they merely stand there."""
    if role.support is None or role.support.how not in SEATING:
        return None
    poses = [look.value for look in role.thing.attributes if look.key == "pose"]
    words = deeds.resting_words(role.support.how, roles[role.support.parent].noun, poses)
    if not words and deeds.keeps_low(role.noun, role.looks):
        words = deeds.resting_words(role.support.how, roles[role.support.parent].noun, [SITTING])
    row = first_row(table, words)
    if row is None or row.what is None:
        return None
    return Deed(row, {"who": role.name, "what": role.support.parent}, words=frozenset(poses[:1]))


def with_burdens(scene: Scene, performers: Collection[str], table: Table) -> Scene:
    """The scene with `holding`, and being on someone's shoulders or in their arms, said as the bearer's verb."""
    owners = {r.object.id: r.subject for r in scene.relations if kind_of(r).owns and r.subject.id in performers}
    borne: dict[tuple[Ref, Ref], Relation] = {}
    replaced = set()
    for line in (r for r in scene.relations if not (r.negated or r.quoted or r.soft)):
        is_person = line.subject.id in performers
        words = deeds.bearing_words(scene.by_id[line.object.id].noun, is_person) if kind_of(line).seats else None
        if words and line.object.id in owners and action_for(words, table):
            bearer = owners[line.object.id]
            borne[bearer, line.subject] = Relation(bearer, words, line.subject, quoted=True, span=line.span)
            replaced.add(line)
        elif is_holding(line) and line.subject.id in performers and _is_a_thing(scene, line.object):
            borne.setdefault((line.subject, line.object), replace(line, quoted=True))
            replaced.add(line)
    return replace(scene, statements=(*(s for s in scene.statements if s not in replaced), *borne.values()))


def _is_a_thing(scene: Scene, ref: Ref) -> bool:
    """Whether it is one thing for each holder, and no part of a body."""
    thing = scene.by_id[ref.id]
    return isinstance(thing, Object) and thing.count == 1 and not lexicon.noun(thing.noun).is_attached


def _third_part(line: Relation) -> Part:
    return "tool" if deeds.names_a_tool(line.joining_word) else "to"


def _as_the_row_has_them(players: dict[Part, str], row: Action, line: Relation) -> dict[Part, str]:
    """One who is given to is `to`, though nothing is named as given. A carrot fed to a horse is what it is fed with."""
    if players.keys() == {"what"} and row.to and deeds.names_a_receiver(line.name):
        return {"to": players["what"]}
    if players.keys() == {"what", "to"} and row.tool and not row.to:
        return {"what": players["to"], "tool": players["what"]}
    return players


def _needs_a_partner(row: Action) -> bool:
    """Whether it takes two people, each of whom does it to the other."""
    partner = row.what
    return partner is not None and not (partner.optional or partner.implied) and touches(partner, "who", "between")


def touches(directions: Directions, *roles: str) -> bool:
    """Whether a hand, the face or the weight of a part's player is on one of these."""
    spots = directions.left_hand, directions.right_hand, directions.touch, directions.rests
    return any(spot and spot.at.partition(".")[0] in roles for spot in spots)
