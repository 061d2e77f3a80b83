import { GAME_PREFIX } from "../../storage/saves";
import { path } from "../../text/path";
import { Icon } from "../../ui/Icon";
import type { Services } from "../services";
import { Cover } from "./Cover";
import { coverOf, linkTo, stopsOf } from "./outline";
import "./cards.css";

/** For someone who has never made a move: the first board, one press away. */
export function Welcome({ services: { progress, store } }: { services: Services }) {
  if (progress.solved.value.size > 0 || store.keys(GAME_PREFIX).length > 0) return null;
  return (
    <a class="card welcome" href={linkTo(stopsOf("regions")[0])}>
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
