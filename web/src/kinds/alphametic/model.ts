import type { AlphameticInfo, Solution } from "../../api/types";
import { range } from "../../grid/geometry";
import type { Values } from "../../play/game";

/** A letter, a hidden digit, or without a place a plain digit. */
export interface Figure {
  text: string;
  place?: string;
}

export interface Term {
  sign: string;
  figures: Figure[];
  shift: number;
  ruled: boolean;
}

export interface Alphametic extends AlphameticInfo {
  /** Rows as on paper, or else the signs and numbers of a line. */
  terms: Term[];
  isStacked: boolean;
  isSkeleton: boolean;
  places: string[];
  /** In decimal, as steps name them. */
  digits: string[];
}

export function alphameticOf(info: AlphameticInfo): Alphametic {
  const isSkeleton = info.form.startsWith("long ");
  // Outside a skeleton, hidden digits are named by their place in the line.
  const isStacked = isSkeleton || (info.rows.length > 0 && info.hidden_count === 0);
  let number = 0;
  const terms = (isStacked ? info.rows : info.tokens).map(
    ({ sign = "", cells = [], ...layout }) => {
      if (cells.length > 0) number++;
      const figures = cells.map((text, at) => ({
        text,
        place:
          text === "?" ? `r${number}c${at + 1}` : info.alphabet.find((letter) => letter === text),
      }));
      return { shift: 0, ruled: false, ...layout, sign, figures };
    },
  );
  const used = terms.flatMap(({ figures }) => figures.flatMap(({ place }) => place ?? []));
  const places = [...new Set([...used, ...info.alphabet])];
  return { ...info, terms, isStacked, isSkeleton, places, digits: range(info.base).map(String) };
}

export function valuesOf({ terms, hidden_count }: Alphametic, solution: Solution): Values {
  const values: Values = {};
  const numerals = solution.working ?? solution.solution?.match(/[0-9A-Z]+/g) ?? [];
  const numbers = hidden_count > 0 ? terms.filter(({ figures }) => figures.length > 0) : [];
  for (const [row, { figures }] of numbers.entries())
    for (const [at, { place }] of figures.entries())
      if (place) values[place] = String(parseInt(numerals[row]?.[at] ?? "", 36));
  for (const [letter, digit] of Object.entries(solution.letters ?? {}))
    values[letter] = String(digit);
  return values;
}

export function attemptOf(puzzle: Alphametic, values: Values): string {
  if (puzzle.hidden_count === 0)
    return puzzle.alphabet.map((letter) => `${letter}=${values[letter] ?? "?"}`).join(" ");

  const digitOf = ({ text, place }: Figure) => {
    const value = place && values[place];
    return value ? Number(value).toString(36).toUpperCase() : place ? "?" : text;
  };
  const lines = puzzle.terms.map(({ sign, figures, ruled }) => ({
    rule: ruled ? "---\n" : "",
    text: `${sign} ${figures.map(digitOf).join("")}`,
  }));
  if (!puzzle.isSkeleton) return lines.map(({ text }) => text).join("");
  if (puzzle.form === "long division") {
    const [divisor, dividend] = lines.splice(1, 2);
    lines.splice(1, 0, { rule: "---\n", text: `${divisor?.text ?? ""} )${dividend?.text ?? ""}` });
  }
  return lines.map(({ rule, text }) => rule + text).join("\n");
}
