/** Cuts a line of text into runs of one font and one direction, and puts them in visual order. */
import bidiFactory from "bidi-js";
import { Fonts, INVISIBLE, type Face } from "./fonts";
import type { Style } from "./pages";

export interface Run {
  text: string;
  face: Face;
  /** Odd if it reads from right to left. */
  level: number;
  /** The text as it was typed, where the glyphs do not tell it. */
  spelling?: string;
}

/** Its widths are in ems. */
export interface Line {
  runs: (Run & { width: number })[];
  width: number;
  /** The characters that no font has. Each is drawn as an empty box. */
  missing: string[];
}

const bidi = bidiFactory();

/**
 * A word in Latin letters or in others, or one other character with its marks. fontkit takes a
 * run's direction from its script, which is right for words only: it would reverse Arabic digits,
 * and leave brackets as they are.
 */
export const PIECE =
  /\p{sc=Latin}[\p{sc=Latin}\p{M}]*|\p{L}(?:[^\P{L}\p{sc=Latin}]|\p{M}|\p{Join_Control})*|.\p{M}*/gsu;
const CHARACTER = /.[\p{M}\p{Join_Control}]*/gsu;

const isInvisible = (text: string) => text.replace(INVISIBLE, "") === "";

/** So that most lines are one run. */
const isPlain = (run: Run) => run.face.isUsual && run.level === 0;

/** Indic glyphs are not in the order of their characters. */
const spellingOf = ({ text, face, level }: Run) =>
  !face.isUsual && level % 2 === 0 && /\p{M}/u.test(text) ? text : undefined;

/** By where they start. None crosses a change of direction. */
function piecesOf(text: string, levels: Uint8Array): Map<number, string> {
  const pieces = new Map<number, string>();
  for (let start = 0, end = 1; end <= text.length; end++) {
    const splitsPair = (text.codePointAt(end - 1) ?? 0) > 0xffff;
    if (levels[end] === levels[start] || splitsPair) continue;
    for (const found of text.slice(start, end).matchAll(PIECE))
      pieces.set(start + found.index, found[0]);
    start = end;
  }
  return pieces;
}

function widthOf({ text, face: { font } }: Run): number {
  // pdfkit shapes each word with the space that follows it.
  const words = text.match(/[^ ]* ?/g) ?? [];
  return words.reduce((sum, word) => sum + font.layout(word).advanceWidth, 0) / font.unitsPerEm;
}

export class Typesetter {
  private readonly fonts = new Fonts();
  /** A book repeats its digits and words. */
  private readonly lines = new Map<string, Line>();

  /** A word stays in one font if it can, so that its letters join; or else a letter and its marks. */
  private async runsOf(
    text: string,
    level: number,
    style: Style,
    missing: string[],
  ): Promise<Run[]> {
    const face = await this.fonts.faceFor(text, style);
    if (face) return [{ text, level, face }];
    const parts = [text.match(CHARACTER) ?? [], Array.from(text)].find(({ length }) => length > 1);
    if (!parts) {
      missing.push(text);
      return [{ text, level, face: await this.fonts.usual(style) }];
    }
    const runs: Run[] = [];
    for (const part of parts) {
      for (const run of await this.runsOf(part, level, style, missing)) {
        const last = runs.at(-1);
        if (last?.face.font === run.face.font) last.text += run.text;
        else runs.push(run);
      }
    }
    return runs;
  }

  private async shape(text: string, style: Style): Promise<Line> {
    const embedding = bidi.getEmbeddingLevels(text, "ltr");
    const pieces = piecesOf(text, embedding.levels);
    const runs: Run[] = [];
    const missing: string[] = [];
    for (const index of bidi.getReorderedIndices(text, embedding)) {
      const piece = pieces.get(index);
      if (!piece || isInvisible(piece)) continue;
      const level = embedding.levels[index] ?? 0;
      const shown = (level % 2 ? bidi.getMirroredCharacter(piece) : null) ?? piece;
      const parts = await this.runsOf(shown, level, style, missing);
      for (const run of level % 2 ? parts.reverse() : parts) {
        const last = runs.at(-1);
        if (last && isPlain(last) && isPlain(run)) last.text += run.text;
        else runs.push({ ...run, spelling: shown === piece ? spellingOf(run) : piece });
      }
    }
    const measured = runs.map((run) => ({ ...run, width: widthOf(run) }));
    return { runs: measured, width: measured.reduce((sum, run) => sum + run.width, 0), missing };
  }

  async set(text: string, style: Style): Promise<Line> {
    const key = `${style} ${text}`;
    const line = this.lines.get(key) ?? (await this.shape(text.normalize(), style));
    this.lines.set(key, line);
    return line;
  }
}
