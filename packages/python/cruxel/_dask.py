#!/usr/bin/python3
"""Runs one long cruxel job on a Dask cluster: a search as parts, or generation as seeds.

Options after the input go to cruxel. Each worker needs cruxel, at the same path as here or on its
PATH; word lists are sent to it. Dask schedules the work, and runs again what a lost worker had.
"""

from __future__ import annotations

import argparse
import contextlib
import functools
import hashlib
import importlib.util
import itertools
import json
import logging
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import uuid
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

try:
    from distributed import Client, KilledWorker, WorkerPlugin, as_completed, get_worker
except ImportError:
    print("cruxel-dask: Dask is missing; install Debian's python3-distributed, or run this with a "
          "Python that has the package 'distributed', which the extra cruxel[dask] installs",
          file=sys.stderr)
    sys.exit(2)

FILE_OPTIONS = ("--words", "--ban-list", "--prefer-list", "--number-words")
PARTS_A_THREAD = 16
MOST_PARTS = 10000
PIECES_OF_A_SLOW_PART = 16
RETRIES = 3
SECONDS_BETWEEN_LOOKS = 0.2
EXIT_NO, EXIT_BAD_INPUT, EXIT_TIMEOUT, EXIT_INTERRUPTED = 1, 2, 3, 130


class Failure(Exception):
    """cruxel refused the job, or died."""


# On a worker. These travel with each task, so a worker needs no copy of this file.


def run_while_wanted(command: list[str], text: bytes,
                     folder: Path) -> "subprocess.CompletedProcess[bytes]":
    """Dask cannot stop a task that has started, so this stops when the job's folder is removed."""
    with tempfile.TemporaryFile() as source:
        source.write(text)
        source.seek(0)
        with subprocess.Popen(command, stdin=source, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE, cwd=folder) as process:
            while folder.exists():
                with contextlib.suppress(subprocess.TimeoutExpired):
                    output, errors = process.communicate(timeout=SECONDS_BETWEEN_LOOKS)
                    return subprocess.CompletedProcess(command, process.returncode, output, errors)
            process.kill()
    raise Failure("cruxel-dask: the job's folder has gone from a worker")


def packaged_program() -> str:
    """The one in this worker's own copy of the Python package."""
    package = importlib.util.find_spec("cruxel")
    return str(Path(package.origin).with_name("cruxel")) if package and package.origin else "cruxel"


@dataclass(frozen=True)
class Job:
    name: str
    program: str
    options: Sequence[str]
    files: Sequence[tuple[str, str]]  # an option, and its file's name in the job's folder

    def folder(self, worker: Any) -> Path:
        return Path(worker.local_directory, self.name)

    def run(self, *arguments: str, text: bytes = b"") -> "subprocess.CompletedProcess[bytes]":
        program = shutil.which(self.program) or shutil.which("cruxel") or packaged_program()
        files = [f"{option}={name}" for option, name in self.files]
        done = run_while_wanted([program, *arguments, "--threads=1", "--format=json",
                                 "--no-personal", *files, *self.options],
                                text, self.folder(get_worker()))
        if done.returncode not in (0, EXIT_NO, EXIT_TIMEOUT):
            raise Failure(done.stderr.decode(errors="replace").strip()
                          or f"cruxel ended with {done.returncode} on a worker")
        return done


class Files(WorkerPlugin):  # type: ignore[misc]
    """Dask gives a plugin to each worker once, also to one that joins later."""

    def __init__(self, job: Job, contents: dict[str, bytes]) -> None:
        self.job, self.contents, self.name = job, contents, job.name

    def setup(self, worker: Any) -> None:
        self.job.folder(worker).mkdir(parents=True, exist_ok=True)
        for name, content in self.contents.items():
            (self.job.folder(worker) / name).write_bytes(content)

    def teardown(self, worker: Any) -> None:
        shutil.rmtree(self.job.folder(worker), ignore_errors=True)


def search_part(job: Job, verb: Sequence[str], part: bytes, patience: float) -> bytes | list[bytes]:
    """The part's results; or, if it is slow, its pieces."""
    done = job.run(*verb, f"--timeout={patience:f}", text=part)
    if done.returncode != EXIT_TIMEOUT:
        return done.stdout
    pieces = job.run("split", f"--parts={PIECES_OF_A_SLOW_PART}", text=part).stdout
    return pieces.splitlines(keepends=True)


