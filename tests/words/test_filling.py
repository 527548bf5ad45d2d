"""Filling crosswords through the command, held against a plain search written here."""

import itertools
import pathlib
import random
import tempfile
import unittest

from command import lines, objects, run

OPEN_4 = "..../..../..../...."
CORNERS = ("....#..../....#..../........./...#...##/....#..../##...#.../........./....#..../"
           "....#....")


def runs(grid):
    """The cells of each slot, as indices into the grid's text."""
    rows = grid.split("/")
    cells = [[row * (len(rows[0]) + 1) + column for column in range(len(rows[0]))]
             for row in range(len(rows))]
    found = []
    for line in [*cells, *zip(*cells)]:
        for is_open, group in itertools.groupby(line, lambda cell: grid[cell] != "#"):
            slot = list(group)
            if is_open and len(slot) > 1:
                found.append(slot)
    return found


def entries(fill):
    return ["".join(fill[cell] for cell in slot) for slot in runs(fill)]


def longest_shared(one, other):
    return max((end - start for start, end in itertools.combinations(range(len(one) + 1), 2)
                if one[start:end] in other), default=0)


def every_fill(grid, words, repeats=False):
    fills = [grid]
    for slot in runs(grid):
        if all(grid[cell] != "." for cell in slot):
            continue
        longer = []
        for fill, word in itertools.product(fills, (w for w in words if len(w) == len(slot))):
            if all(fill[cell] in (".", letter) for cell, letter in zip(slot, word)):
                letters = dict(zip(slot, word))
                longer.append("".join(letters.get(i, cell) for i, cell in enumerate(fill)))
        fills = longer
    return sorted(fill for fill in fills if repeats or len(set(entries(fill))) == len(runs(grid)))


def random_words(seed, alphabet="ABC"):
    chance = random.Random(seed)
    return {"".join(letters): chance.randrange(101) for length in (2, 3)
            for letters in itertools.product(alphabet, repeat=length) if chance.random() < 0.6}


class FillingTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def options(self, words):
        scores = words if isinstance(words, dict) else dict.fromkeys(words.split(), 50)
        path = self.folder / "words.dict"
        path.write_text("".join(f"{word};{score}\n" for word, score in scores.items()), "utf-8")
        return ["--kind", "crossword", "--words", path]

    def fills(self, grid, *options):
        found = lines("solve", "--all", *options, text=grid)
        return sorted(line[1] for line in found if line[0] == "solved")

    def fill(self, grid, *options):
        (status, fill), = lines("solve", *options, text=grid)
        self.assertEqual(status, "solved", fill)
        return fill

    def reason(self, grid, *options):
        (status, reason), = lines("solve", *options, text=grid)
        self.assertEqual(status, "none")
        return reason


class Listing(FillingTest):
    def test_lists_and_counts_match_the_plain_search(self):
        grids = [".../.../...", "#../.../..#", ".../.#./...", "A../.../...", "AB#/.../...", "../..",
                 "..#../..#.."]
        for seed, grid in enumerate(grids):
            words = random_words(seed)
            options = self.options(words)
            expected = every_fill(grid, words)
            self.assertEqual(self.fills(grid, *options), expected, grid)
            self.assertEqual(lines("count", "--allow-repeats", *options, text=grid),
                             [[str(len(every_fill(grid, words, repeats=True)))]], grid)

    def test_threads_share_out_a_symmetric_count(self):
        counts = [lines("count", OPEN_4, "--min-score", 80, "--threads", threads)
                  for threads in (1, 3)]
        self.assertEqual(counts[0], counts[1])
        self.assertGreater(int(counts[0][0][0]), 0)

    def test_a_region_gives_each_of_its_fills_that_leaves_the_rest_fillable(self):
        words = random_words(1)
        expected = sorted({fill[:3] + "/.../..." for fill in every_fill(".../.../...", words)})
        for region in ("1A", "r1c1-r1c3", "r1c1,r1c2 r1c3"):
            self.assertEqual(self.fills(".../.../...", "--region", region, *self.options(words)),
                             expected)
        self.assertIn(self.fill(".../.../...", "--region", "1A", *self.options(words)), expected)


