#!/usr/bin/env python3
"""Lists the printed words that a language's file lacks, and the translations that are faulty."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LITERALS = r'(?:"(?:[^"\\]|\\.)*"\s*)+'
SAYERS = ("cx_say", "cx_sayf", "cx_figure_say", "CX_FIGURE_SAYF", "cx_prose_say", "cx_prose_part",
          "CX_PROSE_SAYF", "CX_PRINTED")
LEVELS = ["Easy", "Medium", "Hard", "Expert", "Extreme"]


def joined(literals: str) -> str:
    text = "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', literals))
    return re.sub(r"\\(.)", r"\1", text)


def first_texts(arguments: str) -> list[str]:
    """The literals of the first argument that has any, and that is no call of its own."""
    depth = 0
    texts: list[str] = []
    for token in re.findall(LITERALS + r"|'.'|\w*\(|[),]", arguments):
        if depth == 0 and (token == ")" or (token == "," and texts)):
            break
        depth += token.endswith("(") - (token == ")")
        if depth == 0 and token.startswith('"'):
            texts.append(joined(token))
    return texts


def printed_texts() -> list[str]:
    """Every English text that the sources ask to have translated, in their order."""
    texts = list(LEVELS)
    for path in sorted((ROOT / "src").rglob("*.[ch]")):
        source = re.sub(r"(?ms)^\s*/\*.*?\*/", "", path.read_text())
        for call in re.finditer(rf"\b(?:{'|'.join(SAYERS)})\(", source):
            texts += first_texts(source[call.end():call.end() + 2000])
        if "cx_constraint_type cx_" in source:
            texts += map(joined, re.findall(rf"\.sentence =\s*({LITERALS})", source))
    return list(dict.fromkeys(texts))


def translations(path: Path) -> dict[str, str]:
    return dict(re.findall(r"(?m)^(.+)\n= (.*)$", path.read_text()))


def language_files() -> list[Path]:
    return [path for path in sorted((ROOT / "data/languages").glob("*.txt")) if path.stem != "en"]


def misplaced_fields(path: Path) -> list[str]:
    """The texts whose translations do not place each of their numbers and names."""
    return [english for english, text in translations(path).items()
            if set(re.findall(r"\{(\d)\}", text))
            != {str(field + 1) for field in range(english.count("%"))}]


def main() -> bool:
    texts = printed_texts()
    faults = []
    for path in language_files():
        known = translations(path)
        faults += [f"{path.name}: missing: {text}" for text in texts if text not in known]
        faults += [f"{path.name}: unused: {text}" for text in known if text not in texts]
        faults += [f"{path.name}: wrong fields: {text}" for text in misplaced_fields(path)]
    for fault in faults:
        print(fault)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
