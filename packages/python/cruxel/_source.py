"""What callers give: puzzles, attempts and files, in their several forms."""

from __future__ import annotations

import base64
import io
import json
import numbers
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO, Any, Union

from . import _library
from ._errors import InputError

File = Union[str, bytes, bytearray, memoryview, "os.PathLike[str]", IO[Any]]
_Rows = Sequence[Sequence[Union[str, int, None]]]
Input = Union[File, Mapping[str, Any], _Rows]
Inputs = Union[Input, Iterable[Input]]

_BYTES = (bytes, bytearray, memoryview)
ENDINGS = tuple(f".{ending}" for ending in
                "txt csv tsv json jsonl dict dic lst puz ipuz jpz xd sdk sdm".split())


def is_several(given: object) -> bool:
    return isinstance(given, Iterable) and not isinstance(given, (str, Mapping, io.IOBase, *_BYTES))


def file_name_error(name: str, option: str | None = None) -> InputError:
    return InputError(f"a str is text, and never a file's name; to read that file, give "
                      f"pathlib.Path({name!r})", "bad-option" if option else "bad-usage",
                      option=option)


def refuse_file_name(text: str, option: str | None = None) -> None:
    """Read as text, a name would pass for a word, or for a crossword of one row."""
    if "\n" not in text and (text.endswith(ENDINGS) or os.path.isfile(text)):
        raise file_name_error(text, option)


def encoded(text: str, option: str | None = None) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError as error:
        line = text.count("\n", 0, error.start) + 1
        column = error.start - text.rfind("\n", 0, error.start)
        raise InputError("this is half of a surrogate pair, and no character", "bad-input", line,
                         column, option) from None


def file_bytes(given: object, noun: str) -> bytes:
    if isinstance(given, os.PathLike):
        return Path(given).read_bytes()
    if isinstance(given, io.IOBase):
        contents = given.read()
        return encoded(contents) if isinstance(contents, str) else bytes(contents)
    if isinstance(given, _BYTES):
        return bytes(given)
    raise TypeError(f"{noun} cannot be of the type {type(given).__name__}; give text, bytes or a "
                    "pathlib.Path")


def _cell_text(cell: object) -> str:
    if cell is not None and not isinstance(cell, (str, numbers.Integral)):
        raise TypeError(f"a cell cannot be of the type {type(cell).__name__}; give a str, an int "
                        "or None")
    return "." if cell is None else str(cell)


def _grid_text(rows: Any) -> str:
    """Each row is its text, or its cells."""
    lines = []
    for row in rows:
        if not isinstance(row, str) and not is_several(row):
            raise TypeError(f"a row cannot be of the type {type(row).__name__}; one puzzle is "
                            "text or a list of rows, and cruxel.stream takes a list of puzzles")
        lines.append(row.rstrip("\r\n") if isinstance(row, str) else ",".join(map(_cell_text, row)))
    return "\n".join(lines)


def input_members(given: object, noun: str = "a puzzle") -> dict[str, Any]:
    """The member of a request that holds a text, rows, a file, a result or a result's `puzzle`."""
    if isinstance(given, Mapping):
        is_puzzle = "text" in given and "puzzle" not in given
        return {"input": json.dumps({"puzzle": given} if is_puzzle else dict(given))}
    if is_several(given):
        given = _grid_text(given)
    elif isinstance(given, str):
        refuse_file_name(given)
    if isinstance(given, str):
        if given.isascii() and "\0" not in given:
            return {"input": given}
        given = encoded(given)
    return {"input_base64": base64.b64encode(file_bytes(given, noun)).decode()}


def attempt_member(given: object) -> dict[str, Any]:
    """A result stands for its solution, or else for its puzzle as it is filled."""
    if isinstance(given, Mapping):
        return {"input": given.get("solution") or given.get("puzzle", given).get("text")
                or " ".join(f"{letter}={digit}" for letter, digit in given.items())}
    return input_members(given, "an attempt")


def results_text(given: object) -> str:
    """For one of the files that `merge` joins, each of which has an encoding of its own."""
    if isinstance(given, str):
        refuse_file_name(given)
        return given
    return _library.decoded(file_bytes(given, "a result"))
