import { useMemo, useState } from "preact/hooks";
import { isPlayed, unplayed, withCrosses } from "../../core/position";
import { familyOf } from "../../families";
import { asShown } from "../../parts/asShown";
import { addCopy, keep } from "../../parts/keep";
import { editLink } from "../../parts/links";
import { SolverState } from "../../parts/SolverState";
import styles from "../../parts/share.module.css";
import type { PanelProps } from "../../play/mode";
import { text } from "../../text";
import { sharing } from "../../text/sharing";
import { Button } from "../../ui/Button";
import { goTo } from "../../ui/back";
import { Dialog } from "../../ui/Dialog";
import { Downloads } from "./Downloads";
import { LinkBox } from "./LinkBox";
import { Printer } from "./Printer";
import { PuzzLink } from "./PuzzLink";

const words = sharing.share;

export function Share({ round, onClose }: PanelProps) {
  const { game, services } = round;
  const { title, about, ownId, isBrought } = round.mode;
  const position = game.position.value;
  // A link has no pencil, and a guess must not arrive as a certainty.
  const { moves, crosses } = game.inked.value;
  // A won board would give the answer away.
  const [withMoves, setWithMoves] = useState(!game.solved.value);
  const [outcome, setOutcome] = useState("");
  const [bare, whole] = useMemo(() => {
    return [unplayed(position), withCrosses({ ...position, moves }, crosses)].map((each) =>
      asShown({ title, about, position: each }),
    );
  }, [position, game.inked.value]);
  const file = withMoves ? whole : bare;

  const { solver } = services;
  const shared = { solver, report: setOutcome };

  const fitsPuzzLink = familyOf(position.puzzle).fitsPuzzLink?.(position.puzzle, position.given);

  async function keepIt() {
    await keep(file, services);
    setOutcome(services.store.unsaved.value.size > 0 ? words.keptForNow : words.kept);
  }

  return (
    <Dialog title={text.share.title} onClose={onClose}>
      {isPlayed(whole.position) && (
        <label class="choice">
          <input
            type="checkbox"
            checked={withMoves}
            onChange={(event) => {
              setWithMoves(event.currentTarget.checked);
              setOutcome("");
            }}
          />
          <strong>{words.withMoves}</strong> <small>{words.withMovesAbout}</small>
        </label>
      )}
      <LinkBox file={file} report={setOutcome} />
      <h3>{words.download}</h3>
      <Downloads file={file} forms={["toml", "svg", "png"]} {...shared} />
      <h3>{words.more}</h3>
      <div class={`flow ${styles.shareButtons}`}>
        <Printer file={bare} onAnswer={round.noteAnswer} {...shared} />
        <Button
          label={ownId ? words.editOwn : words.edit}
          icon="pencil"
          once
          run={() => goTo(editLink(ownId ?? addCopy(file, services.own)))}
        />
        {isBrought && <Button label={words.keep} icon="star" run={keepIt} />}
        {fitsPuzzLink && <PuzzLink file={bare} {...shared} />}
      </div>
      <p class="aside outcome" role="status">
        {outcome}
      </p>
      {[words.writing, words.answering, words.puzzLink.writing].includes(outcome) &&
        solver.state.value !== "ready" && (
          <div class="toolbar">
            {solver.state.value === "failed" && <p>{text.solver.failed}</p>}
            <SolverState solver={solver} />
          </div>
        )}
    </Dialog>
  );
}
