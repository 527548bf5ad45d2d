"""A setter's tools, held against listing and solving: true candidates and needless clues."""

import random
import unittest

from command import lines, objects, run

SMALL = "1......2.3......"
LARGE = "1" + "." * 624


def grid(size, first_row="", rules=""):
    rows = [first_row.ljust(size, "."), *["." * size] * (size - 1)]
    return "kind: sudoku\n" + "\n".join(rows) + "\n" + rules


def generated(variant, seed):
    """A 6x6 puzzle's rows, its further lines and its solution."""
    made = objects("generate", "sudoku", "--size=6", "--variant", variant, "--seed", seed)[0]
    text = [line for line in made["puzzle"]["text"].splitlines()
            if not line.startswith(("kind", "level", "rating"))]
    return list("".join(text[:6])), text[6:], made["solution"]


def written(cells, rules):
    rows = ["".join(cells[start:start + 6]) for start in range(0, 36, 6)]
    return "\n".join(["kind: sudoku", *rows, *rules, ""])


def name(cell, size):
    return f"r{cell // size + 1}c{cell % size + 1}"


def needless(text, *options):
    return [tuple(row[1:]) for row in lines("info", "--needless", *options, text=text)
            if row[0] == "needless"]


class TrueCandidates(unittest.TestCase):
    def test_they_are_the_values_of_all_the_solutions(self):
        for variant in "killer", "thermo", "diagonal", "jigsaw":
            cells, rules, _ = generated(variant, 1)
            text = written(["."] * 12 + cells[12:], rules[:1] + rules[9:])
            solutions = [row[1] for row in lines("solve", "--all", text=text)]
            self.assertGreater(len(solutions), 1)
            self.assertEqual(lines("suggest", text=text),
                             [[name(cell, 6), "".join(sorted(set(values)))]
                              for cell, values in enumerate(zip(*solutions))])

    def test_each_puzzle_of_a_batch_has_its_cells_or_its_status(self):
        done = run("suggest", "--format=line", text=f"{SMALL}\n11..............\n{SMALL}\n")
        rows = done.stdout.splitlines()
        self.assertEqual((done.returncode, rows[2], rows[:16]), (1, "r1c3\t34", rows[17:]))
        self.assertRegex(rows[16], "^none\t.*row 1")

    def test_values_are_spelled_as_in_a_solution(self):
        self.assertEqual(lines("suggest", text=grid(4, "WO", "symbols: WORD\n"))[2], ["r1c3", "RD"])
        self.assertEqual(lines("suggest", text=grid(10, "12345678"))[9], ["r1c10", "9A"])

    def test_json_has_texts_and_numbers(self):
        result = objects("suggest", SMALL)[0]
        self.assertEqual((result["status"], result["cells"][2], result["candidates"][2]),
                         ("ok", {"place": "r1c3", "value": "34"}, [3, 4]))

    def test_the_grid_for_people_reads_back(self):
        shown = run("suggest", "examples/sudoku.txt").stdout
        self.assertIn("the only solution", shown)
        self.assertEqual(lines("solve", text=shown), lines("solve", "examples/sudoku.txt"))
        self.assertRegex(run("suggest", SMALL).stdout, r"\[1\] 2 │ +34 +34 │")

    def test_a_timeout_gives_no_cells(self):
        result = objects("suggest", "--timeout=0.000001", text=LARGE)[0]
        self.assertEqual(result["status"], "timeout")
        self.assertFalse({"cells", "candidates"} & set(result))


class NeedlessClues(unittest.TestCase):
    def removals(self, cells, rules):
        """Each clue as `info` names it, and the puzzle without it."""
        for cell, value in enumerate(cells):
            if value != ".":
                yield (("given", f"{name(cell, 6)}={value}"),
                       written(cells[:cell] + ["."] + cells[cell + 1:], rules))
        for i, line in enumerate(rules):
            before, after = rules[:i], rules[i + 1:]
            yield (("rule" if line.startswith("rule") else "clue", line),
                   written(cells, before + after))
            if line.startswith("cage"):
                yield (("cage-sum", line),
                       written(cells, before + ["cage:" + line.split(":")[1]] + after))

    def test_they_are_those_whose_removal_leaves_the_one_solution(self):
        seen = set()
        for seed, variant in enumerate(["killer", "thermo", "diagonal,killer", "antiking"]):
            cells, rules, solution = generated(variant, seed)
            for cell in random.Random(seed).sample(range(36), 2 * seed):
                cells[cell] = solution[cell]
            clues, puzzles = zip(*self.removals(cells, rules))
            spare = [clue for clue, answer in zip(clues, lines("solve", text="===\n".join(puzzles)))
                     if answer == ["unique", solution]]
            spare = [(part, line) for part, line in spare
                     if part != "cage-sum" or ("clue", line) not in spare]
            self.assertEqual(needless(written(cells, rules)), spare)
            seen |= {part for part, _ in spare}
        self.assertLessEqual({"given", "clue"}, seen)

    def test_a_cage_may_be_needed_though_its_sum_is_not(self):
        text = "12..\n3412\n21..\n4321\ncage 7: r1c3 r2c2\n"
        self.assertIn(("cage-sum", "cage 7: r1c3 r2c2"), needless(text))
        self.assertIn("only the sum of cage 7", run("info", "--needless", text=text).stdout)

    def test_rules_and_pencil_marks_are_clues(self):
        found = needless("1234\n3412\n4321\n214.\nrule: diagonal\nmarks r4c4: 1 3\n")
        self.assertEqual(found[-2:], [("marks", "marks r4c4: 1 3"), ("rule", "rule: diagonal")])

    def test_a_puzzle_that_is_not_unique_has_a_status_and_no_list(self):
        for text, options, status, code in [(SMALL, [], "multiple", 0),
                                            ("11" + "." * 14, [], "none", 1),
                                            (LARGE, ["--timeout=0.000001"], "timeout", 3)]:
            done = run("info", "--needless", "--format=line", *options, text=text)
            self.assertEqual((done.returncode, done.stdout.splitlines()[-1].split("\t")[0]),
                             (code, status))
            self.assertNotIn("needless", done.stdout)

    def test_people_are_told_to_remove_one_at_a_time(self):
        self.assertIn("one at a time", run("info", "examples/sudoku.txt", "--needless").stdout)
        self.assertNotIn("eedless", run("info", "examples/sudoku.txt").stdout)


if __name__ == "__main__":
    unittest.main()
