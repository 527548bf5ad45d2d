"""The server under wrk, on loopback: request rates, steadiness under load, and suggestions."""

import contextlib
import http.client
import json
import re
import statistics
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness import Bench, Timing, figure, require

# Each request is the next line of a file of bodies.
POSTING = """
local requests, at = {}, 0
function init(args)
  for body in io.lines(args[1]) do requests[#requests + 1] = wrk.format("POST", nil, nil, body) end
end
function request() at = at % #requests + 1; return requests[at] end
"""
COUNTING_FAULTS = """
faults = 0
local threads = {}
function setup(thread) threads[#threads + 1] = thread end
function response(status) if status ~= 200 and status ~= 503 then faults = faults + 1 end end
function done() io.write("faults: " .. threads[1]:get("faults") .. "\\n") end
"""
OPEN_GRID = "/".join(["." * 9] * 9)


@dataclass(frozen=True)
class Server:
    port: int
    process_id: int

    def send(self, verb: str, body: object, accept: str = "*/*") -> http.client.HTTPConnection:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request("POST", f"/v1/{verb}", json.dumps(body), {"Accept": accept})
        return connection

    def timed(self, verb: str, body: object, results: int) -> float:
        started = time.perf_counter()
        with contextlib.closing(self.send(verb, body)) as connection:
            reply = json.load(connection.getresponse())
        require(len(reply.get("results", [])) == results, f"{verb} gave {str(reply)[:200]}")
        return time.perf_counter() - started

    def megabytes(self) -> float:
        status = Path(f"/proc/{self.process_id}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) * 1024 / 1e6


@contextlib.contextmanager
def serving(bench: Bench, *options: str | Path) -> Iterator[Server]:
    with subprocess.Popen([bench.program, "serve", "--port", "0", "--quiet", *options],
                          stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield Server(int(process.stdout.readline().rstrip("/\n").split(":")[-1]), process.pid)
        finally:
            process.terminate()


def load(wrk: Path, server: Server, path: str, connections: int, seconds: int,
         *script: Path) -> str:
    options = ["-s", str(script[0])] if script else []
    return subprocess.run([wrk, "-t1", f"-c{connections}", f"-d{seconds}", "--timeout", "30s",
                           *options, f"http://127.0.0.1:{server.port}{path}", *script[1:]],
                          capture_output=True, text=True, check=True).stdout


def number_after(label: str, report: str) -> float:
    found = re.search(label + r":\s*([\d.]+)", report)
    require(found, f"wrk gave no {label}: {report}")
    return float(found[1]) if found else 0


def measure_rates(bench: Bench, wrk: Path, bodies: Path) -> None:
    script = bench.write("posting.lua", POSTING)
    health, solve = [], []
    # The cache holds far fewer replies than there are puzzles, so each one misses.
    with serving(bench, "--cache-size", "2") as server:
        for _ in range(1 if bench.quick else 5):
            health.append(number_after("Requests/sec", load(wrk, server, "/v1/health", 32, 2)))
            report = load(wrk, server, "/v1/solve", 32, 2, script, bodies)
            require("Non-2xx" not in report, report)
            solve.append(number_after("Requests/sec", report))
    ours, floor = statistics.median(solve), statistics.median(health)
    bench.row("Distinct sudoku through /v1/solve", f"{figure(ours)} a second",
              f"/v1/health {figure(floor)} a second", f"{ours / floor:.0%}", "60%",
              ours >= 0.6 * floor)


def measure_steadiness(bench: Bench, wrk: Path, bodies: Path) -> None:
    script = bench.write("checking.lua", POSTING + COUNTING_FAULTS)
    wanted = 50_000 if bench.quick else 1_000_000
    requests, faults = 0, 0.0
    sizes: list[float] = []
    with serving(bench, "--cache-size", "2", "--max-time", "600") as server:
        fills = [server.send("solve", {"input": OPEN_GRID, "seed": seed}) for seed in range(4)]
        while requests < wanted and len(sizes) < 100:
            report = load(wrk, server, "/v1/solve", 200, 3, script, bodies)
            requests += int(report.split(" requests in")[0].split()[-1])
            faults += number_after("faults", report) + report.count("Socket errors")
            sizes.append(server.megabytes())
        for connection in fills:
            connection.close()
    # Memory rises at first, as the cache fills and each thread makes its first allocations.
    first, halfway, last = sizes[0], sizes[len(sizes) // 2], sizes[-1]
    bench.row(f"{requests:,} requests on 200 connections, beside long fills",
              f"{figure(first)} MB after 3 s, {figure(halfway)} halfway, {figure(last)} at the end",
              "", f"{faults:.0f} errors", "none but 503; level memory",
              faults == 0 and last < 1.1 * halfway)


def measure_suggestions(bench: Bench) -> None:
    path = bench.corpus_file("crossword/grids/ht-15-01.txt")
    words = bench.corpus_file("crossword/words/nexus50.dict")
    grid = path.read_text() if path else re.sub("[A-Z]", ".", bench.ask(
        "generate", "crossword", "--size", "15", "--seed", 1, "--format", "line"))
    body = {"input": grid, "words": words.stem if words else "builtin"}
    with serving(bench, "--cache-size", "0", "--words", words or "builtin") as server:
        rounds = [(server.timed("suggest", dict(body, slot="1A", seed=seed), 10),
                   server.timed("solve", dict(body, seed=seed), 1)) for seed in range(21)]
    ten, one = (statistics.median(times) for times in zip(*rounds))
    bench.overhead("Ten proved suggestions for 1A of a 15×15, wall time", Timing("cruxel", ten),
                   Timing("one fill", one), at_most=5)


def run(bench: Bench) -> None:
    wrk = bench.peer("wrk")
    if wrk:
        puzzles = bench.ask("generate", "sudoku", "-n", 20_000, "--seed", 1, "--format", "line")
        bodies = bench.write("bodies.txt", "".join(json.dumps({"input": puzzle}) + "\n"
                                                   for puzzle in puzzles.split()))
        measure_rates(bench, wrk, bodies)
        measure_steadiness(bench, wrk, bodies)
    measure_suggestions(bench)
