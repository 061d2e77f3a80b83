import { useLayoutEffect, useRef } from "preact/hooks";
import { review as words } from "../../text/around";
import { Icon } from "../../ui/Icon";
import styles from "./review.module.css";
import { duration, type Story, standing, techniqueOf, titleOf } from "./story";
import { isLost } from "./timeline";

interface Props {
  story: Story;
  at: number;
  turnTo(at: number): void;
}

const ARROW_KEYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** The whole game at a glance, where the screen has room for it. */
export function MoveList({ story, at, turnTo }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    row?.scrollIntoView({ block: "nearest" });
    if (list.current?.contains(document.activeElement)) row?.focus();
  }, [at]);

  function onKeyDown(event: KeyboardEvent) {
    const to = at + (ARROW_KEYS[event.key] ?? 0);
    if (to === at || !story.points[to]) return;
    event.preventDefault();
    turnTo(to);
  }

  return (
    <ol ref={list} class={styles.reviewMoves} aria-label={words.moves}>
      {story.points.map((point, index) => {
        const board = story.boards.at(index);
        const isMistake = story.mistakes.some((mistake) => mistake.at === index);
        return (
          <li key={index}>
            <button
              type="button"
              class={isLost(board?.verdict) ? styles.lost : undefined}
              aria-current={index === at}
              // One stop for Tab. The arrow keys step through the moves.
              tabIndex={index === at ? 0 : -1}
              onClick={() => turnTo(index)}
              onKeyDown={onKeyDown}
            >
              <b>{titleOf(point)}</b>
              <span>
                {isMistake && <Icon name="close" />}
                {isMistake ? words.mistake : (techniqueOf(board) ?? standing(board))}
              </span>
              <span>
                {index === story.slowest && <Icon name="clock" />}
                {point.took ? duration(point.took) : ""}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
