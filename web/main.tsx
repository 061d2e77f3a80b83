import { effect } from "@preact/signals";
import { render } from "preact";
import { Progress } from "./game/progress";
import { Solver } from "./solver/client";
import { App } from "./views/App";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/gallery.css";
import "./styles/play.css";
import "./styles/tray.css";
import "./styles/coach.css";
import "./styles/board.css";
import "./styles/marks.css";

const solver = new Solver();
const progress = new Progress(() => localStorage);

effect(() => {
  document.documentElement.dataset.solver = solver.state.value;
});

render(<App solver={solver} progress={progress} />, document.getElementById("app") as HTMLElement);
void solver.boot();
