"""Runs long work on a thread of its own, so that the caller's thread can heed Ctrl-C.

Python raises KeyboardInterrupt only on the main thread, and only between bytecodes. Inside a call
to the library that would be in a callback, where ctypes drops it. So no callback runs there.
"""

from __future__ import annotations

import _thread
import atexit
import contextlib
import os
import weakref
from collections.abc import Callable, Generator
from queue import Empty, SimpleQueue
from typing import Any

from ._errors import out_of_memory

_MOST_UNREAD = 4
_SECONDS_BETWEEN_LOOKS = 0.1  # a signal may go to another thread, and then ends no wait
_SECONDS_AT_EXIT = 10
_END = object()


class Channel:
    """From the work to its caller. A SimpleQueue is safe to interrupt, and to use in `__del__`."""

    def __init__(self) -> None:
        self.messages: SimpleQueue[Any] = SimpleQueue()
        self.permits: SimpleQueue[None] = SimpleQueue()
        self.is_open = True
        self.failure: BaseException | None = None
        for _ in range(_MOST_UNREAD):
            self.permits.put(None)

    def send(self, make: Callable[..., Any], *arguments: Any) -> bool:
        """Sends what `make` gives, if anything. Says whether to go on, and never raises."""
        try:
            if self.is_open and (message := make(*arguments)) is not None:
                self.permits.get()
                self.messages.put(message)
        except BaseException as failure:
            self.failure, self.is_open = failure, False
        return self.is_open


class _Worker:
    """Not a threading.Thread, whose start a KeyboardInterrupt can leave half done."""

    def __init__(self, work: Callable[[Channel], Any], cancel: Callable[[], object]) -> None:
        self.work, self.cancel, self.channel = work, cancel, Channel()
        self.process = os.getpid()
        self.busy = _thread.allocate_lock()

    def start(self) -> None:
        # Only the thread keeps `run`, so its end shows even if it lacks the memory to say so.
        run = self.run
        self.life = weakref.ref(run)
        try:
            _thread.start_new_thread(run, ())
        except RuntimeError as error:
            raise out_of_memory() from error

    def run(self) -> None:
        with self.busy:
            try:
                _running.add(self)
                if self.channel.is_open:
                    self.channel.messages.put(self.work(self.channel))
            except BaseException as failure:
                self.channel.failure = failure
            _running.discard(self)
        self.channel.messages.put(_END)

    def receive(self) -> Any:
        while self.process == os.getpid():
            if not self.life() and self.channel.messages.empty():
                raise out_of_memory()
            with contextlib.suppress(Empty):
                message = self.channel.messages.get(timeout=_SECONDS_BETWEEN_LOOKS)
                self.channel.permits.put(None)
                return message
        raise RuntimeError("this search belongs to the process from which this one was forked")

    def stop(self, seconds: float) -> None:
        """Waits that long at most: a search ends at once, but a huge reply takes time to write."""
        self.cancel()
        self.channel.is_open = False
        self.channel.permits.put(None)
        if self.process == os.getpid() and self.busy.acquire(timeout=seconds):
            self.busy.release()


_running: set[_Worker] = set()


@atexit.register
def _stop_all() -> None:
    for worker in list(_running):
        worker.stop(_SECONDS_AT_EXIT)


def run(work: Callable[[Channel], Any], cancel: Callable[[], object]) -> Generator[Any, None, None]:
    """Yields what `work` sends, and last what it returns. Closing this cancels the work."""
    worker = _Worker(work, cancel)
    try:
        worker.start()
        while (message := worker.receive()) is not _END:
            if worker.channel.failure:
                break
            yield message
        if worker.channel.failure:
            raise worker.channel.failure
    finally:
        worker.stop(_SECONDS_BETWEEN_LOOKS)
