"""A file keeps its meaning: formatting, which answer a clue has, and what is lost is named."""

import html.entities
import json
import struct
import unittest
import xml.etree.ElementTree as ElementTree

from command import lines, objects, run
from test_files import SOLVED, SUDOKU, Files, as_text, puz, zipped

GRID = "kind: crossword\nCAT\nA#O\nBOW\n"
STYLED = GRID + """clue 1A html: <i>Felix <b>the</b> 1st</i> &amp; &lt;i&gt;
clue 3A html: 10<sup>2</sup> H<sub>2</sub>O 2<sup>x+1</sup> x<sub>n</sub> 2<sup>nd</sup>
clue 1D html: <u>One</u><br><s>two</s>
clue 2D: <i>Plain</i> &amp; simple
"""


def ipuz(across=(), down=(), **more):
    return json.dumps({"kind": ["http://ipuz.org/crossword#1"],
                       "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
                       "solution": [list("CAT"), list("A#O"), list("BOW")],
                       "clues": {"Across": across, "Down": down}, **more})


def xd(clues, headers="Title: T", grid="CAT\nA#O\nBOW"):
    return f"{headers}\n\n\n{grid}\n\n\n{clues}"


def clues(data):
    return objects("info", text=data)[0]["clues"]


def places(data):
    return {clue["text"]: " ".join(clue["slots"]) for clue in clues(data) if clue["text"]}


class Formatting(Files):
    def test_formats_that_have_it_keep_it(self):
        for ending in ("txt", "json", "ipuz", "jpz", "xd"):
            with self.subTest(ending):
                data, warnings = self.save(STYLED, ending)
                done = as_text(data)
                self.assertEqual((done.stdout, warnings, done.stderr), (STYLED, "", ""))

    def test_each_format_spells_it_in_its_own_way(self):
        written = json.loads(self.save(STYLED, "ipuz")[0])["clues"]["Down"]
        self.assertEqual(written[1], [2, "&lt;i&gt;Plain&lt;/i&gt; &amp;amp; simple"])
        self.assertIn(b"D1. {_One_}\\{-two-} ~ CAB", self.save(STYLED, "xd")[0])
        tree = ElementTree.fromstring(self.save(STYLED, "jpz")[0])
        self.assertEqual([each.text for each in tree.findall(".//{*}sup")], ["2", "x+1", "nd"])

    def test_plain_formats_keep_the_sense_and_name_the_loss(self):
        plain = ["Felix the 1st & <i>", "10² H₂O 2^(x+1) x_n 2nd", "One two",
                 "<i>Plain</i> &amp; simple"]
        self.assertEqual([clue["text"] for clue in clues(STYLED)], plain)
        for ending in ("puz", "puz.txt"):
            data, warnings = self.save(STYLED, ending)
            self.assertEqual([(clue["text"], clue.get("html")) for clue in clues(data)],
                             [(text, None) for text in plain])
            self.assertIn("plain text: 1 across, 3 across, 1 down", warnings)

    def test_sloppy_html(self):
        for given, kept in [("<EM>a<strong>b</em>c", "<i>a<b>b</b></i><b>c</b>"),
                            ("2<sup>2<sup>n</sup></sup>", "2<sup>2^n</sup>"),
                            ("<p>a</p>\n<p>b</p>", "a<br> b"), ("&nbsp;<i></i>a < b", None)]:
            self.assertEqual(clues(ipuz([[1, given]]))[0].get("html"), kept)

    def test_html_in_a_puz_counts_only_if_its_tags_pair_up(self):
        texts = [b"<i>Felix</i>", b"What <b> means", b"R&B &amp; Jos&#233;", b"x<y", b"", b""]
        found = {clue["text"]: clue.get("html")
                 for clue in clues(puz(b"CATAGETEN", [b""] * 3 + texts + [b""]))}
        self.assertEqual(found, {"Felix": "<i>Felix</i>", "What <b> means": None,
                                 "R&B & José": None, "x<y": None, "": None})

    def test_every_named_entity(self):
        named = {name: text for name, text in html.entities.html5.items() if name.endswith(";")}
        by_name = clues(ipuz([[1, "|".join(f"&{name}" for name in named)]]))
        typed = "|".join(html.escape(text).replace("\n", "<br>") for text in named.values())
        self.assertEqual(by_name, clues(ipuz([[1, typed.replace("\t", "&#9;")]])))
        self.assertEqual(by_name[0]["text"].count("&"), 2)

    def test_labels_keep_the_sense(self):
        done = as_text(ipuz(title="E = mc<sup>2</sup>"))
        self.assertIn("title: E = mc²\n", done.stdout)
        self.assertIn("formatting outside the clues", done.stderr)

    def test_xd_names_the_text_that_it_cannot_escape(self):
        done = run("convert", "--to", "xd", text=GRID + "clue 1A: AC\\DC\n")
        self.assertIn("takes for markup: 1 across", done.stderr)

    def test_text_is_not_taken_for_a_section(self):
        text = "note: <!-- a\nnote: ## Grid\n" + GRID + "clue 1A: <DOWN>\n"
        self.assertEqual(places(self.save(text, "puz.txt")[0]), {"<DOWN>": "1A"})
        data, warnings = self.save(text, "xd")
        self.assertEqual(objects("info", text=data)[0]["note"], "<!-- a\n\\## Grid")
        self.assertIn("backslash", warnings)

    def test_a_new_answer_drops_a_formatted_clue(self):
        (self.folder / "words").write_text("dog\n")
        done = run("solve", "--refill", "1A", "--words", self.folder / "words", "-o",
                   self.folder / "out.txt", text="CAT\n###\nclue 1A html: <i>Pet</i>\n")
        self.assertIn("dropped the clue", done.stderr)
        self.assertIn("DOG\n###\nclue 1A:\n", (self.folder / "out.txt").read_text())

    def test_paper(self):
        tree = ElementTree.fromstring(run("print", "--to", "svg", text=STYLED).stdout)
        texts = [(each.text, each.attrib) for each in tree.findall(".//{*}text")]
        look = dict(texts)
        self.assertEqual((look["the"]["font-style"], look["the"]["font-weight"]),
                         ("italic", "bold"))
        at = [text for text, _ in texts].index("10")
        (_, base), (_, raised), _, (_, lowered) = texts[at:at + 4]
        self.assertLess(float(raised["y"]), float(base["y"]))
        self.assertLess(float(base["y"]), float(lowered["y"]))
        self.assertLess(float(raised["font-size"]), float(base["font-size"]))
        self.assertLess(float(base["x"]), float(raised["x"]))

    def test_noncharacters_spoil_no_file(self):
        text = "title: a\ufffeb\ufdd0\U0001ffff\n" + GRID + "clue 1A: \uffff\n"
        for ending in ("jpz", "svg"):
            self.assertIn("a\ufffdb", "".join(ElementTree.fromstring(
                self.save(text, ending)[0]).itertext()))
        done = run("print", "--title", "\ufffe", "-o", self.folder / "out.pdf", text=text)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertTrue((self.folder / "out.pdf").read_bytes().rstrip().endswith(b"%%EOF"))


