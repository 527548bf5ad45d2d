"""The Python package's verbs, inputs, results and errors."""

import copy
import inspect
import io
import json
import pickle
import tempfile
import unittest
import warnings
from pathlib import Path
from xml.etree import ElementTree

import cruxel
from samples import EMPTY, KINDS, SOLVED, SUDOKU, SUM, SUM_SOLVED, example

SQUARE = "kind: crossword\n..\n.."
SQUARE_WORDS = ["qz", "xj", "qx", "zj"]


def temporary_file(test, name, data):
    folder = tempfile.TemporaryDirectory()
    test.addCleanup(folder.cleanup)
    Path(folder.name, name).write_bytes(data)
    return Path(folder.name, name)


class Verbs(unittest.TestCase):
    def test_every_kind_is_solved_checked_and_described(self):
        for kind in KINDS:
            with self.subTest(kind):
                solved = cruxel.solve(example(kind))
                self.assertEqual((solved.kind, solved.status),
                                 (kind, "solved" if kind == "crossword" else "unique"))
                self.assertEqual(cruxel.check(example(kind), solved).status, "correct")
                info = cruxel.info(solved)
                self.assertEqual(info.kind, kind)
                self.assertEqual({name: getattr(info, name) for name in info}, info)

    def test_every_kind_is_generated_from_a_seed(self):
        fruit = "apple pear plum lemon melon grape".split()
        options = {"crossword": {"size": 5}, "kakuro": {"size": 5}, "wordsearch": {"words": fruit},
                   "fillin": {"size": 7}}
        for kind in KINDS:
            with self.subTest(kind):
                made = cruxel.generate(kind, seed=1, **options.get(kind, {}))
                self.assertEqual(cruxel.solve(made).solution, made.solution)
                self.assertEqual(cruxel.generate(kind, seed=1, **options.get(kind, {})), made)

    def test_every_kind_but_a_crossword_is_counted_rated_and_explained(self):
        for kind in set(KINDS) - {"crossword"}:
            with self.subTest(kind):
                self.assertEqual(cruxel.count(example(kind)).count, "1")
                self.assertGreater(cruxel.rate(example(kind)).rating, 0)
                self.assertTrue(cruxel.explain(example(kind)).steps[0].sentence)

    def test_a_list_comes_only_when_several_are_asked_for(self):
        self.assertEqual(len(cruxel.solve("TWO + TWO = FOUR", all=True)), 7)
        self.assertEqual([each.solution for each in cruxel.solve(SUM, limit=1)], [SUM_SOLVED])
        self.assertEqual(cruxel.solve(SUM, all=False, limit=None).solution, SUM_SOLVED)
        self.assertEqual(cruxel.generate("sudoku", n=1, seed=3),
                         [cruxel.generate("sudoku", seed=3)])
        self.assertEqual(cruxel.suggest(SUDOKU).cells[0].value, "5")
        suggested = cruxel.suggest(SQUARE, slot="1A", words=SQUARE_WORDS)
        self.assertEqual({each.word for each in suggested}, {"QZ", "QX"})
        self.assertIsInstance(cruxel.suggest(SQUARE, words=SQUARE_WORDS), list)

    def test_a_grid_may_be_a_list_of_rows(self):
        def rows(text, cell):
            return [list(map(cell, text[at:at + 9])) for at in range(0, 81, 9)]

        numbers = rows(SUDOKU.replace(".", "0"), int)
        for grid in (numbers, rows(SUDOKU, str), list(map("".join, rows(SUDOKU, str))),
                     [[cell or None for cell in row] for row in numbers]):
            self.assertEqual(cruxel.solve(grid).solution, SOLVED)
        self.assertEqual(cruxel.check(numbers, rows(SOLVED, int)).status, "correct")
        self.assertEqual(cruxel.solve_many([numbers]).solutions, [SOLVED])
        self.assertRaisesRegex(TypeError, "float", cruxel.solve, rows(SOLVED, float))
        self.assertRaisesRegex(TypeError, "stream", cruxel.solve, [cruxel.solve(SUM)])

    def test_an_attempt_may_map_letters_to_digits(self):
        self.assertEqual(cruxel.check(SUM, cruxel.solve(SUM).letters).status, "correct")
        self.assertEqual(cruxel.check(SUM, {"S": 9}).status, "incomplete")

    def test_an_attempt_s_bytes_are_read_as_by_the_command(self):
        puzzle = "kind: fillin\n...\n\nÉTÉ"
        expected = cruxel.explain(puzzle, attempt="ÉÑ.")
        self.assertEqual(expected.status, "wrong")
        for encoding in ("cp1252", "utf-8-sig", "utf-16"):
            attempt = "ÉÑ.\r\n".encode(encoding)
            self.assertEqual(cruxel.explain(puzzle, attempt=attempt), expected)
            self.assertEqual(cruxel.check(puzzle, attempt), cruxel.check(puzzle, "ÉÑ."))
        self.assertEqual(cruxel.check(SUM, b"").status, cruxel.check(SUM, "").status)
        puz = cruxel.convert(cruxel.solve(example("mini")), "puz")
        self.assertEqual(cruxel.check(example("mini"), puz).status, "correct")

    def test_words_and_clues(self):
        self.assertIn("CAT", [each.word for each in cruxel.words("C.T")])
        self.assertEqual({each.word for each in cruxel.clues("cat")}, {"CAT"})
        self.assertEqual(cruxel.words("QQQQZ"), [])

    def test_convert_gives_text_or_bytes_that_read_back(self):
        for ending, form in (("ipuz", str), ("puz", bytes)):
            file = cruxel.convert(example("mini"), ending)
            self.assertIsInstance(file, form)
            for given in (file, json.loads(file) if form is str else io.BytesIO(file)):
                self.assertEqual(cruxel.info(given).solution, "##CAT/#GLUE/ARENA/GOAT#/OWN##")

    def test_print_takes_inputs_of_every_form_together(self):
        pages = cruxel.print([SUM, example("kakuro"), cruxel.solve(SUDOKU)], answers="none")
        self.assertEqual([page.number for page in pages], [1, 2, 3])
        self.assertIn("Kakuro", pages[1]._repr_svg_())
        self.assertTrue(cruxel.print(SUM, to="shapes")[0].shapes[0].type)

    def test_parts_merge(self):
        parts = cruxel.split("AB + CD = EF", parts=3)
        total = cruxel.count("AB + CD = EF").count
        self.assertEqual(cruxel.merge(map(cruxel.count, parts)).count, total)
        files = [json.dumps(cruxel.count(part)).encode(encoding)
                 for part, encoding in zip(parts, ("utf-16", "utf-8-sig", "utf-16-le"))]
        self.assertEqual(cruxel.merge(files).count, total)
        self.assertRaisesRegex(cruxel.InputError, "not a text", cruxel.merge, [b"\1\2"] * 2)
        listed = [cruxel.solve(part, all=True) for part in parts]
        for results in (listed, sum(listed, [])):
            self.assertEqual(len(cruxel.merge(results)), int(total))

    def test_none_and_timeout_are_statuses(self):
        result = cruxel.solve("11" + "." * 79)
        self.assertEqual((result.status, result.solution), ("none", None))
        self.assertIn("after 0.02 s", cruxel.count(EMPTY, timeout=0.02).reason)

    def test_call_gives_the_reply_even_to_a_bad_request(self):
        self.assertEqual(cruxel.call({"verb": "solve", "input": SUM})["results"],
                         [cruxel.solve(SUM)])
        self.assertEqual(cruxel.call({"verb": "fly"})["code"], "bad-usage")

    def test_the_names_are_as_recorded(self):
        def described(name):
            thing = getattr(cruxel, name)
            if not inspect.isfunction(thing):
                return name
            parameters = inspect.signature(thing).parameters.values()
            return f"{name}({', '.join(each.name for each in parameters)})"

        record = Path(__file__).resolve().parents[1] / "release/python.txt"
        self.assertCountEqual(map(described, [*cruxel.__all__, "print"]),
                              record.read_text().splitlines())


