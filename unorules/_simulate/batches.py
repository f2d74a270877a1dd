"""Dividing the games among workers. Batches come back in order, so their sizes change nothing."""

from __future__ import annotations

import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, Executor, Future

from unorules._errors import SetupError
from unorules._simulate.plan import Plan
from unorules._simulate.tally import Tally, played

Batches = Generator[Tally, None, None]

_SECONDS_A_BATCH = 0.2
_LARGEST_BATCH = 2_000
_QUEUED_A_WORKER = 3
# An executor does not say how many workers it has.
_ASSUMED_WORKERS = 64


def in_this_process(plan: Plan) -> Batches:
    left, size = plan.seeds, 1
    while left:
        batch, left = played(plan, left[:size]), left[size:]
        size = _next_size(batch)
        yield batch


def in_processes(plan: Plan, workers: int) -> Batches:
    try:
        pickle.dumps(plan.bots)
    except Exception as error:
        raise SetupError(
            "To reach other processes, each bot factory must be a class or function at the top "
            f"level of a module, or a functools.partial of one: {error}"
        ) from error
    with _pool(workers, plan.games) as pool:
        try:
            yield from on_executor(plan, pool, workers, _Worker.played)
        except BrokenExecutor as error:
            raise SetupError(
                "A worker process died. It must be able to import the bots, and a script must "
                'call simulate() under `if __name__ == "__main__":`.'
            ) from error


def _pool(workers: int, games: int) -> Executor:
    """Windows allows 61 workers, and a browser none: there even the import fails."""
    try:
        from concurrent.futures import ProcessPoolExecutor

        return ProcessPoolExecutor(min(workers, games), initializer=_Worker.begin)
    except (ImportError, NotImplementedError, OSError, ValueError) as error:
        raise SetupError(
            f"This system can't start {workers} worker processes, so ask for fewer. One worker "
            f"needs no process and gives the same report. Python says: {error}"
        ) from error


def on_executor(
    plan: Plan, executor: Executor, workers: int, play: Callable[[Plan, range], Tally] = played
) -> Batches:
    """The queue starts short and grows, so that few batches go before their best size is known."""
    longest = _QUEUED_A_WORKER * (workers if workers > 1 else _ASSUMED_WORKERS)
    queue: deque[Future[Tally]] = deque()
    left, size, length = plan.seeds, 1, 2 * workers
    try:
        while left or queue:
            while left and len(queue) < length:
                # Smaller towards the end, so that the workers finish together.
                size = min(size, len(left) // max(workers, 4) + 1)
                queue.append(executor.submit(play, plan, left[:size]))
                left = left[size:]
            batch = queue[0].result()
            queue.popleft()
            size, length = _next_size(batch), min(length + 1, longest)
            yield batch
    finally:
        for future in queue:
            future.cancel()


def _next_size(last: Tally) -> int:
    fitting = int(len(last) * _SECONDS_A_BATCH / max(last.seconds, 1e-6))
    return max(1, min(fitting, 32 * len(last), _LARGEST_BATCH))


class _Worker:
    """Ctrl-C reaches the workers too. Each drops its batches, but lives to be shut down."""

    busy = interrupted = False

    @classmethod
    def begin(cls) -> None:
        threading.Thread(target=cls._end_with_parent, daemon=True).start()
        if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
            signal.signal(signal.SIGINT, cls._interrupt)

    @classmethod
    def played(cls, plan: Plan, seeds: range) -> Tally:
        cls.busy = True
        try:
            if cls.interrupted:
                raise KeyboardInterrupt
            return played(plan, seeds)
        finally:
            cls.busy = False

    @staticmethod
    def _end_with_parent() -> None:
        """A parent that is killed can't shut its pool down."""
        from multiprocessing import parent_process

        if parent := parent_process():
            parent.join()
            os._exit(1)

    @classmethod
    def _interrupt(cls, *_: object) -> None:
        cls.interrupted = True
        if cls.busy:
            cls.busy = False
            raise KeyboardInterrupt
