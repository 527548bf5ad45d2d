"""What the package's tests share. They need nothing else of the checkout but its examples."""

import subprocess
import sys
import textwrap
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
KINDS = ("sudoku", "alphametic", "crossword", "fillin", "wordsearch", "kakuro", "codeword")
SUM, SUM_SOLVED = "SEND + MORE = MONEY", "9567+1085=10652"
SUDOKU = ".19..6..3..7...5..3...5...9....6.9..4..9.7..1..3.8....2...3...7..6...2..1..2..86."
SOLVED = "519846723647392518382751649871463952465927381923185476258634197796518234134279865"
EMPTY = "." * 81


def example(kind):
    return EXAMPLES / f"{kind}.txt"


def in_a_new_python(script):
    """The exit code, output and errors of a script that may use `cruxel` and these samples."""
    start = f"import cruxel\nSUM, SUDOKU, EMPTY = {SUM!r}, {SUDOKU!r}, {EMPTY!r}\n"
    done = subprocess.run([sys.executable, "-c", start + textwrap.dedent(script)], text=True,
                          capture_output=True, timeout=120)
    return done.returncode, done.stdout, done.stderr
