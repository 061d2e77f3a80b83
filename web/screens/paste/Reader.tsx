import { useEffect, useRef, useState } from "preact/hooks";
import limits from "../../generated/limits.json";
import type { Form } from "../../generated/messages";
import { Problem } from "../../parts/Problem";
import { deliver, type Pasted, textOrFile } from "../../parts/pasted";
import type { Services } from "../../parts/services";
import { linkIn } from "../../storage/links";
import { sharing } from "../../text/sharing";
import { Button } from "../../ui/Button";
import { goTo } from "../../ui/back";
import { FileButton } from "../../ui/FileButton";
import { useAwaited } from "../../ui/hooks";
import { useSettled } from "../../ui/settled";
import { Preview } from "./Preview";
import styles from "./paste.module.css";

const words = sharing.paste;

const TYPING_PAUSE_MILLISECONDS = 200;

const EXAMPLES: [Form, string][] = [
  ["regions", "AABBB\nAABCB\nADDCC\nDDECC\nDEEEC"],
  ["queens", ". Q . . . .\n. . . Q . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . ."],
  ["tiling", "LLLPP\nLTPPP\nTTTSS\n..SS."],
];

async function load(pasted: Pasted): Promise<{ text: string; problem?: string }> {
  const content = typeof pasted === "string" ? new Blob([pasted]) : pasted;
  if (content.size > limits.fileBytes) return { text: "", problem: words.tooLong };
  try {
    return { text: await content.text() };
  } catch {
    return { text: "", problem: words.unreadable };
  }
}

async function fromClipboard(): Promise<Pasted> {
  const { clipboard } = navigator;
  if (!clipboard.read) return clipboard.readText();
  const [item] = await clipboard.read();
  const part = (start: string) => {
    const type = item?.types.find((each) => each.startsWith(start));
    return type ? item.getType(type) : undefined;
  };
  const text = (await (await part("text/plain"))?.text()) ?? "";
  return textOrFile(text, await part("image/"));
}

export interface ReaderProps {
  pasted: Pasted;
  onPaste(pasted: Pasted): void;
  services: Services;
  onOpen?(): void;
}

/** The text, the ways to fill it in, and the puzzle that it holds. */
export function Reader({ pasted, onPaste, services, onOpen }: ReaderProps) {
  const [noClipboard, setNoClipboard] = useState(false);
  const settled = useSettled(pasted, TYPING_PAUSE_MILLISECONDS);
  const loaded = useAwaited(() => load(settled), [settled]);
  const [form, setForm] = useState<Form | null>(null);
  const [board, setBoard] = useState(1);
  const typed = useRef<string>(null);
  // A chosen form or board holds while the text is mended, but not for another text.
  useEffect(() => {
    if (pasted !== typed.current) {
      setForm(null);
      setBoard(1);
    }
    setNoClipboard(false);
  }, [pasted]);

  const shown =
    typeof pasted === "string" && pasted.length <= limits.fileBytes ? pasted : loaded?.text;
  const link = linkIn(loaded?.text ?? "");

  async function readClipboard() {
    try {
      await deliver(await fromClipboard(), onPaste);
    } catch {
      setNoClipboard(true);
    }
  }

  function open(address: string) {
    goTo(address);
    onOpen?.();
  }

  function result() {
    if (noClipboard) return <Problem>{words.noClipboard}</Problem>;
    if (loaded?.problem) return <Problem>{loaded.problem}</Problem>;
    if (link) {
      return (
        <div class={styles.previewNote}>
          <p>{words.linked}</p>
          <Button label={words.openLink} look="primary" run={() => open(link)} />
        </div>
      );
    }
    if (loaded?.text.trim()) {
      const choice = { form, choose: setForm, board, chooseBoard: setBoard };
      return <Preview source={loaded.text} {...choice} services={services} open={open} />;
    }
    if (pasted !== "" && !loaded) return null;
    return (
      <div class={styles.previewNote}>
        <p>{words.examples}</p>
        <div class="toolbar flow">
          {EXAMPLES.map(([name, example]) => (
            <Button key={name} label={words.forms[name]} run={() => onPaste(example)} />
          ))}
        </div>
      </div>
    );
  }

  return (
    <div class={styles.reader}>
      <div class={`stack ${styles.pasted}`}>
        <textarea
          aria-label={words.box}
          placeholder={words.placeholder}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocorrect="off"
          value={shown ?? ""}
          onInput={(event) => {
            typed.current = event.currentTarget.value;
            onPaste(typed.current);
          }}
        />
        <div class="toolbar">
          <Button label={words.fromClipboard} icon="copy" run={readClipboard} />
          <FileButton
            label={words.chooseFile}
            icon="file"
            take={(file) => deliver(file, onPaste)}
          />
        </div>
      </div>
      {/* Until the pause is over, its buttons would open the text before. */}
      <div class={`stack ${styles.preview}`} inert={settled !== pasted}>
        {result()}
      </div>
    </div>
  );
}
