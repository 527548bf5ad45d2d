"""Generated fill-ins and crosswords, held against their rules."""

import random
import re
import tempfile
import unittest
from pathlib import Path

from command import SANITIZED, lines, objects, run

ANIMALS = ("otter badger rabbit heron weasel ferret robin stoat marten beaver hare toad newt "
           "adder bat cat rat").split()


def entries(rows):
    return [word for line in [*rows, *map("".join, zip(*rows))] for word in line.split("#")
            if len(word) > 1]


def is_connected(rows):
    left = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != "#"}
    edge = [left.pop()]
    for r, c in edge:
        for cell in {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} & left:
            left.remove(cell)
            edge.append(cell)
    return not left


class WithList(unittest.TestCase):
    def listing(self, words):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name, "words.txt")
        path.write_text("\n".join(words), encoding="utf-8")
        return ["--words", path, "--seed", 1]


class Fillins(WithList):
    def solved(self, text):
        results = lines("solve", text=text)
        for status, solution, *_ in results:
            self.assertEqual(status, "unique")
            self.assertTrue(is_connected(solution.split("/")))
        return results

    def test_all_the_words_and_a_hidden_one(self):
        options = ["generate", "fillin", *self.listing(ANIMALS), "--hidden", "Bear", "-n", 3,
                   "--size", "15x13"]
        text = run(*options, "--threads", 2).stdout
        self.assertEqual(text, run(*options, "--threads", 1, env={"CRUXEL_CPU": "scalar"}).stdout)
        self.assertEqual(len(self.solved(text)), 3)
        for _, solution, hidden in self.solved(text):
            rows = solution.split("/")
            self.assertEqual(sorted(entries(rows)), sorted(map(str.upper, ANIMALS)))
            self.assertTrue(len(rows) <= 13 and len(rows[0]) <= 15 and hidden == "BEAR")
        for info in objects("info", text=text):
            cells = [tuple(map(int, re.findall(r"\d+", name))) for name in info["shaded"]]
            self.assertEqual(cells, sorted(cells))

    def test_the_layout_is_steered_into_reading_order(self):
        names = "Emma Oliver Noah Ava Mia Liam Sophia Jose Zoe Amelia Ethan Anna Leo".split()
        text = run("generate", "fillin", *self.listing(names), "--hidden", "telephone", "-n", 4,
                   "--seed", 1).stdout
        infos = objects("info", text=text)
        self.assertEqual(len(infos), 4)
        for info in infos:
            cells = [tuple(map(int, re.findall(r"\d+", name))) for name in info["shaded"]]
            self.assertEqual(cells, sorted(cells))

    def test_every_given_letter_is_needed(self):
        words = self.listing(["banana", "bat", "cat", "rat", "mat", "an"])
        text = run("generate", "fillin", *words, "--format", "line").stdout
        self.solved(text)
        givens = [match.start() for match in re.finditer("[A-Z]", text)]
        self.assertTrue(givens)
        for at in givens:
            self.assertEqual(lines("solve", text=f"{text[:at]}.{text[at + 1:]}")[0][0], "multiple")

    def test_a_long_list_gets_letters_until_no_search_is_needed(self):
        numbers = list(map(str, random.Random(1).sample(range(10000, 100000), 200)))
        text = run("generate", "fillin", *self.listing(numbers)).stdout
        solution = self.solved(text)[0][1]
        self.assertEqual(sorted(entries(solution.split("/"))), sorted(numbers))
        self.assertIn("nodes: 0,", run("solve", "--stats", "--threads", 1, text=text).stderr)
        info = objects("info", text=text)[0]
        self.assertGreater(info["crossing_count"], 1.3 * len(numbers))
        self.assertLess(info["given_count"], 0.7 * len(numbers))

        easy = run("generate", "fillin", *self.listing(numbers), "--level", "easy").stdout
        self.assertEqual(self.solved(easy)[0][1], solution)
        self.assertEqual(objects("rate", text=easy)[0]["level"], "easy")

    def test_what_cannot_be_done_is_named(self):
        options = ["generate", "fillin", *self.listing(["otter", "heron", "puff"])]
        done = run(*options)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("no place for puff", done.stderr)
        done = run(*options, "--drop-unplaced")
        self.assertIn("puff", done.stderr)
        self.solved(done.stdout)
        self.assertIn("no Z, only 1 of the 2 Ns", run(*options, "--hidden", "zonne").stderr)

    def test_dense_words_and_numbers(self):
        text = run("generate", "fillin", "--size", "9x7", "--hidden", "jazz", "--seed", 1).stdout
        _, solution, hidden = self.solved(text)[0]
        self.assertEqual((len(solution), hidden), (69, "JAZZ"))
        for base, digits in [(10, "0-9"), (2, "01")]:
            text = run("generate", "fillin", "--numbers", "--base", base, "--size", 9, "--seed", 1,
                       "--notation", "rules").stdout
            self.assertRegex(self.solved(text)[0][1], f"^[{digits}#/]+$")

    def test_twenty_have_twenty_patterns(self):
        for options in (["--size", 9], ["--size", 11, "--numbers"]):
            made = lines("generate", "fillin", "--seed", 1, "-n", 20, *options)
            self.assertEqual(len({re.sub(r"\w", ".", line.split()[0]) for line, in made}), 20)

    def test_dense_grids_are_steered_to_their_level(self):
        cases = [["hard"], ["expert", "--numbers", "--size", 11],
                 ["extreme", "--numbers", "--size", 11], ["extreme"]]
        for level, *options in cases[1:2] if SANITIZED else cases:
            text = run("generate", "fillin", "--seed", 1, "--level", level, *options).stdout
            self.assertEqual(lines("rate", text=text)[0][1], level)

    def test_a_grid_that_english_words_cannot_make_extreme_is_refused(self):
        for options in ["--size", 15], ["--style", "american"]:
            done = run("generate", "fillin", "--level", "extreme", *options)
            self.assertEqual(done.returncode, 2)
            self.assertIn("use --style british --size 19", done.stderr)

    def test_levels(self):
        for level in ["easy", "hard"]:
            text = run("generate", "fillin", "--numbers", "--base", 4, "--size", 9, "--seed", 1,
                       "--level", level).stdout
            self.assertEqual(lines("rate", text=text)[0][1], level)


