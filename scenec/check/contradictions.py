"""Scenes that no picture can satisfy, each shown by the smallest set of lines that clash."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from scenec.base import limits
from scenec.base.diagnostics import Diagnostic, error
from scenec.base.records import replace
from scenec.check.axes import impossible_orders
from scenec.ir import Place, Ref, Relation, Scene, Statement
from scenec.ir.groups import members_of
from scenec.knowledge import lexicon
from scenec.knowledge.group_sizes import group_sizes
from scenec.knowledge.places import can_be_both, region_name
from scenec.knowledge.relations import canonical, kind_of
from scenec.syntax.printer import print_statement

Clash = tuple[str, list[Statement]]  # why the lines cannot all hold, and the lines

_MOST_QUOTED = 6


def find_contradictions(scene: Scene) -> list[Diagnostic]:
    """An error for each set of lines that cannot all hold. Soft relations take no part."""
    sizes = {name: min(size, limits.DRAWN_OBJECTS) for name, size in group_sizes(scene).items()}
    hard = [r for r in scene.relations if not r.soft and all(ref.id in scene.by_id for ref in r.refs)]
    hard = [r for r in dict.fromkeys(hard) if r.subject not in r.refs[1:]]
    clashes = [
        *_denied_facts(hard, sizes),
        *_absent_yet_present(scene),
        *_in_two_regions(scene, hard, sizes),
        *impossible_orders(scene, hard, sizes),
    ]
    written = {canonical(r): r for r in hard}
    reports: dict[frozenset[Statement], Diagnostic] = {}
    for why, statements in clashes:
        lines = [written.get(s, s) if isinstance(s, Relation) else s for s in statements]
        reports.setdefault(frozenset(lines), contradiction(why, lines))
    return list(reports.values())


def contradiction(why: str, lines: Sequence[Statement]) -> Diagnostic:
    """The error that quotes the lines, placed at the last of them."""
    *others, last = sorted(lines, key=lambda statement: statement.span.start)
    quoted = "; ".join(print_statement(statement) for statement in [*others, last][:_MOST_QUOTED])
    quoted += "; ..." * (len(lines) > _MOST_QUOTED)
    hint = "change or remove one of them, or let a relation give way by starting its line with 'prefer'"
    message = f"these facts contradict each other, as {why}: {quoted}"
    return error(last.span, message, hint, related=[statement.span for statement in others])


def _share_members(a: Ref, b: Ref, sizes: dict[str, int]) -> bool:
    first, second = members_of(a, sizes), members_of(b, sizes)
    return a.id == b.id and first.start < second.stop and second.start < first.stop


def _denied_facts(hard: list[Relation], sizes: dict[str, int]) -> Iterator[Clash]:
    """Each relation that is both stated, or implied, and denied."""
    said: dict[tuple[str, ...], list[tuple[Relation, Relation]]] = defaultdict(list)
    for relation in (r for r in hard if not r.negated):
        for name in {relation.name, kind_of(relation).implies or relation.name}:
            fact = canonical(replace(relation, name=name))
            said[fact.name, *(ref.id for ref in fact.refs)].append((fact, relation))
    for denial in (canonical(r) for r in hard if r.negated):
        for fact, relation in said.get((denial.name, *(ref.id for ref in denial.refs)), ()):
            if all(_share_members(a, b, sizes) for a, b in zip(fact.refs, denial.refs, strict=True)):
                yield "one denies the other", [relation, denial]
                break


def _absent_yet_present(scene: Scene) -> Iterator[Clash]:
    """Each declaration of something that a `no` line keeps out."""
    absent = {absence.noun: absence for absence in scene.absences}
    for item in scene.by_id.values() if absent else ():
        noun = lexicon.noun(item.noun)
        for word in (noun.word, noun.category, *noun.synonyms, *noun.broader):
            if word in absent:
                yield f"the {item.noun} is both there and not", [item, absent[word]]
                break


def _in_two_regions(scene: Scene, hard: list[Relation], sizes: dict[str, int]) -> Iterator[Clash]:
    """Each pair of lines that puts one thing in two regions that do not overlap."""
    standing: dict[str, list[tuple[Relation, str]]] = defaultdict(list)
    for relation in hard:
        place = scene.by_id[relation.object.id]
        kind = kind_of(relation)
        within = kind.places_subject and kind.to_region == "within" and not relation.negated
        if within and isinstance(place, Place) and place.kind == "region" and relation.subject.id in sizes:
            standing[relation.subject.id].append((relation, region_name(place)))
    for name, facts in standing.items():
        for (first, here), (second, there) in combinations(facts[: limits.DRAWN_OBJECTS], 2):
            if not can_be_both(here, there) and _share_members(first.subject, second.subject, sizes):
                yield f"{name} cannot be in both places", [first, second]
                break
