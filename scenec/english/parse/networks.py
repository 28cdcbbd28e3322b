"""The sentence rules of `grammar/english.lark` as a recursive transition network (Woods 1970).

Each use of a symbol in a rule is one state, as in Glushkov's construction.
"""

from __future__ import annotations

import hashlib
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import msgspec
from lark import Tree
from lark.load_grammar import load_grammar

from scenec.base.caches import cache_folder
from scenec.base.files import write_whole
from scenec.base.grammars import grammar_text

TOP_RULE = "sentence"


class State(msgspec.Struct, array_like=True):
    rule: str
    symbol: str  # the one that has just been read; "" at the start of the rule
    successors: list[int] = []
    is_final: bool = False


class Network(msgspec.Struct):
    states: list[State] = []
    starts: dict[str, int] = {}  # of each rule
    costs: dict[str, int] = {}


class _Piece(NamedTuple):
    """A part of a rule, by the states that it can start and end with."""

    first: list[int]
    last: list[int]
    may_be_empty: bool


@cache
def network() -> Network:
    """Return the network. Lark takes longer to read the grammar than a text takes to parse, so it is kept."""
    text, folder = grammar_text("english"), cache_folder()
    if folder is None:
        return compiled(text)
    digest, file = hashlib.sha256(text.encode()).hexdigest(), folder / "english.network.json"
    with suppress(OSError, ValueError, KeyError, msgspec.DecodeError):
        return msgspec.json.decode(file.read_bytes(), type=dict[str, Network])[digest]
    built = compiled(text)
    with suppress(OSError, ValueError):
        write_whole(file, msgspec.json.encode({digest: built}))
    return built


def compiled(grammar: str) -> Network:
    """Return the network of the rules that a sentence can use."""
    rules = load_grammar(grammar, "english.lark", [], False)[0].rule_defs  # type: ignore[no-untyped-call]
    builder = _Builder({str(name): (tree, options.priority or 0) for name, _, tree, options in rules})
    builder.add_rule(TOP_RULE)
    return builder.network


class _Builder:
    def __init__(self, rules: dict[str, tuple[Tree[Any], int]]) -> None:
        self.rules, self.network = rules, Network()

    def add_state(self, rule: str, symbol: str) -> int:
        self.network.states.append(State(rule, symbol))
        return len(self.network.states) - 1

    def join(self, sources: list[int], targets: list[int]) -> None:
        for source in sources:
            successors = self.network.states[source].successors
            successors += [target for target in targets if target not in successors]

    def add_rule(self, rule: str) -> None:
        tree, priority = self.rules[rule]
        start = self.network.starts[rule] = self.add_state(rule, "")
        self.network.costs[rule] = -priority
        body = self.piece(rule, tree)
        self.join([start], body.first)
        for state in body.last:
            self.network.states[state].is_final = True

    def piece(self, rule: str, tree: Any) -> _Piece:
        if tree.data == "value":
            return self.symbol(rule, str(tree.children[0].name))
        if tree.data == "expr":
            inner, operator = self.piece(rule, tree.children[0]), tree.children[1]
            if operator != "?":
                self.join(inner.last, inner.first)
            return inner._replace(may_be_empty=inner.may_be_empty or operator != "+")
        pieces = [self.piece(rule, child) for child in tree.children]
        if tree.data == "expansion":
            return self.sequence(pieces)
        first, last = [state for p in pieces for state in p.first], [state for p in pieces for state in p.last]
        return _Piece(first, last, any(piece.may_be_empty for piece in pieces))

    def symbol(self, rule: str, name: str) -> _Piece:
        if name.startswith("_"):  # as in Lark, such a rule is written out where it is used
            return self.piece(rule, self.rules[name][0])
        if name in self.rules and name not in self.network.starts:
            self.add_rule(name)
        state = self.add_state(rule, name)
        return _Piece([state], [state], False)

    def sequence(self, pieces: list[_Piece]) -> _Piece:
        whole = _Piece([], [], True)
        for piece in pieces:
            self.join(whole.last, piece.first)
            first = whole.first + piece.first * whole.may_be_empty
            whole = _Piece(
                first, piece.last + whole.last * piece.may_be_empty, whole.may_be_empty and piece.may_be_empty
            )
        return whole
