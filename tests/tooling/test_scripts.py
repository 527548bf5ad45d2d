"""./dev's set-up against a stand-in for apt-get, and the benchmark harness on shell commands."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, os.path.abspath("bench"))
from harness import Bench, Command, Failure, require  # noqa: E402


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)


class Setup(InFolder):
    def set_up(self, step, apt_get):
        shutil.copy("dev", self.folder)
        (self.folder / "packaging").mkdir()
        (self.folder / "packaging/dependencies.txt").write_text(
            "there dash command sh\nabsent dash command sh\nabsent libx-dev module no-such-x\n")
        for name, script in [("apt-get", apt_get), ("sudo", 'exec "$@"')]:
            (self.folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (self.folder / name).chmod(0o755)
        path = f"{self.folder}:{os.environ['PATH']}"
        return subprocess.run([self.folder / "dev", "setup", step], cwd="/", text=True,
                              env={"PATH": path}, capture_output=True)

    def test_is_silent_with_nothing_to_do(self):
        done = self.set_up("there", apt_get="echo called >&2")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))

    @unittest.skipUnless(os.path.exists("/etc/debian_version"), "installs only on Debian")
    def test_installs_only_what_is_missing_and_says_so(self):
        done = self.set_up("absent", apt_get='echo chatter; echo "$@" >&2')
        self.assertEqual((done.returncode, done.stdout), (0, ""))
        self.assertIn("installing libx-dev\n", done.stderr)
        self.assertRegex(done.stderr, r" install -\S+ --\S+ libx-dev\n")

    def test_lists_what_it_cannot_install(self):
        done = self.set_up("absent", apt_get="exit 100")
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, r"no-such-x +\(libx-dev\)")


class Harness(InFolder):
    def test_checks_answers_and_stops_hangs(self):
        bench = Bench(Path("unused"), self.folder, quick=True)
        echo = Command("echo", ["cat"], stdin=bench.write("in", "42"))
        hang = Command("hang", ["sleep", 60], timeout=0.05)
        echoed, missing, hung = bench.race(echo, None, hang)
        self.assertEqual((echoed.output, missing, hung.timed_out), ("42", None, True))
        for bad in (Command("fails", ["false"]),
                    Command("wrong", ["echo", 41], lambda text: require("42" in text, "wrong"))):
            self.assertRaises(Failure, bench.race, bad)

    def test_runs_another_build_on_the_same_arguments(self):
        bench = Bench(Path("echo"), self.folder, quick=True, earlier=Path("printf"))
        bench.time(Command("ours", [bench.program, 42]))
        bench.time(Command("a peer", ["true"]))
        self.assertEqual({work: [(ours.output, theirs.output) for ours, theirs in pairs]
                          for work, pairs in bench.pairs.items()}, {"42": [("42\n", "42")]})


if __name__ == "__main__":
    unittest.main()
