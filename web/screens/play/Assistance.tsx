import { familyOf } from "../../families";
import type { Puzzle } from "../../generated/messages";
import type { Scope, Setting, Settings } from "../../storage/settings";
import { text } from "../../text";
import { dialogs } from "../../text/dialogs";
import { Dialog } from "../../ui/Dialog";

interface Props {
  settings: Settings;
  scope: Scope;
  puzzle: Puzzle;
  onClose(): void;
}

export function Assistance({ settings, scope, puzzle, onClose }: Props) {
  const words = dialogs.assistance;
  const choice = (setting: Setting, [name, ...about]: string[]) => (
    <label class="choice">
      <input
        type="checkbox"
        checked={settings.get(setting)}
        onChange={(event) => settings.set(setting, event.currentTarget.checked)}
      />
      <strong>{name}</strong> <small>{text.spoken.sentences(about)}</small>
    </label>
  );
  return (
    <Dialog title={text.assistance.title} onClose={onClose}>
      <h3>{words.scopes[scope]}</h3>
      {choice(`${scope}.live`, words.live)}
      {choice(`${scope}.heat`, scope === "catalog" ? words.heat : [...words.heat, words.spoiler])}
      <h3>{words.everywhere}</h3>
      {familyOf(puzzle).rules.crossable && choice("autoCross", words.autoCross)}
      {choice("sound", words.sound)}
    </Dialog>
  );
}
