"""What each person is said to do, member by member: from verbs, poses, and what they hold or rest on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec import Struct, field

from scenec.base.records import replace
from scenec.ir import Action as ThreeRoles
from scenec.ir import Attribute, Object, Ref, Relation, Scene
from scenec.ir.actions import pairs_of, with_receivers
from scenec.ir.groups import member_name, members_of
from scenec.knowledge import deeds, lexicon
from scenec.knowledge.actions import Action, Table, action_for
from scenec.knowledge.actions import Role as Part
from scenec.knowledge.actions.contacts import needs_a_partner, stays_down
from scenec.knowledge.group_sizes import group_sizes
from scenec.knowledge.poses import SITTING
from scenec.knowledge.relation_names import HOLDING
from scenec.knowledge.relations import SEATING, is_holding, kind_of
from scenec.knowledge.staged_verbs import SHOWN_BY_FACING, is_shown_by_facing
from scenec.select.cast import Role

Players = dict[Part, str]


class Deed(Struct, frozen=True, eq=False):
    action: Action
    players: Mapping[Part, str]  # the name of the role that plays each part
    said: Relation | Attribute | None = None  # None for what follows from how one thing is fixed to another
    words: frozenset[str] = field(default_factory=frozenset)  # the attributes of `who` that it shows
    lacks_its_object: bool = False  # the background shows that, so the row can only mime it
    is_a_reaction: bool = False  # it follows from the rest, and gives way to it. `said` may be another's verb

    @property
    def who(self) -> str:
        return self.players["who"]

    @property
    def is_holding(self) -> bool:
        if isinstance(self.said, Relation):
            return is_holding(self.said) or self.said.name == deeds.CARRYING
        return self.said is None and not self.is_a_reaction and self.words <= {deeds.CARRYING}

    @property
    def is_a_look(self) -> bool:
        """Whether it is shown well enough by standing near and facing the other."""
        return isinstance(self.said, Relation) and is_shown_by_facing(self.said.name)


def first_row(table: Table, words: Sequence[str]) -> Action | None:
    return next(filter(None, (action_for(each, table) for each in words)), None)


def verbs_of(scene: Scene, performers: Collection[str], table: Table) -> dict[Relation, Action]:
    """The row for each line in which one of these objects does something that the table has."""
    lines = (line for line in with_receivers(scene.relations) if line.quoted and not line.negated)
    lines = (pairs_of(line)[0] if _is_to_a_region(line, scene) else line for line in lines)
    found = {line: row for line in lines if line.subject.id in performers and (row := _row_for(line, scene, table))}
    sources = {line: found[verb] for verb, line in _sources(scene, found).items()}
    return found | sources


def _row_for(line: Relation, scene: Scene, table: Table) -> Action | None:
    things = [scene.by_id[ref.id] for ref in line.refs]
    are_objects = [isinstance(each, Object) for each in things]
    if deeds.is_no_action(line.name.split()[0]):  # layout turns a group toward a thing better than a tableau would
        is_one_each = all(isinstance(each, Object) and each.count == 1 for each in things)
        return action_for(line.name, table) if is_one_each and line.name.split()[0] in SHOWN_BY_FACING else None
    if not all(are_objects):
        return None if line.second else _row_for_a_region(line.name, things[1].noun, table)
    words = deeds.verb_words(line.name, things[1].noun)
    with_third = [f"{line.name} {line.preposition}"] if isinstance(line, ThreeRoles) else []
    is_borne = any(r.subject == line.subject and is_on_a_thing(r, scene) for r in scene.relations)
    posed = [deeds.in_a_pose(line.name, look.value) for look in things[0].attributes if not is_borne]
    inside = (scene.by_id[r.object.id] for r in scene.relations if r.subject == line.object and kind_of(r).owns)
    filled = [f"{line.name} with {each.noun}" for each in inside]
    rows = filter(None, (action_for(each, table) for each in (*with_third, *posed, *filled, *words)))
    return next((row for row in rows if not line.second or _third_part(line) in row.parts), first_row(table, words))


def _is_to_a_region(line: Relation, scene: Scene) -> bool:
    return line.second is not None and not isinstance(scene.by_id[line.second.id], Object)


def is_on_a_thing(line: Relation, scene: Scene) -> bool:
    return kind_of(line).rests and isinstance(scene.by_id[line.object.id], Object)


def _row_for_a_region(verb: str, noun: str, table: Table) -> Action | None:
    """The row with those very words, or else one that works the ground with a tool, as digging does."""
    row = action_for(verb, table)
    is_on_the_ground = row and row.what and row.what.optional and row.tool and stays_down(row.tool)
    return first_row(table, deeds.exact_words(verb, noun)) or (row if is_on_the_ground else None)


def _sources(scene: Scene, verbs: Collection[Relation]) -> dict[Relation, Relation]:
    """For a line such as `"taking" book1`, the same person's `"taking from" shelf1`."""
    lines = {
        (line.subject, verb): line
        for line in scene.relations
        if line.quoted and not line.negated and isinstance(scene.by_id[line.object.id], Object)
        if (verb := deeds.verb_of_source(line.name))
    }
    return {verb: lines[verb.subject, verb.name] for verb in verbs if (verb.subject, verb.name) in lines}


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

    sources = _sources(scene, verbs)
    for line, row in ((line, row) for line, row in verbs.items() if line not in sources.values()):
        subjects, *others = map(names, line.refs)
        if line.subject == line.object or (not others[0] and needs_a_partner(row)):
            subjects, others[0] = subjects[::2], subjects[1::2]
        parts: list[Part] = ["what", _third_part(line)]
        groups = dict(zip(parts, others, strict=False))
        groups |= {row.source: names(sources[line].object)} if line in sources else {}
        is_exact = not set(row.words).isdisjoint(deeds.exact_words(line.name, scene.by_id[line.object.id].noun))
        is_mimed = not (others[0] or is_exact) and "what" in row.implied
        for i, who in enumerate(subjects):
            players = {part: group[i % len(group)] for part, group in groups.items() if group}
            cast: Players = {"who": who, **_as_the_row_has_them(players, row, line)}
            yield Deed(row, cast, line, frozenset(line.name.split()[:1]), is_mimed)


