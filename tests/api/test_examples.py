"""The example programs work, and the library's page shows them as they are."""

import json
import re
import unittest
from pathlib import Path

from command import lines
from examples import run_example
from puzzles import SUDOKU, SUM, SUM_SOLVED


class Examples(unittest.TestCase):
    def test_the_page_shows_each_file_whole(self):
        page = Path("docs/library.md").read_text()
        shown = re.findall(r"\(\.\./(examples/library/\w+\.c)\):\n\n```c\n(.*?)```", page,
                           re.DOTALL)
        self.assertEqual(len(shown), page.count("```c\n"))
        self.assertEqual(dict(shown), {str(path): path.read_text()
                                       for path in Path("examples/library").glob("*.c")})

    def test_one_call(self):
        reply = json.loads(run_example("call", json.dumps({"verb": "solve", "input": SUM})))
        self.assertEqual(reply["results"][0]["solution"], SUM_SOLVED)

    def test_typed_calls(self):
        self.assertEqual(run_example("solve", SUM), f"unique {SUM_SOLVED}\n")
        self.assertCountEqual(run_example("solutions", "TWO + TWO = FOUR").split(),
                              [line[1] for line in lines("solve", "TWO + TWO = FOUR", "--all")])
        self.assertRegex(run_example("study"), r"(?s)It is \w+\.\n1\. .*\d{16}\.\nThat is correct")

    def test_a_job(self):
        output = run_example("stream", text=f"{SUDOKU}\n{SUM}\nA+B=A\n").splitlines()
        self.assertEqual([line.split("\t")[0] for line in output],
                         ["unique", "unique", "none", "2 unique"])

    def test_printing(self):
        self.assertRegex(run_example("pages", SUM), r"(?s)page 1 is 595 by 842.*: M\n.*page 2")


if __name__ == "__main__":
    unittest.main()
