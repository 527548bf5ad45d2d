"""Long searches, impatient clients and stopping."""

import socket
import unittest

from puzzles import EMPTY_SUDOKU, GRID, SUDOKU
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