def deeds_of_attributes(performers: Sequence[Role], table: Table) -> Iterator[Deed]:
    """People who are each said to do what takes two, such as hugging, do it with one another."""
    waiting: dict[str, list[Role]] = defaultdict(list)
    for role in performers:
        for look in sorted(role.thing.attributes, key=lambda look: look.key == "pose"):
            is_done = look.key in ("pose", "action", "expression", "") and not deeds.is_no_action(look.value)
            row = first_row(table, [look.value, lexicon.same_attribute(look.value)]) if is_done else None
            if row and (needs_a_partner(row) or row.mutual):
                waiting[row.name].append(role)
                if len(waiting[row.name]) == 2:
                    first, second = waiting.pop(row.name)
                    yield Deed(row, {"who": first.name, "what": second.name}, look, frozenset([look.value]))
            if row and not needs_a_partner(row):
                yield Deed(row, {"who": role.name}, look, frozenset([look.value]))


def deeds_of_holding(roles: Mapping[str, Role], performers: Collection[str], table: Table) -> Iterator[Deed]:
    for role in roles.values():
        is_held = role.stance == "held" and not deeds.is_worn_unless_held(role.noun)
        if is_held and role.support and (who := role.support.parent) in performers:
            carried = roles[who].looks & {deeds.CARRYING}
            if row := first_row(table, [*carried, HOLDING]):
                yield Deed(row, {"who": who, "what": role.name}, words=frozenset(carried))


def reactions(scene: Scene, performers: Sequence[Role], roles: Mapping[str, Role], table: Table) -> Iterator[Deed]:
    """How each person takes what is done to them by one who has no row for it, such as a dog."""
    for line in (r for r in scene.relations if r.quoted and not r.negated and r.subject.id != r.object.id):
        victims = [role for role in performers if role.thing.id == line.object.id]
        if victims and (row := action_for(deeds.undergoing(line.name), table)):
            doers = [name for name, role in roles.items() if role.thing.id == line.subject.id]
            for role in victims[:1] if row.what else victims:
                doer: Players = {"what": doers[0]} if row.what and doers else {}
                ways = (row, *map(table.__getitem__, row.varies if row.what else ()))  # the first that fits is taken
                for way in (w for w in ways if w.who.rests or not (w.what and deeds.cannot_stand(role.noun))):
                    yield Deed(way, {"who": role.name, **doer}, line, is_a_reaction=True)


