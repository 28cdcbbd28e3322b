"""Telling scenec's own outputs, as it wrote them, from every other file."""

from __future__ import annotations

from pathlib import Path

from scenec.base.guard import FORCED, Permit
from scenec.outputs.png import is_untouched


def is_own_output(path: Path) -> bool:
    content = path.read_bytes()
    if is_untouched(content):
        return True
    from scenec.outputs.unsealed import is_unsealed_output

    return is_unsealed_output(content)


def output_permit(force: bool, hint: str = "use --force to overwrite it, or choose another name") -> Permit:
    return FORCED if force else Permit(is_own_output, (hint,))
