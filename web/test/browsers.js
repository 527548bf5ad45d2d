/** Starts the browser that the tests drive: Chromium, or Firefox over WebDriver BiDi. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

export const inFirefox = process.argv.includes("--firefox");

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

/** The program that an environment variable names, or else the usual one on the path. */
function find(variable, program) {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
  const found = process.env[variable] ?? places.find(existsSync);
  assert(found, `install ${program}, or name a browser in ${variable}`);
  return found;
}

export function launch() {
  if (!inFirefox)
    return chromium.launch({
      executablePath: find("CHROMIUM", "chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    });
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: find("FIREFOX", "firefox-esr"),
    firefoxUserPrefs: NO_BACKGROUND_NETWORKING,
    // Firefox then stops sooner than connect to another machine.
    env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" },
  });
}
