/** What opens over any game. The large ones are downloaded when they are first opened. */
import { familyOf } from "../families";
import type { Panel } from "../play/mode";
import type { PanelOffer, Panels } from "../play/panels";
import { text } from "../text";
import { Lazy } from "../ui/Lazy";
import { Help } from "./help/Help";
import { Settings } from "./settings/Settings";
import { Solutions } from "./solutions/Solutions";

function lazily(load: () => Promise<Panel>): Panel {
  const loadView = async () => ({ View: await load() });
  return (props) => <Lazy load={loadView}>{({ View }) => <View {...props} />}</Lazy>;
}

const review: PanelOffer = {
  label: text.play.review,
  icon: "chart",
  View: lazily(async () => (await import("./review/Review")).Review),
};

export const PANELS: Panels = {
  review,
  share: {
    label: text.share.title,
    icon: "share",
    View: lazily(async () => (await import("./share/Share")).Share),
  },
  menu: [
    { label: text.assistance.title, icon: "sliders", View: Settings },
    {
      label: text.hints.explain,
      icon: "steps",
      View: lazily(async () => (await import("./explain/Explain")).Explain),
    },
    review,
    {
      label: text.learn.showSearch,
      icon: "tree",
      View: lazily(async () => (await import("./search/ShowSearch")).ShowSearch),
      suits: (puzzle) => !!familyOf(puzzle).search,
    },
    { label: text.solutions.title, icon: "solutions", View: Solutions },
    { label: text.help.title, icon: "question", View: Help },
  ],
};
