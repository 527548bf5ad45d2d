import { useMemo, type Ref } from "react";
import type { Look } from "../grid/Cell";
import { rowAndColumn, spokenCell } from "../grid/geometry";
import { Grid, type GridHandle } from "../grid/Grid";
import { Shapes, SolidShapes } from "../grid/Shapes";
import { Borders } from "../kinds/sudoku/Borders";
import { classes, join } from "../ui/words";
import { divisionOf, marksAt, regionsOf, symbolsOf, type Draft } from "./draft";
import { clueLine } from "./notation";
import { Outline } from "./Outline";
import type { Review } from "./review";
import { isInside, isOutside, moved, nameOf, placesOf, raysFrom, type Spot } from "./spots";
import { MARKS, REGIONS } from "./tools";
import type { Pen } from "./usePen";
import { useStrokes } from "./useStrokes";

const HELP =
  "Arrows move. Space picks, and Shift with the arrows drags. Enter ends a clue, and Delete removes it.";

interface Props {
  draft: Draft;
  pen: Pen;
  review?: Review;
  candidates?: number[][];
  /** They are those of an earlier draft. */
  areStale: boolean;
  /** The names of the cells that are at fault. */
  blamed: string[];
  ref: Ref<GridHandle>;
}

/** As a share of the colour wheel. Steps of the golden ratio keep any number of them apart. */
const hueOf = (region: number) => (region * 0.618) % 1;

function Picture({ draft, pen, review }: Pick<Props, "draft" | "pen" | "review">) {
  const { size } = draft;
  const info = review?.info.size === size ? review.info : undefined;
  const [under, over] = useMemo(() => {
    const { shapes = [], shapes_under_ruling = 0 } = info ?? {};
    return [shapes.slice(0, shapes_under_ruling), shapes.slice(shapes_under_ruling)] as const;
  }, [info]);
  const isDivided = draft.boxWidth > 0 || regionsOf(draft) || pen.tool === REGIONS;
  const refused = draft.clues.filter((clue) => review?.refusals.has(clueLine(clue)));
  return (
    <g transform={`translate(${pen.ring} ${pen.ring})`}>
      <Shapes shapes={under} />
      {isDivided && <Borders size={size} regions={divisionOf(draft)} />}
      <path className="region" d={`M0 0H${size}V${size}H0z`} />
      <SolidShapes shapes={over} />
      <g className="outline refused">
        {refused.map((clue) => clue !== pen.clue && <Outline key={clue.id} clue={clue} />)}
      </g>
      <g className="outline">{pen.clue && <Outline clue={pen.clue} />}</g>
    </g>
  );
}

/** For each spot's name, its clues, for those who cannot see them drawn. */
function spokenClues({ clues }: Draft, pen: Pen): Map<string, string> {
  const spoken = new Map<string, string>();
  for (const clue of clues) {
    const label = pen.toolOf(clue)?.type?.label ?? clue.type;
    const words = join(" ", clue === pen.clue && "selected", label, clue.parameter);
    for (const name of placesOf(clue)) spoken.set(name, join(", ", spoken.get(name), words));
  }
  return spoken;
}

export function SetterGrid({ draft, pen, review, candidates, areStale, blamed, ref }: Props) {
  const { size, givens } = draft;
  const { tool, ring, cursor } = pen;
  const { drags, handlers, onKey } = useStrokes(pen, size);
  const width = size + 2 * ring;
  const spotOf = (cell: number) => moved(rowAndColumn(cell, width), [ring, ring], -1);
  const symbols = symbolsOf(draft);
  const regions = tool === REGIONS ? divisionOf(draft) : undefined;
  const spoken = spokenClues(draft, pen);

  function lookOutside(spot: Spot): Look {
    const [row, column] = spot;
    const isTarget = tool.type && raysFrom(spot, tool.type.geometry, size).length > 0;
    const place = (at: number, noun: string, before: string, after: string) =>
      at < 0 ? before : at < size ? `${noun} ${at + 1}` : after;
    return {
      className: classes("ring", isTarget && isOutside(tool.type?.geometry) && "target"),
      label: join(
        ", ",
        "Outside the grid",
        place(row, "row", "above", "below"),
        place(column, "column", "left", "right"),
        spoken.get(nameOf(spot)),
      ),
    };
  }

  function lookInside(spot: Spot): Look {
    const name = nameOf(spot);
    const cell = spot[0] * size + spot[1];
    const region = regions?.[cell];
    const given = symbols[(givens[name] ?? 0) - 1];
    const possible = candidates?.length === size * size ? candidates[cell] : undefined;
    const marks = marksAt(draft, name);
    const own = tool === MARKS || !possible ? marks : undefined;
    const values = given ? [] : (own ?? possible ?? []);
    const shown = values.flatMap((value) => symbols[value - 1] ?? []);
    const forced = !own && shown.length === 1 ? shown[0] : undefined;
    const selected = pen.selectedCells.includes(name) && "selected";
    const isBlamed = blamed.includes(name);
    const label = join(
      ", ",
      given ? `${given}, given` : "blank",
      shown.length > 0 && (!!own || !areStale) && `${own ? "marks" : "can be"} ${shown.join(" ")}`,
      isBlamed && "clash",
      selected,
      spokenCell(cell, size),
      region !== undefined && `region ${region}`,
      spoken.get(name),
    );
    if (region)
      return {
        label,
        className: "painted",
        text: String(region),
        heat: hueOf(region),
      };
    const placed = symbols.map((symbol) => (shown.includes(symbol) ? symbol : ""));
    return {
      label,
      text: given ?? forced,
      marks: shown.length > 0 && !forced ? placed.join(" ") : undefined,
      className: classes(
        given ? "given" : !own && areStale && "stale",
        marks && "limited",
        selected,
        isBlamed && "clash",
      ),
    };
  }

  const isLabelled = review?.info.shapes.some(({ align }) => align === "left");
  return (
    <div {...handlers}>
      <Grid
        ref={ref}
        label="Sudoku being set"
        help={HELP}
        className={classes("digits sudoku", isLabelled && "labelled", drags && "drawn-on")}
        width={width}
        height={width}
        margin={Math.max(0, (review?.info.margin ?? 0) - 1)}
        cursor={(cursor[0] + ring) * width + cursor[1] + ring}
        lookOf={(cell) => (isInside(spotOf(cell), size) ? lookInside : lookOutside)(spotOf(cell))}
        onPick={(cell) => pen.setCursor(spotOf(cell))}
        onKey={onKey}
        onText={pen.type}
      >
        <Picture {...{ draft, pen, review }} />
      </Grid>
    </div>
  );
}
