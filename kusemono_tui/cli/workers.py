"""Sharing seeds out among processes, none of which is waited for in vain or left behind."""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, cast

T = TypeVar("T")


def shared_out(play: Callable[[int], T], seeds: range, jobs: int) -> Iterator[T]:
    """The results, as they come. Raises `ChildProcessError` if a worker dies."""
    # Spawned, since the progress bar has a thread and forking would copy its locks.
    context = multiprocessing.get_context("spawn")
    with ExitStack() as cleanup:
        workers, owed = {}, {}
        for share in (seeds[first::jobs] for first in range(jobs)):
            results, sender = context.Pipe(duplex=False)
            worker = workers[results] = context.Process(target=_work, args=(play, share, sender))
            # A worker inherits this, and so leaves ctrl+c to us from its first moment.
            with sender, handling(signal.SIGINT, signal.SIG_IGN):
                worker.start()
            cleanup.callback(worker.join)
            cleanup.callback(worker.kill)
            owed[results] = share
        while busy := [results for results, left in owed.items() if left]:
            for results in cast(list[Connection], wait(busy)):
                seed, owed[results] = owed[results][0], owed[results][1:]
                try:
                    yield results.recv()
                except EOFError:
                    workers[results].join()
                    ending = _ending(workers[results].exitcode or 0)
                    raise ChildProcessError(f"the worker for seed {seed} {ending}") from None


@contextmanager
def handling(number: signal.Signals, handler: Any) -> Iterator[None]:
    """For a while. Only the main thread has signals to handle."""
    with ExitStack() as cleanup:
        if threading.current_thread() is threading.main_thread():
            cleanup.callback(signal.signal, number, signal.signal(number, handler))
        yield


def _work(play: Callable[[int], object], seeds: Sequence[int], sender: Connection) -> None:
    with suppress(BrokenPipeError):  # The parent was killed.
        for seed in seeds:
            sender.send(play(seed))


def _ending(exit_code: int) -> str:
    if exit_code < 0:
        return f"was killed by signal {-exit_code}"
    return f"stopped with status {exit_code}"
