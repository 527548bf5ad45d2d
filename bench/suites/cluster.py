"""One long count on Dask with one worker and with two, and what a checkpoint costs."""

from harness import Bench, Command, Failure, require

GRID = "/".join(["....."] * 5)


def lasting(bench: Bench, seconds: float) -> tuple[list[str], str]:
    """The arguments of a count that takes one thread about this long, and its answer."""
    words = bench.ask("words", ".....", "--all", "--format", "line").splitlines()
    arguments = ["count", GRID, "--words", "words.txt", "--format", "line"]
    size = 3000
    while size < len(words):
        bench.write("words.txt", "\n".join(words[:size]))
        timing = bench.time(Command("cruxel", [bench.program, *arguments, "--threads", 1]))
        if timing.seconds > 0.7 * seconds:
            return arguments, timing.output
        # The time grows with about the fifth power of the list's size.
        size = int(size * min(1.5, (seconds / timing.seconds) ** 0.2))
    raise Failure("the built-in list is too short for so long a search")


def run(bench: Bench) -> None:
    arguments, answer = lasting(bench, 3 if bench.quick else 60)

    def check(output: str) -> None:
        require(output == answer, f"counted {output}, not {answer}")

    def command(name: str, program: str, *options: str) -> Command:
        return Command(name, [bench.program.with_name(program), *arguments, *options], check,
                       timeout=600)

    one, two, plain, saving = bench.race(
        command("one worker", "cruxel-dask", "--workers=1"),
        command("two workers", "cruxel-dask", "--workers=2"),
        command("none", "cruxel", "--threads=2"),
        command("cruxel", "cruxel", "--threads=2", "--checkpoint=count.checkpoint"),
        wall=True, rounds=1)
    bench.speedup("Counting an open 5×5 on two Dask workers, wall time", two, one, at_least=1.7)
    bench.speedup("The same on two threads with a checkpoint, wall time", saving, plain)
