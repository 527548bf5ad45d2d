"""Holds the solver and `check` against brute force, for any table of rules.

A table maps a rule's name to a `Rule`. `make(rng, grid)` gives a random `Clue`, best one that the
grid obeys. `holds(grid, clue, clues)` says whether a full grid obeys it, among all those clues.
A grid maps (row, column), from 0, to a value from 1.
"""

import itertools
import json
import math
import random
from collections import namedtuple

from command import lines, objects, run

Rule = namedtuple("Rule", "make holds")
# `head` is all before the colon, and `body`, if any, is written in place of the cells.
Clue = namedtuple("Clue", "head cells number body", defaults=((), None, None))
Case = namedtuple("Case", "givens clues rules fillings solutions")

SYMBOLS = "123456789ABCDEFG"
MOST_FILLINGS = 40


def size_of(grid):
    return math.isqrt(len(grid))


def box_shape(size):
    """Height and width. At a prime size that is a row."""
    height = max(each for each in range(1, math.isqrt(size) + 1) if size % each == 0)
    return height, size // height


def box_of(cell, size):
    height, width = box_shape(size)
    return cell[0] // height, cell[1] // width


def line_of(clue):
    cells = " ".join(f"r{row + 1}c{column + 1}" for row, column in clue.cells)
    return f"{clue.head}: {clue.body or cells}\n"


def cells_text(grid):
    return "".join(SYMBOLS[value - 1] if value else "." for _, value in sorted(grid.items()))


def text_of(grid, clues):
    size, cells = size_of(grid), cells_text(grid)
    rows = "".join(cells[start:start + size] + "\n" for start in range(0, len(cells), size))
    return "kind: sudoku\n" + rows + "".join(map(line_of, clues))


def fillings(grid, boxed):
    """Each way to fill the blanks, with no rules but those of rows, columns and perhaps boxes."""
    size = size_of(grid)
    houses = {cell: (("row", cell[0]), ("column", cell[1]),
                     box_of(cell, size) if boxed else ("row", cell[0])) for cell in grid}
    used = {house: set() for three in houses.values() for house in three}
    for cell, value in grid.items():
        for house in houses[cell]:
            used[house].add(value)
    values = set(range(1, size + 1))

    def fill(blanks, filled):
        if not blanks:
            yield {**grid, **filled}
            return
        sets = [used[house] for house in houses[blanks[0]]]
        for value in sorted(values.difference(*sets)):
            for each in sets:
                each.add(value)
            yield from fill(blanks[1:], {**filled, blanks[0]: value})
            for each in sets:
                each.discard(value)

    return fill([cell for cell in sorted(grid) if not grid[cell]], {})


