import type { Slot } from "../grid/geometry";
import { useDocument } from "../state/documents";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { ProblemMessage } from "../ui/Message";
import { counted } from "../ui/words";
import { announce } from "./changes";
import { cluesBySlot, enumerationOf, placeClues, withClue } from "./clues";
import { entryOf, isComplete, isPhrase, lettersOf, type Draft, type DraftClue } from "./draft";
import type { EarlierClue } from "./earlierClues";
import { findClues, findSpelling } from "./lookUp";
import { addedWords } from "./personalList";
import { draftSort } from "./savedDraft";
import { savedVocabulary } from "./vocabulary";

type Lack = "text" | "enumeration";

interface Answer {
  /** By entry. */
  words: string[];
  word: string;
}

/** The complete answers whose clues lack a text, or an enumeration. */
function lacking(draft: Draft, slots: Slot[], lack: Lack) {
  const bySlot = cluesBySlot(placeClues(draft, slots));
  return slots.flatMap((slot) => {
    const old = bySlot.get(slot);
    const parts = old?.slots ?? [slot];
    const words = parts.map((part) => entryOf(draft.cells, part));
    const isLacking = parts[0] === slot && !old?.clue[lack]?.trim() && words.every(isComplete);
    return isLacking ? { old, parts, words, word: lettersOf(words.join("")) } : [];
  });
}

/** Buttons that give every clue what it lacks, and change nothing that is there. */
export function CompleteClues({ slots, earlier }: { slots: Slot[]; earlier: EarlierClue[] }) {
  const [draft, savedDraft] = useDocument(draftSort);
  const task = useTask(draft.cells);

  async function findText({ word }: Answer, signal: AbortSignal): Promise<Partial<DraftClue>> {
    const own = earlier.find((each) => each.word === word);
    if (own) return { text: own.text, html: own.html };
    return { text: (await findClues(word, signal))[0]?.clue, html: undefined };
  }

  async function findEnumeration({ word, words }: Answer, signal: AbortSignal) {
    const typed = [...(draft.phrases ?? []), ...addedWords(savedVocabulary.get().added)];
    const typedAs = (letters: string) =>
      typed.findLast((each) => isPhrase(each) && lettersOf(each) === letters);
    const own = earlier.find((each) => each.word === word && each.enumeration);
    if (own && !typedAs(word)) return { enumeration: own.enumeration };
    const parts = [];
    for (const part of typedAs(word) ? [word] : words.map(lettersOf))
      parts.push(typedAs(part) ?? (await findSpelling(part, signal)));
    return { enumeration: enumerationOf(parts.join(" ")) };
  }

  const complete = (lack: Lack, noun: string) =>
    task.run("Looking up the words", async (signal) => {
      const find = lack === "text" ? findText : findEnumeration;
      const found = new Map<string, Partial<DraftClue>>();
      for (const answer of lacking(draft, slots, lack))
        if (answer.word) found.set(answer.word, await find(answer, signal));
      // Clues may have been typed meanwhile.
      let now = savedDraft.get();
      const wanted = lacking(now, slots, lack);
      let added = 0;
      for (const { old, parts, word } of wanted) {
        const changes = found.get(word);
        if (!changes?.[lack]) continue;
        now = { ...now, clues: withClue(now, old, parts, changes) };
        added++;
      }
      if (added > 0) savedDraft.change({ clues: now.clues });
      const rest =
        added < wanted.length ? ` None is known for the other ${wanted.length - added}.` : "";
      announce(savedDraft, `${counted(added, noun)} added.${rest}`);
    });

  const button = (lack: Lack, noun: string) => (
    <button
      type="button"
      disabled={lacking(draft, slots, lack).length === 0}
      onClick={() => complete(lack, noun)}
    >
      Add {lack === "text" ? "missing clues" : "enumerations"}
    </button>
  );

  return (
    <>
      <div className="row">
        {button("text", "clue")}
        {button("enumeration", "enumeration")}
      </div>
      <Busy task={task} />
      <ProblemMessage problem={task.problem} />
    </>
  );
}
