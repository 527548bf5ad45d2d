import type { Labels } from "../files/labels";
import { LinesField, TextField } from "../ui/fields";
import type { Change } from "./draft";

interface Props {
  labels: Labels;
  change: Change;
  /** The engine's sentences for the clues and rules. */
  rules?: string;
}

export function DetailsPanel({ labels, change, rules }: Props) {
  const field = (name: keyof Labels) => ({
    value: labels[name] ?? "",
    onChange: (text: string) => change({ labels: { ...labels, [name]: text } }, name),
  });
  return (
    <>
      <TextField label="Title" {...field("title")} />
      <TextField label="Author" {...field("author")} />
      <TextField label="Copyright" {...field("copyright")} />
      <LinesField
        label="Note"
        hint="For the solver to read. A rule that stands only here is not applied."
        rows={3}
        {...field("note")}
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
