"""Solves, counts, explains, rates, generates and prints sudoku, alphametics and word puzzles.

>>> import cruxel
>>> cruxel.solve("SEND + MORE = MONEY").solution
'9567+1085=10652'
"""

from typing import TYPE_CHECKING

from . import _library
from ._batch import Batch
from ._errors import CruxelError, CruxelWarning, InputError, OutOfMemoryError
from ._lists import WordList
from ._verbs import (call, check, clues, convert, count, explain, generate, info, merge, rate,
                     solve, solve_many, split, stream, suggest, words)
from ._verbs import print as print  # noqa: F401

if TYPE_CHECKING:
    from ._schema import Page, Progress, Result
else:
    from ._results import Page, Result
    from ._results import Record as Progress

__version__: str = _library.version().decode()

# Without `print`, so that `from cruxel import *` leaves Python's own alone.
__all__ = ["Batch", "CruxelError", "CruxelWarning", "InputError", "OutOfMemoryError", "Page",
           "Progress", "Result", "WordList", "call", "check", "clues", "convert", "count",
           "explain", "generate", "info", "merge", "rate", "solve", "solve_many", "split", "stream",
           "suggest", "words"]