class WordLists(unittest.TestCase):
    def test_every_form(self):
        text = "\n".join(SQUARE_WORDS)
        path = temporary_file(self, "mine.txt", text.encode("utf-16"))
        for words in (text, text.encode(), path, SQUARE_WORDS, set(SQUARE_WORDS),
                      iter(SQUARE_WORDS), dict.fromkeys(SQUARE_WORDS, 60), cruxel.WordList(path),
                      ["qz\nxj", "qx", "zj"], io.StringIO(text),
                      [(word, 60) for word in SQUARE_WORDS], cruxel.words("..", words=path),
                      pickle.loads(pickle.dumps(cruxel.WordList(SQUARE_WORDS)))):
            with self.subTest(words):
                self.assertEqual(cruxel.count(SQUARE, words=words).count, "2")

    def test_an_empty_list_is_not_the_built_in_one(self):
        with self.assertRaises(cruxel.InputError):
            cruxel.words("C.T", words=[])

    def test_lists_combine_and_later_scores_win(self):
        lists = ["builtin", {"cat": 3, "czt": 100}]
        for words in (lists, cruxel.WordList(lists)):
            scores = {each.word: each.score for each in cruxel.words("C.T", words=words, all=True)}
            self.assertEqual((scores["CAT"], scores["CZT"], "CUT" in scores), (3, 100, True))
        self.assertEqual(len(cruxel.words("C.T", words=lists[1], all=True)), 2)

    def test_a_clue_stays_whole(self):
        clues = {"cat": '"Tom"; a pet, or\nnot', "dog": (60, "Barks, bites")}
        self.assertEqual(cruxel.convert("CAT\n###\nDOG", clues=clues).splitlines()[-2:],
                         ['clue 1A: "Tom"; a pet, or not', "clue 2A: Barks, bites"])
        self.assertRaisesRegex(TypeError, "dict", cruxel.words, "...", words=[("cat", "dog")])

    def test_a_list_is_indexed_once_until_it_changes(self):
        path = temporary_file(self, "mine.txt", b"cat;50\ndog;50\n?!;50\n")
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            for words in [path, ["builtin", path]] * 3:
                self.assertEqual(cruxel.words("CAT", words=words)[0].score, 50)
        self.assertEqual(len(caught), 2)  # of the line that is skipped as it is indexed
        path.write_bytes(b"dog\ndog\n")
        self.assertEqual(cruxel.words("...", words=path)[0].word, "DOG")

    def test_a_file_s_name_is_not_taken_for_text(self):
        for call in (lambda: cruxel.solve("puzzle.txt"),
                     lambda: cruxel.solve(str(temporary_file(self, "a.b", b""))),
                     lambda: cruxel.words("A", words="list.txt"),
                     lambda: cruxel.words("A", words=["builtin", "list.dict"]),
                     lambda: cruxel.words("A", words="/usr/share/dict/words")):
            self.assertRaisesRegex(cruxel.InputError, r"pathlib\.Path\(", call)


