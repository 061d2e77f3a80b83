import type { Game } from "../../core/game";
import { familyOf } from "../../families";
import type { Solver } from "../../solver/client";
import type { Coach } from "../../solver/coach";
import type { Hinter, OpenHint } from "../../solver/hinter";
import { text } from "../../text";
import type { ButtonProps } from "../../ui/Button";
import { Button } from "../../ui/Button";
import type { ToyPlay } from "../toys/toyPlay";
import type { Guidance } from "./course";
import { focusHint } from "./focusHint";
import { teacher } from "./teacher";

interface Props {
  game: Game;
  coach: Coach;
  hinter: Hinter;
  solver: Solver;
  /** What to say when nothing else needs saying. */
  idle: string;
  /** For a newcomer, what to do next. */
  lesson: string | null;
  /** For an exhibit, which can't be won. */
  onward: ButtonProps | null;
  guidance: Guidance | null;
  toy?: ToyPlay;
}

function HintText({ game, solver, hint }: Props & { hint: OpenHint }) {
  const { answer, error } = hint;
  const loaded = teacher.value;
  if (error) return <p>{text.solver.refused(error)}</p>;
  if (!answer && solver.state.value === "failed") return <p>{text.hints.unavailable}</p>;
  if (loaded === "failed") return <p>{text.learn.unloaded}</p>;
  if (!answer || !loaded) return <p>{text.hints.waiting}</p>;
  return <loaded.HintText game={game} hint={{ ...hint, answer }} />;
}

function heatLegend(game: Game, coach: Coach): string[] {
  const heat = coach.heat.value;
  if (!heat) return [text.heat.counting];
  if (heat.estimated) return [text.heat.estimated];
  if (heat.tally.complete && heat.moves.length === 0) return [text.heat.none];
  const noun = familyOf(game.puzzle).squares?.noun(game.puzzle);
  const legend = text.heat[noun ?? "pieces"];
  return heat.tally.complete ? [legend] : [legend, text.heat.partial];
}

function quietWords({ game, coach, solver, idle }: Props): string[] {
  const trouble = coach.trouble.value;
  const flip = trouble?.flip_would_help ? [text.hints.flipWouldHelp] : [];
  const hopeless = coach.hopeless.value;
  if (trouble)
    return hopeless === null ? flip : [...flip, text.hints[hopeless ? "hopeless" : "waysOut"]];
  return coach.mapping.value && solver.state.value !== "failed" ? heatLegend(game, coach) : [idle];
}

function Offer(offer: ButtonProps) {
  return (
    <div class="toolbar offer">
      <Button {...offer} />
    </div>
  );
}

function Quiet(props: Props) {
  const { coach, hinter, lesson, onward } = props;
  function showCrosses() {
    focusHint();
    hinter.ask(undefined, "move");
  }
  if (coach.wrongCrosses.value?.length) {
    return <Offer label={text.hints.showCrosses} icon="eye" run={showCrosses} />;
  }
  return (
    <>
      <p class="idle">{text.spoken.sentences(quietWords(props))}</p>
      {!coach.trouble.value && !coach.mapping.value && lesson && <p class="first-time">{lesson}</p>}
      {onward && <Offer {...onward} />}
    </>
  );
}

/** The one place for messages. Its height is fixed, so that none of them shifts the board. */
export function Note(props: Props) {
  const { game, coach, hinter, toy } = props;
  // A dead end matters more than that a piece could grow.
  const isMoot = game.refusal.value === "paint_on" && coach.trouble.value;
  const refusal = isMoot ? null : game.refusal.value;
  const choose = text.hints[familyOf(game.puzzle).squares ? "chooseSquare" : "choose"];
  const question = hinter.asking.value && choose;
  const message = refusal ? text.refusals[refusal] : question;
  const hint = message ? null : hinter.hint.value;
  const guidance = message ? null : props.guidance;
  const loaded = teacher.value !== "failed" && teacher.value;
  // A hint has no way out of a wrong start, though it can show why.
  const isHelped = hint && (hint.stage !== "look" || game.locked.value.length === 0);
  const warning = !message && !isHelped && toy?.warning();
  const offer = (!hint || warning) && toy?.offer();
  return (
    <>
      <div class="note">
        <div role="status" class={guidance ? "guiding" : undefined}>
          {message && <p>{message}</p>}
          {warning || (hint && <HintText {...props} hint={hint} />)}
          {guidance?.words}
        </div>
        {!message && !hint && !guidance && !warning && <Quiet {...props} />}
        {offer && <Button {...offer} />}
      </div>
      {guidance?.bar}
      {props.guidance?.band}
      {hint?.answer && loaded && (
        <loaded.HintBar hinter={hinter} hint={{ ...hint, answer: hint.answer }} />
      )}
    </>
  );
}
