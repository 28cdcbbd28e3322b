"""Making a data set, or finishing one that was interrupted."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from scenec.apps.generate.assembly import Summary, Yolo, assemble, label_files
from scenec.apps.generate.plan import Plan
from scenec.apps.generate.store import Store
from scenec.apps.generate.workers import run_locally, run_on_cluster
from scenec.base.cores import all_cores
from scenec.base.guard import Guard
from scenec.base.sources import file_error


def generate(
    plan: Plan,
    folder: Path,
    workers: int | None = None,
    scheduler: str | None = None,
    yolo: Yolo = None,
    on_progress: Callable[[int], None] = lambda done: None,
    notice: Callable[[str], None] = lambda text: None,
    guard: Guard | None = None,
) -> Summary:
    try:
        store = Store(folder, plan, guard or Guard(), label_files(bool(plan.recipe.validation), yolo))
        numbers = [number for number in range(1, plan.count + 1) if not store.is_done(number)]
        tasks, done = map(plan.task, numbers), plan.count - len(numbers)
        on_progress(done)
        pool_size = max(1, min(workers or all_cores(), len(numbers) // 4))
        for count, made in enumerate(
            run_on_cluster(tasks, scheduler, notice) if scheduler else run_locally(tasks, pool_size), 1
        ):
            store.save(made)
            on_progress(done + count)
        return assemble(store, yolo)
    except OSError as problem:
        hint = "nothing finished is lost: mend that, then run the same command again to resume"
        raise file_error(problem.filename or folder, f"cannot write this: {problem.strerror}", hint) from None
