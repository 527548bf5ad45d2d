/** A clue that says "See 17-Across" goes on meaning that answer, whatever number it gets. */
import { slotTitle, type Slot } from "../grid/geometry";
import { entryKey, entryOf, isComplete, type Draft, type DraftClue, type Mention } from "./draft";

/** A number in "17-Across", "17 down", "1-, 5- and 9-Across" or "4/12ac", and its direction. */
const MENTION =
  /(?<![\p{L}\p{N}#.'’$£€])\d+(?=(?:-?(?:,? (?:and|or|&|&amp;) |, ?|\/)\d+)*[- \u00a0]?(across|down|ac|dn)(?![\p{L}-]))|(?<=^see )\d+$/giu;

/** The entries that a text names. A bare "See 17" names one only if no other has that number. */
function slotsIn(text: string, slots: Slot[]): (Slot | undefined)[] {
  return [...text.matchAll(MENTION)].map(([number, way = ""]) => {
    const start = `${number} ${way.charAt(0).toUpperCase()}`;
    const named = slots.filter((slot) => slotTitle(slot).startsWith(start));
    return named.length === 1 ? named[0] : undefined;
  });
}

export function hasMentions(text: string): boolean {
  return text.search(MENTION) >= 0;
}

/** Where the answer is now, or else where it was. Its direction is part of the clue's wording. */
function slotOf({ entry, answer }: Mention, draft: Draft, slots: Slot[]): Slot | undefined {
  const keyOf = (slot: Slot) => entryKey(slot, draft.width);
  const own = slots.find((slot) => keyOf(slot) === entry);
  const holdsIt = (slot?: Slot) =>
    slot && keyOf(slot).at(-1) === entry.at(-1) && entryOf(draft.cells, slot) === answer;
  return [own, ...slots].find(holdsIt) ?? own;
}

/** The clue, knowing what each of its numbers stands for. This must come before a change. */
export function withMentions(clue: DraftClue, draft: Draft, slots: Slot[]): DraftClue {
  const mentions = slotsIn(clue.text, slots).map((named, at) => {
    const known = clue.mentions?.[at];
    const slot = known ? slotOf(known, draft, slots) : known === undefined && named;
    if (!slot) return known ?? null;
    const word = entryOf(draft.cells, slot);
    const answer = known?.answer ?? (isComplete(word) ? word : undefined);
    return { entry: entryKey(slot, draft.width), answer };
  });
  return mentions.length > 0 ? { ...clue, mentions } : clue;
}

export function renumbered(clue: DraftClue, draft: Draft, slots: Slot[]): DraftClue {
  const { mentions, text, html } = clue;
  // Formatting may hide a number from the pattern.
  if (!mentions || (html ?? text).match(MENTION)?.length !== mentions.length) return clue;
  const numbers = mentions.map((mention) => {
    const slot = mention && slotOf(mention, draft, slots);
    return slot ? /^\d+/.exec(slotTitle(slot))?.[0] : undefined;
  });
  const rewritten = (words: string) => {
    let at = 0;
    return words.replace(MENTION, (old) => numbers[at++] ?? old);
  };
  return { ...clue, text: rewritten(text), html: html && rewritten(html) };
}

/** What has become of the answers that a clue mentions, where its text no longer leads to them. */
export function brokenMentions(clue: DraftClue, draft: Draft, slots: Slot[]): string[] {
  const named = slotsIn(clue.text, slots);
  return (clue.mentions ?? []).flatMap((mention, at) => {
    if (!mention) return [];
    const slot = slotOf(mention, draft, slots);
    const what = `This clue mentions ${mention.answer ?? "an entry"}, which`;
    if (!slot || (mention.answer && mention.answer !== entryOf(draft.cells, slot)))
      return `${what} has left its place.`;
    return slot === named[at] ? [] : `${what} is now ${slotTitle(slot)}.`;
  });
}
