"""Keeping some assets from a compile, as a data set must."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from scenec.assets.library import Library
from scenec.base.diagnostics import SceneError, error, warning
from scenec.base.records import replace
from scenec.ir import Scene
from scenec.knowledge import lexicon
from scenec.select.cast import BackdropOption

_AS_TRUE = 0.5  # of shortfall


class Withheld(Struct, frozen=True):
    """Compounds are always withheld: one mask for a rider and his bicycle would be a wrong label."""

    names: frozenset[str] = frozenset()  # of cut-outs and backgrounds
    labelled: frozenset[str] = frozenset()  # the set's classes, which a background would show unlabelled
    scarred: bool = False  # cut-outs that are cut off or partly hidden, even where that could be kept out of sight


def allowed_backgrounds(
    scene: Scene, options: Sequence[BackdropOption], withheld: Withheld, library: Library
) -> list[BackdropOption]:
    """The user's own, unless the scene names a place that they lack; and of those, the ones that keep labels true."""
    own_packs = () if library.mixes else library.own_packs
    own = [option for option in options if option.backdrop.asset and option.backdrop.asset.pack in own_packs]
    own = [option for option in own if not any(note.severity == "error" for note in option.notes)]
    options = (_as_true(own, options) if scene.places else own) or options
    allowed = [o for o in options if o.backdrop.asset and o.backdrop.asset.name not in withheld.names]
    if not allowed:
        raise SceneError(error(scene.span, "every background is kept for the other split"))
    labelled = withheld.labelled | {known.noun for known in library.classes if not known.is_coco}
    clean = [option for option in allowed if not unlabelled_in(option, labelled)]
    return _as_true(clean, allowed) or [_with_warning(scene, option, labelled) for option in allowed]


def unlabelled_in(option: BackdropOption, labelled: frozenset[str]) -> set[str]:
    shows = option.backdrop.record.shows
    return {name for word in shows for name in (word, lexicon.noun(word).category) if name in labelled}


def _as_true(some: Sequence[BackdropOption], options: Sequence[BackdropOption]) -> list[BackdropOption]:
    """Those that show as much of what was said as the best of all do."""
    least = min((option.shortfall for option in options), default=0.0)
    return [option for option in some if option.shortfall <= least + _AS_TRUE]


def _with_warning(scene: Scene, option: BackdropOption, labelled: frozenset[str]) -> BackdropOption:
    names = sorted(unlabelled_in(option, labelled))
    note = warning(scene.span, f"every background that fits shows an unlabelled {' and '.join(names)}")
    return replace(option, notes=(*option.notes, note)) if names else option
