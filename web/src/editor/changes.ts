/** Every change of a draft's grid passes through here, so that none goes unannounced. */
import { spokenCell } from "../grid/geometry";
import { notice, type Notice } from "../state/notice";
import { counted, join } from "../ui/words";
import { boundClues, placeClues } from "./clues";
import {
  hasOwnNumbers,
  isTyped,
  slotsOf,
  withBlockToggled,
  type Draft,
  type DraftDoc,
} from "./draft";
import { renumbered, withMentions } from "./mentions";

/** It holds only for as long as the draft stays as it is. */
export function announce(doc: DraftDoc, text: string, action?: Notice["action"]): void {
  const said = { text, action };
  notice.set(said);
  const stop = doc.subscribe(() => {
    if (notice.get() === said) notice.set(undefined);
    stop();
  });
}

/** `news` is announced, as is all that the change does to the clues and the numbers. */
export function changeGrid(
  doc: DraftDoc,
  edit: (draft: Draft) => Partial<Draft>,
  { group, news }: { group?: string; news?: string } = {},
): void {
  const old = doc.get();
  const oldSlots = slotsOf(old);
  const bound = boundClues(old, oldSlots).map((clue) => withMentions(clue, old, oldSlots));
  const before = { ...old, clues: bound };
  const after = { ...before, ...edit(before) };
  const slots = slotsOf(after);
  const clues = after.clues.map((clue) => renumbered(clue, after, slots));
  doc.change({ ...after, clues }, group);

  const lost = placeClues(after, slots).aside.length - placeClues(before, oldSlots).aside.length;
  const waiting = lost === 1 ? "its word comes" : "their words come";
  const reworded = clues.filter(({ text }, at) => text !== after.clues[at]?.text).length;
  const text = join(
    " ",
    news,
    lost > 0 && `${counted(lost, "clue")} set aside until ${waiting} back.`,
    hasOwnNumbers(old.cells) &&
      !hasOwnNumbers(after.cells) &&
      "The numbers are now the usual ones.",
    reworded > 0 && `The references in ${counted(reworded, "clue")} were renumbered.`,
  );
  if (text) announce(doc, text);
}

/** Asks first if a block or its partner would cover a typed letter. Doing it again says yes. */
export function toggleBlock(doc: DraftDoc, cell: number, onDone?: () => void): void {
  const draft = doc.get();
  const accept = () => {
    changeGrid(doc, (now) => withBlockToggled(now, cell));
    onDone?.();
  };
  const after = withBlockToggled(draft, cell).cells;
  const erased = draft.cells.flatMap((each, at) =>
    isTyped(each) && !after[at]?.letter
      ? `${each.letter ?? ""} in ${spokenCell(at, draft.width).toLowerCase()}`
      : [],
  );
  const text = `This block would erase your ${erased.join(", and your ")}.`;
  if (erased.length === 0 || notice.get()?.text === text) accept();
  else announce(doc, text, { label: "Set it anyway", run: accept });
}