class Answers(Files):
    def test_a_clue_that_names_no_answer_gets_none(self):
        decoy = [{"number": 1, "clue": "Pull", "cells": [[1, 1], [1, 2], [1, 3]]}]
        for data in (ipuz(down=["Pull", ""]), ipuz(down=decoy, fakecluegroups=["Down"]),
                     ipuz(down=decoy, fakeclues=True), ipuz(down=[[3, "Pull"]]),
                     ipuz(down=[["*", "Pull"]], puzzle=[["*", 0, "*"], [0, "#", 0], [0, 0, 0]])):
            with self.subTest(data):
                self.assertIn("which answers", as_text(data).stderr)
                for ending in ("txt", "ipuz", "jpz"):
                    self.assertEqual(places(self.save(data, ending)[0]), {"Pull": ""})

    def test_fake_clues_in_a_jpz(self):
        data = self.save(GRID + "clue 1A: Pet\n", "jpz")[0]
        self.assertEqual(places(data), {"Pet": "1A"})
        self.assertEqual(places(data.replace(b"<clues ", b'<clues fake="true" ')), {"Pet": ""})

    def test_a_diagramless_is_numbered_by_its_solution(self):
        blank = {"kind": ["http://ipuz.org/crossword/diagramless#1"],
                 "puzzle": [[1, 2, 3], [4, 0, 0], [5, 0, 0]]}
        for block in ("#", None):
            solution = [list("CAT"), ["A", block, "O"], list("BOW")]
            self.assertEqual(places(ipuz([[3, "Knot"]], [[2, "Pull"]], solution=solution, **blank)),
                             {"Knot": "3A", "Pull": "2D"})
        self.assertEqual(places(ipuz(down=[[2, "Pull"]], solution=[], **blank)), {"Pull": ""})

    def test_a_cell_with_two_answers_is_named(self):
        rows = [[{"Across": "B", "Down": "C"}, ["A", "O"], {"Across": "T", "Down": "T"}],
                list("A#O"), list("BOW")]
        self.assertIn("kept in r1c1, r1c2\n", as_text(ipuz(solution=rows)).stderr)

    def test_ipuz_gives_cells_for_every_clue_or_none(self):
        data = self.save(GRID + "clue 1A 2D: Linked\nclue r3c1-r3c2: Part\n", "ipuz")[0]
        written = json.loads(data)["clues"]
        self.assertEqual([len(clue["cells"]) for clue in written["Across"] + written["Down"]],
                         [6, 2, 3, 3])
        self.assertEqual(places(data), {"Linked": "1A 2D", "Part": ""})

    def test_puz_says_when_it_has_no_solution(self):
        for grid, state in [("..\n..\n", 2), ("A.\n..\n", 0), (GRID, 0)]:
            data = self.save(grid, "puz")[0]
            self.assertEqual(struct.unpack_from("<H", data, 0x32), (state,))
            self.assertEqual(as_text(data).stderr, "")

    def test_xd_uniclues(self):
        self.assertEqual(places(xd("1. Both ~ CAT CAB\n2. Pull ~ TOW\n3. Knot ~ BOW\n")),
                         {"Both": "1A 1D", "Pull": "2D", "Knot": "3A"})
        self.assertEqual(places(xd("1. Taxi ~ CAB\n1. Pet ~ CAT\n")), {"Taxi": "1D", "Pet": "1A"})

    def test_xd_goes_by_the_answer_where_the_number_is_wrong(self):
        self.assertEqual(places(xd("A1. Knot ~ BOW\nD7. Pull ~ TOW\n")),
                         {"Knot": "3A", "Pull": "2D"})

    def test_xd_rebuses(self):
        for header in ("1=ST 2=1,000", "1=ST,2=1,000", "2=1,000, 1=ST"):
            data = xd("A1. x ~ ST1000\n", f"Rebus: {header}", "12")
            self.assertEqual(objects("info", text=data)[0]["solution"], "[ST][1,000]")

    def test_xd_whose_last_entry_has_no_clue(self):
        for end in ("CAB\n", "CAB"):
            done = as_text(xd("A1. Pet ~ CAT\nD1. Taxi ~ " + end))
            self.assertIn("clue 1D: Taxi", done.stdout)
            self.assertIn("2D, has no clue", done.stderr)
        self.assert_refused(xd("A1. Pet ~ CAT\nD1. Taxi ~ CA"), "cut short")


