import { SERIES } from "../../catalog/bank";
import { text } from "../../text";
import { Missing } from "../Missing";
import { PATH_LINK } from "../route";
import type { Services } from "../services";
import { Chapters } from "./Chapters";
import { Level } from "./Level";
import { findStop, seriesLink } from "./outline";

/** Any address under `#/path`. */
export function Path({ address, services }: { address: string; services: Services }) {
  const stop = findStop(address);
  if (stop) return <Level key={address} stop={stop} services={services} />;
  const series = SERIES.find((each) => address === PATH_LINK || address === seriesLink(each));
  return series ? <Chapters series={series} services={services} /> : <Missing {...text.missing} />;
}
