import { slotTitle, type Slot } from "../grid/geometry";
import { Message, ProblemMessage } from "../ui/Message";
import { counted, join, sentence } from "../ui/words";
import { entryOf, type Draft } from "./draft";
import type { Review } from "./useReview";

/** Unlisted entries are shown among the weak ones, and missing clues in the clue list. */
const SHOWN_ELSEWHERE = ["unlisted", "unclued"];

const MOST_UNFOLDED = 3;
const MOST_SPELT_OUT = 12;

export function Outlook({
  review: { outlook, facts, weak },
  isFull,
}: {
  review: Review;
  isFull: boolean;
}) {
  const { status, reason = "", impossible } = outlook.data ?? {};
  const problem = facts.problem ?? outlook.problem;
  if (problem) return <ProblemMessage problem={problem} />;
  if (isFull && weak.size > 0)
    return (
      <Message>
        The grid is full. It has {counted(weak.size, "weak entry", "weak entries")}.
      </Message>
    );
  if (isFull) return <Message tone="good">The grid is full.</Message>;
  if (impossible)
    return <Message tone="bad">The hatched slots are impossible. {sentence(reason)}</Message>;
  if (status === "ok") return <Message tone="good">This grid can be filled.</Message>;
  if (status === "timeout")
    return <Message>No quick fill was found. More blocks would help.</Message>;
  return <Message>{status ? sentence(reason) : "Looking for a fill…"}</Message>;
}

/** Says what the heat of one cell stands for. */
export function Room({ review, cell }: { review: Review; cell: string }) {
  const room = review.outlook.data?.tightness?.cells.find(({ name }) => name === cell);
  return (
    room && (
      <p className="rules">
        The more orange a cell, the fewer letters fit it. This one takes {room.letter_count}
        {room.letter_count <= MOST_SPELT_OUT && `: ${Array.from(room.letters).join(" ")}`}.
      </p>
    )
  );
}

interface Props {
  draft: Draft;
  slots: Slot[];
  review: Review;
  onPick: (slot: Slot) => void;
}

/** Weak entries, breaches of the usual rules, and the counts. */
export function Findings({ draft, slots, review: { weak, facts }, onPick }: Props) {
  const info = facts.latest;
  const faults = info?.faults.filter(({ rule }) => !SHOWN_ELSEWHERE.includes(rule)) ?? [];
  return (
    <>
      {weak.size > 0 && (
        <section className="stack" aria-labelledby="weak">
          <h2 id="weak">Weak entries</h2>
          <div className="chips">
            {slots
              .filter(({ name }) => weak.has(name))
              .map((slot) => (
                <button key={slot.name} type="button" className="weak" onClick={() => onPick(slot)}>
                  {slot.title ? slotTitle(slot) : slot.name} {entryOf(draft.cells, slot)}{" "}
                  <small>{weak.get(slot.name)}</small>
                </button>
              ))}
          </div>
        </section>
      )}
      {faults.length > 0 && (
        <details open={faults.length <= MOST_UNFOLDED}>
          <summary>{counted(faults.length, "breach", "breaches")} of the usual rules</summary>
          <ul className="faults">
            {faults.map(({ message }, index) => (
              <li key={index}>{sentence(message)}</li>
            ))}
          </ul>
        </details>
      )}
      {info && (
        <p className="rules">
          {join(
            " · ",
            `${info.width} × ${info.height}`,
            counted(info.word_count, "entry", "entries"),
            counted(info.block_count, "block"),
            info.mean_score !== undefined && `mean score ${info.mean_score}`,
          )}
        </p>
      )}
    </>
  );
}
