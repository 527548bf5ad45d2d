"""split and merge: the parts of a search add up to it, or merge says why not."""

import json
import random
import tempfile
import unittest
from pathlib import Path

from command import lines, objects, run
from puzzles import SUDOKU, SUM, SUM_SOLVED

GRID = "C../.../..."
SEARCHES = [
    ("." * 3 + SUDOKU[3:77] + "." * 4, []),
    ("12../..../..../....\nrule: diagonal", ["--kind", "sudoku"]),
    ("TWO + TWO = FOUR", []),
    ("AB * CD = EFG", ["--leading-zeros", "any"]),
    ("ABC + DEF = GHI", ["--base", 9, "--leading-zeros", "single"]),
    (GRID, ["--min-score", 60]),
    (".../.../...", ["--min-score", 75, "--ban", "ARE,ERA"]),
    ("CAT/.../...", ["--region", "4A"]),
    ("..\n..\n##\n..\n..\n\nAT\nON\nAO\nTN\nBE\nIS\nBI\nES\n", ["--kind", "fillin"]),
]


def split(puzzle, parts, *options):
    done = run("split", "--parts", parts, *options, text=puzzle)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines(keepends=True)


def results(parts, *command):
    return run(*command, "--format", "json", text="".join(parts)).stdout.splitlines(keepends=True)


def merge(texts, *options):
    return run("merge", *options, text="".join(texts))


def word_choices(options):
    return options[options.index("--ban"):] if "--ban" in options else []


class PartsAddUp(unittest.TestCase):
    def test_counts_and_listings_of_every_kind(self):
        chance = random.Random(1)
        for puzzle, options in SEARCHES:
            with self.subTest(puzzle):
                whole = sorted(lines("solve", "--all", *options, text=puzzle))
                self.assertGreater(len(whole), 1)
                again = word_choices(options)
                parts = split(puzzle, chance.randint(2, 7), *options)
                for _ in range(2):
                    parts += split(parts.pop(chance.randrange(len(parts))), 3, *again)
                chance.shuffle(parts)
                counted = merge(results(parts, "count", *again), "--format", "line")
                self.assertEqual((counted.returncode, counted.stdout), (0, f"{len(whole)}\n"))
                listed = lines("merge", text="".join(results(parts, "solve", "--all", *again)))
                self.assertEqual(sorted(listed), whole)

    def test_solve_gives_the_status_of_the_whole(self):
        for puzzle, status, code in [(SUM, "unique", 0), ("TWO+TWO=FOUR", "multiple", 0),
                                     ("AB+AB=ACB", "none", 1), ("CAT/.../...", "solved", 0)]:
            done = merge(results(split(puzzle, 5), "solve"), "--format", "json")
            merged = json.loads(done.stdout)
            self.assertEqual((merged["status"], done.returncode), (status, code))
            self.assertNotIn("part", merged)
            if code == 0:
                self.assertEqual(run("check", puzzle, merged["solution"]).returncode, 0)

    def test_a_lone_solution_is_unique_only_with_every_part(self):
        solved = results(split(SUM, 4), "solve")
        self.assertEqual(merge(solved).stdout, f"unique\t{SUM_SOLVED}\n")
        solved.remove(next(result for result in solved if '"none"' in result))
        self.assertEqual(lines("merge", text="".join(solved))[0][0], "incomplete")

    def test_parts_are_of_similar_size(self):
        parts = split(".../.../...", 8, "--min-score", 70)
        counts = [int(count) for count, in lines("count", text="".join(parts))]
        self.assertLess(max(counts), 3 * min(counts))


