"""Writes the clues of each word, and judges how hard each is."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

import wordnet as wn
from cluemaker.english import FORMS, FUNCTION_WORDS, English, Form, fold, words_of
from cluemaker.glosses import LIVING, Definition, Editor, content_words
from wordnet import Sense, Synset

EASY, MEDIUM, HARD, EXPERT, EXTREME, TOO_HARD = range(6)

# The least score in the word list, and the least share of a word's use, for each level.
LEAST_SCORES = (64, 55, 48, 38, 26)
LEAST_SHARES = (0.55, 0.3, 0.12, 0.06, 0.03)
COARSE_SCORE = 1

# Roughly how much of a word's use each form has, against its base form.
FORM_SHARES = {Form.BASE: 1.0, Form.PLURAL: 0.5, Form.PRESENT: 0.2, Form.PAST: 0.7,
               Form.PARTICIPLE: 0.4, Form.GERUND: 0.4, Form.COMPARATIVE: 0.1,
               Form.SUPERLATIVE: 0.1}
DEGREES = (Form.COMPARATIVE, Form.SUPERLATIVE)
KINDS = LIVING | {wn.ARTIFACT, wn.FOOD, wn.OBJECT}  # that come in well-known kinds
CONCRETE = KINDS | {wn.BODY}

OFFENSIVE_USAGES = {"ethnic slur", "obscenity", "disparagement"}
OFFENSIVE = re.compile(r"""\b(offensive (term|name|word|slang)|derogatory|disparaging|slur|
    pejorative|vulgar (slang|term)|obscen|sex(?!t)|homosex|lesbian|erotic|intercourse|genital|
    copulat|masturbat|prostitut|promiscu|lewd|lustful|lascivious|effemina|negro|retard|subnormal|
    mentally deficient|insane|lunatic|cripple|deformed|uncivilized|savage|primitive people|
    dark-skinned|(black|white|colored) (person|people|man|woman|race)|caucasoid|mongoloid|
    gyps(y|ies)|
    (unattractive|ugly|unpleasant|attractive|fat|old|young|loose|immoral|spiteful|malicious|
    ill-tempered|untidy|dirty|foolish|scolding|nagging|seductive)( \w+){0,3} (wom[ae]n|girl)|
    illegitimate|out of wedlock|feces|fecal|excrement|urin|anus|defecat|breasts|buttocks|rape\b|
    suicide|kill oneself|nazi|terroris|heroin\b|cocaine|marijuana|street name|slave|torture|
    jews?\b|heathen|oriental|eskimo|menstrua|testic|semen\b|vomit|
    toilet|blacks\b|race of|indians\b|deaf\b|gay\b|primitive in|stupid|demented|or mad\b|rich man|
    (pretty|aggressive|unmarried|tempered) (wom[ae]n|girl)|boyish|staid|refinement|
    advantage of women|cohabit|own wife)""".replace("\n    ", ""), re.I)

# Each of these words is familiar, but together they are how only a dictionary talks.
STILTED = re.compile(r"""\b(extremit|superior|inferior|property|attribute|entit(y|ies)|instance of|
    characteri[sz]ed|collectively|constitut|manifest|disposed|disposition|pertaining|denoting|
    consisting|comprising|regarded as|considered as|cognit|artifact|organism|phenomen|stimul[ui]|
    relative to|with respect to|state of being|quality of|cause to be|anything|intermediate|
    \w+ or \w+ or \w+ or)""".replace("\n    ", ""))
SURE_USES = 3  # fewer tagged uses than this may be chance
LONGEST_HOMONYM = 7  # the senses of a longer word are nearly always akin


class Clue(NamedTuple):
    level: int
    weight: int
    text: str
    spelling: str  # of the answer, in this sense
    is_model_written: bool = False


class Reading(NamedTuple):
    """One thing that an answer may be: a form of a word, in one of its senses."""
    sense: Sense
    form: Form
    spelling: str
    strength: float


def level_of(value: float, least: tuple[float, ...]) -> int:
    return sum(value < bound for bound in least)


def is_name(sense: Sense) -> bool:
    return not sense.lemma.islower()


def is_abbreviation(sense: Sense) -> bool:
    lemma = sense.lemma
    is_month = sense.synset.subject == wn.TIME and lemma.istitle() and any(
        other.lemma.startswith(lemma) and other is not sense for other in sense.synset.senses)
    has_marks = " " not in lemma and ("." in lemma or lemma.isupper())
    return is_month or has_marks or not re.search("[aeiouy]", lemma.lower())


class Writer:
    def __init__(self, english: English) -> None:
        self.english = english
        self.editor = Editor(english)
        self.readings: dict[str, list[Reading]] = defaultdict(list)
        self.phrases: dict[str, list[Sense]] = defaultdict(list)  # by each of their words
        for senses in english.wordnet.senses.values():
            for sense in senses:
                self.add_readings(sense)
        for readings in self.readings.values():
            readings.sort(key=lambda reading: -reading.strength)

    # ---- How familiar a sense is ----

    def add_readings(self, sense: Sense) -> None:
        if re.search(r"[^A-Za-z '.-]", sense.lemma):
            return
        pos, seen = sense.synset.pos, set()
        for form in FORMS[pos]:
            spelling = self.english.inflect(sense.lemma, pos, form)
            if spelling and spelling not in seen and self.english.score(spelling):
                strength = self.strength(sense) * FORM_SHARES[form]
                if spelling.lower() != self.english.listing(spelling).spelling:
                    strength /= 2
                self.readings[fold(spelling)].append(Reading(sense, form, spelling, strength))
            seen.add(spelling)
        if pos == "n" and sense.lemma.count(" ") == 1 and sense.rank == 0:
            for word in sense.lemma.split():
                self.phrases[fold(word)].append(sense)

    def strength(self, sense: Sense) -> float:
        """Its tagged uses. Most senses have none, and then lesser signs decide."""
        synset = sense.synset
        guess: float = 1.5 / (1 + sense.rank) ** 1.3
        if any(sense.lemma in lemma.split() for lemma in synset.lemmas if " " in lemma):
            guess *= 1.5  # "manta ray" vouches for that MANTA
        if synset.usages & {"archaism", "trade name", "slang"} or synset.related(wn.REGION):
            guess /= 3
        if synset.related(wn.TOPIC):
            guess /= 1.5
        if is_name(sense):
            guess /= 3
        elif synset.pos == "n" and synset.subject in CONCRETE and sense is synset.senses[0]:
            guess *= 1.5
        if synset.pos == "v":
            used = self.english.score(self.english.conjugate(sense.lemma.split()[0], Form.PAST))
            guess /= 1.3 if used >= self.english.score(sense.lemma) - 12 else 5
        if sense is not synset.senses[0] and sense.lemma.lower()[:-1] not in synset.gloss:
            guess /= 1.5
        if not sense.uses and synset.senses[0].uses > 20:
            guess /= 3  # a nickname of a common word, as MITT is of "hand"
        return (sense.uses + guess) / (4 if self.is_figurative(sense) else 1)

    def is_figurative(self, sense: Sense) -> bool:
        """Whether it calls a person by the name of an animal or a thing, as in TIGER."""
        return sense.synset.subject == wn.PERSON and not is_name(sense) and any(
            other.synset.subject in LIVING | {wn.FOOD} and other is other.synset.senses[0]
            and other.rank < 3 for other in self.english.wordnet.senses[sense.lemma])

    def are_akin(self, one: Synset, other: Synset) -> bool:
        def near(synset: Synset) -> set[Synset]:
            return {synset, *synset.related(wn.DERIVED, wn.HYPERNYM, wn.SIMILAR)}

        def telling_words(synset: Synset) -> set[str]:
            return {word[:5] for word in words_of(synset.definition) if word not in FUNCTION_WORDS}
        return bool(near(one) & near(other) or telling_words(one) & telling_words(other))

    def is_guess(self, reading: Reading) -> bool:
        """Whether a quite different sense may as well be the familiar one, as with LAGER."""
        sense = reading.sense
        if sense.uses >= SURE_USES or len(sense.lemma) > LONGEST_HOMONYM or is_name(sense):
            return False
        rivals = [other.sense for other in self.readings[fold(reading.spelling)][:4]
                  if not is_name(other.sense)
                  and not self.are_akin(sense.synset, other.sense.synset)]
        return len(rivals) > (sense.uses > 1)

    @cache
    def sense_level(self, reading: Reading) -> int:
        sense = reading.sense
        best = self.readings[fold(reading.spelling)][0]
        level = level_of(reading.strength / best.strength, LEAST_SHARES)
        if sense.uses >= 8:
            level = min(level, MEDIUM if sense.rank == 0 else HARD)
        if sense.synset.subject == wn.FOOD and best.sense.synset.subject == wn.PLANT:
            level = min(level, sense.rank // 2)  # a BANANA is not first of all a tree
        if self.is_figurative(sense) and re.search("wom[ae]n|girl", sense.synset.gloss):
            return TOO_HARD
        is_bent_phrase = " " in sense.lemma and reading.form in (Form.PRESENT, Form.GERUND)
        if sense.rank > 2 or is_bent_phrase or "archaism" in sense.synset.usages:
            level = max(level, HARD)
        if sense.uses < SURE_USES and reading is not best:
            level = max(level + 1, HARD if sense.rank > 0 or not sense.uses else MEDIUM)
        if reading.form is Form.PLURAL and sense.synset.subject == wn.FEELING:
            level += 2  # ANGERS is a verb
        if self.is_guess(reading) or sense.rank > 0 and level > EASY and sense.uses < 8:
            level = max(level, HARD)
        if self.english.listing(reading.spelling).is_name and not is_name(sense) and not sense.uses:
            level = max(level, EXPERT)  # ALEXANDER is no herb to most people
        level = min(level, TOO_HARD)
        if is_abbreviation(sense):
            return max(level, HARD if sense.uses else EXPERT)
        if sense.synset.related(wn.INSTANCE_OF) and sense.uses < 2:
            is_capital = re.search(r"\b(capital|country|republic|state in)\b", sense.synset.gloss)
            return max(level, MEDIUM if is_capital else EXPERT)
        return level

    @cache
    def main_sense_level(self, sense: Sense) -> int:
        """How readily a word in a clue brings this sense to mind."""
        readings = self.readings.get(fold(sense.lemma), [])
        own = [reading for reading in readings if reading.sense is sense]
        if not own or is_abbreviation(sense):
            return TOO_HARD
        # The order of senses with no tagged uses says little.
        is_main = own[0] is readings[0] and (sense.uses > 0 or len(readings) < 4)
        return max(self.sense_level(own[0]) + (not is_main), self.word_level(sense.lemma))

    def word_level(self, spelling: str) -> int:
        return level_of(self.english.score(spelling), LEAST_SCORES)

    @cache
    def wording_level(self, text: str) -> int:
        """A clue is no easier than a step below its rarest word."""
        words = [word for word in re.findall(r"\b[a-z]{3,}\b", text) if word not in FUNCTION_WORDS]
        if any(self.english.score(word) <= COARSE_SCORE for word in words):
            return TOO_HARD
        if any(self.english.listing(word).is_british for word in words):
            return TOO_HARD
        least = HARD if STILTED.search(text) else EASY
        return max([least, *(self.word_level(word) - 1 for word in words)])

    def is_loose(self, word: str) -> bool:
        """A word of many senses is hard to pin down."""
        return len(self.readings.get(fold(word), ())) > 12

    def is_unfit(self, text: str, answer: str) -> bool:
        """Only a mature answer may have a mature word in its clue."""
        listing = self.english.listing
        return bool(OFFENSIVE.search(text)) or not listing(answer).is_mature and any(
            listing(word).is_mature for word in words_of(text))

    @cache
    def is_offensive(self, synset: Synset) -> bool:
        return bool(synset.usages & OFFENSIVE_USAGES
                    or OFFENSIVE.search(synset.definition))

    # ---- Giving the answer away ----

    def gives_away(self, text: str, answer: str, roots: set[str]) -> bool:
        words = words_of(text)
        if roots & set(words) or len(answer) > 4 and answer in fold(text):
            return True
        if any(word.startswith(answer.lower()) for word in words):
            return True
        able = re.fullmatch("(?:i[lmnr]|un)?(.{3,})[ai]ble", answer.lower())  # INCURABLE: cured
        if able and any(word.startswith(able[1]) for word in words):
            return True
        if len(words) == 1 and answer.startswith(fold(text)):
            return True
        if any(fold(a + b) == answer for a, b in zip(words, words[1:])):
            return True
        return any(self.english.are_kin(word, root) for word in words for root in roots
                   if word not in FUNCTION_WORDS and root not in FUNCTION_WORDS
                   or len(word) > 3 and len(root) > 3 or word in ("up", "out", "off"))

    def roots_of(self, reading: Reading) -> set[str]:
        sense = reading.sense
        roots = {*words_of(f"{sense.lemma} {reading.spelling} {fold(reading.spelling)}")}
        for kin in sense.related(wn.DERIVED, wn.PERTAINS):
            if kin.lemma[0].lower() == sense.lemma[0].lower() and " " not in kin.lemma:
                roots.add(kin.lemma.lower())
        for other in sense.synset.senses if is_abbreviation(sense) else ():
            if other.lemma[0].lower() == sense.lemma[0].lower():
                roots |= set(words_of(other.lemma)) - FUNCTION_WORDS
        return roots

    # ---- The kinds of clue. Each gives a level, a weight and a text. ----

    @cache
    def definitions_of(self, synset: Synset) -> list[list[Definition]]:
        return list(self.editor.definitions(synset))

    def definitions(self, reading: Reading, roots: set[str]) -> Iterator[tuple[int, int, str]]:
        synset = reading.sense.synset
        for number, cuts in enumerate(self.definitions_of(synset)):
            for cut in cuts:
                text = self.editor.agree(cut, synset.pos, reading.form) if cut.text else None
                if not text or self.gives_away(text, fold(reading.spelling), roots):
                    continue
                is_vague = cut.is_cut and content_words(text) < 4 or (
                    text.startswith("not ") and text.count(" ") == 1 and synset.pos == "a"
                    and not reading.sense.related(wn.ANTONYM))
                flaws = [len(text) > 40, len(text) > 52, len(text) > 62, cut.is_cut, is_vague,
                         number > 0, text.count(" or ") > 1, text.count(" or ") > 2,
                         self.is_loose(reading.spelling)]
                yield HARD if is_vague else int(cut.is_cut), 7 - sum(flaws), text + cut.field
                break

    def in_form(self, sense: Sense, form: Form) -> str | None:
        if form in DEGREES:
            return self.editor.compare(sense.lemma, form)
        text = self.english.inflect(sense.lemma, sense.synset.pos, form)
        is_checked = text and form is not Form.BASE and " " not in text
        return None if is_checked and self.word_level(text or "") > HARD else text

    def familiar(self, senses: list[Sense], reading: Reading, roots: set[str],
                 hardest: int) -> list[tuple[int, str]]:
        """Those that may stand in its clue, in its form, and the best known first."""
        found = []
        for sense in sorted(senses, key=lambda sense: -sense.uses):
            level = self.main_sense_level(sense)
            text = self.in_form(sense, reading.form) if level <= hardest else None
            if text and not self.gives_away(text, fold(reading.spelling), roots):
                found.append((level, text))
        return sorted(found, key=lambda pair: pair[0])

    def synonyms(self, reading: Reading, roots: set[str]) -> Iterator[tuple[int, int, str]]:
        sense, own_level = reading.sense, self.sense_level(reading)
        others = [other for other in sense.synset.senses
                  if self.main_sense_level(other) <= MEDIUM and not is_name(other)
                  and not looks_alike(other.lemma, sense.lemma)]
        found = [] if is_name(sense) else self.familiar(others, reading, roots, MEDIUM)
        unlike = [text for _, text in found[1:] if not looks_alike(text, found[0][1])
                  and not set(text.split()) & set(found[0][1].split())]
        if unlike and reading.form not in DEGREES and EASY in (found[0][0], own_level):
            yield found[0][0], 7, f"{found[0][1]} or {unlike[0]}"
        # A lone synonym is fair only if both words are in a well-known sense.
        for level, text in found[:2]:
            doubts = bool(unlike) + 2 * self.is_loose(text) + (" " in sense.lemma)
            doubts += 2 * (len(sense.synset.senses) > 4)  # a crowd of words is only loosely alike
            yield level + own_level + doubts, 6 - level, text

    def opposites(self, reading: Reading, roots: set[str]) -> Iterator[tuple[int, int, str]]:
        sense = reading.sense
        if sense.rank == 0 and sense.synset.pos in "ar" and reading.form is Form.BASE:
            others = sense.related(wn.ANTONYM)
            for level, text in self.familiar(others, reading, roots, EASY)[:len(others) == 1]:
                yield level, 5, f"opposite of {text}"

    def examples(self, reading: Reading, roots: set[str]) -> Iterator[tuple[int, int, str]]:
        synset = reading.sense.synset
        if synset.subject not in KINDS or reading.sense is not synset.senses[0]:
            return
        kinds = [kind.senses[0] for kind in synset.related(wn.HYPONYM, wn.INSTANCE)
                 if not self.is_offensive(kind) and kind.senses[0].uses > 0
                 and " " not in kind.senses[0].lemma]
        found = [text for _, text in self.familiar(kinds, reading, roots, EASY)]
        if len(found) > 1:
            joint = " or " if reading.form is Form.BASE else " and "
            yield MEDIUM, 5, joint.join(found[:2]) + ", e.g."
        elif found and reading.form is Form.BASE:
            yield HARD, 3, f"{found[0]}, for one"

    def classes(self, reading: Reading, roots: set[str]) -> Iterator[tuple[int, int, str]]:
        """Says "kind of fish", as a quick crossword does, where no definition will serve."""
        synset = reading.sense.synset
        if synset.subject not in LIVING | {wn.FOOD} or any(self.definitions(reading, roots)):
            return
        parents = [parent.senses[0] for parent in synset.related(wn.HYPERNYM)
                   if parent.subject == synset.subject and len(parent.related(wn.HYPONYM)) < 40]
        for level, text in self.familiar(parents, reading._replace(form=Form.BASE), roots, MEDIUM):
            yield level + 1, 4, f"{'kind' if reading.form is Form.BASE else 'kinds'} of {text}"

    def manners(self, reading: Reading, roots: set[str]) -> Iterator[tuple[int, int, str]]:
        """WordNet defines most adverbs by their own adjectives, whose synonyms serve instead."""
        for adjective in reading.sense.related(wn.PERTAINS):
            if reading.sense.synset.pos == "r" and "manner" in reading.sense.synset.definition:
                for level, text in self.familiar(adjective.synset.senses, reading, roots, EASY)[:1]:
                    yield level, 4, f"in {'an' if text[0] in 'aeiou' else 'a'} {text} way"

    def blanks(self, answer: str) -> Iterator[Clue]:
        """A familiar phrase without the answer, and a hint at the phrase."""
        for phrase in self.phrases.get(answer, []) if 3 <= len(answer) <= 6 else ():
            level = max(self.word_level(phrase.lemma), MEDIUM)
            if level > HARD or self.is_offensive(phrase.synset) or is_name(phrase):
                continue
            shown = " ".join("___" if fold(word) == answer else word
                             for word in phrase.lemma.split())
            reading = Reading(phrase, Form.BASE, phrase.lemma, 0)
            for _, weight, hint in self.definitions(reading, set(words_of(phrase.lemma))):
                text = f"{shown} ({hint})"
                if (weight == 7 and shown.count("___") == 1 and content_words(hint) > 1
                        and not self.is_unfit(text, answer)
                        and not self.gives_away(text, answer, {answer.lower()})):
                    yield Clue(max(level, self.wording_level(hint)), 3, text, answer)

    def dress(self, text: str, reading: Reading) -> str:
        """Says what a solver must be told: that it is short for something, slang, or a surname."""
        sense, synset = reading.sense, reading.sense.synset
        if is_abbreviation(sense):
            return text + ": Abbr."
        if synset.subject == wn.PERSON and synset.related(wn.INSTANCE_OF) and (
                re.search(r"\d{3}", synset.gloss)):
            names = [other.lemma for other in synset.senses
                     if other.lemma.endswith(" " + sense.lemma)]
            if names:
                return f"{min(names, key=len).removesuffix(sense.lemma)}___, {text}"
        if "slang" in synset.usages or synset.gloss.startswith(("(informal", "(slang")):
            return text + ", informally"
        return text

    def clues(self, answer: str, is_wary: bool) -> Iterator[Clue]:
        """If wary, it takes any sense for a hard one unless it is surely the main one."""
        floor = self.word_level(answer)
        if self.english.listing(answer).is_mature:
            floor = max(floor, HARD)  # so that an everyday puzzle is not a grim one
        for reading in self.readings.get(answer, [])[:8] if floor < TOO_HARD else ():
            level = self.sense_level(reading)
            if is_wary and (level > EASY or reading.sense.uses < SURE_USES):
                level = max(level, HARD if reading.sense.uses else EXPERT)
            if level == TOO_HARD or self.is_offensive(reading.sense.synset):
                continue
            roots = self.roots_of(reading)
            kinds = (self.definitions, self.synonyms, self.opposites, self.examples, self.classes,
                     self.manners)
            for kind in kinds:
                for own_level, weight, bare in kind(reading, roots):
                    text = self.dress(bare, reading)
                    wording = self.wording_level(bare)
                    if not self.is_unfit(text, answer) and not roots & set(words_of(text)):
                        yield Clue(max(floor, level, own_level, wording),
                                   max(weight - level - max(wording, 0), 1), text, reading.spelling)
        for clue in sorted(self.blanks(answer))[:1]:
            yield clue._replace(level=max(clue.level, floor))


@cache
def looks_alike(one: str, other: str) -> bool:
    """Whether they may be two spellings of a word, such as GREY and GRAY."""
    def outline(word: str) -> str:
        return re.sub(r"(.)\1|[AEIOUYH]", r"\1", fold(word).translate(str.maketrans("KQZ", "CCS")))
    return outline(one) == outline(other) or SequenceMatcher(None, one, other).ratio() > 0.7
