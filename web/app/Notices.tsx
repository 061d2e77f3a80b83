import { useState } from "preact/hooks";
import { Backup } from "../parts/Backup";
import { hasUnsavedWork } from "../storage/safekeeping";
import type { Store } from "../storage/store";
import { text } from "../text";
import { Button, type ButtonProps } from "../ui/Button";
import styles from "./notices.module.css";
import type { Release } from "./release";

function Notice({ words, action }: { words: string; action: ButtonProps }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div class={`across ${styles.notice}`}>
      <p>{words}</p>
      <Button {...action} />
      <Button label={text.dismiss} icon="close" look="bare" run={() => setDismissed(true)} />
    </div>
  );
}

/** News that is not about the puzzle. It lies over the top of the screen, and moves nothing. */
export function Notices({ store, release }: { store: Store; release: Release }) {
  const [backingUp, setBackingUp] = useState(false);
  const backUp = { label: text.storage.backup, run: () => setBackingUp(true) };
  const isAtRisk = hasUnsavedWork(store);
  return (
    <>
      <div class={styles.notices} role="status">
        {release.isReady && (
          <Notice
            words={isAtRisk ? text.storage.updateLoses : text.update.ready}
            action={{ label: text.update.take, run: () => release.take() }}
          />
        )}
        {store.unsaved.value.size > 0 && <Notice words={text.storage.unsaved} action={backUp} />}
        {store.hasSetAside.value && <Notice words={text.storage.setAside} action={backUp} />}
      </div>
      {backingUp && <Backup store={store} onClose={() => setBackingUp(false)} />}
    </>
  );
}
