"""What a release promises to programs: its header, symbols, options, routes and outputs.

The files beside this one record them. Add to those files as the interface grows; a line that has
to change or go is a break.
"""

import json
import re
import shlex
import subprocess
import unittest
from pathlib import Path

from command import CRUXEL, run
from server import Server

HERE = Path(__file__).parent


def recorded(name):
    lines = (HERE / name).read_text().splitlines()
    assert lines, name
    return lines


def declarations():
    """The header's declarations, without comments or spacing, and each enum's members apart."""
    text = re.sub(r"/\*.*?\*/", "", Path("include/cruxel/cruxel.h").read_text(), flags=re.DOTALL)
    found = re.findall(r"CRUXEL_\w+ = \d+|#define CRUXEL_READ_.*", text)
    found += re.findall(r"typedef struct \w+ \{.*?\}|^(?:CRUXEL_API|typedef \w+ \w+_fn).*?;", text,
                        flags=re.DOTALL | re.MULTILINE)
    return [" ".join(each.split()) for each in found]


def exported():
    listing = subprocess.run(["nm", "--dynamic", "--defined-only", "--format=just-symbols",
                              Path(CRUXEL).with_name("libcruxel.so")],
                             capture_output=True, text=True, check=True)
    return {name for name in listing.stdout.split() if not name.startswith("_")}


def flags():
    """A line for each verb's option, and for each word of a choice."""
    found = set()
    for verb in re.findall(r"^  (\w+)  ", run("--help").stdout, re.MULTILINE):
        for letter, name, value in re.findall(r"^ +(?:(-\w), )?(--[\w-]+)(?: (\S+))?",
                                              run(verb, "--help").stdout, re.MULTILINE):
            words = value.split("|") if "|" in value else ["VALUE" if value else ""]
            found |= {f"{verb} {flag} {word}".strip() for flag in (letter, name) if flag
                      for word in words}
    return found


def without_additions(actual, promised):
    """JSON may gain members."""
    if isinstance(actual, dict) and isinstance(promised, dict):
        return {key: without_additions(actual[key], promised[key])
                for key in promised if key in actual}
    if isinstance(actual, list) and isinstance(promised, list) and len(actual) == len(promised):
        return [without_additions(*pair) for pair in zip(actual, promised)]
    return actual


def samples():
    """Each sample's arguments, exit code and lines. `$ ` starts one, and `? ` gives its code."""
    for sample in re.split(r"^\$ cruxel ", (HERE / "outputs.txt").read_text(), flags=re.M)[1:]:
        command, *output, code = sample.strip("\n").split("\n")
        yield shlex.split(command), int(code.removeprefix("? ")), output


class Interface(unittest.TestCase):
    def test_the_header_is_as_recorded(self):
        self.assertCountEqual(declarations(), recorded("header.txt"))

    def test_the_library_exports_the_header_s_functions_and_nothing_else(self):
        declared = {re.search(r"(\w+)\(", line)[1] for line in recorded("header.txt")
                    if line.startswith("CRUXEL_API")}
        self.assertEqual(exported(), declared)

    def test_the_options_are_as_recorded(self):
        promised = {f"{verb} {flag}" for line in recorded("options.txt")
                    for flag, verbs in [line.split(": ")] for verb in verbs.split()}
        self.assertEqual(flags(), promised)

    def test_the_routes_are_as_recorded(self):
        with Server() as server:
            paths = server.ask("/openapi.json").json["paths"]
        self.assertCountEqual([f"{method.upper()} {path}" for path in paths
                               for method in paths[path]], recorded("routes.txt"))

    def test_outputs_are_as_recorded(self):
        for arguments, code, promised in samples():
            with self.subTest(shlex.join(arguments)):
                done = run(*arguments, cwd=HERE)
                actual = done.stdout.splitlines()
                if "json" in arguments:
                    promised = [json.loads(line) for line in promised]
                    actual = without_additions([json.loads(line) for line in actual], promised)
                self.assertEqual((done.returncode, actual), (code, promised))


if __name__ == "__main__":
    unittest.main()
