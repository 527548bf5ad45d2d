"""Printed pages in other languages, and the files that translate them."""

import sys
import unittest
from xml.etree import ElementTree

from command import run
from puzzles import SUDOKU, SUM

sys.path.insert(0, "tools")
import untranslated  # noqa: E402

CROSSWORD = "language: es\nAÑO\nJ##\nO##\nclue 1A: Doce meses\nclue 1D: Condimento\n"
HEBREW = "שלום\nם#ד#\nclue 1A: ברכה\nclue 1D: לא פה\nclue 2D: כלי\n"
SMALL = "1234\n3412\n2143\n432.\n"


def texts(puzzle, *options):
    """Each text of a page, with its distance from the left."""
    done = run("print", "--to=svg", *options, text=puzzle)
    assert done.returncode == 0, done.stderr
    return {text.text.strip("\u202b\u202c"): float(text.get("x"))
            for text in ElementTree.fromstring(done.stdout).findall("{*}text")}


def page(puzzle, *options):
    return " ".join(texts(puzzle, *options))


class Pages(unittest.TestCase):
    def test_a_puzzle_is_printed_in_its_own_language(self):
        self.assertLessEqual({"Crucigrama", "HORIZONTALES", "VERTICALES", "Nombre"},
                             set(texts(CROSSWORD, "--name-line")))
        self.assertLessEqual({"Solución", "Ñ"}, set(texts(CROSSWORD, "--answers=only")))

    def test_the_option_changes_the_words_and_not_the_letters(self):
        self.assertIn("ACROSS", texts(CROSSWORD, "--language=en"))
        self.assertIn("3 Buchstaben", texts("language: nl\n...\n.##\n\nrijk\nre", "--language=de"))

    def test_levels_and_rules_are_translated(self):
        self.assertIn("Difficile", texts("level: hard\n" + SUDOKU, "--language=fr"))
        self.assertIn("Geen getal begint met 0.", page(SUM, "--language=nl"))
        whisper = page(SMALL + "whisper 2: r1c1 r2c1", "--language=es")
        self.assertIn("difieren al menos en 2.", whisper)
        outside = page(SMALL + "sandwich 5: r1c1-r1c4\nskyscraper 4: r1c1-r1c4", "--language=de")
        self.assertIn("Eine eingekreiste Zahl am Rand", outside)

    def test_a_hebrew_grid_and_its_clues_start_at_the_right(self):
        clues = texts(HEBREW)
        self.assertGreaterEqual(clues["ברכה"], clues["כלי"])
        letters = texts(HEBREW.replace("ם#", "ן#"), "--answers=only")
        self.assertEqual(sorted("שלום", key=letters.get), list("םולש"))


class Files(unittest.TestCase):
    def test_an_export_says_that_its_grid_runs_from_right_to_left(self):
        for form in "ipuz", "xd":
            saved = run("convert", "--to", form, text=HEBREW).stdout
            self.assertRegex(saved, '(?i)direction"?: ?"?rtl')
            self.assertNotIn("rtl", run("convert", "--to", form, text=CROSSWORD).stdout)
            back = run("convert", "--to", "text", text=saved)
            self.assertEqual((back.stderr, "rtl" in back.stdout), ("", False))

    def test_each_translation_places_its_numbers_and_names(self):
        self.assertEqual(len(untranslated.language_files()), 6)
        for path in untranslated.language_files():
            self.assertEqual(untranslated.misplaced_fields(path), [], path)

    def test_a_sentence_about_a_number_outside_can_name_its_frame(self):
        for path in untranslated.language_files():
            known = untranslated.translations(path)
            openings = {text[:len(known["A number"])] for english, text in known.items()
                        if english.startswith("A number outside the grid")}
            self.assertEqual(openings, {known["A number"]}, path)

    def test_the_tool_finds_texts_in_each_form(self):
        self.assertLessEqual({"ACROSS", "DOWN", "%d letters", "Answers", "Hard",
                              "The digits on a thermometer rise from its bulb."},
                             set(untranslated.printed_texts()))


if __name__ == "__main__":
    unittest.main()
