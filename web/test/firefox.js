/** Firefox over WebDriver BiDi, and what Playwright cannot yet do by that protocol. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firefox } from "playwright-core";

/** With no names to look up and no proxy, it can reach only the tests' server, by its address. */
const NO_BACKGROUND_NETWORKING = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.newtabpage.enabled": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

let downloads;

export function launchFirefox(executablePath) {
  downloads = mkdtempSync(join(tmpdir(), "cruxel-downloads-"));
  process.once("exit", () => rmSync(downloads, { recursive: true }));
  return firefox.launch({
    channel: "moz-firefox",
    executablePath,
    firefoxUserPrefs: {
      ...NO_BACKGROUND_NETWORKING,
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      "pdfjs.disabled": true,
    },
    // Firefox then stops sooner than connect to another machine.
    env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" },
  });
}

/** A tab in a context of its own, as BiDi cannot clear what is stored. */
export async function freshFirefoxPage(browser, profile) {
  const page = await (await browser.newContext(profile)).newPage();
  // Playwright would wait for a new document even where only the fragment changes.
  const load = page.goto.bind(page);
  page.goto = (url) =>
    url.startsWith(`${page.url().split("#")[0]}#`)
      ? page.evaluate((address) => location.assign(address), url)
      : load(url);
  return page;
}

/** The file that has been downloaded, once it is whole. Playwright is not told of a Blob's. */
export function takeDownload() {
  const [name, ...others] = readdirSync(downloads);
  if (!name || name.endsWith(".part") || others.length > 0) return undefined;
  const contents = readFileSync(join(downloads, name));
  if (contents.length === 0) return undefined;
  rmSync(join(downloads, name));
  return { name, contents };
}
