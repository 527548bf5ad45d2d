import { useState } from "react";
import { fetchFile } from "../api/client";
import type { Kind } from "../api/types";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Dialog } from "../ui/Dialog";
import { ChoiceField, type Choices } from "../ui/fields";
import { Remarks } from "../ui/Message";
import { download } from "./download";
import type { ExportProps } from "./PrintDialog";

const OWN_FORMATS: Partial<Record<Kind, Choices>> = {
  sudoku: [
    ["ipuz", "ipuz (.ipuz)"],
    ["sdk", "SadMan Sudoku (.sdk)"],
    ["sdm", "One line (.sdm)"],
  ],
  crossword: [
    ["puz", "Across Lite (.puz)"],
    ["ipuz", "ipuz (.ipuz)"],
    ["jpz", "Crossword Compiler (.jpz)"],
    ["xd", "xd (.xd)"],
  ],
};

const PICTURES: Choices = [
  ["png", "Picture (.png)"],
  ["svg", "Drawing (.svg)"],
];

export function DownloadDialog({ kind, text, title, onClose }: ExportProps) {
  const [to, setTo] = useState("txt");
  const [remarks, setRemarks] = useState<string[]>([]);
  const task = useTask(to);

  const save = () =>
    task.run("Converting", async (signal) => {
      const made = PICTURES.some(([ending]) => ending === to)
        ? await fetchFile(
            "print",
            { input: text, to, answers: "none", allow_multiple: true },
            signal,
          )
        : await fetchFile("convert", { input: text, to }, signal);
      download(made.file, title, to);
      // What the format could not hold must be seen.
      if (made.remarks.length > 0) setRemarks(made.remarks);
      else onClose();
    });

  return (
    <Dialog title="Download" onClose={onClose} onSubmit={save}>
      <ChoiceField
        label="Format"
        choices={[
          ["txt", "Text, which keeps everything (.txt)"],
          ...(OWN_FORMATS[kind] ?? []),
          ...PICTURES,
        ]}
        value={to}
        onChange={(ending) => {
          setTo(ending);
          setRemarks([]);
        }}
        problem={task.problem}
      />
      <div className="row">
        <button className="primary">Download</button>
      </div>
      <Busy task={task} />
      <Remarks remarks={remarks} />
    </Dialog>
  );
}
