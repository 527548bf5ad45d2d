/** What the views of worksheets and of books have in common. */
import type { ReactNode } from "react";
import type { Doc } from "../state/doc";
import { startDocument } from "../state/documents";
import { ChoiceField, type Valued } from "../ui/fields";
import { UndoButtons } from "../ui/UndoButtons";
import "./worksheet.css";

const LANGUAGES = [
  ["", "English"],
  ["de", "Deutsch"],
  ["es", "Español"],
  ["fr", "Français"],
  ["it", "Italiano"],
  ["nl", "Nederlands"],
  ["pt", "Português"],
] as const;

const PER_PAGE = ["1", "2", "4", "6"].map((count) => [count, count] as const);

type Bound = Omit<Valued<string>, "label">;

export function LanguageField(field: Bound) {
  return <ChoiceField label="Language" choices={LANGUAGES} {...field} />;
}

export function PerPageField(field: Bound) {
  return <ChoiceField label="Puzzles on a page" choices={PER_PAGE} {...field} />;
}

export function Heading<T extends object>(props: { saved: Doc<T>; children: ReactNode }) {
  const { sort } = props.saved;
  const data = props.saved.get();
  return (
    <div className="heading">
      <div>
        <h1>{sort.label(data)}</h1>
        <p className="byline">{props.children}</p>
      </div>
      <div className="row">
        <button type="button" onClick={() => startDocument(sort, sort.first(sort.view(data)))}>
          New
        </button>
        <UndoButtons history={props.saved} />
      </div>
    </div>
  );
}