def usual_poses(performers: Sequence[Role], table: Table) -> Iterator[Deed]:
    """A baby sits, whatever its hands do."""
    row = action_for(SITTING, table)
    for role in (role for role in performers if row and deeds.cannot_stand(role.noun) and role.support is None):
        if row and not any(look.key == "pose" for look in role.thing.attributes):
            yield Deed(row, {"who": role.name}, words=frozenset([SITTING]), is_a_reaction=True)


def audience(verbs: Sequence[Deed], performers: Sequence[Role], table: Table) -> Iterator[Deed]:
    """The rest of a group that is spoken or read to turn to the speaker, as its first member does."""
    cast, groups = {name for deed in verbs for name in deed.players.values()}, {r.name: r.thing for r in performers}
    for deed in (deed for deed in verbs if isinstance(deed.said, Relation) and deed.action.seated):
        heard = [groups.get(name) for part, name in deed.players.items() if part in deed.action.parts and part != "who"]
        row, first = table[deeds.ATTENDING], deed.action.what
        if first and first.rests and first.rests.at == "ground":  # all sit on the floor, if one does
            row = replace(row, who=replace(first, place=None, look=row.who.look))
        is_whole = isinstance(deed.said, Relation) and not any(ref.members for ref in deed.said.refs)
        for role in (role for role in performers if is_whole and role.thing in heard and role.name not in cast):
            yield Deed(row, {"who": role.name, "what": deed.who}, is_a_reaction=True)


def others_of_the_group(verbs: Sequence[Deed], performers: Sequence[Role]) -> Iterator[tuple[Deed, Role]]:
    """Each person whom a deed is said to be done to, but who has no part in it, as the second of two who are chased."""
    cast = {name for deed in verbs for name in deed.players.values()}
    for deed in verbs:
        said = deed.said
        if isinstance(said, Relation) and not said.object.members and said.object != said.subject:
            yield from (
                (deed, role) for role in performers if role.thing.id == said.object.id and role.name not in cast
            )


def bystanders(verbs: Sequence[Deed], performers: Sequence[Role], table: Table) -> Iterator[Deed]:
    """How those others take it."""
    for deed, role in others_of_the_group(verbs, performers):
        row = action_for(deeds.undergoing(deed.said.name), table) if isinstance(deed.said, Relation) else None
        if row and not row.what:
            yield Deed(row, {"who": role.name}, is_a_reaction=True)


def resting_deed(role: Role, roles: Mapping[str, Role], table: Table) -> Deed | None:
    """How a person sits, lies or rides on their support; None if they merely stand there."""
    if role.support is None or role.support.how not in SEATING:
        return None
    poses = [look.value for look in role.thing.attributes if look.key == "pose"]
    words = deeds.resting_words(SEATING[role.support.how], roles[role.support.parent].noun, poses)
    if not words and deeds.keeps_low(role.noun, role.looks):
        words = deeds.resting_words(SEATING[role.support.how], roles[role.support.parent].noun, [SITTING])
    row = first_row(table, words)
    if row is None or row.what is None:
        return None
    return Deed(row, {"who": role.name, "what": role.support.parent}, words=frozenset(poses[:1]))


def _third_part(line: Relation) -> Part:
    return "tool" if deeds.names_a_tool(line.joining_word) else "to"


def _as_the_row_has_them(players: dict[Part, str], row: Action, line: Relation) -> dict[Part, str]:
    """One who is given to is `to`, though nothing is named as given. A carrot fed to a horse is what it is fed with."""
    if players.keys() == {"what"} and row.to and deeds.names_a_receiver(line.name):
        return {"to": players["what"]}
    if players.keys() == {"what", "to"} and row.tool and not row.to:
        return {"what": players["to"], "tool": players["what"]}
    return players
