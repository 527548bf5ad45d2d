import { useCallback, useState } from "react";
import { stream } from "../api/client";
import type { Options } from "../api/transport";
import type { Suggestion } from "../api/types";
import { slotTitle, type Slot } from "../grid/geometry";
import type { Writing } from "../grid/useWordCursor";
import { reportOf } from "../play/referee";
import { useDocument } from "../state/documents";
import { useQuery } from "../state/useQuery";
import { Message, ProblemMessage } from "../ui/Message";
import { entryOf, isEmpty, withLetters, withoutLetters, withoutPencil } from "./draft";
import type { Draft, DraftCell } from "./draft";
import { gridText } from "./notation";
import { draftSort } from "./savedDraft";
import { TYPING_PAUSE_MS } from "./useReview";

const BATCH = 15;
const SECONDS = 5;

/** The grid that words are proved against: as it is, or with room made in a full slot. */
function withRoomIn(cells: DraftCell[], slot: Slot, slots: Slot[]): DraftCell[] {
  const isOpen = (grid: DraftCell[], each: Slot) => each.cells.some((cell) => isEmpty(grid[cell]));
  if (isOpen(cells, slot)) return cells;
  const typed = withoutPencil(cells);
  if (isOpen(typed, slot)) return typed;
  const held = new Set(
    slots.flatMap((other) => (other === slot || isOpen(typed, other) ? [] : other.cells)),
  );
  return withoutLetters(
    typed,
    slot.cells.filter((cell) => !held.has(cell)),
  );
}

function writingOf(word: string, cells: DraftCell[], slot: Slot): Writing {
  const letters = Array.from(word);
  return slot.cells.map((cell) => {
    // A rebus stands for several of the word's letters.
    const held = cells[cell]?.letter;
    const taken = letters.splice(0, held ? Array.from(held).length : 1);
    return [cell, held ?? taken.join("")];
  });
}

function noteOn(failure: Suggestion): string {
  if (failure.status === "timeout") return "No more words were proved in the time allowed.";
  return failure.status === "none" ? "No word here leads to a full grid." : reportOf(failure).text;
}

interface Props {
  draft: Draft;
  slot: Slot;
  slots: Slot[];
  vocabulary: Options;
  isPaused: boolean;
  onPlaced: () => void;
}

/** Words for a slot, each proved to lead to a fill of the whole grid. */
export function Suggestions({ draft, slot, slots, vocabulary, isPaused, onPlaced }: Props) {
  const [, savedDraft] = useDocument(draftSort);
  const [limit, setLimit] = useState(BATCH);
  const cells = withRoomIn(draft.cells, slot, slots);
  const input = gridText(cells, draft.width);
  const hasRoom = slot.cells.some((cell) => isEmpty(cells[cell]));
  const replacesFill = cells !== draft.cells && draft.cells.some(({ pencilled }) => pencilled);

  const suggest = useCallback(
    async (signal: AbortSignal, show: (found: Suggestion[]) => void) => {
      const options = { ...vocabulary, input, slot: slot.name, limit, timeout: SECONDS };
      let found: Suggestion[] = [];
      for await (const item of stream<Suggestion>("suggest", options, signal))
        show((found = [...found, item]));
      return found;
    },
    [vocabulary, input, slot.name, limit],
  );
  const {
    data = [],
    pending,
    problem,
  } = useQuery(hasRoom && !isPaused ? suggest : undefined, TYPING_PAUSE_MS);
  const words = data.flatMap(({ word, score }) => (word ? [{ word, score }] : []));
  const failure = data.find(({ word }) => !word);

  const note = hasRoom
    ? failure && noteOn(failure)
    : "The entries that cross it fix all its letters.";

  function place(word: string) {
    savedDraft.change({ cells: withLetters(cells, writingOf(word, cells, slot)) });
    onPlaced();
  }

  return (
    <section className="stack" aria-labelledby="suggestions" aria-busy={pending}>
      <h2 id="suggestions">
        Words for {slotTitle(slot)} <span className="pattern">{entryOf(cells, slot)}</span>
      </h2>
      <div className="chips suggestions">
        {words.map(({ word, score }) => (
          <button key={word} type="button" onClick={() => place(word)}>
            {word} <small>{score}</small>
          </button>
        ))}
        {words.length === limit && (
          <button type="button" className="quiet" onClick={() => setLimit(limit * 4)}>
            More
          </button>
        )}
        {note && <Message>{note}</Message>}
      </div>
      <small>
        {pending ? "Proving words…" : words.length > 0 && "Each is proved to lead to a full grid."}{" "}
        {replacesFill && "Choosing one clears the autofill."}
      </small>
      <ProblemMessage problem={problem} />
    </section>
  );
}
