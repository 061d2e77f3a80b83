import { useLayoutEffect, useState } from "preact/hooks";
import { PathSection } from "../../modes/path/PathCard";
import { Welcome } from "../../modes/path/Welcome";
import { Backup } from "../../parts/Backup";
import type { Services } from "../../parts/services";
import { today } from "../../parts/today";
import type { Open, OpenAddress } from "../../play/route";
import { text } from "../../text";
import { Button } from "../../ui/Button";
import { useTitle } from "../../ui/hooks";
import { Collection } from "./Collection";
import { EndlessLinks } from "./EndlessLinks";
import styles from "./home.module.css";
import { LanguageChoice } from "./LanguageChoice";
import { LessonLinks } from "./LessonLinks";
import { Making } from "./Making";
import { OwnCards } from "./OwnCards";
import { keepPlace } from "./place";
import { Stuck } from "./Stuck";
import { Today } from "./Today";
import { Underway } from "./Underway";

function Home({ services, openAddress }: { services: Services; openAddress: OpenAddress }) {
  const [backingUp, setBackingUp] = useState(false);
  useTitle(text.name);
  useLayoutEffect(keepPlace, []);
  return (
    <div class={styles.home}>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="34" height="34" />
          {text.name}
        </h1>
        <p>{text.gallery.tagline}</p>
      </header>
      <main>
        <Welcome services={services} openAddress={openAddress} />
        <Underway services={services} openAddress={openAddress} />
        <Today services={services} />
        <Stuck store={services.store} />
        <PathSection services={services} />
        <EndlessLinks stock={services.stock} />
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
      {backingUp && <Backup store={services.store} onClose={() => setBackingUp(false)} />}
    </div>
  );
}

export const open: Open = async (_, services, openAddress) => {
  await services.store.recallUnderway();
  return <Home services={services} openAddress={openAddress} />;
};
