import { cellKey } from "../../../core/cells";
import type { Cell } from "../../../generated/messages";
import { pips as played } from "../../../text";
import { pipsEditor as words } from "../../../text/editor";
import type { Laid } from "../drafts";
import { numbersOf, parseRule } from "../regions";
import { isOnBoard, regionAt, ruleAt } from "./edits";

export function describeRule(rule: string): string {
  if (rule === "") return played.noRule;
  const { test, target } = parseRule(rule);
  return played.demands[test](target);
}

export function factsOf({ puzzle, given, moves }: Laid, cell: Cell): (string | false)[] {
  if (!isOnBoard(puzzle, cell)) return [words.noCell];
  const [rule, number] = [ruleAt(puzzle, cell), numbersOf([...given, ...moves]).get(cellKey(cell))];
  return [
    rule !== "" && words.region(regionAt(puzzle, cell).length),
    describeRule(rule),
    number !== undefined && played.holds([number]),
  ];
}
