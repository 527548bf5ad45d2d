"""Filling crosswords: the time to a first fill, the fill's score, counting, and memory.

Every time includes reading the word list. A peer that runs out of time counts as taking just that.
"""

import csv
import statistics
import string
from dataclasses import dataclass, replace

import fillers
from fillers import PATIENCE, Task, WordList, read_entries
from harness import Argument, Bench, Command, Timing, combine, figure, require


@dataclass
class Outcome:
    task: Task
    runs: list[Timing]  # cruxel's, one for each seed
    xfill: Timing | None
    best_peer_score: float  # or 0

    @property
    def ours(self) -> Timing | None:
        return combine(self.runs)


def open_grid(side: int) -> list[str]:
    return ["." * side] * side


def corpus_tasks(bench: Bench, words: WordList) -> list[tuple[Task, float]]:
    """Each with the best mean score that any peer is known to reach."""
    table = bench.corpus_file("crossword/bench.tsv")
    if not table:
        return []
    verdicts = {"solved": True, "none": False, "open": None}
    return [(Task(row["grid"], (table.parent / f"grids/{row['grid']}.txt").read_text().split(),
                  words, verdicts[row["outcome"]]), float(row["best_peer_mean_score"] or 0))
            for row in csv.DictReader(table.read_text().splitlines(), delimiter="\t")]


def seeded_tasks(bench: Bench, words: WordList) -> list[tuple[Task, float]]:
    tasks = [Task(f"open-{side}x{side}", open_grid(side), words) for side in (3, 5, 6)]
    blank = str.maketrans(string.ascii_uppercase, "." * 26)
    for style, side, count in [("american", 15, 4), ("american", 21, 3), ("british", 15, 1)]:
        fills = bench.ask("generate", "crossword", "--style", style, "--size", side, "--seed", 1,
                          "-n", count, "--format", "line").split()
        tasks += [Task(f"{style}-{side}-{number}", fill.translate(blank).split("/"), words, True)
                  for number, fill in enumerate(fills, 1)]
    return [(task, 0) for task in tasks]


def is_standard(task: Task) -> bool:
    return task.name.startswith(("ht-15-", "american-15-"))


def score_of(task: Task, *timings: Timing | None) -> float:
    """The mean score of the fills that these runs found, or 0."""
    fills = [read_entries(task, run.output) for run in timings if run and not run.timed_out]
    return statistics.mean([task.mean_score(fill) for fill in fills if fill] or [0])


