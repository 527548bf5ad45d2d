/** A static web server, no cleverer than the worst that the site must work on. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** It does not know .wasm, nor fonts. */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** Serves the folders of a map by their paths. `replace` may give other contents, or null for none. */
export async function startHost(folders, replace = () => undefined) {
  async function contentsOf(url) {
    const { pathname } = new URL(url, "http://localhost");
    const [root] = Object.keys(folders)
      .filter((each) => pathname.startsWith(each))
      .sort((a, b) => b.length - a.length);
    const file = pathname.slice(root.length) || "index.html";
    const other = await replace(file, root, url);
    if (other === null) throw new Error("withheld");
    return { file, contents: other ?? (await readFile(join(folders[root], file))) };
  }

  const server = createServer(async (request, response) => {
    try {
      const { file, contents } = await contentsOf(request.url);
      const ending = contents.indexOf("<!doctype html>") === 0 ? ".html" : extname(file);
      response.setHeader("Content-Type", TYPES[ending] ?? "text/plain");
      if (ending === ".gz") response.setHeader("Content-Encoding", "gzip");
      response.end(contents);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, stop };
}

/**
 * The site, but for its service worker, so that no test leaves a cache to the next. In a second copy
 * watcher.js stands before the engine.
 */
export async function hostForTests(folder) {
  const [plain, watched] = ["/my%20class/puzzles/", "/watched/"];
  const host = await startHost({ [plain]: folder, [watched]: folder }, (file, root, url) => {
    if (file === "service-worker.js") return null;
    if (root !== watched) return undefined;
    if (url.endsWith("/engine/cruxel.js")) return readFile(new URL("watcher.js", import.meta.url));
    return file.startsWith("v1/") ? "" : undefined;
  });
  return { url: host.origin + plain, watchedUrl: host.origin + watched, stop: host.stop };
}
