import { useState } from "preact/hooks";
import { familyOf } from "../../families";
import type { PanelProps } from "../../play/mode";
import { rememberColour } from "../../storage/pieceColours";
import type { Setting } from "../../storage/settings";
import { dialogs, text } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

export function Settings({ round, onClose }: PanelProps) {
  const { settings, store } = round.services;
  const { puzzle } = round.game;
  const scope = round.mode.settingsScope;
  const words = dialogs.assistance;
  const { rules, art, squares } = familyOf(puzzle);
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
      {round.mode.timer && choice(round.mode.timer.shownBy, words.timer)}
      <h3>{words.everywhere}</h3>
      {rules.crossable && choice("autoCross", words.autoCross)}
      {squares && choice("attacked", words.attacked)}
      {"regions" in puzzle && puzzle.regions && choice("regionLetters", words.regionLetters)}
      {choice("sound", words.sound)}
      {art.Recolour && (
        <Button label={dialogs.colours.title} icon="pencil" run={() => setRecolouring(true)} />
      )}
      {isRecolouring && art.Recolour && (
        <art.Recolour
          puzzle={puzzle}
          remember={(keys, colour) => rememberColour(store, keys, colour)}
          onClose={() => setRecolouring(false)}
        />
      )}
    </Dialog>
  );
}
