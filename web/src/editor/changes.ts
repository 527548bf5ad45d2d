/** Every change of a draft's grid passes through here, so that none goes unannounced. */
import { findSlots, spokenCell } from "../grid/geometry";
import { notice, type Notice } from "../state/notice";
import { counted, join } from "../ui/words";
import { boundClues, placeClues } from "./clues";
import { isTyped, withBlockToggled, type Draft, type DraftDoc } from "./draft";

/** It holds only for as long as the grid stays as it is. */
export function announce(doc: DraftDoc, text: string, action?: Notice["action"]): void {
  const [said, { cells }] = [{ text, action }, doc.get()];
  notice.set(said);
  const stop = doc.subscribe(() => {
    if (doc.get().cells === cells) return;
    if (notice.get() === said) notice.set(undefined);
    stop();
  });
}

function countAside(draft: Draft): number {
  return placeClues(draft, findSlots(draft)).aside.length;
}

/** `news` is announced, as are the clues that have lost their answers. */
export function changeGrid(
  doc: DraftDoc,
  edit: (draft: Draft) => Partial<Draft>,
  { group, news }: { group?: string; news?: string } = {},
): void {
  const before = doc.get();
  const bound = { ...before, clues: boundClues(before, findSlots(before)) };
  const after = { ...bound, ...edit(bound) };
  doc.change(after, group);
  const lost = countAside(after) - countAside(bound);
  const waiting = lost === 1 ? "its word comes" : "their words come";
  const text = join(
    " ",
    news,
    lost > 0 && `${counted(lost, "clue")} set aside until ${waiting} back.`,
  );
  if (text) announce(doc, text);
}

/** Asks first if a block or its partner would cover a typed letter. Doing it again says yes. */
export function toggleBlock(doc: DraftDoc, cell: number): void {
  const draft = doc.get();
  const accept = () => changeGrid(doc, (now) => withBlockToggled(now, cell));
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
