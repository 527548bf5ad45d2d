#!/usr/bin/env python3
"""Makes data/clues.gz, the built-in clues, from Debian's wordnet-base and data/short_clues.txt.

The clues are for the words of data/english.txt, whose scores say how familiar each is.
src/lexicon/clues/data.h describes the result.
"""

import argparse
import gc
import re
import struct
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from cluemaker.english import FORMS, English, Form, Listing, fold, words_of
from cluemaker.glosses import Definition
from cluemaker.wordnet import WordNet
from cluemaker.writer import MEDIUM, TOO_HARD, Clue, Writer

DATA = Path(__file__).resolve().parent.parent / "data"
LEVELS = ("easy", "medium", "hard", "expert", "extreme")
MOST_CLUES = (6, 4, 3, 2, 2)  # by the level of a word's easiest
MEMBER_SIZE = 32768
GZIP_HEADER_WITH_NAME = b"\x1f\x8b\x08\x08\0\0\0\0\x02\xff"


def read_list(path: Path) -> dict[str, Listing]:
    """A word is as familiar as it is in the spelling, American or British, that scores more."""
    listings = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            spelling, score, _, british, marks = (line + ";;;").split(";")[:5]
            listings[fold(spelling)] = Listing(spelling.lower(), max(int(score), int(british or 0)),
                                               "x" in marks)
    return listings


def short_clues(path: Path, writer: Writer) -> Iterator[Clue]:
    """The model-written clues, for each form that their file asks for."""
    english, level = writer.english, 0
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            level = LEVELS.index(line.strip("[]"))
        if not line[:1].isalpha():
            continue
        word, _, texts = line.partition(": ")
        for entry in texts.split(" | "):
            pos, text = (entry[0], entry[2:]) if entry[:2] in ("n ", "v ") else ("r", entry)
            for form in FORMS[pos]:
                spelling = english.inflect(word, pos, form)
                agreed: str | None = text
                if form is not Form.BASE:
                    lowered = Definition(text[0].lower() + text[1:], False, False, "")
                    agreed = writer.editor.agree(lowered, pos, form)
                if not spelling or not agreed or form is not Form.BASE and spelling == word:
                    continue
                if form is Form.PARTICIPLE and spelling == english.inflect(word, pos, Form.PAST):
                    continue
                if {*words_of(f"{word} {spelling}")} & {*words_of(agreed)}:
                    print(f"{path.name}: '{agreed}' gives away {spelling}", file=sys.stderr)
                elif form is Form.BASE:
                    yield Clue(level, 9, agreed, spelling, True)
                elif writer.word_level(spelling) < TOO_HARD:
                    rarity = max(level, writer.word_level(spelling) - 1)
                    yield Clue(rarity, 9, agreed, spelling, True)


def best_of(clues: Iterable[Clue]) -> list[Clue]:
    """The easiest few, with room kept for a harder one."""
    distinct: dict[str, Clue] = {}
    for clue in sorted(clues, key=lambda clue: (clue.level, -clue.weight)):
        is_outdone = any(other.weight >= clue.weight + 4 and other.level == clue.level
                         and not other.is_model_written for other in distinct.values())
        if clue.level < TOO_HARD and not is_outdone:
            distinct.setdefault(clue.text.lower(), clue)
    ranked = list(distinct.values())
    most = MOST_CLUES[ranked[0].level] if ranked else 0
    harder = [clue for clue in ranked[most - 1:] if clue.level > ranked[0].level]
    return ranked[:most - 1] + (harder or ranked[most - 1:])[:1]


def line_of(answer: str, clue: Clue) -> str:
    parts = re.split("([ -])", clue.spelling)
    enumeration = "".join({" ": ",", "-": "-"}.get(part) or str(len(fold(part))) for part in parts)
    text = clue.text[0].upper() + clue.text[1:]
    marks = f"{clue.level}{clue.weight}{'m' if clue.is_model_written else 'w'}"
    return f"{answer}\t{marks}\t{enumeration if len(parts) > 1 else ''}\t{text}\n"


def gzip_member(text: bytes) -> bytes:
    packer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS)
    deflated = packer.compress(text) + packer.flush()
    name = b"%s %d\0" % (text.partition(b"\t")[0], len(deflated))
    return GZIP_HEADER_WITH_NAME + name + deflated + struct.pack("<II", zlib.crc32(text), len(text))


def pack(entries: Iterable[str]) -> bytes:
    members = [b""]
    for entry in filter(None, entries):
        if len(members[-1]) >= MEMBER_SIZE:
            members.append(b"")
        members[-1] += entry.encode()
    return b"".join(map(gzip_member, members))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--list", type=Path, default=DATA / "english.txt")
    parser.add_argument("--output", type=Path, default=DATA / "clues.gz")
    parser.add_argument("words", nargs="*", help="print these words' clues, and write nothing")
    options = parser.parse_args()
    if not (options.wordnet / "data.noun").exists():
        parser.error(f"{options.wordnet} has no WordNet; install wordnet-base, or give --wordnet")

    gc.disable()  # nothing is freed before the end
    writer = Writer(English(WordNet(options.wordnet), read_list(options.list)))
    written = defaultdict(list)
    for clue in short_clues(DATA / "short_clues.txt", writer):
        written[fold(clue.spelling)].append(clue)

    def entry(answer: str) -> str:
        made = list(writer.clues(answer)) if len(answer) > 2 else []
        if written[answer]:  # then only good ones are wanted, and only for variety
            least = 7 if writer.is_loose(answer) else 5
            made = [clue._replace(level=max(clue.level, MEDIUM), weight=clue.weight - 2)
                    for clue in made if clue.weight >= least]
        return "".join(line_of(answer, clue) for clue in best_of([*written[answer], *made]))

    if options.words:
        print("".join(entry(fold(word)) for word in options.words), end="")
    else:
        options.output.write_bytes(pack(map(entry, sorted({*writer.readings, *written}))))


if __name__ == "__main__":
    main()
