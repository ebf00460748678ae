import { useEffect, useSyncExternalStore } from 'react';
import { useLanguage } from '../i18n/language';
import { useSettings } from '../state/storage/settings';
import { bestVoice } from './voices';

const synthesis = 'speechSynthesis' in globalThis ? speechSynthesis : undefined;

const voiceFor = (language: string): SpeechSynthesisVoice | undefined =>
  bestVoice(synthesis?.getVoices() ?? [], language, navigator.languages);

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
