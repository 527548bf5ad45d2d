"""A function for each verb. _verbs.pyi is made from the option table, and has their types."""

from __future__ import annotations

import base64
import contextlib
import io
from collections.abc import Callable, Generator, Mapping
from typing import Any

from ._batch import Batch
from ._errors import InputError, warn
from ._many import solve_all
from ._request import Request, checked, invalid_result, only_result
from ._results import Page, Record, Result
from ._source import Input, Inputs, is_several

_ASK_FOR_SEVERAL = ("all", "limit", "alternatives", "count", "slot")
_JOIN_INPUTS = ("convert", "print", "merge")
_INPUT_NAMES = {"generate": "kind", "words": "pattern", "clues": "word"}


def _request(verb: str, given: Any, options: dict[str, Any]) -> Request:
    request = Request.of(verb, options)
    if given is None:
        return request
    if verb in _INPUT_NAMES:
        return request.with_members({_INPUT_NAMES[verb]: given})
    return request.on_all(given) if verb in _JOIN_INPUTS else request.on(given)


def _results(reply: Record) -> list[Result]:
    return list(map(Result, reply["results"]))


def _answer(verb: str, given: Any, options: dict[str, Any]) -> Any:
    request = _request(verb, given, options)
    reply = checked(request.reply())
    is_listing = any("number" in result or "slot" in result for result in reply["results"][:1])
    several = is_listing or any(map(request.members.get, _ASK_FOR_SEVERAL))
    answer = _results(reply) if several else only_result(reply)
    if "notices" in reply:
        warn(reply["notices"])
    return answer


def solve(input: Input, **options: Any) -> Any:
    """A solution, and whether it is the only one. A list with `all`, `limit` or `alternatives`."""
    return _answer("solve", input, options)


def count(input: Input, **options: Any) -> Any:
    """The exact number of solutions, as the decimal string `count`."""
    return _answer("count", input, options)


def check(input: Input, attempt: Input, **options: Any) -> Any:
    """Whether the attempt is correct, wrong or incomplete, and in which `places`."""
    return _answer("check", input, {**options, "attempt": attempt})


def explain(input: Input, **options: Any) -> Any:
    """The `steps` that a person would take. With `next`, only those of one hint."""
    return _answer("explain", input, options)


def rate(input: Input, **options: Any) -> Any:
    """How hard the puzzle is: its `rating`, `level` and `hardest` technique."""
    return _answer("rate", input, options)


def generate(kind: str, **options: Any) -> Any:
    """A new puzzle with its solution. A list with `n`, `count` or `all`."""
    return _answer("generate", kind, options)


def words(pattern: str | None = None, **options: Any) -> list[Result]:
    """The words that match the pattern, best first."""
    return _results(_request("words", pattern, options).answer())


def clues(word: str, **options: Any) -> list[Result]:
    """Clues for the word."""
    return _results(_request("clues", word, options).answer())


def suggest(input: Input, **options: Any) -> Any:
    """The values that each cell has in some solution; or for a crossword's `slot`, its words."""
    return _answer("suggest", input, options)


def info(input: Input, **options: Any) -> Any:
    """The puzzle's size, title, statistics and faults."""
    return _answer("info", input, options)


def convert(input: Inputs, to: str | None = None, **options: Any) -> Any:
    """The puzzles in the format with that ending: a str, or bytes if the format is not text."""
    reply = _request("convert", input, {**options, "to": to}).answer()
    return reply["output"] if "output" in reply else base64.b64decode(reply["output_base64"])


def print(input: Inputs, **options: Any) -> list[Page]:
    """Pages, each with its `svg`, or with its `shapes` if `to` is "shapes"."""
    return list(map(Page, _request("print", input, options).answer()["pages"]))


def split(input: Input, **options: Any) -> list[Result]:
    """One search as `parts`, each of which is an input for `solve` or `count`."""
    return _results(_request("split", input, options).answer())


def merge(input: Inputs, **options: Any) -> Any:
    """The results of a search's parts, joined. A list if they list their solutions."""
    return _answer("merge", input, options)


def solve_many(puzzles: Inputs, **options: Any) -> Batch:
    """One result for each puzzle, in order. One that cannot be read has the status "invalid"."""
    for name in filter(options.get, _ASK_FOR_SEVERAL):
        raise InputError(f"solve_many gives one result a puzzle; cruxel.stream takes '{name}'",
                         "bad-option", option=name)
    request = Request.of("solve", options)
    if is_several(puzzles) or isinstance(puzzles, io.IOBase):
        return solve_all(puzzles, request)
    return Batch.of(_results(request.on(puzzles).answer()))


def stream(verb: str, input: Inputs | None = None,
           **options: Any) -> Generator[Result, None, None]:
    """Any verb's results as they are found. Closing or dropping the iterator stops the search."""
    if verb in ("convert", "print"):
        raise InputError(f"{verb} has no results to stream; call cruxel.{verb}", "bad-usage")
    if verb != "merge" and is_several(input):
        return _stream_each(Request.of(verb, options), input)
    return _request(verb, input, options).results()


def _stream_each(request: Request, inputs: Any) -> Generator[Result, None, None]:
    """Numbers the puzzles of all the inputs as one series."""
    index = 0
    for given in inputs:
        before = index
        try:
            with contextlib.closing(request.on(given).results()) as run:
                for result in run:
                    index = before + result["index"]
                    yield Result(result, index=index)
        except InputError as error:
            invalid = invalid_result(error)
            if index == before:
                index += 1
                yield Result(invalid, index=index)


def call(request: Mapping[str, Any], *, on_progress: Callable[[Any], object] | None = None) -> Any:
    """The library's own reply to a request, as from `cruxel_call`. An error is a reply too."""
    return Request({**request}, on_progress).reply()
