import type { ConstraintType } from "../api/types";
import { range } from "../grid/geometry";
import { ChoiceField, Tick, type Choices } from "../ui/fields";
import { capitalised, sentence } from "../ui/words";
import {
  boxWidthsOf,
  divisionOf,
  LARGEST_SIZE,
  regionsOf,
  toggled,
  usualBoxWidth,
  type Change,
  type Draft,
} from "./draft";
import { NO_BOXES, ruleLine } from "./notation";
import { REGIONS } from "./tools";
import type { Pen } from "./usePen";

const SMALLEST_SIZE = 4;
const DRAWN = "regions";

const choiceOf = (size: number) => [String(size), `${size} × ${size}`] as const;

export const SIZES: Choices = range(LARGEST_SIZE + 1)
  .slice(SMALLEST_SIZE)
  .map(choiceOf);

interface Props {
  draft: Draft;
  change: Change;
  pen: Pen;
  types: ConstraintType[];
  refusals?: Map<string, string>;
}

export function RulesPanel({ draft, change, pen, types, refusals }: Props) {
  const { size, boxWidth, rules } = draft;
  const switches = types.filter(({ geometry, name }) => geometry === "grid" && name !== NO_BOXES);

  function resize(side: number) {
    const wantsNoBoxes = boxWidth === 0 && usualBoxWidth(size) > 0;
    change({ size: side, boxWidth: wantsNoBoxes ? 0 : usualBoxWidth(side) });
  }

  function divide(choice: string) {
    if (choice !== DRAWN) return change({ boxWidth: Number(choice), regions: undefined });
    change({ regions: divisionOf(draft) });
    pen.take(REGIONS);
  }

  return (
    <>
      <div className="fields">
        <ChoiceField
          label="Size"
          choices={size < SMALLEST_SIZE ? [choiceOf(size), ...SIZES] : SIZES}
          value={String(size)}
          onChange={(side) => resize(Number(side))}
        />
        <ChoiceField
          label="Boxes"
          choices={[
            ...boxWidthsOf(size).map(
              (width) => [String(width), `${width} wide, ${size / width} tall`] as const,
            ),
            [DRAWN, "Drawn regions"],
            ["0", "None"],
          ]}
          value={regionsOf(draft) ? DRAWN : String(boxWidth)}
          onChange={divide}
        />
      </div>
      <ul className="rule-list">
        {switches.map(({ name, label, rule }) => {
          const refusal = refusals?.get(ruleLine(name));
          return (
            <li key={name} title={rule ?? undefined}>
              <Tick
                label={capitalised(label)}
                value={rules.includes(name)}
                onChange={() => change({ rules: toggled(rules, name) })}
              />
              {refusal && <p className="refusal">{sentence(refusal)}</p>}
            </li>
          );
        })}
      </ul>
    </>
  );
}
