"""How many cores this process may use, and the workers that use them."""

import atexit
import gc
import os
import signal
import threading

_LARGE_BLOCK = 30 << 20  # bytes, which are never touched


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def tune_process() -> None:
    """Set up a process that is scenec's own for many small arrays."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # starting threads is not free
    gc.set_threshold(50_000, 20, 50)  # importing makes many objects and no garbage
    atexit.register(gc.freeze)  # and a last collection of them all would gain nothing
    # Once glibc has freed a block this large it reuses smaller ones, and does not map fresh pages for each array.
    bytes(_LARGE_BLOCK)


def expect_one_picture() -> None:
    """Put off collecting garbage, since a process that draws one picture ends before that would pay."""
    gc.set_threshold(1_000_000)


def end_with_parent() -> None:
    """Make this worker exit when its parent does, so that it does not outlive a run that was killed."""
    import multiprocessing

    tune_process()
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
