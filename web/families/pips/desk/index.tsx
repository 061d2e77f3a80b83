import { useMemo } from "preact/hooks";
import { layOut } from "../../../board/layout";
import { Marks, mark, spokenAt } from "../../../board/Marks";
import { cellsPath } from "../../../board/outline";
import { SceneBody, SceneOverlay } from "../../../board/Scene";
import { extentOf, hasCell, isIn, rectangle } from "../../../core/cells";
import { Canvas } from "../../../desk/Canvas";
import type { Desk, DeskProps } from "../../../desk/desk";
import deskStyles from "../../../desk/desk.module.css";
import { RulesPanel } from "../../../desk/RulesPanel";
import limits from "../../../generated/limits.json";
import type { Cell, DominoMove, PipsPuzzle } from "../../../generated/messages";
import { GRIDS } from "../../../grids";
import { listFacts } from "../../../table/describe";
import { pips as played, text } from "../../../text";
import { editor, pipsEditor as words } from "../../../text/editor";
import { Button } from "../../../ui/Button";
import { art } from "../art";
import { stepped } from "../drafts";
import { boardOf, nameAt } from "../regions";
import { DominoButton } from "./DominoButton";
import { describeRule, factsOf } from "./describe";
import styles from "./desk.module.css";
import { ARROWS, ruleAt, STEPS, sizeOf } from "./edits";
import { Hand } from "./hand";
import { Keypad, useRuleEntry } from "./Keypad";
import type { Key } from "./typing";

// The two share their keypad and their edits, and so one download.
export { corrector } from "../corrector";

type Props = DeskProps<PipsPuzzle, DominoMove>;

// Most published boards fit, so the canvas seldom has to grow.
const LEAST_FRAME = [8, 10];

/** It keeps a free row and a free column after the board. */
function frameOf(puzzle: PipsPuzzle): number[] {
  const extent = extentOf([[0, 0], ...boardOf(puzzle)]);
  return LEAST_FRAME.map((least, axis) =>
    Math.min(limits.dominoSide, Math.max(least, extent[axis] + 1)),
  );
}

function Drawing({ edits, differing, trouble, proof, hand }: Props & { hand: Hand }) {
  const draft = edits.draft.value;
  const { puzzle, given, moves } = draft;
  const [rows, columns] = frameOf(puzzle);
  const canvas = useMemo(() => layOut(GRIDS.square, rectangle(rows, columns)), [rows, columns]);
  const blanks = useMemo(() => cellsPath(canvas, canvas.cells, 0.05, 0.12), [canvas]);
  const board = useMemo(() => ({ ...canvas, cells: boardOf(puzzle) }), [canvas, puzzle]);
  const differences = differing.at(0)?.flatMap(({ cells }) => cells) ?? [];
  const marks = [
    ...mark("hint", differences),
    ...(proof.length > 0 ? proof : mark("trouble", trouble)),
    ...mark("look", hand.cells.value),
  ];
  const describeCell = (cell: Cell) =>
    listFacts([
      text.spoken.cell(cell),
      ...factsOf(draft, cell),
      hasCell(hand.cells.value, cell) && words.chosen,
      hasCell(differences, cell) && editor.compare.differs,
      hasCell(trouble, cell) && editor.tiles.marked,
      ...spokenAt(proof, cell),
    ]);
  const scene = board.cells.length > 0 && { art, puzzle, layout: board, given, moves };
  return (
    <Canvas
      layout={canvas}
      label={text.play.board}
      describeCell={describeCell}
      startStroke={(first) => hand.startStroke(first)}
      press={(cell) => hand.press(cell)}
      above={scene && <SceneOverlay {...scene} />}
    >
      {() => (
        <g class={deskStyles.faintMoves}>
          <path class={styles.blanks} d={blanks} />
          {scene && (
            <SceneBody {...scene}>
              <Marks layout={canvas} marks={marks} />
            </SceneBody>
          )}
        </g>
      )}
    </Canvas>
  );
}

