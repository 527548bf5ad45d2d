import { memo, type CSSProperties } from "react";

/** How a cell looks and sounds. All are plain values, so that a large grid redraws few cells. */
export interface Look {
  label: string;
  className: string;
  text?: string;
  corner?: string;
  /** Pencil marks with spaces between, each in its fixed place; a - in front strikes one out. */
  marks?: string;
  /** From 0 to 1. */
  heat?: number;
  /** The cursor cannot come here. */
  inert?: boolean;
}

interface Props extends Look {
  index: number;
  isCursor: boolean;
  wantsKeyboard: boolean;
}

function Marks({ marks }: { marks: string }) {
  const places = marks.split(" ");
  const style = { "--across": Math.ceil(Math.sqrt(places.length)) } as CSSProperties;
  return (
    <span className="marks" style={style} aria-hidden>
      {places.map((mark, index) =>
        mark.startsWith("-") ? <s key={index}>{mark.slice(1)}</s> : <span key={index}>{mark}</span>,
      )}
    </span>
  );
}

/** Each cell has an invisible input, which takes the focus and brings up a phone's keyboard. */
export const Cell = memo(function Cell(props: Props) {
  const { label, text, corner, marks, heat, inert, isCursor } = props;
  const letters = text?.replace(/\p{M}/gu, "").length ?? 0;
  const style = { "--heat": heat, "--letters": letters > 1 ? letters : undefined };
  return (
    <div
      role="gridcell"
      className={`cell ${props.className}${isCursor ? " cursor" : ""}`}
      style={style as CSSProperties}
      data-cell={inert ? undefined : props.index}
      aria-label={inert ? label : undefined}
    >
      {corner && (
        <span className="corner" aria-hidden>
          {corner}
        </span>
      )}
      {text && (
        <span className="text" aria-hidden>
          {text}
        </span>
      )}
      {marks && <Marks marks={marks} />}
      {!inert && (
        <input
          aria-label={label}
          tabIndex={isCursor ? 0 : -1}
          inputMode={props.wantsKeyboard ? "text" : "none"}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
        />
      )}
    </div>
  );
});
