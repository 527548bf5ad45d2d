"""The letters of each language and script, from the command line."""

import random
import tempfile
import unittest
from pathlib import Path

from command import lines, objects, run

LISTS = {
    "es": {"año": "AÑO", "niño": "NIÑO", "camión": "CAMION"},
    "de": {"Bär": "BAER", "Straße": "STRASSE", "Tür": "TUER"},
    "nl": {"rijst": "RĲST", "vrijdag": "VRĲDAG", "strand": "STRAND"},
    "fr": {"garçon": "GARCON", "cœur": "COEUR", "école": "ECOLE"},
}
HINDI = ["विद्यालय", "विद्या", "कमल", "बकरी", "किताब", "तालाब"]


def entries(puzzle):
    return {slot["entry"]: slot["length"] for slot in objects("info", text=puzzle)[0]["slots"]}


def chain(count):
    """Chinese words of four characters, each starting as the one before ends."""
    return [chr(0x4E00 + i) + chr(0x5E00 + i) + chr(0x6E00 + i) + chr(0x4E01 + i)
            for i in range(count)]


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = {"CRUXEL_DICTIONARIES": str(self.folder)}

    def file(self, words, name="list.txt"):
        (self.folder / name).write_text("\n".join(words) + "\n")
        return self.folder / name

    def generate(self, kind, words, *options):
        done = run("generate", kind, "--words", self.file(words), "--seed=1", *options,
                   env=self.env)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done

    def words(self, *arguments):
        return [line[0] for line in lines("words", *arguments, env=self.env)]


class Languages(InFolder):
    def test_a_crossword_has_the_language_s_letters_and_needs_no_dictionary(self):
        for code, words in LISTS.items():
            with self.subTest(code):
                made = self.generate("crossword", words, "--language", code)
                self.assertEqual(made.stderr, "")
                info, = objects("info", text=made.stdout, env=self.env)
                self.assertEqual(info["language"], code)
                self.assertCountEqual([slot["entry"] for slot in info["slots"]], words.values())
                self.assertNotIn("unlisted", [fault["rule"] for fault in info["faults"]])
                self.assertEqual(lines("solve", text=made.stdout, env=self.env)[0][0], "solved")

    def test_a_puzzle_pipes_on_without_the_option_but_not_as_a_line(self):
        for kind in "fillin", "wordsearch":
            for code, words in LISTS.items():
                with self.subTest(kind=kind, code=code):
                    made = self.generate(kind, words, "--language", code).stdout
                    again = run("solve", "--format=json", text=made).stdout
                    (status, solution, *_), = lines("solve", text=again)
                    self.assertEqual(status, "unique")
                    self.assertEqual(lines("check", "-", solution, text=made)[0][0], "correct")
                    line = run("convert", "--format=line", text=made)
                    self.assertEqual(line.returncode, 0 if code == "fr" else 2)

    def test_enumerations_count_cells(self):
        for code, word, counts in ("de", "grüner Tee", "7,3"), ("nl", "vrije tijd", "4,3"):
            made = self.generate("crossword", [f"{word};A clue", "ente;Another one"],
                                 "--language", code)
            self.assertIn(f"({counts}): A clue", made.stdout)

    def test_n_is_wrong_for_the_spanish_letter(self):
        self.assertEqual(lines("check", "language: es\nAÑO/J##/O##", "ANO/J##/O##")[0][0], "wrong")
        self.assertEqual(lines("check", "AÑO/J##/O##", "ANO/J##/O##")[0][0], "correct")

    def test_ij_is_one_cell_however_it_is_typed(self):
        listed = "--language=nl", "--words", self.file(["ijs", "Ĳl", "mini-jurk", "ik"])
        self.assertEqual(self.words("ij?", *listed), ["ĲS", "ĲL"])
        self.assertEqual(self.words("--length=8", *listed), ["MINIJURK"])
        self.assertEqual(lines("solve", "language: nl\n[IJ]./.#\n\nijs\nijl", "--all"),
                         lines("solve", "language: nl\nĲ./.#\n\nijs\nijl", "--all"))
        self.assertEqual(lines("count", "language: nl\n[IJ]./.#\n\nijs\nijl"), [["2"]])

    def test_words_right_below_a_grid_are_known_by_their_lengths_in_cells(self):
        self.assertEqual(lines("solve", text="language: de\n....\n" + ".###\n" * 4 + "Bär\nBöse"),
                         [["unique", "BAER/O###/E###/S###/E###"]])

    def test_kept_letters_come_before_the_language(self):
        self.assertEqual(self.words("*", "--language=de", "--keep-letters=Ä", "--words",
                                    self.file(["Bär", "Tür"])), ["BÄR", "TUER"])

    def test_ipuz_keeps_the_language(self):
        run("convert", "language: es\nAÑO/J##/O##", self.folder / "a.ipuz")
        self.assertEqual(objects("info", self.folder / "a.ipuz", env=self.env)[0]["language"], "es")

    def test_only_a_code_makes_a_label(self):
        info, = objects("info", text="Language: Spanish\n\nCAT\n...\n...\n")
        self.assertNotIn("language", info)


