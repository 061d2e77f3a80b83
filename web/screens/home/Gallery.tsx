import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { GAME_PREFIX } from "../../storage/saves";
import { text } from "../../text";
import { Button } from "../../ui/Button";
import { useTitle } from "../../ui/hooks";
import { today } from "../daily/today";
import { LazyBackup } from "../Notices";
import { PathSection } from "../path/PathCard";
import { Welcome } from "../path/Welcome";
import type { Services } from "../services";
import { Collection } from "./Collection";
import { EndlessLinks } from "./EndlessLinks";
import { LanguageChoice } from "./LanguageChoice";
import { LessonLinks } from "./LessonLinks";
import { Making } from "./Making";
import { OwnCards } from "./OwnCards";
import { keepPlace } from "./place";
import { Stuck } from "./Stuck";
import { Today } from "./Today";
import { Underway } from "./Underway";
import "./home.css";
import "./underway.css";
import "./today.css";
import "./endless-links.css";
import "./collection.css";

/** Draws the screen again when another tab plays. */
function useOtherTabs(): void {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const catchUp = ({ key }: StorageEvent) =>
      key?.startsWith(GAME_PREFIX) && setChanges((count) => count + 1);
    addEventListener("storage", catchUp);
    return () => removeEventListener("storage", catchUp);
  }, []);
}

export function Gallery({ services }: { services: Services }) {
  const [backingUp, setBackingUp] = useState(false);
  useOtherTabs();
  useTitle(text.name);
  useLayoutEffect(keepPlace, []);
  return (
    <div class="gallery home">
      <header>
        <h1>
          <img src="icon.svg" alt="" width="34" height="34" />
          {text.name}
        </h1>
        <p>{text.gallery.tagline}</p>
      </header>
      <main>
        <Welcome services={services} />
        <Underway services={services} />
        <Today services={services} />
        <Stuck store={services.store} />
        <PathSection services={services} />
        <EndlessLinks store={services.store} />
        <Collection services={services} day={today.value} />
        <LessonLinks />
        <OwnCards services={services} />
        <Making maker={services.maker} />
      </main>
      <footer>
        <div class="toolbar">
          <LanguageChoice store={services.store} />
          <Button label={text.storage.backup} icon="file" run={() => setBackingUp(true)} />
        </div>
        {text.gallery.footer} <a href="NOTICES.txt">{text.gallery.notices}</a>
      </footer>
      {backingUp && <LazyBackup store={services.store} onClose={() => setBackingUp(false)} />}
    </div>
  );
}
