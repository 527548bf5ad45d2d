"""Opens what cruxel writes with other programs: `npm ci --prefix tests/formats/readers`."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from command import run

READERS = Path(__file__).resolve().parent / "readers"
INSTALLED = shutil.which("node") and (READERS / "node_modules").is_dir()
PUZZLE = """title: Small talk
author: A. Setter
note: A note
#AT
AGE
TEN
clue 1A: Near
clue 3A: Era
clue 4A: Five, twice
clue 1D: Get on
clue 2D: Top score
clue 3D: By
"""
CONTENTS = {
    "errors": [],
    "title": "Small talk",
    "rows": [list("#AT"), list("AGE"), list("TEN")],
    "across": [[1, "Near"], [3, "Era"], [4, "Five, twice"]],
    "down": [[1, "Get on"], [2, "Top score"], [3, "By"]],
}


def open_with(reader, ending, text, change=bytes):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"puzzle.{ending}"
        run("convert", "-o", path, text=text)
        path.write_bytes(change(path.read_bytes()))
        done = subprocess.run(["node", READERS / "open.js", reader, path], capture_output=True,
                              encoding="utf-8", timeout=60)
    return json.loads(done.stdout) if done.returncode == 0 else {"errors": done.stderr}


@unittest.skipUnless(INSTALLED or os.environ.get("CRUXEL_REQUIRE_READERS"), "needs `npm ci`")
class Readers(unittest.TestCase):
    def test_each_reader_finds_the_puzzle(self):
        for reader, ending in [("xpuz", "puz"), ("xd", "puz"), ("xd", "jpz"), ("xd", "xd")]:
            with self.subTest(reader=reader, ending=ending):
                found = open_with(reader, ending, PUZZLE)
                self.assertEqual({key: found.get(key) for key in CONTENTS}, CONTENTS)

    def test_xpuz_finds_the_shape_of_an_ipuz(self):
        """It reads neither the solution nor the lists that the format names Across and Down."""
        found = open_with("xpuz", "ipuz", PUZZLE)
        self.assertEqual((found["title"], found["rows"][0]), ("Small talk", ["#", None, None]))

    def test_xpuz_checks_the_checksums(self):
        text = PUZZLE.replace("#AT", "#[AB]T").replace("talk", "café") + "circles: r2c2\n"
        self.assertEqual(open_with("xpuz", "puz", text)["errors"], [])
        spoilt = open_with("xpuz", "puz", text, lambda data: data.replace(b"Era", b"Ear"))
        self.assertIn("checksum", spoilt["errors"].lower())

    def test_rebus_and_circle(self):
        for ending in ("puz", "xd"):
            with self.subTest(ending):
                found = open_with("xd", ending, PUZZLE.replace("#AT", "#[AB]T") + "circles: r2c3\n")
                self.assertEqual(found["rows"][0], ["#", "AB", "T"])
                self.assertEqual(found["styles"], [[2, 3, {"background": "circle"}]])

    def test_bars(self):
        text = "ORB\nXAW\nEWE\nbars: r2c1R r2c2R\n" + "".join(
            f"clue {slot}: Text\n" for slot in ("1A", "4A", "1D", "2D", "3D"))
        for ending in ("jpz", "xd"):
            with self.subTest(ending):
                found = open_with("xd", ending, text)
                self.assertEqual(found["errors"], [])
                self.assertEqual(found["styles"], [[2, x, {"bar-left": "true"}] for x in (2, 3)])


if __name__ == "__main__":
    unittest.main()
