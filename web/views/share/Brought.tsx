import { useMemo } from "preact/hooks";
import { fitsOnPage } from "../../game/limits";
import { decodeLink } from "../../game/links";
import { sharing } from "../../text/sharing";
import { Missing } from "../Missing";
import { useAwaited } from "../parts/hooks";
import { Play } from "../play/Play";
import type { Services } from "../services";
import { fileChallenge } from "./fileChallenge";

export function Linked({ path, services }: { path: string; services: Services }) {
  const opened = useAwaited(async () => {
    const file = await decodeLink(path);
    return typeof file === "string" ? file : fileChallenge(file, "link", path);
  }, [path]);
  if (!opened) return null;
  if (typeof opened !== "string") return <Play challenge={opened} services={services} />;
  const [title, body] = sharing.faults[opened];
  return <Missing title={title} body={body} />;
}

export function Own({ id, services }: { id: string; services: Services }) {
  const challenge = useMemo(() => {
    const file = services.own.find(id);
    return file && fitsOnPage(file) ? fileChallenge(file, "own", `own/${id}`) : null;
  }, [id, services]);
  if (!challenge) return <Missing {...sharing.notKept} />;
  return <Play challenge={challenge} services={services} />;
}
