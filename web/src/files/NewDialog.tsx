import { useState, type ComponentType } from "react";
import { remarksFor } from "../api/remarks";
import { announce } from "../state/notice";
import { useTask } from "../state/useTask";
import { Busy } from "../ui/Busy";
import { Dialog } from "../ui/Dialog";
import { ChoiceField, LinesField, TextField, type Choices, type Valued } from "../ui/fields";
import { ProblemMessage } from "../ui/Message";
import { savedTyping } from "./typed";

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
  const keyOf = (name: string) => `${title}: ${name}`;
  const firstOf = ({ name, choices }: Wish) => choices?.[0]?.[0] ?? savedTyping.get()[keyOf(name)];
  const [wishes, setWishes] = useState<Wishes>(
    lastWishes.get(form) ?? Object.fromEntries(form.map((wish) => [wish.name, firstOf(wish)])),
  );
  const task = useTask(wishes);
  const shown = form.filter(({ appliesTo }) => appliesTo?.(wishes) ?? true);
  const blamed = shown.find(({ name }) => name === task.problem?.option);

  const submit = () =>
    task.run("Making it", async (signal) => {
      const given = shown.filter(({ name }) => wishes[name]?.trim());
      await make(Object.fromEntries(given.map(({ name }) => [name, wishes[name]])), signal);
      announce(remarksFor(signal));
      onClose();
    });

  function choose({ name, rows }: Wish, value: string) {
    const changed = { ...wishes, [name]: value };
    setWishes(changed);
    lastWishes.set(form, changed);
    if (rows) savedTyping.change({ [keyOf(name)]: value });
  }

  return (
    <Dialog title={title} onClose={onClose} onSubmit={submit}>
      <div className="fields">
        {shown.map((wish) => {
          const { name, label, hint, placeholder, choices, rows, Field } = wish;
          const field = {
            label,
            hint,
            value: wishes[name] ?? "",
            onChange: (value: string) => choose(wish, value),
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
