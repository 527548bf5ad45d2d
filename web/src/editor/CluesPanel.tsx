import { useCallback, useId } from "react";
import { slotTitle, type Slot } from "../grid/geometry";
import { useDocument } from "../state/documents";
import { useQuery } from "../state/useQuery";
import { useScrollToCurrent } from "../ui/useScrollToCurrent";
import { AsideClues } from "./AsideClues";
import { cluesBySlot, countClued, placeClues, withClue, type Placed } from "./clues";
import { ClueTools } from "./ClueTools";
import { CompleteClues } from "./CompleteClues";
import { entryOf, type DraftClue } from "./draft";
import { listEarlierClues } from "./earlierClues";
import { brokenMentions } from "./mentions";
import { draftSort } from "./savedDraft";
import { StyledInput } from "./StyledInput";
import { useClueFaults } from "./useClueFaults";

const NO_CLUE = { text: "" };

interface Props {
  slots: Slot[];
  current?: Slot;
  onFocus: (slot: Slot) => void;
}

export function CluesPanel({ slots, current, onFocus }: Props) {
  const [draft, savedDraft] = useDocument(draftSort);
  const list = useScrollToCurrent<HTMLUListElement>(current?.name);
  const id = useId();
  const findEarlier = useCallback(() => listEarlierClues(savedDraft.id), [savedDraft]);
  const { data: earlier = [] } = useQuery(findEarlier);
  const placement = placeClues(draft, slots);
  const bySlot = cluesBySlot(placement);
  // An import may have clues with cells of their own, or several for one entry.
  const others = placement.placed.filter(
    (each) => !each.slots[0] || each !== bySlot.get(each.slots[0]),
  );
  const faultsAt = useClueFaults(draft, slots);

  function write(old: Placed | undefined, parts: Slot[], changes: Partial<DraftClue>, group = "") {
    const clues = withClue(draft, old, parts, changes);
    savedDraft.change({ clues }, group && `${group} ${parts[0]?.name ?? old?.index ?? ""}`);
  }
  const link = (old: Placed | undefined, parts: Slot[]) =>
    write(old, parts, { enumeration: undefined });

  function focusBeside(backwards: boolean) {
    const fields = [...(list.current?.querySelectorAll<HTMLElement>("[role=textbox]") ?? [])];
    const at = fields.findIndex((field) => field === document.activeElement);
    fields.at((at + (backwards ? -1 : 1)) % fields.length)?.focus();
  }

  function row(key: string, old: Placed | undefined, parts: Slot[]) {
    const [slot] = parts;
    const title = parts.map(slotTitle).join(", ") || "Own cells";
    const faults = [...faultsAt(slot), ...(old ? brokenMentions(old.clue, draft, slots) : [])];
    const isCurrent = !!current && parts.includes(current);
    const answers = old?.clue.entries.length === 0 ? old.clue.answers : undefined;
    return (
      <li key={key} aria-current={isCurrent}>
        <div>
          <span id={id + key}>
            <b>{title}</b>{" "}
            <span className="pattern">
              {(answers ?? parts.map((part) => entryOf(draft.cells, part))).join(" ")}
            </span>
          </span>
          {old?.clue.enumeration && ` (${old.clue.enumeration})`}
        </div>
        <StyledInput
          id={`${id}${key}field`}
          aria-labelledby={id + key}
          value={old?.clue ?? NO_CLUE}
          onFocus={() => slot && !isCurrent && onFocus(slot)}
          onChange={(styled) => write(old, parts, styled, "clue")}
          onEnter={focusBeside}
        />
        {faults.map((fault, index) => (
          <p key={index} className="clue-fault" role="status">
            {fault}
          </p>
        ))}
        {isCurrent && (
          <ClueTools
            {...{ draft, parts, earlier }}
            clue={old?.clue}
            linkable={slots.filter(
              (each) => each !== slot && (bySlot.get(each)?.slots.length ?? 0) < 2,
            )}
            onChange={(changes, group) => write(old, parts, changes, group)}
            onLink={(linked) => link(old, linked)}
            focusClue={() => document.getElementById(`${id}${key}field`)?.focus()}
          />
        )}
      </li>
    );
  }

  function rowOf(slot: Slot) {
    const old = bySlot.get(slot);
    const parts = old?.slots ?? [slot];
    if (parts[0] === slot) return row(slot.name, old, parts);
    return (
      <li key={slot.name} className="row">
        <span className="grow">
          <b>{slotTitle(slot)}</b> See {parts.slice(0, 1).map(slotTitle)}
        </span>
        <button
          type="button"
          className="quiet"
          onClick={() =>
            link(
              old,
              parts.filter((part) => part !== slot),
            )
          }
        >
          Unlink
        </button>
      </li>
    );
  }

  return (
    <>
      <p className="rules">
        {countClued(placement)} of {slots.length} entries have a clue. Enter goes to the next.
      </p>
      <CompleteClues {...{ slots, earlier }} />
      <AsideClues clues={placement.aside} slot={current} present={current && bySlot.get(current)} />
      <ul className="clue-fields" ref={list}>
        {slots.map(rowOf)}
        {others.map((each) => row(String(each.index), each, each.slots))}
      </ul>
    </>
  );
}
