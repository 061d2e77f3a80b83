import type { Challenge } from "../../game/catalog";
import type { Settings } from "../../game/settings";
import type { Puzzle } from "../../generated/messages";
import { text } from "../../text";
import { describeRules, kindOf } from "../../text/describe";
import { wordsOf } from "../challenge";
import { Dialog } from "../parts/Dialog";
import { KEYS } from "../parts/shortcuts";

type ToolWithKey = Exclude<keyof typeof text.tools & keyof typeof KEYS, "shift">;

function controlsOf(puzzle: Puzzle): { steps: string[]; tools: ToolWithKey[] } {
  const { help } = text;
  if (puzzle.kind === "queens") {
    return { steps: puzzle.regions ? help.regions : help.queens, tools: ["queen", "cross"] };
  }
  if (kindOf(puzzle) === "cube") {
    return {
      steps: [...help.cubes, help.painting],
      tools: ["takeNext", "nextWay", "previousWay", "place"],
    };
  }
  const turning = { none: [], rotate: ["turn"], flip: ["turn", "flip"] } as const;
  const steps = [
    ...help.flat,
    ...(puzzle.turns === "none" ? [] : [help.turning]),
    ...(puzzle.kind === "tiles" ? [help.painting] : []),
  ];
  return { steps, tools: ["takeNext", ...turning[puzzle.turns], "putBack"] };
}

interface Props {
  challenge: Challenge;
  settings: Settings;
  onClose(): void;
}

export function Help({ challenge, settings, onClose }: Props) {
  const { steps, tools } = controlsOf(challenge.puzzle);
  const keys = [
    text.help.move,
    text.help.press,
    ...tools.map((tool) => [KEYS[tool], text.tools[tool]]),
    ...(["hint", "ask", "check", "undo", "redo"] as const).map((action) => [
      KEYS[action],
      text.play[action],
    ]),
  ];
  return (
    <Dialog title={text.help.title} onClose={onClose}>
      <p>{wordsOf(challenge).about}</p>
      <p>
        <strong>{describeRules(challenge.puzzle)}</strong>
      </p>
      <ul>
        {[...steps, ...text.hints.howTo].map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
      <h3>{text.help.keys}</h3>
      <dl class="keys">
        {keys.map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <label class="choice">
        <input
          type="checkbox"
          checked={settings.get("letters")}
          onChange={(event) => settings.set("letters", event.currentTarget.checked)}
        />
        <strong>{text.help.letters[0]}</strong> <small>{text.help.letters[1]}</small>
      </label>
    </Dialog>
  );
}
