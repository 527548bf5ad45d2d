#!/usr/bin/env python3
"""Makes data/english.txt, the built-in word list.

It needs Debian's scowl, wordnet-base and pocketsphinx-en-us.
"""

import argparse
import fnmatch
import re
from pathlib import Path

from listmaker.ngrams import Ngrams
from listmaker.phrases import KNOWN_WORD, PhraseScorer, words_of
from listmaker.words import (PARTS_OF_ENDING, VARIETIES, Entry, WordScorer, fold, plural,
                             with_ending)
from wordnet import Synset, WordNet, below

DATA = Path(__file__).resolve().parent.parent / "data"
HEADER = """\
# Made by tools/make_word_list.py from SCOWL, WordNet and CMU Sphinx's language model.
# See english.NOTICE for their copyrights and terms.
# SPELLING;SCORE;score in edition 1;score with British spelling, if it differs;marks
# The marks are n for a name or an abbreviation, and x for what the family setting keeps out.
"""
COARSE_SCORE = 1
DERIVATIVES = (*PARTS_OF_ENDING, "y", "ier", "iest", "ily", "iness", "ish", "ery", "edest", "ic")
OFFENSIVE_USAGES = ("ethnic slur", "obscenity 2", "disparagement")


class Rules:
    """The rules that start with one mark, in the notation that data/excluded.txt describes."""

    def __init__(self, text: str, mark: str) -> None:
        self.words: set[str] = set()
        wildcards = []
        for rule in re.findall(rf"(?<!\S){mark}([a-z*]\S*)", re.sub("#.*", "", text)):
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


def senses_below(wordnet: WordNet, roots: list[str]) -> set[Synset]:
    """A root is a noun, then "v" if it is a verb after all, then its sense's number if not 1."""
    matches = (re.fullmatch(r"(.*?)(?: (v))?(?: (\d+))?", root) for root in roots)
    return below(wordnet.meanings(match[1], match[2] or "n")[int(match[3] or 1) - 1]
                 for match in matches if match)


class Censor:
    """Applies data/excluded.txt and data/mature.txt."""

    def __init__(self, wordnet: WordNet) -> None:
        self.wordnet = wordnet
        text = (DATA / "excluded.txt").read_text(encoding="utf-8")
        self.offensive, self.harmless, self.coarse = (Rules(text, mark) for mark in ("", "!", "~"))
        self.offensive_senses = senses_below(wordnet, list(OFFENSIVE_USAGES))
        text = re.sub("#.*", "", (DATA / "mature.txt").read_text(encoding="utf-8"))
        self.mature, self.innocent = Rules(text, ""), Rules(text, "!")
        roots = [root.replace("_", " ") for root in re.findall(r"(?<!\S)@(\S+)", text)]
        self.mature.words |= self.meaning(senses_below(wordnet, roots) | self.offensive_senses)

    def meaning(self, senses: set[Synset]) -> set[str]:
        """The words whose commonest sense is one of these, and their forms."""
        found = set()
        for lemma in self.wordnet.senses:
            part = self.wordnet.main_part(lemma)
            if self.wordnet.meanings(lemma, part)[0] in senses and fold(lemma) not in self.innocent:
                endings = ("s", "ed", "ing") if self.wordnet.meanings(lemma, "v") else ("s",)
                forms = {form for ending in endings for form in with_ending(lemma, ending)}
                forms.update(self.wordnet.irregular[lemma, part], [re.sub("man$", "men", lemma)])
                found |= {fold(form) for form in forms if not self.wordnet.meanings(form)}
                found.add(fold(lemma))
        return found

    def is_offensive(self, word: str) -> bool:
        return word in self.offensive and word not in self.harmless

    def admits_phrase(self, phrase: str, lemma: str) -> bool:
        words = [fold(word) for word in (phrase, *words_of(phrase))]
        return not (any(self.is_offensive(word) or word in self.coarse for word in words)
                    or self.offensive_senses.intersection(self.wordnet.meanings(lemma)))

    def is_mature(self, spelling: str, lemma: str) -> bool:
        if fold(spelling) in self.innocent or fold(lemma) in self.innocent:
            return False
        return any(word in self.coarse or word in self.mature and word not in self.innocent
                   for word in map(fold, (spelling, lemma, *words_of(spelling))))


