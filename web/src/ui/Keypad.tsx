import type { ReactNode } from "react";

interface Props {
  symbols: string[];
  /** Those that are used up, which are dimmed but still work. */
  spent: (symbol: string) => boolean;
  onPress: (symbol: string) => void;
  children: ReactNode;
}

export function Keypad({ symbols, spent, onPress, children }: Props) {
  return (
    <div className="stack" role="group" aria-label="Keypad">
      <div className="keypad">
        {symbols.map((symbol) => (
          <button
            key={symbol}
            type="button"
            className={spent(symbol) ? "spent" : ""}
            // The cell keeps the focus, so that keys and keypad can be mixed.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onPress(symbol)}
          >
            {symbol}
          </button>
        ))}
      </div>
      <div className="row">{children}</div>
    </div>
  );
}
