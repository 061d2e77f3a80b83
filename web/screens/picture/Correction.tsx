import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, focusBoard } from "../../board/Board";
import { layOut } from "../../board/layout";
import { hasCell, rectangle, withCell } from "../../core/cells";
import type { Corrector } from "../../desk/corrector";
import type { Cell, Position, Sighting } from "../../generated/messages";
import { GRIDS } from "../../grids";
import type { Point } from "../../grids/points";
import { pictureLink } from "../../parts/links";
import { Problem } from "../../parts/Problem";
import type { Services } from "../../parts/services";
import { encodeLink } from "../../storage/links";
import { listFacts } from "../../table/describe";
import { text } from "../../text";
import { pictures } from "../../text/pictures";
import { Button } from "../../ui/Button";
import { ClosedByBack, goTo } from "../../ui/back";
import { useAwaited } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { ignoreSecondTap } from "../../ui/secondTap";
import { Count } from "./Count";
import type { Decoded } from "./decode";
import { replacesGame, startGame } from "./game";
import { Photo } from "./Photo";
import { colourOf, straightened } from "./perspective";
import styles from "./picture.module.css";

const STRAIGHT_PIXELS = 1000;

const ABOUT_SQUARES = { ...pictures, noSolution: pictures.counts.none };

/** A cell, or a piece of the tray. */
type Chosen = { cell: Cell; piece?: never } | { piece: number; cell?: never };

interface Props {
  picture: Decoded;
  sighting: Sighting;
  corrector: Corrector;
  services: Services;
  change(sighting: Sighting): void;
  /** The corners or the boards were on show, and took the focus with them. */
  wasAdjusting: boolean;
  adjust(): void;
  /** Where the picture has several boards. */
  chooseAnother?(): void;
}