def generate_from(job: Job, kind: str, seed: int, count: int) -> tuple[list[bytes], str]:
    """The seed's puzzles, and any warnings, such as why they are too few."""
    done = job.run("generate", kind, f"--seed={seed}", f"--count={count}")
    return done.stdout.splitlines(keepends=True), done.stderr.decode(errors="replace").strip()


# On the machine that started the job.


def say(message: str) -> None:
    print(f"\r\033[K{message}" if sys.stderr.isatty() else message, file=sys.stderr, flush=True)


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text}\033[K", end="", file=sys.stderr, flush=True)


def threads_of(client: Client) -> int:
    return max(1, int(sum(client.nthreads().values())))


def first_parts(client: Client, job: Job, asked: argparse.Namespace) -> list[bytes]:
    """Cut here, so that a bad puzzle or option is refused at once and by its own name."""
    count = asked.parts or min(PARTS_A_THREAD * threads_of(client), MOST_PARTS)
    files = [f"{option}={path}" for option, path in asked.files]
    done = subprocess.run([job.program, "split", f"--parts={count}", "--no-personal", *files,
                           *job.options, "--", asked.input], stdout=subprocess.PIPE, check=False)
    if done.returncode != 0:
        sys.exit(EXIT_BAD_INPUT)
    return done.stdout.splitlines(keepends=True)


def search(client: Client, job: Job, asked: argparse.Namespace) -> Iterator[bytes]:
    """Each part's results, as they come."""
    verb = [asked.verb, "--all"] if asked.all else [asked.verb]
    running, patiences = as_completed(), {}

    def start(parts: list[bytes], patience: float) -> None:
        for part in parts:
            future = client.submit(search_part, job, verb, part, patience, retries=RETRIES,
                                   pure=False)
            patiences[future.key] = patience
            running.add(future)

    start(first_parts(client, job, asked), asked.patience)
    solutions = 0
    for done, future in enumerate(running, 1):
        results, patience = future.result(), patiences.pop(future.key)
        show_progress(f"{done} of {done + len(patiences)} parts done")
        if isinstance(results, list):
            start(results, 2 * patience)  # longer, in case the pieces are no smaller
            continue
        yield results
        if verb == ["solve"]:
            status = json.loads(results)["status"]
            solutions += {"none": 0, "unique": 1}.get(status, 2)
            if solutions > 1:
                return


def generate(client: Client, job: Job, asked: argparse.Namespace) -> Iterator[bytes]:
    """Distinct puzzles in the order of their seeds, so that the cluster's size changes nothing."""
    if asked.seed is None:
        asked.seed = random.randrange(10**9)
        say(f"cruxel-dask: using --seed {asked.seed}")
    size = min(asked.per_seed, asked.count)
    seeds, ahead = itertools.count(asked.seed), 4 * threads_of(client)
    running: deque[Any] = deque()
    seen: set[bytes] = set()
    while len(seen) < asked.count:
        while len(running) < ahead and len(seen) + size * len(running) < asked.count:
            running.append(client.submit(generate_from, job, asked.input, next(seeds), size,
                                         retries=RETRIES, pure=False))
        (results, notices), before = running.popleft().result(), len(seen)
        if notices and results and before == 0:
            say(notices)  # every seed would repeat the first one's
        for result in results:
            text = json.loads(result)["puzzle"]["text"]
            digest = hashlib.blake2b(text.encode(), digest_size=12).digest()
            if digest not in seen and len(seen) < asked.count:
                seen.add(digest)
                yield result
        show_progress(f"{len(seen)} of {asked.count} puzzles")
        if len(seen) == before:
            say(notices or "cruxel-dask: a whole seed gave no new puzzle")
            say(f"cruxel-dask: only {len(seen)} of {asked.count} puzzles were made")
            asked.exit_code = EXIT_NO
            return


def write_out(results: IO[bytes], program: str, asked: argparse.Namespace) -> int:
    """cruxel itself joins the results, and writes a file whole or not at all."""
    show_progress("")
    if results.tell() == 0:
        return EXIT_NO
    results.seek(0)
    command = [program, "convert" if asked.verb == "generate" else "merge"]
    command += [f"--{name}={getattr(asked, name)}" for name in ("format", "output")
                if getattr(asked, name)]
    return subprocess.run(command, stdin=results, check=False).returncode or int(asked.exit_code)


def prepare(asked: argparse.Namespace, options: list[str]) -> Files:
    beside = Path(__file__).resolve().with_name("cruxel")
    program = shutil.which(asked.cruxel or beside) or shutil.which(asked.cruxel or "cruxel")
    if not program:
        raise Failure("cruxel-dask: cannot find cruxel; name it with --cruxel")
    files, contents = [], {}
    for number, (option, path) in enumerate(asked.files):
        name = path if path == "builtin" else f"{number + 1}-{Path(path).name}"
        files.append((option, name))
        if path != "builtin":
            contents[name] = Path(path).read_bytes()
    job = Job(f"cruxel-{uuid.uuid4().hex}", os.path.abspath(program), options, files)
    return Files(job, contents)


@contextlib.contextmanager
def connect(asked: argparse.Namespace, files: Files) -> Iterator[Client]:
    # The work is done by cruxel's own processes, so local workers need only be threads.
    local = {"n_workers": asked.workers, "threads_per_worker": 1, "processes": False,
             "protocol": "tcp://", "host": "127.0.0.1", "dashboard_address": None,
             "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
             "silence_logs": logging.CRITICAL}
    with Client(asked.scheduler) if asked.scheduler else Client(**local) as client:
        (getattr(client, "register_plugin", None) or client.register_worker_plugin)(files)
        try:
            yield client
        finally:
            client.unregister_worker_plugin(files.name)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"takes a whole number from 1 up, not '{text}'")
    return int(text)


