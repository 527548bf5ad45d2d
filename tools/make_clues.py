#!/usr/bin/env python3
"""Makes data/clues.gz, the built-in clues, from Debian's wordnet-base and data/written_clues.txt.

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

from cluemaker.english import English, Listing, fold
from cluemaker.glosses import Definition
from cluemaker.writer import EXPERT, HARD, MEDIUM, TOO_HARD, Clue, Writer
from listmaker.words import AMERICAN_WAYS, FOREIGN_SCORE
from wordnet import WordNet

DATA = Path(__file__).resolve().parent.parent / "data"
LEVELS = ("easy", "medium", "hard", "expert", "extreme")
MOST_CLUES = (6, 4, 3, 2, 2)  # by the level of a word's easiest
FEW_SENSES = 3
MEMBER_SIZE = 32768
GZIP_HEADER_WITH_NAME = b"\x1f\x8b\x08\x08\0\0\0\0\x02\xff"


def read_list(path: Path) -> dict[str, Listing]:
    """A word is as familiar as it is in the spelling, American or British, that scores more."""
    listings = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            spelling, score, _, british, marks = (line + ";;;").split(";")[:5]
            best = max(int(score), int(british or 0))
            listings[fold(spelling)] = Listing(spelling.lower(), best, "x" in marks,
                                               int(score) <= FOREIGN_SCORE < best, "n" in marks)
    return listings


def read_written(path: Path) -> Iterator[tuple[str, str, str, int | None]]:
    """Each clue's word, part of speech and text, and its level if the file gives one."""
    level = None
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            level = None if line == "[by score]" else LEVELS.index(line.strip("[]"))
        word, _, texts = line.partition(": ")
        for text in texts.split(" | ") if line[:1].isalpha() else ():
            is_inflected = text[:2] in ("n ", "v ", "a ")
            yield word, text[0] if is_inflected else "r", text[2 * is_inflected:], level


def written_clues(path: Path, writer: Writer) -> Iterator[Clue]:
    """The model-written clues, for each form that their file asks for."""
    english = writer.english
    for word, pos, text, given_level in read_written(path):
        level = min(writer.word_level(word), EXPERT) if given_level is None else given_level
        if english.shares_a_stem(text, word):
            print(f"{path.name}: '{text}' gives away {word}", file=sys.stderr)
            continue
        yield Clue(level, 9, text, word, True)
        lowered = Definition(text[0].lower() + text[1:], False, False, "")
        for spelling, form in english.other_forms(word, pos).items():
            agreed = (text.replace(", for one", " and others") if text.endswith(", for one")
                      else writer.editor.agree(lowered, pos, form))
            if agreed and writer.word_level(spelling) < TOO_HARD:
                yield Clue(max(level, writer.word_level(spelling) - 1), 9, agreed, spelling, True)


def with_other_spelling(clues: Iterable[Clue], english: English) -> Iterator[Clue]:
    """A clue for COLOR serves for COLOUR."""
    twins = defaultdict(list)
    for listing in english.listings.values():
        for british, american in AMERICAN_WAYS if listing.is_british else ():
            twins[re.sub(british, american, listing.spelling)].append(listing.spelling)
    for clue in clues:
        for spelling in dict.fromkeys([clue.spelling, *twins[clue.spelling]]):
            yield clue._replace(spelling=spelling)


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
    english = English(WordNet(options.wordnet), read_list(options.list))
    writer = Writer(english)
    written = defaultdict(list)
    for clue in with_other_spelling(written_clues(DATA / "written_clues.txt", writer), english):
        written[fold(clue.spelling)].append(clue)

    def entry(answer: str) -> str:
        is_wary = any(written.get(fold(stem)) for stem in english.stems(answer.lower()))
        made = list(writer.clues(answer, is_wary)) if len(answer) > 2 else []
        if written[answer]:  # then only good ones are wanted, and only for variety
            least = 7 if writer.is_loose(answer) else 5
            easiest = HARD if len(writer.readings.get(answer, ())) > FEW_SENSES else MEDIUM
            made = [clue._replace(level=max(clue.level, easiest), weight=clue.weight - 2)
                    for clue in made if clue.weight >= least]
        return "".join(line_of(answer, clue) for clue in best_of([*written[answer], *made]))

    if options.words:
        print("".join(entry(fold(word)) for word in options.words), end="")
    else:
        options.output.write_bytes(pack(map(entry, sorted({*writer.readings, *written}))))


if __name__ == "__main__":
    main()
