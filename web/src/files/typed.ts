import * as v from "valibot";
import { Saved } from "../state/saved";
import { useStore } from "../state/store";

/** By field, the lines that were typed into a dialog which was then closed, or left open. */
export const savedTyping = new Saved<Partial<Record<string, string>>>(
  "typed",
  v.record(v.string(), v.string()),
  {},
);

/** The text of a dialog's field, which outlasts the dialog until it is set to undefined. */
export function useTyping(field: string, initial = ""): [string, (text?: string) => void] {
  const text = useStore(savedTyping)[field] ?? initial;
  return [text, (typed) => savedTyping.change({ [field]: typed })];
}
