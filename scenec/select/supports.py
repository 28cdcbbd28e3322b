"""What rests on, sits in or is held by what. The relations left over become links for the sampler."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import pairwise, product

from msgspec import Struct, field

from scenec.base.diagnostics import Diagnostic, SceneError, error, warning
from scenec.base.records import replace
from scenec.check.contradictions import contradiction
from scenec.ir import Ref, Relation
from scenec.ir.groups import member_name, members_of
from scenec.knowledge.places import TABLE_TOP
from scenec.knowledge.relation_kinds import How
from scenec.knowledge.relation_names import BESIDE, FACING, NEAR
from scenec.knowledge.relations import RELATIONS, canonical, kind_of
from scenec.knowledge.staged_verbs import SHOWN_BY_FACING, is_chase, is_done_with_the_foot
from scenec.knowledge.surroundings import is_a_run
from scenec.knowledge.things import is_in_the_heavens
from scenec.select.cast import Link, Role, Support
from scenec.select.staging import Planner
from scenec.syntax.printer import print_statement

_MOST_PAIRS = 300_000
_BEARING = ("on", "in", "riding")
_SNUG = ("in", "riding", "around", "along")  # those that share such a place are as close as they can be
_BY_ITS_SIDE = ("around", "along", "against", "through")
_KICKING_SLACK, _PAIR_SLACK = 0.3, 0.5
_FLOCK_SLACK = 1.5  # one who watches a flock is not close to every sheep
_USUAL_DEGREE = 0.5
_TUCKED_AWAY = 0.6  # much of an animal's length is tail
_PEEP = 0.36  # a person's face is in the middle, so less than half can be hidden
_WAIST, _SQUARELY = (0.35, 0.62), 0.9  # behind a thing of that share of their height, the face shows anyway
_LEAP = 0.06  # a jump clears a thing by far less than a bird does


class Staging(Struct):
    roles: dict[str, Role]
    sizes: dict[str, int]
    planner: Planner
    supports: dict[str, Support] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    _pairs: int = 0
    _said_by: dict[str, Relation] = field(default_factory=dict)  # the line that first gave each thing a support

    def stage(self, relations: Iterable[Relation]) -> None:
        """Plain statements of support go first; inferences and wishes take what is left."""
        facts = {canonical(relation): relation for relation in relations}
        for fact in sorted(facts, key=lambda r: (r.negated, r.soft, r.quoted, kind_of(r).urgency, print_statement(r))):
            if fact.negated:
                self._deny(fact, facts[fact])
            else:
                self._affirm(fact, facts[fact])
        self._leave_worn_things_to_owners()
        self.links = [self._over_the_whole(link) for link in self.links]
        self._keep_pairs_together({ref.id for fact in facts for ref in fact.refs if ref.members})
        self._share_supports()

    def ancestors(self, name: str) -> list[str]:
        chain = []
        while name in self.supports:
            name = self.supports[name].parent
            chain.append(name)
        return chain

    def _names(self, ref: Ref) -> list[str]:
        return [member_name(ref.id, member, self.sizes[ref.id]) for member in members_of(ref, self.sizes)]

    def _affirm(self, fact: Relation, written: Relation) -> None:
        subjects, others = self._names(fact.subject), self._names(fact.object)
        carries_other = subjects[0] in self.ancestors(others[0])
        plan = self.planner.plan(fact, self.roles[subjects[0]], self.roles[others[0]], carries_other)
        if plan is None and not kind_of(fact).pairs_off:
            self._link_all(fact, written)
            return
        how, subject_rests = plan or (None, False)
        children, parents = (subjects, others) if subject_rests else (others, subjects)
        # Tom on the swings and Anna on the swings take one each.
        taken = (
            len({s.parent for s in self.supports.values()} & set(parents)) if how == "on" and not children[1:] else 0
        )
        loose = []
        for i in range(len(children) if how else max(len(children), len(parents))):
            child, parent = children[i % len(children)], parents[(i + taken) % len(parents)]
            if child != parent and not (how and self._attach(child, Support(how, parent), fact.soft)):
                loose.append((child, parent, parent) if subject_rests else (parent, child, child))
            elif child in self.supports:
                self._said_by.setdefault(child, written)
        if loose and kind_of(fact).fixes in _BEARING:
            child, parent, _ = loose[0]
            self._clash(written, child if child in self._said_by else parent)
        elif loose:
            slack = math.sqrt(max(1.0, max(len(children), len(parents)) / min(len(children), len(parents)) / 1.5))
            self.links.append(Link(written, kind_of(fact), tuple(loose), slack))

    def _attach(self, child: str, support: Support, soft: bool) -> bool:
        parent = support.parent
        if parent in self.ancestors(child):
            return True
        if child in self.ancestors(parent) or (
            soft and self.roles[child].thing.id in self.planner.grounded | self.planner.aloft
        ):
            return False
        if child not in self.supports:
            self.supports[child] = support
            return True
        if soft or support.how in ("held", "worn"):
            return False
        if support.how in _BY_ITS_SIDE:  # apples on a table and around a bowl
            is_shared = self.supports[child] == self.supports.get(parent)
            self.supports[child] = support if is_shared else self.supports[child]
            return is_shared
        # On a plate and on a table: the smaller support goes on the larger.
        held_by = self.supports[child]
        if self.roles[held_by.parent].extent <= self.roles[parent].extent:
            return self._can_carry(parent, held_by.parent) and self._attach(held_by.parent, support, soft)
        if parent in self.supports and held_by.parent not in self.ancestors(parent):
            return False
        if not self._can_carry(held_by.parent, parent):
            return False
        self.supports.setdefault(parent, held_by)
        self.supports[child] = support
        return True

    def _can_carry(self, lower: str, upper: str) -> bool:
        furniture = (
            self.roles[upper].noun.kind in ("furniture", "vehicle") and self.roles[lower].noun.kind == "furniture"
        )
        return not furniture and self.roles[upper].extent < self.roles[lower].extent

    def _deny(self, fact: Relation, written: Relation) -> None:
        if fact.quoted:  # two things that merely share a picture do not show the verb
            return
        if not kind_of(fact).attaches:
            self._link_all(fact, written)
        elif kind_of(fact).fixes in _BEARING and not fact.soft:
            others = set(self._names(fact.object))
            for name in self._names(fact.subject):
                support = self.supports.get(name)
                if support and support.parent in others and _is_denied(support.how, kind_of(fact).fixes):
                    self._clash(written, name)

    def _clash(self, written: Relation, name: str) -> None:
        if written.soft:
            self.diagnostics.append(
                warning(written.span, f"this preference could not be kept: {print_statement(written)}")
            )
            return
        lines = [self._said_by[name], written] if name in self._said_by else [written]
        self.diagnostics.append(contradiction(f"{name} cannot be in both places", lines))

    def _link_all(self, fact: Relation, written: Relation) -> None:
        subjects, others = self._names(fact.subject), self._names(fact.object)
        seconds = self._names(fact.second) if fact.second else others[:1]
        self._pairs += len(subjects) * len(others) * len(seconds)
        if self._pairs > _MOST_PAIRS:
            raise SceneError(error(written.span, f"the relations tie more than {_MOST_PAIRS:,} pairs of objects"))
        if subjects == others:  # "next to each other": each to its neighbour
            triples = [(a, b, b) for a, b in pairwise(subjects)]
            if len(subjects) == 2 and kind_of(fact).turns:
                triples.append((subjects[1], subjects[0], subjects[0]))
            slack = 1.0
        else:
            triples = [(a, b, c if fact.second else b) for a, b, c in product(subjects, others, seconds) if a != b]
            slack = math.sqrt(max(1.0, (len(subjects) + len(others)) / 2.5))
            slack *= _FLOCK_SLACK if fact.quoted and len(triples) > 1 else 1
        if kind_of(fact).fixes == "under" and not fact.negated:  # under what he holds
            triples = [(a, b, c) for a, b, c in triples if a not in self.ancestors(b)]
        if triples:
            leaps = kind_of(fact).lifts and "jumping" in self.roles[subjects[0]].looks
            is_face_hidden = kind_of(fact).hides and self.roles[subjects[0]].noun.kind == "person"
            is_low = _WAIST[0] < self.roles[others[0]].noun.height / self.roles[subjects[0]].noun.height < _WAIST[1]
            behind = _SQUARELY if is_low and "hiding" not in self.roles[subjects[0]].looks else _PEEP
            plain = _degree(fact, self.roles[subjects[0]], self.roles[others[0]])
            degree = _LEAP if leaps else behind if is_face_hidden else plain
            self.links.append(Link(written, kind_of(fact), tuple(triples), slack, degree))
        if is_done_with_the_foot(fact) and len(triples) == 1:  # at the foot, not merely near
            touch = Relation(fact.subject, BESIDE, fact.object, soft=True, span=written.span)
            self.links.append(Link(touch, kind_of(touch), tuple(triples), _KICKING_SLACK))
        if is_chase(fact) and subjects != others and len(triples) == 1 and self.roles[others[0]].is_alive:
            flees = Relation(fact.object, FACING, fact.subject, negated=True, soft=True, span=written.span)
            self.links.append(Link(flees, kind_of(flees), ((others[0], subjects[0], subjects[0]),), slack))

    def _leave_worn_things_to_owners(self) -> None:
        """To be beside his hat is to be beside him. What is fixed to a thing is as near it as it can be."""

        def wearer(name: str) -> str:
            while name in self.supports and self.supports[name].how == "worn":
                name = self.supports[name].parent
            return name

        def is_settled(a: str, b: str, link: Link) -> bool:
            if a not in self.supports and b not in self.supports:
                return a == b
            if a in self.supports and self.supports[a] == self.supports.get(b) and self.supports[a].how in _SNUG:
                return link.kind.mutual and not link.statement.negated
            lower, upper = (a, b) if a in self.ancestors(b) else (b, a)
            if lower not in self.ancestors(upper) or link.statement.negated:
                return a == b
            in_hand = self.supports[upper].how == "held"
            return link.kind.close or (in_hand and (link.kind.hides or link.kind.mutual))

        links = []
        for link in self.links:
            triples = [(wearer(a), wearer(b), wearer(c)) for a, b, c in link.triples] if self.supports else link.triples
            if link.statement.second and all(b == c for _, b, c in triples):  # between his feet
                link = replace(link, kind=RELATIONS[NEAR])
            if kept := tuple(dict.fromkeys(t for t in triples if not is_settled(t[0], t[1], link))):
                links.append(replace(link, triples=kept))
        self.links = links

    def _over_the_whole(self, link: Link) -> Link:
        """The moon is over an owl by being over its tree."""
        upper = link.triples[0][not link.kind.lifts]
        is_far_off = upper not in self.supports and is_in_the_heavens(self.roles[upper].noun)
        if not (is_far_off and (link.kind.lifts or link.kind.fixes == "under")):
            return link
        wholes = ([[name, *self.ancestors(name)][-1] for name in triple] for triple in link.triples)
        return replace(link, triples=tuple(dict.fromkeys((a, b, c) for a, b, c in wholes)))

    def _keep_pairs_together(self, singled_out: set[str]) -> None:
        for thing in dict.fromkeys(role.thing for role in self.roles.values() if role.is_half_of_pair):
            first, second = self._names(Ref(thing.id))
            if thing.id not in singled_out and not thing.arrange and not {first, second} & self.supports.keys():
                together = Relation(Ref(thing.id, (1, 1)), BESIDE, Ref(thing.id, (2, 2)), span=thing.span)
                self.links.append(Link(together, kind_of(together), ((first, second, second),), _PAIR_SLACK))

    def _share_supports(self) -> None:
        """A cup beside a laptop that is on a table is on that table too."""
        neighbours: dict[str, list[str]] = {name: [] for name in self.roles}
        for link in self.links if self.supports else ():
            if (link.kind.alongside or link.kind.owns) and not link.statement.negated:
                for a, *others in link.triples:
                    neighbours[a] += others
                    for other in others:
                        neighbours[other].append(a)
        waiting = [name for name, support in self.supports.items() if support.how == "on"]
        for name in waiting:
            support = self.supports[name]
            for other in dict.fromkeys(neighbours[name]):
                role = self.roles[other]
                free = other not in self.supports and role.thing.id not in self.planner.grounded | self.planner.aloft
                fits = TABLE_TOP in role.noun.places and role.extent < 0.6 * self.roles[support.parent].extent
                fits &= self.roles[name].noun.kind != "person" or "handheld" in role.noun.traits
                if free and fits and not role.thing.at and support.parent not in neighbours[other]:
                    waiting += [other] if self._attach(other, support, soft=True) else []


def _is_denied(how: How, denied: How | None) -> bool:
    """A rider is on the horse too. What is in a box or under it is not on it."""
    return how == denied or (how, denied) == ("riding", "on")


def _degree(fact: Relation, subject: Role, other: Role) -> float:
    """One that hides is well behind a thing. One that looks over a wall is squarely behind it, and not at its end."""
    if not kind_of(fact).hides:
        return _USUAL_DEGREE
    is_over = is_a_run(other.noun) and subject.noun.height > other.noun.height
    if is_over and not SHOWN_BY_FACING.isdisjoint(subject.looks):
        return _SQUARELY
    return _TUCKED_AWAY if "hiding" in subject.looks else _USUAL_DEGREE
