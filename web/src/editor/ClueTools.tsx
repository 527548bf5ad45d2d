import { useCallback } from "react";
import { slotTitle, type Slot } from "../grid/geometry";
import { useQuery } from "../state/useQuery";
import { Formatted } from "../ui/Formatted";
import { ProblemMessage } from "../ui/Message";
import { entryOf, isComplete, lettersOf, type Draft, type DraftClue } from "./draft";
import type { EarlierClue } from "./earlierClues";
import { findClues } from "./lookUp";
import { toggleItalics } from "./StyledInput";
import { TYPING_PAUSE_MS } from "./useReview";

interface Props {
  draft: Draft;
  clue?: DraftClue;
  /** The entries of its answer. */
  parts: Slot[];
  /** Those that could be added. */
  linkable: Slot[];
  earlier: EarlierClue[];
  onChange: (changes: Partial<DraftClue>, group?: string) => void;
  onLink: (parts: Slot[]) => void;
  focusClue: () => void;
}

/** For the clue in hand: italics, its enumeration, its links, and clues to choose from. */
export function ClueTools({ draft, clue, parts, linkable, earlier, onChange, ...props }: Props) {
  const answer = parts.map((slot) => entryOf(draft.cells, slot)).join("");
  const word = isComplete(answer) ? lettersOf(answer) : "";
  const find = useCallback((signal: AbortSignal) => findClues(word, signal), [word]);
  const { data = [], pending, problem } = useQuery(word ? find : undefined, TYPING_PAUSE_MS);

  const all: (Pick<DraftClue, "text" | "html"> & { source: string })[] = [
    ...earlier
      .filter((each) => each.word === word)
      .map((each) => ({ ...each, source: each.title })),
    ...data.map(({ clue: text }) => ({ text, source: "Dictionary" })),
  ];
  const offers = all.filter(({ text }, at) => all.findIndex((each) => each.text === text) === at);

  return (
    <div className="clue-tools stack">
      <div className="row">
        {/* A press must leave the focus and the selection in the clue. */}
        <button
          type="button"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => {
            props.focusClue();
            toggleItalics();
          }}
        >
          <i>Italic</i>
        </button>
        <label className="enumeration">
          Enumeration
          <input
            type="text"
            autoComplete="off"
            value={clue?.enumeration ?? ""}
            onChange={({ target }) =>
              onChange({ enumeration: target.value.replace(/[()]/g, "") || undefined }, "counts")
            }
          />
        </label>
        <select
          aria-label="Link another entry"
          value=""
          onChange={({ target }) =>
            props.onLink([...parts, ...linkable.filter(({ name }) => name === target.value)])
          }
        >
          <option value="">Link…</option>
          {linkable.map((slot) => (
            <option key={slot.name} value={slot.name}>
              {slotTitle(slot)} {entryOf(draft.cells, slot)}
            </option>
          ))}
        </select>
      </div>
      {word && (
        <div className="clue-offers" role="group" aria-label="Clues to choose" aria-busy={pending}>
          {offers.map(({ text, html, source }) => (
            <button
              key={text}
              type="button"
              onClick={() => {
                onChange({ text, html });
                props.focusClue();
              }}
            >
              <span dir="auto">{html ? <Formatted html={html} /> : text}</span>{" "}
              <small>{source}</small>
            </button>
          ))}
          {offers.length === 0 && !problem && (
            <small>{pending ? "Looking for clues…" : `No clue is known for ${answer}.`}</small>
          )}
        </div>
      )}
      <ProblemMessage problem={problem} />
    </div>
  );
}
