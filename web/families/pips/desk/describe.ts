import { cellKey } from "../../../core/cells";
import type { Cell } from "../../../generated/messages";
import { pipsEditor as words } from "../../../text/editor";
import type { Laid } from "../drafts";
import { numbersOf } from "../regions";
import { isOnBoard, regionAt, ruleAt } from "./edits";

export function describeRule(rule: string): string {
  if (rule === "") return words.keys.noRule;
  if (rule === "=" || rule === "!=") return words.keys[rule];
  return words.sum(rule.replace(/\d/g, ""), Number(rule.replace(/\D/, "")));
}

export function factsOf({ puzzle, given, moves }: Laid, cell: Cell): (string | false)[] {
  if (!isOnBoard(puzzle, cell)) return [words.noCell];
  const [rule, number] = [ruleAt(puzzle, cell), numbersOf([...given, ...moves]).get(cellKey(cell))];
  return [
    rule !== "" && words.region(regionAt(puzzle, cell).length),
    describeRule(rule),
    number !== undefined && words.holds(number),
  ];
}
