import { useRef } from "preact/hooks";
import { learn } from "../../text/learn";
import { Button, type ButtonProps } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import styles from "./controls.module.css";
import { useKeys } from "./keys";
import type { Quiz } from "./quiz";

const words = learn.quiz;

/** The answers and the way on each keep their place, so that a double tap does nothing twice. */
export function QuizControls({ quiz, onUse }: { quiz: Quiz; onUse(): void }) {
  const whole = useRef<HTMLDivElement>(null);
  const { answers, given, score } = quiz;
  const using = (action: () => void) => () => {
    onUse();
    action();
  };
  const restart: ButtonProps = {
    label: learn.controls.restart,
    icon: "restart",
    look: "bare",
    shortcut: "R",
    run: using(quiz.restart),
  };
  const next: ButtonProps = {
    label: words.next,
    icon: "right",
    look: "primary",
    shortcut: "ArrowRight",
    disabled: !given,
    run: using(quiz.next),
  };
  const keys = answers.map((answer, index) => ({
    shortcut: String(index + 1),
    run: using(() => quiz.give(answer)),
  }));
  useKeys(whole, [restart, next, ...keys]);
  return (
    <div ref={whole} class={`across ${styles.transport} ${styles.quiz}`}>
      <div class="toolbar">
        <Button {...restart} />
        <fieldset class={styles.answers} aria-label={words.answers}>
          {answers.map((answer, index) => (
            <button
              key={index}
              type="button"
              class="button"
              title={`${answer.name} (${keys[index].shortcut})`}
              aria-label={answer.name}
              aria-disabled={!!given}
              data-mark={
                given && (answer.isRight ? "right" : answer === given ? "wrong" : undefined)
              }
              onClick={keys[index].run}
            >
              {given && answer.isRight && <Icon name="check" />}
              <span>{answer.label}</span>
            </button>
          ))}
        </fieldset>
        <Button {...next} />
      </div>
      <p class={styles.score}>{score.of > 0 && words.score(score.right, score.of)}</p>
    </div>
  );
}
