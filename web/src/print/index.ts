/** What the server's /v1/print does, for the site that has no server. */
import { notDownloaded, Problem } from "../api/problem";
import type { Cause, Notice } from "../api/types";
import type { Page, Printout } from "./pages";
import { drawPng } from "./png";
import { widthsFor } from "./widths";

type Request = Record<string, unknown>;

/** The engine's `cruxel_call`. */
type Call = (
  request: Request & { verb: "print" },
  control: { signal: AbortSignal },
) => Promise<unknown>;

export interface Printed {
  file: Blob;
  pageCount: number;
  notices: Notice[];
}

const USUAL_DPI = 150;
const MOST_NAMED = 10;

async function layOut(request: Request, call: Call, signal: AbortSignal): Promise<Printout> {
  const reply = (await call({ ...request, verb: "print" }, { signal })) as
    Printout | (Cause & { error: string });
  signal.throwIfAborted();
  if ("error" in reply) throw new Problem(reply.error, reply);
  return reply;
}

function textIn(request: Request): string {
  return Object.values(request)
    .filter((value) => typeof value === "string")
    .join("\n");
}

function warningOf(missing: string[]): Notice {
  const hex = (character: string) => character.codePointAt(0)?.toString(16).toUpperCase() ?? "";
  const named = missing
    .slice(0, MOST_NAMED)
    .map((each) => `${each} (U+${hex(each).padStart(4, "0")})`);
  const others = missing.length > MOST_NAMED ? ` or ${missing.length - MOST_NAMED} more` : "";
  return {
    code: "warning",
    message: `none of this site's fonts has ${named.join(", ")}${others}; the PDF shows an empty box for each`,
  };
}

async function printPdf(request: Request, call: Call, signal: AbortSignal): Promise<Printed> {
  const widths = await widthsFor(textIn(request), signal);
  const printout = await layOut({ ...request, to: "shapes", widths }, call, signal);
  const { drawPdf } = await import("./pdf").catch(() => Promise.reject(notDownloaded()));
  const { file, missing } = await drawPdf(printout, signal);
  const notices = [
    ...(printout.notices ?? []),
    ...(missing.length > 0 ? [warningOf(missing)] : []),
  ];
  return { file, pageCount: printout.page_count, notices };
}

async function printPicture(request: Request, call: Call, signal: AbortSignal): Promise<Printed> {
  // The widths give it the PDF's layout. But it is drawn in the browser's fonts, so it can do without.
  const widths = await widthsFor(textIn(request), signal).catch(() => undefined);
  signal.throwIfAborted();
  const isPng = request.to === "png";
  const picture = { to: isPng ? "shapes" : "svg", page: request.page ?? 1, dpi: undefined, widths };
  const {
    pages,
    page_count,
    notices = [],
  } = await layOut({ ...request, ...picture }, call, signal);
  const page = pages[0] as Page;
  const file = isPng
    ? await drawPng(page, Number(request.dpi ?? USUAL_DPI))
    : new Blob([page.svg ?? ""], { type: "image/svg+xml" });
  return { file, pageCount: page_count, notices };
}

/** `request` is a body for /v1/print. Its `to` is pdf, which is the default, svg or png. */
export async function printFile(request: Request, call: Call, signal: AbortSignal) {
  const { to = "pdf" } = request;
  if (to !== "pdf" && to !== "svg" && to !== "png")
    throw new Problem("'to' takes pdf, svg or png", { code: "bad-option", option: "to" });
  const printed = await (to === "pdf" ? printPdf : printPicture)(request, call, signal);
  signal.throwIfAborted();
  return printed;
}