class Losses(Files):
    def test_ipuz_keeps_its_other_keys(self):
        more = {"org.libipuz:license": "CC0-1.0", "editor": "Zoë\u2028", "x": {"y": [1.5, None]}}
        kinds = ["http://ipuz.org/crossword/crypticcrossword#1"]
        clue = {"number": 1, "clue": "Pet", "explanation": "It purrs"}
        crossword = ipuz([clue], kind=kinds, **more)
        sudoku = json.dumps({"kind": ["http://ipuz.org/sudoku#1"], "puzzle": [[0] * 9] * 9, **more})
        for data, plain in [(sudoku, "sdm"), (crossword, "puz")]:
            written = json.loads(self.save(self.save(data, "json")[0], "ipuz")[0])
            self.assertEqual({key: written[key] for key in more}, more)
            self.assertIn('the key "org.libipuz:license"', self.save(data, plain)[1])
        self.assertEqual((written["kind"], written["clues"]["Across"][0]), (kinds, clue))
        reworded = as_text(crossword).stdout.replace("clue 1A: Pet", "clue 1A: Tom")
        self.assertNotIn(b"purrs", self.save(reworded, "ipuz")[0])
        self.assert_refused("ipuz: [\n" + GRID, "not a JSON object")

    def test_reading_names_what_it_drops(self):
        jpz = self.save(GRID, "jpz")[0]
        played = puz(b"CATAGETEN", [b""] * 10).replace(b"-" * 9, b"C" + b"-" * 8)
        styled = [[{"cell": 1, "style": {"color": "FF0000", "slashed": 1}}, 0, 2], [0, "#", 0],
                  [3, 0, 0]]
        for data, lost in [
                (ipuz(puzzle=styled), 'the colours of cells, the style "slashed"'),
                (ipuz([[1, '<img src="a.png">']]), "pictures"),
                (ipuz(clues={"Rows": [[1, "x"]]}), 'the heading "Rows"'),
                (jpz.replace(b"<title>", b"<editor>E</editor><title>", 1), 'element "editor"'),
                (jpz.replace(b'solution="C"', b'top-right-number="7"'), '"top-right-number"'),
                (xd("A1. {@a|b@} ~ CAT\n", "Date: 2026"), 'the header "Date", links'),
                (played, "a player's progress")]:
            self.assertIn(lost, as_text(data).stderr)

    def test_a_zip_holds_several_puzzles(self):
        files = {f"{ending}.{ending}": self.save(f"title: {ending}\n{GRID}", ending)[0]
                 for ending in ("puz", "ipuz", "xd", "jpz")}
        files = {"bad.puz": files["puz.puz"][:60], "worse.jpz": files["jpz.jpz"][:300], **files,
                 "jpz.jpz": zipped({"inner.xml": files["jpz.jpz"]}), "list.json": '{"a": 1}',
                 "__MACOSX/._puz.puz": "x"}
        done = as_text(zipped(files))
        self.assertEqual([line[7:] for line in done.stdout.split("\n") if line[:6] == "title:"],
                         ["puz", "ipuz", "xd", "jpz"])
        self.assertEqual(done.returncode, 2)
        for message in ("bad.puz: this .puz", "worse.jpz:", 'file: the file "list.json"\n'):
            self.assertIn(message, done.stderr)


