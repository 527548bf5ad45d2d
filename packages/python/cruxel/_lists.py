"""Word lists in their several forms, which stay indexed from one call to the next."""

from __future__ import annotations

import functools
import itertools
import numbers
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Union

from . import _library
from ._library import Handle
from ._results import Result
from ._source import (ENDINGS, File, encoded, file_bytes, file_name_error, is_several,
                      refuse_file_name)

_One = Union[File, Mapping[str, Any], "WordList", tuple[Any, ...]]
Source = Union[_One, Iterable[_One]]


class _List:
    """One list's bytes, and the library's file that keeps their index."""

    def __init__(self, data: bytes, name: str) -> None:
        self.data, self.name = data, name
        self._file: Handle | None = None

    def open(self) -> Handle:
        file = self._file
        # After a fork, a thread that is gone may hold the file's lock.
        if not file or file.process != os.getpid():
            pointer = (_library.file_builtin_words() if self.data == b"builtin" else
                       _library.file_new(self.name.encode(errors="replace"), self.data,
                                         len(self.data)))
            file = self._file = Handle(pointer, _library.file_free, self.data)
        return file

    def __reduce__(self) -> tuple[Any, ...]:
        return _List, (self.data, self.name)


class WordList:
    """Words that are read once, and stay indexed for as long as this object lasts.

    `source` is anything that the option `words` takes. `name` is for messages.
    """

    __module__ = "cruxel"

    def __init__(self, source: Source, name: str | None = None) -> None:
        self.name = name or _name_of(source)
        self._lists = list(_lists_in(source, "words", lambda data, own: _List(data, name or own)))

    def __repr__(self) -> str:
        size = sum(len(each.data) for each in self._lists)
        return f"<cruxel.WordList {self.name!r} of {size} bytes>"


def _name_of(source: object) -> str:
    return Path(source).name if isinstance(source, os.PathLike) else "the list"


def _field(value: Any) -> str:
    text = str(value)
    if text.isalnum():
        return text
    text = " ".join(text.split())
    return '"' + text.replace('"', '""') + '"' if re.search('[";,]', text) else text


def _fields_line(*fields: Any) -> str:
    """A word, then its score or its clue or both."""
    return ";".join(_field(field) for field in fields if field is not None)


def _entry_line(given: Any, option: str) -> str | None:
    """None unless it is one entry: a line, a tuple of fields, or a result of `words` or `clues`."""
    if isinstance(given, str) and given != "builtin" and "\n" not in given.rstrip():
        if given.endswith(ENDINGS):
            raise file_name_error(given, option)
        return given
    if isinstance(given, Result) and "word" in given:
        return _fields_line(given["word"], given.get("score"), given.get("clue"))
    if not isinstance(given, tuple) or len(given) not in (2, 3):
        return None
    if not isinstance(given[1], numbers.Real):
        raise TypeError(f"{given!r} could be one entry or several words; give (word, score), a "
                        "dict from words to clues, or a list of words")
    return _fields_line(*given)


def _lists_in(source: Any, option: str, make: Callable[[bytes, str], _List]) -> Iterator[_List]:
    """Entries in a row make one list. Anything else is a list of its own."""
    def of_lines(lines: Iterable[str]) -> _List:
        return make(encoded("\n".join(lines) + "\n", option), _name_of(source))

    if isinstance(source, WordList):
        yield from source._lists
    elif isinstance(source, Mapping):
        yield of_lines(_fields_line(word, *(rest if isinstance(rest, (tuple, list)) else [rest]))
                       for word, rest in source.items())
    elif isinstance(source, str):
        if re.fullmatch(r"[.~]*[/\\].*", source):
            raise file_name_error(source, option)
        if source != "builtin":
            refuse_file_name(source, option)
        yield make(encoded(source, option), _name_of(source))
    elif not is_several(source):
        yield make(file_bytes(source, f"'{option}'"), _name_of(source))
    else:
        # An empty iterable is an empty list, and not the lack of one.
        items = [(_entry_line(each, option), each) for each in source] or [("", "")]
        for are_lists, run in itertools.groupby(items, lambda item: item[0] is None):
            lines, sources = zip(*run)
            if are_lists:
                yield from (part for each in sources for part in _lists_in(each, option, make))
            else:
                yield of_lines(lines)


_recent_list = functools.lru_cache(maxsize=8)(_List)


def open_files(source: Any, option: str) -> list[Handle]:
    return [each.open() for each in _lists_in(source, option, _recent_list)]
