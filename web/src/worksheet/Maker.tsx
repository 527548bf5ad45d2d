import { useState, type ReactNode } from "react";
import { CLUE_HINT } from "../kinds/crossword/catalogue";
import { KeptLetters } from "../kinds/KeptLetters";
import { makePuzzle } from "../kinds/registry";
import { VariantField } from "../kinds/sudoku/VariantField";
import { LEVELS } from "../play/game";
import { useDocument } from "../state/documents";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { ChoiceField, LinesField, TextField } from "../ui/fields";
import { ProblemMessage, Remarks } from "../ui/Message";
import { bound } from "./bound";
import { RECIPES, type Recipe } from "./recipes";
import { worksheetSort } from "./savedWorksheet";

const LANGUAGES = [
  ["", "English"],
  ["de", "Deutsch"],
  ["es", "Español"],
  ["fr", "Français"],
  ["it", "Italiano"],
  ["nl", "Nederlands"],
  ["pt", "Português"],
] as const;

/** The first two steps: the words, and the buttons that make puzzles of them. */
export function Maker({ children }: { children: ReactNode }) {
  const [sheet, saved] = useDocument(worksheetSort);
  const task = useTask(`${sheet.words}\n${sheet.hidden}`);
  const [remarks, setRemarks] = useState<string[]>([]);
  const atFault = ["words", "hidden", "variant"].find((field) => field === task.problem?.option);
  const problemOf = (field?: string) => (atFault === field ? task.problem : undefined);

  function add(recipe: Recipe) {
    if (task.doing) return;
    setRemarks([]);
    task.run("Making it", async (signal) => {
      const options = { ...recipe.optionsFor(sheet), language: sheet.language || undefined };
      const made = await makePuzzle(recipe.kind, options, signal);
      saved.change({ puzzles: [...saved.get().puzzles, { kind: recipe.kind, text: made.text }] });
      setRemarks(made.remarks);
    });
  }

  return (
    <>
      <section className="card stack">
        <h2>1. Your words</h2>
        <TextField label="Title" placeholder="Week 12" {...bound(saved, "title")} />
        <LinesField
          label="Spelling list"
          hint={CLUE_HINT}
          placeholder={"badger\nheron; A tall grey bird\notter\nrabbit"}
          rows={10}
          problem={problemOf("words")}
          {...bound(saved, "words")}
        />
        <TextField
          label="Hidden word"
          hint="Optional. The shaded cells of a fill-in spell it."
          problem={problemOf("hidden")}
          {...bound(saved, "hidden")}
        />
        <ChoiceField label="Language" choices={LANGUAGES} {...bound(saved, "language")} />
        {/\p{M}/u.test(sheet.words.normalize("NFD")) && (
          <KeptLetters {...bound(saved, "keep_letters")} />
        )}
      </section>
      <section className="card stack">
        <h2>2. Add puzzles</h2>
        <div className="recipes">
          {RECIPES.map((recipe) => (
            <button
              key={recipe.label}
              type="button"
              aria-disabled={!!task.doing}
              onClick={() => add(recipe)}
            >
              <b>+ {recipe.label}</b> <small>{recipe.about}</small>
            </button>
          ))}
        </div>
        <ChoiceField
          label="Level of new sums and sudoku"
          choices={LEVELS.slice(0, 3)}
          {...bound(saved, "level")}
        />
        <VariantField
          label="Variant of new sudoku"
          problem={problemOf("variant")}
          {...bound(saved, "variant")}
        />
        <Busy task={task} />
        <ProblemMessage problem={problemOf()} />
        <Remarks remarks={remarks} />
        {children}
      </section>
    </>
  );
}
