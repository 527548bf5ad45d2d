"""Counts of random equations and skeletons, against brute force in Python's exact arithmetic."""

import itertools
import math
import random
import re
import unittest
from fractions import Fraction

from command import lines, objects


def root(square):
    found = Fraction(math.isqrt(abs(square.numerator)), math.isqrt(square.denominator))
    if found * found != square:
        raise ArithmeticError
    return found


OPERATIONS = {"+": lambda a, b: a + b, "-": lambda a, b: a - b, "*": lambda a, b: a * b,
              "/": lambda a, b: a / b, "^": lambda a, b: a**b,
              "√": lambda _, b: root(b)}


def random_word(dice, base, longest=2):
    return "".join(dice.choice("ABCD" * 3 + "0123456789"[:base])
                   for _ in range(dice.randint(1, longest)))


def random_tree(dice, base, depth):
    """A word, or (sign, left, right)."""
    if depth == 0 or dice.random() < 0.25:
        return random_word(dice, base, dice.choice([1, 1, 2, 2, 30]))
    sign = dice.choice("+-**/^")
    if sign == "^":
        exponent = dice.choice(["2", "A", "B", ("-", "A", "C")]) if base > 2 else "A"
        return sign, random_tree(dice, base, depth - 1), exponent
    return sign, random_tree(dice, base, depth - 1), random_tree(dice, base, depth - 1)


def written(tree):
    return tree if isinstance(tree, str) else f"({written(tree[1])}{tree[0]}{written(tree[2])})"


def value(tree, digits, base):
    if isinstance(tree, str):
        return Fraction(int(tree.translate(digits) or "0", base))
    return OPERATIONS[tree[0]](value(tree[1], digits, base), value(tree[2], digits, base))


def text_of(equations):
    return ";".join(f"({written(left)})={written(right)}" for left, right in equations)


def brute_force(equations, base, zeros):
    text = text_of(equations)
    letters = "".join(sorted(set(re.findall("[A-Z]", text))))
    shortest = {"none": 1, "single": 2, "any": 99}[zeros]
    leads = {word[0] for word in re.findall(r"\w+", text) if len(word) >= shortest}
    count = 0
    for choice in itertools.permutations("0123456789"[:base], len(letters)):
        if "0" in choice and letters[choice.index("0")] in leads:
            continue
        digits = str.maketrans(letters, "".join(choice))
        try:
            count += all(value(a, digits, base) == value(b, digits, base) for a, b in equations)
        except ArithmeticError:
            pass
    return count


def random_equations(dice, base):
    def equation():
        left = random_tree(dice, base, 2)
        renamed = str.maketrans("ABCD", "".join(dice.sample("ABCD", 4)))

        def twin(tree):
            return tree.translate(renamed) if isinstance(tree, str) else (
                tree[0], twin(tree[1]), twin(tree[2]))

        return left, twin(left) if dice.random() < 0.3 else random_tree(dice, base, 1)

    return [equation() for _ in range(dice.choice([1, 1, 1, 2]))]


def with_roots(dice, tree):
    """Puts some parts under a root, and squares some of those first."""
    if not isinstance(tree, str):
        sign, left, right = tree
        tree = sign, with_roots(dice, left), with_roots(dice, right)
    chance = dice.random()
    return tree if chance > 0.3 else ("√", "", tree if chance > 0.1 else ("*", tree, tree))


