import { useLayoutEffect } from "preact/hooks";
import type { Progress } from "../../storage/progress";

/** What is solved, here or in another tab. */
export function useSolved(progress: Progress): ReadonlySet<string> {
  useLayoutEffect(() => {
    const catchUp = () => progress.catchUp();
    catchUp();
    addEventListener("storage", catchUp);
    return () => removeEventListener("storage", catchUp);
  }, [progress]);
  return progress.solved.value;
}
