import { useState } from "preact/hooks";
import type { Challenge } from "../../game/catalog";
import { makesChallenges } from "../../game/recipes";
import { text } from "../../text";
import { titleOf } from "../challenge";
import { Button, type ButtonProps } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { Icon, type IconName } from "../parts/Icon";
import { GALLERY_LINK, recipeLink } from "../route";
import type { Services } from "../services";
import { DailyTimer } from "./Daily";
import { Picker } from "./Picker";

export type DialogName = "help" | "solutions" | "assistance" | "result" | "search" | "share";

interface Props {
  challenge: Challenge;
  services: Services;
  open(dialog: DialogName): void;
}

export function Header({ challenge, services, open }: Props) {
  const { id, recipe, daily } = challenge;
  const { maker } = services;
  const [menuOpen, setMenuOpen] = useState(false);
  const opener = (
    dialog: Exclude<DialogName, "result" | "search">,
    icon: IconName,
  ): ButtonProps => ({
    label: text[dialog].title,
    icon,
    run: () => open(dialog),
  });
  const newPuzzle: ButtonProps = {
    label: recipe ? text.maker.start : text.maker.challenge,
    icon: "dice",
    run: () => location.assign(recipeLink(recipe ? maker.next(recipe) : maker.easiest(id))),
  };
  // On a phone these fold into a menu, to leave room for the title.
  const folding: ButtonProps[] = [
    ...(!daily && (recipe || makesChallenges(challenge)) ? [newPuzzle] : []),
    opener("assistance", "sliders"),
    { label: text.learn.showSearch, icon: "tree", run: () => open("search") },
    opener("solutions", "solutions"),
    opener("help", "question"),
  ];
  return (
    <>
      <header>
        <a class="button bare" href={GALLERY_LINK} aria-label={text.play.gallery}>
          <Icon name="back" />
        </a>
        <h1>{titleOf(challenge)}</h1>
        <div class="picker">
          {daily ? (
            <DailyTimer daily={daily} services={services} />
          ) : (
            <Picker challenge={challenge} />
          )}
        </div>
        <Button {...opener("share", "share")} look="roomy" />
        <div class="unfolded">
          {folding.map((tool) => (
            <Button key={tool.icon} {...tool} look="roomy" />
          ))}
        </div>
        <div class="folded">
          <Button label={text.play.more} icon="more" look="bare" run={() => setMenuOpen(true)} />
        </div>
      </header>
      {menuOpen && (
        <Dialog title={text.play.more} onClose={() => setMenuOpen(false)}>
          {/* Closing first gives the focus back to the menu's button, for the next dialog to keep. */}
          <div
            class="menu"
            onClickCapture={({ currentTarget }) => currentTarget.closest("dialog")?.close()}
          >
            {folding.map((tool) => (
              <Button key={tool.icon} {...tool} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