def first_fills(bench: Bench, task: Task, best_peer_score: float) -> Outcome:
    """xfill takes no seed, so it runs between cruxel's seeds for as long as that is cheap."""
    runs: list[Timing] = []
    peer_runs: list[Timing] = []
    peer = fillers.xfill(bench, task)
    for seed in range(1, 2 if bench.quick else 8):
        if not any(run.timed_out for run in runs):
            runs.append(bench.time(fillers.cruxel(bench, task, "--seed", seed)))
        if peer and sum(run.seconds for run in peer_runs) < 2:
            peer_runs.append(bench.time(peer))
    xfill = sorted(peer_runs, key=lambda run: run.seconds)[len(peer_runs) // 2] if peer else None
    return Outcome(task, runs, xfill, max(best_peer_score, score_of(task, xfill)))


def compare_times(bench: Bench, work: str, outcomes: list[Outcome], at_least: float) -> None:
    bench.speedup(f"{work} ({len(outcomes)} grids)", combine(each.ours for each in outcomes),
                  combine(each.xfill for each in outcomes), at_least)


def compare_scores(bench: Bench, work: str, peer: str, pairs: list[tuple[float, float]],
                   lead: float) -> None:
    pairs = [pair for pair in pairs if all(pair)]
    if not pairs:
        bench.row(work, "", "not measured", "", f"+{lead:g}")
        return
    ours, theirs = (statistics.fmean(column) for column in zip(*pairs))
    bench.row(f"{work} ({len(pairs)} grids)", figure(ours), f"{peer} {figure(theirs)}",
              f"{ours - theirs:+.1f} points", f"+{lead:g}", ours - theirs >= lead)


def report_first_fills(bench: Bench, outcomes: list[Outcome]) -> None:
    decided = [each for each in outcomes if each.ours and not each.ours.timed_out]
    by_xfill = [each for each in outcomes if each.xfill and not each.xfill.timed_out]
    has_xfill = any(each.xfill for each in outcomes)
    compare_times(bench, f"First fill, geometric mean over {len(outcomes[0].runs)} seeds",
                  by_xfill or decided, 20)
    slow = [each for each in by_xfill if each.xfill and each.xfill.seconds > 1]
    if slow:
        compare_times(bench, "Where xfill needs from 1 to 10 s", slow, 10)
    compare_times(bench, "Standard 15×15", [each for each in outcomes if is_standard(each.task)], 2)
    compare_scores(bench, "Mean word score of a first fill", "xfill",
                   [(score_of(each.task, *each.runs), score_of(each.task, each.xfill))
                    for each in outcomes], 0)
    wanted = sum(each.task.fillable is not None for each in outcomes)
    bench.row(f"Grids of {len(outcomes)} decided in {PATIENCE} s, with every seed",
              str(len(decided)), f"xfill {len(by_xfill)}" if has_xfill else "not measured",
              target=str(wanted), met=len(decided) >= wanted)
    bench.memory("Peak memory", combine(each.ours for each in outcomes), under_mb=48)


def report_other_peers(bench: Bench, outcomes: list[Outcome]) -> None:
    """They run out of time on half the grids, so they get the standard ones alone."""
    standard = [each for each in outcomes if is_standard(each.task)]
    for peer in (fillers.ingrid, fillers.orca, fillers.qxw):
        timings: list[Timing | None] = []
        for each in standard:
            command = peer(bench, each.task)
            timings.append(bench.time(command) if command else None)
            each.best_peer_score = max(each.best_peer_score, score_of(each.task, timings[-1]))
        if all(timings):
            bench.speedup("Standard 15×15", combine(each.ours for each in standard),
                          combine(timings))


def report_improving(bench: Bench, outcomes: list[Outcome]) -> None:
    pairs = []
    for each in outcomes:
        if each.best_peer_score:
            run = bench.time(fillers.cruxel(bench, each.task, "--seed", 1, "--improve", 2))
            pairs.append((score_of(each.task, run), each.best_peer_score))
    compare_scores(bench, "Mean word score after `--improve 2`", "the best peer on each", pairs, 5)


def report_counting(bench: Bench, words: WordList) -> None:
    path = bench.corpus_file("crossword/words/half.txt")
    if path:
        scores = WordList.read(path).scores
    else:
        chance = bench.random("half")
        scores = {word: 50 for word, score in words.scores.items()
                  if score >= 60 and chance.random() < 0.7}
    half = WordList.write(bench, "half.dict", scores)
    for side in (5, 6):
        task = Task(f"count-{side}", open_grid(side), half)
        arguments: list[Argument] = [bench.program, "count", fillers.grid_file(bench, task),
                                     "--words", half.path]
        count = bench.ask("solve", *arguments[2:], "--all", "--format", "line").count("solved")
        one = Command("one thread", [*arguments, "--format", "line", "--threads", 1],
                      lambda output: require(int(output) == count, "cruxel's counts differ"))
        two = replace(one, arguments=[*one.arguments[:-1], 2])
        orca = fillers.orca_arguments(bench, task)
        ours, peer = bench.race(one, Command("Orca", orca, lambda output: require(
            output.count("--- Solution") == count, "Orca's count differs")) if orca else None,
            rounds=3)
        work = f"Counting the {count} fills of the open {side}×{side}"
        bench.speedup(work, ours, peer, at_least=3)
        on_two, on_one = bench.race(two, one, wall=True, sample_seconds=0.4)
        bench.speedup("The same on two threads, by the clock", on_two, on_one, at_least=1.7)


def report_large_list(bench: Bench, task: Task) -> None:
    """The further words are real ones with another letter at each end."""
    chance = bench.random("ten times")
    scores = dict(task.words.scores)
    words = [word for word in scores if len(word) > 4]
    while len(scores) < 10 * len(task.words.scores):
        first, last = chance.choices(string.ascii_uppercase, k=2)
        scores.setdefault(first + chance.choice(words)[1:-1] + last, 50)
    large = replace(task, words=WordList.write(bench, "large.dict", scores))
    usual_mb, large_mb = (bench.time(fillers.cruxel(bench, each)).peak_mb for each in (task, large))
    bench.row("Peak memory with ten times the words", f"{figure(large_mb)} MB",
              f"{figure(usual_mb)} MB", f"{figure(large_mb / usual_mb)}× as much", "at most 10×",
              large_mb <= 10 * usual_mb)


def run(bench: Bench) -> None:
    words = fillers.scored_words(bench)
    tasks = corpus_tasks(bench, words) or seeded_tasks(bench, words)
    if bench.quick:
        tasks = [each for each in tasks if is_standard(each[0])][:2]
    outcomes = [first_fills(bench, *each) for each in tasks]
    report_first_fills(bench, outcomes)
    report_other_peers(bench, outcomes)
    report_improving(bench, outcomes)
    report_counting(bench, words)
    report_large_list(bench, next(task for task, _ in tasks if is_standard(task)))
