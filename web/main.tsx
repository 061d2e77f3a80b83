import { followHistory } from "./ui/back";
import "./styles";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App";
import { Release } from "./app/release";
import { askBeforeLeaving } from "./parts/leaving";
import { startServices } from "./parts/services";
import { followTheDate } from "./parts/today";
import { Archive } from "./storage/archive";
import { KINDS } from "./storage/kinds";
import { recover } from "./storage/recovery";
import { askToPersist } from "./storage/safekeeping";
import { Store } from "./storage/store";
import { wakeWhenShownAgain } from "./storage/waking";
import { language } from "./text/language";
import { followTaps } from "./ui/secondTap";
import { guardCompositions, lettersActive } from "./ui/shortcuts";

const services = startServices(new Store(KINDS, () => localStorage, new Archive("promising")));
const { solver, store } = services;
const release = new Release(store);

document.documentElement.lang = language;

effect(() => {
  document.documentElement.dataset.solver = solver.state.value;
  lettersActive.value = services.settings.get("letters");
});

followHistory();
guardCompositions();
// The offline copy waits for the solver, and so finds its files in the cache. Some browsers, and
// plain HTTP, have no service workers; the site works all the same.
void solver.boot().then(() => release.keepOffline().catch(console.warn));
render(
  <App services={services} release={release} />,
  document.getElementById("app") as HTMLElement,
);
askBeforeLeaving(store);
askToPersist(store, navigator.storage);
followTaps();
followTheDate();
addEventListener("storage", (event) => store.hear(event));
void recover(store).then(() => store.tidy());
wakeWhenShownAgain(store);
addEventListener("online", () => solver.state.value === "failed" && solver.boot());
