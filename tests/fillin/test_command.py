"""Fill-ins as users type them, and the verbs on them."""

import tempfile
import unittest
from pathlib import Path

from command import lines, objects, run

GRID = "....#\n.#.#.\n.....\n.#.#.\n"
WORDS = ["POST", "PLAN", "SOLE", "ALLOW", "AWE"]
LIST = "\n".join(WORDS) + "\n"
PUZZLE = f"{GRID}\n{LIST}"
SOLVED = "POST#/L#O#A/ALLOW/N#E#E"
RULES = ("H1(1),V1(1)\nH1(3),V2(1)\nH2(1),V1(3)\nH2(3),V2(3)\nH2(5),V3(2)\n"
         "lengths: H1=4 H2=5 V1=4 V2=4 V3=3\n")
UNDERLINED = ("3 letters\n---------\nawe\n4 letters\n---------\npost\nplan\nsole\n"
              "5 letters\n-----\nallow\n")
CROSSWORD = "C..\n...\n..#\n"


def kinds(text):
    return [each["kind"] for each in objects("info", text=text)]


def mostly_given(size):
    """Slots that do not cross, all but four of them filled in, and the words that they take."""
    words = [f"{number:04}".translate(str.maketrans("0123456789", "ABCDEFGHIJ"))
             for number in range(size)]
    rules = [f"H{slot}({at}),{letter}" for slot, word in enumerate(words, 5)
             for at, letter in enumerate(word, 1)]
    rules.append("lengths: H1=4 H2=4 H3=4 H4=4")
    return rules, words


class LongLists(unittest.TestCase):
    def test_copies_are_counted_with_the_matching_and_without(self):
        for size in (300, 4200):
            rules, words = mostly_given(size)
            spare = [words[7], words[7], words[200], "JJJJ"]
            text = "\n".join([*rules, "", *words, *spare])
            self.assertEqual(objects("count", "--threads", 1, text=text)[0]["count"], "12")

    def test_a_slot_or_a_word_that_does_not_fit_is_named(self):
        rules, words = mostly_given(300)
        for extra, spare, reason in [
            (["H1(1),J"], ["AAAA"] * 4, "no word in the list fits H1 (J???)"),
            ([f"H{slot}(1),A" for slot in range(1, 5)], ["AAAA"] * 3 + ["JJJJ"],
             "the given letters leave no slot for JJJJ"),
        ]:
            text = "\n".join([*extra, *rules, "", *words, *spare])
            self.assertEqual(lines("solve", text=text)[0], ["none", reason])


