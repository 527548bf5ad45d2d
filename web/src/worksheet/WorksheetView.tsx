import { useMemo, useState } from "react";
import { fetchFile } from "../api/client";
import type { Problem } from "../api/problem";
import { download } from "../files/download";
import { PaperFields, savedPaper } from "../files/PaperFields";
import { Preview, usePages } from "../files/Preview";
import { CLUE_HINT } from "../kinds/crossword/catalogue";
import { LEVELS } from "../play/game";
import { useStore } from "../state/store";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { ChoiceField, LinesField, TextField, Tick } from "../ui/fields";
import { ProblemMessage, Remarks } from "../ui/Message";
import { UndoButtons } from "../ui/UndoButtons";
import { counted } from "../ui/words";
import { bookOf, puzzleAtFault, PuzzleList } from "./PuzzleList";
import { cook, RECIPES } from "./recipes";
import { addToWorksheet, savedWorksheet, type Worksheet } from "./savedWorksheet";

const PER_PAGE = ["1", "2", "4", "6"].map((count) => [count, count] as const);

function bound<Name extends keyof Worksheet>(sheet: Worksheet, name: Name) {
  return {
    value: sheet[name],
    onChange: (value: Worksheet[Name]) => savedWorksheet.change({ [name]: value }, name),
  };
}

function fieldAtFault(problem?: Problem) {
  if (!problem) return undefined;
  return /hide|hidden/.test(problem.message)
    ? "hidden"
    : problem.message.includes("word")
      ? "words"
      : "none";
}

function Maker({ sheet }: { sheet: Worksheet }) {
  const task = useTask(sheet.words + sheet.hidden);
  const [remarks, setRemarks] = useState<string[]>([]);
  const atFault = fieldAtFault(task.problem);
  const problemOf = (field: typeof atFault) => (atFault === field ? task.problem : undefined);

  const add = (recipe: (typeof RECIPES)[number]) =>
    task.run("Making it", async (signal) => {
      setRemarks([]);
      const made = await cook(recipe, sheet, signal);
      addToWorksheet(recipe.kind, made.text);
      setRemarks(made.remarks);
    });

  return (
    <>
      <section className="card stack">
        <h2>1. Your words</h2>
        <LinesField
          label="Spelling list"
          hint={CLUE_HINT}
          placeholder={"badger\nheron; A tall grey bird\notter\nrabbit"}
          rows={7}
          problem={problemOf("words")}
          {...bound(sheet, "words")}
        />
        <TextField
          label="Hidden word"
          hint="Optional. The shaded cells of a fill-in spell it."
          problem={problemOf("hidden")}
          {...bound(sheet, "hidden")}
        />
      </section>
      <section className="card stack">
        <h2>2. Add puzzles</h2>
        <div className="recipes">
          {RECIPES.map((recipe) => (
            <button key={recipe.label} type="button" onClick={() => add(recipe)}>
              <b>Add {recipe.label.toLowerCase()}</b> <small>{recipe.about}</small>
            </button>
          ))}
        </div>
        <ChoiceField
          label="Level of new sums and sudoku"
          choices={LEVELS.slice(0, 3)}
          {...bound(sheet, "level")}
        />
        <Busy task={task} />
        <ProblemMessage problem={problemOf("none")} />
        <Remarks remarks={remarks} />
      </section>
    </>
  );
}

export function WorksheetView() {
  const sheet = useStore(savedWorksheet);
  const paper = useStore(savedPaper);
  const { title, puzzles, per_page, name_line, key } = sheet;
  const options = useMemo(
    () =>
      puzzles.length > 0
        ? {
            input: bookOf(puzzles),
            title: title.trim() || undefined,
            answers: key ? "end" : "none",
            ...{ per_page, name_line, ...paper },
          }
        : undefined,
    [puzzles, title, per_page, name_line, key, paper],
  );
  const pages = usePages(options);
  const task = useTask(options);
  const problem = task.problem ?? pages.problem;

  const print = () =>
    task.run("Making the PDF", async (signal) => {
      const { file } = await fetchFile("print", options ?? {}, signal);
      download(file, title.trim() || "worksheet", "pdf");
    });

  return (
    <>
      <div className="heading">
        <div>
          <h1>Worksheet</h1>
          <p className="byline">
            Turn a spelling list into puzzles to print, with the answers on a page of their own.
          </p>
        </div>
        <div className="row">
          <UndoButtons history={savedWorksheet} />
        </div>
      </div>
      <div className="worksheet">
        <div className="stack">
          <Maker sheet={sheet} />
        </div>
        <section className="card stack">
          <h2>3. Print</h2>
          <TextField label="Title" placeholder="Week 12" {...bound(sheet, "title")} />
          <p role="status" className="rules">
            {options ? counted(puzzles.length, "puzzle") : "No puzzles yet. Add some in step 2."}
          </p>
          {options && <PuzzleList {...{ puzzles, problem }} />}
          <div className="fields">
            <ChoiceField
              label="Puzzles on a page"
              choices={PER_PAGE}
              {...bound(sheet, "per_page")}
            />
            <PaperFields />
            <Tick label="Name line" {...bound(sheet, "name_line")} />
            <Tick label="Answer key" {...bound(sheet, "key")} />
          </div>
          <div className="row">
            <button type="button" className="primary" disabled={!options} onClick={print}>
              Download the PDF
            </button>
          </div>
          <Busy task={task} />
          {puzzleAtFault(puzzles, problem) < 0 && <ProblemMessage problem={problem} />}
        </section>
        {options ? (
          <Preview pages={pages} />
        ) : (
          <p className="paper empty">Your worksheet will appear here.</p>
        )}
      </div>
    </>
  );
}
