"""Laying a proposal out before anything is written, so that no file is left with a pin that cannot hold."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from scenec.apps.watch.carrying import carried
from scenec.apps.watch.history import PinChange, with_pins
from scenec.apps.watch.picture import foot_of
from scenec.apps.watch.proposals import Proposal, place_pin, shifted_pin
from scenec.base.diagnostics import SceneError
from scenec.base.inputs import Input
from scenec.base.records import replace
from scenec.driver.compiler import Compilation
from scenec.layout.placed import Layout
from scenec.layout.search import lay_out_in_view
from scenec.select.cast import Cast
from scenec.select.lock_records import Lock
from scenec.select.locked import locked_option
from scenec.select.memory import Memory
from scenec.syntax.editing.saved import SavedText

_NEAR_ENOUGH = 0.7  # percent of the canvas
_Leeway = tuple[Lock, Collection[str] | None, bool]  # the start, who may move (None for all), and if the view stays


class _Trial(Compilation):
    movers: Collection[str] | None = None
    holds_view = True

    def _laid_out(self, cast: Cast, memory: Memory) -> Layout:
        option = locked_option(cast, memory, self._library_with_photo)
        if option is None or not self.holds_view:
            return super()._laid_out(cast, memory)
        return lay_out_in_view(cast, memory, option, self.movers)


def tried(
    shown: Compilation, scene: bytes, proposal: Proposal, others_yield: bool = False
) -> tuple[tuple[PinChange, ...], Lock]:
    """Return the proposal's changes to the .scene, and the lock that goes with them. Raises the first SceneError."""
    problems = []
    for leeway in _ever_more(proposal, shown.lock, others_yield):
        try:
            return _laid_out(shown, scene, proposal, leeway)
        except SceneError as problem:
            problems.append(problem)
    raise problems[0]


def _ever_more(proposal: Proposal, now: Lock, others_yield: bool) -> Iterator[_Leeway]:
    if not others_yield:
        yield from ((start, proposal.movers, True) for start in proposal.starts)
    if others_yield or not proposal.is_exact:
        yield from ((start, None, True) for start in proposal.starts[:1])
    if not proposal.is_exact:
        yield now, None, False


def _laid_out(
    shown: Compilation, written: bytes, proposal: Proposal, leeway: _Leeway
) -> tuple[tuple[PinChange, ...], Lock]:
    name, changes = str(shown.scene_file), proposal.pins
    scene = with_pins(name, written, changes)
    if proposal.following:
        loose = with_pins(name, scene, [change._replace(new=None) for change in proposal.following])
        layout = _layout(shown, loose, leeway)
        # A seat that lies askew deflects what is pushed past its edge, so that is brought back under the pointer.
        if abs(miss := _miss(layout, proposal)) > _NEAR_ENOUGH:
            layout = _layout(shown, loose, (carried(layout, proposal.sliders, (miss, 0)), *leeway[1:]))
        following = [change._replace(new=place_pin(layout, *change[:2])) for change in proposal.following]
        changes, scene = (*changes, *following), with_pins(name, scene, following)
        leeway = layout.lock, *leeway[1:]
    layout = _layout(shown, scene, leeway)
    if not proposal.following and abs(miss := _miss(layout, proposal)) > _NEAR_ENOUGH:
        pins = (c._replace(new=shifted_pin(c.new, (miss, 0))) if c.key == "at" and c.new else c for c in changes)
        return _laid_out(shown, written, replace(proposal, pins=tuple(pins), sliders=()), leeway)
    return tuple(change for change in changes if change.old != change.new), layout.lock


def _miss(layout: Layout, proposal: Proposal) -> float:
    sliders = [placed for placed in layout.placed if placed.name in proposal.sliders]
    return proposal.slides_to - foot_of(layout, sliders)[0] if sliders else 0.0


def _layout(shown: Compilation, scene: bytes, leeway: _Leeway) -> Layout:
    given = Input(SavedText.decode(str(shown.scene_file), scene).source, False, shown.input.name)
    trial = _Trial(given, replace(shown.options, reroll=()), shown.scene_file, leeway[0])
    trial.movers, trial.holds_view = leeway[1:]
    return trial.placement
