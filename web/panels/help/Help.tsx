import { familyOf } from "../../families";
import { guideLink } from "../../parts/links";
import type { PanelProps } from "../../play/mode";
import { dialogs, text } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { KEYS, keyName } from "../../ui/shortcuts";
import styles from "./help.module.css";

export function Help({
  round: {
    mode,
    game,
    services: { settings },
  },
  onClose,
}: PanelProps) {
  const { words } = familyOf(game.puzzle);
  const { steps, keys: own } = words.controls(game.puzzle);
  const keys = [
    dialogs.help.move,
    dialogs.help.press,
    ...own,
    [KEYS.trial, text.spoken.facts([text.trial.begin, text.trial.keep])],
    [KEYS.discard, text.trial.discard],
    ...(["hint", "skip", "ask", "check", "undo", "redo"] as const).map((action) => [
      KEYS[action],
      text.play[action],
    ]),
  ];
  return (
    <Dialog title={text.help.title} onClose={onClose}>
      <p>{mode.about}</p>
      <p>
        <strong>{words.rules(game.puzzle)}</strong>
      </p>
      <ul>
        {[...steps(dialogs.help), ...dialogs.howTo].map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
      {familyOf(game.puzzle).squares && (
        <a class="button" href={guideLink()}>
          <Icon name="book" /> {text.hints.guide}
        </a>
      )}
      <h3>{dialogs.help.keys}</h3>
      <dl class={styles.keys}>
        {keys.map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{keyName(key)}</kbd>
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
        <strong>{dialogs.letters[0]}</strong> <small>{dialogs.letters[1]}</small>
      </label>
    </Dialog>
  );
}
