"""How many entries of the built-in list's fills a constructors' list has too, and their memory."""

import fillers
from harness import Bench, Command, combine
from word_grids import entries_of


def share_known(bench: Bench, jobs: list[list[str]], known: set[str]) -> float:
    fills = [bench.ask(*job).split()[1].split("/") for job in jobs]
    entries = [entry for fill in fills for entry in entries_of(fill)]
    return sum(entry in known for entry in entries) / len(entries)


def run(bench: Bench) -> None:
    folder = bench.corpus_file("crossword/grids")
    grids = sorted(folder.glob("ht-15-*.txt")) if folder else []
    reference = bench.corpus_file("crossword/words/nexus50.dict")
    if not grids:
        pattern = bench.ask("generate", "crossword", "--seed", 1, "--format", "line").strip()
        grids = [bench.write("grid.txt", "".join(c if c in "#/" else "." for c in pattern))]

    seeds: list[list[str]] = [[]]
    seeds += [["--seed", str(seed)] for seed in range(1, 1 if bench.quick else 5)]
    jobs = [["solve", str(grid), *seed, "--threads", "1", "--format", "line"]
            for grid in grids for seed in seeds]
    work = f"Entries of {len(jobs)} built-in fills that are also in nexus50.dict"
    if reference:
        known = set(fillers.WordList.read(reference).scores)
        share = share_known(bench, jobs, known)
        bench.row(work, f"{share:.1%}", target="97%", met=share >= 0.97)
        share = share_known(bench, [[*job, "--improve", "1"] for job in jobs], known)
        bench.row("The same after `--improve 1`", f"{share:.1%}")
    else:
        bench.row(work, "needs the corpus", target="97%")
    settings: list[list[str]] = [[], ["--spelling=british", "--family"]]
    timings = [bench.time(Command("cruxel", [bench.program, *job, *options]))
               for job in jobs[::len(seeds)] for options in settings]
    bench.memory("Peak memory of a fill", combine(timings), under_mb=48)
