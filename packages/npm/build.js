// Lays the package out in a folder. It uses the tools of web/, and apps/wasm/ runs it.
//
//     node build.js scripts|types FOLDER VERSION
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
const tools = createRequire(new URL("../../web/package.json", import.meta.url));
const [step, folder, version] = process.argv.slice(2);

function bundle(platform, entry, output, format) {
  tools("esbuild").buildSync({
    absWorkingDir: here,
    entryPoints: [`src/${entry}`],
    outfile: join(folder, platform, output),
    alias: { "#platform": `./src/${platform}/platform.ts` },
    define: { CRUXEL_VERSION: JSON.stringify(version) },
    bundle: true,
    minify: platform === "browser",
    target: ["es2022", "safari16.4"],
    logLevel: "warning",
    platform,
    format,
  });
}

function makeScripts() {
  bundle("browser", "index.ts", "cruxel.js", "esm");
  bundle("browser", "browser/worker.ts", "worker.js", "iife");
  bundle("node", "index.ts", "index.cjs", "cjs");
  bundle("node", "node/worker.ts", "worker.cjs", "cjs");
  // Both ways of loading it share one pool and one class of errors.
  const names = Object.keys(tools(join(folder, "node/index.cjs"))).join(", ");
  writeFileSync(join(folder, "node/index.js"), `export { ${names} } from "./index.cjs";\n`);
  const { name, ...manifest } = JSON.parse(readFileSync(join(here, "package.json"), "utf8"));
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ name, version, ...manifest }, null, 2),
  );
}

function makeTypes() {
  const types = join(folder, "types");
  const forRequire = join(folder, "node/types");
  for (const old of [types, forRequire]) rmSync(old, { recursive: true, force: true });
  const flags = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  const tsc = [tools.resolve("typescript/bin/tsc"), "-p", here, ...flags, "--outDir", types];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
  // TypeScript lets CommonJS import only the declarations of CommonJS.
  cpSync(types, forRequire, { recursive: true });
  writeFileSync(join(forRequire, "package.json"), '{ "type": "commonjs" }\n');
}

({ scripts: makeScripts, types: makeTypes })[step]();
