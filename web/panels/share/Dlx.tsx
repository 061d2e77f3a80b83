import { useState } from "preact/hooks";
import { asShown } from "../../parts/asShown";
import { solverDelay } from "../../parts/SolverState";
import type { PanelProps } from "../../play/mode";
import { dialogs } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Downloads } from "./Downloads";

/** For programmers: the position as an exact-cover problem. */
export function Dlx({ round: { mode, game, services }, onClose }: PanelProps) {
  const { solver } = services;
  const [outcome, setOutcome] = useState("");
  const file = asShown({ title: mode.title, about: mode.about, position: game.position.value });
  return (
    <Dialog title={dialogs.analyse.exactCover} onClose={onClose}>
      <p>{dialogs.analyse.dlx}</p>
      <Downloads file={file} forms={["dlx"]} solver={solver} report={setOutcome} />
      <p class="aside outcome" role="status">
        {solverDelay(solver) ?? outcome}
      </p>
    </Dialog>
  );
}
