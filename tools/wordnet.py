"""Reads WordNet's database files."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
KEY_DIGITS = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}

# Kinds of pointer.
ANTONYM, SIMILAR, DERIVED, PERTAINS = "!", "&", "+", "\\"
HYPERNYM, INSTANCE_OF, HYPONYM, INSTANCE = "@", "@i", "~", "~i"
TOPIC, REGION, USAGE, USED_IN = ";c", ";r", ";u", "-u"

# Some of the lexicographers' files, which sort the nouns by subject.
ANIMAL, ARTIFACT, BODY, FOOD, OBJECT, PERSON, PLANT = 5, 6, 8, 13, 17, 18, 20
FEELING, PROCESS, STATE, SUBSTANCE, TIME = 12, 22, 26, 27, 28


@dataclass(eq=False)
class Synset:
    pos: str
    subject: int
    gloss: str
    senses: list["Sense"] = field(default_factory=list)
    # The kind, the target, and the numbers of the words that it joins, or 0 for all.
    pointers: list[tuple[str, "Synset", int, int]] = field(default_factory=list)

    def related(self, *kinds: str) -> list["Synset"]:
        return [target for kind, target, _, _ in self.pointers if kind in kinds]

    @property
    def lemmas(self) -> list[str]:
        return [sense.lemma for sense in self.senses]

    @property
    def usages(self) -> set[str]:
        return {lemma for target in self.related(USAGE) for lemma in target.lemmas}

    @property
    def definition(self) -> str:
        return self.gloss.partition('"')[0].rstrip(" ;:,")


@dataclass(eq=False)
class Sense:
    lemma: str  # with its spaces and capitals
    synset: Synset
    rank: int = 0  # among the lemma's senses in this part of speech, from 0
    uses: int = 0  # in the texts that WordNet's makers tagged

    def related(self, *kinds: str) -> list["Sense"]:
        number = self.synset.senses.index(self) + 1
        return [target.senses[to - 1] for kind, target, source, to in self.synset.pointers
                if kind in kinds and source == number]


def rows(path: Path) -> Iterator[str]:
    return (line for line in path.read_text(encoding="ascii").splitlines() if line[0] != " ")


def below(roots: Iterable[Synset]) -> set[Synset]:
    """The roots, their kinds and instances, and the senses that have those as a usage."""
    found = set(roots)
    waiting = list(found)
    while waiting:
        new = set(waiting.pop().related(HYPONYM, INSTANCE)) - found
        found |= new
        waiting += new
    return found | {used for synset in found for used in synset.related(USED_IN)}


class WordNet:
    """Lemmas are looked up in lower case."""

    def __init__(self, folder: Path) -> None:
        self.senses: dict[str, list[Sense]] = defaultdict(list)  # commonest first
        self.irregular: dict[tuple[str, str], list[str]] = defaultdict(list)  # by lemma and pos
        synsets = self.read_synsets(folder)
        self.synsets = list(synsets.values())
        for pos, name in FILES.items():
            for lemma, _, count, *rest in map(str.split, rows(folder / f"index.{name}")):
                lemma = lemma.replace("_", " ")
                for rank, offset in enumerate(rest[-int(count):]):
                    for sense in synsets[pos + offset].senses:
                        if sense.lemma.lower() == lemma:
                            sense.rank = rank
                            self.senses[lemma].append(sense)
            for form, *lemmas in map(str.split, rows(folder / f"{name}.exc")):
                for lemma in lemmas:
                    self.irregular[lemma, pos].append(form)

    def meanings(self, lemma: str, parts: str = "nvar") -> list[Synset]:
        """In those parts of speech."""
        return list(dict.fromkeys(sense.synset for sense in self.senses.get(lemma, ())
                                  if sense.synset.pos in parts))

    def uses(self, lemma: str, pos: str) -> int:
        return sum(sense.uses for sense in self.senses.get(lemma, ()) if sense.synset.pos == pos)

    def main_part(self, lemma: str) -> str:
        """The part of speech in which it is used most, or "" for an unknown lemma."""
        parts = [synset.pos for synset in self.meanings(lemma)]
        return max(parts, key=lambda pos: (self.uses(lemma, pos), parts.count(pos)), default="")

    @staticmethod
    def read_synsets(folder: Path) -> dict[str, Synset]:
        uses = {key: int(count) for key, _, count in map(str.split, rows(folder / "cntlist.rev"))}
        synsets: dict[str, Synset] = {}
        fields: dict[Synset, list[str]] = {}
        for pos, name in FILES.items():
            for row in rows(folder / f"data.{name}"):
                head, _, gloss = row.partition(" | ")
                parts = head.split()
                synset = synsets[pos + parts[0]] = Synset(pos, int(parts[1]), gloss.strip())
                fields[synset] = parts
        for synset, parts in fields.items():
            end = 4 + 2 * int(parts[3], 16)
            for at in range(end + 1, end + 1 + 4 * int(parts[end]), 4):
                kind, offset, pos, words = parts[at:at + 4]
                target = synsets[pos.replace("s", "a") + offset]
                synset.pointers.append((kind, target, int(words[:2], 16), int(words[2:], 16)))
            cluster = ":"
            if parts[2] == "s":
                word, number = fields[synset.related(SIMILAR)[0]][4:6]
                cluster = f"{word.lower()}:{int(number, 16):02}"
            for word, number in zip(parts[4:end:2], parts[5:end:2]):
                word = word.partition("(")[0]
                key = f"{word.lower()}%{KEY_DIGITS[parts[2]]}:{parts[1]}:{int(number, 16):02}:"
                count = uses.get(key + cluster, uses.get(key + re.sub(r"\(.*\)", "", cluster), 0))
                synset.senses.append(Sense(word.replace("_", " "), synset, uses=count))
        return synsets
