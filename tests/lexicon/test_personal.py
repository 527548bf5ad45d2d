"""The personal word list: changing it, and where it does and does not apply."""

import os
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

from command import lines, run
from server import Server

HEADER = "# cruxel personal word list, version 1\n"
GRID = "CA./.#./BOY"


class Personal(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(mock.patch.dict(os.environ, XDG_CONFIG_HOME=str(self.folder / "config")))
        del os.environ["CRUXEL_PERSONAL"]
        self.file = self.folder / "config/cruxel/personal.txt"

    def change(self, *arguments):
        done = run("personal", *arguments)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_scores_and_bans_last_until_they_are_forgotten(self):
        self.assertEqual(run("personal").stdout, HEADER)
        self.change("score", 99, "zorb ball", "cat")
        self.change("ban", "Cot", "CAT")
        self.assertEqual(self.file.read_text(), HEADER + "zorb ball;99\nCot;ban\nCAT;ban\n")
        self.assertEqual(run("personal", "list").stdout, self.file.read_text())
        self.assertEqual(run("personal", "path").stdout, f"{self.file}\n")
        self.assertEqual(lines("words", "zorbball"), [["ZORBBALL", "99"]])
        self.assertEqual(lines("words", "c[ao]t"), [])
        self.assertEqual(lines("words", "cat", "--prefer", "cat"), [["CAT", "100"]])
        self.assertEqual(len(lines("words", "c[ao]t", "--no-personal")), 2)
        self.assertEqual(len(lines("words", "c[ao]t", env={"CRUXEL_PERSONAL": ""})), 2)
        self.change("forget", "cat", "ZORB-BALL")
        self.assertEqual([word for word, _ in lines("words", "c[ao]t")], ["CAT"])
        self.assertEqual(lines("words", "zorbball"), [])

    def test_importing_replaces_words_and_keeps_the_rest(self):
        self.change("ban", "emu", "gnu")
        other = self.folder / "other.txt"
        other.write_text(HEADER + "EMU;10\nyak;5\n\nemu;70", encoding="utf-8-sig", newline="\r\n")
        self.change("import", other)
        self.assertEqual(self.file.read_text(), HEADER + "gnu;ban\nyak;5\nemu;70\n")

    def test_an_import_is_kept_as_utf8_however_it_was_saved(self):
        other = self.folder / "other.txt"
        for encoding, newline in [("utf-16", "\r\n"), ("cp1252", "\r\n"), ("utf-8", "\r")]:
            other.write_text("cafés;70\nemu;ban\n", encoding=encoding, newline=newline)
            self.change("import", other)
            self.assertEqual(self.file.read_bytes().decode(), HEADER + "cafés;70\nemu;ban\n")
            self.change("forget", "cafés", "emu")

    def test_a_file_from_a_spreadsheet_is_read_and_tidied(self):
        self.change("ban", "emu")
        self.file.write_text(f'"{HEADER.strip()}",,\n"zorb, the ball",70,\n,,\ncat\tBAN\n'
                             '"# pets",\nready, set; 12\n"a;b";"9"\n')
        self.assertEqual(lines("words", "zorbtheball"), [["ZORBTHEBALL", "70"]])
        self.assertEqual(lines("words", "cat"), [])
        self.change("forget", "ab")
        self.assertEqual(self.file.read_text(),
                         HEADER + "zorb, the ball;70\n\ncat;BAN\n# pets\nready, set;12\n")
        self.file.write_text("cat,50,60\n")
        self.assertEqual(run("words", "cat").returncode, 2)

    def test_a_long_list_is_imported(self):
        other = self.folder / "other.txt"
        other.write_text("".join(f"w{number};50\n" for number in range(50000)))
        for _ in range(2):
            self.change("import", other)
        self.assertEqual(self.file.read_text(), HEADER + other.read_text())

    def test_changes_made_at_once_all_count(self):
        words = [f"word{letter}" for letter in "abcdef"]
        with ThreadPoolExecutor(len(words)) as pool:
            list(pool.map(lambda word: self.change("ban", word), words))
        self.assertCountEqual(self.file.read_text().split()[7:], [f"{word};ban" for word in words])

    def test_a_bad_change_leaves_the_file_alone(self):
        self.change("ban", "emu")
        for arguments in (["score", 101, "cat"], ["score", "cat"], ["ban"], ["ban", "a;b"],
                          ["ban", "?!"], ["forget", "emu", "cat"], ["import", self.folder / "no"],
                          ["burn", "cat"], ["score", 5, "a" * 200], ["list", "cat"]):
            self.assertEqual(run("personal", *arguments).returncode, 2, arguments)
        self.assertEqual(self.file.read_text(), HEADER + "emu;ban\n")
        self.assertEqual(list(self.file.parent.iterdir()), [self.file])

    def test_a_bad_file_is_named_and_never_rewritten(self):
        self.change("ban", "emu")
        for text, cause in ((HEADER + "emu;ban\ncat;high\n", "personal.txt:3:1: 'cat;high'"),
                            (HEADER.replace("1", "2"), "later cruxel")):
            self.file.write_text(text)
            for arguments in (["words", "cat"], ["personal", "ban", "dog"]):
                done = run(*arguments)
                self.assertEqual(done.returncode, 2)
                self.assertIn(cause, done.stderr)
            self.assertEqual(self.file.read_text(), text)
            self.assertEqual(run("solve", "SEND + MORE = MONEY").returncode, 0)

    def test_parts_and_checkpoints_leave_it_out_unless_it_is_named(self):
        (everyone_s,), = lines("count", GRID)
        self.change("ban", "cat")
        (own,), = lines("count", GRID)
        self.assertLess(int(own), int(everyone_s))
        for options, total in (([], everyone_s), (["--personal", self.file], own)):
            cut = run("split", GRID, "--parts", 3, *options)
            self.assertEqual("note:" in cut.stderr, not options)
            counts = run("count", "--format", "json", text=cut.stdout).stdout
            self.assertEqual(lines("merge", text=counts), [[total]])
            self.assertEqual(lines("count", GRID, "--checkpoint", self.folder / "state", *options),
                             [[total]])
        self.assertIn("--personal", run("count", "--no-personal", text=cut.stdout).stderr)

    def test_puzzles_with_their_own_words_and_codewords_are_still_solved(self):
        self.change("ban", "cat")
        self.change("score", 90, "cub")
        own = self.folder / "own.txt"
        own.write_text("cat\n")
        self.assertEqual(lines("solve", "...", "--kind", "fillin", "--words", own),
                         [["unique", "CAT"]])
        self.assertEqual(lines("solve", text="kind: codeword\n1 2 3\nkey: 1=C 2=A 3=T\n")[0][0],
                         "unique")

    def test_the_server_does_not_read_it(self):
        self.change("ban", "cat")
        with Server() as server:
            self.assertEqual(len(server.ask("/v1/words", {"pattern": "cat"}).json["results"]), 1)
            self.assertEqual(server.ask("/v1/personal", {}).code, 404)


if __name__ == "__main__":
    unittest.main()
