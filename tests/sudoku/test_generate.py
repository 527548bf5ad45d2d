"""`generate sudoku`, with small boards held against a solver of the test's own."""

import itertools
import re
import unittest

from command import lines, objects, run

IMAGES = {
    "none": lambda row, column, last: (row, column),
    "rotational": lambda row, column, last: (last - row, last - column),
    "mirror": lambda row, column, last: (row, last - column),
    "diagonal": lambda row, column, last: (column, row),
}
BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}


def generate(*options, **how):
    """The text of each puzzle."""
    done = run("generate", "sudoku", "--seed", 1, *options, **how)
    assert done.returncode == 0, done.stderr
    return done.stdout.split("===\n")


class Puzzle:
    """Cells are (row, column)."""

    def __init__(self, text):
        rows = re.findall(r"^[.1-9]+$", text, re.M)
        self.size = len(rows)
        self.cells = list(itertools.product(range(self.size), repeat=2))
        self.givens = {cell: int(symbol) for cell, symbol in zip(self.cells, "".join(rows))
                       if symbol != "."}
        self.rules = re.findall(r"\w+", " ".join(re.findall(r"^rule: (.*)", text, re.M)))
        self.cages = [(int(total), {(int(row) - 1, int(column) - 1)
                                    for row, column in re.findall(r"r(\d)c(\d)", names)})
                      for total, names in re.findall(r"^cage (\d+): (.*)", text, re.M)]
        self.thermos = [[(int(row) - 1, int(column) - 1)
                         for row, column in re.findall(r"r(\d)c(\d)", names)]
                        for names in re.findall(r"^thermo: (.*)", text, re.M)]
        drawn = re.search(r"^regions: (.*)", text, re.M)
        self.region = dict(zip(self.cells, drawn[1] if drawn else map(self.box, self.cells)))
        self.peers = {cell: [other for other in self.cells if self.differ(cell, other)]
                      for cell in self.cells}

    def box(self, cell):
        return tuple(place // side for place, side in zip(cell, BOXES[self.size]))

    def differ(self, one, other):
        steps = sorted(abs(a - b) for a, b in zip(one, other))
        on_a_diagonal = (all(row == column for row, column in (one, other))
                         or sum(one) == sum(other) == self.size - 1)
        return one != other and (steps[0] == 0 or self.region[one] == self.region[other]
                                 or any({one, other} <= cage for _, cage in self.cages)
                                 or "diagonal" in self.rules and on_a_diagonal
                                 or "antiknight" in self.rules and steps == [1, 2]
                                 or "antiking" in self.rules and steps == [1, 1])

    def solutions(self, grid):
        for total, cage in self.cages:
            values = [grid[cell] for cell in cage if cell in grid]
            blanks = len(cage) - len(values)
            if not blanks <= total - sum(values) <= blanks * self.size:
                return
        for thermo in self.thermos:
            values = [grid[cell] - place for place, cell in enumerate(thermo) if cell in grid]
            if values != sorted(values):
                return
        left = [({*range(1, self.size + 1)} - {grid.get(peer) for peer in self.peers[cell]}, cell)
                for cell in self.cells if cell not in grid]
        if not left:
            yield grid
            return
        values, cell = min(left, key=lambda choice: len(choice[0]))
        for value in values:
            yield from self.solutions({**grid, cell: value})

    def count_without(self, *blanked):
        grid = {cell: value for cell, value in self.givens.items() if cell not in blanked}
        return len(list(itertools.islice(self.solutions(grid), 2)))


def is_connected(cells):
    reached = {min(cells)}
    for _ in cells:
        reached |= {cell for cell in cells for row, column in reached
                    if abs(cell[0] - row) + abs(cell[1] - column) == 1}
    return reached == set(cells)


def image(symmetry, cell, size):
    return IMAGES[symmetry](*cell, size - 1)


class Classic(unittest.TestCase):
    def test_puzzles_are_unique_symmetric_and_minimal(self):
        for symmetry in IMAGES:
            made = [line[0] for line in lines("generate", "sudoku", "-n", 10, "--seed", 2,
                                              "--symmetry", symmetry)]
            poorer = []
            for puzzle in made:
                for cell in (cell for cell in range(81) if puzzle[cell] != "."):
                    row, column = image(symmetry, divmod(cell, 9), 9)
                    self.assertNotEqual(puzzle[9 * row + column], ".")
                    poorer.append("".join("." if other in (cell, 9 * row + column) else symbol
                                          for other, symbol in enumerate(puzzle)))
            statuses = [line[0] for line in lines("solve", text="\n".join(made + poorer),
                                                  env={"CRUXEL_CPU": "avx2"})]
            self.assertEqual(statuses, ["unique"] * 10 + ["multiple"] * len(poorer))

    def test_a_seed_gives_the_same_puzzles_everywhere(self):
        for options in (["-n", 60], ["-n", 3, "--size", 6, "--variant", "killer,jigsaw"]):
            first = generate(*options, "--threads", 1, env={"CRUXEL_CPU": "scalar"})
            self.assertEqual(generate(*options, "--threads", 2), first)
            self.assertEqual(generate(*options, "-n", 2, env={"CRUXEL_CPU": "avx2"}), first[:2])


class Variants(unittest.TestCase):
    def check(self, size, variant, symmetry):
        made = [Puzzle(text) for text in generate("-n", 3, "--size", size, "--variant", variant,
                                                  "--symmetry", symmetry)]
        for puzzle in made:
            self.assertEqual(puzzle.size, size)
            self.assertEqual(set(puzzle.rules),
                             set(variant.split(",")) - {"classic", "killer", "jigsaw", "thermo"})
            self.assertEqual(puzzle.count_without(), 1)
            for cell in puzzle.givens:
                self.assertIn(image(symmetry, cell, size), puzzle.givens)
                self.assertEqual(puzzle.count_without(cell, image(symmetry, cell, size)), 2)
        return made

    def test_small_boards_are_unique_and_minimal(self):
        self.check(4, "classic", "none")
        self.check(6, "classic", "mirror")
        self.check(6, "diagonal", "diagonal")
        self.check(6, "antiknight", "rotational")

    def test_thermometers_are_lines_that_neither_meet_nor_cross(self):
        for puzzle in self.check(6, "thermo", "none") + self.check(4, "thermo,killer", "none"):
            cells = [cell for thermo in puzzle.thermos for cell in thermo]
            steps = [step for thermo in puzzle.thermos for step in zip(thermo, thermo[1:])]
            middles = {(one[0] + other[0], one[1] + other[1]) for one, other in steps}
            self.assertEqual((len(set(cells)), len(middles)), (len(cells), len(steps)))
            self.assertEqual({max(abs(a - b) for a, b in zip(*step)) for step in steps}, {1})

    def test_regions_are_whole_and_ragged(self):
        for size in (5, 6):
            made = self.check(size, "jigsaw", "none")
            self.assertGreater(len({tuple(puzzle.region.values()) for puzzle in made}), 1)
            for puzzle, name in ((one, name) for one in made for name in {*one.region.values()}):
                cells = [cell for cell in puzzle.cells if puzzle.region[cell] == name]
                self.assertEqual(len(cells), size)
                self.assertTrue(is_connected(cells))

    def test_cages_tile_the_board_symmetrically(self):
        for symmetry in IMAGES:
            made = self.check(4, "killer", symmetry) + self.check(5, "killer,jigsaw", symmetry)
            for puzzle in made:
                cages = [cage for _, cage in puzzle.cages]
                self.assertEqual(sorted(cell for cage in cages for cell in cage), puzzle.cells)
                for cage in cages:
                    self.assertTrue(is_connected(cage))
                    self.assertIn({image(symmetry, cell, puzzle.size) for cell in cage}, cages)

    def test_larger_puzzles_read_back_as_unique(self):
        for options in (["--size", 12, "--symbols", "ABCDEFGHIJKL"], ["--variant", "killer"],
                        ["--variant", "jigsaw", "--variant", "windoku"]):
            self.assertEqual(lines("solve", text=generate(*options)[0])[0][0], "unique")


class Difficulty(unittest.TestCase):
    def test_labels_agree_with_rate(self):
        requests = [(level, "-n", 2) for level in ("easy", "medium", "hard", "expert", "extreme")]
        requests += [("easy", "--size", 6, "--variant", "killer"),
                     ("medium", "--variant", "jigsaw")]
        for level, *options in requests:
            for text in generate("--level", level, "--threads", 1, *options):
                [[rating, rated_level]] = lines("rate", text=text)
                self.assertEqual(rated_level, level)
                self.assertIn(f"level: {level}\nrating: {rating}\n", text)

    def test_explain_uses_the_technique(self):
        for technique, *options in (("xy-wing",), ("naked pair", "--level", "expert")):
            [text] = generate("--technique", technique, "--threads", 1, *options)
            [result] = objects("explain", text=text)
            self.assertIn(technique, [step["technique"] for step in result["steps"]])


class Refusals(unittest.TestCase):
    def test_impossible_requests_say_why(self):
        for options, code, words in [
            (["--size", 7], 2, "--variant jigsaw"),
            (["--size", "9x6"], 2, "square"),
            (["--variant", "spiral"], 2, "no variant 'spiral'"),
            (["--technique", "guesswork"], 2, "no technique 'guesswork'"),
            (["--technique", "x-wing", "--level", "easy"], 2, "at least hard"),
            (["--technique", "cage sum"], 2, "--variant killer"),
            (["--technique", "direct-clue"], 2, "add --variant"),
            (["--technique", "bug", "--variant", "antiking"], 2, "does not hold"),
            (["--size", 4, "--variant", "antiking"], 1, "no grid of this size"),
            (["--size", 4, "--level", "extreme"], 1, "no puzzle was made"),
        ]:
            done = run("generate", "sudoku", *options)
            self.assertEqual((done.returncode, done.stdout), (code, ""), options)
            self.assertIn(words, done.stderr)


if __name__ == "__main__":
    unittest.main()
