/** The clues that the user has written in the library's drafts. */
import { findSlots } from "../grid/geometry";
import { readData } from "../state/recordData";
import { findRecords, type DocRecord } from "../state/records";
import { boundClues } from "./clues";
import { isComplete, lettersOf, type DraftClue } from "./draft";
import { hasMentions } from "./mentions";
import { draftSort } from "./savedDraft";

export interface EarlierClue extends DraftClue {
  /** As `lettersOf` gives it. */
  word: string;
  /** Of its draft. */
  title: string;
}

/** By a record's id. */
const known = new Map<string, { stamp: string; clues: EarlierClue[] }>();

function cluesIn(record: DocRecord): EarlierClue[] {
  const { id, stamp, title } = record;
  if (known.get(id)?.stamp !== stamp) {
    const draft = readData(draftSort, record);
    const clues = (draft ? boundClues(draft, findSlots(draft)) : []).flatMap((clue) => {
      const answer = clue.answers?.join("");
      const isUseful = answer && isComplete(answer) && clue.text.trim() && !hasMentions(clue.text);
      return isUseful ? { ...clue, word: lettersOf(answer), title } : [];
    });
    known.set(id, { stamp, clues });
  }
  return known.get(id)?.clues ?? [];
}

/** Those of all drafts but one, the latest first. Each is read as it arrives, between keys. */
export async function listEarlierClues(except: string): Promise<EarlierClue[]> {
  const hasClues = (record: DocRecord) =>
    record.id !== except && !record.deleted && cluesIn(record).length > 0;
  return (await findRecords(hasClues, Infinity, ["view", "editor"])).flatMap(cluesIn);
}