class Layouts(unittest.TestCase):
    def test_each_gives_the_same_solution(self):
        for text in [
            PUZZLE, f"{LIST}\n{GRID}", GRID + ";".join(WORDS), f"{GRID}\n{', '.join(WORDS)}",
            f"{GRID}\n{' '.join(WORDS).lower()}", f"{', '.join(WORDS)}\n\n{GRID}",
            f"{GRID}\n3 letters\nAWE\n\nFour-letter words:\nPOST\nPLAN\nSOLE\n\n"
            "5 LETTERS (1)\nALLOW",
            f"{GRID}\n3 letters: awe\n4 letters: post, plan, sole\n5: allow\n",
            f"{GRID}\n3 letters\t4 letters\t5 letters\nAWE\tPOST\tALLOW\n\tPLAN\n\tSOLE\n",
            f"{GRID}\nWords:\n------\n1. post\n2. plan\n3. so le\n4. al-low\n5. awé\n",
            f"{GRID}\nword,clue\n" + "".join(f"{word},a clue\n" for word in WORDS),
            f"{GRID}\nWord bank: awe, post, plan, sole and allow",
            f"{GRID}\n3\nawe\n4\npost\nplan\nsole\n5\nallow",
            f"{GRID}\n1. awe 2. post 3. plan 4. sole 5. allow",
            f"{GRID}\nAcross\npost\nallow\nDown\nplan\nsole\nawe",
            f"{GRID}\nMots de 3 lettres\nawe\n4 Buchstaben:\npost\nplan\nsole\nLong ones:\nallow",
            f"{GRID}\n{UNDERLINED}", f"{UNDERLINED}\n{GRID}",
            *(GRID + "\n" + "".join(form.format(word, len(word)) for word in WORDS)
              for form in ["{} ({})\n", "a) {}\n", "[ ] {}\n", "• {}\n", "{} - a clue\n"]),
            f"{GRID}\n{' / '.join(WORDS)}",
            f"Sunday puzzle\n\n{PUZZLE}", f"Sunday puzzle\n\n{LIST}\n{GRID}",
            f"{GRID}\n# the words\n{LIST}", PUZZLE.replace("\n", "\r\n"),
            f"{RULES}\n{LIST}", f"{LIST}\n{RULES}", RULES.lower().replace(",", " ; ") + LIST,
            "/".join(GRID.split()) + " words: " + ",".join(WORDS),
        ]:
            with self.subTest(text):
                self.assertEqual(lines("solve", text=text), [["unique", SOLVED]])

    def test_spaces_may_be_the_empty_cells(self):
        spaced = GRID.replace(".", " ")
        stripped = "".join(row.rstrip() + "\n" for row in spaced.splitlines())
        for grid, options in [(spaced, []), (stripped, []), (spaced.replace("#", "■"), []),
                              ("P" + spaced[1:].replace("#", "*"), ["--block", "*"])]:
            for text in (f"{grid}\n{LIST}", f"Monday\n\n{LIST}\n{grid}"):
                self.assertEqual(lines("solve", *options, text=text), [["unique", SOLVED]], text)
        self.assertEqual(lines("solve", text="   \n # \n   \n\ncat\ncow\ntoy\nwry\n")[0][0],
                         "multiple")

    def test_words_with_clues_or_in_numbered_columns(self):
        for words in [*("".join(form.format(word) for word in WORDS)
                        for form in ["{}: a clue\n", "{},What is it?\n", "{}\tHint: 50%\n"]),
                      "1. post   4. allow\n2. plan   5. awe\n3. sole\n"]:
            for text in (f"{GRID}\n{words}", GRID + words, f"{words}\n{GRID}"):
                self.assertEqual(lines("solve", text=text), [["unique", SOLVED]], text)

    def test_odd_lines_are_words_if_they_fill_the_slots(self):
        for words in ["post: Mail\nplan\nsole\nallow\nawe\n",
                      "post\nplan\nsole\nallow\nawe: Wonder\n",
                      "post/SM\nplan/S\nsole/D\nallow\nawe\n", LIST.replace("\n", " ______\n")]:
            self.assertEqual(lines("solve", text=f"{GRID}\n{words}"), [["unique", SOLVED]], words)
        self.assertEqual(kinds("......\n######\n......\n\nclue 1A: Tin\nclue 2A: Can\n"),
                         ["crossword"])

    def test_a_fill_in_may_follow_a_crossword_on_one_line(self):
        self.assertEqual(kinds("C../.../..#\n\nC../.#./...\n\ncat cow toy wry\n"),
                         ["crossword", "fillin"])

    def test_what_follows_a_whole_list_is_no_part_of_it(self):
        sudoku = "1000\n0002\n0300\n0000\n"
        self.assertEqual(lines("solve", text=f"{PUZZLE}\nGood luck!\n"), [["unique", SOLVED]])
        self.assertEqual(kinds(f"{PUZZLE}\n{sudoku}"), ["fillin", "sudoku"])
        self.assertEqual(kinds(f"{CROSSWORD}\n{sudoku}"), ["crossword", "sudoku"])
        self.assertEqual(kinds(f"{PUZZLE}\nTO\n+GO\n---\nOUT\n"), ["fillin", "alphametic"])
        self.assertEqual(lines("solve", text=f"{PUZZLE}\nSURPLUS\n")[0][0], "none")

    def test_words_in_a_file(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "words.txt")
            for words in [LIST, ",".join(WORDS), LIST.replace("\n", ";50\n")]:
                path.write_text(words, encoding="utf-16")
                for text, options in [(GRID, ["--kind", "fillin"]), (RULES, [])]:
                    self.assertEqual(lines("solve", "--words", path, *options, text=text),
                                     [["unique", SOLVED]])

    def test_batches(self):
        for text in [f"{PUZZLE}\n{PUZZLE}", f"{LIST}\n{GRID}\n{LIST}\n{GRID}",
                     f"Puzzle 1\n\n{PUZZLE}\nPuzzle 2\n\n{PUZZLE}", f"{PUZZLE}\n{RULES}\n{LIST}"]:
            with self.subTest(text):
                self.assertEqual(lines("solve", text=text), [["unique", SOLVED]] * 2)

    def test_what_stands_beside_a_crossword_is_no_list(self):
        for text in [f"Monday\n{CROSSWORD}", f"Monday mini\nby A Setter\n\n{CROSSWORD}",
                     f"{CROSSWORD}bars: r1c1R\n", f"{CROSSWORD}\nclue 1A: Pet\n"]:
            self.assertEqual(kinds(text), ["crossword"], text)
        for text in [f"{CROSSWORD}\n{CROSSWORD}", f"One\n{CROSSWORD}\nTwo\n{CROSSWORD}"]:
            self.assertEqual(kinds(text), ["crossword"] * 2, text)

    def test_repeats_count_as_one_grid(self):
        self.assertEqual(lines("count", text="..\n..\n\n01 01 10 10\n"), [["2"]])
        self.assertEqual(lines("solve", text="..\n..\n\nAA AA AA AA\n"), [["unique", "AA/AA"]])

    def test_kept_letters_survive_writing(self):
        text = "...\n###\n.N.\n\naño\nano\n"
        result = run("solve", "--keep-letters", "Ñ", "--format", "json", text=text).stdout
        self.assertEqual(lines("solve", text=result), [["unique", "AÑO/###/ANO"]])


