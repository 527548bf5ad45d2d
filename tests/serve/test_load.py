"""Long searches, impatient clients, large requests and replies, and stopping."""

import json
import re
import socket
import unittest
from pathlib import Path

from command import SANITIZED
from puzzles import EMPTY_SUDOKU, GRID, SUDOKU, SUM
from server import PATIENCE, Server, wait_until

ENDLESS = {"input": EMPTY_SUDOKU}


class Load(unittest.TestCase):
    def test_long_searches_leave_room_for_quick_ones_and_a_full_queue_refuses(self):
        with Server("--threads", 1, "--max-queue", 1, "--max-time", 600) as server:
            held = []
            for load in [(1, 0), (1, 1)]:
                held.append(server.send("/v1/count", ENDLESS))
                wait_until(lambda: server.load() == load)
            refusal = server.ask("/v1/count", ENDLESS)
            self.assertEqual((refusal.code, refusal.headers["Retry-After"]), (503, "1"))
            for text in (SUDOKU, GRID):
                wait_until(lambda: server.ask("/v1/solve", {"input": text}).code == 200)
            server.stop()
            self.assertEqual([server.receive(connection).code for connection in held], [503, 503])

    def test_a_search_stops_when_its_client_leaves(self):
        with Server("--max-time", 600) as server:
            for accept in ("application/json", "application/x-ndjson"):
                connection = server.send("/v1/count", ENDLESS, Accept=accept)
                wait_until(lambda: server.load() == (1, 0))
                connection.close()
                wait_until(lambda: server.load() == (0, 0))

    def test_a_client_that_half_closes_gets_its_reply(self):
        with Server() as server:
            for verb, body, accept, words in [
                    ("solve", {"input": SUM}, "*/*", b'"unique"'),
                    ("count", {**ENDLESS, "timeout": 0.2}, "*/*", b'"at_least"'),
                    ("count", {**ENDLESS, "timeout": 0.2}, "application/x-ndjson", b'"done":true')]:
                connection = server.send(f"/v1/{verb}", body, Accept=accept)
                connection.sock.shutdown(socket.SHUT_WR)
                reply = server.receive(connection)
                self.assertEqual(reply.code, 200)
                self.assertIn(words, reply.body)

    def test_a_half_closed_connection_is_closed_after_its_last_reply(self):
        with Server("--max-idle", 600) as server:
            with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client:
                # The cork makes the end of the input arrive with the requests.
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, 1)
                client.sendall(b"GET /v1/health HTTP/1.1\r\nHost: localhost\r\n\r\n" * 2)
                client.shutdown(socket.SHUT_WR)
                with client.makefile("rb") as replies:
                    self.assertEqual(replies.read().count(b"200 OK"), 2)

    def test_a_search_stops_when_a_half_closed_client_leaves(self):
        with Server("--max-time", 600) as server:
            connection = server.send("/v1/count", ENDLESS)
            connection.sock.shutdown(socket.SHUT_WR)
            wait_until(lambda: server.load() == (1, 0))
            connection.close()
            wait_until(lambda: server.load() == (0, 0))

    def test_a_body_of_many_values_is_refused_in_little_memory(self):
        many = "[" + "{}," * 1_500_000 + "{}]"
        ipuz = '{"version":"http://ipuz.org/v2","kind":["http://ipuz.org/crossword#1"],"x":'
        result = '{"index":1,"x":' + many + "}"
        with Server() as server:
            for route, body, code in [
                    ("solve", many, "bad-request"),
                    ("print", '{"input":' + many + "}", "over-limit"),
                    ("wordlists", '{"input":' + many + "}", "over-limit"),
                    ("info", json.dumps({"input": ipuz + many + "}"}), "over-limit"),
                    ("count", json.dumps({"input": result}), "over-limit"),
                    ("check", json.dumps({"input": SUM, "attempt": result}), "over-limit")]:
                self.assertEqual(server.ask(f"/v1/{route}", body).json["code"], code, route)
            status = Path(f"/proc/{server.process.pid}/status").read_text()
            if not SANITIZED:
                self.assertLess(int(re.search(r"VmHWM:\s*(\d+)", status)[1]), 100_000)

    def test_a_reply_has_a_limit(self):
        with Server("--max-reply", 1) as server:
            reply = server.ask("/v1/solve", {**ENDLESS, "all": True})
        self.assertEqual(reply.json["truncated"], "the reply reached the limit of 1 MiB")
        self.assertAlmostEqual(len(reply.body), 1 << 20, delta=100_000)

    def test_a_request_has_only_so_long(self):
        with Server("--max-time", 0.2) as server:
            batch = f"{SUDOKU}\n" + f"{EMPTY_SUDOKU}\n" * 500
            reply = server.ask("/v1/count", {"input": batch}).json
        self.assertEqual([result["status"] for result in reply["results"][:2]], ["ok", "timeout"])
        self.assertIn("time", reply["truncated"])

    def test_an_idle_connection_is_closed(self):
        with Server("--max-idle", 1) as server:
            with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as idle:
                self.assertEqual(idle.recv(1), b"")


if __name__ == "__main__":
    unittest.main()
