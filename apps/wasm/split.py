#!/usr/bin/env python3
"""Splits the linked module in two, so that a page can solve a sudoku before it has the rest.

usage: split.py WHOLE.wasm LINK_MAP FOLDER
"""

import hashlib
import re
import subprocess
import sys
from pathlib import Path

# These look at every input, wherever they are defined.
ALWAYS_CALLED = re.compile(r"has_signature")


def read_patterns() -> re.Pattern[str]:
    lines = (Path(__file__).parent / "deferred.txt").read_text().splitlines()
    return re.compile("|".join(line for line in lines if line and not line.startswith("#")))


def deferred_functions(link_map: str) -> list[int]:
    """The map lists the functions in order, and without their names binaryen numbers them."""
    code = link_map[link_map.index(" CODE\n"):link_map.index(" DATA\n")]
    functions = re.findall(r"^(?: +\S+){3} +(.+):\((.+)\)$", code, re.MULTILINE)
    paths = read_patterns()
    return [number for number, (path, name) in enumerate(functions)
            if paths.search("/" + path) and not ALWAYS_CALLED.fullmatch(name)]


def main() -> None:
    whole, link_map, folder = map(Path, sys.argv[1:])
    names = whole.with_suffix(".deferred")
    names.write_text("\n".join(map(str, deferred_functions(link_map.read_text()))))
    # The halves find each other under this name, so those of different builds do not link.
    build = hashlib.sha256(whole.read_bytes()).hexdigest()[:4]
    halves = [folder / "cruxel.wasm", folder / "deferred.wasm"]
    subprocess.run(["wasm-opt", "--strip-debug", whole, "-o", halves[0]], check=True)
    subprocess.run(["wasm-split", "--enable-mutable-globals", halves[0], f"--split-funcs=@{names}",
                    "-o1", halves[0], "-o2", halves[1], "--export-prefix=%",
                    f"--import-namespace={build}", f"--placeholder-namespace={build}"], check=True)
    for half in halves:
        subprocess.run(["wasm-opt", "-O2", "--strip-producers", half, "-o", half], check=True)


if __name__ == "__main__":
    main()
