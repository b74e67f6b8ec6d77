"""Spreads work over processes.

The standard pools share one queue, and can hang if a worker dies while writing to it. Here each
worker has a pipe of its own, so a death at either end is simply the end of that pipe.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from generator.errors import LapbookError, WorkError
from lapbook import signals

Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_IN_HAND = 2  # One at work and one waiting, so that a worker never idles.


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """Starts its processes when first needed. Leaving its `with` block ends them."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._processes: dict[Any, Any] = {}

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes.values():
            process.kill()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()
        self._processes = {}

    def map(
        self, function: Callable[[Task], Result], tasks: Sequence[Task], least_each: int
    ) -> Iterator[tuple[int, Result]]:
        """Each result with its task's index, as they finish.

        A worker takes most of a second to start, so one is started only for `least_each` tasks.
        """
        wanted = min(self.jobs, len(tasks) // least_each)
        if wanted < 2 and not self._processes:
            yield from enumerate(map(function, tasks))
            return
        waiting = ((index, function, task) for index, task in enumerate(tasks))

        def hand_out(pipe: Any) -> None:
            if message := next(waiting, None):
                pipe.send(message)

        try:
            self._start(wanted)
            for pipe in [*self._processes] * _TASKS_IN_HAND:
                hand_out(pipe)
            for _ in tasks:
                ready: Any = wait(list(self._processes))[0]
                index, result = ready.recv()
                if isinstance(result, Exception):
                    raise result
                hand_out(ready)
                yield index, result
        except (EOFError, OSError) as error:
            raise WorkError(
                "A worker process ended unexpectedly, perhaps for lack of memory."
            ) from error

    def _start(self, count: int) -> None:
        context = multiprocessing.get_context("spawn")
        with signals.starting_workers():
            while len(self._processes) < count:
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                self._processes[ours] = process
                theirs.close()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # ortools loads NumPy, which would spin.
    with suppress(EOFError, OSError):  # The parent has gone.
        while True:
            index, function, task = pipe.recv()
            try:
                result = function(task)
            except LapbookError as error:
                result = error
            pipe.send((index, result))