class Crosswords(WithList):
    def grid(self, *options):
        rows = lines("generate", "crossword", "--seed", 1, *options)[0][0].split("/")
        blocks, words = [cell == "#" for cell in "".join(rows)], entries(rows)
        self.assertEqual(blocks, blocks[::-1])
        self.assertTrue(is_connected(rows))
        self.assertTrue(min(map(len, words)) >= 3 and len(set(words)) == len(words))
        return rows, words

    def test_american(self):
        cases = [(5, []), (8, []), (15, ["HALFMOON", "MILKYWAY", "ECLIPSE"])]
        for size, themes in cases[:2] if SANITIZED else cases:
            rows, words = self.grid("--size", size, *(f"--theme={theme}" for theme in themes))
            self.assertEqual(sum(map(len, words)), 2 * len(re.findall("[A-Z]", "".join(rows))))
            self.assertTrue(len(rows) == size and len(words) <= 78 and set(themes) <= set(words))

    def test_british(self):
        for size in [9, 10]:
            rows, words = self.grid("--size", size, "--style", "british", "--theme", "comet",
                                    "--theme", "orbit")
            self.assertLessEqual({"COMET", "ORBIT"}, set(words))
            for lines_ in [rows, list(map("".join, zip(*rows)))]:
                padded = ["#" * size, *lines_, "#" * size]
                for above, line, below in zip(padded, padded[1:], padded[2:]):
                    unchecked = "".join("u" if a == b == "#" != cell else " "
                                        for a, cell, b in zip(above, line, below))
                    self.assertNotIn("uu", unchecked)

    def test_no_word_comes_with_its_plural(self):
        count = 2 if SANITIZED else 12
        for fill, in lines("generate", "crossword", "--size", 11, "-n", count, "--seed", 1):
            words = set(entries(fill.split("/")))
            self.assertFalse({word + "S" for word in words if word[-1] != "S"} & words)

    def test_themes_are_locked(self):
        text = run("generate", "crossword", "--size", 7, "--theme", "Planets", "--seed", 1).stdout
        self.assertRegex(text, r"locked: \d+A\n")
        self.assertIn("PLANETS", lines("solve", "--refill", "all", text=text)[0][1])

    def test_themes_that_cannot_be_paired(self):
        for themes, cause in [(["comet", "planets"], r"comet \(5 letters\) and planets \(7"),
                              (["moon"], "odd length"), (["a" * 16], "16 letters"),
                              (["moon", "Moon"], "twice"), (["R2D2", "C3PO"], "cross the 2 of")]:
            done = run("generate", "crossword", *(f"--theme={theme}" for theme in themes))
            self.assertEqual(done.returncode, 2)
            self.assertRegex(done.stderr, cause)

    def test_classroom(self):
        clues = ["sea otter;Floats on its back", "heron;Grey wader", "newt;Pond dweller"]
        text = run("generate", "crossword", *self.listing(clues)).stdout
        self.assertRegex(text, r"clue \d+[AD] \(3,5\): Floats on its back")
        solution = objects("info", text=text)[0]["solution"]
        self.assertEqual(sorted(entries(solution.split("/"))), ["HERON", "NEWT", "SEAOTTER"])


if __name__ == "__main__":
    unittest.main()
