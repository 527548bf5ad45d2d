"""libcruxel through ctypes, which releases the GIL for the length of each call."""

from __future__ import annotations

import ctypes
import functools
import operator
import os
from collections.abc import Callable
from ctypes import (CFUNCTYPE, POINTER, Structure, c_bool, c_char, c_char_p, c_double, c_int,
                    c_size_t, c_uint64, c_void_p)
from pathlib import Path
from typing import Any

from ._errors import InputError, out_of_memory

OPTION_OF_FILES = 6
_STATUS_NO_MEMORY = 10


class Progress(Structure):
    _fields_ = [("puzzles", c_uint64), ("solutions", c_uint64), ("share", c_double),
                ("seconds", c_double)]


class OptionInfo(Structure):
    """Only the start of it."""

    _fields_ = [("name", c_char_p), ("letter", c_char), ("type", c_int)]


Take = CFUNCTYPE(c_bool, c_void_p, c_void_p, c_size_t)
Watch = CFUNCTYPE(c_bool, c_void_p, POINTER(Progress))


class Sink(Structure):
    _fields_ = [("user", c_void_p), ("write", Take), ("notice", c_void_p), ("progress", c_void_p)]


def _library_path() -> str:
    paths = [os.environ.get("CRUXEL_LIBRARY"), *Path(__file__).parent.glob("libcruxel*")]
    for path in filter(None, paths):
        return str(path)
    raise ImportError("this copy of cruxel has no library: install it with pip, or set "
                      "CRUXEL_LIBRARY to the path of libcruxel.so")


_library = ctypes.CDLL(_library_path())


def _function(name: str, result: Any, *parameters: Any) -> Any:
    return CFUNCTYPE(result, *parameters)((f"cruxel_{name}", _library))


version = _function("version", c_char_p)
call = _function("call", c_void_p, c_void_p, c_char_p)
call_streaming = _function("call_streaming", c_void_p, c_void_p, c_char_p, Take, c_void_p)
free = _function("free", None, c_void_p)
option_find = _function("option_find", POINTER(OptionInfo), c_char_p)
verb_takes = _function("verb_takes", c_bool, c_char_p, POINTER(OptionInfo))
options_new = _function("options_new", c_void_p)
options_free = _function("options_free", None, c_void_p)
options_set = _function("options_set", c_int, c_void_p, c_char_p, c_char_p, c_void_p)
options_get = _function("options_get", c_char_p, c_void_p, c_char_p)
options_attach = _function("options_attach", c_int, c_void_p, c_char_p, c_void_p, c_void_p)
file_new = _function("file_new", c_void_p, c_char_p, c_char_p, c_size_t)
file_builtin_words = _function("file_builtin_words", c_void_p)
file_free = _function("file_free", None, c_void_p)
solver_new = _function("solver_new", c_void_p, c_void_p)
solver_free = _function("solver_free", None, c_void_p)
solver_cancel = _function("solver_cancel", None, c_void_p)
solver_watch = _function("solver_watch", None, c_void_p, Watch, c_void_p)
job_new = _function("job_new", c_void_p, c_char_p, c_void_p, c_void_p)
job_free = _function("job_free", None, c_void_p)
job_add_text = _function("job_add_text", c_int, c_void_p, c_char_p, c_char_p, c_size_t)
job_run = _function("job_run", c_int, c_void_p, POINTER(Sink), c_void_p)
job_cancel = _function("job_cancel", None, c_void_p)


class Handle:
    """Owns an object of the library's, and keeps alive all that the object points to.

    It is freed when the last reference goes, so never while a thread is still using it.
    """

    # A finaliser in Python would swallow a KeyboardInterrupt. This one runs no bytecode.
    __del__ = property(operator.attrgetter("_free"))
    _free: Callable[[], object] = tuple

    def __init__(self, pointer: int | None, release: Any, *needs: object) -> None:
        if not pointer:
            raise out_of_memory()
        self._as_parameter_, self._needs = c_void_p(pointer), needs
        self._free = functools.partial(release, self._as_parameter_)
        self.process = os.getpid()


def take_reply(pointer: int | None) -> bytes:
    if not pointer:
        raise out_of_memory()
    try:
        return ctypes.string_at(pointer)
    finally:
        free(pointer)


def decoded(data: bytes) -> str:
    """A file's text as the command reads it, which any text option gives back."""
    file = Handle(file_new(b"", data, len(data)), file_free, data)
    options = Handle(options_new(), options_free, file)
    status = options_attach(options, b"attempt", file, None)
    if status == _STATUS_NO_MEMORY:
        raise out_of_memory()
    if status:
        raise InputError("this is not a text file", "bad-input")
    return str(options_get(options, b"attempt").decode())


@functools.lru_cache(maxsize=1024)
def takes_files(verb: str, option: str) -> bool:
    info = option_find(option.encode(errors="replace"))
    return bool(info and info.contents.type == OPTION_OF_FILES
                and verb_takes(verb.encode(errors="replace"), info))
