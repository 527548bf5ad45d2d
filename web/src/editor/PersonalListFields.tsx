import { useCallback } from "react";
import { checkList } from "../api/client";
import { download } from "../files/download";
import { notice } from "../state/notice";
import { useStore } from "../state/store";
import { useQuery } from "../state/useQuery";
import { useTask } from "../state/useTask";
import { FileButton, LinesField } from "../ui/fields";
import { ProblemMessage, Remarks } from "../ui/Message";
import { counted } from "../ui/words";
import { lettersOf } from "./draft";
import { bannedWords, fileOf, readVerdicts, withVerdicts } from "./personalList";
import { savedVocabulary } from "./vocabulary";

/** Of the banned words, in the hint that shows how they were read. */
const MOST_SHOWN = 12;
/** A line that is half typed is not yet worth a warning. */
const PAUSE_MS = 1000;

function bannedHint(text: string): string {
  const words = bannedWords(text);
  if (words.length === 0)
    return "With any separator. Put a phrase in quotes to ban only the whole.";
  const earlier = words.length > MOST_SHOWN ? "…, " : "";
  return `${counted(words.length, "word")}: ${earlier}${words.slice(-MOST_SHOWN).join(", ")}.`;
}

async function importList(file: File): Promise<void> {
  const verdicts = readVerdicts(await file.text());
  const { added, banned } = savedVocabulary.get();
  savedVocabulary.change(withVerdicts({ added, banned }, verdicts));
  notice.set({
    text: `Imported ${counted(verdicts.length, "word")}.`,
    action: { label: "Take it back", run: () => savedVocabulary.change({ added, banned }) },
  });
}

export function PersonalListFields() {
  const { added, banned } = useStore(savedVocabulary);
  const task = useTask();
  const check = useCallback((signal: AbortSignal) => checkList(new Blob([added]), signal), [added]);
  const { remarks } = useQuery(lettersOf(added) ? check : undefined, PAUSE_MS);
  return (
    <section className="stack" aria-labelledby="personal">
      <h2 id="personal">Your personal list, for all drafts</h2>
      <LinesField
        label="More words"
        hint="One a line, with a score up to 100 if you like. Your scores win."
        placeholder="ice cream;90"
        rows={3}
        value={added}
        onChange={(text) => savedVocabulary.change({ added: text })}
      />
      <Remarks remarks={remarks} />
      <LinesField
        label="Never use"
        hint={bannedHint(banned)}
        rows={2}
        value={banned}
        onChange={(text) => savedVocabulary.change({ banned: text })}
      />
      <div className="row">
        <button
          type="button"
          onClick={() => download(new Blob([fileOf({ added, banned })]), "personal", "txt")}
        >
          Export the list
        </button>
        <FileButton
          label="Import a list…"
          onPick={(file) => task.run("Importing", () => importList(file))}
        />
      </div>
      <ProblemMessage problem={task.problem} />
    </section>
  );
}
