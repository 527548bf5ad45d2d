"""`cruxel print` as a user runs it. Poppler reads the PDFs back."""

import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from command import run

EXAMPLES = Path("examples").resolve()
MINI = EXAMPLES / "mini.txt"
SUM = "SEND + MORE = MONEY"


def poppler(*arguments):
    return subprocess.run(arguments, capture_output=True, encoding="utf-8", check=True).stdout


def svg_texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall("{*}text")]


class Print(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.pdf = self.folder / "out.pdf"

    def pages(self, *arguments, text=""):
        done = run("print", *arguments, "-o", self.pdf, text=text)
        self.assertEqual(done.returncode, 0, done.stderr)
        return poppler("pdftotext", "-layout", self.pdf, "-").split("\f")[:-1]

    def test_other_verbs_print_by_the_ending_of_their_output(self):
        def printed(*arguments, code=0):
            done = run(*arguments, self.pdf)
            self.assertEqual((done.returncode, done.stdout), (code, ""), done.stderr)
            text = poppler("pdftotext", self.pdf, "-") if self.pdf.exists() else None
            self.pdf.unlink(missing_ok=True)
            return text

        self.assertIn("3. Sudoku", printed("generate", "sudoku", "-n", 3, "-o"))
        self.assertIn("Pet that purrs", printed("convert", MINI))
        self.assertIn("Answer", printed("solve", EXAMPLES / "crossword.txt", "-o"))
        words = self.folder / "words.txt"
        words.write_text("to\ngo\nout\n")
        self.assertIn("Answer", printed("generate", "alphametic", "--words", words, "--addends", 2,
                                        "-n", 99, "-o", code=1))
        self.assertIsNone(printed("solve", "A+A=A", "-o", code=1))
        self.assertIsNone(printed("count", SUM, "-o", code=2))

    def test_only_holes_are_black_in_a_loose_grid(self):
        def black_cells(middle):
            grid = "/".join(["ABCDE#####", middle + "#####", "HIJKL#####", "#" * 10])
            svg = ElementTree.fromstring(run("print", grid, "--to", "svg").stdout)
            return sum(box.get("width") == box.get("height") and not box.get("fill")
                       for box in svg.findall(".//{*}rect"))

        self.assertEqual([black_cells(row) for row in ("F###G", "F#M##", "F####")], [3, 1, 0])

    def test_a_worksheet_of_all_kinds(self):
        names = ["sudoku", "fillin", "alphametic", "mini"]
        sheet, key = self.pages(*(EXAMPLES / f"{name}.txt" for name in names), "--per-page", 4,
                                "--title", "Week 12", "--name-line", "--paper", "letter")
        for text in ("Week 12", "Name", "2. Fruit bowl", "5 letters", "MANGO", "Pet that purrs"):
            self.assertIn(text, sheet)
        self.assertRegex(sheet, r"1\. A first sudoku +(Easy|Medium|Hard)")
        self.assertIn("Answers", key)
        self.assertNotIn("Name", key)
        self.assertRegex(key, r"1 *0 *6 *5 *2")
        self.assertIn("612 x 792 pts", poppler("pdfinfo", self.pdf))
        fonts = poppler("pdffonts", self.pdf).splitlines()[2:]
        self.assertEqual({font.split()[-5] for font in fonts}, {"yes"})

    def test_a_submission_has_each_clue_beside_its_answer(self):
        self.assertRegex("".join(self.pages(MINI, "--layout", "submission")),
                         r"4 +What holds a collage together +GLUE")

    def test_every_kind_can_say_how_to_play(self):
        for example in EXAMPLES.glob("*.txt"):
            with self.subTest(example.name):
                plain, told = (" ".join(svg_texts(run("print", example, "--to=svg", *flag).stdout))
                               for flag in ([], ["--instructions"]))
                self.assertGreater(len(told.split()), len(plain.split()) + 10)

    def test_a_level_that_is_given_is_kept(self):
        self.assertIn("Extreme", self.pages(text=f"level: extreme\n{SUM}")[0])

    def test_a_grid_with_empty_cells_is_printed_as_it_stands(self):
        done = run("print", "--to", "svg", text="QZ.\n.#.\n...\n")
        self.assertIn("empty cells", done.stderr)
        self.assertLessEqual({"Q", "Z"}, set(svg_texts(done.stdout)))

    def test_one_refused_puzzle_leaves_the_old_file(self):
        self.pdf.write_text("old")
        for puzzle, code, cause in [("A + B = C", 1, "--allow-multiple"),
                                    ("A + B = A", 1, "no solution"), ("A + (B = C", 2, "")]:
            done = run("print", "-o", self.pdf, text=f"{SUM}\n{puzzle}\n")
            self.assertEqual(done.returncode, code)
            self.assertRegex(done.stderr, f":2:.*{cause}")
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["old"])
        self.assertEqual(len(self.pages("A + B = C", "--allow-multiple")), 2)

    def test_pictures_get_a_file_a_page(self):
        run("print", SUM, "-o", self.folder / "sum.png", "--paper", "4x6in", "--dpi", 50)
        files = sorted(self.folder.iterdir())
        self.assertEqual([path.name for path in files], ["sum-2.png", "sum.png"])
        self.assertEqual(struct.unpack(">II", files[0].read_bytes()[16:24]), (200, 300))

    def test_svg_keeps_any_text_as_text(self):
        title = '<b> & "Ω"'
        done = run("print", "--to", "svg", "--page", 2, "--title", f"{title}\t", text=SUM)
        self.assertLessEqual({title, "Answer"}, set(svg_texts(done.stdout)))

    def test_bad_usage_names_the_way_out(self):
        for options, hint in [([], "-o puzzle.pdf"), (["-o", "out.doc"], ".pdf"),
                              (["--to", "svg", "--paper", "6x9"], "6x9in"),
                              (["--to", "svg", "--paper", "1x9in"], "70"),
                              (["--to", "svg", "--margin", "5in"], "smaller --margin"),
                              (["--to", "svg", "--gutter", "wide"], "15mm"),
                              (["--to", "svg", "--page", 3], "last is page 2")]:
            done = run("print", SUM, *options, cwd=self.folder)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertRegex(done.stderr, re.escape(hint))
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
