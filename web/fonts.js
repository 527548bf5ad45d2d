/**
 * usage: node web/fonts.js FOLDER
 * Copies the fonts with which the site prints, and their licences, from Debian's packages.
 */
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder] = process.argv.slice(2);
const families = JSON.parse(readFileSync(new URL("src/print/families.json", import.meta.url)));

// The newest first, as Debian has two versions of Liberation.
const installed = execFileSync("fc-list", ["--format", "%{fontversion} %{file}\n"])
  .toString()
  .split("\n")
  .sort((a, b) => parseInt(b) - parseInt(a) || 0)
  .map((line) => line.slice(line.indexOf(" ") + 1));

mkdirSync(folder, { recursive: true });
for (const family of families) {
  for (const file of Object.values(family.files)) {
    const path = installed.find((each) => each.endsWith(`/${file}`));
    if (!path) throw new Error(`the font ${file} is missing; install ${family.package}`);
    copyFileSync(path, join(folder, file));
  }
}

const licences = [...new Set(families.map((family) => family.package))].map(
  (name) => `==== ${name} ====\n\n${readFileSync(`/usr/share/doc/${name}/copyright`)}`,
);
// WenQuanYi Micro Hei's notice only points to this text.
licences.push(`==== Apache-2.0 ====\n${readFileSync("/usr/share/common-licenses/Apache-2.0")}`);
writeFileSync(join(folder, "LICENSES.txt"), licences.join("\n"));
