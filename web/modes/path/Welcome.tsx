import { useEffect } from "preact/hooks";
import { SERIES_NAMES } from "../../families";
import type { Services } from "../../parts/services";
import type { OpenAddress } from "../../play/route";
import { path } from "../../text/around";
import { Icon } from "../../ui/Icon";
import { Cover } from "./Cover";
import styles from "./cards.module.css";
import { linkTo, stopsOf } from "./outline";

const [FIRST] = stopsOf(SERIES_NAMES[0]);

/** For someone who has never made a move: the first board, one press away. */
export function Welcome({
  services: { progress, saves },
  openAddress,
}: {
  services: Services;
  openAddress: OpenAddress;
}) {
  const isNew = progress.solved.value.size + saves.names().length === 0;
  // It is fetched now, since the press would have to share the line with the solver.
  useEffect(() => void (isNew && openAddress(linkTo(FIRST)).catch(() => {})), []);
  if (!isNew) return null;
  return (
    <a class={`card ${styles.welcome}`} href={linkTo(FIRST)}>
      <div class={styles.welcomePicture}>
        <Cover series={FIRST.series} />
      </div>
      <div>
        <h2>{path.welcome.title}</h2>
        <p>{path.welcome.pitch}</p>
      </div>
      <span class="button primary">
        <Icon name="play" /> <span>{path.welcome.play}</span>
      </span>
    </a>
  );
}
