"""Reads WordNet's senses, their order of use and its irregular forms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PART_OF_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}

Key = tuple[str, str]  # a part of speech, and a place in its file


@dataclass
class Synset:
    key: Key
    topic: int  # the number of its lexicographer's file, such as 5 for animals
    lemmas: list[str]  # with spaces, and their own capitals
    pointers: list[tuple[str, Key]]

    def targets(self, *symbols: str) -> list[Key]:
        return [key for symbol, key in self.pointers if symbol in symbols]


def records(path: Path) -> Iterable[list[str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            yield line.partition(" | ")[0].split()


def read_synset(part: str, fields: list[str]) -> Synset:
    end = 4 + 2 * int(fields[3], 16)
    lemmas = [re.sub(r"\(.*", "", lemma).replace("_", " ") for lemma in fields[4:end:2]]
    pointers = [(fields[at], (fields[at + 2].replace("s", "a"), fields[at + 1]))
                for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)]
    return Synset((part, fields[0]), int(fields[1]), lemmas, pointers)


class WordNet:
    """Lemmas are looked up in lower case."""

    def __init__(self, folder: Path) -> None:
        self.synsets: dict[Key, Synset] = {}
        self.senses: dict[str, dict[str, list[Synset]]] = {}  # by part of speech, commonest first
        self.irregular: dict[tuple[str, str], list[str]] = defaultdict(list)
        for part, name in PARTS_OF_SPEECH.items():
            for fields in records(folder / f"data.{name}"):
                self.synsets[part, fields[0]] = read_synset(part, fields)
            for fields in records(folder / f"index.{name}"):
                self.senses.setdefault(fields[0].replace("_", " "), {})[part] = [
                    self.synsets[part, place] for place in fields[-int(fields[2]):]]
            for form, *stems in records(folder / f"{name}.exc"):
                for stem in stems:
                    self.irregular[stem, part].append(form)

        # How often each lemma was met in the texts that WordNet's makers tagged.
        self.uses: Counter[tuple[str, str]] = Counter()
        for sense_key, _, count in records(folder / "cntlist.rev"):
            lemma, rest = sense_key.split("%")
            self.uses[lemma.replace("_", " "), PART_OF_SENSE_KEY[rest[0]]] += int(count)

    def parts(self, lemma: str) -> dict[str, list[Synset]]:
        return self.senses.get(lemma, {})

    def main_part(self, lemma: str) -> str:
        """The part of speech in which it is used most, or "" for an unknown lemma."""
        parts = self.parts(lemma)
        return max(parts, key=lambda part: (self.uses[lemma, part], len(parts[part])), default="")

    def below(self, roots: Iterable[Synset]) -> set[Key]:
        """The roots, their kinds and instances, and the senses that have those as a usage."""
        found = {root.key for root in roots}
        waiting = list(found)
        while waiting:
            new = set(self.synsets[waiting.pop()].targets("~", "~i")) - found
            found |= new
            waiting += new
        return found | {used for key in found for used in self.synsets[key].targets("-u")}
