import { useMemo, useRef, useState } from "react";
import type { Slot } from "../grid/geometry";
import type { GridHandle } from "../grid/Grid";
import { useDocument } from "../state/documents";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Switch } from "../ui/fields";
import { Table } from "../ui/Table";
import { UndoButtons } from "../ui/UndoButtons";
import { CluesPanel } from "./CluesPanel";
import { DetailsPanel } from "./DetailsPanel";
import { isEmpty, slotsOf } from "./draft";
import { EditorGrid, type Tool } from "./EditorGrid";
import { EditorToolbar } from "./EditorToolbar";
import { FillPanel } from "./FillPanel";
import { textOf } from "./notation";
import { draftSort } from "./savedDraft";
import { useEditorCursor } from "./useEditorCursor";
import { useReview } from "./useReview";
import { WordsPanel } from "./WordsPanel";
import "./editor.css";

const TOOLS = [
  ["letters", "Letters"],
  ["blocks", "Blocks"],
  ["bars", "Bars"],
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
  const slots = useMemo(() => slotsOf({ width, height, cells }), [width, height, cells]);
  const cursor = useEditorCursor(draft, slots);
  const { selection, slot } = cursor;
  const filling = useTask(cells);
  const isFull = !cells.some(isEmpty);
  const review = useReview(draft, slots, !isFull && !filling.doing);
  const title = draftSort.title(draft);

  const focusGrid = () => grid.current?.focus();
  const travel = (move: () => void) => () => {
    cursor.endRun();
    move();
  };
  const { canUndo, canRedo } = savedDraft;
  const history = {
    canUndo,
    canRedo,
    undo: travel(savedDraft.undo),
    redo: travel(savedDraft.redo),
  };

  function show(picked: Slot) {
    cursor.deselect();
    cursor.enter(picked);
  }

  const board = (
    <>
      <div className="row">
        <Switch label="What a click does" choices={TOOLS} value={tool} onChange={setTool} />
        <UndoButtons history={history} />
      </div>
      <EditorGrid ref={grid} {...{ draft, slots, cursor, review, tool, showsHeat }} />
    </>
  );

  return (
    <>
      <div className="heading">
        <h1 dir="auto">{title}</h1>
        <EditorToolbar text={textOf(draft)} title={title} />
      </div>
      <Table board={board}>
        <Switch label="Panel" choices={PANELS} value={panel} onChange={setPanel} />
        <Busy task={filling} />
        {panel === "fill" && (
          <FillPanel
            {...{ slots, cursor, review, filling, showsHeat, setShowsHeat, focusGrid }}
            onShow={show}
          />
        )}
        {panel === "clues" && <CluesPanel slots={slots} current={slot} onFocus={show} />}
        {panel === "words" && <WordsPanel />}
        {panel === "details" && <DetailsPanel {...{ draft, selection }} cell={cursor.cell} />}
      </Table>
    </>
  );
}
