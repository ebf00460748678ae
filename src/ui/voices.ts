import { sortedBy } from '../core/tasks/random';

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'voiceURI' | 'lang' | 'localService' | 'default'>;

/** Apple lists these first. Safari gives them away by their address, and Chrome only by their names. */
const JOKES =
  /apple\.speech\.synthesis\.voice\.[A-Z](?!lex)|\b(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good News|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** They are robotic, but better than silence. */
const TINNY = /eloquence|espeak|\b(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\b/i;
const FINE = /premium|enhanced|natural|neural/i;
/** Apple's standard English ones. A joke's name is translated with the system, so the list above can miss it. */
const USUAL = /\b(Samantha|Daniel|Karen|Moira|Tessa|Rishi)\b/;

/**
 * The best voice for a language, in an accent that the browser asks for if there is one. A voice that
 * needs the network would send a pupil's screen to its maker, so none is used.
 */
export function bestVoice<Own extends Voice>(
  voices: readonly Own[],
  language: string,
  accents: readonly string[],
): Own | undefined {
  const tagOf = ({ lang }: Voice): string => lang.replace('_', '-');
  const is = (pattern: RegExp, { name, voiceURI }: Voice): boolean =>
    pattern.test(`${name} ${voiceURI}`);
  const wanted = language.includes('-') ? [language] : accents;
  const rankOf = (voice: Voice): number =>
    [
      !is(TINNY, voice),
      wanted.includes(tagOf(voice)),
      is(FINE, voice),
      is(USUAL, voice),
      voice.default,
    ].reduce((rank, holds) => 2 * rank + Number(holds), 0);
  const fitting = voices.filter(
    (voice) =>
      voice.localService &&
      tagOf(voice).split('-')[0] === language.split('-')[0] &&
      !is(JOKES, voice),
  );
  return sortedBy(fitting, (voice) => -rankOf(voice))[0];
}
