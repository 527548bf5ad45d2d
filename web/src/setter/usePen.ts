/** The tool in hand, the cursor and the selected clue, and all that strokes and keys do with them. */
import { useRef, useState } from "react";
import { symbolTyped } from "../kinds/typing";
import { newId } from "../state/id";
import { join } from "../ui/words";
import {
  divisionOf,
  numbersTo,
  symbolsOf,
  withAll,
  withMarkToggled,
  withClue,
  withoutClue,
  type Change,
  type Clue,
  type Draft,
} from "./draft";
import { clamped, isInside, isOutside, nameOf, placesOf, spotNamed, type Spot } from "./spots";
import { draw, pick, type Sketch, type Stroke } from "./strokes";
import { DIGITS, MARKS, REGIONS, SELECT, type Tool } from "./tools";

interface Selection extends Omit<Sketch, "clues"> {
  /** What is typed next goes after the clue's parameter, and not in its place. */
  isTyping?: boolean;
  /** The names of the cells that are typed into, where the cursor's is not the only one. */
  cells?: string[];
}

const DECIMAL_DIGITS = Array.from("1234567890");
const MOST_DIGITS = 10;

export type Pen = ReturnType<typeof usePen>;

export function usePen(draft: Draft, change: Change, tools: Tool[]) {
  const [tool, setTool] = useState(DIGITS);
  const [spot, setSpot] = useState<Spot>([0, 0]);
  const [selection, setSelection] = useState<Selection>({});
  /** Names the last stroke, as a step of undo. */
  const lastStroke = useRef("");

  const { size, clues, givens, marks } = draft;
  const ring = [tool.type, ...clues].some((each) => isOutside(each?.geometry)) ? 1 : 0;
  const cursor = clamped(spot, -ring, size - 1 + ring);
  const name = nameOf(cursor);
  const indexOf = ([row, column]: Spot) => row * size + column;
  const toolOf = ({ type }: Clue) => tools.find((each) => each.type?.name === type);
  const clue = clues.find(({ id }) => id === selection.selected);
  const cells = (selection.cells ?? [name]).filter((each) => isInside(spotNamed(each), size));
  const parameter = clue && toolOf(clue)?.type?.parameter;
  const symbols = tool === REGIONS ? numbersTo(size) : symbolsOf(draft);

  function setRegions(spots: Spot[], region: number, group?: string) {
    const painted = spots.filter((each) => isInside(each, size)).map(indexOf);
    const regions = divisionOf(draft).map((old, cell) => (painted.includes(cell) ? region : old));
    change({ regions }, group);
  }

  /** Gives the function that shows a stroke as it grows. All of it is undone as one. */
  function startStroke(): (stroke: Stroke) => void {
    const group = (lastStroke.current = newId());
    let shown = clues;
    return (stroke) => {
      const [first, second] = stroke.spots;
      const before = { ...selection, clues };
      const region = isInside(first, size) && divisionOf(draft)[indexOf(first)];
      setSpot(stroke.spots.at(-1) ?? first);
      if (tool === REGIONS && second && region) setRegions(stroke.spots, region, group);
      if (tool === REGIONS) return setSelection({});
      if (tool === DIGITS || tool === MARKS) {
        const chosen = [...(stroke.isForced ? cells : []), ...stroke.spots.map(nameOf)];
        return setSelection(chosen.length > 1 ? { cells: [...new Set(chosen)] } : {});
      }
      const after = tool.type ? draw(before, tool.type, stroke, size) : pick(before, first);
      if (after.clues !== shown) change({ clues: (shown = after.clues) }, group);
      setSelection({ selected: after.selected, isOpen: after.isOpen });
    };
  }

  function changeClue(changes: Partial<Clue>, group?: string) {
    if (clue) change({ clues: withClue(clues, { ...clue, ...changes }) }, group);
  }

  function setParameter(text: string) {
    changeClue({ parameter: text }, `parameter ${String(clue?.id)} ${lastStroke.current}`);
    setSelection({ selected: clue?.id, isTyping: true });
  }

  function deleteClue() {
    if (clue) change({ clues: withoutClue(clues, clue) });
    setSelection({});
  }

  function writeInCells(symbol?: string) {
    const value = symbols.indexOf(symbol ?? "") + 1;
    if (cells.length === 0) return;
    setSelection({ cells: selection.cells });
    if (tool === REGIONS) return value > 0 ? setRegions([cursor], value) : undefined;
    if (tool === MARKS) change({ marks: withMarkToggled(marks, cells, value) });
    else if (cells.some((each) => value !== (givens[each] ?? 0)))
      change({ givens: withAll(givens, cells, () => value) });
  }

  /** A key of the keypad goes to the selected clue, if that takes any, or else into the cells. */
  function press(key: string) {
    const before = selection.isTyping ? clue?.parameter : "";
    if (!parameter) writeInCells(key);
    else if (parameter.type === "number") setParameter(join("", before, key).slice(0, MOST_DIGITS));
    else setParameter(join(parameter.type === "values" ? " " : "", before, key));
  }

  /** In a large grid, a digit may be the second of a number. */
  function type(key: string) {
    if (parameter?.type === "values") {
      const values = selection.isTyping ? (clue?.parameter.split(" ") ?? []) : [];
      const symbol = symbolTyped(symbols, key, values.at(-1));
      if (symbol && symbol.length > key.length) values.pop();
      if (symbol) setParameter(join(" ", ...values, symbol));
    } else if (parameter) {
      if (parameter.type === "number" ? /^\d+$/.test(key) : !key.includes(":")) press(key);
    } else {
      const held = tool === REGIONS ? divisionOf(draft)[indexOf(cursor)] : givens[name];
      const symbol = symbolTyped(symbols, key, tool === MARKS ? "" : symbols[(held ?? 0) - 1]);
      if (symbol ?? (key === "0" || key === ".")) writeInCells(symbol);
    }
  }

  /** Takes back the end of the selected clue's parameter, or else the clue, or else the digit. */
  function erase() {
    if (!clue) writeInCells();
    else if (!clue.parameter) deleteClue();
    else setParameter(clue.parameter.replace(parameter?.type === "values" ? /\s*\S*$/ : /.$/u, ""));
  }

  return {
    tool,
    cursor,
    /** How many spots there are beyond each side of the grid. */
    ring,
    clue,
    selectedCells: selection.cells ?? [],
    isOpen: !!clue && !!selection.isOpen,
    keys: parameter?.type === "number" ? DECIMAL_DIGITS : symbols,
    ...{ toolOf, startStroke, changeClue, setParameter, deleteClue, press, type, erase },
    setCursor: setSpot,

    take: (next: Tool) => {
      setTool(next);
      setSelection({});
    },

    /** The cursor leaves a clue behind, unless that is waiting for more cells. */
    moveTo: (next: Spot) => {
      setSpot(next);
      if (!selection.isOpen && (clue?.geometry !== "copy" || clue.copy)) setSelection({});
    },

    select: (picked?: Clue) => {
      setSelection({ selected: picked?.id });
      if (!picked) return;
      setSpot(spotNamed(placesOf(picked)[0]));
      if (tool !== SELECT) setTool(toolOf(picked) ?? SELECT);
    },

    setOpen: (isOpen: boolean) => {
      setSelection({ selected: clue?.id, isOpen });
      if (clue) setTool(toolOf(clue) ?? tool);
    },
  };
}
