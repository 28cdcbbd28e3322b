"""The error for a damaged pack, which says how to repair it."""

from __future__ import annotations

import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from scenec.assets.folders import CORRECTIONS, MANIFEST, PACK_PARTS
from scenec.base.diagnostics import SceneError
from scenec.base.sources import file_error

BUILT_IN_FOLDER = Path(__file__).resolve().parent.parent / "data"
_SIGNS = OSError, ValueError, msgspec.MsgspecError, TypeError, KeyError, AttributeError, RecursionError, OverflowError


class DamagedPack(SceneError):
    """No other asset, seed or pack may be tried in its place."""


@contextmanager
def damage_in(path: Path) -> Iterator[None]:
    """Turn what goes wrong while a pack's file is read into DamagedPack."""
    try:
        yield
    except _SIGNS as problem:
        reason = problem.strerror if isinstance(problem, OSError) and problem.strerror else problem
        raise damaged(path, str(reason)) from None


def damaged(path: Path, reason: str) -> DamagedPack:
    return DamagedPack(*file_error(path, f"this pack file is damaged or missing: {reason}", _remedy(path)).diagnostics)


def _remedy(path: Path) -> str:
    folders = [part.parent for part in (path, *path.parents[:2]) if part.name in PACK_PARTS] or [path.parent]
    pack = next((folder for folder in folders if os.path.isfile(folder / MANIFEST)), folders[0])
    if pack.is_relative_to(BUILT_IN_FOLDER):
        return "to repair a built-in pack, install scenec again"
    if path.name == CORRECTIONS:
        return "repair this file by hand, or delete it to forget the corrections"
    return f"restore the pack or import it again, or repair it with: scenec pack repair {shlex.quote(str(pack))}"
