"""The clues and rules that are not lines, against predicates that share nothing with cruxel."""

import itertools
import math
import random
import re
import unittest
from collections import Counter
from pathlib import Path

import rule_trials
from command import lines, objects, run
from rule_trials import Clue, Rule, box_shape, size_of

# ---- Cells for a clue ----


def touch(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def sides(grid):
    return [(cell, other) for cell in grid
            for other in ((cell[0], cell[1] + 1), (cell[0] + 1, cell[1])) if other in grid]


def pair(rng, grid):
    return rng.sample(rng.choice(sides(grid)), 2)


def scattered(rng, grid):
    return rng.sample(sorted(grid), rng.randint(1, 4))


def cage(rng, grid):
    return pair(rng, grid) if rng.random() < 0.3 else scattered(rng, grid)


def row_or_column(rng, grid):
    axis, number = rng.randrange(2), rng.randrange(size_of(grid))
    return sorted((cell for cell in grid if cell[axis] == number), reverse=rng.random() < 0.5)


def diagonal(rng, grid):
    slope, (row, column) = rng.choice((1, -1)), rng.choice(sorted(grid))
    return sorted((cell for cell in grid if cell[0] - row == slope * (cell[1] - column)),
                  reverse=rng.random() < 0.5)


# ---- Families of rules ----


def measured(head, choose, measure):
    """A clue whose number is some measure of its values. It is now and then one too high."""
    def make(rng, grid):
        cells = choose(rng, grid)
        number = int(measure([grid[cell] for cell in cells])) + (rng.random() < 0.1)
        return Clue(head.format(number), cells, number)

    return Rule(make, lambda grid, clue, _: measure([grid[c] for c in clue.cells]) == clue.number)


def on_cells(head, choose, test):
    return Rule(lambda rng, grid: Clue(head, choose(rng, grid)),
                lambda grid, clue, _: test(grid, clue.cells))


def on_values(head, choose, test):
    return on_cells(head, choose, lambda grid, cells: test([grid[cell] for cell in cells]))


def whole(name, test):
    return Rule(lambda rng, grid: Clue("rule", body=name), lambda grid, _, clues: test(grid, clues))


def houses(name, house_of):
    def test(grid, _):
        placed = [(house_of(*cell, size_of(grid)), value) for cell, value in grid.items()]
        return all(count == 1 for (house, _), count in Counter(placed).items() if house)

    return whole(name, test)


def negative(name, marks, *relations):
    def test(grid, clues):
        marked = [set(clue.cells) for clue in clues if clue.head.split()[0] in marks]
        return not any(relation(*sorted((grid[one], grid[other]))) for one, other in sides(grid)
                       if {one, other} not in marked for relation in relations)

    return whole(name, test)


def extreme(head, beats):
    return on_cells(head, scattered, lambda grid, cells: all(
        beats(grid[cell], grid[other]) for cell in cells for other in grid
        if touch(cell, other) and other not in cells))


def around(grid, corner):
    return [grid[corner[0] + down, corner[1] + right] for down in (0, 1) for right in (0, 1)]


def make_quad(rng, grid):
    corner = rng.randrange(size_of(grid) - 1), rng.randrange(size_of(grid) - 1)
    values = rng.choices(around(grid, corner), k=rng.randint(1, 4))
    return Clue("quad " + " ".join(map(str, values)), [corner], Counter(values))


def circles(rng, grid):
    return [cell for value in rng.sample(range(1, size_of(grid) + 1), rng.randint(1, 2))
            for cell in rng.sample([cell for cell in grid if grid[cell] == value], value)]


def filling(values):
    ends = [place for place, value in enumerate(values) if value in (1, len(values))]
    return sum(values[ends[0] + 1:ends[1]])


def seen(values):
    return sum(value == max(values[:place + 1]) for place, value in enumerate(values))


def consecutive(low, high):
    return high == low + 1


def double(low, high):
    return high == 2 * low


DOTS = ("difference", "ratio")
RULES = {
    "white dot": on_values("difference", pair, lambda v: consecutive(*sorted(v))),
    "black dot": on_values("ratio", pair, lambda v: double(*sorted(v))),
    "difference": measured("difference {}", pair, lambda v: max(v) - min(v)),
    "ratio": measured("ratio {}", pair, lambda v: max(v) / min(v)),
    "x": on_values("x", pair, lambda v: sum(v) == 10),
    "v": on_values("v", pair, lambda v: sum(v) == 5),
    "greater": on_values("greater", pair, lambda v: v[0] > v[1]),
    "sum": measured("sum {}", cage, sum),
    "cage+": measured("cage {}+", cage, sum),
    "cage*": measured("cage {}*", cage, math.prod),
    "cage-": measured("cage {}-", cage, lambda v: max(v) - min(v)),
    "cage/": measured("cage {}/", cage, lambda v: max(v) / min(v)),
    "odd": on_values("odd", scattered, lambda v: math.prod(v) % 2 == 1),
    "even": on_values("even", scattered, lambda v: math.gcd(*v) % 2 == 0),
    "maximum": extreme("maximum", lambda own, other: own > other),
    "minimum": extreme("minimum", lambda own, other: own < other),
    "quad": Rule(make_quad,
                 lambda grid, clue, _: not clue.number - Counter(around(grid, clue.cells[0]))),
    "index column": on_cells("index column", scattered, lambda grid, cells: all(
        grid[row, grid[row, column] - 1] == column + 1 for row, column in cells)),
    "index row": on_cells("index row", scattered, lambda grid, cells: all(
        grid[grid[row, column] - 1, column] == row + 1 for row, column in cells)),
    "counting": on_values("counting", circles,
                          lambda v: all(value == count for value, count in Counter(v).items())),
    "littlekiller": measured("littlekiller {}", diagonal, sum),
    "sandwich": measured("sandwich {}", row_or_column, filling),
    "xsum": measured("xsum {}", row_or_column, lambda v: sum(v[:v[0]])),
    "skyscraper": measured("skyscraper {}", row_or_column, seen),
    "room": measured("room {}", row_or_column, lambda v: v[v[0] - 1]),
    "diagonal+": houses("diagonal+", lambda row, column, size: row + column == size - 1),
    "diagonal-": houses("diagonal-", lambda row, column, size: row == column),
    "disjoint": houses("disjoint", lambda row, column, size: (row % box_shape(size)[0],
                                                              column % box_shape(size)[1])),
    "nonconsecutive": negative("nonconsecutive", (), consecutive),
    "alldifferences": negative("alldifferences", DOTS, consecutive),
    "allratios": negative("allratios", DOTS, double),
    "alldots": negative("alldots", DOTS, consecutive, double),
    "allxv": negative("allxv", ("x", "v"), lambda low, high: low + high in (5, 10)),
}


def empty(size):
    return "kind: sudoku\n" + ("." * size + "\n") * size


class AgainstBruteForce(rule_trials.Trials, unittest.TestCase):
    RULES = RULES

    @staticmethod
    def suits(name, size):
        return name != "disjoint" or box_shape(size)[0] > 1


class Meaning(unittest.TestCase):
    def assert_counts(self, givens, found, rules_and_clues):
        """Returns how many of the puzzles have a solution."""
        texts = [rule_trials.text_of(givens, clues) for _, clues in rules_and_clues]
        wanted = [sum(all(rule.holds(grid, clue, clues) for rule, clue in zip(rules, clues))
                      for grid in found) for rules, clues in rules_and_clues]
        self.assertEqual(lines("count", text=rule_trials.batch(texts)), [[str(n)] for n in wanted])
        return sum(map(bool, wanted))

    def test_marks_free_their_sides_from_a_negative_rule(self):
        rng = random.Random(4)
        blank = dict.fromkeys(itertools.product(range(4), repeat=2), 0)
        found = list(rule_trials.fillings(blank, True))
        puzzles = []
        for name, marks in (("alldifferences", ["white dot", "black dot"]), ("allxv", ["v"]),
                            ("allratios", ["black dot"]), ("alldots", ["black dot", "white dot"]),
                            ("nonconsecutive", ["white dot"])):
            for grid in rng.sample(found, 3):
                rules, clues = [RULES[name]], [Clue("rule", body=name)]
                for cells in sides(grid):
                    for mark in [each for each in marks
                                 if RULES[each].holds(grid, Clue("", cells), [])][:1]:
                        rules.append(RULES[mark])
                        clues.append(RULES[mark].make(rng, grid)._replace(cells=cells))
                puzzles.append((rules, clues))
        self.assertEqual(self.assert_counts(blank, found, puzzles), 12)

    def test_outside_clues_on_a_board_too_large_for_tables(self):
        rng = random.Random(5)
        grid = rule_trials.random_grid(rng, 16)
        givens = {cell: value * (value not in (1, 9)) for cell, value in grid.items()}
        found = list(rule_trials.fillings(givens, True))
        self.assertGreater(len(found), 1)
        puzzles = [([RULES[name]], [RULES[name].make(rng, grid)])
                   for name in ("sandwich", "xsum", "skyscraper", "room") * 6]
        self.assertGreater(self.assert_counts(givens, found, puzzles), 12)

    def test_the_largest_automata_are_within_the_limit(self):
        clues = ("xsum 333: r1c1-r1c36\nsandwich 300: r2c1-r2c36\nskyscraper 18: r3c1-r3c36\n"
                 "cage 2095133040*: r4c1-r4c32 r5c1-r5c32\n")
        result, = objects("info", text=empty(36) + clues)
        self.assertEqual((result["status"], result["faults"]), ("ok", []))

    def test_latin_squares(self):
        for size, count in ((3, 12), (4, 576)):
            self.assertEqual(lines("count", text=empty(size) + "rule: noboxes"), [[str(count)]])
        futoshiki = "1..\n...\n...\nrule: noboxes\ngreater: r1c2 r1c3\ngreater: r2c1 r3c1\n"
        self.assertEqual(lines("solve", text=futoshiki), [["unique", "132321213"]])
        self.assertEqual(lines("count", text="1../.../...\nrule: noboxes"), [["4"]])
        for attempt in "132321213", "132\n321\n213":
            self.assertEqual(lines("check", futoshiki, attempt), [["correct"]])

    def test_a_few_values_can_plainly_break_a_clue(self):
        for clue, row, reason in (
                ("ratio: r1c1 r1c2", "5.....", "black dot between r1c1 and r1c2 does not allow 5"),
                ("cage 12*: r1c1-r1c3", "5.....", "cannot multiply to 12"),
                ("cage 3-: r1c1-r1c3", "15....", "cannot have a difference of 3"),
                ("sum 5: r1c1-r1c3", "4.....", "adds up to at least 6, not 5"),
                ("even: r1c2", ".3....", "r1c2 must be even"),
                ("maximum: r1c1", "1.....", "r1c1 must be greater than r2c1"),
                ("quad 1 2 3: r1c1", "45....", "no cell left for its 3"),
                ("index column: r1c1", "3.4...", "points to r1c3, so the 1 must be there"),
                ("counting: r1c1-r1c3", "4.....", "must stand in 4 circles"),
                ("sandwich 0: r1c1-r1c6", "1.6...", "adds up to at least 1, not 0"),
                ("xsum 4: r1c1-r1c6", "3.....", "adds up to at least 6, not 4"),
                ("skyscraper 4: r1c1-r1c6", ".6....", "sees at most 2, not 4"),
                ("room 7: r1c1-r1c6", "1.....", "the values end at 6"),
                ("rule: allxv", "14....", "add up to 5, but have no V")):
            (status, said), = lines("check", empty(6) + clue, row + "\n......" * 5)
            self.assertEqual(status, "wrong", clue)
            self.assertIn(reason, said)


class Notation(unittest.TestCase):
    def test_what_setters_type(self):
        spellings = {
            "White dot: r1c1 r1c2": "difference: r1c1 r1c2",
            "black 3 r1c1, r2c1": "ratio 3: r1c1 r2c1",
            "X: R1C1-R1C2": "x: r1c1 r1c2",
            "cage 7 +: r1c1 r1c2": "cage 7+: r1c1 r1c2",
            "cage 12x: r1c1 r1c2": "cage 12*: r1c1 r1c2",
            "Cage 2÷ r1c1 r1c2": "cage 2/: r1c1 r1c2",
            "cage 0-: r1c1 r2c3": "cage 0-: r1c1 r2c3",
            "quadruple 144: r3c3 r2c3 r2c4 r3c4": "quad 1 4 4: r2c3",
            "Column index: r1c1": "index column: r1c1",
            "little killer 3: r1c2-r2c1": "littlekiller 3: r1c2 r2c1",
            "X-sum 3: r4c1-r1c1": "xsum 3: r4c1 r3c1 r2c1 r1c1",
            "rule: x": "rule: diagonal",
            "rule: diagonal+antiking": "rule: diagonal\nrule: antiking",
            "rule: diagonal + antiking-": "rule: diagonal\nrule: antiking",
            "rule: diagonal+, diagonal-": "rule: diagonal+\nrule: diagonal-",
            "rule: no boxes and non-consecutive": "rule: noboxes\nrule: nonconsecutive",
        }
        found = objects("convert", text=rule_trials.batch(f"{empty(4)}{x}\n" for x in spellings))
        self.assertEqual([each["puzzle"]["text"] for each in found],
                         [f"{empty(4)}{line}\n" for line in spellings.values()])

    def test_a_malformed_line_gets_its_place_and_cause(self):
        for line, column, cause in (
                ("difference: r1c1 r1c3", 1, "r1c1 and r1c3 do not touch"),
                ("v: r1c4 r2c1", 1, "r1c4 and r2c1 do not touch"),
                ("x: r1c1 r1c2 r1c3", 1, "has 3 cells, but needs 2"),
                ("greater: r1c1 r0c1", 15, "r0c1"),
                ("ratio 0: r1c1 r1c2", 7, "a number from 1"),
                ("sum: r1c1 r1c2", 4, "needs its total"),
                ("cage 7%: r1c1 r1c2", 6, "a number from 1"),
                ("cage 9999999999*: r1c1 r1c2", 6, "from 1 to 2147483647"),
                ("odd: r1c1 r5c1", 11, "outside the 4x4 grid"),
                ("even:", 1, "has no cells"),
                ("quad 1 2: r4c1", 1, "off the edge"),
                ("quad 1 5: r1c1", 8, "'5' is not a value"),
                ("quad 1 1 2 2 3: r1c1", 14, "from 1 to 4 values"),
                ("quad: r1c1", 1, "from 1 to 4 values"),
                ("index: r1c1", 1, "index column"),
                ("sandwich 2: r1c1-r1c3", 1, "whole row or column"),
                ("xsum 3: r1c1-r4c4", 1, "whole row or column"),
                ("room 1: r1c1 r1c3 r1c2 r1c4", 1, "whole row or column"),
                ("littlekiller 5: r2c2-r4c4", 1, "from edge to edge")):
            done = run("solve", text=empty(4) + line)
            self.assertEqual(done.returncode, 2, line)
            self.assertIn(f":6:{column}: ", done.stderr, line)
            self.assertIn(cause, done.stderr)

    def test_punctuation_that_groups_cells_gets_a_warning(self):
        for line, words in [("renban: r1c1 r1c2; r3c3 r3c4", "6:18: warning: this ';'"),
                            ("arrow: r1c1 r1c2 = r2c1-r2c4", "write arrow 2:")]:
            self.assertIn(words, run("info", text=empty(4) + line).stderr)
        for line in ["renban: r1c1, r1c2,r1c3", "arrow: r1c1 = r1c2 r1c3",
                     "arrow 2: r1c1 r1c2 = r2c1-r2c4", "clone: r1c1, r1c2 / r3c3, r3c4"]:
            self.assertEqual(run("info", text=empty(4) + line).stderr, "", line)

    def test_a_bare_rule_is_no_title(self):
        for line in ["allxv", "All dots", "Disjoint groups", "diagonal+: true"]:
            self.assertIn("looks like a clue", run("info", text=f"{line}\n{empty(4)}").stderr)

    def test_noboxes_cancels_regions(self):
        text = empty(4) + "rule: noboxes\nregions: AAABCABBCCDBCDDD\n"
        done = run("count", "--format", "line", text=text)
        self.assertEqual(done.stdout, "576\n")
        self.assertIn("the regions do not count", done.stderr)
        self.assertEqual(run("count", text=text + "regionsum: r1c1-r1c4").returncode, 2)

    def test_the_size_of_all_the_clues_has_a_limit(self):
        grid = "kind: sudoku\n" + (". " * 36 + "\n") * 36
        done = run("info", text=grid + "between: r1c1-r1c36 r2c1-r2c36 r3c1-r3c36\n" * 100)
        self.assertEqual(done.returncode, 2)
        self.assertIn("the limit is 10000000 entries", done.stderr)

    def test_a_clue_as_long_as_a_row_is_no_row(self):
        result, = objects("info", text=empty(16) + "xsum 64: r1c1-r1c16\n")
        self.assertEqual(result["constraints"][-1]["number"], 64)

    def test_a_title_is_borne_out_by_any_clue_of_its_variant(self):
        for title, clue in (("Kropki sudoku", "ratio: r1c1 r1c2"), ("XV sudoku", "v: r1c1 r1c2"),
                            ("Futoshiki", "greater: r1c2 r1c1")):
            grid = f"{title}\n1...\n....\n....\n....\n"
            self.assertEqual(run("count", text=grid + clue).returncode, 0, title)
            self.assertEqual(run("count", text=grid).returncode, 2, title)

    def test_a_title_may_start_with_the_name_of_a_clue(self):
        self.assertEqual(lines("count", text="Room 4: Maths\n1...\n....\n....\n....\n"), [["72"]])


class Pictures(unittest.TestCase):
    def test_outside_clues_that_share_a_place_stand_in_a_row(self):
        clues = "sandwich 5: r1c1-r1c4\nskyscraper 3: r1c1-r1c4\n"
        result, = objects("info", text=empty(4) + clues)
        self.assertEqual({each["text"]: (each["x"], int(each["y"]))
                          for each in result["shapes"] if each["type"] == "text"},
                         {"5": (-0.5, 0), "3": (-1.5, 0)})
        self.assertEqual(result["margin"], 2)
        self.assertRegex(result["rule_text"], "A plain number.*lowest.*A circled number.*seen")

    def test_a_calcudoku_has_heavy_cages_and_no_boxes(self):
        text = empty(4) + "rule: noboxes\ncage 2/: r1c1 r1c2\ncage 6*: r1c2 r2c2\n"
        result, = objects("info", text=text)
        self.assertEqual({each["type"] for each in result["shapes"]}, {"text", "line"})
        self.assertEqual(set(result["regions"]), {0})
        self.assertIn("More cages: 2÷ r1c1 r1c2", result["rule_text"])
        self.assertNotIn("┼", run("solve", text=text).stdout)

    def test_each_example_in_the_manual_has_a_solution_and_a_picture(self):
        manual = Path(__file__).resolve().parents[2] / "docs/sudoku-rules.md"
        rows = re.findall(r"!\[(\d+)×.*?\((.*?)\) \| (.*?) \| ", manual.read_text("utf-8"))
        texts = [empty(int(size)) + "\n".join(re.findall("`(.*?)`", example.replace(r"\|", "|")))
                 + "\n" for size, _, example in rows]
        self.assertGreater(len(rows), 25)
        for (_, picture, _), row in zip(rows, lines("solve", text=rule_trials.batch(texts))):
            self.assertIn(row[0], ("unique", "multiple"), picture)
            self.assertTrue((manual.parent / picture).exists(), picture)


if __name__ == "__main__":
    unittest.main()
