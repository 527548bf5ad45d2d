import { slotTitle, type Slot } from "../grid/geometry";
import { useDocument } from "../state/documents";
import { useScrollToCurrent } from "../ui/useScrollToCurrent";
import { entryKey, entryOf, withClue, type Draft } from "./draft";
import { draftSort } from "./savedDraft";

interface Props {
  draft: Draft;
  slots: Slot[];
  current?: Slot;
  onFocus: (slot: Slot) => void;
}

export function CluesPanel({ draft, slots, current, onFocus }: Props) {
  const [, savedDraft] = useDocument(draftSort);
  const list = useScrollToCurrent<HTMLUListElement>(current?.name);
  const clues = new Map(
    draft.clues.flatMap(({ entries, text }) => entries.map((key) => [key, text])),
  );
  const wordingOf = (slot: Slot) => clues.get(entryKey(slot, draft.width)) ?? "";
  return (
    <>
      <p className="rules">
        {slots.filter((slot) => wordingOf(slot).trim()).length} of {slots.length} entries have a
        clue.
        {draft.clues.some(({ html }) => html) &&
          " A clue keeps its italics and other formatting until you change it."}
      </p>
      <ul className="clue-fields" ref={list}>
        {slots.map((slot) => {
          const key = entryKey(slot, draft.width);
          return (
            <li key={key} aria-current={slot === current}>
              <label>
                <span>
                  <b>{slotTitle(slot)}</b>{" "}
                  <span className="pattern">{entryOf(draft.cells, slot)}</span>
                </span>
                <input
                  type="text"
                  dir="auto"
                  value={wordingOf(slot)}
                  onFocus={() => onFocus(slot)}
                  onChange={({ target }) =>
                    savedDraft.change({ clues: withClue(draft.clues, key, target.value) }, key)
                  }
                />
              </label>
            </li>
          );
        })}
      </ul>
    </>
  );
}