class Cells(FillingTest):
    def test_other_alphabets_and_kept_letters(self):
        options = self.options("да ну до ан ау дн")
        self.assertEqual(self.fills("д./..", *options), ["ДА/НУ", "ДН/АУ"])
        options = self.options("año ano")
        self.assertEqual(self.fills("A.O", *options), ["ANO"])
        self.assertEqual(self.fills("A.O", "--keep-letters", "Ñ", *options), ["ANO", "AÑO"])

    def test_a_rebus_counts_with_all_its_letters(self):
        self.assertEqual(self.fills("[ST]../.##", *self.options("stop sty top to")), ["[ST]OP/Y##"])

    def test_bars_and_outside_cells_end_slots(self):
        self.assertEqual(self.fills("A...\nbars: r1c2R", *self.options("at no atom")), ["ATNO"])
        self.assertEqual(self.fills("A.~..", *self.options("at no")), ["AT#NO"])

    def test_a_given_entry_may_have_any_letters_but_counts_as_used(self):
        self.assertEqual(self.fills("ΩΩ#..", *self.options("at")), ["ΩΩ#AT"])
        self.assertEqual(self.fills("AT#..", *self.options("at no")), ["AT#NO"])

    def test_the_longest_slot(self):
        self.assertEqual(self.fill("." * 128, *self.options("AB" * 64)), "AB" * 64)


class Reasons(FillingTest):
    def test_plain_reasons(self):
        options = self.options({"CAT": 20, "DOG": 60})
        for grid, extra, part in [("Q.Z", [], "no word fits 1-Across (Q?Z)"),
                                  ("....", [], "none of 4 letters"),
                                  ("Ω..", [], "a letter that no word of the list has"),
                                  ("C..", ["--min-score", 30], "lower --min-score"),
                                  ("DOG#D..", [], "in the grid already"),
                                  ("ZZ#ZZ#...", [], "2-Across repeats 1-Across"),
                                  ("ZZ#...", ["--require-listed"], "not in the word list"),
                                  ("...#...#...", [], "try a larger word list")]:
            self.assertIn(part, self.reason(grid, *options, *extra))

    def test_bad_options_are_named(self):
        for options, part in [(["solve", "--region", "99A"], "99A"),
                              (["solve", "--refill", "r9c9"], "r9c9"),
                              (["suggest", "--slot", "2A"], "2A"),
                              (["solve", "--ban", "bad.txt"], "--ban-list"),
                              (["solve", "--all", "--improve", 1], "--improve")]:
            done = run(*options, OPEN_4)
            self.assertEqual(done.returncode, 2, options)
            self.assertIn(part, done.stderr)


