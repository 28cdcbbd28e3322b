"""The order that relations and pins put things in along each axis, and the lines that make one impossible."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator

from scenec.check.orders import Order
from scenec.ir import Object, Ref, Relation, Scene, Statement
from scenec.ir.groups import members_of
from scenec.knowledge import lexicon
from scenec.knowledge.places import FRAME_BANDS
from scenec.knowledge.relations import canonical, kind_of

_IMPOSSIBLE = {
    "x": "no order from left to right fits them all",
    "foot": "no order from top to bottom fits them all",
    "depth": "no order from near to far fits them all",
    "stack": "something would be on top of itself",
    "height": "something would be taller than itself",
    "size": "something would be bigger than itself",
    "length": "something would be longer than itself",
}


def impossible_orders(
    scene: Scene, hard: list[Relation], sizes: dict[str, int]
) -> Iterator[tuple[str, list[Statement]]]:
    """For each cycle in the order along an axis: why it is impossible, and the lines that make it."""
    axes = _Axes(hard, sizes)
    for relation in (canonical(r) for r in hard if all(ref.id in sizes for ref in r.refs)):
        axes.add_relation(relation)
        if isinstance(subject := scene.by_id[relation.subject.id], Object):
            axes.add_gaze(relation, subject)
    for thing in scene.objects:
        axes.add_pins(thing)
    for axis, order in axes.orders.items():
        yield from ((_IMPOSSIBLE[axis], lines) for lines in order.clashes())


class _Axes:
    def __init__(self, relations: list[Relation], sizes: dict[str, int]) -> None:
        self.sizes = sizes
        self.orders: dict[str, Order] = defaultdict(Order)
        self.raised: set[str] = set()  # ids of things that may be off the ground
        # Members that no line singles out behave alike, so the first of each stretch stands for it.
        self.starts: dict[str, set[int]] = defaultdict(lambda: {1})
        for ref in (ref for relation in relations for ref in relation.refs if ref.members):
            self.starts[ref.id] |= {members_of(ref, sizes).start, members_of(ref, sizes).stop}

    def nodes(self, ref: Ref) -> list[Hashable]:
        """One node for each stretch of members that the reference covers."""
        members = members_of(ref, self.sizes)
        return [(ref.id, start) for start in sorted(self.starts[ref.id]) if start in members]

    def add_relation(self, relation: Relation) -> None:
        kind, subject, other = kind_of(relation), self.nodes(relation.subject), self.nodes(relation.object)
        if relation.negated:
            if kind.denial_reverses:
                self.orders[kind.orders[0][0]].add(other, subject, False, relation)
            return
        for axis, strict in kind.orders:
            self.orders[axis].add(subject, other, strict, relation)
        for axis, strict in kind.object_orders:
            self.orders[axis].add(other, subject, strict, relation)
        if kind.attaches or kind.lifts:
            self.raised |= {relation.subject.id, relation.object.id}

    def add_gaze(self, relation: Relation, subject: Object) -> None:
        """What a thing looks at is on the side that its `facing` pin turns it to."""
        if relation.negated or not kind_of(relation).turns or subject.facing not in ("left", "right"):
            return
        own, other = self.nodes(relation.subject), self.nodes(relation.object)
        first, second = (other, own) if subject.facing == "left" else (own, other)
        joint: list[Hashable] = [object()]  # makes the pin one of the lines that clash
        self.orders["x"].add(first, joint, True, relation)
        self.orders["x"].add(joint, second, False, subject)

    def add_pins(self, thing: Object) -> None:
        if thing.at and self.sizes[thing.id] == 1 and not thing.members_at:
            x, y = (percent / 100 for percent in thing.at)
            self._keep_between(thing, "x", x, x)
            self._keep_between(thing, "foot", y, y)
            if thing.id not in self.raised and "flies" not in lexicon.noun(thing.noun).traits:
                self._keep_between(thing, "depth", y, y)
        for place in thing.place:
            if place in FRAME_BANDS:
                self._keep_between(thing, "x", *FRAME_BANDS[place])

    def _keep_between(self, thing: Object, axis: str, low: float, high: float) -> None:
        nodes = self.nodes(Ref(thing.id))
        self.orders[axis].add([low], nodes, False, thing)
        self.orders[axis].add(nodes, [high], False, thing)
