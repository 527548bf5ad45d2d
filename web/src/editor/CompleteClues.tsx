import type { FoundClue } from "../api/types";
import type { Slot } from "../grid/geometry";
import { useDocument } from "../state/documents";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { ProblemMessage } from "../ui/Message";
import { counted } from "../ui/words";
import { announce } from "./changes";
import { cluesBySlot, enumerationOf, placeClues, withClue } from "./clues";
import { findClues } from "./ClueTools";
import { entryOf, isComplete, lettersOf, type Draft, type DraftClue } from "./draft";
import type { EarlierClue } from "./earlierClues";
import { draftSort } from "./savedDraft";

type Lack = "text" | "enumeration";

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

  function supply(lack: Lack, words: string[], found: FoundClue[] = []): Partial<DraftClue> {
    const word = lettersOf(words.join(""));
    const own = earlier.find((each) => each.word === word && each[lack]);
    if (lack === "text") return { text: own?.text ?? found[0]?.clue ?? "", html: own?.html };
    const typed = (letters: string) => draft.phrases?.find((each) => lettersOf(each) === letters);
    const phrase = typed(word);
    const known = phrase ? enumerationOf(phrase) : (own?.enumeration ?? found[0]?.enumeration);
    return {
      enumeration: known ?? enumerationOf(words.map((each) => typed(each) ?? each).join(" ")),
    };
  }

  const complete = (lack: Lack, noun: string) =>
    task.run("Looking up the words", async (signal) => {
      const found = new Map<string, FoundClue[]>();
      for (const { word } of lacking(draft, slots, lack))
        if (word) found.set(word, await findClues(word, signal));
      // Clues may have been typed meanwhile.
      let now = savedDraft.get();
      const wanted = lacking(now, slots, lack);
      let added = 0;
      for (const { old, parts, words, word } of wanted) {
        const changes = supply(lack, words, found.get(word));
        if (!changes[lack]) continue;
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
