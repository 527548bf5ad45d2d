"""Codewords through the command, held against a brute force that tries every key."""

import itertools
import random
import re
import tempfile
import unittest
from pathlib import Path

from command import lines, objects, run
from server import Server

SMALL = "kind: codeword\n1 2 3 #\n2 # 4 #\n5 4 6 7\nkey: 1=C\n"
SOLVED = "CAT#/A#O#/BOWL"
LEVELS = ["easy", "medium", "hard", "expert", "extreme"]
CODED = Path("tests/fuzz/inputs/nested-files/coded-jpz").read_text()


def entries_of(rows):
    found = []
    for line in [*rows, *zip(*rows)]:
        runs = [list(cells) for is_open, cells in itertools.groupby(line, "#".__ne__) if is_open]
        found += [cells for cells in runs if len(cells) > 1]
    return found


def text_of(rows, key):
    pairs = " ".join(f"{number}={letter}" for number, letter in key.items())
    return "kind: codeword\n" + "".join(" ".join(row) + "\n" for row in rows) + f"key: {pairs}\n"


def read(text):
    rows = [line.split() for line in text.splitlines() if line and ":" not in line]
    return rows, dict(re.findall(r"(\d+)=(\w)", text))


def spell(rows, key):
    return "/".join("".join(key.get(cell, "#" if cell == "#" else ".") for cell in row)
                    for row in rows)


def brute_force(rows, given, words, alphabet):
    numbers = sorted({cell for row in rows for cell in row} - {"#"})
    entries = entries_of(rows)
    keys = (dict(zip(numbers, order)) for order in itertools.permutations(alphabet, len(numbers)))
    return [key for key in keys if given.items() <= key.items()
            and all("".join(map(key.get, entry)) in words for entry in entries)]


def random_puzzle(rng, alphabet):
    """Every number is in an entry."""
    while True:
        numbers = [str(number) for number in rng.sample(range(1, 65), rng.randint(2, 6))]
        width = rng.randint(2, 4)
        rows = [[rng.choice(numbers) if rng.random() < 0.7 else "#" for _ in range(width)]
                for _ in range(rng.randint(1, 4))]
        used = {cell for entry in entries_of(rows) for cell in entry}
        if used and used | {"#"} >= {cell for row in rows for cell in row}:
            starters = rng.sample(sorted(used), min(len(used), rng.choice([0, 0, 1, 2])))
            return rows, {number: rng.choice(alphabet) for number in starters}


