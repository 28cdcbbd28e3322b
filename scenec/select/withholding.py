"""Keeping some assets from a compile, as a data set must."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Withheld:
    """Compounds are always withheld: one mask for a rider and his bicycle would be a wrong label."""

    names: frozenset[str] = frozenset()  # of cut-outs and backgrounds
