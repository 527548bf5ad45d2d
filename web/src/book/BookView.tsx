import { useMemo } from "react";
import { fetchFile } from "../api/client";
import { download } from "../files/download";
import { FurtherRemarks, Preview, usePages } from "../files/Preview";
import { useDocument } from "../state/documents";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { ChoiceField, LinesField, TextField, Tick } from "../ui/fields";
import { ProblemMessage } from "../ui/Message";
import { counted } from "../ui/words";
import { bound } from "../worksheet/bound";
import { Heading, LanguageField } from "../worksheet/parts";
import "./book.css";
import { SourceProblem } from "./gather";
import { BLANK_SECTION, bookSort, puzzleCount } from "./savedBook";
import { SectionCard } from "./SectionCard";
import { useBookFile, usePlan } from "./useBookFile";

const PAPERS = [
  ["6x9in", "6 × 9 in"],
  ["5x8in", "5 × 8 in"],
  ["8x10in", "8 × 10 in"],
  ["letter", "US Letter"],
  ["a5", "A5"],
  ["a4", "A4"],
] as const;

function FrontMatter() {
  const [, saved] = useDocument(bookSort);
  return (
    <section className="card stack">
      <h2>The first pages</h2>
      <TextField label="Title" {...bound(saved, "title")} />
      <div className="fields">
        <TextField label="Subtitle" {...bound(saved, "subtitle")} />
        <TextField label="Author" {...bound(saved, "author")} />
      </div>
      <LinesField
        label="Copyright page"
        placeholder="© Your name. All rights reserved."
        rows={2}
        {...bound(saved, "copyright")}
      />
      <LinesField label="Introduction" rows={2} {...bound(saved, "introduction")} />
    </section>
  );
}

function Settings() {
  const [, saved] = useDocument(bookSort);
  return (
    <section className="card stack">
      <h2>Layout</h2>
      <div className="fields">
        <ChoiceField label="Paper" choices={PAPERS} {...bound(saved, "paper")} />
        <LanguageField {...bound(saved, "language")} />
      </div>
      <div className="row spread">
        <Tick label="Contents" {...bound(saved, "contents")} />
        <Tick label="Answers" {...bound(saved, "answers")} />
        <Tick label="Large print" {...bound(saved, "large_print")} />
      </div>
    </section>
  );
}

export function BookView() {
  const [book, saved] = useDocument(bookSort);
  const total = puzzleCount(book.sections);
  const plan = usePlan(book);
  const task = useTask(plan);
  const { file, done, problem: unmade, complete } = useBookFile(saved, plan, !task.doing);
  const text = file?.text;
  const pages = usePages(useMemo(() => (text ? { input: text } : undefined), [text]));

  const problem = task.problem ?? unmade ?? pages.problem;
  const source = problem?.line ? file?.sources[problem.line - 1] : undefined;
  const fault =
    problem instanceof SourceProblem
      ? problem
      : problem && source && new SourceProblem(source, problem);

  const save = (ending: "pdf" | "txt") =>
    task.run("Making the book", async (signal, onProgress) => {
      const started = performance.now();
      const report = (share: number | null) =>
        onProgress({ share, seconds: (performance.now() - started) / 1000 });
      const input = (await complete(signal, (count) => report(count / total))).text;
      report(null);
      const made =
        ending === "pdf" ? (await fetchFile("print", { input }, signal)).file : new Blob([input]);
      download(made, book.title.trim() || "book", ending);
    });

  return (
    <>
      <Heading saved={saved}>
        Sections of puzzles, with a title page, contents, rules and answers.
      </Heading>
      <div className="book">
        <div className="stack">
          {book.sections.map((section, index) => (
            <SectionCard key={index} {...{ section, index, fault }} />
          ))}
          <div className="row">
            <button
              type="button"
              onClick={() => saved.change({ sections: [...book.sections, BLANK_SECTION] })}
            >
              Add a section
            </button>
          </div>
          <FrontMatter />
          <Settings />
        </div>
        <section className="card stack">
          <div className="row">
            <h2 className="grow">{total > 0 ? counted(total, "puzzle") : "Pages"}</h2>
            <button type="button" className="primary" disabled={!total} onClick={() => save("pdf")}>
              Download the PDF
            </button>
          </div>
          <Busy task={task} />
          {done !== undefined && (
            <div className="busy">
              <span>
                Made {done} of {total}
              </span>
              <progress aria-label="Making the puzzles" value={done} max={total} />
            </div>
          )}
          {fault ? (
            <p className="message bad">One of the items has a problem, which stands beside it.</p>
          ) : (
            <ProblemMessage problem={problem} />
          )}
          <FurtherRemarks remarks={task.remarks} pages={pages} />
          {pages.sheet ? (
            <Preview pages={pages} />
          ) : (
            <p className="paper empty">Add puzzles to a section, and the book will appear here.</p>
          )}
          <div className="row centred">
            <button type="button" className="quiet" disabled={!total} onClick={() => save("txt")}>
              Download the book file
            </button>
          </div>
        </section>
      </div>
    </>
  );
}
