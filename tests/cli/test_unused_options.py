"""An option that is not for a puzzle's kind gets a warning, and changes nothing."""

import re
import tempfile
import unittest
from pathlib import Path

from command import run
from puzzles import EMPTY_SUDOKU, SUDOKU, SUM
from server import Server

GRID = "CAT/.../..."
PUZZLES = {"sudoku": SUDOKU, "alphametic": SUM, "crossword": GRID,
           "fillin": Path("examples/fillin.txt").read_text()}
SMALL = {"crossword": ["--size=5"], "fillin": ["--size=5"]}

# Each value would change the output of a kind that read it. WORDS is a file.
VALUES = {
    "addends": 4, "allow-repeats": "true", "ban": "ARE", "ban-list": "WORDS", "base": 3,
    "block": "A", "clues": "WORDS", "doubly-true": "true", "drop-unplaced": "true", "hidden": "AT",
    "estimate": "true", "needless": "true", "precision": 50,
    "improve": 0.01, "keep-letters": "Ñ", "leading-zeros": "any", "level": "expert",
    "max-shared": 1, "min-score": 100, "notation": "rules", "number-words": "WORDS",
    "no-dupes": "true",
    "numbers": "true", "order": "given", "prefer": "QQQ", "prefer-list": "WORDS",
    "products": "true", "refill": "all", "region": "r2c1", "require-listed": "true", "size": 6,
    "max-words": "30", "max-blocks": "20",
    "slot": "2D", "style": "british", "symbols": "ABCDEFGHI", "symmetry": "mirror",
    "technique": "x-wing", "theme": "HELLO", "total": "MONEY", "variant": "jigsaw",
    "words": "WORDS",
}


def unused_by_help(verb, kind):
    """The options that a verb's help lists neither for every kind nor for this one."""
    sections = re.findall(r"^(Options.*):\n((?: .*\n)*)", run(verb, "--help").stdout, re.MULTILINE)
    listed = {heading: set(re.findall(r"^  (?:-\w, )?--([\w-]+)", body, re.MULTILINE))
              for heading, body in sections}
    own = listed["Options"] | listed.get(f"Options for the kind {kind}", set())
    return set().union(*listed.values()) - own


def warned(done):
    return re.findall(r"^cruxel: warning: --([\w-]+) does not apply", done.stderr, re.MULTILINE)


class UnusedOptions(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "WORDS").write_text("ARE;1\nORE;1\nTEN;1\n")

    def test_the_warning_names_the_option_and_the_kinds(self):
        done = run("generate", "sudoku", "--theme", "CAT", "--seed", 1)
        self.assertEqual((done.returncode, done.stderr), (0, (
            "cruxel: warning: --theme does not apply to sudoku; "
            "generate uses it for crossword and fillin\n")))

    def test_help_and_warnings_agree_with_what_each_kind_reads(self):
        for kind, puzzle in PUZZLES.items():
            commands = {verb: [puzzle] for verb in ("explain", "rate", "suggest", "info")}
            commands |= {"solve": [puzzle], "count": [puzzle], "split": [puzzle, "--parts=1"],
                         "convert": [puzzle, "--to=txt"], "check": [puzzle, puzzle],
                         "generate": [kind, "--seed=1", *SMALL.get(kind, [])]}
            for verb, arguments in commands.items():
                with self.subTest(kind=kind, verb=verb):
                    unused = unused_by_help(verb, kind) & set(VALUES)
                    if (verb, kind) == ("generate", "crossword"):
                        unused -= {"level", "hidden", "numbers"}  # these are errors
                    plain = run(verb, *arguments, "--threads=1")
                    done = run(verb, *arguments, "--threads=1",
                               *(f"--{name}={VALUES[name]}" for name in unused), cwd=self.folder)
                    self.assertEqual(warned(plain), [])
                    self.assertCountEqual(warned(done), unused)
                    self.assertEqual(done.returncode, plain.returncode)
                    if verb != "split":  # a part records the options that it was cut with
                        self.assertEqual(done.stdout, plain.stdout)

    def test_options_for_every_kind_get_no_warning(self):
        for puzzle in PUZZLES.values():
            done = run("solve", puzzle, "--seed=1", "--timeout=60", "--alternatives=1")
            self.assertEqual(warned(done), [])
        self.assertEqual(run("words", "CAT", "--ban=DOG", "--min-score=1").stderr, "")

    def test_a_batch_is_warned_once_and_only_if_no_puzzle_takes_the_option(self):
        batch = f"{SUDOKU}\n" * 3000
        options = ["--base=10", "--order=given", "--format=line", "--threads=4"]
        self.assertCountEqual(warned(run("solve", *options, text=batch)), ["base", "order"])
        done = run("solve", *options, text=f"{batch}{SUM}\n{batch}")
        self.assertEqual(warned(done), ["order"])
        self.assertIn("apply to sudoku and alphametic; solve uses it for fillin", done.stderr)
        self.assertEqual(warned(run("solve", "no puzzle at all", "--base=10")), [])

    def test_a_long_search_is_warned_before_it_starts(self):
        state = self.folder / "state"
        done = run("count", EMPTY_SUDOKU, "--base=10", "--timeout=0.05", "--checkpoint", state)
        self.assertEqual((done.returncode, warned(done)), (3, ["base"]))

    def test_a_book_is_warned_only_if_no_puzzle_takes_the_option(self):
        options = ["--base=10", "--to=svg", "--page=1"]
        done = run("print", SUDOKU, SUDOKU, *options)
        self.assertEqual((done.returncode, warned(done)), (0, ["base"]))
        self.assertEqual(warned(run("print", SUDOKU, SUM, *options)), [])

    def test_the_server_warns_only_of_what_the_request_gave(self):
        with Server("--words", self.folder / "WORDS", "--max-time", 30) as server:
            self.assertNotIn("notices", server.ask("/v1/solve", {"input": SUDOKU}).json)
            for _ in ("computed", "cached"):
                reply = server.ask("/v1/solve", {"input": SUDOKU, "min_score": 5}).json
                self.assertEqual([(each["code"], each["option"]) for each in reply["notices"]],
                                 [("unused-option", "min_score")])


if __name__ == "__main__":
    unittest.main()
