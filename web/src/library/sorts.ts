/** Every sort of document. state/documents.ts says how to add one. */
export { bookSort } from "../book/savedBook";
export { draftSort } from "../editor/savedDraft";
export { gameSort } from "../play/savedGames";
export { settingSort } from "../setter/savedSetting";
export { worksheetSort } from "../worksheet/savedWorksheet";
