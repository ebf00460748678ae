import { useEffect, useSyncExternalStore } from 'react';
import { baseOf, useLanguage } from '../i18n/language';
import { useSettings } from '../state/storage/settings';

/** Reading aloud. A voice that needs the network would send a pupil's screen to its maker, so none is used. */

const synthesis = 'speechSynthesis' in globalThis ? speechSynthesis : undefined;

function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replace('_', '-');
  const voices = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && baseOf(tagOf(voice)) === baseOf(language),
  );
  return (
    voices.find((voice) => tagOf(voice) === language) ??
    voices.find((voice) => voice.default) ??
    voices[0]
  );
}

/** Browsers list their voices only some time after the page has opened. */
function onVoicesChanged(listener: () => void): () => void {
  synthesis?.addEventListener('voiceschanged', listener);
  return () => synthesis?.removeEventListener('voiceschanged', listener);
}

export function useHasVoice(): boolean {
  const { language } = useLanguage();
  return useSyncExternalStore(onVoicesChanged, () => voiceFor(language) !== undefined);
}

/** A little slower than usual, for those who are learning to read. */
const RATE = 0.9;

/** Says a text whenever it changes, if reading aloud is on. */
export function useReadAloud(text: string | undefined): void {
  const { language } = useLanguage();
  const hasVoice = useHasVoice();
  const isOn = useSettings((settings) => settings.readsAloud) && hasVoice;
  useEffect(() => {
    const voice = isOn && voiceFor(language);
    if (!voice || !text) return undefined;
    synthesis!.speak(
      Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE }),
    );
    return () => synthesis!.cancel();
  }, [text, isOn, language]);
}
