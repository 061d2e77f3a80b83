import { Diary } from "../game/daily";
import { OwnPuzzles } from "../game/ownPuzzles";
import { Progress } from "../game/progress";
import { Settings } from "../game/settings";
import type { OpenStore } from "../game/storage";
import { Solver } from "../solver/client";
import { Maker } from "../solver/maker";

/** All that outlives a screen. */
export function startServices(open: OpenStore) {
  const solver = new Solver();
  return {
    solver,
    maker: new Maker(solver),
    progress: new Progress(open),
    settings: new Settings(open),
    diary: new Diary(open),
    own: new OwnPuzzles(),
  };
}

export type Services = ReturnType<typeof startServices>;
