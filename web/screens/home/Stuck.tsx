import { bringPicture } from "../../parts/bring";
import type { Store } from "../../storage/store";
import { text } from "../../text";
import { FileButton } from "../../ui/FileButton";
import { ShelfButton } from "./ShelfButton";
import styles from "./stuck.module.css";

const words = text.own.stuck;

/** The way in for someone who has a screenshot, or a puzzle on the table. */
export function Stuck({ store }: { store: Store }) {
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
        <ShelfButton store={store} />
      </div>
    </section>
  );
}
