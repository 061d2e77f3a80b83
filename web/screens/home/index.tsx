/** The home screen, and the pages behind its three doors. */
import type { Open } from "../../play/route";
import { Home } from "./Home";
import { Lessons } from "./Lessons";
import { Making } from "./Making";
import { MorePuzzles } from "./MorePuzzles";

export const open: Open = async ([page], services, openAddress) => {
  if (page === "puzzles") return <MorePuzzles services={services} />;
  if (page === "lessons") return <Lessons />;
  if (page === "make") return <Making services={services} />;
  await services.store.recallUnderway();
  return <Home services={services} openAddress={openAddress} />;
};
