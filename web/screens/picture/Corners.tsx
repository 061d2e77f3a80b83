import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dragByKey } from "../../board/keyboard";
import { range } from "../../core/lists";
import limits from "../../generated/limits.json";
import { distance, type Point, polygon } from "../../grids/points";
import { Problem } from "../../parts/Problem";
import { text } from "../../text";
import { pictures } from "../../text/pictures";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import type { Decoded } from "./decode";
import { Photo } from "./Photo";
import { clockwise, couldBeBoard, projection } from "./perspective";
import styles from "./picture.module.css";

const words = pictures.corners;

// In pixels of the screen. The style sheet has the loupe's width too.
const [STEP, LONG_STEP, LOUPE, LOUPE_GAP] = [2, 20, 104, 88];
const MAGNIFIED = 3;

/** Where the player says that the board is, and how many rows it has. */
export interface Pointing {
  corners: Point[];
  size?: number;
}

function middleSquare({ width, height }: ImageData): Point[] {
  const reach = 0.35 * Math.min(width, height);
  return polygon([width / 2, height / 2], 4, reach * Math.SQRT2, 225);
}

function gridPath(corners: Point[], size: number): string {
  const at = projection(corners);
  return range(size - 1)
    .map((line) => (line + 1) / size)
    .map((share) => `M${at(share, 0)}L${at(share, 1)}M${at(0, share)}L${at(1, share)}`)
    .join("");
}

interface LoupeProps {
  source: HTMLCanvasElement;
  at: Point;
  photo: RefObject<HTMLElement | null>;
}

/** Shows the spot under the finger: above it or, near the top of the screen, beside it. */
function Loupe({ source, at: [x, y], photo }: LoupeProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const [loupe, box] = [canvas.current, photo.current?.getBoundingClientRect()];
    if (!loupe || !box) return;
    const scale = box.width / source.width;
    const zoom = 2 * MAGNIFIED * scale;
    const context = loupe.getContext("2d");
    context?.resetTransform();
    context?.clearRect(0, 0, 2 * LOUPE, 2 * LOUPE);
    context?.setTransform(zoom, 0, 0, zoom, LOUPE - zoom * x, LOUPE - zoom * y);
    context?.drawImage(source, 0, 0);
    const [left, top] = [box.left + x * scale, box.top + y * scale];
    const isAbove = top > LOUPE_GAP + LOUPE / 2;
    const aside = isAbove ? 0 : left < innerWidth / 2 ? LOUPE_GAP : -LOUPE_GAP;
    Object.assign(loupe.parentElement?.style ?? {}, {
      left: `${Math.max(0, Math.min(innerWidth - LOUPE, left + aside - LOUPE / 2))}px`,
      top: `${Math.max(0, top - (isAbove ? LOUPE_GAP : 0) - LOUPE / 2)}px`,
    });
  }, [source, x, y]);
  return (
    <div class={styles.loupe}>
      <canvas ref={canvas} width={2 * LOUPE} height={2 * LOUPE} />
    </div>
  );
}

interface Props {
  picture: Decoded;
  first: Partial<Pointing>;
  problem?: string;
  read(pointing: Pointing): void;
  cancel(): void;
}

