// One order, from the queue to its reply.
import { platform } from "#platform";
import { onAbort } from "./abort.js";
import { badOption, badUsage, CruxelError, messageOf } from "./error.js";
import { openGate } from "./gate.js";
import type { Order, Output } from "./messages.js";
import type { Task } from "./pool.js";
import type { Code, Notice, Page, Progress, Result } from "./schema.js";
import { currentPool } from "./settings.js";

/** How to follow and stop a call. */
export interface Control {
  /** Aborting it stops the search, and rejects the call with the signal's reason. */
  signal?: AbortSignal | null | undefined;
  /** Called about ten times a second during long work. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Takes each warning and remark. Without it, warnings go to the console. */
  onNotice?: ((notice: Notice) => void) | undefined;
}

/** The reply of cruxel_call. */
export interface Reply extends Partial<Omit<Notice, "message">> {
  results?: Result[];
  output?: string;
  output_base64?: string;
  pages?: Page[];
  page_count?: number;
  bookmarks?: { title: string; page: number; depth: number }[];
  title?: string;
  author?: string;
  error?: string;
  notices?: Notice[];
}

/** These only repeat what the results say. */
const REMARKS: Code[] = ["remark", "seed-chosen", "no-solution", "several-solutions"];

export function notify(notice: Notice, { onNotice }: Control): void {
  if (onNotice) onNotice(notice);
  else if (!REMARKS.includes(notice.code)) platform.warn(notice.message, notice.code);
}

export function checkControl({ signal, onProgress, onNotice }: Control): void {
  if (signal && typeof signal.addEventListener !== "function")
    throw badOption("signal", "'signal' takes an AbortSignal, such as controller.signal");
  for (const [name, callback] of Object.entries({ onProgress, onNotice }))
    if (callback && typeof callback !== "function")
      throw badOption(name, `'${name}' takes a function`);
}

/** The outputs of a task that have yet to be read. */
class Inbox implements Task {
  isAwaited = false;
  /** Why the reader gets nothing more. */
  refusal: { reason: unknown } | undefined;
  readonly outputs: Output[] = [];
  readonly #pool = currentPool();
  #wake: (() => void) | undefined;

  constructor(
    readonly order: Order,
    private readonly onProgress: Control["onProgress"],
  ) {
    this.#pool.add(this);
  }

  receive(output: Output): void {
    try {
      if (output.type === "progress") return this.onProgress?.(output.progress);
    } catch (error) {
      return this.close(error);
    }
    this.outputs.push(output);
    this.#wake?.();
  }

  async next(): Promise<Output> {
    for (;;) {
      if (this.refusal) throw this.refusal.reason;
      const output = this.outputs.shift();
      if (output) return output;
      this.isAwaited = true;
      this.#pool.update();
      await new Promise<void>((resolve) => (this.#wake = resolve));
      this.isAwaited = false;
      this.#pool.update();
    }
  }

  close(reason?: unknown): void {
    this.refusal ??= { reason };
    this.#pool.cancel(this);
    this.#wake?.();
  }
}

/** A copy, since an order may wait in the queue while the caller changes or reuses its parts. */
export function snapshot<T>(data: T): T {
  try {
    return structuredClone(data);
  } catch (error) {
    throw badUsage(`a request can hold only data: ${messageOf(error)}`);
  }
}

/** Yields the order's results as runs of lines, and then its reply. Leaving early cancels it. */
export async function* run(
  order: Order,
  control: Control,
): AsyncGenerator<string | Reply, void, void> {
  const { signal } = control;
  if (signal?.aborted) throw signal.reason;
  const inbox = new Inbox(order, control.onProgress);
  const stopListening = signal && onAbort(signal, () => inbox.close(signal.reason));
  try {
    for (;;) {
      const output = await inbox.next();
      if (output.type === "results") yield output.lines;
      if (output.type === "notice") notify(output.notice, control);
      if (output.type === "error") throw new CruxelError(output.error);
      if (output.type === "gate") openGate(output.gate);
      if (output.type === "fault") throw new CruxelError(output.fault);
      if (output.type === "reply") return yield JSON.parse(output.json) as Reply;
    }
  } finally {
    stopListening?.();
    inbox.close();
  }
}

/** Hands the order's results to `take`, and gives its reply. */
export async function finish(
  order: Order,
  control: Control,
  take?: (lines: string) => void,
): Promise<Reply> {
  let reply: Reply = {};
  for await (const output of run(order, control)) {
    if (typeof output === "string") take?.(output);
    else reply = output;
  }
  return reply;
}
