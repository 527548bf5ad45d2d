"""Exceptions and warnings."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Iterable, Mapping
from types import FrameType
from typing import Any


class _Message(Exception):
    """`code` is stable, and the message may be reworded. `line` and `column` count from 1."""

    def __init__(self, message: str, code: str, line: int | None = None,
                 column: int | None = None, option: str | None = None) -> None:
        super().__init__(message, code, line, column, option)
        self.message, self.code, self.option = message, code, option
        self.line, self.column = line, column

    def __str__(self) -> str:
        place = f"line {self.line}, column {self.column}: " if self.line else ""
        return place + self.message

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.args


class CruxelError(_Message):
    """A call gave no result. It has `message`, `code`, `line`, `column` and `option`."""

    __module__ = "cruxel"


class InputError(CruxelError, ValueError):
    """A puzzle, a word list or an option was refused."""

    __module__ = "cruxel"


class OutOfMemoryError(CruxelError, MemoryError):
    """Memory ran out. Later calls still work."""

    __module__ = "cruxel"


class CruxelWarning(_Message, UserWarning):
    """A call gave its result, with something to add. It has the attributes of a CruxelError."""

    __module__ = "cruxel"


def out_of_memory() -> OutOfMemoryError:
    return OutOfMemoryError("out of memory", "no-memory")


def _details(notice: Mapping[str, Any]) -> tuple[Any, ...]:
    option = notice.get("option")
    return (notice.get("code"), notice.get("line"), notice.get("column"),
            option and option.replace("-", "_"))


def error_of(message: str, notice: Mapping[str, Any]) -> CruxelError:
    code = notice.get("code")
    if code == "no-memory":
        return OutOfMemoryError(message, *_details(notice))
    is_input = code not in ("timeout", "incomplete", "io-error")
    return (InputError if is_input else CruxelError)(message, *_details(notice))


def warn(notices: Iterable[Mapping[str, Any]]) -> None:
    """Blames the nearest caller outside this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and os.path.dirname(frame.f_code.co_filename) == os.path.dirname(__file__):
        frame, level = frame.f_back, level + 1
    for notice in notices:
        # The results show these: by their `seed`, or by being none.
        if notice["code"] not in ("seed-chosen", "no-solution"):
            warnings.warn(CruxelWarning(notice["message"], *_details(notice)), stacklevel=level)
