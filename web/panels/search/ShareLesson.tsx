import { useState } from "preact/hooks";
import { CopyField } from "../../parts/CopyField";
import styles from "../../parts/share.module.css";
import { text } from "../../text";
import { learn } from "../../text/learn";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { LiveText } from "../../ui/LiveText";
import { isEmbedded, linkWith, settings } from "./address";
import { frameHtml } from "./frameHtml";

const words = learn.share;

interface Props {
  step?: string;
  /** The race has no tree, and no steps. */
  saveTree?(): void;
  /** The search is of a student's code, which no link carries. */
  hasCode?: boolean;
  onOpen?(): void;
}

function Offers({ step, saveTree, hasCode }: Props) {
  const [outcome, report] = useState("");
  const url = (embed?: string) =>
    new URL(linkWith({ ...settings.value, step, embed, set: undefined }), location.href).href;
  const copyBox = (title: string, action: string, value: string) => (
    <>
      <h3>{title}</h3>
      <div class={`flow ${styles.shareButtons} ${styles.linkBox}`}>
        <CopyField
          label={title}
          action={action}
          value={value}
          onCopy={(isCopied) => report(isCopied ? words.copied(title) : words.notCopied)}
        />
      </div>
    </>
  );
  return (
    <>
      {hasCode && <p class="aside">{words.noCode}</p>}
      {copyBox(saveTree ? words.linkToStep : words.link, words.copyLink, url())}
      {copyBox(words.frame, words.copyFrame, frameHtml(url("1"), document.title))}
      {saveTree && (
        <>
          <h3>{words.slides}</h3>
          <div class={`flow ${styles.shareButtons}`}>
            <Button label={words.tree} icon="picture" run={saveTree} />
          </div>
        </>
      )}
      <LiveText class="outcome aside">{outcome}</LiveText>
    </>
  );
}

/** The Share button of a lesson, with its dialog. */
export function ShareLesson(props: Props) {
  const [isOpen, setOpen] = useState(false);
  if (isEmbedded()) return null;
  function open() {
    props.onOpen?.();
    setOpen(true);
  }
  return (
    <>
      <Button label={text.share.title} icon="share" run={open} />
      {isOpen && (
        <Dialog title={text.share.title} onClose={() => setOpen(false)}>
          <Offers {...props} />
        </Dialog>
      )}
    </>
  );
}