class Rules(unittest.TestCase):
    def test_grid_to_rules_and_back(self):
        text = PUZZLE.replace("....#", "P...#") + "\nshaded: r1c3 r3c1 r3c5\n"
        with tempfile.TemporaryDirectory() as folder:
            start, rules, grid = (Path(folder, f"{name}.txt") for name in "abc")
            start.write_text(text)
            run("convert", start, rules, "--notation", "rules")
            run("convert", rules, grid, "--notation", "grid")
            self.assertIn(RULES.replace("lengths", "H1(1),P\nlengths"), rules.read_text())
            self.assertIn(text, grid.read_text())
            self.assertEqual(lines("solve", rules), [["unique", SOLVED, "SAW"]])

    def test_rules_that_fit_no_grid(self):
        text = "H1(1),H2(3)\nH2(1),V1(1)\n\ntip\ncat\ncow\nshaded: V1(2) H1(1)\n"
        self.assertEqual(lines("solve", text=text), [["unique", "H1=TIP H2=CAT V1=COW", "OT"]])
        self.assertEqual(objects("info", text=text)[0]["slots"][1]["cells"][2], "H1(1)")

    def test_faults_name_their_line(self):
        for rule, cause in [("H1(5),V1(1)", "H1 has 3 letters"), ("H1(0),V1(1)", "from 1"),
                            ("H1(2,V1(1)", "in brackets"), ("H1(2)", "second half"),
                            ("H1(2),X1(1)", "such as H1(2)"), ("shaded: H9(1)", "H9")]:
            done = run("solve", text=f"H1(1),V1(1)\n{rule}\n\ncat\ncow\n")
            self.assertEqual(done.returncode, 2)
            self.assertRegex(done.stderr, r":2:\d+:")
            self.assertIn(cause, done.stderr)
        self.assertIn("lengths: H1=", run("solve", text="H1(1),V1(1)\n\ncat\ncows\n").stderr)


class Reasons(unittest.TestCase):
    def test_each_is_named(self):
        for text, reason in [
            (PUZZLE.replace("PLAN\n", ""), "3 slots of 4 letters, but 2 such words"),
            (PUZZLE + "DOWN\n", "3 slots of 4 letters, but 4 such words"),
            (PUZZLE + "1984\n", "3 slots of 4 letters, but 4 such words"),
            (PUZZLE.replace("....#", "Z...#"), "no word in the list fits r1c1 across (Z???)"),
            ("A.\n##\nA.\n\nAB\nCD\n", "the given letters leave no slot for CD"),
            (f"{RULES}H1(1),P\nV1(1),S\n\n{LIST}", "H1(1) is given as both P and S"),
        ]:
            self.assertEqual(lines("solve", text=text), [["none", reason]])


class Checking(unittest.TestCase):
    def verdict(self, attempt, puzzle=PUZZLE):
        return lines("check", puzzle, attempt)[0]

    def test_verdicts(self):
        self.assertEqual(self.verdict(SOLVED)[0], "correct")
        self.assertEqual(self.verdict(SOLVED.replace("ST", ".."))[0], "incomplete")
        self.assertEqual(self.verdict("H1=POST V3=A?E")[0], "incomplete")
        for attempt, reason in [(SOLVED.replace("POST", "POSH"), "POSH, which is not in the list"),
                                ("H1=POST V1=POST", "more often"), ("H1=POST V1=SOLE", "r1c1"),
                                ("H1=Q???", "no word")]:
            status, found = self.verdict(attempt)
            self.assertEqual(status, "wrong")
            self.assertIn(reason, found)

    def test_places_name_slots(self):
        for attempt, places in [("H1=POST V1=SOLE", ["H1"]), ("V3=AXE", ["V3"]),
                                ("H1=POST H2=ALLOW V1=PLAN", ["V2", "V3"])]:
            self.assertEqual(objects("check", PUZZLE, attempt)[0]["places"], places)

    def test_what_solve_draws_is_correct(self):
        puzzle = PUZZLE + "shaded: r1c1 r1c2 r3c5\n"
        self.assertEqual(self.verdict(run("solve", puzzle).stdout, puzzle)[0], "correct")


class Explaining(unittest.TestCase):
    def test_steps_place_every_word(self):
        steps = objects("explain", text=PUZZLE)[0]["steps"]
        self.assertEqual({mark["place"]: mark["value"] for step in steps for mark in step["sets"]},
                         objects("solve", text=PUZZLE)[0]["entries"])
        self.assertIn("only PLAN has A third, so it goes in r1c1 down",
                      [step["sentence"] for step in steps])
        self.assertEqual(lines("rate", text=PUZZLE), [["1.0", "easy"]])

    def test_hints_start_from_the_attempt(self):
        hint = objects("explain", "--next", "--attempt", SOLVED.replace("POST", "P.S."),
                       text=PUZZLE)[0]
        self.assertEqual([step["sets"] for step in hint["steps"]],
                         [[{"place": "H1", "value": "POST"}]])
        hint = objects("explain", "--next", "--attempt", "H1=SOLE", text=PUZZLE)[0]
        self.assertEqual((hint["status"], hint["steps"][0]["places"]), ("wrong", ["r1c1"]))


if __name__ == "__main__":
    unittest.main()
