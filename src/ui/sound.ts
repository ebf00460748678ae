import { useSettings } from '../state/storage/settings';

type Sound = 'move' | 'capture' | 'success';

/** In hertz and seconds. A knock is a low note whose pitch falls. */
interface Note {
  readonly pitch: number;
  readonly falls?: boolean;
  readonly at: number;
  readonly lasts: number;
}

const SOUNDS: Record<Sound, readonly Note[]> = {
  move: [{ pitch: 330, falls: true, at: 0, lasts: 0.07 }],
  capture: [
    { pitch: 520, falls: true, at: 0, lasts: 0.06 },
    { pitch: 300, falls: true, at: 0.07, lasts: 0.09 },
  ],
  success: [523, 659, 784].map((pitch, i) => ({ pitch, at: 0.11 * i, lasts: 0.4 })),
};
const VOLUME = 0.09;

let audio: AudioContext | undefined;

// Safari lets sound start only within a tap or a key press.
for (const type of ['pointerup', 'keydown'])
  addEventListener(
    type,
    () => audio?.state === 'running' || audio?.resume().catch(() => undefined),
  );

function sound(context: AudioContext, { pitch, falls, at, lasts }: Note): void {
  const start = context.currentTime + at;
  const tone = new OscillatorNode(context, { type: 'triangle' });
  const loudness = new GainNode(context, { gain: 0 });
  tone.frequency.setValueAtTime(pitch, start);
  if (falls) tone.frequency.exponentialRampToValueAtTime(pitch / 2, start + lasts);
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
  loudness.gain.exponentialRampToValueAtTime(0.0005, start + lasts);
  tone.connect(loudness).connect(context.destination);
  tone.start(start);
  tone.stop(start + lasts);
}

/** Opening the audio device takes several frames, so it is done before the first hop. Without one, Dama is silent. */
export function prepareSound(): void {
  if (audio || !useSettings.getState().hasSound) return;
  try {
    audio = new AudioContext();
    // The first tone of its kind computes a table.
    audio.createOscillator().type = 'triangle';
  } catch {
    audio = undefined;
  }
}

/** The sounds are made here, so there is nothing to fetch. */
export function playSound(name: Sound): void {
  if (!useSettings.getState().hasSound || !navigator.userActivation?.hasBeenActive) return;
  prepareSound();
  // Notes that wait for a tap would all come at once.
  if (audio && (audio.state === 'running' || audio.currentTime === 0))
    for (const note of SOUNDS[name]) sound(audio, note);
}
