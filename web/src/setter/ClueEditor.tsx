import { Problem } from "../api/problem";
import { TextField } from "../ui/fields";
import { ProblemMessage } from "../ui/Message";
import { capitalised } from "../ui/words";
import type { Clue } from "./draft";
import { raysFrom, standOf } from "./spots";
import type { Pen } from "./usePen";

/** What is typed must not be able to end the parameter, or to pass for one of the clue's cells. */
const STRAY = { number: /\D/g, values: /:|r\d+c\d+/gi, pattern: /:/g };

/** The same clue, pointing another way. */
function turned(clue: Clue, size: number): string[] | undefined {
  const { geometry, cells } = clue;
  if (geometry === "line" || geometry === "side") return [...cells].reverse();
  if (geometry !== "diagonal") return undefined;
  return raysFrom(standOf(clue), geometry, size).find(([first]) => first !== cells[0]);
}

interface Props {
  pen: Pen;
  clue: Clue;
  size: number;
  refusal?: string;
  /** Gives the keys back to the grid. */
  onDone: () => void;
}

export function ClueEditor({ pen, clue, size, refusal, onDone }: Props) {
  const tool = pen.toolOf(clue);
  const parameter = tool?.type?.parameter;
  const { geometry } = clue;
  const otherWay = turned(clue, size);
  const problem = refusal ? new Problem(refusal) : undefined;
  const button = (label: string, act: () => void) => (
    <button
      type="button"
      onClick={() => {
        act();
        onDone();
      }}
    >
      {label}
    </button>
  );

  return (
    <form
      className="card stack clue-editor"
      aria-label="Selected clue"
      onSubmit={(event) => {
        event.preventDefault();
        onDone();
      }}
    >
      <h2>
        {tool?.label ?? clue.type} <small>at {clue.cells[0]}</small>
      </h2>
      {parameter ? (
        <TextField
          label={capitalised(parameter.noun)}
          placeholder={parameter.required ? "" : "Optional"}
          hint={parameter.type === "number" ? undefined : `As in “${tool.type?.example ?? ""}”.`}
          value={clue.parameter}
          onChange={(text) => pen.setParameter(text.replace(STRAY[parameter.type], ""))}
          problem={problem}
        />
      ) : (
        <ProblemMessage problem={problem} />
      )}
      <div className="row">
        {["line", "area", "copy"].includes(geometry) &&
          button(pen.isOpen ? "Done" : "Change cells", () => pen.setOpen(!pen.isOpen))}
        {clue.copy &&
          button("Move the copy", () => {
            pen.changeClue({ copy: undefined });
            pen.setOpen(false);
          })}
        {otherWay &&
          button(geometry === "diagonal" ? "Turn" : "Reverse", () =>
            pen.changeClue({ cells: otherWay }),
          )}
        {button("Delete", pen.deleteClue)}
      </div>
    </form>
  );
}
