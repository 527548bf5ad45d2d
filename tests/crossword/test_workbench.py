"""What a constructor does around a fill: piping it on, checking it, its facts and its clues."""

import tempfile
import unittest
from pathlib import Path

from command import lines, objects, run

WORDS = "CAT;90\nORE;80\nWED;70\nCOW;60\nARE;50\nTED;10\n"
FILL = "CAT/ORE/WED"


class Workbench(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.words = ["--words", self.file("words.txt", WORDS)]

    def file(self, name, text, encoding="utf-8"):
        (self.folder / name).write_text(text, encoding)
        return self.folder / name

    def test_a_fill_pipes_on_in_every_layout(self):
        grid = "title: T\n#CA.\n#...\n~...\ncircles: r2c2\nclue 1A: Pet = friend\n"
        for layout in ("text", "json"):
            filled = run("solve", *self.words, "--format", layout, text=grid).stdout
            self.assertEqual(run("convert", "--format", "text", text=filled).stdout,
                             "kind: crossword\ntitle: T\n#CAT\n#ORE\n~WED\ncircles: r2c2\n"
                             "clue 1A: Pet = friend\n")
        filled = run("solve", *self.words, "--format", "line", text=grid).stdout
        self.assertEqual(objects("info", text=filled)[0]["solution"], "#CAT/#ORE/#WED")

    def test_given_entries_become_locked(self):
        self.assertIn("locked: 1A\n", run("solve", "CAT/.../...", *self.words).stdout)

    def test_single_letters_and_nothing_can_be_locked(self):
        for locks, cells in [("1A r2c1", ["r2c1"]), ("none", [])]:
            text = f"kind: crossword\nCAT\nORE\nWED\nlocked: {locks}\n"
            for ending in ["txt", "json", "ipuz", "xd"]:
                written = run("convert", "--to", ending, text=text).stdout
                self.assertIn(text, run("convert", "--to", "txt", text=written).stdout)
            self.assertEqual(objects("info", text=text)[0]["locked_cells"], cells)
        refill = ["solve", *self.words, "--refill", "all", "--format", "line"]
        self.assertRegex(run(*refill, text="XXX\nXXX\nXXX\nlocked: none").stdout, "^solved")
        self.assertRegex(run(*refill, text="XXX\nXXX\nXXX\nlocked: r2c2").stdout, "^none")
        self.assertIn("no entry 'r1c1'", run("info", text="#.\n..\nlocked: r1c1").stderr)

    def test_a_changed_entry_loses_its_clue(self):
        text = "CAT\nORE\nXXX\nclue 1A: Pet\nclue 5A: Kisses\n"
        done = run("solve", *self.words, "--refill", "5A", text=text)
        self.assertIn("clue 1A: Pet\nclue 5A:\n", done.stdout)
        self.assertIn("dropped the clue of 5A", done.stderr)

    def test_check(self):
        for puzzle, attempt, options, status, reason in [
            ("C../.../...", "cat/ore/wed", [], "correct", ""),
            ("ZAT/O../W..", "ZAT/ORE/WED", [], "correct", ""),
            ("ZAT/O../W..", "ZAT/ORE/WED", ["--require-listed"], "wrong", "1-Across"),
            ("Ç../.../...", FILL, [], "correct", ""),
            ("C../.../...", "CAT/ORE/W..", [], "incomplete", "r3c2"),
            ("B../.../...", FILL, [], "wrong", "r1c1"),
            ("C../.../...", "CAT/O#E/WED", [], "wrong", "r2c2"),
            ("C../.../...", "CAT/ORE", [], "wrong", "3 by 2"),
            ("C../.../...", "CAT/ORE/WET", [], "wrong", "5-Across (WET) is not in"),
            ("C../.../...", FILL, ["--min-score", 20], "wrong", "3-Down (TED) scores 10"),
            ("C../.../...", FILL, ["--ban", "ore"], "wrong", "banned"),
            ("C../.../...", FILL, ["--max-shared", 1], "wrong", "shares"),
            ("C../.##/.##", "CAT/A##/T##", [], "wrong", "repeats 1-Across"),
            ("C../.##/.##", "CAT/A##/T##", ["--allow-repeats"], "correct", ""),
        ]:
            with self.subTest(puzzle=puzzle, attempt=attempt, options=options):
                found = objects("check", puzzle, attempt, *self.words, *options)[0]
                self.assertEqual(found["status"], status)
                self.assertIn(reason, found.get("reason", ""))

    def test_info_counts(self):
        found = objects("info", FILL, *self.words)[0]
        self.assertEqual([found[key] for key in ("word_count", "lengths", "mean_score", "faults")],
                         [6, {"3": 6}, 60, []])
        self.assertEqual(found["weakest"][0], {"slot": "3D", "word": "TED", "score": 10})

    def test_info_faults(self):
        found = objects("info", "CAT#./A###./T#ZZ#", *self.words)[0]
        self.assertEqual({fault["rule"]: fault["places"][:2] for fault in found["faults"]}, {
            "symmetry": ["r1c1", "r3c5"], "connected": ["r1c5", "r3c3"], "short": ["3A", "2D"],
            "unchecked": ["r1c2", "r1c3"], "repeat": ["1D"], "unlisted": ["3A"]})
        for grid, symmetry in [("#.#/.../...", "mirror"), ("#../.../...", "diagonal"),
                               ("...\n...\nbars: r1c1R r2c2R", "rotational"),
                               ("...\n...\nbars: r1c1R", "none")]:
            self.assertEqual(objects("info", text=grid)[0]["symmetry"], symmetry)

    def test_info_finds_two_forms_of_a_word(self):
        for row, places in [("CAT#CATS", ["2A"]), ("RACING#RACE", ["1A"]), ("TRY#TRIED", ["2A"]),
                            ("HIS#HISS", []), ("COR#CORER", []), ("CA.#CA.S", []),
                            ("ENSURED#ENSURES", ["2A"]), ("ATE#EATS", ["2A"]), ("RATED#RAT", []),
                            ("RAT#RATTING", ["2A"]), ("TYING#TIED", ["1A"]), ("SEED#SEE", []),
                            ("KNIVES#KNIFED", ["2A"]), ("RIDERS#RODE", ["1A"])]:
            faults = objects("info", "--kind", "crossword", text=row)[0]["faults"]
            self.assertEqual([place for fault in faults if fault["rule"] == "inflection"
                              for place in fault["places"]], places, row)

    def test_info_finds_parts_of_a_theme(self):
        for row, places in [("ICES#BREAKTHEICE#BROKE", ["1A", "3A"]), ("ERA#AOPERATIONS", []),
                            ("PEN#PENTATHLON", []), ("ICE#ICECREAM", ["1A"]),
                            ("ICE#ICEAGE", []), ("ICE#ICEAGE\nlocked: 2A", ["1A"])]:
            faults = objects("info", "--kind", "crossword", text=row)[0]["faults"]
            self.assertEqual([place for fault in faults if fault["rule"] == "theme-part"
                              for place in fault["places"]], places, row)

    def test_the_weakest_entries_are_those_that_may_change(self):
        info, = objects("info", "--kind", "crossword", text="EMU#CAT\nlocked: 1A")
        self.assertEqual([entry["word"] for entry in info["weakest"]], ["CAT"])

    def test_clue_files_from_spreadsheets(self):
        for text, clue in [
            ('Week 3\nNo,Clue,Answer,Notes\n1,"Pet,\n""tame""",cat,easy\n', 'Pet, "tame"'),
            ("answer,clue,\ncat,Pet,\n", "Pet"), ("slot,clue\n1A,Pet,,\n", "Pet"),
            ('1A\t"Pet,\ntame"\n', "Pet, tame"), ('1A\t"Meow!"\n', '"Meow!"'),
            ('1A\t"Meow!"\tcheck\n', '"Meow!"'), ("1A\t9\n", "9"), ("cat\t#1 pet\n", "#1 pet"),
            ("cat;Pet\ncat;50\n", "Pet"), ("1A: Pet; tame\n", "Pet; tame"),
        ]:
            done = run("solve", FILL, "--clues", self.file("clues.csv", text))
            self.assertIn(f"clue 1A: {clue}\n", done.stdout)
            self.assertNotIn("unused", done.stderr)

    def test_clue_files(self):
        for text, encoding in [
            ("1A\tPet, tame\n1-Down\tBeast\nore\tLode\nGNU\tNone\n9A\tNone\n", "utf-16"),
            ('Word,Clue\r\nCAT,"Pet, tame"\r\n1D Beast\r\nO.R.E.;50;Lode\r\nGNU,x\r\n9A,x',
             "utf-8"),
        ]:
            clues = self.file("clues.txt", text, encoding)
            for verb, grid in [("solve", "CA./.../..."), ("convert", FILL)]:
                with self.subTest(verb=verb, encoding=encoding):
                    done = run(verb, grid, *self.words, "--clues", clues, "--format", "text")
                    self.assertIn("clue 1A: Pet, tame\nclue 4A: Lode\nclue 1D: Beast\n",
                                  done.stdout)
                    for part in ("3 missing clues: 5A WED, 2D ARE, 3D TED", "GNU (", "9A ("):
                        self.assertEqual(done.stderr.count(part), 1)

    def test_a_line_refuses_what_it_cannot_hold(self):
        self.assertEqual(lines("convert", text="[AB].\n~#\n"), [["[AB]./~#"]])
        done = run("convert", "--format", "line", text="..\n..\nlocked: 1A")
        self.assertIn("cannot hold", done.stderr)


if __name__ == "__main__":
    unittest.main()
