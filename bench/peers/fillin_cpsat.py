"""Solves a fill-in with OR-Tools CP-SAT on one thread.

Reads a JSON object of "slots" (lists of cell numbers) and "words". Prints the CPU seconds of the
solver alone, without Python's start-up or the building of the model, and then each slot's word.
"""

import importlib
import json
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path


def main() -> None:
    cp_model = importlib.import_module("ortools.sat.python.cp_model")
    puzzle = json.loads(Path(sys.argv[1]).read_text())
    copies = Counter(puzzle["words"])
    letters = sorted(set("".join(copies)))
    model = cp_model.CpModel()
    holds = {(cell, letter): model.NewBoolVar("")
             for cell in sorted(set(sum(puzzle["slots"], []))) for letter in letters}
    choices = [{word: model.NewBoolVar("") for word in copies if len(word) == len(slot)}
               for slot in puzzle["slots"]]

    places = defaultdict(list)
    for slot, choice in zip(puzzle["slots"], choices):
        model.AddExactlyOne(choice.values())
        for word, chosen in choice.items():
            places[word].append(chosen)
        for position, cell in enumerate(slot):
            for letter in letters:
                model.Add(holds[cell, letter] == sum(chosen for word, chosen in choice.items()
                                                     if word[position] == letter))
    for word, count in copies.items():
        model.Add(sum(places[word]) == count)

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    start = time.process_time()
    solver.Solve(model)
    print(time.process_time() - start)
    print(*(word for choice in choices for word, chosen in choice.items() if solver.Value(chosen)))


if __name__ == "__main__":
    main()
