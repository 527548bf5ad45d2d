"""--checkpoint: a job that is killed again and again writes what an undisturbed one does."""

import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from command import CRUXEL, SANITIZED, lines, run
from long_jobs import first_lasting, word_squares
from puzzles import EMPTY_SUDOKU, SUDOKU, SUM

ENDLESS = ["count", EMPTY_SUDOKU]


def long_enough(jobs):
    """The first checkpoint is saved after a tenth of a second."""
    return first_lasting(0.25, jobs, threads=2)


class Checkpoints(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.state, self.spool = self.folder / "state", self.folder / "state.spool"

    def saved(self):
        return self.state.read_bytes() if self.state.exists() else None

    def start(self, job):
        """The process, once it has saved anew or ended."""
        before = self.saved()
        process = subprocess.Popen([CRUXEL, *map(str, job), "--checkpoint", self.state], text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        while self.saved() == before and process.poll() is None:
            time.sleep(0.005)
        return process

    def with_kills(self, job):
        """The job's output, after a kill and then a Ctrl-C."""
        output = self.folder / "output"
        job = [*job, "-o", output]
        for number in (signal.SIGKILL, signal.SIGINT):
            process = self.start(job)
            time.sleep(0.02)
            process.send_signal(number)
            self.assertNotIn("Sanitizer", process.communicate()[1])
            if number == signal.SIGKILL:
                self.assertTrue(self.state.exists(), "the job ended before it could be killed")
        if self.state.exists():
            self.assertEqual(run(*job, "--checkpoint", self.state).returncode, 0)
        self.assertFalse(self.state.exists() or self.spool.exists())
        return output.read_text()

    def test_count(self):
        job, count = long_enough(word_squares(self.folder, "count"))
        self.assertEqual(self.with_kills(job), count)

    def test_every_solution(self):
        job, fills = long_enough(word_squares(self.folder, "solve", "--all"))
        self.assertEqual(sorted(self.with_kills(job).splitlines()), sorted(fills.splitlines()))

    def test_generate(self):
        job, puzzles = long_enough(
            ["generate", "sudoku", "--level", "hard", "--seed", 5, "--format", "json", "-n", 2**n]
            for n in range(4, 30))
        self.assertEqual(self.with_kills(job), puzzles)

    def test_a_batch_with_quick_and_slow_puzzles(self):
        slow = SUDOKU[:66 if SANITIZED else 62].ljust(81, ".")

        def batches():
            for repeats in (2**n for n in range(20)):
                puzzles = [SUDOKU] * 40 + [slow, "TWO+TWO=FOUR"]
                (self.folder / "batch").write_text("\n".join(puzzles * repeats))
                yield ["count", self.folder / "batch", "--format", "json"]

        job, counts = long_enough(batches())
        self.assertEqual(self.with_kills(job), counts)

    def test_a_timeout_keeps_the_work(self):
        job, count = long_enough(word_squares(self.folder, "count"))
        runs = [run(*job, "--checkpoint", self.state, "--timeout", 0.15)]
        while runs[-1].returncode == 3 and len(runs) < 50:
            runs.append(run(*job, "--checkpoint", self.state, "--timeout", 0.15 * len(runs)))
        self.assertGreater(len(runs), 1)
        self.assertEqual("".join(done.stdout for done in runs), count)

    def test_a_quick_job_leaves_nothing(self):
        self.assertEqual(lines("solve", SUM, "--all", "--checkpoint", self.state),
                         lines("solve", SUM, "--all"))
        self.assertEqual(list(self.folder.iterdir()), [])

    def refuses(self, job, message):
        before = self.saved()
        done = run(*job, "--checkpoint", self.state)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn(message, done.stderr)
        self.assertEqual(self.saved(), before)

    def test_another_job_is_refused_and_harms_nothing(self):
        process = self.start(ENDLESS)
        self.assertIn("another cruxel", run(*ENDLESS, "--checkpoint", self.state).stderr)
        process.kill()
        process.communicate()
        self.refuses(["count", "1" + EMPTY_SUDOKU[1:]], "another puzzle")
        self.refuses(["count", "no puzzle = ("], "another puzzle")
        self.refuses([*ENDLESS, "--format", "json"], "other options")
        self.refuses(["solve", EMPTY_SUDOKU, "--all"], "(count --format text)")
        self.state.write_bytes(self.saved().replace(b'"found":"', b'"found":"1'))
        self.refuses(ENDLESS, "damaged")
        self.state.write_text("my notes")
        self.refuses(ENDLESS, "no checkpoint")

    def test_the_output_is_not_the_checkpoint_by_any_name(self):
        for output in self.state, f"{self.folder}/./state", self.spool:
            self.refuses(["count", SUM, "-o", output], "cannot be the output")
            self.assertEqual(list(self.folder.iterdir()), [])

    def test_lost_output_is_noticed(self):
        job = ["generate", "sudoku", "-n", 10**9]
        process = self.start(job)
        process.kill()
        process.communicate()
        self.refuses([*job, "--seed", 10**10], "another seed")
        self.spool.unlink()
        self.refuses(job, "state.spool")


if __name__ == "__main__":
    unittest.main()
