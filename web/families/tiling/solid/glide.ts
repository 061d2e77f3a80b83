import { useLayoutEffect, useState } from "preact/hooks";

const GLIDE_MILLISECONDS = 650;

export const wantsStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The share of its way that something has yet to glide. It sets off whenever `key` is new. */
export function useGlide(key: string | undefined): number {
  const [left, setLeft] = useState(0);
  useLayoutEffect(() => {
    if (key === undefined || wantsStillness()) return setLeft(0);
    const start = performance.now();
    let frame = 0;
    function advance() {
      const time = Math.min(1, (performance.now() - start) / GLIDE_MILLISECONDS);
      setLeft((1 - time) ** 3);
      if (time < 1) frame = requestAnimationFrame(advance);
    }
    advance();
    return () => cancelAnimationFrame(frame);
  }, [key]);
  return left;
}
