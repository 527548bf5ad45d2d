import { describe } from "../api/client";
import { Problem } from "../api/problem";
import { remarksFor } from "../api/remarks";
import { useTyping } from "../files/typed";
import { catalogueOf } from "../kinds/registry";
import { checksum } from "../state/checksum";
import type { Doc } from "../state/doc";
import { announce } from "../state/notice";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Dialog } from "../ui/Dialog";
import { LinesField } from "../ui/fields";
import { withoutLevel } from "./game";
import { gameSort, type Sitting } from "./savedGames";

/** Mends a slip in a puzzle's text, and keeps what has been played. */
export function CorrectDialog({ saved, onClose }: { saved: Doc<Sitting>; onClose: () => void }) {
  const original = saved.get().text;
  const [text, setText] = useTyping(`Correct: ${checksum(original)}`, original);
  const task = useTask(text);
  const kind = gameSort.view(saved.get());

  const submit = () =>
    task.run("Reading", async (signal) => {
      const info = await describe(text, signal);
      if (info.kind !== kind) throw new Problem("this is another kind of puzzle; use Open for it");
      if (info.puzzle.text !== saved.get().text)
        saved.change({ text: withoutLevel(info.puzzle.text) });
      setText(undefined);
      announce(remarksFor(signal));
      onClose();
    });

  const { problem } = task;
  return (
    <Dialog title="Correct the puzzle" onClose={onClose} onSubmit={submit}>
      <LinesField
        label="The puzzle as text"
        hint={catalogueOf(kind).hint}
        rows={12}
        value={text}
        onChange={setText}
        problem={problem?.line ? problem.at(`line ${problem.line}`) : problem}
      />
      <div className="row">
        <button className="primary">Go on playing</button>
      </div>
      <Busy task={task} />
    </Dialog>
  );
}
