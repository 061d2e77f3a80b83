import { createContext } from "preact";
import type { Puzzle } from "../generated/messages";
import type { ButtonProps } from "../ui/Button";
import type { Panel, Round } from "./mode";

export interface PanelOffer extends Pick<ButtonProps, "label" | "caption" | "icon"> {
  View: Panel;
  /** For one that not every puzzle has. */
  suits?(puzzle: Puzzle): boolean;
}

/** What opens over any game. A win offers the review outside the menu. */
export interface Panels {
  menu: PanelOffer[];
  review: PanelOffer;
}

export const OfferedPanels = createContext<Panels>(null as never);

export const opener = (round: Round, { label, caption, icon, View }: PanelOffer): ButtonProps => ({
  label,
  caption,
  icon,
  run: () => round.open(View),
});
