"""The built-in list as a user meets it: phrases, scores, spelling and the family setting."""

import re
import tempfile
import unittest
from pathlib import Path

from command import lines, objects, run
from server import Server

ROWS = [line.split(";") for line in Path("data/english.txt").read_text().splitlines()
        if not line.startswith("#")]


def letters(spelling):
    return re.sub("[^A-Z]", "", spelling)


def marked(mark):
    return {letters(row[0]) for row in ROWS if len(row) == 5 and mark in row[4]}


def scores(*options):
    return {word: int(score) for word, score in lines("words", "*", "--all", *options)}


def entries(solution):
    rows = solution.split("/")
    return set(re.findall("[A-Z]{2,}", "#".join(rows + ["".join(cells) for cells in zip(*rows)])))


class Words(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scores = scores()

    def test_every_spelling_is_shown_as_it_is_listed(self):
        shown = [line.rsplit("  ", 1)[0] for line in run("words", "*", "--all").stdout.splitlines()]
        self.assertEqual(sorted(shown), sorted(row[0] for row in ROWS))

    def test_programs_get_the_letters_and_the_spelling_apart(self):
        found, = objects("words", "icecream")
        self.assertEqual((found["word"], found["spelling"]), ("ICECREAM", "ICE CREAM"))
        self.assertNotIn("spelling", objects("words", "cream")[0])

    def test_phrases_are_inflected_where_that_is_safe(self):
        for phrase in "GIVESUP GAVEUP GIVINGUP ICECREAMS SOLARSYSTEM NEWYORK XRAY".split():
            self.assertGreater(self.scores[phrase], 30, phrase)
        for junk in "GIVEDUP GIVEUPS PUTEDOFF PUTTEDOFF GENUSFELIS FELISCATUS NEWYORKS".split():
            self.assertNotIn(junk, self.scores)

    def test_what_nobody_uses_is_marked_down(self):
        for word in "DESTINING REPLETES EAGERER ISNT YOURE IM ODDNESSES".split():
            self.assertLessEqual(self.scores[word], 30, word)
        for word in "DESTINED REPLETE EAGER HAPPIER GIRAFFES".split():
            self.assertGreaterEqual(self.scores[word], 50, word)

    def test_british_spelling_changes_scores_and_no_words(self):
        british = scores("--spelling", "british")
        self.assertEqual(british.keys(), self.scores.keys())
        self.assertEqual(list(british.values()), sorted(british.values(), reverse=True))
        for ours, theirs in (("COLOUR", "COLOR"), ("THEATRES", "THEATERS"), ("REALISE", "REALIZE")):
            self.assertTrue(british[ours] >= 60 > 20 >= british[theirs], ours)
            self.assertTrue(self.scores[theirs] >= 60 > 20 >= self.scores[ours], theirs)


class Family(unittest.TestCase):
    def test_it_takes_out_the_marked_entries_and_no_others(self):
        kept = scores("--family")
        self.assertEqual({letters(row[0]) for row in ROWS} - kept.keys(), marked("x"))
        for word in "HEROIN RACISM RACISTS BIGOTED KIDNAPPING COCAINE DRUGDEALER SEXY".split():
            self.assertNotIn(word, kept)
        for word in "HEROINE RACING SKILL ESSEX TACO KILLERWHALE THERAPIST GRAPE".split():
            self.assertIn(word, kept)

    def test_it_reaches_an_own_list_only_when_asked_and_spares_preferred_words(self):
        with tempfile.TemporaryDirectory() as folder:
            own = Path(folder, "own.txt")
            own.write_text("heroin;60\nheroes;50\n")
            self.assertEqual(list(scores("--words", own)), ["HEROIN", "HEROES"])
            self.assertEqual(list(scores("--words", own, "--family")), ["HEROES"])
            self.assertIn("HEROIN", scores("--words", own, "--family", "--prefer", "heroin"))

    def test_sums_have_it_unless_it_is_turned_off(self):
        def words(*options):
            sums = run("generate", "alphametic", "-n", 150, "--seed", 1, "--format", "line",
                       *options).stdout
            return set(re.findall("[A-Z]+", sums))

        self.assertEqual(words() & (marked("x") | marked("n")), set())
        self.assertTrue(words("--family=false") & marked("x"))

    def test_codewords_and_fill_ins_have_plain_family_words(self):
        phrases = {letters(row[0]) for row in ROWS if not row[0].isalpha()}
        unfit = marked("x") | marked("n") | phrases
        for kind in (["codeword"], ["fillin", "--style", "british"]):
            for made in objects("generate", *kind, "-n", 3, "--seed", 1):
                self.assertEqual(entries(made["solution"]) & unfit, set())

    def test_a_codeword_is_solved_with_mature_words_but_no_phrases(self):
        solve = ["solve", "--family"]
        mature = "kind: codeword\n1 2 3 4 5 6\nkey: 1=K 2=I 3=D 4=N 5=A\n"
        self.assertEqual(lines(*solve, text=mature), [["unique", "KIDNAP"]])
        phrase = "kind: codeword\n1 2 3 4 5 6\nkey: 1=G 2=A 3=V 4=E 5=U\n"
        self.assertEqual(lines(*solve, text=phrase)[0][0], "none")

    def test_the_server_keeps_each_setting_s_words_apart(self):
        with Server() as server:
            def found(pattern, **options):
                request = {"pattern": pattern, "words": ["builtin"], **options}
                return [each["word"] for each in server.ask("/v1/words", request).json["results"]]

            self.assertEqual([found("heroin", family=on) for on in (False, True, False)],
                             [["HEROIN"], [], ["HEROIN"]])
            self.assertEqual(found("colo*r", spelling="british")[0], "COLOUR")
            self.assertEqual(found("colo*r")[0], "COLOR")
            self.assertEqual(found("giveup", edition=1), [])


if __name__ == "__main__":
    unittest.main()
