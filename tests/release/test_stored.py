"""Files that users stored with each version of our formats still open, and give the same answers.

stored/ has a folder for each version. Those files never change. A part or a checkpoint names places
in a search, so these also show that a kind's positions still mean what they did.
"""

import hashlib
import json
import shutil
import tempfile
import unittest
from pathlib import Path

from command import lines, run

HERE = Path(__file__).parent
WORDS = ["--words", HERE / "words.txt"]
VERSION_1 = HERE / "stored" / "1"


class Version1(unittest.TestCase):
    def test_each_part_gives_the_count_that_was_stored_for_it(self):
        for kind in ("sudoku", "variant", "killer", "jigsaw", "large", "sum", "product",
                     "crossword", "fillin"):
            with self.subTest(kind):
                parts, counts = (VERSION_1 / f"{kind}-{what}.jsonl" for what in ("parts", "counts"))
                stored = [[json.loads(line)["count"]] for line in counts.read_text().splitlines()]
                self.assertEqual(lines("count", parts, *WORDS), stored)
                self.assertEqual(lines("merge", counts), [[str(sum(int(n) for n, in stored))]])

    def test_the_first_built_in_list_keeps_its_words_scores_and_order(self):
        listing = run("words", "*", "--all", "--format", "line", "--edition", 1).stdout
        self.assertEqual(hashlib.sha256(listing.encode()).hexdigest(),
                         "69e9d7c456b1c1cb8a0172dcecc0a7e63b6bd38104c19b9edea4b252c509a524")

    def test_parts_find_the_first_built_in_list_by_its_hash(self):
        parts, counts = (VERSION_1 / f"builtin-{what}.jsonl" for what in ("parts", "counts"))
        first, *others = counts.read_text().splitlines(keepends=True)
        stored = [[json.loads(line)["count"]] for line in (first, *others)]
        self.assertEqual(lines("count", parts), stored)
        finer = run("split", "--parts", 2, text=parts.read_text().splitlines()[0]).stdout
        new = run("count", "--format", "json", "--words", "builtin", text=finer).stdout
        self.assertEqual(lines("merge", text=new + "".join(others)), lines("merge", counts))

    def test_stored_results_join_with_new_ones(self):
        first = (VERSION_1 / "sum-counts.jsonl").read_text().splitlines(keepends=True)[0]
        others = (VERSION_1 / "sum-parts.jsonl").read_text().splitlines(keepends=True)[1:]
        new = run("count", "--format", "json", text="".join(others)).stdout
        self.assertEqual(lines("merge", text=first + new),
                         lines("merge", VERSION_1 / "sum-counts.jsonl"))

    def go_on(self, name, *job):
        with tempfile.TemporaryDirectory() as folder:
            for stored in VERSION_1.glob(f"{name}.checkpoint*"):
                shutil.copy(stored, folder)
            self.assertTrue(Path(folder, f"{name}.checkpoint").exists())
            return lines(*job, "--checkpoint", Path(folder, f"{name}.checkpoint"))

    def test_a_count_goes_on(self):
        job = ["count", VERSION_1 / "count.txt", *WORDS]
        self.assertEqual(self.go_on("count", *job), lines(*job))

    def test_a_count_goes_on_with_the_first_built_in_list(self):
        job = ["count", VERSION_1 / "builtin.txt", "--min-score", 45]
        self.assertEqual(self.go_on("builtin", *job), [["594934"], ["2904"]])

    def test_a_killer_s_count_goes_on(self):
        self.assertEqual(self.go_on("killer", "count", VERSION_1 / "killer.txt"), [["28620"]])

    def test_a_listing_goes_on(self):
        job = ["solve", ".../.../...", "--all", *WORDS]
        self.assertCountEqual(self.go_on("listing", *job), lines(*job))

    def test_generating_goes_on(self):
        earlier = (VERSION_1 / "generate.checkpoint.spool").read_text().split()
        puzzles = [puzzle for puzzle, in self.go_on("generate", "generate", "sudoku", "--size", 4,
                                                    "-n", 300)]
        self.assertEqual(puzzles[:len(earlier)], earlier)
        self.assertEqual(len(set(puzzles)), 300)

    def test_a_book_file_gives_its_pages(self):
        with tempfile.TemporaryDirectory() as folder:
            done = run("print", VERSION_1 / "book.txt", "-o", Path(folder, "page.svg"))
            self.assertEqual(done.returncode, 0, done.stderr)
            self.assertNotIn("warning", done.stderr)
            pages = [Path(folder, f"page-{n}.svg" if n > 1 else "page.svg").read_text()
                     for n in range(1, len(list(Path(folder).iterdir())) + 1)]
        for number, texts in {
                1: ["Stored", "Every key", "An author"], 2: ["A notice that goes on", "ISBN"],
                3: ["Contents", "Puzzles 1 to 5", "Puzzles 6 to 7"], 5: ["An introduction"],
                7: ["Small grids", "Some words", "How to play"],
                8: ["1. Sudoku", "4. Killer sudoku"], 11: ["From a file", "Name"]}.items():
            for text in texts:
                self.assertIn(text, pages[number - 1])


if __name__ == "__main__":
    unittest.main()
