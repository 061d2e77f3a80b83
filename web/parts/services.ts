import { Solver } from "../solver/client";
import { Maker } from "../solver/maker";
import { DailyResults } from "../storage/dailyResults";
import { EndlessStock } from "../storage/endlessStock";
import { adoptOldGames } from "../storage/oldGames";
import { OwnPuzzles } from "../storage/ownPuzzles";
import { followColours } from "../storage/pieceColours";
import { Progress } from "../storage/progress";
import { Saves } from "../storage/saves";
import { Settings } from "../storage/settings";
import type { Store } from "../storage/store";
import { Times } from "../storage/times";

/** All that outlives a screen. */
export function startServices(store: Store) {
  adoptOldGames(store);
  followColours(store);
  const solver = new Solver();
  return {
    solver,
    maker: new Maker(solver),
    progress: new Progress(store),
    times: new Times(store),
    settings: new Settings(store),
    dailyResults: new DailyResults(store),
    stock: new EndlessStock(store),
    own: new OwnPuzzles(store),
    saves: new Saves(store),
    store,
  };
}

export type Services = ReturnType<typeof startServices>;
