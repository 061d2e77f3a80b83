/** "What happens next?": leads from question to question, and judges the answers. */
import { useLayoutEffect, useState } from "preact/hooks";
import { text } from "../../text";
import { learn } from "../../text/learn";
import type { Narrator } from "./narration";
import type { Playback } from "./playback";
import { nextStop, type Question, questionAt } from "./questions";
import { lineage, type TreeNode } from "./tree";

const words = learn.quiz;
/** The nearest nodes above are on offer, each under a letter. */
const LETTERS = ["A", "B", "C"];

export interface Answer {
  label: string;
  /** In full, for those who can't see the letters in the tree. */
  name: string;
  isRight: boolean;
  node?: TreeNode;
}

interface Asked {
  prompt: string;
  answers: Answer[];
  /** Given the node that the search is at once the question is settled. */
  why(node: TreeNode): string[];
}

function ask(question: Question, node: TreeNode, narrator: Narrator): Asked {
  const plain = (label: string, isRight: boolean) => ({ label, name: label, isRight });
  if (question.kind === "prune") {
    const { isPruned } = question;
    return {
      prompt: text.spoken.sentences([narrator.tell(node, node.step), words.isPruned]),
      answers: [plain(words.pruned, isPruned), plain(words.passes, !isPruned)],
      why: (now) => [
        isPruned ? words.wasPruned : narrator.whyPassed(now),
        narrator.tell(now, now.step),
      ],
    };
  }
  const { from, to } = question;
  const path = lineage(node);
  const above = path.slice(0, from).reverse().slice(0, LETTERS.length);
  const target = to === null ? null : path[to];
  const answers: Answer[] = above.map((each, index) => ({
    label: LETTERS[index],
    name: `${LETTERS[index]}: ${narrator.name(each)}`,
    isRight: each === target,
    node: each,
  }));
  const none = from > LETTERS.length ? words.noneOfThese : words.nowhere;
  const spent = path[from];
  const news = spent.state === "solution" ? words.solved : words.spent(narrator.name(spent));
  return {
    prompt: text.spoken.sentences([news, words.whereTo]),
    answers: [...answers, plain(none, !answers.some(({ isRight }) => isRight))],
    why: () => [target ? words.wentTo(narrator.name(target)) : words.wentNowhere],
  };
}

export type Quiz = NonNullable<ReturnType<typeof useQuiz>>;

export function useQuiz(isOn: boolean, playback: Playback, node: TreeNode, narrator: Narrator) {
  const [answered, setAnswered] = useState<{ asked: Asked; given: Answer } | null>(null);
  const [score, setScore] = useState({ right: 0, of: 0 });
  const [held, at, total] = [playback.held.value, playback.at.value, playback.total.value];
  const waiting = playback.waiting.value;

  function clear() {
    setAnswered(null);
    setScore({ right: 0, of: 0 });
  }

  useLayoutEffect(clear, [playback, isOn]);
  useLayoutEffect(() => {
    if (isOn && playback.finished.value) playback.seek(0);
  }, [isOn]);
  useLayoutEffect(() => {
    if (!isOn || answered || waiting) return;
    const stop = nextStop(held, playback.at.value, total);
    if (stop !== undefined) playback.seek(stop);
  }, [isOn, answered, waiting, held, at, total]);

  if (!isOn) return null;
  const question = waiting ? undefined : questionAt(held, at, total);
  const asked = answered?.asked ?? (question && ask(question, node, narrator));
  const verdict = answered?.given.isRight ? words.right : words.wrong;
  return {
    score,
    answers: asked?.answers ?? [],
    given: answered?.given,
    sentence: answered
      ? text.spoken.sentences([verdict, ...answered.asked.why(node)].filter(Boolean))
      : asked?.prompt,
    give(given: Answer) {
      if (answered || !question || !asked) return;
      setAnswered({ asked, given });
      setScore({ right: score.right + Number(given.isRight), of: score.of + 1 });
      playback.seek(question.settledAt);
    },
    next: () => setAnswered(null),
    restart() {
      clear();
      playback.seek(0);
    },
  };
}
