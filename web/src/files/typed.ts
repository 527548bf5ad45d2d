import * as v from "valibot";
import { Saved } from "../state/saved";

/** By field, the lines that were typed into a dialog which was then closed, or left open. */
export const savedTyping = new Saved<Partial<Record<string, string>>>(
  "typed",
  v.record(v.string(), v.string()),
  {},
);
