import { useState } from "preact/hooks";
import { changeSettings, settings } from "../../../panels/search/address";
import type { Solver } from "../../../solver/client";
import type { Store } from "../../../storage/store";
import { text } from "../../../text";
import { workbench as words } from "../../../text/workbench";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/Select";
import { Bench } from "./Bench";
import { SetExercise } from "./SetExercise";
import { lessonTask, PROGRAMS, programTask, type Task, turned } from "./task";
import styles from "./workbench.module.css";

interface Props {
  solver: Solver;
  store: Store;
}

const turnTo = (problem: string, size?: string) =>
  changeSettings(turned(settings.value, { problem, size }));

function SizeChoice({ task, choose }: { task: Task; choose(size: string): void }) {
  return (
    <Select
      label={text.play.size}
      value={task.size}
      options={task.sizes}
      show={task.program ? (size) => `n = ${size}` : text.play.queensTitle}
      choose={(size) => choose(`${size}`)}
    />
  );
}

/** The lesson in which only the queens' test is the student's. */
export function YourOwn(props: Props) {
  const task = lessonTask(settings.value);
  return (
    <Bench task={task} {...props}>
      <div class={`flow ${styles.taskChoice}`}>
        <SizeChoice task={task} choose={(size) => changeSettings({ size, step: undefined })} />
      </div>
    </Bench>
  );
}

export function Workbench(props: Props) {
  const task = programTask(settings.value);
  const { program, size, toBeat } = task;
  const [isSetting, setSetting] = useState(false);
  return (
    <Bench task={task} {...props}>
      <div class={`flow ${styles.taskChoice}`}>
        <Select
          label={words.problem}
          value={program.name}
          options={PROGRAMS.map(({ name }) => name)}
          show={(name) => words.problems[name][0]}
          choose={(problem) => turnTo(problem)}
        />
        <SizeChoice task={task} choose={(size) => turnTo(program.name, size)} />
        {toBeat && <Button label={words.set.title} icon="share" run={() => setSetting(true)} />}
      </div>
      <p class={styles.taskAbout}>
        {words.problems[program.name][1]} {toBeat && <b>{words.toBeat(toBeat)}</b>}
      </p>
      {isSetting && toBeat && (
        <SetExercise
          problem={program.name}
          size={size}
          toBeat={toBeat}
          onClose={() => setSetting(false)}
        />
      )}
    </Bench>
  );
}
