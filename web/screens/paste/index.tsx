import { signal } from "@preact/signals";
import { BackLink } from "../../parts/BackLink";
import { type Pasted, usePasted } from "../../parts/pasted";
import type { Services } from "../../parts/services";
import type { Open } from "../../play/route";
import { text } from "../../text";
import { sharing } from "../../text/sharing";
import { Dialog } from "../../ui/Dialog";
import { useTitle } from "../../ui/hooks";
import styles from "./paste.module.css";
import { Reader, type ReaderProps } from "./Reader";

const words = sharing.paste;

// It outlives the screen, so that Back returns to the text and a typo can be mended.
const lastPasted = signal<Pasted>("");

function setPasted(pasted: Pasted): void {
  lastPasted.value = pasted;
}

function PasteScreen({ services }: { services: Services }) {
  usePasted(setPasted);
  useTitle(text.pageTitle(words.title));
  return (
    <main class={styles.paste}>
      <header>
        <BackLink />
        <h1>{words.title}</h1>
      </header>
      <Reader pasted={lastPasted.value} onPaste={setPasted} services={services} />
    </main>
  );
}

export function PasteDialog({ onClose, ...reader }: ReaderProps & { onClose(): void }) {
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Reader {...reader} onOpen={onClose} />
    </Dialog>
  );
}

export const open: Open = (_, services) => <PasteScreen services={services} />;