function Keys({ hand, dominoes }: { hand: Hand; dominoes: number[][] }) {
  const [{ length }, half] = [hand.cells.value, hand.half.value];
  const isDomino = hand.slot.value !== null;
  const entry = useRuleEntry(hand.target.value, hand.rule(), length);
  function press(key: Key) {
    if (key === "erase") hand.erase();
    else if (key === "noRule") hand.dropRule();
    else if (isDomino) hand.typeHalf(Number(key));
    else {
      const typed = entry.type(key);
      if (typed) hand.setRule(typed.text);
    }
  }
  function news(): string {
    if (!isDomino)
      return length > 0 ? listFacts([words.cells(length), describeRule(hand.rule())]) : "";
    return half === undefined ? played.size(dominoes.length) : words.otherHalf(half);
  }
  return (
    <>
      <Keypad
        shown={entry.shown}
        eraseLabel={words.keys.erase}
        takes={(key) => (isDomino ? key === "erase" || typeof key === "number" : length > 0)}
        press={press}
      />
      <p class="spoken" role="status">
        {news()}
      </p>
    </>
  );
}

function Dominoes({ hand, dominoes }: { hand: Hand; dominoes: number[][] }) {
  const [slot, half] = [hand.slot.value, hand.half.value];
  return (
    <fieldset class={styles.dominoes} aria-label={words.dominoes}>
      {[...dominoes, []].map((pips, index) => (
        <DominoButton
          key={pips.length > 0 ? index : "new"}
          pips={index === slot && half !== undefined ? [half] : pips}
          label={pips.length > 0 ? played.domino(pips) : words.addDomino}
          pressed={index === slot}
          run={() => hand.chooseDomino(index)}
        />
      ))}
    </fieldset>
  );
}

function View(props: Props) {
  const { edits } = props;
  const hand = useMemo(() => new Hand(edits), [edits]);
  const puzzle = edits.puzzle.value;
  const [board, frame] = [boardOf(puzzle), frameOf(puzzle)];
  const hasRoom = (step: Cell) =>
    board.length > 0 && board.every((cell) => isIn(frame, stepped(cell, step)));
  return (
    <>
      <Drawing {...props} hand={hand} />
      <div class={`stack ${deskStyles.workspace}`}>
        <Keys hand={hand} dominoes={puzzle.dominoes} />
        <Dominoes hand={hand} dominoes={puzzle.dominoes} />
        <RulesPanel edits={edits}>
          {STEPS.map((step, way) => (
            <Button
              key={way}
              label={text.tools.shift[way]}
              icon={ARROWS[way]}
              look="bare"
              disabled={!hasRoom(step)}
              run={() => hand.shift(step)}
            />
          ))}
        </RulesPanel>
      </div>
    </>
  );
}

function describeLack(puzzle: PipsPuzzle): string {
  const [cells, dominoes] = [boardOf(puzzle).length, puzzle.dominoes.length];
  if (cells === 0) return words.lacks.board;
  const counts = words.lacks.counts(cells, dominoes);
  if (cells === limits.dominoCells) return text.spoken.sentences([counts, words.lacks.full]);
  const isShort = cells % 2 === 0 && cells > 2 * dominoes;
  return text.spoken.sentences([counts, isShort ? words.lacks.dominoes : words.lacks.cells]);
}

export const desk: Desk<PipsPuzzle, DominoMove> = {
  View,
  blankLike: ({ kind }) => ({ kind, regions: [], rules: {}, dominoes: [] }),
  open: (puzzle) => ({ puzzle, frame: sizeOf(puzzle) }),
  describeLack,
  regionsOf: (puzzle) => ({
    changes: "rules",
    nameAt: (cell) => (ruleAt(puzzle, cell) ? nameAt(puzzle, cell) : undefined),
    describe: (cell) => listFacts(factsOf({ puzzle, given: [], moves: [] }, cell)),
  }),
};
