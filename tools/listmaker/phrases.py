"""Chooses, scores and inflects WordNet's phrases, and adds its well-known names."""

import re
from collections.abc import Iterator

import wordnet as wn
from wordnet import Synset, WordNet

from .ngrams import PER_BILLION, Ngrams
from .words import (FOREIGN_SCORE, LOWEST_PLAIN_SCORE, NAME_CURVE, VARIETIES, Entry, along, fold,
                    plural, with_ending)

LONGEST = 21
MOST_MARKS = 5  # spaces, hyphens and so on, which is as many as the image holds

PHRASE_CURVE = ((0, 36), (1, 42), (2, 54), (3, 66), (4, 73), (5, 75))
PROPER_PENALTY = 8
TAGGED_SCORE, IDIOM_SCORE, UNMET_SCORE = 45, 32, 22
SET_BOND, WEAK_BOND_PENALTY = 2, 12
LOOSE_SCORE = 42
KNOWN_WORD, WELL_KNOWN_NAME = 45, 2.5
FORM_PENALTY, UNMET_FORM_PENALTY, UNMET_FORM_SCORE = 8, 16, 38
DULL_PENALTY, WELL_KNOWN_PHRASE = 9, 2.7

COUNTABLE = (wn.ANIMAL, wn.ARTIFACT, wn.PERSON, wn.PLANT)
TECHNICAL = (wn.BODY, wn.PROCESS, wn.STATE, wn.SUBSTANCE)
JUNK = re.compile("(sub|super)?(genus|family|order|class|phylum|division|kingdom|tribe) [A-Z]"
                  "|capital of |President |atomic number ")
# Not quite phrases: "two-year", "stay at".
LOOSE = re.compile("^(one|two|three|four|five|six|seven|eight|nine|ten|[a-z]{3,5}ty)-|^be "
                   "| (at|with|to|for|of|from|into|upon|as|against)$")
ADVERBS = (" up", " down", " out", " off", " away", " back", " over", " in", " on")
PARTICLES = set("""about across after against ahead along apart around aside at away back by down
    for forth forward from in into of off on onto out over round through to together under up upon
    with""".split())
ARTICLES = {"a", "an", "the", "it", "one's"}


def words_of(phrase: str) -> list[str]:
    return re.split("[ -]", phrase)