class Results(unittest.TestCase):
    def test_members_are_attributes_and_items(self):
        result = cruxel.solve(SUM)
        self.assertEqual((result["status"], result.letters.M, result.letters["Y"], result.index),
                         ("unique", 1, 2, 1))
        self.assertEqual(json.loads(json.dumps(result)), dict(result))
        self.assertIsNone(result.reason)
        self.assertRaises(AttributeError, getattr, result, "soluton")
        self.assertIn(f"Result(status='unique', kind='alphametic', solution='{SUM_SOLVED}'",
                      repr(result))

    def test_they_are_pickled_and_copied(self):
        result = cruxel.explain(SUDOKU, next=True)
        for same in (pickle.loads(pickle.dumps(result)), copy.deepcopy(result)):
            self.assertEqual((type(same), same, same.steps[0].sets[0].place),
                             (cruxel.Result, result, "r1c1"))

    def texts(self, result):
        picture = ElementTree.fromstring(result._repr_svg_())
        x, y, width, height = map(float, picture.get("viewBox").split())
        self.assertLess(height, 500)
        texts = [each for each in picture if each.text]
        for text in texts:
            self.assertTrue(0 < float(text.get("x")) - x < width, text.text)
            self.assertTrue(0 < float(text.get("y")) - y < height, text.text)
        return [text.text for text in texts]

    def test_the_picture_has_the_solution_if_the_result_has(self):
        self.assertEqual("".join(self.texts(cruxel.solve(SUDOKU))), "Sudoku" + SOLVED)
        self.assertEqual("".join(filter(str.isdigit, self.texts(cruxel.rate(SUDOKU)))),
                         SUDOKU.replace(".", ""))
        for kind in KINDS:
            with self.subTest(kind):
                self.assertNotEqual(self.texts(cruxel.solve(example(kind))),
                                    self.texts(cruxel.info(example(kind))))

    def test_the_picture_never_has_another_solution(self):
        for result in cruxel.solve(EMPTY, limit=3):
            self.assertIn("".join(filter(str.isdigit, self.texts(result))), ("", result.solution))

    def test_a_puzzle_with_no_solution_has_a_picture_that_says_so(self):
        for puzzle in ("11" + "." * 79, "A + B = A", "QZX/J../...", "kind: fillin\nC..\n\nDOG",
                       "kind: wordsearch\nAB\nCD\n\nCAT", "kind: codeword\n1 1 1 1 1",
                       "kind: kakuro\n# 3\\ 4\\\n\\3 . .\n\\5 . ."):
            with self.subTest(puzzle):
                result = cruxel.solve(puzzle)
                self.assertIn(f"no solution: {result.reason[:20]}", " ".join(self.texts(result)))
        self.assertIn("there is no solution", self.texts(cruxel.count("AB * C = AAAAA")))
        self.assertRaisesRegex(cruxel.InputError, "no solution", cruxel.print, "A + B = A")

    def test_a_title_stays_text_in_the_picture(self):
        self.assertIn("<b>&é", self.texts(cruxel.solve(f"title: <b>&é\n{SUM}")))


