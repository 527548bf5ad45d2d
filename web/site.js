/**
 * usage: node web/site.js PACKAGES ENGINE NOTICES OUT
 * Makes the static site in the folder OUT. PACKAGES is the page's node_modules, ENGINE the npm
 * package's folder for browsers, and NOTICES the licences of what that contains.
 */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const [packages, engine, notices, out] = process.argv.slice(2).map((path) => resolve(path));
const { build } = createRequire(`${packages}/`)("./esbuild");
const source = (path) => fileURLToPath(new URL(path, import.meta.url));
const read = (path) => fs.readFileSync(path, "utf8");

const draft = `${out}.part`;
/** It gets the release's name last, as that is a hash of all the files. */
const assets = join(draft, "release");

/** The packages whose fonts are stored for offline use. Other fonts are stored once they are used. */
const USUAL_FONTS = ["fonts-liberation2", "fonts-dejavu-core"];

/** A name, its size in pixels, and the share of it that the logo takes if it has a background. */
const ICONS = [
  ["icon-192.png", 192],
  ["icon-512.png", 512],
  ["icon-180.png", 180, 1],
  ["icon-maskable.png", 512, 0.75],
];

function bundle(entry, options) {
  return build({
    entryPoints: [source(entry)],
    absWorkingDir: source("."),
    nodePaths: [packages],
    bundle: true,
    minify: true,
    target: "es2022",
    logLevel: "warning",
    ...options,
  });
}

/** The npm package stays as it is, since it finds its files beside itself. */
const leaveEngineOut = {
  name: "engine",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^cruxel$/ }, () => ({
      path: "./engine/cruxel.js",
      external: true,
    })),
};

/** Gives the source files that went into the page. */
async function bundlePage() {
  await bundle("src/site/start.ts", { outdir: assets, target: "es2015" });
  const { metafile } = await bundle("src/site/main.ts", {
    outdir: assets,
    format: "esm",
    splitting: true,
    conditions: ["site"],
    plugins: [leaveEngineOut],
    metafile: true,
  });
  return Object.keys(metafile.inputs).map((path) => resolve(source("."), path));
}

function drawIcon(name, size, share) {
  const { theme_color } = JSON.parse(read(source("src/site/manifest.json")));
  const [logo, margin] = [share ?? 1, (1 - (share ?? 1)) / 2].map((part) => size * part);
  execFileSync("rsvg-convert", [
    ...[`--page-width=${size}`, `--page-height=${size}`, `--left=${margin}`, `--top=${margin}`],
    ...[
      `--width=${logo}`,
      `--height=${logo}`,
      `--background-color=${share ? theme_color : "none"}`,
    ],
    ...[`--output=${join(draft, name)}`, source("src/cruxel.svg")],
  ]);
}

function licenceOf(folder) {
  const { name, version, license, author } = JSON.parse(read(join(folder, "package.json")));
  const files = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0 && !license) throw new Error(`${name} names no licence`);
  const texts = files.map((file) => read(join(folder, file)));
  const text = texts.join("\n") || `By ${author?.name ?? author}, under the ${license} licence.\n`;
  return `==== ${name} ${version} ====\n\n${text}`;
}

function gatherLicences(inputs) {
  const folders = inputs.flatMap((path) => path.match(/.*node_modules\/(?:@.*?\/)?[^/]+/) ?? []);
  const fonts = join(assets, "fonts/LICENSES.txt");
  const parts = [read(notices), ...[...new Set(folders)].sort().map(licenceOf), read(fonts)];
  // The byte order mark names the encoding, which many hosts do not.
  fs.writeFileSync(join(draft, "licences.txt"), `\ufeff${parts.join("\n\n")}`);
  fs.rmSync(fonts);
}

function filesIn(folder, prefix = "") {
  return fs
    .readdirSync(join(folder, prefix), { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(folder, `${prefix}${entry.name}/`) : prefix + entry.name,
    )
    .sort();
}

function nameRelease() {
  const hash = createHash("sha256");
  for (const file of filesIn(draft)) hash.update(file).update(fs.readFileSync(join(draft, file)));
  const release = `release-${hash.digest("hex").slice(0, 12)}`;
  fs.renameSync(assets, join(draft, release));
  const page = join(draft, "index.html");
  fs.writeFileSync(page, read(page).replaceAll("RELEASE", release));
  return release;
}

/** For each file of the release's folder, its hash as `fetch` takes it. */
function integrityOf(release) {
  const hashOf = (file) => createHash("sha256").update(fs.readFileSync(join(draft, file)));
  const files = filesIn(draft, `${release}/`);
  return Object.fromEntries(files.map((file) => [file, `sha256-${hashOf(file).digest("base64")}`]));
}

function filesForOffline() {
  const rare = JSON.parse(read(source("src/print/families.json")))
    .filter((family) => !USUAL_FONTS.includes(family.package))
    .flatMap((family) => Object.values(family.files));
  return filesIn(draft).filter((file) => ![...rare, "index.html"].includes(file.split("/").at(-1)));
}

fs.rmSync(draft, { recursive: true, force: true });
fs.cpSync(engine, join(assets, "engine"), { recursive: true, dereference: true });
for (const path of ["cruxel.svg", "site/index.html", "site/manifest.json"])
  fs.copyFileSync(source(`src/${path}`), join(draft, path.split("/").at(-1)));
for (const icon of ICONS) drawIcon(...icon);
execFileSync(process.execPath, [source("fonts.js"), join(assets, "fonts")], { stdio: "inherit" });
gatherLicences(await bundlePage());

const release = nameRelease();
await bundle("service-worker/main.ts", {
  outfile: join(draft, "service-worker.js"),
  define: {
    RELEASE: JSON.stringify(release),
    FILES: JSON.stringify(filesForOffline()),
    INTEGRITY: JSON.stringify(integrityOf(release)),
  },
});
fs.rmSync(out, { recursive: true, force: true });
fs.renameSync(draft, out);
