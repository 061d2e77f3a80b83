import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { PANELS } from "../panels";
import { mayReload } from "../parts/leaving";
import { PASTE_LINK, PUZZLES_LINK } from "../parts/links";
import { Missing } from "../parts/Missing";
import styles from "../parts/missing.module.css";
import type { Services } from "../parts/services";
import type { Mode } from "../play/mode";
import { Play } from "../play/Play";
import { OfferedPanels } from "../play/panels";
import { isMode } from "../play/route";
import { text } from "../text";
import { Button } from "../ui/Button";
import { reopen, switchTo, visit } from "../ui/back";
import { Catcher } from "./Catcher";
import { Notices } from "./Notices";
import type { Release } from "./release";
import { MissingCode, openAddress, routeOf } from "./routes";

const UNNOTICED_MILLISECONDS = 700;

function Loading() {
  return (
    <main class={styles.missing}>
      <p role="status">{text.maker.loading}</p>
      <a class="button" href={PUZZLES_LINK}>
        {text.play.gallery}
      </a>
    </main>
  );
}

/** Coming back online tries again too. */
function Unfetched({ retry }: { retry(): void }) {
  const { title, body, retry: label } = text.maker.unfetched;
  useEffect(() => {
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [retry]);
  return (
    <Missing title={title} body={body}>
      <Button label={label} icon="restart" look="primary" run={retry} />
    </Missing>
  );
}

/** What the address opens. A screen stays until another of its route is ready, and so keeps the focus. */
function useOpened(services: Services): Mode | VNode | null {
  const { address } = visit.value;
  const route = routeOf(address);
  const [last, setLast] = useState<{ route: unknown; opened: Mode | VNode } | null>(null);
  useLayoutEffect(() => {
    let isWanted = true;
    if (last?.route !== route) setLast(null);
    const show = (opened: Mode | VNode | string) => {
      if (!isWanted) return;
      clearTimeout(waiting);
      if (typeof opened === "string") switchTo(opened);
      else setLast({ route, opened });
    };
    const waiting = setTimeout(() => show(<Loading />), UNNOTICED_MILLISECONDS);
    openAddress(address, services).then(show, (error) => {
      console.warn(error);
      const reload = () => mayReload(services.store) && location.reload();
      show(<Unfetched retry={error instanceof MissingCode ? reload : reopen} />);
    });
    return () => {
      isWanted = false;
    };
  }, [visit.value]);
  return last && last.route === route ? last.opened : null;
}

export function App({ services, release }: { services: Services; release: Release }) {
  const opened = useOpened(services);
  return (
    <OfferedPanels.Provider value={PANELS}>
      <Notices store={services.store} release={release} />
      {opened && (isMode(opened) ? <Play mode={opened} services={services} /> : opened)}
      {visit.value.address !== PASTE_LINK && <Catcher services={services} />}
    </OfferedPanels.Provider>
  );
}
