"""How a scene follows the lock of the one that it is based on."""

from __future__ import annotations

from collections.abc import Sequence

from scenec.base.diagnostics import SceneError, warning
from scenec.base.inputs import file_input
from scenec.base.records import replace
from scenec.driver.bases import bases_of
from scenec.driver.compiler import Compilation, Options
from scenec.ir import OptionKey, Scene
from scenec.layout.lock import lock_digest
from scenec.layout.placed import Layout
from scenec.outputs.names import default_path
from scenec.select.lock_records import Lock, place_words
from scenec.select.memory import BACKGROUND, Memory, remember

_OF_THE_VIEW: tuple[OptionKey, ...] = ("background", "canvas", "seed", "style", "use")


def base_lock(compilation: Compilation) -> Lock | None:
    """Return the lock that the base would have if it were compiled now, or None if it is no picture by itself."""
    path, _ = next(bases_of(compilation.draft.scene, compilation.folder))
    options = Options(compilation.options.packs, allow_missing=True, model=compilation.options.model)
    base = Compilation(file_input(path), options, path, default_path(path.parent, path.stem, "lock"))
    saved = base.previous_lock  # a damaged one is an error here too
    try:
        return base.lock
    except SceneError:
        return saved


def memory_from_base(base: Lock, own: Lock | None, scene: Scene, reroll: Sequence[str]) -> Memory:
    """Return the memory of a scene's own lock, or that of the base's if this has changed since."""
    lock = own if own and own.base == lock_digest(base) else base
    if own and lock is base and own.settings == base.settings:
        lock = replace(base, objects=own.objects | base.objects)
    memory = remember(lock, scene, reroll)
    is_same_place = place_words(scene) <= set(base.view.asked.split(", "))
    return replace(memory, holds_view=is_same_place and lock.view.shows_the_same_as(base.view))


def with_base_noted(layout: Layout, base: Lock, own: Scene, reroll: Sequence[str]) -> Layout:
    """Return the layout with the base in its lock, and a warning if it lost the base's view unasked."""
    statement, notes = own.option("based on"), layout.warnings
    is_asked = own.places or own.absences or BACKGROUND in reroll or any(map(own.option, _OF_THE_VIEW))
    is_alike = layout.lock.settings.chooses_like(base.settings)
    if statement and is_alike and not is_asked and not layout.lock.view.shows_the_same_as(base.view):
        message = f"this picture has another camera than {statement.value}"
        notes += (warning(statement.span, message, "base both on the one that needs most room, or use --cards"),)
    return replace(layout, lock=replace(layout.lock, base=lock_digest(base)), warnings=notes)
