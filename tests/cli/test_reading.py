"""How an input is cut into puzzles."""

import json
import unittest

from command import lines, objects, run
from puzzles import FILLIN, GRID, SUDOKU, SUM, SUM_SOLVED

ROWS = "\n".join(SUDOKU[i:i + 9] for i in range(0, 81, 9))


def statuses(text, *options):
    return [row[0] for row in lines("solve", *options, text=text)]


def titles(text):
    return [result.get("title") for result in objects("solve", text=text)]


def table(rows, between=","):
    return "".join(between.join(map(str, row)) + "\n" for row in rows)


class Cutting(unittest.TestCase):
    def test_kinds_mix_in_one_input(self):
        text = f"{SUDOKU}\n{SUM}\n\n{ROWS}\n===\n{FILLIN}===\n{GRID}\n"
        kinds = [result["kind"] for result in objects("solve", text=text)]
        self.assertEqual(kinds, ["sudoku", "alphametic", "sudoku", "fillin", "crossword"])

    def test_a_bad_line_gets_its_own_result(self):
        for good in (SUDOKU, SUM):
            for bad in ("no idea", good[:-8], good[:5] + "@" + good[6:]):
                for text, expected in [(f"{good}\n{bad}\n{good}", ["unique", "invalid", "unique"]),
                                       (f"{good}\n{bad}", ["unique", "invalid"]),
                                       (f"{good}\n{bad}\n{bad}\n", ["unique"] + ["invalid"] * 2)]:
                    done = run("solve", "--format", "line", text=text)
                    self.assertEqual([row.split("\t")[0] for row in done.stdout.splitlines()],
                                     expected, text)
                    self.assertEqual(done.returncode, 2)
                    self.assertRegex(done.stderr, r"^<stdin>:2:\d+: ")

    def test_headings_become_titles(self):
        self.assertEqual(titles(f"Monday\n\n{ROWS}\n\nTuesday,,,\n{ROWS}\n"), ["Monday", "Tuesday"])
        self.assertEqual(titles(f"id,grid\n1,{SUDOKU}\n2,{SUDOKU}\n"), [None, None])
        self.assertEqual(titles(f"# a remark\n{SUM}\nPuzzle 2\n{SUM}\n"), [None, "Puzzle 2"])

    def test_a_word_as_wide_as_the_grid_may_be_its_title(self):
        self.assertEqual(titles("One\nC..\n...\n..#\n\nTwo\n...\n...\n...\n"), ["One", "Two"])
        self.assertEqual(lines("solve", text="Cat\n...\n...\n")[0][1][:4], "CAT/")

    def test_a_word_grid_loses_its_labels_and_margins(self):
        for side in (4, 12):
            cells = [["#" if row == column else "QZ"[row] if row < 2 else ""
                      for column in range(side)] for row in range(side)]
            dotted = [[cell or "." for cell in row] for row in cells]
            letters, numbers = "ABCDEFGHIJKL"[:side], [str(n + 1) for n in range(side)]
            numbered = [[number, *row] for number, row in zip(numbers, cells)]
            lettered = [[letter, *row] for letter, row in zip(letters, dotted)]
            clean = run("convert", text=table(dotted, "")).stdout
            for text in [table(numbered), table([letters, *cells], "\t"),
                         table([["", *letters], *numbered], ";"),
                         table([[f"c{number}" for number in numbers], *dotted], " "),
                         table([[*row, "", ""] for row in [["", *letters], *numbered]]),
                         table([["", *range(side)], *([n, *row] for n, row in enumerate(cells))]),
                         table([["", *letters], *numbered]).replace("\n", "\n\n"),
                         table([["", *numbers], *lettered], " "),
                         table([["", "", *numbers, ""], ["", *["---"] * (side + 1), ""],
                                *(["", *row, ""] for row in lettered)], "|"),
                         table([[""] * (side + 2), *(["", *row, ""] for row in dotted), ["", ""]])]:
                done = run("convert", text=text)
                self.assertEqual((done.stdout, done.stderr), (clean, ""), text)

    def test_labels_that_may_be_cells_get_a_warning(self):
        for text, row in [("1,C,.\n2,.,.\n3,.,#\n", "1C."), ("A,C,\nB,,\nC,,#\nD,,\n", "AC."),
                          ("A,B,C,D\n,,,#\n,,,\n", "ABCD"), (",X,Y\n1,C,\n2,,\n3,,#\n", "1C.")]:
            done = run("convert", text=text)
            self.assertIn(f"\n{row}\n", done.stdout)
            self.assertIn("counts 1, 2, 3", done.stderr)
        for text in ["A,B,C\nB,,\nC,,#\n", "...\n.#.\n...\n\n1,cat\n2,cow\n3,toy\n4,wry\n"]:
            self.assertEqual(run("convert", text=text).stderr, "")

    def test_wide_gaps_between_all_cells_are_no_cells(self):
        self.assertEqual(run("convert", text=" C  A  #\n O  R  E\n").stdout,
                         run("convert", text="CA#\nORE\n").stdout)

    def test_what_may_be_a_sheet_s_margin_gets_a_warning(self):
        rows = "C,A,\n,,\n,,#\n"
        self.assertEqual(run("info", text=rows).stderr, "")
        for text, size in [(rows + ",,\n", "3x4"), (rows.replace("\n", ",,\n"), "5x3")]:
            self.assertIn(f"makes the grid {size}", run("info", text=text).stderr)

    def test_labels_go_to_the_puzzle_that_they_touch(self):
        self.assertEqual(titles(f"title: A\n{SUM}\ntitle: B\n{SUM}\n"), ["A", "B"])
        self.assertEqual(titles(f"{SUM}\ntitle: A\n\n{SUM}\ntitle: B\n"), ["A", "B"])

    def test_a_footer_is_a_warning(self):
        done = run("solve", "--format", "line", text=f"{ROWS}\n\nGood luck!\n")
        self.assertEqual((len(done.stdout.splitlines()), done.returncode), (1, 0))
        self.assertIn(":11:1: warning", done.stderr)

    def test_a_kind_line_is_checked(self):
        self.assertIn("<stdin>:1:7: 'chess'", run("solve", text=f"kind: chess\n{SUM}").stderr)
        self.assertEqual(statuses(f"kind: sudoku\n{SUM}\n"), ["invalid"])

    def test_what_is_no_puzzle_says_so(self):
        for text, cause in [("", "no puzzle"), (bytes(range(256)), "neither text"),
                            ("title: alone\n", "no puzzle"), ("Hi (you)!\n" * 5000, "not a sudoku"),
                            ("7" * (17 << 20), "16 MiB")]:
            done = run("solve", text=text)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)


class OwnJson(unittest.TestCase):
    def test_results_read_back_in_any_arrangement(self):
        text = f"title: \"Q\" \\ é\n{SUDOKU}\n===\n{SUM}\n===\n{FILLIN}"
        results = objects("solve", text=text)
        for again in ("\n".join(map(json.dumps, results)), json.dumps({"results": results}),
                      json.dumps(results, indent=2, sort_keys=True)):
            self.assertEqual(objects("solve", text=again), results)

    def test_the_first_version_still_opens(self):
        puzzle = {"version": 1, "text": f"kind: alphametic\n{SUM}\n"}
        self.assertEqual(lines("solve", json.dumps({"index": 1, "puzzle": puzzle})),
                         [["unique", SUM_SOLVED]])

    def test_a_later_version_or_a_broken_line_is_refused(self):
        good = run("solve", SUM, "--format", "json").stdout
        text = good.replace('"version":1', '"version":2') + good[:40] + "\n" + good
        self.assertEqual(statuses(text), ["invalid", "invalid", "unique"])


if __name__ == "__main__":
    unittest.main()
