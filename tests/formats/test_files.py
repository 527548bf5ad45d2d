"""Files as other programs write them, and what each format keeps of a puzzle."""

import io
import json
import struct
import tempfile
import unittest
import zipfile
from pathlib import Path

from command import lines, objects, run

PLAIN = """kind: crossword
title: Café <b> & R&B
author: A. Setter
copyright: © 2026
note: First line
note: Second line
[CO]AT
AGE
TEN
circles: r2c2
clue 1A: "Layer" ~ of paint
clue 4A: 1 < 2 &amp; more
clue 5A:
clue 1D: Jacket
clue 2D: Era
clue 3D: X
"""
RICH = """kind: crossword
~ΩAR
B.#E
I[$]NS
bars: r3c2R
circles: r1c3
shaded: r3c1 r3c2
revealed: r2c1
clue 1A 4A (3,2): Linked
clue 3A:
clue 5A: Plain
clue 3D:
clue down "x" r1c2 r3c4: Loose
"""
SUDOKU = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
SOLVED = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"


def as_text(data):
    return run("convert", "--format", "text", text=data)


def checksum(data, total=0):
    for byte in data:
        total = ((total >> 1 | total << 15) + byte) & 0xFFFF
    return total


def puz(solution, strings, version=b"1.3", state=0, unlocked=0):
    """A 3x3 with six clues and no checksums."""
    header = struct.pack("<2x12s10x4s2xH12xBBHHH", b"ACROSS&DOWN", version, unlocked, 3, 3, 6, 1,
                         state)
    return header + solution + b"-" * 9 + b"\0".join(strings) + b"\0"


def scrambled(letters, key):
    for cut in key:
        letters = [(letter - 65 + key[at % 4]) % 26 + 65 for at, letter in enumerate(letters)]
        letters = letters[cut:] + letters[:cut]
        half = len(letters) // 2
        riffled = [letter for pair in zip(letters[half:], letters[:half]) for letter in pair]
        letters = riffled + letters[2 * half:]
    return bytes(letters)


def transposed(cells):
    return cells[0::3] + cells[1::3] + cells[2::3]


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


