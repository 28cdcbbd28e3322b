"""A cast to a verified layout: from the lock if that will do, and else afresh, giving up as little as may help."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from statistics import median_high

import numpy as np

from scenec.assets.plain import PlainAsset
from scenec.base.chance import lucky_number
from scenec.base.diagnostics import SceneError, error, raise_on_error
from scenec.base.records import replace
from scenec.ir import FLAT, USUAL_ZOOM
from scenec.knowledge.surroundings import Share
from scenec.layout.chain import Chain
from scenec.layout.close_up import close_ups, cropped_in_lock
from scenec.layout.concessions import conceded, may_float
from scenec.layout.cropping import last_crop, pulled_back, recropped
from scenec.layout.energy import Energy, Home
from scenec.layout.faults import Fault
from scenec.layout.finish import finished, place_asked
from scenec.layout.framing import Frame, closer_framing, frame
from scenec.layout.losses import scenery_lost
from scenec.layout.medium_shot import medium_crop
from scenec.layout.needs import Needs, needs_of
from scenec.layout.placed import Layout
from scenec.layout.problem import Concessions, Problem
from scenec.layout.recall import locked_scales, recall
from scenec.layout.report import no_layout_found
from scenec.layout.resume import resume
from scenec.layout.solver import Solver
from scenec.layout.start import Start, fresh_start, locked_start
from scenec.layout.verify import Verdict
from scenec.layout.view import View
from scenec.layout.zoom import zoomed
from scenec.select.cast import BackdropOption, Cast
from scenec.select.lock_records import DECIMALS, FLOATING, Settings
from scenec.select.memory import BACKGROUND, Memory
from scenec.select.released_backgrounds import is_newer_than_format_1
from scenec.stage.camera import Box, working_canvas

_MOST_MOVES = 26_000  # in all attempts together
_MOST_ATTEMPTS, _ATTEMPTS_FOR_SIGHT = 12, 3
_FEW = 12  # objects; among more, not every relation can be plain, and another camera will not help
_RIVALS, _RIVAL_PENALTY = 7, 5.0  # backgrounds that are framed before one is chosen
_SCENERY_LOST = 4.0  # the cost of a frame that leaves out what the background was chosen to show
_WORTH_A_CLOSE_UP = 1.2
_USUAL_FOOT_LINE, _NEAREST_FOOT_LINE = 0.82, 0.92  # of the canvas's height

_Result = tuple[Solver, Verdict]


def lay_out(cast: Cast, memory: Memory, locked_option: BackdropOption | None = None) -> Layout:
    """`locked_option` is the background that the memory's view was on, if it may still be used."""
    layout, zoom = _laid_out(cast, memory, locked_option), cast.scene.value("zoom", USUAL_ZOOM)
    if zoom == (layout.lock.view.zoom or USUAL_ZOOM):
        return layout
    lock = zoomed(layout, zoom)
    try:
        return lay_out_in_view(cast, Memory(lock.objects, lock.view, canvas=lock.settings.canvas), layout.view.option)
    except Unmet as unmet:
        span = (cast.scene.option("zoom") or cast.scene).span
        message = f"the scene cannot be shown at a zoom of {zoom:g}%: {unmet.faults[0].text}"
        raise SceneError(error(span, message, "try a zoom nearer to 100%")) from None


class Unmet(SceneError):
    """The facts cannot be true in the view that had to be kept."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(no_layout_found(faults))
        self.faults = faults


def lay_out_in_view(
    cast: Cast, memory: Memory, option: BackdropOption, movers: Collection[str] | None = None
) -> Layout:
    """Return the layout in the memory's view, or raise Unmet. With `movers`, all others keep their places."""
    result = _Search(cast, replace(memory, holds_view=True)).best_from_lock(option, movers)
    if result is None:
        raise SceneError(error(cast.scene.span, "the lock has no view of this canvas to keep"))
    if result[1].faults:
        raise Unmet(result[1].faults)
    return finished(result[0].chain, result[1], memory)


def _laid_out(cast: Cast, memory: Memory, locked_option: BackdropOption | None) -> Layout:
    search = _Search(cast, memory)
    solver, verdict = search.result(locked_option)
    layout = finished(solver.chain, verdict, search.memory)
    is_new_view = not (memory.view and memory.view.shows_the_same_as(layout.lock.view))
    if is_new_view and memory.room == 1 and (crop := _last_crop(layout, memory)):
        lock = recropped(layout, crop)
        memory = Memory(lock.objects, lock.view, canvas=lock.settings.canvas)
        kept = _Search(cast, memory).resumed(layout.view.option)
        if kept and len(kept[1].unseen) <= len(verdict.unseen):
            return finished(kept[0].chain, kept[1], memory)
    return layout


