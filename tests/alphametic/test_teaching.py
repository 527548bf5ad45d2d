"""Explaining, rating and making puzzles."""

import itertools
import tempfile
import unittest
from pathlib import Path

from command import lines, objects, run

SEND = "SEND+MORE=MONEY"
UNIQUE = [SEND, "MONEY-MORE=SEND", "CROSS+ROADS=DANGER", "FORTY+TEN+TEN=SIXTY", "TWO*TWO=THREE",
          "ABCD*4=DCBA", "AB*C=CD;E/B=F;F+G=H;AB-E=F;C+B=G",
          "√CAREER=RUT", "√WONDERFUL=OODDF"]
WORDS = ["SEND", "MORE", "MONEY", "TO", "GO", "OUT", "EAT", "THAT", "APPLE", "NO", "TOO", "LATE"]


def outright(steps, key):
    return [(mark["place"], int(mark["value"]))
            for step in steps if step["depth"] == 0 for mark in step[key]]


class Explaining(unittest.TestCase):
    def test_steps_reach_the_solution_and_never_rule_it_out(self):
        made = lines("generate", "alphametic", "-n", 25, "--seed", 1)
        text = "\n".join(UNIQUE + [puzzle for puzzle, in made])
        for solved, explained in zip(objects("solve", text=text), objects("explain", text=text),
                                     strict=True):
            answer = set(solved["letters"].items())
            self.assertEqual(set(outright(explained["steps"], "sets")), answer)
            self.assertFalse(answer & set(outright(explained["steps"], "removes")))

    def test_the_classic_needs_no_cases(self):
        for puzzle in UNIQUE[:2]:
            steps = objects("explain", puzzle)[0]["steps"]
            self.assertEqual(steps[1]["sentence"],
                             "M is the carry out of the top column, so M = 1.")
            self.assertEqual({step["depth"] for step in steps}, {0})

    def test_puzzles_with_no_solution_or_several(self):
        none, several = objects("explain", text="AB+AB=BA\nTWO+TWO=FOUR")
        self.assertEqual((none["status"], none["steps"][-1]["technique"]),
                         ("none", "contradiction"))
        attempt = " ".join(f"{letter}={digit}"
                           for letter, digit in outright(several["steps"], "sets"))
        self.assertEqual(several["status"], "multiple")
        self.assertEqual(lines("check", "TWO+TWO=FOUR", attempt), [["correct"]])

    def test_hints_lead_to_the_solution(self):
        known = {}
        while len(known) < 8:
            attempt = " ".join(f"{letter}={digit}" for letter, digit in known.items())
            step, = objects("explain", SEND, "--next", "--attempt", attempt)[0]["steps"]
            self.assertTrue(dict(outright([step], "sets")).keys() - known.keys())
            known.update(outright([step], "sets"))
        self.assertEqual(known, objects("solve", SEND)[0]["letters"])

    def test_a_hint_is_a_choice_just_when_its_digit_is_not_forced(self):
        for puzzle in "TWO+TWO=FOUR", "A+B=C", "AB*C=DE":
            left = [result["letters"] for result in objects("solve", puzzle, "--all")]
            known, techniques = {}, []
            while len(known) < len(left[0]):
                attempt = " ".join(f"{letter}={known.get(letter, '?')}" for letter in left[0])
                step, = objects("explain", puzzle, "--next", "--attempt", attempt)[0]["steps"]
                known.update(outright([step], "sets"))
                agreeing = [letters for letters in left if known.items() <= letters.items()]
                self.assertEqual(step["technique"] == "choice", agreeing != left, step)
                left = agreeing
                techniques.append(step["technique"])
            self.assertIn("choice", techniques)

    def test_a_check_blames_every_clash(self):
        result, = objects("check", SEND, "S=0 E=5 N=5 D=7 Y=7 R=8")
        self.assertEqual(sorted(result["places"]), list("DENSY"))

    def test_a_hint_points_out_a_wrong_digit(self):
        result, = objects("explain", SEND, "--next", "--attempt", "M=1 S=8")
        self.assertEqual((result["status"], result["reason"]), ("wrong", "S is not 8"))

    def test_ratings_follow_the_steps(self):
        ratings = lines("rate", text=f"TO+GO=OUT\n{SEND}\nCROSS+ROADS=DANGER\nTWO+TWO=FOUR")
        self.assertEqual([row[1] for row in ratings[:3]], ["easy", "medium", "hard"])
        self.assertEqual(ratings[3][0], "multiple")


class Generating(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name, "words.txt")
        self.path.write_text("\n".join(WORDS).lower())

    def made(self, *options, **how):
        return [puzzle for puzzle, in lines("generate", "alphametic", *options, **how)]

    def assert_unique(self, puzzles, count, *options):
        self.assertEqual(lines("count", *options, text="\n".join(puzzles)), [["1"]] * count)

    def test_every_puzzle_of_a_list_is_made(self):
        for sign, choose, options in [
                ("+", itertools.combinations, []), ("*", itertools.combinations, ["--products"]),
                ("+", itertools.combinations_with_replacement, ["--allow-repeats"])]:
            most = 3 if sign == "+" else 2
            drafts = [f"{sign.join(addends)}={total}" for total in WORDS for count in {2, most}
                      for addends in choose([word for word in WORDS if word != total], count)]
            counts = lines("count", text="\n".join(drafts))
            expected = sorted(draft for draft, count in zip(drafts, counts) if count == ["1"])
            self.assertTrue(expected)
            for amount in (["--all"], ["-n", 10000, "--seed", 1]):
                made = self.made("--words", self.path, "--addends", f"2-{most}", *amount, *options)
                self.assertEqual(sorted(made), expected)

    def test_a_seed_gives_the_same_puzzles_everywhere(self):
        few = self.made("-n", 5, "--seed", 3, "--threads", 1, env={"CRUXEL_CPU": "scalar"})
        self.assertEqual(self.made("-n", 9, "--seed", 3, "--threads", 2)[:5], few)
        self.assert_unique(few, 5)

    def test_total_level_and_base(self):
        puzzles = self.made("-n", 3, "--seed", 1, "--total", "Puzzle", "--level", "medium")
        self.assertEqual([puzzle.split("=")[1] for puzzle in puzzles], ["PUZZLE"] * 3)
        self.assertEqual({row[1] for row in lines("rate", text="\n".join(puzzles))}, {"medium"})
        self.assert_unique(self.made("-n", 2, "--seed", 1, "--base", 7), 2, "--base", 7)

    def test_a_short_list_can_have_builtin_words_mixed_in(self):
        self.path.write_text("Anna\nBen\nZoë\n")
        done = run("generate", "alphametic", "--words", self.path, "--seed", 1)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("--words builtin", done.stderr)
        puzzles = self.made("--words", self.path, "--words", "builtin", "-n", 4, "--seed", 1)
        self.assert_unique(puzzles, 4)
        for puzzle in puzzles:
            self.assertRegex(puzzle, r"\b(ANNA|BEN|ZOE)\b")

    def test_doubly_true_sums(self):
        self.assertIn("FORTY+TEN+TEN=SIXTY", self.made("--doubly-true", "--all", "--addends", 3))
        self.path.write_text("mot;valeur\ncinq;5\n6 six\ntrente 30\nsept 7\n")
        self.assertEqual(self.made("--number-words", self.path, "--products", "--all"),
                         ["CINQ*SIX=TRENTE"])


if __name__ == "__main__":
    unittest.main()
