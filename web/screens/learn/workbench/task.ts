/** What the address asks a student to do. It never holds code. */
import type { ProgramSearch, StudentSearch, WorkedProgram } from "../../../generated/messages";
import exported from "../../../generated/programs.json";
import type { Settings } from "../../../panels/search/address";
import { assignmentOf, setIn } from "../assignment";

export const PROGRAMS = exported as WorkedProgram[];
export const MOST_TO_BEAT = 999_999;
const LESSON_SIZES = [4, 5, 6];

export interface Task {
  /** None in the lesson, where only the test is the student's. */
  program?: WorkedProgram;
  sizes: number[];
  size: number;
  toBeat?: number;
}

export function countIn(typed = ""): number | undefined {
  const count = /^\d+$/.test(typed) ? Number(typed) : 0;
  return count > 1 && count <= MOST_TO_BEAT ? count : undefined;
}

const sizeIn = ({ size }: Settings, sizes: number[]) => sizes.find((each) => `${each}` === size);

export const lessonTask = (settings: Settings): Task => ({
  sizes: LESSON_SIZES,
  size: sizeIn(settings, LESSON_SIZES) ?? LESSON_SIZES[0],
});

export function programTask(settings: Settings): Task & { program: WorkedProgram } {
  const program = PROGRAMS.find(({ name }) => name === settings.problem) ?? PROGRAMS[0];
  const { sizes } = program;
  const size = sizeIn(settings, sizes) ?? program.usual;
  const usual: number | undefined = program.to_beat[sizes.indexOf(size)];
  return { program, sizes, size, toBeat: usual && (countIn(settings.beat) ?? usual) };
}

function nameOf(settings: Settings): string {
  const { program, size } = programTask(settings);
  return `${program.name}-${size}`;
}

/** The settings of another problem or size. A teacher's count waits in `set` until it is back. */
export function turned(from: Settings, to: { problem: string; size?: string }): Settings {
  const set = setIn(from);
  const assigned = assignmentOf(set ?? "");
  const beat = (nameOf(assigned) === nameOf(to) && assigned.beat) || undefined;
  return { problem: to.problem, size: to.size, beat, set: beat ? undefined : set, step: undefined };
}

export const searchOf = ({ program, size }: Task, code: string): StudentSearch | ProgramSearch =>
  program
    ? { kind: "program", program: program.name, size, code }
    : { kind: "student", size, code };