class MergeRefuses(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.parts = split(GRID, 4, "--min-score", 70)
        cls.counts = results(cls.parts, "count")

    def refuses(self, texts, code, message):
        done = merge(texts)
        self.assertEqual(done.returncode, code)
        self.assertIn(message, done.stderr)
        self.assertNotIn("solutions", done.stdout)

    def test_a_missing_part(self):
        self.refuses(self.counts[:1] + self.counts[3:], 1, "parts 2/4, 3/4")
        pieces = results(split(self.parts[0], 2), "count")
        self.refuses(pieces[1:] + self.counts[1:], 1, "part 1/4 > 1/2")

    def test_a_part_that_timed_out_or_died(self):
        late = results(self.parts[:1], "count", "--timeout", "0.0000001")
        self.assertEqual(json.loads(late[0])["status"], "timeout")
        self.refuses(late + self.counts[1:], 1, "part 1/4")
        self.refuses([self.counts[0][:70] + "\n"] + self.counts[1:], 1, "part 1/4")
        self.assertEqual(merge(late + self.counts).returncode, 0)

    def test_a_repeated_part(self):
        self.refuses(self.counts + self.counts[2:3], 2, "repeated")
        self.refuses(self.counts + results(split(self.parts[1], 2), "count"), 2, "overlap")

    def test_parts_of_another_split(self):
        other = results(split(GRID, 4, "--min-score", 60), "count")
        self.refuses(self.counts[:2] + other[2:], 2, "different splits")

    def test_mixed_questions(self):
        self.refuses(self.counts[1:] + results(self.parts[:1], "solve"), 2, "another question")

    def test_a_listing_that_is_cut_short(self):
        listed = results(self.parts, "solve", "--all")
        for damaged in (listed[:-1], listed[1:], listed[:3] + listed[4:],
                        results(self.parts, "solve", "--limit", 3)):
            done = merge(damaged)
            self.assertEqual(done.returncode, 2)
            self.assertIn("cut short", done.stderr)

    def test_what_is_no_result(self):
        self.refuses(self.parts, 2, "--format json")
        self.refuses(["12 solutions\n"], 2, "--format json")


class PartFiles(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_a_folder_gets_all_the_parts_or_none(self):
        parts = self.folder / "parts"
        self.assertEqual(run("split", "-o", parts, text=f"{SUM}\n\n{SUM}\n").returncode, 2)
        self.assertFalse(parts.exists())
        self.assertEqual(run("split", SUM, "--parts", 3, "-o", parts).returncode, 0)
        self.assertIn("already holds", run("split", SUM, "--parts", 2, "-o", parts).stderr)
        self.assertEqual(sorted(path.name for path in parts.iterdir()),
                         ["part-001.json", "part-002.json", "part-003.json"])

    def test_no_total_is_saved_without_every_part(self):
        total = self.folder / "total.json"
        self.assertEqual(merge(results(split(SUM, 3), "count")[1:], "-o", total).returncode, 1)
        self.assertFalse(total.exists())

    def test_the_word_list_must_be_the_same_but_may_be_saved_otherwise(self):
        words = [word for word, _ in lines("words", "...", "--limit", 400)]
        lists = {"mine": "\n".join(words), "fewer": "\n".join(words[1:]),
                 "resaved": "\ufeff" + "\r\n".join(reversed(words)).lower()}
        for name, text in lists.items():
            (self.folder / name).write_text(text)
        part = split(GRID, 2, "--words", self.folder / "mine")[0]
        count = {name: run("count", "--words", self.folder / name, text=part) for name in lists}
        self.assertEqual(count["mine"].returncode, 0)
        self.assertEqual(count["resaved"].stdout, count["mine"].stdout)
        for done in (count["fewer"], run("count", text=part)):
            self.assertEqual(done.returncode, 2)
            self.assertIn("another word list", done.stderr)

    def test_a_part_keeps_its_options(self):
        part = split(GRID, 2, "--min-score", 70)[0]
        self.assertEqual(run("count", "--min-score", 70, text=part).returncode, 0)
        self.assertIn("--min-score 70", run("count", "--min-score", 60, text=part).stderr)

    def test_a_part_survives_other_tools_but_not_editing(self):
        text = split("TWO + TWO = FOUR", 2)[0]
        tidied = json.dumps(json.loads(text), indent=2, sort_keys=True).replace("\n", "\r\n")
        self.assertEqual(objects("count", text=tidied), objects("count", text=text))
        for edit, message in [(lambda file: file["part"]["positions"].pop(), "damaged"),
                              (lambda file: file["part"].pop("positions"), "damaged"),
                              (lambda file: file["puzzle"].update(text="A+B=C"), "damaged"),
                              (lambda file: file["part"].update(version=2), "later cruxel")]:
            file = json.loads(text)
            edit(file)
            done = run("count", text=json.dumps(file))
            self.assertEqual(done.returncode, 2)
            self.assertIn(message, done.stderr)


if __name__ == "__main__":
    unittest.main()