def planted_equation(dice, base):
    """A true equation of longer words, which uses most of the base's digits."""
    def number():
        length = dice.choice([2, 3, 4, 25])
        return dice.randrange(base ** (length - 1), base**length)

    def word(number):
        return word(number // base) + "ABCDEFGH"[number % base] if number else ""

    a, b, c = number(), number(), number()
    left, total = dice.choice([(("*", word(a), word(b)), a * b),
                               (("+", ("*", word(a), word(b)), word(c)), a * b + c),
                               (("*", ("^", word(a), "3"), word(b)), a**3 * b),
                               (("/", word(a * b * c), word(c)), a * b)])
    return [(left, word(total))]


def multiplication(a, b):
    """Its rows, each with how far short of the margin it ends."""
    partials = [(a * int(digit), shift) for shift, digit in enumerate(str(b)[::-1]) if digit != "0"]
    return [(str(number), shift) for number, shift in [(a, 0), (b, 0), *partials, (a * b, 0)]]


def division(divisor, dividend):
    steps, rest = [], 0
    for place, digit in enumerate(str(dividend), 1):
        rest = rest * 10 + int(digit)
        if rest >= divisor:
            shift = len(str(dividend)) - place
            steps += [(rest, shift), (rest - rest % divisor, shift)]
            rest %= divisor
    rows = [(dividend // divisor, 0), (divisor, 0), (dividend, 0), *steps[1:], (rest, 0)]
    return [(str(number), shift) for number, shift in rows]


def drawn(rows, is_division):
    texts = [(text + " " * shift).rjust(12).rstrip() for text, shift in rows]
    rule = "-" * 12
    if not is_division:
        return "\n".join([texts[0], "x" + texts[1][1:], rule, *texts[2:-1], rule, texts[-1]])
    bracket = f"{rows[1][0]} )"
    steps = [text + f"\n{rule}" * (index % 2 == 0) for index, text in enumerate(texts[3:])]
    return "\n".join([texts[0], rule, bracket + texts[2][len(bracket):], *steps])


def matches(pattern, rows):
    return len(pattern) == len(rows) and all(
        shift == own and re.fullmatch(mask.replace("?", "."), text)
        for (mask, shift), (text, own) in zip(pattern, rows))


class Solving(unittest.TestCase):
    def test_random_equations(self):
        dice = random.Random(1)
        solvable = 0
        for base, zeros in [(2, "any"), (4, "none"), (4, "any"), (5, "single"), (6, "any")]:
            cases = [random_equations(dice, base) for _ in range(50)]
            text = "\n".join(map(text_of, cases))
            options = ["--base", base, "--leading-zeros", zeros, "--kind", "alphametic"]
            counts = lines("count", *options, text=text)
            self.assertEqual(len(counts), len(cases))
            for case, count in zip(cases, counts):
                self.assertEqual(count, [str(brute_force(case, base, zeros))], text_of(case))
                solvable += count != ["0"]
        self.assertGreater(solvable, 30)

    def test_random_equations_with_roots(self):
        dice = random.Random(4)
        solvable = 0
        for base, zeros in [(4, "any"), (5, "none"), (6, "any")]:
            cases = [[(with_roots(dice, left), with_roots(dice, right))]
                     for _ in range(70) for left, right in random_equations(dice, base)[:1]]
            options = ["--base", base, "--leading-zeros", zeros, "--kind", "alphametic"]
            counts = lines("count", *options, text="\n".join(map(text_of, cases)))
            for case, count in zip(cases, counts, strict=True):
                self.assertEqual(count, [str(brute_force(case, base, zeros))], text_of(case))
                solvable += count != ["0"] and "√" in text_of(case)
        self.assertGreater(solvable, 20)

    def test_a_root_is_exact_at_any_length(self):
        for digits in [9, 10, 16, 30, 160, 400]:
            number = int("7" * (digits - 1) + "3")
            for square, count in [(number**2, "1"), (number**2 + 1, "0"), (number**2 - 1, "0")]:
                self.assertEqual(lines("count", f"√{square}={str(number)[:-1]}A"), [[count]])
            self.assertEqual(lines("count", f"√{str(number**2)[:-1]}A={number}"), [["1"]])

    def test_long_equations_on_every_code_path(self):
        dice = random.Random(3)
        for base, count in [(4, 10), (6, 10), (7, 3)]:
            cases = [planted_equation(dice, base) for _ in range(count)]
            expected = [[str(brute_force(case, base, "none"))] for case in cases]
            self.assertNotIn(["0"], expected)
            for cpu in ["scalar", "avx2", "avx512"]:
                self.assertEqual(lines("count", "--base", base, env={"CRUXEL_CPU": cpu},
                                       text="\n".join(map(text_of, cases))), expected)

    def test_a_product_that_no_column_limits_still_heeds_the_timeout(self):
        puzzle = "(A-A)*" + "?" * 11 + "*B=0"
        self.assertEqual(lines("count", puzzle, "--base", 16, "--timeout", 0.05)[0][0], "timeout")

    def test_random_skeletons(self):
        dice = random.Random(2)
        for is_division, work, limit in [(False, multiplication, 100), (True, division, 1000)]:
            firsts = range(10, 100) if not is_division else range(2, 20)
            every = [work(a, b) for a in firsts for b in range(limit // 10, limit)]
            for rows in dice.sample(every, 12):
                pattern = [("".join(c if dice.random() < 0.2 else "?" for c in text), shift)
                           for text, shift in rows]
                if is_division:  # which keeps the divisor within the range that is tried
                    pattern[1] = (rows[1][0][:-1] + "?", 0)
                text = drawn(pattern, is_division)
                expected = sum(matches(pattern, other) for other in every +
                               [division(1, b) for b in range(100, 1000) if is_division])
                self.assertEqual(lines("count", text=text), [[str(expected)]], text)
                self.assertEqual(lines("check", text, drawn(rows, is_division)), [["correct"]])

    def test_the_checker_accepts_what_the_solver_finds(self):
        for puzzle in ["AB/CD=E/F", "(A-B)^C=-DE", "A^(B-C)=D/E", "AB^C=D?E?F?G?H???????",
                       "√ABC=DC", "√((A-B)/(C-DE))=F/G", "A-√BC=-D", "2^√A=B", "√√AB=C"]:
            found = lines("solve", puzzle, "--limit", 2)
            self.assertEqual(found[0][0], "solved", puzzle)
            for _, solution in found:
                self.assertEqual(lines("check", puzzle, solution), [["correct"]], puzzle)

    def test_the_longest_words_do_not_overflow(self):
        a, b, c = (letter * 1000 for letter in "ABC")
        self.assertEqual(lines("count", text=f"{a}+{b}={c}"), [["32"]])
        self.assertEqual(lines("count", "--base", 36, text=f"{a}+{b}={c}"), [["578"]])
        self.assertEqual(lines("count", text=f"{a}*B={c}"), [["4"]])
        self.assertEqual(lines("count", text=f"{a}+{b[:-1]}A={c}"), [["0"]])

    def test_a_power_that_only_grows_is_bounded(self):
        self.assertEqual(lines("count", "A^BCDEFGH=IJ"), [["0"]])
        self.assertEqual(lines("count", "A^BCBCBCBC=A"), [["64"]])

    def test_reasons_for_no_solution(self):
        for puzzle, reason in [("ABCDEF+GHIJK=ABCDEK", "11 different letters"),
                               ("A+B=A", "leading zero"), ("ABCD+B=AE", "ABCD is longer"),
                               ("A+B=C;A=1;B=1", "A and B are both given as 1")]:
            status, text = lines("solve", puzzle)[0]
            self.assertEqual(status, "none")
            self.assertIn(reason, text)

    def test_a_given_zero_is_no_leading_zero(self):
        result, = objects("solve", "SEND+MORE=MONEY; O=0")
        self.assertEqual(result["solution"], "9567+1085=10652;0=0")
        self.assertEqual(result["letters"], dict(S=9, E=5, N=6, D=7, M=1, O=0, R=8, Y=2))


if __name__ == "__main__":
    unittest.main()
