import type { NeedlessClue } from "../api/types";
import { givensOf, namesOf, toggled, withClue, withoutClue, type Draft } from "./draft";
import { clueLine, marksLine, ruleLine } from "./notation";

/** Something that the draft could do without. */
export interface Removal {
  name: string;
  changes?: Partial<Draft>;
}

/** Each clue, rule, given and cell of marks, named as the engine writes it. */
export function removalsOf(draft: Draft): Removal[] {
  const { clues, rules, givens, marks } = draft;
  const names = namesOf(draft);
  const shown = givensOf(draft);
  return [
    ...clues.map((clue) => ({
      name: clueLine(clue),
      changes: { clues: withoutClue(clues, clue) },
    })),
    ...rules.map((rule) => ({ name: ruleLine(rule), changes: { rules: toggled(rules, rule) } })),
    ...names.flatMap((name, cell) =>
      shown[cell]
        ? { name: `${name}=${shown[cell]}`, changes: { givens: { ...givens, [name]: 0 } } }
        : [],
    ),
    ...names.flatMap((cell) => {
      const name = marksLine(draft, cell);
      return name ? { name, changes: { marks: { ...marks, [cell]: null } } } : [];
    }),
  ];
}

/** It has no changes if the draft writes the clue unlike the engine. */
export function removalOf(draft: Draft, { type, text }: NeedlessClue): Removal {
  const isIt = (line: string) => line.replace(/ /g, "") === text.replace(/ /g, "");
  if (type !== "cage-sum")
    return removalsOf(draft).find(({ name }) => isIt(name)) ?? { name: text };
  const cage = draft.clues.find((clue) => isIt(clueLine(clue)));
  return {
    name: `the sum of ${text}`,
    changes: cage && { clues: withClue(draft.clues, { ...cage, parameter: "" }) },
  };
}
