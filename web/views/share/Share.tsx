import { useMemo, useState } from "preact/hooks";
import type { Challenge } from "../../game/catalog";
import { isSolved } from "../../game/rules";
import type { Position, PuzzleFile } from "../../generated/messages";
import { text } from "../../text";
import { sharing } from "../../text/sharing";
import { titleOf } from "../challenge";
import { Button } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { editLink } from "../route";
import type { Services } from "../services";
import { LinkBox } from "./LinkBox";
import "../../styles/share.css";

const words = sharing.share;

interface Props {
  challenge: Challenge;
  position: Position;
  services: Services;
  onClose(): void;
}

export function Share({ challenge, position, services, onClose }: Props) {
  // A won board would give the answer away.
  const [withMoves, setWithMoves] = useState(
    !isSolved(position.puzzle, [...position.given, ...position.moves]),
  );
  const [outcome, setOutcome] = useState("");
  const [kept, setKept] = useState(false);
  const [bare, whole] = useMemo(() => {
    const named = { title: titleOf(challenge), about: challenge.about };
    return [{ ...position, moves: [] }, position].map(
      (each): PuzzleFile => ({ ...named, position: each }),
    );
  }, [challenge, position]);
  const file = withMoves ? whole : bare;

  function keep() {
    services.own.add(file);
    setKept(true);
    setOutcome(words.kept);
  }

  return (
    <Dialog title={text.share.title} onClose={onClose}>
      {position.moves.length > 0 && (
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
      <h3>{words.more}</h3>
      <div class="share-buttons">
        <Button
          label={words.edit}
          icon="pencil"
          run={() => location.assign(editLink(services.own.add(bare)))}
        />
        {challenge.source === "link" && (
          <Button label={words.keep} icon="star" disabled={kept} run={keep} />
        )}
      </div>
      <p class="aside outcome" role="status">
        {outcome}
      </p>
    </Dialog>
  );
}
