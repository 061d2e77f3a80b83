import { useRef, useState } from "preact/hooks";
import type { WorkedProgram } from "../../../generated/messages";
import { sharing } from "../../../text/sharing";
import { workbench } from "../../../text/workbench";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { linkWith } from "../address";
import { countIn, MOST_TO_BEAT } from "./task";

const words = workbench.set;

interface Props {
  problem: WorkedProgram["name"];
  size: number;
  toBeat: number;
  onClose(): void;
}

/** Makes the link that a teacher sends. */
export function SetExercise({ problem, size, toBeat, onClose }: Props) {
  const [typed, setTyped] = useState(`${toBeat}`);
  const [report, setReport] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const count = countIn(typed.trim());
  const link = linkWith({ problem, size: `${size}`, beat: `${count}` });
  const url = count ? new URL(link, location.origin + location.pathname).href : "";

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      setReport(sharing.share.copied);
    } catch {
      field.current?.select();
      setReport(sharing.share.notCopied);
    }
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.about(workbench.problems[problem][0], size)}</p>
      <label class="exercise-field">
        {words.count}
        <input
          inputMode="numeric"
          value={typed}
          aria-invalid={!count}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setReport("");
          }}
        />
      </label>
      <div class="exercise-field">
        <input
          ref={field}
          readOnly
          aria-label={words.link}
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          label={sharing.share.copy}
          icon="copy"
          look="primary"
          disabled={!count}
          run={copy}
        />
      </div>
      <p class="aside" role="status">
        {count ? report : words.unfit(MOST_TO_BEAT)}
      </p>
    </Dialog>
  );
}
