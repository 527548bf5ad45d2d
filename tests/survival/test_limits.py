"""Input past a limit is refused quickly, in little memory, with a message that names the limit."""

import io
import itertools
import json
import resource
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from command import CRUXEL, SANITIZED
from puzzles import SUDOKU

MIB = 1 << 20
MEMORY_CAP = 128 * MIB
CPU_SECONDS = 20 if SANITIZED else 2

IPUZ = {"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"]}
JPZ = ('<?xml version="1.0"?><crossword-compiler><rectangular-puzzle><crossword>{}</crossword>'
       "</rectangular-puzzle></crossword-compiler>")


def capped(*arguments, text=b"", stdin=None, memory=MEMORY_CAP):
    def set_caps():
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        if not SANITIZED:  # a sanitizer reserves terabytes of addresses
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))

    data = None if stdin else text if isinstance(text, bytes) else text.encode()
    return subprocess.run([CRUXEL, *map(str, arguments), "--threads", "1"], input=data,
                          stdin=stdin, capture_output=True, preexec_fn=set_caps, timeout=200)


def rows(row, count):
    return (row + "\n") * count


def zipped(size):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("puzzle.xml", JPZ.format(" " * size))
    return file.getvalue()


def puz(width, height):
    head = b"\0\0ACROSS&DOWN\0" + bytes(10) + b"1.3\0" + bytes(16)
    return head + bytes([width, height, 0, 0, 1, 0, 0, 0]) + b"A" * 2 * width * height + bytes(4)


class Limits(unittest.TestCase):
    def refused(self, limit, *arguments, **how):
        with self.subTest(arguments=arguments, text=how.get("text", "")[:60]):
            done = capped(*arguments, **how)
            message = done.stderr.decode()
            self.assertEqual(done.returncode, 2, message)
            self.assertIn(limit, message)

    def accepted(self, *arguments, **how):
        done = capped(*arguments, **how)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def test_a_batch_is_larger_than_the_memory(self):
        count = 20_000 if SANITIZED else 500_000
        output = self.accepted("solve", "--format", "line", text=rows(SUDOKU, count),
                               memory=32 * MIB)
        self.assertEqual(output.count(b"unique\t"), count)

    def test_the_size_of_a_puzzle(self):
        size = 17 * MIB
        for text in ("." * size, "A+" * (size // 2), "note: " + "a" * size + "\nA+B=C",
                     json.dumps({**IPUZ, "title": "a" * size}), JPZ.format(" " * size),
                     '{"index":1,"kind":"' + "a" * size, zipped(size)):
            self.refused("16 MiB", "info", text=text)

    def test_a_line_that_never_ends(self):
        with subprocess.Popen("tr '\\0' a < /dev/zero", shell=True, stdout=subprocess.PIPE) as tr:
            self.refused("16 MiB", "solve", stdin=tr.stdout)

    def test_the_sides_of_a_word_grid(self):
        self.accepted("info", text=rows("." * 128, 128))
        huge = {"dimensions": {"width": 10**9, "height": 10**9}, "puzzle": [[0]]}
        for text in (rows("." * 129, 3), rows("...", 129), rows("." * 1000, 1000),
                     "/".join(["..."] * 129), rows("." * 129, 3) + "\ncat\ncow\n", puz(255, 255),
                     json.dumps({**IPUZ, **huge}),
                     JPZ.format('<grid width="99999" height="99999"/>'),
                     "Title: Wide\n\n\n" + rows("A" * 129, 3) + "\n\nA1. A ~ " + "A" * 129):
            self.refused("128", "info", text=text)
        for kind in ("crossword", "fillin"):
            self.refused("outside the limits", "generate", kind, "--size", "129x129")

    def test_a_fillin_of_nearly_the_most_words(self):
        words = ["".join(letters) for letters in itertools.product("ABCDEFG", repeat=5)][:16000]
        rules = [f"H{slot}(1),V{slot}(2)" for slot in range(1, 8001)]
        done = capped("solve", "--timeout", 0.1, text="\n".join([*rules, "", *words]))
        self.assertEqual(done.returncode, 3, done.stderr)

    def test_the_side_of_a_sudoku(self):
        self.accepted("info", text=rows("1" + " ." * 35, 36))
        self.refused("36", "solve", text=rows("1" + " ." * 48, 49))
        self.refused("36", "solve", "--kind", "sudoku", text="." * 49 ** 2)
        self.refused("36", "generate", "sudoku", "--size", 49)

    def test_a_word_list(self):
        letters = [chr(0x4E00 + number) for number in range(65)]
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "words.txt")
            path.write_text("\n".join(letters[:64]), encoding="utf-8")
            self.accepted("words", "?", "--words", path)
            path.write_text("\n".join(letters), encoding="utf-8")
            self.refused("64", "words", "?", "--words", path)
            path.write_text(rows("at", 21_000_000))
            self.refused("20 million", "words", "?", "--words", path)

    def test_an_alphametic(self):
        self.refused("36", "solve", "A+B=C", "--base", 37)
        self.refused("36", "solve", text="base: 37\nA+B=C")
        self.accepted("solve", text=f"{'A' * 1000}+{'B' * 1000}={'C' * 1000}")
        self.refused("1,000", "solve", text="A" * 1001 + "+B=C")
        self.accepted("info", text="+".join(itertools.repeat("AB", 99_999)) + "=CDEFGHI")
        self.refused("100,000", "solve", text="+".join(itertools.repeat("AB", 100_000)) + "=C")
        self.refused("100,000", "solve", text=rows("+ AB", 100_001) + "----\n  CD")

    def test_nesting(self):
        self.accepted("solve", text="(" * 100 + "A" + ")" * 100 + "+B=C")
        for depth in (101, 100_000):
            lists = "[" * depth + "]" * depth
            for text in ("(" * depth + "A" + ")" * depth + "+B=C",
                         json.dumps(IPUZ)[:-1] + ', "notes": ' + lists + "}",
                         '{"index": 1, "kind": "sudoku", "puzzle": ' + lists + "}",
                         JPZ.format("<a>" * depth + "</a>" * depth)):
                self.refused("100", "info", text=text)


if __name__ == "__main__":
    unittest.main()
