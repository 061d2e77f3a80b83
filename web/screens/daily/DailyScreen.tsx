import { useMemo, useRef } from "preact/hooks";
import type { Challenge } from "../../catalog/challenge";
import { type Daily, hasDawned, isBanked } from "../../catalog/daily";
import { text } from "../../text";
import { dailyChallenge } from "../challenge";
import { Missing } from "../Missing";
import { Loading, Unfetched } from "../packs";
import { Play } from "../play/Play";
import type { Services } from "../services";
import { useDailyBoard } from "./board";

interface Props {
  daily: Daily;
  services: Services;
}

function Playable({ daily, services }: Props) {
  const [board, retry] = useDailyBoard(daily, services.saves);
  // A saved game opens without its pack, and must not start again when that arrives.
  const opened = useRef<Challenge | null>(null);
  if (board) opened.current ??= dailyChallenge(daily, board.position, board.level);
  if (opened.current) return <Play challenge={opened.current} services={services} />;
  return board === null ? <Unfetched retry={retry} /> : <Loading />;
}

export function DailyScreen({ daily, services }: Props) {
  const refusal = useMemo(() => {
    if (services.saves.ofDaily(daily)) return null;
    if (!hasDawned(daily.day)) return text.daily.early;
    return isBanked(daily.day) ? null : text.missing;
  }, [daily]);
  return refusal ? <Missing {...refusal} /> : <Playable daily={daily} services={services} />;
}
