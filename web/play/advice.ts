import { mark, markEach } from "../board/Marks";
import { proofMarks } from "../board/proofs";
import type { Reason } from "../generated/messages";
import { type Advice, NO_ADVICE } from "../table/advice";

/** What the board shows of a dead end's reason. */
export function troubleShown(trouble: Reason | null): Advice {
  if (!trouble) return NO_ADVICE;
  const { code, cells, numbers, subject } = trouble;
  const dark = code === "colours" ? cells.slice(0, numbers?.[0]) : [];
  const proof = proofMarks(trouble);
  return {
    ...NO_ADVICE,
    marks: proof.length > 0 ? proof : [...markEach("dark", dark), ...mark("trouble", cells)],
    subjects: subject ? [subject] : [],
    evidence: cells,
  };
}
