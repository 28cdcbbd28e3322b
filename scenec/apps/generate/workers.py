"""Running tasks here, in a pool of processes, or on a Dask cluster."""

from __future__ import annotations

import multiprocessing
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from scenec.base.cores import all_cores, end_with_parent
from scenec.base.sources import file_error

if TYPE_CHECKING:
    from scenec.apps.generate.plan import Task
    from scenec.apps.generate.task import Made

Runner = Callable[[Iterable["Task"]], Iterator["Made"]]

_BATCH = 2
_FEWEST_FOR_A_WORKER = 4  # pictures
_RECOUNT_SECONDS = 5.0  # how often a cluster is asked how many workers it has
_RESUME = "run the same command again to resume"
_CONNECT_SECONDS = 15
_FEWEST_IN_FLIGHT, _IN_FLIGHT_A_THREAD = 16, 4  # on a cluster


@contextmanager
def local_workers(most: int | None, pictures: int) -> Iterator[Runner]:
    """Start the workers at once, so that they load the compiler while this process does."""
    workers = min(most or all_cores(), pictures // _FEWEST_FOR_A_WORKER)
    if workers <= 1:
        yield lambda tasks: (made for task in tasks for made in _make_pictures([task]))
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), end_with_parent)
    try:
        for _ in range(workers):
            pool.submit(_make_pictures, [])
        yield partial(_run, pool, window=lambda: 3 * workers)
    except BrokenExecutor:
        raise file_error("scenec", "a worker process was killed, perhaps for lack of memory", _RESUME) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _make_pictures(tasks: list[Task]) -> list[Made]:
    from scenec.apps.generate.task import make_pictures

    return make_pictures(tasks)


def run_on_cluster(tasks: Iterable[Task], address: str, notice: Callable[[str], None]) -> Iterator[Made]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise file_error(address, "--scheduler needs Dask", "install scenec with its extra 'cluster'") from None
    try:
        with Client(address, timeout=_CONNECT_SECONDS, set_as_default=False) as client:  # type: ignore[no-untyped-call]
            had_workers = True

            def window() -> int:
                nonlocal had_workers
                threads = sum(client.nthreads().values())
                if had_workers and not threads:
                    notice(f"no worker has joined the cluster; waiting for one (start it with: dask worker {address})")
                had_workers = threads > 0
                return max(_FEWEST_IN_FLIGHT, _IN_FLIGHT_A_THREAD * threads)

            # Dask gives a dead worker's tasks to the others by itself.
            yield from _run(client.get_executor(pure=False), tasks, window)
    except (OSError, ValueError, ImportError, KilledWorker) as problem:
        hint = "every worker needs the same scenec and packs as this machine"
        raise file_error(address, f"the cluster failed: {problem}", hint, _RESUME) from None


def _run(executor: Executor, tasks: Iterable[Task], window: Callable[[], int]) -> Iterator[Made]:
    """Yield the tasks' results. Only a window of them is in flight, so memory does not grow with their number."""
    waiting = iter(tasks)
    running: set[Future[list[Made]]] = set()
    size, counted_at = window(), time.monotonic()
    while True:
        if time.monotonic() - counted_at >= _RECOUNT_SECONDS:
            size, counted_at = window(), time.monotonic()
        while len(running) < size and (batch := list(islice(waiting, _BATCH))):
            running.add(executor.submit(_make_pictures, batch))
        if not running:
            return
        done, running = wait(running, _RECOUNT_SECONDS, FIRST_COMPLETED)
        for future in done:
            yield from future.result()
