import * as v from "valibot";
import { Saved } from "../state/saved";
import { useStore } from "../state/store";
import { ChoiceField, Tick } from "../ui/fields";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
  ["a5", "A5"],
  ["a3", "A3"],
] as const;

/** Print options that hold for every puzzle and worksheet. */
export const savedPaper = new Saved(
  "paper",
  v.object({ paper: v.string(), large_print: v.boolean() }),
  { paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4", large_print: false },
);

export function PaperFields() {
  const { paper, large_print } = useStore(savedPaper);
  return (
    <>
      <ChoiceField
        label="Paper"
        choices={PAPERS}
        value={paper}
        onChange={(chosen) => savedPaper.change({ paper: chosen })}
      />
      <Tick
        label="Large print"
        value={large_print}
        onChange={(chosen) => savedPaper.change({ large_print: chosen })}
      />
    </>
  );
}
