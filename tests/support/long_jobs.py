"""Jobs that last long enough to be interrupted, however fast the machine and the build are."""

import time

from command import lines, run

OPEN_GRID = "/".join(["....."] * 5)


def first_lasting(seconds, jobs):
    """The first of ever longer jobs that takes this long, and its output."""
    for arguments in jobs:
        started = time.monotonic()
        output = run(*arguments).stdout
        if time.monotonic() - started > seconds:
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