def random_grid(rng, size):
    """A pattern with its values, bands and stacks shuffled."""
    height, width = box_shape(size)

    def order(group):
        return [start + each for start in rng.sample(range(0, size, group), size // group)
                for each in rng.sample(range(group), group)]

    rows, columns, values = order(height), order(width), rng.sample(range(1, size + 1), size)
    return {(r, c): values[(row % height * width + row // height + column) % size]
            for r, row in enumerate(rows) for c, column in enumerate(columns)}


def open_grid(rng, size, boxed):
    """Givens, and all their fillings, of which there are some dozens if the size allows."""
    givens = random_grid(rng, size)
    found = [dict(givens)]
    # Blanks that have the same few values give many fillings for little search.
    for cell in sorted(givens, key=lambda each: (givens[each], rng.random())):
        opened = {**givens, cell: 0}
        more = list(itertools.islice(fillings(opened, boxed), MOST_FILLINGS + 1))
        if len(more) > MOST_FILLINGS:
            break
        givens, found = opened, more
    return givens, found


def make_clue(rng, rule, grid, clues):
    """Mostly one that the grid obeys, so that there are solutions left to count."""
    for _ in range(30 if rng.random() < 0.9 else 1):
        clue = rule.make(rng, grid)
        if rule.holds(grid, clue, clues + [clue]):
            break
    return clue


def make_case(rng, rules, givens, found, boxed):
    # The values are renamed, as the blanks would otherwise always be the lowest.
    names = [0] + rng.sample(range(1, size_of(givens) + 1), size_of(givens))
    givens, *found = ({cell: names[value] for cell, value in grid.items()}
                      for grid in [givens] + found)
    grid, clues = rng.choice(found), []
    for rule in rules:
        clues.append(make_clue(rng, rule, grid, clues))
    solutions = [each for each in found
                 if all(rule.holds(each, clue, clues) for rule, clue in zip(rules, clues))]
    return Case(givens, clues + [Clue("rule", body="noboxes")] * (not boxed), rules, found,
                solutions)


def batch(texts):
    return "===\n".join(texts)


class Trials:
    """For a TestCase, which sets RULES."""

    RULES = {}
    # By size: how many cases each rule has alone, and whether there are boxes.
    BOARDS = [(4, 5, True), (4, 2, False), (5, 2, False), (6, 3, True), (9, 1, True)]
    MIXES = 15

    @classmethod
    def setUpClass(cls):
        rng = random.Random(1)
        cls.cases = []
        for size, repeats, boxed in cls.BOARDS:
            givens, found = open_grid(rng, size, boxed)
            rules = [rule for name, rule in cls.RULES.items() if cls.suits(name, size)]
            choices = [[rule] for rule in rules] * repeats
            choices += [rng.choices(rules, k=rng.randint(2, 4)) for _ in range(cls.MIXES)]
            cls.cases += [make_case(rng, chosen, givens, found, boxed) for chosen in choices]
        cls.texts = [text_of(case.givens, case.clues) for case in cls.cases]

    @staticmethod
    def suits(name, size):
        """Whether the rule has a meaning at that size."""
        return True

    def assert_each(self, texts, found, wanted):
        self.assertEqual(len(found), len(texts))
        for text, one, other in zip(texts, found, wanted):
            self.assertEqual(one, other, text)

    def faults(self, grids_and_cases):
        texts = [text_of(grid, case.clues) for grid, case in grids_and_cases]
        return texts, [bool(each["faults"]) for each in objects("info", text=batch(texts))]

    def test_counts(self):
        self.assert_each(self.texts, lines("count", text=batch(self.texts)),
                         [[str(len(case.solutions))] for case in self.cases])
        telling = [case for case in self.cases if 0 < len(case.solutions) < len(case.fillings)]
        self.assertGreater(len(telling), len(self.cases) / 5)

    def test_a_full_grid_has_a_fault_just_if_it_breaks_a_rule(self):
        rng = random.Random(2)
        tried = [(grid, case) for case in self.cases
                 for grid in rng.choices(case.fillings, k=2) + case.solutions[:1]]
        self.assert_each(*self.faults(tried), [grid not in case.solutions for grid, case in tried])

    def test_part_of_a_solution_has_no_fault(self):
        rng = random.Random(3)
        tried = [({cell: value * (rng.random() < share) for cell, value in grid.items()}, case)
                 for case in self.cases for grid in case.solutions[:1] for share in (0.3, 0.8)]
        self.assert_each(*self.faults(tried), [False] * len(tried))

    def test_text_and_json_read_back(self):
        written = objects("convert", text=batch(self.texts))
        puzzles = [each["puzzle"] for each in written]
        for again in batch(each["text"] for each in puzzles), "\n".join(map(json.dumps, written)):
            found = [each["puzzle"] for each in objects("convert", text=again)]
            self.assert_each(self.texts, found, puzzles)
        self.assert_each(self.texts, lines("count", text=again),
                         [[str(len(case.solutions))] for case in self.cases])

    def test_parts_keep_the_rules(self):
        mixes = [(text, case) for text, case in zip(self.texts, self.cases)
                 if len(case.rules) > 1 and len(case.solutions) > 1]
        self.assertTrue(mixes)
        for text, case in mixes[::len(mixes) // 5 + 1]:
            parts = run("split", "--parts", 3, text=text).stdout
            counts = run("count", "--format", "json", text=parts).stdout
            self.assertEqual(lines("merge", text=counts), [[str(len(case.solutions))]], text)
