/** The site's fonts. Each is fetched only when a text needs it. */
import { create, type Font } from "fontkit";
import { notDownloaded } from "../api/problem";
import families from "./families.json";
import type { Style } from "./pages";

interface Family {
  files: Partial<Record<Style, string>> & { regular: string };
  /** With `ranges`, the characters for which it is worth fetching. Any, if there are none. */
  scripts?: string[];
  ranges?: string;
}

export interface Face {
  font: Font;
  /** Of the first family, which has Latin letters in every style. */
  isUsual: boolean;
  /** The family lacks that style, so it must be imitated. */
  thickened: boolean;
  slanted: boolean;
}

function patternOf({ scripts, ranges = "" }: Family): RegExp {
  const classes = scripts?.map((script) => `\\p{Script_Extensions=${script}}`);
  return classes ? new RegExp(`[${classes.join("")}${ranges}]`, "u") : /^/;
}

/** In the order in which they are tried. */
const FAMILIES = (families as Family[]).map((family) => ({ ...family, suits: patternOf(family) }));

/** Joiners, direction marks and the like, which need no glyph. */
export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

const fetched = new Map<string, Promise<Uint8Array>>();

async function fetchFont(file: string): Promise<Uint8Array> {
  const response = await fetch(new URL(`fonts/${file}`, import.meta.url));
  return new Uint8Array(await response.arrayBuffer());
}

async function openFont(file: string): Promise<Font> {
  const bytes = fetched.get(file) ?? fetchFont(file);
  fetched.set(file, bytes);
  try {
    // This also refuses the page that a host gives for a missing file, whatever its status.
    const opened = create(await bytes);
    return "fonts" in opened ? (opened.fonts[0] as Font) : opened;
  } catch {
    fetched.delete(file);
    throw notDownloaded(`the font ${file}`);
  }
}

function covers(font: Font, text: string): boolean {
  return Array.from(text.replace(INVISIBLE, "")).every((character) =>
    font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );
}

/** The fonts of one document: a font remembers which text each of its glyphs first stood for. */
export class Fonts {
  private readonly opened = new Map<string, Promise<Font>>();

  private async face(family: Family, style: Style): Promise<Face> {
    const { files } = family;
    const bold = style.includes("bold");
    const file = files[style] ?? (bold ? files.bold : undefined) ?? files.regular;
    const font = this.opened.get(file) ?? openFont(file);
    this.opened.set(file, font);
    return {
      font: await font,
      isUsual: family === FAMILIES[0],
      thickened: bold && !files.bold,
      slanted: style.includes("italic") && !files.italic,
    };
  }

  usual(style: Style): Promise<Face> {
    return this.face(FAMILIES[0] as Family, style);
  }

  /** The first face that has all of a text. */
  async faceFor(text: string, style: Style): Promise<Face | undefined> {
    for (const family of FAMILIES) {
      if (!family.suits.test(text)) continue;
      const face = await this.face(family, style);
      if (covers(face.font, text)) return face;
    }
    return undefined;
  }
}
