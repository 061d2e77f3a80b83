import { useEffect } from "preact/hooks";
import { loadPack } from "../../catalog/bank";
import { GAME_PREFIX } from "../../storage/saves";
import { path } from "../../text/path";
import { Icon } from "../../ui/Icon";
import type { Services } from "../services";
import { Cover } from "./Cover";
import { coverOf, linkTo, stopsOf } from "./outline";
import "./cards.css";

const [FIRST] = stopsOf("regions");

/** Fetches the board now, since the press would have to share the line with the solver. */
function fetchAhead(): void {
  Promise.all([
    import("./Level"),
    import("./Path"),
    import("./guide"),
    loadPack(`path-${FIRST.series}`),
  ])
    .then(([{ loadLevel }]) => loadLevel(FIRST))
    .catch(() => {});
}

/** For someone who has never made a move: the first board, one press away. */
export function Welcome({ services: { progress, store } }: { services: Services }) {
  const isNew = progress.solved.value.size + store.keys(GAME_PREFIX).length === 0;
  useEffect(() => void (isNew && fetchAhead()), []);
  if (!isNew) return null;
  return (
    <a class="card welcome" href={linkTo(FIRST)}>
      <div class="welcome-picture">
        <Cover code={coverOf("regions")} />
      </div>
      <div>
        <h2>{path.welcome.title}</h2>
        <p>{path.welcome.pitch}</p>
        <span class="button primary">
          <Icon name="play" /> {path.welcome.play}
        </span>
      </div>
    </a>
  );
}
