import { open as openCatalogue } from "../modes/catalogue";
import { Missing } from "../parts/Missing";
import type { Services } from "../parts/services";
import { isMode, type Open, type Opened } from "../play/route";

type Route = [pattern: RegExp, load: () => Promise<{ open: Open }>];

const loadHome = () => import("../screens/home");
const loadEndless = () => import("../modes/endless");

/** By what follows `#/`. The first that fits is taken. */
const ROUTES: Route[] = [
  [/^$/, loadHome],
  [/^(puzzles|lessons|make)$/, loadHome],
  [/^play\/([^/]+)$/, async () => ({ open: openCatalogue })],
  [/^daily(?:\/([a-z]+))?(?:\/(\d{4}-\d\d-\d\d)(?:\/(.*))?)?$/, () => import("../modes/daily")],
  [/^endless\/([^/]+)(?:\/([^/]*)(?:\/(.*))?)?$/, loadEndless],
  [
    /^generated\/(.+?\/[a-z]+\/\d+)(?:\/(.*))?$/,
    async () => ({ open: (await loadEndless()).openGenerated }),
  ],
  [/^path(?:\/([^/]+)(?:\/(.+))?)?$/, () => import("../modes/path")],
  [/^climb\/([^/]+)(?:\/(\d+))?$/, () => import("../modes/climb")],
  [/^picture$/, () => import("../screens/picture")],
  [/^(link|picture|own)(?:\/(.*))?$/, () => import("../modes/brought")],
  [/^paste$/, () => import("../screens/paste")],
  [/^booklet(?:\?(.*))?$/, () => import("../screens/booklet")],
  [/^edit(?:\/([^/]+))?$/, () => import("../screens/editor")],
  [/^learn(?:\/([^?]+))?(?:\?(.*))?$/, () => import("../screens/learn")],
  [/^guide(?:\/(.*))?$/, () => import("../screens/guide")],
  [/^stats$/, () => import("../screens/stats")],
];

const pathOf = (address: string) => address.replace(/^#\/?/, "");

export const routeOf = (address: string): Route | undefined =>
  ROUTES.find(([pattern]) => pattern.test(pathOf(address)));

/** A route's code didn't download. Vite, and some browsers, try again only after a reload. */
export class MissingCode extends Error {}

export async function openAddress(address: string, services: Services): Promise<Opened> {
  const route = routeOf(address);
  if (!route) return <Missing />;
  const [pattern, load] = route;
  const [, ...parts] = pattern.exec(pathOf(address)) ?? [];
  const { open } = await load().catch((error) => Promise.reject(new MissingCode(String(error))));
  const opened = await open(parts, services, (other) => openAddress(other, services));
  if (isMode(opened))
    await Promise.all([services.saves.recall(opened.saveName), opened.scorecard?.recall()]);
  return opened;
}
