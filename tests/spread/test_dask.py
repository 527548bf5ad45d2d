"""cruxel-dask, with a real scheduler and workers on loopback."""

import json
import os
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from command import CRUXEL, lines
from long_jobs import first_lasting, word_squares
from puzzles import EMPTY_SUDOKU, SUM, SUM_SOLVED
from server import wait_until

RUNNER = Path(CRUXEL).with_name("cruxel-dask")
PYTHON = RUNNER.read_text().splitlines()[0].removeprefix("#!")

# Stands in for cruxel and logs what it is asked. The third part kills the worker that runs it.
TRAITOR = """#!/bin/sh
echo "$PPID $*" >> {log}
if [ "$1" = count ] && [ "$(grep -c ' count ' {log})" -ge 3 ] && mkdir {log}.once 2>/dev/null; then
    kill -9 $PPID
fi
exec {cruxel} "$@"
"""


def dask(*arguments, **how):
    return subprocess.run([RUNNER, *map(str, arguments)], capture_output=True, text=True,
                          timeout=200, stdin=subprocess.DEVNULL, **how)


class Cluster(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def launch(self, role, *arguments):
        process = subprocess.Popen(
            [PYTHON, "-m", f"distributed.cli.dask_{role}", "--host", "127.0.0.1", "--no-dashboard",
             "--dashboard-address", "127.0.0.1:0", *map(str, arguments)],
            cwd=self.folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def start_cluster(self):
        """The scheduler's address, once two workers have joined it, and those workers."""
        file = self.folder / "scheduler.json"
        self.launch("scheduler", "--port", 0, "--scheduler-file", file)
        workers = [self.launch("worker", "--scheduler-file", file, "--no-nanny", "--nthreads", 1,
                               "--local-directory", self.folder / name) for name in "ab"]
        wait = ("import distributed, sys\n"
                "with distributed.Client(scheduler_file=sys.argv[1]) as client:\n"
                "    client.wait_for_workers(2)")
        subprocess.run([PYTHON, "-c", wait, file], check=True, timeout=120, capture_output=True)
        return json.loads(file.read_text())["address"], workers

    def test_the_count_is_exact_though_a_worker_is_killed(self):
        job, count = first_lasting(0.3, word_squares(self.folder, "count"), threads=1)
        log, traitor = self.folder / "log", self.folder / "cruxel"
        traitor.write_text(TRAITOR.format(log=log, cruxel=CRUXEL))
        traitor.chmod(0o755)
        address, workers = self.start_cluster()
        done = dask(*job[:-2], "--scheduler", address, "--cruxel", traitor, "--parts", 8)
        self.assertEqual((done.returncode, done.stdout), (0, count), done.stderr)
        self.assertCountEqual([worker.poll() for worker in workers], [None, -signal.SIGKILL])
        asked = [line.split() for line in log.read_text().splitlines() if " count " in line]
        self.assertEqual({int(words[0]) for words in asked}, {worker.pid for worker in workers})
        self.assertTrue(all("--words=1-words.txt" in words for words in asked))

    def test_a_slow_part_is_cut_again(self):
        job, count = first_lasting(0.3, word_squares(self.folder, "count"), threads=1)
        log, logger = self.folder / "log", self.folder / "cruxel"
        logger.write_text(f'#!/bin/sh\necho "$1" >> {log}\nexec {CRUXEL} "$@"\n')
        logger.chmod(0o755)
        done = dask(*job[:-2], "--cruxel", logger, "--parts", 1, "--patience", 0.1)
        self.assertEqual((done.returncode, done.stdout), (0, count), done.stderr)
        self.assertGreater(log.read_text().split().count("split"), 1)

    def test_ctrl_c_stops_the_workers_searches(self):
        log, logger = self.folder / "log", self.folder / "cruxel"
        log.touch()
        logger.write_text(f'#!/bin/sh\n[ "$1" = count ] && echo $$ >> {log}\nexec {CRUXEL} "$@"\n')
        logger.chmod(0o755)
        address, workers = self.start_cluster()

        def searches():
            return [int(pid) for pid in log.read_text().split() if Path("/proc", pid).exists()]

        self.addCleanup(lambda: [os.kill(pid, signal.SIGKILL) for pid in searches()])
        with subprocess.Popen([RUNNER, "count", EMPTY_SUDOKU, "--scheduler", address, "--cruxel",
                               logger, "--parts=6", "--patience=600"], stderr=subprocess.PIPE,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
                              ) as runner:
            self.addCleanup(runner.kill)
            wait_until(lambda: len(searches()) == 2)
            runner.send_signal(signal.SIGINT)
            self.assertEqual((runner.stderr.read(), runner.wait()), (b"", 130))
        wait_until(lambda: not searches())
        self.assertEqual([worker.poll() for worker in workers], [None, None])

    def test_solve(self):
        self.assertEqual(dask("solve", SUM, "--parts", 3).stdout, f"unique\t{SUM_SOLVED}\n")

    def test_generate_joins_a_range_of_seeds(self):
        done = dask("generate", "sudoku", "-n", 5, "--per-seed", 2, "--seed", 7, "--format", "line")
        made = [puzzle for seed in (7, 8, 9)
                for puzzle, in lines("generate", "sudoku", "-n", 2, "--seed", seed)]
        self.assertEqual(done.stdout.split(), made[:5])

    def test_generate_passes_on_a_warning_once(self):
        done = dask("generate", "sudoku", "-n", 3, "--per-seed", 1, "--theme=CAT")
        self.assertEqual((done.returncode, done.stderr.count("--theme does not apply")), (0, 1))

    def test_a_bad_request_is_refused_in_cruxel_s_words(self):
        done = dask("generate", "sudoku", "--levle", "hard", "-o", "out.txt", cwd=self.folder)
        self.assertEqual(done.returncode, 2)
        self.assertIn("did you mean --level", done.stderr)
        self.assertEqual(os.listdir(self.folder), [])


if __name__ == "__main__":
    unittest.main()
