"""Arguments, exit codes, files, pipes and terminals."""

import json
import os
import pty
import select
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from command import CRUXEL, lines, objects, run
from puzzles import EMPTY_SUDOKU, GRID, SUDOKU, SUM, SUM_SOLVED

PATIENCE = 60


def start(*args, **how):
    how = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **how}
    return subprocess.Popen([CRUXEL, *map(str, args)], bufsize=0, **how)


def read_until(descriptor, mark):
    seen = b""
    while mark not in seen:
        assert select.select([descriptor], [], [], PATIENCE)[0], f"no {mark} in {seen}"
        seen += os.read(descriptor, 4096)
    return seen


class Arguments(unittest.TestCase):
    def test_exit_codes_rank_invalid_then_timeout_then_none(self):
        self.assertEqual(run("solve", "TWO+TWO=FOUR").returncode, 0)
        self.assertEqual(run("solve", "TWO+TWO=FOUR", "--require-unique").returncode, 1)
        self.assertEqual(run("solve", SUM, "A+B=A").returncode, 1)
        self.assertEqual(run("count", "A+B=A").returncode, 0)
        self.assertEqual(run("count", EMPTY_SUDOKU, "--timeout", 0.05).returncode, 3)
        self.assertEqual(run("count", EMPTY_SUDOKU, "A+=", "--timeout", 0.05).returncode, 2)

    def test_options_stand_anywhere(self):
        done = run("--format=line", "solve", "--threads", 1, "--", SUM)
        self.assertEqual(done.stdout, f"unique\t{SUM_SOLVED}\n")

    def test_slips_get_a_way_out(self):
        for args, hint in [(["slove"], "'solve'"), (["solve", "--formt", "line"], "--format"),
                           (["solve", "--limit"], "needs a value"), (["count", "--all"], "--help"),
                           (["solve", "--format", "xml"], "text|line|json"),
                           (["solve", "missing.txt"], "No such file"),
                           (["solve", "*.PUZ"], "No such file"),
                           (["solve", "C:\\My Puzzles\\MONDAY.PUZ"], "No such file")]:
            done = run(*args)
            self.assertEqual(done.returncode, 2)
            self.assertIn(hint, done.stderr)

    def test_a_puzzle_with_a_star_or_a_backslash_is_no_path(self):
        for kind, text in [("crossword", "..*.T"), ("crossword", "CAT*.OG"), ("kakuro", "\\3 . ."),
                           ("kakuro", "# 3\\ 4\\/\\3 . ./\\4 . .")]:
            self.assertEqual(run("solve", "--kind", kind, text).returncode, 0, text)
        self.assertEqual(run("solve", "--block", "\\", "CA?\\DO?").returncode, 0)

    def test_every_verb_has_help_with_examples(self):
        verbs = [line.split()[0] for line in run("--help").stdout.split("\n\n")[2].splitlines()]
        self.assertIn("solve", verbs)
        for verb in verbs:
            self.assertRegex(run(verb, "--help").stdout, rf"Examples:\n(.*\n)*.*cruxel {verb}")

    def test_a_pattern_may_start_with_a_dash(self):
        self.assertIn("DOG", [row[0] for row in lines("words", "-OG")])
        self.assertIn("HOG", [row[0] for row in lines("words", "-og")])
        self.assertEqual(len(lines("words", "--G", "--limit", 3)), 3)
        self.assertEqual(run("words", "QZXQZ").returncode, 1)


