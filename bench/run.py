#!/usr/bin/env python3
"""Times cruxel beside its peers, checks the answers, and prints Markdown tables of the ratios.

A time is the whole process's CPU time on one thread, unless its row says otherwise. Each command
is repeated for about a second, and the figure is the median of five such samples, interleaved
with the peer's. The exit code is 1 if an answer was wrong; a missed target does not change it.
"""

import argparse
import os
import platform
import re
import runpy
import sys
import tempfile
from pathlib import Path

from harness import HERE, Bench, Failure

SUITES = {path.stem: path for path in sorted((HERE / "suites").glob("[!_]*.py"))}


def absolute(text: str) -> Path:
    path = Path(text).expanduser().absolute()
    if not path.exists():
        raise argparse.ArgumentTypeError(f"{text} does not exist")
    return path


def named_path(text: str) -> tuple[str, Path]:
    name, equals, path = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write {text} as NAME=PATH")
    return name, absolute(path)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE",
                        help=f"any of {', '.join(SUITES)}; all by default")
    parser.add_argument("--corpus", type=absolute, metavar="DIR",
                        help="take puzzles from this folder instead of making seeded ones")
    parser.add_argument("--peer", type=named_path, action="append", default=[],
                        metavar="NAME=PATH", help="a peer that is not on PATH; repeatable")
    parser.add_argument("--cruxel", type=absolute, default=str(HERE.parent / "build/cruxel"),
                        metavar="PATH", help="the program to time; ./dev build makes the default")
    parser.add_argument("--against", type=absolute, metavar="PATH",
                        help="another build of cruxel, to time on every command as well")
    parser.add_argument("--quick", action="store_true", help="one short round, for a rough figure")
    arguments = parser.parse_args()
    for name in arguments.suites:
        if name not in SUITES:
            parser.error(f"there is no suite {name}; choose from {', '.join(SUITES)}")
    return arguments


def describe_machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text() if cpuinfo.exists() else "")
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores"


def main() -> int:
    arguments = parse_arguments()
    failed = False
    with tempfile.TemporaryDirectory(prefix="cruxel-bench-") as folder:
        bench = Bench(arguments.cruxel, Path(folder), arguments.corpus, dict(arguments.peer),
                      arguments.quick, arguments.against)
        print(f"{describe_machine()}; {'corpus' if bench.corpus else 'seeded'} inputs"
              f"{'; quick run' if bench.quick else ''}.")
        for name in arguments.suites or SUITES:
            bench.heading(name)
            try:
                runpy.run_path(str(SUITES[name]))["run"](bench)
            except Failure as failure:
                print(f"{name} failed: {failure}", file=sys.stderr)
                failed = True
            bench.compare_builds()
    if bench.missing:
        print(f"\nPeers not found: {', '.join(sorted(bench.missing))}. "
              "Install them, or name them with --peer NAME=PATH.")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
