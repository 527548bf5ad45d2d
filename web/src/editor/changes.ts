/** Every change of a draft's grid passes through here, so that none goes unannounced. */
import { findSlots, spokenCell } from "../grid/geometry";
import { Store } from "../state/store";
import { counted, join } from "../ui/words";
import { boundClues, placeClues } from "./clues";
import { isTyped, withBlockToggled, type Draft, type DraftCell, type DraftDoc } from "./draft";

export interface Notice {
  text: string;
  /** It holds for as long as the grid is this one. */
  cells: DraftCell[];
  offer?: { label: string; accept: () => void };
}

export const notice = new Store<Notice | undefined>(undefined);

export function announce(doc: DraftDoc, text: string, offer?: Notice["offer"]): void {
  notice.set({ text, offer, cells: doc.get().cells });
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
  else notice.set(undefined);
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
  const asked = notice.get();
  if (erased.length === 0 || (asked?.cells === draft.cells && asked.text === text)) accept();
  else announce(doc, text, { label: "Set it anyway", accept });
}
