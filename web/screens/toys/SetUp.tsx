import type { Challenge } from "../../catalog/challenge";
import { boardsOf, CALENDARS } from "../../catalog/toys";
import { ROWS } from "../../catalog/variants";
import type { Cell, TilesPuzzle } from "../../generated/messages";
import type { Services } from "../services";
import { Blockers } from "./Blockers";
import { Editions } from "./Editions";
import { Rows } from "./Rows";
import "./toys.css";

interface Props {
  challenge: Challenge;
  services: Services;
  choose(blockers: Cell[]): void;
  onClose(): void;
}

export function SetUp({ challenge, services, choose, onClose }: Props) {
  const { card } = challenge;
  const puzzle = challenge.puzzle as TilesPuzzle;
  if (boardsOf(card) === CALENDARS)
    return <Editions store={services.store} current={card} onClose={onClose} />;
  if (card === ROWS) return <Rows puzzle={puzzle} solver={services.solver} onClose={onClose} />;
  return <Blockers puzzle={puzzle} choose={choose} onClose={onClose} />;
}
