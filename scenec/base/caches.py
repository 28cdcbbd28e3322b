"""What is slow to work out and can be worked out again, kept between runs in the user's own cache folder."""

from __future__ import annotations

from pathlib import Path

import platformdirs

from scenec.base.files import make_private_folder


def cache_folder() -> Path | None:
    """Return the folder, made if need be, or None if there can be none."""
    try:
        folder = platformdirs.user_cache_path("scenec", appauthor=False)
        if not folder.is_absolute():  # it would lie in the project, which is not trusted
            return None
        make_private_folder(folder)
    except (OSError, RuntimeError):
        return None
    return folder
