"""The ways to write a sudoku, and what is said of a broken one."""

import json
import random
import re
import unittest

from command import lines, objects, run
from puzzles import SUDOKU

ROWS = [SUDOKU[i:i + 9] for i in range(0, 81, 9)]
SMALL = "1...\n...2\n.3..\n....\n"
STANDARD = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def answer(text, *options):
    return lines("solve", *options, text=text)


def table(rows, between, blank=".", before="", after=""):
    return "".join(before + between.join(blank if cell == "." else cell for cell in row) + after
                   + "\n" for row in rows)


def ruled(rows, width, height, bar="|", rule="------+------"):
    text = ""
    for number, row in enumerate(rows):
        text += rule + "\n" if number and number % height == 0 else ""
        text += f" {bar} ".join(" ".join(row[i:i + width]) for i in range(0, len(row), width))
        text += "\n"
    return text


def full_grid(width, height, symbols):
    size = width * height
    return [[symbols[(width * (row % height) + row // height + column) % size]
             for column in range(size)] for row in range(size)]


def with_blanks(grid):
    """One blank a row, so that it has one solution."""
    chance = random.Random(len(grid))
    return [row[:at] + ["."] + row[at + 1:] for row in grid for at in [chance.randrange(len(row))]]


def cells(grid, between=""):
    return between.join(cell for row in grid for cell in row)


class Layouts(unittest.TestCase):
    def test_every_layout_is_the_same_puzzle(self):
        numbers = [[int(cell) for cell in row.replace(".", "0")] for row in ROWS]
        marks = "".join("123456789" if cell == "." else re.sub(f"[^{cell}]", ".", "123456789")
                        for cell in SUDOKU)
        numbered = [f"{number}{row}" for number, row in enumerate(ROWS, 1)]
        layouts = [SUDOKU.replace(".", blank) for blank in ".0_-*x"] + [
            "/".join(ROWS), " ".join(SUDOKU), f"17,{SUDOKU},hard", f'"{SUDOKU}" # Monday', marks,
            "\n".join(ROWS), table(ROWS, " ", "0"), table(ROWS, ",", ""), table(ROWS, ";", ""),
            table(ROWS, "\t", ""), table(ROWS, " | ", " ", "| ", " |"), table(ROWS, " ", "·"),
            table(ROWS, ",", "", before=",", after=",,"), ruled(ROWS, 3, 3),
            ruled(ROWS, 3, 3, "│", "──────┼──────"), ruled(ROWS, 3, 3, "", ""),
            ",A,B,C,D,E,F,G,H,I\n" + table(numbered, ",", ""),
            table(numbered, ",", "", after=",") + ",,,,,,,,,,\n",
            json.dumps(numbers), json.dumps(numbers, indent=2), f"grid = {numbers}",
            "Grid 01\n" + table(ROWS, "", "0"), "[Puzzle]\n" + "\n".join(ROWS),
            table(ROWS, ",", "", after="\n"), "sep=;\n" + table(ROWS, ";", ""),
            f"sep=,\nid,puzzle\n1,{SUDOKU}\n,\n,\n",
            "\ufeff" + "\r\n".join(ROWS), "\n".join(ROWS).encode("utf-16")]
        expected = answer(SUDOKU)
        self.assertEqual(expected[0][0], "unique")
        for layout in layouts:
            self.assertEqual(answer(layout), expected, layout)

    def test_labels_links_and_other_alphabets(self):
        zeros = SUDOKU.replace(".", "0")
        numbered = [f"{number}{row}" for number, row in enumerate(ROWS, 1)]
        lettered = [letter + row for letter, row in zip("ABCDEFGHI", ROWS)]
        wide = {code: code + 0xFEE0 for code in range(ord("!"), ord("~"))}
        for layout in [
                f"https://example.org/play?bd={zeros}", f"www.example.org/?a=1&p={SUDOKU}&b=2",
                f"See <https://example.org/s/{zeros}.html>", f"puzzle={zeros}", f"`{SUDOKU}`",
                f"1,{SUDOKU},seed=5", f"=1+1,{SUDOKU}", f"# {zeros[::-1]}\n{SUDOKU}",
                f"2024-05-01\n{SUDOKU}", SUDOKU.translate(wide), table(ROWS, "", "o"),
                table(ROWS, " ", "0").translate(wide), table(ROWS, "").replace("...", "…"),
                table(lettered, " "), "  1 2 3 4 5 6 7 8 9\n" + table(lettered, " "),
                "  A B C D E F G H I\n" + table(numbered, " "), table(lettered, ",", ""),
                "".join(f"Row {row[0]}: {row[1:]}\n" for row in numbered),
                "Monday,,,,,,,,,\n,,,,,,,,,\n,A,B,C,D,E,F,G,H,I\n" + table(numbered, ",", ""),
                ",0,1,2,3,4,5,6,7,8\n" + table([f"{n}{r}" for n, r in enumerate(ROWS)], ",", ""),
                "0,1,2,3,4,5,6,7,8,9\n" + table(numbered, ",", ""),
                "1,2,3,4,5,6,7,8,9\n" + table(ROWS, ",", ""),
                ",,A,B,C,D,E,F,G,H,I\n" + table(numbered, ",", "", before=","),
                table([" ABCDEFGHI", *numbered], " | ", " ", "| ", " |"),
                "Monday,,,,,,,,\n,,,,,,,,\nA,B,C,D,E,F,G,H,I\n" + table(ROWS, ",", "")]:
            self.assertEqual(answer(layout), answer(SUDOKU), layout)

    def test_givens_that_count_are_no_labels(self):
        grid = full_grid(3, 3, STANDARD)
        for rows in (grid, list(zip(*grid))):
            for blanks in (0, 1):
                puzzle = [*rows[:9 - blanks], *["." * 9] * blanks]
                for text in (table(puzzle, ",", ""), table(puzzle, " ")):
                    self.assertEqual(answer(text), [["unique", cells(rows)]], text)

    def test_grids_may_follow_each_other_with_or_without_a_gap(self):
        for gap in ("", "\n", "===\n"):
            self.assertEqual(answer(gap.join([table(ROWS, "")] * 3)), answer(SUDOKU) * 3)

    def test_a_rule_line_belongs_to_the_last_line_of_a_batch(self):
        statuses = [row[0] for row in answer(f"{SUDOKU}\n{SUDOKU}\nrule: antiknight\n{SUDOKU}\n")]
        self.assertEqual(statuses, ["unique", "none", "unique"])


class Sizes(unittest.TestCase):
    def test_each_size_in_rows_and_on_one_line(self):
        for width, height in [(2, 2), (3, 2), (5, 2), (4, 3), (4, 4), (5, 5), (7, 5)]:
            grid = full_grid(width, height, STANDARD)
            puzzle = with_blanks(grid)
            for text in (cells(puzzle), table(puzzle, ""), ruled(puzzle, width, height),
                         "Name: ______\n" + table(puzzle, "")):
                self.assertEqual(answer(text), [["unique", cells(grid)]], text)

    def test_sparse_rows_are_no_list_of_smaller_grids(self):
        for size, rows_with_a_given in ((16, 1), (25, 1), (25, 25)):
            rows = ["1".ljust(size, ".")] * rows_with_a_given + ["." * size] * size
            found = lines("info", text="\n".join(rows[:size]))
            self.assertEqual(found[1], ["size", f"{size}x{size}"])

    def test_spaced_numbers(self):
        numbers = [str(value) for value in range(1, 37)]
        for side, solution in [(4, cells(full_grid(4, 4, STANDARD))),
                               (6, cells(full_grid(6, 6, numbers), " "))]:
            puzzle = with_blanks(full_grid(side, side, numbers))
            for text in (table(puzzle, " ", "0"), table(puzzle, ",", ""), cells(puzzle, " ")):
                self.assertEqual(answer(text), [["unique", solution]], text)

    def test_a_grid_past_the_limit_is_refused_as_one(self):
        for side in (7, 8, 9, 10):
            puzzle = with_blanks(full_grid(side, side, [str(n + 1) for n in range(side * side)]))
            for text in (table(puzzle, " "), table(puzzle, ",", ""), table(puzzle, "\t", "0"),
                         ruled(puzzle, side, side), cells(puzzle, " ")):
                for options in ([], ["--kind", "sudoku"]):
                    (status, reason), = answer(text, *options)
                    self.assertEqual(status, "invalid")
                    self.assertRegex(reason, "limit .*36x36")
        self.assertEqual(answer((" ".join(SUDOKU) + "\n") * 81), answer(SUDOKU) * 81)

    def test_symbols_are_inferred(self):
        for side, symbols in [(4, "0123456789ABCDEF"), (4, "ABCDEFGHIJKLMNOP"),
                              (5, "ABCDEFGHIJKLMNOPQRSTUVWXY")]:
            grid = full_grid(side, side, symbols)
            self.assertEqual(answer(cells(with_blanks(grid))), [["unique", cells(grid)]])

    def test_symbols_are_named(self):
        for symbols in ("WORD", "αβγδ", "0123"):
            grid = full_grid(2, 2, symbols)
            text, expected = table(with_blanks(grid), ""), [["unique", cells(grid)]]
            self.assertEqual(answer(text, "--symbols", symbols), expected)
            self.assertEqual(answer(f"{text}symbols: {symbols}\n"), expected)

    def test_tall_boxes_by_ruling_or_by_name(self):
        grid = full_grid(2, 3, STANDARD)
        puzzle = with_blanks(grid)
        for text in (ruled(puzzle, 2, 3), table(puzzle, "") + "boxes: 2x3\n"):
            self.assertEqual(answer(text), [["unique", cells(grid)]])


class Variants(unittest.TestCase):
    def test_each_line_narrows_the_empty_grid(self):
        for extra, count in [("boxes: 2x2", 288), ("rule: diagonal", 48), ("Rule: Anti-Knight", 24),
                             ("rules: diagonal, anti king", 0), ("regions: AAAABBBBCCCCDDDD", 576),
                             ("regions:\n1111\n2222\n3333\n4444", 576), ("cage 3: r1c1 r1c2", 48),
                             ("Cage 3 : R1C1, R1C2", 48), ("marks r1c1: 1 2", 144)]:
            for text in ("....\n" * 4 + extra, extra + "\n" + "....\n" * 4):
                self.assertEqual(lines("count", text=text), [[str(count)]], text)

    def test_a_result_keeps_the_whole_puzzle(self):
        text = SMALL + "regions: AABBAABBCDDDCCCD\nrule: diagonal\n"
        text += "cage 7: r1c2 r1c3\nmarks r4c4: 34"
        first, = objects("count", text=text)
        again, = objects("count", text=json.dumps(first))
        self.assertEqual(again["puzzle"], first["puzzle"])
        for part in ("AABBAABBCDDDCCCD", "diagonal", "cage 7: r1c2 r1c3", "marks r4c4: 3 4"):
            self.assertIn(part, json.dumps(first["puzzle"]))


class Faults(unittest.TestCase):
    def test_the_place_and_the_cause_are_named(self):
        short_row = "\n".join(ROWS[:3] + [ROWS[3][1:]] + ROWS[4:])
        for text, message in [
                (SUDOKU[1:], "1:1: this line has 80 cells"),
                (SUDOKU[:9] + "B" + SUDOKU[10:], "1:10: 'B' is not a value"),
                (short_row, "4:1: row 4 has 8 cells"),
                ("\n".join(ROWS[:8]), "1:1: this grid has 8 rows of 9 cells"),
                ("12345\n" + ".....\n" * 4, "1:1: a 5x5 sudoku cannot have boxes"),
                (("1" + "." * 36 + "\n") * 37, "limit of 36x36"),
                ("2" + "." * 728, "1:1: 729 characters are pencil marks"),
                (SMALL + "rule: thermo", "5:7: "),
                (SMALL + "zebra: r1c1 r1c2", "5:1: 'zebra' is not a known clue"),
                (SMALL + "cage 3: r1c1 r5c1", "5:14: r5c1 is outside"),
                (SMALL + "cage 3: r1c1 r1c1", "5:14: r1c1 is in this cage twice"),
                (SMALL + "thermo: r1c1-r2c3", "5:9: r1c1-r2c3 does not run along a row"),
                (SMALL + "thermo: r1c1-r1c5", "5:14: r1c5 is outside"),
                (SMALL + "thermo: r1c1-r1c3 r1c2", "5:19: r1c2 is in this thermometer twice"),
                (SMALL + "thermo 3: r1c1 r1c2", "5:8: '3' is not a cell"),
                (SMALL + "thermo:", "5:1: this thermometer has no cells"),
                (SMALL + "toast 8: r1c1-r4c1", "5:1: 'toast' is not a known clue"),
                (SMALL + "cage 0: r1c1", "5:6: a cage's sum"),
                (SMALL + "regions: AAAABBBBCCCCDDD", "the regions name 15 cells"),
                (SMALL + "regions: AAAAABBBCCCCDDDD", "region A has 5 cells"),
                (SMALL + "boxes: 3x2", "5:8: boxes are written"),
                (SMALL + "symbols: 1231", "'1' is among the symbols twice")]:
            done = run("solve", text=text)
            self.assertEqual(done.returncode, 2, text)
            self.assertIn(message, done.stderr)

    def test_a_word_in_a_range_is_named(self):
        for blank in ("", "0"):
            for row, column in [(0, 0), (0, 8), (4, 0), (4, 4), (8, 0)]:
                rows = [list(cells) for cells in ROWS]
                rows[row][column] = "n/a"
                done = run("solve", text="Monday,,,,,,,,\n" + table(rows, ",", blank))
                self.assertRegex(done.stderr, f"^<stdin>:{row + 2}:[0-9]+: 'n/a' is neither.*\n$")

    def test_clashing_clues_are_a_reason_and_no_error(self):
        for text, reason in [("77" + "." * 79, "two 7s in row 1"),
                             (SMALL + "cage 9: r1c2 r1c3", "cage")]:
            (status, why), = answer(text)
            self.assertEqual(status, "none")
            self.assertIn(reason, why)


if __name__ == "__main__":
    unittest.main()
