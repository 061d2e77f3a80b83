import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Challenge } from "../../catalog/challenge";
import { boardsOf } from "../../catalog/toys";
import { useAwaited } from "../../ui/hooks";
import type { Services } from "../services";
import type { startRound } from "./round";

/** The controls for a real toy, once they have loaded. Any tiling from outside may be one. */
export function useToy(
  challenge: Challenge,
  { game, coach }: ReturnType<typeof startRound>,
  services: Services,
) {
  const { card, puzzle, source, recipe } = challenge;
  const isToy = source ? puzzle.kind === "tiles" : !recipe && boardsOf(card).length > 0;
  const loaded = useAwaited(
    async () => (isToy ? import("../toys/toyPlay").catch(() => null) : null),
    [isToy],
  );
  const toy = useMemo(
    () => loaded?.toyPlay(challenge, game, services, () => coach.check()),
    [loaded, game],
  );
  useLayoutEffect(() => toy?.follow(), [toy]);
  return toy;
}
