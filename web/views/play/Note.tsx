import type { Game } from "../../game/game";
import type { Coach } from "../../solver/coach";
import { text } from "../../text";
import { describeHint, describeMove } from "../../text/describe";

interface Props {
  game: Game;
  coach: Coach;
  /** What to say when nothing else needs saying. */
  idle: string;
}

function HintText({ game, coach }: Omit<Props, "idle">) {
  const hint = coach.hint.value;
  if (hint?.error) return <p>{text.solver.refused(hint.error)}</p>;
  if (!hint?.answer) return <p>{text.hints.waiting}</p>;
  const { move, take_back = [] } = hint.answer;
  const [advice, prompt] = describeHint(hint.answer);
  const marked = (move ? [move] : take_back).map((each) => describeMove(game.puzzle, each));
  return (
    <>
      <p data-hint>
        {advice} <small>{prompt}</small>
      </p>
      <p class="spoken">{text.spoken.sentences(marked)}</p>
    </>
  );
}

/** The one place for messages. Its height is fixed, so that none of them shifts the board. */
export function Note({ game, coach, idle }: Props) {
  const refusal = game.refusal.value;
  const hinting = coach.hint.value !== null;
  return (
    <div class="note">
      <div role="status">
        {refusal && <p>{text.refusals[refusal]}</p>}
        {!refusal && hinting && <HintText game={game} coach={coach} />}
      </div>
      {!refusal && !hinting && <p class="idle">{idle}</p>}
    </div>
  );
}
