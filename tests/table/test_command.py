"""Clue files, fill-ins' lists and sheets of puzzles, as spreadsheets and people write them."""

import csv
import io
import itertools
import re
import tempfile
import unittest
from pathlib import Path

from command import lines, run

FILL, EMPTY = "CAT/ARE/BED", ".../.../..."
ROWS = [("1A", "CAT", "Pet that purrs"), ("4A", "ARE", "Exist"), ("5A", "BED", "Cot; a bunk"),
        ("1D", "CAB", "Taxi"), ("2D", "ARE", "Unit of land"), ("3D", "TED", "Spread hay")]
CLUES = {slot: clue for slot, _, clue in ROWS}

FIRST = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
SECOND = FIRST[::-1]


def saved(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


class WithFiles(unittest.TestCase):
    def file(self, text):
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), "list.txt")
        path.write_text(text)
        return path


class ClueFiles(WithFiles):
    def clues(self, text, grid=FILL, verb="convert"):
        done = run(verb, grid, "--clues", self.file(text), "--format", "text")
        return dict(re.findall(r"^clue (\w+): (.*)$", done.stdout, re.MULTILINE)), done.stderr

    def test_slot_answer_and_clue_in_any_order(self):
        headers = itertools.cycle([[], [("Entry", "Word", "Hint")], [("Ort", "Lösung", "Text")]])
        for order, grid in itertools.product(itertools.permutations(range(3)), [FILL, EMPTY]):
            rows = next(headers) + [(slot, word.lower(), clue) for slot, word, clue in ROWS]
            text = saved([[row[index] for index in order] for row in rows], "\t;,"[order[0]])
            with self.subTest(text, grid=grid):
                self.assertEqual(self.clues(text, grid), (CLUES, ""))

    def test_other_ways_to_name_a_slot(self):
        for form in ["{n}\t{way}\t{word}\t{clue}", "{n} {way}: {clue}", "{n}{a}. {word} - {clue}",
                     "{a}{n}. {clue} ~ {word}", "{n}{a}\t{clue}\teasy"]:
            text = "".join(form.format(n=n, a=a, way={"A": "Across", "D": "Down"}[a], word=word,
                                       clue=clue) + "\n" for (n, a), word, clue in ROWS)
            with self.subTest(text):
                self.assertEqual(self.clues(text), (CLUES, ""))

    def test_numbers_under_headings(self):
        for form in ["{}. {}\n", "{}\t{}\n"]:
            rows = [form.format(slot[0], clue) for slot, _, clue in ROWS]
            text = "".join(["ACROSS\n", *rows[:3], "\nDown:\n", *rows[3:]])
            self.assertEqual(self.clues(text), (CLUES, ""))

    def test_the_first_of_two_texts_is_the_clue(self):
        clues, warnings = self.clues("1A\tTaxi\tJane Smith\n4A\tMineral\tJohn Smith\n")
        self.assertEqual(clues, {"1A": "Taxi", "4A": "Mineral"})
        self.assertRegex(warnings, "list.txt:1:1: warning: .*name the columns")

    def test_a_clue_follows_its_answer_and_never_lands_on_another(self):
        clues, warnings = self.clues("1A\tCAB\tTaxi\n5A\tDOG\tBarker\n3D\tTED\tSpread hay\n")
        self.assertEqual(clues, {"1D": "Taxi", "3D": "Spread hay"})
        self.assertIn("DOG (line 2)", warnings)
        clues, warnings = self.clues("1A\tCAQ\tNone\n5A\tWED\tJoin\n", "CA./ORE/WED", "solve")
        self.assertEqual(clues, {"5A": "Join"})
        self.assertIn("CAQ (line 1)", warnings)


class FillinLists(WithFiles):
    GRID = "....#\n.#.#.\n.....\n.#.#.\n"
    WORDS = ["post", "plan", "sole", "allow", "awe"]
    SOLVED = [["unique", "POST#/L#O#A/ALLOW/N#E#E"]]

    def test_they_take_the_forms_of_word_lists(self):
        forms = ["{0},{1}\n", "{0}.{1}\n", "\uf0b7\t{1}\n", "{1} (What's it for?)\n", "{1} [n]\n"]
        lists = ["".join(form.format(*row) for row in enumerate(self.WORDS, 1)) for form in forms]
        for words in [*lists, "1. post   4. allow\n2. plan   5. awe\n3. sole\n",
                      "Name: ______\n\n" + "\n".join(self.WORDS)]:
            with self.subTest(words):
                self.assertEqual(lines("solve", text=f"{self.GRID}\n{words}"), self.SOLVED)
        words = self.file("5\n" + "/SM\n".join(self.WORDS))
        self.assertEqual(lines("solve", "--kind", "fillin", "--words", words, text=self.GRID),
                         self.SOLVED)

    def test_a_heading_that_is_left_out_is_named(self):
        text = f"{self.GRID}\nWeek 12 Spellings\n" + "\n".join(self.WORDS)
        self.assertEqual(lines("solve", text=text), self.SOLVED)
        self.assertIn(":6:1: warning: left out 'Week 12", run("solve", text=text).stderr)


