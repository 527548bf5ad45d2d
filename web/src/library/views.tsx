import type { ReactNode } from "react";
import { BookView } from "../book/BookView";
import { EditorView } from "../editor/EditorView";
import { CATALOGUES } from "../kinds/registry";
import { PlayView } from "../play/PlayView";
import { SetterView } from "../setter/SetterView";
import type { Sort } from "../state/documents";
import { WorksheetView } from "../worksheet/WorksheetView";
import { LibraryView } from "./LibraryView";
import * as sorts from "./sorts";

export interface View {
  /** Its name in the address. */
  name: string;
  label: string;
  /** The sort of document that it shows. */
  sort?: Sort<object>;
  content: ReactNode;
}

export const GAMES: View[] = CATALOGUES.map(({ kind, label }) => ({
  name: kind,
  label,
  sort: sorts.gameSort,
  content: <PlayView kind={kind} />,
}));

export const WORKSHOPS: View[] = [
  { name: "editor", label: "Construct", sort: sorts.draftSort, content: <EditorView /> },
  { name: "setter", label: "Set sudoku", sort: sorts.settingSort, content: <SetterView /> },
  { name: "worksheet", label: "Worksheet", sort: sorts.worksheetSort, content: <WorksheetView /> },
  { name: "book", label: "Book", sort: sorts.bookSort, content: <BookView /> },
];

export const LIBRARY: View = {
  name: "library",
  label: "Library",
  content: <LibraryView views={[...GAMES, ...WORKSHOPS]} />,
};

export const VIEWS = [...GAMES, ...WORKSHOPS, LIBRARY];
