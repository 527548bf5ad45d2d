"""The cache, in memory and in a real Redis."""

import signal
import socket
import subprocess
import unittest

from command import run
from puzzles import EMPTY_SUDOKU, GRID, SUDOKU, SUM, SUM_SOLVED
from server import Server, wait_until


def cached(server, verb, **body):
    reply = server.ask(f"/v1/{verb}", body)
    assert reply.code == 200, reply.body
    return reply.headers["X-Cache"] == "hit"


class InMemory(unittest.TestCase):
    def test_the_key_is_the_puzzle_its_options_and_its_words(self):
        with Server() as server:
            self.assertFalse(cached(server, "solve", input=SUDOKU, limit=2, timeout=9))
            respelled = SUDOKU.replace(".", "0") + "\r\n"
            self.assertTrue(cached(server, "solve", timeout=9, limit=2, input=respelled))
            self.assertFalse(cached(server, "solve", input=SUDOKU, limit=1, timeout=9))
            for words in ("cat\ndog\n", "cat\n"):
                digest = server.ask("/v1/wordlists", words.encode()).json["hash"]
                self.assertEqual([cached(server, "solve", input=GRID, words=digest) for _ in "12"],
                                 [False, True])

    def test_what_the_notation_leaves_out_is_in_the_key(self):
        parts = run("split", "ABC+DEF=GHI", "--parts", 2).stdout.splitlines()
        lists = [{"input": "cat"}, {"input": "cow"}]
        with Server() as server:
            for text in ("ABC+DEF=GHI", *parts):
                self.assertFalse(cached(server, "count", input=text))
            for attempt in ("1+2=3", "1+2=4"):
                self.assertFalse(cached(server, "check", input="A+B=C", attempt=attempt))
            hashes = [server.ask("/v1/wordlists", each).json["hash"] for each in lists]
            for words, banned in (lists, lists[::-1], hashes, hashes[::-1]):
                self.assertFalse(cached(server, "words", pattern="*", words=words, ban_list=banned))

    def test_time_outs_and_unseeded_puzzles_are_not_kept(self):
        with Server() as server:
            for _ in range(2):
                self.assertFalse(cached(server, "count", input=EMPTY_SUDOKU, timeout=0.01))
                self.assertFalse(cached(server, "generate", kind="fillin"))
            self.assertEqual([cached(server, "generate", kind="fillin", seed=1) for _ in "12"],
                             [False, True])

    def test_the_oldest_replies_make_way(self):
        with Server("--cache-size", 1) as server:
            texts = [f"note: {number}{'x' * 100_000}\n{SUM}" for number in range(12)]
            for text in texts:
                cached(server, "solve", input=text)
            self.assertTrue(cached(server, "solve", input=texts[-1]))
            self.assertFalse(cached(server, "solve", input=texts[0]))


class InRedis(unittest.TestCase):
    def setUp(self):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = str(probe.getsockname()[1])
        self.start_redis()
        self.addCleanup(self.kill_redis)
        url = f"redis://:open%20up@127.0.0.1:{self.port}/2"
        self.servers = [self.enterContext(Server("--redis", url)) for _ in range(2)]

    def start_redis(self):
        self.redis = subprocess.Popen(["redis-server", "--bind", "127.0.0.1", "--port", self.port,
                                       "--save", "", "--requirepass", "open up"],
                                      stdout=subprocess.DEVNULL)
        wait_until(lambda: self.tell_redis("ping") == "PONG")

    def kill_redis(self):
        self.redis.kill()
        self.redis.wait()

    def tell_redis(self, *words):
        return subprocess.run(["redis-cli", "-p", self.port, "-a", "open up", "-n", "2", *words],
                              capture_output=True, text=True).stdout.strip()

    def solve(self, server=0):
        reply = self.servers[server].ask("/v1/solve", {"input": SUM})
        self.assertEqual(reply.json["results"][0]["solution"], SUM_SOLVED)
        return reply.headers["X-Cache"]

    def test_servers_share_replies_that_expire(self):
        wait_until(lambda: self.solve() == "hit")
        wait_until(lambda: self.solve(server=1) == "hit")
        self.assertEqual(self.tell_redis("dbsize"), "1")
        self.assertGreater(int(self.tell_redis("ttl", self.tell_redis("randomkey"))), 0)

    def test_rubbish_is_never_served(self):
        wait_until(lambda: self.solve() == "hit")
        key = self.tell_redis("randomkey")
        self.tell_redis("set", key, self.tell_redis("get", key).replace("9567", "1234"))
        self.assertEqual(self.solve(), "miss")
        self.tell_redis("del", key)
        self.tell_redis("lpush", key, "not even a string")
        self.assertEqual(self.solve(), "miss")

    def test_it_goes_on_while_redis_is_slow_or_down_and_then_returns(self):
        wait_until(lambda: self.solve() == "hit")
        self.redis.send_signal(signal.SIGSTOP)
        self.assertEqual(self.solve(), "miss")
        self.kill_redis()
        self.assertEqual(self.solve(), "miss")
        self.start_redis()
        wait_until(lambda: self.solve() == "hit")

    def test_a_closed_idle_connection_is_replaced_at_once(self):
        wait_until(lambda: self.solve() == "hit")
        self.assertNotEqual(self.tell_redis("client", "kill", "type", "normal"), "0")
        self.assertEqual(self.solve(), "hit")

    def test_redis_s_own_error_is_logged_once(self):
        for login, database, words in [("", "", "NOAUTH"), ("", "/2", "NOAUTH"),
                                       (":secret@", "", "WRONGPASS"),
                                       (":open%20up@", "/99", "DB index is out of range")]:
            with Server("--redis", f"redis://{login}127.0.0.1:{self.port}{database}") as server:
                self.assertEqual([cached(server, "solve", input=SUM) for _ in "123"], [False] * 3)
                log = server.stop()
            self.assertEqual(log.count(words), 1, log)
            self.assertNotIn("secret", log)

    def test_the_user_s_name_is_percent_decoded(self):
        self.assertEqual(self.tell_redis("acl", "setuser", "a@b:c", "on", ">p/w", "~*", "+@all"),
                         "OK")
        with Server("--redis", f"redis://a%40b%3Ac:p%2Fw@127.0.0.1:{self.port}") as server:
            wait_until(lambda: cached(server, "solve", input=SUM))

    def test_tls_is_refused(self):
        done = run("serve", "--redis", "rediss://127.0.0.1")
        self.assertEqual(done.returncode, 2)
        self.assertIn("TLS", done.stderr)


if __name__ == "__main__":
    unittest.main()
