"""Generated grids, held to what editors ask of each style, and how `info` judges the styles."""

import re
import unittest

from command import lines, objects, run


def generated(*options):
    """The `info` of each new crossword, which must have no fault but for unlisted themes.

    Where there are no themes, `info` only guesses that a long phrase is one.
    """
    done = run("generate", "crossword", "--seed", 1, *options)
    infos = objects("info", text=done.stdout)
    faults = [fault for info in infos for fault in info["faults"] if fault["rule"] != "unlisted"
              and (fault["rule"] != "theme-part" or info.get("locked"))]
    assert done.returncode == 0 and infos and not faults, (done.stderr, faults)
    return infos


def entries(info):
    return [slot["entry"] for slot in info["slots"]]


def themes(*words):
    return [f"--theme={word}" for word in words]


def faults(text, *options):
    info, = objects("info", "--kind", "crossword", *options, text=text)
    return info["style"], {fault["rule"]: fault["places"] for fault in info["faults"]}


class Designs(unittest.TestCase):
    def test_american_limits(self):
        info, = generated("--size", 9, "--max-words", 30, "--max-blocks", 13)
        self.assertEqual(info["style"], "american")
        self.assertTrue(info["word_count"] <= 30 and info["block_count"] <= 13)

    def test_limits_that_cannot_be_met(self):
        for options, cause in [
            (["--max-words", 20], "at least 30 words"),
            (["--style", "british", "--max-blocks", 40], "alone has 49 blocks"),
            (["--size", 5, "--max-blocks", 1, *themes("cats", "dogs")], "at most 1 block around"),
            (["--size", "7x9", "--symmetry", "diagonal"], "square"),
        ]:
            done = run("generate", "crossword", "--seed", 1, *options)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(cause, done.stderr)

    def test_symmetries(self):
        rows = generated("--size", 7, "--symmetry", "mirror", *themes("stare"))[0]["solution"]
        self.assertIn("#STARE#", rows)
        rows = re.sub("[A-Z]", ".", rows).split("/")
        self.assertEqual(rows, [row[::-1] for row in rows])
        rows = generated("--size", 7, "--symmetry", "diagonal", *themes("rose"))[0]["solution"]
        rows = re.sub("[A-Z]", ".", rows).split("/")
        self.assertEqual(rows, list(map("".join, zip(*rows))))

    def test_british_grids_have_long_entries(self):
        for info in generated("--style", "british", "-n", 2):
            self.assertEqual(info["style"], "british")
            self.assertTrue(26 <= info["word_count"] <= 32)
            self.assertGreaterEqual(max(map(len, entries(info))), 10)

    def test_british_themes_need_no_partners(self):
        words = {"TELESCOPE", "COMET", "NEBULA"}
        info, = generated("--style", "british", "--size", 11, *themes(*sorted(words)))
        self.assertLessEqual(words, set(entries(info)))
        self.assertEqual(len(info["locked"]), 3)

    def test_barred(self):
        info, = generated("--style", "barred", *themes("orchestra"))
        self.assertEqual([info[key] for key in ("style", "width", "block_count", "symmetry")],
                         ["barred", 12, 0, "rotational"])
        self.assertTrue(32 <= info["word_count"] <= 40 and "ORCHESTRA" in entries(info))
        refilled, = lines("solve", "--refill", "r1c1-r3c3", text=info["puzzle"]["text"])
        self.assertEqual(refilled[0], "solved")

    def test_preferred_words_are_worked_in_or_named(self):
        done = run("generate", "crossword", "--style", "british", "--size", 9, "--seed", 1,
                   "--prefer", "Zadie,Ishiguro,Wollstonecraft")
        info, = objects("info", text=done.stdout)
        self.assertLessEqual({"ZADIE", "ISHIGURO"}, set(entries(info)))
        self.assertRegex(done.stderr, r"left out[^:]*: Wollstonecraft\n")


class Judging(unittest.TestCase):
    def test_each_style_has_its_own_rules(self):
        lattice = "...../.#.#./...../.#.#./....."
        self.assertEqual(faults(lattice), ("british", {}))
        self.assertEqual(len(faults(lattice, "--style", "american")[1]["unchecked"]), 12)
        self.assertEqual(faults("...../.###./...../.###./....."),
                         ("british", {"underchecked": ["1A", "3A", "4A"]}))
        self.assertEqual(faults(".....##/##.####/##.####/##...../##.####"), ("freeform", {}))
        self.assertEqual(faults("....\n....\n....\n....\nbars: r1c1R r4c3R"), ("barred", {}))
        self.assertEqual(faults("....\n....\n....\n....\nbars: r1c1R r4c1R r1c3R r4c3R")[1],
                         {"short": ["2A", "7A"], "underchecked": ["1D", "4D"]})

    def test_a_rebus_counts_by_its_letters(self):
        info, = objects("info", "--kind", "crossword", text="[HEART]S\n[AS]H\n")
        self.assertEqual(info["lengths"], {"2": 1, "3": 1, "6": 1, "7": 1})
        self.assertEqual([fault["places"] for fault in info["faults"] if fault["rule"] == "short"],
                         [["2D"]])


if __name__ == "__main__":
    unittest.main()
