"""Setters' variant sudoku, and the time that Interactive Sudoku Solver takes over them."""

import json
import subprocess
from dataclasses import dataclass

from harness import HERE, Bench, Timing, require
from iss_notation import to_iss

STATUSES = ["none", "unique", "multiple"]
SEEDED = {"hard-killers": "killer",
          "published": "thermo arrow kropki renban whisper sandwich littlekiller"}


@dataclass(frozen=True)
class Puzzle:
    name: str
    text: str
    iss: str
    answer: str  # its status, or its number of solutions


def load(bench: Bench, name: str) -> list[Puzzle]:
    if path := bench.corpus_file(f"sudoku/setters/{name}.jsonl"):
        return [Puzzle(record["name"], record["text"], " ".join(record.get("iss", "").split()),
                       record.get("status") or str(record["count"]))
                for record in map(json.loads, path.read_text("utf-8").splitlines())]
    texts = [text for variant in SEEDED.get(name, "").split()
             for text in bench.ask("generate", "sudoku", "--variant", variant, "--level", "expert",
                                   "--seed", 1, "-n", 3).split("===\n")]
    return [Puzzle("seeded", text, to_iss(text), "unique") for text in texts]


def ask_peer(bench: Bench, job: str, puzzles: list[Puzzle]) -> list[tuple[Timing, int]] | None:
    node, source = bench.peer("node"), bench.peers.get("iss")
    if not node or not source:
        bench.missing.add("iss")
        return None
    done = subprocess.run([node, HERE / "peers/iss.mjs", source, job], capture_output=True,
                          input="\n".join(puzzle.iss for puzzle in puzzles), text=True, check=False)
    require(done.returncode == 0, f"ISS failed: {done.stderr[-300:]}")
    return [(Timing("ISS", float(seconds)), int(answer))
            for seconds, answer in map(str.split, done.stdout.splitlines())]