/** Lays a reading over the straightened picture, for the player to correct and then play. */
export function Correction(props: Props) {
  const { picture, corrector, services, change, adjust, chooseAnother } = props;
  const { Overlay, Signs, Choices, Options, tray, words = ABOUT_SQUARES } = corrector;
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const [showsWhole, showWhole] = useState(false);
  // The grid stays as it is while a cell is chosen.
  const sighting = useMemo(
    () => (!chosen && corrector.prepared?.(props.sighting)) || props.sighting,
    [props.sighting, chosen],
  );
  const { position, doubtful, cure } = sighting;
  const doubts = doubtful.length + (sighting.doubtful_pieces?.length ?? 0);
  const corners = sighting.corners as Point[];
  const frame = corrector.frame(position.puzzle);
  const [rows, columns] = frame;
  const layout = useMemo(() => layOut(GRIDS.square, rectangle(rows, columns)), [rows, columns]);
  const straight = useMemo(() => {
    const rim = (layout.box.width - columns) / 2;
    const { data, width } = straightened(picture.pixels, corners, frame, STRAIGHT_PIXELS, rim);
    return new ImageData(data, width);
  }, [picture, layout, corners.flat().map(Math.round).join()]);

  const svg = useRef<SVGSVGElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const wasInTray = useRef(false);
  useLayoutEffect(() => {
    const first = (selector: string) => panel.current?.querySelector<HTMLElement>(selector);
    if (chosen) (first("[aria-pressed=true]") ?? first("button"))?.focus();
    else if (wasInTray.current) (first("[data-doubtful]") ?? first("fieldset button"))?.focus();
    wasInTray.current = chosen?.piece !== undefined;
  }, [chosen]);
  useLayoutEffect(() => void (props.wasAdjusting && focusBoard(svg.current)), []);

  const lack = corrector.lack(position.puzzle);
  const file = useMemo(
    () => (lack ? null : { title: "", about: "", position: corrector.settled(position) }),
    [position],
  );
  const path = useAwaited(async () => file && encodeLink(file), [file]);
  const replaces = useAwaited(async () => file && replacesGame(file, services.saves), [file]);

  function choose(next: Chosen) {
    change(sighting);
    setChosen(next);
  }

  function close() {
    setChosen(null);
    focusBoard(svg.current);
  }

  function correct(corrected: Sighting, staysOpen = false) {
    change({ ...corrected, cure: corrected.doubtful.length > rows ? cure : undefined });
    if (staysOpen) return;
    ignoreSecondTap();
    close();
  }

  const correctCell = (cell: Cell) => (corrected: Position, staysOpen?: boolean) =>
    correct(
      { ...sighting, position: corrected, doubtful: withCell(doubtful, cell, false) },
      staysOpen,
    );

  /** What the player has looked at and left as it is, is right. */
  function confirm({ cell, piece }: Chosen) {
    const others = sighting.doubtful_pieces?.filter((each) => each !== piece);
    if (cell) correctCell(cell)(position);
    else correct({ ...sighting, doubtful_pieces: others });
  }

  async function play() {
    if (!file || !path) return;
    await startGame(file, path, services.saves);
    goTo(pictureLink(path));
  }

  const describeCell = (cell: Cell) =>
    listFacts([
      text.spoken.cell(cell),
      ...corrector.describe(position, cell),
      hasCell(doubtful, cell) && pictures.doubtful,
    ]);

  const drawChoices = ({ cell, piece }: Chosen) => (
    <fieldset
      key={String(cell ?? piece)}
      class={`stack ${styles.pictureChoices}`}
      aria-label={cell ? pictures.correct(text.spoken.cell(cell)) : pictures.correctPiece}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      {cell ? (
        <Choices
          position={position}
          cell={cell}
          colour={colourOf(picture.pixels, corners, frame, cell)}
          change={correctCell(cell)}
        />
      ) : (
        tray && <tray.Choices sighting={sighting} piece={piece} change={correct} />
      )}
      <Button label={text.close} icon="check" look="bare" run={() => chosen && confirm(chosen)} />
    </fieldset>
  );

  return (
    <>
      {/* The pieces lie outside the board, so only the whole picture has them. */}
      {showsWhole || chosen?.piece !== undefined ? (
        <Photo key="whole" source={picture.canvas} />
      ) : (
        <Photo source={straight} class={styles.correction}>
          <Board
            layout={layout}
            svgRef={svg}
            label={text.play.board}
            describeCell={describeCell}
            onPress={(cell) => choose({ cell })}
            above={Signs && <Signs {...{ position, layout, doubtful }} />}
          >
            <Overlay {...{ position, layout, doubtful }} chosen={chosen?.cell ?? null} />
          </Board>
        </Photo>
      )}
      <div class={`stack ${styles.picturePanel}`} ref={panel}>
        {chosen ? (
          <ClosedByBack close={close}>{drawChoices(chosen)}</ClosedByBack>
        ) : (
          <>
            <div class={`stack ${styles.pictureWords}`}>
              {file ? (
                <Count
                  position={file.position}
                  solver={services.solver}
                  noSolution={words.noSolution}
                />
              ) : (
                lack && <Problem>{lack}</Problem>
              )}
              {!lack && doubts === 0 && <p class="aside">{words.how}</p>}
              {replaces && <p class="aside">{pictures.replaces}</p>}
            </div>
            {tray && (
              <tray.Pieces
                sighting={sighting}
                choose={(piece) => {
                  ignoreSecondTap();
                  choose({ piece });
                }}
              />
            )}
            {(Options || corrector.takesCorners) && (
              <div class="toolbar">
                {Options && (
                  <Options
                    position={position}
                    change={(next) => change({ ...sighting, position: next })}
                  />
                )}
                {corrector.takesCorners && (
                  <Button label={pictures.adjust} icon="zoom" once run={adjust} />
                )}
              </div>
            )}
            {doubts > 0 && (
              <p class={styles.pictureDoubts} role="alert">
                <Icon name="question" />{" "}
                <span>{cure ? pictures.cures[cure] : words.doubts(doubts)}</span>
              </p>
            )}
            <div class="toolbar">
              {chooseAnother && <Button label={pictures.boards.another} once run={chooseAnother} />}
              {tray && (
                <Button
                  label={pictures.whole}
                  icon="picture"
                  pressed={showsWhole}
                  run={() => showWhole(!showsWhole)}
                />
              )}
              <Button
                label={pictures.play}
                icon="play"
                look="primary"
                disabled={!path}
                run={play}
              />
            </div>
          </>
        )}
      </div>
    </>
  );
}
