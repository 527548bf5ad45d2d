// Makes word searches with npm's @blex41/word-search, and prints each one's rows joined by '/'.
// usage: node word_search.js PACKAGE_FOLDER WORD_FILE SIDE COUNT
const [folder, file, side, count] = process.argv.slice(2);
const dictionary = require("fs").readFileSync(file, "utf8").split(/\s+/).filter(Boolean);
const WordSearch = require(folder);
const options = { cols: +side, rows: +side, dictionary, maxWords: dictionary.length };
for (let made = 0; made < count; made++)
  console.log(new WordSearch(options).grid.map((row) => row.join("")).join("/"));
