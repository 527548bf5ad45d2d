"""Cuts a gloss down to a clue, and makes it agree with a form of its word."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cluemaker.english import (DETERMINERS, FUNCTION_WORDS, PREPOSITIONS, UNCHANGING, English,
                               Form, words_of)
from wordnet import ANIMAL, PLANT, Synset

LONGEST = 72
LIVING = {ANIMAL, PLANT}

FIELDS = """law|music|baseball|golf|tennis|chess|sports|football|cricket|mathematics|physics|
    chemistry|biology|botany|anatomy|grammar|geometry|astronomy|medicine|geology|economics|
    Hinduism|Buddhism|Judaism|Islam|folklore|heraldry|architecture|[A-Z][a-z]+ mythology"""
FIELD = re.compile(r"\((" + re.sub(r"\n *", "", FIELDS) + r")\)")
ASIDE = re.compile(r"(as|especially|usually|often|e\.g|i\.e|of|or|and|in|used|with|esp|such|for|"
                   r"by|on|from|to|also|sometimes|typically|informal|literally)\b")
TAIL = re.compile(r",? (especially|esp\.|usually|typically|often|such as|e\.g\.|i\.e\.|for example|"
                  r"particularly|including|sometimes|as distinguished|as opposed|as contrasted|"
                  r"as in|as by|as of|as for|so as|but)(?!\w).*|(:| --| - ).*")
TAXON = re.compile(r" (of|in|belonging to|constituting|comprising) (the |several |various )?"
                   r"(\w+ )?(sub|super)?(genus|genera|family|families|order|class|phylum) "
                   r"[A-Z]\w+(,? (and |or )?[A-Z]\w+)*")
SEVERAL = re.compile(r"(any|one|either|each) of (the )?(a (large )?(number|group|class|variety|"
                     r"family|series) of |(several|various|numerous|many|two|a pair of|certain)"
                     r"( \w+ of(?= ))? )")
CLAUSE = re.compile(r",? (?=(that|which|who|whose|where|when|while|having|with|used|consisting|"
                    r"characterized|containing|made|found|native|widely|noted|known|in which|"
                    r"in order|resembling|bearing|and (is|has|having|used)|cultivated|grown|"
                    r"valued|living|feeding|designed|intended|obtained|formed|produced)\b)")
# The notes that follow a definition, and the definitions that are about the word itself.
REMARK = re.compile(r"(used|usually|often|especially|also|see|compare|sometimes|not used|as in|"
                    r"originally|formerly|now|e\.g|and|or|but|it|this|they|he|she|some|said)\b")
UNUSABLE = re.compile(r"""[`"()\[\]=/?!]|\b(type|family|order) [A-Z]|\b(etc|genus|genera|suborder|
    subfamily|terms?|names? for|the word|used (by|of|to refer|in exclamations)|trade ?names?|
    trademark|combining form|intensifier|intensive|plural|abbreviation|comparative|superlative|
    s\.th|s\.o|quantifier|classifications?|specified|respectively|abstract|
    a certain|particular (way|manner|state|kind))\b""".replace("\n    ", ""))
REWORDINGS = [(re.compile(pattern), text) for pattern, text in (
    (r"^(of|characteristic of|being)(,? (or )?(relating to|pertaining to|being|characteristic of|"
     r"involving|concerning|concerned with|containing|resembling|associated with|befitting|"
     r"belonging to|constituting))+ ", "relating to "),
    (r"^(relating|pertaining) to( or (being|characteristic of|involving|concerned with))+ ",
     "relating to "),
    (r"^(having|showing|characterized by|marked by)( or (showing|marked by|characterized by|"
     r"expressing|exhibiting|revealing|displaying|indicating))+ ", r"\1 "),
    (r"^being (?=(one|two|three|four|five|six|seven|eight|nine|ten|neither)\b)", ""),
    (r"\bUnited States\b", "US"), (r"\bas if by or ", ""), (r" or as if (by|with|in)\b", ""),
    (r"^the (act|process|quality|state|condition|activity|property) or \w+ of", r"the \1 of"),
    (r"\b(somebody or something|something or (somebody|someone)|someone or something)\b",
     "something"),
    (r"^((an?|the) )?(person|individual) who\b", "someone who"),
    (r"^(an? )?(general|generic|informal) terms? for ", ""),
    (r" +,", ","), (r"  +", " "))]
PRONOUNS = {"someone": "people", "somebody": "people", "one": "those", "anyone": "people",
            "something": "things", "anything": "things"}
RELATIVES = ("who", "that", "which")
# After "the", most nouns are not the kind of thing that there can be several of.
COUNTABLE = set("""part person head leader piece place sound point side time period area member
    line amount unit room day end top edge joint bone organ fruit seed official""".split())
ABSTRACT = set("act state quality property condition process activity".split())
MODALS = set("can may cannot must will might could".split())


class Definition(NamedTuple):
    text: str
    is_cut: bool  # it has lost a clause, and may be vague
    is_plural: bool  # as in "any of several birds"
    field: str  # such as ", in golf"


def without_brackets(text: str, pos: str) -> str:
    """A verb's brackets may hold its object: "remove (a cork) from"."""
    def replace(found: re.Match[str]) -> str:
        before = text[:found.start()].split()
        follows_verb = len(before) == 1 or bool(before) and (
            before[-1] in PREPOSITIONS or before[-2] == "or" and len(before) == 3)
        is_object = (pos == "v" and follows_verb and not ASIDE.match(found[1])
                     and len(found[1].split()) <= 3 and "," not in found[1])
        return found[1] if is_object else ""
    return re.sub(r"\(([^()]*)\)", replace, text)


def content_words(text: str) -> int:
    return sum(word not in FUNCTION_WORDS for word in words_of(text.replace("-", "")))


class Editor:
    def __init__(self, english: English) -> None:
        self.english = english

    # ---- Shortening ----

    def definitions(self, synset: Synset) -> Iterator[list[Definition]]:
        """For each of the gloss's definitions, the ways to shorten it, longest first."""
        field = FIELD.match(synset.gloss)
        parts = without_brackets(synset.definition, synset.pos).split(";")
        for number, part in enumerate(parts[:1 if synset.pos == "n" else 3]):
            text = TAXON.sub("", part.strip(" ,."))
            if REMARK.match(text) and (number > 0 or synset.pos != "a" or text.startswith("used")):
                return
            for pattern, replacement in REWORDINGS:
                text = pattern.sub(replacement, text)
            several = SEVERAL.match(text)
            text = text[several.end():] if several else text
            text = text.removeprefix("to ") if synset.pos == "v" else text
            text = re.sub("^(usually|often|chiefly|mostly|typically) ", "", text)
            words = text.split() or ["of"]
            if synset.pos == "n" and words[0] in PREPOSITIONS | {"made", "native", "having"}:
                return
            is_plural = bool(several) or synset.subject in LIVING and (
                self.head_of(words, Form.PLURAL) is not None
                and self.head_of(words, Form.BASE) is None)
            is_told = not field or re.search(rf"{field[1][:5]}|legal|court|judg", text)
            yield [Definition(cut, is_cut, is_plural, f", in {field[1]}" if field and not is_told
                              else "")
                   for cut, is_cut in self.cuts(text, synset.pos) if not UNUSABLE.search(cut)]

    def cuts(self, text: str, pos: str) -> Iterator[tuple[str, bool]]:
        short = TAIL.sub("", text)
        if short == text and len(text) <= LONGEST:
            yield text, False
        elif len(short) <= LONGEST and self.stands_alone(short, pos, 2):
            yield short, content_words(short) < 3
        for clause in reversed(list(CLAUSE.finditer(short))):
            front = short[:clause.start()]
            if len(front) <= LONGEST and self.stands_alone(front, pos, 3):
                yield front, True

    def stands_alone(self, text: str, pos: str, least_words: int) -> bool:
        last = (words_of(text) or ["a"])[-1]
        if last in FUNCTION_WORDS or content_words(text) < least_words:
            return False
        if re.search(r"\b(so|such|same|(that|which|who|where|when) (\w+ )?\w+)( \w+)?$", text):
            return False
        shares = self.english.shares(last)
        return shares["n"] >= 0.5 or pos != "n" and shares["r"] + shares["a"] >= 0.5

    # ---- Agreement ----

    def agree(self, definition: Definition, pos: str, form: Form) -> str | None:
        """None where the grammar is in any doubt."""
        text = definition.text
        if pos == "n":
            if definition.is_plural != (form is Form.PLURAL):
                return self.renumber(text, form is Form.PLURAL)
            return re.sub("^(an?|the|any) (?!(one |few |little |of |\\d))", "", text)
        if pos == "v":
            return self.conjugate(text, form)
        return text if form is Form.BASE else self.compare(text, form)

    def is_verb(self, word: str) -> bool:
        return bool(self.english.lemmas(word, "v", Form.BASE)) and word not in PREPOSITIONS

    def conjugate(self, text: str, form: Form) -> str | None:
        words = text.replace(",", " ,").split()
        first = int(len(words) > 1 and words[0].endswith("ly") and not self.is_verb(words[0]))
        if not self.is_verb(words[first]) or "be" in words and form is Form.PARTICIPLE:
            return None
        if form is Form.BASE:
            return text
        verbs = [first]
        for at in range(first + 2, len(words)):
            if words[at - 1] not in ("or", "and", ",") or not self.is_verb(words[at]):
                continue
            before = at - 3 if words[at - 2] == "," else at - 2
            verdict = before in verbs or self.is_second_verb(words[first:at - 1], words[at:])
            if verdict is None:
                return None
            verbs += [at] * verdict
        for at in verbs:
            words[at] = self.english.conjugate(words[at], form)
        return " ".join(words).replace(" ,", ",")

    def is_second_verb(self, before: list[str], rest: list[str]) -> bool | None:
        """Whether a word after "or" is a verb like the first: "give up or quit"."""
        share = self.english.shares(rest[0])["v"]
        if any(a == "to" and self.is_verb(b) for a, b in zip(before, before[1:])):
            return False if before[0] == "cause" or share < 0.3 else None
        if before[0] in ("make", "let", "help") and share >= 0.3 and len(rest) == 1:
            return None
        takes_object = len(rest) > 1 and rest[1] in DETERMINERS | {"something", "someone"}
        if takes_object or share > 0.85:
            return True
        return False if share < 0.35 and before[-1] not in PREPOSITIONS else None

    def head_of(self, words: list[str], number: Form) -> int | None:
        """The place of the noun that ends the words in front of it."""
        english = self.english
        for at, word in enumerate(words):
            if word in PREPOSITIONS or word in (*RELATIVES, "what", "how", "whatever"):
                return None
            after = words[at + 1] if at + 1 < len(words) else "of"
            then = words[at + 2] if at + 2 < len(words) else ""
            is_noun = english.lemmas(word, "n", number) or word in PRONOUNS or word in UNCHANGING
            if not is_noun or after in ("or", "and", ","):
                continue
            if after in FUNCTION_WORDS - {"very", "more"}:
                return at
            is_modifier = (english.lemmas(after, "v", Form.PARTICIPLE, Form.GERUND)
                           or english.shares(after)["a"] + english.shares(after)["r"] > 0.6)
            if is_modifier and english.shares(word)["a"] < 0.5:
                is_sure = then in FUNCTION_WORDS - {"of", "or", "and"} or after == "having"
                is_noun_too = english.lemmas(after, "n", Form.BASE) and after != "having"
                return at if is_sure and not is_noun_too else None
        return None

    def renumber(self, text: str, to_plural: bool) -> str | None:
        english = self.english
        words = re.sub("^(an?|the|any) ", "", text).replace(",", " ,").split()
        head = self.head_of(words, Form.BASE if to_plural else Form.PLURAL)
        if head is None or re.search(r"\b(its|his|her|it|itself|himself|their|they|each)\b", text):
            return None
        if set(words[:head]) & (DETERMINERS | {"one", "single", "and", ","}):
            return None
        heads = [head]
        if "or" in words[:head]:
            first = words.index("or") - 1
            if english.shares(words[first])["n"] > english.shares(words[first])["a"]:
                if first != head - 2 or words[:head].count("or") > 1:
                    return None
                heads.append(first)
        if re.search(r" (or|and) an? ", text):
            return None
        for at in heads:
            noun = self.other_number(words[at], to_plural)
            if not noun or text.startswith("the ") and words[at] not in COUNTABLE:
                return None
            if words[at] in ABSTRACT:
                return None
            words[at] = noun
        return self.agree_clause(words, head, to_plural)

    def other_number(self, noun: str, to_plural: bool) -> str | None:
        if noun in UNCHANGING:
            return noun
        if not to_plural:
            return self.english.lemmas(noun, "n", Form.PLURAL)[0] if noun not in PRONOUNS and (
                self.english.lemmas(noun, "n", Form.PLURAL)) else None
        plural = PRONOUNS.get(noun) or self.english.plural(noun)
        return plural if plural and self.english.score(plural) >= 40 else None

    def agree_clause(self, words: list[str], head: int, to_plural: bool) -> str | None:
        """Changes the verbs of "who makes or sells hats" to suit the noun before it."""
        english = self.english
        old = Form.PRESENT if to_plural else Form.BASE
        relatives = [at for at, word in enumerate(words) if word in RELATIVES]
        if relatives and relatives != [head + 1]:
            is_object = len(relatives) == 1 and words[relatives[0] - 1] in PREPOSITIONS
            return " ".join(words).replace(" ,", ",") if is_object else None
        for at in range(head + 2, len(words)) if relatives else ():
            word = {"are": "be", "were": "be"}.get(words[at], words[at])
            follows_adverb = at == head + 3 and english.shares(words[at - 1])["r"] > 0.5
            is_first = at == head + 2 or follows_adverb
            if is_first and word in MODALS | {"you"} | DETERMINERS:
                break
            if words[at] in ("was", "were"):
                return None
            verbs = english.lemmas(word, "v", old)
            if not verbs or not (is_first or words[at - 1] in ("or", "and", ",")):
                continue
            share = english.shares(word)["v"]
            if is_first or at == head + 4 or share > 0.8:
                new = verbs[-1] if to_plural else english.conjugate(word, Form.PRESENT)
                words[at] = "are" if new == "be" else new
            elif share > 0.3:
                return None
        text = " ".join(words).replace(" ,", ",")
        return None if re.search(r"\b(are|be|become) (an?|the) ", text) and to_plural else text

    def compare(self, text: str, form: Form) -> str | None:
        more, less = ("more", "less") if form is Form.COMPARATIVE else ("most", "least")
        words = re.sub("^(very|extremely|somewhat|highly|slightly) ", "", text).split()
        is_negative = words[0] == "not"
        words = words[is_negative:]
        if not 0 < len(words) <= 5 or self.english.shares(words[0].strip(","))["a"] < 0.6:
            return None
        if words[0] in FUNCTION_WORDS or words[0].endswith(("er", "ing")) or "not" in words:
            return None
        if words[0].endswith("ed") and PREPOSITIONS & set(words):  # "more marked by"
            return None
        if not is_negative and self.english.compare(words[0], form) and len(words[0]) < 7:
            if set(words) & {"or", "and"}:
                return None
            return " ".join([self.english.compare(words[0], form) or ""] + words[1:])
        if words[0] in ("good", "bad", "well", "far", "little", "many", "much"):
            return None
        return " ".join([less if is_negative else more] + words)
