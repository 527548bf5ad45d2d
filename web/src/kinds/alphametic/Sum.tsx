import type { CSSProperties, ReactNode } from "react";
import { classes } from "../../ui/words";
import type { Alphametic, Figure, Term } from "./model";

const SIGNS: Partial<Record<string, string>> = { "*": "×", "-": "−", "/": "÷" };

interface Props {
  puzzle: Alphametic;
  tileOf: (figure: Figure, key: number) => ReactNode;
}

/** The arithmetic, set out as on paper where it can be. */
export function Sum({ puzzle: { terms, isStacked, form }, tileOf }: Props) {
  const isDivision = form === "long division";
  const divisor = isDivision ? terms[1] : undefined;
  const rows = terms.filter((term) => term !== divisor);
  const widest = Math.max(...rows.map(({ figures, shift }) => figures.length + shift));
  const columns = widest + (isStacked ? 1 + (divisor?.figures.length ?? 0) : 0);

  const rowOf = ({ sign, figures, shift, ruled }: Term, index: number) => (
    <div
      key={index}
      className={classes("term", sign === ";" && "break")}
      style={{ "--shift": shift } as CSSProperties}
    >
      {divisor &&
        index === 1 && [
          ...divisor.figures.map(tileOf),
          <span key="sign" className="sign">
            )
          </span>,
        ]}
      {sign && sign !== ";" && <span className="sign">{SIGNS[sign] ?? sign}</span>}
      <span className={classes("numeral", ruled && "ruled")}>{figures.map(tileOf)}</span>
    </div>
  );
  return (
    <div className="scroller">
      <div
        className={classes("sum", isStacked && "stacked")}
        style={{ "--columns": columns, "--rows": isStacked ? rows.length : 1 } as CSSProperties}
      >
        {rows.map(rowOf)}
      </div>
    </div>
  );
}