class ColumnNames(unittest.TestCase):
    def test_they_are_no_addend(self):
        rows = [["", *"SEND"], ["+", *"MORE"], "MONEY"]
        for separator, names in itertools.product(",;\t", ["ABCDE", "12345"]):
            done = run("solve", "--format", "line", text=saved([names, *rows], separator))
            self.assertEqual(done.stdout, "unique\t9567+1085=10652\n", (separator, names))
            self.assertIn("read as the names of the columns", done.stderr)

    def test_an_addend_may_count_too(self):
        for text, line in [(",A,B,C\n,A,B,C\n+,A,B,C\n,C,C,C", "ABC+ABC+ABC=CCC"),
                           ("A,B,C\n+,D,E\nF,G,H", "ABC+DE=FGH")]:
            self.assertEqual(run("count", text=text).stdout, run("count", text=line).stdout)

    def test_a_doubt_is_named(self):
        header = "c1,c2,c3,c4\n"
        for text, words in [(f"{header}1,,,\n,,2,\n{header},3,,\n,,,4", "names the columns again"),
                            ("A,B,C\nC,A,T\nA,#,O\nR,A,P", "if those are labels"),
                            (f",{header}r1,,,,\nr2,,,,\nr3,,,,\nr4,,,,", "if it is a word grid")]:
            self.assertIn(words, run("info", text=text).stderr)


class Sheets(unittest.TestCase):
    def as_text(self, text):
        done = run("convert", "--to", "txt", text=text)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def test_labels_come_from_the_columns_that_are_named_for_them(self):
        expected = self.as_text(f'title: Mon, "a=1"\nlevel: easy\n{FIRST}\n\n'
                                f"title: Two lines\n{SECOND}\n")
        header, rows = ["Title", "Puzzle", "Difficulty"], [
            ['Mon, "a=1"', FIRST, "easy"], ["Two\nlines", SECOND, ""]]
        for text in [saved([header, *rows], ";"), saved([header, rows[0], header, rows[1]]),
                     saved([header, ["(text)", "81 digits", "-"], *rows], "\t"),
                     saved([["About", "Cells", "About"], header, *rows]),
                     saved([["name", "x", "level"], *rows])]:
            with self.subTest(text):
                self.assertEqual(self.as_text(text), expected)

    def test_a_remark_is_no_equation(self):
        for header in ["", "Nr,Rätsel,Notiz\n", "Nr,Rätsel,Notiz\n,,-\n"]:
            self.assertEqual(self.as_text(f"{header}1,{FIRST},seed=5\n2,{SECOND},a+b=c\n"),
                             self.as_text(f"{FIRST}\n{SECOND}\n"))

    def test_a_field_may_add_to_the_puzzle(self):
        for text, count in [("puzzle,hint\nAB+BA=CC,A=1", "7"), ("puzzle,base\nAB+BA=CC,8", "18"),
                            ("puzzle,solution\nAB+BA=CC,A=1", "32"),
                            ("puzzle,base\n.......2.3......,none", "18"),
                            ("puzzle,extra\n.......2.3......,rule: diagonal", "2")]:
            self.assertEqual(lines("count", text=text), [[count]], text)

    def test_a_field_that_is_only_like_a_clue_is_named(self):
        for text in [f"puzzle,variant\n{FIRST},antiknight", f"{FIRST} r1c3=2"]:
            self.assertRegex(run("count", text=text).stderr, "warning: .* rule")

    def test_a_broken_row_is_refused_in_its_place(self):
        done = run("convert", text=f"title,puzzle\nMon,{FIRST[1:]}\nTue,{SECOND}\nWed,\nx,{FIRST}")
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, r":2:5: this line has 80 cells.*\n.*:4:1: 'Wed,'")

    def test_written_labels_stay_text_and_read_back(self):
        for title in ["=1+1", "'=1", "+1", "-", "@x, y", "'tis", '"q"', "a (b", SECOND]:
            for grid in [FIRST, "1...\n....\n....\n...4"]:
                text = f"kind: sudoku\ntitle: {title}\nlevel: b)\nrating: 1.5\n{grid}\n"
                written = run("convert", "--to", "csv", text=text).stdout
                with self.subTest(written):
                    cell = list(csv.reader(io.StringIO(written)))[1][2]
                    self.assertEqual(cell, "'" * bool(re.match("'*[-+=@]", title)) + title)
                    self.assertEqual(self.as_text(written), self.as_text(text))


if __name__ == "__main__":
    unittest.main()
