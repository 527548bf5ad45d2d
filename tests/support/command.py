"""Runs the built command as a user would."""

import json
import os
import subprocess
from pathlib import Path

CRUXEL = os.path.abspath(os.environ.get("CRUXEL", "build/cruxel"))
SANITIZED = b"san_init" in Path(CRUXEL).read_bytes()
KNOWN_LEAKS = Path(__file__).resolve().with_name("leaks.supp")
os.environ["LSAN_OPTIONS"] = f"print_suppressions=0:suppressions={KNOWN_LEAKS}"
os.environ["CRUXEL_PERSONAL"] = ""


def run(*args, text="", env=None, cwd=None):
    """The finished process. `text`, a string or bytes, is its standard input."""
    data = text if isinstance(text, bytes) else text.encode()
    done = subprocess.run([CRUXEL, *map(str, args)], input=data, capture_output=True, cwd=cwd,
                          env={**os.environ, **(env or {})}, timeout=120)
    done.stdout = done.stdout.decode()
    done.stderr = done.stderr.decode()
    assert 0 <= done.returncode <= 3, done.stderr
    assert "Sanitizer" not in done.stderr and "runtime error" not in done.stderr, done.stderr
    return done


def lines(*args, **how):
    """The fields of each line that `--format line` gives."""
    return [line.split("\t") for line in run(*args, "--format", "line", **how).stdout.splitlines()]


def objects(*args, **how):
    """The objects that `--format json` gives."""
    return [json.loads(line) for line in run(*args, "--format", "json", **how).stdout.splitlines()]