class Control(FillingTest):
    def test_banned_words_and_the_least_score(self):
        words = random_words(1)
        banned = entries(every_fill(".../.#./...", words)[0])[:2]
        (self.folder / "banned").write_text(banned[1])
        allowed = [word for word in words if word not in banned and words[word] >= 20]
        self.assertEqual(self.fills(".../.#./...", *self.options(words), "--min-score", 20, "--ban",
                                    banned[0].lower(), "--ban-list", self.folder / "banned"),
                         every_fill(".../.#./...", allowed))

    def test_preferred_words_get_in_and_stay_in(self):
        fill = self.fill(CORNERS, "--prefer", "blorp,jazz", "--prefer", "z z z z z z z z",
                         "--improve", 0.1)
        self.assertIn("JAZZ", entries(fill))
        self.assertEqual(self.fill(".....", "--kind", "crossword", "--prefer", "blorp"), "BLORP")

    def test_the_limit_on_shared_letters(self):
        words = random_words(2, "ABCD")
        expected = [fill for fill in every_fill("AB#/.../#..", words)
                    if all(longest_shared(*pair) <= 1
                           for pair in itertools.combinations(entries(fill), 2))]
        self.assertTrue(expected)
        self.assertEqual(self.fills("AB#/.../#..", "--max-shared", 1, *self.options(words)),
                         expected)

    def test_a_crowd_of_slots_repeats_no_word(self):
        forced = ["".join(pair) + "Z" for pair in itertools.product("ABCDEFG", repeat=2)]
        grid = "/#######/".join(f"{word[:2]}.#{'...' if word < 'AC' else '###'}" for word in forced)
        words = [*forced, "XXX", "XXY", "YYY"]
        fills = self.fills(grid, *self.options(" ".join(words)))
        self.assertEqual([tuple(word for word in entries(fill) if word not in forced)
                          for fill in fills], list(itertools.permutations(words[-3:], 2)))

    def test_a_long_search_for_one_fill_agrees_with_the_list_of_all(self):
        """These lists have a fill about half of the time, and take long enough for a beam."""
        grid, outcomes = "/".join(["....."] * 5), set()
        for seed in range(4):
            chance = random.Random(seed)
            options = self.options({"".join(chance.choices("ABCDEFGH", k=5)): 50
                                    for _ in range(200)})
            fills = self.fills(grid, *options)
            (status, fill), = lines("solve", *options, text=grid)
            self.assertTrue(fill in fills if fills else status == "none", fill)
            outcomes.add(status)
        self.assertEqual(outcomes, {"solved", "none"})

    def test_no_dupes(self):
        families = [{"CATS", "CAT"}, {"ATE", "EATS", "EAT"}, {"RATE"}, {"RAT", "RATS"}, {"DOG"}]
        of_theme = {"ICE", "ICED", "THE"}
        options = ["--no-dupes",
                   *self.options(dict.fromkeys(sorted(of_theme.union(*families)), 50))]
        grid = "...#....#...#BREAKTHEICE"
        every = every_fill(grid, sorted(of_theme.union(*families)))
        expected = [fill for fill in every if not of_theme & set(entries(fill))
                    and all(len(family & set(entries(fill))) < 2 for family in families)]
        self.assertEqual(self.fills(grid, *options), expected)
        for fill in random.Random(1).sample(every, 12) + expected[:2]:
            result = run("check", grid, fill, *options)
            self.assertEqual(result.returncode, int(fill not in expected), result.stdout)

    def test_a_seed_repeats_itself_and_another_differs(self):
        fills = [self.fill(CORNERS, "--seed", seed, "--threads", 2) for seed in (1, 1, 2)]
        self.assertEqual(fills[0], fills[1])
        self.assertNotEqual(fills[0], fills[2])

    def test_alternatives_really_differ(self):
        fills = [line[1] for line in lines("solve", CORNERS, "--alternatives", 3, "--improve", 0.1)]
        self.assertEqual(len(fills), 3)
        for one, other in itertools.combinations(map(entries, fills), 2):
            self.assertGreaterEqual(len(set(other) - set(one)), len(one) / 2)

    def test_alternatives_leave_no_corner_as_it_was(self):
        first, second = (entries(line[1])
                         for line in lines("solve", "--alternatives", 2, text=CORNERS))
        self.assertFalse([one for one, other in zip(first, second) if one == other])

    def test_a_transpose_or_one_changed_letter_is_no_alternative(self):
        options = self.options("cat ore wed cow are ted web teb")
        self.assertEqual(len(self.fills(".../.../...", *options)), 4)
        done = run("solve", ".../.../...", "--alternatives", 2, "--format", "line", *options)
        self.assertEqual((done.stdout.count("solved"), done.returncode), (1, 0))
        self.assertIn("really differs", done.stderr)


