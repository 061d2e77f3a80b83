import { Diary } from "../game/daily";
import { OwnPuzzles } from "../game/ownPuzzles";
import { Progress } from "../game/progress";
import { Saves } from "../game/saves";
import { Settings } from "../game/settings";
import type { Store } from "../game/storage";
import { Solver } from "../solver/client";
import { Maker } from "../solver/maker";
import { Release } from "./release";

/** All that outlives a screen. */
export function startServices(store: Store) {
  const solver = new Solver();
  return {
    solver,
    maker: new Maker(solver),
    progress: new Progress(store),
    settings: new Settings(store),
    diary: new Diary(store),
    own: new OwnPuzzles(store),
    saves: new Saves(store),
    store,
    release: new Release(),
  };
}

export type Services = ReturnType<typeof startServices>;
