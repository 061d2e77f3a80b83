import type { Challenge } from "../../game/catalog";
import { makesChallenges } from "../../game/recipes";
import { text } from "../../text";
import { titleOf } from "../challenge";
import { Button } from "../parts/Button";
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
  const opener = (dialog: Exclude<DialogName, "result" | "search">, icon: IconName) => (
    <Button label={text[dialog].title} icon={icon} look="roomy" run={() => open(dialog)} />
  );
  return (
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
      {!daily && (recipe || makesChallenges(challenge)) && (
        <Button
          label={recipe ? text.maker.start : text.maker.challenge}
          icon="dice"
          look="roomy"
          run={() => location.assign(recipeLink(recipe ? maker.next(recipe) : maker.easiest(id)))}
        />
      )}
      {opener("assistance", "sliders")}
      <Button label={text.learn.showSearch} icon="tree" look="roomy" run={() => open("search")} />
      {opener("solutions", "solutions")}
      {opener("share", "share")}
      {opener("help", "question")}
    </header>
  );
}
