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