class Files(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def save(self, text, ending, verb="convert"):
        """The file's bytes, and the warnings."""
        path = self.folder / f"out.{ending}"
        done = run(verb, "-o", path, text=text)
        self.assertEqual(done.returncode, 0, done.stderr)
        return path.read_bytes(), done.stderr

    def assert_refused(self, data, cause):
        done = run("convert", "-o", self.folder / "refused.ipuz", text=data)
        self.assertEqual(done.returncode, 2)
        self.assertIn(cause, done.stderr)
        self.assertEqual(list(self.folder.glob("*refused*")), [])


class RoundTrips(Files):
    def test_every_format_keeps_a_plain_crossword(self):
        for ending in ("puz", "ipuz", "jpz", "xd", "puz.txt"):
            with self.subTest(ending):
                data, warnings = self.save(PLAIN, ending)
                done = as_text(data)
                self.assertEqual((done.stdout, warnings, done.stderr), (PLAIN, "", ""))

    def test_a_grid_of_one_row_keeps_its_clue(self):
        for row in ("CAT", "1A.B"):
            text = f"kind: crossword\n{row}\nclue 1A: Pet\n"
            self.assertEqual(as_text(self.save(text, "json")[0]).stdout, text)

    def test_ipuz_and_jpz_keep_everything(self):
        whole = RICH.replace("clue 3D:\n", "clue 1D:\nclue 2D:\nclue 3D:\n")
        for ending in ("ipuz", "jpz"):
            with self.subTest(ending):
                data, warnings = self.save(RICH, ending)
                self.assertEqual((as_text(data).stdout, warnings), (whole, ""))

    def test_each_loss_is_warned_of(self):
        losses = ["linked", "x down", "bars", "shading", "outside", "revealed"]
        for ending, lost in [("xd", losses[:2]), ("puz", losses[1:]), ("puz.txt", losses[1:])]:
            with self.subTest(ending):
                data, warnings = self.save(RICH, ending)
                self.assertEqual([loss for loss in losses if loss in warnings], lost)
                text = as_text(data).stdout
                self.assertIn("ΩAR\nB.#E\nI[$]NS\n", text)
                self.assertIn("clue 1A: Linked (3,2)" if ending == "xd" else "clue 1A:\n", text)

    def test_puz_is_version_2_only_when_it_must_be(self):
        self.assertEqual(self.save("title: “€”\nAB\nCD\n", "puz")[0][0x18:0x1B], b"1.3")
        self.assertEqual(self.save("title: π\nAB\nCD\n", "puz")[0][0x18:0x1B], b"2.0")

    def test_filling_a_file_keeps_its_clues(self):
        for ending in ("puz", "ipuz", "jpz", "xd"):
            with self.subTest(ending):
                part = self.save("CAT\n...\n...\nclue 1A: Pet\nclue 1D: Soon\n", ending)[0]
                found = objects("info", text=self.save(part, ending, "solve")[0])[0]
                self.assertEqual(found["empty_count"], 0)
                self.assertEqual([clue["text"] for clue in found["clues"] if clue["text"]],
                                 ["Pet", "Soon"])

    def test_sudoku_formats(self):
        for ending in ("sdm", "csv", "sdk", "ipuz"):
            with self.subTest(ending):
                data = self.save(f"title: A, \"B\"\n{SUDOKU}\n", ending)[0]
                self.assertEqual(lines("solve", text=data), [["unique", SOLVED]])
        self.assertEqual(self.save(f"{SUDOKU}\n" * 2, "csv", "solve")[0].decode(),
                         "puzzle,solution,title,level,rating\n" + f"{SUDOKU},{SOLVED},,,\n" * 2)

    def test_sudoku_variants(self):
        text = ("kind: sudoku\n1...\n....\n....\n...4\nregions: AAABCABBCCDBCDDD\n"
                "rule: diagonal\ncage 5: r1c2 r1c3\n")
        self.assertEqual(as_text(self.save(text, "ipuz")[0]).stdout, text)
        self.assertIn("another puzzle", self.save(text, "sdm")[1])

    def test_a_format_refuses_another_kind(self):
        done = run("convert", "SEND + MORE = MONEY", "-o", self.folder / "sum.puz")
        self.assertEqual((done.returncode, list(self.folder.iterdir())), (2, []))


class AsFound(Files):
    def test_puz_with_junk_legacy_text_colons_and_wrong_checksums(self):
        strings = [b"\x93Caf\xe9\x94", b"", b"", *b"a b c d e f".split(), b""]
        done = as_text(b"HTTP junk\r\n" + puz(b":ATAGETEN", strings) + b"\r\n")
        self.assertIn("title: “Café”\n#AT\nAGE\nTEN\nclue 1A: a\nclue 3A: d\n", done.stdout)
        self.assertIn("checksums", done.stderr)

    def test_scrambled_puz(self):
        letters = transposed(b"SEATENORE")
        locked = transposed(scrambled(letters, [7, 2, 9, 4]))
        data = puz(locked, [b""] * 10, state=4, unlocked=checksum(letters))
        self.assertEqual(objects("info", text=data)[0]["solution"], "SEA/TEN/ORE")

    def test_ipuz_with_either_origin(self):
        for origin in (0, 1):
            cells = [[column + origin, 1 + origin] for column in (1, 2)]
            document = {
                "clues": {"Across:Quick": [{"number": "3", "cells": cells, "clue": "<i>I</i>t"}]},
                "dimensions": {"width": "3", "height": "2"},
                "styles": {"ring": {"shapebg": "circle"}},
                "puzzle": [[None, "1", {"cell": "2", "style": "ring"}], ["#", "3", "0"]],
                "solution": [[None, "a", {"value": "S"}], [None, "I", 0]],
                "kind": ["http://ipuz.org/crossword#1"],
            }
            self.assertEqual(as_text(f"ipuz({json.dumps(document)});".encode("utf-16")).stdout,
                             "kind: crossword\n~AS\n#I.\ncircles: r1c3\nclue 3A html: <i>I</i>t\n")

    def test_zipped_jpz(self):
        xml = self.save(PLAIN, "jpz")[0].replace("é".encode(), b"&eacute;")
        data = zipped({"readme.txt": "Hello", "puzzle.xml": xml})
        self.assertEqual(as_text(data).stdout, PLAIN)
        self.assert_refused(data[:-30], "cut short")
        self.assert_refused(zipped({"sheet.xml": "<sheet/>"}), "save it as CSV")

    def test_xml_in_its_declared_encoding(self):
        for encoding, title in [("ISO-8859-2", "Łódź"), ("KOI8-R", "Ёж"), ("Shift_JIS", "表紙"),
                                ("windows-1252", "“€”"), ("UTF-16", "π")]:
            xml = self.save(f"title: {title}\nAB\nCD\n", "jpz")[0].decode()
            data = xml.replace("UTF-8", encoding).encode(encoding)
            self.assertEqual(objects("info", text=data)[0]["title"], title)
        self.assert_refused(xml.replace("UTF-8", "Klingon"), "declared encoding, Klingon")

    def test_xd_without_headings(self):
        text = ("Title: Old\nRebus: 1=ST\nSpecial: shaded\n\n\n  1a\n  O#\n\n\n"
                "A1. {/Abbr./} ~ STA\n\nD1. Half ~ STO\nD1 ^Hint: no\n\n\nA note\n")
        self.assertEqual(as_text(text.replace("\n", "\r\n")).stdout,
                         "kind: crossword\ntitle: Old\nnote: A note\n[ST]A\nO#\nshaded: r1c2\n"
                         "clue 1A html: <i>Abbr.</i>\nclue 1D: Half\n")

    def test_text_formats_cut_short(self):
        for ending in ("xd", "puz.txt"):
            data = self.save(PLAIN, ending)[0]
            for part in (b"TEN", b"Jacket", b"Era"):
                with self.subTest(ending=ending, part=part):
                    self.assert_refused(data[:data.index(part)], "")
        self.assert_refused(self.save(RICH, "xd")[0].partition(b"</style>")[0], "cut short")

    def test_opensudoku(self):
        saved = "version: 1\n" + "".join(f"{digit}|-|{int(given == '0')}|"
                                         for given, digit in zip(SUDOKU, SOLVED))
        xml = f'<opensudoku><name>Set</name><game data="{SUDOKU}"/><game data="{saved}"/>'
        first, second = (found["puzzle"]["text"] for found in
                         objects("solve", text=xml + "</opensudoku>"))
        self.assertEqual(first.replace("Set 1", "Set 2"), second)
        self.assert_refused(xml, "cut short")

    def test_a_long_collection_keeps_its_order_on_many_threads(self):
        games = f'<game data="{SUDOKU}"/>' * 3000
        found = objects("solve", "--threads", 4, text=f"<opensudoku><name>N</name>{games}"
                                                      "</opensudoku>")
        self.assertEqual([each["puzzle"]["text"].split("\n")[1] for each in found],
                         [f"title: N {number}" for number in range(1, 3001)])
        self.assert_refused(f'<opensudoku>{games}<game data="1"/></opensudoku>', "81 digits")

    def test_a_sudoku_that_the_notation_cannot_hold_is_refused(self):
        plain = {"kind": ["http://ipuz.org/sudoku#1"], "puzzle": [[0] * 4] * 4}
        for more, cause in (
                ({"charset": "ABCa"}, "among the symbols twice"),
                ({"charset": "AB#D"}, "cannot be a symbol"),
                ({"cages": [{"cells": [[0, 0], [0, 0]]}]}, "r1c1 is in this cage twice"),
                ({"cages": [{"cells": []}]}, "no cells"),
                ({"cages": [{"cells": [[0, 0]], "value": 10000}]}, "from 1 to 9999"),
                ({"kind": ["http://ipuz.org/sudoku/hypersudoku#1"], "puzzle": [[0] * 5] * 5},
                 "no room for the windows")):
            self.assert_refused(json.dumps({**plain, **more}), cause)

    def test_a_file_takes_clues_and_serves_as_an_attempt(self):
        self.save("CAT\nAGE\nTEN\n", "ipuz")
        (self.folder / "clues").write_text("4A\tEra\n")
        path = self.folder / "out.ipuz"
        done = run("convert", path, "--clues", self.folder / "clues", "--format", "text")
        self.assertIn("clue 4A: Era", done.stdout)
        self.assertEqual(lines("check", path, path), lines("check", path, "CAT/AGE/TEN"))

    def test_limits(self):
        self.assert_refused('{"a":' + "[" * 101, "limit of 100")
        self.assert_refused("<crossword-compiler>" + "<a>" * 101, "limit of 100")
        self.assert_refused('<!DOCTYPE crossword-compiler [<!ENTITY a "b">]><a/>', "DOCTYPE")
        self.assert_refused(zipped({"puzzle.xml": b" " * (17 << 20)}), "limit of 16 MiB")
        self.assert_refused(puz(b"CATAGETEN", [b"\xe9" * (9 << 20)] + [b""] * 9), "limit of 16 MiB")
        self.assert_refused('<crossword-compiler><crossword><grid width="129" height="1"/>'
                            "</crossword></crossword-compiler>", "limit is 128")

    def test_unknown_rules_are_refused(self):
        kinds = ["http://ipuz.org/sudoku#1", "http://ipuz.org/sudoku/greaterthansudoku#1"]
        self.assert_refused(json.dumps({"kind": kinds, "puzzle": [[0] * 4] * 4}), "not known")


if __name__ == "__main__":
    unittest.main()
