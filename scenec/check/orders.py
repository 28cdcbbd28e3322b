"""Finding the fewest lines that put something before itself."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Hashable
from itertools import pairwise

from msgspec import Struct, field

from scenec.ir import Statement

_SEARCH_STEPS = 2_000_000  # past this, the cycle in hand is reported: it has no needless line, if not the fewest


class _Edge(Struct, frozen=True, eq=False):
    start: Hashable
    end: Hashable
    strict: bool
    reason: Statement | None


class Order(Struct):
    """Facts of the form "this comes before that" on one axis. A float stands for that position on the canvas."""

    edges: list[_Edge] = field(default_factory=list)

    def add(self, first: list[Hashable], second: list[Hashable], strict: bool, reason: Statement) -> None:
        """Record that all of `first` come before all of `second`; unless `strict`, they may also be level."""
        # A joint between the two groups keeps the edges linear in their sizes.
        joint = object()
        self.edges += [_Edge(node, joint, False, None) for node in first]
        after = object()
        self.edges.append(_Edge(joint, after, strict, reason))
        self.edges += [_Edge(after, node, False, None) for node in second]

    def clashes(self) -> list[list[Statement]]:
        """For each strongly connected component with a strict step, the lines of its shortest cycle."""
        positions = sorted({node for e in self.edges for node in (e.start, e.end) if isinstance(node, float)})
        edges = self.edges + [_Edge(low, high, True, None) for low, high in pairwise(positions)]
        component = _components(edges)
        inside: dict[Hashable, list[_Edge]] = defaultdict(list)
        for edge in edges:
            if component[edge.start] == component[edge.end]:
                inside[component[edge.start]].append(edge)
        return [_shortest_cycle(members) for members in inside.values() if any(edge.strict for edge in members)]


def _leaving(edges: list[_Edge]) -> dict[Hashable, list[_Edge]]:
    leaving = defaultdict(list)
    for edge in edges:
        leaving[edge.start].append(edge)
    return leaving


def _components(edges: list[_Edge]) -> dict[Hashable, int]:
    """Each node's strongly connected component, by Kosaraju's two passes, without recursion."""
    leaving, entering = _leaving(edges), _leaving([_Edge(e.end, e.start, e.strict, None) for e in edges])
    finished: list[Hashable] = []
    seen: set[Hashable] = set()
    stack = [(edge.start, False) for edge in edges]
    while stack:
        node, done = stack.pop()
        if done:
            finished.append(node)
        elif node not in seen:
            seen.add(node)
            stack += [(node, True), *((edge.end, False) for edge in leaving[node])]
    component: dict[Hashable, int] = {}
    for number, root in enumerate(reversed(finished)):
        waiting = [root]
        while waiting:
            node = waiting.pop()
            if node not in component:
                component[node] = number
                waiting += [edge.end for edge in entering[node]]
    return component


def _shortest_cycle(edges: list[_Edge]) -> list[Statement]:
    leaving = _leaving(edges)
    strict = [edge for edge in edges if edge.strict][: max(1, _SEARCH_STEPS // len(edges))]
    return min((_cycle_through(edge, leaving) for edge in strict), key=len)


def _cycle_through(closing: _Edge, leaving: dict[Hashable, list[_Edge]]) -> list[Statement]:
    """The lines of the shortest cycle through an edge: a 0-1 breadth-first search in which only lines cost."""
    came_by: dict[Hashable, _Edge] = {}
    queue = deque([closing])
    while closing.start not in came_by:
        edge = queue.popleft()
        if edge.end not in came_by:
            came_by[edge.end] = edge
            for onward in leaving[edge.end]:
                (queue.append if onward.reason else queue.appendleft)(onward)
    path = [came_by[closing.start]]
    while path[-1] is not closing:
        path.append(came_by[path[-1].start])
    return list(dict.fromkeys(edge.reason for edge in reversed(path) if edge.reason))
