import type { ReactNode, Ref } from "react";

interface Props {
  index: number;
  isLast: boolean;
  setIndex: (index: number) => void;
  /** Of the Next button. */
  ref: Ref<HTMLButtonElement>;
  children: ReactNode;
}

/** Back and Next. Neither is ever disabled outright, as it would lose the focus. */
export function Stepper({ index, isLast, setIndex, ref, children }: Props) {
  return (
    <div className="row">
      <button
        type="button"
        aria-disabled={index === 0}
        onClick={() => setIndex(Math.max(index - 1, 0))}
      >
        Back
      </button>
      {children}
      <button
        ref={ref}
        type="button"
        className="primary"
        aria-disabled={isLast}
        onClick={() => setIndex(isLast ? index : index + 1)}
      >
        Next
      </button>
    </div>
  );
}
