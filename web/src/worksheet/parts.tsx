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

/** A button of one item of a list, such as "Remove" of "puzzle 3". */
export function Action(props: { label: string; of: string; sign?: string; onClick: () => void }) {
  return (
    <button
      type="button"
      className="quiet"
      aria-label={`${props.label} ${props.of}`}
      title={props.sign && props.label}
      // The first click of a double one may bring another item's button under the second.
      onClick={({ detail }) => detail < 2 && props.onClick()}
    >
      {props.sign ?? props.label}
    </button>
  );
}

interface ListProps<T> {
  items: T[];
  index: number;
  noun: string;
  onChange: (items: T[]) => void;
}

export function MoveAndRemove<T>({ items, index, noun, onChange }: ListProps<T>) {
  const others = items.toSpliced(index, 1);
  const raise = () => onChange(others.toSpliced(index - 1, 0, ...items.slice(index, index + 1)));
  const of = `${noun} ${index + 1}`;
  return (
    <>
      <span className={index > 0 ? undefined : "unseen"}>
        <Action label="Move up" sign="↑" of={of} onClick={raise} />
      </span>
      <Action label="Remove" sign="✕" of={of} onClick={() => onChange(others)} />
    </>
  );
}