class Reworking(FillingTest):
    def test_improving_a_small_grid_ends_at_the_best_fill(self):
        for seed in range(3):
            words = random_words(seed)
            totals = {fill: sum(map(words.get, entries(fill)))
                      for fill in every_fill(".../.#./...", words)}
            worst = min(totals, key=totals.get)
            fill = self.fill(worst, "--improve", 60, "--threads", 1 + seed, *self.options(words))
            self.assertEqual(totals[fill], max(totals.values()))

    def test_improving_on_several_threads_keeps_the_fill_sound(self):
        fill = self.fill(CORNERS, "--improve", 0.3, "--threads", 3)
        self.assertEqual(lines("check", CORNERS, fill)[0][0], "correct")

    def test_improving_brings_in_no_second_form_of_a_word(self):
        for best, expected in [("CATS", "CAT#CARS"), ("CABS", "CAT#CABS")]:
            options = self.options({"CARS": 50, best: 90})
            self.assertEqual(self.fill("CAT#CARS\nlocked: 1A", "--improve", 1, *options), expected)

    def test_refilling_only_locked_cells_warns(self):
        done = run("solve", "--refill", "1A", *self.options("CARS"), text="CAT#CARS\nlocked: 1A")
        self.assertIn("--refill names no cell that may change", done.stderr)

    def test_what_may_be_replaced(self):
        options = self.options({"AT": 10, "NO": 20, "GO": 90, "UP": 80})
        self.assertEqual(self.fill("AT#..", "--improve", 60, *options), "AT#GO")
        self.assertEqual(self.fill("AT#NO\nlocked: 2A", "--improve", 60, *options), "GO#NO")
        self.assertEqual(self.fills("AT#NO", "--refill", "2A", *options),
                         ["AT#GO", "AT#NO", "AT#UP"])
        self.assertEqual(self.fills("AT#NO\nlocked: 2A", "--refill", "all", *options),
                         ["AT#NO", "GO#NO", "UP#NO"])


class Questions(FillingTest):
    def test_suggestions_are_the_words_that_fill_best_first(self):
        words = random_words(1)
        expected = {fill[4:7] for fill in every_fill(".../.../...", words)}
        for threads in (1, 3):
            found = lines("suggest", ".../.../...", "--slot", "4A", "--all", "--threads", threads,
                          *self.options(words))
            self.assertCountEqual([word for word, _ in found], expected)
            self.assertEqual([int(score) for _, score in found],
                             sorted(map(words.get, expected), reverse=True))

    def test_suggesting_takes_the_tightest_slot_and_spares_locked_ones(self):
        options = self.options({"AT": 10, "AS": 20, "NO": 30})
        self.assertEqual(lines("suggest", "..#A.", "--limit", 1, *options), [["AS", "20"]])
        self.assertEqual(lines("suggest", "--slot", "1A", *options, text="AT#NO\nlocked: 2A"),
                         [["AS", "20"], ["AT", "10"]])
        self.assertIn("locked",
                      run("suggest", "--slot", "2A", *options, text="AT#NO\nlocked: 2A").stderr)

    def test_an_impossible_grid_shows_the_slots_to_blame(self):
        result, = objects("explain", "C..#../##.###/##G###", *self.options("cat cow dog at"))
        self.assertEqual(result["status"], "none")
        self.assertEqual(result["impossible"], {"slots": ["1A", "2D"], "minimal": True,
                                                "cells": ["r1c1", "r1c2", "r1c3", "r2c3", "r3c3"]})

    def test_a_possible_grid_shows_how_tight_it_is(self):
        options = ["C../##./##.",
                   *self.options({"CAT": 10, "COW": 20, "CUB": 90, "TOE": 5, "WET": 5})]
        tightness = objects("explain", *options)[0]["tightness"]
        self.assertEqual(tightness["slots"][0], {"name": "1A", "word_count": 2, "best": "COW"})
        self.assertEqual([cell["letters"] for cell in tightness["cells"]], ["AO", "TW", "EO", "ET"])
        self.assertIn("CAT leads to",
                      run("explain", "--next", "--attempt", "CA./##./##.", *options).stdout)


if __name__ == "__main__":
    unittest.main()
