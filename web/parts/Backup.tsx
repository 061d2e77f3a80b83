import { useState } from "preact/hooks";
import { MOST_BACKUP_BYTES, readBackup, writeBackup } from "../storage/backup";
import type { Store } from "../storage/store";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { FileButton } from "../ui/FileButton";
import { useAwaited } from "../ui/hooks";

const words = text.storage;

/** Plain HTTP has no storage manager. */
const isPersistent = async () => (await navigator.storage?.persisted().catch(() => false)) ?? false;

export function Backup({ store, onClose }: { store: Store; onClose(): void }) {
  const [outcome, setOutcome] = useState<keyof typeof words.outcomes | null>(null);
  const mayBeErased = useAwaited(isPersistent, []) === false;

  async function save() {
    if (outcome === "working") return;
    setOutcome("working");
    const { text: backup, isWhole } = await writeBackup(store);
    const name = `promising-${new Date().toISOString().slice(0, 10)}.json`;
    download(name, new Blob([backup], { type: "application/json" }));
    setOutcome(isWhole ? null : "partial");
  }

  async function bringIn(file: File) {
    if (file.size > MOST_BACKUP_BYTES) return setOutcome("large");
    setOutcome("working");
    const fault = await readBackup(store, await file.text().catch(() => ""));
    setOutcome(fault ?? (store.unsaved.value.size > 0 ? "heldForNow" : "brought"));
  }

  return (
    // The screens have read the storage already, and must start again from it.
    <Dialog
      title={words.backup}
      onClose={outcome === "brought" ? () => location.reload() : onClose}
    >
      <p>{words.about}</p>
      {mayBeErased && <p class="aside">{words.mayBeErased}</p>}
      <div class="toolbar wrapping">
        <Button label={words.export} icon="down" run={save} />
        <FileButton label={words.import} icon="up" take={bringIn} />
      </div>
      <p role="status">{outcome && words.outcomes[outcome]}</p>
    </Dialog>
  );
}
