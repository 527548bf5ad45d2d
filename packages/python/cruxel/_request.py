"""A request to the library, and the ways to run it."""

from __future__ import annotations

import contextlib
import ctypes
import json
import operator
import time
from collections.abc import Callable, Generator, Mapping
from typing import Any

from . import _background, _library
from ._errors import CruxelError, InputError, error_of, out_of_memory, warn
from ._library import Handle
from ._lists import open_files
from ._results import Record, Result, parse
from ._source import attempt_member, input_members, is_several, results_text

# Most calls are over sooner than a thread could start. So a small request to one of these verbs is
# first tried on the caller's thread, under a timeout that keeps it from holding up Ctrl-C.
_BRIEF_VERBS = ("solve", "count", "check", "explain", "rate", "suggest", "info", "convert")
_BRIEF_SECONDS = 0.002
_BRIEF_BYTES = 4096
_READING_OPTIONS = ("kind", "block", "symbols", "base", "language", "keep_letters")


def _plain(value: Any) -> Any:
    """For what JSON has no form of, such as a set or one of NumPy's numbers."""
    if is_several(value):
        return sorted(value) if isinstance(value, (set, frozenset)) else list(value)
    if hasattr(value, "__index__"):
        return operator.index(value)
    raise TypeError(f"an option cannot be of the type {type(value).__name__}")


_encode = json.JSONEncoder(default=_plain, separators=(",", ":")).encode


def _progress(progress: Any) -> Record:
    figures = Record((name, getattr(progress, name)) for name, *_ in progress._fields_)
    if figures["share"] < 0:
        figures["share"] = None
    return figures


class Request:
    def __init__(self, members: dict[str, Any], on_progress: Callable[[Any], object] | None,
                 files: Mapping[str, list[Handle]] | None = None) -> None:
        self.members, self.on_progress = members, on_progress
        self.options = Handle(_library.options_new(), _library.options_free,
                              files) if files else None
        for option, handles in (files or {}).items():
            for file in handles:
                if _library.options_attach(self.options, option.encode(), file, None):
                    raise out_of_memory()

    @classmethod
    def of(cls, verb: str, options: Mapping[str, Any]) -> Request:
        """From a verb's keywords."""
        members: dict[str, Any] = {"verb": verb}
        files = {}
        for name, value in options.items():
            if value is None or name == "on_progress":
                continue
            if name == "verb" or name == "n" and options.get("count") is not None:
                raise InputError(f"{verb} does not take '{name}' here", "bad-option", option=name)
            if _library.takes_files(verb, name):
                files[name] = open_files(value, name)
            elif name == "attempt":
                members[name] = attempt_member(value)
            else:
                # As text, a number that JSON cannot hold is refused by its option's name.
                is_odd = isinstance(value, (int, float)) and not abs(value) < 2**63
                members["count" if name == "n" else name] = str(value) if is_odd else value
        return cls(members, options.get("on_progress"), files)

    def on(self, given: Any) -> Request:
        """The same request, with this input."""
        return self.with_members(input_members(given))

    def on_all(self, given: Any) -> Request:
        """The same, but an iterable is of inputs and not of rows."""
        if not is_several(given):
            return self.on(given)
        return self.with_members({"input": "\n".join(map(self._as_json, given))})

    def with_members(self, members: Mapping[str, Any]) -> Request:
        other = Request({**self.members, **members}, self.on_progress)
        other.options = self.options
        return other

    def _as_json(self, given: Any) -> str:
        """Each of several inputs is read apart, so that none runs into the next."""
        if isinstance(given, Mapping):
            return str(input_members(given)["input"])
        if self.members["verb"] == "merge":
            return ("\n".join(map(self._as_json, given)) if is_several(given)
                    else results_text(given))
        reading = {name: self.members.get(name) for name in _READING_OPTIONS}
        reply = Request.of("convert", {**reading, "to": "json"}).on(given).answer()
        return str(reply["output"])

    def _try_briefly(self) -> Record | None:
        """Not with a word list, which gives its warnings only once: as it is indexed."""
        timeout = self.members.get("timeout", 1)
        has_time = type(timeout) in (int, float) and _BRIEF_SECONDS < timeout < 1e6
        if self.options or not has_time or self.members.get("verb") not in _BRIEF_VERBS:
            return None
        text = _encode({**self.members, "timeout": _BRIEF_SECONDS}).encode()
        if len(text) > _BRIEF_BYTES:
            return None
        started = time.perf_counter()
        reply = _library.take_reply(_library.call(None, text))
        # Only the clock shows for certain that the timeout has changed nothing.
        return parse(reply) if time.perf_counter() - started < _BRIEF_SECONDS else None

    def _run(self, streaming: bool) -> Generator[Any, None, None]:
        """Yields the bytes of the results if they are streamed, and then the reply."""
        text, on_progress = _encode(self.members).encode(), self.on_progress
        solver = Handle(_library.solver_new(self.options), _library.solver_free, self.options)

        def work(channel: _background.Channel) -> list[bytes]:
            take = _library.Take(lambda _, lines, size: channel.send(ctypes.string_at, lines, size))
            watch = _library.Watch(lambda _, progress: channel.send(_progress, progress.contents))
            if on_progress:
                _library.solver_watch(solver, watch, None)
            return [_library.take_reply(_library.call_streaming(solver, text, take, None)
                                        if streaming else _library.call(solver, text))]

        run = _background.run(work, lambda: _library.solver_cancel(solver))
        received = 0
        with contextlib.closing(run):
            for message in run:
                if isinstance(message, bytes):
                    received += len(message)
                    yield message
                elif isinstance(message, list):
                    yield _whole(parse(message[0]), received)
                elif on_progress:
                    on_progress(message)

    def reply(self) -> Record:
        """As the library gives it, even if it is an error."""
        return self._try_briefly() or list(self._run(streaming=False))[0]

    def answer(self) -> Record:
        """The reply, once its error has been raised or its warnings given."""
        reply = checked(self.reply())
        if "notices" in reply:
            warn(reply["notices"])
        return reply

    def results(self) -> Generator[Result, None, None]:
        with contextlib.closing(self._run(streaming=True)) as run:
            for message in run:
                if isinstance(message, bytes):
                    yield from map(Result, map(parse, message.splitlines()))
                else:
                    warn(checked(message).get("notices", ()))


def _whole(reply: Record, received: int) -> Record:
    """If Python lacks the memory to enter a callback, ctypes drops that call and raises nothing."""
    if reply.get("streamed_bytes", received) != received:
        raise out_of_memory()
    return reply


def checked(reply: Record) -> Record:
    if "error" in reply:
        raise error_of(reply["error"], reply)
    if "truncated" in reply:
        raise CruxelError("the call was stopped before it had all its results", "timeout")
    return reply


def invalid_result(error: InputError) -> Record:
    """For a bad puzzle among many. A bad option or list concerns them all, and is raised."""
    if error.code == "bad-option" or error.option not in (None, *_READING_OPTIONS):
        raise error
    return Record(kind=None, line=error.line or 0, column=error.column or 0, code=error.code,
                  status="invalid", reason=error.message)


def only_result(reply: Record) -> Result:
    """Nothing is dropped: a second puzzle is an error, and so is the lack of any result."""
    results = reply["results"]
    if len(results) > 1:
        raise InputError("the input has several puzzles; cruxel.stream gives a result for each",
                         "bad-usage")
    if not results:
        notice = reply.get("notices", [{"message": "there is no result", "code": "incomplete"}])[-1]
        raise error_of(notice["message"], notice)
    return Result(results[0])
