"""How often words and short phrases are used, from CMU Sphinx's trigram model of English.

The file is a trie that is entered by an n-gram's last word, and goes back from there:

    header     a signature, the order, and the number of n-grams of each order
    tables     the values that 16-bit codes stand for: bigram, backoff and trigram
    unigrams   probability, backoff, first bigram                      12 bytes each
    bigrams    word before, backoff code, code, first trigram          packed bits
    trigrams   word before, code                                       packed bits
    words      their spellings, each ended by a zero byte
"""

import bisect
import math
import struct
from collections.abc import Sequence
from pathlib import Path

SIGNATURE = b"Trie Language Model\x03"
CODE_BITS = 16
CODES = 1 << CODE_BITS
LOG10_OF_UNIT = math.log10(1.0001)  # probabilities are stored as logarithms to this base
PER_BILLION = 9


class PackedRows:
    """Rows of bit fields, the first of which is a word's number."""

    def __init__(self, data: bytes, start: int, count: int, widths: Sequence[int]) -> None:
        self.data, self.start, self.widths = data, start, widths
        self.row_bits = sum(widths)
        self.end = start + ((count + 1) * self.row_bits + 7) // 8 + 8

    def field(self, row: int, index: int) -> int:
        byte, shift = divmod(row * self.row_bits + sum(self.widths[:index]), 8)
        bits = int.from_bytes(self.data[self.start + byte:self.start + byte + 8], "little")
        return bits >> shift & (1 << self.widths[index]) - 1

    def find(self, word: int, first: int, end: int) -> int | None:
        row = bisect.bisect_left(range(end), word, first, end, key=lambda row: self.field(row, 0))
        return row if row < end and self.field(row, 0) == word else None


class Ngrams:
    """Frequencies are on the Zipf scale: the base-10 logarithm of the uses in a billion words."""

    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        if not data.startswith(SIGNATURE):
            raise ValueError(f"{path} is not a Sphinx trigram model")
        words, pairs, triples, _ = struct.unpack_from("<4I", data, len(SIGNATURE))
        start = len(SIGNATURE) + 16
        self.tables = struct.unpack_from(f"<{3 * CODES}f", data, start)
        start += 12 * CODES
        end = start + 12 * (words + 1)
        self.unigrams = list(struct.iter_unpack("<ffI", data[start:end]))
        bits = words.bit_length()
        self.pairs = PackedRows(data, end, pairs,
                                (bits, CODE_BITS, CODE_BITS, triples.bit_length()))
        self.triples = PackedRows(data, self.pairs.end, triples, (bits, CODE_BITS))
        spellings = data[self.triples.end + 4:].decode().split("\0")[:words]
        self.numbers = {spelling: number for number, spelling in enumerate(spellings)}

    def _next(self, words: Sequence[int]) -> float | None:
        """The logarithm of the last word's probability after the others, if the model has it."""
        last = words[-1]
        if len(words) == 1:
            return float(self.unigrams[last][0])
        pair = self.pairs.find(words[-2], self.unigrams[last][2], self.unigrams[last + 1][2])
        if pair is None:
            return None
        if len(words) == 2:
            return float(self.tables[self.pairs.field(pair, 2)])
        triple = self.triples.find(words[-3], self.pairs.field(pair, 3),
                                   self.pairs.field(pair + 1, 3))
        if triple is None:
            return None
        return float(self.tables[2 * CODES + self.triples.field(triple, 1)])

    def word_zipf(self, word: str) -> float:
        return self.zipf([word]) if word in self.numbers else 0

    def zipf(self, words: Sequence[str]) -> float:
        """0 unless the model has seen each word after the two before it."""
        numbers = [self.numbers.get(word, -1) for word in words]
        total = 0.0
        for end in range(1, len(numbers) + 1):
            step = None if -1 in numbers else self._next(numbers[max(end - 3, 0):end])
            if step is None:
                return 0
            total += step
        return max(PER_BILLION + total * LOG10_OF_UNIT, 0)
