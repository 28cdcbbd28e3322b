"""Telling scenec's own outputs, as it wrote them, from every other file."""

from __future__ import annotations

from pathlib import Path

from scenec.base.guard import FORCED, Permit
from scenec.outputs.png import is_untouched


def is_own_output(path: Path) -> bool:
    """Return whether scenec wrote the file and nobody has changed it since."""
    content = path.read_bytes()
    if is_untouched(content):
        return True
    from scenec.outputs.unsealed import is_unsealed_output

    return is_unsealed_output(content)


def output_permit(force: bool, hint: str = "use --force to overwrite it, or choose another name") -> Permit:
    """Return the permit to overwrite scenec's own unchanged outputs, or with `force` any file."""
    return FORCED if force else Permit(is_own_output, (hint,))
