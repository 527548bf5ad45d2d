"""What the tool knows of English words: how familiar they are, their forms, and their kin."""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from enum import Enum
from functools import cache
from typing import NamedTuple

from wordnet import WordNet


class Form(Enum):
    BASE = "base"
    PLURAL = "plural"
    PRESENT = "present"
    PAST = "past"
    PARTICIPLE = "participle"
    GERUND = "gerund"
    COMPARATIVE = "comparative"
    SUPERLATIVE = "superlative"


class Listing(NamedTuple):
    """What the word list says of a word."""
    spelling: str = ""
    score: int = 0
    is_mature: bool = False
    is_british: bool = False
    is_name: bool = False


FORMS = {
    "n": (Form.BASE, Form.PLURAL),
    "v": (Form.BASE, Form.PRESENT, Form.PAST, Form.PARTICIPLE, Form.GERUND),
    "a": (Form.BASE, Form.COMPARATIVE, Form.SUPERLATIVE),
    "r": (Form.BASE,),
}

# WordNet lists these forms without saying which is which: the verb, its past and its participle.
STRONG_VERBS = {verb: (past, rest[0] if rest else past) for verb, past, *rest in (
    row.split("/") for row in """
    be/was/been bear/bore/borne beat/beat/beaten begin/began/begun bend/bent bet/bet bid/bid
    bind/bound bite/bit/bitten bleed/bled blow/blew/blown break/broke/broken breed/bred
    bring/brought build/built burst/burst buy/bought cast/cast catch/caught choose/chose/chosen
    cling/clung come/came/come cost/cost creep/crept cut/cut deal/dealt dig/dug do/did/done
    draw/drew/drawn drink/drank/drunk drive/drove/driven dwell/dwelt eat/ate/eaten fall/fell/fallen
    feed/fed feel/felt fight/fought find/found flee/fled fling/flung fly/flew/flown
    forbid/forbade/forbidden forget/forgot/forgotten forsake/forsook/forsaken freeze/froze/frozen
    get/got give/gave/given go/went/gone grind/ground grow/grew/grown hang/hung have/had hear/heard
    hide/hid/hidden hit/hit hold/held hurt/hurt keep/kept kneel/knelt know/knew/known lay/laid
    lead/led leave/left lend/lent let/let lie/lay/lain light/lit lose/lost make/made mean/meant
    meet/met pay/paid put/put quit/quit read/read rend/rent rid/rid ride/rode/ridden ring/rang/rung
    rise/rose/risen run/ran/run say/said see/saw/seen seek/sought sell/sold send/sent set/set
    sew/sewed/sewn shake/shook/shaken shear/sheared/shorn shed/shed shine/shone shoe/shod shoot/shot
    show/showed/shown shrink/shrank/shrunk shut/shut sing/sang/sung sink/sank/sunk sit/sat
    slay/slew/slain sleep/slept slide/slid sling/slung slink/slunk slit/slit smite/smote/smitten
    sow/sowed/sown speak/spoke/spoken speed/sped spend/spent spin/spun spit/spat split/split
    spread/spread spring/sprang/sprung stand/stood steal/stole/stolen stick/stuck sting/stung
    stink/stank/stunk stride/strode/stridden strike/struck string/strung strive/strove/striven
    swear/swore/sworn sweep/swept swell/swelled/swollen swim/swam/swum swing/swung take/took/taken
    teach/taught tear/tore/torn tell/told think/thought throw/threw/thrown thrust/thrust
    tread/trod/trodden wake/woke/woken wear/wore/worn weave/wove/woven weep/wept win/won wind/wound
    wring/wrung write/wrote/written""".split())}
VERB_PREFIX = re.compile(
    "(?:under|over|inter|broad|fore|for|with|part|mis|out|off|up|un|re|be|in|a)(.+)")
WEAK_VERBS = set("behave belie relay belay bed alight beware".split())

PLURALS = {"person": "people", "foot": "feet", "tooth": "teeth", "child": "children",
           "human": "humans", "shaman": "shamans", "talisman": "talismans", "ottoman": "ottomans",
           "brother": "brothers", "penny": "pennies", "die": "dice", "stomach": "stomachs"}
UNCHANGING = set("""fish sheep deer aircraft craft series species means offspring swine salmon
    trout moose bison cattle people""".split())

DETERMINERS = set("""a an the any some each every no this these those its his her their your our
    one's another such""".split())
