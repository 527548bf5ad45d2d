"""Jobs that last long enough to be interrupted, however fast the machine and the build are."""

import os

from command import lines, run

OPEN_GRID = "/".join(["....."] * 5)


def children_seconds():
    times = os.times()
    return times.children_user + times.children_system


def first_lasting(seconds, jobs, threads):
    """The first of ever longer jobs that takes this long even on idle cores, and its output."""
    for job in jobs:
        arguments = [*job, "--threads", threads]
        before = children_seconds()
        output = run(*arguments).stdout
        if children_seconds() - before > seconds * threads:
            return arguments, output
    raise AssertionError("every job was too quick")


def word_squares(folder, verb, *options):
    """Jobs over an open grid with ever more words, which they find in `folder`."""
    words = [word for word, _ in lines("words", ".....", "--all")]
    path, size = folder / "words.txt", 1000
    while size < len(words):
        path.write_text("\n".join(words[:size]))
        yield [verb, OPEN_GRID, "--words", path, "--format", "line", *options]
        size += size // 4
