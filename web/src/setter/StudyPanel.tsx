/** The questions that take too long to ask at every change. */
import { useState } from "react";
import { ask } from "../api/client";
import type { Count, NeedlessClue, Outcome, Rating } from "../api/types";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Message, ProblemMessage } from "../ui/Message";
import { capitalised, counted, join, sentence } from "../ui/words";
import { toggled, withClue, withoutClue, type Change, type Draft } from "./draft";
import { clueLine, ruleLine } from "./notation";
import { Removals } from "./Removals";
import { countInWords } from "./Verdict";

interface Finding {
  words: string;
  needless?: NeedlessClue[];
}

type Inquiry = (input: string, signal: AbortSignal) => Promise<Finding>;

const rate: Inquiry = async (input, signal) => {
  const { level, rating, hardest, reason = "" } = await ask<Rating>("rate", { input }, signal);
  if (!level) return { words: `It has no rating: ${reason}` };
  const grade = `${capitalised(level)}, rated ${rating?.toFixed(1) ?? ""}.`;
  return { words: join(" ", grade, hardest && `The hardest step: ${hardest}`) };
};

const findNeedless: Inquiry = async (input, signal) => {
  type Audit = Outcome & { needless?: NeedlessClue[] };
  const {
    status,
    reason,
    needless = [],
  } = await ask<Audit>("info", { input, needless: true }, signal);
  const advice = "Any one of these can go, and the others may then be needed.";
  if (status !== "ok")
    return {
      needless,
      words: join(" ", sentence(reason ?? status), needless.length > 0 && advice),
    };
  if (needless.length === 0) return { words: "The puzzle needs every one of its clues" };
  return { needless, words: `${counted(needless.length, "needless clue")}. ${advice}` };
};

const count: Inquiry = async (input, signal) => {
  const found = await ask<Count>("count", { input }, signal);
  return { words: join(": ", countInWords(found), !found.count && "the count ran out of time") };
};

const estimate: Inquiry = async (input, signal) => {
  const found = await ask<Count>("count", { input, estimate: true }, signal);
  if (!found.estimate)
    return { words: join(": ", countInWords(found), !found.count && "there is no estimate") };
  const error = found.relative_error;
  return {
    words: error
      ? `About ${found.estimate} solutions, ± ${(100 * error).toFixed(1)}% with 95% confidence`
      : `Very roughly ${found.estimate} solutions, which may be wrong by a large factor`,
  };
};

const INQUIRIES = [
  ["Rate", "Rating", rate],
  ["Find needless clues", "Testing the clues", findNeedless],
  ["Count all", "Counting", count],
  ["Estimate", "Estimating", estimate],
] as const;

/** The change that takes a needless clue away, unless the draft writes it unlike the engine. */
function removalOf(draft: Draft, { type, text, places }: NeedlessClue): Partial<Draft> | undefined {
  const { givens, marks, rules, clues } = draft;
  const [place = ""] = places;
  if (type === "given" || type === "marks")
    return { givens: { ...givens, [place]: 0 }, marks: { ...marks, [place]: null } };
  const rule = rules.find((name) => ruleLine(name) === text);
  if (rule) return { rules: toggled(rules, rule) };
  const clue = clues.find((each) => clueLine(each).replace(/ /g, "") === text.replace(/ /g, ""));
  if (!clue) return undefined;
  return {
    clues: type === "clue" ? withoutClue(clues, clue) : withClue(clues, { ...clue, parameter: "" }),
  };
}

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
  const removals = finding?.needless?.map((clue) => ({
    name: join(" ", clue.type === "cage-sum" && "the sum of", clue.text),
    changes: removalOf(draft, clue),
  }));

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
      <Removals label="Needless clues" removals={removals ?? []} change={change} />
    </>
  );
}
