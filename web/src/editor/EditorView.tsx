import { useMemo, useRef, useState } from "react";
import { cellName, findSlots, type Slot } from "../grid/geometry";
import type { GridHandle } from "../grid/Grid";
import { useDocument } from "../state/documents";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Switch, Tick } from "../ui/fields";
import { ProblemMessage } from "../ui/Message";
import { Table } from "../ui/Table";
import { UndoButtons } from "../ui/UndoButtons";
import { autofill } from "./autofill";
import { CluesPanel } from "./CluesPanel";
import { DetailsPanel } from "./DetailsPanel";
import { isEmpty, withoutPencil } from "./draft";
import { EditorGrid, type Tool } from "./EditorGrid";
import { EditorToolbar } from "./EditorToolbar";
import { Findings, Outlook, Room } from "./Findings";
import { gridText, textOf } from "./notation";
import { draftSort } from "./savedDraft";
import { Suggestions } from "./Suggestions";
import { useEditorCursor } from "./useEditorCursor";
import { useReview } from "./useReview";
import { useVocabulary } from "./vocabulary";
import { WordsPanel } from "./WordsPanel";

const TOOLS = [
  ["letters", "Letters"],
  ["blocks", "Blocks"],
  ["select", "Select"],
] as const;

const PANELS = [
  ["fill", "Fill"],
  ["clues", "Clues"],
  ["words", "Word list"],
  ["details", "Details"],
] as const;

export function EditorView() {
  const [draft, savedDraft] = useDocument(draftSort);
  const { width, height, cells } = draft;
  const [tool, setTool] = useState<Tool>("letters");
  const [panel, setPanel] = useState<(typeof PANELS)[number][0]>("fill");
  const [showsHeat, setShowsHeat] = useState(true);
  const grid = useRef<GridHandle>(null);
  const slots = useMemo(() => findSlots({ width, height, cells }), [width, height, cells]);
  const cursor = useEditorCursor(draft, slots);
  const { selection, slot } = cursor;
  const vocabulary = useVocabulary();
  const filling = useTask(cells);
  const isFull = !cells.some(isEmpty);
  const review = useReview(gridText(cells, width), vocabulary, !isFull && !filling.doing);
  const title = draftSort.title(draft);

  function show(picked: Slot) {
    cursor.deselect();
    cursor.enter(picked);
  }

  const board = (
    <>
      <div className="row">
        <Switch label="What a click does" choices={TOOLS} value={tool} onChange={setTool} />
        <UndoButtons history={savedDraft} />
      </div>
      <EditorGrid ref={grid} {...{ draft, slots, cursor, review, tool, showsHeat }} />
    </>
  );

  const fillPanel = (
    <>
      <div className="row">
        <button
          type="button"
          className="primary"
          onClick={() =>
            filling.run("Filling", (signal, onProgress) =>
              autofill(savedDraft, selection, vocabulary, signal, onProgress),
            )
          }
        >
          {selection ? "Fill the selection" : isFull ? "Fill again" : "Fill the grid"}
        </button>
        <button
          type="button"
          disabled={!cells.some(({ pencilled }) => pencilled)}
          onClick={() => savedDraft.change({ cells: withoutPencil(cells, selection) })}
        >
          Clear the autofill
        </button>
      </div>
      <ProblemMessage problem={filling.problem} />
      <div role="status">{!filling.doing && <Outlook {...{ review, isFull }} />}</div>

      {!slot && <p className="rules">Pick an open cell to see the words that fit there.</p>}
      {slot && (
        <Suggestions
          key={slot.name}
          {...{ draft, slot, slots, vocabulary }}
          isPaused={!!filling.doing}
          onPlaced={() => grid.current?.focus()}
        />
      )}
      <Tick label="Heat map" value={showsHeat} onChange={setShowsHeat} />
      {showsHeat && <Room review={review} cell={cellName(cursor.cell, width)} />}
      <Findings
        {...{ draft, slots, review }}
        onPick={(picked) => {
          show(picked);
          grid.current?.focus();
        }}
      />
    </>
  );

  return (
    <>
      <div className="heading">
        <h1 dir="auto">{title}</h1>
        <EditorToolbar text={textOf(draft)} {...{ title, vocabulary }} />
      </div>
      <Table board={board}>
        <Switch label="Panel" choices={PANELS} value={panel} onChange={setPanel} />
        <Busy task={filling} />
        {panel === "fill" && fillPanel}
        {panel === "clues" && <CluesPanel {...{ draft, slots }} current={slot} onFocus={show} />}
        {panel === "words" && <WordsPanel />}
        {panel === "details" && <DetailsPanel {...{ draft, selection }} cell={cursor.cell} />}
      </Table>
    </>
  );
}
