import { useLayoutEffect, useRef } from "react";
import { spokenTotal, type Solutions, type Total } from "./solutions";
import { Stepper } from "./Stepper";

interface Props {
  solutions: Solutions;
  total?: Total;
  index: number;
  /** May be given the index after the last that has been found. */
  setIndex: (index: number) => void;
  onAccept: () => void;
  onClose: () => void;
}

/** Steps through the solutions of a puzzle that has several. */
export function SolutionList({ solutions, index, setIndex, onAccept, onClose, ...props }: Props) {
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => next.current?.focus({ preventScroll: true }), []);
  const found = { count: BigInt(solutions.found.length), isExact: solutions.isAll };
  const total =
    !found.isExact && props.total && props.total.count >= found.count ? props.total : found;
  const isLast = total.isExact && index + 1 >= total.count;

  return (
    <section className="card stack" aria-label="Solutions">
      <Stepper ref={next} {...{ index, isLast, setIndex }}>
        <h2 className="grow" aria-live="polite">
          Solution {index + 1}
          {(total.isExact || total.count > 1) && ` of ${spokenTotal(total)}`}
        </h2>
      </Stepper>
      <div className="row">
        <button type="button" onClick={onAccept}>
          Write it in
        </button>
        <button type="button" onClick={onClose}>
          Back to my game
        </button>
      </div>
    </section>
  );
}
