/** The page's side of working offline. web/service-worker/ has the other. */
import { notice } from "../state/notice";
import { MEND, type Stored } from "./messages";

/** The scripts lie in a folder that is named for their release. */
const ROOT = new URL("..", import.meta.url);
const RELEASE = new URL(import.meta.url).pathname.split("/").at(-2);

const GLANCE_MS = 5000;

function mention(text: string): void {
  if (notice.get()) return;
  const said = { text };
  notice.set(said);
  setTimeout(() => notice.get() === said && notice.set(undefined), GLANCE_MS);
}

/** Whether a reload would give another release. */
let isOutdated = false;

/** It leaves alone another offer, which may be the only way to take a removal back. */
function offerReload(): void {
  const action = { label: "Reload", run: () => location.reload() };
  if (isOutdated && !notice.get()?.action)
    notice.set({ text: "A new version of cruxel is ready.", action });
}

function announce({ data: { root, release } }: MessageEvent<Partial<Stored>>): void {
  if (root !== ROOT.href) return;
  isOutdated = release !== RELEASE;
  if (isOutdated) offerReload();
  else mention("cruxel now works offline too.");
}

/** Has the whole site stored, once `whenIdle` settles. Only a secure origin can. */
export async function keepOffline(whenIdle: Promise<unknown>): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.onmessage = announce;
  await whenIdle;
  const address = new URL("service-worker.js", ROOT);
  const registration = await navigator.serviceWorker.register(address, { updateViaCache: "none" });
  const renew = () => void registration.update().catch(() => undefined);
  if (registration.active) renew();
  (registration.waiting ?? registration.active)?.postMessage(MEND);
  // An installed app may stay open for weeks, and a change of view takes the offer away.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    renew();
    offerReload();
  });
}
