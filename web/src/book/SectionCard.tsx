import { useState } from "react";
import { findCatalogue, labelOf } from "../kinds/registry";
import { useDocument } from "../state/documents";
import { Opener } from "../ui/Dialog";
import { LinesField, TextField, Tick } from "../ui/fields";
import { ProblemMessage } from "../ui/Message";
import { capitalised } from "../ui/words";
import { Action, MoveAndRemove } from "../ui/Action";
import { PerPageField } from "../worksheet/parts";
import { newSeed } from "../worksheet/recipes";
import { AddDialog, MOST_PUZZLES } from "./AddDialog";
import type { SourceProblem } from "./gather";
import {
  bookSort,
  isRecipe,
  withSections,
  type Recipe,
  type Section,
  type Source,
} from "./savedBook";

/** Such as "Hard, 6 × 6, Killer". */
function wishesOf({ kind, wishes }: Recipe): string {
  const words = (findCatalogue(kind)?.form ?? []).flatMap(
    ({ name, label, choices, Field, rows }) => {
      const value = wishes[name];
      if (!value || rows) return [];
      if (Field) return [capitalised(value)];
      const chosen = choices?.find(([choice]) => choice === value)?.[1];
      return [chosen?.split(":")[0] ?? `${label}: ${value}`];
    },
  );
  return words.join(", ");
}

/** It may hold no number while one is being typed. */
function CountField(props: { label: string; value: number; onChange: (count: number) => void }) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      aria-label={props.label}
      min={1}
      max={MOST_PUZZLES}
      value={typed ?? props.value}
      onChange={({ target }) => {
        const isCount = target.value !== "" && target.validity.valid;
        setTyped(isCount ? undefined : target.value);
        if (isCount) props.onChange(target.valueAsNumber);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

interface ListProps {
  sources: Source[];
  fault?: SourceProblem;
  onChange: (sources: Source[], group?: string) => void;
}

function SourceList({ sources, fault, onChange }: ListProps) {
  const recipeParts = (recipe: Recipe, index: number) => (
    <>
      <CountField
        label={`Puzzles in item ${index + 1}`}
        value={recipe.count}
        onChange={(count) => onChange(sources.with(index, { ...recipe, count }), `count ${index}`)}
      />
      <span className="grow">
        {labelOf(recipe.kind)} <small>{wishesOf(recipe)}</small>
      </span>
      <Action
        label="Remake"
        of={`item ${index + 1}`}
        onClick={() => onChange(sources.with(index, { ...recipe, seed: newSeed() }))}
      />
    </>
  );
  return (
    <ul className="sources">
      {sources.map((source, index) => (
        <li key={index}>
          <div className="row">
            {isRecipe(source) ? (
              recipeParts(source, index)
            ) : (
              <span className="grow" dir="auto">
                {source.name} <small>From the library</small>
              </span>
            )}
            <MoveAndRemove items={sources} noun="item" {...{ index, onChange }} />
          </div>
          {source === fault?.source && <ProblemMessage problem={fault} />}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  section: Section;
  index: number;
  fault?: SourceProblem;
}

export function SectionCard({ section, index, fault }: Props) {
  const [{ sections, language }, saved] = useDocument(bookSort);
  const name = `Section ${index + 1}`;

  // Another tab may change the section while its new puzzles are being made.
  const current = () => saved.get().sections[index] ?? section;
  const change = (changes: Partial<Section>, group?: string) =>
    saved.change(
      withSections(
        saved.get(),
        saved.get().sections.toSpliced(index, 1, { ...current(), ...changes }),
      ),
      group && `${name} ${group}`,
    );
  const bound = <Name extends keyof Section>(member: Name) => ({
    value: section[member],
    onChange: (value: Section[Name]) => change({ [member]: value }, member),
  });

  return (
    <section className="card stack" aria-label={name}>
      <div className="row">
        <h2 className="grow">{name}</h2>
        <MoveAndRemove
          items={sections}
          index={index}
          noun="section"
          onChange={(changed) => saved.change(withSections(saved.get(), changed))}
        />
      </div>
      <div className="fields">
        <TextField label="Heading" placeholder={name} {...bound("heading")} />
        <PerPageField {...bound("per_page")} />
      </div>
      <LinesField label="Opening words" rows={1} {...bound("text")} />
      <SourceList
        sources={section.sources}
        fault={fault}
        onChange={(sources, group) => change({ sources }, group)}
      />
      <div className="row spread">
        <Opener label="Add puzzles" primary={section.sources.length === 0}>
          {(close) => (
            <AddDialog
              language={language}
              onAdd={(added) => change({ sources: [...current().sources, ...added] })}
              onClose={close}
            />
          )}
        </Opener>
        <Tick label="Rules and an example" {...bound("rules")} />
      </div>
    </section>
  );
}
