import { useState } from "preact/hooks";
import type { Challenge } from "../../catalog/challenge";
import { makesChallenges } from "../../catalog/recipes";
import { familyOf } from "../../families";
import { text } from "../../text";
import { Button, type ButtonProps } from "../../ui/Button";
import { goTo } from "../../ui/back";
import { Dialog } from "../../ui/Dialog";
import type { IconName } from "../../ui/Icon";
import { Lazy } from "../../ui/Lazy";
import { BackLink } from "../BackLink";
import { titleOf } from "../challenge";
import { nearDay } from "../daily/dates";
import { DailyTimer } from "../daily/Timer";
import { calendarLink, endlessLink, recipeLink } from "../route";
import type { Services } from "../services";
import type { ToyPlay } from "../toys/toyPlay";
import type { Course } from "./course";

export type DialogName =
  | "help"
  | "solutions"
  | "assistance"
  | "result"
  | "search"
  | "share"
  | "explain"
  | "review"
  | "setUp";

interface Props {
  challenge: Challenge;
  services: Services;
  course?: Course;
  toy?: ToyPlay;
  open(dialog: DialogName): void;
}

export function Header({ challenge, services, course, toy, open }: Props) {
  const { id, puzzle, size, recipe, daily, endless, source } = challenge;
  const { maker } = services;
  const [menuOpen, setMenuOpen] = useState(false);
  const opener = (
    dialog: Exclude<DialogName, "result" | "search" | "explain" | "review" | "setUp">,
    icon: IconName,
  ): ButtonProps => ({
    label: text[dialog].title,
    icon,
    run: () => open(dialog),
  });
  function newLink() {
    if (endless) return endlessLink(endless);
    return recipeLink(recipe ? maker.next(recipe) : maker.easiest(id));
  }
  const newPuzzle: ButtonProps = {
    label: recipe || endless ? text.maker.start : text.maker.challenge,
    icon: "dice",
    run: () => goTo(newLink()),
  };
  const calendar: ButtonProps = {
    label: text.daily.calendar,
    icon: "calendar",
    run: () => goTo(calendarLink(daily?.day)),
  };
  const showSearch: ButtonProps = {
    label: text.learn.showSearch,
    icon: "tree",
    run: () => open("search"),
  };
  const setUp = () => open("setUp");
  const hasMore = !daily && !source && !course && (recipe || endless || makesChallenges(challenge));
  // On a phone these go into a menu, to leave room for the title.
  const extras: ButtonProps[] = [
    ...(hasMore ? [newPuzzle] : []),
    ...(daily ? [calendar] : []),
    ...(toy?.menu(setUp) ?? []),
    opener("assistance", "sliders"),
    { label: text.hints.explain, icon: "steps", run: () => open("explain") },
    { label: text.play.review, icon: "chart", run: () => open("review") },
    ...(familyOf(puzzle).search ? [showSearch] : []),
    opener("solutions", "solutions"),
    opener("help", "question"),
  ];
  return (
    <>
      <header>
        {course ? <Button {...course.contents} icon="back" look="bare" /> : <BackLink />}
        <div class="titles">
          <h1>{titleOf(challenge)}</h1>
          {daily && (
            <p>
              {nearDay(daily.day)} · {text.gallery.levels[challenge.level]}
            </p>
          )}
        </div>
        <div class="picker">
          {toy?.picker(setUp)}
          {daily ? (
            <DailyTimer daily={daily} services={services} />
          ) : (
            (size || recipe || endless) && (
              <Lazy load={() => import("./Picker")}>
                {({ Picker }) => <Picker challenge={challenge} maker={maker} />}
              </Lazy>
            )
          )}
        </div>
        <Button {...opener("share", "share")} look="roomy" />
        <div class="wide-only">
          {extras.map((tool) => (
            <Button key={tool.icon} {...tool} look="roomy" />
          ))}
        </div>
        <div class="narrow-only">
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
            {extras.map((tool) => (
              <Button key={tool.icon} {...tool} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
