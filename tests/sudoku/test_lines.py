"""The rules that are lines, against predicates that share nothing with cruxel."""

import itertools
import random
import re
import unittest

import rule_trials
from command import lines, objects, run
from rule_trials import Clue, Rule, SYMBOLS, batch, box_of, size_of


def walk(rng, grid, least, most, revisits):
    """Mostly from cell to touching cell. Some lines jump, close or cross themselves."""
    cells = [rng.choice(sorted(grid))]
    for _ in range(rng.randint(least, most) - 1):
        reach = 1 if rng.random() < 0.8 else size_of(grid)
        free = [cell for cell in grid if cell not in cells]
        near = [cell for cell in free if max(abs(a - b) for a, b in zip(cell, cells[-1])) <= reach]
        cells.append(rng.choice(cells if revisits and rng.random() < 0.08 else near or free))
    return cells + cells[:1] * (revisits and rng.random() < 0.1)


def line(name, test, least=2, most=5, numbers=lambda size: [None], revisits=True):
    """`test` takes the values, the number before the colon, and the size."""
    def make(rng, grid):
        number = rng.choice(numbers(size_of(grid)))
        return Clue(f"{name} {number or ''}".strip(), walk(rng, grid, least, most, revisits),
                    number)

    return Rule(make, lambda grid, clue, _: test([grid[cell] for cell in clue.cells], clue.number,
                                                 size_of(grid)))


def neighbours(values):
    return zip(values, values[1:])


def arrow(values, pill, _):
    return "".join(map(str, values[:pill or 1])) == str(sum(values[pill or 1:]))


def between(values, *_):
    first, *inner, last = values
    return all((value - first) * (value - last) < 0 for value in inner)


def lockout(values, gap, _):
    first, *inner, last = values
    return abs(first - last) >= (gap or 4) and all((x - first) * (x - last) > 0 for x in inner)


