import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Layout, layoutOf } from "../../board/layout";
import { type Challenge, nextChallenge } from "../../game/catalog";
import { Game } from "../../game/game";
import { cellsOf } from "../../game/moves";
import type { Progress } from "../../game/progress";
import type { EdgesPuzzle, Puzzle, QueensPuzzle, TilesPuzzle } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import { Coach } from "../../solver/coach";
import { text } from "../../text";
import { describeRules, kindOf } from "../../text/describe";
import { captionsOf, titleOf } from "../challenge";
import { Button } from "../parts/Button";
import { useTitle } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { GALLERY_LINK } from "../route";
import { CubesTable } from "../tables/CubesTable";
import { FlatTable } from "../tables/FlatTable";
import { QueensTable } from "../tables/QueensTable";
import type { Advice, TableProps } from "../tables/table";
import { Actions } from "./Actions";
import { Announcer } from "./Announcer";
import { Confetti } from "./Confetti";
import { Help } from "./Help";
import { Note } from "./Note";
import { Picker } from "./Picker";
import { Solutions } from "./Solutions";
import { VerdictChip } from "./VerdictChip";

function adviceOf(coach: Coach): Advice {
  const { move = null, take_back = [] } = coach.hint.value?.answer ?? {};
  const trouble = coach.trouble.value;
  if (take_back.length > 0) {
    return { move, marks: take_back.map((back) => ({ kind: "take-back", cells: cellsOf(back) })) };
  }
  return { move, marks: trouble.length > 0 ? [{ kind: "trouble", cells: trouble }] : [] };
}

function Table({ game, ...shared }: TableProps<Puzzle>) {
  if (game.puzzle.kind === "queens") {
    return <QueensTable game={game as Game<QueensPuzzle>} {...shared} />;
  }
  if (kindOf(game.puzzle) === "cube") {
    return <CubesTable game={game as Game<TilesPuzzle>} {...shared} />;
  }
  return <FlatTable game={game as Game<TilesPuzzle | EdgesPuzzle>} {...shared} />;
}

/** On an upright screen, a wide board leaves the height that it can't use to the tray. */
function stageShare({ box, layerOrigins }: Layout): string {
  const tallness = layerOrigins.length > 0 ? 1 : box.height / box.width;
  return `${Math.min(5, Math.max(2.5, 5.5 * tallness))}fr`;
}

interface Props {
  challenge: Challenge;
  solver: Solver;
  progress: Progress;
}

export function Play({ challenge, solver, progress }: Props) {
  const { id, puzzle, given } = challenge;
  const game = useMemo(() => new Game(puzzle, given), [puzzle, given]);
  const coach = useMemo(() => new Coach(game, solver), [game, solver]);
  const layout = useMemo(() => layoutOf(puzzle), [puzzle]);
  const captions = useMemo(() => captionsOf(challenge), [challenge]);
  const [dialog, setDialog] = useState<"help" | "solutions" | null>(null);
  const solved = game.solved.value;
  const close = () => setDialog(null);

  useTitle(text.pageTitle(titleOf(challenge)));
  useLayoutEffect(() => coach.follow(), [coach]);
  useLayoutEffect(close, [id]);
  useEffect(() => {
    if (solved) progress.markSolved(id);
  }, [solved, id, progress]);

  return (
    <div class="play">
      <header>
        <a class="button bare" href={GALLERY_LINK} aria-label={text.play.gallery}>
          <Icon name="back" />
        </a>
        <h1>{titleOf(challenge)}</h1>
        <Picker challenge={challenge} />
        <Button
          label={text.solutions.title}
          icon="solutions"
          look="roomy"
          run={() => setDialog("solutions")}
        />
        <Button
          label={text.help.title}
          icon="question"
          look="roomy"
          run={() => setDialog("help")}
        />
      </header>
      <main
        key={id}
        class={`table for-${puzzle.kind}`}
        style={{ "--stage-share": stageShare(layout) }}
      >
        <VerdictChip game={game} coach={coach} solver={solver} />
        <Table game={game} layout={layout} advice={adviceOf(coach)} captions={captions} />
        <Note game={game} coach={coach} idle={solved ? challenge.about : describeRules(puzzle)} />
        <Actions
          game={game}
          coach={coach}
          next={solved ? nextChallenge(challenge, progress.solved.value) : null}
        />
        <Announcer game={game} />
        {solved && <Confetti />}
      </main>
      {dialog === "help" && <Help challenge={challenge} onClose={close} />}
      {dialog === "solutions" && (
        <Solutions
          challenge={challenge}
          position={game.position.value}
          solver={solver}
          onClose={close}
        />
      )}
    </div>
  );
}
