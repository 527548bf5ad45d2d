#!/usr/bin/env python3
"""Makes data/english.txt, the built-in word list, from Debian's scowl package."""

import argparse
import fnmatch
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "data"
HEADER = """\
# Made by tools/make_word_list.py from SCOWL, copyright Kevin Atkinson and others.
# See english.NOTICE for the terms.
"""

# SCOWL's sizes, from the commonest words up. Size 95 is mostly not in any dictionary.
SCORE_OF_SIZE = {10: 90, 20: 80, 35: 70, 40: 60, 50: 55, 55: 45, 60: 45, 70: 30, 80: 15}

# The share of its size's score that a word keeps, in percent.
SHARE_OF_SPELLING = {"english": 100, "american": 100, "british": 60, "variant_1": 60}
SHARE_OF_CLASS = {
    "words": 100, "contractions": 80, "upper": 80, "proper-names": 70, "abbreviations": 50,
}

INFLECTION_PENALTY = 3
# SCOWL gives these the size of their stem, though many are rare: EAGERER, RIFEST, HES, ODDNESSES.
DEGREE_PENALTY = 15
ODD_PLURAL_SCORE = 45
ROMAN_NUMERAL_SCORE = 20
LOWEST_SCORE = 1

INFLECTIONS = ("S", "ED", "ING", "ER", "EST")
ODD_PLURALS = "HES SHES MES HIMS YOUS HOWS PIS MAS PAS DRYS MADS BUTS OFFS WEES ERRATAS".split()
DERIVATIVES = INFLECTIONS + ("Y", "IER", "IEST", "ILY", "INESS", "ISH", "ERY", "EDEST", "IC")


def fold(spelling: str) -> str:
    return re.sub("[^A-Z]", "", unicodedata.normalize("NFD", spelling.upper()))


def plural(word: str) -> str:
    if re.search("[^AEIOU]Y$", word):
        return word[:-1] + "IES"
    return word + ("ES" if re.search("([SXZ]|[CS]H)$", word) else "S")


def with_ending(word: str, ending: str) -> set[str]:
    """Every way in which English might join them. Most of the results are not words."""
    if ending == "S":
        return {plural(word)}
    stems = {word, word + word[-1], word.removesuffix("E"), re.sub("Y$", "I", word)}
    return {stem + ending for stem in stems}


class Rules:
    """The rules of data/excluded.txt that start with one mark."""

    def __init__(self, text: str, mark: str) -> None:
        self.words: set[str] = set()
        wildcards = []
        for rule in re.findall(rf"(?<!\S){mark}([A-Z*]\S*)", re.sub("#.*", "", text).upper()):
            word = rule.rstrip("+.")
            if "*" in rule:
                wildcards.append(fnmatch.translate(rule))
            elif rule.endswith("."):
                self.words.add(word)
            else:
                forms = {word}
                for ending in DERIVATIVES if rule.endswith("+") else ():
                    forms |= with_ending(word, ending)
                self.words |= forms | {plural(form) for form in forms}
        self.wildcards = re.compile("|".join(wildcards) or "(?!)")

    def __contains__(self, word: str) -> bool:
        return word in self.words or self.wildcards.match(word) is not None


def read_spellings(path: Path) -> Iterator[str]:
    """Leaves out possessives and the letters of the alphabet."""
    for spelling in path.read_text(encoding="utf-8").split() if path.exists() else ():
        if not spelling.endswith(("'s", "s'")) and (len(spelling) > 1 or spelling in "aIO"):
            yield spelling


def looks_abbreviated(spelling: str) -> bool:
    """SCOWL files some of these as words or names: "pH", "NASA", "rs"."""
    ends_in_capital = re.search("[A-Z]s?$", spelling[1:]) is not None
    return ends_in_capital or not re.search("[AEIOUY]", fold(spelling))


def scored_spellings(scowl: Path) -> Iterator[tuple[str, int]]:
    for size, score in SCORE_OF_SIZE.items():
        for variety, variety_share in SHARE_OF_SPELLING.items():
            for kind, share in SHARE_OF_CLASS.items():
                for spelling in read_spellings(scowl / f"{variety}-{kind}.{size}"):
                    kept = SHARE_OF_CLASS["abbreviations"] if looks_abbreviated(spelling) else share
                    yield spelling, score * variety_share * kept // 10000
    for spelling in read_spellings(scowl / "special-roman-numerals.35"):
        yield spelling, ROMAN_NUMERAL_SCORE


def degrees(scores: dict[str, int]) -> set[str]:
    """Comparatives and superlatives, known by coming as a pair, that are rarer than their stem."""
    found = set()
    for word, score in scores.items():
        for more in with_ending(word, "ER") if len(word) > 2 else ():
            most = more[:-2] + "EST"
            if more in scores and most in scores and scores[most] < score:
                found |= {most, more} if scores[more] <= scores[most] else {most}
    return found


def score_words(scowl: Path) -> dict[str, int]:
    scores: dict[str, int] = {}
    for spelling, score in scored_spellings(scowl):
        word = fold(spelling)
        scores[word] = max(score, scores.get(word, 0))

    # An inflection is duller than its stem, provided that the stem is as well known.
    inflected = {
        form
        for word, score in scores.items() if len(word) > 2
        for ending in INFLECTIONS
        for form in with_ending(word, ending) if 0 < scores.get(form, 0) <= score
    }
    for word in inflected:
        scores[word] = max(scores[word] - INFLECTION_PENALTY, LOWEST_SCORE + 1)
    for word in degrees(scores):
        scores[word] = max(scores[word] - DEGREE_PENALTY, LOWEST_SCORE + 1)
    for word in scores:
        if word in ODD_PLURALS or word.endswith("NESSES") and word[:-6] in scores:
            scores[word] = min(scores[word], ODD_PLURAL_SCORE)
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--output", type=Path, default=DATA / "english.txt")
    parser.add_argument("--show-excluded", action="store_true",
                        help="print the words that data/excluded.txt takes out")
    options = parser.parse_args()
    if not (options.scowl / "english-words.10").exists():
        parser.error(f"SCOWL is not in {options.scowl}; install the scowl package, or give --scowl")

    text = (DATA / "excluded.txt").read_text(encoding="utf-8")
    offensive, harmless, coarse = (Rules(text, mark) for mark in ("", "!", "~"))
    scores = score_words(options.scowl)
    for word in sorted(scores):
        if word in offensive and word not in harmless:
            del scores[word]
            if options.show_excluded:
                print(word)
        elif word in coarse:
            scores[word] = LOWEST_SCORE

    ordered = sorted(scores, key=lambda word: (len(word), -scores[word], word))
    lines = "".join(f"{word};{scores[word]}\n" for word in ordered)
    options.output.write_text(HEADER + lines, encoding="utf-8")


if __name__ == "__main__":
    main()
