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
        for options in (["-n", 60], ["-n", 3, "--size", 6, "--variant", "killer,jigsaw"],
                        ["-n", 40, "--variant", "futoshiki", "--level", "medium"],
                        ["-n", 3, "--variant", "arrow,xv"], ["-n", 6, "--givens", 22]):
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
                             set(variant.split(",")) - {"classic", "killer", "jigsaw"})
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


def clues_of(text, names):
    """The cells of each clue whose name matches, with ranges as their two ends."""
    return [[(int(row) - 1, int(column) - 1) for row, column in re.findall(r"r(\d+)c(\d+)", cells)]
            for cells in re.findall(rf"^(?:{names})\b[^:]*: (.*)", text, re.M)]


def givens_of(text):
    return re.sub(r"^.*:.*$|\s", "", text, flags=re.M)


def count_givens(text):
    return len(givens_of(text).replace(".", ""))


def statuses(texts):
    return [line[0] for line in lines("solve", text="===\n".join(texts))]


class Clues(unittest.TestCase):
    LINES = {"kropki": "difference|ratio", "xv": "x|v", "calcudoku": "cage", "killer": "cage",
             "futoshiki": "greater", "nonconsecutive": "rule", "diagonal": "rule",
             "alldots": "rule", "allxv": "rule"}

    def check(self, variants, *options):
        made = generate("--variant", variants, "--threads", 1, *options)
        self.assertEqual(statuses(made), ["unique"] * len(made), variants)
        for variant in variants.split(","):
            pattern = rf"^(?:{self.LINES.get(variant, variant)})\b.*\n"
            without = [re.sub(pattern, "", text, flags=re.M) for text in made]
            self.assertEqual(statuses(without), ["multiple"] * len(made), (variants, variant))
        return made

    def test_each_variant_is_needed_and_has_few_givens(self):
        for variant in ("thermo", "arrow", "kropki", "xv", "renban", "whisper", "sandwich",
                        "littlekiller", "greater", "nonconsecutive", "alldots", "allxv"):
            for text in self.check(variant, "--size", 6, "-n", 2):
                self.assertLess(count_givens(text), 8, variant)

    def test_each_variant_of_a_mix_is_needed(self):
        self.check("thermo,kropki")
        self.check("killer,diagonal", "--size", 6, "-n", 3)
        self.check("arrow,sandwich,xv", "--size", 6, "--level", "easy", "-n", 3)
        self.check("futoshiki,skyscraper", "-n", 3)
        self.check("thermo", "--size", 6, "--givens", 22, "-n", 3)

    def test_latin_squares_have_their_own_sizes_and_take_prime_ones(self):
        for variant, usual in (("calcudoku", 6), ("futoshiki", 5), ("skyscraper", 5)):
            for size, options in ((usual, []), (7, ["--size", 7])):
                [text] = self.check(variant, *options)
                self.assertIn("rule: noboxes\n", text)
                self.assertEqual(len(givens_of(text)), size * size)

    def test_calcudoku_cages_tile_the_board(self):
        for text in self.check("calcudoku", "-n", 5, "--level", "medium"):
            cages = clues_of(text, "cage")
            self.assertEqual(sorted(sum(cages, [])), list(itertools.product(range(6), repeat=2)))
            self.assertTrue(all(map(is_connected, cages)))

    def test_lines_and_dots_neither_meet_nor_cross(self):
        for text in generate("--variant", "thermo,arrow,renban,whisper,kropki", "-n", 3):
            paths = clues_of(text, "thermo|arrow|renban|whisper")
            cells = sum(paths, [])
            steps = [step for path in paths + clues_of(text, "difference|ratio")
                     for step in zip(path, path[1:])]
            middles = {(one[0] + other[0], one[1] + other[1]) for one, other in steps}
            self.assertEqual((len(set(cells)), len(middles)), (len(cells), len(steps)))
            self.assertEqual({max(abs(a - b) for a, b in zip(*step)) for step in steps}, {1})


class Givens(unittest.TestCase):
    def test_the_number_is_kept_with_a_level_and_a_symmetry(self):
        for fewest, most, level, symmetry, size in ((36, 40, "easy", "rotational", 9),
                                                    (35, 35, "hard", "mirror", 9),
                                                    (22, 22, "easy", "none", 9),
                                                    (14, 16, "medium", "diagonal", 6)):
            made = generate("-n", 3, "--givens", f"{fewest}-{most}", "--level", level,
                            "--symmetry", symmetry, "--size", size, "--threads", 1)
            self.assertEqual([line[1] for line in lines("rate", text="===\n".join(made))],
                             [level] * 3)
            for text in made:
                self.assertTrue(fewest <= count_givens(text) <= most, text)
                cells = {divmod(i, size) for i, given in enumerate(givens_of(text)) if given != "."}
                self.assertEqual({image(symmetry, cell, size) for cell in cells}, cells)

    def test_a_range_may_be_open(self):
        for typed in ("50-", "50+"):
            self.assertGreaterEqual(count_givens(generate("--givens", typed)[0]), 50)


class Difficulty(unittest.TestCase):
    def test_labels_agree_with_rate(self):
        requests = [(level, "-n", 2) for level in ("easy", "medium", "hard", "expert", "extreme")]
        requests += [("easy", "--size", 6, "--variant", "killer"),
                     ("medium", "--variant", "jigsaw"), ("expert", "--size", 6),
                     ("easy", "--variant", "calcudoku"), ("medium", "--variant", "sandwich"),
                     ("expert", "--variant", "futoshiki"), ("hard", "--variant", "skyscraper")]
        for level, *options in requests:
            for text in generate("--level", level, "--threads", 1, *options):
                [[rating, rated_level]] = lines("rate", text=text)
                self.assertEqual(rated_level, level)
                self.assertIn(f"level: {level}\nrating: {rating}\n", text)

    def test_each_level_has_its_own_grids(self):
        made = [generate("--variant", "thermo", "--size", 6, "--level", level)[0]
                for level in ("easy", "medium", "hard")]
        self.assertEqual(len({line[1] for line in lines("solve", text="===\n".join(made))}), 3)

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
            (["--size", 4, "--level", "extreme"], 1, "every 4x4 sudoku is easy"),
            (["--size", 4, "--variant", "nonconsecutive,thermo"], 1, "no grid of this size"),
            (["--variant", "alldots,thermo"], 2, "does not mix"),
            (["--givens", "many"], 2, "a range such as 36-40"),
            (["--givens", "40-36"], 2, "a range such as 36-40"),
            (["--givens", 81], 2, "at most 80"),
            (["--givens", 16], 2, "under 17"),
            (["--givens", 17], 2, "too rare"),
            (["--givens", 7, "--variant", "diagonal"], 2, "swapped"),
            (["--givens", 15, "--size", 6, "--symmetry", "mirror"], 2, "in pairs"),
        ]:
            done = run("generate", "sudoku", *options)
            self.assertEqual((done.returncode, done.stdout), (code, ""), options)
            self.assertIn(words, done.stderr)


if __name__ == "__main__":
    unittest.main()