class Errors(unittest.TestCase):
    def refusal(self, verb, *arguments, **options):
        with self.assertRaises(cruxel.InputError) as caught:
            verb(*arguments, **options)
        self.assertEqual(cruxel.solve(SUM).solution, SUM_SOLVED)
        return caught.exception

    def test_bad_input_has_a_place(self):
        error = self.refusal(cruxel.solve, "title: é\nSEND + = MONEY")
        for each in (error, pickle.loads(pickle.dumps(error))):
            self.assertEqual((each.code, each.line, each.column), ("bad-input", 2, 8))
            self.assertEqual(str(each), f"line 2, column 8: {error.message}")
        self.assertIsInstance(error, ValueError)

    def test_odd_input(self):
        for text in ("", "A\0 + + B", "A + \ud800", b"\xff\x00\x81" * 50, {"status": "unique"}):
            with self.subTest(text):
                self.assertTrue(self.refusal(cruxel.solve, text).line)
        self.refusal(cruxel.check, SUM, b"\xff")
        self.assertRaises(TypeError, cruxel.solve, 5)
        self.assertRaises(FileNotFoundError, cruxel.solve, Path("no such file"))

    def test_a_bad_option_is_named(self):
        for name, value in (("min_score", 500), ("levle", 1), ("timeout", -1), ("puzzles", "x"),
                            ("seed", 2**70), ("timeout", float("nan"))):
            error = self.refusal(cruxel.solve, SUM, **{name: value})
            self.assertEqual((error.code, error.option), ("bad-option", name))

    def test_a_stream_without_its_verb_says_so(self):
        self.assertIn("verb", str(self.refusal(list, cruxel.stream(SUM))))

    def test_a_list_that_is_cut_short_is_an_error(self):
        with self.assertRaises(cruxel.CruxelError) as caught:
            cruxel.words("*", all=True, timeout=1e-6)
        self.assertEqual(caught.exception.code, "timeout")

    def test_a_second_puzzle_is_not_dropped(self):
        for verb in (cruxel.solve, cruxel.count, cruxel.info):
            self.assertIn("stream", str(self.refusal(verb, f"{SUDOKU}\n{SUDOKU}")))

    def test_generating_nothing_is_an_error_and_too_few_a_warning(self):
        with self.assertRaisesRegex(cruxel.CruxelError, "no puzzle was made"):
            cruxel.generate("alphametic", words=["a", "b"])
        with self.assertWarns(cruxel.CruxelWarning):
            self.assertEqual(cruxel.generate("alphametic", words=["a", "b"], n=2), [])

    def test_a_warning_points_at_the_caller(self):
        with self.assertWarns(cruxel.CruxelWarning) as caught:
            cruxel.solve(SUDOKU, base=5)
        self.assertEqual((caught.warning.code, caught.warning.option, caught.filename),
                         ("unused-option", "base", __file__))


if __name__ == "__main__":
    unittest.main()
