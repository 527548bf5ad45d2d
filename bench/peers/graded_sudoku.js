// Makes sudoku of one level with npm's sudoku-core or qqwing. Prints a line for each as it is done:
// the seconds since the first was begun, and the puzzle.
// usage: node graded_sudoku.js sudoku-core|qqwing PACKAGE_FOLDER LEVEL COUNT
const [name, folder, level, count] = process.argv.slice(2);
const peer = require(folder);

const makers = {
  "sudoku-core": () =>
    peer
      .generate(level)
      .map((digit) => digit ?? ".")
      .join(""),

  // Its own command also makes puzzles until one has the level.
  qqwing() {
    const sudoku = new peer();
    sudoku.setPrintStyle(peer.PrintStyle.ONE_LINE);
    do {
      sudoku.setRecordHistory(false);
      sudoku.generatePuzzle();
      sudoku.setRecordHistory(true);
      sudoku.solve();
    } while (sudoku.getDifficultyAsString().toLowerCase() !== level);
    return sudoku.getPuzzleString().trim();
  },
};

const start = performance.now();
for (let made = 0; made < count; made++) {
  const puzzle = makers[name]();
  console.log((performance.now() - start) / 1000, puzzle);
}
