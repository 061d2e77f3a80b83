/** The game's few sounds, all synthesised. */

export type Cue = "land" | "finish" | "clash" | "win";

type Tone = [hertz: number, at: number, seconds: number, volume: number];

const REST_MILLISECONDS = 20_000;
// Any two notes of a pentatonic scale go together.
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

const note = (step: number) => 523.25 * 2 ** (SCALE[step] / 12);

function tonesOf(cue: Cue, moves: number): Tone[] {
  const knock: Tone[] = [
    [210, 0, 0.08, 0.12],
    [630, 0, 0.03, 0.04],
  ];
  if (cue === "land") return knock;
  if (cue === "clash") return [[130, 0, 0.16, 0.12]];
  if (cue === "finish")
    return [...knock, [note(Math.max(0, moves) % SCALE.length), 0.04, 0.35, 0.04]];
  return [...knock, ...[0, 2, 3, 5, 7].map((step, at): Tone => [note(step), at / 11, 0.9, 0.05])];
}

let context: AudioContext | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

/** Opening the device blocks the page for a moment, so a move never does it. */
export function prepare(): void {
  try {
    context ??= new AudioContext();
    rest();
  } catch {
    // With no audio, the game is silent.
  }
}

/** A running context keeps the device awake. */
function rest(): void {
  clearTimeout(resting);
  resting = setTimeout(() => context?.suspend().catch(() => {}), REST_MILLISECONDS);
}

/** Call it during the gesture: some browsers allow sound only then. */
export function sound(cue: Cue, moves: number): void {
  if (!context) return;
  if (context.state !== "running") context.resume().catch(() => {});
  rest();
  for (const [frequency, at, seconds, volume] of tonesOf(cue, moves)) {
    const start = context.currentTime + at;
    const oscillator = new OscillatorNode(context, { frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.004)
      .exponentialRampToValueAtTime(0.0001, start + seconds);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + seconds);
  }
}
