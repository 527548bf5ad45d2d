import { useState } from "react";
import { listWordLists, remarksOf } from "../api/client";
import { upload } from "../api/transport";
import { KeptLetters } from "../kinds/KeptLetters";
import { useStore } from "../state/store";
import { useQuery } from "../state/useQuery";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { ChoiceField, FileButton, LinesField, ScoreField } from "../ui/fields";
import { ProblemMessage, Remarks } from "../ui/Message";
import { keepList, ownList, savedVocabulary } from "./vocabulary";

export function WordsPanel() {
  const vocabulary = useStore(savedVocabulary);
  const file = useStore(ownList);
  const { data: served = [] } = useQuery(listWordLists);
  const [remarks, setRemarks] = useState<string[]>([]);
  const task = useTask();
  const others = served.filter((name) => name !== "builtin").map((name) => [name, name] as const);

  const take = (picked: File) =>
    task.run("Reading the list", async (signal) => {
      // A copy, since the browser cannot read a file again once it has changed on disk.
      const copy = new File([await picked.arrayBuffer()], picked.name);
      const { notices } = await upload(copy, signal);
      setRemarks(remarksOf(notices));
      await keepList(copy);
    });

  return (
    <>
      <ChoiceField
        label="Start from"
        choices={[["builtin", "The built-in English list"], ...others, ["", "Only my own words"]]}
        value={vocabulary.base}
        onChange={(base) => savedVocabulary.change({ base })}
      />
      <div className="row">
        <FileButton label="Add a word list…" onPick={take} />
        {file && (
          <>
            <span className="grow">{file.name}</span>
            <button type="button" className="quiet" onClick={() => void keepList(undefined)}>
              Remove
            </button>
          </>
        )}
      </div>
      <Busy task={task} />
      <ProblemMessage problem={task.problem} />
      <Remarks remarks={file && remarks} />
      <LinesField
        label="More words"
        hint="One a line, with a score up to 100 if you like. Your scores win."
        placeholder="ice cream;90"
        rows={3}
        value={vocabulary.added}
        onChange={(added) => savedVocabulary.change({ added })}
      />
      <LinesField
        label="Never use"
        rows={2}
        value={vocabulary.banned}
        onChange={(banned) => savedVocabulary.change({ banned })}
      />
      <KeptLetters
        value={vocabulary.keep_letters}
        onChange={(keep_letters) => savedVocabulary.change({ keep_letters })}
      />
      <ScoreField
        label="Fill only with scores from"
        value={vocabulary.min_score}
        onChange={(min_score) => savedVocabulary.change({ min_score })}
      />
      <ScoreField
        label="Flag entries below"
        value={vocabulary.weak_below}
        onChange={(weak_below) => savedVocabulary.change({ weak_below })}
      />
    </>
  );
}
