/** A button of one item of a list, such as "Remove" of "puzzle 3". */
export function Action(props: {
  label: string;
  of: string;
  separator?: string;
  sign?: string;
  onClick: () => void;
}) {
  return (
    <button
      type="button"
      className="quiet"
      aria-label={props.label + (props.separator ?? " ") + props.of}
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
