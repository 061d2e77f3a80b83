import type { PanelProps } from "../../play/mode";
import { opener, type PanelOffer } from "../../play/panels";
import { text } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Menu } from "../../ui/Menu";

/** The one way to all that looks into a game without playing it. */
export function Analyse({ round, offers, onClose }: PanelProps & { offers: PanelOffer[] }) {
  const suited = offers.filter(({ suits }) => suits?.(round.game.puzzle) ?? true);
  return (
    <Dialog title={text.play.analyse} ignoresSecondTap onClose={onClose}>
      <Menu tools={suited.map((offer) => opener(round, offer))} />
    </Dialog>
  );
}
