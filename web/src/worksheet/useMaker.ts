import { useState } from "react";
import type { Problem } from "../api/problem";
import { useDocument } from "../state/documents";
import { useTask, type Task } from "../state/useTask";
import { make, newSeed } from "./recipes";
import { worksheetSort, type Puzzle } from "./savedWorksheet";

export interface Maker {
  task: Task;
  add: (recipe: string) => void;
  /** With its seed kept, a crossword whose clues alone have changed keeps its grid. */
  remake: (puzzles: Puzzle[], seeds: "kept" | "new") => void;
  /** The problem, if it belongs beside that option's field; or with none, if it has no field. */
  problemOf: (option?: string) => Problem | undefined;
}

export function useMaker(): Maker {
  const [sheet, saved] = useDocument(worksheetSort);
  const { words, hidden, language, keep_letters, level, variant } = sheet;
  const task = useTask(JSON.stringify([words, hidden, language, keep_letters, level, variant]));
  const [fields, setFields] = useState<string[]>([]);
  const atFault = fields.find((field) => field === task.problem?.option);

  function add(recipe: string) {
    if (task.doing) return;
    setFields(["words", "hidden", "variant"]);
    task.run("Making it", async (signal) => {
      const made = await make({ recipe, level, variant, seed: newSeed() }, sheet, signal);
      saved.change({ puzzles: [...saved.get().puzzles, made] });
    });
  }

  function remake(puzzles: Puzzle[], seeds: "kept" | "new") {
    if (task.doing) return;
    setFields(["words", "hidden"]);
    const group = `remake ${newSeed()}`;
    task.run("Making it again", async (signal) => {
      for (const { text, origin } of puzzles) {
        if (!origin) continue;
        const seed = seeds === "kept" ? origin.seed : newSeed();
        const made = await make({ ...origin, seed }, sheet, signal);
        const isOld = (each: Puzzle) => each.text === text && each.origin?.seed === origin.seed;
        const now = saved.get().puzzles;
        saved.change({ puzzles: now.map((each) => (isOld(each) ? made : each)) }, group);
      }
    });
  }

  const problemOf = (option?: string) => (atFault === option ? task.problem : undefined);
  return { task, add, remake, problemOf };
}
