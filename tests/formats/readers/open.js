// Opens a crossword file with another program's reader, and prints what that found as JSON.
const fs = require("fs");
const xd = require("xd-crossword-tools");
const { Parsers } = require("xpuz");

function fromXd(text) {
  const puzzle = xd.xdToJSON(text);
  const design = puzzle.design ?? { positions: [], styles: {} };
  return {
    errors: puzzle.report.errors,
    title: puzzle.meta.title,
    rows: puzzle.tiles.map((row) => row.map((tile) => tile.word ?? tile.letter ?? "#")),
    across: puzzle.clues.across.map((clue) => [clue.number, clue.body]),
    down: puzzle.clues.down.map((clue) => [clue.number, clue.body]),
    styles: design.positions.flatMap((row, y) =>
      row.flatMap((name, x) => (name ? [[y + 1, x + 1, design.styles[name]]] : [])),
    ),
  };
}

function fromXpuz(puzzle) {
  const list = (clues) => Object.entries(clues).map(([number, text]) => [Number(number), text]);
  return {
    errors: [],
    title: puzzle.info.title,
    rows: puzzle.grid.map((row) => row.map((cell) => (cell.isBlockCell ? "#" : cell.solution))),
    across: list(puzzle.clues.across),
    down: list(puzzle.clues.down),
  };
}

const readers = {
  "xpuz puz": async (bytes) => fromXpuz(await new Parsers.PUZ().parse(bytes)),
  "xpuz ipuz": async (bytes) => fromXpuz(await new Parsers.IPUZ().parse(JSON.parse(bytes))),
  "xd puz": (bytes) => fromXd(xd.puzToXD(bytes)),
  "xd jpz": (bytes) => fromXd(xd.jpzToXD(bytes.toString())),
  "xd xd": (bytes) => fromXd(bytes.toString()),
};

async function main([reader, path]) {
  const open = readers[`${reader} ${path.split(".").pop()}`];
  console.log(JSON.stringify(await open(fs.readFileSync(path))));
}

main(process.argv.slice(2));
