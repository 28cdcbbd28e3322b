"""Finding the very asset that a lock names."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from scenec.assets.library import Library
from scenec.assets.reader import BackgroundAsset, CutoutAsset, FigureAsset, SolidAsset
from scenec.base.diagnostics import SceneError, error
from scenec.ir import PLAIN_BACKGROUNDS
from scenec.select.cast import BackdropOption, Cast
from scenec.select.lock_records import LockedObject, LockedView
from scenec.select.memory import BACKGROUND, Memory

Asset = TypeVar("Asset", bound=CutoutAsset | SolidAsset | FigureAsset | BackgroundAsset)


def locked_asset(copies: Sequence[Asset], locked: LockedObject | LockedView, user: str, library: Library) -> Asset:
    """`copies` are the assets of that name. A changed asset would change the picture unseen, so it is an error."""
    for asset in copies:
        if asset.digest == locked.hash:
            return asset
    pack = locked.asset.rpartition("/")[0]
    if copies:
        message = f"{locked.asset} has changed since it was locked for {user}"
    elif library.has_pack(pack):
        message = f"{locked.asset}, locked for {user}, is no longer in its pack"
    else:
        message = f"{locked.asset} is locked for {user}, but the pack '{pack}' is not in use"
    hint = f"restore the pack as it was, or choose again with --reroll '{user}' (or --fresh for everything)"
    raise SceneError(error(locked.span, message, hint))


def locked_option(cast: Cast, memory: Memory, library: Library | None) -> BackdropOption | None:
    """The stage of the background that the lock names, unless the scene has since pinned another."""
    view = memory.view
    if view is None or library is None:
        return cast.backdrop_options[0] if view else None
    named = [
        option for option in cast.backdrop_options if option.backdrop.asset and option.backdrop.asset.name == view.asset
    ]
    pinned_away = view.asset in PLAIN_BACKGROUNDS or cast.scene.value("background", view.asset) != view.asset
    if memory.keeps_assets and BACKGROUND not in memory.rerolled and not pinned_away:
        locked_asset(library.backgrounds_named(view.asset), view, BACKGROUND, library)
    return next(
        (option for option in named if option.backdrop.asset and option.backdrop.asset.digest == view.hash), None
    )
