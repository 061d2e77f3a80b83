import { useMemo, useState } from "preact/hooks";
import type { Challenge } from "../../catalog/challenge";
import { isPlayed, unplayed, withCrosses } from "../../core/position";
import { isWon } from "../../core/rules";
import { familyOf } from "../../families";
import type { Cell, Position } from "../../generated/messages";
import { text } from "../../text";
import { sharing } from "../../text/sharing";
import { Button } from "../../ui/Button";
import { goTo } from "../../ui/back";
import { Dialog } from "../../ui/Dialog";
import { titleOf, wordsOf } from "../challenge";
import { SolverState } from "../play/VerdictChip";
import { editLink } from "../route";
import type { Services } from "../services";
import { asShown } from "./asShown";
import { Downloads } from "./Downloads";
import { keep } from "./keep";
import { LinkBox } from "./LinkBox";
import { Printer } from "./Printer";
import { PuzzLink } from "./PuzzLink";
import "./share.css";

const words = sharing.share;

interface Props {
  challenge: Challenge;
  position: Position;
  crosses: Cell[];
  services: Services;
  /** An answer was printed. */
  onAnswer(): void;
  onClose(): void;
}

export function Share({ challenge, position, crosses, services, onAnswer, onClose }: Props) {
  // A won board would give the answer away.
  const [withMoves, setWithMoves] = useState(() => {
    const { puzzle, given, moves } = position;
    return !isWon(familyOf(puzzle).rules, puzzle, [...given, ...moves]);
  });
  const [outcome, setOutcome] = useState("");
  const [bare, whole] = useMemo(() => {
    const named = { title: titleOf(challenge), about: wordsOf(challenge).about };
    return [unplayed(position), withCrosses(position, crosses)].map((each) =>
      asShown({ ...named, position: each }),
    );
  }, [challenge, position, crosses]);
  const file = withMoves ? whole : bare;

  const { solver } = services;
  const shared = { solver, report: setOutcome };

  const ownId = challenge.source === "own" ? challenge.id.split("/")[1] : null;

  const fitsPuzzLink = familyOf(position.puzzle).fitsPuzzLink?.(position.puzzle, position.given);

  function keepIt() {
    keep(file, services);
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
      <Downloads file={file} {...shared} />
      <h3>{words.more}</h3>
      <div class="share-buttons">
        <Printer file={bare} onAnswer={onAnswer} {...shared} />
        <Button
          label={ownId ? words.editOwn : words.edit}
          icon="pencil"
          run={() => goTo(editLink(ownId ?? keep(file, services)))}
        />
        {challenge.source && !ownId && <Button label={words.keep} icon="star" run={keepIt} />}
        {fitsPuzzLink && <PuzzLink file={bare} solver={solver} report={setOutcome} />}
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
