import { useState } from "react";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Message, ProblemMessage } from "../ui/Message";
import { sentence } from "../ui/words";
import type { Change, Draft } from "./draft";
import { INQUIRIES, type Finding } from "./inquiries";
import { RemovalList } from "./RemovalList";
import { removalOf } from "./removals";

interface Props {
  draft: Draft;
  change: Change;
  /** The draft's text, if the engine takes all of it. */
  input?: string;
}

export function StudyPanel({ draft, change, input }: Props) {
  const task = useTask(input);
  const [found, setFound] = useState<Finding & { input: string }>();
  const finding = found?.input === input && !task.doing ? found : undefined;
  const removals = finding?.needless?.map((clue) => removalOf(draft, clue));

  return (
    <>
      <div className="row">
        {INQUIRIES.map(([label, doing, inquire]) => (
          <button
            key={label}
            type="button"
            disabled={!input}
            onClick={() => {
              setFound(undefined);
              task.run(doing, async (signal) => {
                if (input) setFound({ ...(await inquire(input, signal)), input });
              });
            }}
          >
            {label}
          </button>
        ))}
      </div>
      <Busy task={task} />
      <ProblemMessage problem={task.problem} />
      <div role="status">{finding && <Message>{sentence(finding.words)}</Message>}</div>
      <RemovalList label="Needless clues" removals={removals ?? []} change={change} />
    </>
  );
}
