import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pictures } from "../../text/pictures";
import styles from "./picture.module.css";

interface Props {
  source: HTMLCanvasElement | ImageData;
  photoRef?: RefObject<HTMLDivElement | null>;
  class?: string;
  /** Laid over the picture. */
  children?: ComponentChildren;
}

/** As large as there is room for. */
export function Photo({ source, photoRef, class: kind = styles.whole, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = source;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (source instanceof ImageData) context?.putImageData(source, 0, 0);
    else context?.drawImage(source, 0, 0);
  }, [source]);
  return (
    <div class={`${styles.pictureStage} ${kind}`}>
      <div class={styles.photo} ref={photoRef} style={{ "--aspect": width / height }}>
        <canvas ref={canvas} width={width} height={height} role="img" aria-label={pictures.title} />
        {children}
      </div>
    </div>
  );
}
