import { badUsage, CruxelError } from "./error.js";
import type { Request } from "./messages.js";
import { checkControl, type Control, finish, notify, type Reply, snapshot } from "./run.js";

/** Throws the reply's error, or passes on its notices. */
export function accept(reply: Reply, control: Control): Reply {
  const { error, code, notices = [] } = reply;
  if (error !== undefined && code) throw new CruxelError({ ...reply, message: error, code });
  for (const notice of notices) notify(notice, control);
  return reply;
}

/**
 * Answers a request as cruxel_call does, so a bad one gives a reply with `error`. It rejects only
 * if it is aborted, memory runs out, a file cannot be loaded or the engine crashes.
 */
export async function call(request: Request, control: Control = {}): Promise<Reply> {
  if (typeof request !== "object")
    throw badUsage('a request is an object, such as { verb: "solve", input: text }');
  checkControl(control);
  const reply = await finish({ mode: "call", request: snapshot({ ...request }) }, control);
  for (const notice of reply.notices ?? []) control.onNotice?.(notice);
  return reply;
}
