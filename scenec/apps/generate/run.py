"""Making a data set, or finishing one that was interrupted."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from scenec.apps.generate.assembly import Summary, Yolo, assemble, label_files
from scenec.apps.generate.plan import Plan
from scenec.apps.generate.store import Store
from scenec.apps.generate.workers import Runner
from scenec.base.guard import Guard
from scenec.base.sources import file_error


def generate(
    plan: Plan,
    folder: Path,
    run_tasks: Runner,
    yolo: Yolo = None,
    on_progress: Callable[[int], None] = lambda done: None,
    guard: Guard | None = None,
) -> Summary:
    try:
        store = Store(folder, plan, guard or Guard(), label_files(bool(plan.recipe.validation), yolo))
        numbers = [number for number in range(1, plan.count + 1) if not store.is_done(number)]
        tasks, done = map(plan.task, numbers), plan.count - len(numbers)
        on_progress(done)
        for count, made in enumerate(run_tasks(tasks), 1):
            store.save(made)
            on_progress(done + count)
        return assemble(store, yolo)
    except OSError as problem:
        hint = "nothing finished is lost: mend that, then run the same command again to resume"
        raise file_error(problem.filename or folder, f"cannot write this: {problem.strerror}", hint) from None
