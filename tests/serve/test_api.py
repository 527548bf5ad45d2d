"""The routes, held against the server's own OpenAPI description."""

import base64
import hashlib
import json
import re
import socket
import unittest

from command import objects
from puzzles import FILLIN, GRID, SUDOKU, SUM, SUM_SOLVED
from schema import faults, resolve
from server import Server

WORDS = "cat\nore\nwed\ncow\nare\nted\n"
NDJSON = "application/x-ndjson"
REQUESTS = {
    "solve": [{"input": f"{SUDOKU}\n===\n{SUM}\n===\n{FILLIN}===\n{GRID}\n===\nA+=\n"},
              {"input": "TWO+TWO=FOUR", "limit": 3, "timeout": 5.5}],
    "count": [{"input": SUM, "base": 10}, {"input": "." * 81, "timeout": 0.01},
              {"input": "." * 81, "estimate": True, "precision": 50, "seed": 1}],
    "check": [{"input": SUM, "attempt": SUM_SOLVED}],
    "explain": [{"input": SUDOKU, "next": True}, {"input": FILLIN}],
    "rate": [{"input": SUDOKU}],
    "generate": [{"kind": "fillin", "count": 2, "seed": 1}],
    "clues": [{"word": "oboe"}],
    "words": [{"pattern": "D-G", "ban": ["DIG", "DUG"]},
              {"as_read": True, "words": {"input": WORDS}}],
    "suggest": [{"input": GRID, "slot": "1A", "limit": 2}, {"input": SUDOKU}],
    "info": [{"input": f"{SUDOKU}\n===\n{SUM}\n===\n{FILLIN}===\n{GRID}"},
             {"input": ".23.34.22.43432.", "needless": True}],
    "convert": [{"input": SUDOKU, "to": "ipuz"}],
    "print": [{"input": SUM, "to": "svg"}],
}


