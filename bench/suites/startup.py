"""One small puzzle from start to exit, by the wall clock, with no option that saves work."""

from harness import Bench, Command, require

SUDOKU = "..5.12..3..2....5.3.79..........17.61...9...42.86..........43.1.2....4..4..27.8.."
SOLVED = "685412973942736158317985642594321786176598234238647519759864321823159467461273895"


def solving(bench: Bench, puzzle: str, solution: str) -> Command:
    def check(output: str) -> None:
        require(output == f"unique\t{solution}\n", f"{puzzle} gave {output}")

    return Command("cruxel", [bench.program, "solve", puzzle, "--format", "line"], check)


def run(bench: Bench) -> None:
    sudoku, alphametic, empty = bench.race(solving(bench, SUDOKU, SOLVED),
                                           solving(bench, "SEND + MORE = MONEY", "9567+1085=10652"),
                                           bench.empty_program(), wall=True)
    bench.overhead("One sudoku, wall time", sudoku, empty, at_most=2)
    bench.overhead("SEND + MORE = MONEY, wall time", alphametic, empty, at_most=2)
