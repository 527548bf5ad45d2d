"""A book file, as a user prints it. Poppler reads the PDFs back."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from command import run
from server import Server

START = "cruxel-book: 1\nseed: 5\n"
BOOK = START + """title: Little grids
copyright: All mine
section: First
per-page: 2
puzzles: 5 4x4 sudoku
section: Second
per-page: 4
puzzles: 2 4x4 sudoku
puzzles: 1 5x5 calcudoku
puzzles: 1 4x4 calcudoku
"""


def poppler(*arguments):
    return subprocess.run(arguments, capture_output=True, encoding="utf-8", check=True).stdout


class BookFile(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.file, self.pdf = self.folder / "book.txt", self.folder / "book.pdf"

    def print(self, text, *options):
        self.file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return run("print", self.file, "-o", self.pdf, *options)

    def pages(self, text, *options):
        done = self.print(text, *options)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.warnings = done.stderr
        return poppler("pdftotext", "-layout", self.pdf, "-").split("\f")[:-1]

    def grids(self, text, *options):
        """The digits of each page of a book with one puzzle a page, and where they stand."""
        pages = self.pages(text, "--answers", "none", *options)
        return [re.search(r"Use 1 to 4\.(.*)\n *\d+\n$", page, re.DOTALL)[1].strip("\n")
                for page in pages if "Use 1 to 4" in page]

    def test_sections_start_on_the_right_where_the_contents_and_bookmarks_say(self):
        pages = self.pages(BOOK)
        self.assertEqual((len(pages) % 2, self.warnings), (0, ""))
        self.assertIn("Little grids", pages[0])
        self.assertIn("All mine", pages[1])
        outline = ElementTree.fromstring(poppler("pdftohtml", "-xml", "-stdout", "-i", self.pdf))
        bookmarks = {item.text: int(item.get("page")) for item in outline.findall("outline/item")}
        self.assertEqual(list(bookmarks), ["Contents", "First", "Second", "Answers"])
        for heading in ("First", "Second", "Answers"):
            number = int(re.search(rf"{heading} +(\d+)", pages[2])[1])
            self.assertEqual((number % 2, bookmarks[heading]), (1, number))
            self.assertEqual(pages[number - 1].split()[0], heading)
        self.assertEqual([pages[n].strip().splitlines()[0] for n in (5, 6)],
                         ["Little grids", "First"])

    def test_puzzles_and_answers_give_each_other_s_pages(self):
        pages = dict(enumerate(self.pages(BOOK, "--per-page", 1, "--answers-per-page", 2), 1))
        for puzzle in range(1, 10):
            asked, answered = [n for n in pages if re.search(rf"\b{puzzle}\. [A-Z]", pages[n])
                               and "How to play" not in pages[n]
                               and re.search(rf"^ *{puzzle}\. ", pages[n], re.MULTILINE)]
            self.assertIn(f"Answer on page {answered}\n", pages[asked])
            self.assertRegex(pages[answered], rf"{puzzle}\. \w+ +page {asked}\n")

    def test_the_page_of_rules_says_only_what_holds_for_all(self):
        pages = self.pages(BOOK)
        first, second = [n for n, page in enumerate(pages) if "How to play" in page or
                         "Solved example" in page]
        self.assertIn("Use 1 to 4", pages[first])
        self.assertNotIn("Use 1 to", pages[first + 1])
        self.assertNotIn("Use 1 to 5", pages[second])
        self.assertEqual(re.findall(r"Use 1 to \d", pages[second + 1]),
                         ["Use 1 to 5", "Use 1 to 4"])

    def test_an_example_is_in_its_own_language_and_gives_nothing_away(self):
        (self.folder / "words.txt").write_text("otter;Swims well\nstoat;Turns white\nrat;A pest")
        pages = self.pages(START + """section: A\npuzzles: 1 crossword --words words.txt
