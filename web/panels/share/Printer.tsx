import { createPortal } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { familyOf } from "../../families";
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
  const cancel = useRef<() => void>(null);
  const part = useAwaited(familyOf(file.position.puzzle).loadWorksheet, [])?.worksheet;
  const sheet = job === "waiting" ? null : part && job;

  useEffect(() => () => cancel.current?.(), []);
  useEffect(() => {
    if (sheet) print();
  }, [sheet]);

  function finish(answer?: Outcome) {
    cancel.current?.();
    if (Array.isArray(answer)) onAnswer();
    report(answer === "none" ? sharing.worksheet.noSolution : answer ? "" : words.noAnswer);
    setJob({ answer });
  }

  function start() {
    const { position } = file;
    setJob("waiting");
    report(words.answering);
    cancel.current = solver.ask({ type: "solutions", position, start: 0, limit: 1 }, (reply) => {
      if (!reply.done) return;
      const moves = reply.answer?.solutions.at(0)?.slice(position.given.length);
      finish(moves ?? (reply.answer?.last ? "none" : undefined));
    });
  }

  return (
    <>
      {job === "waiting" ? (
        <Button label={words.printNow} icon="print" run={() => finish()} />
      ) : (
        <Button label={words.print} icon="print" run={start} />
      )}
      {sheet &&
        part &&
        createPortal(<PrintedPage part={part} file={file} answer={sheet.answer} />, document.body)}
    </>
  );
}
