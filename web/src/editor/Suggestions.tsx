import { useCallback, useMemo, useState } from "react";
import { stream } from "../api/client";
import type { Options } from "../api/engine";
import type { Suggestion } from "../api/types";
import { slotTitle, type Slot } from "../grid/geometry";
import type { Writing } from "../grid/useWordCursor";
import { reportOf } from "../play/referee";
import { useQuery } from "../state/useQuery";
import { Message, ProblemMessage } from "../ui/Message";
import { around, placeWord } from "./autofill";
import {
  entryOf,
  isComplete,
  isEmpty,
  isKept,
  lettersOf,
  unsharedCells,
  withoutLetters,
  withoutPencil,
  type Draft,
  type DraftCell,
} from "./draft";
import type { Filling } from "./filler";
import { FittingWords } from "./FittingWords";
import { gridText } from "./notation";
import { TYPING_PAUSE_MS } from "./useReview";
import { lackOfWords } from "./vocabulary";
import { WordChips } from "./WordChips";

const BATCH = 15;
const SECONDS = 5;

/** In steps from a slot: how far its corner reaches, unless the user asks for more. */
const CORNER = 4;

/** The grid that words are proved against: as it is, or with room made around a full slot. */
function withRoomIn(cells: DraftCell[], slot: Slot, slots: Slot[], reach: number): DraftCell[] {
  if (!isComplete(entryOf(cells, slot))) return cells;
  const corner = withoutPencil(cells, around(slot.cells, reach, slots));
  return isKept(cells, slot) ? withoutLetters(corner, unsharedCells(cells, slot, slots)) : corner;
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

interface Props {
  draft: Draft;
  slot: Slot;
  slots: Slot[];
  vocabulary: Options;
  isPaused: boolean;
  onPick: (filling: Filling) => void;
}

/** Words for a slot, each proved to lead to a fill of the whole grid. */
export function Suggestions({ draft, slot, slots, vocabulary, isPaused, onPick }: Props) {
  const [limit, setLimit] = useState(BATCH);
  const [reach, setReach] = useState(CORNER);
  const cells = useMemo(
    () => withRoomIn(draft.cells, slot, slots, reach),
    [draft.cells, slot, slots, reach],
  );
  const input = gridText(cells, draft);
  const hasRoom = slot.cells.some((cell) => isEmpty(cells[cell]));
  const present = entryOf(draft.cells, slot);
  const reworks = cells !== draft.cells && draft.cells.some(({ pencilled }) => pencilled);
  const canWiden = reworks && cells.some(({ pencilled }) => pencilled) && reach === CORNER;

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
  } = useQuery(
    hasRoom && !isPaused && !lackOfWords(vocabulary) ? suggest : undefined,
    TYPING_PAUSE_MS,
  );
  const words = data.filter(({ word }) => word && word !== present);
  const failure = data.find(({ word }) => !word);

  function noteOn(): string | undefined {
    if (!hasRoom) return "The entries that cross it fix all its letters.";
    if (failure?.status === "timeout") return "No more words were proved in the time allowed.";
    if (failure && failure.status !== "none") return reportOf(failure).text;
    if (pending || words.length > 0 || data.length === 0) return undefined;
    if (canWiden) return "No other word fits without changes beyond this corner.";
    return `No ${failure ? "" : "other "}word here leads to a full grid.`;
  }
  const note = noteOn();
  const pick = (word: string) => onPick(placeWord(writingOf(word, cells, slot), cells));
  const isStuck = !!failure && words.length === 0 && !isComplete(present);
  const pattern = slot.cells.map((cell) => lettersOf(cells[cell]?.letter ?? "") || "?").join("");

  return (
    <section className="stack" aria-labelledby="suggestions" aria-busy={pending}>
      <h2 id="suggestions">
        Words for {slotTitle(slot)} <span className="pattern">{entryOf(cells, slot)}</span>
      </h2>
      <div className="chips suggestions">
        <WordChips words={words} onPick={pick} />
        {data.length === limit && !failure && (
          <button type="button" className="quiet" onClick={() => setLimit(limit * 4)}>
            More
          </button>
        )}
        {note && <Message>{note}</Message>}
        {canWiden && !pending && data.length < limit && (
          <button type="button" className="quiet" onClick={() => setReach(Infinity)}>
            Look beyond the corner
          </button>
        )}
      </div>
      {isStuck && <FittingWords {...{ pattern, vocabulary }} onPick={pick} />}
      <small>
        {pending ? "Proving words…" : words.length > 0 && "Each is proved to lead to a full grid."}{" "}
        {reworks && "Choosing one refills as little around it as will do."}
      </small>
      <ProblemMessage problem={problem} />
    </section>
  );
}
