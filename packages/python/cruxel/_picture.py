"""A result as a picture for a notebook: a printed page, cropped to what is drawn on it."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from typing import Any
from xml.etree import ElementTree

from ._request import Request

_SVG = "{http://www.w3.org/2000/svg}"
_PAPER = "130x180mm"  # on which a sudoku is about as high as twenty lines of a notebook
_ROOMY_PAPER = "a3"
_SECONDS = 2  # printing solves the puzzle again
_MARGIN = 4
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}


def _reply(verb: str, result: Mapping[str, Any], **options: Any) -> Mapping[str, Any]:
    # A codeword's own entries stand in for the list that it was solved with.
    entries = result.get("entries") if result["kind"] == "codeword" else None
    request = Request.of(verb, {"timeout": _SECONDS, "words": entries and entries.values(),
                                **options})
    return request.on(result["puzzle"]).reply()


def _prints_its_solution(result: Mapping[str, Any]) -> bool:
    """A crossword holds its solution. Any other is printed with the first that is found."""
    solution = result.get("solution")
    if not solution or result["kind"] == "crossword":
        return "?" not in (solution or "?")
    found = _reply("solve", result, limit=1).get("results", ())
    return any(each.get("solution") == solution for each in found)


def _page(result: Mapping[str, Any], answers: str) -> str | None:
    """On small paper, unless that takes more pages or too small a type."""
    for paper in (_PAPER, _ROOMY_PAPER):
        reply = _reply("print", result, answers=answers, allow_multiple=True, paper=paper)
        pages = reply.get("pages", ())
        is_cramped = any(notice.get("option") == "paper" for notice in reply.get("notices", ()))
        if len(pages) <= 1 and not is_cramped:
            break
    return str(pages[0]["svg"]) if pages else None


def _corners(shape: ElementTree.Element) -> list[tuple[float, float]]:
    def get(name: str) -> float:
        return float(shape.get(name, 0))

    if shape.tag == "line":
        return [(get("x1"), get("y1")), (get("x2"), get("y2"))]
    if shape.tag == "circle":
        return [(get("cx") + side * get("r"), get("cy") + side * get("r")) for side in (-1, 1)]
    if shape.tag == "rect":
        return [(get("x"), get("y")), (get("x") + get("width"), get("y") + get("height"))]
    size = get("font-size")
    width = size * sum(1 if unicodedata.east_asian_width(char) == "W" else
                       0.8 if char.isupper() else 0.58 for char in shape.text or "")
    left = get("x") - width * _ANCHORS[shape.get("text-anchor", "start")]
    return [(left, get("y") - size * 0.9), (left + width, get("y") + size * 0.25)]


def _cropped(page: str, has_heading: bool) -> str:
    root = ElementTree.fromstring(page)
    for element in root.iter():
        element.tag = element.tag.removeprefix(_SVG)
    paper, *shapes = root
    if has_heading:  # "Answer", and the rule under it
        del shapes[:[shape.tag for shape in shapes].index("rect") + 1]
    root[:] = [paper, *shapes]

    xs, ys = zip(*(corner for shape in shapes for corner in _corners(shape)))
    left, top = max(min(xs), 0) - _MARGIN, min(ys) - _MARGIN
    right = min(max(xs), float(root.attrib["width"].removesuffix("pt")))
    width, height = f"{right + _MARGIN - left:.2f}", f"{max(ys) + _MARGIN - top:.2f}"
    paper.attrib.update(x=f"{left:.2f}", y=f"{top:.2f}", width=width, height=height)
    root.attrib.update(xmlns=_SVG.strip("{}"), width=f"{width}pt", height=f"{height}pt",
                       viewBox=f"{left:.2f} {top:.2f} {width} {height}")
    return ElementTree.tostring(root, encoding="unicode")


def picture_of(result: Mapping[str, Any]) -> str | None:
    """None if there is no puzzle, or if it cannot be printed, as when it has no solution."""
    if not result.get("puzzle"):
        return None
    solved = _prints_its_solution(result)
    page = _page(result, "only" if solved else "none")
    return page and _cropped(page, solved)
