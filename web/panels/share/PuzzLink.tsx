import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PuzzleFile, WriteRequest } from "../../generated/messages";
import styles from "../../parts/share.module.css";
import type { Solver } from "../../solver/client";
import { sharing } from "../../text/sharing";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { useReply } from "../../ui/hooks";

const words = sharing.share.puzzLink;

interface Props {
  file: PuzzleFile;
  solver: Solver;
  report(outcome: string): void;
}

/** Copies the board's address on puzz.link, or shows it where copying is not allowed. */
export function PuzzLink({ file, solver, report }: Props) {
  // Asked for before the press, since Safari allows copying only straight after one.
  const request = useMemo<WriteRequest>(() => ({ type: "write", file, form: "puzzlink" }), [file]);
  const reply = useReply(solver, request);
  const address = reply?.answer?.text.trim() ?? "";
  const isAwaited = useRef(false);
  const [isShown, setShown] = useState(false);
  const field = useRef<HTMLInputElement>(null);

  async function copy() {
    isAwaited.current = !reply?.done;
    if (!address) return report(reply?.done ? words.unfit : words.writing);
    if (await copyText(address)) return report(words.copied);
    setShown(true);
    field.current?.select();
    report(sharing.share.notCopied);
  }

  useEffect(() => {
    if (isAwaited.current && reply?.done) void copy();
  }, [reply]);
  useEffect(() => field.current?.select(), [isShown]);

  return (
    <>
      <Button label={words.copy} icon="copy" run={copy} />
      {isShown && (
        <div class={`flow ${styles.linkBox}`}>
          <input ref={field} readOnly aria-label={words.address} value={address} />
        </div>
      )}
    </>
  );
}