class Api(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.server = cls.enterClassContext(Server("--max-solutions", 20, "--max-body", 1))
        cls.description = cls.server.ask("/openapi.json").json

    def hold(self, value, schema):
        self.assertEqual(set(faults(self.description, value, schema)), set())

    def ask(self, path, body=None, code=200):
        """Asks, and holds the reply against the description."""
        reply = self.server.ask(path, body)
        self.assertEqual(reply.code, code, reply.body)
        responses = self.description["paths"][path]["get" if body is None else "post"]["responses"]
        response = responses.get(str(code)) or responses["default"]
        content = resolve(self.description, response)["content"]
        if "*/*" not in content:
            self.hold(reply.json, content[reply.headers["Content-Type"]]["schema"])
        return reply

    def test_every_route_answers_as_described(self):
        paths = self.description["paths"]
        self.assertEqual({path[len("/v1/"):] for path in paths}, {*REQUESTS, "health", "wordlists"})
        self.ask("/v1/health")
        self.ask("/v1/wordlists")
        for verb, bodies in REQUESTS.items():
            content = paths[f"/v1/{verb}"]["post"]["requestBody"]["content"]
            for body in bodies:
                self.hold(body, content["application/json"]["schema"])
                self.ask(f"/v1/{verb}", body)
            self.assertIn(f"POST /v1/{verb}".encode(), self.server.ask("/docs").body)

    def test_the_description_says_which_kinds_take_an_option(self):
        content = self.description["paths"]["/v1/generate"]["post"]["requestBody"]["content"]
        options = content["application/json"]["schema"]["properties"]
        self.assertCountEqual(options["theme"]["x-kinds"], ["crossword", "fillin"])
        self.assertNotIn("x-kinds", options["seed"])

    def test_results_are_those_of_the_command(self):
        text = f"{SUDOKU}\n{SUM}\nA+B=A\n"
        self.assertEqual(self.ask("/v1/solve", {"input": text}).json,
                         {"results": objects("solve", text=text)})

    def test_faults_name_their_cause(self):
        for body, code, cause in [
                (b"{", 400, "not JSON"), (b"[]", 400, "object"), ({}, 422, "input"),
                ({"input": SUM, "limit": "x"}, 422, "limit"), ({"input": 5}, 422, "string"),
                ({"input": SUM, "limt": 1}, 422, "'limit'"), ({"input_base64": "!"}, 422, "base64"),
                ({"input": SUM, "output": "x.txt"}, 422, "output"),
                ({"input": "examples/sudoku.txt"}, 422, ""),
                ({"input": GRID, "words": "README.md"}, 422, "no word list"),
                (b" " * (2 << 20), 413, "1 MiB")]:
            self.assertIn(cause, self.ask("/v1/solve", body, code).json["error"])
        self.assertEqual(self.ask("/v1/solve", {"input": "\nA + $ = B"}, 422).json["line"], 2)
        self.assertEqual(self.server.ask("/v1/solve").code, 405)
        self.assertEqual(self.server.ask("/../README.md").code, 404)

    def test_faults_have_a_code_and_their_option(self):
        for body, status, code, option in [
                (b"{", 400, "bad-request", None), ({}, 422, "bad-usage", None),
                ({"input": "A + $ = B"}, 422, "bad-input", None),
                ({"input": SUM, "limt": 1}, 422, "bad-option", "limt"),
                ({"input": SUM, "min_score": [1]}, 422, "bad-option", "min_score"),
                ({"input": GRID, "ban_list": "0" * 64}, 422, "unknown-word-list", "ban_list"),
                (b" " * (2 << 20), 413, "over-limit", None)]:
            fault = self.ask("/v1/solve", body, status).json
            self.assertEqual((fault["code"], fault.get("option")), (code, option), fault)
        self.assertEqual(self.server.ask("/v1/solve").json["code"], "method-not-allowed")
        self.assertEqual(self.server.ask("/nothing").json["code"], "not-found")

    def test_an_uploaded_list_goes_by_its_hash(self):
        digest = self.ask("/v1/wordlists", WORDS.encode()).json["hash"]
        self.assertEqual(digest, hashlib.sha256(WORDS.encode()).hexdigest())
        self.assertEqual(self.ask("/v1/wordlists", {"input": WORDS}).json["hash"], digest)
        result = self.ask("/v1/solve", {"input": "CA./.../...", "words": digest}).json["results"][0]
        self.assertEqual(result["solution"], "CAT/ORE/WED")
        self.ask("/v1/wordlists", b"\0\1\2", 422)

    def test_a_list_may_come_in_a_multipart_form(self):
        def form(*parts, end="--edge--\r\n", path="/v1/wordlists", head=""):
            body = "".join('--edge\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n'
                           f"{head}Content-Type: text/plain\r\n\r\n{part}\r\n" for part in parts)
            return self.server.ask(path, (body + end).encode(),
                                   **{"Content-Type": "multipart/form-data; boundary=edge"})

        for words in (WORDS, "cat\r\n--dog\r\n" + WORDS * 9000):
            self.assertEqual(form(words).json["hash"], hashlib.sha256(words.encode()).hexdigest())
        for reply, cause in [(form(WORDS, WORDS), "several parts"), (form(WORDS, end=""), "short"),
                             (form("Y2F0", head="Content-Transfer-Encoding: base64\r\n"), "encod"),
                             (form("{}", path="/v1/solve"), "JSON object")]:
            self.assertEqual((reply.code, reply.json["code"]), (400, "bad-request"))
            self.assertIn(cause, reply.json["error"])
        self.assertEqual(form("").code, 422)

    def test_a_body_that_curl_calls_form_encoded_is_taken_as_it_is(self):
        as_curl = {"Content-Type": "application/x-www-form-urlencoded"}
        words = b"cat;Furry+small&100%\n"
        self.assertEqual(self.server.ask("/v1/wordlists", words, **as_curl).json["hash"],
                         hashlib.sha256(words).hexdigest())
        self.assertEqual(self.server.ask("/v1/solve", {"input": SUM}, **as_curl).code, 200)

    def test_a_list_is_shown_as_it_was_read(self):
        words = {"input": "Week 12\n\n1. Bär - Big animal\n2. ice cream\n3. Bär - Again\n"}
        reply = self.ask("/v1/words", {"as_read": True, "words": words, "language": "de"}).json
        self.assertEqual([(each["line"], each["word"], each["spelling"], each["clue"])
                          for each in reply["results"]],
                         [(3, "BAER", "Bär", "Big animal"), (4, "ICECREAM", "ice cream", ""),
                          (5, "BAER", "Bär", "Again")])
        self.assertIn("Week 12", reply["notices"][0]["message"])
        self.ask("/v1/words", {"as_read": True}, 422)
        self.ask("/v1/words", {"as_read": True, "words": words, "pattern": "B*"}, 422)

    def test_files_go_out_and_come_back(self):
        puz = self.ask("/v1/convert", {"input": "CAT/ORE/WED", "to": "puz"}).body
        back = self.ask("/v1/info", {"input_base64": base64.b64encode(puz).decode()})
        self.assertEqual(back.json["results"][0]["solution"], "CAT/ORE/WED")
        pdf = self.ask("/v1/print", {"input": SUDOKU, "title": "--help $(x)"})
        self.assertEqual((pdf.headers["Content-Type"], pdf.body[:4]), ("application/pdf", b"%PDF"))
        self.assertIn("solution", self.ask("/v1/print", {"input": "A+B=A"}, 422).json["error"])

    def test_printing_gives_its_faults_and_warnings_as_data(self):
        fault = self.ask("/v1/print", {"input": f"{SUM}\nTWO+TWO=FOUR"}, 422).json
        self.assertEqual((fault["code"], fault["line"]), ("several-solutions", 2))
        fault = self.ask("/v1/print", {"input": SUM, "to": "doc"}, 422).json
        self.assertEqual((fault["code"], fault["option"]), ("bad-option", "to"))
        clues = self.ask("/v1/wordlists", b"CAT\tPurrs a lot\nORE").json["hash"]
        page = self.ask("/v1/print", {"input": "CAT/ORE/WED", "to": "svg", "font": "No: such",
                                      "words": "builtin", "clues": clues})
        self.assertIn(b"Purrs", page.body)
        self.assertIn(("warning", "font"), [(notice["code"], notice.get("option")) for notice
                                            in json.loads(page.headers["X-Notices"])])

    def test_a_client_that_half_closes_gets_its_pages(self):
        connection = self.server.send("/v1/print", {"input": SUM})
        connection.sock.shutdown(socket.SHUT_WR)
        reply = self.server.receive(connection)
        self.assertEqual(reply.code, 200)
        self.assertIn(b"%%EOF", reply.body)

    def test_a_picture_says_how_many_pages_there_are(self):
        for chosen in (None, 2):
            page = self.ask("/v1/print", {"input": SUM, "to": "svg", "page": chosen})
            notices = json.loads(page.headers["X-Notices"])
            self.assertEqual([notice["page_count"] for notice in notices], [2])

    def test_clues_are_printed_in_the_order_of_their_numbers(self):
        clues = "".join(f"clue {name}: Of {name}.\n" for name in "10A 2D 9A 1A 1D 8A".split())
        grid = "ABCDEFGH\nIJKL#MNO\nPQRSTUVW\n"
        page = self.ask("/v1/print", {"input": grid + clues, "to": "svg"})
        self.assertEqual(re.findall(r"Of (\w+)", page.body.decode()), "1A 8A 9A 10A 1D 2D".split())

    def test_the_description_lists_the_variants_that_can_be_generated(self):
        body = self.description["paths"]["/v1/generate"]["post"]["requestBody"]
        names = body["content"]["application/json"]["schema"]["properties"]["variant"]["x-variants"]
        self.assertLessEqual({"killer", "jigsaw", "antiking", "thermo"}, set(names))
        for name in names:
            request = {"kind": "sudoku", "size": "6", "variant": name, "seed": 1}
            self.assertEqual(self.ask("/v1/generate", request).json["results"][0]["status"], "ok")

    def test_a_listing_stops_at_the_limit(self):
        reply = self.ask("/v1/solve", {"input": "." * 81, "all": True}).json
        self.assertEqual(len(reply["results"]), 20)
        self.assertIn("limit", reply["truncated"])
        self.assertEqual(len(self.ask("/v1/solve", {"input": f"{SUM}\n" * 30}).json["results"]), 30)

    def test_a_stream_has_progress_then_results_then_its_end(self):
        reply = self.server.ask("/v1/count", {"input": "." * 81, "timeout": 0.5}, Accept=NDJSON)
        lines = [json.loads(line) for line in reply.body.splitlines()]
        self.assertEqual(reply.headers["Content-Type"], NDJSON)
        self.assertIn("progress", lines[0])
        result, end = (line for line in lines if "progress" not in line)
        self.assertEqual((result["status"], end, lines[-1]), ("timeout", {"done": True}, end))
        self.assertEqual(self.server.ask("/v1/solve", {"input": "A+="}, Accept=NDJSON).code, 422)
        streams = [self.server.ask("/v1/solve", {"input": SUM}, Accept=NDJSON) for _ in range(2)]
        self.assertEqual((streams[1].headers["X-Cache"], streams[1].body), ("hit", streams[0].body))


class Guards(unittest.TestCase):
    def test_hosts_and_origins(self):
        with Server("--allow-host", "puzzles.test", "--allow-origin", "https://app.test") as server:
            for headers, code in [({"Host": "other.test"}, 403), ({"Host": "puzzles.test:80"}, 200),
                                  ({"Host": "localhost"}, 200), ({"Origin": "null"}, 403),
                                  ({"Origin": "http://other.test"}, 403),
                                  ({"Origin": f"http://127.0.0.1:{server.port}"}, 200)]:
                reply = server.ask("/v1/solve", {"input": SUM}, **headers)
                self.assertEqual(reply.code, code, headers)
                self.assertIsNone(reply.headers["Access-Control-Allow-Origin"])
            reply = server.ask("/v1/solve", method="OPTIONS", Origin="https://app.test")
            self.assertEqual(reply.headers["Access-Control-Allow-Origin"], "https://app.test")

    def test_a_token_guards_all_but_health_and_the_pages(self):
        with Server("--token", "sesame") as server:
            for offered, code in [("", 401), ("Bearer sesam", 401), ("Bearer sesame", 200)]:
                reply = server.ask("/v1/solve", {"input": SUM}, Authorization=offered)
                self.assertEqual(reply.code, code)
            self.assertEqual([server.ask(path).code for path in ("/v1/health", "/")], [200, 200])
            log = server.stop()
        self.assertRegex(log, r"POST /v1/solve 401 ")
        self.assertNotIn("sesame", log)

    def test_listening_beyond_loopback_without_a_token_draws_a_warning(self):
        self.assertIn("warning: anyone who can reach", Server("--host", "0.0.0.0").stop())
        self.assertEqual(Server("--host", "0.0.0.0", "--token", "sesame").stop(), "")
        self.assertEqual(Server().stop(), "")


if __name__ == "__main__":
    unittest.main()
