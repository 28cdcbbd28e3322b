"""The folder that a source may read from."""

from __future__ import annotations

from pathlib import Path

from scenec.base.sources import file_error


def project_root(folder: Path) -> Path:
    """The git work tree that holds `folder`, or else `folder` itself."""
    folder = folder.resolve()
    return next((parent for parent in (folder, *folder.parents) if (parent / ".git").exists()), folder)


def within_project(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(project_root(folder))


def companion_exists(path: Path) -> bool:
    """Whether a file that scenec reads unasked, such as a lock, is there. A link may not lead out of the project."""
    if path.is_symlink() and not within_project(path, path.parent):
        raise file_error(path, "this is a link that leads out of the project", "replace it with the file itself")
    return path.exists()
