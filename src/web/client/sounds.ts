import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { stored } from "./stored.ts";

/** A sine tone that fades out: its pitch in hertz, and its start and length in seconds. */
type Tone = readonly [pitch: number, start: number, length: number];

const tones = {
  open: [[520, 0, 0.05]],
  flag: [
    [780, 0, 0.04],
    [1040, 0.035, 0.06],
  ],
  win: [
    [523, 0, 0.18],
    [659, 0.09, 0.18],
    [784, 0.18, 0.18],
    [1047, 0.27, 0.45],
  ],
  loss: [
    [262, 0, 0.2],
    [208, 0.12, 0.2],
    [156, 0.24, 0.45],
  ],
  card: [[330, 0, 0.06]],
  capture: [
    [392, 0, 0.06],
    [587, 0.06, 0.12],
  ],
  turn: [
    [659, 0, 0.25],
    [880, 0.14, 0.4],
  ],
} as const satisfies Record<string, readonly Tone[]>;

export type Sound = keyof typeof tones;

const volume = 0.07;

/** Kept by the device, as the same player may want sounds at a desk and none on a phone. */
export const soundSetting = stored<"off" | "turn" | "all">("localStorage", "sounds", "turn");

let context: AudioContext | undefined;

/** Null if the player has not chosen to hear the sound. */
function outputFor(sound: Sound): AudioContext | null {
  const setting = soundSetting.read();
  if (setting !== "all" && setting !== sound) return null;
  // A browser that has audio switched off has no such class.
  if (!window.AudioContext) return null;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => null);
  return context;
}

export function playSound(sound: Sound): void {
  // Before the first press a browser holds sounds back, and would then play them all at once.
  const output = navigator.userActivation?.hasBeenActive === false ? null : outputFor(sound);
  if (!output) return;
  for (const [pitch, start, length] of tones[sound]) {
    const at = output.currentTime + start;
    const tone = new OscillatorNode(output, { frequency: pitch });
    const level = new GainNode(output, { gain: 0 });
    level.gain.setValueAtTime(0, at);
    level.gain.linearRampToValueAtTime(volume, at + 0.005);
    level.gain.exponentialRampToValueAtTime(volume / 100, at + length);
    tone.connect(level).connect(output.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

/** Plays what `soundOf` makes of each change of `state`. Without `hasTurns`, the default setting opens no audio. */
export function useSounds<State>(
  state: State,
  soundOf: (before: State, now: State) => Sound | null,
  hasTurns = false,
): void {
  const before = useRef(state);
  useLayoutEffect(() => {
    const sound = soundOf(before.current, state);
    before.current = state;
    if (sound) playSound(sound);
  });
  // Safari lets audio start only during a press, and most sounds come later, with the server's answer.
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["pointerup", "keydown"])
      addEventListener(type, () => outputFor(hasTurns ? "turn" : "open"), { signal: listening.signal });
    return () => listening.abort();
  }, [hasTurns]);
}
