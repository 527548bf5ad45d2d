import { useCallback } from "react";
import { describe } from "../api/client";
import { remarksFor } from "../api/remarks";
import { readLink } from "../state/link";
import { announce } from "../state/notice";
import { useQuery } from "../state/useQuery";
import { ProblemMessage } from "../ui/Message";
import { startGame } from "./savedGames";

export function SharedLink({ link }: { link: string }) {
  const open = useCallback(
    async (signal: AbortSignal) => {
      const { text, remarks } = await readLink(link);
      const { kind, puzzle } = await describe(text, signal);
      startGame(kind, puzzle.text);
      announce([...remarks, ...remarksFor(signal)]);
    },
    [link],
  );
  return (
    <div className="stack">
      <h1>A shared puzzle</h1>
      <ProblemMessage problem={useQuery(open).problem} />
    </div>
  );
}
