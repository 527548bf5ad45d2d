"""The Python package's batches and streams, and how its calls are stopped."""

import _thread
import io
import itertools
import json
import pickle
import random
import sys
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import cruxel
from samples import EMPTY, SOLVED, SUDOKU, SUM, SUM_SOLVED, example, in_a_new_python


def relabelled(count):
    """Different sudoku, and their solutions."""
    chance = random.Random(1)
    tables = [str.maketrans("123456789", "".join(chance.sample("123456789", 9)))
              for _ in range(count)]
    return [[text.translate(table) for table in tables] for text in (SUDOKU, SOLVED)]


def wait_for_threads(count):
    """How many others there are, once those that are ending have had time to."""
    for _ in range(3000):
        if _thread._count() != count:
            time.sleep(0.01)
    return _thread._count()


class Batches(unittest.TestCase):
    def test_many_keep_their_order(self):
        puzzles, solutions = relabelled(3000)
        for threads in (None, 3):
            batch = cruxel.solve_many((line + "\n" for line in puzzles * 23), threads=threads)
            self.assertTrue(batch.solutions == [each.solution for each in batch] == solutions * 23)
            self.assertEqual((batch[-1].index, set(batch.statuses)), (69000, {"unique"}))

    def test_each_result_is_that_of_solve(self):
        puzzles = [SUDOKU, "11" + "." * 79, SOLVED, SUM, example("kakuro"), SUDOKU.encode(),
                   "12" + "." * 6 + "1" + "." * 72, example("sudoku").read_text(), SUDOKU + " \r\n",
                   EMPTY + "\nthermo: r1c1-r1c9", cruxel.rate(SUDOKU)]
        expected = [{**cruxel.solve(puzzle), "index": index}
                    for index, puzzle in enumerate(puzzles, 1)]
        for options in ({}, {"timeout": 100}, {"require_unique": True}):
            self.assertEqual(cruxel.solve_many(puzzles, **options), expected)
        batch = cruxel.solve_many(puzzles)
        self.assertEqual(batch[1:4], expected[1:4])
        self.assertEqual(pickle.loads(pickle.dumps(batch)), expected)

    def test_sudoku_in_rows_or_bytes_share_the_lanes(self):
        rows = [SUDOKU[at:at + 9] for at in range(0, 81, 9)]
        puzzles = ["\n".join(rows), "\r\n".join(rows) + "\r\n", SUDOKU.encode(),
                   cruxel.convert(SUDOKU)]
        with mock.patch("cruxel._many._Solver.solve_alone", side_effect=AssertionError):
            batch = cruxel.solve_many(puzzles, kind="sudoku")
        self.assertEqual(batch, [{**cruxel.solve(SUDOKU), "index": at} for at in range(1, 5)])

    def test_what_is_nearly_a_plain_sudoku_is_read_as_by_solve(self):
        for text in (SUDOKU + "\x1c", SUDOKU + "0", f"{SUDOKU[:18]}\n{SUDOKU[18:]}",
                     "\n".join(["." * 9] * 9)):
            try:
                expected = cruxel.solve(text, words=["cat"])
            except cruxel.InputError:
                self.assertEqual(cruxel.solve_many([text] * 2).statuses, ["invalid"] * 2)
            else:
                self.assertEqual(cruxel.solve_many([text], words=["cat"]), [expected])

    def test_a_text_of_many_is_split_as_by_the_command(self):
        batch = cruxel.solve_many(f"{example('sudoku').read_text()}\n===\n{SUM}\n")
        self.assertEqual(batch.solutions, [cruxel.solve(example("sudoku")).solution, SUM_SOLVED])

    def test_a_result_is_whole_however_it_is_first_read(self):
        whole, batch = cruxel.solve(SUDOKU), cruxel.solve_many([SUDOKU] * 2)
        for read in (dict, len, sorted, lambda result: json.dumps(result, sort_keys=True),
                     lambda result: json.loads(json.dumps(result)), lambda result: {**result},
                     lambda result: result.puzzle.text, lambda result: result["puzzle"],
                     lambda result: result.reason, lambda result: "puzzle" in result,
                     lambda result: whole == result, lambda result: {} | result, cruxel.rate,
                     lambda result: result.get("solution"), lambda result: result._repr_svg_(),
                     lambda result: pickle.loads(pickle.dumps(result)), repr):
            self.assertEqual(read(batch[0]), read(whole))

    def test_a_bad_text_has_one_result_and_spoils_no_other(self):
        bad = ["", "a title", SUDOKU[:80], f"{SUDOKU}\n{SUDOKU}", "===", "cage 3: r1c1 r1c2",
               "A + = B", SUDOKU[:40] + "\n" + SUDOKU[41:], "é" * 81]
        batch = cruxel.solve_many([text for each in bad for text in (SUDOKU, each)] + [EMPTY] * 2)
        self.assertEqual(batch.statuses, ["unique", "invalid"] * len(bad) + ["multiple"] * 2)
        self.assertEqual((batch[13].line, batch[13].column, batch[13].code), (1, 5, "bad-input"))
        self.assertEqual(cruxel.solve_many([]), [])
        self.assertEqual(cruxel.solve_many(io.StringIO(f"{SUM}\n\n")).statuses,
                         ["unique", "invalid"])

    def test_a_puzzle_that_does_not_suit_the_symbols_spoils_no_other(self):
        batch = cruxel.solve_many([SUDOKU, "x" + SUDOKU[1:]], symbols="987654321")
        self.assertEqual(batch.statuses, ["unique", "invalid"])

    def test_bad_usage_is_an_error(self):
        self.assertRaises(TypeError, cruxel.solve_many, [SUDOKU, 5])
        for options in ({"threads": 0}, {"all": True}, {"levle": 1}, {"kind": "sum"}):
            self.assertRaises(cruxel.InputError, cruxel.solve_many, [SUDOKU] * 2, **options)


