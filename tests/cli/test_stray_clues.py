"""A line beside a puzzle that looks like a clue is read or refused, and a title stays a title."""

import unittest

from command import lines, objects, run
from puzzles import FILLIN, SUDOKU, SUM

SMALL = "....\n...2\n.3..\n....\n"
EMPTY = "....\n" * 4
CROSSWORD = "C..\n...\n..#\n"
TWO = "TWO + TWO = FOUR\n"
KINDS = [SMALL, SUDOKU + "\n", SUM + "\n", "  SEND\n+ MORE\n------\n MONEY\n", CROSSWORD, FILLIN]


def around(puzzle, line):
    """The texts with the line above or below the puzzle, and the line's number in each."""
    rows = puzzle.count("\n")
    return [(f"{line}\n{puzzle}", 1), (f"Monday\n{line}\n\n{puzzle}", 2),
            (f"{puzzle}{line}\n", rows + 1), (f"{puzzle}\n{line}\n", rows + 2)]


def counts(text):
    return [row[0] for row in lines("count", text=text)]


class Refused(unittest.TestCase):
    def refused(self, puzzle, line):
        for text, number in around(puzzle, line):
            done = run("info", "--format", "json", text=text)
            self.assertEqual(done.returncode, 2, text)
            self.assertNotIn('"ok"', done.stdout, text)
            self.assertIn(f"<stdin>:{number}:", done.stderr, text)

    def test_beside_every_kind(self):
        for puzzle in KINDS:
            for line in ["sandwich row 1: 5", "thermometer: A1 A2 A3", "sum: 15", "prime: r1c1",
                         "frame 8: r1c1-r4c1", "line (1,1) (1,2): rising"]:
                self.refused(puzzle, line)

    def test_beside_a_sudoku(self):
        for line in ["diagonal", "ANTI-KNIGHT", "Sudoku X", "Killer Sudoku #12", "antiknigt",
                     "diagnol", "rul: diagonal", "Extra: anti king", "Type: jigsaw", "boxs: 2x2",
                     "non-consecutive", "Cells a knight's move apart must differ.", "r1c1=3",
                     "r1c1 + r1c2 = 5", "r1c1 > r1c2", "A1 < A2", "- arrow A1 A2 A3", "sum=5",
                     "top 2 1 3 2", "row 1 column 2 is even", "3: r1c1 r1c2", "rows: 3 0 5 2",
                     "regoins: " + "111222333" * 9]:
            with self.subTest(line):
                self.refused(SMALL, line)

    def test_a_condition_beside_a_sum(self):
        for line in ["T < W", "T>W", "TWO ≥ 800", "TWO is prime", "FOUR is not a square",
                     "Hint: the letter O stands for four", "O → 4"]:
            with self.subTest(line):
                self.refused(TWO, line)

    def test_beside_the_other_kinds(self):
        for puzzle, line in [(TWO, "Hint: O is 4"), (TWO, "T > 7"), (TWO, "W is not 3"),
                             (TWO, "In base 8"), (TWO, "Leading zeros allowed"),
                             (TWO, "rule: diagonal"), (CROSSWORD, "1A: Pet"),
                             (CROSSWORD, "circle r1c1"), (CROSSWORD, "lock: 1A 1D"),
                             (FILLIN, "keep letters: Ñ")]:
            with self.subTest(line):
                self.refused(puzzle, line)

    def test_text_between_a_puzzle_and_its_clues(self):
        for text in [f"{SMALL}Good luck\ncage 3: r1c1 r1c2\n", f"rule: diagonal\nMonday\n{SMALL}"]:
            done = run("count", "--format", "line", text=text)
            self.assertEqual(done.stdout.count("\n"), 1)
            self.assertIn("parts the sudoku from its clues", done.stderr)

    def test_only_the_nearer_puzzle_is_refused(self):
        good, = counts(SMALL)
        first, second = ["invalid", good], [good, "invalid"]
        for between, expected in [("sum: 5\n\n", first), ("\nsum: 5\n", second),
                                  ("sum: 5\n", first),
                                  ("\nsum: 5\n\n", first), ("\nKiller 2\n\n", second)]:
            self.assertEqual(counts(SMALL + between + SMALL), expected, between)


class Titles(unittest.TestCase):
    def test_they_stay_titles(self):
        for title in ["Sudoku", "Sudoku #12", "Difficulty: 3", "Date: 2024-05-01", "Week 12: 5 May",
                      "Puzzle 3: The end", "Time: 10:30", "The King's Challenge", "A is for Apple",
                      "Night and day", "Miller's tale", "Class 5A: Animals", "Clues: 24",
                      "Group: 2"]:
            for puzzle in KINDS:
                done = run("info", "--format", "json", text=f"{title}\n\n{puzzle}")
                self.assertEqual((done.returncode, done.stderr), (0, ""), title + puzzle)
                self.assertIn(f'"title":"{title}"', done.stdout)
        self.assertEqual(objects("info", text=f"Level=3\n{SMALL}")[0]["title"], "Level=3")

    def test_what_is_only_like_another_kind_s_clue(self):
        for title, puzzle in [("Rules: each letter is a digit", TWO), ("Irregular: verbs", FILLIN)]:
            self.assertEqual(objects("info", text=f"{title}\n\n{puzzle}")[0]["title"], title)
        self.assertEqual(counts("Numbers: 12, 34, 13, 24\n\n..\n..\n"), ["2"])

    def test_a_rule_that_the_puzzle_has_may_be_its_title(self):
        done = run("count", "--format", "json", text=f"Killer Sudoku 3\n{EMPTY}cage 3: r1c1 r1c2\n")
        self.assertEqual(done.stderr, "")
        self.assertIn('"title":"Killer Sudoku 3"', done.stdout)
        self.assertEqual(objects("info", text=f"Sandwich\n\n{CROSSWORD}")[0]["title"], "Sandwich")

    def test_a_mention_of_a_rule_gets_a_warning(self):
        for text in [f"Arrow of time\n{SUDOKU}", f"{SUDOKU} diagonal",
                     f"https://example.org/jigsaw.htm?bd={SUDOKU}"]:
            done = run("solve", "--format", "line", text=text)
            self.assertRegex(done.stdout, "^unique\t")
            self.assertRegex(done.stderr, "^<stdin>:1:1: warning: .* rule")

    def test_a_label_or_a_comment_is_the_way_out(self):
        for line in ["title: Diagonal", "# sum: 15"]:
            self.assertEqual(counts(f"{line}\n{SMALL}"), counts(SMALL))

    def test_a_header_may_name_cells(self):
        header = ",".join(f"r{cell // 9 + 1}c{cell % 9 + 1}" for cell in range(81))
        self.assertEqual(counts(f"{header}\n{','.join(SUDOKU)}\n"), ["1"])


