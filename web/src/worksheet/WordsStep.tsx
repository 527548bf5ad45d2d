import type { Problem } from "../api/problem";
import { KeptLetters } from "../kinds/KeptLetters";
import { useDocument } from "../state/documents";
import type { Answer } from "../state/useQuery";
import { LinesField, TextField } from "../ui/fields";
import { Remarks } from "../ui/Message";
import { bound } from "./bound";
import { LanguageField } from "./parts";
import { worksheetSort } from "./savedWorksheet";
import type { Reading } from "./wordList";
import { WordTable } from "./WordTable";

interface Props {
  reading: Answer<Reading>;
  problemOf: (option: string) => Problem | undefined;
}

export function WordsStep({ reading, problemOf }: Props) {
  const [sheet, saved] = useDocument(worksheetSort);
  return (
    <section className="card stack">
      <h2>1. Your words</h2>
      <div className="fields">
        <TextField label="Title" placeholder="Week 12" {...bound(saved, "title")} />
        <LanguageField {...bound(saved, "language")} />
      </div>
      <LinesField
        label="Spelling list"
        hint="Paste a list, or type into the table. In a crossword, a word with no clue gets an anagram."
        placeholder={"badger\nheron; A tall grey bird\notter"}
        rows={4}
        problem={reading.problem ?? problemOf("words")}
        {...bound(saved, "words")}
      />
      <Remarks remarks={reading.latest?.remarks} />
      <WordTable reading={reading} />
      <TextField
        label="Hidden word"
        hint="Optional. A fill-in's shaded cells spell it, as do a word search's spare letters."
        problem={problemOf("hidden")}
        {...bound(saved, "hidden")}
      />
      {(sheet.keep_letters || /\p{M}/u.test(sheet.words.normalize("NFD"))) && (
        <KeptLetters {...bound(saved, "keep_letters")} />
      )}
    </section>
  );
}
