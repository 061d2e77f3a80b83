import { followHistory } from "./ui/back";
import "./styles";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./screens/App";
import { followTheDate } from "./screens/daily/today";
import { askBeforeLeaving } from "./screens/leaving";
import { ignoreSecondTaps } from "./screens/secondTap";
import { startServices } from "./screens/services";
import { DAILY_KEY } from "./storage/dailyResults";
import { askToPersist } from "./storage/safekeeping";
import { Store } from "./storage/store";
import { language } from "./text/language";
import { lettersActive } from "./ui/shortcuts";

const services = startServices(new Store(() => localStorage));
const { solver, release, store } = services;

document.documentElement.lang = language;

effect(() => {
  document.documentElement.dataset.solver = solver.state.value;
  lettersActive.value = services.settings.get("letters");
});

followHistory();
// The offline copy waits for the solver, and so finds its files in the cache. Some browsers, and
// plain HTTP, have no service workers; the site works all the same.
void solver.boot().then(() => release.keepOffline().catch(console.warn));
render(<App services={services} />, document.getElementById("app") as HTMLElement);
askBeforeLeaving(store);
askToPersist(store, navigator.storage);
ignoreSecondTaps();
followTheDate();
addEventListener("storage", ({ key }) => key === DAILY_KEY && services.dailyResults.catchUp());
addEventListener("online", () => solver.state.value === "failed" && solver.boot());
