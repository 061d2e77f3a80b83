import { useLayoutEffect, useState } from "preact/hooks";
import { brought } from "../parts/bring";
import { type Pasted, usePasted } from "../parts/pasted";
import type { Services } from "../parts/services";
import { visit } from "../ui/back";
import { Lazy } from "../ui/Lazy";

/** Previews what is pasted over the current screen, which stays mounted and keeps its game. */
export function Catcher({ services }: { services: Services }) {
  const [pasted, setPasted] = useState<Pasted | null>(null);
  usePasted(setPasted);
  useLayoutEffect(() => setPasted(null), [visit.value, brought.value?.id]);
  if (pasted === null) return null;
  return (
    <Lazy load={() => import("../screens/paste")}>
      {({ PasteDialog }) => (
        <PasteDialog
          pasted={pasted}
          onPaste={setPasted}
          services={services}
          onClose={() => setPasted(null)}
        />
      )}
    </Lazy>
  );
}
