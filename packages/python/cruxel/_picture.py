"""A result as a picture for a notebook: a printed page, cropped to what is drawn on it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any
from xml.etree import ElementTree

from ._request import Request

_Shape = Mapping[str, Any]

_SVG = "{http://www.w3.org/2000/svg}"
_PAPER = "130x180mm"  # on which a sudoku is about as high as twenty lines of a notebook
_ROOMY_PAPER = "a3"
_SECONDS = 2  # printing solves the puzzle again
_MARGIN = 4
_ASCENT = 0.8  # the share of a text's height that is above its baseline
_ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}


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


def _print(result: Mapping[str, Any], **options: Any) -> Mapping[str, Any]:
    return _reply("print", result, allow_multiple=True, allow_unsolvable=True, **options)


def _laid_out(result: Mapping[str, Any], answers: str) -> tuple[str, list[_Shape]]:
    """A paper and the shapes on it: the small one, unless that takes more pages or tiny type."""
    for paper in (_PAPER, _ROOMY_PAPER):
        reply = _print(result, answers=answers, paper=paper, to="shapes")
        pages = reply.get("pages", ())
        is_cramped = any(notice.get("option") == "paper" for notice in reply.get("notices", ()))
        if len(pages) <= 1 and not is_cramped:
            break
    return paper, pages[0]["shapes"] if pages else []


def _corners(shape: _Shape) -> list[tuple[float, float]]:
    x, y, width, height = (shape[name] for name in ("x", "y", "width", "height"))
    if shape["type"] == "text":  # which is placed by its baseline
        x, y = x - width * _ALIGNMENTS[shape["align"]], y - height * _ASCENT
    return [(x, y), (x + width, y + height)]


def _cropped(page: str, shapes: list[_Shape], has_heading: bool) -> str:
    """The SVG has an element for the paper, and then one for each shape."""
    root = ElementTree.fromstring(page)
    for element in root.iter():
        element.tag = element.tag.removeprefix(_SVG)
    if has_heading:  # "Answer", and the rule under it
        count = [shape["type"] for shape in shapes].index("rectangle") + 1
        del shapes[:count], root[1:1 + count]

    xs, ys = zip(*(corner for shape in shapes for corner in _corners(shape)))
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    width, height = f"{max(xs) + _MARGIN - left:.2f}", f"{max(ys) + _MARGIN - top:.2f}"
    root[0].attrib.update(x=f"{left:.2f}", y=f"{top:.2f}", width=width, height=height)
    root.attrib.update(xmlns=_SVG.strip("{}"), width=f"{width}pt", height=f"{height}pt",
                       viewBox=f"{left:.2f} {top:.2f} {width} {height}")
    return ElementTree.tostring(root, encoding="unicode")


def _with_verdict(result: Mapping[str, Any]) -> Mapping[str, Any]:
    """A notebook shows the picture in place of the status, so a note says what it would hide."""
    if result.get("status") != "none" and result.get("count") != "0":
        return result
    reason = " ".join((result.get("reason") or "there is no solution").split())
    verdict = reason if "no solution" in reason else f"no solution: {reason}"
    text = f"note: {verdict}\n{result['puzzle']['text']}"
    return {**result, "puzzle": {**result["puzzle"], "text": text}}


def picture_of(result: Mapping[str, Any]) -> str | None:
    """None if there is no puzzle, or if it cannot be printed, as when it takes long to solve."""
    if not result.get("puzzle"):
        return None
    result = _with_verdict(result)
    answers = "only" if _prints_its_solution(result) else "none"
    paper, shapes = _laid_out(result, answers)
    pages = shapes and _print(result, answers=answers, paper=paper, page=1).get("pages")
    return _cropped(pages[0]["svg"], shapes, answers == "only") if pages else None
