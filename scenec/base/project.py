"""The folder that a source may read from."""

from __future__ import annotations

import os
from pathlib import Path

from scenec.base.sources import file_error


def project_root(folder: Path) -> Path:
    """The git work tree that holds `folder`, or else `folder` itself."""
    folder = Path(os.path.realpath(folder))
    return next((parent for parent in (folder, *folder.parents) if (parent / ".git").exists()), folder)


def within_project(path: Path, folder: Path) -> bool:
    """Whether a path stays in the project of `folder`, links followed. Git's own folder is no part of a project."""
    target, root = Path(os.path.realpath(path)), project_root(folder)
    return target.is_relative_to(root) and ".git" not in (part.lower() for part in target.relative_to(root).parts)


def companion_exists(path: Path) -> bool:
    """Whether a file that scenec reads unasked, such as a lock, is there. A link may not lead out of the project."""
    if path.is_symlink() and not within_project(path, path.parent):
        raise file_error(path, "this is a link that leads out of the project", "replace it with the file itself")
    return path.exists()
