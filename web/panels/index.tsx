/** What opens over any game. The large ones are downloaded when they are first opened. */
import { familyOf } from "../families";
import type { Panel } from "../play/mode";
import type { PanelOffer, Panels } from "../play/panels";
import { dialogs, text } from "../text";
import { Lazy } from "../ui/Lazy";
import { Analyse } from "./analyse/Analyse";
import { Help } from "./help/Help";
import { Settings } from "./settings/Settings";
import { Solutions } from "./solutions/Solutions";

function lazily(load: () => Promise<Panel>): Panel {
  const loadView = async () => ({ View: await load() });
  return (props) => <Lazy load={loadView}>{({ View }) => <View {...props} />}</Lazy>;
}

const review: PanelOffer = {
  label: text.play.review,
  caption: dialogs.analyse.review,
  icon: "chart",
  View: lazily(async () => (await import("./review/Review")).Review),
};

const loadSharing = () => import("./share");

const ANALYSES: PanelOffer[] = [
  {
    label: text.hints.explain,
    caption: dialogs.analyse.explain,
    icon: "steps",
    View: lazily(async () => (await import("./explain/Explain")).Explain),
  },
  review,
  {
    label: text.solutions.title,
    caption: dialogs.analyse.solutions,
    icon: "solutions",
    View: Solutions,
  },
  {
    label: text.learn.showSearch,
    caption: dialogs.analyse.search,
    icon: "tree",
    View: lazily(async () => (await import("./search/ShowSearch")).ShowSearch),
    suits: (puzzle) => !!familyOf(puzzle).search,
  },
  {
    label: dialogs.analyse.exactCover,
    caption: dialogs.analyse.forProgrammers,
    icon: "file",
    View: lazily(async () => (await loadSharing()).Dlx),
  },
];

export const PANELS: Panels = {
  review,
  menu: [
    {
      label: text.play.analyse,
      icon: "chart",
      View: (props) => <Analyse {...props} offers={ANALYSES} />,
    },
    {
      label: text.share.title,
      icon: "share",
      View: lazily(async () => (await loadSharing()).Share),
    },
    { label: text.assistance.title, icon: "sliders", View: Settings },
    { label: text.help.title, icon: "question", View: Help },
  ],
};
