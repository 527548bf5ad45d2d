"""JSON objects whose members are also attributes."""

from __future__ import annotations

import json
import operator
import reprlib
from typing import Any

from ._members import MEMBERS

_brief = reprlib.Repr()
_brief.maxstring, _brief.maxother, _brief.maxlist, _brief.maxlevel = 260, 200, 3, 2
_brief.maxdict = 10


class _Object(dict[str, Any]):
    """A member that this object lacks, but that others may have, reads as None."""

    __slots__ = ()

    def __dir__(self) -> list[str]:
        return [*(set(super().__dir__()) - MEMBERS), *filter(str.isidentifier, self)]


# A dict's methods keep their names, so a constraint's "values" is only an item.
for _name in MEMBERS.difference(dir(dict)):
    setattr(_Object, _name, property(operator.methodcaller("get", _name)))


class Record(_Object):
    """An object within a result. Its keys may be the puzzle's own, as those of `letters` are."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        if name in self:
            return self[name]
        raise AttributeError(f"there is no member '{name}'")


class Result(_Object):
    """What a verb says of one puzzle, solution, word or clue."""

    __slots__ = ()
    __module__ = "cruxel"

    def __repr__(self) -> str:
        names = dict.fromkeys(["status", *self])
        shown = (f"{name}={_brief.repr(self.get(name))}" for name in names
                 if name not in ("index", "puzzle"))
        return f"Result({', '.join(shown)})"

    def _repr_svg_(self) -> str | None:
        from ._picture import picture_of  # which itself makes results
        return picture_of(self)


class Page(_Object):
    """A printed page."""

    __slots__ = ()
    __module__ = "cruxel"

    def __repr__(self) -> str:
        return f"Page(number={self['number']}, width={self['width']}, height={self['height']})"

    def _repr_svg_(self) -> str | None:
        return self.get("svg")


_decode = json.JSONDecoder(object_hook=Record).raw_decode


def parse(text: bytes) -> Record:
    record: Record = _decode(text.decode(errors="replace"))[0]
    return record
