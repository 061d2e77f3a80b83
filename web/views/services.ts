import { Diary } from "../game/daily";
import { type OpenWholeStore, OwnPuzzles } from "../game/ownPuzzles";
import { Progress } from "../game/progress";
import { Settings } from "../game/settings";
import { Solver } from "../solver/client";
import { Maker } from "../solver/maker";

/** All that outlives a screen. */
export function startServices(open: OpenWholeStore) {
  const solver = new Solver();
  return {
    solver,
    maker: new Maker(solver),
    progress: new Progress(open),
    settings: new Settings(open),
    diary: new Diary(open),
    own: new OwnPuzzles(open),
  };
}

export type Services = ReturnType<typeof startServices>;