/** Lets the player drag four corners onto the board. */
export function Corners({ picture, first, problem, read, cancel }: Props) {
  const { width, height } = picture.pixels;
  const within = ([x, y]: Point): Point => [
    Math.max(0, Math.min(width, x)),
    Math.max(0, Math.min(height, y)),
  ];
  const [points, setPoints] = useState((first.corners ?? middleSquare(picture.pixels)).map(within));
  const [size, setSize] = useState(first.size ?? 0);
  const [moving, setMoving] = useState<number | null>(null);
  const photo = useRef<HTMLDivElement>(null);
  const grip = useRef<{ pointer: number; handle: number; screen: Point; point: Point } | null>(
    null,
  );
  const corners = clockwise(points);
  useLayoutEffect(() => photo.current?.querySelector("button")?.focus(), []);
  const isUsable = couldBeBoard(corners);

  function move(handle: number, [x, y]: Point, [right, down]: Point) {
    const scale = width / (photo.current?.clientWidth ?? width);
    setPoints((last) => last.with(handle, within([x + right * scale, y + down * scale])));
    setMoving(handle);
  }

  /** Round a small board the rings overlap, so the nearest is meant, and not the topmost. */
  function pickUp(pointer: number, screen: Point) {
    const box = photo.current?.getBoundingClientRect() as DOMRect;
    const scale = width / box.width;
    const at: Point = [(screen[0] - box.left) * scale, (screen[1] - box.top) * scale];
    const gaps = points.map((point) => distance(point, at));
    const handle = gaps.indexOf(Math.min(...gaps));
    grip.current = { pointer, handle, screen, point: points[handle] };
    setMoving(handle);
  }

  function drop() {
    grip.current = null;
    setMoving(null);
  }

  const drawHandle = (point: Point, handle: number) => (
    <button
      key={handle}
      type="button"
      class={styles.handle}
      style={{ left: `${(100 * point[0]) / width}%`, top: `${(100 * point[1]) / height}%` }}
      aria-label={words.handle(
        words.names[corners.indexOf(point)],
        Math.round((100 * point[0]) / width),
        Math.round((100 * point[1]) / height),
      )}
      onPointerDown={({ currentTarget, pointerId, clientX, clientY, isPrimary, button }) => {
        if (!isPrimary || button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        pickUp(pointerId, [clientX, clientY]);
      }}
      onPointerMove={({ pointerId, clientX, clientY }) => {
        if (grip.current?.pointer !== pointerId) return;
        const [x, y] = grip.current.screen;
        move(grip.current.handle, grip.current.point, [clientX - x, clientY - y]);
      }}
      // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
      onTouchMove={(event) => event.cancelable && event.preventDefault()}
      onLostPointerCapture={({ pointerId }) => grip.current?.pointer === pointerId && drop()}
      onBlur={() => grip.current || setMoving(null)}
      onKeyDown={(event) => {
        const drag = dragByKey(event, event.shiftKey ? LONG_STEP : STEP);
        if (!drag) return;
        event.preventDefault();
        move(handle, point, drag);
      }}
    />
  );

  const frame = `M${corners.join("L")}Z`;
  return (
    <>
      <Photo source={picture.canvas} photoRef={photo}>
        <svg class="drawing" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <path fill="#0007" fill-rule="evenodd" d={`M0 0H${width}V${height}H0Z${frame}`} />
          {["halo", styles.framed].map((layer) => (
            <path key={layer} class={layer} d={frame} />
          ))}
          {isUsable && size > 0 && (
            <path class={`${styles.framed} ${styles.rows}`} d={gridPath(corners, size)} />
          )}
        </svg>
        {points.map(drawHandle)}
      </Photo>
      {moving !== null && <Loupe source={picture.canvas} at={points[moving]} photo={photo} />}
      <div class={`stack ${styles.picturePanel}`}>
        <div class={`stack ${styles.pictureWords}`}>
          {isUsable ? problem && <Problem>{problem}</Problem> : <Problem>{words.dented}</Problem>}
          <p>{words.how}</p>
        </div>
        <div class="toolbar">
          <Select<number>
            label={words.rows}
            value={size}
            options={[0, ...limits.picture.sizes]}
            show={(rows) => (rows ? text.play.sizeOption(rows) : words.anyRows)}
            choose={setSize}
          />
          <Button label={words.cancel} once run={cancel} />
        </div>
        <Button
          label={words.read}
          look="primary"
          disabled={!isUsable}
          once
          run={() => read({ corners, ...(size > 0 && { size }) })}
        />
      </div>
    </>
  );
}
