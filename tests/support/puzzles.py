"""Small puzzles that the tests of the command share."""

SUDOKU = "..5.12..3..2....5.3.79..........17.61...9...42.86..........43.1.2....4..4..27.8.."
EMPTY_SUDOKU = "." * 81
SUM = "SEND + MORE = MONEY"
SUM_SOLVED = "9567+1085=10652"
FILLIN = "C..\n.#.\n...\n\ncat\ncow\ntoy\nwry\n"
GRID = "C../.../..."
