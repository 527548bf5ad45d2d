#!/usr/bin/env python3
"""Redraws the pictures of docs/sudoku-rules.md from the examples beside them.

usage: tools/draw_rule_pictures.py [NAME...]   The program is $CRUXEL, or build/cruxel.

A row of a table there starts with a picture whose text gives the grid's size, and its next column
has the example's lines. The picture is cut from the page on which cruxel prints a solution.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CRUXEL = os.environ.get("CRUXEL", str(ROOT / "build/cruxel"))
ROW = re.compile(r"^\| !\[(\d+)×\d+[^]]*\]\((images/rules/[^)]+)\) \| (.*?) \| ", re.MULTILINE)
PIXELS_A_CELL = 30


def cruxel(puzzle: str, *arguments: str) -> str:
    return subprocess.run([CRUXEL, *arguments], input=puzzle, stdout=subprocess.PIPE, check=True,
                          encoding="utf-8").stdout


def is_beside(element: ElementTree.Element, top: float, bottom: float) -> bool:
    height = element.get("y") or element.get("y1") or element.get("cy")
    return height is not None and top <= float(height) <= bottom


def picture(size: int, lines: list[str]) -> str:
    puzzle = "kind: sudoku\n" + ("." * size + "\n") * size + "\n".join(lines)
    margin = json.loads(cruxel(puzzle, "info", "--format", "json"))["margin"]
    page = cruxel(puzzle, "print", "--to", "svg", "--answers", "only", "--allow-multiple",
                  "--answers-per-page", "1")
    svg = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", page, count=1))
    frame = max((each for each in svg.iter("rect") if each.get("fill") == "none"),
                key=lambda each: float(each.attrib["width"]))
    cell = float(frame.attrib["width"]) / size
    left, top = (float(frame.attrib[key]) - (margin + 0.1) * cell for key in "xy")
    side = (size + 2 * margin + 0.2) * cell
    shapes = [each for each in svg if is_beside(each, top, top + side)]
    box = {"x": f"{left:.0f}", "y": f"{top:.0f}", "width": f"{side:.0f}", "height": f"{side:.0f}"}
    svg[:] = [ElementTree.Element("rect", box, fill="#fff"), *shapes]
    pixels = f"{side / cell * PIXELS_A_CELL:.0f}"
    svg.attrib.update(xmlns="http://www.w3.org/2000/svg", width=pixels, height=pixels,
                      viewBox=" ".join(box.values()))
    return ElementTree.tostring(svg, encoding="unicode").replace("\n", "") + "\n"


def main() -> None:
    page = (ROOT / "docs/sudoku-rules.md").read_text(encoding="utf-8")
    for size, path, example in ROW.findall(page):
        file = ROOT / "docs" / path
        if file.stem in sys.argv[1:] or not sys.argv[1:]:
            lines = re.findall("`([^`]+)`", example.replace(r"\|", "|"))
            file.parent.mkdir(exist_ok=True)
            file.write_text(picture(int(size), lines), encoding="utf-8")


if __name__ == "__main__":
    main()
