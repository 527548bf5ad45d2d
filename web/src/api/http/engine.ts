/** The engine behind `cruxel serve`. */
import type { Engine, Listener, Options, Refusal, Reply } from "../engine";
import { problemIn } from "../problem";
import type { Notice, Progress } from "../types";
import { brokenOff, jsonOf, post, send, upload } from "./transport";

type Line = Partial<Refusal> & { progress?: Progress; done?: true; notices?: Notice[] };

async function* linesOf(response: Response): AsyncGenerator<Line> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  try {
    for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line) as Line;
    }
  } catch {
    brokenOff();
  } finally {
    reader?.cancel().catch(() => undefined);
  }
}

function noticesOf(response: Response): Notice[] {
  // A header's bytes arrive as Latin-1, but these are UTF-8.
  const bytes = Uint8Array.from(response.headers.get("X-Notices") ?? "[]", (c) => c.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes)) as Notice[];
}

export const engine: Engine = {
  async call<T>(verb: string, options: Options, signal: AbortSignal) {
    return jsonOf<Reply<T>>(await post(verb, options, signal));
  },

  async *stream<T>(verb: string, options: Options, signal: AbortSignal, listener: Listener) {
    for await (const item of linesOf(await post(verb, options, signal, "application/x-ndjson"))) {
      signal.throwIfAborted();
      item.notices?.forEach(listener.onNotice);
      if (item.done) return;
      if (item.error) throw problemIn({ ...item, error: item.error });
      if (item.progress) listener.onProgress?.(item.progress);
      else yield item as T;
    }
    brokenOff();
  },

  async makeFile(verb, options, signal) {
    const response = await post(verb, options, signal);
    const notices = noticesOf(response);
    const pageCount = notices.find(({ page_count }) => page_count)?.page_count;
    return { file: await response.blob().catch(brokenOff), pageCount, notices };
  },

  async checkList(list, signal) {
    return (await upload(list, signal)).notices;
  },

  async listNames(signal) {
    const response = await send("v1/wordlists", { signal });
    const { wordlists } = await jsonOf<{ wordlists: { name: string }[] }>(response);
    return wordlists.map(({ name }) => name);
  },

  about: { label: "API", address: "docs" },
};
