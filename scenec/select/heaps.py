"""Stacks, piles and bunches: what their members rest on, and what keeps them together."""

from __future__ import annotations

from collections import defaultdict

from scenec.base.diagnostics import warning
from scenec.base.records import replace
from scenec.ir import Object, Ref, Relation
from scenec.knowledge.arrangements import arrangement_of
from scenec.knowledge.relation_names import NEAR
from scenec.knowledge.relations import kind_of
from scenec.select.cast import Link, Support
from scenec.select.supports import Staging

_BUNCH_SLACK = 0.45
_NEIGHBOURS = 2  # each member of a bunch keeps this many later ones by it
_HEAPED_ALREADY = ("in", "held")  # what is so is as close as it can be
_LEVEL = ("on", "under")


def arrange_groups(staging: Staging) -> None:
    """Put the members of each stack or pile on the first of them, and tie those of each bunch together."""
    groups: dict[Object, list[str]] = defaultdict(list)
    for role in staging.roles.values():
        groups[role.thing].append(role.name)
    for thing, names in groups.items():
        kind, supports = arrangement_of(thing), {staging.supports.get(name) for name in names}
        ways = {support.how for support in supports if support}
        if kind and kind.has_rows and ways:
            message = f"a {thing.arrange} needs the ground, so {thing.id} is in one row"
            staging.diagnostics.append(warning(thing.span, message))
        if kind is None or len(names) < 2 or not (kind.is_heaped or not kind.is_fixed):
            continue
        if len(supports) > 1 or not ways.issubset(_LEVEL):
            if kind.is_single or not ways.issubset(_HEAPED_ALREADY):
                staging.diagnostics.append(warning(thing.span, f"{thing.id} cannot be a {thing.arrange} there"))
        elif kind.is_heaped:
            _heap(staging, names)
        elif not ways:  # a support keeps them close already
            _bunch(staging, thing, names)


def _heap(staging: Staging, names: list[str]) -> None:
    """What is on the heap is on its top, and what is beside it is beside the whole."""
    first, *others = names
    for name, support in list(staging.supports.items()):
        if support.parent in names:
            staging.supports[name] = replace(support, parent=names[-1] if support.how == "on" else first)
    staging.supports |= dict.fromkeys(others, Support("on", first))
    whole = dict.fromkeys(others, first)
    links = []
    for link in staging.links:
        triples = ((whole.get(a, a), whole.get(b, b), whole.get(c, c)) for a, b, c in link.triples)
        if kept := tuple(dict.fromkeys(triple for triple in triples if triple[0] != triple[1])):
            links.append(replace(link, triples=kept))
    staging.links = links


def _bunch(staging: Staging, thing: Object, names: list[str]) -> None:
    together = Relation(Ref(thing.id), NEAR, Ref(thing.id), span=thing.span)
    hubs = (names[(number - 1) // _NEIGHBOURS] for number in range(1, len(names)))
    triples = tuple((name, hub, hub) for name, hub in zip(names[1:], hubs, strict=True))
    staging.links.append(Link(together, kind_of(together), triples, _BUNCH_SLACK))