class WordList:
    """Entries by their letters. Of those that share them, the best known gives the spelling."""

    def __init__(self, censor: Censor) -> None:
        self.censor = censor
        self.entries: dict[str, Entry] = {}
        self.mature: set[str] = set()

    def add(self, entry: Entry, lemma: str) -> None:
        word = fold(entry.spelling)
        known = self.entries.get(word, entry)
        spelling = entry.spelling if entry.best > known.best else known.spelling
        scores = {each: max(entry.scores[each], known.scores[each]) for each in VARIETIES}
        self.entries[word] = Entry(spelling, scores)
        if self.censor.is_mature(entry.spelling, lemma):
            self.mature.add(word)

    def rescore(self, text: str) -> None:
        """Applies data/rescored.txt."""
        text = re.sub("#.*", "", text)
        for bound, score, lines in re.findall(r"\[at (least|most) (\d+)\]([^[]*)", text):
            for spelling in filter(None, re.split(", |\n", lines)):
                if bound == "least":
                    self.add(Entry(spelling, dict.fromkeys(VARIETIES, int(score))), spelling)
                elif entry := self.entries.get(fold(spelling)):
                    entry.scores = {each: min(entry.scores[each], int(score)) for each in VARIETIES}

    def line(self, word: str, first_score: str) -> str:
        entry = self.entries[word]
        american, british = (entry.scores[variety] for variety in VARIETIES)
        marks = "n" * (not entry.spelling.islower()) + "x" * (word in self.mature)
        fields = (entry.spelling.upper(), str(american), first_score,
                  str(british) if british != american else "", marks)
        return ";".join(fields).rstrip(";") + "\n"


def read_first_scores() -> dict[str, str]:
    """Stored searches name edition 1 by its hash, so its column is copied and never changes."""
    lines = (DATA / "english.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(";") for line in lines if not line.startswith("#"))
    return {fold(row[0]): row[2] for row in rows if len(row) > 2 and row[2]}


def make_list(scowl: Path, wordnet: WordNet, ngrams: Ngrams, first: dict[str, str]) -> WordList:
    censor = Censor(wordnet)
    made = WordList(censor)
    words = WordScorer(scowl, wordnet, ngrams).entries()
    for spelling, entry in words.items():
        if not censor.is_offensive(fold(spelling)):
            made.add(entry, spelling)
    single = {word for word, entry in made.entries.items() if entry.best >= KNOWN_WORD}
    for entry, lemma in PhraseScorer(words, wordnet, ngrams).entries():
        if fold(entry.spelling) not in single and censor.admits_phrase(entry.spelling, lemma):
            made.add(entry, lemma)
    made.rescore((DATA / "rescored.txt").read_text(encoding="utf-8"))
    for word in first.keys() | made.entries.keys():
        if word in censor.coarse or word not in made.entries:
            made.entries[word] = Entry(word, dict.fromkeys(VARIETIES, COARSE_SCORE))
            made.mature.add(word)
    return made


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default="/usr/share/dict/scowl")
    parser.add_argument("--wordnet", type=Path, default="/usr/share/wordnet")
    parser.add_argument("--model", type=Path,
                        default="/usr/share/pocketsphinx/model/en-us/en-us.lm.bin")
    parser.add_argument("--output", type=Path, default=DATA / "english.txt")
    options = parser.parse_args()
    for path in (options.scowl / "english-words.10", options.wordnet / "data.noun", options.model):
        if not path.exists():
            parser.error(f"{path} is missing; install scowl, wordnet-base and pocketsphinx-en-us")

    first = read_first_scores()
    made = make_list(options.scowl, WordNet(options.wordnet), Ngrams(options.model), first)
    ordered = sorted(made.entries,
                     key=lambda word: (len(word), -made.entries[word].scores["american"], word))
    lines = "".join(made.line(word, first.get(word, "")) for word in ordered)
    options.output.write_text(HEADER + lines, encoding="utf-8")


if __name__ == "__main__":
    main()
