import type { Services } from "../services";

export function Editor({ id, services }: { id: string | null; services: Services }) {
  return <h1>{id && services.own.find(id)?.title}</h1>;
}
