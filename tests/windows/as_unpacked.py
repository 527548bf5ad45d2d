"""The zip for Windows, under Wine. .ci/try-windows unpacks it in $UNPACKED, and runs this."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import tempfile
import termios
import time
import unittest
from contextlib import chdir
from pathlib import Path
from xml.etree import ElementTree

UNPACKED = Path(os.environ["UNPACKED"])
EXAMPLES = UNPACKED / "examples"
CRUXEL = ["wine", str(UNPACKED / "cruxel.exe")]
SUM, SUM_SOLVED = "SEND + MORE = MONEY", "unique\t9567+1085=10652\n"
GREEK = "ΣΕΝΔ + ΜΟΡΕ = ΜΟΝΕΨ"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
HARD_SOLVED = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
KINDS = ["sudoku", "alphametic", "crossword", "fillin", "kakuro", "codeword", "wordsearch"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def run(*arguments, given=b"", **variables):
    return subprocess.run([*CRUXEL, *map(str, arguments)], input=given, capture_output=True,
                          env=os.environ | variables, timeout=120)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class InFolder(unittest.TestCase):
    def setUp(self):
        self.enterContext(chdir(self.enterContext(tempfile.TemporaryDirectory(" 数独 ñ"))))

    def output(self, *arguments, **more):
        done = run(*arguments, **more)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def text(self, *arguments, **more):
        return self.output(*arguments, "--format", "line", **more).decode()

    def results(self, *arguments, **more):
        return [json.loads(line)
                for line in self.output(*arguments, "--format", "json", **more).splitlines()]

    def refusal(self, *arguments):
        done = run(*arguments)
        self.assertEqual((done.returncode, done.stdout), (2, b""))
        return done.stderr.decode()

    def start(self, *arguments):
        process = self.enterContext(subprocess.Popen([*CRUXEL, *arguments], **PIPES))
        self.addCleanup(process.kill)
        return process


class Verbs(InFolder):
    def test_every_kind_is_made_solved_explained_and_counted(self):
        options = {"crossword": ["--size", "5x5"],
                   "wordsearch": ["--words", EXAMPLES / "book/words/garden.txt"]}
        made = b"".join(self.output("generate", kind, "--seed", 1, "--format", "json",
                                    *options.get(kind, [])) for kind in KINDS)
        self.assertEqual([(result["kind"], result["status"])
                          for result in self.results("solve", given=made)],
                         [(kind, "solved" if kind == "crossword" else "unique") for kind in KINDS])
        for verb in "explain", "info", "count":
            self.assertEqual([result["kind"] for result in self.results(verb, given=made)], KINDS)
        self.assertRegex(self.text("rate", EXAMPLES / "sudoku.txt"), r"^\d+\.\d\t\w+\n")

    def test_every_code_path_and_several_threads(self):
        for path in "scalar", "avx2", "avx512":
            puzzles = f"{HARD}\n".encode() * 200 + SUM.encode()
            self.assertEqual(self.text("solve", "--threads", 3, given=puzzles, CRUXEL_CPU=path),
                             f"unique\t{HARD_SOLVED}\n" * 200 + SUM_SOLVED)

    def test_a_long_count_takes_every_core(self):
        threads = f"/proc/{self.start('count', '0' * 81).pid}/task"
        wait_for(lambda: len(os.listdir(threads)) >= len(os.sched_getaffinity(0)))

    def test_check(self):
        self.assertEqual(self.text("check", HARD, HARD_SOLVED), "correct\n")
        self.assertEqual(run("check", HARD, HARD).returncode, 1)

    def test_words_clues_and_suggestions(self):
        self.assertRegex(self.text("words", "PUZZ?E"), r"^PUZZLE\t\d+\n")
        self.assertIn("PUZZLE", self.text("clues", "puzzle"))
        self.assertRegex(self.text("suggest", "CA./.../...", "--slot", "1A"), r"^CA[A-Z]\t\d+\n")

    def test_split_and_merge(self):
        self.output("split", "0" * 16, "--parts", 3, "-o", "части")
        self.output("count", "части\\*.json", "--format", "json", "-o", "counts.json")
        self.assertEqual(self.text("merge", "counts.json"), "288\n")
        self.assertIn("already holds", self.refusal("split", "0" * 16, "--parts", 3, "-o", "части"))

    def test_printing_svg(self):
        Path("книга").mkdir()
        Path("книга/é.txt").write_text(f"title: Ёж\n{HARD}\n")
        Path("книга/book.txt").write_text("cruxel-book: 1\nsection: One\nfile: é.txt\n")
        self.output("print", "книга\\book.txt", "-o", "ñ.svg")
        self.assertIn("Ёж", "".join(text for page in Path().glob("ñ*.svg")
                                    for text in ElementTree.parse(page).getroot().itertext()))
        self.output("solve", SUM, "-o", "sum.svg")
        self.assertIn("9", ElementTree.parse("sum.svg").getroot().itertext())

    def test_what_is_missing_points_to_the_site(self):
        for job in (["serve"], ["print", SUM, "-o", "a.pdf"], ["solve", SUM, "-o", "a.png"],
                    ["generate", "sudoku", "-n", 10**9, "-o", "a.pdf"]):
            self.assertIn("docs/site.md", self.refusal(*job))
        self.assertEqual(os.listdir(), [])


class Text(InFolder):
    def test_arguments_paths_and_messages_are_utf8(self):
        self.assertEqual(self.text("solve", GREEK), SUM_SOLVED)
        Path("слова 🧩.txt").write_text("ΓΑΤΑ;70\r\n", encoding="utf-16")
        self.text("words", "Γ???", "--words", "слова 🧩.txt", "-o", "答え.txt")
        self.assertEqual(Path("答え.txt").read_bytes().decode(), "ΓΑΤΑ\t70\n")
        self.assertIn("cannot read 無い.txt: No such file", self.refusal("solve", "無い.txt"))

    def test_standard_streams_carry_any_byte(self):
        Path("a.txt").write_text("title: Œuf “1”\n" + "/".join(["ABCDEFGHIJKLMNOPQRSTUVWXYZ"] * 10))
        self.output("convert", "a.txt", "a.puz")
        puz = self.output("convert", "a.txt", "--to", "puz")
        self.assertEqual(puz, Path("a.puz").read_bytes())
        self.assertIn(b"\x1a\n", puz)  # the width and height, which text mode would spoil
        self.assertIn("Œuf “1”".encode("cp1252"), puz)
        self.assertEqual(self.results("info", given=puz)[0]["title"], "Œuf “1”")

    def test_xml_in_other_encodings(self):
        jpz = self.output("convert", EXAMPLES / "mini.txt", "--to", "jpz").decode()
        titles = {"ISO-8859-2": "Łódź", "KOI8-R": "Ёж", "Shift_JIS": "表紙", "windows-1253": "Ω"}
        for encoding, title in titles.items():
            text = re.sub("(?i)utf-8", encoding, jpz).replace("A little one", title)
            Path(f"{encoding}.jpz").write_text(text, encoding=encoding)
        self.assertEqual([result["title"] for result in self.results("info", "*.jpz")],
                         list(titles.values()))

    def test_a_console_takes_and_shows_any_letter(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        process = self.enterContext(subprocess.Popen(
            [*CRUXEL, "solve"], stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True))
        self.addCleanup(os.close, theirs)
        self.addCleanup(process.kill)
        shown = bytearray()

        def shows(pattern):
            while select.select([ours], [], [], 0)[0]:
                shown.extend(os.read(ours, 4096))
            text = re.sub(r"\033\[[0-9;?]*[A-Za-z]", "", shown.decode(errors="replace"))
            return re.search(pattern, text)

        # Wine takes the terminal over only when the program starts to read.
        wait_for(lambda: shows("Ctrl-Z") and not termios.tcgetattr(theirs)[3] & termios.ICANON)
        os.write(ours, f"{GREEK}\r".encode())
        wait_for(lambda: shows("Σ=9"))
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(60), 130)


class Files(InFolder):
    def test_wildcards(self):
        Path("a.txt").write_text(SUM)
        Path("é.TXT").write_text(HARD)
        Path("c.txt2").write_text("no puzzle")
        for pattern in "*.txt", ".\\?.txt":
            self.assertEqual(self.text("solve", pattern), f"{SUM_SOLVED}unique\t{HARD_SOLVED}\n")
        self.assertIn("cannot read *.puz", self.refusal("solve", "*.puz"))

    def test_a_puzzle_or_a_pattern_is_not_taken_for_a_file(self):
        for name in "cat", "1":
            Path(name).write_text(SUM)
        self.assertIn("COT\t", self.text("words", "c?t"))
        self.assertEqual(self.text("count", "1" + "." * 15), "72\n")
        self.assertRegex(self.text("solve", "AT/.."), "^solved\tAT/")

    def test_output_is_whole_or_not_there(self):
        Path("ü.txt").write_text(SUM)
        self.refusal("solve", "A + = (", "-o", "ü.txt")
        self.assertEqual(Path("ü.txt").read_text(), SUM)
        self.text("solve", "ü.txt", "-o", "ü.txt")
        self.assertEqual(Path("ü.txt").read_text(), SUM_SOLVED)
        self.assertIn("cannot write", self.refusal("solve", SUM, "-o", "none\\a.txt"))
        for name in "at 12:30.txt", "why?.txt":
            self.assertIn("name cannot hold", self.refusal("solve", SUM, "-o", name))
        self.refusal("count", SUM, "--checkpoint", "state", "-o", "STATE")
        self.output("solve", SUM, "-o", "NUL")
        self.assertEqual(os.listdir(), ["ü.txt"])

    def test_the_personal_list_is_under_appdata(self):
        self.assertRegex(self.output("personal", "path").decode(),
                         r"\\AppData\\Roaming\\cruxel\\personal.txt\n")
        words = ["QÖQA", "QÖQB", "QÖQC"]
        changes = [self.start("personal", "score", "90", word) for word in words]
        self.assertEqual([change.wait() for change in changes], [0, 0, 0])
        self.assertEqual(sorted(self.text("words", "QOQ?").split()[::2]), ["QOQA", "QOQB", "QOQC"])
        self.output("personal", "ban", "emu", CRUXEL_PERSONAL="Zoë\\列.txt")
        self.assertEqual((os.listdir(), os.listdir("Zoë")), (["Zoë"], ["列.txt"]))


class Stopping(InFolder):
    def test_a_pipe_is_answered_as_it_comes(self):
        process = self.start("solve", "--format", "line")
        process.stdin.write(f"{HARD}\n{HARD}\n".encode())
        process.stdin.flush()
        self.assertEqual(process.stdout.readline().decode(), f"unique\t{HARD_SOLVED}\n")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(60), 130)

    def test_a_reader_may_leave(self):
        process = self.start("solve", "." * 81, "--all")
        process.stdout.read(1)
        process.stdout.close()
        self.assertEqual((process.wait(60), process.stderr.read()), (0, b""))

    def test_ctrl_c_keeps_a_checkpoint(self):
        job = ["generate", "sudoku", "--seed", "1", "-n", "100000000", "--format", "line",
               "--threads", "1", "--checkpoint", "état"]
        kept = b""
        for _ in range(2):
            process = self.start(*job)
            wait_for(lambda: os.path.exists("état") and os.path.getsize("état.spool") > len(kept))
            self.assertIn("another cruxel", self.refusal(*job))
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(60), 130)
            self.assertIn("kept in état", process.stderr.read().decode())
            earlier, kept = kept, Path("état.spool").read_bytes()
            self.assertTrue(kept.startswith(earlier))
        self.assertEqual(len(set(kept.split())), kept.count(b"\n"))

    def test_a_finished_job_delivers_its_spool(self):
        self.assertEqual(self.text("solve", SUM, "--all", "--checkpoint", "état"),
                         "solved\t9567+1085=10652\n")
        self.assertEqual(os.listdir(), [])


class Contents(InFolder):
    def table(self, name):
        return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", UNPACKED / name],
                                       text=True)

    def test_only_windows_own_libraries_are_needed(self):
        for name in "cruxel.exe", "cruxel.dll":
            self.assertEqual(re.findall(r"DLL Name: (.*)", self.table(name)),
                             ["KERNEL32.dll", "msvcrt.dll"])

    def test_the_dll_exports_the_header_and_no_more(self):
        header = (UNPACKED / "include/cruxel/cruxel.h").read_text()
        names = self.table("cruxel.dll").split("[Ordinal/Name Pointer] Table")[1].split("\n\n")[0]
        self.assertEqual(set(re.findall(r"\] (\w+)", names)),
                         set(re.findall(r"(?m)^CRUXEL_API [^(]*?(\w+)\(", header)))

    def test_a_program_links_the_dll(self):
        subprocess.run(["x86_64-w64-mingw32-gcc-posix", "-Wall", "-Werror", "-o", "solve.exe",
                        EXAMPLES / "library/solve.c", f"-I{UNPACKED}/include",
                        f"-L{UNPACKED}/lib", "-lcruxel"], check=True)
        Path("cruxel.dll").symlink_to(UNPACKED / "cruxel.dll")
        self.assertIn(b"9567+1085=10652", subprocess.check_output(["wine", "solve.exe", SUM]))

    def test_the_examples_and_licences(self):
        self.assertEqual({result["kind"] for result in self.results("solve", f"{EXAMPLES}/*.txt")},
                         set(KINDS))
        self.assertIn("SCOWL", (UNPACKED / "licenses/cruxel.txt").read_text())
        self.assertIn("winpthreads", (UNPACKED / "licenses/mingw-w64.txt").read_text())


if __name__ == "__main__":
    unittest.main()
