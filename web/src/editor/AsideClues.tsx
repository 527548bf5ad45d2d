import { slotTitle, type Slot } from "../grid/geometry";
import { useDocument } from "../state/documents";
import { counted } from "../ui/words";
import { withClue, type Placed } from "./clues";
import type { DraftClue } from "./draft";
import { draftSort } from "./savedDraft";

interface Props {
  clues: DraftClue[];
  /** The cursor's slot, and the clue that it has. */
  slot?: Slot;
  present?: Placed;
}

/** The clues whose answers are not in the grid. */
export function AsideClues({ clues, slot, present }: Props) {
  const [draft, savedDraft] = useDocument(draftSort);
  const remove = (clue: DraftClue, from = draft.clues) =>
    savedDraft.change({ clues: from.filter((each) => each !== clue) });
  const move = (clue: DraftClue, to: Slot) =>
    remove(
      clue,
      withClue(draft, present, present?.slots ?? [to], { text: clue.text, html: clue.html }),
    );
  return (
    clues.length > 0 && (
      <details className="aside-clues">
        <summary>{counted(clues.length, "clue")} set aside</summary>
        <small>Each comes back with its word. Until then it stays here, and is not exported.</small>
        <ul>
          {clues.map((clue, index) => (
            <li key={index} className="row">
              <span className="grow">
                <b>{clue.answers?.join(" ")}</b> <bdi>{clue.text}</bdi>
              </span>
              {slot && !present?.clue.text && (
                <button type="button" className="quiet" onClick={() => move(clue, slot)}>
                  Use for {slotTitle(slot)}
                </button>
              )}
              <button type="button" className="quiet" onClick={() => remove(clue)}>
                Delete
              </button>
            </li>
          ))}
        </ul>
      </details>
    )
  );
}
