"""Puzzles and attempts as people write them, and the messages for those that cannot be read."""

import tempfile
import unittest
from pathlib import Path

from command import lines, objects, run

SEND = "SEND + MORE = MONEY"
SOLVED = ["unique", "9567+1085=10652"]
PRODUCT = "   ?7\nx  ?3\n-----\n  1??\n ?8?\n-----\n ?9??\n"
DIVISION = "      ?0?\n    -----\n1? ) 12?9\n     ??\n     --\n       ??\n       ?6\n       --\n"


class Reading(unittest.TestCase):
    def test_spellings_of_a_sum(self):
        for text in ["send+more==money", "S E N D + M O R E = M O N E Y", "ＳＥＮＤ＋ＭＯＲＥ＝ＭＯＮＥＹ",
                     "3. SEND + MORE = MONEY.", '"SEND+MORE=MONEY",,', "SEND +\nMORE =\nMONEY",
                     "SEND\n+ MORE\n= MONEY", "SEND\t+\tMORE\t=\tMONEY", "7\tSEND+MORE=MONEY\t1",
                     "SEND + MORE = MONEY  # a classic", "ΣΕΝΔ + μορε = ΜΟΝεψ",
                     "SE\u0301ND + MORÉ = MONéY", "甲乙丙丁 + 戊己庚乙 = 戊己丙乙辛",
                     "sınd + MİRI = miNıy", "  SEND\n+ MORE\n------\n MONEY",
                     "Puzzle\n  S E N D\n+ M O R E\n─────────\nM O N E Y\n=========",
                     " SEND +\n MORE\n_____\nMONEY", " SEND\n\n+MORE\n\n-----\n\nMONEY",
                     "  SEND\n+ MORE\n MONEY", f"(3) {SEND}", f"b) {SEND}", f"• {SEND}",
                     f"Puzzle 1: {SEND}", f"12: {SEND}", f"1. Solve this: {SEND}",
                     "SExD+MORE=MOxEY", f"“{SEND}”", f"id,puzzle,level\n1,{SEND},easy",
                     f"1;{SEND};3", f"{SEND}\tDudeney", f"**{SEND}**", f"${SEND}$",
                     "SEND\n+\nMORE\n=\nMONEY", "Puzzle\n  SEND\n+ MORE\n------\n MONEY",
                     " SEND\n+MORE\n- - -\nMONEY", ",S,E,N,D\n+,M,O,R,E\nM,O,N,E,Y",
                     ";;S;E;N;D\n+;;M;O;R;E\n;;;;;\n;M;O;N;E;Y", ",SEND\n+,MORE\n=,MONEY",
                     'Sum,,,,\n,,,,\n,"S","E","N","D"\n+, M, O, R, E\nM,O,N,E,Y\n,,,,',
                     ",A,B,C,D,E\n1,,S,E,N,D\n2,+,M,O,R,E\n3,M,O,N,E,Y",
                     '"SEND"\n"+MORE"\n"-----"\n"MONEY"']:
            self.assertEqual(lines("solve", text=text), [SOLVED], text)

    def test_spellings_of_other_arithmetic(self):
        for text, solution in [("ABCD × 4 = DCBA", "2178*4=8712"),
                               ("ABCD x 4 = DCBA", "2178*4=8712"),
                               ("DCBA ÷ [2+2] = ABCD", "8712/(2+2)=2178"),
                               ("A² = BA; A=5", "5^2=25;5=5"), ("A**2=BA\nA=6", "6^2=36;6=6"),
                               ("MONEY\n− MORE\n-----\n SEND", "10652-1085=9567"),
                               ("ABCD\nx  4\n----\nDCBA", "2178*4=8712"),
                               ("2^A^2 = BCB + 341", "2^3^2=171+341"), ("-A^2 = -16", "-4^2=-16"),
                               ("A+A = B = 8", "4+4=8=8"), ("base: 16\nA+A=10", "8+8=10")]:
            self.assertEqual(lines("solve", text=text), [["unique", solution]], text)

    def test_what_reads_the_same(self):
        for same, *texts in [
                ("√ABC=DC", "√ ABC = DC", "√A B C = D C", "3. √abc = dc", "Puzzle 1: √ABC = DC"),
                ("√(AB+C)=D", "sqrt(AB+C) = D", "SQRT (AB + C) = D"),
                ("SQRT+A=BCDE", "sqrt + a = bcde"),
                ("2*AB=CD+10", "'2' * AB = CD + '10'", '"2"*AB=CD+"10"', "“2”*AB=CD+“10”",
                 '"""2""*AB=CD+""10"""', "‘2’ × AB = CD + 10"),
                ("A+√BC=D", "A +\n√BC = D", "A + √BC\n= D"),
                ("AB+C=DE+F", "AB + C = DE\n+ F", "AB +\nC = DE\n  + F", "ab+c=de\n+f"),
                ("AB+C=DE-F*G", "AB+C=DE\n- F\n× G", "AB+C=DE\n-F *\nG"), ("A+A=B=8", "A+A=B\n= 8"),
                ("AB-2=CD", "AB - '2' = CD"), ("AB*C+D=EFG", "ABxC + D = EFG", "𝐴𝐵×𝑐+𝐷=EFG"),
                ("ДВА*ДВА=ЧЕТЫРЕ", "ДВА х ДВА = ЧЕТЫРЕ", "ДВАхДВА=ЧЕТЫРЕ"), ("A^B=CD", "AˆB=CD"),
                ("AB-CD=-EF", "  AB\n- CD\n----\n -EF")]:
            for text in texts:
                done = run("convert", "--to", "txt", "--format", "line", text=f"{text}\n{SEND}")
                clean = run("convert", "--to", "txt", "--format", "line", text=f"{same}\n{SEND}")
                self.assertEqual((done.stdout, done.stderr), (clean.stdout, ""), text)

    def test_a_given_may_stand_beside_any_row(self):
        for rows in ["  TWO", "+ TWO", "---", " FOUR"], ["  T W O", "+ T W O", "F O U R"]:
            for hint in ["   O=4", "\tO = 4", " (O=4)", "  Hint: O = 4"]:
                for at in range(len(rows)):
                    text = "\n".join(row + hint * (index == at) for index, row in enumerate(rows))
                    self.assertEqual(lines("solve", text=text), [["unique", "734+734=1468;4=4"]],
                                     text)

    def test_what_only_looks_like_more_of_an_equation(self):
        for below in ["- Dudeney", "* Classic", "-A+B=C", "+ AB\n+ CD\n----\n EFG"]:
            self.assertEqual(lines("solve", text=f"{SEND}\n{below}")[0], SOLVED, below)

    def test_a_root_is_no_title(self):
        self.assertEqual(lines("count", text=f"√ABC = DC\n{SEND}"), [["2"], ["1"]])

    def test_a_root_binds_as_a_minus_sign_does(self):
        for text, solution in [("√AB+1=6", "√25+1=6"), ("√AB*4=20", "√25*4=20"),
                               ("√A^2=7", "√7^2=7"), ("-√A=-3", "-√9=-3")]:
            self.assertEqual(lines("solve", text), [["unique", solution]])

    def test_a_root_is_shown_and_printed(self):
        self.assertEqual(objects("info", "√AB=C")[0]["tokens"][0], {"sign": "√"})
        self.assertIn("√16 = 4", run("solve", "√AB=C;C=4").stdout)
        with tempfile.TemporaryDirectory() as folder:
            run("print", "√CAREER=RUT", "-o", "page.svg", cwd=folder)
            page = Path(folder, "page.svg").read_text(encoding="utf-8")
        self.assertEqual(page.count(">√<"), 2)
        self.assertIn("square root", page)

    def test_a_doubtful_reading_is_named(self):
        for text, place, cause in [("SEND + MORE = MONEY?", "1:15", "hidden digit"),
                                   ("SExD+MORE=MOxEY", "1:3", "x is read as a letter"),
                                   ("SEND+MORE=M\u041eNEY", "1:1", "Latin O and the Cyrillic"),
                                   ("  AB²\n  AB\n+ CD\n----\n EFG", "2:3", "read as a title"),
                                   ("AB*C=DE,5", "1:8", "',5' is left out"),
                                   ("√A*√B=C", "1:4", "come out exactly")]:
            self.assertRegex(run("solve", text=text).stderr, f":{place}: warning: .*{cause}")
        for text in ["SE?D+MORE=MONEY", "AB x C + D = EFG", "√AB=C^2", "ДВА+ДВА=ВОДА",
                     "1,AB*C=DE,5", "AB*C=DE;5", "puzzle,level\nAB*C=DE,5"]:
            self.assertEqual(run("solve", text=text).stderr, "", text)

    def test_spellings_of_a_given(self):
        for given in [" (M = 1)", " where M = 1", ", given that M=1", " and M=1.", "\n\nM = 1",
                      "\nHint: M = 1", "\n(M=1)"]:
            self.assertEqual(lines("solve", text=SEND + given),
                             [["unique", "9567+1085=10652;1=1"]], given)

    def test_what_only_looks_like_a_label_or_a_link(self):
        for text, same in [("(A) + B = CC", "A+B=CC"), ("(A) x B = CD", "A*B=CD"),
                           ("IF x A = AND", "IF*A=AND"), ("AND + IF = THAT", "BCD+IF=THBT"),
                           ("- A + B = C", "B-A=C"), ("ABCDx4=DCBA", "ABCD*4=DCBA"),
                           ("  XX\n+  X\n----\n  24", "XX+X=24")]:
            self.assertEqual(lines("count", text=text), lines("count", text=same), text)

    def test_a_minus_that_may_be_a_bullet_gets_a_warning(self):
        self.assertIn(":1:1: warning: this '-'", run("solve", text="- " + SEND).stderr)
        self.assertEqual(run("solve", text="-A + B? = C?").stderr, "")

    def test_what_only_looks_like_another_column(self):
        for text in ["ABC+1,000=DABC", "1,000+ABC=DABC", "ABC+DE=1,000", "A/B=C,D", "A+B=C, odd",
                     "a+b=c,d", "A+B=C;d+e"]:
            self.assertEqual(lines("solve", text=text)[0][0], "invalid", text)

    def test_a_skeleton_may_hide_digits_with_x(self):
        for text in [PRODUCT, DIVISION]:
            self.assertEqual(lines("solve", "--all", text=text.replace("?", "x")),
                             lines("solve", "--all", text=text))

    def test_errors_name_the_column_and_the_cause(self):
        for text, place, cause in [
                ("(A + B = C", "1:1", "never closed"), ("A + B) = C", "1:6", "closes nothing"),
                ("AB + CD + EF", "1:13", "no '='"), ("É + B$ = C", "1:6", "stray symbol '$'"),
                ("A + = C", "1:5", "missing before '='"), ("A + B =", "1:8", "missing after '='"),
                ("AB CD + E = F", "1:4", "missing before 'CD'"), ("A^(B/C) = D", "1:2", "fraction"),
                ("AB^CDEFG = BA^GFEDC", "1:3", "too large"), ("base: 8\nA+9=B", "2:3", "base 8"),
                ("A" * 1001 + "+B=C", "1:1001", "1,000 letters"),
                ("(" * 101 + "A" + ")" * 101 + "=B", "1:101", "100 brackets"),
                ("A+" * 100000 + "A=B", "1:200001", "100,000 words"),
                ("  AB\n+ CD\n----\n", "3:1", "result is missing"),
                ("2√A=B", "1:2", "missing before '√'"), ("A=√", "1:4", "missing after '√'"),
                ("³√AB=C", "1:1", "only root"), ("∛AB=C", "1:1", "B^3"),
                ("√A\u0305B\u0305=C", "1:3", "bar"), ("√(A^9999)=B", "1:1", "under a root"),
                ("A!+B=C", "1:2", "factorials"), ("A%*B=C", "1:2", "percentages"),
                ("A.B+C=D", "1:2", "decimals"), ("EVE/DID=TALK...", "1:13", "decimals"),
                ("AB+C=1,000", "1:7", "without commas"), ("A+B<=C", "1:4", "inequalities"),
                ("A>B: A+B=C", "1:2", "inequalities"), ("Base 8: A+B=C", "1:1", "base: 8"),
                ("Aᴮ=CD", "1:2", "^ before"), ("ﬁT+A=BCD", "1:1", "plain letters"),
                ("ABCDX4=DCBA", "1:1", "write *"), ("A+'B'=C", "1:3", "only a whole number"),
                ("A+'2=C", "1:3", "stray quote"), ("base: 16\nA+B='10'", "2:5", "base 10 or 16"),
                ("  AB\n+ CD\n×  E\n----\n FGH", "3:4", "along a line"),
                ("  AB\n+ CD\nx  E\n----\n FGH", "3:1", "along a line"),
                ("  AB\n- CD\n   E\n----\n  FG", "3:4", "put + or -"),
                ("D O N A L D   D=5", "1:15", "missing before 'D'"),
                ("base: 8\n  AB  A=9\n+ CD\n----\n  EF", "2:9", "base 8"),
                (PRODUCT.replace(" ?8?", "-?8?"), "5:2", "no '-'"),
                ("SEND\nMORE\n-----\nMONEY", "2:1", "put +, - or x")]:
            done = run("solve", text=text)
            self.assertEqual(done.returncode, 2, text[:40])
            self.assertIn(f":{place}: ", done.stderr)
            self.assertIn(cause, done.stderr)

    def test_a_puzzle_survives_json(self):
        for text, options in [(PRODUCT, []), (DIVISION + "        ?", []),
                              ("A+B=A", ["--leading-zeros", "any"]), ("sqrt(AB)-√C='2'", []),
                              ("AB*-(C-D)=BA;A=1", ["--base", 12]),
                              ("  甲?\nx  ?甲\n-----\n   ??\n  ?4\n-----\n  ???\n甲=2", [])]:
            first = run("solve", "--format", "json", *options, text=text).stdout
            self.assertNotIn('"invalid"', first)
            self.assertEqual(run("solve", "--format", "json", text=first).stdout, first)

    def test_info_gives_the_rows(self):
        info, = objects("info", text=PRODUCT)
        self.assertEqual((info["form"], info["hidden_count"]), ("long multiplication", 9))
        self.assertEqual(info["rows"][3], dict(sign="", cells=list("?8?"), shift=1, ruled=False))
        info, = objects("info", SEND + ";O=0")
        self.assertEqual((info["nonzero"], info["givens"]), (["S", "M"], {"O": 0}))