class Dictionaries(InFolder):
    def test_a_missing_one_names_its_package(self):
        for verb in ["words", "a?o"], ["solve", "A../###"], ["check", "A../###", "AÑO/###"]:
            done = run(*verb, "--language=es", env=self.env)
            self.assertEqual(done.returncode, 2)
            self.assertIn("wspanish", done.stderr)

    def test_it_gives_only_plain_words(self):
        self.file(["año", "Ana", "ONU", "km", "anti-X", "d'él", "mierdas", "ajo"], "spanish")
        self.file(["Bär", "ADAC", "groß"], "ngerman")
        self.assertEqual(self.words("*", "--language=es"), ["AÑO", "AJO"])
        self.assertEqual(self.words("*", "--language=de"), ["BAER", "GROSS"])

    def test_each_puzzle_of_a_batch_has_its_own(self):
        self.file(["año"], "spanish")
        self.file(["ago"], "italian")
        batch = "language: es\nA.O\n===\nlanguage: it\nA.O\n===\nZO.\n"
        self.assertEqual([line[1] for line in lines("solve", text=batch, env=self.env)],
                         ["AÑO", "AGO", "ZOO"])


class LostLetters(InFolder):
    def warning(self, words, *options):
        return run("words", "*", "--words", self.file(words), *options).stderr

    def test_the_warning_names_the_option(self):
        self.assertRegex(self.warning(["casa", "año", "pingüino"]),
                         "list.txt:2:1: warning: 'año' becomes ANO.*--language es")
        self.assertIn("--language de", self.warning(LISTS["de"]))
        self.assertRegex(self.warning(["båt", "ägg", "fisk"]), "add --keep-letters ÅÄ$")
        self.assertIn("--language es", run("solve", "...\n#.#\n#.#\n\naño\nñus").stderr)

    def test_it_does_not_nag(self):
        self.assertEqual(self.warning(["piñata", "cake", "party", "jalapeño", "candle"]), "")
        self.assertEqual(self.warning(LISTS["fr"]), "")
        self.assertEqual(self.warning(LISTS["es"], "--language=en"), "")
        self.assertEqual(self.warning(LISTS["es"], "--keep-letters=Ñ"), "")


class Scripts(InFolder):
    def test_an_indic_cell_holds_a_syllable(self):
        made = self.generate("crossword", HINDI).stdout
        self.assertEqual(entries(made), dict(zip(HINDI, [4, 2, 3, 3, 3, 3])))
        self.assertEqual(entries(self.generate("crossword", ["அம்மா", "அப்பா"]).stdout),
                         {"அம்மா": 3, "அப்பா": 3})
        self.generate("crossword", HINDI, "-o", self.folder / "a.puz")
        self.assertEqual(lines("solve", self.folder / "a.puz"), lines("solve", text=made))

    def test_a_fill_in_is_read_as_it_was_made(self):
        for choice, length in ("auto", 4), ("never", 8):
            made = self.generate("fillin", HINDI, "--syllables", choice).stdout
            self.assertEqual(max(word["length"] for word in objects("info", text=made)[0]["words"]),
                             length)
            (status, solution), = lines("solve", text=made)
            self.assertEqual(status, "unique")
            self.assertEqual(lines("check", "-", solution, text=made)[0][0], "correct")

    def test_words_that_share_no_syllable_cross_by_characters(self):
        made = self.generate("crossword", ["किताब", "केला"])
        self.assertIn("too few syllables", made.stderr)
        self.assertEqual(entries(made.stdout), {"किताब": 5, "केला": 4})

    def test_hebrew_points_get_no_cells(self):
        made = self.generate("crossword", ["שָׁלוֹם", "ילדה"]).stdout
        self.assertEqual(entries(made), {"שלום": 4, "ילדה": 4})
        self.assertTrue(objects("info", text=made)[0]["right_to_left"])

    def test_a_chain_of_chinese_words_has_over_64_characters(self):
        words = chain(24)
        self.assertCountEqual(entries(self.generate("crossword", words).stdout), words)
        made = self.generate("fillin", words).stdout
        solved, = objects("solve", text=made)
        self.assertEqual(solved["status"], "unique")
        self.assertCountEqual(solved["entries"].values(), words)
        self.assertEqual(run("explain", text=made).returncode, 0)

    def test_a_chinese_word_and_its_clue_are_not_taken_for_a_header(self):
        rows = ["一心一意;形容做事专心", "意气风发;精神振奋，气概豪迈", "发扬光大;使好的传统更加盛大"]
        self.assertEqual(self.generate("crossword", rows).stderr, "")

    def test_characters_that_occur_once_neither_cross_nor_merge(self):
        """Beside a chain that passes the limit, a small puzzle keeps its number of solutions."""
        links = "".join(f"H{i}(4),H{i + 1}(1)\n" for i in range(3, 26))
        lengths = "lengths: H1=2 H2=2 V1=2 " + " ".join(f"H{i}=4" for i in range(3, 27))
        rules = f"H1(1),V1(1)\nH2(1),V1(2)\n{links}{lengths}\n\n"
        chance = random.Random(1)
        counts = set()
        for _ in range(25):
            words = ["".join(chance.choices("甲癸庚戊己", [4, 3, 1, 1, 1], k=2)) for _ in range(3)]
            ways = {(words[a], words[b], words[3 - a - b]) for a in range(3) for b in range(3)
                    if a != b and words[a][0] + words[b][0] == words[3 - a - b]}
            counts.add(len(ways))
            self.assertEqual(lines("count", text=rules + "\n".join(words + chain(24))),
                             [[str(len(ways))]], words)
        self.assertLessEqual({0, 1}, counts)

    def test_too_many_repeated_characters_name_the_limit(self):
        done = run("generate", "fillin", "--seed=1", "--words", self.file(chain(70)))
        self.assertEqual(done.returncode, 2)
        self.assertIn("limit of 64", done.stderr)


if __name__ == "__main__":
    unittest.main()
