import { useCallback, useState, type ReactNode } from "react";
import { readData } from "../state/recordData";
import type { Thumbnail } from "../state/documents";
import type { DocRecord } from "../state/records";
import { addressOf } from "../state/route";
import { useQuery } from "../state/useQuery";
import { join } from "../ui/words";
import { sortNamed } from "./shelf";

/** In a wider grid the letters would be specks, so a filled cell is only tinted. */
const WIDEST_LETTERED = 16;
const MOST_LINES = 7;
const LONGEST_LINE = 40;

function Picture({ thumbnail }: { thumbnail: Thumbnail }) {
  if ("lines" in thumbnail) {
    const lines = thumbnail.lines.slice(0, MOST_LINES).map((line) => line.slice(0, LONGEST_LINE));
    return <div className="lines">{lines.join("\n")}</div>;
  }
  const { width, cells } = thumbnail;
  const isLettered = width <= WIDEST_LETTERED;
  const placed = cells.map((text, at) => ({ text, x: at % width, y: Math.floor(at / width) }));
  const squares = (isWanted: (text: string) => boolean) =>
    placed.map(({ text, x, y }) => (isWanted(text) ? `M${x} ${y}h1v1h-1z` : "")).join("");
  return (
    <svg viewBox={`0 0 ${width} ${Math.ceil(cells.length / width)}`}>
      <path className="blocks" d={squares((text) => text === "#")} />
      <path className="blanks" d={squares((text) => text === "")} />
      <path className="written" d={squares((text) => text !== "" && text !== "#")} />
      {isLettered &&
        placed.map(
          ({ text, x, y }, at) =>
            text &&
            text !== "#" && (
              <text key={at} x={x + 0.5} y={y + 0.78}>
                {Array.from(text).slice(0, 2)}
              </text>
            ),
        )}
    </svg>
  );
}

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

function dateOf(changed: number): string {
  const day = DAY.format(changed);
  return day === DAY.format() ? `Today, ${TIME.format(changed)}` : day;
}

/** One document in the library. It needs a new key whenever the document's data changes. */
export function Card(props: { record: DocRecord; actions: (isReadable: boolean) => ReactNode }) {
  const { id, view, title, label, changed, deleted } = props.record;
  const sort = sortNamed(props.record.sort);
  const [data] = useState(() => sort && readData(sort, props.record));
  const look = useCallback(
    async (signal: AbortSignal) => data && sort?.glance(data, signal),
    [sort, data],
  );
  const { data: glance } = useQuery(look);
  const progress = data ? glance?.progress : "Damaged, or from a newer cruxel";
  return (
    <li className="card document">
      <div className="thumbnail" aria-hidden>
        {glance && <Picture thumbnail={glance.thumbnail} />}
      </div>
      <h2 dir="auto">{data && !deleted ? <a href={addressOf(view, id)}>{title}</a> : title}</h2>
      <small>{join(" · ", label, progress)}</small>
      <small>
        <time dateTime={new Date(changed).toISOString()}>{dateOf(changed)}</time>
      </small>
      <div className="row">{props.actions(!!data)}</div>
    </li>
  );
}
