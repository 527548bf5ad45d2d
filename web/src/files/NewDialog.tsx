import { useState, type ComponentType } from "react";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Dialog } from "../ui/Dialog";
import { ChoiceField, LinesField, TextField, type Choices, type Valued } from "../ui/fields";
import { ProblemMessage } from "../ui/Message";

export type Wishes = Partial<Record<string, string>>;

/** One thing to choose about a new puzzle. The first of its choices is the default. */
export interface Wish {
  /** An error about the option of this name is shown beside the field. */
  name: string;
  label: string;
  choices?: Choices;
  /** A control of its own, which starts blank. */
  Field?: ComponentType<Valued<string>>;
  rows?: number;
  hint?: string;
  placeholder?: string;
  appliesTo?: (wishes: Wishes) => boolean;
}

interface Props {
  title: string;
  form: Wish[];
  /** Is given only the wishes that apply and are not blank. */
  make: (wishes: Wishes, signal: AbortSignal) => Promise<void>;
  onClose: () => void;
}

const lastWishes = new WeakMap<Wish[], Wishes>();

export function NewDialog({ title, form, make, onClose }: Props) {
  const [wishes, setWishes] = useState<Wishes>(
    lastWishes.get(form) ??
      Object.fromEntries(form.map(({ name, choices }) => [name, choices?.[0]?.[0]])),
  );
  const task = useTask(wishes);
  const shown = form.filter(({ appliesTo }) => appliesTo?.(wishes) ?? true);
  const blamed = shown.find(({ name }) => name === task.problem?.option);

  const submit = () =>
    task.run("Making it", async (signal) => {
      lastWishes.set(form, wishes);
      const given = shown.filter(({ name }) => wishes[name]?.trim());
      await make(Object.fromEntries(given.map(({ name }) => [name, wishes[name]])), signal);
      onClose();
    });

  return (
    <Dialog title={title} onClose={onClose} onSubmit={submit}>
      <div className="fields">
        {shown.map((wish) => {
          const { name, label, hint, placeholder, choices, rows, Field } = wish;
          const field = {
            label,
            hint,
            value: wishes[name] ?? "",
            onChange: (value: string) => setWishes({ ...wishes, [name]: value }),
            problem: wish === blamed ? task.problem : undefined,
          };
          if (Field) return <Field key={name} {...field} />;
          if (choices) return <ChoiceField key={name} {...field} choices={choices} />;
          if (rows) return <LinesField key={name} {...field} {...{ rows, placeholder }} />;
          return <TextField key={name} {...field} placeholder={placeholder} />;
        })}
      </div>
      <div className="row">
        <button className="primary">Make it</button>
      </div>
      <Busy task={task} />
      {!blamed && <ProblemMessage problem={task.problem} />}
    </Dialog>
  );
}
