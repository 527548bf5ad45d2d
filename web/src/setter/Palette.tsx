import { useCallback, useId } from "react";
import { useQuery } from "../state/useQuery";
import { drawIcons, Icon } from "./Icon";
import type { Tool } from "./tools";

interface Props {
  tools: Tool[];
  tool: Tool;
  onTake: (tool: Tool) => void;
}

function grouped(tools: Tool[]): [string, Tool[]][] {
  const groups = [...new Set(tools.map(({ group }) => group))];
  return groups.map((name) => [name, tools.filter(({ group }) => group === name)]);
}

/** The tools side by side. As radio buttons, they are one stop for the Tab key. */
export function Palette({ tools, tool, onTake, onClick }: Props & { onClick: () => void }) {
  const name = useId();
  const { data: icons } = useQuery(
    useCallback(
      async (signal: AbortSignal) => {
        const types = tools.flatMap(({ type }) => type ?? []);
        return types.length > 0 ? drawIcons(types, signal) : undefined;
      },
      [tools],
    ),
  );
  return (
    <div className="palette" role="radiogroup" aria-label="Tools">
      {grouped(tools).map(([group, members]) => (
        <fieldset key={group}>
          <legend>{group}</legend>
          {members.map((each) => (
            <label key={each.name} title={each.type?.rule ?? undefined}>
              <input
                type="radio"
                name={name}
                value={each.name}
                checked={each === tool}
                onChange={() => onTake(each)}
                // The arrow keys click too, but with no count, and must stay in the palette.
                onClick={({ detail }) => detail > 0 && onClick()}
              />
              {each.type && <Icon picture={icons?.get(each.name)} />}
              {each.label}
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

/** The same as one control, for a narrow window. */
export function ToolMenu({ tools, tool, onTake }: Props) {
  return (
    <select
      className="tool-menu"
      aria-label="Tool"
      value={tool.name}
      onChange={({ target }) => onTake(tools.find(({ name }) => name === target.value) ?? tool)}
    >
      {grouped(tools).map(([group, members]) => (
        <optgroup key={group} label={group}>
          {members.map(({ name, label }) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