class Details(unittest.TestCase):
    def test_a_hint_may_stand_above_its_sum(self):
        for text in [f"Hint: O=4\n{TWO}", f"Monday\nO = 4\n\n{TWO}", "O=4\n TWO\n+TWO\n----\nFOUR"]:
            self.assertEqual(lines("solve", text=text), [["unique", "734+734=1468;4=4"]], text)

    def test_the_usual_rule_for_zeros_may_be_stated(self):
        for text in [f"No leading zeros\n{TWO}", f"{TWO}No leading zeros.\n"]:
            self.assertEqual(counts(text), ["7"])

    def test_they_go_to_the_nearer_puzzle(self):
        for text, expected in [
                (f"{TWO}\nO=4\n{TWO}", ["7", "1"]), (f"{TWO}O=4\n\n{TWO}", ["1", "7"]),
                (f"{TWO}\nO=4\n\n{TWO}", ["1", "7"]), (f"O=4\n{TWO}O=9\n{TWO}", ["1", "0"]),
                (f"rule: diagonal\n{EMPTY}cage 3: r1c1 r1c2\n", ["8"]),
                (f"{TWO}rule: diagonal\n{EMPTY}", ["7", "48"])]:
            self.assertEqual(counts(text), expected, text)

    def test_a_word_grid_may_have_them_above(self):
        for puzzle, line in [(CROSSWORD, "circles: r1c1"), (CROSSWORD, "clue 1A: Pet"),
                             (FILLIN, "shaded: r1c1")]:
            self.assertEqual(objects("info", text=f"{line}\n{puzzle}"),
                             objects("info", text=f"{puzzle}\n{line}\n"))


class OnOneLine(unittest.TestCase):
    CODEWORD = "codeword: 1 2 3 4/# # # 5/# # # 5"
    FILLIN = ".../.#./... words: CAT,COW"
    SEARCH = "wordsearch: CATS/XDOG/UMEY/ZOOM words: cat"

    def read(self, text):
        return [each["puzzle"]["text"] for each in objects("info", text=text + "\n")]

    def test_it_is_read_with_the_lines_below(self):
        for puzzle, rest, forms in [
                (self.CODEWORD, " key: 1=Q 3=I", ["key: 1=Q 3=I", "1=Q 3=I", "\n1=Q\n3=I",
                                                  "Starter letters:\n1=Q, 3=I"]),
                (self.CODEWORD + " key: 1=Q", " 3=I", ["key: 3=I"]),
                (self.CODEWORD, "/# # # 6", ["# # # 6"]),
                (self.FILLIN, ",WIN,TEN", ["WIN,TEN", "WIN\nTEN", "\nWIN TEN"]),
                (self.FILLIN, ",WIN,TEN shaded: r1c1", ["WIN,TEN\nshaded: r1c1"]),
                (self.SEARCH, ",dog,emu", ["dog, emu", "\nwords: dog,emu"]),
                (self.SEARCH, ",dog,emu hidden: 7", ["dog\nemu\nhidden: 7"])]:
            whole = self.read(puzzle + rest)
            for form in forms:
                self.assertEqual(self.read(f"{puzzle}\n{form}"), whole, form)
                self.assertEqual(self.read(f"{puzzle}\n{form}\n{puzzle}{rest}"), whole * 2, form)

    def test_keys_may_stand_above(self):
        line = self.CODEWORD
        self.assertEqual(self.read(f"1=Q 3=I\n{line}\nkey: 1=C\n{line}"),
                         self.read(f"{line} key: 1=Q 3=I\n{line} key: 1=C"))

    def test_a_further_row_is_not_passed_over(self):
        for text in [".../.../...\n...", "# 4\\ 3\\/\\3 . ./\\4 . .\n\\3 . .",
                     f"{self.CODEWORD}\n5 1 2"]:
            self.assertEqual([row[0] for row in lines("count", text=text)], ["invalid"], text)

    def test_titles_and_other_puzzles_are_left_alone(self):
        for puzzle in [self.CODEWORD, self.FILLIN + ",WIN,TEN", self.SEARCH, "C../.../..."]:
            text = f"Pets\n{puzzle}\nBirds\n{puzzle}\n# 3\n{puzzle}\n{SUDOKU}\n{puzzle}\n{TWO}"
            self.assertEqual([each["title"] for each in objects("info", text=text)],
                             ["Pets", "Birds", "", "", "", ""], text)


if __name__ == "__main__":
    unittest.main()
