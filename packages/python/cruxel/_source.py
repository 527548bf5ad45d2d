"""What callers give: puzzles and word lists, in their several forms."""

from __future__ import annotations

import base64
import functools
import io
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any, Union

from . import _library
from ._errors import InputError
from ._library import Handle

_File = Union[str, bytes, bytearray, memoryview, "os.PathLike[str]", IO[Any]]
Input = Union[_File, Mapping[str, Any]]
Inputs = Union[Input, Iterable[Input]]
_List = Union[_File, Mapping[str, int], "WordList"]
Source = Union[_List, Iterable[_List]]

_BYTES = (bytes, bytearray, memoryview)
_ENDINGS = tuple(f".{ending}" for ending in
                 "txt csv tsv json jsonl dict dic lst puz ipuz jpz xd sdk sdm".split())


def is_several(given: object) -> bool:
    return isinstance(given, Iterable) and not isinstance(given, (str, Mapping, io.IOBase, *_BYTES))


def _refuse_file_name(text: str, option: str | None = None, *, is_one: bool = False) -> None:
    """Read as text, a name would pass for a word, or for a crossword of one row."""
    if is_one or text.endswith(_ENDINGS) and "\n" not in text:
        raise InputError(f"a str is text, and never a file's name; to read that file, give "
                         f"pathlib.Path({text!r})", "bad-option" if option else "bad-usage",
                         option=option)


def _encoded(text: str, option: str | None = None) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError as error:
        line = text.count("\n", 0, error.start) + 1
        column = error.start - text.rfind("\n", 0, error.start)
        raise InputError("this is half of a surrogate pair, and no character", "bad-input", line,
                         column, option) from None


def _file_bytes(given: object, noun: str) -> bytes:
    if isinstance(given, os.PathLike):
        return Path(given).read_bytes()
    if isinstance(given, io.IOBase):
        contents = given.read()
        return _encoded(contents) if isinstance(contents, str) else bytes(contents)
    if isinstance(given, _BYTES):
        return bytes(given)
    raise TypeError(f"{noun} cannot be of the type {type(given).__name__}; give text, bytes or a "
                    "pathlib.Path")


def input_members(given: object) -> dict[str, Any]:
    """The member of a request that holds a text, a file, a result or a result's `puzzle`."""
    if isinstance(given, Mapping):
        is_puzzle = "text" in given and "puzzle" not in given
        return {"input": json.dumps({"puzzle": given} if is_puzzle else dict(given))}
    if isinstance(given, str):
        _refuse_file_name(given)
        if given.isascii() and "\0" not in given:
            return {"input": given}
        given = _encoded(given)
    return {"input_base64": base64.b64encode(_file_bytes(given, "a puzzle")).decode()}


def text_of(given: object) -> str:
    """For an attempt or a file of results, which a request holds only as text."""
    if isinstance(given, Mapping):
        return str(given.get("solution") or given.get("puzzle", given)["text"])
    if isinstance(given, str):
        _refuse_file_name(given)
        return given
    data = _file_bytes(given, "an attempt")
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("this must be text in UTF-8 or UTF-16", "bad-input") from None


class WordList:
    """A list that is indexed once, and stays so for as long as this object lasts.

    `source` is a path, a file's bytes or text, an iterable of words, or a mapping from words to
    scores. `name` is for messages.
    """

    __module__ = "cruxel"

    def __init__(self, source: _File | Iterable[str] | Mapping[str, int],
                 name: str | None = None) -> None:
        self.name = name or _name_of(source)
        self._data = _list_bytes(source, "words")
        self._file: Handle | None = None

    def _open(self) -> Handle:
        file = self._file
        # After a fork, a thread that is gone may hold the file's lock.
        if not file or file.process != os.getpid():
            pointer = (_library.file_builtin_words() if self._data == b"builtin" else
                       _library.file_new(self.name.encode(errors="replace"), self._data,
                                         len(self._data)))
            file = self._file = Handle(pointer, _library.file_free, self._data)
        return file

    def __reduce__(self) -> tuple[Any, ...]:
        return WordList, (self._data, self.name)

    def __repr__(self) -> str:
        return f"<cruxel.WordList {self.name!r} of {len(self._data)} bytes>"


def _name_of(source: object) -> str:
    return Path(source).name if isinstance(source, os.PathLike) else "the list"


def _list_bytes(source: Any, option: str) -> bytes:
    if isinstance(source, Mapping):
        return _encoded("".join(f"{word};{score}\n" for word, score in source.items()), option)
    if is_several(source):
        return _encoded("\n".join(source) + "\n", option)
    if not isinstance(source, str):
        return _file_bytes(source, f"'{option}'")
    is_line = source != "builtin" and "\n" not in source
    _refuse_file_name(source, option, is_one=is_line and bool(re.match(r"[.~]*[/\\]", source)
                                                              or os.path.isfile(source)))
    return _encoded(source, option)


@functools.lru_cache(maxsize=8)
def _recent_list(data: bytes, name: str) -> WordList:
    return WordList(data, name)


def _lists_among(sources: Iterable[Any], option: str) -> Iterator[Any]:
    """Words in a row make one list. Anything else is a list of its own."""
    words: list[str] = []
    for source in sources:
        if isinstance(source, str) and source != "builtin" and "\n" not in source.rstrip():
            _refuse_file_name(source, option)
            words.append(source)
            continue
        yield from [words, source] if words else [source]
        words = []
    if words:
        yield words


def open_files(source: Any, option: str) -> list[Handle]:
    """An empty iterable is an empty list, and not the lack of one."""
    sources = (list(_lists_among(source, option)) or [[]]) if is_several(source) else [source]
    return [(each if isinstance(each, WordList) else
             _recent_list(_list_bytes(each, option), _name_of(each)))._open() for each in sources]
