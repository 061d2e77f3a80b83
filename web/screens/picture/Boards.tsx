import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sighting } from "../../generated/messages";
import { mean, type Point } from "../../grids/points";
import { pictures } from "../../text/pictures";
import { Button } from "../../ui/Button";
import { ignoreSecondTap } from "../../ui/secondTap";
import type { Decoded } from "./decode";
import { Photo } from "./Photo";
import styles from "./picture.module.css";

const words = pictures.boards;

interface Props {
  picture: Decoded;
  boards: Sighting[];
  choose(board: Sighting): void;
  /** For a board that was missed. */
  pointOut(): void;
  takesFocus: boolean;
}

/** Shows the boards of a page, for the player to choose one. */
export function Boards({ picture, boards, choose, pointOut, takesFocus }: Props) {
  const { width, height } = picture.pixels;
  const photo = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (takesFocus && photo.current?.querySelector("button")?.focus()), []);

  function drawButton(board: Sighting, at: number) {
    const corners = board.corners as Point[];
    const [x, y] = mean(corners);
    const side =
      Math.hypot(corners[0][0] - corners[2][0], corners[0][1] - corners[2][1]) / Math.SQRT2;
    const place = {
      left: `${(100 * x) / width}%`,
      top: `${(100 * y) / height}%`,
      width: `${(100 * side) / width}%`,
    };
    return (
      <button
        key={at}
        type="button"
        class={styles.boardChoice}
        style={place}
        aria-label={words.board(at + 1)}
        onClick={() => {
          ignoreSecondTap();
          choose(board);
        }}
      >
        <span>{at + 1}</span>
      </button>
    );
  }

  const frames = boards.map(({ corners }) => `M${corners.join("L")}Z`).join("");
  return (
    <>
      <Photo source={picture.canvas} photoRef={photo}>
        <svg class="drawing" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <path fill="#0005" fill-rule="evenodd" d={`M0 0H${width}V${height}H0Z${frames}`} />
          <path class={styles.framed} d={frames} />
        </svg>
        {boards.map(drawButton)}
      </Photo>
      <div class={`stack ${styles.picturePanel} ${styles.brief}`}>
        <div class={`stack ${styles.pictureWords}`}>
          <p role="status">{words.choose(boards.length)}</p>
        </div>
        <Button label={words.missed} icon="zoom" once run={pointOut} />
      </div>
    </>
  );
}
