"""Holds that a seed gives the same puzzles, ratings and steps on every platform.

usage: compare.py [--seeds N] COMMAND... [--packages FOLDER]

Each COMMAND starts a cruxel, such as "qemu-aarch64 build-arm64/cruxel", and the first is the one
that the others must agree with. FOLDER has the npm package installed and the wheel unpacked.
"""
import argparse
import difflib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

THEME = "examples/book/words/garden.txt"

RECIPES = [
    ("sudoku", {"count": 20}),
    ("sudoku", {"count": 3, "level": "expert", "symmetry": "rotational"}),
    ("sudoku", {"technique": "x-wing"}),
    ("sudoku", {"size": "12"}),
    ("sudoku", {"variant": "killer", "level": "medium"}),
    ("sudoku", {"variant": "jigsaw,diagonal"}),
    ("sudoku", {"variant": "thermo,arrow,whisper", "size": "6", "level": "hard"}),
    ("sudoku", {"variant": "kropki,sandwich", "size": "6"}),
    ("sudoku", {"variant": "calcudoku", "size": "5"}),
    ("alphametic", {"count": 3}),
    ("alphametic", {"products": True, "words": THEME}),
    ("alphametic", {"doubly_true": True}),
    ("kakuro", {"size": "8", "level": "hard"}),
    ("codeword", {"size": "11"}),
    ("crossword", {"size": "7", "clues": "builtin"}),
    ("crossword", {"size": "11", "style": "british", "theme": "EVERYWHERE"}),
    ("crossword", {"words": THEME}),
    ("fillin", {"size": "9"}),
    ("fillin", {"size": "7", "numbers": True}),
    ("wordsearch", {"words": THEME, "level": "hard"}),
]

# Each reads a JSON list of requests, and writes the list of their replies.
JAVASCRIPT = """
import { readFileSync } from "node:fs";
import { call } from "cruxel";
const replies = [];
for (const request of JSON.parse(readFileSync(0, "utf8"))) replies.push(await call(request));
console.log(JSON.stringify(replies));
"""
PYTHON = """
import cruxel, json, sys
json.dump([cruxel.call(request) for request in json.load(sys.stdin)], sys.stdout)
"""


def output_of(command, text, **settings):
    run = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=600,
                         env={**os.environ, "CRUXEL_PERSONAL": ""}, **settings)
    if not run.stdout:
        sys.exit(f"{shlex.join(command)} gave nothing: {run.stderr}")
    return run.stdout


def ask_command(command, requests):
    def ask(request):
        options = dict(request)
        verb, text = options.pop("verb"), options.pop("input")
        flags = [f"--{name.replace('_', '-')}={json.dumps(value).strip(chr(34))}"
                 for name, value in options.items()]
        arguments = [verb, text if verb == "generate" else "-", "--format=json", *flags]
        return list(map(json.loads, output_of(command + arguments, text).splitlines()))

    return list(map(ask, requests))


def ask_package(command, folder, requests):
    with open(THEME, encoding="utf-8") as file:
        theme = {"words": {"input": file.read()}}
    whole = [{**request, **theme} if "words" in request else request for request in requests]
    replies = json.loads(output_of(command, json.dumps(whole), cwd=folder))
    return [reply.get("results", reply) for reply in replies]


def requests_and_answers(reference, seeds):
    requests = [{"verb": "generate", "input": kind, "seed": seed, **options}
                for seed in range(1, seeds + 1) for kind, options in RECIPES]
    answers = reference(requests)
    made = [result for results in answers for result in results if result["status"] == "ok"]
    if len(made) < len(requests):
        sys.exit("too few puzzles were made to compare")
    puzzles = "\n".join(json.dumps(result) for result in made if result["kind"] != "crossword")
    studies = [{"verb": verb, "input": puzzles} for verb in ("solve", "rate", "explain")]
    return requests + studies, answers + reference(studies)


def report_differences(name, requests, expected, found):
    differing = [(request, one, other) for request, one, other in zip(requests, expected, found)
                 if one != other]
    for request, one, other in differing:
        print(f"{name} differs on {json.dumps(request)[:150]}")
        lines = difflib.unified_diff(*(json.dumps(side, indent=0).splitlines()
                                       for side in (one, other)), lineterm="")
        print(*(line[:200] for line in list(lines)[2:14]), sep="\n")
    print(f"{name}: {len(found) - len(differing)} of {len(requests)} answers are the same")
    return len(found) == len(requests) and not differing


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("commands", nargs="+")
    parser.add_argument("--packages")
    parser.add_argument("--seeds", type=int, default=1)
    given = parser.parse_args()

    reference = partial(ask_command, shlex.split(given.commands[0]))
    platforms = {command: partial(ask_command, shlex.split(command))
                 for command in given.commands[1:]}
    if given.packages:
        for name, command in [("JavaScript", ["node", "--input-type=module", "--eval", JAVASCRIPT]),
                              ("Python", [sys.executable, "-c", PYTHON])]:
            platforms[name] = partial(ask_package, command, given.packages)
    if not platforms:
        parser.error("name a platform to compare")

    requests, expected = requests_and_answers(reference, given.seeds)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        answers = pool.map(lambda ask: ask(requests), platforms.values())
        agreements = [report_differences(name, requests, expected, found)
                      for name, found in zip(platforms, answers)]
    return 0 if all(agreements) else 1


if __name__ == "__main__":
    sys.exit(main())
