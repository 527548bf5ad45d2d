/** The user's word lists, as an exported library holds them. */
import * as v from "valibot";
import { changeLists, ownLists } from "../editor/vocabulary";
import { fromBase64, toBase64 } from "../state/base64";

export const packedListSchema = v.object({
  name: v.string(),
  base64: v.pipe(v.string(), v.check(isBase64)),
});

type PackedList = v.InferOutput<typeof packedListSchema>;

function isBase64(text: string): boolean {
  return text.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(text.replace(/==?$/, ""));
}

export function packLists(): Promise<PackedList[]> {
  return Promise.all(
    ownLists.get().map(async (list) => ({
      name: list.name,
      base64: toBase64(new Uint8Array(await list.arrayBuffer())),
    })),
  );
}

/** Adds those that are not here, before the others so that they overrule no score. */
export async function addLists(packed: PackedList[]): Promise<number> {
  const here = await packLists();
  const names = new Set(here.map(({ name }) => name));
  const freeName = (name: string): string =>
    names.has(name) ? freeName(`imported ${name}`) : name;
  const added = packed
    .filter(({ base64 }) => !here.some((list) => list.base64 === base64))
    .map(({ name, base64 }) => {
      const list = new File([fromBase64(base64)], freeName(name));
      names.add(list.name);
      return list;
    });
  if (added.length > 0) await changeLists((lists) => [...added, ...lists]);
  return added.length;
}
