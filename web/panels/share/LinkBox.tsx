import type { PuzzleFile } from "../../generated/messages";
import { CopyField } from "../../parts/CopyField";
import { packedLink, wholeAddress } from "../../parts/links";
import styles from "../../parts/share.module.css";
import { encodeLink } from "../../storage/links";
import { sharing } from "../../text/sharing";
import { Button } from "../../ui/Button";
import { send } from "../../ui/clipboard";
import { useAwaited } from "../../ui/hooks";
import { plainText } from "./plainText";

const words = sharing.share;

export function LinkBox({ file, report }: { file: PuzzleFile; report(outcome: string): void }) {
  // Made before the press, since Safari allows copying only straight after one.
  const path = useAwaited(() => encodeLink(file), [file]);
  if (path === null) return <p class="aside">{words.noLink}</p>;
  const url = path ? wholeAddress(packedLink(path)) : "";

  const onCopy = (isCopied: boolean) => report(isCopied ? words.copied : words.notCopied);

  return (
    <div class={`flow ${styles.linkBox}`}>
      <CopyField label={words.link} action={words.copy} value={url} look="primary" onCopy={onCopy}>
        {(copy) =>
          "share" in navigator && (
            <Button
              label={words.send}
              icon="share"
              disabled={!url}
              run={() => send({ title: plainText(file.title), url }, copy)}
            />
          )
        }
      </CopyField>
    </div>
  );
}