def with_option(option: str, path: str) -> tuple[str, str]:
    return option, path


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(prog="cruxel-dask", description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("verb", choices=("count", "solve", "generate"))
    add("input", help="a file, a part, a puzzle's text or -; for generate, the kind")
    add("--scheduler", metavar="ADDRESS", help="use this cluster, and not a local one")
    add("--workers", type=positive, default=os.cpu_count(), metavar="N",
        help="of the local cluster; one a core by default")
    add("--cruxel", metavar="PATH", help="the program; by default the one beside this, or on PATH")
    add("--format", choices=("text", "line", "json"))
    add("-o", "--output", metavar="FILE")
    add("--all", action="store_true", help="solve: give every solution")
    add("--parts", type=positive, metavar="N",
        help=f"how many to start with; {PARTS_A_THREAD} for each worker's thread by default")
    add("--patience", type=float, default=60, metavar="SECONDS",
        help="cut a part again if it takes longer; 60 by default")
    add("-n", "--count", type=positive, default=1, metavar="N", help="generate: how many puzzles")
    add("--seed", type=int, metavar="N", help="generate: the first of a range of seeds")
    add("--per-seed", type=positive, default=1000, metavar="N",
        help="generate: how many puzzles make one task; 1000 by default")
    for option in FILE_OPTIONS:
        add(option, dest="files", action="append", default=[], metavar="FILE",
            type=functools.partial(with_option, option), help="as for cruxel")
    parser.set_defaults(exit_code=0)
    asked, options = parser.parse_known_args()
    if asked.all and asked.verb != "solve":
        parser.error("only solve takes --all")
    if any(option.split("=")[0] in ("--timeout", "--checkpoint") for option in options):
        parser.error("--timeout and --checkpoint are for one process; see --patience")
    return asked, options


def main() -> int:
    asked, options = parse_arguments()
    logging.getLogger("asyncio").disabled = True  # it reports the waits that Ctrl-C cuts short
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        files = prepare(asked, options)
        work = generate if asked.verb == "generate" else search
        with tempfile.TemporaryFile() as results:
            with connect(asked, files) as client:
                results.writelines(work(client, files.job, asked))
            return write_out(results, files.job.program, asked)
    except Failure as failure:
        say(str(failure))
    except (OSError, KilledWorker) as error:
        say(f"cruxel-dask: {error}")
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    return EXIT_BAD_INPUT


if __name__ == "__main__":
    sys.exit(main())
