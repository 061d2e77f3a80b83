import { useState } from "preact/hooks";
import { bringPicture } from "../../parts/bring";
import type { Store } from "../../storage/store";
import { home, text } from "../../text";
import { Shelf } from "../../toys/Shelf";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import styles from "./stuck.module.css";

const words = text.own.stuck;

/** The way in for someone who has a screenshot, or a puzzle on the table. */
export function Stuck({ store }: { store: Store }) {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <section class={`flow across ${styles.stuck}`}>
      <div class={styles.stuckWords}>
        <h2>{words.title}</h2>
        <p>{words.about}</p>
      </div>
      <div class="toolbar">
        <FileButton
          label={words.choose}
          icon="picture"
          look="primary"
          accept="image/*"
          take={bringPicture}
        />
        <Button label={home.haveToy} icon="solutions" run={() => setChoosing(true)} />
      </div>
      {isChoosing && <Shelf store={store} onClose={() => setChoosing(false)} />}
    </section>
  );
}
