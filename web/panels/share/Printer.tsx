import { createPortal } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { loadWorksheet } from "../../families";
import type { Move, PuzzleFile } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import { sharing } from "../../text/sharing";
import { Button } from "../../ui/Button";
import { useAwaited } from "../../ui/hooks";
import { PrintedPage } from "./PrintedPage";

const words = sharing.share;

type Outcome = Move[] | "none";

interface Props {
  /** Without the player's moves. */
  file: PuzzleFile;
  solver: Solver;
  report(outcome: string): void;
  onAnswer(): void;
}

/** The Print button. It waits for an answer, unless it is pressed again. */
export function Printer({ file, solver, report, onAnswer }: Props) {
  const [job, setJob] = useState<"waiting" | { answer?: Outcome } | null>(null);
  const part = useAwaited(() => loadWorksheet(file.position.puzzle), []);
  const sheet = job === "waiting" ? null : part && job;

  useEffect(() => {
    if (sheet) print();
  }, [sheet]);

  function finish(answer?: Outcome) {
    if (Array.isArray(answer)) onAnswer();
    report(answer === "none" ? sharing.worksheet.noSolution : answer ? "" : words.noAnswer);
    setJob({ answer });
  }

  useLayoutEffect(() => {
    if (job !== "waiting") return;
    const { position } = file;
    report(words.answering);
    return solver.ask({ type: "solutions", position, start: 0, limit: 1 }, (reply) => {
      if (!reply.done) return;
      const moves = reply.answer?.solutions.at(0)?.slice(position.given.length);
      finish(moves ?? (reply.answer?.last ? "none" : undefined));
    });
  }, [job]);

  return (
    <>
      {job === "waiting" ? (
        <Button label={words.printNow} icon="print" run={() => finish()} />
      ) : (
        <Button label={words.print} icon="print" run={() => setJob("waiting")} />
      )}
      {sheet &&
        part &&
        createPortal(<PrintedPage part={part} file={file} answer={sheet.answer} />, document.body)}
    </>
  );
}
