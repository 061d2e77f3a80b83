import { useState } from "preact/hooks";
import { PathSection } from "../../modes/path/PathCard";
import { Welcome } from "../../modes/path/Welcome";
import { Backup } from "../../parts/Backup";
import { aboutLink, GALLERY_LINK, STATS_LINK } from "../../parts/links";
import type { Services } from "../../parts/services";
import type { OpenAddress } from "../../play/route";
import { text } from "../../text";
import { path } from "../../text/around";
import { language } from "../../text/language";
import { Button } from "../../ui/Button";
import { useTitle } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Doors } from "./Doors";
import styles from "./home.module.css";
import { LanguageChoice } from "./LanguageChoice";
import { usePlace } from "./place";
import { Stuck } from "./Stuck";
import { Today } from "./Today";
import { Underway } from "./Underway";

export function Home({ services, openAddress }: { services: Services; openAddress: OpenAddress }) {
  const [backingUp, setBackingUp] = useState(false);
  useTitle(text.name);
  usePlace(GALLERY_LINK);
  return (
    <div class={styles.home}>
      <header class="flow">
        <h1>
          <img src="icon.svg" alt="" width="30" height="30" />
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
        <Doors services={services} />
      </main>
      <footer>
        <div class="toolbar flow">
          <a class="button" href={STATS_LINK}>
            <Icon name="chart" /> {path.stats}
          </a>
          <Button label={text.storage.backup} icon="file" run={() => setBackingUp(true)} />
          <LanguageChoice store={services.store} />
        </div>
        {text.gallery.footer} <a href={aboutLink(language)}>{text.gallery.about}</a>
        {" · "}
        <a href="NOTICES.txt">{text.gallery.notices}</a>
      </footer>
      {backingUp && <Backup store={services.store} onClose={() => setBackingUp(false)} />}
    </div>
  );
}
