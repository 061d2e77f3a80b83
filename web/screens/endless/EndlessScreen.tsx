import { useEffect, useMemo } from "preact/hooks";
import type { Series } from "../../catalog/bank";
import { choiceFor, type Endless } from "../../catalog/endless";
import type { Level } from "../../generated/messages";
import { EndlessStock } from "../../storage/endlessStock";
import { decodeLink } from "../../storage/links";
import { switchTo } from "../../ui/back";
import { useAwaited } from "../../ui/hooks";
import { Lazy } from "../../ui/Lazy";
import { Loading, Unfetched, usePack } from "../packs";
import { Play } from "../play/Play";
import { endlessLink, recipeLink } from "../route";
import type { Services } from "../services";
import { endlessChallenge } from "./challenge";
import { deal, restock } from "./deal";

interface Props {
  endless: Endless;
  stock: EndlessStock;
  services: Services;
}

/** Goes on to the address of a new puzzle. */
function Dealing({ endless, stock, services: { saves, maker } }: Props) {
  const [pack, retry] = usePack(`endless-${endless.series}`);
  const packed = useAwaited(
    async () => (pack ? deal(endless, pack, stock, saves) : undefined),
    [pack],
  );
  useEffect(() => {
    if (packed) switchTo(endlessLink(endless, packed));
    else if (packed === null) switchTo(recipeLink(maker.next(choiceFor(endless))));
  }, [packed]);
  return pack === null ? <Unfetched retry={retry} /> : <Loading />;
}

function Dealt({ endless, packed, stock, services }: Props & { packed: string }) {
  const opened = useAwaited(async () => {
    const file = await decodeLink(packed);
    return typeof file === "string" ? file : endlessChallenge(endless, file.position);
  }, [packed]);
  const [pack] = usePack(`endless-${endless.series}`);
  useEffect(() => (pack ? restock(endless, pack, stock, services.solver) : undefined), [pack]);
  if (!opened) return null;
  if (typeof opened !== "string") return <Play challenge={opened} services={services} />;
  return (
    <Lazy load={() => import("../share/Brought")}>
      {({ BrokenLink }) => <BrokenLink fault={opened} />}
    </Lazy>
  );
}

interface Address {
  series: Series;
  level?: Level;
  packed?: string;
}

export function EndlessScreen({
  series,
  level,
  packed,
  services,
}: Address & { services: Services }) {
  const stock = useMemo(() => new EndlessStock(services.store), [services]);
  const endless = { series, level: level ?? stock.levelOf(series) };
  const props = { endless, stock, services };
  const key = endlessLink(endless, packed);
  return packed ? <Dealt key={key} {...props} packed={packed} /> : <Dealing key={key} {...props} />;
}