class Sudoku(Files):
    def test_opensudoku_versions(self):
        def game(version, notes):
            cells = "".join(f"{digit}|{notes}{int(given == '0')}|"
                            for given, digit in zip(SUDOKU, SOLVED))
            return f'<opensudoku><game data="version: {version}&#10;{cells}"/></opensudoku>'

        for version, notes in [(1, "1,2,|"), (2, "3||"), (3, "0|"), (4, "0|1|"), (5, "1|0|0|")]:
            self.assertEqual(as_text(game(version, notes)).stdout, as_text(SUDOKU).stdout)
        self.assert_refused(game(4, "0|0|0|"), "damaged")
        self.assert_refused(game(6, "0|0|0|"), "versions 1 to 5")

    def test_zones(self):
        def read(*zones):
            groups = [{"cells": [[cell % 4, cell // 4] for cell in zone]} for zone in zones]
            data = {"kind": ["http://ipuz.org/sudoku#1"], "puzzle": [[0] * 4] * 4, "zones": groups}
            return as_text(json.dumps(data)).stdout.split("....\n")[-1]

        diagonals = [(0, 5, 10, 15), (3, 6, 9, 12)]
        self.assertEqual(read(*diagonals), "rule: diagonal\n")
        self.assertEqual(read((0, 1, 4, 5), (2, 3, 6, 7), (8, 9, 12, 13), (10, 11, 14, 15)), "")
        pieces = [(0, 1, 2, 5), (3, 6, 7, 11), (4, 8, 9, 12), (10, 13, 14, 15)]
        self.assertEqual(read(*diagonals, *pieces), "regions: AAABCABBCCDBCDDD\nrule: diagonal\n")
        self.assertEqual(read((0, 3, 12, 15)), "zone: r1c1 r1c4 r4c1 r4c4\n")

    def test_a_zone_is_a_rule_and_no_cage(self):
        text = "kind: sudoku\n" + "....\n" * 4 + "zone: r1c1 r1c4 r4c1 r4c4\n"
        self.assertEqual(lines("count", text=text),
                         lines("count", text=text.replace("zone", "cage")))
        self.assertNotEqual(lines("count", text=text), [["288"]])
        data = self.save(text, "ipuz")[0]
        self.assertNotIn(b"killer", data)
        self.assertEqual(as_text(data).stdout, text)


if __name__ == "__main__":
    unittest.main()
