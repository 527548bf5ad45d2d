"""Variant sudoku, as setters meet it.

Peer: `--peer iss=FOLDER`, the source of Interactive Sudoku Solver, which also needs node. Its time
leaves out Node's start, so cruxel's is that of one puzzle among many copies in a run.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import geometric_mean

from harness import Bench, Command, Timing, combine, figure, require
from iss_notation import to_iss
from setters import STATUSES, Puzzle, ask_peer, load

HARD_FOR_THE_PEER = 0.02


@dataclass(frozen=True)
class Race:
    puzzle: Puzzle
    ours: Timing
    alone: Timing  # a whole process for the one puzzle
    theirs: Timing | None


def command(bench: Bench, verb: str, puzzle: Puzzle, copies: int = 1, threads: int = 1) -> Command:
    def check(output: str) -> None:
        statuses = {line.split("\t")[0] for line in output.splitlines()}
        require(verb != "solve" or statuses == {puzzle.answer}, f"{puzzle.name}: {statuses}")

    path = bench.write(f"{copies}.txt", "===\n".join([puzzle.text] * copies))
    return Command("cruxel", [bench.program, verb, path, "--format", "line", "--threads", threads],
                   check, exit_codes=(0, 1))


def time_ours(bench: Bench, verb: str, puzzle: Puzzle) -> tuple[Timing, Timing]:
    alone, = bench.race(command(bench, verb, puzzle), rounds=3, sample_seconds=0.02)
    assert alone
    copies = round(0.1 / alone.seconds)
    if copies < 5:
        return alone, alone
    many, = bench.race(command(bench, verb, puzzle, copies), rounds=3, sample_seconds=0)
    assert many
    return replace(many, seconds=many.seconds / copies), alone


def race(bench: Bench, verb: str, job: str, puzzles: list[Puzzle]) -> list[Race]:
    answers = ask_peer(bench, job, puzzles)
    races = []
    for index, puzzle in enumerate(puzzles):
        ours, alone = time_ours(bench, verb, puzzle)
        theirs, answer = answers[index] if answers else (None, 0)
        if verb == "solve":
            agrees = STATUSES[answer] == puzzle.answer
        else:
            agrees = answer == sum(len(line.split("\t")[1]) for line in alone.output.splitlines())
        require(agrees or not theirs, f"{puzzle.name}: ISS answers {answer}")
        races.append(Race(puzzle, ours, alone, theirs))
    return races


def report(bench: Bench, work: str, races: list[Race], target: float | None,
           how: Callable[[list[float]], float] = sum) -> None:
    if races:
        bench.speedup(work.format(len(races)), combine((race.ours for race in races), how),
                      combine((race.theirs for race in races), how), target)


def report_worst(bench: Bench, races: list[Race]) -> None:
    hard = [(race.theirs.seconds / race.ours.seconds, race) for race in races
            if race.theirs and race.theirs.seconds > HARD_FOR_THE_PEER]
    if hard:
        _, worst = min(hard, key=lambda pair: pair[0])
        bench.speedup(f"The worst ratio of the {len(hard)} that take ISS over 20 ms: "
                      f"{worst.puzzle.name}", worst.ours, worst.theirs, 1)


def race_threads(bench: Bench, puzzles: list[Puzzle]) -> None:
    """A shared search differs from run to run, so this takes several puzzles."""
    pairs = [bench.race(command(bench, "solve", puzzle, threads=2),
                        replace(command(bench, "solve", puzzle), name="one thread"), wall=True)
             for puzzle in puzzles]
    two, one = (combine(side, sum) for side in zip(*pairs))
    bench.speedup(f"The {len(puzzles)} hardest killers, each alone on two threads; wall",
                  two, one, 1.6)


def run(bench: Bench) -> None:
    killers = race(bench, "solve", "solve", load(bench, "hard-killers"))
    for family in sorted({race.puzzle.name.partition("-")[0] for race in killers}):
        report(bench, f"{{}} `{family}` killers, in total",
               [race for race in killers if race.puzzle.name.startswith(family)], 5)
    published = race(bench, "solve", "solve", load(bench, "published"))
    report(bench, "{} published variants, in total", published, 5)
    report(bench, "The same, geometric mean", published, 5, geometric_mean)
    report(bench, "The same with a process for each",
           [replace(race, ours=race.alone) for race in published], None, geometric_mean)
    report_worst(bench, killers + published)
    jigsaws = race(bench, "solve", "layout", load(bench, "impossible-jigsaws"))
    report(bench, "{} impossible jigsaws, in total", jigsaws, 2)
    loosened = race(bench, "suggest", "candidates",
                    [replace(puzzle, iss=to_iss(puzzle.text)) for puzzle in load(bench, "counts")
                     if puzzle.name.endswith("loosened")])
    report(bench, "True candidates of {} loosened puzzles, in total", loosened, 5)
    report(bench, "The same, geometric mean", loosened, 5, geometric_mean)
    killers.sort(key=lambda race: race.ours.seconds)
    race_threads(bench, [race.puzzle for race in killers[-3:]])
    peak = max(race.alone.peak_mb for race in killers + published + jigsaws + loosened)
    bench.row("The most memory in any of these", f"{figure(peak)} MB", target="under 32 MB",
              met=peak < 32)
