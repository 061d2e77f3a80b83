import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Position, PositionSearch } from "../../generated/messages";
import type { Solver } from "../../solver/client";
import { learn } from "../../text/learn";
import { Select } from "../../ui/Select";
import { useSetting } from "./address";
import { Explorer } from "./Explorer";
import { canGoUnpruned } from "./searches";

type Test = keyof typeof learn.tests;
type Numbering = keyof typeof learn.numberings;

const NUMBERINGS: Numbering[] = ["rows", "columns"];

export interface PositionProps {
  position: Position;
  solver: Solver;
  /** Its settings are kept in the address. In a game, the address is the game's. */
  addressed?: boolean;
  /** Controls that choose the position. */
  children?: ComponentChildren;
}

/** The search from a position, with the switches that change its work. */
export function PositionExplorer({ position, solver, addressed, children }: PositionProps) {
  const tests: Test[] = ["textbook", "dead-ends"];
  if (canGoUnpruned(position.puzzle)) tests.push("none");
  const [test, setTest] = useSetting("test", tests, addressed);
  const [numbering, setNumbering] = useSetting("by", NUMBERINGS, addressed);
  const search = useMemo(
    (): PositionSearch => ({
      kind: "position",
      position,
      by_columns: numbering === "columns",
      detect_dead_ends: test === "dead-ends",
      no_pruning: test === "none",
    }),
    [position, test, numbering],
  );
  return (
    <Explorer search={search} solver={solver} addressed={addressed}>
      {children}
      <Select<Test>
        label={learn.test}
        value={test}
        options={tests}
        show={(option) => learn.tests[option]}
        choose={setTest}
      />
      <Select<Numbering>
        label={learn.numbering}
        value={numbering}
        options={NUMBERINGS}
        show={(option) => learn.numberings[option]}
        choose={setNumbering}
      />
    </Explorer>
  );
}
