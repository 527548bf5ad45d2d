"""f-puzzles and SudokuPad links, and the strings of Interactive Sudoku Solver (ISS)."""

import json
import unittest
from urllib.parse import quote, unquote

from command import lines, run

BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
SITE = "https://www.f-puzzles.com/?load="
EMPTY = "kind: sudoku\n" + "......\n" * 6
SUDOKU = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
LAYOUT = "AAABBBAACCBBACCDDBECCDDFEEDDFFEEEFFF"


def base64_of(codes):
    """lz-string's packing of pairs of a value and its width."""
    bits = "".join(format(value, f"0{width}b")[::-1] for value, width in codes) + "00000"
    return "".join(BASE64[int(bits[at:at + 6], 2)] for at in range(0, len(bits) - 5, 6))


def unpack(link):
    digits = unquote(link.strip().split("load=")[-1].split("/fpuzzles")[-1]).rstrip("=")
    bits = iter("".join(format(BASE64.index(digit), "06b") for digit in digits))

    def take(width):
        return sum(int(next(bits)) << place for place in range(width))

    phrases, parts = [None] * 3, []
    while (code := take(len(phrases).bit_length())) != 2:
        if code < 2:
            phrases.append(chr(take(8 << code)))
            code = len(phrases) - 1
        parts.append(phrases[code] if code < len(phrases) else parts[-1] + parts[-1][0])
        if len(parts) > 1:
            phrases.append(parts[-2] + parts[-1][0])
    return json.loads("".join(parts))


def pack(text):
    """Spells every character out, which is valid though it saves nothing."""
    units = text.encode("utf-16-le")
    codes, count = [], 3
    for at in range(0, len(units), 2):
        unit = int.from_bytes(units[at:at + 2], "little")
        codes += [(unit > 255, count.bit_length()), (unit, 16 if unit > 255 else 8)]
        count += 1 + (at > 0)
    return base64_of(codes + [(2, count.bit_length())])


def puzzle(size=6, cells=None, **keys):
    grid = [[(cells or {}).get((row, column), {}) for column in range(1, size + 1)]
            for row in range(1, size + 1)]
    return json.dumps({"size": size, "grid": grid, **keys}, ensure_ascii=False)


def names(text):
    return text.upper().split()


def line(text, **more):
    return [{"lines": [names(text)], **more}]


def group(text, **more):
    return [{"cells": names(text), **more}]


def link_to(text, site="fpuzzles"):
    return run("convert", "--to", site, text=text).stdout.strip()


class Links(unittest.TestCase):
    def assert_reads(self, data, text):
        done, expected = run("convert", text=data), run("convert", text=text)
        self.assertEqual((expected.returncode, done.stderr), (0, ""), expected.stderr)
        self.assertEqual(done.stdout, expected.stdout)

    def assert_refused(self, data, words, *options):
        done = run("convert", *options, text=data)
        self.assertEqual((done.returncode, done.stdout), (2, ""), data)
        self.assertIn(words, done.stderr)


