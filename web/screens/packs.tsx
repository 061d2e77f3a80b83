import { useEffect, useState } from "preact/hooks";
import { loadPack, type Pack } from "../catalog/bank";
import { text } from "../text";
import { Button } from "../ui/Button";
import { useAwaited, useTitle } from "../ui/hooks";
import { GALLERY_LINK } from "./route";

/** Undefined while it loads, and null if it can't be had. Coming back online retries too. */
export function usePack(name: string | null): [pack: Pack | null | undefined, retry: () => void] {
  const [tries, setTries] = useState(0);
  const pack = useAwaited(
    async () => (name === null ? null : loadPack(name).catch(() => null)),
    [name, tries],
  );
  const retry = () => setTries((count) => count + 1);
  useEffect(() => {
    if (pack !== null) return;
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [pack]);
  return [pack, retry];
}

const UNNOTICED_MS = 700;

/** The screen while a pack is on its way. It stays empty for a wait that nobody would notice. */
export function Loading() {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const waiting = setTimeout(() => setSlow(true), UNNOTICED_MS);
    return () => clearTimeout(waiting);
  }, []);
  return (
    <main class="missing">
      <p role="status">{isSlow && text.maker.loading}</p>
      {isSlow && (
        <a class="button" href={GALLERY_LINK}>
          {text.play.gallery}
        </a>
      )}
    </main>
  );
}

/** The screen for a pack that could not be fetched. */
export function Unfetched({ retry }: { retry(): void }) {
  const words = text.maker.unfetched;
  useTitle(text.pageTitle(words.title));
  return (
    <main class="missing">
      <h1>{words.title}</h1>
      <p role="alert">{words.body}</p>
      <Button label={words.retry} icon="restart" look="primary" run={retry} />
      <a class="button" href={GALLERY_LINK}>
        {text.play.gallery}
      </a>
    </main>
  );
}
