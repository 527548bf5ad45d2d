import type { Answer } from "../state/useQuery";
import { Message, ProblemMessage, type Tone } from "../ui/Message";
import { counted, join, sentence } from "../ui/words";
import type { Review } from "./review";
import { countInWords, type Solutions } from "./solutions";

/** What the engine says where it knows of no plain cause. */
const NO_REASON = "there is no solution";

function verdictOf({ status, reason, count }: Solutions): [Tone, string, string?] {
  if (status === "unique") return ["good", "One solution"];
  if (status === "multiple") return ["plain", countInWords(count ?? {}, 2)];
  if (status === "none") return ["bad", "No solution", reason === NO_REASON ? undefined : reason];
  return ["plain", "Not known", "The search ran out of time, which proves nothing."];
}

interface Props {
  review: Answer<Review>;
  solutions: Answer<Solutions>;
}

/** How many solutions the draft has, and what was left out to say so. */
export function Verdict({ review, solutions }: Props) {
  const { data } = solutions;
  const problem = review.problem ?? solutions.problem;
  if (problem) return <ProblemMessage problem={problem} />;
  const refused = review.data?.refusals.size ?? 0;
  const [tone, verdict, reason] = review.data?.regionsFault
    ? (["bad", "The regions are not finished", review.data.regionsFault] as const)
    : data
      ? verdictOf(data)
      : (["plain", "Searching…"] as const);
  const remarks = join(
    " ",
    reason && sentence(reason),
    data && refused > 0 && `This leaves out ${counted(refused, "refused clue")}.`,
    refused > 0 && "Until that is mended, it cannot be tried or exported.",
    data?.lacksCandidates && "The candidates were not found in time.",
  );
  return (
    <Message tone={refused > 0 && tone === "good" ? "plain" : tone}>
      <strong>{verdict}</strong> {remarks && <span>{remarks}</span>}
    </Message>
  );
}
