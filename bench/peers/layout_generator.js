// Lays out a file of words with npm's crossword-layout-generator, and prints the rows joined by '/'.
// usage: node layout_generator.js PACKAGE_FOLDER WORD_FILE
const [folder, file] = process.argv.slice(2);
const words = require("fs").readFileSync(file, "utf8").split(/\s+/).filter(Boolean);
const print = console.log;
console.log = () => {}; // the package logs each word that it places
const { table } = require(folder).generateLayout(words.map((answer) => ({ answer, clue: "" })));
print(
  table
    .map((row) => row.join("").replaceAll("-", "#"))
    .join("/")
    .toUpperCase(),
);
