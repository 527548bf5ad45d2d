"""WebAssembly under Node.js, through the npm package as it is installed from dist/.

Peers: --peer iss=FOLDER as in sudoku_variants, and --peer sudoku-core=FOLDER and
--peer qqwing.js=FOLDER, the folders of those npm packages. --peer package=PATH names another
tarball of cruxel's. cruxel's time is the CPU time of a call in all of Node's threads, after one
pass over the same calls unless its row says otherwise. The command runs with AVX2 at most.
"""

import json
import re
import shutil
import subprocess
from dataclasses import dataclass, replace
from typing import Any

import fillers
import setters
from harness import HERE, Bench, Command, Timing, combine, require

# The peers' names for the levels that come nearest to cruxel's.
LEVELS = {"sudoku-core": {"easy": "easy", "medium": "medium", "hard": "hard"},
          "qqwing.js": {"easy": "easy", "medium": "intermediate", "expert": "expert"}}
SECONDS_A_LEVEL = 2  # for a peer


@dataclass(frozen=True)
class Answer:
    first: Timing
    warm: Timing
    wall: Timing
    result: Any


def install(bench: Bench) -> bool:
    tarball = bench.peers.get("package") or max(HERE.parent.glob("dist/cruxel-*.tgz"), default=None)
    if not tarball:
        bench.missing.add("package")
        return False
    done = subprocess.run(["npm", "install", "--offline", "--install-links", "--prefix",
                           bench.folder, tarball], capture_output=True, text=True, check=False)
    require(done.returncode == 0, f"cannot install {tarball}: {done.stderr}")
    shutil.copy(HERE / "peers/npm_package.mjs", bench.folder)
    return True


def ask_package(bench: Bench, calls: list[dict[str, Any]], runs: int) -> list[Answer]:
    lines = (json.dumps({"runs": 1 if bench.quick else runs, **call}) for call in calls)
    timing = bench.time(Command("the package", ["node", "npm_package.mjs"],
                                stdin=bench.write("calls.jsonl", "\n".join(lines))))
    return [Answer(Timing("cruxel", each["first"]), Timing("cruxel", each["warm"]),
                   Timing("cruxel", each["wall"]), each["result"])
            for each in map(json.loads, timing.output.splitlines())]


def time_native(bench: Bench, command: Command) -> Timing:
    timing, = bench.race(replace(command, name="the command", env={"CRUXEL_CPU": "avx2"}),
                         rounds=3, sample_seconds=0.1)
    assert timing
    return timing


def race_batch(bench: Bench) -> None:
    path = bench.corpus_file("sudoku/17clue.txt")
    puzzles = 4 * (path.read_text() if path else bench.ask(
        "generate", "sudoku", "-n", 10_000, "--seed", 1, "--format", "line"))
    native = time_native(bench, Command("", [
        bench.program, "solve", bench.write("batch.txt", puzzles), "--format", "line",
        "--threads", 1]))
    ours, = ask_package(bench, [{"verb": "solveMany", "file": "batch.txt"}], runs=15)
    require([f"{each['status']}\t{each['solution']}" for each in ours.result]
            == native.output.splitlines(), "the package and the command solve a batch differently")
    name = "`17clue`" if path else "Minimal sudoku"
    bench.speedup(f"{name}, {len(ours.result):,} puzzles", ours.warm, native, 0.333)
    bench.speedup("The same in wall time, as the results are read on a second thread", ours.wall,
                  native, 0.333)
    bench.speedup("The same as the first call of a process", ours.first, native)


def fill_task(bench: Bench) -> fillers.Task:
    words = fillers.scored_words(bench)
    if path := bench.corpus_file("crossword/grids/ht-15-01.txt"):
        return fillers.Task(path.stem, path.read_text().split(), words, True)
    fill = bench.ask("generate", "crossword", "--size", 15, "--seed", 1, "--format", "line")
    rows = re.sub("[A-Z]", ".", fill).strip().split("/")
    return fillers.Task("american-15", rows, words, True)


