import { useMemo, useState } from "react";
import { fetchFile } from "../api/client";
import { catalogueOf } from "../kinds/registry";
import { useStore } from "../state/store";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Dialog } from "../ui/Dialog";
import { ChoiceField } from "../ui/fields";
import { ProblemMessage } from "../ui/Message";
import { download } from "./download";
import { PaperFields, savedPaper } from "./PaperFields";
import { FurtherRemarks, Preview, usePages } from "./Preview";

export interface ExportProps {
  kind: string;
  text: string;
  title: string;
  onClose: () => void;
}

const CONTENTS = [
  ["none", "The puzzle"],
  ["end", "The puzzle and its answer"],
  ["only", "The answer"],
] as const;

export function PrintDialog({ kind, text, title, onClose }: ExportProps) {
  const paper = useStore(savedPaper);
  const [contents, setContents] = useState("none");
  const options = useMemo(
    () => ({
      input: text,
      ...paper,
      ...(CONTENTS.some(([answers]) => answers === contents)
        ? { answers: contents }
        : { layout: contents }),
      allow_multiple: true,
    }),
    [text, paper, contents],
  );
  const pages = usePages(options);
  const task = useTask(options);

  const print = () =>
    task.run("Making the PDF", async (signal) => {
      download((await fetchFile("print", options, signal)).file, title, "pdf");
    });

  return (
    <Dialog title="Print" onClose={onClose} onSubmit={print}>
      <div className="fields">
        <ChoiceField
          label="What to print"
          choices={[...CONTENTS, ...(catalogueOf(kind).layouts ?? [])]}
          value={contents}
          onChange={setContents}
        />
        <PaperFields />
      </div>
      <div className="row">
        <button className="primary">Download the PDF</button>
      </div>
      <Busy task={task} />
      <ProblemMessage problem={task.problem ?? pages.problem} />
      <FurtherRemarks remarks={task.remarks} pages={pages} />
      <Preview pages={pages} />
    </Dialog>
  );
}
