"""Which of a .scene's pins the page may have set, and what stood there before."""

from __future__ import annotations

import re

from scenec.base.diagnostics import Source
from scenec.driver.books.cast_list import PASSING_LOOKS
from scenec.ir import Object
from scenec.syntax import parse_leniently
from scenec.syntax.editing.pins import pins_by_owner
from scenec.syntax.printer import print_statement

_NEVER_SAID = re.compile(r"at|at\[\d+\]|height|turn|look|asset|zoom")  # the pins that no English gives


def resets(source: Source) -> dict[str, dict[str, str | None]]:
    """Return, for each owner that has any, the values that would take its changes back. None is no pin."""
    recorded = (print_statement(said) for said in parse_leniently(source)[0].record if isinstance(said, Object))
    said = pins_by_owner(Source(source.name, "\n".join(recorded)))
    found = {}
    for owner, pins in pins_by_owner(source).items():
        back: dict[str, str | None] = {key: None for key in pins if _NEVER_SAID.fullmatch(key)}
        if owner in said:
            back |= {key: said[owner].get(key) for key in PASSING_LOOKS if said[owner].get(key) != pins.get(key)}
        found[owner] = back
    return {owner: back for owner, back in found.items() if back}
