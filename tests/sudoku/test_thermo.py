"""A thermometer through every verb, as the proof that one file makes a whole constraint."""

import json
import tempfile
import unittest
from pathlib import Path

from command import lines, objects, run

EMPTY = "kind: sudoku\n" + "....\n" * 4
ROW = EMPTY + "thermo: r1c1-r1c4\n"
UNIQUE = ROW + "thermo: r3c2 r3c1 r3c4 r3c3\nthermo: r2c1 r2c2\nthermo: r2c3 r2c4\n"
SOLUTION = "1234341221434321"


class Thermo(unittest.TestCase):
    def test_a_full_row_leaves_one_naming_of_the_values(self):
        self.assertEqual(lines("count", text=ROW), [[str(288 // 24)]])
        self.assertEqual(lines("solve", text=UNIQUE), [["unique", SOLUTION]])

    def test_no_kernel_passes_over_it(self):
        for size in (9, 16):
            blank = "kind: sudoku\n1" + "." * (size - 1) + "\n" + ("." * size + "\n") * (size - 1)
            (status, reason), = lines("solve", text=blank + "thermo: r1c2 r1c1")
            self.assertEqual(status, "none")
            self.assertIn("the 1 in r1c1 is too low", reason)

    def test_one_that_is_too_long_has_no_solution(self):
        nine = "kind: sudoku\n" + ".........\n" * 9
        snake = " ".join(f"r{row}c1-r{row}c9" for row in range(1, 10))
        for text in (EMPTY + "thermo: r1c1-r1c4 r2c4", nine + "thermo: " + snake):
            (status, reason), = lines("solve", text=text)
            self.assertEqual(status, "none")
            self.assertIn("but there are only", reason)

    def test_ranges_run_either_way_and_read_back(self):
        first, = objects("info", text=EMPTY + "Thermometer: R4C4-R2C2, r2c1-r1c1")
        self.assertIn("thermo: r4c4 r3c3 r2c2 r2c1 r1c1\n", first["puzzle"]["text"])
        self.assertEqual(objects("info", text=json.dumps(first)), [first])

    def test_check_names_the_cells_that_fall(self):
        result, = objects("check", ROW, "2143341212344321")
        self.assertEqual(result["status"], "wrong")
        self.assertIn("thermometer at r1c1", result["reason"])
        self.assertEqual(lines("check", UNIQUE, SOLUTION), [["correct"]])

    def test_explain_and_rate_use_it(self):
        result, = objects("explain", text=UNIQUE)
        self.assertIn("r2c1 has 1 cell after it on a thermometer, so it is at most 3.",
                      result["steps"][0]["sentence"])
        self.assertEqual(lines("rate", text=UNIQUE), [["1.5", "easy"]])

    def test_parts_keep_it(self):
        parts = run("split", "--parts", 3, text=ROW).stdout
        counts = run("count", "--format", "json", text=parts).stdout
        self.assertEqual(lines("merge", text=counts), [["12"]])

    def test_info_gives_all_that_it_takes_to_draw_it(self):
        result, = objects("info", text=ROW)
        self.assertEqual(result["constraints"][-1]["cells"], ["r1c1", "r1c2", "r1c3", "r1c4"])
        self.assertEqual({shape["type"] for shape in result["shapes"]}, {"circle", "line"})
        self.assertIn("rise from its bulb", result["rule_text"])
        self.assertIn(["thermo_count", "1"], lines("info", text=ROW))

    def test_a_label_beside_it_says_how_it_is_aligned(self):
        result, = objects("info", text=f"{ROW}\ncage 3: r2c1 r2c2\n")
        labels = [shape for shape in result["shapes"] if shape["type"] == "text"]
        self.assertEqual([(label["text"], label["align"]) for label in labels], [("3", "left")])

    def test_it_is_printed_and_never_lost_in_silence(self):
        with tempfile.TemporaryDirectory() as folder:
            run("print", UNIQUE, "-o", Path(folder, "page.svg"), "--answers", "none")
            page = Path(folder, "page.svg").read_text()
        for part in ("Thermo sudoku", "<circle", "bulb"):
            self.assertIn(part, page)
        for ending in ("ipuz", "sdm", "csv"):
            done = run("convert", "--to", ending, text=ROW.replace("....", "1...", 1))
            self.assertIn("becomes another puzzle", done.stderr)
        self.assertEqual(run("convert", "--format", "line", text=ROW).returncode, 2)


if __name__ == "__main__":
    unittest.main()
