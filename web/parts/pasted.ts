import { useLayoutEffect } from "preact/hooks";
import { bringPicture, isPicture } from "./bring";

export type Pasted = Blob | string;

/** A picture goes to its own screen, and all else to `take`. */
export async function deliver(pasted: Pasted, take: (pasted: Pasted) => void): Promise<void> {
  if (typeof pasted !== "string" && (await isPicture(pasted))) bringPicture(pasted);
  else take(pasted);
}

const NAME_OR_ADDRESS =
  /^(?!.*#\/)((https?|file|blob):.*|.*\.(png|jpe?g|gif|webp|avif|heic|bmp))$/i;

/** A spreadsheet puts a picture on the clipboard too, so text comes first, unless it only names the picture. */
export const textOrFile = (text: string, file?: Blob): Pasted =>
  file && (!text.trim() || NAME_OR_ADDRESS.test(text.trim())) ? file : text;

const FIELDS = "input:not([type=checkbox]), textarea, [contenteditable]";

const isInField = (event: Event) =>
  event.composedPath().some((target) => target instanceof Element && target.matches(FIELDS));

/** Hears what is pasted or dropped outside text fields, and files that come anywhere. */
export function usePasted(take: (pasted: Pasted) => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    // A card or some words dragged within the page are no puzzle.
    let isInnerDrag = false;

    function isOurs(event: Event, data: DataTransfer | null): boolean {
      if (event.defaultPrevented) return false;
      if (event.type === "paste") return !isInField(event) || !data?.getData("text/plain");
      return !isInnerDrag && (data?.types.includes("Files") || !isInField(event));
    }

    for (const type of ["dragstart", "dragend"]) {
      addEventListener(
        type,
        () => {
          isInnerDrag = type === "dragstart";
        },
        options,
      );
    }

    function receive(event: Event, data: DataTransfer | null) {
      const [text, file] = [data?.getData("text/plain") ?? "", data?.files[0]];
      const pasted = event.type === "drop" ? (file ?? text) : textOrFile(text, file);
      if (!pasted || !isOurs(event, data)) return;
      event.preventDefault();
      void deliver(pasted, take);
    }

    addEventListener("paste", (event) => receive(event, event.clipboardData), options);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
    addEventListener(
      "dragover",
      (event) => isOurs(event, event.dataTransfer) && event.preventDefault(),
      options,
    );
    return () => listening.abort();
  }, [take]);
}
