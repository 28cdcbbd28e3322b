"""Loading the Lark grammars: from inside the package in a wheel, from beside it in a checkout."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

from lark import Lark

from scenec.base.caches import cache_folder


def grammar_text(name: str) -> str:
    package = Path(__file__).parents[1]
    folder = package / "grammar" if (package / "grammar").is_dir() else package.parent / "grammar"
    return (folder / f"{name}.lark").read_text(encoding="utf-8")


def lalr_parser(name: str, heading: str = "", **options: Any) -> Lark:
    """Building the tables takes a third of a short command's time, so Lark keeps them until they are stale.

    With a `heading`, the grammar is only the part of the file from there on.
    """
    text = grammar_text(name)
    return Lark(text[text.index(heading) :], parser="lalr", cache=_cache_file(name), **options)


def _cache_file(name: str) -> str | bool:
    """In the user's own folder: Lark's default is the shared temporary one, where anyone could plant a pickle."""
    folder = cache_folder()
    return str(folder / f"{name}.{sys.implementation.cache_tag}.tables") if folder else False
