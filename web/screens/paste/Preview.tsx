import { useMemo, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { familyOf } from "../../families";
import type {
  Cover,
  Form,
  Level,
  Position,
  PuzzleFile,
  ReadRequest,
  StarsBasis,
} from "../../generated/messages";
import { Figure } from "../../parts/Figure";
import { keep } from "../../parts/keep";
import { editLink, ownLink, packedLink } from "../../parts/links";
import { Problem } from "../../parts/Problem";
import { SolverState, solverDelay } from "../../parts/SolverState";
import type { Services } from "../../parts/services";
import { titleOfFile } from "../../parts/titles";
import { isFinished } from "../../storage/drafts";
import { encodeLink } from "../../storage/links";
import { fitsOnPage, puzzleFileSchema } from "../../storage/puzzleFile";
import { text } from "../../text";
import { sharing } from "../../text/sharing";
import { Button } from "../../ui/Button";
import { useAwaited, useReply } from "../../ui/hooks";
import { Lazy } from "../../ui/Lazy";
import { LiveText } from "../../ui/LiveText";
import { Select } from "../../ui/Select";
import { BoardChoice, type Offered } from "./BoardChoice";
import { PieceStrip } from "./PieceStrip";
import styles from "./paste.module.css";
import { useLevel } from "./useLevel";

const words = sharing.paste;
const FORMS = Object.keys(words.forms) as Form[];
const MOST_OPTIONS_SHOWN = 500;

function CoverResult({ cover, done }: { cover: Cover; done: boolean }) {
  const { items, options, tally, solution } = cover;
  const unfound = done ? sharing.cover.timedOut : text.solutions.counting;
  const partial = tally.solutions === "0" ? unfound : sharing.cover.atLeast(tally.solutions);
  const unshown = (solution?.length ?? 0) - MOST_OPTIONS_SHOWN;
  return (
    <div class={styles.cover}>
      <LiveText class={styles.coverCount} aria-busy={!done}>
        {tally.complete ? sharing.cover.total(tally.solutions) : partial}
      </LiveText>
      <p class="aside">{sharing.cover.size(items, options)}</p>
      {solution && (
        <figure>
          <figcaption>{sharing.cover.first}</figcaption>
          <pre>{solution.slice(0, MOST_OPTIONS_SHOWN).join("\n") || sharing.cover.empty}</pre>
          {unshown > 0 && <p class="aside">{sharing.cover.more(unshown)}</p>}
        </figure>
      )}
    </div>
  );
}

function factsOf({ puzzle, given, moves }: Position, level?: Level): string[] {
  const placed = given.length + moves.length;
  const more = placed > 0 ? [words.placed(placed)] : [];
  const graded = level ? [words.level(text.gallery.levels[level])] : [];
  return [familyOf(puzzle).words.size(puzzle), ...more, ...graded];
}

interface Opener {
  services: Services;
  open(link: string): void;
}

function FileResult({ file, services, open }: Opener & { file: PuzzleFile }) {
  const { puzzle } = file.position;
  const pieces = familyOf(puzzle).pieces?.(puzzle);
  const title = titleOfFile(file);
  const level = useLevel(services.solver, file.position);
  const path = useAwaited(() => encodeLink(file), [file]);
  // One whose parts don't add up is kept as a draft.
  const linkTo = isFinished(puzzle) ? ownLink : editLink;
  const keepIt = async () => open(linkTo(await keep({ ...file, title }, services)));
  return (
    <>
      <div class={styles.previewPicture}>
        <Figure position={file.position} lettered />
      </div>
      {pieces && <PieceStrip pieces={pieces} />}
      <LiveText class={styles.previewFacts}>
        <strong>{title}</strong> <span>{text.spoken.facts(factsOf(file.position, level))}</span>
      </LiveText>
      <div class="toolbar">
        <Button label={words.keep} icon="star" run={keepIt} />
        <Button
          label={words.play}
          icon="play"
          look="primary"
          disabled={path === undefined}
          run={() => (path ? open(packedLink(path)) : keepIt())}
        />
      </div>
    </>
  );
}

/** A board whose text does not say its stars. The player may overrule the guess. */
function GuessedResult({
  file,
  basis,
  ...opener
}: Opener & { file: PuzzleFile; basis: StarsBasis }) {
  const [position, setPosition] = useState(file.position);
  const chosen = useMemo(() => ({ ...file, position }), [file, position]);
  const load = familyOf(position.puzzle).loadCorrector;
  return (
    <>
      <div class={`across ${styles.readAs}`}>
        <span aria-hidden="true">{words.stars}</span>
        {load && (
          <Lazy load={load}>
            {({ corrector: { Options } }) =>
              Options && <Options position={position} change={setPosition} />
            }
          </Lazy>
        )}
      </div>
      {position === file.position && (
        <p class={`aside ${styles.guess}`}>{words.starsGuessed[basis]}</p>
      )}
      <FileResult file={chosen} {...opener} />
    </>
  );
}

function refusalOf(file: PuzzleFile): string | null {
  if (!v.is(puzzleFileSchema, file)) return words.unshown;
  return fitsOnPage(file) ? null : words.tooLarge;
}

interface Props extends Opener {
  source: string;
  /** None: the solver tells it from the text. */
  form: Form | null;
  choose(form: Form): void;
  /** Which of several, from 1. */
  board: number;
  chooseBoard(board: number): void;
}

export function Preview({ source, form, choose, board, chooseBoard, ...opener }: Props) {
  const { solver } = opener.services;
  const request = useMemo<ReadRequest>(
    () => ({ type: "read", text: source, form, board }),
    [source, form, board],
  );
  const reply = useReply(solver, request);
  const { file, cover, problem = reply?.error, form: readAs = form } = reply?.answer ?? {};
  const choices = reply?.answer?.choices ?? [];
  const refusal = useMemo(() => file && refusalOf(file), [file]);
  const basis = reply?.answer?.stars_basis;
  // The choice of boards stays while the next one is read, and so keeps the focus.
  const offered = useRef<Offered>({});
  if (reply) offered.current = { boards: reply.answer?.boards, levels: reply.answer?.levels };
  const state = solver.state.value;
  return (
    <>
      <BoardChoice {...offered.current} board={board} choose={chooseBoard} />
      {readAs && (
        <div class={`across ${styles.readAs}`}>
          <span aria-hidden="true">{words.readAs}</span>
          <Select
            label={words.readAs}
            value={readAs}
            options={FORMS}
            show={(each) => words.forms[each]}
            choose={choose}
          />
        </div>
      )}
      {(!reply || (!reply.done && state === "failed")) && (
        <div class={styles.previewNote}>
          <p>{solverDelay(solver) ?? words.reading}</p>
          <SolverState solver={solver} />
        </div>
      )}
      {problem && <Problem>{words.problem(problem)}</Problem>}
      {choices.length > 0 && (
        <div class="toolbar flow">
          {choices.map((each) => (
            <Button
              key={each}
              label={words.readInstead(words.forms[each])}
              run={() => choose(each)}
            />
          ))}
        </div>
      )}
      {refusal && <Problem>{refusal}</Problem>}
      {file &&
        !refusal &&
        (basis ? (
          <GuessedResult file={file} basis={basis} {...opener} />
        ) : (
          <FileResult file={file} {...opener} />
        ))}
      {cover && <CoverResult cover={cover} done={reply?.done ?? false} />}
    </>
  );
}
