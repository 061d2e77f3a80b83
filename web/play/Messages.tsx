import type { Game } from "../core/game";
import { familyOf } from "../families";
import type { Coach } from "../solver/coach";
import type { OpenHint } from "../solver/hinter";
import { text } from "../text";
import { Button, type ButtonProps } from "../ui/Button";
import { fleeting } from "./fleeting";
import { HintText } from "./hint";
import styles from "./messages.module.css";
import type { Remarks, Round } from "./mode";

interface Props extends Remarks {
  round: Round;
  idle: string;
}

function HintOrWait({ round, hint }: { round: Round; hint: OpenHint }) {
  const { services } = round;
  const { answer, error } = hint;
  if (error) return <p>{text.solver.refused(error)}</p>;
  if (answer) return <HintText round={round} hint={{ ...hint, answer }} />;
  return <p>{text.hints[services.solver.state.value === "failed" ? "unavailable" : "waiting"]}</p>;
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

function quietWords({ round: { game, coach, services }, idle }: Props): string[] {
  const trouble = coach.trouble.value;
  const flip = trouble?.flip_would_help ? [text.hints.flipWouldHelp] : [];
  const hopeless = coach.hopeless.value;
  if (trouble)
    return hopeless === null ? flip : [...flip, text.hints[hopeless ? "hopeless" : "waysOut"]];
  return coach.mapping.value && services.solver.state.value !== "failed"
    ? heatLegend(game, coach)
    : [idle];
}

function Offer(offer: ButtonProps) {
  return (
    <div class={`toolbar ${styles.offer}`}>
      <Button {...offer} />
    </div>
  );
}

function Quiet(props: Props) {
  const {
    round: { coach, hinter },
    lesson,
    offer,
  } = props;
  if (coach.wrongCounts.value && !coach.trouble.value)
    return (
      <Offer
        {...fleeting(text.hints.showCrosses, () => hinter.ask(undefined, "move"))}
        icon="eye"
      />
    );
  return (
    <>
      <p class={styles.idle}>{text.spoken.sentences(quietWords(props))}</p>
      {!coach.trouble.value && !coach.mapping.value && lesson && (
        <p class={styles.firstTime}>{lesson}</p>
      )}
      {offer && <Offer {...offer} />}
    </>
  );
}

/** The one place for messages. Its height is fixed, so that none of them shifts the board. */
export function Messages(props: Props) {
  const { round } = props;
  const { game, coach, hinter } = round;
  // A dead end matters more than that a piece could grow.
  const isMoot = game.refusal.value === "paint_on" && coach.trouble.value;
  const refusal = isMoot ? null : game.refusal.value;
  const choose = text.hints[familyOf(game.puzzle).squares ? "chooseSquare" : "choose"];
  const question = hinter.asking.value && choose;
  const message = refusal ? text.refusals[refusal] : question;
  const hint = message ? null : hinter.hint.value;
  const tutorial = message ? null : props.tutorial;
  // A hint has no way out of a wrong start, though it can show why.
  const isHelped = hint && (hint.stage !== "look" || game.locked.value.length === 0);
  const warning = !message && !isHelped && props.warning?.words;
  const tool = (!hint || warning) && props.tool;
  return (
    <div class={styles.words} data-begun={game.isBegun.value || undefined}>
      <div role="status" data-tutoring={tutorial ? "" : undefined}>
        {message && <p>{message}</p>}
        {warning || (hint && <HintOrWait round={round} hint={hint} />)}
        {tutorial?.words}
      </div>
      {!message && !hint && !tutorial && !warning && <Quiet {...props} />}
      {tool && <Button {...tool} need="mode" once />}
    </div>
  );
}