class PhraseScorer:
    def __init__(self, words: dict[str, Entry], wordnet: WordNet, ngrams: Ngrams) -> None:
        self.words, self.wordnet, self.ngrams = words, wordnet, ngrams

    def zipf(self, phrase: str) -> float:
        return max(map(self.ngrams.zipf, (words_of(phrase.lower()), phrase.lower().split())))

    def familiarity(self, word: str) -> int:
        entry = self.words.get(word.removesuffix("'s"))
        return entry.best if entry else 0

    def bond(self, phrase: str) -> float:
        """The logarithm of how much more often its words meet than chance would have them."""
        alone = [self.ngrams.word_zipf(word) for word in words_of(phrase.lower())]
        joints = len(alone) - 1
        return (self.zipf(phrase) - sum(alone)) / joints + PER_BILLION

    def score_met(self, phrase: str, part: str, uses: int) -> int:
        """Words that meet by chance, as in "spend all", say little for the phrase."""
        score = along(PHRASE_CURVE, self.zipf(phrase))
        is_set = uses > 1 or part == "v" and phrase.endswith(ADVERBS)
        weakness = max(SET_BOND - self.bond(phrase) - (1.5 if is_set else 0), 0)
        score -= round(min(weakness, 2) * WEAK_BOND_PENALTY)
        if not phrase.islower():
            return score - PROPER_PENALTY
        return min(score, LOOSE_SCORE) if LOOSE.search(phrase) else score

    def faults(self, phrase: str, synset: Synset) -> int:
        """What an editor holds against a noun phrase that is not on everyone's lips."""
        zipf = self.zipf(phrase)
        if synset.pos != "n" or zipf >= WELL_KNOWN_PHRASE:
            return 0
        words = words_of(phrase)
        is_technical = synset.subject in TECHNICAL or bool(synset.related(wn.TOPIC))
        is_lesser_name = any(self.zipf(other) > zipf for other in synset.lemmas if " " in other)
        is_official = len(fold(phrase)) > 6.5 * len(words)  # long words: "advisory service"
        return is_technical + is_lesser_name + is_official

    def score(self, phrase: str, synset: Synset) -> int:
        """0 for one that is not worth having."""
        part, zipf = synset.pos, self.zipf(phrase)
        uses = self.wordnet.uses(phrase.lower(), part)
        is_species = synset.subject in (wn.ANIMAL, wn.PLANT)
        if JUNK.match(phrase) or is_species and (zipf == 0 or zipf < 2 and not phrase.islower()):
            return 0
        if zipf > 0:
            penalty = DULL_PENALTY * self.faults(phrase, synset)
            return max(self.score_met(phrase, part, uses) - penalty, LOWEST_PLAIN_SCORE)
        words = words_of(phrase)
        if not phrase.islower() or min(map(self.familiarity, words)) < KNOWN_WORD:
            return 0
        if uses > 1:
            return TAGGED_SCORE
        return IDIOM_SCORE if uses or part != "n" else UNMET_SCORE if len(words) == 2 else 0

    def verb_forms(self, verb: str) -> set[str]:
        forms = set(self.wordnet.irregular[verb, "v"])
        if not any(form.endswith("ing") for form in forms):
            forms.add(re.sub("(?<=[^eoy])e$", "", verb) + "ing")
        if all(form.endswith("ing") for form in forms):
            forms |= with_ending(verb, "ed") - {verb + verb[-1] + "ed"}
        if "has" not in forms:
            forms.add(verb + "es" if verb in ("go", "do") else plural(verb))
        return {form for form in forms if self.familiarity(form) >= KNOWN_WORD}

    def forms(self, phrase: str, synset: Synset) -> Iterator[str]:
        """Only where it is plain which word takes the ending."""
        first, *rest = phrase.split()
        if not rest or not phrase.islower() or {"and", "or"} & set(rest):
            return
        if synset.pos == "v" and first != "be" and self.wordnet.meanings(first, "v"):
            for form in sorted(self.verb_forms(first)):
                inflected = " ".join([form, *rest])
                if rest[0] in PARTICLES | ARTICLES or self.zipf(inflected):
                    yield inflected
        elif synset.pos == "n" and not (PARTICLES | ARTICLES) & {first, *rest}:
            head = rest[-1]
            many = (self.wordnet.irregular[head, "n"] or [re.sub("mans$", "men", plural(head))])[0]
            inflected = phrase.removesuffix(head) + many
            is_counted = synset.subject in COUNTABLE and self.zipf(many) > self.zipf(head) - 0.8
            if self.familiarity(many) >= KNOWN_WORD and (is_counted or self.zipf(inflected)):
                yield inflected

    def entry(self, phrase: str, score: int) -> Entry:
        """A phrase is as foreign to a variety as any of its words."""
        scores = dict.fromkeys(VARIETIES, score)
        for word in filter(None, map(self.words.get, words_of(phrase))):
            for variety in VARIETIES:
                if word.scores[variety] <= FOREIGN_SCORE < word.best:
                    scores[variety] = min(score, FOREIGN_SCORE)
        return Entry(phrase, scores)

    def scored(self, lemma: str, synset: Synset) -> Iterator[tuple[str, int]]:
        if len(words_of(lemma)) == 1:
            is_name = lemma.istitle() and lemma.isalpha() and bool(synset.related(wn.INSTANCE_OF))
            if is_name and lemma not in self.words and self.zipf(lemma) >= WELL_KNOWN_NAME:
                yield lemma, along(NAME_CURVE, self.zipf(lemma))
            return
        score = self.score(lemma, synset)
        yield lemma, score
        for form in self.forms(lemma, synset) if score >= KNOWN_WORD else ():
            zipf = self.zipf(form)
            yield form, (min(score, along(PHRASE_CURVE, zipf)) - FORM_PENALTY if zipf
                         else min(score - UNMET_FORM_PENALTY, UNMET_FORM_SCORE))

    def entries(self) -> Iterator[tuple[Entry, str]]:
        """Each with the lemma of which it is a form. A phrase comes once for each sense."""
        for synset in self.wordnet.synsets:
            for lemma in synset.lemmas:
                if not re.fullmatch("[A-Za-z]+(('|[ -]|[.'] )[A-Za-z]+)*", lemma):
                    continue
                for phrase, score in self.scored(lemma, synset):
                    letters = len(fold(phrase))
                    if score and 3 <= letters <= LONGEST and len(phrase) <= letters + MOST_MARKS:
                        yield self.entry(phrase, score), lemma.lower()
