"""Word searches through the command, held against a plain search of every line of the grid."""

import math
import random
import re
import tempfile
import unittest
from pathlib import Path

from command import lines, objects, run

SMALL = "kind: wordsearch\nCATS\nXDOG\nUMEY\nZOOM\n\ncat\ndog\nemu\n"
ANSWER = "CAT:r1c1-r1c3 DOG:r2c2-r2c4 EMU:r3c3-r3c1"
STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
FORWARDS, DIAGONAL = {(0, 1), (1, 0)}, {(1, 1), (-1, 1)}
LEVELS = {"easy": FORWARDS, "medium": FORWARDS | DIAGONAL,
          "hard": FORWARDS | DIAGONAL | {(0, -1), (-1, 0)}, "expert": set(STEPS),
          "extreme": set(STEPS) - FORWARDS}
ANIMALS = """OTTER BADGER HERON RABBIT SQUIRREL HEDGEHOG WEASEL ROBIN BEAVER MOLE FOX OWL STOAT
    NEWT ADDER TROUT SALMON FALCON DEER TOAD""".split()
RULES = re.sub(r"#.*|!\S+", "", (Path(__file__).parents[2] / "data/excluded.txt").read_text())
EXCLUDED = re.findall("[A-Z]+", RULES.upper())


def places(rows, words):
    """For each word, the lists of cells that spell it. A palindrome's cells count once."""
    found = {word: {} for word in words}
    longest = max(map(len, words))
    for row, column in ((r, c) for r in range(len(rows)) for c in range(len(rows[0]))):
        for down, right in STEPS:
            text, cells, r, c = "", [], row, column
            while 0 <= r < len(rows) and 0 <= c < len(rows[0]) and len(text) < longest:
                text, cells, r, c = text + rows[r][c], [*cells, (r, c)], r + down, c + right
                if text in found:
                    found[text].setdefault(frozenset(cells), cells)
    return {word: list(each.values()) for word, each in found.items()}


def leftovers(rows, used):
    return "".join(letter for r, row in enumerate(rows) for c, letter in enumerate(row)
                   if (r, c) not in used)


