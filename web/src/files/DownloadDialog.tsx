import { useState } from "react";
import { fetchFile } from "../api/client";
import { catalogueOf } from "../kinds/registry";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Dialog } from "../ui/Dialog";
import { ChoiceField, type Choices } from "../ui/fields";
import { Remarks } from "../ui/Message";
import { download } from "./download";
import type { ExportProps } from "./PrintDialog";

const PICTURES: Choices = [
  ["png", "Picture (.png)"],
  ["svg", "Drawing (.svg)"],
];

export function DownloadDialog({ kind, text, title, onClose }: ExportProps) {
  const [to, setTo] = useState("txt");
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
      if (made.remarks.length === 0) onClose();
    });

  return (
    <Dialog title="Download" onClose={onClose} onSubmit={save}>
      <ChoiceField
        label="Format"
        choices={[
          ["txt", "Text, which keeps everything (.txt)"],
          ...(catalogueOf(kind).formats ?? []),
          ...PICTURES,
        ]}
        value={to}
        onChange={setTo}
        problem={task.problem}
      />
      <div className="row">
        <button className="primary">Download</button>
      </div>
      <Busy task={task} />
      <Remarks remarks={task.remarks} />
    </Dialog>
  );
}
