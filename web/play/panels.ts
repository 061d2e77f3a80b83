import { createContext } from "preact";
import type { Puzzle } from "../generated/messages";
import type { ButtonProps } from "../ui/Button";
import type { Panel, Round } from "./mode";

export interface PanelOffer extends Pick<ButtonProps, "label" | "icon"> {
  View: Panel;
  /** For one that not every puzzle has. */
  suits?(puzzle: Puzzle): boolean;
}

/** What opens over any game. Two of them have buttons outside the menu. */
export interface Panels {
  menu: PanelOffer[];
  share: PanelOffer;
  review: PanelOffer;
}

export const OfferedPanels = createContext<Panels>(null as never);

export const opener = (round: Round, { label, icon, View }: PanelOffer): ButtonProps => ({
  label,
  icon,
  run: () => round.open(View),
});
