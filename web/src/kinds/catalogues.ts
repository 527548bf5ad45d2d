/** The kinds that the page can play. Each is a folder, and one line here. */
export { alphameticCatalogue } from "./alphametic/catalogue";
export { codewordCatalogue } from "./codeword/catalogue";
export { crosswordCatalogue } from "./crossword/catalogue";
export { fillinCatalogue } from "./fillin/catalogue";
export { kakuroCatalogue } from "./kakuro/catalogue";
export { sudokuCatalogue } from "./sudoku/catalogue";
export { wordsearchCatalogue } from "./wordsearch/catalogue";
