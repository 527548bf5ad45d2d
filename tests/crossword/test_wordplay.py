"""Anagrams of several words, and phrases that hide a word."""

import itertools
import random
import tempfile
import unittest
from pathlib import Path

from command import lines, run


class Wordplay(unittest.TestCase):
    def phrases(self, scores, *options):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "words.txt"
            path.write_text("".join(f"{word};{score}\n" for word, score in scores.items()))
            found = lines("words", "--words", path, "--all", *options)
        ranks = [int(score) for _, score in found]
        self.assertEqual(ranks, sorted(ranks, reverse=True))
        return [phrase for phrase, _ in found]

    def test_anagrams_are_those_of_brute_force(self):
        dice = random.Random(1)
        scores = {"".join(dice.choices("ABCD", k=dice.randint(1, 5))): dice.randint(1, 100)
                  for _ in range(50)}
        for letters in ("AABBCD", "ABCDDDCA"):
            expected = [list(words) for count in (1, 2, 3) for words in
                        itertools.combinations_with_replacement(sorted(scores), count)
                        if sorted("".join(words)) == sorted(letters)]
            found = self.phrases(scores, "--anagram", letters, "--multiword", 3)
            self.assertGreater(len(expected), 5)
            self.assertCountEqual([sorted(phrase.split()) for phrase in found], expected)

    def test_a_hidden_word_starts_and_ends_inside_other_words(self):
        scores = {"TO": 90, "SLOW": 80, "ZOOS": 70, "LOOK": 60, "OS": 90, "LO": 90, "OWN": 50,
                  "SL": 50, "OSLOS": 90}
        self.assertEqual(self.phrases(scores, "--hiding", "Oslo", "--min-score", 55),
                         ["TO SLOW", "OSLOS LOOK"])
        self.assertIn("TO SL OS", self.phrases(scores, "--hiding", "Oslo"))

    def test_the_list_s_own_phrases_come_first(self):
        found = [row[0] for row in lines("words", "--hiding", "ECRE", "--limit", 30)]
        self.assertIn("ICE CREAM", found[:5])
        self.assertTrue(all("ECRE" not in phrase for phrase in found))

    def test_what_makes_no_sense_is_refused(self):
        for options in (["--anagram", "AB?", "--multiword", 2], ["A*", "--multiword", 2],
                        ["--hiding", "A"], ["--hiding", "CAT", "--anagram", "DOG"],
                        ["--anagram", "AB" * 17, "--multiword", 2]):
            done = run("words", *options)
            self.assertEqual((done.returncode, "to find phrases" in done.stderr), (2, True))


if __name__ == "__main__":
    unittest.main()
