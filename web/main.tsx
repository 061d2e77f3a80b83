import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./views/App";
import { startServices } from "./views/services";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/gallery.css";
import "./styles/lesson-links.css";
import "./styles/play.css";
import "./styles/tray.css";
import "./styles/coach.css";
import "./styles/note.css";
import "./styles/challenges.css";
import "./styles/board.css";
import "./styles/marks.css";

const services = startServices(() => localStorage);
const { solver } = services;

effect(() => {
  document.documentElement.dataset.solver = solver.state.value;
});

render(<App services={services} />, document.getElementById("app") as HTMLElement);
void solver.boot();
