"""cruxel_call, through the example program that passes it a request."""

import base64
import json
import unittest
import xml.etree.ElementTree

from command import objects, run
from examples import run_example
from puzzles import FILLIN, GRID, SUDOKU, SUM, SUM_SOLVED
from server import Server

WORDS = "cat\nore\nwed\ncow\nare\nted\n"


def call(verb, **members):
    return json.loads(run_example("call", json.dumps({"verb": verb, **members})))


class Call(unittest.TestCase):
    def test_the_reply_is_the_server_s(self):
        requests = [
            ("solve", {"input": f"{SUDOKU}\n===\n{SUM}\n===\n{FILLIN}===\n{GRID}\n===\nA+=\n"}),
            ("solve", {"input": "TWO+TWO=FOUR", "limit": 3, "timeout": 5.5, "base": None}),
            ("solve", {"input": "\nA + $ = B"}), ("solve", {"input": SUM, "min_score": 101}),
            ("solve", {}), ("count", {"input": SUM, "base": 11}),
            ("check", {"input": SUM, "attempt": SUM_SOLVED}), ("check", {"input": SUM}),
            ("explain", {"input": SUDOKU, "next": True}), ("rate", {"input": SUDOKU}),
            ("rate", {"input": "\n\n" + GRID}), ("info", {"input": FILLIN}),
            ("generate", {"kind": "sudoku", "count": 2, "seed": 1}),
            ("words", {"pattern": "D-G", "ban": ["DIG", "DUG"]}), ("words", {"pattern": "QQQQ"}),
            ("suggest", {"input": GRID, "slot": "1A", "words": [{"input": WORDS}]}),
            ("print", {"input": "A+B=A", "to": "svg"}),
            ("print", {"input": SUM, "to": "svg", "page": 9}),
            ("print", {"input": SUM, "to": "svg", "paper": "huge"})]
        with Server() as server:
            for verb, body in requests:
                self.assertEqual(call(verb, **body), server.ask(f"/v1/{verb}", body).json, body)

    def test_a_book_file_s_recipes_are_all_made(self):
        book = "cruxel-book: 1\nsection: A\npuzzles: 1 4x4 sudoku\npuzzles: 1 6x6 sudoku\n"
        pages = json.dumps(call("print", input=book, seed=1)["pages"])
        for text in ("1. Sudoku", "2. Sudoku", "Use 1 to 6"):
            self.assertIn(text, pages)

    def test_the_most_values_and_any_punctuation_in_a_text_are_accepted(self):
        reply = call("solve", input="note: " + '\\",:[{' * 500 + "\n" + GRID,
                     words=[{"input": WORDS}] * 253)
        self.assertEqual(reply["results"][0]["status"], "solved")

    def test_only_the_first_of_many_results_has_all_of_a_long_label(self):
        title, short = "é" * 5000, "é" * 498 + "..."
        for verb, puzzle in [("solve", "TWO+TWO=FOUR"), ("solve", GRID), ("suggest", GRID)]:
            reply = call(verb, input=f"title: {title}\nauthor: Ann\n{puzzle}", limit=3)
            for result, expected in zip(reply["results"], [title, short, short], strict=True):
                self.assertEqual(result["title"], expected)
                self.assertIn(f"title: {expected}\nauthor: Ann\n", result["puzzle"]["text"])
            self.assertEqual([notice["code"] for notice in reply["notices"]], ["loss"])
        self.assertNotIn("notices", call("solve", input=f"title: {'x' * 1000}\n{GRID}", limit=3))

    def test_faults_are_data(self):
        for reply, code, option in [
                (json.loads(run_example("call", "[")), "bad-request", None),
                (call("serve", input=SUM), "bad-usage", None), (call(5), "bad-usage", None),
                (call("solve", input=SUM, output="x.txt"), "bad-option", "output"),
                (call("solve", input=GRID, ban_list="mine"), "unknown-word-list", "ban_list"),
                (call("solve", input=GRID, words={"text": "cat"}), "bad-option", "words"),
                (call("solve", input=GRID, ban=["A"] * 300), "over-limit", None),
                (call("solve", input=GRID, ban=[[[]] * 9000]), "over-limit", None),
                (call("solve", input_base64="QUJD=QQ"), "bad-input", None),
                (call("generate", kind="crossword", theme=["AB"]), "bad-option", "theme"),
                (call("generate", kind="fillin", size="2"), "bad-option", "size"),
                (call("print", input="TWO+TWO=FOUR"), "several-solutions", None),
                (call("print", input=SUM, to="pdf"), "bad-option", "to")]:
            self.assertEqual((reply["code"], reply.get("option")), (code, option), reply)
            self.assertTrue(reply["error"])

    def test_word_lists_come_with_the_request(self):
        encoded = base64.encodebytes(WORDS.encode("utf-16")).decode()
        for words in ({"input": WORDS}, {"input_base64": encoded}):
            reply = call("solve", input="CA./.../...", words=words, threads=2)
            self.assertEqual(reply["results"][0]["solution"], "CAT/ORE/WED")
        both = call("words", pattern="Q-Z", words=["builtin", {"input": "qiz"}])
        self.assertIn("QIZ", [result["word"] for result in both["results"]])

    def test_files_are_text_or_base64(self):
        self.assertEqual(call("convert", input=SUDOKU, to="ipuz"),
                         {"output": run("convert", SUDOKU, "--to", "ipuz").stdout})
        for title in ("a", "ab", "abc"):
            puz = call("convert", input=f"title: {title}\nCAT/ORE/WED", to="puz")["output_base64"]
            self.assertEqual(base64.b64encode(base64.b64decode(puz)).decode(), puz)
            self.assertEqual(call("info", input_base64=puz)["results"][0]["title"], title)

    def test_pages_are_svg_or_shapes(self):
        pages = call("print", input=SUM)["pages"]
        self.assertEqual([page["number"] for page in pages], [1, 2])
        texts = [node.text for node in xml.etree.ElementTree.fromstring(pages[1]["svg"])
                 if node.tag.endswith("text")]
        page, = call("print", input=SUM, to="shapes", page=2)["pages"]
        self.assertIn("9", texts)
        self.assertEqual([shape["text"] for shape in page["shapes"] if shape["type"] == "text"],
                         texts)

    def test_a_book_has_what_a_pdf_needs(self):
        book = f"cruxel-book: 1\ntitle: Sums\nauthor: Zoë\nsection: One\npuzzle:\n  {SUM}\n"
        whole, part = call("print", input=book), call("print", input=book, page=1)
        self.assertEqual((whole["title"], whole["author"]), ("Sums", "Zoë"))
        self.assertEqual((part["page_count"], len(part["pages"])), (len(whole["pages"]), 1))
        section, puzzle = whole["bookmarks"][1:3]
        self.assertEqual((section["title"], section["depth"], puzzle["depth"]), ("One", 0, 1))
        self.assertIn(">One<", whole["pages"][section["page"] - 1]["svg"])
        self.assertNotIn("title", call("print", input=SUM))

    def test_texts_are_measured_by_the_callers_widths(self):
        def ems(title, **widths):
            page, _ = call("print", input=SUM, to="shapes", title=title, **widths)["pages"]
            text, = [shape for shape in page["shapes"] if shape.get("text") == title]
            return text["width"] / text["height"]

        table = "9 2000 9 9 éab\n9 300 9 9 a\n9 700 9 9 é\n9 50 9 9  \n"
        for title, width in ("éa", 1), ("éab a", 2.35), ("aéaéab", 3.3), ("Wa", ems("W") + 0.3):
            self.assertAlmostEqual(ems(title, widths=table), width, places=2)
        self.assertAlmostEqual(ems("Wide", widths=""), ems("Wide"), places=2)
        for bad in "1 2 3 a", "1 2 3 4 ", "1 2 -3 4 a", "1 2 3 9999999 a", "\n", 5:
            self.assertEqual(call("print", input=SUM, widths=bad)["option"], "widths")

    def test_parts_are_split_counted_and_merged(self):
        parts = call("split", input="ABC+DEF=GHI", parts=3)["results"]
        counts = [call("count", input=json.dumps(part))["results"][0] for part in parts]
        total, = call("merge", input=json.dumps(counts))["results"]
        self.assertEqual(total["count"], objects("count", "ABC+DEF=GHI")[0]["count"])


if __name__ == "__main__":
    unittest.main()