PREPOSITIONS = set("""of in on at to for from by with without into onto over under between among
    through throughout about around against along across after before behind below beneath above
    beside beyond during near toward towards upon within via per like than as off up down out
    outside inside""".split())
CONNECTIVES = set("""and or but that which who whom whose where when while if whether because so
    not""".split())
FUNCTION_WORDS = DETERMINERS | PREPOSITIONS | CONNECTIVES | set("""is are was were be been being
    has have had it they them you can may will something someone somebody one oneself very more
    most other""".split())

PREFIXES = set("un re in im ir il dis mis non de en em pre sub a be co ab ex up anti semi".split())
SUFFIXES = set("""s es d ed ing r er ers or est y ly ily ish ful less ness ment al ic ist ism ity
    age ery ous able en n th let ier iest ern ive ion""".split())


def fold(spelling: str) -> str:
    return re.sub("[^A-Z]", "", unicodedata.normalize("NFD", spelling.upper()))


def words_of(text: str) -> list[str]:
    return re.findall("[a-z]+", re.sub(r"(?<=\w)'s\b", "", text.lower()))


def with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search("([sxz]|[cs]h)$", word) else "s")


def with_ending(word: str, ending: str) -> str:
    if ending == "ing":
        return re.sub("(?<=.[^eoy])e$", "", re.sub("ie$", "y", word)) + ending
    return re.sub("(?<=[^aeiou])y$", "i", word.removesuffix("e")) + ending


