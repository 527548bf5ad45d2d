"""--timeout and Ctrl-C stop each verb. Promptness is judged by CPU time, whatever the load."""

import os
import random
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from command import CRUXEL, SANITIZED

TIMEOUT = 0.05
CPU_SECONDS = 3 if SANITIZED else 0.6

OPEN_GRID = "/".join(["." * 12] * 12)
EMPTY_SUDOKU = "." * 625
HARD_SUDOKU = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
PRODUCT = "base: 36\nABCDEFGH * IJKLMNOP = QRSTUVWXYZABCDEF"

ENDLESS = [
    ("solve", OPEN_GRID),
    ("solve", OPEN_GRID, "--improve", 100),
    ("solve", EMPTY_SUDOKU, "--all", "--format", "line"),
    ("solve", PRODUCT),
    ("count", OPEN_GRID),
    ("count", EMPTY_SUDOKU),
    ("count", "." * 81),
    ("count", PRODUCT),
    ("count", "." * 625, "--precision", 1),
    ("split", PRODUCT, "--parts", 10000),
    ("explain", OPEN_GRID),
    ("explain", PRODUCT),
    ("rate", PRODUCT),
    ("suggest", OPEN_GRID, "--slot", "1A"),
    ("generate", "sudoku", "--size", 36, "--level", "extreme"),
    ("generate", "sudoku", "--size", 16, "--variant", "killer,jigsaw", "-n", 10000),
    ("generate", "crossword", "--size", 31, "--min-score", 90),
    ("generate", "fillin", "--size", 31, "--min-score", 90),
    ("generate", "alphametic", "--total", "QQQQQQQQQQQQZ", "--addends", 4),
]


def start(*arguments):
    return subprocess.Popen([CRUXEL, *map(str, arguments)], stdin=subprocess.PIPE,
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def run_until(process, seconds):
    while process.poll() is None and cpu_seconds(process) < seconds:
        time.sleep(0.005)


class Stopping(unittest.TestCase):
    def assert_ends(self, process, codes):
        run_until(process, cpu_seconds(process) + CPU_SECONDS)
        process.kill()
        self.assertIn(process.wait(), codes, process.stderr.read())

    def assert_times_out(self, *arguments):
        with self.subTest(arguments), start(*arguments, "--timeout", TIMEOUT) as process:
            self.assert_ends(process, [3])

    def assert_interrupted(self, *arguments):
        with self.subTest(arguments), start(*arguments) as process:
            run_until(process, CPU_SECONDS / 10)
            self.assertIsNone(process.poll(), "it ended by itself")
            os.kill(process.pid, signal.SIGINT)
            self.assert_ends(process, [130, -signal.SIGINT])

    def assert_stops(self, *arguments):
        self.assert_times_out(*arguments)
        self.assert_interrupted(*arguments)

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_searching_rating_and_generating(self):
        for arguments in ENDLESS:
            self.assert_stops(*arguments, "--threads", 2)

    def test_printing(self):
        self.assert_stops("print", PRODUCT, "-o", self.folder / "out.pdf")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_loading_a_word_list(self):
        numbers = random.Random(1)
        some = "".join("".join(numbers.choices("αβγδέζηθ", k=6)) + "\n" for _ in range(1000))
        path = self.folder / "words.txt"
        path.write_text(some * 3000, encoding="utf-16")
        self.assert_stops("words", "*", "--words", path)
        self.assert_stops("solve", OPEN_GRID, "--words", path)

    def test_a_long_batch_is_interrupted(self):
        path = self.folder / "batch.txt"
        path.write_text(f"{HARD_SUDOKU}\n" * 200_000)
        for verb in ("solve", "rate", "explain", "info"):
            self.assert_interrupted(verb, path)
        self.assert_interrupted("generate", "sudoku", "-n", 10**9)

    def test_waiting_for_input_is_interrupted(self):
        with subprocess.Popen([CRUXEL, "count"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, bufsize=0) as process:
            process.stdin.write(b"TO+GO=OUT\n===\n")
            self.assertEqual(process.stdout.readline(), b"1 solution\n")
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(timeout=20), 130)


if __name__ == "__main__":
    unittest.main()
