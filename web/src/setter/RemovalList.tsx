import type { Change } from "./draft";
import type { Removal } from "./removals";

export function RemovalList(props: { label: string; removals: Removal[]; change: Change }) {
  return (
    props.removals.length > 0 && (
      <ul className="clue-list" aria-label={props.label}>
        {props.removals.map(({ name, changes }, index) => (
          <li key={index}>
            <span>{name}</span>
            {changes && (
              <button
                type="button"
                aria-label={`Remove ${name}`}
                onClick={() => props.change(changes)}
              >
                ✕
              </button>
            )}
          </li>
        ))}
      </ul>
    )
  );
}
