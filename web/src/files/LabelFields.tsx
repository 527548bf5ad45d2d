import { LinesField, TextField } from "../ui/fields";
import type { Labels } from "./labels";

interface Props {
  labels: Labels;
  /** `group` names the field, whose keys are undone as one. */
  change: (changes: { labels: Labels }, group: string) => void;
  noteHint?: string;
}

/** A draft's title, author, copyright and note. */
export function LabelFields({ labels, change, noteHint }: Props) {
  const field = (name: keyof Labels) => ({
    value: labels[name] ?? "",
    onChange: (text: string) => change({ labels: { ...labels, [name]: text } }, name),
  });
  return (
    <>
      <TextField label="Title" {...field("title")} />
      <div className="fields">
        <TextField label="Author" {...field("author")} />
        <TextField label="Copyright" {...field("copyright")} />
      </div>
      <LinesField label="Note" hint={noteHint} rows={2} {...field("note")} />
    </>
  );
}
