import { cellName, type Slot } from "../grid/geometry";
import { useDocument } from "../state/documents";
import type { Task } from "../state/useTask";
import { Tick } from "../ui/fields";
import { ProblemMessage, Remarks } from "../ui/Message";
import { autofill } from "./autofill";
import { changeGrid } from "./changes";
import { entryOf, isComplete, isEmpty, isTyped, withoutPencil, withPencil } from "./draft";
import { EntryActions } from "./EntryActions";
import { performing, type Filling } from "./filler";
import { Findings, Outlook, Room } from "./Findings";
import { draftSort } from "./savedDraft";
import { Suggestions } from "./Suggestions";
import type { EditorCursor } from "./useEditorCursor";
import type { Review } from "./useReview";
import { lackOfWords, useVocabulary } from "./vocabulary";

interface Props {
  slots: Slot[];
  cursor: EditorCursor;
  review: Review;
  filling: Task;
  showsHeat: boolean;
  setShowsHeat: (showsHeat: boolean) => void;
  focusGrid: () => void;
  onShow: (slot: Slot) => void;
}

export function FillPanel({ slots, cursor, review, filling, focusGrid, ...props }: Props) {
  const [draft, savedDraft] = useDocument(draftSort);
  const { cells, width } = draft;
  const { selection, slot } = cursor;
  const vocabulary = useVocabulary();
  const isFull = !cells.some(isEmpty);
  const fill = (work: Filling) => filling.run("Filling", performing(savedDraft, work));

  return (
    <>
      <div className="row">
        <button
          type="button"
          className="primary"
          disabled={!!lackOfWords(vocabulary)}
          onClick={() => fill(autofill(selection))}
        >
          {selection ? "Fill the selection" : isFull ? "Fill again" : "Fill the grid"}
        </button>
        <button
          type="button"
          disabled={!cells.some(({ pencilled }) => pencilled)}
          onClick={() => changeGrid(savedDraft, () => ({ cells: withoutPencil(cells, selection) }))}
        >
          Clear the autofill
        </button>
        {selection?.some((cell) => isTyped(cells[cell])) && (
          <button
            type="button"
            onClick={() =>
              changeGrid(savedDraft, () => ({ cells: withPencil(cells, selection, true) }))
            }
          >
            Release the selection
          </button>
        )}
      </div>
      <ProblemMessage problem={filling.problem} />
      <Remarks remarks={filling.remarks?.length ? filling.remarks : review.facts.remarks} />
      <div role="status">
        {!filling.doing && !filling.problem && <Outlook {...{ review, isFull }} />}
      </div>

      {!slot && <p className="rules">Pick an open cell to see the words that fit there.</p>}
      {slot && isComplete(entryOf(cells, slot)) && (
        <EntryActions key={entryOf(cells, slot)} {...{ slot, slots, review }} onFill={fill} />
      )}
      {slot && (
        <Suggestions
          key={slot.name}
          {...{ draft, slot, slots, vocabulary }}
          isPaused={!!filling.doing}
          onPick={(work) => {
            fill(work);
            focusGrid();
          }}
        />
      )}
      {!isFull && <Tick label="Heat map" value={props.showsHeat} onChange={props.setShowsHeat} />}
      {props.showsHeat && <Room review={review} cell={cellName(cursor.cell, width)} />}
      <Findings
        {...{ draft, slots, review }}
        onPick={(picked) => {
          props.onShow(picked);
          focusGrid();
        }}
      />
    </>
  );
}
