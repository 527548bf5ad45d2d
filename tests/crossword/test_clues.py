"""The built-in clues, the verb `clues`, and the faults of clues."""

import functools
import gzip
import re
import tempfile
import unittest
from pathlib import Path

from command import lines, objects, run
from server import Server

FILL = "CAT/ORE/WED"
DATA = Path(__file__).resolve().parents[2] / "data"


def clues_of(text):
    """Each entry's clue, by its answer."""
    puzzle = objects("info", text=text)[0]
    answers = {slot["name"]: slot["entry"] for slot in puzzle["slots"]}
    found = dict.fromkeys(answers.values())
    found.update((answers[clue["slots"][0]], clue) for clue in puzzle["clues"] if clue["text"])
    return found


def generate(*options):
    return run("generate", "crossword", "--clues", "builtin", *options)


@functools.cache
def all_rows():
    text = gzip.decompress((DATA / "clues.gz").read_bytes()).decode()
    return [line.split("\t") for line in text.splitlines()]


def texts(word):
    return [result["clue"] for result in objects("clues", word)]


class Clues(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text)
        return self.folder / name

    def test_no_clue_has_its_answer_and_every_enumeration_adds_up(self):
        rows = all_rows()
        for word, _, enumeration, text in rows:
            self.assertNotIn(word, re.findall("[A-Z]+", text.upper()), text)
            if enumeration:
                self.assertEqual(sum(map(int, re.split("[,-]", enumeration))), len(word), word)
        for word in (rows[0][0], rows[len(rows) // 2][0], rows[-1][0]):
            self.assertEqual(texts(word), [row[3] for row in rows if row[0] == word])

    def test_clues_agree_with_their_answers(self):
        """Judged over the whole file, by the endings of regular verbs."""
        rows = all_rows()
        words = {row[0] for row in rows}
        for ending, least in (("ED", 0.6), ("ING", 0.8)):
            forms = {word + ending for word in words if {word + "ED", word + "ING"} <= words}
            clues = [text.upper() for word, _, _, text in rows if word in forms]
            agreeing = [text for text in clues if re.match(rf"\w+{ending}\b", text)]
            self.assertGreater(len(agreeing), least * len(clues), ending)

    def test_nearly_every_familiar_word_has_a_clue(self):
        clued = {row[0] for row in all_rows()}
        listed = [line.split(";") for line in (DATA / "english.txt").read_text().splitlines()]
        familiar = [row[0] for row in listed
                    if row[0].isalpha() and 3 <= len(row[0]) <= 6 and int(row[1]) >= 70]
        self.assertGreater(len(clued.intersection(familiar)), 0.9 * len(familiar))

    def test_a_generated_crossword_is_fully_clued(self):
        for style, size, level in (("british", 9, "easy"), ("american", 5, "hard")):
            options = ["--style", style, "--size", size, "--level", level, "--seed", 1]
            done = generate(*options)
            clues = clues_of(done.stdout)
            self.assertNotIn(None, clues.values())
            self.assertEqual(len({clue["text"] for clue in clues.values()}), len(clues))
            self.assertIn(f"level: {level}\n", done.stdout)
            self.assertEqual(generate(*options).stdout, done.stdout)
            if style == "british":
                self.assertTrue(all("enumeration" in clue for clue in clues.values()))
                self.assertEqual({objects("clues", word)[0]["level"] for word in clues}, {"easy"})

    def test_own_clues_win_and_what_has_none_is_named(self):
        options = ["--style", "british", "--size", 9, "--theme", "blet a-sore", "--seed", 1]
        self.assertRegex(generate(*options).stderr, r"1 missing clue: \w+ BLETASORE")
        done = generate(*options, "--clues", self.file("own.txt", "bletasore\tNo word\n"))
        clue = clues_of(done.stdout)["BLETASORE"]
        self.assertEqual((clue["text"], clue["enumeration"], done.stderr),
                         ("No word", "4,1-4", ""))

    def test_a_fill_keeps_its_clues_and_the_seed_varies_the_rest(self):
        seen = set()
        for seed in range(6):
            done = run("solve", "--clues", "builtin", "--seed", seed, "--prefer", "ERASE",
                       text="HOUSE\n####R\n####A\n####S\n####.\nclue 1A: Mine\n")
            clues = clues_of(done.stdout)
            self.assertEqual(clues.pop("HOUSE")["text"], "Mine")
            seen |= {(clue["text"], clue["enumeration"]) for clue in clues.values()}
        self.assertGreater(len(seen), 1)
        self.assertEqual({enumeration for _, enumeration in seen}, {"5"})

    def test_other_languages_are_refused(self):
        done = run("convert", FILL, "--clues", "builtin", "--language", "es", "--format", "text")
        self.assertEqual(done.returncode, 2)
        self.assertIn("only in English", done.stderr)

    def test_earlier_clues_come_first_from_a_folder_of_any_formats(self):
        text = self.file("b.txt", f"title: Two\n{FILL}\nclue 1A 4A: Joined\nclue 5A: Unite\n")
        self.file("a/notes.md", "Nothing to see\n")
        run("convert", "-", self.folder / "a/one.puz", text=f"{FILL}\nclue 5A: Say I do\n")
        found = objects("clues", "wed", "--puzzles", self.folder)
        self.assertEqual([(result["clue"], result["file"], result["slot"]) for result in found[:2]],
                         [("Say I do", str(self.folder / "a/one.puz"), "5A"),
                          ("Unite", str(text), "5A")])
        self.assertEqual((found[1]["title"], found[2]["level"]), ("Two", "easy"))
        self.assertIn("notes.md", run("clues", "wed", "--puzzles", self.folder).stderr)
        self.assertEqual(lines("clues", "cat ore", "--puzzles", text),
                         [["CATORE", "Joined", str(text)]])

    def test_no_clue_and_no_word(self):
        self.assertEqual([run("clues", *words).returncode
                          for words in (["qzqzq"], ["D?G"], [], ["a", "b"])], [1, 2, 2, 2])

    def test_a_request_brings_its_puzzles_and_names_no_file(self):
        path = self.file("one.txt", f"{FILL}\nclue 1A: Purrer\n")
        with Server() as server:
            reply = server.ask("/v1/clues", {"word": "cat", "limit": 2,
                                             "puzzles": [{"input": path.read_text()}]})
            first, second = reply.json["results"]
            self.assertEqual((first["clue"], first["source"], second["word"]),
                             ("Purrer", "puzzle", "CAT"))
            named = server.ask("/v1/clues", {"word": "cat", "puzzles": str(path)})
            self.assertEqual(named.code, 422)

    def test_info_finds_giveaways_and_wrong_enumerations(self):
        puzzle = (f"{FILL}\nclue 1A: A cat's life (3)\nclue 4A (2,2): Bore no more\n"
                  "clue 5A: Film (1984)\nclue 1D: Co-W (4)\nclue 2D 3D (3-3): Exist (2 wds.)\n")
        faults = {fault["rule"]: fault["places"]
                  for fault in objects("info", text=puzzle)[0]["faults"]}
        self.assertEqual((faults["giveaway"], faults["enumeration"]), (["1A", "1D"], ["4A", "1D"]))


if __name__ == "__main__":
    unittest.main()
