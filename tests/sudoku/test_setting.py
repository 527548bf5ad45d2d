"""A setter's tools: true candidates, needless clues, summaries and estimates."""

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

    def test_a_dot_is_needed_where_its_absence_would_be_a_clue(self):
        dots = "v: r1c2 r1c3\nv: r2c2 r2c3\nv: r3c2 r3c3\nv: r4c2 r4c3\n"
        text = f"1234\n3412\n2143\n4321\n{dots}"
        self.assertEqual([clue for clue in needless(text) if clue[0] != "given"],
                         [("clue", line) for line in dots.splitlines()])
        text += "".join(f"v: r2c{column} r3c{column}\n" for column in range(1, 5))
        self.assertEqual([clue for clue in needless(f"{text}rule: allxv\n") if clue[0] != "given"],
                         [("rule", "rule: allxv")])

    def test_the_want_of_boxes_is_no_clue(self):
        found = needless("1234\n2341\n3412\n412.\nrule: noboxes\n")
        self.assertEqual({part for part, _ in found}, {"given"})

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


class Summaries(unittest.TestCase):
    def test_each_type_of_clue_is_counted_under_a_plain_name(self):
        text = grid(6, rules="sandwich 0: r1c1-r1c6\nsandwich 5: r2c1-r2c6\ncage 6*: r3c1 r3c2\n"
                             "index row: r6c6\nrule: allxv\n")
        self.assertLessEqual({"sandwich_count": "2", "multiplication_cage_count": "1",
                              "index_row_count": "1", "rule": "allxv"}.items(),
                             dict(lines("info", text=text)).items())
        self.assertLessEqual({"Sandwiches: 2", "Multiplication cages: 1", "Row indexes: 1"},
                             set(run("info", text=text).stdout.splitlines()))


class Estimates(unittest.TestCase):
    def test_the_figures_are_near_the_known_counts(self):
        for size, count in (6, 28200960), (9, 6670903752021072936960):
            [[word, value, low, high]] = lines("count", "--precision=10", text=grid(size))
            self.assertEqual(word, "estimate")
            self.assertAlmostEqual(float(value) / count, 1, delta=0.2)
            self.assertAlmostEqual(float(high) / float(value), 1.1, delta=0.015)
            self.assertAlmostEqual(float(value) / float(low), 1.1, delta=0.015)

    def test_a_seed_gives_one_figure_everywhere(self):
        def figure(seed, *options, **how):
            return [(result["estimate"], result["relative_error"], result["samples"]) for result in
                    objects("count", "--precision=20", "--seed", seed, *options, **how)]
        alone = figure(1, "--threads=1", text=grid(6))
        self.assertEqual(figure(1, "--threads=3", text=f"{grid(6)}===\n{grid(6)}",
                                env={"CRUXEL_CPU": "scalar"}), alone * 2)
        self.assertNotEqual(figure(2, text=grid(6)), alone)

    def test_an_estimate_has_no_count_and_an_exact_count_no_estimate(self):
        rough, exact, none = objects("count", "--estimate", "--precision=20",
                                     text=f"{grid(6)}===\n{SMALL}\n11..............\n")
        self.assertEqual(set(rough) & {"count", "estimate", "low", "high", "relative_error"},
                         {"estimate", "low", "high", "relative_error"})
        self.assertEqual([exact, none], [{**objects("count", text)[0], "index": index}
                                         for index, text in [(2, SMALL), (3, "11" + "." * 14)]])

    def test_no_success_is_a_timeout_and_never_a_zero(self):
        done = run("count", "--estimate", "--timeout=0.000001", "--format=line", LARGE)
        self.assertEqual((done.returncode, done.stdout.split("\t")[0]), (3, "timeout"))

    def test_a_part_is_refused(self):
        part = run("split", "--parts=2", text=grid(6)).stdout.splitlines()[0]
        self.assertIn("counted exactly", run("count", "--estimate", text=part).stderr)


class ConstraintTypes(unittest.TestCase):
    def setUp(self):
        self.types = objects("info", "--constraint-types", SMALL)[0]["constraint_types"]

    def test_each_example_is_of_its_type_and_has_its_geometry_and_parameter(self):
        infos = objects("info", text="===\n".join(grid(9, rules=each["example"] + "\n")
                                                  for each in self.types))
        self.assertEqual(len(infos), len(self.types))
        for each, info in zip(self.types, infos):
            [found] = [one for one in info["constraints"] if one["type"] == each["name"]]
            self.assertEqual(found["geometry"], each["geometry"])
            self.assertEqual(each["geometry"] == "grid", not found["cells"])
            parameter = each.get("parameter", {})
            written = set(found) & {"number", "values", "pattern"}
            self.assertLessEqual(written, {parameter.get("type")}, each)
            self.assertTrue(written or not parameter.get("required"), each)

    def test_the_variants_are_named_as_generate_takes_them(self):
        variants = objects("info", "--constraint-types", SMALL)[0]["variants"]
        self.assertLessEqual({"killer", "thermo", "futoshiki"}, set(variants))
        self.assertNotIn("cage", variants)

    def test_they_are_listed_on_request_in_every_format(self):
        self.assertNotIn("constraint_types", objects("info", SMALL)[0])
        self.assertEqual(len({each["label"] for each in self.types}), len(self.types))
        self.assertIn(["constraint_type", "quad", "corner", "quad 1 4 4: r2c3"],
                      [list(row) for row in lines("info", "--constraint-types", SMALL)])
        self.assertIn("rise from its bulb", run("info", "--constraint-types", SMALL).stdout)

    def test_pencil_marks_are_given_as_they_were_written(self):
        info = objects("info", text=grid(4, "1", "marks r1c2: 1 3\n"))[0]
        self.assertEqual((info["marks"][1], info["candidates"][1]), ([1, 3], [3]))


if __name__ == "__main__":
    unittest.main()
