"""For mypy --strict, which must accept all of it. It reports an `ignore` that nothing needs."""

from pathlib import Path

import cruxel


def show(progress: cruxel.Progress) -> None:
    print(progress.seconds + progress.puzzles)


def use(text: str) -> None:
    result = cruxel.solve(text, words=[Path("mine.dict"), "builtin"], min_score=5, on_progress=show)
    whole: cruxel.Result = result
    print(whole["status"], result.puzzle.text.upper(), cruxel.rate(result).level)
    print([each.solution for each in cruxel.solve(text, limit=2, words=cruxel.WordList(["cat"]))])
    print(cruxel.generate("sudoku", n=2, level="hard")[0].seed, cruxel.print([result])[0].svg)
    print([each.status for each in cruxel.stream("rate", Path("many.txt"))])
    print(cruxel.solve([[1, 0], [None, 2]]).status, cruxel.words("C.T", words=[("cat", 60)]))
    try:
        print(cruxel.solve_many([text], threads=2).solutions[0], cruxel.__version__.split())
    except cruxel.CruxelError as error:
        print(error.code.upper(), (error.line or 0) + 1)

    cruxel.count(text, min_scor=5)  # type: ignore[call-arg]
    cruxel.count(text, min_score="5")  # type: ignore[arg-type]
    cruxel.generate("sudoku", level="tough")  # type: ignore[call-overload]
    print(result.soluton)  # type: ignore[attr-defined]
    print(cruxel.solve_many([text])[0].soluton)  # type: ignore[attr-defined]
    print(cruxel.explain(text).steps[0].sentense)  # type: ignore[union-attr]
    print(cruxel.solve(text, all=True).solution)  # type: ignore[attr-defined]