class Solutions(unittest.TestCase):
    def test_listing_numbers_the_puzzles_only_when_there_are_several(self):
        alone = lines("solve", "TWO+TWO=FOUR", "--all")
        self.assertEqual((len(alone), {len(row) for row in alone}), (7, {2}))
        for limit in (2, 3):
            rows = lines("solve", "--limit", limit, text=f"TWO+TWO=FOUR\nA+B=A\n{SUM}\n")
            self.assertEqual([(row[0], row[-1]) for row in rows],
                             [("solved", "1")] * limit + [("none", "2"), ("solved", "3")])

    def test_threads_change_neither_a_count_nor_the_set_of_solutions(self):
        cases = [("." * 19 + SUDOKU[19:], []), ("B.../..../..../....", ["--min-score", 60])]
        for puzzle, options in cases:
            counts = [lines("count", puzzle, *options, "--threads", n) for n in (1, 3)]
            self.assertEqual(counts[0], counts[1])
        fills = [sorted(lines("solve", puzzle, *options, "--all", "--threads", n)) for n in (1, 3)]
        self.assertEqual(fills[0], fills[1])
        self.assertEqual(len(fills[0]), int(counts[0][0][0]))

    def test_check_takes_what_solve_wrote(self):
        for layout in ("line", "json"):
            for puzzles in (SUM, f"{SUM}\n{SUDOKU}"):
                solved = run("solve", puzzles, "--format", layout).stdout
                self.assertEqual({row[0] for row in lines("check", puzzles, "-", text=solved)},
                                 {"correct"})

    def test_a_filled_crossword_reads_back(self):
        fill = lines("solve", GRID, "--threads", 1)
        self.assertEqual(lines("solve", text=run("solve", GRID, "--threads", 1).stdout), fill)

    def test_a_count_in_json_is_a_string(self):
        self.assertEqual(objects("count", "TWO+TWO=FOUR")[0]["count"], "7")

    def test_generate_gives_the_solution_that_solve_finds(self):
        with tempfile.NamedTemporaryFile("w") as words:
            words.write("CAT\nCOW\nTIGER\nGOAT\nHORSE\nSHEEP\nOTTER\n")
            words.flush()
            own = ["--words", words.name]
            for recipe in (["sudoku"], ["sudoku", "--size", 6, "--level", "easy"], ["alphametic"],
                           ["crossword", "--size", "4x4"], ["crossword", *own],
                           ["fillin", "--size", "5x5"], ["fillin", *own, "--hidden", "CAT"],
                           ["fillin", *own, "--notation", "rules"]):
                with self.subTest(recipe):
                    made = run("generate", *recipe, "-n", 3, "--seed", 1, "--format", "json").stdout
                    solved = objects("solve", text=made)
                    self.assertEqual(len(solved), 3)
                    self.assertEqual([json.loads(line)["solution"] for line in made.splitlines()],
                                     [result["solution"] for result in solved])

    def test_an_invalid_result_has_a_code_and_names_its_option(self):
        def cause(*args):
            result, = objects(*args)
            return result["status"], result["code"], result.get("option")

        self.assertEqual(cause("solve", "A + = B"), ("invalid", "bad-input", None))
        self.assertEqual(cause("rate", ".../.../..."), ("invalid", "unsupported", None))
        self.assertEqual(cause("solve", ".../.../...", "--keep-letters", "q\u0303"),
                         ("invalid", "bad-option", "keep_letters"))

    def test_every_explanation_has_a_list_of_steps(self):
        for puzzle in ("ABCDEF + GHIJK = A", "QZX/.../..."):
            self.assertEqual(objects("explain", puzzle)[0]["steps"], [], puzzle)


class Files(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_the_ending_chooses_the_format(self):
        run("solve", SUM, "-o", self.folder / "out.json")
        self.assertIn(SUM_SOLVED, (self.folder / "out.json").read_text())
        self.assertEqual(os.listdir(self.folder), ["out.json"])

    def test_a_failure_leaves_the_old_file(self):
        path = self.folder / "old.txt"
        path.write_text("A+B=A\n")
        self.assertEqual(run("solve", "A+=", "-o", path).returncode, 2)
        self.assertEqual(os.listdir(self.folder), ["old.txt"])
        self.assertEqual(run("solve", path, "-o", path).returncode, 1)
        self.assertEqual(path.read_text(), "A+B=A\n")

    def test_a_full_disk_is_an_error(self):
        done = run("solve", SUM, "-o", "/dev/full")
        self.assertEqual(done.returncode, 2)
        self.assertIn("No space left", done.stderr)


class Pipes(unittest.TestCase):
    def test_a_result_does_not_wait_for_the_end_of_the_pipe(self):
        with start("solve", "--format", "line") as process:
            for puzzle in (SUDOKU, SUDOKU, SUM):
                process.stdin.write(f"{puzzle}\n".encode())
                self.assertTrue(read_until(process.stdout.fileno(), b"\n").startswith(b"unique"))
        self.assertEqual(process.returncode, 0)

    def test_a_closed_pipe_ends_the_search_quietly(self):
        with start("solve", EMPTY_SUDOKU, "--all") as process:
            process.stdout.read(10)
            process.stdout.close()
            self.assertEqual((process.wait(PATIENCE), process.stderr.read()), (0, b""))

    def test_a_terminal_gets_progress_and_ctrl_c_gives_what_was_found(self):
        screen, terminal = pty.openpty()
        env = {**os.environ, "TERM": "xterm"}
        with start("count", EMPTY_SUDOKU, stderr=terminal, env=env) as process:
            read_until(screen, b"solutions")
            process.send_signal(signal.SIGINT)
            self.assertRegex(process.stdout.read(), rb"timeout: interrupted, with \d+ solutions")
        self.assertEqual(process.returncode, 130)

    def test_colour_needs_a_terminal_without_no_color(self):
        self.assertNotIn("\033", run("solve", SUDOKU).stdout)
        for no_color, colored in [("", True), ("1", False)]:
            screen, terminal = pty.openpty()
            env = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
            with start("solve", SUDOKU, stdout=terminal, env=env):
                self.assertEqual(b"\033[" in read_until(screen, b"only solution"), colored)


if __name__ == "__main__":
    unittest.main()
