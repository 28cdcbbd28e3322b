"""What verification can find wrong with a layout."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from scenec.base.diagnostics import Span
from scenec.layout.energy import Energy
from scenec.syntax.printer import print_statement

# All but the last make a layout false. What is `unseen` is true, though a stranger could not tell.
Kind = Literal["relation", "frame", "pin", "region", "collision", "hidden", "unseen"]


class Fault(Struct, frozen=True):
    kind: Kind
    actors: tuple[int, ...]  # the one to move first comes first
    span: Span
    text: str
    pair: int = -1
    relation: str = ""  # its name, for the lock


def fault_of_pair(kind: Kind, energy: Energy, number: int) -> Fault:
    statement, ends = energy.ties.links[number].statement, list(dict.fromkeys(energy.ties.ends[:, number].tolist()))
    ends.sort(key=lambda i: energy.problem.actors[i].role.thing.id != statement.subject.id)
    return Fault(
        kind, tuple(ends), statement.span, print_statement(statement), number, energy.ties.links[number].kind.name
    )
