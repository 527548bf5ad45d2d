/** Labelled form controls. Each shows its own hint and its own error. */
import { useId, useRef, type ReactNode, type Ref } from "react";
import type { Problem } from "../api/problem";
import { ProblemMessage } from "./Message";

interface Labelled {
  label: string;
  hint?: string;
  problem?: Problem;
}

export interface Valued<T> extends Labelled {
  value: T;
  onChange: (value: T) => void;
}

interface ControlProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

function Field(props: Labelled & { children: (control: ControlProps) => ReactNode }) {
  const { label, hint, problem, children } = props;
  const id = useId();
  const described = [hint && `${id}hint`, problem && `${id}problem`].filter(Boolean).join(" ");
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": described, "aria-invalid": !!problem })}
      <ProblemMessage problem={problem} id={`${id}problem`} />
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </div>
  );
}

interface TextProps extends Valued<string> {
  placeholder?: string;
  type?: "text" | "password";
}

export function TextField({ value, onChange, placeholder, type = "text", ...field }: TextProps) {
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          {...{ value, placeholder, type }}
          autoComplete="off"
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

interface LinesProps extends Valued<string> {
  placeholder?: string;
  rows: number;
  ref?: Ref<HTMLTextAreaElement>;
}

export function LinesField({ value, onChange, placeholder, rows, ref, ...field }: LinesProps) {
  return (
    <Field {...field}>
      {(control) => (
        <textarea
          {...control}
          {...{ value, placeholder, rows, ref }}
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

export type Choices<T extends string = string> = readonly (readonly [value: T, label: string])[];

export function ChoiceField<T extends string>(props: Valued<T> & { choices: Choices<T> }) {
  const { value, onChange, choices, ...field } = props;
  return (
    <Field {...field}>
      {(control) => (
        <select {...control} value={value} onChange={({ target }) => onChange(target.value as T)}>
          {choices.map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function ScoreField({ value, onChange, ...field }: Valued<number>) {
  return (
    <Field {...field} label={`${field.label} ${value}`}>
      {(control) => (
        <input
          {...control}
          type="range"
          max={100}
          step={5}
          value={value}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      )}
    </Field>
  );
}

export function Tick({ label, value, onChange }: Valued<boolean>) {
  return (
    <label className="tick">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

/** A few choices side by side. */
export function Switch<T extends string>(props: Valued<T> & { choices: Choices<T> }) {
  const name = useId();
  return (
    <div className="switch" role="radiogroup" aria-label={props.label}>
      {props.choices.map(([choice, label]) => (
        <label key={choice}>
          <input
            type="radio"
            name={name}
            checked={choice === props.value}
            onChange={() => props.onChange(choice)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

export function FileButton({ label, onPick }: { label: string; onPick: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onPick(file);
          // So that the same file can be picked again once it has been mended.
          target.value = "";
        }}
      />
    </>
  );
}
