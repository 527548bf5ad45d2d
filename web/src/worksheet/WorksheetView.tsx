import { useMemo } from "react";
import { fetchFile } from "../api/client";
import type { Problem } from "../api/problem";
import { download } from "../files/download";
import { PaperFields, savedPaper } from "../files/PaperFields";
import { FurtherRemarks, Preview, usePages } from "../files/Preview";
import { useDocument } from "../state/documents";
import { useStore } from "../state/store";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Tick } from "../ui/fields";
import { ProblemMessage } from "../ui/Message";
import { counted } from "../ui/words";
import { bound } from "./bound";
import { Heading, PerPageField } from "./parts";
import { PuzzlesStep } from "./PuzzlesStep";
import { isOutOfDate } from "./recipes";
import { worksheetSort, type Puzzle, type Worksheet } from "./savedWorksheet";
import { useMaker } from "./useMaker";
import { useReading } from "./wordList";
import { WordsStep } from "./WordsStep";

function inputOf(puzzles: Puzzle[]): string {
  return puzzles.map(({ text }) => `${text.trimEnd()}\n===\n`).join("");
}

/** The puzzle that a problem in printing lies in, if it has a line. */
function faultIn(puzzles: Puzzle[], problem?: Problem) {
  const line = problem?.line;
  if (!line) return undefined;
  const index = puzzles.findIndex(
    (_, last) => inputOf(puzzles.slice(0, last + 1)).split("\n").length > line,
  );
  return index < 0 ? undefined : { index, problem };
}

function usePrintOptions(sheet: Worksheet) {
  const { title, puzzles, per_page, name_line, instructions, key, language } = sheet;
  const paper = useStore(savedPaper);
  return useMemo(
    () =>
      puzzles.length > 0
        ? {
            input: inputOf(puzzles),
            title: title.trim() || undefined,
            language: language || undefined,
            answers: key ? "end" : "none",
            ...{ per_page, name_line, instructions, ...paper },
          }
        : undefined,
    [puzzles, title, per_page, name_line, instructions, key, language, paper],
  );
}

export function WorksheetView() {
  const [sheet, saved] = useDocument(worksheetSort);
  const reading = useReading(sheet);
  const maker = useMaker();
  const options = usePrintOptions(sheet);
  const pages = usePages(options);
  const task = useTask(options);
  const problem = task.problem ?? pages.problem;
  const fault = faultIn(sheet.puzzles, problem);
  // A list that is refused has no words, but a request that has failed says nothing of them.
  const entries = reading.problem?.option === "words" ? [] : reading.latest?.entries;
  const outOfDate = sheet.puzzles.filter((each) => entries && isOutOfDate(each, sheet, entries));

  const print = () =>
    task.run("Making the PDF", async (signal) => {
      const { file } = await fetchFile("print", options ?? {}, signal);
      download(file, sheet.title.trim() || "worksheet", "pdf");
    });

  return (
    <>
      <Heading saved={saved}>
        Turn a spelling list into puzzles to print, with the answers on a page of their own.
      </Heading>
      <div className="worksheet">
        <WordsStep reading={reading} problemOf={maker.problemOf} />
        <PuzzlesStep {...{ maker, outOfDate, fault }} />
        <section className="card stack">
          <div className="row">
            <h2 className="grow">3. Print</h2>
            <button type="button" className="primary" disabled={!options} onClick={print}>
              Download the PDF
            </button>
          </div>
          {outOfDate.length > 0 && (
            <div className="message bad row">
              <span role="status" className="grow">
                {counted(outOfDate.length, "puzzle is", "puzzles are")} out of date.
              </span>
              <button type="button" onClick={() => maker.remake(outOfDate, "kept")}>
                Update
              </button>
            </div>
          )}
          <Busy task={task} />
          {!fault && <ProblemMessage problem={problem} />}
          <FurtherRemarks remarks={task.remarks} pages={pages} />
          {options ? (
            <Preview pages={pages} />
          ) : (
            <p className="paper empty">Your worksheet will appear here.</p>
          )}
          <div className="fields">
            <PerPageField {...bound(saved, "per_page")} />
            <PaperFields />
            <Tick label="Name line" {...bound(saved, "name_line")} />
            <Tick label="How to play" {...bound(saved, "instructions")} />
            <Tick label="Answer key" {...bound(saved, "key")} />
          </div>
        </section>
      </div>
    </>
  );
}
