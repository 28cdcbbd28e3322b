"""The grammar's own LALR automaton, stepped one tag at a time, so that the tagger can follow many readings at once."""

from functools import cache, lru_cache
from typing import Any

from lark.parsers.lalr_analysis import Shift

from scenec.english.parse.chunker import parser

Stack = tuple[int, ...]  # of the automaton's states. The grammar does not nest, so there are few of them.
_END = "$END"


@cache
def _table() -> Any:
    return parser().parse_interactive([]).parser_state.parse_conf


def first_stack() -> Stack:
    return (_table().start_state,)


@lru_cache(maxsize=65536)
def after(stack: Stack, tag: str) -> Stack | None:
    """The stack after one more tag; None if the grammar allows no such tag here."""
    table = _table()
    while tag in table.states[stack[-1]]:
        action, argument = table.states[stack[-1]][tag]
        if action is Shift:
            return (*stack, argument)
        stack = stack[: len(stack) - len(argument.expansion)]
        stack = (*stack, table.states[stack[-1]][argument.origin.name][1])
        if tag == _END and stack[-1] == table.end_state:
            return stack
    return None


@lru_cache(maxsize=65536)
def can_end(stack: Stack) -> bool:
    return after(stack, _END) is not None