class English:
    def __init__(self, wordnet: WordNet, listings: dict[str, Listing]) -> None:
        self.wordnet = wordnet
        self.listings = listings
        self.readings: dict[str, set[tuple[str, str, Form]]] = defaultdict(set)
        for lemma, senses in wordnet.senses.items():
            for pos in {sense.synset.pos for sense in senses} if lemma.isalpha() else ():
                for form in FORMS[pos]:
                    if word := self.inflect(lemma, pos, form):
                        self.readings[word].add((lemma, pos, form))

    @cache
    def listing(self, spelling: str) -> Listing:
        return self.listings.get(fold(spelling), Listing())

    def score(self, spelling: str) -> int:
        return self.listing(spelling).score

    def inflect(self, lemma: str, pos: str, form: Form) -> str | None:
        """A verb phrase changes its first word, and a noun phrase its last."""
        if form is Form.BASE:
            return lemma
        if pos == "v":
            verb, space, rest = lemma.partition(" ")
            return None if " and " in lemma else self.conjugate(verb, form) + space + rest
        if pos == "a":
            return self.compare(lemma, form)
        *front, noun = re.split("([ -])", lemma)
        if front and FUNCTION_WORDS & set(words_of(lemma)):
            return None
        plural = self.plural(noun)
        return plural and "".join(front) + plural

    def other_forms(self, lemma: str, pos: str) -> dict[str, Form]:
        """A spelling that is two forms, as WALKED is, counts as the first."""
        forms = {self.inflect(lemma, pos, form): form for form in reversed(FORMS[pos])}
        return {word: form for word, form in forms.items() if word and form is not Form.BASE}

    def plural(self, noun: str) -> str | None:
        if noun in PLURALS:
            return PLURALS[noun]
        if noun in UNCHANGING or not noun.islower() or re.search("([^sui]s|ness)$", noun):
            return None
        if noun.endswith("man"):
            return noun[:-2] + "en"
        forms = self.wordnet.irregular.get((noun, "n"), []) + [with_s(noun)]
        return max((form for form in forms if not form.endswith("ing")), key=self.score)

    def conjugate(self, verb: str, form: Form) -> str:
        if form is Form.PRESENT:
            return {"be": "is", "have": "has"}.get(verb) or self.likeliest(
                verb, "es", verb + "es" if re.search("(do|go)$", verb) else with_s(verb))
        if form is Form.GERUND:
            return self.likeliest(verb, "ing", with_ending(verb, "ing"))
        prefixed = None if verb in STRONG_VERBS or verb in WEAK_VERBS else (
            VERB_PREFIX.fullmatch(verb))
        root = prefixed[1] if prefixed else verb
        if root in STRONG_VERBS:
            return verb.removesuffix(root) + STRONG_VERBS[root][form is Form.PARTICIPLE]
        return self.likeliest(verb, "ed", with_ending(verb, "ed"))

    def likeliest(self, verb: str, ending: str, regular: str) -> str:
        """WordNet's exceptions say which verbs double their last letter."""
        listed = [form for form in self.wordnet.irregular.get((verb, "v"), [])
                  if form.endswith(ending) and form.startswith(verb[:-2])]
        if ending == "ing" and re.fullmatch("[^aeiou]+[aeiou][bdgmnpt]", verb):
            return verb + verb[-1] + ending
        if listed and re.fullmatch("[^aeiou]+[aeiou][^aeiouwxy]", verb):
            return listed[0]
        return max(listed + [regular], key=self.score)

    def compare(self, adjective: str, form: Form) -> str | None:
        """Only where the list has both degrees, since OWNER is not more OWN."""
        doubles = re.fullmatch("[^aeiou]+[aeiou][bdgmnpt]", adjective)
        stem = adjective + adjective[-1] if doubles else adjective
        more, most = with_ending(stem, "er"), with_ending(stem, "est")
        if not (adjective.isalpha() and self.score(more) and self.score(most)):
            return None
        return more if form is Form.COMPARATIVE else most

    def lemmas(self, word: str, pos: str, *forms: Form) -> list[str]:
        return sorted(lemma for lemma, its_pos, form in self.readings.get(word, ())
                      if its_pos == pos and form in forms)

    @cache
    def shares(self, word: str) -> dict[str, float]:
        """How often a word, as it stands, is each part of speech."""
        uses: Counter[str] = Counter()
        for lemma, pos, form in self.readings.get(word, ()):
            if form in (Form.BASE, Form.PLURAL, Form.PRESENT):
                uses[pos] += sum(sense.uses + 1 for sense in self.wordnet.senses[lemma]
                                 if sense.synset.pos == pos)
        return {pos: uses[pos] / max(uses.total(), 1) for pos in FORMS}

    @cache
    def stems(self, word: str) -> frozenset[str]:
        return frozenset({word} | {lemma for lemma, _, _ in self.readings.get(word, ())})

    def shares_a_stem(self, text: str, answer: str) -> bool:
        """A narrower test than are_kin, for clues that were written with the answer in mind."""
        roots = {stem for word in words_of(answer) for stem in self.stems(word)}
        stems = {stem for word in words_of(text) if word not in ("a", "s")
                 for stem in self.stems(word)}
        return any(stem == root or min(len(stem), len(root)) > 3 and (root in stem or stem in root)
                   for stem in stems for root in roots)

    def is_part(self, part: str, whole: str) -> bool:
        """Whether `whole` is made from `part` with an affix or a second word."""
        if len(part) > 3:
            return part in whole or len(part) > 4 and part[-1] in "ey" and part[:-1] in whole
        if len(part) < 3 and part not in ("go", "do", "up", "ox", "ax"):
            return False
        before = whole.removesuffix(part) if whole.endswith(part) else ""
        root = part.rstrip("ey") if whole[2:3] == "i" else part
        after = whole.removeprefix(root) if whole.startswith(root) else ""
        return (before in PREFIXES or after in SUFFIXES or after.removeprefix(part[-1]) in SUFFIXES
                or any(len(rest) > 2 and rest in self.readings for rest in (before, after)))

    @cache
    def parts(self, word: str) -> frozenset[str]:
        """The halves of a compound such as PIGSTY, and the root of one such as REPHRASE."""
        found = set()
        for cut in range(2, len(word) - 2):
            front, back = word[:cut], word[cut:]
            if back in self.wordnet.senses and back not in SUFFIXES and self.score(back) >= 45:
                if cut > 2 and front in self.wordnet.senses and front not in PREFIXES:
                    found |= {front, back}
                elif front in PREFIXES and len(back) > 3:
                    found.add(back)
        return frozenset(found)

    @cache
    def are_kin(self, one: str, other: str) -> bool:
        """Whether one word would give the other away. It errs towards yes."""
        if len(one) > 5 and len(other) > 5 and ("z" in one) != ("z" in other):
            if self.are_kin(one.replace("z", "s"), other.replace("z", "s")):
                return True
        shared = len(os.path.commonprefix([one, other]))
        if shared >= max(4, min(len(one) - 3, len(other) - 3, 6)):
            return True
        return any(self.are_kin_stems(*sorted((a, b), key=len))
                   for a in self.stems(one) for b in self.stems(other))

    def are_kin_stems(self, short: str, long: str) -> bool:
        changes_its_end = len(short) == 4 and short[:3] == long[:3]  # LOSS and LOST
        return (short == long or changes_its_end or self.is_part(short, long)
                or bool(self.parts(short) & self.parts(long))
                or any(len(part) > 4 and part in short for part in self.parts(long))
                or any(len(part) > 4 and part in long for part in self.parts(short)))
