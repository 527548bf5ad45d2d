/** Letters that take several keys to type, and fill one cell. */

const INDIC_MARK = /^(?=\p{M})[\u0900-\u0eff]/u;
/** Those that join two consonants, as Tamil's and Sinhala's do not. */
const VIRAMAS = [0x94d, 0x9cd, 0xa4d, 0xacd, 0xb4d, 0xc4d, 0xccd, 0xd4d];

/** In capitals, without spaces and punctuation. */
export function lettersIn(text: string): string[] {
  return text.toUpperCase().match(/[\p{L}\p{N}\p{M}]/gu) ?? [];
}

/** What a cell holds once `next` is typed after `held`, unless that starts the next cell. */
export function joined(held: string, next: string, language?: string): string | undefined {
  if (language?.startsWith("nl") && held === "I" && next === "J") return "Ĳ";
  const isConjunct = VIRAMAS.includes(held.charCodeAt(held.length - 1));
  return isConjunct || INDIC_MARK.test(next) ? (held + next).normalize() : undefined;
}

/** Whether most of a draft's letters are Hebrew or Arabic. */
export function runsRightToLeft(cells: { letter?: string }[]): boolean {
  const letters = cells.flatMap(({ letter }) => letter ?? []);
  const leftward = letters.filter((letter) => /^[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(letter));
  return 2 * leftward.length > letters.length;
}
