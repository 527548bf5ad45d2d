import { useMemo, useRef, useState } from "react";
import type { GridHandle } from "../grid/Grid";
import { useDocument } from "../state/documents";
import { useQuery } from "../state/useQuery";
import { Switch, Tick } from "../ui/fields";
import { Keypad } from "../ui/Keypad";
import { ProblemMessage } from "../ui/Message";
import { UndoButtons } from "../ui/UndoButtons";
import { ClueEditor } from "./ClueEditor";
import { ClueList } from "./ClueList";
import { Culprits } from "./Culprits";
import { DetailsPanel } from "./DetailsPanel";
import type { Change } from "./draft";
import { clueLine, textOf } from "./notation";
import { Palette, ToolMenu } from "./Palette";
import { useReview } from "./review";
import { RulesPanel } from "./RulesPanel";
import { settingSort } from "./savedSetting";
import { SetterGrid } from "./SetterGrid";
import { SetterToolbar } from "./SetterToolbar";
import { useCandidates, useSolutions } from "./solutions";
import { StudyPanel } from "./StudyPanel";
import { listConstraintTypes, toolsOf } from "./tools";
import { usePen } from "./usePen";
import { Verdict } from "./Verdict";

/** In a larger grid the candidates are too small to read, so they start switched off. */
const LEGIBLE_SIZE = 16;

const PANELS = [
  ["clues", "Clues"],
  ["rules", "Rules"],
  ["study", "Study"],
  ["details", "Details"],
] as const;

export function SetterView() {
  const [draft, saved] = useDocument(settingSort);
  const change: Change = (changes, group) => saved.change(changes, group);
  const [panel, setPanel] = useState<(typeof PANELS)[number][0]>("clues");
  const [showsCandidates, setShowsCandidates] = useState(draft.size <= LEGIBLE_SIZE);
  const grid = useRef<GridHandle>(null);
  const focusGrid = () => grid.current?.focus();

  const types = useQuery(listConstraintTypes);
  const tools = useMemo(() => toolsOf(types.data ?? []), [types.data]);
  const pen = usePen(draft, change, tools);
  const { tool, clue } = pen;

  const review = useReview(draft);
  const { refusals, info } = review.latest ?? {};
  const accepted = review.data?.regionsFault ? undefined : review.data?.info.puzzle.text;
  const solutions = useSolutions(accepted, showsCandidates);
  const candidates = useCandidates(solutions, review.pending);
  const { status, reason } = solutions.data ?? {};
  const blamed = (status === "none" && reason?.match(/r\d+c\d+/g)) || [];
  const isRefused = !!refusals?.size;
  const title = settingSort.title(draft);

  return (
    <>
      <div className="heading">
        <h1 dir="auto">{title}</h1>
        <SetterToolbar text={textOf(draft)} {...{ title, isRefused }} />
      </div>
      <ProblemMessage problem={types.problem} />
      <div className="setter">
        <Palette {...{ tools, tool }} onTake={pen.take} onClick={focusGrid} />
        <div className="board stack">
          <div className="row">
            <ToolMenu {...{ tools, tool }} onTake={pen.take} />
            <p className="rules grow">{tool.help}</p>
            <button
              type="button"
              onMouseDown={(event) => event.preventDefault()}
              onClick={pen.erase}
            >
              Erase
            </button>
            <UndoButtons history={saved} />
          </div>
          <SetterGrid
            ref={grid}
            {...{ draft, pen, blamed }}
            review={review.latest}
            candidates={showsCandidates ? candidates.sets : undefined}
            areStale={candidates.areStale}
          />
        </div>
        <div className="side stack">
          <Keypad symbols={pen.keys} spent={() => false} onPress={pen.press}>
            {null}
          </Keypad>
          <div role="status" className="verdict">
            <Verdict {...{ review, solutions }} />
          </div>
          <Tick label="True candidates" value={showsCandidates} onChange={setShowsCandidates} />
          {clue && (
            <ClueEditor
              {...{ pen, clue }}
              size={draft.size}
              refusal={refusals?.get(clueLine(clue))}
              onDone={focusGrid}
            />
          )}
          {!clue && tool.type && <p className="rules">{tool.type.rule}</p>}
          <p className="rules tool-help">{tool.help}</p>
          <Switch label="Panel" choices={PANELS} value={panel} onChange={setPanel} />
          {panel === "clues" && status === "none" && !isRefused && (
            <Culprits {...{ draft, change }} />
          )}
          {panel === "clues" && <ClueList {...{ draft, change, pen, refusals }} />}
          {panel === "rules" && (
            <RulesPanel {...{ draft, change, pen, refusals }} types={types.data ?? []} />
          )}
          {panel === "study" && (
            <StudyPanel {...{ draft, change }} input={isRefused ? undefined : accepted} />
          )}
          {panel === "details" && (
            <DetailsPanel labels={draft.labels} change={change} rules={info?.rule_text} />
          )}
        </div>
      </div>
    </>
  );
}
