"""Scenes that no picture can satisfy, each shown by the smallest set of lines that clash."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

from scenec.base import limits
from scenec.base.diagnostics import Diagnostic, error
from scenec.check.orders import Order
from scenec.ir import Object, Place, Ref, Relation, Scene, Statement
from scenec.ir.groups import group_sizes, members_of
from scenec.knowledge import lexicon
from scenec.knowledge.places import FRAME_BANDS, can_be_both, region_name
from scenec.knowledge.relations import canonical, kind_of
from scenec.syntax.printer import print_statement

Clash = tuple[str, list[Statement]]

_IMPOSSIBLE = {
    "x": "no order from left to right fits them all",
    "foot": "no order from top to bottom fits them all",
    "depth": "no order from near to far fits them all",
    "stack": "something would be on top of itself",
}
# What each relation also says, so that denying that is a contradiction.
_IMPLIES = {"beside": "near", "holding": "has", "wearing": "has", "riding": "on"}


def find_contradictions(scene: Scene) -> list[Diagnostic]:
    sizes = {name: min(size, limits.DRAWN_OBJECTS) for name, size in group_sizes(scene).items()}
    hard = [r for r in scene.relations if not r.soft and all(ref.id in scene.by_id for ref in r.refs)]
    hard = [r for r in dict.fromkeys(hard) if r.subject not in r.refs[1:]]
    clashes = [
        *_denied_facts(hard, sizes),
        *_absent_yet_present(scene),
        *_two_places(scene, hard, sizes),
        *_impossible_orders(scene, hard, sizes),
    ]
    written = {canonical(r): r for r in hard}
    reports: dict[frozenset[Statement], Diagnostic] = {}
    for why, statements in clashes:
        lines = [written.get(s, s) if isinstance(s, Relation) else s for s in statements]
        reports.setdefault(frozenset(lines), contradiction(why, lines))
    return list(reports.values())


def contradiction(why: str, lines: Sequence[Statement]) -> Diagnostic:
    *others, last = sorted(lines, key=lambda statement: statement.span.start)
    quoted = "; ".join(print_statement(statement) for statement in [*others, last][:6]) + "; ..." * (len(others) > 5)
    hint = "change or remove one of them, or let a relation give way by starting its line with 'prefer'"
    message = f"these facts contradict each other, as {why}: {quoted}"
    return error(last.span, message, hint, related=[statement.span for statement in others])


def _overlap(a: Ref, b: Ref, sizes: dict[str, int]) -> bool:
    first, second = members_of(a, sizes), members_of(b, sizes)
    return a.id == b.id and first.start < second.stop and second.start < first.stop


def _denied_facts(hard: list[Relation], sizes: dict[str, int]) -> Iterator[Clash]:
    said: dict[tuple[str, ...], list[tuple[Relation, Relation]]] = defaultdict(list)
    for relation in (r for r in hard if not r.negated):
        for name in {relation.name, _IMPLIES.get(relation.name, relation.name)}:
            fact = canonical(replace(relation, name=name))
            said[fact.name, *(ref.id for ref in fact.refs)].append((fact, relation))
    for denial in (canonical(r) for r in hard if r.negated):
        for fact, relation in said.get((denial.name, *(ref.id for ref in denial.refs)), ()):
            if all(_overlap(a, b, sizes) for a, b in zip(fact.refs, denial.refs, strict=True)):
                yield "one denies the other", [relation, denial]
                break


def _absent_yet_present(scene: Scene) -> Iterator[Clash]:
    absent = {absence.noun: absence for absence in scene.absences}
    for item in scene.by_id.values() if absent else ():
        noun = lexicon.noun(item.noun)
        for word in (noun.word, noun.category, *noun.synonyms, *noun.broader):
            if word in absent:
                yield f"the {item.noun} is both there and not", [item, absent[word]]
                break


def _two_places(scene: Scene, hard: list[Relation], sizes: dict[str, int]) -> Iterator[Clash]:
    standing: dict[str, list[tuple[Relation, str]]] = defaultdict(list)
    for relation in hard:
        place = scene.by_id[relation.object.id]
        within = relation.name in ("on", "in") and not relation.quoted and not relation.negated
        if within and isinstance(place, Place) and place.kind == "region" and relation.subject.id in sizes:
            standing[relation.subject.id].append((relation, region_name(place)))
    for name, facts in standing.items():
        for (first, here), (second, there) in combinations(facts[: limits.DRAWN_OBJECTS], 2):
            if not can_be_both(here, there) and _overlap(first.subject, second.subject, sizes):
                yield f"{name} cannot be in both places", [first, second]
                break


def _impossible_orders(scene: Scene, hard: list[Relation], sizes: dict[str, int]) -> Iterator[Clash]:
    orders: dict[str, Order] = defaultdict(Order)
    # Members that no line singles out behave alike, so the first of each stretch stands for it.
    starts: dict[str, set[int]] = defaultdict(lambda: {1})
    for ref in (ref for relation in hard for ref in relation.refs if ref.members):
        starts[ref.id] |= {members_of(ref, sizes).start, members_of(ref, sizes).stop}

    def nodes(ref: Ref) -> list[Hashable]:
        members = members_of(ref, sizes)
        return list(product([ref.id], sorted(start for start in starts[ref.id] if start in members)))

    raised = set()
    for relation in (canonical(r) for r in hard if all(ref.id in sizes for ref in r.refs)):
        subject, other = nodes(relation.subject), nodes(relation.object)
        kind, thing = kind_of(relation), scene.by_id[relation.subject.id]
        if relation.negated:
            if relation.name in ("left of", "behind") and not relation.quoted:
                orders[kind.orders[0][0]].add(other, subject, False, relation)
            continue
        for axis, strict in kind.orders:
            orders[axis].add(subject, other, strict, relation)
        if relation.name == "under" and not relation.quoted:
            orders["stack"].add(other, subject, True, relation)
        if kind.attaches or relation.name == "above":
            raised |= {relation.subject.id, relation.object.id}
        if (
            (relation.quoted or kind.name == "facing")
            and isinstance(thing, Object)
            and thing.facing in ("left", "right")
        ):
            # The pin that turns it is one of the lines that clash.
            first, second = (other, subject) if thing.facing == "left" else (subject, other)
            turn: list[Hashable] = [object()]
            orders["x"].add(first, turn, True, relation)
            orders["x"].add(turn, second, False, thing)
    for thing in scene.objects:
        grounded = thing.id not in raised and "flies" not in lexicon.noun(thing.noun).traits if thing.at else False
        _add_pins(orders, thing, nodes(Ref(thing.id)), sizes[thing.id] == 1, grounded)
    for name, order in orders.items():
        yield from ((_IMPOSSIBLE[name], lines) for lines in order.clashes())


def _add_pins(orders: dict[str, Order], thing: Object, nodes: list[Hashable], single: bool, grounded: bool) -> None:
    def between(axis: str, low: float, high: float) -> None:
        orders[axis].add([low], nodes, False, thing)
        orders[axis].add(nodes, [high], False, thing)

    if thing.at and single:
        between("x", thing.at[0] / 100, thing.at[0] / 100)
        for axis in ("foot", "depth")[: 1 + grounded]:
            between(axis, thing.at[1] / 100, thing.at[1] / 100)
    for place in thing.place:
        if place in FRAME_BANDS:
            between("x", *FRAME_BANDS[place])