def _last_crop(layout: Layout, memory: Memory) -> Box | None:
    """The pages of a book show their people whole."""
    return last_crop(layout, memory.fills_frame) or (None if memory.fills_frame else medium_crop(layout))


def _rivals_among(options: list[BackdropOption]) -> list[BackdropOption]:
    """Those worth framing, of options with the best first."""
    return [option for option in options[:_RIVALS] if option.penalty <= options[0].penalty + _RIVAL_PENALTY]


def _on_foot_line(view: View, row: float) -> Frame:
    """The frame as a lock will hold it."""
    return Frame(view, round(row / view.canvas[1], DECIMALS) * view.canvas[1])


class _Search:
    def __init__(self, cast: Cast, memory: Memory) -> None:
        settings = Settings.of(cast.scene)
        self.cast, self.memory, self.canvas = cast, memory, working_canvas(settings.canvas)
        self.needs = needs_of(cast, self.canvas)
        self.rng = np.random.default_rng(lucky_number(settings.seed, memory.salt))
        self.budget = 400 + 45 * len(cast.actors)

    def result(self, locked: BackdropOption | None) -> _Result:
        memory, options = self.memory, list(self.cast.backdrop_options)
        if locked is None:
            return self._afresh(options)
        if BACKGROUND in memory.rerolled:
            return self._afresh(self._other_options(locked))
        if memory.holds_view and (held := self.resumed(locked)):
            return held
        return self._kept_or_better(locked, options)

    def _kept_or_better(self, locked: BackdropOption, options: list[BackdropOption]) -> _Result:
        if not self._still_suits(locked):
            # Another background says more of what was asked, but if it cannot be framed, the locked one stands.
            fresh = self._afresh(options)
            is_same = fresh[0].chain.problem.view.option.backdrop.record == locked.backdrop.record
            return (is_same and self.resumed(locked)) or fresh
        kept = self.resumed(locked) or self._from_farther(locked)
        if kept and not (kept[1].unseen and len(self.cast.actors) <= _FEW):
            return kept
        favour = 1.5 + 9 * (not self.memory.keeps_boxes)
        try:
            fresh = self._afresh([replace(s, penalty=s.penalty - favour) if s is locked else s for s in options])
        except SceneError:
            if kept is None:
                raise
            return kept
        return kept if kept and kept[1].badness <= fresh[1].badness else fresh

    def _from_farther(self, option: BackdropOption) -> _Result | None:
        """A close view has no room for more. If the camera draws back, all can stay where they are on the stage."""
        is_cropped = option.backdrop.asset and not (self.memory.rerolled or self.cast.scene.option("zoom"))
        memory = pulled_back(self.memory, option.backdrop.record.size) if is_cropped else None
        if memory and (result := _Search(self.cast, memory).resumed(option)):
            self.memory = memory
            return result
        return None

    def _other_options(self, current: BackdropOption) -> list[BackdropOption]:
        options = list(self.cast.backdrop_options)
        others = [
            s
            for s in options
            if s.backdrop.record != current.backdrop.record and s.shortfall <= options[0].shortfall + 1
        ]
        return [replace(option, penalty=option.penalty + 1.5 * self.rng.random()) for option in others] or options

    def _still_suits(self, option: BackdropOption) -> bool:
        cast, memory = self.cast, self.memory
        olds = [(a.role, old) for a in cast.actors if (old := memory.objects.get(a.role.name))]
        unchanged = [role for role, old in olds if old.is_for(role.asked, role.footing)]
        is_asked_the_same = memory.view is not None and memory.view.asked == place_asked(cast)
        if is_asked_the_same and memory.keeps_assets and len(unchanged) == len(cast.actors):
            return True
        is_format_1 = memory.view is not None and memory.view.lens is None
        rivals = [o for o in cast.backdrop_options if o is option or not (is_format_1 and is_newer_than_format_1(o))]
        if option.shortfall > min(other.shortfall for other in rivals) + 0.5:
            return False
        is_as_good = option.penalty < rivals[0].penalty + 2
        has_survivors = any(old.asked == role.asked for role, old in olds)
        return option is rivals[0] or (memory.keeps_assets and (has_survivors or is_as_good))

    def resumed(self, option: BackdropOption) -> _Result | None:
        result = self.best_from_lock(option)
        return None if result is None or result[1].faults else result

    def best_from_lock(self, option: BackdropOption, movers: Collection[str] | None = None) -> _Result | None:
        found = self._start_from_lock(option)
        if found is None:
            return None
        if option.unberthed and len(found[1].kept) < found[0].count:  # the lock may have been solved without berths
            found = max(found, self._start_from_lock(option.unberthed) or found, key=lambda each: len(each[1].kept))
        (problem, start), memory = found, self.memory
        if (
            self.needs.tallest
            and not start.kept
            and not (memory.rerolled or memory.holds_view)
            and not 0.5 < problem.frame.scale / self.needs.scale < 1.8
        ):
            return None  # nothing is left of the old picture, and its scale does not suit the new one
        free = None if movers is None else {i for name, i in problem.index.items() if name in movers}
        return resume(problem, start, self.rng, min(self.budget, _MOST_MOVES // 5), free)

    def _start_from_lock(self, option: BackdropOption) -> tuple[Problem, Start] | None:
        cast, memory, view = self.cast, self.memory, self._locked_view(option)
        if view is None or memory.view is None:
            return None
        pixels = self.canvas[0] / memory.canvas[0]
        framed = _on_foot_line(view, self._locked_foot_line(view))
        floating = {name for name, old in memory.objects.items() if old.footing == FLOATING} & may_float(cast)
        concessions = Concessions(memory.view.shrink or 1.0, frozenset(floating), cropped=cropped_in_lock(cast, memory))
        concessions = replace(concessions, zoom=memory.view.zoom)
        recalled = recall(cast, memory, replace(view, canvas=memory.canvas).camera)
        scales = locked_scales(cast, recalled, memory.canvas[1])
        turns = {name: old.pose.turn for name, old in recalled.items() if old.keeps_turn}
        problem = Problem(cast, self.needs, framed, concessions, scales, turns)
        return problem, locked_start(problem, recalled, pixels)

    def _locked_foot_line(self, view: View) -> float:
        """In format 1 it is judged from where things stand."""
        memory, height = self.memory, self.canvas[1]
        if memory.view and memory.view.foot_line is not None:
            return memory.view.foot_line * height
        if any("background" in actor.role.thing.place for actor in self.cast.actors):
            return max(_NEAREST_FOOT_LINE * height, view.horizon + 0.2 * height)  # so the background reaches farthest
        rows = [old.depth / memory.canvas[1] for old in memory.objects.values() if old.footing in ("land", "water")]
        lowest = view.horizon + (0.02 if rows else 0.2) * height
        return max(height * (median_high(rows) if rows else _USUAL_FOOT_LINE), lowest)

    def _locked_view(self, option: BackdropOption) -> View | None:
        locked, size = self.memory.view, option.backdrop.record.size
        if locked is None or not self.memory.keeps_boxes:
            return None
        left, top, width, height = crop = locked.crop if option.backdrop.asset else (0, 0, *size)
        is_outside = min(left, top) < 0 or left + width > size[0] or top + height > size[1]
        if is_outside and not isinstance(option.backdrop.asset, PlainAsset):
            return None
        return View(option, self.canvas, crop, locked.camera_height, locked.lens or 1.0)

    def _afresh(self, options: list[BackdropOption]) -> _Result:
        # A vendored background is there twice.
        options = list({s.backdrop.record: s for s in sorted(options, key=lambda option: -option.penalty)}.values())
        options.sort(key=lambda option: (option.penalty, option.backdrop.record.id))
        every, options = options, _rivals_among(options)
        failures: dict[str, float] = Counter()  # type: ignore[assignment]
        concessions, moves, results = Concessions(), 0, []
        for attempt in range(_MOST_ATTEMPTS):
            shrink = concessions.shrink * self.memory.room
            framed = self._best_frame(options, shrink, failures)
            raise_on_error(framed.view.option.notes)
            solver, verdict = self._closest(framed, concessions, is_first=not attempt)
            if not verdict.troubles:
                return solver, verdict
            results.append((solver, verdict))
            moves += solver.chain.moves
            true_ones = sum(not verdict.faults for _, verdict in results)
            if moves > _MOST_MOVES - min(self.budget, _MOST_MOVES // 3) or true_ones >= (
                _ATTEMPTS_FOR_SIGHT if len(self.cast.actors) <= _FEW else 1
            ):
                break
            if framed.view.option.unberthed:
                options = _rivals_among(sorted((each.unberthed or each for each in every), key=lambda o: o.penalty))
                continue
            failures[framed.view.option.backdrop.record.id] += (
                2 if any(f.kind == "region" for f in verdict.faults) else 0.4
            )
            concessions = conceded(solver.chain.problem, verdict, concessions, attempt)
        solver, verdict = min(results, key=lambda result: result[1].badness)
        if verdict.faults:
            raise SceneError(*self.cast.warnings, no_layout_found(verdict.faults))
        return solver, verdict

    def _best_frame(self, options: list[BackdropOption], shrink: float, failures: dict[str, float]) -> Frame:
        """Framing only adds to a background's penalty, so one that has already lost is not framed."""
        totals: list[tuple[float, Frame]] = []
        is_flat = self.cast.scene.value("view") == FLAT  # any frames as well as another, and all should have a turn
        for option in options:
            failed = failures[option.backdrop.record.id]
            if all(option.penalty + failed < total for total, _ in totals):
                framed = frame(self.cast, self.needs, option, self.canvas, shrink)
                lost = _SCENERY_LOST * len(list(scenery_lost(self.cast, framed.view)))
                totals.append((framed.cost * (not is_flat) + option.penalty + failed + lost, framed))
        return min(totals, key=lambda each: each[0])[1]

    def _closest(self, framed: Frame, concessions: Concessions, is_first: bool) -> _Result:
        """The scene from as near as it allows. A sketch tells how near, or after a failure, a whole solution."""
        sketch = self._sketch(framed, concessions, self._old_places() if is_first else {})
        if is_first:
            return self._from_closer(sketch, concessions) or self._settled(sketch)
        result = self._settled(sketch)
        return result if result[1].troubles else self._from_closer(sketch, concessions) or result

    def _sketch(
        self, framed: Frame, concessions: Concessions, homes: dict[int, Home], needs: Needs | None = None
    ) -> Chain:
        """Each thing put down once, where it suits those before it."""
        problem = Problem(self.cast, needs or self.needs, _on_foot_line(framed.view, framed.foot_line), concessions)
        chain = Chain(Energy(problem, homes), fresh_start(problem).params, self.rng)
        chain.construct(range(problem.count))
        return chain

    def _settled(self, sketch: Chain) -> _Result:
        solver, everyone = Solver(sketch, {}), range(sketch.problem.count)
        if not everyone:
            return solver, solver.verdict()
        budget = min(self.budget, _MOST_MOVES // 3)
        return solver, solver.settle(everyone, is_fresh=True, budget=budget, end=budget)

    def _from_closer(self, chain: Chain, concessions: Concessions) -> _Result | None:
        """The first solution with no trouble among the closer frames, if there is one."""
        if chain.problem.count > _FEW or self.memory.room < 1:
            return None
        for framed, needs, cropped in self._closer_frames(chain.problem, chain.geometry):
            closer = self._settled(self._sketch(framed, replace(concessions, cropped=cropped), {}, needs))
            if not closer[1].troubles:
                return closer
        return None

    def _closer_frames(
        self, problem: Problem, geometry: np.ndarray
    ) -> Iterator[tuple[Frame, Needs, Mapping[str, Share]]]:
        """First those that serve a small subject by cutting the largest things, and then one that only fits tighter."""
        for needs, cropped in close_ups(problem, geometry):
            framed = frame(self.cast, needs, problem.view.option, self.canvas, 1.0)
            if framed.scale > _WORTH_A_CLOSE_UP * problem.frame.scale:
                yield framed, needs, cropped
        growth = 1.0 if self._old_places() else closer_framing(problem.cast, self.needs, problem.frame, geometry)
        if growth > 1:
            shrink = growth * problem.frame.scale / self.needs.scale
            framed = frame(self.cast, self.needs, problem.view.option, self.canvas, shrink)
            if framed.scale > problem.frame.scale * math.sqrt(growth):
                yield framed, self.needs, {}

    def _old_places(self) -> dict[int, Home]:
        """On a new background the objects keep their arrangement, if all of them had one."""
        memory, roles = self.memory, [actor.role for actor in self.cast.actors]
        if not memory.keeps_boxes or any(r.name not in memory.objects or r.name in memory.rerolled for r in roles):
            return {}
        olds = [memory.objects[role.name] for role in roles]
        if BACKGROUND not in memory.rerolled and not all(
            old.is_for(r.asked, r.footing) for r, old in zip(roles, olds, strict=True)
        ):
            return {}
        pixels = self.canvas[0] / memory.canvas[0]
        return {
            i: (pixels * (old.box[0] + old.box[2] / 2), pixels * (old.box[1] + old.box[3]), -1 if old.flip else 1)
            for i, old in enumerate(olds)
        }
