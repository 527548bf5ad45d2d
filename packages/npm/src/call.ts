import { platform } from "#platform";
import { CruxelError } from "./error.js";
import type { Request } from "./messages.js";
import { type Control, finish, type Reply, snapshot } from "./run.js";
import type { Code } from "./schema.js";

/** These only repeat what the results say. */
const REMARKS: Code[] = ["remark", "seed-chosen", "no-solution", "several-solutions"];

function errorOf({ error, code, ...place }: Reply): CruxelError | undefined {
  return error === undefined || !code
    ? undefined
    : new CruxelError({ ...place, message: error, code });
}

/** Throws the reply's error, or passes on its notices. */
export function accept(reply: Reply, { onNotice }: Control): Reply {
  const error = errorOf(reply);
  if (error) throw error;
  for (const notice of reply.notices ?? []) {
    if (onNotice) onNotice(notice);
    else if (!REMARKS.includes(notice.code)) platform.warn(notice.message, notice.code);
  }
  return reply;
}

/**
 * Answers a request as cruxel_call does, so a bad one gives a reply with `error`. It rejects only
 * if it is aborted, memory runs out, a file cannot be loaded or the engine crashes.
 */
export async function call(request: Request, control: Control = {}): Promise<Reply> {
  const reply = await finish({ mode: "call", request: snapshot({ ...request }) }, control);
  if (reply.code === "no-memory") accept(reply, control);
  for (const notice of reply.notices ?? []) control.onNotice?.(notice);
  return reply;
}
