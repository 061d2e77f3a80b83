import { useState } from "preact/hooks";
import type { WorkedProgram } from "../../../generated/messages";
import { linkWith } from "../../../panels/search/address";
import { CopyField } from "../../../parts/CopyField";
import shareStyles from "../../../parts/share.module.css";
import { sharing } from "../../../text/sharing";
import { workbench } from "../../../text/workbench";
import { Dialog } from "../../../ui/Dialog";
import { countIn, MOST_TO_BEAT } from "./task";
import styles from "./workbench.module.css";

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
  const count = countIn(typed.trim());
  const link = linkWith({ problem, size: `${size}`, beat: `${count}` });
  const url = count ? new URL(link, location.origin + location.pathname).href : "";

  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.about(workbench.problems[problem][0], size)}</p>
      <label class={`flow across ${styles.exerciseField}`}>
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
      <div class={`flow ${shareStyles.linkBox}`}>
        <CopyField
          label={words.link}
          action={sharing.share.copy}
          value={url}
          look="primary"
          onCopy={(isCopied) => setReport(sharing.share[isCopied ? "copied" : "notCopied"])}
        />
      </div>
      <p class="aside" role="status">
        {count ? report : words.unfit(MOST_TO_BEAT)}
      </p>
    </Dialog>
  );
}
