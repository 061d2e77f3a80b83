import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TextbookSearch } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import { text } from "../../text";
import { learn } from "../../text/learn";
import { Button } from "../../ui/Button";
import { useSetting } from "./address";
import { Controls } from "./Controls";
import { Counters } from "./Counters";
import styles from "./explorer.module.css";
import frameStyles from "./frame.module.css";
import { lookOf } from "./NodeShape";
import { narratorOf } from "./narration";
import { Orders } from "./Orders";
import { Playback } from "./playback";
import { QuizControls } from "./QuizControls";
import { useQuiz } from "./quiz";
import { SearchBoard } from "./SearchBoard";
import { ShareLesson } from "./ShareLesson";
import { SolverNews } from "./SolverNews";
import { Source } from "./Source";
import { stepInAddress, stepSetting, useStepInAddress } from "./stepAddress";
import { TreeView } from "./TreeView";
import { growTree, type TreeNode } from "./tree";
import { downloadTree } from "./treeFile";

interface Props {
  search: TextbookSearch;
  solver: Solver;
  /** The step to open on, unless the address has one. */
  opening?: number;
  /** The step and the quiz are kept in the address, and so can be shared. */
  addressed?: boolean;
  /** Switches that change the search. */
  children?: ComponentChildren;
}

/** One search, seen as a board, a tree, its source and a sentence, all at the same step. */
export function Explorer({ search, solver, opening, addressed, children }: Props) {
  const playback = useMemo(
    () => new Playback(solver, search, (addressed && stepInAddress()) || opening),
    [solver, search],
  );
  const narrator = useMemo(() => narratorOf(search), [search]);
  const [at, held] = [playback.at.value, playback.held.value];
  const tree = useMemo(() => growTree(held, at), [held, at]);
  const [playing, setPlaying] = useState(false);
  const [picked, setPicked] = useState<TreeNode | null>(null);
  const [quizzing, setQuizzing] = useSetting("quiz", ["0", "1"], addressed, {});
  const quiz = useQuiz(quizzing === "1", playback, tree.current, narrator);
  const node = picked ?? tree.current;
  const step = picked ? picked.step : playback.step.value;
  const whole = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const drawing = useRef<SVGGElement>(null);
  const saveTree = () => downloadTree(drawing.current as SVGGElement, `search-tree-${at}.svg`);

  useLayoutEffect(() => playback.follow(), [playback]);
  useLayoutEffect(() => setPlaying(false), [playback]);
  useLayoutEffect(() => setPicked(null), [playback, at, quiz?.given]);
  useStepInAddress(addressed ? playback : null, playing);
  useEffect(() => {
    if (addressed && (quiz || stepInAddress() > 0)) reveal();
  }, []);

  /** In a small window, the lesson's text has pushed the tree down behind the controls. */
  function reveal() {
    // In a large window the stage has no box of its own.
    const box = stage.current?.offsetHeight ? stage.current : (whole.current as HTMLElement);
    if (box.getBoundingClientRect().bottom > innerHeight + 1) box.scrollIntoView({ block: "end" });
  }

  function control(plays: boolean) {
    reveal();
    setPlaying(plays);
  }

  function pick(chosen: TreeNode | null) {
    setPlaying(false);
    setPicked(chosen);
  }

  function toggleQuiz() {
    if (!quiz) control(false);
    setQuizzing(quiz ? "0" : "1");
  }

  /** What to say, and the tone to say it in. */
  function narrate(): [string, string?] {
    const { narration } = learn;
    const told = narrator.tell(node, step);
    const tone = step?.kind === "backtrack" ? undefined : lookOf(node);
    if (playback.error.value) return [learn.solver.error(playback.error.value)];
    if (picked && (!quiz?.sentence || picked.id !== tree.current.id)) return [told, tone];
    if (quiz?.sentence)
      return [quiz.sentence, quiz.given && (quiz.given.isRight ? "right" : "wrong")];
    if (playback.waiting.value && !playing) return [narration.searching];
    if (playback.restingAt.value === at) return [narration.resting];
    if (at === opening && !playing && !playback.finished.value) return [narration.paused(at)];
    if (!playback.finished.value || (step && !node.choice)) return [told, tone];
    const over = narration["code" in search ? "overForYou" : "over"](step?.solutions ?? 0);
    return [step?.kind === "prune" ? text.spoken.sentences([told, over]) : over];
  }

  const [sentence, tone] = narrate();
  return (
    <div
      ref={whole}
      class={`stack ${styles.explorer}`}
      data-search={"code" in search ? "beside-editor" : "alone"}
    >
      <div class={`flow across ${frameStyles.switches} ${styles.explorerSwitches}`}>
        {children}
        <div class={frameStyles.forClass}>
          <Button label={learn.quiz.title} icon="question" pressed={!!quiz} run={toggleQuiz} />
          {addressed ? (
            <ShareLesson
              step={stepSetting(playback)}
              hasCode={"code" in search}
              saveTree={saveTree}
              onOpen={() => setPlaying(false)}
            />
          ) : (
            <Button label={learn.share.tree} icon="picture" look="bare" run={saveTree} />
          )}
        </div>
      </div>
      <div ref={stage} class={styles.searchStage}>
        <SearchBoard search={search} node={node} step={step} rootPicture={held.root_picture} />
        <div class={`stack ${styles.explorerMain}`}>
          <TreeView {...{ playback, tree, picked, pick, quiz, drawing }} />
          <Orders playback={playback} node={tree.current} />
        </div>
        <div class={styles.dock}>
          <p
            class={`across ${styles.narration}`}
            data-tone={tone}
            role="status"
            aria-live={playing ? "off" : "polite"}
          >
            {solver.state.value === "ready" ? sentence : <SolverNews solver={solver} />}
          </p>
          <Counters playback={playback} />
          {quiz ? (
            <QuizControls quiz={quiz} onUse={reveal} />
          ) : (
            <Controls playback={playback} playing={playing} setPlaying={control} />
          )}
        </div>
      </div>
      <Source search={search} line={step?.line} />
    </div>
  );
}