def generate(words, *options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text(words if isinstance(words, str) else "\n".join(words))
        return run("generate", "wordsearch", "--words", path, "--seed", 1, *options)


def grids_in(text):
    return [[line.split() for line in puzzle.strip().split("\n\n")[0].splitlines()
             if ":" not in line] for puzzle in text.split("===\n")]


class Solving(unittest.TestCase):
    def test_random_grids_agree_with_a_plain_search(self):
        chance = random.Random(1)
        cases = []
        for _ in range(300):
            width, letters = chance.randint(1, 5), chance.choice(["AB", "ABCD", "ДЖЯ1"])
            rows = ["".join(chance.choices(letters, k=width)) for _ in range(chance.randint(1, 5))]
            words = sorted({"".join(chance.choices(letters, k=chance.randint(1, 4)))
                            for _ in range(chance.randint(1, 3))})
            cases.append((rows, words))
        text = "===\n".join("\n".join(["kind: wordsearch", *rows, "", *words, ""])
                            for rows, words in cases)
        counts, solved = lines("count", text=text), lines("solve", text=text)
        for (rows, words), [count], result in zip(cases, counts, solved, strict=True):
            found = places(rows, words)
            expected = math.prod(map(len, found.values()))
            self.assertEqual(int(count), expected, (rows, words))
            self.assertEqual(result[0], ["none", "unique", "multiple"][min(expected, 2)])
            if expected == 1:
                ends = [f"{word}:" + "-".join(f"r{r + 1}c{c + 1}" for r, c in (cells[0], cells[-1]))
                        for word, [cells] in found.items()]
                used = {cell for [cells] in found.values() for cell in cells}
                self.assertEqual(result[1:], [" ".join(ends), leftovers(rows, used)])
        self.assertEqual({result[0] for result in solved}, {"none", "unique", "multiple"})

    def test_every_solution_is_listed_once(self):
        listed = lines("solve", "--all", text="kind: wordsearch\nABA\nBAB\n\nab\naba")
        found = places(["ABA", "BAB"], ["AB", "ABA"])
        self.assertEqual(len({each[1] for each in listed}), len(found["AB"]) * len(found["ABA"]))

    def test_a_count_too_large_to_hold_is_refused(self):
        text = "kind: wordsearch\n" + "AAAAAAAAAAAA\n" * 12 + "\n"
        text += ",".join("A" * length for length in range(1, 13))
        self.assertEqual(lines("solve", text=text)[0][0], "multiple")
        self.assertIn("more solutions than the limit", run("count", text=text).stderr)

    def test_missing_words_are_named(self):
        self.assertEqual(lines("solve", text=SMALL + "yak\nhot dog"),
                         [["none", "YAK and HOTDOG are not in the grid"]])
        self.assertEqual(lines("solve", text=SMALL + "yak: an ox\nzoo: a park"),
                         [["none", "YAK is not in the grid"]])

    def test_check(self):
        for attempt, verdict in [
                (ANSWER, "correct"), (ANSWER + "\tSXYZOOM", "correct"),
                ("r3c1-r3c3, dog: r2c2-r2c4\nCat R1C1-R1C3", "correct"),
                (run("solve", text=SMALL).stdout, "correct"),
                (ANSWER + "\tSXY", "wrong.*left over"),
                ("CAT:r1c1-r1c3", "incomplete.*DOG and EMU"),
                ("CAT:r1c1-r1c4", "wrong.*does not spell CAT"),
                ("CAT:r1c1-r2c3", "wrong.*not a straight line"),
                ("ZOO:r4c1-r4c3", "wrong.*ZOO is not in the list"),
                ("CAT:r1c1-r1c5", "invalid.*'r1c5' is no cell"), ("cat dog", "invalid")]:
            self.assertRegex(" ".join(lines("check", SMALL, "-", text=attempt)[0]), "^" + verdict)

    def test_explain_and_rate(self):
        steps = objects("explain", text=SMALL)[0]["steps"]
        self.assertEqual(" ".join("{place}:{value}".format(**step["sets"][0]) for step in steps),
                         ANSWER)
        hint, = objects("explain", "--next", "--attempt", "r1c1-r1c3", text=SMALL)[0]["steps"]
        self.assertEqual(hint["places"], ["r2c2", "r2c3", "r2c4"])
        self.assertEqual(objects("explain", "--attempt", "r1c1-r2c2", text=SMALL)[0]["status"],
                         "wrong")
        self.assertEqual(lines("rate", text=SMALL), [["3.0", "hard"]])
        self.assertEqual(objects("info", text=SMALL + "m")[0]["fault"],
                         "M is both at r3c2-r3c2 and at r4c4-r4c4")


class Reading(unittest.TestCase):
    def test_layouts_that_people_type(self):
        for text in ["c a t s\nx d o g\nu m e y\nz o o m\n\nCat, Dog; Emu",
                     "Pets\n\nCATS\nXDOG\nUMEY\nZOOM\n\nFind these:\n1. cat\n\n2. dog\n3. émü",
                     "C,A,T,S\nX,D,O,G\nU,M,E,Y\nZ,O,O,M\nwords: cat dog emu",
                     "+--+\n|C|A|T|S|\n|X|D|O|G|\n|U|M|E|Y|\n|Z|O|O|M|\n+--+\n\ncat\tdog\temu\ncat",
                     "C A T S\n\nX D O G\n\nU M E Y\n\nZ O O M\n\nWord list\ncat (3)\ndog;50\nemu",
                     "C,A,T,S,\nX,D,O,G,\nU,M,E,Y,\nZ,O,O,M,\n,,,,\n1. cat 2. dog\n3. emu",
                     "C,A,T,S\nX,D,O,G\n\nU,M,E,Y\nZ,O,O,M\n\ncat\ndog\nemu",
                     "C A T S\n\nX D O G\n\nU M E Y\nZ O O M\n\ncat\ndog\nemu",
                     "C A T S\n\nX D O G\nU M E Y\nZ O O M\n\ncat\ndog\nemu",
                     "CATS/XDOG/UMEY/ZOOM\n\n1. cat: a pet\n2. dog (3): barks, bites\nBirds: emu",
                     "CATS/XDOG/UMEY/ZOOM\n\n# pets\n- cat\n- d-o-g\n- e mu"]:
            self.assertEqual(lines("solve", "--kind", "wordsearch", text=f"{text}\n\n{text}"
                                   if text[0] == "c" else text)[-1],
                             ["unique", ANSWER, "SXYZOOM"], text)
        self.assertEqual(len(lines("solve", text=f"{SMALL}\n{SMALL}{SMALL}")), 3)
        self.assertEqual([each[0] for each in lines("solve", "--kind", "wordsearch",
                                                    text=SMALL + "\nC O W\nP I G\n\npig")],
                         ["unique"] * 2)

    def test_a_letter_that_loses_its_accent_is_named(self):
        text = "kind: wordsearch\nANOS\nAÑOS\n\naño"
        self.assertIn("--language es", run("solve", text=text).stderr)
        self.assertEqual(lines("solve", "--language", "es", text=text)[0][0], "unique")

    def test_faults_have_a_place_and_a_cause(self):
        for text, error in [("CATS\nDOG\n\ncat", ":3:1: row 2 has 3 letters"),
                            ("CATS\nD.GS\n\ncat", ":3:2: '.' is no letter"),
                            ("C,,T\nD,O,G\n\ndog", ":2:3: '' is no letter"),
                            ("#ATS\nDOGS\n\ndog", ":2:1: '#' is no letter"),
                            ("CAß\nDOG\n\ndog", ":2:3: 'ß' stands for several letters"),
                            ("CAT\nDOG\n", ":3:1: the word search has no words"),
                            ("CAT\nDOG\n\ncat\nhidden: dog", ":6:9: hidden: takes the lengths"),
                            ("CATS\nXDOG\n\nUMEY\nZOOM\n\ncat", ":5:1: this looks like a row"),
                            ("CATS\n\nXDOG\nUMEY\nZOOM\n\ndog", ":4:1: this looks like a row"),
                            ("CATS\n\nXDOG\nwords: dog", ":4:1: this looks like a row"),
                            ("C A T S\nX D O G\n\nU M E Y\n\ncat", ":4:1: a blank line parts"),
                            ("CAT\nDOG\n\ncat: dog", ":5:4: the grid has words from both sides"),
                            ("A" * 129 + "\n\na", ":2:1: the grid is past the limit"),
                            ("AB\n" * 129 + "\na", ":130:1: the grid is past the limit")]:
            done = run("solve", text="kind: wordsearch\n" + text)
            self.assertEqual(done.returncode, 2)
            self.assertIn(error, done.stderr)

    def test_every_format_reads_back(self):
        words = 'word,clue\n"Washington, D.C.",a\nice cream,b\nR2-D2,c\nAño,d\n<b>&,e'
        for options in (["--hidden", "Well done!"], ["--keep-letters", "Ñ"]):
            text = generate(words, *options, "--drop-unplaced").stdout
            spellings = [word["spelling"] for word in objects("info", text=text)[0]["words"]]
            self.assertEqual(spellings, ["Washington, D.C.", "ice cream", "R2-D2", "Año", "<b>&"])
            for form in ["json"] + ["line"] * (options[0] == "--hidden"):
                other = generate(words, *options, "--drop-unplaced", "--format", form).stdout
                self.assertEqual(lines("solve", text=other), lines("solve", text=text))
            self.assertEqual("AÑO:" in lines("solve", text=text)[0][1], options[1] == "Ñ")

    def test_a_word_that_looks_like_a_row_is_written_so_that_it_reads_back(self):
        for word in ["C A T", '";a,"']:
            text = f"kind: wordsearch\nCATS\nXDOG\n\nwords: {word}, dog"
            for form in ["json", "txt"]:
                written = run("convert", "--to", form, text=text).stdout
                self.assertEqual(lines("solve", text=written), lines("solve", text=text), written)
            self.assertEqual(lines("solve", text=text)[0][0], "unique")

    def test_a_missing_word_is_not_written_as_a_heading(self):
        written = run("convert", text="wordsearch: CATS/XDOG words: words,cat").stdout
        self.assertEqual(lines("solve", text=written), [["none", "WORDS is not in the grid"]])

    def test_a_line_is_refused_rather_than_lose_a_number_that_is_sought(self):
        done = run("convert", "--format", "line", text=SMALL + "42\n")
        self.assertIn("one line cannot hold", done.stderr)
        with_digits = "kind: wordsearch\nA42\nXBC\n\nab\n42"
        line = run("convert", "--format", "line", text=with_digits).stdout
        self.assertEqual(lines("solve", text=line)[0][:2], ["unique", "AB:r1c1-r2c2 42:r1c2-r1c3"])


class Generating(unittest.TestCase):
    def assert_sound(self, rows, words, own=()):
        """Returns each word's cells."""
        found = places(rows, [*words, *EXCLUDED, *own])
        self.assertEqual([len(found[word]) for word in words], [1] * len(words), rows)
        runs = [found[word][0] for word in words]
        used = {cell for cells in runs for cell in cells}
        for stem in [*EXCLUDED, *own]:
            for cells in found[stem]:
                self.assertTrue(any(set(cells) <= set(run) for run in runs) or
                                (len(stem) < 3 and set(cells) <= used), (stem, rows))
        return runs

    def test_each_level_has_its_directions_and_overlaps(self):
        shared = {}
        for level, allowed in LEVELS.items():
            text = generate(ANIMALS, "--level", level, "-n", 3).stdout
            self.assertEqual([each[1] for each in lines("rate", text=text)], [level] * 3)
            grids = [self.assert_sound(rows, ANIMALS) for rows in grids_in(text)]
            self.assertEqual({(b[0] - a[0], b[1] - a[1]) for runs in grids for a, b, *_ in runs},
                             allowed)
            shared[level] = sum(len(sum(runs, [])) - len(set(sum(runs, []))) for runs in grids)
        self.assertTrue(0 == shared["easy"] < shared["medium"] < shared["extreme"], shared)

    def test_words_of_few_letters_still_occur_once(self):
        chance = random.Random(2)
        for letters in ["ATS", "ABC", "ДАНЕТ", "0123", "山川日月"] * 2:
            words = sorted({"".join(chance.choices(letters, k=chance.randint(3, 6)))
                            for _ in range(6)})
            done = generate(words, "--level", chance.choice(list(LEVELS)), "--drop-unplaced")
            kept = done.stdout.split("\n\n")[1].split()
            self.assert_sound(grids_in(done.stdout)[0], kept)
            for word in set(words) - set(kept):
                self.assertIn(word, done.stderr)

    def test_the_filler_spells_nothing_banned(self):
        done = generate(["SIFT", "HUTCH", "KNACK"], "--size", 30, "--ban", "it,an", "-n", 2)
        for rows in grids_in(done.stdout):
            self.assert_sound(rows, ["SIFT", "HUTCH", "KNACK"], ["IT", "AN"])

    def test_the_leftovers_spell_the_message(self):
        for options in ([], ["--size", "16x12"]):
            text = generate(ANIMALS, "--hidden", "Down by the old mill stream!", *options).stdout
            rows = grids_in(text)[0]
            found = places(rows, ANIMALS)
            left = leftovers(rows, {cell for [cells] in found.values() for cell in cells})
            self.assertEqual(left[:22] if options else left, "DOWNBYTHEOLDMILLSTREAM")
            self.assertEqual(objects("solve", text=text)[0]["hidden"],
                             "DOWN BY THE OLD MILL STREAM")

    def test_palindromes_and_words_inside_others(self):
        words = ["LEVEL", "CAT", "CATALOG", "STOP", "POTS"]
        done = generate(words, "-n", 5)
        self.assertIn("CAT in CATALOG and POTS in STOP", done.stderr)
        for rows in grids_in(done.stdout):
            self.assert_sound(rows, words)

    def test_what_cannot_be_done_is_named(self):
        for words, options, error in [
                ("cat catfish bobcat", [], "cat would occur inside both catfish and bobcat"),
                ("race racecar", [], "race would occur twice inside racecar"),
                ("cat elephant", ["--size", 5], "elephant is too long for a 5x5 grid"),
                ("abc def ghi jkl", ["--size", 3], "found no place for"),
                ("abc", ["--size", 3, "--hidden", "far too long"], "room for the message")]:
            done = generate(words.split(), *options)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(error, done.stderr)
        done = generate("abc def ghi jkl".split(), "--size", 3, "--drop-unplaced")
        self.assertRegex(done.stderr, "left out for want of a place: [a-l]{3}\n")
        self.assertEqual(lines("solve", text=done.stdout)[0][0], "unique")

    def test_letters_follow_the_language_and_the_script(self):
        for words, language, lengths in [("ijs bijl jij kaji", "nl", [2, 3, 2, 4]),
                                         ("año niño", "es", [3, 4]), ("Bär Fuß", "de", [4, 4]),
                                         ("किताब नमस्ते भारत", "en", [3, 3, 3])]:
            text = generate(words.split(), "--language", language, "--size", 12).stdout
            self.assertEqual([word["length"] for word in objects("info", text=text)[0]["words"]],
                             lengths)
            (status, *solution), = lines("solve", text=text)
            self.assertEqual((status, lines("check", text, "-", text="\t".join(solution))),
                             ("unique", [["correct"]]))

    def test_a_list_is_dealt_out_evenly_and_then_again(self):
        text = generate(ANIMALS, "--deal", 7, "-n", 6).stdout
        hands = [[word["word"] for word in each["words"]] for each in objects("info", text=text)]
        for lap in hands[:3], hands[3:]:
            self.assertEqual(sorted(map(len, lap)), [6, 7, 7])
            self.assertCountEqual(sum(lap, []), ANIMALS)
        self.assertNotEqual(hands[:3], hands[3:])
        for rows, words in zip(grids_in(text), hands):
            self.assert_sound(rows, words)

    def test_a_seed_repeats_on_any_threads(self):
        alone = generate(ANIMALS, "-n", 4, "--threads", 1).stdout
        self.assertTrue(generate(ANIMALS, "-n", 6, "--threads", 3).stdout.startswith(alone))


if __name__ == "__main__":
    unittest.main()