class Checking(unittest.TestCase):
    def test_verdicts(self):
        for attempt, status, reason in [
                ("9567 + 1085 = 10652", "correct", ""),
                (" 9567\n+1085\n-----\n10652", "correct", ""),
                ("S=9 E=5, n=6; D=7 M=1 O=0 R=8 Y:2", "correct", ""),
                ("S=9 E=5", "incomplete", "N, D, M, O, R, Y"),
                ("9EN7+10?E=10N_2", "incomplete", "E, N, R"), ("S=9 E=9", "wrong", "both 9"),
                ("9567+1085=10642", "wrong", "E is 5 in one place and 4"),
                ("M=0", "wrong", "M starts a number"), ("D=7 E=5 Y=3", "wrong", "column 1"),
                ("9567-1085=10652", "wrong", "'+'"),
                ("957+1085=10652", "wrong", "957 has 3 digits"),
                ("Q=1", "invalid", "no such letter")]:
            verdict, = lines("check", SEND, attempt)
            self.assertEqual(verdict[0], status, attempt)
            self.assertIn(reason, verdict[-1])

    def test_the_working_of_a_skeleton_must_fit(self):
        self.assertEqual(lines("check", PRODUCT, "47*63=2961"), [["correct"]])
        self.assertIn("working", lines("check", PRODUCT, "47*83=3901")[0][1])

    def test_only_digits_on_the_page_are_asked_for(self):
        verdict, = objects("check", DIVISION + "        ?", DIVISION + "        ?")
        self.assertEqual(len(verdict["places"]), DIVISION.count("?") + 1)

    def test_a_root_must_come_out(self):
        for attempt, verdict in [("√256=16", ["correct"]), ("A=9 B=6 C=1 D=3", ["correct"]),
                                 ("√196=26", ["wrong", "√196 = 26 is not true"]),
                                 ("√276=16", ["wrong", "√276 = 16 has a root of a number that is "
                                              "not a square"])]:
            self.assertEqual(lines("check", "√ABC=DC", attempt), [verdict])
        self.assertEqual(lines("check", "sqrt(AB)='3'*C", "sqrt(36)='3'*2"), [["correct"]])

    def test_division_by_zero_is_wrong(self):
        self.assertIn("divides by zero", lines("check", "A/(B-2)=C", "A=1 B=2 C=3")[0][1])


if __name__ == "__main__":
    unittest.main()