class WithWords(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.few = self.listing("cat cab tow bowl dog".split())

    def saved(self, text):
        path = self.folder / f"{len(list(self.folder.iterdir()))}.txt"
        path.write_text(text)
        return path

    def listing(self, words):
        return ["--words", self.saved("".join(word + "\n" for word in words))]


class AgainstBruteForce(WithWords):
    def test_every_verb_agrees(self):
        statuses, techniques = set(), set()
        # A Greek list has no spare letters, as one in A to Z does.
        for seed, (alphabet, density) in enumerate([("ABCDE", 0.45), ("ΑΒΓΔΕ", 0.7),
                                                    ("ABCDEF", 0.15), ("ΑΒΓΔΕΖ", 0.6)]):
            rng = random.Random(seed)
            words = {"".join(word) for size in (2, 3, 4)
                     for word in itertools.product(alphabet, repeat=size) if rng.random() < density}
            options = self.listing(sorted(words))
            puzzles = [random_puzzle(rng, alphabet) for _ in range(100)]
            keys = [brute_force(rows, key, words, alphabet) for rows, key in puzzles]
            text = "===\n".join(text_of(*puzzle) for puzzle in puzzles)
            self.assertEqual(lines("count", *options, text=text), [[str(len(k))] for k in keys])
            self.assertCountEqual(
                [line[1:] for line in lines("solve", "--all", *options, text=text)
                 if line[0] == "solved"],
                [[spell(rows, key), str(index)]
                 for index, ((rows, _), found) in enumerate(zip(puzzles, keys), 1)
                 for key in found])

            for (_, given), found, told in zip(puzzles, keys,
                                               objects("explain", *options, text=text)):
                deduced = {mark["place"]: mark["value"]
                           for step in told["steps"] for mark in step["sets"]}
                self.assertEqual(told["status"], ["none", "ok", "multiple"][min(len(found), 2)])
                self.assertTrue(all(deduced.items() <= key.items() for key in found), told)
                if len(found) == 1:
                    self.assertEqual({**given, **deduced}, found[0])
                statuses.add(told["status"])
                techniques |= {step["technique"] for step in told["steps"]}

            tries = [rng.choice(found) if found and rng.random() < 0.5 else
                     {cell: rng.choice(alphabet) for row in rows for cell in row if cell != "#"}
                     for (rows, _), found in zip(puzzles, keys)]
            attempts = self.saved("".join(spell(rows, key) + "/" * (len(rows) == 1) + "\n"
                                          for (rows, _), key in zip(puzzles, tries)))
            verdicts = lines("check", "-", attempts, *options, text=text)
            self.assertEqual([line[0] for line in verdicts],
                             ["correct" if key in found else "wrong"
                              for key, found in zip(tries, keys)])
        self.assertEqual(statuses, {"none", "ok", "multiple"})
        self.assertGreaterEqual(techniques, {"only word", "crossing", "trial", "search"})

    def test_threads_and_parts_count_alike(self):
        text = "codeword: 1 2 3/4 # #/5 # #"
        words = [line[0] for line in lines("words", "???", "--all", "--min-score", 80)]
        count = sum(a[0] == b[0] and len(set(a + b)) == 5 for a in words for b in words)
        options = self.listing(words)
        self.assertEqual(lines("count", text, "--threads", 3, *options), [[str(count)]])
        run("split", text, "--parts", 4, "-o", self.folder / "parts", *options)
        parts = [int(lines("count", part, *options)[0][0])
                 for part in (self.folder / "parts").iterdir()]
        self.assertEqual((len(parts), sum(parts)), (4, count))


class Reading(WithWords):
    def test_the_spellings_of_one_puzzle(self):
        line = run("convert", "--format", "line", text=SMALL).stdout
        self.assertEqual(line, "codeword: 1 2 3 #/2 # 4 #/5 4 6 7 key: 1=C\n")
        for text in [SMALL, line, run("convert", "--format", "json", text=SMALL).stdout,
                     "kind: codeword\nPuzzle 12\n1,2,3,#\n2\t#\t4\t#\n# a remark\n5 4 6 07\n\n"
                     "Key: c = 1\nkey: 1=C, 2=A\n",
                     SMALL.replace("key:", "\n"), SMALL.replace("key:", "\nGiven letters:"),
                     SMALL.replace("\n", "\n\n"), "kind: codeword\n1,2,3,\n2,,4,\n5,4,6,7",
                     "kind: codeword\n|1|2|3|#|\n|--|--|\n|2| |4| |\n|5|4|6|7|",
                     SMALL.replace("\nkey", " key"), SMALL.replace("key: 1=C", "\nC=1"),
                     SMALL.replace("key: ", "\nStarter letters\n"),
                     SMALL.replace("key: ", "Given:\n"),
                     "kind: codeword\n1=C\n\n1 2 3 #\n2 # 4 #\n5 4 6 7",
                     "kind: codeword\n1 2 3 # / 2 # 4 # / 5 4 6 7\n"]:
            self.assertEqual(lines("solve", *self.few, text=text), [["unique", SOLVED]], text)

    def test_a_blank_line_does_not_split_a_square(self):
        rows = ["1 2 3 #\n", "2 # 4 #\n", "5 4 6 7\n", "# # # #\n"]
        for at in 1, 2, 3:
            text = "".join(["kind: codeword\n", *rows[:at], "\n", *rows[at:], "key: 1=C"])
            self.assertEqual(lines("solve", *self.few, text=text), [["unique", SOLVED + "/####"]])

    def test_a_kind_line_starts_another_puzzle(self):
        keyless = SMALL.replace("key: 1=C\n", "")
        self.assertEqual(lines("solve", *self.few, text=f"{keyless}{keyless}\n{keyless}"),
                         [["unique", SOLVED]] * 3)

    def test_each_puzzle_keeps_its_own_key(self):
        for text in ["1 2 3\nkey: 3=T\n\n1 2 3\nkey: 3=G", "3=T\n1 2 3\n\n3=G\n1 2 3",
                     "Set 1a\n1 2 3\n3=T\n\nSet 1b\n1 2 3\n3=G"]:
            words = self.listing(["cat", "dog"])
            self.assertEqual([each[1][:3] for each in
                              lines("solve", "--kind", "codeword", *words, text=text)],
                             ["CAT", "DOG"], text)

    def test_an_empty_field_is_a_block(self):
        for rows in ["1\t2\t3\t\n\t2\t4\t5", "1,2,3,\n,2,4,5", "\t1;2;3;\n\t;2;4;5;"]:
            self.assertEqual(run("convert", "--format", "line", text="kind: codeword\n" + rows)
                             .stdout, "codeword: 1 2 3 #/# 2 4 5\n")

    def test_a_row_may_start_with_a_block_or_be_all_blocks(self):
        text = "kind: codeword\n# # # #\n# 1 2 3\n# # # #\nkey: 3=T\n"
        self.assertEqual(lines("solve", *self.few, text=text), [["unique", "####/#CAT/####"]])

    def test_a_fault_has_its_place_and_cause(self):
        for old, new, message in [
                ("2 # 4 #", "2 # 4", "3:1: row 2 has 3 cells, but the rows above it have 4"),
                ("2 # 4", "2 # x", "3:5: r2c3 has 'x'"), ("1 2 3", "1 2 three", "2:5: r1c3 has"),
                ("6 7", "6 0", "4:7: r3c4 has '0'"), ("6 7", "6 65", "4:7: r3c4 has '65'"),
                ("1=C", "9=C", "5:6: the grid has no number '9'"),
                ("1=C", "1=C 1=D", "5:10: 1 is given as both C and D"),
                ("1=C", "1=CA", "5:6: 1 must stand for one letter"),
                ("key: 1=C", "\n1 is C", "6:1: expected a number and its letter"),
                ("1=C", "1=C\n\n2:A", "7:1: expected a number and its letter"),
                *[("key: 1=C", "\n" + pairs, "6:1: expected a number and its letter")
                  for pairs in ["1C 2A", "1C", "C1, A2", "(1) C", "C is 1", "Starters 1=C"]],
                ("key: 1=C", "\nGiven: 1C", "6:8: expected a number and its letter"),
                ("1 2 3 #", "1C 2A\n\n1 2 3 #", "2:1: expected a number and its letter"),
                ("5 4", "\n5 4", "4:1: a blank line parts the rows"),
                ("1=C", "1 C", "5:6: expected a number and its letter"),
                ("6 7\n", "# 7\n", "4:7: the 7 at r3c4 is in no entry")]:
            done = run("solve", *self.few, text=SMALL.replace(old, new))
            self.assertEqual(done.returncode, 2, new)
            self.assertIn(message, done.stderr)

    def test_no_solution_has_its_reason(self):
        for old, new, reason in [("1=C", "1=X", "no word fits r1c1-Across (X 2 3)"),
                                 ("6 7", "6 6", "no word fits r3c1-Across (5 4 6 6)"),
                                 ("1=C", "1=C 7=c", "the key has C for both 1 and 7"),
                                 ("1=C", "1=D", "no key makes every entry a word")]:
            (status, said), = lines("solve", *self.few, text=SMALL.replace(old, new))
            self.assertEqual((status, said[:len(reason)]), ("none", reason))

    def test_a_language_has_its_own_letters(self):
        text = "kind: codeword\nlanguage: nl\n1 2 3\nkey: 2=ij\n"
        self.assertEqual(lines("solve", *self.listing(["wijn", "won"]), text=text),
                         [["unique", "WĲN"]])

    def test_a_coded_jpz(self):
        self.assertEqual(run("convert", "--to", "txt", text=CODED).stdout,
                         "kind: codeword\ntitle: Ring\n1 2 3\n4 # 4\n5 6 7\nkey: 2=A\n")
        for old, new, message in [(' number="3"', "", "r1c3 of this coded puzzle has no number"),
                                  ('number="3"', 'number="1"', "1 is given as both C and T"),
                                  ('number="2"', 'number="2" right-bar="true"', "r1c2 has a bar")]:
            self.assertIn(message, run("info", text=CODED.replace(old, new)).stderr)


class Attempts(WithWords):
    def test_check(self):
        for attempt, status, reason in [
                (SOLVED, "correct", ""),
                (run("solve", *self.few, text=SMALL).stdout, "correct", ""),
                ("2=A 3=T 4=O 5=B 6=W 7=L", "correct", ""),
                (SMALL + "key: 2=A\n", "incomplete", "6 cells are empty, from the 3 at r1c3"),
                ("CAT#/O#.#/....", "wrong", "r2c1 has O, but 2 is already A"),
                ("DOG#/.#.#/....", "wrong", "r1c1 has D, but 1 is already C"),
                ("2=A 7=A", "wrong", "2 and 7 are both A"),
                ("2=U 3=T", "wrong", "r1c1-Across (CUT) is not in the word list"),
                ("CATS/A#O#/BOWL", "wrong", "r1c4 should be a block")]:
            found, = objects("check", "-", self.saved(attempt), *self.few, text=SMALL)
            self.assertEqual((found["status"], found.get("reason", "")), (status, reason), attempt)

    def test_only_what_every_solution_has_is_deduced(self):
        told, = objects("explain", "codeword: 1 2 3/ key: 1=C", *self.few)
        self.assertEqual((told["status"], [step["sentence"] for step in told["steps"]]), (
            "multiple", ["CAT and CAB fit r1c1-Across (C 2 3), and in each of them 2 is A"]))

    def test_a_hint_starts_from_the_attempt(self):
        def hint(attempt):
            told, = objects("explain", "--next", "--attempt", attempt, *self.few, text=SMALL)
            return told["status"], [step["sentence"] for step in told["steps"]]

        self.assertEqual(hint("2=A 3=T 4=O 5=B 6=W"),
                         ("ok", ["only BOWL fits r3c1-Across (B O W 7), so 7 is L"]))
        self.assertEqual(hint("2=A 3=B"), ("wrong", ["3 is not B"]))


class Generating(WithWords):
    def test_each_level_has_every_letter_familiar_words_and_no_starter_to_spare(self):
        familiar = {line.split(";")[0] for line in Path("data/english.txt").read_text().split("\n")
                    if re.search(r"^[A-Z]+;(4[5-9]|[5-9]\d);\d+(;\d+)?$", line)}
        for rank, level in enumerate(LEVELS):
            made, = objects("generate", "codeword", "--level", level, "--seed", rank)
            text, grid = made["puzzle"]["text"], made["solution"].split("/")
            rows, key = read(text)
            self.assertEqual(len(set(made["solution"]) - set("#/")), 26)
            self.assertEqual((len(grid), {row[1::2] for row in grid[1::2]}), (13, {"#" * 6}))
            self.assertLessEqual({"".join(entry) for entry in entries_of(grid)}, familiar)
            self.assertEqual(lines("solve", text=text), [["unique", made["solution"]]])
            self.assertEqual(lines("rate", text=text), [[f"{made['rating']:.1f}", level]])
            fewer = "===\n".join(text_of(rows, {n: key[n] for n in key if n != gone})
                                 for gone in key)
            for rated in objects("rate", text=fewer) if key else []:
                self.assertTrue(rated.get("level") not in LEVELS[:rank + 1]
                                or rated["hardest"] == "search", rated)

    def test_names_and_contractions_are_words_but_not_familiar_ones(self):
        for word, score in ("JOHN", 0), ("ISNT", 0), ("YOURE", 0), ("JOIN", 1):
            text = text_of(["12345"[:len(word)]], dict(enumerate(word, 1)))
            self.assertEqual(lines("count", text=text), [["1"]])
            self.assertEqual(lines("count", "--min-score", 31, text=text), [[str(score)]])

    def test_no_smaller_set_of_starters_would_do(self):
        words = self.listing(line[0] for line in lines("words", "*", "--all", "--min-score", 80)
                             if len(line[0]) <= 7)
        made, = objects("generate", "codeword", "--size", 7, "--seed", 2, *words)
        rows, key = read(made["puzzle"]["text"])
        answer = dict(zip(sum(rows, []), made["solution"].replace("/", "")))
        del answer["#"]
        others = "===\n".join(text_of(rows, dict(pairs))
                              for pairs in itertools.combinations(answer.items(), len(key) - 1))
        self.assertGreater(len(key), 1)
        self.assertFalse({line[1] for line in lines("rate", *words, text=others)} & set(LEVELS[:2]))

    def test_a_seed_gives_the_same_puzzles_everywhere(self):
        options = ["generate", "codeword", "--size", "11x9", "--seed", 5, "-n", 2]
        self.assertEqual(run(*options, "--threads", 1).stdout,
                         run(*options, "--threads", 3, env={"CRUXEL_CPU": "scalar"}).stdout)

    def test_too_few_words(self):
        done = run("generate", "codeword", "--seed", 1, "--size", 5, *self.few)
        self.assertEqual(done.returncode, 2)
        self.assertIn("found no fill for a 5x5 grid", done.stderr)


class Elsewhere(WithWords):
    def test_the_print_has_numbers_starters_key_and_alphabet(self):
        run("print", "-o", self.folder / "out.svg", "--answers", "none", *self.few, text=SMALL)
        texts = re.findall(r">([^<>]+)</text>", (self.folder / "out.svg").read_text())
        self.assertEqual([texts.count(text) for text in ["2", "7", "C", "A", "Z"]], [3, 2, 3, 1, 1])

    def test_the_server(self):
        with Server() as server:
            made, = server.ask("/v1/generate", {"kind": "codeword", "seed": 1}).json["results"]
            solved, = server.ask("/v1/solve", {"input": made["puzzle"]["text"]}).json["results"]
        self.assertEqual((solved["status"], solved["solution"], len(solved["key"])),
                         ("unique", made["solution"], 26))


if __name__ == "__main__":
    unittest.main()
