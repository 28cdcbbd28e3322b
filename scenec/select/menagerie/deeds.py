"""What each animal is to be seen doing: from its verbs, its pose, what is done to it, and where it is."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from scenec.base.records import replace
from scenec.ir import Attribute, Object, Relation, Scene
from scenec.ir.groups import members_of
from scenec.knowledge import lexicon
from scenec.knowledge.animals import habits
from scenec.knowledge.animals.rows import Body, Row
from scenec.knowledge.animals.table import AnimalTable
from scenec.knowledge.deeds import CARRYING
from scenec.knowledge.parts import is_natural_part
from scenec.knowledge.poses import STANDING
from scenec.knowledge.relations import is_holding, kind_of
from scenec.knowledge.staged_verbs import is_only_aimed
from scenec.select.cast import Link, Role

_FACE_TO_FACE = 120  # degrees
_TURNED = 0.4  # of its carriage: the more upright a bird is, the more it is known by its full face
_OF_THE_HEAD = ("jaw", "ears", "head_turn", "head_tilt", "nod")


class Deed(Struct, frozen=True):
    row: Row
    other: str | None = None  # the name of the role that it is done to
    said: frozenset[Relation | Attribute] = frozenset()  # what it shows; nothing, for what follows from the rest
    is_idle: bool = False  # nothing in the scene asks for it
    stands_for: str = ""  # the row of which its own is this animal's variant


class Script(Struct, frozen=True, dict=True):
    scene: Scene
    lines: Sequence[Relation]  # the scene's, with those that people's actions will show
    roles: Mapping[str, Role]
    links: Sequence[Link]
    table: AnimalTable

    def deed_of(self, role: Role, kind: str) -> Deed:
        """For an animal with that kind of rig. One body does one thing, but its mouth may do a second."""
        names = (*habits.names_of(role.noun), kind, role.stance)
        wishes = [*self._verbs(role), *self._poses(role), *self._undergone(role), *self._usual(role)]
        first, *others = (suited for deed in wishes if (suited := self._suited(deed, names, role)))
        for other in others:
            first = _combined(first, other)
        return replace(first, row=_upright(first.row, habits.carriage_of(role.noun)))

    def receiver_of(self, role: Role, deed: Deed) -> tuple[Relation, str] | None:
        """The line that says to whom it brings what the deed carries, and who that is."""
        aims = {f"{said.name} to" for said in deed.said if isinstance(said, Relation)}
        lines = (line for line in self.verbs_said_of(role) if line.name in aims)
        return next(((line, name) for line in lines if (name := self.other_in(role, line))), None)

    def verbs_said_of(self, role: Role) -> list[Relation]:
        own = (line for line in self.lines if line.subject.id == role.thing.id and not line.negated)
        own = (line for line in own if role.member in members_of(line.subject, {role.thing.id: role.group_size}))
        return [line for line in own if line.quoted or kind_of(line).fixes == "held"]

    def _verbs(self, role: Role) -> Iterator[Deed]:
        """Those that need the other come first."""
        deeds = []
        for line in self.verbs_said_of(role):
            other = self.other_in(role, line)
            noun = self.scene.by_id[line.object.id].noun
            is_its_own = other is None and is_natural_part(noun, role.noun)  # to lick a paw is not to lick a thing
            ways = [CARRYING] * (is_holding(line) and CARRYING in role.looks) + [line.name] * (not is_its_own)
            ways += [line.name.partition(" ")[0]] * is_only_aimed(line.name)
            if row := self.table.row_for(f"{line.name} {noun}", *ways):
                manner = (look for look in role.thing.attributes if look.value in ways)
                deeds.append(Deed(row, other, frozenset([line, *manner])))
        return iter(sorted(deeds, key=lambda deed: not (deed.other and deed.row.what)))

    def _partner(self, role: Role) -> str | None:
        """Those of a group who do a thing to each other do it in pairs, of which the first meets the second."""
        fellows = [each.name for each in self.roles.values() if each.thing.id == role.thing.id]
        return next(iter(fellows[role.member :]), None) if role.member % 2 else None

    def other_in(self, role: Role, line: Relation) -> str | None:
        """The name of the one to whom it does what the line says."""
        if line.subject == line.object:
            return self._partner(role)
        triples = (triple for link in self.links if link.statement == line for triple in link.triples)
        linked = [b for a, b, _ in triples if a == role.name]
        members = [each for each in self.roles.values() if each.thing.id == line.object.id and each is not role]
        held = [each.name for each in members if each.support and each.support.parent == role.name]
        return next(
            iter([*linked[role.member - 1 :], *linked, *held, *(each.name for each in members[role.member - 1 :])]),
            None,
        )

    def _poses(self, role: Role) -> Iterator[Deed]:
        for look in sorted(role.thing.attributes, key=lambda look: look.key == "pose"):
            words = [look.value, lexicon.same_attribute(look.value)]
            if row := self.table.row_for(*[f"{word} {habits.OVER}" for word in words if role.lifted], *words):
                is_mutual = row.what and abs(row.what.turn) > _FACE_TO_FACE and not row.what.implied
                yield Deed(row, self._partner(role) if is_mutual else None, frozenset([look]))

    @cached_property
    def _supported(self) -> list[Role]:
        return [role for role in self.roles.values() if role.support]

    def _undergone(self, role: Role) -> Iterator[Deed]:
        riders = [each for each in self._supported if each.support and each.support.parent == role.name]
        verbs = [habits.RIDING for rider in riders if rider.noun.kind == "person" and rider.stance in ("on", "riding")]
        for line in (r for r in self.lines if (r.quoted or is_holding(r)) and not r.negated):
            if role.thing.id in (ref.id for ref in line.refs[1:]):
                is_by_an_animal = lexicon.noun(self.scene.by_id[line.subject.id].noun).kind == "animal"
                verbs += [f"{line.name} {habits.BY_AN_ANIMAL}"] * is_by_an_animal + [line.name]
        yield from (Deed(row) for verb in verbs if (row := self.table.undergoing(verb)))

    def _usual(self, role: Role) -> Iterator[Deed]:
        below = self.roles[role.support.parent].noun if role.support else None
        rows = (self.table.row_for(word) for word in (habits.usual_pose(role.noun, role.stance, below), STANDING))
        yield from (Deed(row, is_idle=True) for row in rows if row)
        yield Deed(Row(STANDING), is_idle=True)

    def _suited(self, deed: Deed, names: Sequence[str], role: Role) -> Deed | None:
        other = self.roles[deed.other] if deed.other else None
        regions = [
            self.scene.by_id[line.object.id].noun
            for line in deed.said
            if isinstance(line, Relation) and not isinstance(self.scene.by_id[line.object.id], Object)
        ]
        other_names = habits.names_of(other.noun) if other else (*regions, habits.REGION if regions else habits.ABSENT)
        is_one = other and not (deed.row.headed and other.group_size > 1)  # who watches a flock is fixed to none of it
        row = self.table.suited(deed.row, names, other_names, other.extent / role.extent if other and is_one else 0)
        return replace(deed, row=row, stands_for=deed.row.name) if row else None


def _upright(row: Row, degrees: float) -> Row:
    """The row with the trunk raised, unless the bird stoops or is on the wing."""
    body = row.body
    if degrees and body.wings:  # its neck is stretched out already
        return replace(row, body=replace(body, neck=0))
    if not degrees or body.chin is not None or (row.what and row.what.reach):
        return row
    return replace(row, body=replace(body, rear=degrees, head_turn=body.head_turn + degrees * _TURNED * (not row.what)))


def _combined(first: Deed, second: Deed) -> Deed:
    """The first, and as much of the second as the same body can show."""
    one, two = first.row, second.row
    is_implied = not {two.name, second.stands_for}.isdisjoint(one.shows)
    if one.name == two.name or (not two.what and second.said and is_implied):
        return replace(first, said=first.said | second.said) if second.other in (None, first.other) else first
    if one.headed and not two.headed and not (one.what and two.what and second.other):
        return _with_head(second, first) if second.said or not second.is_idle or two.body.afloat else first
    if two.headed and not one.headed and not (one.what and two.what and first.other) and second.said:
        return _with_head(first, second)
    gear = () if second.is_idle or second.said else two.gear
    return replace(first, row=replace(one, gear=(*one.gear, *gear)))


def _with_head(trunk: Deed, head: Deed) -> Deed:
    above = {name: value for name in _OF_THE_HEAD if (value := getattr(head.row.body, name))}
    body: Body = replace(trunk.row.body, **above, states=head.row.body.states)
    acts = head if head.row.what else trunk
    name = f"{head.row.name}+{trunk.row.name}"
    row = replace(trunk.row, name=name, body=body, what=acts.row.what, headed=False)
    kept = {said for said in trunk.said if acts is trunk or not (trunk.other and trunk.row.what)}
    return Deed(row, acts.other, head.said | kept)
