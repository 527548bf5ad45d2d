import { useLayoutEffect, useRef } from "react";
import type { Step } from "../api/types";
import { counted, sentence } from "../ui/words";
import { Stepper } from "./Stepper";

interface Props {
  isHint: boolean;
  steps: Step[];
  index: number;
  setIndex: (index: number) => void;
  onClose: () => void;
  /** Writes in what a hint leads to. */
  onAccept: () => void;
}

export function Walkthrough({ isHint, steps, index, setIndex, onClose, onAccept }: Props) {
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus({ preventScroll: true }), [steps]);
  useLayoutEffect(() => {
    // Whoever has read a hint goes on by picking a cell.
    const board = isHint ? document.querySelector(".board") : null;
    board?.addEventListener("click", onClose);
    return () => board?.removeEventListener("click", onClose);
  }, [isHint, onClose]);
  const title = isHint ? "Hint" : "Explanation";
  const step = steps[index];
  const last = steps.length - 1;
  if (!step) return null;

  return (
    <section className="card stack walkthrough" aria-label={title}>
      {last > 0 && (
        <Stepper ref={first} isLast={index === last} {...{ index, setIndex }}>
          <input
            type="range"
            aria-label="Step"
            min={1}
            max={steps.length}
            value={index + 1}
            onChange={({ target }) => setIndex(target.valueAsNumber - 1)}
          />
        </Stepper>
      )}
      <div aria-live="polite" aria-atomic className="stack">
        <h2>
          {last > 0 ? `Step ${index + 1} of ${steps.length}` : title}{" "}
          <span className="badge">{step.technique}</span>{" "}
          {step.depth > 0 && (
            <span className="badge">under {counted(step.depth, "supposition")}</span>
          )}
        </h2>
        <p id="step">
          {step.technique === "choice" && <b>This is a choice, not a deduction. </b>}
          {sentence(step.sentence)}
        </p>
      </div>
      <div className="row">
        {isHint && steps.at(-1)?.sets.length !== 0 && (
          <button
            ref={last === 0 ? first : undefined}
            type="button"
            aria-describedby="step"
            onClick={onAccept}
          >
            Write it in
          </button>
        )}
        <button type="button" onClick={onClose}>
          Back to my game
        </button>
      </div>
    </section>
  );
}
