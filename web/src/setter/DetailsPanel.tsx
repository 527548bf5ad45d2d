import { LabelFields } from "../files/LabelFields";
import type { Labels } from "../files/labels";
import type { Change } from "./draft";

interface Props {
  labels: Labels;
  change: Change;
  /** The engine's sentences for the clues and rules. */
  rules?: string;
}

export function DetailsPanel({ labels, change, rules }: Props) {
  return (
    <>
      <LabelFields
        {...{ labels, change }}
        noteHint="For the solver to read. A rule that stands only here is not applied."
      />
      {rules && (
        <>
          <h2>The rules, as solvers are told them</h2>
          <p className="rules">{rules}</p>
        </>
      )}
    </>
  );
}