def zipper(values, *_):
    mirrored = range((len(values) + 1) // 2)
    return len({sum(values[each] for each in {i, len(values) - 1 - i}) for i in mirrored}) == 1


def take_turns(classes, period):
    return all(one not in classes[i + 1:i + period] for i, one in enumerate(classes))


def region_sums(grid, clue, _):
    stretches = itertools.groupby(clue.cells, lambda cell: box_of(cell, size_of(grid)))
    return len({sum(grid[cell] for cell in cells) for _, cells in stretches}) == 1


def names(cells):
    return " ".join(f"r{row + 1}c{column + 1}" for row, column in cells)


def make_clone(rng, grid):
    cells = walk(rng, grid, 1, 3, True)
    twins = [rng.choice([other for other in grid if grid[other] == grid[cell]]) for cell in cells]
    return Clue("clone", cells, twins, f"{names(cells)} / {names(twins)}")


# ---- The general rules ----


def some_values(rng, size):
    """A set of values as it may be typed, and the values."""
    every = set(range(1, size + 1))
    low, high = sorted(rng.sample(sorted(every), 2))
    first, last, run_ = SYMBOLS[low - 1], SYMBOLS[high - 1], set(range(low, high + 1))
    return rng.choice([(first, {low}), (f"<{high}>", {high}), (".", every),
                       (f"[{first}-{last}]", run_), (f"[<{low}>-<{high}>]", run_),
                       (f"[{first} {last}]", {low, high}), (f"[^{last}]", every - {high})])


def make_pairs(rng, grid):
    typed, allowed = [], set()
    for _ in range(rng.randint(1, 4)):
        (one, ones), (other, others) = (some_values(rng, size_of(grid)) for _ in range(2))
        sign = rng.choice(("-", "->"))
        typed.append(one + sign + other)
        allowed |= set(itertools.product(ones, others))
        allowed |= set(itertools.product(others, ones)) if sign == "-" else set()
    return Clue("pairs " + " ".join(typed), walk(rng, grid, 2, 4, True), allowed)


def expression(rng, size, depth):
    """A random one, as cruxel reads it and as Python does."""
    if depth == 0 or rng.random() < 0.2:
        typed, values = some_values(rng, size)
        return typed, f"[{''.join(SYMBOLS[value - 1] for value in values)}]"
    repeat = rng.choice(("*", "+", "?", "{2}", "{0,2}", "{1,3}", "{2,}", "{,1}", "{0}"))
    form = rng.choice(("%s %s", "%s %s", "(%s|%s)", "(%s|)%s", f"(%s){repeat}%s",
                       f"(%s %s){repeat}", f"(%s|%s){repeat}"))
    return [form % both for both in zip(*(expression(rng, size, depth - 1) for _ in range(2)))]


def make_regex(rng, grid):
    typed, python = expression(rng, size_of(grid), 3)
    return Clue("regex " + typed, walk(rng, grid, 1, 5, True), re.compile(python, re.VERBOSE))


RULES = {
    "slowthermo": line("slowthermo", lambda v, *_: all(a <= b for a, b in neighbours(v))),
    "arrow": line("arrow", arrow, most=4, numbers=lambda size: [None, 1]),
    "pill": line("arrow", arrow, 4, 8, lambda size: [2]),
    "doublearrow": line("doublearrow", lambda v, *_: 2 * (v[0] + v[-1]) == sum(v), 3),
    "whisper": line("whisper", lambda v, gap, size: all(
        abs(a - b) >= (gap or size / 2) for a, b in neighbours(v)),
        numbers=lambda size: [None, None, 1, 2, size - 1, size]),
    "renban": line("renban", lambda v, *_: all(b == a + 1 for a, b in neighbours(sorted(v))),
                   revisits=False),
    "nabner": line("nabner", lambda v, *_: all(b > a + 1 for a, b in neighbours(sorted(v))),
                   most=4, revisits=False),
    "palindrome": line("palindrome", lambda v, *_: v == v[::-1]),
    "clone": Rule(make_clone, lambda grid, clue, _: all(
        grid[cell] == grid[twin] for cell, twin in zip(clue.cells, clue.number))),
    "between": line("between", between, 3),
    "lockout": line("lockout", lockout, numbers=lambda size: [None, 1, 2]),
    "zipper": line("zipper", zipper, 3, 6),
    "regionsum": Rule(lambda rng, grid: Clue("regionsum", walk(rng, grid, 3, 7, True)),
                      region_sums),
    "entropic": line("entropic", lambda v, _, size: take_turns(
        [(3 * x > size + 2) + (3 * x > 2 * size + 2) for x in v], 3), most=6),
    "modular": line("modular", lambda v, k, _: take_turns([x % (k or 3) for x in v], k or 3),
                    most=6, numbers=lambda size: [None, 2, 4, size]),
    "pairs": Rule(make_pairs, lambda grid, clue, _: clue.number.issuperset(
        neighbours([grid[cell] for cell in clue.cells]))),
    "regex": Rule(make_regex, lambda grid, clue, _: bool(clue.number.fullmatch(
        "".join(SYMBOLS[grid[cell] - 1] for cell in clue.cells)))),
}


def empty(size):
    return "kind: sudoku\n" + ("." * size + "\n") * size


class AgainstBruteForce(rule_trials.Trials, unittest.TestCase):
    RULES = RULES
    BOARDS = [(4, 8, True), (4, 1, False), (5, 3, False), (6, 5, True), (9, 2, True), (12, 1, True)]

    @staticmethod
    def suits(name, size):
        return name != "regionsum" or size != 5


class Meaning(unittest.TestCase):
    def test_expressions_match_as_in_python(self):
        rng = random.Random(6)
        blank = dict.fromkeys(itertools.product(range(4), repeat=2), 0)
        found = list(rule_trials.fillings(blank, True))
        clues = [make_regex(rng, blank) for _ in range(300)]
        wanted = [sum(RULES["regex"].holds(grid, clue, []) for grid in found) for clue in clues]
        texts = [rule_trials.text_of(blank, [clue]) for clue in clues]
        self.assertEqual(lines("count", text=batch(texts)), [[str(count)] for count in wanted])
        self.assertGreater(sum(0 < count < len(found) for count in wanted), 60)

    def test_a_pill_spells_out_values_above_nine(self):
        grid = rule_trials.random_grid(random.Random(7), 16)
        holder = {value: cell for cell, value in grid.items() if cell[0] == 0}
        row = [(1, column) for column in range(16)]  # adds up to 136
        givens = {cell: value * (cell[0] > 0) for cell, value in grid.items()}
        pills = (13, 6), (6, 13), (1, 3, 6), (13, 7)
        arrows = [Clue(f"arrow {len(pill)}", [*map(holder.get, pill), *row]) for pill in pills]
        texts = [rule_trials.text_of(givens, [clue]) for clue in arrows]
        self.assertEqual(lines("count", text=batch(texts)), [["1"], ["0"], ["1"], ["0"]])

    def test_a_closed_loop_binds_its_last_cell_to_its_first(self):
        ring = "whisper 2: r1c2 r1c3 r2c3"
        self.assertEqual(lines("solve", text=empty(4) + ring)[0][0], "multiple")
        self.assertEqual(lines("count", text=empty(4) + ring + " r1c2"), [["0"]])

    def test_ranges_that_share_a_corner_are_pointed_out(self):
        (status, reason), = lines("solve", text=empty(4) + "whisper: r1c1-r1c2 r1c2-r2c2")
        self.assertEqual(status, "none")
        self.assertIn("r1c2 is listed twice in a row", reason)

    def test_stretches_follow_regions(self):
        regions = "regions: AAABCABBCCDBCDDD\nregionsum: r1c2 r1c3 r1c4\n"
        found = lines("solve", "--all", text=empty(4) + regions)
        self.assertTrue(found)
        for _, solution in found:
            self.assertEqual(int(solution[1]) + int(solution[2]), int(solution[3]))

    def test_patterns_use_the_symbols_of_the_grid(self):
        grid = "symbols: WXYZ\nW...\n....\n....\n....\n"
        for clue, count in (("regex w[xY]<4>: r1c1-r1c3", 24), ("pairs W->X X-Z: r1c1-r1c3", 12)):
            self.assertEqual(lines("count", text=grid + clue), [[str(count)]])

    def test_a_few_values_can_plainly_break_a_line(self):
        for clue, row, reason in (
                ("slowthermo", "3..2..", "the 3 in r1c1 and the 2 in r1c4 fall"),
                ("arrow", "4.3...", "adds up to at least 5, but its circle holds 4"),
                ("arrow 2", "2.....", "adds up to at most 12, but its pill holds at least 21"),
                ("doublearrow", "14.2..", "r1c2+r1c3 is at least 5 and r1c1+r1c4 is 3"),
                ("whisper", ".35...", "differ by less than 3"),
                ("whisper 4", "3.....", "no value differs from it by 4"),
                ("renban", "1..5..", "too far apart"),
                ("nabner", "1.....", "has 4 cells, but there are values for only 3"),
                ("palindrome", "1..2..", "a palindrome makes them equal"),
                ("between", ".6....", "the 6 in r1c2 is not between the ends"),
                ("lockout", "2..5..", "differ by less than 4"),
                ("lockout 2", "23.5..", "the 3 in r1c2 is not outside the ends"),
                ("zipper", "15.2..", "r1c2+r1c3 is at least 6 and r1c1+r1c4 is 3"),
                ("regionsum", "24....", "is at least 7 and r1c4 is at most 6"),
                ("entropic", "1..3..", "must be in the same third"),
                ("modular", "1.4...", "cannot have the same remainder"),
                ("pairs 1->2 2-.", "31....", "not among the pairs"),
                ("regex [1-3]+6", "..4...", "values of the regex line at r1c1 cannot match"),
                ("regex (..)+.", "1.....", "length of the regex line")):
            (status, said), = lines("check", f"{empty(6)}{clue}: r1c1-r1c4", row + "\n......" * 5)
            self.assertEqual(status, "wrong", clue)
            self.assertIn(reason, said)


class Notation(unittest.TestCase):
    def test_what_setters_type(self):
        spellings = {
            "Slow thermo: r1c1-r1c3": "slowthermo: r1c1 r1c2 r1c3",
            "German whispers 2 r1c1, r2c1": "whisper 2: r1c1 r2c1",
            "Double arrow: R1C1-R3C3": "doublearrow: r1c1 r2c2 r3c3",
            "Region sum line: r1c2 r1c3": "regionsum: r1c2 r1c3",
            "mod 2: r1c2 r1c3": "modular 2: r1c2 r1c3",
            "clone: r1c1-r1c2/r3c3-r3c4": "clone: r1c1 r1c2 / r3c3 r3c4",
            "Pairs 1-2, 3->[^1] : r1c1 r1c2": "pairs 1-2, 3->[^1]: r1c1 r1c2",
            "regex  ^1+2*3?.{1,2}$: r1c1-r1c2": "regex ^1+2*3?.{1,2}$: r1c1 r1c2",
        }
        found = objects("convert", text=batch("....\n" * 4 + typed + "\n" for typed in spellings))
        self.assertEqual([each["puzzle"]["text"] for each in found],
                         [f"{empty(4)}{line}\n" for line in spellings.values()])

    def assert_refused(self, size, faults):
        for clue, column, cause in faults:
            done = run("solve", text=empty(size) + clue)
            self.assertEqual(done.returncode, 2, clue)
            self.assertIn(f":{size + 2}:{column}: ", done.stderr, clue)
            self.assertIn(cause, done.stderr)

    def test_a_malformed_line_gets_its_place_and_cause(self):
        self.assert_refused(4, (
            ("lockout: r1c1", 1, "needs at least 2"),
            ("whisper 0: r1c1 r1c2", 9, "a number from 1"),
            ("doublearrow: r1c1 r1c2", 1, "needs at least 3"),
            ("renban: r1c1 r1c2 r1c1", 19, "r1c1 is in this renban line twice"),
            ("arrow 2: r1c1 r1c2", 1, "no cells after its pill"),
            ("arrow 5: r1c1-r1c4 r2c1-r2c4", 1, "from 1 to 4"),
            ("zipper:" + " r1c1-r1c4" * 33, 1, "the limit is 128"),
            ("clone: r1c1 r3c3", 1, "two lists"),
            ("clone: r1c1 r1c2 / r3c3", 18, "2 cells before the / and 1 after"),
            ("clone: r1c1 / r2c3 / r3c2", 20, "only two lists"),
            ("clone: r1c1 / r5c3", 15, "outside the 4x4 grid")))

    def test_a_line_that_says_nothing_is_no_fault(self):
        clues = [f"{name}: r1c1" for name in ("whisper 9", "slowthermo", "renban", "nabner",
                                              "palindrome", "between", "zipper", "regionsum",
                                              "entropic", "modular")]
        clues += ["between: r1c2 r2c3", "zipper: r1c2 r2c3", "modular 1: r1c1-r1c4",
                  "modular 5: r1c1-r1c4"]
        text = empty(4) + "\n".join(clues)
        self.assertEqual(lines("count", text=text), [["288"]])
        self.assertEqual(run("check", text, "1234341221434321").returncode, 0)

    def test_a_region_sum_goes_by_rows_at_a_prime_size(self):
        square = empty(5) + "rule: noboxes\n"
        self.assertEqual(lines("count", text=square + "regionsum: r1c1 r1c2 r2c3"),
                         lines("count", text=square + "arrow: r2c3 r1c1 r1c2"))

    def test_a_malformed_pattern_gets_its_column(self):
        self.assert_refused(4, [(head + ": r1c1-r1c4", column, cause) for head, column, cause in (
            ("regex", 6, "needs its pattern"),
            ("regex 1(2|3", 8, "( is not closed"),
            ("regex 12)", 9, ") was not opened"),
            ("regex 1[23", 8, "[ is not closed"),
            ("regex 15", 8, "'5' is not a value"),
            ("regex <5>", 7, "from <1> to <4>"),
            ("regex [3-1]", 8, "runs backwards"),
            ("regex [^1-4]", 7, "allow no value"),
            ("regex 1|*", 9, "must follow a value"),
            ("regex 1+?", 9, "must follow a value"),
            ("regex 1{3,2}", 8, "runs backwards"),
            ("regex 1{2", 8, "count of repeats"),
            ("regex (1{40}){40}", 8, "the limit is 1000 values"),
            ("regex " + "(" * 101, 107, "the limit is 100 brackets"),
            ("pairs 1-2 3", 12, "write a pair as 1-2"),
            ("pairs 1-2-3", 10, "write a pair as 1-2"),
            ("pairs 1-5", 9, "'5' is not a value"),
            ("pairs 1->", 10, "a value is missing"))])

    def test_two_digits_are_not_guessed_at_on_a_large_grid(self):
        self.assert_refused(16, [("regex [1-12]+: r1c1-r1c4", 10, "write <12>")])
        result, = objects("solve", "--limit", 1, text=empty(16) + "pairs 12->16: r1c1 r1c2")
        self.assertEqual(result["solution"][:2], "CG")

    def test_too_large_an_automaton_is_refused(self):
        rows = " ".join(f"r{row}c1-r{row}c9" for row in range(1, 6))
        self.assert_refused(9, [(f"regex .*1.{{20}}2.*: {rows}", 1, "the limit is 10000 states"),
                                (f"regex .*: {rows} r1c1-r1c9", 1, "more than 8 cells")])
        self.assertEqual(run("info", text=f"{empty(9)}regex .*1.{{20}}: {rows}").returncode, 0)


class Printing(unittest.TestCase):
    @staticmethod
    def page(clues):
        """The shapes and the words."""
        svg = run("print", "--allow-multiple", "--answers", "none", "--to", "svg", "--paper", "a3",
                  text=empty(9) + clues).stdout
        return (re.findall("<(?:line|circle|path)[^>]*>", svg),
                " ".join(re.findall("<text[^>]*>([^<]*)", svg)))

    def test_each_line_has_a_look_of_its_own(self):
        heads = [name for name in RULES if name not in ("pill", "clone", "pairs", "regex")]
        heads += ["thermo", "pairs .-.", "regex .*"]
        looks = {tuple(self.page(f"{head}: r1c3 r1c4 r2c5")[0]) for head in heads}
        self.assertEqual(len(looks), len(heads))

    def test_a_line_that_skips_cells_is_also_listed(self):
        self.assertNotIn("r1c1", self.page("renban: r1c1 r2c2")[1])
        self.assertIn("r1c1 r3c3", self.page("renban: r1c1 r3c3")[1])

    def test_the_sentences_give_each_line_its_own_rule(self):
        _, words = self.page("whisper: r1c1 r1c2\nwhisper 4: r2c1 r2c2\nlockout 3: r3c1-r3c3\n"
                             "modular 2: r4c1 r4c2\nentropic: r5c1 r5c2\nregex <1>.: r6c1 r6c2\n")
        for part in ("marked 5 differ by at least 5", "marked 4 differ by at least 4",
                     "diamonds on a line differ by at least 3", "Odd and even", "(7–9)",
                     "a: &lt;1&gt;."):
            self.assertIn(part, words)


if __name__ == "__main__":
    unittest.main()