class Streams(unittest.TestCase):
    def test_every_result_comes_in_order(self):
        results = cruxel.stream("solve", f"{SUDOKU}\n{SUDOKU[:80]}\n{SUM}\n")
        with self.assertWarns(cruxel.CruxelWarning):
            self.assertEqual([each.status for each in results], ["unique", "invalid", "unique"])
        self.assertEqual(list(cruxel.stream("generate", "sudoku", n=3, seed=1)),
                         cruxel.generate("sudoku", n=3, seed=1))
        self.assertRaises(cruxel.InputError, list, cruxel.stream("solve", SUM, base=99))

    def test_inputs_are_read_one_by_one_and_a_bad_one_is_a_result(self):
        inputs = itertools.chain([SUM, "", f"{SUDOKU}\n{SUDOKU}"],
                                 itertools.repeat(example("mini")))
        results = itertools.islice(cruxel.stream("info", inputs), 5)
        self.assertEqual([(each.index, each.kind) for each in results],
                         [(1, "alphametic"), (2, None), (3, "sudoku"), (4, "sudoku"),
                          (5, "crossword")])

    def test_a_callback_that_fails_unseen_is_an_error_whatever_it_returns(self):
        for goes_on in (True, False):
            with mock.patch("cruxel._background.Channel.send", return_value=goes_on):
                self.assertRaises(MemoryError, list, cruxel.stream("solve", SUM))
        with mock.patch("cruxel._background.Channel.send", return_value=False):
            self.assertRaises(cruxel.CruxelError, cruxel.count, EMPTY, on_progress=print)

    def test_leaving_the_loop_stops_an_endless_search(self):
        for threads in (1, 2):
            results = cruxel.stream("solve", EMPTY, all=True, threads=threads)
            self.assertEqual(len({each.solution for each in itertools.islice(results, 3000)}), 3000)
            self.assertEqual(wait_for_threads(1), 1)
            del results
            self.assertEqual(wait_for_threads(0), 0)

    def test_the_search_waits_for_a_slow_reader_and_not_for_python_s_exit(self):
        self.assertEqual(in_a_new_python("""
            import time
            results = cruxel.stream("solve", EMPTY, all=True)
            next(results)
            while (before := time.process_time(), time.sleep(0.05)):
                if time.process_time() - before < 0.001:
                    break
            """), (0, "", ""))


