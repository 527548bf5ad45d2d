"""Wide-open grids from the corpus, with a minute for each. This takes several minutes."""

import statistics
from dataclasses import replace

import fillers
from fillers import Task, read_entries
from harness import Bench, Timing, combine, duration

SECONDS = 60
SEEDS = 7


def fill(bench: Bench, task: Task, seed: int) -> Timing:
    return bench.time(replace(fillers.cruxel(bench, task, "--seed", seed), timeout=SECONDS))


def run(bench: Bench) -> None:
    folder = bench.corpus_file("crossword/grids")
    if not folder or bench.quick:
        bench.row("Grids with stacks of long entries", "needs the corpus, and no --quick")
        return
    words = fillers.scored_words(bench)
    firsts = []
    for path in sorted(folder.glob("stacks-*.txt")):
        task = Task(path.stem, path.read_text().split(), words)
        runs = [fill(bench, task, 1)]
        firsts.append(runs[0])
        if runs[0].timed_out:
            continue
        verdict = "no fill"
        if read_entries(task, runs[0].output):
            runs += [fill(bench, task, seed) for seed in range(2, SEEDS + 1)]
            verdict = f"a fill, median of {SEEDS} seeds"
        median = replace(runs[0], seconds=statistics.median(run.seconds for run in runs))
        bench.row(f"`{task.name}`: {verdict}", duration(median))
    decided = sum(not first.timed_out for first in firsts)
    bench.row(f"Grids of {len(firsts)} decided in {SECONDS} s", str(decided), target="4",
              met=decided >= 4)
    bench.memory("Peak memory", combine(firsts), under_mb=48)
