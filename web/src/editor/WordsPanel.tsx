import { checkList, listWordLists } from "../api/client";
import { KeptLetters } from "../kinds/KeptLetters";
import { notice } from "../state/notice";
import { useStore } from "../state/store";
import { useQuery } from "../state/useQuery";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { ChoiceField, FileButton, ScoreField, Tick } from "../ui/fields";
import { ProblemMessage, Remarks } from "../ui/Message";
import { PersonalListFields } from "./PersonalListFields";
import { changeLists, lackOfWords, ownLists, savedVocabulary, useVocabulary } from "./vocabulary";

function OwnLists() {
  const lists = useStore(ownLists);
  const task = useTask();

  const take = (picked: File) =>
    task.run("Reading the list", async (signal) => {
      // A copy, since the browser cannot read a file again once it has changed on disk.
      const copy = new File([await picked.arrayBuffer()], picked.name);
      await checkList(copy, signal);
      await changeLists((old) => [...old.filter(({ name }) => name !== copy.name), copy]);
    });

  function remove(list: File, at: number) {
    task.cancel();
    void changeLists((old) => old.filter((each) => each !== list));
    const run = () => void changeLists((old) => old.toSpliced(at, 0, list));
    notice.set({ text: `${list.name} was removed.`, action: { label: "Put it back", run } });
  }
  const moveLast = (list: File) =>
    void changeLists((old) => [...old.filter((each) => each !== list), list]);

  return (
    <>
      {lists.map((list, at) => (
        <div key={list.name} className="row" role="group" aria-label={list.name}>
          <span className="grow">{list.name}</span>
          {at + 1 < lists.length && (
            <button type="button" className="quiet" onClick={() => moveLast(list)}>
              Put last
            </button>
          )}
          <button type="button" className="quiet" onClick={() => remove(list, at)}>
            Remove
          </button>
        </div>
      ))}
      <div className="row">
        <FileButton label="Add a word list…" onPick={take} />
        {lists.length > 0 && <small>A later list’s scores win.</small>}
      </div>
      <Busy task={task} />
      <ProblemMessage problem={task.problem} />
      <Remarks remarks={task.remarks} />
    </>
  );
}

export function WordsPanel() {
  const vocabulary = useStore(savedVocabulary);
  const lack = lackOfWords(useVocabulary());
  const { data: served = [] } = useQuery(listWordLists);
  const others = served.filter((name) => name !== "builtin").map((name) => [name, name] as const);

  return (
    <>
      <ChoiceField
        label="Start from"
        choices={[["builtin", "The built-in English list"], ...others, ["", "Only my own words"]]}
        value={vocabulary.base}
        onChange={(base) => savedVocabulary.change({ base })}
        problem={lack}
      />
      <OwnLists />
      <div>
        {vocabulary.base === "builtin" && (
          <Tick
            label="British spelling"
            value={vocabulary.british}
            onChange={(british) => savedVocabulary.change({ british })}
          />
        )}
        <Tick
          label="Family setting: no drugs, sex, killing or hatred"
          value={vocabulary.family}
          onChange={(family) => savedVocabulary.change({ family })}
        />
        <Tick
          label="No two forms of a word, and no part of a theme"
          value={vocabulary.no_dupes}
          onChange={(no_dupes) => savedVocabulary.change({ no_dupes })}
        />
      </div>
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
      <PersonalListFields />
    </>
  );
}