class Stopping(unittest.TestCase):
    def test_progress_comes_on_the_caller_s_thread_and_may_raise(self):
        def watch(progress):
            raise LookupError(progress, threading.current_thread())

        for call in (lambda: cruxel.count(EMPTY, on_progress=watch, threads=2),
                     lambda: cruxel.call({"verb": "count", "input": EMPTY}, on_progress=watch),
                     lambda: cruxel.solve_many(itertools.repeat(SUDOKU), on_progress=watch)):
            with self.assertRaises(LookupError) as caught:
                call()
            progress, thread = caught.exception.args
            self.assertGreater(progress.seconds, 0)
            self.assertEqual((thread, wait_for_threads(0)), (threading.current_thread(), 0))

    def test_ctrl_c_stops_every_way_to_search(self):
        self.assertEqual(in_a_new_python("""
            import _thread, itertools, os, signal, threading, time
            signal.signal(signal.SIGINT, signal.default_int_handler)
            for search in (lambda: cruxel.count(EMPTY), lambda: cruxel.count(EMPTY, threads=2),
                           lambda: cruxel.generate("sudoku", n=10**9),
                           lambda: cruxel.solve("." * 15 + "\\n" + ("." * 15 + "\\n") * 14),
                           lambda: all(cruxel.stream("solve", EMPTY, all=True)),
                           lambda: next(cruxel.stream("count", EMPTY)),
                           lambda: cruxel.solve_many(itertools.repeat(SUDOKU)),
                           lambda: all(map(cruxel.solve, itertools.repeat(SUDOKU))),
                           lambda: cruxel.print("cruxel-book: 1\\nsection: A\\n"
                                                "puzzles: 900 extreme sudoku"),
                           lambda: cruxel.call({"verb": "count", "input": EMPTY})):
                key = threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT))
                try:
                    key.start()
                    print(search())
                except KeyboardInterrupt:
                    while _thread._count():
                        time.sleep(0.01)
                    print("!", end="")
            print(cruxel.solve(SUM).status)
            """), (0, "!" * 10 + "unique\n", ""))

    def test_ctrl_c_is_never_lost_among_short_calls(self):
        self.assertEqual(in_a_new_python("""
            import signal
            signal.signal(signal.SIGALRM, signal.default_int_handler)
            words = cruxel.WordList(["cat"])
            cruxel.words("...", words=words)
            for microseconds in range(1, 1000, 3):
                try:
                    signal.setitimer(signal.ITIMER_REAL, microseconds / 1e6)
                    for _ in range(5000):
                        cruxel.words("...", words=words)
                    print("lost")
                except KeyboardInterrupt:
                    pass
            """), (0, "", ""))

    def test_threads_share_a_word_list(self):
        words = cruxel.WordList(["qz", "xj", "qx", "zj"])

        def work(_):
            return (cruxel.count("kind: crossword\n..\n..", words=words).count,
                    cruxel.solve(SUM).solution, cruxel.solve_many([SUDOKU] * 50)[49].solution)

        with ThreadPoolExecutor(8) as pool:
            self.assertEqual(set(pool.map(work, range(100))), {("2", SUM_SOLVED, SOLVED)})

    def test_a_forked_child_goes_on_without_its_parent_s_search(self):
        self.assertEqual(in_a_new_python("""
            import os, warnings
            warnings.simplefilter("ignore", DeprecationWarning)
            words = cruxel.WordList(["cat"])
            cruxel.words("...", words=words)
            results = cruxel.stream("solve", EMPTY, all=True, threads=2)
            next(results)
            if os.fork():
                print(os.wait()[1], next(results).status)
            else:
                try:
                    all(results)
                except RuntimeError:
                    print(cruxel.words("...", words=words)[0].word,
                          cruxel.solve_many([SUDOKU] * 9, threads=2)[8].status)
            """), (0, "CAT unique\n0 solved\n", ""))

    @unittest.skipUnless(sys.platform == "linux", "it reads /proc")
    def test_lack_of_memory_is_an_exception_and_the_next_call_works(self):
        ending = in_a_new_python("""
            import resource
            # A thread cannot start; one starts but cannot run; the results cannot be held.
            for megabytes, threads in ((2, 1), (0, 1), (2, 1), (2, 2)):
                used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
                resource.setrlimit(resource.RLIMIT_AS, (used + (megabytes << 20), -1))
                try:
                    cruxel.solve(EMPTY, all=True, threads=threads)
                except MemoryError:
                    resource.setrlimit(resource.RLIMIT_AS, (-1, -1))
                    print(cruxel.solve(SUM).status)
                cruxel.count(EMPTY, threads=2, timeout=0.01)
            """)
        self.assertEqual(ending[:2], (0, "unique\n" * 4), ending[2])


if __name__ == "__main__":
    unittest.main()