class Fpuzzles(Links):
    def test_each_key_has_its_meaning(self):
        dot = group("r1c1 r1c2")
        for keys, text in [
            ({"diagonal+": True, "antiking": True, "antiknight": False},
             "rule: diagonal+, antiking"),
            ({"diagonal+": True, "diagonal-": True}, "rule: diagonal"),
            ({"disjointgroups": True, "nonconsecutive": True}, "rule: disjoint, nonconsecutive"),
            ({"nonconsecutive": True, "ratio": dot}, "rule: alldifferences\nratio: r1c1 r1c2"),
            ({"nonconsecutive": True, "negative": ["ratio"], "difference": dot},
             "rule: alldots\ndifference: r1c1 r1c2"),
            ({"negative": ["xv"], "xv": group("r1c1 r2c1", value="V") +
              group("r3c3 r3c4", value="X")},
             "rule: allxv\nv: r1c1 r2c1\nx: r3c3 r3c4"),
            ({"difference": group("r1c1 r1c2", value="3")}, "difference 3: r1c1 r1c2"),
            ({"killercage": group("r1c1 r1c2", value="7") + group("r3c1 r3c2", value="")},
             "cage 7: r1c1 r1c2\ncage: r3c1 r3c2"),
            ({"extraregion": group("r1c1 r2c2 r3c3")}, "zone: r1c1-r3c3"),
            ({"thermometer": [{"lines": [names("r1c1 r1c2"), names("r1c1 r2c1"), ["R5C5"]]}]},
             "thermo: r1c1 r1c2\nthermo: r1c1 r2c1"),
            ({"arrow": [{"cells": names("r1c1 r1c2"),
                         "lines": [names("r1c2 r2c3 r3c3 r4c4"), names("r1c1 r2c1 r3c1 r4c2")]}]},
             "arrow 2: r1c1 r1c2 r2c3 r3c3 r4c4\narrow 2: r1c1 r1c2 r2c1 r3c1 r4c2"),
            ({"clone": group("r1c1 r1c2", cloneCells=names("r3c3 r3c4"))},
             "clone: r1c1 r1c2 / r3c3 r3c4"),
            ({"maximum": [{"cell": "R1C1"}, {"cell": "R1C2"}], "odd": [{"cell": "R2C2"}]},
             "maximum: r1c1 r1c2\nodd: r2c2"),
            ({"quadruple": group("r3c3 r2c2 r2c3 r3c2", values=[1, 4, 4])}, "quad 1 4 4: r2c2"),
            ({"littlekillersum": [{"cell": "R7C3", "direction": "UL", "value": "9"}]},
             "littlekiller 9: r6c2 r5c1"),
            ({"sandwichsum": [{"cell": "R0C2", "value": "0"}, {"cell": "R0C3"}]},
             "sandwich 0: r1c2-r6c2"),
            ({"xsum": [{"cell": "R2C7", "value": "8"}],
              "skyscraper": [{"cell": "R7C1", "value": 2}]},
             "xsum 8: r2c6-r2c1\nskyscraper 2: r6c1-r1c1"),
            ({"whispers": line("r1c1 r1c2") + line("r2c1 r2c2", value="2")},
             "whisper: r1c1 r1c2\nwhisper 2: r2c1 r2c2"),
            ({"dutchwhispers": line("r1c1 r1c2")}, "whisper 2: r1c1 r1c2"),
            ({"renban": line("r1c1 r1c2 r2c2 r1c1")}, "renban: r1c1 r1c2 r2c2"),
            ({"lockout": line("r1c1 r1c2 r1c3")}, "lockout 3: r1c1-r1c3"),
            ({"rowindexer": group("r1c1"), "columnindexer": group("r2c2")},
             "index row: r1c1\nindex column: r2c2"),
        ]:
            with self.subTest(text):
                self.assert_reads(puzzle(**keys), EMPTY + text)

    def test_only_givens_and_given_marks_count(self):
        cells = {(1, 1): {"value": 3, "given": True}, (1, 2): {"value": 4},
                 (1, 3): {"givenPencilMarks": [1, 2]}, (1, 4): {"centerPencilMarks": [5]}}
        done = run("convert", text=puzzle(cells=cells))
        self.assertIn("a player's progress", done.stderr)
        self.assertEqual(done.stdout, run("convert", text="3.....\n" + "......\n" * 5 +
                                          "marks r1c3: 1 2").stdout)

    def test_regions(self):
        cells = {(at // 6 + 1, at % 6 + 1): {"region": ord(c) - 65} for at, c in enumerate(LAYOUT)}
        self.assert_reads(puzzle(cells=cells), f"{EMPTY}regions: {LAYOUT}")
        self.assert_reads(puzzle(cells={cell: {"region": None} for cell in cells}),
                          EMPTY + "rule: noboxes")
        self.assert_reads(puzzle(5), "kind: sudoku\n" + ".....\n" * 5 + "rule: noboxes")
        self.assert_refused(puzzle(cells={(1, 1): {"region": 1}}), "does not have 6 cells")
        self.assert_refused(puzzle(cells=cells, disjointgroups=True), '"disjointgroups" without')

    def test_what_is_not_known_is_named(self):
        for keys, words in [
            ({"boxindexer": group("r1c1")}, '"boxindexer"'),
            ({"antiqueen": True}, '"antiqueen"'),
            ({"negative": ["quadruple"]}, '"quadruple"'),
            ({"negative": ["ratio"], "ratio": group("r1c1 r1c2", value="3")}, "other than 2"),
            ({"killercage": group("r1c1 r1c2", value="<9")}, '"killercage" with the value "<9"'),
            ({"killercage": group("r1c1 r1c2", doubled=True)}, '"doubled"'),
            ({"cage": group("r1c1 r1c2", value="DR4")}, "digital root"),
            ({"size": 8, "entropicline": line("r1c1 r1c2 r1c3")}, '"entropicline" where'),
            ({"thermometer": line("r1c1 r1c7")}, "outside the grid"),
            ({"sandwichsum": [{"cell": "R0C0", "value": "2"}]}, "whole row or column"),
        ]:
            with self.subTest(words):
                self.assert_refused(puzzle(**keys), words)

    def test_decoration_is_passed_over_with_a_warning(self):
        done = run("convert", text=puzzle(ruleset="Odd lines.", line=line("r1c1 r1c2"),
                                          fogofwar=["R1C1"], cells={(1, 1): {"c": "#FF0000"}}))
        self.assertEqual(done.stdout, run("convert", text="note: Odd lines.\n" + EMPTY).stdout)
        self.assertIn("decoration: colours, lines, fog; if the rules text", done.stderr)
        self.assert_reads(puzzle(renban=line("r1c1 r1c2"),
                                 line=line("r1c1 r1c2", fromConstraint="Renban")),
                          EMPTY + "renban: r1c1 r1c2")

    def test_a_rule_that_is_only_in_the_text_is_named(self):
        knight = "Normal rules apply in all regions.\nCells a knight's move apart differ."
        self.assertIn("mentions 'knight'", run("count", text=puzzle(4, ruleset=knight)).stderr)
        link = SITE + pack(puzzle(4, ruleset=knight))
        self.assertIn("mentions 'knight'", run("count", text=link).stderr)
        for text in [puzzle(4, ruleset=knight, antiknight=True), link + "\nrule: antiknight",
                     puzzle(4, ruleset="Lines hold consecutive digits.", renban=line("r1c1 r1c2"))]:
            self.assertEqual(run("count", text=text).stderr, "")

    def test_labels_in_any_script(self):
        link = SITE + pack(puzzle(title="Été 数独 🧩", author="A\nB", ruleset="One.\nTwo."))
        self.assert_reads(link, "title: Été 数独 🧩\nauthor: A B\nnote: One.\nnote: Two.\n" + EMPTY)


class Pasting(Links):
    TEXT = "title: Tiny?>~\n" + EMPTY + "cage 7: r1c1 r1c2\narrow: r3c1 r3c2 r4c3\n"

    @classmethod
    def setUpClass(cls):
        cls.link = link_to(cls.TEXT)
        cls.data = cls.link[len(SITE):]

    def test_as_people_paste_it(self):
        link, data = self.link, self.data
        self.assertIn("+", data)
        wrapped = "\n".join(link[at:at + 72] for at in range(0, len(link), 72))
        for pasted in [link, data, link.rstrip("="), link.replace("+", " "), f"<{link}>", wrapped,
                       f"f-puzzles.com/?a=1&load={quote(data, safe='')}&b=2#top", f'"{link}",',
                       f"[play]({link})", f"[{link}]({link})", f"Thermo: {link} (fun)",
                       f"https://example.org/out?to={quote(link, safe='')}",
                       f"sudokupad.app/fpuzzles{data}?setting-nogrid=1",
                       f"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{data}"]:
            with self.subTest(pasted[:40]):
                self.assert_reads(pasted, self.TEXT)

    def test_as_an_argument(self):
        for text in [self.link, link_to(self.TEXT, "sudokupad"), self.data.rstrip("="),
                     ".Cage~7~R1C1~R1C2"]:
            self.assertEqual(lines("solve", text)[0][0], "multiple")

    def test_a_cut_link_is_never_a_puzzle(self):
        cuts = range(len(SITE), len(self.link.rstrip("=")) - 1, 7)
        results = lines("solve", text="".join(self.link[:size] + "\n" for size in cuts))
        self.assertEqual(results, [["invalid",
                                    "this link is cut short; copy all of it again"]] * len(cuts))

    def test_a_list_goes_on_past_a_bad_link(self):
        short = "https://sudokupad.app/abcd1234"
        listed = [short, self.link, "f-puzzles.com/?id=abc", short, SUDOKU, self.link[:90], SUDOKU,
                  self.link, short]
        results = lines("solve", text="\n".join(listed))
        self.assertEqual([status for status, _ in results],
                         ["invalid", "multiple", "invalid", "invalid", "unique", "invalid",
                          "unique", "multiple", "invalid"])
        self.assertIn("internet", results[0][1])

    def test_links_without_a_puzzle(self):
        for link, words in [("https://tinyurl.com/abc", "internet"),
                            ("sudokupad.app/a/b", "internet"),
                            ("https://sudokupad.app/sclN4Igzg", "SudokuPad's own format")]:
            done = run("solve", link)
            self.assertEqual(done.returncode, 2)
            self.assertIn(words, done.stderr)
            for text in [f"{link}\n{SUDOKU}", f"{SUDOKU}\n\nFrom {link}", f"{SUDOKU},{link}"]:
                self.assertEqual([status for status, _ in lines("solve", text=text)], ["unique"])

    def test_clues_and_labels_around_a_link(self):
        self.assert_reads(f"title: Mine\nrule: antiking\n{self.link}\nodd: r6c6",
                          self.TEXT.replace("Tiny?>~", "Mine") + "rule: antiking\nodd: r6c6")
        self.assert_reads(f"level,puzzle\nhard,{self.link}\n", "level: hard\n" + self.TEXT)
        self.assert_refused(f"{self.link} odd: r6c6", "line of its own")
        self.assert_refused(f"{self.link} {link_to(SUDOKU)}", "two puzzles")

    def test_unpacking_is_bounded(self):
        # Each code repeats the last phrase and one more character.
        codes = [(0, 2), (ord("["), 8)] + [(count, count.bit_length()) for count in range(4, 4000)]
        self.assert_refused(SITE + base64_of(codes), "limit of 2 MiB")


class Writing(Links):
    CLUES = [
        "rule: diagonal, windoku, antiknight, disjoint", "rule: noboxes", "boxes: 2x3",
        f"regions: {LAYOUT}\nrule: disjoint", "marks r1c1: 1 2",
        "rule: alldots, allxv\nratio 3: r1c1 r1c2\nx: r2c1 r2c2",
        "rule: nonconsecutive\nratio: r1c1 r1c2", "zone: r1c1 r3c3\ncage: r2c1 r2c2",
        "thermo: r1c1-r1c3\nslowthermo: r2c1-r2c3\narrow 2: r3c1-r3c5\ndoublearrow: r4c1-r4c4",
        "whisper: r1c1-r1c3\nwhisper 2: r2c1-r2c3\nwhisper 4: r3c1-r3c2\nrenban: r4c1-r4c3",
        "nabner: r1c1 r1c2\npalindrome: r1c3 r2c4 r3c5\nbetween: r4c1-r4c3\nlockout: r5c1-r5c3",
        "zipper: r1c1-r1c3\nregionsum: r2c2-r2c4\nentropic: r3c1-r3c3\nmodular 2: r4c1-r4c3",
        "clone: r1c1 r1c2 / r3c3 r3c4\nodd: r5c5\neven: r6c6\nmaximum: r2c2 r2c3\nminimum: r4c4",
        "greater: r1c1 r2c1\nquad 1 2: r3c3\ncounting: r5c5 r6c1",
        "index row: r1c6\nindex column: r2c6",
        "sum 9: r1c1 r1c2\ncage 7+: r2c1 r2c2\ncage 0-: r3c3 r4c4\ncage 6*: r4c1 r4c2\n"
        "cage 2/: r5c1 r5c2",
        "littlekiller 5: r1c2 r2c1\nlittlekiller 3: r1c6\nsandwich 0: r1c1-r1c6\n"
        "xsum 8: r2c6-r2c1\nskyscraper 2: r6c3-r1c3\nroom 4: r4c1-r4c6",
    ]

    def test_a_link_reads_back_the_same(self):
        text = "===\n".join(f"title: Ω\nnote: Mine.\nlevel: easy\n{EMPTY}{clues}\n"
                            for clues in self.CLUES)
        for site in ["fpuzzles", "sudokupad"]:
            self.assert_reads(link_to(text, site), text)

    def test_what_the_sites_cannot_draw_is_drawn_for_them(self):
        written = unpack(link_to(EMPTY +
                                 "renban: r1c1 r1c2\ngreater: r3c1 r2c1\ncage 6*: r4c1 r4c2\n"
                                 "xsum 8: r2c6-r2c1", "sudokupad"))
        self.assertEqual(written["renban"], line("r1c1 r1c2"))
        self.assertEqual(written["line"][0]["lines"], [names("r1c1 r1c2")])
        self.assertEqual([(shape["cells"], shape["value"]) for shape in written["text"] +
                          written["cage"]],
                         [(names("r3c1 r2c1"), "∧"), (["R2C7"], "8"), (names("r4c1 r4c2"), "6×")])
        for words in ["1 to 6", "pink line", "smaller digit", "multiply", "in a circle outside"]:
            self.assertIn(words, written["ruleset"])

    def test_a_key_is_not_used_where_it_would_mean_something_else(self):
        written = unpack(link_to(EMPTY +
                                 "rule: nonconsecutive\nratio: r1c1 r1c2\nmodular 2: r4c1-r4c3"))
        self.assertFalse({"nonconsecutive", "modularline"} & set(written))
        self.assertIn("never consecutive", written["ruleset"])

    def test_outside_clues_do_not_share_a_place(self):
        written = unpack(link_to(EMPTY + "sandwich 5: r1c1-r1c6\nxsum 8: r1c1-r1c6"))
        self.assertEqual((written["xsum"][0]["cell"], written["sandwichsum"][0]["cell"]),
                         ("R1C0", "R1C7"))

    def test_only_a_unique_solution_is_included(self):
        solution = lines("solve", SUDOKU)[0][1]
        self.assertEqual(unpack(link_to(SUDOKU))["solution"], list(map(int, solution)))
        self.assertNotIn("solution", unpack(link_to(EMPTY)))

    def test_what_cannot_be_shown_is_refused(self):
        for clues, words in [("regex 1.*: r1c1-r1c3", "'regex"), ("pairs 1-2: r1c1 r1c2", "'pairs"),
                             ("clone: r1c1 r1c2 / r3c4 r3c3", "'clone"),
                             ("arrow 2: r1c2 r1c1 r2c1 r3c1 r4c1", "'arrow 2"),
                             ("maximum: r1c1\nmaximum: r1c2", "'maximum"),
                             ("xsum 8: r1c1-r1c6\nroom 2: r1c1-r1c6", "another clue in the place")]:
            self.assert_refused(EMPTY + clues, words, "--to", "fpuzzles")
        self.assert_refused("A+A=B", "holds a sudoku", "--to", "sudokupad")

    def test_other_formats_name_what_they_lose(self):
        for ending in ["sdm", "csv", "ipuz"]:
            done = run("convert", "--to", ending, text=EMPTY + "renban: r1c1 r1c2\nrule: allxv")
            self.assertRegex(done.stderr, r"(?s)renban.*allxv")
        latin = run("convert", "--to", "ipuz", text="kind: sudoku\n" + "....\n" * 4 +
                    "rule: noboxes")
        self.assertEqual((latin.stderr, lines("count", text=latin.stdout)), ("", [["576"]]))


class Iss(Links):
    def test_each_constraint_has_its_meaning(self):
        for string, text in [
            (".~R1C1_1_2.Diagonal~1", "marks r1c1: 1 2\nrule: diagonal+"),
            (".Diagonal~-1.StrictKropki.NoBoxes", "rule: diagonal-, alldots, noboxes"),
            (f".NoBoxes.Jigsaw~{LAYOUT}", f"regions: {LAYOUT}"),
            (".Jigsaw~" + "".join("01"[at % 7 == 0] for at in range(36)), "zone: r1c1-r6c6"),
            (".Cage~0~R1C1~R1C2.Sum~5~r2c1~r3c2", "cage: r1c1 r1c2\nsum 5: r2c1 r3c2"),
            (".Whisper~R1C1~R1C2.Whisper~3~R2C1~R2C2", "whisper 5: r1c1 r1c2\nwhisper: r2c1 r2c2"),
            (".PillArrow~2~R1C2~R1C1~R2C1~R3C1~R4C2", "arrow 2: r1c1 r1c2 r2c1 r3c1 r4c2"),
            (".GreaterThan~R1C2~R1C1~R2C2", "greater: r1c2 r1c1\ngreater: r1c2 r2c2"),
            (".Quad~R2C2~1~1.Indexing~R~R1C1", "quad 1 1: r2c2\nindex row: r1c1"),
            (".XSum~R2~~8.Skyscraper~C3~2~", "xsum 8: r2c6-r2c1\nskyscraper 2: r1c3-r6c3"),
            (".Sandwich~0~C1.LittleKiller~7~R2C6.LittleKiller~8~R6C5",
             "sandwich 0: r1c1-r6c1\nlittlekiller 7: r2c6 r1c5\nlittlekiller 8: r6c5 r5c6"),
            (".Regex~MS4q~R1C1~R1C2~~R2C1~R2C2", "regex 1.*: r1c1 r1c2\nregex 1.*: r2c1 r2c2"),
            (".Pair~GB~_name~R1C1~R1C2", "pairs 1-2 1->3: r1c1 r1c2"),
            (".And.SameValues~2~R1C1~R3C3.End", "clone: r1c1 / r3c3"),
        ]:
            with self.subTest(string):
                self.assert_reads(".Shape~6x6" + string, EMPTY + text)

    def test_what_is_not_known_is_named(self):
        for string, words in [(".GlobalEntropy", "'GlobalEntropy'"), (".Or.~R1C1_1.End", "'Or'"),
                              (".Lunchbox~3~R1C1~R1C2", "'Lunchbox'"), (".Shape~6x9", "not square"),
                              (".Shape~9x9~0-8", "other values"), (".Thermo~R1C1~RaC1", "'RaC1'"),
                              (".Sum~0_=_1_-1~R1C1~R2C4", "coefficients")]:
            self.assert_refused(string, words)

    def test_links_lines_and_lists(self):
        string = ".Shape~6x6.Cage~7~R1C1~R1C2.AntiKing"
        text = EMPTY + "cage 7: r1c1 r1c2\nrule: antiking"
        for pasted in [f"https://example.org/Solver/?q={string}&x=1", f"`{string}`",
                       "<example.org/?q=" + string.replace("~", "%7E") + ">",
                       string.replace(".", "\n  ."), string.replace(".", "\n# Next\n.")]:
            self.assert_reads(pasted, text)
        self.assert_reads(f"{string}\n{string}\n", f"{text}\n===\n{text}")

    def test_killers_in_one_word(self):
        rows = "".join(f"cage 45: r{row}c1-r{row}c9\n" for row in range(2, 10))
        text = "." * 81 + "\ncage 3: r1c1 r1c2\ncage 42: r1c3-r1c9\n" + rows
        self.assert_reads("3<g<<<<<<" + "j<<<<<<<<" * 8, text)
        numbers = [3 * 256] * 2 + [42 * 256 + 1] * 7 + [45 * 256 + 2 + at // 9 for at in range(72)]
        fields = "".join(f"{number}:" for number in numbers)
        self.assert_reads("3x3::k:" + fields, text)
        self.assert_reads("3x3:d:k:" + fields, text + "rule: diagonal")
        self.assert_refused("3x3::k:" + fields[:-2], "80 numbers")
        self.assert_refused("3<g<<<<><" + "j<<<<<<<<" * 8, "from r1c8 to no sum")

    def test_jigsaws_in_one_word(self):
        givens = "1" + "." * 35
        figures = LAYOUT.translate(str.maketrans("ABCDEF", "012345"))
        for layout in [LAYOUT, figures]:
            self.assert_reads(layout, f"{EMPTY}regions: {LAYOUT}")
            for gap in ["", " ", "\n"]:
                self.assert_reads(givens + gap + layout, f"{givens}\nregions: {LAYOUT}")

    def test_a_layout_that_could_be_givens_is_announced(self):
        digits = LAYOUT.translate(str.maketrans("ABCDEF", "123456"))
        for text in [digits, "1" + "." * 35 + "\n" + digits]:
            self.assertIn("read as a jigsaw's layout", run("info", text=text).stderr)

    def test_a_string_as_long_as_a_jigsaw(self):
        self.assert_reads(".Shape~6x6.~R1C1_1_2.NoBoxes.Jigsaw~" + LAYOUT,
                          f"{EMPTY}regions: {LAYOUT}\nmarks r1c1: 1 2")

    def test_other_puzzles_are_not_taken_for_strings(self):
        for clashes in ["123456789" * 9, "".join(figure * 9 for figure in "123456789")]:
            self.assertEqual(lines("solve", clashes)[0][0], "none")
        self.assertIn("kind: crossword", run("convert", text=".And.\n.X.V.\n..#..\n").stdout)


if __name__ == "__main__":
    unittest.main()
