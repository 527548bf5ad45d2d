"""What a benchmark suite is given: inputs, peers, a way to time commands, and a table.

A suite is a file in suites/ with a function `run(bench: Bench) -> None`; startup.py is the
shortest. Wherever a peer may be missing, None passes through and its row says so.
"""

import math
import os
import random
import shutil
import statistics
import subprocess
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

HERE = Path(__file__).resolve().parent
TIMED_OUT = -1
MOST_REPEATS = 5000

os.environ["CRUXEL_PERSONAL"] = ""  # nobody's own scores and bans may change a measure

Argument = str | int | float | Path


class Failure(Exception):
    """A program failed or gave a wrong answer, so its time means nothing."""


def require(holds: object, why: str) -> None:
    if not holds:
        raise Failure(why)


@dataclass(frozen=True)
class Command:
    """A whole process to time. It runs in the suite's temporary folder."""

    name: str
    arguments: Sequence[Argument]
    check: Callable[[str], None] | None = None  # is given the output, and raises Failure
    stdin: Path | None = None
    env: Mapping[str, str] = field(default_factory=dict)
    exit_codes: Sequence[int] = (0,)
    timeout: float = 120  # a run is killed after this long, and is not repeated


@dataclass(frozen=True)
class Timing:
    name: str
    seconds: float  # of one run; the time limit if it timed out
    peak_mb: float = 0
    output: str = ""
    timed_out: bool = False


def fastest(*timings: Timing | None) -> Timing | None:
    found = [timing for timing in timings if timing]
    return min(found, key=lambda timing: timing.seconds) if found else None


def combine(timings: Iterable[Timing | None],
            how: Callable[[list[float]], float] = statistics.geometric_mean) -> Timing | None:
    """One program's timings on several inputs as one. `how` might also be `sum`."""
    every = list(timings)
    found = [timing for timing in every if timing]
    if not found or len(found) < len(every):
        return None
    return Timing(found[0].name, how([timing.seconds for timing in found]),
                  max(timing.peak_mb for timing in found),
                  timed_out=any(timing.timed_out for timing in found))


def figure(value: float) -> str:
    """Three significant digits, and never an exponent."""
    decimals = 2 - math.floor(math.log10(value)) if value > 0 else 0
    return f"{value:,.{max(decimals, 0)}f}"


def duration(timing: Timing) -> str:
    for unit, scale in (("s", 1.0), ("ms", 1e3), ("µs", 1e6)):
        if timing.seconds * scale >= 1:
            break
    return f"{'over ' if timing.timed_out else ''}{figure(timing.seconds * scale)} {unit}"


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


