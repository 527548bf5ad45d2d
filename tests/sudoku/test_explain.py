"""`explain` and `rate` on sudoku, as users call them."""

import tempfile
import unittest

from command import lines, objects, run

EASY = "..5.12..3..2....5.3.79..........17.61...9...42.86..........43.1.2....4..4..27.8.."
SOLVED = "685412973942736158317985642594321786176598234238647519759864321823159467461273895"
HARDEST = ("8.2..........6.5......2...12...91.4.3.98....6.4...............71..38............."
           "\nrule: diagonal")
FORCING = ".....3.7.76......5....92...9....7.....28.....5...6...41.7..6.89.4....35......1..."
WING = "312........9....3...8...1.....6..4..73..1.....5.4.23..1.....5..6..5...4.....2397."
LOOSE = EASY[:70] + "." * 11


def index_of(place):
    row, column = place[1:].split("c")
    return (int(row) - 1) * 9 + int(column) - 1


def written(grid, **entries):
    cells = list(grid)
    for place, value in entries.items():
        cells[index_of(place)] = value
    return "".join(cells)


def solution_of(puzzle):
    return lines("solve", puzzle)[0][1]


class Explaining(unittest.TestCase):
    def play(self, puzzle, steps):
        """The grid after the steps, which must agree with the solution outside suppositions."""
        solution, grid = solution_of(puzzle), puzzle[:81]
        for step in steps:
            self.assertRegex(step["sentence"], r"^[A-Z][^.]+\.$")
            self.assertTrue(step["places"])
            if step["depth"] == 0:
                for mark in step["removes"]:
                    self.assertNotEqual(solution[index_of(mark["place"])], mark["value"])
                for mark in step["sets"]:
                    self.assertEqual(solution[index_of(mark["place"])], mark["value"])
                    grid = written(grid, **{mark["place"]: mark["value"]})
        return grid

    def test_steps_reach_the_solution_and_agree_with_the_rating(self):
        for puzzle in (EASY, WING, FORCING, HARDEST):
            steps = objects("explain", puzzle)[0]["steps"]
            self.assertEqual(self.play(puzzle, steps), solution_of(puzzle))
            self.assertNotIn("search", [step["technique"] for step in steps])
            self.assertEqual(max(step["rating"] for step in steps if step["depth"] == 0),
                             objects("rate", puzzle)[0]["rating"])

    def test_hints_alone_solve_a_puzzle(self):
        grid = WING
        while "." in grid:
            after = self.play(grid, objects("explain", "--next", grid)[0]["steps"])
            self.assertEqual(after.count("."), grid.count(".") - 1)
            grid = after
        self.assertIn("already solved", run("explain", "--next", grid).stdout)

    def test_a_hint_starts_from_the_attempt(self):
        self.assertEqual(lines("explain", "--next", EASY),
                         [["hidden single", "In box 5, 2 has only one place left, so r4c5 is 2."]])
        self.assertEqual(lines("explain", "--next", EASY, "--attempt", "." + SOLVED[1:]),
                         [["last value", "Only one cell of row 1 is empty, so r1c1 is 6."]])

    def test_pencil_marks_get_a_mark_to_rub_out(self):
        marks = "1.3......" * 2 + "123456789" * 79
        self.assertEqual(lines("explain", "--next", marks)[0][0], "naked pair")

    def test_cages_get_sums(self):
        killer = "....\n" * 4 + "cage 3: r1c1 r1c2\n"
        self.assertEqual(lines("explain", text=killer)[0], [
            "cage sum", "The cage at r1c1 adds up to 3 in 2 cells, "
                        "so r1c1 and r1c2 cannot be 3 or 4."])

    def test_an_attempt_may_be_a_file_in_any_encoding(self):
        attempt = "." + SOLVED[1:]
        with tempfile.NamedTemporaryFile() as file:
            file.write(f"{attempt}\r\n".encode("utf-16"))
            file.flush()
            self.assertEqual(lines("explain", "--next", EASY, "--attempt", file.name),
                             lines("explain", "--next", EASY, "--attempt", attempt))

    def test_wrong_entries_of_an_attempt(self):
        attempt = written(EASY, r1c1="9", r1c2="8", r9c9="9")
        result = objects("explain", "--next", EASY, "--attempt", attempt)[0]
        self.assertEqual(result["status"], "wrong")
        self.assertEqual(result["steps"][0]["places"], ["r1c1", "r9c9"])
        self.assertEqual(run("explain", EASY, "--attempt", attempt).returncode, 1)
        self.assertEqual(run("explain", EASY, "--attempt", "12").returncode, 2)

    def test_wrong_entries_of_a_grid_typed_as_the_puzzle(self):
        part = SOLVED[:18] + EASY[18:]
        for wrong in ({"r9c9": "9"}, {"r5c2": "1"}, {"r4c1": "9", "r9c9": "9"}):
            result = objects("explain", "--next", written(part, **wrong))[0]
            self.assertEqual(result["status"], "none")
            self.assertLessEqual(set(wrong), set(result["steps"][0]["places"]))
            self.assertLess(len(result["steps"][0]["places"]), 6)

    def test_several_solutions_get_only_the_steps_that_hold_for_all(self):
        result = objects("explain", LOOSE)[0]
        self.assertEqual(result["status"], "multiple")
        removed = [mark for step in result["steps"] if step["depth"] == 0
                   for mark in step["removes"]]
        self.assertTrue(removed)
        for mark in removed:
            forced = written(LOOSE, **{mark["place"]: mark["value"]})
            self.assertEqual(lines("solve", forced)[0][0], "none")
        self.assertEqual(objects("explain", LOOSE, "--attempt", "5" + LOOSE[1:])[0]["status"],
                         "wrong")


class Rating(unittest.TestCase):
    def test_ratings_and_statuses(self):
        puzzles = ["." + SOLVED[1:], WING, FORCING, LOOSE, "5" + EASY[1:]]
        results = lines("rate", text="\n".join(puzzles))
        self.assertEqual(results[:3], [["1.0", "easy"], ["4.2", "hard"], ["8.3", "extreme"]])
        self.assertEqual([result[0] for result in results[3:]], ["multiple", "none"])

    def test_a_time_limit_gives_no_rating(self):
        self.assertEqual(lines("rate", HARDEST, "--timeout", "0.000001")[0][0], "timeout")


if __name__ == "__main__":
    unittest.main()
