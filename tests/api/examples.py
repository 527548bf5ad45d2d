"""Runs the programs of examples/library, which are built with the tests."""

import subprocess
from pathlib import Path

from command import CRUXEL


def run_example(name, *args, text=""):
    program = Path(CRUXEL).parent / "tests" / f"example_{name}"
    return subprocess.run([program, *args], input=text, stdout=subprocess.PIPE, text=True,
                          check=True, timeout=120).stdout
