"""Finding the cheapest of the grammar's readings of a sentence: a beam search, from left to right.

The beam's width and the rules' depth are bounded, so the time is linear in the sentence.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from operator import itemgetter
from typing import Protocol

from msgspec import Struct

from scenec.english.parse.chunker import Chunk
from scenec.english.parse.networks import TOP_RULE, network

_WIDTH = 8  # readings
_MARGIN = 3.5  # a reading that costs this much more than the best is dropped
_DEEPEST = 32  # rules inside one another
_END = "END"


class Node(Struct, eq=False, gc=False):
    """A rule as far as it has been read. Readings share nodes, so a longer one is a new node."""

    rule: str
    state: int
    start: int  # the index of its first chunk
    parent: Node | None  # as it was before this rule began
    depth: int
    key: int  # equal for nodes whose open rules, and their places in the sentence, are the same
    first: Node | Chunk | None = None
    last: Node | Chunk | None = None
    before: Node | None = None  # this node without its last child

    def __repr__(self) -> str:  # the default would spell out every shared node again and again
        return f"<{self.rule} from chunk {self.start}>"

    @property
    def children(self) -> list[Node | Chunk]:
        return self.latest(-1)

    def latest(self, count: int) -> list[Node | Chunk]:
        """Return its last few children, in order. A judge asks for no more, which keeps the time linear."""
        found: list[Node | Chunk] = []
        node = self
        while node.last is not None and node.before is not None and len(found) != count:
            found.append(node.last)
            node = node.before
        return found[::-1]

    def with_child(self, child: Node | Chunk) -> Node:
        first = child if self.first is None else self.first
        return Node(self.rule, self.state, self.start, self.parent, self.depth, self.key, first, child, self)


class Judge(Protocol):
    def cost_to_open(self, rule: str, site: Node, index: int) -> float:
        """What it costs for the rule to start at this chunk, as the next part of `site`."""

    def cost_to_close(self, node: Node) -> float:
        """What it costs for the rule to end as it is."""


class _Move(Struct, frozen=True):
    """A step to a state. If its symbol is a rule, `inner` are the ways to start that."""

    state: int
    rule: str
    cost: int
    inner: tuple[_Move, ...]


_Reading = tuple[float, Node]  # its cost, and its innermost open rule


def best_reading(chunks: list[Chunk], judge: Judge) -> Node:
    """Return the tree of the cheapest reading."""
    return _search(chunks, judge)[1]


def cost_of_best(chunks: list[Chunk], judge: Judge) -> float:
    return _search(chunks, judge)[0]


def _search(chunks: list[Chunk], judge: Judge) -> _Reading:
    readings: list[_Reading] = [(0.0, Node(TOP_RULE, network().starts[TOP_RULE], 0, None, 0, 0))]
    kinds = [*(chunk.kind for chunk in chunks), _END]
    for index, chunk in enumerate(chunks):
        step = _Step(judge, chunk, index)
        for cost, innermost in readings:
            for so_far, site in _sites(innermost, cost, judge):
                if so_far > step.limit:
                    break
                if moves := _moves(site.state, chunk.kind, kinds[index + 1]):
                    step.take(moves, site, so_far)
        readings = step.best() or _resumed(readings, step, kinds[index + 1])
    return _finished(readings, judge) if chunks else readings[0]


@cache
def _moves(state: int, kind: str, following: str) -> tuple[_Move, ...]:
    """The ways to read a chunk of this kind next, that do not fail at the following one."""
    net, found = network(), []
    for target in net.states[state].successors:
        symbol = net.states[target].symbol
        if symbol == kind and (net.states[target].is_final or _can_read(target, following)):
            found.append(_Move(target, "", 0, ()))
        elif symbol in net.starts and (inner := _moves(net.starts[symbol], kind, following)):
            found.append(_Move(target, symbol, net.costs[symbol], inner))
    return tuple(found)


@cache
def _can_read(state: int, kind: str) -> bool:
    net = network()
    symbols = (net.states[target].symbol for target in net.states[state].successors)
    return any(symbol == kind or (symbol in net.starts and _can_read(net.starts[symbol], kind)) for symbol in symbols)


def _sites(node: Node, cost: float, judge: Judge) -> Iterator[_Reading]:
    """The open rules that could go on, from the innermost outwards, with the cost of ending those inside them."""
    states = network().states
    yield cost, node
    while node.parent is not None and states[node.state].is_final:
        cost += judge.cost_to_close(node)
        node = node.parent.with_child(node)
        yield cost, node


class _Step:
    """The readings after one more chunk."""

    def __init__(self, judge: Judge, chunk: Chunk, index: int) -> None:
        self.judge, self.chunk, self.index = judge, chunk, index
        self.found: dict[int, _Reading] = {}
        self.limit = float("inf")

    def take(self, moves: tuple[_Move, ...], site: Node, so_far: float) -> None:
        may_open = site.depth < _DEEPEST or not network().states[site.state].is_final  # what is begun can end
        for move in moves:
            cost = so_far + move.cost
            if move.rule and cost <= self.limit and may_open:
                cost += self.judge.cost_to_open(move.rule, site, self.index)
            elif move.rule:
                continue
            if cost > self.limit or cost == float("inf"):
                continue
            key = hash((site.parent and site.parent.key, site.start, move.state))
            moved = Node(
                site.rule, move.state, site.start, site.parent, site.depth, key, site.first, site.last, site.before
            )
            if move.rule:
                self.take(
                    move.inner, Node(move.rule, network().starts[move.rule], self.index, moved, site.depth + 1, 0), cost
                )
            elif key not in self.found or cost < self.found[key][0]:
                self.found[key] = (cost, moved.with_child(self.chunk))
                self.limit = min(self.limit, cost + _MARGIN)

    def best(self) -> list[_Reading]:
        return [each for each in sorted(self.found.values(), key=itemgetter(0))[:_WIDTH] if each[0] <= self.limit]


def _ended(node: Node) -> Node:
    """The sentence with all its open rules ended, whole or not. One that has only begun is dropped."""
    while node.parent is not None:
        has_content = isinstance(node.last, Node) or (isinstance(node.first, Chunk) and node.first.phrase)
        is_whole = node.last is not None and network().states[node.state].is_final
        node = node.parent.with_child(node) if has_content or is_whole else node.parent
    return node


def _resumed(readings: list[_Reading], step: _Step, following: str) -> list[_Reading]:
    """The readings of a sentence that breaks off here and starts again."""
    sentence = _ended(readings[0][1])
    step.take(_moves(network().starts[TOP_RULE], step.chunk.kind, following), sentence, 0)
    return step.best()


def _finished(readings: list[_Reading], judge: Judge) -> _Reading:
    ends = (site for cost, node in readings for site in _sites(node, cost, judge) if site[1].parent is None)
    return min(ends, key=itemgetter(0), default=None) or (float("inf"), _ended(readings[0][1]))
