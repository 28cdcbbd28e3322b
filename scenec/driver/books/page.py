"""One page's compilation, which takes advice from the others."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from msgspec import Struct, field

from scenec.base.diagnostics import SceneError
from scenec.base.records import replace
from scenec.driver.compiler import Compilation
from scenec.knowledge import lexicon, stories, things
from scenec.layout.placed import Layout
from scenec.select.cast import Actor, BackdropOption, Cast
from scenec.select.lock_records import Lock, LockedObject
from scenec.select.memory import Memory, remember

NO_BOX = 0, 0, 0, 0  # of a line that holds only a look


class Advice(Struct, frozen=True):
    start: Lock | None = None  # in place of the page's own lock
    looks: Mapping[str, LockedObject] = field(default_factory=dict)  # by name: an asset and a look, but no place
    scales: Mapping[str, float] = field(default_factory=dict)  # by name
    backgrounds: Mapping[str, float] = field(default_factory=dict)  # the names to choose from, with their penalties
    numbers: Mapping[str, int] = field(default_factory=dict)  # by id: of the looks of people who are new
    holds_view: bool = False
    room: float = 1.0
    fills_frame: bool = False


def background_name(option: BackdropOption) -> str:
    return option.backdrop.asset.name if option.backdrop.asset else ""


class Page(Compilation):
    advice = Advice()
    is_of_a_story = False
    characters: Mapping[str, str] = {}  # for each id of the page that is in the cast, its id there

    def advised(self, **advice: Any) -> Page:
        """Return the page with more advice. It keeps its choice of assets, unless the advice bears on that."""
        other = Page.__new__(Page)
        vars(other).update(self.__getstate__())
        kept = ["written", "library", "_library_with_photo", "previous_lock", "_base_lock"]
        kept += [] if advice.keys() & {"start", "looks", "numbers"} else ["scene", "_resolved"]
        vars(other).update({key: value for key, value in vars(self).items() if key in kept})
        other._warnings = list(self._warnings if "_resolved" in kept else self.draft.diagnostics)
        other.advice = replace(self.advice, **advice)
        return other

    def keeping(self, looks: Mapping[str, LockedObject]) -> Page:
        """Return the page advised of the looks that it has chosen already, so that they outlast further advice."""
        other = self.advised()
        other.advice = replace(self.advice, looks=looks)
        return other

    def without_places(self) -> Page:
        """Return the page set to be laid out afresh, with the assets that it has."""
        other, (cast, memory) = self.advised(), self._resolved
        other._resolved = cast, replace(memory, objects={}, view=None)
        return other

    def __getstate__(self) -> dict[str, Any]:
        """Return what another process needs to compile the page. Packs and results stay behind."""
        results = {key for key in vars(self) if isinstance(getattr(Page, key, None), cached_property)} - {"draft"}
        return {key: value for key, value in vars(self).items() if key not in results} | {"_warnings": []}

    def character_of(self, name: str, object_id: str) -> str:
        """Return what a thing that is drawn is called in the whole book. A group's members keep their numbers."""
        return self.characters.get(object_id, f"{self.input.name}.{object_id}") + name.removeprefix(object_id)

    @cached_property
    def layout(self) -> dict[str, Any]:
        layout = super().layout
        owners = (entry["id"].partition(".")[0].partition("[")[0] for entry in layout["objects"])
        named = zip(layout["objects"], owners, strict=True)
        return layout | {"objects": [e | {"character": self.character_of(e["id"], owner)} for e, owner in named]}

    def _unadvised_memory(self) -> Memory:
        return remember(self.advice.start, self.scene) if self.advice.start else super()._memory()

    def _memory(self) -> Memory:
        memory, looks = self._unadvised_memory(), self.advice.looks
        objects, rerolled = {**memory.objects, **looks}, memory.rerolled - looks.keys()
        return replace(memory, objects=objects, rerolled=rerolled, numbers=self.advice.numbers)

    def _resolve(self, own_furniture: bool) -> tuple[Cast, Memory]:
        """A page is not lost for a small prop that no pack has, if it has someone to show. That gets a warning."""
        try:
            return super()._resolve(own_furniture)
        except SceneError as problem:
            nouns = {thing.span: lexicon.noun(thing.noun) for thing in self.scene.objects}
            errors = [found for found in problem.diagnostics if found.severity == "error"]
            are_props = all(e.is_omission and e.span in nouns and stories.is_a_prop(nouns[e.span]) for e in errors)
            if self.options.allow_missing or not (
                self.is_of_a_story and are_props and any(map(things.is_alive, nouns.values()))
            ):
                raise
        self.options = replace(self.options, allow_missing=True)
        return super()._resolve(own_furniture)

    def _laid_out(self, cast: Cast, memory: Memory) -> Layout:
        """Selection took the advised looks for lines of the lock. Layout has the true lines."""
        advice, own = self.advice, self._unadvised_memory()
        lines = {name: own.objects.get(name) if old.box == NO_BOX else old for name, old in memory.objects.items()}
        placed = {name: old for name, old in lines.items() if old and name not in own.rerolled}
        memory = replace(memory, objects=placed, holds_view=memory.holds_view or advice.holds_view, room=advice.room)
        memory = replace(memory, fills_frame=advice.fills_frame)
        cast = replace(cast, actors=tuple(_at_scale(actor, advice.scales) for actor in cast.actors))
        named = ((option, advice.backgrounds.get(background_name(option))) for option in cast.backdrop_options)
        options = [replace(option, penalty=penalty) for option, penalty in named if penalty is not None]
        if options:
            is_elsewhere = memory.view and memory.view.asset not in advice.backgrounds
            narrowed = replace(cast, backdrop_options=tuple(sorted(options, key=lambda option: option.penalty)))
            try:
                return super()._laid_out(narrowed, replace(memory, view=None) if is_elsewhere else memory)
            except SceneError:
                pass  # another background may do
        return super()._laid_out(cast, memory)


def appearance(asset: str, state: str) -> tuple[str, ...]:
    """Return what tells one individual from another: the asset, and the number of a figure's look."""
    return asset, *(word for word in state.split() if word.startswith(("look:", "coat:")))


def _at_scale(actor: Actor, scales: Mapping[str, float]) -> Actor:
    scale = scales.get(actor.role.name, actor.figure.scale)
    return (
        actor if scale == actor.figure.scale else replace(actor, figure=actor.figure.scaled(scale / actor.figure.scale))
    )
