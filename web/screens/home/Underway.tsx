import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { classes } from "../../core/classes";
import { familyOf } from "../../families";
import { nearDay } from "../../modes/daily/dates";
import { GamePicture } from "../../parts/GamePicture";
import type { Services } from "../../parts/services";
import { today } from "../../parts/today";
import type { OpenAddress } from "../../play/route";
import { PutAway } from "../../storage/putAway";
import { type Listed, peekSave } from "../../storage/underway";
import { text } from "../../text";
import { home, seriesWords } from "../../text/around";
import { Button } from "../../ui/Button";
import { useAwaited } from "../../ui/hooks";
import styles from "./underway.module.css";
import { describe, unfinishedGames } from "./unfinished";

const DRAWN_AT_FIRST = 12;
const FITS_IN_A_ROW = 3;

// Kept for the way back from a game.
const isSpread = signal(false);

function toggleSpread() {
  isSpread.value = !isSpread.value;
}

interface CardProps {
  game: Listed;
  isAway: boolean;
  services: Services;
  openAddress: OpenAddress;
  toggle(): void;
}

function GameCard({ game, isAway, services: { store }, openAddress, toggle }: CardProps) {
  const save = useMemo(() => peekSave(store, game), [game.changed]);
  const known = useAwaited(async () => save && describe(save, openAddress), [save]);
  if (!save) return null;
  if (!known) return <div class={`card ${styles.gameCard}`} />;
  const { title, series, day, start, level, place } = known;
  const size = start && familyOf(start.puzzle).words.size(start.puzzle);
  const when = [place, level && text.gallery.levels[level], nearDay(day)]
    .filter(Boolean)
    .join(" · ");
  return (
    <div class={classes("card", styles.gameCard, isAway && styles.away)}>
      <a href={game.address}>
        <div class={styles.gamePicture}>{start && <GamePicture start={start} save={save} />}</div>
        <h3>{title}</h3>
        <p>{[series && seriesWords[series].name, size].filter(Boolean).join(" · ")}</p>
        <p aria-live="polite">{isAway ? home.isAway : when}</p>
      </a>
      {/* One button for both, so that it keeps the focus, and a second tap harms no other game. */}
      <Button
        label={isAway ? text.own.restore : home.putAway(title)}
        icon={isAway ? "undo" : "close"}
        look="bare"
        run={toggle}
      />
    </div>
  );
}

/** The way back into unfinished games. For generated and linked ones it is the only way. */
export function Underway({ services, openAddress }: Pick<CardProps, "services" | "openAddress">) {
  const putAway = useMemo(() => new PutAway(services.store), [services]);
  const games = unfinishedGames(services, today.value);
  const away = putAway.among(games);
  // A game that is put away keeps its place until the next visit.
  const [inSight, setInSight] = useState<string[]>([]);
  const hidden = away.filter(({ key }) => !inSight.includes(key));
  const shown = games.filter((game) => !hidden.includes(game));
  const drawn = isSpread.value ? shown : shown.slice(0, DRAWN_AT_FIRST);

  function toggle(game: Listed) {
    putAway.set(game, !away.includes(game));
    setInSight([...inSight, game.key]);
  }

  if (games.length === 0) return null;
  return (
    <section class={styles.underway}>
      <div class={`flow across ${styles.underwayHead}`}>
        {shown.length > 0 && <h2>{text.storage.underway}</h2>}
        {hidden.length > 0 && (
          <Button
            label={home.showAway(hidden.length)}
            run={() => setInSight(games.map(({ key }) => key))}
          />
        )}
        {shown.length > FITS_IN_A_ROW && (
          <Button
            label={isSpread.value ? home.showFewer : home.showAll(shown.length)}
            run={toggleSpread}
          />
        )}
      </div>
      <div
        class={classes(styles.shelf, isSpread.value && styles.spread)}
        data-shelf={games[0].key}
        hidden={shown.length === 0}
      >
        {drawn.map((game) => (
          <GameCard
            key={game.key}
            game={game}
            isAway={away.includes(game)}
            services={services}
            openAddress={openAddress}
            toggle={() => toggle(game)}
          />
        ))}
        {drawn.length < shown.length && (
          <Button label={home.showAll(shown.length)} run={toggleSpread} />
        )}
      </div>
    </section>
  );
}
