import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LEVELS } from "../../catalog/recipes";
import type { Desk, Regions } from "../../desk/desk";
import deskStyles from "../../desk/desk.module.css";
import { familyOf } from "../../families";
import type { Cell, Puzzle } from "../../generated/messages";
import { SolverState, solverDelay } from "../../parts/SolverState";
import chipStyles from "../../play/chip.module.css";
import type { Solver } from "../../solver/client";
import { text } from "../../text";
import { editor } from "../../text/editor";
import { Button } from "../../ui/Button";
import { useClosedByBack } from "../../ui/back";
import { Icon, type IconName } from "../../ui/Icon";
import { LiveText } from "../../ui/LiveText";
import { Select } from "../../ui/Select";
import { KEYS, useShortcuts } from "../../ui/shortcuts";
import styles from "./editor.module.css";
import { MendBoard } from "./MendBoard";
import type { Mending } from "./mending";

const words = editor.mend;

interface Wording {
  tone?: "dead_end" | "failed";
  icon: IconName;
  headline: string;
  detail: (string | false)[];
}

function wording(mending: Mending, { changes }: Regions, solver: Solver): Wording {
  const [outcome, changed] = [mending.outcome.value, mending.changed.value];
  const idle = { icon: "target", headline: words.title } as const;
  const failed = { tone: "dead_end", icon: "close" } as const;
  switch (outcome.state) {
    case "idle":
      return { ...idle, detail: [words.how[changes], words.pin] };
    case "dropped":
      return { ...idle, detail: [words.dropped] };
    case "searching": {
      const state = solver.state.value;
      const headline = state === "ready" ? words.searching : text.solver[state];
      return { icon: "waiting", headline, detail: [words.how[changes]] };
    }
    case "mended":
      // Only its givens may have had to go.
      if (!changed?.length) return { ...idle, detail: [words.needless] };
      return { ...idle, detail: [words.changed[changes](changed.length), words.marked] };
    case "needless":
      return { icon: "check", headline: words.needless, detail: [words.chooseLevel] };
    case "nothing": {
      const { pins, level, again } = words.advice;
      const detail = [mending.pinned.value.length > 0 && pins, !!mending.level.value && level];
      const headline = changed ? words.noOther : words.nothing;
      return { ...failed, headline, detail: detail.some(Boolean) ? detail : [again] };
    }
    case "hopeless":
      return { ...failed, headline: words.hopeless, detail: [words.causes[outcome.obstacle]] };
    case "refused":
      return { ...failed, headline: words.hopeless, detail: [text.solver.refused(outcome.cause)] };
  }
}

interface ChipProps extends Wording {
  mending: Mending;
  solver: Solver;
}

function MendChip({ tone, icon, headline, mending, solver }: ChipProps) {
  const [outcome, { length }] = [mending.outcome.value, mending.pinned.value];
  return (
    <div class={`outlined slim across ${chipStyles.chip}`} data-tone={tone}>
      <span class={chipStyles.chipIcon}>
        <Icon name={icon} />
      </span>
      <LiveText>
        <strong>{headline}</strong> {length > 0 && <small>{words.pins(length)}</small>}
      </LiveText>
      {outcome.state === "searching" && !solverDelay(solver) && (
        <progress aria-label={words.searching} value={outcome.progress} />
      )}
      <SolverState solver={solver} />
    </div>
  );
}

interface Props {
  mending: Mending;
  desk: Desk;
  /** The draft's. */
  puzzle: Puzzle;
  solver: Solver;
  /** The chip that tells of the draft, which is shown once that is a mend. */
  findings: ComponentChildren;
  addGivens?(): void;
  close(): void;
}

/** Takes the place of a family's desk while a draft is being mended. */
export function MendDesk({ mending, desk, puzzle, solver, findings, addGivens, close }: Props) {
  useLayoutEffect(() => mending.follow(), [mending]);
  useClosedByBack(close);
  useShortcuts([{ shortcut: KEYS.letGo, run: close }]);
  const [original, changed] = [mending.original.value, mending.changed.value];
  // It goes back to the draft with each new mend.
  const [beforeOf, showBeforeOf] = useState<Puzzle | null>(null);
  const showsBefore = !changed || beforeOf === puzzle;
  const [before, after] = [original, puzzle].map((each) => desk.regionsOf?.(each));
  if (!before || !after) return null;

  const cells = familyOf(original).rules.cells(original);
  const { state } = mending.outcome.value;
  const said = wording(mending, before, solver);

  // Pins are the original's, so a press on a mend first shows that.
  function press(cell: Cell) {
    const name = before?.nameAt(cell);
    if (name === undefined) return;
    showBeforeOf(changed && puzzle);
    mending.togglePin(name);
  }

  return (
    <>
      {state === "mended" ? findings : <MendChip {...said} mending={mending} solver={solver} />}
      <MendBoard
        puzzle={showsBefore ? original : puzzle}
        regions={showsBefore ? before : after}
        pinned={cells.filter((at) =>
          mending.pinned.value.some((name) => name === before.nameAt(at)),
        )}
        changed={changed ?? []}
        describeChange={(cell) =>
          showsBefore ? words.becomes(after.describe(cell)) : words.was(before.describe(cell))
        }
        press={press}
      />
      <div class={`stack ${deskStyles.workspace}`} data-short>
        <LiveText class={styles.mendNews} data-mend={state}>
          {said.detail.filter(Boolean).join(" ")}
        </LiveText>
        <div class={deskStyles.row}>
          <Select
            label={words.level}
            value={mending.level.value ?? "any"}
            options={["any" as const, ...LEVELS]}
            show={(level) => (level === "any" ? words.anyLevel : text.gallery.levels[level])}
            choose={(level) => mending.chooseLevel(level === "any" ? null : level)}
          />
          {changed ? (
            <Button
              label={words.before}
              icon="eye"
              pressed={showsBefore}
              run={() => showBeforeOf(showsBefore ? null : puzzle)}
            />
          ) : (
            addGivens && <Button label={words.givens} once run={addGivens} />
          )}
        </div>
      </div>
    </>
  );
}
