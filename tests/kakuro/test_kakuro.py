"""Kakuro through the command, against brute force."""

import random
import re
import tempfile
import unittest
from collections import defaultdict
from pathlib import Path

import brute
from command import lines, objects, run

SMALL = "kind: kakuro\n# 4\\ 3\\\n\\3 . .\n\\4 . .\n"
LOOSE = "kind: kakuro\n# 12\\ 9\\\n\\13 . .\n\\8 . .\n"
LEVELS = ["easy", "medium", "hard", "expert", "extreme"]


def digit_at(solution, place):
    row, column = map(int, re.findall(r"\d+", place))
    return solution.split("/")[row - 1][column - 1]


def generate(*options):
    return run("generate", "kakuro", "--seed", 1, *options).stdout


class RandomGrids(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        seeded = random.Random(1)
        grids = [brute.random_rows(seeded) for _ in range(80)]
        cls.texts = [brute.text_of(rows) for rows in grids]
        cls.batch = "===\n".join(cls.texts)
        cls.solutions = [set(brute.solutions(rows)) for rows in grids]

    def test_every_solution_is_found_once(self):
        self.assertEqual({min(len(each), 2) for each in self.solutions}, {0, 1, 2})
        self.assertEqual(lines("count", text=self.batch),
                         [[str(len(each))] for each in self.solutions])
        found = defaultdict(set)
        for status, solution, number in lines("solve", "--all", text=self.batch):
            found[int(number) - 1] |= {solution} if status == "solved" else set()
        self.assertEqual([found[index] for index in range(len(self.texts))], self.solutions)

    def test_suggest_gives_the_digits_of_all_solutions(self):
        results = objects("suggest", text=self.batch)
        for result, solutions in zip(results, self.solutions, strict=True):
            self.assertEqual(result["status"], "ok" if solutions else "none")
            for cell in result.get("cells", []):
                self.assertEqual(set(cell["value"]),
                                 {digit_at(each, cell["place"]) for each in solutions})

    def test_no_step_loses_a_solution(self):
        results = objects("explain", text=self.batch)
        for result, solutions in zip(results, self.solutions, strict=True):
            self.assertEqual(result["status"], ["none", "ok", "multiple"][min(len(solutions), 2)])
            for step in result.get("steps", []):
                for solution in solutions if step["depth"] == 0 else []:
                    for mark in step["sets"] + step["removes"]:
                        self.assertEqual(digit_at(solution, mark["place"]) == mark["value"],
                                         mark in step["sets"], step)

    def test_json_and_lines_read_back(self):
        wanted = run("convert", "--to", "txt", text=self.batch).stdout
        self.assertEqual([brute.rows_of(text) for text in wanted.split("===\n")],
                         [brute.rows_of(text) for text in self.texts])
        stored = run("solve", "--format", "json", text=self.batch).stdout
        self.assertEqual(run("convert", "--to", "txt", text=stored).stdout, wanted)
        piped = generate("-n", 3, "--size", 6, "--format", "line")
        self.assertEqual([line[0] for line in lines("solve", text=piped)], ["unique"] * 3)


class Reading(unittest.TestCase):
    def test_a_malformed_grid_gets_its_place_and_cause(self):
        for rows, place, cause in [
                ("# 4\\ 3\\\n\\3 . x\n\\4 . .", "3:6", "'x' is not a cell"),
                ("# 4\\ 3\\\n\\3 . 12\n\\4 . .", "3:6", "'12' is not a cell"),
                ("# 4\\ 3\\\n\\3 . .\n\\4 .", "4:1", "row 3 has 2 cells, but the rows above"),
                ("# 4\\ 3\\1\n\\3 . .\n\\4 . .", "2:6", "r1c3 has a sum across, but no white"),
                ("# 4\\ #\n\\3 . .\n\\4 . .", "3:6", "r2c3 starts a run down, but no sum"),
                ("# 4\\ 3\\\n# . .\n\\4 . .", "3:3", "r2c2 starts a run across, but no sum"),
                ("# #\n# .", "3:3", "r2c2 is white, but belongs to no sum"),
                ("# #\n# #", "3:1", "the kakuro has no white cell"),
                ("# " * 65, "2:1", "the grid is past the limit of 64")]:
            with self.subTest(cause):
                done = run("solve", text=f"kind: kakuro\n{rows}\n")
                self.assertEqual(done.returncode, 2)
                self.assertIn(f":{place}: {cause}", done.stderr)

    def test_a_plain_fault_is_the_reason_for_none(self):
        for text, reason in [
                (SMALL.replace("\\4", "\\18"), "sum 18 of the across run at r3c2: 2 cells"),
                ("kind: kakuro\n\\45" + " ." * 40, "it has 40 cells"),
                (SMALL.replace("\\4", "\\5"), "across add up to 8, but the sums down to 7"),
                (SMALL.replace("\\4 . .", "\\4 2 2"), "two 2s in one across run")]:
            for verb in ("solve", "rate", "explain", "suggest"):
                result, = objects(verb, text=text)
                self.assertEqual(result["status"], "none")
                self.assertIn(reason, result["reason"])
            self.assertIn(reason, objects("info", text=text)[0]["faults"][0])

    def test_a_blank_line_among_the_rows_ends_nothing(self):
        for rows in (["#,4\\,3\\", "\\3,,", "\\4,,"], ["# 7\\ 3\\", "\\3 . .", "\\6 . .", "# . #"]):
            whole = lines("solve", "--kind", "kakuro", text="\n".join(rows))
            self.assertIn(whole[0][0], ["unique", "multiple"])
            for at in range(1, len(rows)):
                text = "\n".join([*rows[:at], "", "# a remark", *rows[at:]])
                self.assertEqual(lines("solve", "--kind", "kakuro", text=text), whole, text)

    def test_a_kind_line_starts_another_puzzle(self):
        self.assertEqual(lines("solve", text=SMALL * 2), lines("solve", text=SMALL) * 2)

    def test_other_ways_to_write_it(self):
        for text in ("# 4\\ 3\\ / \\3 . . / \\4 . .", SMALL.replace("\n", "\n\n"),
                     "kind: kakuro\n#,4\\,3\\\n\\3,,\n# a remark\n\\4,,",
                     "#\t4\\\t3\\\n\\3\t\t\n\\4\t\t\n",
                     "| # | 4\\ | 3\\ |\n|---|---|---|\n| \\3 |  |  |\n| \\4 | . | . |",
                     "kind: kakuro\n\\ 4\\0 3\\-\n0\\3\t_ _\n-\\4 . 1"):
            self.assertEqual(lines("solve", text=text), [["unique", "###/#12/#31"]])


class Playing(unittest.TestCase):
    def test_check(self):
        for attempt, verdict in [
                ("###/#12/#31", ["correct"]),
                ("# 4\\ 3\\\n\\3 1 2\n\\4 3 1", ["correct"]),
                ("###\n#12\n#3.", ["incomplete", "r3c3 is blank"]),
                ("###/#21/#13", ["wrong", "the down run at r2c2 adds up to 3, not 4"]),
                ("###/#12/#22", ["wrong", "two 2s in one across run: r3c2 and r3c3"])]:
            self.assertEqual(lines("check", SMALL, attempt), [verdict])
        self.assertEqual(lines("check", LOOSE, run("solve", LOOSE).stdout), [["correct"]])
        for attempt in ("###/#12", "###/#12/#311", "###/112/#31", "###/#1#/#31"):
            self.assertEqual(run("check", SMALL, attempt).returncode, 2)

    def test_a_hint_goes_on_from_the_attempt_or_names_its_mistake(self):
        hint, = objects("explain", SMALL, "--next", "--attempt", "###/#1./#..")
        self.assertEqual([step["sentence"] for step in hint["steps"]],
                         ["r2c3 is 2, which completes the 3 across at r2c2."])
        hint, = objects("explain", SMALL, "--next", "--attempt", "###/#2./#.1")
        self.assertEqual((hint["status"], hint["steps"][0]["places"]), ("wrong", ["r2c2"]))

    def test_parts_add_up(self):
        with tempfile.TemporaryDirectory() as folder:
            run("split", LOOSE, "--parts", 3, "-o", folder)
            counts = [int(lines("count", part)[0][0]) for part in Path(folder).iterdir()]
        self.assertGreater(len(counts), 1)
        self.assertEqual(sum(counts), len(list(brute.solutions(brute.rows_of(LOOSE)))))

    def test_print_shows_the_sums(self):
        with tempfile.TemporaryDirectory() as folder:
            run("print", SMALL, "-o", "page.svg", cwd=folder)
            picture = Path(folder, "page.svg").read_text()
        self.assertEqual(re.findall(r">(\d)</text>", picture)[:4], ["4", "3", "3", "4"])

    def test_runs_of_nine_cells(self):
        sums = [9, 9, 9, 9, 11, 11, 11, 11, 10]
        rows = [["#", *(f"{total}\\" for total in sums)], *[["\\45", *"." * 9]] * 2]
        ways = {(frozenset(), frozenset()): 1}
        for total in sums:
            before, ways = ways, defaultdict(int)
            for (upper, lower), count in before.items():
                for digit in set(range(1, 10)) - upper:
                    if total - digit in set(range(1, 10)) - lower - {digit}:
                        ways[upper | {digit}, lower | {total - digit}] += count
        self.assertEqual(lines("count", text=brute.text_of(rows)), [[str(sum(ways.values()))]])

    def test_a_grid_too_large_for_the_lanes(self):
        rows = brute.rows_of(generate("--level", "hard"))
        tiled = brute.text_of([row * 3 for row in rows] * 3)
        solution = lines("solve", text=brute.text_of(rows))[0][1].split("/")
        self.assertEqual(lines("solve", text=tiled),
                         [["unique", "/".join([row * 3 for row in solution] * 3)]])


class Generating(unittest.TestCase):
    def assert_well_made(self, rows, width, height):
        whites = set(brute.whites_of(rows))
        self.assertEqual((len(rows[0]), len(rows)), (width, height))
        self.assertEqual({(height - r, width - c) for r, c in whites}, whites)
        self.assertEqual({rows[r][c] for r, c in whites}, {"."})
        runs = [set(cells) for _, cells in brute.runs_of(rows)]
        self.assertEqual(sum(map(len, runs)), 2 * len(whites))
        self.assertGreaterEqual(min(map(len, runs)), 2)
        reached = runs[0]
        for _ in runs:
            reached = reached.union(*(cells for cells in runs if cells & reached))
        self.assertEqual(reached, whites)

    def test_each_level_is_unique_and_its_steps_end_at_the_solution(self):
        for level in LEVELS:
            batch = generate("--level", level, "--size", "6x5", "-n", 3)
            self.assertEqual([line[1] for line in lines("rate", text=batch)], [level] * 3)
            results = objects("explain", text=batch)
            for text, result in zip(batch.split("===\n"), results, strict=True):
                rows = brute.rows_of(text)
                self.assert_well_made(rows, 6, 5)
                solution, = brute.solutions(rows)
                marks = [mark for step in result["steps"] if step["depth"] == 0
                         for mark in step["sets"]]
                self.assertEqual(len(marks), len(brute.whites_of(rows)))
                for mark in marks:
                    self.assertEqual(mark["value"], digit_at(solution, mark["place"]))

    def test_sizes(self):
        for width, height in (4, 4), (5, 5), (5, 12), (15, 15):
            text = generate("--size", f"{width}x{height}", "--level", "easy")
            self.assert_well_made(brute.rows_of(text), width, height)
            self.assertEqual(lines("count", text=text), [["1"]])
        for size in "3", "4x7", "21":
            self.assertEqual(run("generate", "kakuro", "--size", size).returncode, 2)

    def test_a_seed_gives_the_same_puzzles_everywhere(self):
        options = ["generate", "kakuro", "--seed", 2, "--size", 8, "--level", "extreme", "-n", 3]
        self.assertEqual(run(*options, "--threads", 1, env={"CRUXEL_CPU": "scalar"}).stdout,
                         run(*options, "--threads", 3).stdout)


if __name__ == "__main__":
    unittest.main()
