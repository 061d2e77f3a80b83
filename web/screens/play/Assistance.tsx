import { useState } from "preact/hooks";
import { familyOf } from "../../families";
import type { Puzzle } from "../../generated/messages";
import { rememberColour } from "../../storage/pieceColours";
import type { Scope, Setting, Settings } from "../../storage/settings";
import { text } from "../../text";
import { dialogs } from "../../text/dialogs";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Lazy } from "../../ui/Lazy";

interface Props {
  settings: Settings;
  scope: Scope;
  puzzle: Puzzle;
  onClose(): void;
}

export function Assistance({ settings, scope, puzzle, onClose }: Props) {
  const words = dialogs.assistance;
  const { rules, art } = familyOf(puzzle);
  const [isRecolouring, setRecolouring] = useState(false);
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
      {rules.crossable && choice("autoCross", words.autoCross)}
      {choice("sound", words.sound)}
      {art.loadRecolour && (
        <Button label={dialogs.colours.title} icon="pencil" run={() => setRecolouring(true)} />
      )}
      {isRecolouring && art.loadRecolour && (
        <Lazy load={art.loadRecolour}>
          {({ Recolour }) => (
            <Recolour
              puzzle={puzzle}
              remember={rememberColour}
              onClose={() => setRecolouring(false)}
            />
          )}
        </Lazy>
      )}
    </Dialog>
  );
}