@dataclass
class Bench:
    program: Path  # cruxel
    folder: Path  # temporary
    corpus: Path | None = None
    peers: Mapping[str, Path] = field(default_factory=dict)
    quick: bool = False  # one short round; a suite should also shrink its inputs
    earlier: Path | None = None  # another build of cruxel, which is timed after each sample
    missing: set[str] = field(default_factory=set)
    pairs: dict[str, list[tuple[Timing, Timing]]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._stopwatch = self.compile(HERE / "stopwatch.c", "-D_GNU_SOURCE")

    # Inputs and programs

    def corpus_file(self, name: str) -> Path | None:
        """A file of the corpus, such as "sudoku/17clue.txt". If None, make a seeded input."""
        path = self.corpus / name if self.corpus else None
        return path if path and path.exists() else None

    def random(self, purpose: str) -> random.Random:
        """A generator that gives the same numbers for the same purpose in every run."""
        return random.Random(purpose)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def ask(self, *arguments: Argument, text: str = "") -> str:
        """Runs cruxel untimed, to make an input or to check an answer."""
        done = subprocess.run([self.program, *map(str, arguments)], input=text, cwd=self.folder,
                              capture_output=True, encoding="utf-8", check=False)
        require(done.returncode in (0, 1), f"cruxel {arguments[0]}: {done.stderr}")
        return done.stdout

    def peer(self, name: str) -> Path | None:
        """The program given as --peer NAME=PATH, or else the one of that name on PATH."""
        found = shutil.which(self.peers.get(name, name))
        if not found:
            self.missing.add(name)
        return Path(found) if found else None

    def compile(self, source: Path, *flags: str) -> Path:
        """Builds a C or C++ file of the benchmark's own."""
        program = self.folder / source.stem
        compiler = "cc" if source.suffix == ".c" else "c++"
        done = subprocess.run([compiler, "-O2", source, "-o", program, *flags],
                              capture_output=True, text=True, check=False)
        require(done.returncode == 0, f"cannot compile {source.name}: {done.stderr}")
        return program

    def compile_peer(self, name: str, source: Path, *flags: str) -> Path | None:
        """Builds a driver for a peer that is a library, if that library is installed."""
        if name in self.peers:
            return self.peer(name)
        try:
            return self.compile(source, *flags)
        except (Failure, FileNotFoundError):
            self.missing.add(name)
            return None

    # Timing

    def time(self, command: Command, *, wall: bool = False, repeats: int = 1) -> Timing:
        """One checked sample: the mean CPU time, or wall time, of `repeats` runs."""
        timing = self._sample(command, wall, repeats)
        if self.earlier and self.program in command.arguments:
            arguments = [self.earlier if word == self.program else word
                         for word in command.arguments]
            words = [word.name if isinstance(word, Path) else str(word)[:30]
                     for word in command.arguments if word != self.program]
            self.pairs.setdefault(" ".join(words), []).append(
                (timing, self._sample(replace(command, arguments=arguments), wall, repeats)))
        return timing

    def _sample(self, command: Command, wall: bool, repeats: int) -> Timing:
        output = self.folder / "stopwatch.out"
        arguments = [self._stopwatch, repeats, command.timeout, command.stdin or os.devnull,
                     output, *command.arguments]
        done = subprocess.run(list(map(str, arguments)), env={**os.environ, **command.env},
                              cwd=self.folder, capture_output=True, errors="replace", check=False)
        require(done.returncode == 0, done.stderr)
        wall_seconds, cpu_seconds, peak_kib, code = map(float, done.stdout.split())
        text, peak_mb = output.read_text("utf-8", "replace"), peak_kib * 1024 / 1e6
        if code == TIMED_OUT:
            return Timing(command.name, command.timeout, peak_mb, text, timed_out=True)
        require(code in command.exit_codes,
                f"{command.name} exited with {code:.0f}: {done.stderr[:300]}")
        if command.check:
            command.check(text)
        return Timing(command.name, (wall_seconds if wall else cpu_seconds) / repeats, peak_mb,
                      text)

    def race(self, *commands: Command | None, wall: bool = False, rounds: int = 5,
             sample_seconds: float = 1) -> list[Timing | None]:
        """Each command's median over interleaved rounds, so that drift hits all alike.

        In a round a command is repeated until it has run for about `sample_seconds`.
        """
        if self.quick:
            rounds, sample_seconds = 1, min(sample_seconds, 0.05)
        samples: list[list[Timing]] = [[] for _ in commands]
        for _ in range(rounds):
            for command, taken in zip(commands, samples):
                if command and not (taken and taken[-1].timed_out):
                    last = taken[-1] if taken else self.time(command, wall=wall)
                    repeats = min(round(sample_seconds / max(last.seconds, 1e-6)), MOST_REPEATS)
                    if not taken and (repeats <= 1 or last.timed_out):
                        taken.append(last)
                    else:
                        taken.append(self.time(command, wall=wall, repeats=max(repeats, 1)))
        return [sorted(taken, key=lambda timing: timing.seconds)[len(taken) // 2]
                if taken else None for taken in samples]

    # The table

    def heading(self, title: str) -> None:
        print(f"\n### {title}\n")
        print_row("Work", "cruxel", "Against", "Result", "Target", "Met")
        print_row(*["---"] * 6)

    def row(self, work: str, ours: str, against: str = "", result: str = "", target: str = "",
            met: bool | None = None) -> None:
        print_row(work, ours, against, result, target, {True: "yes", False: "no", None: ""}[met])

    def speedup(self, work: str, ours: Timing | None, peer: Timing | None,
                at_least: float | None = None) -> None:
        """A row that says how many times as fast as the peer cruxel is."""
        target = f"{at_least:g}×" if at_least else ""
        if not ours or not peer:
            self.row(work, duration(ours) if ours else "", "not measured", "", target)
            return
        ratio = peer.seconds / ours.seconds
        bound = "under " if ours.timed_out else "over " if peer.timed_out else ""
        result = "" if ours.timed_out and peer.timed_out else f"{bound}{figure(ratio)}× as fast"
        self.row(work, duration(ours), f"{peer.name} {duration(peer)}", result, target,
                 ratio >= at_least and not ours.timed_out if at_least else None)

    def overhead(self, work: str, ours: Timing | None, floor: Timing | None,
                 at_most: float) -> None:
        """A row that says how many times as long as some baseline cruxel takes."""
        assert ours and floor
        ratio = ours.seconds / floor.seconds
        self.row(work, duration(ours), f"{floor.name} {duration(floor)}",
                 f"{figure(ratio)}× as long", f"at most {at_most:g}×", ratio <= at_most)

    def memory(self, work: str, ours: Timing | None, under_mb: float) -> None:
        assert ours
        self.row(work, f"{figure(ours.peak_mb)} MB", target=f"under {under_mb:g} MB",
                 met=ours.peak_mb < under_mb)

    def compare_builds(self) -> None:
        """Rows for the commands that both builds have run since the last call."""
        for work, pairs in self.pairs.items():
            ours, theirs = (fastest(*side) for side in zip(*pairs))
            assert ours and theirs
            self.row(f"`{work}`", duration(ours), f"the other build {duration(theirs)}",
                     f"{ours.seconds / theirs.seconds:.2f}× as long, in "
                     f"{ours.peak_mb / theirs.peak_mb:.2f}× the memory")
        self.pairs.clear()

    def empty_program(self) -> Command:
        """The baseline of start-up times."""
        source = self.write("empty.c", "int main(void) { return 0; }\n")
        return Command("an empty C program", [self.compile(source)])
