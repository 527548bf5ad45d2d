import { useState } from "react";
import type { Slot } from "../grid/geometry";
import { useDocument } from "../state/documents";
import { useStore } from "../state/store";
import { refill } from "./autofill";
import { changeGrid } from "./changes";
import { entryOf, isKept, unsharedCells, withPencil } from "./draft";
import type { Filling } from "./filler";
import { bannedIn, withoutBan, withVerdicts, type Verdict } from "./personalList";
import { draftSort } from "./savedDraft";
import type { Review } from "./useReview";
import { savedVocabulary } from "./vocabulary";

interface Props {
  slot: Slot;
  slots: Slot[];
  review: Review;
  onFill: (filling: Filling) => void;
}

/** What can be done with a complete entry: score it, ban it, keep it, or fill around it. */
export function EntryActions({ slot, slots, review, onFill }: Props) {
  const [{ cells }, savedDraft] = useDocument(draftSort);
  const list = useStore(savedVocabulary);
  const [typedScore, setTypedScore] = useState<string>();
  const word = entryOf(cells, slot);
  const crossings = slots.filter(
    (each) => each !== slot && each.cells.some((cell) => slot.cells.includes(cell)),
  );
  const scores = review.facts.data?.scores;
  const broken = crossings.filter((each) => scores?.[each.name] === null && !isKept(cells, each));

  /** Letters that it shares with another kept entry stay kept. */
  function setKept(keeps: boolean) {
    const own = keeps ? slot.cells : unsharedCells(cells, slot, slots);
    changeGrid(savedDraft, () => ({ cells: withPencil(cells, own, !keeps) }));
  }

  const judge = (score: Verdict["score"]) =>
    savedVocabulary.change(withVerdicts(list, [{ word, score }]));
  const isBanned = bannedIn(list.banned)(word);

  function toggleBan() {
    if (isBanned) return savedVocabulary.change(withoutBan(list, word));
    judge("ban");
    onFill(refill(slot.cells));
  }

  return (
    <div className="row entry-actions" role="group" aria-label={word}>
      <b className="grow">{word}</b>
      <label>
        Score{" "}
        <input
          type="number"
          min={0}
          max={100}
          value={typedScore ?? scores?.[slot.name] ?? ""}
          onChange={({ target }) => {
            setTypedScore(target.value);
            if (target.value && target.validity.valid) judge(target.valueAsNumber);
          }}
        />
      </label>
      <button type="button" onClick={() => setKept(!isKept(cells, slot))}>
        {isKept(cells, slot) ? "Release" : "Keep"}
      </button>
      <button type="button" onClick={toggleBan}>
        {isBanned ? "Allow" : "Ban"}
      </button>
      {isKept(cells, slot) && broken.length > 0 && (
        <button type="button" onClick={() => onFill(refill(broken.flatMap((each) => each.cells)))}>
          Mend the entries across it
        </button>
      )}
    </div>
  );
}
