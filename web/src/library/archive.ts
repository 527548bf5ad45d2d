/** The whole library as one file. */
import * as v from "valibot";
import { Problem } from "../api/problem";
import { download } from "../files/download";
import { checksum } from "../state/checksum";
import { Doc } from "../state/doc";
import { newId } from "../state/id";
import { copyOf, readData, recordOf } from "../state/recordData";
import { equal } from "../state/merge";
import { recordSchema, transact, type DocRecord, type Transaction } from "../state/records";
import { Saved } from "../state/saved";
import { counted, join } from "../ui/words";
import { listRecords, sortNamed } from "./shelf";
import { addLists, packedListSchema, packLists } from "./wordLists";

const FORMAT = "cruxel library";
const VERSION = 1;

const headSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const archiveSchema = v.object({
  documents: v.array(v.unknown()),
  settings: v.optional(v.record(v.string(), v.unknown()), {}),
  word_lists: v.optional(v.array(packedListSchema), []),
});

/** Gives what there is to say about it. */
export async function exportAll(): Promise<string> {
  const { records, isWhole } = await listRecords(() => true);
  const archive = {
    format: FORMAT,
    version: VERSION,
    documents: records,
    settings: Object.fromEntries([...Saved.all].map(([name, saved]) => [name, saved.get()])),
    word_lists: await packLists(),
  };
  const day = new Date().toLocaleDateString("sv");
  download(new Blob([JSON.stringify(archive)]), `${FORMAT} ${day}`, "json");
  return join(
    " ",
    `Exported ${counted(records.length, "document")}.`,
    !isWhole && "The browser's storage could not be read, so only this tab's work is in the file.",
  );
}

function readArchive(text: string) {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
  const head = v.safeParse(headSchema, json);
  if (head.success && head.output.version > VERSION)
    throw new Problem("this library is from a newer cruxel, which is needed to import it");
  const archive = v.safeParse(archiveSchema, json);
  if (head.success && archive.success) return archive.output;
  throw new Problem(
    text.includes(`"${FORMAT}"`)
      ? "this library is cut short or damaged, so nothing was imported"
      : "this is not an exported library; to add a puzzle's file, use Open in its view",
  );
}

/** With a stamp of its own, and its title and the like worked out again. */
function refreshed(record: DocRecord): DocRecord {
  const sort = sortNamed(record.sort);
  const data = sort && readData(sort, record);
  const { changed, deleted } = record;
  return data ? { ...recordOf(sort, record.id, data), changed, deleted } : record;
}

/** Its id follows from its work, so that importing a file twice adds it once. */
function besideItsTwin(record: DocRecord): DocRecord {
  const sort = sortNamed(record.sort);
  const { changed, deleted } = record;
  const id = `imported-${checksum(record.id)}${checksum(JSON.stringify(record.data ?? null))}`;
  return { ...(sort ? copyOf(sort, record, "imported") : record), id, changed, deleted };
}

type Outcome = "added" | "beside" | "present";

async function place(records: Transaction, record: DocRecord, isMoved = false): Promise<Outcome> {
  const here = await records.get(record.id);
  if (here && !equal(refreshed(here).data, record.data))
    return place(records, besideItsTwin(record), true);
  if (here && (!here.deleted || record.deleted)) return "present";
  records.put(here ? { ...here, deleted: false } : record);
  return isMoved ? "beside" : "added";
}

function storeAll(imported: DocRecord[]): Promise<Outcome[]> {
  return transact(async (records) => {
    const outcomes: Outcome[] = [];
    for (const record of imported) outcomes.push(await place(records, record));
    return outcomes;
  }).catch(() => {
    throw new Problem("this browser's storage is full, so nothing was imported");
  });
}

/** Where storage is blocked, the work can still be taken up in this tab. */
function holdAll(imported: DocRecord[]): Outcome[] {
  return imported.toReversed().flatMap((record) => {
    const sort = sortNamed(record.sort);
    const data = sort && !record.deleted && readData(sort, record);
    if (!data) return [];
    void new Doc(sort, newId(), data).touch();
    return "added";
  });
}

/** Adds what a file has and this browser lacks. Gives what there is to say about it. */
export async function importAll(file: File): Promise<string> {
  const { documents, settings, word_lists } = readArchive(await file.text());
  const readable = documents.filter((each) => v.is(recordSchema, each)).map(refreshed);
  const { isWhole } = await listRecords(() => true, 1);
  const outcomes = isWhole ? await storeAll(readable) : holdAll(readable);
  for (const [name, data] of Object.entries(settings)) Saved.all.get(name)?.absorb(data);
  const lists = await addLists(word_lists);

  const count = (outcome: Outcome) => outcomes.filter((each) => each === outcome).length;
  const [added, beside, present] = [count("added"), count("beside"), count("present")];
  const damaged = documents.length - readable.length;
  return join(
    " ",
    `Imported ${counted(added + beside, "document")}.`,
    beside > 0 &&
      `${counted(beside, "differs", "differ")} from the version here, so both are kept.`,
    present > 0 && `${counted(present, "was", "were")} here already.`,
    lists > 0 && `Added ${counted(lists, "word list")}.`,
    damaged > 0 && `${counted(damaged, "is", "are")} damaged, and left out.`,
  );
}