def race_fills(bench: Bench) -> None:
    task, seeds = fill_task(bench), range(1, 8)
    natives = [time_native(bench, fillers.cruxel(bench, task, "--seed", seed)) for seed in seeds]
    calls = [{"verb": "solve", "input": "\n".join(task.rows),
              "options": {"words": str(task.words.path), "seed": seed}} for seed in seeds]
    anew = ask_package(bench, calls, runs=7)
    kept = ask_package(bench, [{**call, "keep": True} for call in calls], runs=7)
    for ours, native in zip(anew + kept, natives * 2):
        require(fillers.read_entries(task, ours.result["solution"])
                == fillers.read_entries(task, native.output), "the package gives another fill")
    bench.speedup(f"A first fill of `{task.name}`, with reading the list; mean of 7 seeds",
                  combine(each.warm for each in anew), combine(natives), 0.5)
    bench.speedup("The same with a list that the package has kept",
                  combine(each.warm for each in kept), combine(natives))
    bench.speedup("One seed as the first call of a process", anew[0].first, natives[0])


def race_killers(bench: Bench) -> None:
    puzzles = [puzzle for puzzle in setters.load(bench, "hard-killers")
               if not puzzle.name.startswith("hs-")]
    ours = ask_package(bench, [{"verb": "solve", "input": each.text} for each in puzzles], runs=3)
    theirs = setters.ask_peer(bench, "solve", puzzles)
    families: dict[str, list[tuple[Timing, Timing | None]]] = {}
    for index, puzzle in enumerate(puzzles):
        peer, answer = theirs[index] if theirs else (None, 0)
        require(ours[index].result["status"] == puzzle.answer, f"{puzzle.name}: a wrong status")
        require(not peer or setters.STATUSES[answer] == puzzle.answer, f"ISS on {puzzle.name}")
        families.setdefault(puzzle.name.partition("-")[0], []).append((ours[index].warm, peer))
    for family, pairs in families.items():
        bench.speedup(f"{len(pairs)} `{family}` killers, in total",
                      combine((pair[0] for pair in pairs), sum),
                      combine((pair[1] for pair in pairs), sum), 2.5)


def require_unique(bench: Bench, maker: str, puzzles: list[str]) -> None:
    counts = bench.ask("count", "--format", "line", text="\n===\n".join(puzzles)).split()
    require(counts == ["1"] * len(puzzles), f"{maker} made a sudoku that is not unique")


def generate_ours(bench: Bench, level: str) -> Timing | None:
    """One call for each puzzle, as the peers have."""
    answers = ask_package(bench, [
        {"verb": "generate", "input": "sudoku", "options": {"level": level, "seed": seed}}
        for seed in range(200)], runs=1)
    require_unique(bench, "cruxel", [each.result["puzzle"]["text"] for each in answers])
    return combine((each.warm for each in answers), lambda times: sum(times) / len(times))


def generate_theirs(bench: Bench, peer: str, level: str) -> Timing | None:
    if peer not in bench.peers:
        bench.missing.add(peer)
        return None
    name = peer.removesuffix(".js")
    lines = bench.time(Command(name, ["node", HERE / "peers/graded_sudoku.js", name,
                                      bench.peers[peer], level, 1000],
                               timeout=SECONDS_A_LEVEL)).output.splitlines()
    if not lines:
        return Timing(name, SECONDS_A_LEVEL, timed_out=True)
    require_unique(bench, name, [line.split()[1] for line in lines])
    return Timing(name, float(lines[-1].split()[0]) / len(lines))


def race_generators(bench: Bench) -> None:
    for level in ("easy", "medium", "hard", "expert"):
        ours = generate_ours(bench, level)
        for peer, levels in LEVELS.items():
            if level in levels:
                bench.speedup(f"Generating one {level} sudoku", ours,
                              generate_theirs(bench, peer, levels[level]), 20)


def run(bench: Bench) -> None:
    if install(bench):
        race_batch(bench)
        race_fills(bench)
        race_killers(bench)
        race_generators(bench)