puzzles: 1 word search --words words.txt --hidden hello
section: B\nlanguage: es\npuzzles: 1 4x4 sudoku""")
        self.assertNotIn("example", "".join(pages))
        self.assertRegex("".join(pages), "(?s)Cómo.*Ejemplo resuelto")

    def test_a_seed_gives_one_book_on_any_threads(self):
        one = self.pages(BOOK, "--threads", 1)
        self.assertEqual(self.pages(BOOK, "--threads", 3), one)
        self.assertNotEqual(self.pages(BOOK, "--seed", 6), one)
        unseeded = self.pages(BOOK.replace("seed: 5\n", ""))
        seed = re.search(r"'(seed: \d+)'", self.warnings)[1]
        self.assertEqual(self.pages(BOOK.replace("seed: 5", seed)), unseeded)

    def test_a_recipe_keeps_its_puzzles_when_the_book_grows(self):
        few = self.grids(START + "section: A\nrules: no\npuzzles: 3 4x4 sudoku\n")
        more = self.grids(START + "section: B\npuzzles: 1 alphametic --doubly-true\n"
                          "section: Renamed\nrules: no\npuzzles: 5 4x4 sudoku\n")
        self.assertEqual([grid.split() for grid in more[:3]], [grid.split() for grid in few])

    def test_a_recipe_deals_a_long_list_out_among_its_word_searches(self):
        words = [f"{a}{b}{c}ow" for a in "bdgk" for b in "aeiou" for c in "lmn"]
        (self.folder / "words.txt").write_text("\n".join(words))
        text = START + "section: S\nrules: no\npuzzles: 3 word searches --words words.txt"
        for flags, times in ("", 1), (" --deal 0", 3):
            printed = "".join(self.pages(text + flags, "--answers", "none"))
            self.assertCountEqual(re.findall(r"\b[a-z]{3}ow\b", printed), words * times)

    def test_no_puzzle_comes_twice_in_files_or_recipes(self):
        (self.folder / "lists").mkdir()
        words = self.folder / "lists/words.txt"
        words.write_text("to\ngo\nout\nsend\nmore\nmoney\nbase\nball\ngames\n")
        made = run("generate", "alphametic", "--all", "--addends", 2, "--words", words,
                   "--format", "line").stdout.splitlines()
        self.assertGreaterEqual(len(made), 3)
        (self.folder / "lists/mine.txt").write_text(f"{made[0]}\n{made[0]}\n")
        book = (START + "words: lists/words.txt\naddends: 2\n"
                "section: A\nrules: no\npuzzles: 1 alphametic\n"
                "section: B\nrules: no\npuzzles: %d alphametics\nfile: lists/mine.txt\n")
        pages = [page for page in self.pages(book % (len(made) - 2)) if "Answer on" in page]
        sums = {re.sub(r"[\s\d]", "", page.split("starts with 0")[1]) for page in pages}
        self.assertEqual((len(pages), len(sums)), (len(made), len(made)))
        self.assertRegex(self.warnings, r"mine.txt:2:1: warning: the book already has this")
        done = self.print(book % (len(made) - 1))
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, rf"book.txt:10:10: only {len(made) - 2} of these")

    def test_it_is_read_as_people_save_and_type_it(self):
        plain = self.pages(BOOK)
        typed = (BOOK.replace("per-page:", "\tPer page :").replace("4x4 sudoku", "4x4, Sudokus ")
                 .replace("Little grids", "“Little grids”")
                 .replace("section:", "\n# Next\nSECTION:")
                 .replace("All mine", "All\n   mine").replace("\n", "\r\n"))
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            self.assertEqual(self.pages(typed.encode(encoding)), plain)

    def test_mistakes_get_their_line_column_and_cause(self):
        for text, place, cause in [
                ("titel: A", "3:1", "no key 'titel'"),
                ("Just words", "3:1", "not 'key: value'"),
                ("puzzles: 3 sudoku", "3:1", "belongs to a section"),
                ("title: A", "3:1", "has no section"),
                ("seed: 6", "3:7", "already been given, at line 2"),
                ("section: A\nsection: B", "3:1", "has no puzzles"),
                ("section: A\n  paper: a5", "4:3", "for the whole book"),
                ("section: A\nper-page: 5", "4:11", "1|2|4|6"),
                ("section: A\npuzzles: hard killers", "4:10", "how many"),
                ("section: A\npuzzles: 4 hard kilers", "4:17", "'kilers' is not"),
                ("section: A\npuzzles: 4 hard", "4:10", "no kind"),
                ("section: A\npuzzles: 4 easy hard sudoku", "4:17", "already been given"),
                ("section: A\npuzzles: 4 sudoku --output x", "4:19", "no option --output"),
                ("section: A\npuzzles: 4 sudoku --size 99", "4:26", "size"),
                ("section: A\npuzzles: 99999 sudoku", "4:10", "10000"),
                ("section: A\nfile: missing.txt", "4:7", "cannot read 'missing.txt'"),
                ("paper: huge\nsection: A\npuzzles: 1 sudoku", "3:8", "not a size")]:
            with self.subTest(text):
                done = self.print(START + text + "\n")
                self.assertEqual((done.returncode, self.pdf.exists()), (2, False))
                self.assertRegex(done.stderr, rf"book.txt:{place}: .*{re.escape(cause)}")
        self.assertIn("later cruxel", self.print("cruxel-book: 2\n").stderr)
        self.assertIn("printed alone", self.print(BOOK, "TO + GO = OUT").stderr)
        self.pages(START + "section: A\nhidden: CAT\npuzzles: 1 4x4 sudoku\n")
        self.assertIn("book.txt:4:9: warning: --hidden applies to none", self.warnings)

    def test_no_other_verb_reads_it_as_loose_puzzles(self):
        self.file.write_text(f"# Spring\n{START}section: A\npuzzle: TO + GO = OUT\n", "utf-16")
        done = run("solve", self.file)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("this is a book file", done.stderr)

    def test_puzzles_may_be_written_out(self):
        fillin = "  ....\n  .##.\n  .##.\n  ###.\n\n  PEAR\n  PIG\n  ROSE\n"
        own = f"{START}section: A\npuzzle:\n{fillin}\n# A comment\npuzzle: TO + GO = OUT\n"
        text = "".join(self.pages(own + "example: SEND + MORE = MONEY\n"))
        self.assertRegex(text, r"(?s)Solved example.*1\. Fill-in.*ROSE.*2\. Alphametic")
        self.assertNotIn("3. ", text)
        for lines, fault in [("puzzle:\n   title: A\n   A + $ = B\n", "book.txt:6:8: "),
                             ("puzzle: A + B = C\n", "book.txt:4:9: the puzzle has several"),
                             ("puzzle:\nrules: no\n", "book.txt:4:8: 'puzzle:' needs a puzzle"),
                             ("example: TO + GO = OUT\n", "the section has no puzzle"),
                             ("example: TO + GO = OUT\nexample: I + BB = ILL\n", "one example")]:
            self.assertIn(fault, self.print(f"{START}section: A\n{lines}").stderr)

    def test_a_request_may_have_recipes_but_names_no_file(self):
        mine = self.folder / "mine.txt"
        mine.write_text("TO + GO = OUT\n")
        with Server() as server:
            self.assertEqual(server.ask("/v1/print", {"input": BOOK}).body[:4], b"%PDF")
            for line in (f"file: {mine}", f"puzzles: 1 alphametic --words {mine}"):
                reply = server.ask("/v1/print", {"input": f"{START}section: A\n{line}\n"})
                self.assertEqual(reply.code, 422)
                self.assertIn(b"cannot name a file", reply.body)


if __name__ == "__main__":
    unittest.main()
