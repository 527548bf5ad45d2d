"""Scores SCOWL's single words, by how many dictionaries have them and how often they are used."""

import functools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from wordnet import WordNet

from .ngrams import Ngrams

VARIETIES = ("american", "british")
FOREIGN_SCORE = 20  # the most for a spelling of the other variety
VARIANT_SCORE = 45
CONTRACTION_SCORE = 30
ROMAN_NUMERAL_SCORE = 20
LOWEST_PLAIN_SCORE = 2

# Scores at points of the Zipf scale, with straight lines between them.
WORD_CURVE = ((0, 38), (1, 43), (2, 56), (3, 71), (4, 84), (5, 92), (6, 95))
NAME_CURVE = ((0, 12), (2, 30), (3, 48), (4, 60), (5, 64))
ABBREVIATION_CURVE = ((0, 8), (2, 20), (3, 34), (4, 45))

# By SCOWL's size, from the commonest words up: the score of a word that the model has not met, and
# the most that any can have. A rare word that is met often is mostly a name or a misspelling.
UNMET_SCORE = {10: 50, 20: 50, 35: 46, 40: 44, 50: 40, 55: 30, 60: 30, 70: 19, 80: 8}
HIGHEST_SCORE = {10: 95, 20: 88, 35: 78, 40: 70, 50: 64, 55: 54, 60: 54, 70: 38, 80: 22}
HIGHEST_NAME_SCORE = {10: 64, 20: 64, 35: 64, 40: 62, 50: 60, 55: 50, 60: 50, 70: 38, 80: 25}
WORDNET_BONUS = 4
SHORT_WORD_PENALTY = 6
INFLECTION_PENALTY = 3
UNMET_FORM_PENALTY = 12
UNUSED_FORM_SCORE, UNMET_DEGREE_SCORE = 25, 36
SELDOM_MET = 2
LONG_WORD = 10
PADDED = re.compile("(non|un|re).{8,}|.{8,}(ness|ally|ical)$")  # long only by its affixes
PADDING_PENALTY = 6
WELL_MET = 3.7  # a stem this common would have its forms met too, if anyone used them

PARTS_OF_ENDING = {"s": "nv", "ed": "v", "ing": "v", "er": "a", "est": "a"}
AMERICAN_WAYS = (("our", "or"), ("is(?=[eia])", "iz"), ("ys(?=[ei])", "yz"), ("re(?=s?$)", "er"),
                 ("ll", "l"), ("ence", "ense"), ("[ao]e", "e"), ("mme", "m"), ("ould", "old"))


@dataclass
class Entry:
    spelling: str
    scores: dict[str, int]  # by variety

    @property
    def best(self) -> int:
        return max(self.scores.values())


def unaccented(spelling: str) -> str:
    if spelling.isascii():
        return spelling
    return unicodedata.normalize("NFD", spelling).encode("ascii", "ignore").decode()


def fold(spelling: str) -> str:
    return re.sub("[^a-z]", "", unaccented(spelling).lower())


def along(curve: Sequence[tuple[int, int]], zipf: float) -> int:
    for (left, low), (right, high) in zip(curve, curve[1:]):
        if zipf < right:
            return round(low + (high - low) * (zipf - left) / (right - left))
    return curve[-1][1]


def plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search("([sxz]|[cs]h)$", word) else "s")


def with_ending(word: str, ending: str) -> set[str]:
    """Every way in which English might join them. Most of the results are not words."""
    if ending == "s":
        return {plural(word)}
    stems = {word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)}
    return {stem + ending for stem in stems}


def looks_abbreviated(spelling: str) -> bool:
    """SCOWL files some of these as words or names: "pH", "NASA", "rs"."""
    ends_in_capital = re.search("[A-Z]s?$", spelling[1:]) is not None
    return ends_in_capital or not re.search("[aeiouy]", fold(spelling))


def read_sizes(scowl: Path, variety: str, kind: str) -> Iterator[tuple[str, int]]:
    """Leaves out possessives and the letters of the alphabet."""
    for size in UNMET_SCORE:
        path = scowl / f"{variety}-{kind}.{size}"
        for spelling in path.read_text(encoding="utf-8").split() if path.exists() else ():
            if not spelling.endswith(("'s", "s'")) and (len(spelling) > 1 or spelling in "aIO"):
                yield unaccented(spelling), size


