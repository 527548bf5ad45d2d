"""/docs: its examples work, and it describes all that the server says."""

import base64
import html
import json
import re
import sys
import unittest
from pathlib import Path

from schema import faults
from server import Server

sys.path.insert(0, "tools")
import make_types  # noqa: E402

RESULTS = {"$ref": "#/components/schemas/Results"}
QUESTIONS = [("solve", {}), ("solve", {"limit": 2}), ("count", {}), ("explain", {}), ("rate", {}),
             ("suggest", {"limit": 1}), ("info", {}),
             ("info", {"needless": True, "constraint_types": True})]
ODD_PUZZLES = ["TWO + TWO = FOUR", "ABCDEFGHIJK + A = B", "1.../..../..../....",
               "11../..../..../....", "QQ./.../...", "kind: kakuro\n# 5\\ 5\\\n\\5 . .\n\\5 . .",
               "  ?7\nx  ?\n----\n ?11", "H1(1),V1(1)\nH1(3),V2(1)\n\nCAT\nCOW\nTEA", "A+=",
               "CA./.#./... words: CAT,COW,WIN,TEN shaded: r1c1"]


class Manual(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.server = cls.enterClassContext(Server("--quiet"))
        cls.description = cls.server.ask("/openapi.json").json
        cls.page = cls.server.ask("/docs").body.decode()
        found = re.findall(r"<h3 id=(\w+)>(?:(?!<h3).)*<pre class=example>(.*?)</pre>", cls.page,
                           re.DOTALL)
        cls.examples = {kind: html.unescape(text) for kind, text in found}

    def test_each_kind_has_an_example_that_can_be_solved(self):
        body = self.description["paths"]["/v1/solve"]["post"]["requestBody"]
        kinds = body["content"]["application/json"]["schema"]["properties"]["kind"]["enum"]
        self.assertCountEqual(self.examples, kinds)
        for kind, text in self.examples.items():
            reply = self.server.ask("/v1/solve", {"input": text}).json
            self.assertEqual([*reply], ["results"], kind)
            self.assertEqual([(each["kind"], "solution" in each) for each in reply["results"]],
                             [(kind, True)])

    def test_each_rule_can_be_read(self):
        rows = re.findall(r"<tr><td>(.*?)<td>", re.search(r"(?s)=rules>.*?</table>", self.page)[0])
        self.assertGreater(len(rows), 30)
        for rule in rows:
            grids = ["/".join(["." * size] * size) for size in (9, 6, 4)]
            replies = (self.server.ask("/v1/info", {"input": f"{grid}\n{html.unescape(rule)}"})
                       for grid in grids)
            self.assertIn(200, (reply.code for reply in replies), rule)

    def test_the_first_example_is_for_this_server(self):
        host, path, body = re.search(r"curl ([^/]*)(\S*) -d '(.*)'", self.page).groups()
        self.assertEqual(host, f"127.0.0.1:{self.server.port}")
        self.assertEqual(self.server.ask(path, json.loads(body)).code, 200)
        self.assertIn(b"curl localhost:80/", self.server.ask("/docs", Host="localhost:80").body)

    def test_it_has_no_words_of_the_command_line(self):
        self.assertFalse(re.findall(r".{0,20}(?:--\w| -[no] |\bOUT\b|[Cc]ommand|`)", self.page))

    def test_each_link_leads_somewhere(self):
        self.assertLessEqual(set(re.findall(r"href=#(\w*)", self.page)),
                             set(re.findall(r" id=(\w+)", self.page)))

    def requests(self):
        puzzles = [*self.examples.values(), *ODD_PUZZLES]
        for verb, options in QUESTIONS:
            yield verb, {"input": "\n===\n".join(puzzles), "timeout": 0.2, **options}
        for kind, text in self.examples.items():
            solved = self.server.ask("/v1/solve", {"input": text}).json["results"][0]["solution"]
            yield "check", {"input": text, "attempt": solved}
            yield "generate", {"kind": kind, "seed": 1, "timeout": 0.5}
        yield "generate", {"kind": "wordsearch", "seed": 1, "words": {"input": "cat\ndog"}}
        yield "count", {"input": "/".join(["." * 6] * 6), "estimate": True, "timeout": 0.2}
        yield "words", {"pattern": "ICECRE?M"}
        yield "words", {"as_read": True, "words": {"input": "ice cream;60;A dessert"}}
        yield "clues", {"word": "cat"}
        for folder in ("flat-files", "nested-files", "links", "fillin", "sudoku", "wordsearch"):
            for file in sorted(Path("tests/fuzz/inputs", folder).iterdir()):
                yield "info", {"input_base64": base64.b64encode(file.read_bytes()).decode()}

    def faults_for_the_verb(self, verb, result):
        """The packages' types give each verb its own members, and promise some of them."""
        schemas = self.description["components"]["schemas"]
        parts = [schemas["Result"], *(each for each in schemas.values()
                                      if each.get("x-kind", "") == result["kind"])]
        verb = "invalid" if result["status"] == "invalid" else verb
        members = make_types.members_of(parts, verb)
        path = f"{verb}({result['kind']})"
        promising = parts[:1] if result["status"] == "timeout" else parts
        for name in {name for part in promising for name in part["x-required"].get(verb, [])}:
            if name not in result:
                yield f"{path} lacks {name}"
        for name, value in result.items():
            if name not in members:
                yield f"{path}.{name} has a description that does not start with {verb}"
            else:
                yield from faults(self.description, value, {"anyOf": members[name].forms},
                                  f"{path}.{name}")

    def test_replies_are_as_described(self):
        found, answered = set(), set()
        for verb, request in self.requests():
            reply = self.server.ask(f"/v1/{verb}", request)
            if reply.code == 200:
                found |= set(faults(self.description, reply.json, RESULTS, verb))
                found |= {fault for result in reply.json["results"]
                          for fault in self.faults_for_the_verb(verb, result)}
                answered |= {(verb, result["kind"]) for result in reply.json["results"]}
        self.assertFalse(found, "\n" + "\n".join(sorted(found)))
        self.assertLessEqual({(verb, kind) for verb in [*dict(QUESTIONS), "check"]
                              for kind in self.examples}, answered)


if __name__ == "__main__":
    unittest.main()
