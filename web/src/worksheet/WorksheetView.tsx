import { useMemo } from "react";
import { fetchFile } from "../api/client";
import { download } from "../files/download";
import { PaperFields, savedPaper } from "../files/PaperFields";
import { Preview, usePages } from "../files/Preview";
import { useDocument } from "../state/documents";
import { useStore } from "../state/store";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { ChoiceField, Tick } from "../ui/fields";
import { ProblemMessage } from "../ui/Message";
import { UndoButtons } from "../ui/UndoButtons";
import { counted } from "../ui/words";
import { bound } from "./bound";
import { Maker } from "./Maker";
import { bookOf, puzzleAtFault, PuzzleList } from "./PuzzleList";
import { worksheetSort } from "./savedWorksheet";

const PER_PAGE = ["1", "2", "4", "6"].map((count) => [count, count] as const);

export function WorksheetView() {
  const [sheet, saved] = useDocument(worksheetSort);
  const paper = useStore(savedPaper);
  const { title, puzzles, per_page, name_line, key, language } = sheet;
  const options = useMemo(
    () =>
      puzzles.length > 0
        ? {
            input: bookOf(puzzles),
            title: title.trim() || undefined,
            language: language || undefined,
            answers: key ? "end" : "none",
            ...{ per_page, name_line, ...paper },
          }
        : undefined,
    [puzzles, title, per_page, name_line, key, language, paper],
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
          <UndoButtons history={saved} />
        </div>
      </div>
      <div className="worksheet">
        <Maker>
          <p role="status" className="rules">
            {options ? `${counted(puzzles.length, "puzzle")} on the worksheet` : "No puzzles yet."}
          </p>
          {options && <PuzzleList {...{ puzzles, problem }} />}
        </Maker>
        <section className="card stack">
          <div className="row">
            <h2 className="grow">3. Print</h2>
            <button type="button" className="primary" disabled={!options} onClick={print}>
              Download the PDF
            </button>
          </div>
          <Busy task={task} />
          {puzzleAtFault(puzzles, problem) < 0 && <ProblemMessage problem={problem} />}
          {options ? (
            <Preview pages={pages} />
          ) : (
            <p className="paper empty">Your worksheet will appear here.</p>
          )}
          <div className="fields">
            <ChoiceField
              label="Puzzles on a page"
              choices={PER_PAGE}
              {...bound(saved, "per_page")}
            />
            <PaperFields />
            <Tick label="Name line" {...bound(saved, "name_line")} />
            <Tick label="Answer key" {...bound(saved, "key")} />
          </div>
        </section>
      </div>
    </>
  );
}