class WordScorer:
    def __init__(self, scowl: Path, wordnet: WordNet, ngrams: Ngrams) -> None:
        self.scowl, self.wordnet, self.ngrams = scowl, wordnet, ngrams
        self.british = {word for word, _ in read_sizes(scowl, "british", "words")}
        self.names = {name.lower(): size for kind in ("proper-names", "upper")
                      for name, size in read_sizes(scowl, "english", kind) if size <= 50}

    def zipf(self, spelling: str, variety: str = "english") -> float:
        """The model is mostly of American speech, so a British word counts as its twin does."""
        ways = AMERICAN_WAYS if variety == "british" else ()
        twins = [spelling] + [re.sub(british, american, spelling) for british, american in ways]
        return max(self.ngrams.word_zipf(twin.lower()) for twin in twins)

    def score_name(self, name: str, size: int) -> int:
        is_known = any(name in synset.lemmas for synset in self.wordnet.meanings(name.lower()))
        score = min(along(NAME_CURVE, self.zipf(name)), HIGHEST_NAME_SCORE[size])
        return score + (WORDNET_BONUS if is_known else -WORDNET_BONUS)

    def has_kin(self, word: str) -> bool:
        """Short words are often met as fragments and slips. Real ones have forms, or are forms."""
        stems = {word.removesuffix("s"), word.removesuffix("d")} - {word}
        return (any(len(stem) > 2 and self.wordnet.meanings(stem) for stem in stems)
                or self.zipf(plural(word)) > self.zipf(word) - 1.2
                or any(self.wordnet.uses(word, part) > 1 for part in "nvar"))

    def score_word(self, word: str, size: int, variety: str) -> int:
        zipf = self.zipf(word, variety)
        bonus = WORDNET_BONUS if self.wordnet.meanings(word) else 0
        if zipf == 0:
            return UNMET_SCORE[size] + bonus
        score = min(along(WORD_CURVE, zipf), HIGHEST_SCORE[size] + (bonus if size > 50 else 0))
        if size >= 35 and self.names.get(word, 100) <= max(size, 40):  # john, sally
            is_word_too = self.wordnet.uses(word, "v") > 0 or self.zipf(plural(word)) > zipf - 1
            score = min(score, HIGHEST_NAME_SCORE[size] + WORDNET_BONUS if is_word_too else 0)
        if size >= 35 and len(word) <= 4 and not self.has_kin(word):
            score -= SHORT_WORD_PENALTY * (5 - len(word))
        score = max(score, UNMET_SCORE[size] + bonus)
        return score - PADDING_PENALTY * bool(PADDED.match(word) and zipf < WELL_MET - 1)

    def score(self, spelling: str, size: int, variety: str, kind: str) -> int:
        if kind == "contractions" or re.match("(I|[a-z].*)'", spelling):
            return min(UNMET_SCORE[size], CONTRACTION_SCORE)
        if kind == "abbreviations" or looks_abbreviated(spelling):
            return min(along(ABBREVIATION_CURVE, self.zipf(spelling)), HIGHEST_NAME_SCORE[size])
        if spelling[0].isupper() and len(spelling) > 1:
            return self.score_name(spelling, size)
        return self.score_word(spelling.lower(), size, variety)

    def is_in_use(self, stem: str, ending: str) -> bool:
        """Whether a form that the model has not met is still one that people would say."""
        parts = PARTS_OF_ENDING[ending]
        if self.zipf(stem) >= WELL_MET or stem.endswith(("ness", "ism", "ing", "ity")):
            return False
        if parts == "v" and max(map(self.zipf, with_ending(stem, "ed"))) > self.zipf(stem) + 1.2:
            return False  # it lives on as a participle: destined
        if parts == "a":
            return stem.endswith("y") and self.zipf(stem) >= 2.5 or self.has_met(stem, "er", "est")
        main_part = self.wordnet.main_part(stem)
        return (main_part != "" and main_part in parts
                or bool(self.wordnet.meanings(stem, "v")) and self.has_met(stem, "ed", "ing"))

    def has_met(self, stem: str, *endings: str) -> bool:
        return any(self.zipf(form) for ending in endings for form in with_ending(stem, ending))

    def score_form(self, form: str, score: int, stem: str, stem_score: int, ending: str) -> int:
        if self.zipf(form, "british" if form in self.british else "english") > 0:
            is_seldom_met = 0 < self.zipf(form) < SELDOM_MET
            return score - INFLECTION_PENALTY * (1 + is_seldom_met + (len(form) > LONG_WORD))
        if self.wordnet.meanings(form):
            return score
        if self.is_in_use(stem, ending):
            most = UNMET_DEGREE_SCORE if ending in ("er", "est") else score + WORDNET_BONUS
            return min(stem_score - UNMET_FORM_PENALTY, most)
        return min(stem_score - UNMET_FORM_PENALTY, score, UNUSED_FORM_SCORE)

    def rescore_forms(self, scores: dict[str, int]) -> None:
        """SCOWL gives a form the size of its stem, whether or not anyone uses it."""
        forms: dict[str, int] = {}
        for stem in (stem for stem in scores if len(stem) > 2 and stem.islower()):
            for ending in PARTS_OF_ENDING:
                for form in with_ending(stem, ending) & scores.keys():
                    if scores[stem] >= 20 or scores[form] < 30:
                        score = self.score_form(form, scores[form], stem, scores[stem], ending)
                        forms[form] = max(score, forms.get(form, LOWEST_PLAIN_SCORE))
        scores.update(forms)

    @functools.cache
    def scored(self, source: str, kind: str) -> list[tuple[str, int]]:
        return [(spelling, self.score(spelling, size, source, kind))
                for spelling, size in read_sizes(self.scowl, source, kind)]

    def spellings(self, variety: str) -> dict[str, int]:
        scores: dict[str, int] = {}
        for source in ("english", *VARIETIES, "variant_1"):
            is_variant = source == "variant_1" and variety == "american"
            most = (100 if source in ("english", variety)
                    else VARIANT_SCORE if is_variant else FOREIGN_SCORE)
            for kind in ("words", "contractions", "upper", "proper-names", "abbreviations"):
                for spelling, score in self.scored(source, kind):
                    scores[spelling] = max(min(score, most),
                                           scores.get(spelling, LOWEST_PLAIN_SCORE))
        for numeral in (self.scowl / "special-roman-numerals.35").read_text().split():
            if len(numeral) > 1:
                scores[numeral] = max(ROMAN_NUMERAL_SCORE, scores.get(numeral, 0))
        self.rescore_forms(scores)
        return scores

    def entries(self) -> dict[str, Entry]:
        """By spelling, so that "Polish" and "polish" are two."""
        scores = {variety: self.spellings(variety) for variety in VARIETIES}
        return {spelling: Entry(spelling, {each: scores[each][spelling] for each in VARIETIES})
                for spelling in scores[VARIETIES[0]]}
